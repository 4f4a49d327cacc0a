//! A tournament, as its log of [`Event`]s makes it. Nothing here awaits or reads a clock.
//!
//! The methods that take `&self` and return events decide on a request, and change nothing. Every time is a time of day.

mod apply;
mod entries;
mod event;
mod history;
mod meeting;
mod results;
mod rounds;

use std::collections::HashMap;
use std::sync::Arc;

use boardroom_shared::Options;
use boardroom_shared::protocol::{RoomCode, Schedule, System, TimeControl, TokenHash, TournamentCode};
use boardroom_shared::room::{Person, Ruling};

pub use self::entries::Authority;
pub use self::event::{Bye, Entry, Event, Founding, Id};
pub use self::meeting::{Game, Meeting};

/// In seconds.
const USUAL_INTERVAL: u32 = 30;
const USUAL_NO_SHOW: u32 = 600;

#[derive(Clone)]
pub struct State {
    pub code: TournamentCode,
    /// How many entries its log has.
    pub length: usize,
    pub terms: Arc<Founding>,
    pub schedule: Schedule,
    organiser: TokenHash,
    /// By their [`Id`], those who have been removed too.
    pub entrants: Vec<Entrant>,
    /// Those who have not been removed, best first.
    pub seeds: Vec<Id>,
    pub rounds: Vec<Arc<Round>>,
    pub notices: Vec<Arc<Notice>>,
    /// The rooms whose game the organiser has ended, but which have yet to say so.
    pub rulings: HashMap<RoomCode, Ruling>,
    /// How many rounds there will be, as things stand.
    pub planned_rounds: usize,
    /// What a Swiss called for when it began.
    suggested_rounds: Option<usize>,
    /// When the first round is to start by itself.
    starts_at: Option<i64>,
    /// When the interval before the next round began, unless that round must wait for the organiser.
    interval_since: Option<i64>,
}

#[derive(Clone)]
pub struct Entrant {
    pub entry: Entry,
    /// The number of the log's entry that has their name.
    pub entered_at: usize,
    pub former_keys: Vec<TokenHash>,
    pub status: Status,
    /// The rounds that they have asked to sit out, from 0.
    pub byes: Vec<usize>,
    /// How often their entry has been changed.
    changes: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Active,
    Withdrawn { by_organiser: bool },
    Removed,
}

#[derive(Clone)]
pub struct Round {
    pub began: i64,
    pub options: Options,
    pub meetings: Vec<Meeting>,
    pub byes: Vec<Bye>,
    /// Whether its first rooms exist. Until then it is not shown.
    pub is_open: bool,
}

/// Something that was done by hand. It is put into words only when it is shown, as a name may change.
pub struct Notice {
    pub at: i64,
    pub news: News,
}

pub enum News {
    EnteredLate(Id),
    Withdrew(Id),
    Returned(Id),
    Reissued(Id),
    Decided { round: usize, board: usize, before: Box<Meeting>, after: Box<Meeting> },
    TookBack(usize),
    SetRounds(usize),
}

impl State {
    pub fn new(code: TournamentCode, terms: Founding, at: i64) -> Self {
        let is_slow = terms.clock.is_some_and(TimeControl::is_slow);
        let schedule = Schedule {
            name: String::new(),
            asked_rounds: 0,
            auto: false,
            interval: USUAL_INTERVAL,
            // At days a move the clocks see to that.
            no_show: if is_slow { 0 } else { USUAL_NO_SHOW },
            closed: false,
        };
        let terms = Arc::new(terms);
        let mut state = Self {
            code,
            length: 1,
            terms: terms.clone(),
            schedule,
            organiser: terms.organiser.clone(),
            entrants: Vec::new(),
            seeds: Vec::new(),
            rounds: Vec::new(),
            notices: Vec::new(),
            rulings: HashMap::new(),
            planned_rounds: 0,
            suggested_rounds: None,
            starts_at: None,
            interval_since: None,
        };
        state.arrange(&terms.arrangements, at);
        state.plan();
        state
    }

    pub fn is_organiser(&self, key: &TokenHash) -> bool {
        self.organiser == *key || self.terms.account.as_ref() == Some(key)
    }

    /// The entrant whose seats a key holds.
    pub fn entrant_with(&self, key: &TokenHash) -> Option<Id> {
        self.seeds.iter().copied().find(|&id| self.entrants[id].entry.key.as_ref() == Some(key))
    }

    pub fn name(&self, id: Id) -> &str {
        &self.entrants[id].entry.name
    }

    pub fn has_begun(&self) -> bool {
        !self.rounds.is_empty()
    }

    pub fn is_in_play(&self) -> bool {
        self.rounds.last().is_some_and(|round| !round.is_open || round.meetings.iter().any(Meeting::is_undecided))
    }

    pub fn is_finished(&self) -> bool {
        self.has_begun() && !self.is_in_play() && self.rounds.len() >= self.planned_rounds
    }

    pub fn is_knockout(&self) -> bool {
        self.terms.system == System::Knockout
    }

    /// The rounds that can be shown.
    pub fn open_rounds(&self) -> &[Arc<Round>] {
        let has_unopened = self.rounds.last().is_some_and(|round| !round.is_open);
        &self.rounds[..self.rounds.len() - usize::from(has_unopened)]
    }

    /// Those of the latest round. No other has a game in play.
    pub fn meetings(&self) -> &[Meeting] {
        self.rounds.last().map_or(&[], |round| &round.meetings)
    }

    /// Whether too few are left for one game.
    fn is_short_of_entrants(&self) -> bool {
        self.active().count() < self.terms.seats
    }

    pub fn active(&self) -> impl Iterator<Item = Id> {
        self.seeds.iter().copied().filter(|&id| self.entrants[id].status == Status::Active)
    }
}

impl News {
    /// Whether it changed a result that had been given.
    pub fn is_correction(&self) -> bool {
        matches!(self, Self::Decided { before, .. } if !before.is_undecided())
    }
}

impl Entrant {
    /// Who they are in a room, unless they are a bot.
    pub fn person(&self) -> Option<Person> {
        let key = self.entry.key.clone()?;
        Some(Person { registered: key.is_account(), key, name: self.entry.name.clone() })
    }

    pub fn is_registered(&self) -> bool {
        self.entry.key.as_ref().is_some_and(TokenHash::is_account)
    }
}
