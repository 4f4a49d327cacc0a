//! Spacing out a writer's commits while several rooms are busy, so that each sync serves more moves.

use std::time::Duration;

use boardroom_shared::protocol::RoomCode;

use super::Write;

const SPACING: Duration = Duration::from_millis(3);

#[derive(Default)]
pub struct Pace {
    last_room: Option<RoomCode>,
}

impl Pace {
    /// The least time from the start of a commit of these writes to the start of the next.
    pub fn gap<'a>(&mut self, writes: impl Iterator<Item = &'a Write>) -> Duration {
        let rooms = writes.filter(|write| write.is_append()).map(|write| *write.room());
        // A room that is playing alone would wait for nobody.
        let mut has_company = false;
        for room in rooms {
            has_company |= self.last_room.replace(room) != Some(room);
        }
        if has_company { SPACING } else { Duration::ZERO }
    }
}
