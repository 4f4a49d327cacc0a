//! What a room does of its own accord, and the searches that its owner runs for it: a bot's move, or a hint.

use std::time::Duration;

use rand::Rng;

use super::{Event, Room, Viewer};
use crate::bot::{ChosenMove, Search};
use crate::protocol::{Message, Refusal};
use crate::{MoveError, SeatKind};

/// How long a bot thinks about its move, at most.
pub const MOVE_TIME: Duration = Duration::from_millis(700);
/// How long the search for a hint takes, at most.
pub const HINT_TIME: Duration = Duration::from_millis(1500);

/// What a search is for: one position, and whoever was to move in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchKey {
    rev: u64,
    chooser: SeatKind,
}

impl SearchKey {
    /// Whether a person is waiting for it.
    pub fn is_for_hint(self) -> bool {
        !self.chooser.is_bot()
    }
}

/// A search that has yet to be run.
pub struct SearchRequest {
    key: SearchKey,
    search: Search,
}

/// What came of a [`SearchRequest`].
#[derive(Clone, Debug)]
pub struct SearchResult {
    key: SearchKey,
    chosen: ChosenMove,
}

impl SearchRequest {
    /// What it is for.
    pub fn key(&self) -> SearchKey {
        self.key
    }

    /// The time that it should be given when there is no hurry.
    pub fn time(&self) -> Duration {
        if self.key.is_for_hint() { HINT_TIME } else { MOVE_TIME }
    }

    /// Searches until `spent` says to stop, as in [`Search::run`].
    pub fn run(self, spent: &dyn Fn(u64) -> f64) -> SearchResult {
        SearchResult { key: self.key, chosen: self.search.run(self.key.chooser, spent) }
    }
}

/// What a room's owner must do though nobody has asked.
pub enum Chore {
    /// Store this event, and then [apply](Room::apply) it.
    Store(Event),
    /// Run this on another thread, and give its result to [`Room::conclude`].
    Search(SearchRequest),
}

/// What a room's owner must do with the result of a search.
pub enum Conclusion {
    /// Store this move of a bot's, and then [apply](Room::apply) it.
    Store(Event),
    /// Send this hint to whoever asked for it.
    Reply(Message),
}

impl Room {
    /// What is due now: a loss on time, or else the turn of a bot that is not paused.
    pub fn chore(&self, now: Duration, rng: &mut dyn Rng) -> Option<Chore> {
        if let Some(flag) = self.flag(now) {
            return Some(Chore::Store(flag));
        }
        let bot = self.kind_to_move().filter(|_| self.awaits_bot())?;
        if bot == SeatKind::Random || self.game.perft(1) == 1 {
            return Some(Chore::Store(Event::Moved(self.game.random_move(rng)?)));
        }
        self.search(rng).map(Chore::Search)
    }

    /// Whether a search is still of use. If not, its owner stops it.
    pub fn wants(&self, key: SearchKey) -> bool {
        self.search_key() == Some(key)
    }

    /// What the result of a search comes to.
    ///
    /// # Errors
    /// If the room has moved on.
    pub fn conclude(&self, SearchResult { key, chosen }: SearchResult) -> Result<Conclusion, Refusal> {
        if !self.wants(key) {
            return Err(Refusal::Stale);
        }
        if key.chooser.is_bot() {
            return Ok(Conclusion::Store(Event::Moved(chosen.text)));
        }
        Ok(Conclusion::Reply(Message::Hint { rev: key.rev, chosen }))
    }

    pub(super) fn hint_search(
        &self,
        viewer: Viewer,
        rev: Option<u64>,
        rng: &mut dyn Rng,
    ) -> Result<SearchRequest, Refusal> {
        self.ensure_hint(viewer, rev)?;
        self.search(rng).ok_or(MoveError::GameOver.into())
    }

    pub(super) fn ensure_hint(&self, viewer: Viewer, rev: Option<u64>) -> Result<(), Refusal> {
        self.game.ensure_on()?;
        viewer.seat()?;
        if !self.gives_hints_to(viewer) {
            return Err(Refusal::HintsOff);
        }
        self.ensure_current(rev)?;
        self.ensure_turn(viewer)
    }

    /// Someone who plays only against bots may always have hints.
    pub(super) fn gives_hints_to(&self, viewer: Viewer) -> bool {
        self.hints || self.seats_where(|chair| !chair.kind.is_bot()) == viewer.seats
    }

    fn search_key(&self) -> Option<SearchKey> {
        let chooser = self.kind_to_move().filter(|_| !self.is_paused())?;
        Some(SearchKey { rev: self.rev, chooser })
    }

    fn search(&self, rng: &mut dyn Rng) -> Option<SearchRequest> {
        Some(SearchRequest { key: self.search_key()?, search: self.game.search(rng)? })
    }
}
