//! How much one call of a script may do.

use std::cell::Cell;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

/// A move is accepted only if it takes less than this. A call is stopped far later, so an accepted move always replays.
pub const ACCEPTABLE_TIME: Duration = Duration::from_millis(250);
pub const TOO_SLOW: &str = "this takes too long, so it may be a loop that never ends";
const TOO_MANY_STEPS: &str = "this went on for a million steps, so it may be a loop that never ends";

#[derive(Clone, Copy)]
pub struct Budget {
    /// A step is a call, a return or one turn of a loop.
    steps: u32,
    /// A step can be slow, as when it sorts a huge table. An ordinary call runs out of steps long before this.
    time: Duration,
    /// A power of two.
    steps_between_readings: u32,
    /// Whether time counts only while the thread runs, which is dearer to find out.
    spares_pauses: bool,
    pub bytes: usize,
}

impl Budget {
    /// So little that other rooms do not notice it.
    pub const QUICK: Self = Self {
        steps: 50_000,
        time: Duration::from_millis(10),
        steps_between_readings: 16,
        spares_pauses: false,
        bytes: 1 << 20,
    };
    /// What a script is promised.
    pub const FULL: Self = Self {
        steps: 1_000_000,
        time: Duration::from_millis(700),
        steps_between_readings: 2,
        spares_pauses: true,
        bytes: 16 << 20,
    };
}

/// What is left of the budget of the call in hand.
pub struct Balance {
    left: Cell<Budget>,
    began: Cell<Instant>,
    thread_began: Cell<Option<ThreadTime>>,
}

impl Balance {
    pub fn new(budget: Budget) -> Self {
        Self { left: Cell::new(budget), began: Cell::new(Instant::now()), thread_began: Cell::new(None) }
    }

    pub fn refill(&self, budget: Budget) {
        self.left.set(budget);
        self.began.set(Instant::now());
        self.thread_began.set(budget.spares_pauses.then(ThreadTime::now));
    }

    pub fn take_step(&self) -> Result<(), &'static str> {
        let mut left = self.left.get();
        left.steps = left.steps.checked_sub(1).ok_or(TOO_MANY_STEPS)?;
        self.left.set(left);
        let is_late = left.steps & (left.steps_between_readings - 1) == 0
            && self.began.get().elapsed() > left.time
            && self.thread_began.get().is_none_or(|began| began.elapsed() > left.time);
        if is_late { Err(TOO_SLOW) } else { Ok(()) }
    }
}
