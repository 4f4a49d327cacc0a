//! How much one call of a script may do.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// The clock is read once in so many steps.
const STEPS_BETWEEN_READINGS: u32 = 16;

#[derive(Clone, Copy)]
pub struct Budget {
    /// A step is a call, a return or one turn of a loop.
    steps: u32,
    /// A step can be slow, as when it sorts a huge table. An ordinary call runs out of steps long before this.
    time: Duration,
    pub bytes: usize,
}

impl Budget {
    /// So little that other rooms do not notice it.
    pub const QUICK: Self = Self { steps: 50_000, time: Duration::from_millis(10), bytes: 1 << 20 };
    /// What a script is promised.
    pub const FULL: Self = Self { steps: 1_000_000, time: Duration::from_millis(500), bytes: 16 << 20 };
}

/// What is left of the budget of the call in hand.
pub struct Balance {
    steps: Cell<u32>,
    deadline: Cell<Instant>,
}

impl Balance {
    pub fn empty() -> Self {
        Self { steps: Cell::new(0), deadline: Cell::new(Instant::now()) }
    }

    pub fn refill(&self, budget: Budget) {
        self.steps.set(budget.steps);
        self.deadline.set(Instant::now() + budget.time);
    }

    pub fn take_step(&self) -> Result<(), &'static str> {
        let left = self.steps.get().checked_sub(1);
        let left = left.ok_or("this went on for a million steps, so it may be a loop that never ends")?;
        self.steps.set(left);
        if left % STEPS_BETWEEN_READINGS == 0 && Instant::now() > self.deadline.get() {
            return Err("this went on for half a second, so it may be a loop that never ends");
        }
        Ok(())
    }
}
