//! A room: people and bots around a match, as plain synchronous logic.
//!
//! A room is what its log of [`Event`]s makes of it. Whoever owns one goes round this loop:
//!
//! 1. [`Room::decide`] turns a command into an event or a refusal, and changes nothing.
//! 2. The owner stores the event.
//! 3. [`Room::apply`] changes the room, and returns the messages for everyone in it.
//!
//! Events record results, such as a bot's move, so [`Room::replay`] needs no randomness and no clock.

mod apply;
mod decide;
mod describe;
mod errand;
mod event;

use std::time::Duration;

pub use self::apply::BadEvent;
pub use self::errand::{BotTurn, Errand, Finding, HINT_TIME, MOVE_TIME};
pub use self::event::{Event, Opening};
use crate::protocol::{OfferKind, TokenHash, UndoRule};
use crate::{Catalogue, Match, Seat, SeatKind, Seats, SetupError};

/// The time that a room's owner leaves between moves when bots play each other, so that people can follow.
pub const BOT_PACE: Duration = Duration::from_millis(600);

/// Someone who has joined a room, whether seated or watching.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    /// Who they are. Connections with one token are one person.
    pub key: TokenHash,
    /// What they would be called at a seat.
    pub name: String,
}

/// People and bots around a match.
pub struct Room {
    game: Match,
    chairs: Vec<Chair>,
    host: TokenHash,
    undo: UndoRule,
    public: bool,
    hints: bool,
    rev: u64,
    offer: Option<OpenOffer>,
    /// How many offers there have been, which is also the latest one's id.
    offers: u64,
    /// Whether a bot may move at this revision despite undone moves.
    resumed: bool,
}

struct Chair {
    kind: SeatKind,
    holder: Option<Person>,
}

struct OpenOffer {
    kind: OfferKind,
    by: Seat,
    ply: usize,
    /// A seat of each person who has agreed, starting with the one who asked.
    agreed: Seats,
}

impl Room {
    /// The room that a log's first entry describes.
    ///
    /// # Errors
    /// If the rules refuse its game, options, seats or moves.
    pub fn open(catalogue: &Catalogue, opening: &Opening) -> Result<Self, SetupError> {
        let game = opening.save.restore(catalogue)?;
        let kind = |index| opening.save.seats.get(index).copied().unwrap_or_default();
        Ok(Self {
            chairs: (0..game.seats()).map(|index| Chair { kind: kind(index), holder: None }).collect(),
            game,
            host: opening.host.clone(),
            undo: opening.undo,
            public: opening.public,
            hints: opening.hints,
            rev: 0,
            offer: None,
            offers: 0,
            resumed: false,
        })
    }

    /// The match being played.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// Starts at 0, and rises by one each time the position or the outcome changes.
    pub fn rev(&self) -> u64 {
        self.rev
    }

    /// The seats that a person holds.
    pub fn seats_of(&self, key: &TokenHash) -> Seats {
        self.seats_where(|chair| chair.holder.as_ref().is_some_and(|holder| holder.key == *key))
    }

    /// Whether every seat is a bot's.
    pub fn has_only_bots(&self) -> bool {
        self.chairs.iter().all(|chair| chair.kind.is_bot())
    }

    /// Whether [`Self::bot_turn`] would give a turn.
    pub fn awaits_bot(&self) -> bool {
        self.is_bots_turn() && !self.is_paused()
    }

    fn is_bots_turn(&self) -> bool {
        self.game.turn().is_some_and(|seat| self.chairs[seat.index()].kind.is_bot())
    }

    /// A bot's move would drop the undone ones, so it waits for a person's word.
    fn is_paused(&self) -> bool {
        self.game.undone() > 0 && !self.resumed && self.is_bots_turn()
    }

    fn seats_where(&self, test: impl Fn(&Chair) -> bool) -> Seats {
        Seat::all(self.chairs.len()).filter(|seat| test(&self.chairs[seat.index()])).collect()
    }

    /// The seats of the people who hold none of the `agreed` seats.
    fn waiting(&self, agreed: Seats) -> Seats {
        let people = agreed.iter().filter_map(|seat| self.chairs[seat.index()].holder.as_ref());
        let seated = self.seats_where(|chair| chair.holder.is_some());
        people.map(|person| self.seats_of(&person.key)).fold(seated, Seats::without)
    }
}
