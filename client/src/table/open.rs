//! Sitting down: from what was asked for to a table.

use std::path::PathBuf;

use anyhow::{Context as _, Result};
use boardroom_shared::Save;
use boardroom_shared::protocol::{NewRoom, RoomCode, Token};
use uuid::Uuid;

use super::{Context, Place, Table};
use crate::files;
use crate::recent::{Claim, Entry, Memo, Ticket};
use crate::server::{Invitation, Server};
use crate::session::offline::{self, Bots};
use crate::session::online;

/// A game to sit down at. `file` is where a save came from.
pub enum Plan {
    Play { save: Save, seed: Option<u64>, file: Option<PathBuf> },
    Replay { save: Save },
    Host { server: Server, request: NewRoom, name: Option<String>, file: Option<PathBuf> },
    Join { invitation: Invitation, name: Option<String>, watch: bool },
    Resume(Entry),
}

impl Table {
    pub async fn open(context: &Context, plan: Plan) -> Result<Self> {
        match plan {
            Plan::Play { save, seed, file } => Ok(Self { file, ..Self::play(context, save, seed)? }),
            Plan::Replay { save } => Self::replay(context, save),
            Plan::Host { server, request, name, file } => {
                let created = server.create(&request).await?;
                let (code, link, token) = (created.code, created.link, created.token);
                let ticket = Ticket { server, code, link, name: name.unwrap_or_else(usual_name), token, watch: false };
                Ok(Self { file, ..Self::join(context, ticket, None).await? })
            }
            Plan::Join { invitation, name, watch } => Self::accept(context, invitation, name, watch).await,
            Plan::Resume(entry) => {
                let claim = entry.claim().context("another Boardroom window has this game open")?;
                match entry.memo.ticket {
                    Some(ticket) => Self::join(context, ticket, Some(claim)).await,
                    None => {
                        let (save, _) = files::load(&context.catalogue, &claim.save_file())?;
                        Ok(Self { claim: Some(claim), ..Self::play(context, save, None)? })
                    }
                }
            }
        }
    }

    pub(super) fn play(context: &Context, save: Save, seed: Option<u64>) -> Result<Self> {
        let opened = offline::open(&context.catalogue, save, Bots { seed, paced: context.attended })?;
        Ok(Self::new(context, Place::Offline { seed }, opened))
    }

    fn replay(context: &Context, save: Save) -> Result<Self> {
        let mut start = Save::new(&save.game, save.options.clone());
        start.undone = [&save.moves[..], &save.undone].concat();
        let opened = offline::open(&context.catalogue, start, Bots { seed: None, paced: false })?;
        Ok(Self::new(context, Place::Replay(save), opened))
    }

    /// Joins as whoever this user was in that room before, unless another client is being that person right now.
    async fn accept(context: &Context, invitation: Invitation, name: Option<String>, watch: bool) -> Result<Self> {
        let mut known = tickets(context, invitation.code);
        let server = match invitation.server.or_else(|| known.first().map(|(_, ticket)| ticket.server.clone())) {
            Some(server) => server,
            None => Server::usual()?,
        };
        let link = server.link(invitation.code);
        // A token goes only to the server that it came from, whatever code another one claims to have.
        known.retain(|(_, ticket)| (ticket.server == server || ticket.link == link) && ticket.watch == watch);
        let has_seat = known.iter().find(|(entry, _)| entry.memo.seated).map(|(_, ticket)| ticket.name.clone());
        known.retain(|(_, ticket)| name.as_ref().is_none_or(|name| name.to_lowercase() == ticket.name.to_lowercase()));

        let (ticket, claim) = match known.into_iter().find_map(|(entry, ticket)| Some((ticket, entry.claim()?))) {
            Some((ticket, claim)) => (Ticket { server, ..ticket }, Some(claim)),
            None => {
                let (name, token) = (name.unwrap_or_else(usual_name), Token::new(Uuid::new_v4()));
                (Ticket { server, code: invitation.code, link, name, token, watch }, None)
            }
        };
        let is_new = claim.is_none();
        let mut table = Self::join(context, ticket, claim).await?;
        if let Some(name) = has_seat.filter(|_| is_new) {
            table.say(format!(
                "You joined as someone new. To be {name} again, close any window that is, and join with --name {name}."
            ));
        }
        Ok(table)
    }

    async fn join(context: &Context, ticket: Ticket, claim: Option<Claim>) -> Result<Self> {
        let socket = online::dial(&ticket).await?;
        let is_new = claim.is_none();
        // The token is on disk before it can take a seat, so that no crash leaves a seat that nobody can return to.
        let claim = claim.or_else(|| {
            let (claim, title) = (context.recent.add().ok()?, "A room".into());
            claim.write(&Memo { title, ticket: Some(ticket.clone()), ..Memo::default() }, None).ok().map(|()| claim)
        });
        match online::join(socket, ticket.clone()).await {
            Ok(opened) => {
                let mut table = Self { claim, ..Self::new(context, Place::Online(ticket), opened) };
                table.checkpoint();
                Ok(table)
            }
            Err(error) => {
                claim.filter(|_| is_new && online::is_refusal(&error)).into_iter().for_each(Claim::forget);
                Err(error)
            }
        }
    }
}

/// This user's earlier visits to a room: those that hold a seat first, and then the latest.
fn tickets(context: &Context, code: RoomCode) -> Vec<(Entry, Ticket)> {
    let ticket = |entry: Entry| entry.memo.ticket.clone().filter(|it| it.code == code).map(|ticket| (entry, ticket));
    let mut known: Vec<_> = context.recent.list().into_iter().filter_map(ticket).collect();
    known.sort_by_key(|(entry, _)| !entry.memo.seated);
    known
}

/// What to call a user who has not said.
pub fn usual_name() -> String {
    let set = |variable| std::env::var(variable).ok().filter(|name: &String| !name.is_empty());
    ["BOARDROOM_NAME", "USER", "USERNAME"].into_iter().find_map(set).unwrap_or_else(|| "Guest".into())
}
