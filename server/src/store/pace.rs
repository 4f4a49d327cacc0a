//! Spacing out a writer's commits under load, so that each sync serves more moves. With less load nothing waits.

use std::time::{Duration, Instant};

use boardroom_shared::protocol::RoomCode;

use super::Write;

const SPACING: Duration = Duration::from_millis(3);
/// The load is counted over so long. This many events in that time, or 4,000 a second, are a heavy one.
const WINDOW: Duration = Duration::from_millis(100);
const HEAVY: usize = 400;

#[derive(Default)]
pub struct Pace {
    last_room: Option<RoomCode>,
    window_start: Option<Instant>,
    /// The events of this window that followed another room's. A room that is playing alone would wait for nobody.
    events: usize,
    was_heavy: bool,
}

impl Pace {
    /// The least time from the start of a commit of these writes, which is `now`, to the start of the next.
    pub fn gap<'a>(&mut self, writes: impl Iterator<Item = &'a Write>, now: Instant) -> Duration {
        let age = now - *self.window_start.get_or_insert(now);
        if age >= WINDOW {
            self.was_heavy = self.events >= HEAVY && age < 2 * WINDOW;
            self.events = 0;
            self.window_start = Some(now);
        }
        for room in writes.filter(|write| write.is_append()).map(|write| *write.room()) {
            self.events += usize::from(self.last_room.replace(room) != Some(room));
        }
        if self.was_heavy || self.events >= HEAVY { SPACING } else { Duration::ZERO }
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
        let mut gap_after_a_second = |rate: u32, rooms: u32| {
            let mut commit = |number: u32| {
                now += Duration::from_secs(1) / rate;
                pace.gap([append(&(number % rooms).to_string(), 1, "move")].iter(), now)
            };
            (1..rate).for_each(|number| _ = commit(number));
            commit(0)
        };
        let gaps = [(2000, 9), (9000, 9), (2000, 9), (9000, 1)].map(|(rate, rooms)| gap_after_a_second(rate, rooms));
        assert_eq!(gaps, [Duration::ZERO, SPACING, Duration::ZERO, Duration::ZERO]);
    }
}
