//! What has happened in a tournament so far, which is all that pairing and ranking go by.

use std::collections::HashSet;

/// An entrant, by their place in the order of entry, from 0.
pub type Entrant = usize;

/// How a tournament is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    /// Those with equal scores meet.
    Swiss,
    /// Everyone meets everyone, so many times.
    RoundRobin {
        /// 1 or 2.
        cycles: usize,
    },
    /// Whoever loses is out. It needs a game with two seats.
    Knockout,
}

/// A score, in half points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(pub u32);

impl Points {
    /// For a loss.
    pub const NONE: Self = Self(0);
    /// For a draw.
    pub const HALF: Self = Self(1);
    /// For a win.
    pub const ONE: Self = Self(2);

    /// As people count it.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 2.0
    }
}

/// A tournament so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// How it is played.
    pub system: System,
    /// How many play in one game: 2 or more.
    pub seats: usize,
    /// Whether each meeting is two games with the seats swapped, so that seats need no balancing.
    pub swaps_seats: bool,
    /// Everyone who is ranked, best seed first. Late entrants are added at the end, and nobody is taken off.
    pub seeds: Vec<Entrant>,
    /// Each round that has been paired. Only the last may have meetings without a result.
    pub rounds: Vec<Round>,
}

/// Whoever has no part in a round had yet to enter, had withdrawn or had been knocked out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    /// In the order of their boards.
    pub meetings: Vec<Meeting>,
    /// Those who sat it out.
    pub byes: Vec<Bye>,
}

/// Entrants at one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meeting {
    /// In seat order.
    pub entrants: Vec<Entrant>,
    /// One for each of them, once it is decided.
    pub scores: Option<Vec<Score>>,
}

/// How a meeting went for one of its entrants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// What it was worth.
    pub points: Points,
    /// How many did better. In a knockout whoever has 0 and was not absent goes through, even on equal points.
    pub behind: usize,
    /// Whether they forfeited it. With two seats it then counts as unplayed for both.
    pub is_absent: bool,
}

/// A round without a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bye {
    /// Whose it was.
    pub entrant: Entrant,
    /// What it was worth.
    pub points: Points,
    /// Whether they asked for it, rather than being left over.
    pub was_requested: bool,
}

impl History {
    /// Those of the seeds who are among `entrants`, best first.
    pub(crate) fn by_seed(&self, entrants: impl IntoIterator<Item = Entrant>) -> Vec<Entrant> {
        let entrants: HashSet<Entrant> = entrants.into_iter().collect();
        self.seeds.iter().copied().filter(|entrant| entrants.contains(entrant)).collect()
    }

    /// Those who had a part in the first round, or are about to, best seed first.
    pub(crate) fn starters(&self, active: &[Entrant]) -> Vec<Entrant> {
        match self.rounds.first() {
            Some(round) => self.by_seed(round.entrants()),
            None => self.by_seed(active.iter().copied()),
        }
    }

    /// The length of a list that has a place for every [`Entrant`].
    pub(crate) fn entrant_count(&self) -> usize {
        self.seeds.iter().max().map_or(0, |last| last + 1)
    }
}

impl Round {
    fn entrants(&self) -> impl Iterator<Item = Entrant> {
        let seated = self.meetings.iter().flat_map(|meeting| meeting.entrants.iter().copied());
        seated.chain(self.byes.iter().map(|bye| bye.entrant))
    }
}

/// The next round, less its requested byes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draw {
    /// The entrants of each board, in seat order. The top board is first.
    pub tables: Vec<Vec<Entrant>>,
    /// Those who are left over.
    pub byes: Vec<Entrant>,
}
