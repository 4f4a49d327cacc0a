//! The thinking that a room needs done: a bot's move, or a hint. Its owner has that done on another thread.

use std::time::Duration;

use rand::Rng;

use super::{Event, Person, Room};
use crate::bot::{ChosenMove, Search};
use crate::protocol::{Message, Refusal};
use crate::{MoveError, SeatKind};

/// How long a bot thinks about its move, at most.
pub const MOVE_TIME: Duration = Duration::from_millis(700);
/// How long the search for a hint takes, at most.
pub const HINT_TIME: Duration = Duration::from_millis(1500);

/// A search for the room at one revision.
pub struct SearchRequest {
    rev: u64,
    bot: SeatKind,
    search: Search,
}

/// What came of an [`SearchRequest`]. A room that has moved on has no use for it.
#[derive(Clone, Debug)]
pub struct SearchResult {
    rev: u64,
    chosen: ChosenMove,
}

impl SearchRequest {
    /// The time that it should be given when there is no hurry.
    pub fn time(&self) -> Duration {
        if self.bot.is_bot() { MOVE_TIME } else { HINT_TIME }
    }

    /// Searches until `spent` says to stop, as in [`Search::run`].
    pub fn run(self, spent: &dyn Fn(u64) -> f64) -> SearchResult {
        SearchResult { rev: self.rev, chosen: self.search.run(self.bot, spent) }
    }
}

/// How the bot whose turn it is comes by its move.
pub enum BotTurn {
    /// It needed no thought.
    Move(Event),
    /// Run this, and give the finding to [`Room::bot_move`].
    Think(SearchRequest),
}

impl Room {
    /// The turn of the bot that is to move, unless it is paused.
    pub fn bot_turn(&self, rng: &mut dyn Rng) -> Option<BotTurn> {
        let seat = self.game.turn().filter(|_| self.awaits_bot())?;
        Some(match self.chairs[seat.index()].kind {
            bot if bot == SeatKind::Random || self.game.perft(1) == 1 => {
                BotTurn::Move(Event::Moved(self.game.random_move(rng)?))
            }
            bot => BotTurn::Think(SearchRequest { rev: self.rev, bot, search: self.game.search(rng)? }),
        })
    }

    /// The move that a bot found, unless the room has moved on.
    pub fn bot_move(&self, finding: &SearchResult) -> Option<Event> {
        (finding.rev == self.rev && self.awaits_bot()).then(|| Event::Moved(finding.chosen.text.clone()))
    }

    /// The search for a hint. Give its finding to [`Self::hint`].
    ///
    /// # Errors
    /// Unless it is this person's turn, and the room allows hints or has no other person's seat.
    pub fn hint_search(&self, who: &Person, rev: Option<u64>, rng: &mut dyn Rng) -> Result<SearchRequest, Refusal> {
        let (mine, people) = (self.seats_of(&who.key), self.seats_where(|chair| !chair.kind.is_bot()));
        match self.game.turn().ok_or(MoveError::GameOver)? {
            _ if mine.is_empty() => Err(Refusal::Watching),
            _ if !self.hints && people != mine => Err(Refusal::HintsOff),
            _ if rev.is_some_and(|rev| rev != self.rev) => Err(Refusal::Stale),
            turn if !mine.contains(turn) => Err(Refusal::NotYourTurn(turn)),
            _ => {
                let search = self.game.search(rng).ok_or(MoveError::GameOver)?;
                Ok(SearchRequest { rev: self.rev, bot: SeatKind::Human, search })
            }
        }
    }

    /// The answer to a `hint`.
    ///
    /// # Errors
    /// If the room has moved on.
    pub fn hint(&self, SearchResult { rev, chosen }: &SearchResult) -> Result<Message, Refusal> {
        (*rev == self.rev).then(|| Message::Hint { rev: *rev, chosen: chosen.clone() }).ok_or(Refusal::Stale)
    }
}
