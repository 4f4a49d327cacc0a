//! The randomness that a game is lent.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};

/// Random numbers for a bot's guesses. The dice and the deals of a real game never come from here.
#[derive(Clone, Debug)]
pub struct Luck(pub(crate) Xoshiro256PlusPlus);

impl Luck {
    /// One that gives the same numbers for the same seed, for tests.
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn from_rng(rng: &mut dyn Rng) -> Self {
        Self(Xoshiro256PlusPlus::from_rng(rng))
    }

    /// A number from 0 up to, but not including, `limit`.
    ///
    /// # Panics
    /// If `limit` is 0.
    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.random_range(0..limit)
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}
