//! Sitting down: from what was asked for to a visit.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context as _, Result, ensure};
use boardroom_shared::protocol::{Command, Created, NewRoom, clean_name};
use boardroom_shared::{Heading, Save, Seat, SeatKind};

use super::join::account_of;
use super::{Context, Keeper, LineState, Saver, Venue, Visit, words};
use crate::account::{Account, choose_name};
use crate::analysis::{Report, Source};
use crate::files;
use crate::recent::{RecentGame, Settings};
use crate::server::{Invitation, Server, Ticket};
use crate::session::{offline, online};

/// A game to sit down at. `file` is where a save came from.
pub enum Plan {
    Play {
        save: Save,
        settings: Settings,
        file: Option<PathBuf>,
    },
    Replay {
        save: Save,
    },
    Host {
        server: Server,
        request: Box<NewRoom>,
        name: Option<String>,
        file: Option<PathBuf>,
        /// A room whose players are to be asked into the new one.
        leaving: Option<Ticket>,
    },
    /// `server` is an address that the user gave apart from the invitation, and so vouches for.
    Join {
        invitation: Invitation,
        server: Option<Server>,
        name: Option<String>,
        watch: bool,
    },
    /// Tries other moves in place of the one with this number.
    Try {
        source: Source,
        number: usize,
        report: Option<Arc<Report>>,
    },
    Resume(RecentGame),
    /// Goes into a room as someone who is known already: to a rematch, a pairing, or an account's game.
    Follow(Ticket),
}

impl Visit {
    pub async fn open(context: &Context, plan: Plan) -> Result<Self> {
        let heading = match &plan {
            Plan::Play { save, .. } | Plan::Replay { save } => save.heading.clone(),
            Plan::Host { request, .. } => request.save.heading.clone(),
            _ => Heading::default(),
        };
        let mut visit = Self::follow_plan(context, plan).await?;
        let title = heading.title().map(|title| format!("{title}."));
        let sentences = Vec::from_iter(title.into_iter().chain(heading.notes.iter().cloned()));
        if !sentences.is_empty() {
            visit.dialogue.say(sentences.join(" "));
        }
        if visit.ticket().is_none() {
            visit.saver.heading = heading;
        }
        Ok(visit)
    }

    async fn follow_plan(context: &Context, plan: Plan) -> Result<Self> {
        match plan {
            Plan::Play { save, settings, file } => {
                let mut visit = Self { saver: Saver::of_file(file), ..Self::play(context, save, &settings)? };
                visit.mention_imbalance();
                Ok(visit)
            }
            Plan::Replay { save } => Self::replay(context, save),
            Plan::Host { server, request, name, file, leaving } => {
                let mut visit =
                    Self { saver: Saver::of_file(file), ..Self::host(context, server, &request, name).await? };
                visit.mention_imbalance();
                if let Some(old_room) = leaving {
                    visit.invite_from(old_room).await;
                } else if !request.save.moves.is_empty() && visit.room.players.iter().any(|player| player.is_free()) {
                    visit.dialogue.say("The save is in a new room, so the other players need its link.");
                }
                Ok(visit)
            }
            Plan::Join { invitation, server, name, watch } => {
                Self::accept(context, invitation, server, name, watch).await
            }
            Plan::Try { source, number, report } => Self::open_copy(context, source, number, report).await,
            Plan::Follow(ticket) => Self::join(context, ticket, None).await,
            Plan::Resume(entry) => {
                let claim = entry.claim().context("another Boardroom window has this game open")?;
                match entry.memo.ticket {
                    Some(ticket) => Self::join(context, ticket, Some(claim)).await,
                    None => {
                        let mut context = context.clone();
                        if let Some(script) = &entry.memo.script {
                            context.catalogue = context.catalogue.with_script(script)?.into();
                        }
                        let (save, _) = files::load(&context.catalogue, &claim.save_file(), None)?;
                        let keeper = Keeper::new(context.recent.clone(), Some(claim));
                        Ok(Self { keeper, ..Self::play(&context, save, &entry.memo.settings)? })
                    }
                }
            }
        }
    }

    /// Makes a room, and sits where the save was made from, or else in the first seat.
    async fn host(context: &Context, server: Server, request: &NewRoom, name: Option<String>) -> Result<Self> {
        let (Created { code, link, .. }, name, token) =
            match Account::for_name(&context.recent, &server, name.as_deref()) {
                Some(account) => {
                    (account.checked(server.create(request, Some(account.token())).await)?, account.name, None)
                }
                None => {
                    ensure!(
                        !request.rated && request.challenge.is_empty(),
                        "a guest cannot make a rated game or a challenge; sign in with: boardroom sign-in NAME"
                    );
                    let name = choose_name(name)?;
                    let created = server.create(request, None).await?;
                    let token = Some(created.token.clone());
                    (created, name, token)
                }
            };
        let save = &request.save;
        let is_a_persons =
            |seat: &Seat| save.seats.is_empty() || save.seats.get(seat.index()) == Some(&SeatKind::Human);
        let wanted = save.saved_by.iter().find(is_a_persons);
        let ticket = Ticket { link, watch: wanted.is_some(), ..Ticket::new(server, code, name, token) };
        let mut visit = Self::join(context, ticket, None).await?;
        if let Some(seat) = wanted {
            visit.line.send(Command::Sit { seat, name: None });
            while visit.line.is_busy() && visit.line.state == LineState::Up {
                visit.hear_next().await;
            }
            visit.dialogue.forget_remarks();
            visit.checkpoint();
        }
        Ok(visit)
    }

    /// Tells the players of another room where this one is.
    async fn invite_from(&mut self, old_room: Ticket) {
        let Some(code) = self.ticket().map(|ticket| ticket.code) else { return };
        let text = format!("I have opened a new room, {code}. Come and play there.");
        let chat = Command::Chat { text, key: Some(rand::random()), room: Some(code) };
        let tell = async { online::drop_in(old_room.clone(), account_of(&self.context, &old_room)?, chat).await };
        match tell.await {
            Ok(()) => self.dialogue.say("This is a new room. The other players have been asked to follow you."),
            Err(_) => {
                self.dialogue.complain("This is a new room. The others could not be told, so send them its link.")
            }
        }
    }

    fn mention_imbalance(&mut self) {
        let room = &self.room;
        let is_one_sided = room.moves.is_empty() && room.players.len() == 2 && room.pair.is_none();
        if let Some(text) = words::imbalance(&room.about, "--pair").filter(|_| is_one_sided && self.context.attended) {
            self.dialogue.say(text);
        }
    }

    pub(super) fn play(context: &Context, save: Save, settings: &Settings) -> Result<Self> {
        let (session, welcome) = offline::open(&context.catalogue, &context.engines, save, settings, context.attended)?;
        Ok(Self::new(context, Venue::Offline { seed: settings.seed }, session, *welcome))
    }

    fn replay(context: &Context, save: Save) -> Result<Self> {
        let mut start = Save::new(&save.game, save.options.clone());
        start.undone = [&save.moves[..], &save.undone].concat();
        let label = |(seat, kind): (usize, &SeatKind)| match save.heading.players.get(seat) {
            Some(name) => short_name(name),
            None if kind.is_bot() => format!("{kind} bot"),
            None => String::new(),
        };
        let settings = Settings {
            names: save.seats.iter().enumerate().map(label).collect(),
            is_replay: true,
            ..Settings::default()
        };
        let (session, welcome) = offline::open(&context.catalogue, &context.engines, start, &settings, false)?;
        Ok(Self::new(context, Venue::Replay(save.into()), session, *welcome))
    }
}

/// As much of a name from a file as a room takes.
pub(super) fn short_name(name: &str) -> String {
    let starts = (0..=name.chars().count()).rev().map(|length| String::from_iter(name.chars().take(length)));
    starts.into_iter().find_map(|start| clean_name(&start).ok()).unwrap_or_default()
}
