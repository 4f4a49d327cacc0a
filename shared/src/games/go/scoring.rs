//! What a count is worth to each side, under each set of rules.

use super::count::Count;
use super::stones::{Colour, Point};
use super::{Go, Scoring};
use crate::{Outcome, Seat};

impl Go {
    /// What White gets for moving second, and under area scoring for the handicap stones.
    pub(super) fn compensation(&self) -> f64 {
        let has_stones = self.scoring == Scoring::Area && self.handicap > 1;
        self.komi + if has_stones { self.handicap.into() } else { 0.0 }
    }

    /// What a side scores besides territory. Proving that a stone is dead costs nothing, as late stones count too.
    pub(super) fn men(&self, count: &Count, colour: Colour) -> u32 {
        let side = colour as usize;
        match self.scoring {
            Scoring::Area => count.alive[side],
            Scoring::Territory => self.state.prisoners[side] + count.dead[1 - side] + self.state.late_stones[side],
        }
    }

    pub(super) fn scores(&self, count: &Count) -> [f64; 2] {
        let score = |colour| f64::from(count.points_of(colour).count() as u32 + self.men(count, colour));
        [score(Colour::Black), score(Colour::White) + self.compensation()]
    }

    /// The komi with which counting stones and territory gives this game's result, to within a point.
    pub(super) fn komi_by_area(&self) -> f32 {
        let count = Count::new(&self.stones, &[]);
        let uncounted = |colour| f64::from(count.alive[colour as usize]) - f64::from(self.men(&count, colour));
        (self.compensation() + uncounted(Colour::Black) - uncounted(Colour::White)) as f32
    }

    pub(super) fn outcome(&self, dead: &[Point]) -> Outcome {
        let [black, white] = self.scores(&Count::new(&self.stones, dead));
        let reason = format!("the count is {} to {}", black.max(white), black.min(white));
        if black == white { Outcome::draw(reason) } else { Outcome::win(Seat::new(usize::from(white > black)), reason) }
    }
}
