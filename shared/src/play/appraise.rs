//! What the analysis asks of a position of any game.

use crate::bot::appraisal::{self, Comparison, Estimate, Means, Scale};
use crate::rules::moves::moves_of;
use crate::{Game, Seat};

/// A copy of a position, without the game's type.
pub(crate) trait Appraise {
    /// Measures the game's evaluation, in random games from here.
    fn scale(&self, means: &mut Means) -> Scale;
    /// The chances with nothing hidden.
    fn estimate(&self, means: &mut Means) -> Estimate;
    /// With chance or secrets, the best move of a seat, by what it knows.
    fn hint(&self, seat: Seat, means: &mut Means) -> String;
    /// What a seat could expect of a better move and of the one that it played, by what it knew.
    fn compare(&self, seat: Seat, moves: [&str; 2], means: &mut Means) -> Option<Comparison>;
}

pub(super) struct Appraised<G> {
    pub(super) game: G,
    pub(super) is_uncertain: bool,
    pub(super) has_secrets: bool,
}

impl<G: Game> Appraised<G> {
    /// Each search gets its own, as a script's slow calls are counted against the copy.
    fn copy(&self) -> G {
        G::INTERPRETER.map_or_else(|| self.game.clone(), |interpreter| (interpreter.imagine)(&self.game))
    }

    fn find(&self, seat: Seat, text: &str) -> Option<G::Move> {
        moves_of(&self.game, Some(seat)).find(|mv| mv.to_string() == text)
    }

    fn estimate_after(&self, mv: &G::Move, means: &mut Means) -> Estimate {
        let mut after = self.copy();
        after.play(mv);
        appraisal::estimate_certain(after, means)
    }
}

impl<G: Game> Appraise for Appraised<G> {
    fn scale(&self, means: &mut Means) -> Scale {
        Scale::measure(&self.copy(), self.is_uncertain, means)
    }

    fn estimate(&self, means: &mut Means) -> Estimate {
        match self.is_uncertain {
            true => appraisal::estimate_uncertain(&self.copy(), self.has_secrets, means),
            false => appraisal::estimate_certain(self.copy(), means),
        }
    }

    fn hint(&self, seat: Seat, means: &mut Means) -> String {
        let known = self.copy().resample(seat, &mut means.luck);
        means.hint(known, seat, self.has_secrets)
    }

    fn compare(&self, seat: Seat, [better, played]: [&str; 2], means: &mut Means) -> Option<Comparison> {
        let moves = [self.find(seat, better)?, self.find(seat, played)?];
        if self.is_uncertain {
            return Some(appraisal::compare(&self.copy(), seat, moves, self.has_secrets, means));
        }
        let [better, played] = moves.map(|mv| self.estimate_after(&mv, means));
        Some(Comparison::between(&better, &played, seat))
    }
}
