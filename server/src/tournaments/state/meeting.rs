//! Those who meet at one board in one round: their games, and what those come to.

use boardroom_pairing::{Points, Score};
use boardroom_shared::protocol::{Decision, RoomCode, System};
use boardroom_shared::room::Scoresheet;
use boardroom_shared::{Seat, Seats};

use super::{Founding, Id};

/// How many more games a level pairing of a knockout gets, before the higher seed goes through.
const DECIDERS: usize = 2;

#[derive(Clone)]
pub struct Meeting {
    /// In the seat order of the first game.
    pub entrants: Vec<Id>,
    pub games: Vec<Game>,
    /// How many of the first games were set aside by a replay.
    pub set_aside: usize,
    /// One for each of `entrants`, once it is decided.
    pub scores: Option<Vec<Score>>,
    pub was_typed: bool,
    pub was_corrected: bool,
    pub is_on_real_board: bool,
}

#[derive(Clone)]
pub struct Game {
    pub room: RoomCode,
    /// In seat order.
    pub entrants: Vec<Id>,
    /// Whether its room exists.
    pub is_open: bool,
    /// Whether it has ended, by play or by the organiser's word.
    pub is_over: bool,
    /// One for each seat, unless it was the organiser's word.
    pub scores: Option<Vec<Score>>,
}

impl Game {
    fn was_played(&self) -> bool {
        is_contest(self.scores.as_deref())
    }

    pub(super) fn score(&mut self, sheet: &Scoresheet) {
        let place = |(seat, &behind): (Seat, &usize)| (!sheet.absent.contains(seat)).then_some(behind);
        let places = Vec::from_iter(Seat::all(self.entrants.len()).zip(&sheet.behind).map(place));
        self.is_over = true;
        self.scores = (places.len() == self.entrants.len()).then(|| scores_of(&places));
    }

    fn points_of(&self, entrant: Id) -> u32 {
        let seat = self.entrants.iter().position(|&id| id == entrant);
        self.scores.as_ref().zip(seat).map_or(0, |(scores, seat)| scores[seat].points.0)
    }

    pub(super) fn seats_of(&self, entrants: &[Id]) -> Seats {
        Seat::all(self.entrants.len()).filter(|seat| entrants.contains(&self.entrants[seat.index()])).collect()
    }
}

impl Meeting {
    pub(super) fn new(entrants: Vec<Id>, room: RoomCode) -> Self {
        let mut meeting = Self {
            entrants,
            games: Vec::new(),
            set_aside: 0,
            scores: None,
            was_typed: false,
            was_corrected: false,
            is_on_real_board: false,
        };
        meeting.book(room);
        meeting
    }

    pub fn is_undecided(&self) -> bool {
        self.scores.is_none()
    }

    /// Whether it has a result that is more than a forfeit, or a part of one.
    pub(super) fn has_been_played(&self) -> bool {
        is_contest(self.scores.as_deref()) || (!self.is_on_real_board && self.counted().iter().any(Game::was_played))
    }

    /// Whether it has been started afresh, and nothing has come of that yet.
    pub(super) fn is_being_replayed(&self) -> bool {
        let is_fresh = self.is_undecided() && self.counted().iter().all(|game| !game.is_over);
        self.set_aside > 0 && is_fresh && !self.is_on_real_board
    }

    /// Whether it is a knockout's, and has come to the last game that it can have.
    pub fn is_at_last_decider(&self, terms: &Founding) -> bool {
        terms.system == System::Knockout && self.counted().len() >= 1 + usize::from(terms.pair) + DECIDERS
    }

    /// The games that count.
    pub fn counted(&self) -> &[Game] {
        &self.games[self.set_aside..]
    }

    /// The game that its entrants should be playing now.
    pub fn game_in_play(&self) -> Option<&Game> {
        self.games.last().filter(|game| game.is_open && !game.is_over)
    }

    pub fn needs_game(&self) -> bool {
        self.is_undecided() && !self.is_on_real_board && self.games.iter().all(|game| game.is_over)
    }

    pub fn score_of(&self, entrant: Id) -> Option<Score> {
        Some(self.scores.as_ref()?[self.entrants.iter().position(|&id| id == entrant)?])
    }

    /// Who alone came first.
    pub fn victor(&self) -> Option<Id> {
        let is_first = |&id: &Id| self.score_of(id).is_some_and(|score| score.behind == 0 && !score.is_absent);
        let first = Vec::from_iter(self.entrants.iter().copied().filter(is_first));
        if let [victor] = first[..] { Some(victor) } else { None }
    }

    /// Adds a game, in which the seats of the last are swapped.
    pub(super) fn book(&mut self, room: RoomCode) {
        let swapped = self.counted().last().map(|game| game.entrants.iter().rev().copied().collect());
        let entrants = swapped.unwrap_or_else(|| self.entrants.clone());
        self.games.push(Game { room, entrants, is_open: false, is_over: false, scores: None });
    }

    pub(super) fn obey(&mut self, decision: &Decision) {
        let scores = match decision {
            Decision::Result { winners, absent } => {
                let place = |id| (!absent.contains(id)).then_some(usize::from(!winners.contains(id)));
                Some(scores_of(&Vec::from_iter(self.entrants.iter().map(place))))
            }
            Decision::RealBoard | Decision::Replay => None,
        };
        self.was_corrected |= self.scores.is_some();
        self.was_typed = scores.is_some();
        self.scores = scores;
        self.games.iter_mut().for_each(|game| game.is_over = true);
        match decision {
            Decision::Result { .. } => {}
            Decision::RealBoard => self.is_on_real_board = true,
            Decision::Replay => {
                self.is_on_real_board = false;
                self.set_aside = self.games.len();
            }
        }
    }

    /// Works out the result from the games, unless the organiser has taken it over.
    pub(super) fn add_up(&mut self, terms: &Founding, seeds: &[Id]) {
        if !self.was_typed && !self.is_on_real_board {
            self.scores = self.total(terms, seeds);
        }
    }

    fn total(&self, terms: &Founding, seeds: &[Id]) -> Option<Vec<Score>> {
        let games = self.counted();
        let first = games.first().filter(|_| games.iter().all(|game| game.scores.is_some()))?;
        let is_knockout = terms.system == System::Knockout;
        // Whoever has missed the first game is not waited for again.
        if !first.was_played() || !(terms.pair || is_knockout) {
            return first.scores.clone();
        }
        let regular = 1 + usize::from(terms.pair);
        if games.len() < regular {
            return None;
        }
        let points = |id: Id| games.iter().map(|game| game.points_of(id)).sum::<u32>();
        let place = |&id: &Id| Some(self.entrants.iter().filter(|&&other| points(other) > points(id)).count());
        let mut scores = scores_of(&Vec::from_iter(self.entrants.iter().map(place)));
        if is_knockout && scores[0].behind == scores[1].behind {
            if !self.is_at_last_decider(terms) {
                return None;
            }
            let seed = |id: Id| seeds.iter().position(|&other| other == id);
            let lower_seed = usize::from(seed(self.entrants[1]) > seed(self.entrants[0]));
            scores[lower_seed].behind = 1;
        }
        Some(scores)
    }
}

fn is_contest(scores: Option<&[Score]>) -> bool {
    scores.unwrap_or_default().iter().filter(|score| !score.is_absent).count() > 1
}

/// Scores from places, of which lower is better and an absentee has none. Those who came draw if they are all level.
fn scores_of(places: &[Option<usize>]) -> Vec<Score> {
    let present = Vec::from_iter(places.iter().flatten());
    let is_draw = present.len() > 1 && present.iter().all(|place| *place == present[0]);
    let score = |place: &Option<usize>| {
        let Some(place) = place else { return Score { points: Points::NONE, behind: present.len(), is_absent: true } };
        let behind = present.iter().filter(|other| **other < place).count();
        let points = match behind {
            _ if is_draw => Points::HALF,
            0 => Points::ONE,
            _ => Points::NONE,
        };
        Score { points, behind, is_absent: false }
    };
    places.iter().map(score).collect()
}
