//! What makes one Swiss pairing worse than another.

use crate::Entrant;
use crate::career::{Acquaintance, Career};
use crate::seating::Seating;

/// How many criteria there are.
pub const CRITERIA: usize = 10;

/// What is wrong with a pair or a bye, gravest first.
#[derive(Clone, Copy, Default)]
pub struct Costs {
    /// How often the two have played each other.
    pub games: usize,
    /// How often whoever gets the bye has been left over before.
    pub byes: usize,
    /// A third game running in one seat, or a difference of over two between the seats.
    broken_seat_limits: usize,
    /// How often the two were paired in a meeting that was forfeited.
    forfeited_meetings: usize,
    /// Whether whoever gets the bye has had a win without playing.
    bye_after_forfeit_win: usize,
    /// The score of whoever gets the bye.
    bye_score: usize,
    /// The difference in score, squared so that one large gap is worse than several small ones.
    score_gap: usize,
    uneven_seats: usize,
    repeated_seats: usize,
    /// How far it is from the top half of a score group meeting the bottom half in order, squared.
    displacement: usize,
}

impl Costs {
    pub fn in_order(self) -> [usize; CRITERIA] {
        [
            self.games,
            self.byes,
            self.broken_seat_limits,
            self.forfeited_meetings,
            self.bye_after_forfeit_win,
            self.bye_score,
            self.score_gap,
            self.uneven_seats,
            self.repeated_seats,
            self.displacement,
        ]
    }
}

/// Judges pairs of places in a ranking by score and then by seed.
pub struct Criteria<'a> {
    ranking: &'a [Entrant],
    careers: &'a [Career<'a>],
    seating: &'a Seating,
    games: Acquaintance,
    forfeits: Acquaintance,
    /// For each place, how far below it the ideal opponent is in its score group.
    strides: Vec<usize>,
}

impl<'a> Criteria<'a> {
    pub fn new(ranking: &'a [Entrant], careers: &'a [Career], seating: &'a Seating) -> Self {
        let mut strides = Vec::new();
        for group in ranking.chunk_by(|&one, &other| careers[one].points == careers[other].points) {
            // If an odd number are above, the first of this group is wanted up there.
            let staying = group.len() - strides.len() % 2;
            strides.extend(group.iter().map(|_| staying / 2));
        }
        let games = Acquaintance::new(careers, |place| !place.is_forfeit());
        let forfeits = Acquaintance::new(careers, |place| place.is_forfeit());
        Self { ranking, careers, seating, games, forfeits, strides }
    }

    /// The place after the last stands for the bye.
    pub fn costs(&self, higher: usize, lower: usize) -> Costs {
        if lower == self.ranking.len() { self.bye_costs(higher) } else { self.pair_costs(higher, lower) }
    }

    fn pair_costs(&self, higher: usize, lower: usize) -> Costs {
        let (one, other) = (self.ranking[higher], self.ranking[lower]);
        let gap = self.score(one) - self.score(other);
        let ideal = if gap == 0 { higher + self.strides[higher] } else { higher + 1 };
        let [broken_seat_limits, uneven_seats, repeated_seats] = self.seating.least_faults(one, other);
        Costs {
            games: self.games.between(one, other),
            broken_seat_limits,
            forfeited_meetings: self.forfeits.between(one, other),
            score_gap: gap.pow(2),
            uneven_seats,
            repeated_seats,
            displacement: lower.abs_diff(ideal).pow(2),
            ..Costs::default()
        }
    }

    fn bye_costs(&self, place: usize) -> Costs {
        let entrant = self.ranking[place];
        let career = &self.careers[entrant];
        let has_won_by_forfeit = career.places().any(|place| place.is_forfeit() && !place.is_absent());
        Costs {
            byes: career.allocated_byes(),
            bye_after_forfeit_win: usize::from(has_won_by_forfeit),
            bye_score: self.score(entrant),
            displacement: (self.ranking.len() - 1 - place).pow(2),
            ..Costs::default()
        }
    }

    fn score(&self, entrant: Entrant) -> usize {
        self.careers[entrant].points.0 as usize
    }
}
