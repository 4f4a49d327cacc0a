//! The organiser's routes for rounds and results.

use axum::body::Body;
use axum::http::StatusCode;
use axum::response::Response;
use boardroom_shared::protocol::{Decision, NewRound, Refusal};

use super::Visit;
use crate::http::form::{self, Form};
use crate::http::refused::Refused;
use crate::limits::Cost;
use crate::tournaments::state::State;
use crate::upkeep::conductor;

pub async fn start(visit: Visit, body: Body) -> Result<(StatusCode, Response), Refused> {
    visit.ensure_organiser()?;
    let body = form::short_body(body).await?;
    let NewRound { round } = if body.is_empty() { None } else { form::read(&body)? }.unwrap_or_default();
    let check = |state: &State| match (round, state.rounds.len() + 1) {
        (Some(round), next) if round < next => Err(Refusal::NotNow(format!("round {round} has started already"))),
        (Some(round), next) if round > next => Err(Refusal::NotNow(format!("the next round is {next}, not {round}"))),
        _ => state.ensure_may_pair(),
    };
    check(&visit.state)?;
    let services = &visit.app.services;
    services.limits.charge(visit.peer, Cost::Entry, visit.state.active().count() / visit.state.terms.seats)?;
    conductor::start_round(services, &visit.hall, check).await?;
    let state = conductor::conduct(&visit.app.rooms, &visit.hall).await?;
    Ok((StatusCode::CREATED, visit.show(state).await?))
}

pub async fn take_back(visit: Visit) -> Result<StatusCode, Refused> {
    visit.ensure_organiser()?;
    let round = visit.number("round")?;
    visit.change(|state| Ok(vec![state.take_back(round)?])).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn decide(visit: Visit, form: Result<Form<Decision>, Refused>) -> Result<StatusCode, Refused> {
    visit.ensure_organiser()?;
    let Form(decision) = form?;
    let round = visit.number("round")?;
    let board = visit.number("board")?;
    visit.change(|state| state.decide(round, board, &decision).map(Vec::from_iter)).await?;
    Ok(StatusCode::NO_CONTENT)
}
