//! The routes by which entrants come, change and go.

use axum::Json;
use axum::http::StatusCode;
use boardroom_shared::SeatKind;
use boardroom_shared::protocol::{EntryChange, NewBot, NewEntry, NewSlips, Refusal, Slip, Slips, Token, clean_name};
use boardroom_shared::text::{list, quote};
use serde_json::{Value, json};

use super::Visit;
use crate::http::form::Form;
use crate::http::refused::Refused;
use crate::limits::Cost;
use crate::players::{Account, names, ratings};
use crate::tournaments::state::{Authority, Entry, State};

/// A list of names may be so many KiB long, and have so many.
const LIST_KIB: usize = 64;
const MOST_NAMES: usize = 1000;

type Made<T> = Result<(StatusCode, Json<T>), Refused>;

pub async fn enter(visit: Visit, Form(NewEntry { name }): Form<NewEntry>) -> Made<Slip> {
    let signed_in = visit.asker().ok().and_then(|asker| Some((&asker.token, asker.account.as_ref()?)));
    let (token, entry) = match signed_in {
        Some((token, account)) => (token.clone(), account_entry(&visit, account).await?),
        None => guest_entry(&visit, &name).await?,
    };
    let authority = if visit.is_organiser() { Authority::Organiser } else { Authority::Entrant };
    let has_entered = |state: &State| entry.key.as_ref().is_some_and(|key| state.entrant_with(key).is_some());
    let enter = |state: &State| {
        if has_entered(state) { Ok(Vec::new()) } else { state.enter(std::slice::from_ref(&entry), authority) }
    };
    let state = visit.change(enter).await?;
    Ok((StatusCode::CREATED, Json(slip(&state, token, &entry))))
}

pub async fn enter_names(visit: Visit, form: Result<Form<NewSlips, LIST_KIB>, Refused>) -> Made<Slips> {
    visit.ensure_organiser()?;
    let Form(NewSlips { mut names }) = form?;
    names.retain(|name| !name.trim().is_empty());
    match names.len() {
        0 => return Err(Refusal::Invalid("the list has no names".into()).into()),
        1..=MOST_NAMES => visit.app.services.limits.charge(visit.peer, Cost::Entry, names.len())?,
        _ => return Err(Refusal::TooLarge(format!("a list may have {MOST_NAMES} names at most")).into()),
    }
    let mut tokens = Vec::new();
    let mut entries = Vec::new();
    for name in &names {
        let (token, entry) = guest_entry(&visit, name).await?;
        tokens.push(token);
        entries.push(entry);
    }
    let state = visit.change(|state| state.enter(&entries, Authority::Organiser)).await?;
    let slips = tokens.into_iter().zip(&entries).map(|(token, entry)| slip(&state, token, entry)).collect();
    Ok((StatusCode::CREATED, Json(Slips { slips })))
}

pub async fn enter_bot(visit: Visit, form: Result<Form<NewBot>, Refused>) -> Made<Value> {
    visit.ensure_organiser()?;
    let Form(NewBot { bot }) = form?;
    let services = &visit.app.services;
    let engines = services.search_pool.engines.for_game(&services.games.offer().catalogue, &visit.state.terms.game);
    let bots = Vec::from_iter(SeatKind::ALL.iter().copied().filter(|kind| kind.is_bot()).chain(engines));
    if !bots.contains(&bot) {
        return Err(Refusal::Invalid(format!("the bot must be {}", list(&bots, "or"))).into());
    }
    if visit.state.terms.rated {
        return Err(Refusal::Rated("a rated tournament has no bots").into());
    }
    visit.app.services.limits.charge(visit.peer, Cost::Bot, 1)?;
    let state = visit.change(|state| state.enter(&[state.bot_entry(bot)], Authority::Organiser)).await?;
    let entrant = state.entrants.len() - 1;
    Ok((StatusCode::CREATED, Json(json!({ "entrant": entrant, "name": state.name(entrant) }))))
}

pub async fn change(visit: Visit, form: Result<Form<EntryChange>, Refused>) -> Result<StatusCode, Refused> {
    let id = visit.number("id")?;
    let authority = visit.authority_over(id)?;
    let Form(mut change) = form?;
    if let Some(name) = &mut change.name {
        *name = guest_name(&visit, name).await?;
    }
    visit.change(|state| state.change_entry(id, &change, authority)).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn reissue(visit: Visit) -> Made<Slip> {
    visit.ensure_organiser()?;
    let entrant = visit.number("id")?;
    let token = Token::for_entrant(&mut rand::rng());
    let state = visit.change(|state| Ok(vec![state.reissue(entrant, token.hash())?])).await?;
    Ok((StatusCode::CREATED, Json(Slip { entrant, name: state.name(entrant).into(), token })))
}

async fn account_entry(visit: &Visit, account: &Account) -> Result<Entry, Refusal> {
    let strength = ratings::of(&visit.app.services.ledger, &account.key, &visit.state.terms.game).await?;
    let rating = u32::try_from(strength.points()).ok().filter(|_| strength.shown().games > 0);
    Ok(Entry { name: account.name.clone(), kind: SeatKind::Human, key: Some(account.key.clone()), rating })
}

async fn guest_entry(visit: &Visit, typed: &str) -> Result<(Token, Entry), Refusal> {
    let name = guest_name(visit, typed).await?;
    let token = Token::for_entrant(&mut rand::rng());
    let entry = Entry { name, kind: SeatKind::Human, key: Some(token.hash()), rating: None };
    Ok((token, entry))
}

async fn guest_name(visit: &Visit, typed: &str) -> Result<String, Refusal> {
    let line = Vec::from_iter(typed.split_whitespace()).join(" ");
    let name = clean_name(&line).map_err(|why| Refusal::Invalid(format!("{} is too long: {why}", quote(&line))))?;
    if name.is_empty() {
        return Err(Refusal::Invalid("an entrant needs a name".into()));
    }
    Ok(names::for_guest(&visit.app.services.ledger, name).await)
}

fn slip(state: &State, token: Token, entry: &Entry) -> Slip {
    let entrant = entry.key.as_ref().and_then(|key| state.entrant_with(key)).expect("they have just been entered");
    Slip { entrant, name: state.name(entrant).into(), token }
}
