//! Coming to a tournament: as whoever this user was there before, as a new entrant, or to watch.

use anyhow::{Context as _, Result, ensure};
use boardroom_shared::protocol::{ErrorCode, Part, Token, Tournament};

use super::{Attendance, Pass, find};
use crate::account::{Account, choose_name, latest_server, sign_in_command, usual_name, usual_server};
use crate::recent::Recent;
use crate::server::{Address, Invitation, Server, is_refused_as, reworded};
use crate::visit::{Context, Plan, Visit};

/// Where a plan has led.
pub enum Arrival {
    Game(Box<Visit>),
    /// To a tournament, and perhaps straight to the entrant's board.
    Tournament(Box<Attendance>, Option<Box<Visit>>),
}

impl Arrival {
    /// Follows any plan, as a code alone does not say whether it is a room's or a tournament's.
    pub async fn open(context: &Context, plan: Plan) -> Result<Self> {
        let Plan::Join { invitation, server, name, watch } = &plan else { return Self::at_game(context, plan).await };
        let request =
            Request { invitation: invitation.clone(), server: server.clone(), name: name.clone(), watch: *watch };
        let is_remembered = || Pass::all(&context.recent).iter().any(|pass| pass.code == invitation.code);
        if !invitation.is_tournament && !is_remembered() {
            match Self::at_game(context, plan).await {
                Err(error) if is_refused_as(&error, ErrorCode::IsTournament) => {}
                arrival => return arrival,
            }
        }
        Ok(Self::Tournament(request.attend(context).await?.into(), None))
    }

    /// An entrant who comes straight to a game in play is still taken on to their next.
    async fn at_game(context: &Context, plan: Plan) -> Result<Self> {
        let visit = Box::new(Visit::open(context, plan).await?);
        Ok(match attendance_of(context, &visit).await {
            Some(attendance) => Self::Tournament(attendance.into(), Some(visit)),
            None => Self::Game(visit),
        })
    }
}

async fn attendance_of(context: &Context, visit: &Visit) -> Option<Attendance> {
    let room = &visit.room;
    let is_playing = !room.standing.is_over() && !room.seats.union(room.lost_seats()).is_empty();
    let fixture = room.tournament.as_ref().filter(|_| is_playing)?;
    let ticket = visit.ticket()?;
    let invitation = Invitation { token: ticket.token.clone(), ..Invitation::of_code(fixture.booking.code) };
    let request =
        Request { invitation, server: Some(ticket.server.clone()), name: Some(ticket.name.clone()), watch: false };
    request.attend(context).await.ok()
}

/// What [`Plan::Join`] asks for.
struct Request {
    invitation: Invitation,
    server: Option<Server>,
    name: Option<String>,
    watch: bool,
}

impl Request {
    async fn attend(self, context: &Context) -> Result<Attendance> {
        let recent = &context.recent;
        let address = locate(recent, &self.invitation, self.server.clone()).await?;
        let tournament = address.tournament(None).await?;
        let part = match &self.invitation.token {
            Some(token) => Some(part_by_token(&address, token).await?),
            None if self.watch => None,
            None => self.take_part(recent, &address, &tournament).await?,
        };
        let is_new = |id| find::entrant(&tournament, id).is_none();
        let is_outdated = part.as_ref().and_then(|part| part.entrant).is_some_and(is_new);
        let tournament = if is_outdated { address.tournament(None).await? } else { tournament };
        Ok(Attendance::begin(recent, address, tournament, part))
    }

    /// Someone who comes for the first time when it is all over only gets to see it.
    async fn take_part(&self, recent: &Recent, address: &Address, tournament: &Tournament) -> Result<Option<Part>> {
        if let Some(part) = self.remembered_part(recent, address).await? {
            return Ok(Some(part));
        }
        let account = Account::for_name(recent, &address.server, self.name.as_deref());
        if let Some(account) = &account {
            let part = unless_forbidden(account.checked(address.part(account.token(), None).await))?;
            if let Some(part) = part.filter(|part| part.entrant.is_some()) {
                return Ok(Some(part));
            }
        }
        if tournament.finished {
            return Ok(None);
        }
        let entered = match &account {
            Some(account) => address.enter(&account.name, Some(account.token())).await,
            None => address.enter(&choose_name(self.name.clone())?, None).await,
        };
        let slip = entered.map_err(with_advice)?;
        address.part(&slip.token, None).await.map(Some)
    }

    /// The part of a guest who has entered from this machine. A code that no longer holds is forgotten.
    async fn remembered_part(&self, recent: &Recent, address: &Address) -> Result<Option<Part>> {
        let mut passes = Pass::usable_at(recent, address, self.server.is_some());
        passes.retain(|pass| pass.entrant.is_some() && self.name.as_ref().is_none_or(|name| pass.is_called(name)));
        let own_name = Account::at(recent, &address.server).map_or_else(usual_name, |account| account.name);
        passes.sort_by_key(|pass| !pass.is_called(&own_name));
        for pass in passes {
            let Some(token) = &pass.token else {
                // A player who has since signed out is told so, rather than entered again as a guest.
                let sign_in = sign_in_command(&address.server, &pass.name);
                let account = Account::for_name(recent, &address.server, Some(&pass.name));
                account.with_context(|| format!("you entered as {}, so first run {sign_in}", pass.name))?;
                return Ok(None);
            };
            match unless_forbidden(address.part(token, None).await)? {
                Some(part) => return Ok(Some(part)),
                None if pass.server == address.server => pass.forget(recent),
                None => {}
            }
        }
        Ok(None)
    }
}

/// Which server is meant: the one that was given, or the link's, or the one where this machine knows the code.
pub async fn locate(recent: &Recent, invitation: &Invitation, given: Option<Server>) -> Result<Address> {
    let code = invitation.code;
    let known = || Pass::all(recent).into_iter().find(|pass| pass.code == code).map(|pass| pass.server);
    let server = match (given, &invitation.server) {
        (Some(given), _) => given,
        (None, Some(linked)) => return Ok(as_signed_in(recent, Address { server: linked.clone(), code }).await),
        (None, None) => known().map_or_else(usual_server, Ok)?,
    };
    Ok(Address { server, code })
}

/// A server on this machine gives its links the address by which other machines know it, where nobody is signed in.
async fn as_signed_in(recent: &Recent, linked: Address) -> Address {
    let is_other = |server: &Server| server.is_on_this_machine() && Account::at(recent, &linked.server).is_none();
    let Some(server) = latest_server(recent).filter(is_other) else { return linked };
    let local = Address { server, code: linked.code };
    let is_same = local.tournament(None).await.is_ok_and(|tournament| tournament.link == linked.link());
    if is_same { local } else { linked }
}

/// The part of whoever has a private code, or a private link.
pub async fn part_by_token(address: &Address, token: &Token) -> Result<Part> {
    ensure!(!token.is_for_session(), "that is no private link of a tournament; use the part before the #");
    let advice =
        || "that private code is not one of this tournament's; check it, or ask the organiser for a new one".into();
    address.part(token, None).await.map_err(|error| reworded(error, ErrorCode::Forbidden, advice))
}

/// A token that has no part in the tournament is no failure.
pub(super) fn unless_forbidden(part: Result<Part>) -> Result<Option<Part>> {
    match part {
        Err(error) if is_refused_as(&error, ErrorCode::Forbidden) => Ok(None),
        part => part.map(Some),
    }
}

/// Adds what this client can do about a refused entry.
fn with_advice(error: anyhow::Error) -> anyhow::Error {
    let refusal = error.to_string();
    let advices = [
        (ErrorCode::NameTaken, "If that is you, give your private code with --slip CODE. If not, give another --name"),
        (ErrorCode::NotNow, "If you have a private code, give it with --slip CODE. To look on, add --watch"),
        (ErrorCode::Rated, "To sign in, run boardroom sign-in"),
    ];
    advices.into_iter().fold(error, |error, (code, advice)| reworded(error, code, || format!("{refusal}. {advice}")))
}
