//! The game as a save: getting it, and keeping it for next time.

use std::time::SystemTime;

use anyhow::Result;
use boardroom_shared::protocol::{Player, Snapshot, TimeControl};
use boardroom_shared::{Heading, Save, SeatKind};

use super::saver::SaveRequest;
use super::{LineState, Next, Venue, Visit, words};
use crate::recent::{Memo, Settings};

/// Up to this many moves, writing an offline game out after each one is not felt.
const SHORT_GAME: usize = 10_000;

impl Visit {
    pub(super) fn save(&mut self, request: SaveRequest) -> Next {
        self.saver.request(request);
        if self.ticket().is_some() && self.room.has_secrets() {
            return self.refuse(
                "A save would show every hand, so there is none until the game is over. The server keeps the game.",
            );
        }
        match &self.venue {
            Venue::Online(ticket) if self.line.state == LineState::Up => {
                self.line.download_save(ticket, self.room.moves.len());
            }
            Venue::Online(_) => self.receive_save(Ok(self.record().into())),
            _ => self.hand_to_saver(self.record()),
        }
        Next::Stay
    }

    pub(super) fn receive_save(&mut self, downloaded: Result<Box<Save>>) {
        let mut save = downloaded.map_or_else(|_| transcript(&self.room), |save| *save);
        save.saved_by = self.room.seats;
        self.hand_to_saver(save);
    }

    fn hand_to_saver(&mut self, save: Save) {
        let today = humantime::format_rfc3339(SystemTime::now()).to_string();
        let heading = Heading::of_room(&self.room.players, &today[.."2026-12-31".len()]);
        self.saver.receive(save, heading, &self.context.catalogue, &mut self.dialogue);
    }

    /// Remembers the game now if that is due and cheap. Call it once the latest move is on show.
    pub fn checkpoint(&mut self) {
        let rev = self.room.standing.rev;
        let seats = self.room.seats;
        let is_due = match self.venue {
            Venue::Online(_) => self.keeper.remembered.is_none_or(|(_, held)| held != seats),
            Venue::Offline { .. } => self.context.attended && self.room.moves.len() <= SHORT_GAME,
            Venue::Replay(_) | Venue::Copy(_) => false,
        };
        if is_due && self.keeper.remembered != Some((rev, seats)) && self.is_worth_keeping() {
            let (memo, save) = self.keepsake();
            self.keeper.checkpoint(rev, &memo, save.as_ref(), &mut self.dialogue);
        }
    }

    /// Leaves the game, and says in a line or two how to come back.
    ///
    /// # Errors
    /// If an offline game could not be kept. The visit is still whole, so it can be saved some other way.
    pub fn leave(&mut self) -> Result<Option<String>, String> {
        let is_gone = self.line.state == LineState::Ended && !self.line.is_shut_out;
        if is_gone && self.ticket().is_some() && !self.room.has_secrets() {
            // This may be the only copy. The seat stays remembered too, in case the server gets its room back.
            self.venue = Venue::Offline { seed: None };
            self.keeper.let_go();
        }
        if !self.is_worth_keeping() {
            return Ok(None);
        }
        let (memo, save) = self.keepsake();
        let kept = self.keeper.write(&memo, save.as_ref());
        Ok(match (&memo.ticket, kept) {
            (None, Err(error)) => return Err(format!("The game could not be kept: {error}")),
            _ if memo.finished => None,
            (None, Ok(())) => {
                Some("The game is kept. To go on, run boardroom and choose it from the recent games.".into())
            }
            (Some(ticket), Ok(())) if !memo.seats.is_empty() && !self.has_hall() => {
                Some(words::way_back(&self.room, ticket, self.line.unanswered.is_some()))
            }
            (Some(_), _) => None,
        })
    }

    /// Whose game it is. Offline a bot only ever stands in for someone who ran out of time, so the seat is still theirs.
    pub(super) fn table(&self) -> &[Player] {
        if self.ticket().is_some() { &self.room.players } else { &self.first_players }
    }

    /// Each seat's time if they are unequal, once everyone has moved up so many seats.
    pub(super) fn seat_clocks(&self, rotation: usize) -> Vec<TimeControl> {
        let (first, rest) = self.room.seat_clocks.split_at(rotation.min(self.room.seat_clocks.len()));
        [rest, first].concat()
    }

    /// What the people of an offline game are called, once everyone has moved up so many seats.
    pub(super) fn names(&self, rotation: usize) -> Vec<String> {
        let (first, rest) = self.table().split_at(rotation.min(self.table().len()));
        rest.iter().chain(first).filter(|_| !self.is_replay()).filter_map(|player| player.name.clone()).collect()
    }

    /// The save that can be had without asking a server.
    pub(super) fn record(&self) -> Save {
        let mut save = self.line.local_save().unwrap_or_else(|| transcript(&self.room));
        save.seats = seat_kinds(self.table());
        if let Venue::Replay(original) = &self.venue {
            save.seats.clone_from(&original.seats);
            save.fixed = original.fixed.min(save.moves.len());
            save.result = original.result.clone().filter(|_| save.moves.len() == original.moves.len());
        }
        save
    }

    /// An offline game is not if a file has all of it already, or it has not begun.
    fn is_worth_keeping(&self) -> bool {
        match self.venue {
            Venue::Online(_) => true,
            Venue::Offline { .. } if self.keeper.has_entry() || self.line.state == LineState::Ended => true,
            Venue::Offline { .. } => self.room.standing.rev > 0 && !self.saver.has_written(&self.record()),
            Venue::Replay(_) | Venue::Copy(_) => false,
        }
    }

    /// What is remembered: a seat on a server, or else the whole game.
    fn keepsake(&self) -> (Memo, Option<Save>) {
        let room = &self.room;
        let time_left = self.all_seats().map(|seat| self.clock_reading(seat));
        let mut memo = Memo {
            title: room.about.name.clone(),
            seated: !room.seats.union(room.lost_seats()).is_empty(),
            seats: room.seats,
            is_host: room.is_host,
            ticket: self.ticket().cloned(),
            ..Memo::default()
        };
        memo.observe(&room.standing, &room.players);
        memo.is_replaced = !room.lost_seats().is_empty();
        if let Venue::Offline { seed } = self.venue {
            let time_left = time_left.flatten().collect();
            memo.script = self.context.catalogue.script(&room.game).cloned();
            memo.settings = Settings {
                seed,
                clock: room.clock,
                seat_clocks: self.seat_clocks(0),
                timeout: room.timeout,
                time_left,
                names: self.names(0),
                pair: room.pair,
                is_replay: false,
            };
        }
        let save = memo.ticket.is_none().then(|| self.record());
        (memo, save)
    }
}

/// The game as this player has seen it. A save is the room's to give, so this is only for when its server cannot,
/// and is of no use while the game has secrets.
fn transcript(room: &Snapshot) -> Save {
    let (moves, undone) = room.moves.split_at(room.standing.ply.min(room.moves.len()));
    let mut save = Save::new(&room.game, room.options.clone()).with_version_for(&room.about);
    save.seats = seat_kinds(&room.players);
    save.moves = moves.to_vec();
    save.undone = undone.to_vec();
    save.fixed = room.fixed;
    save.result = room.standing.outcome.clone().filter(|_| room.is_final);
    save
}

/// The seat of a bot that this version does not know goes to a person.
pub(super) fn seat_kinds(players: &[Player]) -> Vec<SeatKind> {
    let known = |kind| if kind == SeatKind::Unknown { SeatKind::Human } else { kind };
    players.iter().map(|player| known(player.kind)).collect()
}
