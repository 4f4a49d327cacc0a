//! Going on to another game: from a file, from a replay, or afresh with the same players.

use std::path::PathBuf;

use boardroom_shared::Save;
use boardroom_shared::protocol::{NewRoom, Pair, Timing};

use super::record::seat_kinds;
use super::{Action, Next, Plan, Venue, Visit, commands, describe};
use crate::files;
use crate::recent::Settings;
use crate::text::page::Page;
use crate::text::phrases;

impl Visit {
    pub(super) fn load(&mut self, file: PathBuf, number: Option<usize>, history: bool) -> Next {
        let is_to_choose = number.is_none() && self.context.attended;
        if let Some(contents) = is_to_choose.then(|| files::choice_of_games(&file)).flatten() {
            let advice = format!("To choose one, type: load {} --number N", file.display());
            return Next::Show(Page::default().text(advice).then(describe::contents(&contents)));
        }
        match files::load_without_waiting(&self.context.catalogue, &file, number) {
            Ok(save) if self.is_replay() => Next::Open(Plan::Replay { save }.into()),
            Ok(save) => {
                let save = if history { save } else { save.without_history() };
                let is_same_table = save.seats == seat_kinds(self.table());
                let names = if is_same_table { self.names(0) } else { Vec::new() };
                let seat_clocks = if is_same_table { self.seat_clocks(0) } else { Vec::new() };
                self.go_on_from(save, Settings { names, seat_clocks, ..Settings::default() }, Some(file))
            }
            Err(error) => self.refuse(phrases::problem(&error)),
        }
    }

    /// A new game with the same options, in which everyone has moved up so many seats.
    pub(super) fn again(&mut self, rotation: usize) -> Next {
        let mut save = Save::new(&self.room.game, self.room.options.clone());
        save.seats = match &self.venue {
            Venue::Replay(original) => original.seats.clone(),
            _ => seat_kinds(self.table()),
        };
        let rotation = rotation.min(save.seats.len());
        save.seats.rotate_left(rotation);
        save.saved_by = self.room.seats;
        let winners = self.room.standing.outcome.as_ref().map(|outcome| outcome.winners).filter(|_| rotation > 0);
        let pair = self.room.pair.map(|pair| winners.map_or_else(Pair::default, |winners| pair.next(winners)));
        let (names, seat_clocks) = (self.names(rotation), self.seat_clocks(rotation));
        self.go_on_from(save, Settings { names, seat_clocks, pair, ..Settings::default() }, None)
    }

    /// Turns a replay into a game from the position on show, with the save's own bots.
    pub(super) fn play_on(&mut self, first: Option<String>) -> Next {
        let mut save = self.record();
        save.undone.clear();
        save.fixed = 0;
        save.result = None;
        if let Some(why) = self.why_not_play_on(&save, first.as_deref()) {
            return self.refuse(why);
        }
        match Self::play(&self.context, save, &Settings::default()) {
            Ok(visit) => *self = visit,
            Err(error) => return self.refuse(format!("{error:#}")),
        }
        let position = phrases::position(self.room.standing.ply);
        self.dialogue.say(format!("Playing on from {position}. The file is unchanged."));
        first.map_or(Next::Stay, |text| self.act(&Action::Move(text)))
    }

    /// A slip of the fingers should not end the replay.
    fn why_not_play_on(&self, save: &Save, first: Option<&str>) -> Option<String> {
        let Some(text) = first else {
            return self
                .room
                .standing
                .is_over()
                .then(|| "The game is over here. Go back a move or more to play on.".into());
        };
        if let Ok(Err(error)) = save.restore(&self.context.catalogue).map(|mut game| game.play(text)) {
            return Some(commands::mistyped(text).unwrap_or(format!("Refused: {error}")));
        }
        let mover = self.room.standing.turn.and_then(|seat| save.seats.get(seat.index()))?;
        mover.is_bot().then(|| "This move was a bot's. Type resume to let it choose again, or step to your own.".into())
    }

    /// Opens a save where this game is being played, and with the same settings: on the same server, or offline.
    fn go_on_from(&mut self, save: Save, settings: Settings, file: Option<PathBuf>) -> Next {
        if self.room.tournament.is_some() {
            return self.refuse("This is a tournament's game, so no other can follow from it.");
        }
        let (clock, timeout) = (self.room.clock, self.room.timeout);
        let plan = match &self.venue {
            Venue::Online(ticket) => {
                let mut request = NewRoom::new(save);
                request.undo = self.room.undo;
                request.hints = self.room.hints;
                request.set_timing(Timing::of(clock, &settings.seat_clocks).as_ref());
                request.timeout = timeout;
                request.rated = self.room.rated && file.is_none();
                request.absent = self.room.absent;
                request.pair = settings.pair.is_some();
                let leaving = Some(ticket.clone()).filter(|_| self.has_company());
                Plan::Host {
                    server: ticket.server.clone(),
                    request: request.into(),
                    name: Some(ticket.name.clone()),
                    file,
                    leaving,
                }
            }
            &Venue::Offline { seed } => {
                Plan::Play { save, settings: Settings { seed, clock, timeout, ..settings }, file }
            }
            Venue::Replay(_) | Venue::Copy(_) => Plan::Play { save, settings, file },
        };
        self.move_to(plan)
    }
}
