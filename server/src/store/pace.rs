//! Spacing out a writer's commits under load, so that each sync serves more moves. With less load nothing waits.

use std::time::{Duration, Instant};

use boardroom_shared::protocol::RoomCode;

use super::Write;

/// Up to this many events a second, each commit starts as soon as it can.
const LIGHT: f64 = 4000.0;
/// From there the gap grows evenly, and is longest at this many.
const HEAVY: f64 = 16_000.0;
const LONGEST_GAP: Duration = Duration::from_millis(10);
/// The load is an average over about so long.
const MEMORY: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Pace {
    last_room: Option<RoomCode>,
    last_commit: Option<Instant>,
    /// Events a second, counting those that followed another room's. A room that is playing alone would wait for nobody.
    load: f64,
}

impl Pace {
    /// The least time from the start of a commit of these writes, which is `now`, to the start of the next.
    pub fn gap<'a>(&mut self, writes: impl Iterator<Item = &'a Write>, now: Instant) -> Duration {
        let elapsed = now - self.last_commit.replace(now).unwrap_or(now);
        let rooms = writes.filter(|write| write.is_append()).map(|write| *write.room());
        let events = rooms.filter(|&room| self.last_room.replace(room) != Some(room)).count();
        self.load *= (-elapsed.div_duration_f64(MEMORY)).exp();
        self.load += events as f64 / MEMORY.as_secs_f64();
        let heaviness = (self.load - LIGHT) / (HEAVY - LIGHT);
        LONGEST_GAP.mul_f64(heaviness.clamp(0.0, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::tests::append;

    #[test]
    fn commits_wait_for_company_only_while_many_rooms_are_busy() {
        let mut pace = Pace::default();
        let mut now = Instant::now();
        let mut milliseconds_after_a_second = |(rate, rooms): (u32, u32)| {
            let mut commit = |number: u32| {
                now += Duration::from_secs(1) / rate;
                pace.gap([append(&(number % rooms).to_string(), 1, "move")].iter(), now)
            };
            (1..rate).for_each(|number| _ = commit(number));
            (commit(0).as_secs_f64() * 1000.0).round()
        };
        let loads = [(3900, 10), (10_000, 10), (30_000, 10), (2000, 10), (9000, 1)];
        assert_eq!(loads.map(&mut milliseconds_after_a_second), [0.0, 5.0, 10.0, 0.0, 0.0]);
    }
}
