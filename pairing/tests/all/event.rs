//! A tournament that plays itself.

use boardroom_pairing::{Bye, Draw, Entrant, Field, History, Meeting, Points, Round, Score, System};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// Every small field, and a spread of larger ones up to 200.
pub fn sizes() -> impl Iterator<Item = usize> {
    (2..=24).chain([31, 32, 33, 40, 57, 64, 99, 130, 200])
}

pub struct Event {
    pub history: History,
    pub field: Field,
    /// The chance that somebody fails to turn up for a meeting.
    pub absence: f64,
    rng: Xoshiro256PlusPlus,
}

impl Event {
    pub fn new(system: System, seats: usize, entrants: usize, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let active: Vec<Entrant> = (0..entrants).collect();
        let mut seeds = active.clone();
        seeds.shuffle(&mut rng);
        let history = History { system, seats, swaps_seats: false, seeds, rounds: Vec::new() };
        Self { history, field: Field { active, resting: Vec::new() }, absence: 0.0, rng }
    }

    /// Has people withdraw and fail to turn up, and outside a knockout, enter late and ask for byes.
    pub fn disturb(&mut self) {
        self.absence = 0.06;
        self.field.active.retain(|_| !self.rng.random_bool(0.03));
        if self.history.system == System::Knockout {
            return;
        }
        while self.rng.random_bool(0.2) {
            self.enter();
        }
        self.field.resting = self.field.active.iter().copied().filter(|_| self.rng.random_bool(0.05)).collect();
    }

    pub fn enter(&mut self) {
        let entrant = self.history.seeds.len();
        self.history.seeds.push(entrant);
        self.field.active.push(entrant);
    }

    pub fn present(&self) -> Vec<Entrant> {
        self.field.active.iter().copied().filter(|entrant| !self.field.resting.contains(entrant)).collect()
    }

    pub fn is_complete(&self) -> bool {
        self.history.rounds_needed(&self.field.active) <= self.history.rounds.len()
    }

    /// Pairs and plays a round, and checks that all who were there had one part in it.
    pub fn round(&mut self) -> Draw {
        let draw = self.history.pair(&self.field, usize::MAX);
        assert!(draw.tables.iter().all(|table| table.len() == self.history.seats), "{draw:?}");
        if self.history.system != System::Knockout {
            assert_eq!(drawn(&draw), self.present());
        }
        self.play(&draw);
        draw
    }

    pub fn play(&mut self, draw: &Draw) {
        let meeting = |table: &Vec<Entrant>| Meeting { entrants: table.clone(), scores: Some(self.scores()) };
        let meetings = draw.tables.iter().map(meeting).collect();
        let byes_score = !matches!(self.history.system, System::RoundRobin { .. });
        let bye = |entrant, points, was_requested| Bye {
            entrant,
            points: if byes_score { points } else { Points::NONE },
            was_requested,
        };
        let allocated = draw.byes.iter().map(|&entrant| bye(entrant, Points::ONE, false));
        let requested = self.field.resting.drain(..).map(|entrant| bye(entrant, Points::HALF, true));
        self.history.rounds.push(Round { meetings, byes: allocated.chain(requested).collect() });
    }

    fn scores(&mut self) -> Vec<Score> {
        let mut merit = || (!self.rng.random_bool(self.absence)).then(|| self.rng.random_range(0..4));
        let mut merits: Vec<Option<usize>> = (0..self.history.seats).map(|_| merit()).collect();
        if self.history.system == System::Knockout && merits[0] == merits[1] {
            merits[0] = merits[0].map(|merit| merit + 1);
        }
        let score = |own: &Option<usize>| {
            let behind = merits.iter().filter(|&other| other > own).count();
            let is_shared = merits.iter().filter(|&other| other == own).count() > 1;
            let points = match (own.is_some() && behind == 0, is_shared) {
                (false, _) => Points::NONE,
                (true, true) => Points::HALF,
                (true, false) => Points::ONE,
            };
            Score { points, behind, is_absent: own.is_none() }
        };
        merits.iter().map(score).collect()
    }

    pub fn meetings(&self) -> impl Iterator<Item = &Meeting> {
        self.history.rounds.iter().flat_map(|round| &round.meetings)
    }

    /// Those in which everyone turned up.
    pub fn games(&self) -> impl Iterator<Item = &Meeting> {
        self.meetings().filter(|meeting| meeting.scores.iter().flatten().all(|score| !score.is_absent))
    }

    /// For each two entrants, how often they were put at one board.
    pub fn times_met(&self) -> Vec<Vec<usize>> {
        let entrants = self.history.seeds.len();
        let mut times = vec![vec![0; entrants]; entrants];
        for (one, other) in self.meetings().flat_map(|meeting| pairs(&meeting.entrants)) {
            times[one][other] += 1;
            times[other][one] += 1;
        }
        times
    }

    /// The seat that an entrant had in each game.
    pub fn seats(&self, entrant: Entrant) -> Vec<usize> {
        self.games().filter_map(|game| game.entrants.iter().position(|&seated| seated == entrant)).collect()
    }

    pub fn allocated_byes(&self, entrant: Entrant) -> usize {
        let byes = self.history.rounds.iter().flat_map(|round| &round.byes);
        byes.filter(|bye| bye.entrant == entrant && !bye.was_requested).count()
    }
}

/// Everyone in a draw, in order of entry.
pub fn drawn(draw: &Draw) -> Vec<Entrant> {
    let mut entrants = [draw.tables.concat(), draw.byes.clone()].concat();
    entrants.sort();
    entrants
}

pub fn pairs(entrants: &[Entrant]) -> impl Iterator<Item = (Entrant, Entrant)> {
    entrants.iter().enumerate().flat_map(|(index, &one)| entrants[index + 1..].iter().map(move |&other| (one, other)))
}

pub fn has_three_running(seats: &[usize]) -> bool {
    seats.windows(3).any(|three| three[0] == three[1] && three[1] == three[2])
}

/// How many more times the first of two seats was had than the second.
pub fn seat_difference(seats: &[usize]) -> isize {
    seats.iter().map(|&seat| if seat == 0 { 1 } else { -1 }).sum()
}
