//! Sitting down: from what was asked for to a visit.

use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use boardroom_shared::Save;
use boardroom_shared::protocol::{Created, NewRoom, RoomCode, TimeControl, Token, clean_name};
use uuid::Uuid;

use super::{Context, Keeper, Saver, Venue, Visit, words};
use crate::files;
use crate::recent::{Claim, Memo, RecentGame, Ticket};
use crate::server::{Invitation, Server};
use crate::session::offline::{self, Settings};
use crate::session::online;

/// A game to sit down at. `file` is where a save came from.
pub enum Plan {
    Play {
        save: Save,
        seed: Option<u64>,
        clock: Option<TimeControl>,
        file: Option<PathBuf>,
    },
    Replay {
        save: Save,
    },
    Host {
        server: Server,
        request: NewRoom,
        name: Option<String>,
        file: Option<PathBuf>,
    },
    /// `server` is an address that the user gave apart from the invitation, and so vouches for.
    Join {
        invitation: Invitation,
        server: Option<Server>,
        name: Option<String>,
        watch: bool,
    },
    Resume(RecentGame),
    /// Goes on to a rematch as the same person.
    Follow(Ticket),
}

impl Visit {
    pub async fn open(context: &Context, plan: Plan) -> Result<Self> {
        match plan {
            Plan::Play { save, seed, clock, file } => {
                let visit = Self::play(context, save, &Settings { seed, clock, time_left: Vec::new() })?;
                Ok(Self { saver: Saver::of_file(file), ..visit })
            }
            Plan::Replay { save } => Self::replay(context, save),
            Plan::Host { server, request, name, file } => {
                let name = choose_name(name)?;
                let Created { code, token, link } = server.create(&request).await?;
                let ticket = Ticket { server, code, link, name, token, watch: false };
                let mut visit = Self { saver: Saver::of_file(file), ..Self::join(context, ticket, None).await? };
                if !request.save.moves.is_empty() && visit.room.players.iter().any(|player| player.is_free()) {
                    visit.dialogue.say("The save is in a new room, so the other players need its link.");
                }
                Ok(visit)
            }
            Plan::Join { invitation, server, name, watch } => {
                Self::accept(context, invitation, server, name, watch).await
            }
            Plan::Follow(ticket) => Self::join(context, ticket, None).await,
            Plan::Resume(entry) => {
                let claim = entry.claim().context("another Boardroom window has this game open")?;
                match entry.memo.ticket {
                    Some(ticket) => Self::join(context, ticket, Some(claim)).await,
                    None => {
                        let (save, _) = files::load(&context.catalogue, &claim.save_file())?;
                        let settings =
                            Settings { seed: None, clock: entry.memo.clock, time_left: entry.memo.time_left };
                        let keeper = Keeper::new(context.recent.clone(), Some(claim));
                        Ok(Self { keeper, ..Self::play(context, save, &settings)? })
                    }
                }
            }
        }
    }

    pub(super) fn play(context: &Context, save: Save, settings: &Settings) -> Result<Self> {
        let (session, welcome) = offline::open(&context.catalogue, save, settings, context.attended)?;
        Ok(Self::new(context, Venue::Offline { seed: settings.seed }, session, *welcome))
    }

    fn replay(context: &Context, save: Save) -> Result<Self> {
        let mut start = Save::new(&save.game, save.options.clone());
        start.undone = [&save.moves[..], &save.undone].concat();
        let (session, welcome) = offline::open(&context.catalogue, start, &Settings::default(), false)?;
        Ok(Self::new(context, Venue::Replay(save), session, *welcome))
    }

    /// Joins as whoever this user was in that room before, unless another client is being that person right now.
    async fn accept(
        context: &Context,
        Invitation { server: linked, code }: Invitation,
        given: Option<Server>,
        name: Option<String>,
        watch: bool,
    ) -> Result<Self> {
        let mut known = tickets(context, code);
        let is_vouched_for = given.is_some() || linked.is_none();
        let server =
            given.or(linked).or_else(|| Some(known.first()?.1.server.clone())).map_or_else(Server::usual, Ok)?;
        let link = server.link(code);
        let is_named = name.is_some();
        let name = choose_name(name)?;
        known.retain(|(entry, ticket)| {
            watch == (ticket.watch && !entry.memo.seated)
                && (!is_named || name.to_lowercase() == ticket.name.to_lowercase())
        });
        let is_seated_here = known.iter().any(|(entry, _)| entry.memo.seated);

        let Some((ticket, claim)) = known.into_iter().find_map(|(entry, ticket)| Some((ticket, entry.claim()?))) else {
            let token = Token::new(Uuid::new_v4());
            let mut visit = Self::join(context, Ticket { server, code, link, name, token, watch }, None).await?;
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

    async fn join(context: &Context, ticket: Ticket, claim: Option<Claim>) -> Result<Self> {
        let socket = online::dial(&ticket).await?;
        let is_new = claim.is_none();
        // The token is on disk before it can take a seat, so that no crash leaves a seat that nobody can return to.
        let claim = claim.or_else(|| {
            let claim = context.recent.add().ok()?;
            let title = "A room".into();
            claim.write(&Memo { title, ticket: Some(ticket.clone()), ..Memo::default() }, None).ok().map(|()| claim)
        });
        match online::join(socket, ticket.clone()).await {
            Ok((session, welcome)) => {
                let keeper = Keeper::new(context.recent.clone(), claim);
                let mut visit = Self { keeper, ..Self::new(context, Venue::Online(ticket), session, *welcome) };
                visit.checkpoint();
                words::missed(&visit.room).into_iter().for_each(|text| visit.dialogue.say(text));
                Ok(visit)
            }
            Err(error) => {
                claim.filter(|_| is_new && online::is_refusal(&error)).into_iter().for_each(Claim::forget);
                Err(error)
            }
        }
    }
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

fn choose_name(given: Option<String>) -> Result<String> {
    clean_name(&given.unwrap_or_else(usual_name)).map_err(anyhow::Error::msg)
}

/// What to call a user who has not said.
pub fn usual_name() -> String {
    let set = |variable| std::env::var(variable).ok().filter(|name: &String| !name.is_empty());
    ["BOARDROOM_NAME", "USER", "USERNAME"].into_iter().find_map(set).unwrap_or_else(|| "Guest".into())
}
