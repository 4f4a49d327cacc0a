//! How long a search in this process may go on.

use std::time::{Duration, Instant};

/// What a second stands for when a search has to be repeatable. A release build searches more than this.
const POSITIONS_A_SECOND: f64 = 3e6;

/// The share of `time` that has gone since now. If `seeded`, that is reckoned from the positions searched instead,
/// so that the search ends at the same point in every run.
pub fn allowance(time: Duration, seeded: bool) -> impl Fn(u64) -> f64 {
    let start = Instant::now();
    move |positions| {
        let seconds = if seeded { positions as f64 / POSITIONS_A_SECOND } else { start.elapsed().as_secs_f64() };
        seconds / time.as_secs_f64()
    }
}
