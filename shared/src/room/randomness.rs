//! Where a room's owner gets the dice, the deals and the bots' seeds from.

use std::convert::Infallible;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{SeedableRng, TryRng};

/// A generator to hand to a room.
#[derive(Clone, Default)]
pub enum Randomness {
    /// The thread's cryptographic one, which no player can predict from what it has given.
    #[default]
    Secure,
    /// One that repeats itself, for tests and for an offline game with a seed.
    Seeded(Box<Xoshiro256PlusPlus>),
}

impl Randomness {
    /// The one that has this seed.
    pub fn seeded(seed: u64) -> Self {
        Self::Seeded(Xoshiro256PlusPlus::seed_from_u64(seed).into())
    }

    /// Another of the same kind, which does not repeat this one.
    #[must_use]
    pub fn split(&mut self) -> Self {
        match self {
            Self::Secure => Self::Secure,
            Self::Seeded(rng) => Self::Seeded(Xoshiro256PlusPlus::from_rng(rng).into()),
        }
    }

    fn with<T>(&mut self, draw: impl FnOnce(&mut dyn TryRng<Error = Infallible>) -> T) -> T {
        match self {
            Self::Secure => draw(&mut rand::rng()),
            Self::Seeded(rng) => draw(rng),
        }
    }
}

impl TryRng for Randomness {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.with(|rng| rng.try_next_u32())
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.with(|rng| rng.try_next_u64())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.with(|rng| rng.try_fill_bytes(bytes))
    }
}
