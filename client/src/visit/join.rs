//! Going into a room on a server, as whoever this user was there before.

use anyhow::{Context as _, Result, bail, ensure};
use boardroom_shared::protocol::{RoomCode, Token};
use uuid::Uuid;

use super::{Context, Keeper, Venue, Visit, words};
use crate::account::{Account, choose_name, latest_server, sign_in_command, usual_name, usual_server};
use crate::recent::{Claim, Memo, RecentGame};
use crate::server::{Invitation, Server, Ticket};
use crate::session::online;

impl Visit {
    /// Joins as whoever this user was in that room before, unless another client is being that person right now.
    /// Someone who has no part there as a guest joins under their account, if they are signed in.
    pub(super) async fn accept(
        context: &Context,
        Invitation { server: linked, code, token, .. }: Invitation,
        given: Option<Server>,
        name: Option<String>,
        watch: bool,
    ) -> Result<Self> {
        let mut known = tickets(context, code);
        let is_vouched_for = given.is_some() || linked.is_none();
        let server =
            given.or(linked).or_else(|| Some(known.first()?.1.server.clone())).map_or_else(usual_server, Ok)?;
        let link = server.link(code);
        if let Some(token) = token {
            ensure!(!token.is_for_session(), "that is no seat's link; join with the part before the #");
            let ticket = Ticket { watch: true, ..Ticket::new(server, code, String::new(), Some(token)) };
            return Self::take_seat_by_link(context, ticket).await;
        }
        let own = account_ticket(context, &server, code, name.as_deref()).await;
        let is_named = name.is_some();
        let name = choose_name(name)?;
        let is_meant = |(entry, ticket): &(RecentGame, Ticket)| {
            let has_part = entry.memo.seated || !ticket.watch;
            let is_preferred = ticket.token.is_some() && (own.is_none() || entry.memo.seated || entry.memo.is_host);
            is_preferred && watch != has_part && (!is_named || ticket.is_called(&name))
        };
        known.retain(is_meant);
        if known.is_empty() && !watch {
            let earlier = tickets_before_rematch(context, &server, code).await;
            if let Some((_, ticket)) = earlier.into_iter().find(is_meant) {
                return Self::join(context, Ticket { code, link, watch: true, ..ticket }, None).await;
            }
        }
        let is_seated_here = known.iter().any(|(entry, _)| entry.memo.seated);

        let Some((ticket, claim)) = known.into_iter().find_map(|(entry, ticket)| Some((ticket, entry.claim()?))) else {
            let signed_in_at = latest_server(&context.recent).filter(|_| own.is_none() && !is_named);
            let token = Some(Token::new(Uuid::new_v4()));
            let guest = Ticket::new(server, code, name, token);
            let mut visit = Self::join(context, Ticket { watch, ..own.unwrap_or(guest) }, None).await?;
            if let Some(other) = signed_in_at {
                visit.dialogue.say(format!("You are a guest here, as the address where you signed in is {other}."));
            }
            if is_seated_here {
                visit.dialogue.say("Your seat in this room is open in another window, so this one is someone else.");
            }
            return Ok(visit);
        };
        // Anyone in the room knows its code, so a link alone must not be able to draw the token to another server.
        ensure!(
            is_vouched_for || ticket.server == server || ticket.link == link,
            "you were in room {code} as {} at {}; if this is the same server, join with the code and give the server \
             separately (boardroom join {code} --server {server}), or else give another name",
            ticket.name,
            ticket.server,
        );
        let link = if ticket.server == server { ticket.link.clone() } else { link };
        Self::join(context, Ticket { server, link, ..ticket }, Some(claim)).await
    }

    async fn take_seat_by_link(context: &Context, ticket: Ticket) -> Result<Self> {
        let mut visit = Self::join(context, ticket, None).await?;
        let name = visit.room.seats.first().and_then(|seat| visit.room.players.get(seat.index())?.name.clone());
        if let Venue::Online(ticket) = &mut visit.venue {
            ticket.name = name.unwrap_or_default();
        }
        if visit.room.seats.union(visit.room.lost_seats()).is_empty() && !visit.room.is_host {
            visit.keeper.forget();
            bail!(
                "that link holds no seat, and may have been cut short; join the room itself with the part before the #"
            );
        }
        Ok(visit)
    }

    pub(super) async fn join(context: &Context, mut ticket: Ticket, claim: Option<Claim>) -> Result<Self> {
        let account = account_of(context, &ticket)?;
        let socket = ticket.server.dial(ticket.code).await?;
        let earlier = context.recent.list().into_iter().filter(|entry| entry.memo.has_ticket(&ticket));
        let earlier = Vec::from_iter(earlier);
        ticket.muted |= earlier.first().and_then(|entry| entry.memo.ticket.as_ref()).is_some_and(|last| last.muted);
        let claim = claim.or_else(|| earlier.iter().find_map(RecentGame::claim));
        let is_new = claim.is_none();
        // The token is on disk before it can take a seat, so that no crash leaves a seat that nobody can return to.
        let claim = claim.or_else(|| {
            let claim = context.recent.add().ok()?;
            let title = "A room".into();
            claim.write(&Memo { title, ticket: Some(ticket.clone()), ..Memo::default() }, None).ok().map(|()| claim)
        });
        match online::join(socket, ticket.clone(), account, context.is_full_screen).await {
            Ok((session, welcome)) => {
                let keeper = Keeper::new(context.recent.clone(), claim);
                let mut visit = Self { keeper, ..Self::new(context, Venue::Online(ticket), session, *welcome) };
                visit.checkpoint();
                words::missed(&visit).into_iter().for_each(|text| visit.dialogue.say(text));
                visit.reclaim();
                Ok(visit)
            }
            Err(error) => {
                claim.filter(|_| is_new && online::is_refusal(&error)).into_iter().for_each(Claim::forget);
                Err(error)
            }
        }
    }
}

/// The way into a room under an account, if one applies. It always leads to the address where that signed in.
async fn account_ticket(context: &Context, server: &Server, code: RoomCode, name: Option<&str>) -> Option<Ticket> {
    let link = server.link(code);
    if let Some(account) = Account::for_name(&context.recent, server, name) {
        return Some(account.ticket(code));
    }
    // A player who has since signed out is told so, rather than given another seat as a guest.
    let is_own_seat = |(entry, ticket): &(RecentGame, Ticket)| {
        let is_here = ticket.server == *server || ticket.link == link;
        entry.memo.seated && ticket.token.is_none() && is_here && name.is_none_or(|name| ticket.is_called(name))
    };
    if let Some((_, ticket)) = tickets(context, code).into_iter().find(is_own_seat) {
        return Some(ticket);
    }
    // A server on this machine gives its links the address by which other machines know it.
    let local = latest_server(&context.recent).filter(Server::is_on_this_machine)?;
    let account = Account::for_name(&context.recent, &local, name)?;
    (local.find(code).await.ok()?.link == link).then(|| Ticket { link, ..account.ticket(code) })
}

/// The account that a ticket is for, unless it is a guest's. Only the ticket's own server is looked up.
pub(super) fn account_of(context: &Context, ticket: &Ticket) -> Result<Option<Account>> {
    let Ticket { server, code, name, token: None, .. } = ticket else { return Ok(None) };
    let advice = || format!("you were in room {code} as {name}, so first run {}", sign_in_command(server, name));
    Account::for_name(&context.recent, server, Some(name)).with_context(advice).map(Some)
}

/// This user's earlier visits to a room: first those that hold a seat, of those the ones under the usual name, and
/// then the latest.
fn tickets(context: &Context, code: RoomCode) -> Vec<(RecentGame, Ticket)> {
    let ticket =
        |entry: RecentGame| entry.memo.ticket.clone().filter(|it| it.code == code).map(|ticket| (entry, ticket));
    let mut known: Vec<_> = context.recent.list().into_iter().filter_map(ticket).collect();
    known.sort_by_key(|(entry, ticket)| (!entry.memo.seated, ticket.name != usual_name()));
    known
}

/// If a room is a rematch, this user's visits to the room before it, whose tokens hold seats here too.
async fn tickets_before_rematch(context: &Context, server: &Server, code: RoomCode) -> Vec<(RecentGame, Ticket)> {
    let is_here = |ticket: &Ticket| ticket.server == *server;
    if !context.recent.list().iter().any(|entry| entry.memo.seated && entry.memo.ticket.as_ref().is_some_and(is_here)) {
        return Vec::new();
    }
    let Some(before) = server.find(code).await.ok().and_then(|found| found.summary.follows) else { return Vec::new() };
    tickets(context, before).into_iter().filter(|(_, ticket)| is_here(ticket)).collect()
}
