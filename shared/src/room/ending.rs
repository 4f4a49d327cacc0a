//! Who sat where when the game ended, which is what the archive keeps however the seats change afterwards.

use super::{Chair, Person, Room};
use crate::protocol::{FinishedGame, Player, RoomCode, TokenHash};
use crate::{Heading, Seat, SeatKind};

pub(super) struct Finisher {
    kind: SeatKind,
    pub(super) person: Option<Person>,
    is_shared: bool,
}

impl Finisher {
    /// A seat that a bot plays for want of time is still its player's.
    pub(super) fn at(chair: &Chair) -> Self {
        let person = chair.owner().cloned();
        Self { kind: if person.is_some() { SeatKind::Human } else { chair.kind }, person, is_shared: chair.is_shared() }
    }

    fn player(&self) -> Player {
        let name = self.person.as_ref().map(|person| person.name.clone());
        let registered = self.person.as_ref().is_some_and(|person| person.registered);
        Player { kind: self.kind, name, shared: self.is_shared, seen: false, registered }
    }
}

impl Room {
    /// What the archive says of the game, if it had moves and has ended in this room, at this time of day.
    pub fn finished_game(&self, code: RoomCode, ended: String) -> Option<FinishedGame> {
        let seats = Vec::from_iter(self.finishers.as_ref()?.iter().map(Finisher::player));
        let mut players = Heading::of_room(&seats, "").players;
        players.resize(seats.len(), String::new());
        let about = self.game.about();
        Some(FinishedGame {
            code,
            game: about.id.clone(),
            name: about.name.clone(),
            settings: about.describe(self.game.options()),
            players,
            seats,
            outcome: self.game.outcome().filter(|_| self.has_moves() && !self.is_void())?,
            ply: self.game.ply(),
            clock: self.time_control(),
            seat_clocks: self.seat_clocks(),
            rating_changes: self.rating_changes.clone(),
            public: self.public,
            ended,
        })
    }

    /// The first seat that someone had when the game ended.
    pub fn final_seat(&self, key: &TokenHash) -> Option<Seat> {
        let is_theirs = |finisher: &Finisher| finisher.person.as_ref().is_some_and(|person| person.key == *key);
        self.finishers.as_ref()?.iter().position(is_theirs).map(Seat::new)
    }

    pub(super) fn has_finished(&self, key: &TokenHash) -> bool {
        self.final_seat(key).is_some()
    }
}
