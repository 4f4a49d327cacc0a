//! When a room that has changed is next [filed](crate::rooms::filing).
//!
//! Filing after every move would double the writes. So a room files itself after a while, and the first event since its
//! last filing puts a later time on the agenda, in the same commit, in case this server is gone by then.

use std::time::Duration;

use boardroom_shared::room::{Event, Room};
use tokio::time::Instant;

/// How long the tables may lag behind a room with accounts, one with a clock, and any other.
const WITH_ACCOUNTS: Duration = Duration::from_secs(2);
const WITH_CLOCK: Duration = Duration::from_secs(60);
const OTHERWISE: Duration = Duration::from_secs(600);
/// How much longer the agenda gives the room's own server.
const SLACK: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Reminder {
    /// When the room is to be filed, if it has changed.
    due: Option<Instant>,
    /// The uptime that this server has put on the agenda since the last filing.
    on_agenda: Option<Duration>,
}

impl Reminder {
    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// What must go on the agenda with an event at this uptime. Where others file too, it may have been taken off.
    pub fn for_agenda(&self, room: &Room, event: &Event, at: Duration, is_shared: bool) -> Option<Duration> {
        // Any event may end a tournament's game, and a whole round would wait for that result.
        let is_urgent = event.is_seating() || room.tournament().is_some();
        let time = at + SLACK + if is_urgent { WITH_ACCOUNTS } else { lag(room) };
        (is_shared || self.on_agenda.is_none_or(|known| time < known)).then_some(time)
    }

    /// Notes an event that has just been applied, with what went on the agenda for it.
    pub fn note(&mut self, room: &Room, event: &Event, was_over: bool, on_agenda: Option<Duration>) {
        self.on_agenda = on_agenda.or(self.on_agenda);
        let lag = lag(room);
        let changes_lists = lag == WITH_ACCOUNTS && (room.is_slow() || event.is_seating());
        self.file_within(if changes_lists || was_over != room.game().is_over() { Duration::ZERO } else { lag });
    }

    pub fn file_within(&mut self, time: Duration) {
        let time = Instant::now() + time;
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }

    /// Notes a filing, which may have been made even if it failed.
    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

fn lag(room: &Room) -> Duration {
    match room.deadline().is_some() {
        _ if room.has_accounts() => WITH_ACCOUNTS,
        true => WITH_CLOCK,
        false => OTHERWISE,
    }
}
