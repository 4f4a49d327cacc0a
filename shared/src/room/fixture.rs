//! A room that is one game of a tournament: who has come to it, what the organiser rules, and what it reports.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Event, Person, Room};
use crate::json::is_default;
use crate::protocol::{Booking, Fixture, Glimpse, Refusal, RoomCode, TimeControl, TokenHash, TournamentCode};
use crate::text::list;
use crate::{Outcome, Seat, Seats};

/// A room's part in a tournament.
pub(super) struct Engagement {
    booking: Booking,
    /// When whoever has not come forfeits.
    roll_call: Option<Duration>,
    /// The seats of the people who have never come.
    missing: Seats,
    was_ruled: bool,
    is_void: bool,
}

/// How the organiser ends a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    /// What the room says of it.
    pub outcome: Outcome,
    /// Whether that is no result, but only calls the game off.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_void: bool,
}

/// What a room tells its tournament once its game is over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoresheet {
    /// Those who forfeited.
    #[serde(default, skip_serializing_if = "is_default")]
    pub absent: Seats,
    /// For each seat, how many did better. It is empty if the game was ended by a [`Ruling`].
    pub behind: Vec<usize>,
}

impl Engagement {
    pub(super) fn new(booking: Booking, people: Seats, at: Duration) -> Self {
        let roll_call = (booking.no_show > 0).then(|| at + Duration::from_secs(booking.no_show.into()));
        Self { booking, roll_call, missing: people, was_ruled: false, is_void: false }
    }

    pub(super) fn note_arrival(&mut self, seat: Seat) {
        self.missing = self.missing.without(seat.into());
    }
}

impl Room {
    /// The tournament that the room is part of.
    pub fn tournament(&self) -> Option<TournamentCode> {
        self.engagement.as_ref().map(|engagement| engagement.booking.code)
    }

    /// What its tournament must be told, if the game is over.
    pub fn scoresheet(&self) -> Option<Scoresheet> {
        let engagement = self.engagement.as_ref()?;
        let winners = self.game.outcome()?.winners;
        // Someone may win by the other's resignation before they have come.
        let won_in_person = winners.without(self.seats_where(|chair| chair.kind.is_bot()));
        let behind = if engagement.was_ruled { Vec::new() } else { self.places_in_person()? };
        Some(Scoresheet { absent: engagement.missing.without(won_in_person), behind })
    }

    /// Whoever has left a bot to finish for them comes after everyone else.
    fn places_in_person(&self) -> Option<Vec<usize>> {
        let has_left = self.chairs.iter().map(|chair| chair.kind.is_bot() && chair.owner().is_some());
        let merits = Vec::from_iter(has_left.zip(self.places()?));
        Some(merits.iter().map(|own| merits.iter().filter(|other| *other < own).count()).collect())
    }

    /// The event by which the organiser ends the game, unless it is over.
    pub fn rule(&self, ruling: &Ruling) -> Option<Event> {
        (self.engagement.is_some() && !self.game.is_over()).then(|| Event::Ruled(ruling.clone()))
    }

    /// The event that gives an entrant's seat to their new code, if one of their `former` codes has it.
    pub fn reseat(&self, former: &[TokenHash], entrant: &Person) -> Option<Event> {
        let holder = former.iter().find(|key| !self.viewer(key).is_watcher())?;
        Some(Event::Claimed { guest: holder.clone(), account: entrant.clone() })
    }

    /// The game in brief, as a watcher sees it. Its position is left out unless `is_drawn`.
    pub fn glimpse(&self, room: RoomCode, now: Duration, is_drawn: bool) -> Glimpse {
        let draw = || {
            let mut view = self.game.view_for(self.sight(Seats::NONE));
            view.marks.clear_offers();
            view
        };
        Glimpse {
            room,
            rev: self.rev,
            to_move: self.game.to_move(),
            awaited: self.awaited(),
            clocks: self.clocks(now),
            board: self.game.board(),
            view: is_drawn.then(draw),
        }
    }

    pub(super) fn fixture(&self, now: Duration) -> Option<Fixture> {
        let engagement = self.engagement.as_ref()?;
        let left = self.roll_call().map(|time| time.saturating_sub(now).as_millis() as u64);
        Some(Fixture { booking: engagement.booking.clone(), awaited: self.awaited(), left, void: engagement.is_void })
    }

    /// The seats of those who have yet to come, and for whom no bot stands in.
    pub(super) fn awaited(&self) -> Seats {
        let missing = self.engagement.as_ref().filter(|_| !self.game.is_over()).map(|engagement| engagement.missing);
        missing.unwrap_or_default().without(self.seats_where(|chair| chair.kind.is_bot()))
    }

    /// The event that notes that a player has come.
    pub(super) fn arrival(&self, seats: Seats) -> Option<Event> {
        self.awaited().intersection(seats).first().map(Event::Arrived)
    }

    /// When those who are awaited forfeit.
    pub(super) fn roll_call(&self) -> Option<Duration> {
        self.engagement.as_ref()?.roll_call.filter(|_| !self.awaited().is_empty())
    }

    /// What becomes of them. The others at a table play on, with a bot in each empty seat.
    pub(super) fn forfeit(&self, now: Duration) -> Option<Event> {
        self.roll_call().filter(|&time| time <= now)?;
        let awaited = self.awaited();
        match self.chairs.len() - awaited.len() {
            0 | 1 => Some(Event::Forfeited(awaited)),
            _ => awaited.first().map(Self::stand_in),
        }
    }

    /// Whether the clocks have started, where the tournament decides that rather than the first move.
    pub(super) fn are_clocks_due(&self) -> Option<bool> {
        self.engagement.as_ref()?;
        Some(self.awaited().is_empty() || self.time_control().is_some_and(TimeControl::is_slow))
    }

    pub(super) fn end_by_forfeit(&mut self, absent: Seats) {
        let present = Seats::from_iter(Seat::all(self.chairs.len())).without(absent);
        self.engagement.iter_mut().for_each(|engagement| engagement.is_void = present.is_empty());
        self.end(match present.is_empty() {
            true => Outcome::draw("nobody came in time"),
            false => Outcome::shared(present, format!("{} did not come in time", list(absent.iter(), "and"))),
        });
    }

    pub(super) fn end_by_ruling(&mut self, ruling: &Ruling) {
        if let Some(engagement) = &mut self.engagement {
            engagement.was_ruled = true;
            engagement.is_void = ruling.is_void;
        }
        self.end(ruling.outcome.clone());
    }

    /// Whether the game was called off, and so has no place in the archive.
    pub(super) fn is_void(&self) -> bool {
        self.engagement.as_ref().is_some_and(|engagement| engagement.is_void)
    }

    /// Whether its result was the players' own doing, and so may be rated.
    pub(super) fn was_played_out(&self) -> bool {
        self.engagement.as_ref().is_none_or(|engagement| !engagement.was_ruled && engagement.missing.is_empty())
    }

    pub(super) fn ensure_no_tournament(&self, why: &str) -> Result<(), Refusal> {
        if self.engagement.is_some() { Err(Refusal::Forbidden(why.into())) } else { Ok(()) }
    }
}
