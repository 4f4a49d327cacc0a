//! Deciding on rounds: when the next may start, who meets in it, and taking one back.

use boardroom_pairing::{Field, Points};
use boardroom_shared::Options;
use boardroom_shared::protocol::{Arrangements, Refusal, RoomCode, System};
use boardroom_shared::text::count;
use rand::Rng;

use super::event::Draw;
use super::{Bye, Event, Id, Meeting, Round, State};

impl Round {
    /// Whether an entrant has a board or a bye in it.
    pub fn has(&self, id: Id) -> bool {
        self.board_of(id).is_some() || self.byes.iter().any(|bye| bye.entrant == id)
    }

    pub fn board_of(&self, id: Id) -> Option<usize> {
        self.meetings.iter().position(|meeting| meeting.entrants.contains(&id))
    }
}

impl State {
    /// Draws the next round, whose games have these options. With a large field this takes a while.
    pub fn pair(&self, options: Options, rng: &mut impl Rng) -> Result<Event, Refusal> {
        self.ensure_may_pair()?;
        let history = self.history();
        let draw_without = |resting: &[Id]| {
            let field =
                Field { active: self.places_of(self.active()), resting: self.places_of(resting.iter().copied()) };
            history.pair(&field, self.planned_rounds)
        };
        let mut resting = Vec::from_iter(self.resting());
        let mut draw = draw_without(&resting);
        // Or one entrant's requests could keep a tournament from ending.
        if draw.tables.is_empty() && !resting.is_empty() {
            resting.clear();
            draw = draw_without(&resting);
        }
        let board =
            |table: &Vec<usize>| (RoomCode::random(rng), table.iter().map(|&place| self.seeds[place]).collect());
        let left_over = draw.byes.iter().map(|&place| self.bye(self.seeds[place], false));
        let byes = left_over.chain(resting.iter().map(|&id| self.bye(id, true))).collect();
        Ok(Event::Paired(Draw { options, boards: draw.tables.iter().map(board).collect(), byes }))
    }

    pub fn ensure_may_pair(&self) -> Result<(), Refusal> {
        self.ensure_unfinished()?;
        if self.is_in_play() {
            let undecided = self.meetings().iter().filter(|meeting| meeting.is_undecided()).count();
            let round = self.rounds.len();
            return Err(Refusal::NotNow(format!(
                "round {round} is in play, with {} to come",
                count(undecided, "result")
            )));
        }
        let available = self.active().count();
        // The last one left in a knockout wins it by a bye.
        let is_walkover = self.is_knockout() && self.has_begun() && available == 1;
        if available < self.terms.seats && !is_walkover {
            let (needed, round) = (self.terms.seats, self.rounds.len() + 1);
            return Err(Refusal::NotNow(format!("round {round} needs {needed} entrants to play, and has {available}")));
        }
        Ok(())
    }

    /// When the next round starts by itself, if it will.
    pub fn next_round_at(&self) -> Option<i64> {
        self.ensure_may_pair().ok()?;
        if !self.has_begun() {
            return self.starts_at;
        }
        let since = self.interval_since.filter(|_| self.schedule.auto)?;
        Some(since + i64::from(self.schedule.interval) * 1000)
    }

    /// `number` counts from 1.
    pub fn take_back(&self, number: usize) -> Result<Event, Refusal> {
        if number != self.rounds.len() || !self.has_begun() {
            return Err(Refusal::NotNow(format!("round {number} is not the latest, so it cannot be taken back")));
        }
        if let Some(board) = self.meetings().iter().position(Meeting::has_been_played) {
            let board = board + 1;
            return Err(Refusal::NotNow(format!(
                "board {board} has a result, which would be lost; to take the round back all the same, first have it played again"
            )));
        }
        Ok(Event::TookBack)
    }

    pub fn rearrange(&self, arrangements: &Arrangements) -> Result<Event, Refusal> {
        if arrangements.rounds.is_some_and(|rounds| (1..self.rounds.len()).contains(&rounds)) {
            return Err(Refusal::NotNow(format!("there have been {} already", count(self.rounds.len(), "round"))));
        }
        Ok(Event::Arranged(arrangements.clone()))
    }

    fn resting(&self) -> impl Iterator<Item = Id> {
        self.active().filter(|&id| self.entrants[id].byes.contains(&self.rounds.len()))
    }

    /// Only a Swiss gives points for a bye: one to whoever is left over, and a half for the first that someone asks for.
    fn bye(&self, entrant: Id, was_requested: bool) -> Bye {
        let mut earlier = self.rounds.iter().flat_map(|round| &round.byes);
        let points = match was_requested {
            _ if self.terms.system != System::Swiss => Points::NONE,
            false => Points::ONE,
            true if earlier.any(|bye| bye.entrant == entrant && bye.was_requested) => Points::NONE,
            true => Points::HALF,
        };
        Bye { entrant, half_points: points.0, was_requested }
    }
}
