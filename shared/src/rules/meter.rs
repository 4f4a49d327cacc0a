//! Counting a search's work, and asking its caller when to stop.

/// How many positions are searched between two questions to the caller, who may have to read a clock.
const STRIDE: u64 = 128;

/// The search ran out of its allowance, or met a game too long or too wide for it.
pub(crate) struct Stop;

pub(crate) struct Meter<'a> {
    spent: &'a dyn Fn(u64) -> f64,
    positions: u64,
    next_question: u64,
    until: f64,
    /// What one position counts as.
    weight: u64,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(spent: &'a dyn Fn(u64) -> f64) -> Self {
        Self { spent, positions: 0, next_question: STRIDE, until: 1.0, weight: 1 }
    }

    pub(crate) fn weighted(self, weight: u64) -> Self {
        Self { weight, ..self }
    }

    pub(crate) fn positions(&self) -> u64 {
        self.positions
    }

    /// Begins a stage of the search, which ends when this share of the allowance has gone.
    pub(crate) fn until(&mut self, share: f64) -> &mut Self {
        self.until = share;
        self
    }

    #[inline]
    pub(crate) fn count(&mut self, positions: usize) -> Result<(), Stop> {
        self.positions += positions as u64 * self.weight;
        if self.positions < self.next_question {
            return Ok(());
        }
        self.next_question = self.positions + STRIDE;
        if (self.spent)(self.positions) < self.until { Ok(()) } else { Err(Stop) }
    }
}
