//! A small neural network that judges a position. `examples/train_backgammon.rs` teaches it by self-play.

use super::position::{BAR, CHECKERS, Checkers, OFF, Position, pips};

pub const HIDDEN: usize = 80;
/// Four for each point, and one each for the bar, the checkers that are off, and the pips.
const INPUTS_A_SIDE: usize = 24 * 4 + 3;
/// The last is always 1.
pub const INPUTS: usize = 2 * INPUTS_A_SIDE + 1;
pub const OUTPUTS: usize = 3;

/// One number for each hidden unit.
pub type Layer = [f32; HIDDEN];

/// The chances of the side that is about to roll, with no cube in play.
#[derive(Clone, Copy)]
pub struct Odds {
    pub win: f32,
    /// A part of `win`.
    pub win_gammon: f32,
    pub lose_gammon: f32,
}

pub struct Network {
    /// The weights from each input, and then those to each output.
    pub weights: Vec<Layer>,
}

impl Network {
    /// Reads the weights, each a little-endian `f32`.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let numbers = Vec::from_iter(bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes));
        let weights = numbers.as_chunks().0.to_vec();
        assert_eq!(weights.len(), INPUTS + OUTPUTS, "the weights are those of a network of another size");
        Self { weights }
    }

    pub fn judge(&self, position: &Position) -> Odds {
        self.odds(&self.hidden(position))
    }

    pub fn hidden(&self, position: &Position) -> Layer {
        let mut sums = [0.0; HIDDEN];
        for_each_input(position, |input, value| {
            for (sum, weight) in sums.iter_mut().zip(&self.weights[input]) {
                *sum += value * weight;
            }
        });
        sums.map(|sum| sum / (1.0 + sum.abs()))
    }

    pub fn odds(&self, hidden: &Layer) -> Odds {
        let output = |index: usize| {
            let sum: f32 = hidden.iter().zip(&self.weights[INPUTS + index]).map(|(unit, weight)| unit * weight).sum();
            1.0 / (1.0 + (-sum).exp())
        };
        Odds { win: output(0), win_gammon: output(1), lose_gammon: output(2) }
    }
}

/// Visits the inputs that are not zero, which are about one in six.
pub fn for_each_input(position: &Position, mut visit: impl FnMut(usize, f32)) {
    inputs_of_side(&position.own, &mut visit);
    inputs_of_side(&position.other, &mut |input, value| visit(INPUTS_A_SIDE + input, value));
    visit(INPUTS - 1, 1.0);
}

fn inputs_of_side(checkers: &Checkers, visit: &mut impl FnMut(usize, f32)) {
    for (point, &count) in checkers[1..usize::from(BAR)].iter().enumerate() {
        // One input for a blot, one for a point that is made, and two for its spare checkers.
        match count {
            0 => {}
            1 => visit(4 * point, 1.0),
            _ => visit(4 * point + 1, 1.0),
        }
        if count > 2 {
            visit(4 * point + 2, 1.0);
        }
        if count > 3 {
            visit(4 * point + 3, f32::from(count - 3) / 2.0);
        }
    }
    visit(96, f32::from(checkers[usize::from(BAR)]) / 2.0);
    visit(97, f32::from(checkers[usize::from(OFF)]) / f32::from(CHECKERS));
    visit(98, pips(checkers) as f32 / 100.0);
}
