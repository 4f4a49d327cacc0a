//! What counts down between the room's messages.

use std::time::Duration;

use boardroom_shared::Seat;

use super::{LineState, Visit};
use crate::session::online::CLOCK_CHECK;
use crate::text::phrases;

/// How long a clock runs on from a server's latest reading. After that the server may be standing still.
const TRUSTED: Duration = CLOCK_CHECK.saturating_add(Duration::from_secs(2));

impl Visit {
    /// The time that a person's seat has left, if the room has clocks.
    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        self.clock_reading(seat).filter(|_| !self.is_bot(seat))
    }

    /// The same as a clock shows it: in byo-yomi, what is left of the period, and then how many periods.
    pub fn clock_face(&self, seat: Seat) -> Option<String> {
        Some(match self.room.clock_of(seat)?.reading(self.time_left(seat)?) {
            (time, Some(periods)) => format!("{} ({periods})", phrases::clock(time)),
            (time, None) => phrases::clock(time),
        })
    }

    /// Whose clock is known to be running.
    pub fn running_clock(&self) -> Option<Seat> {
        let is_trusted = self.ticket().is_none() || self.heard.clocks_at.elapsed() < TRUSTED;
        self.room.clocks.as_ref()?.running.filter(|_| self.line.state == LineState::Up && is_trusted)
    }

    /// Whether a seat's clock is known to be running.
    pub fn is_on_the_clock(&self, seat: Seat) -> bool {
        let is_running = self.room.clocks.as_ref().is_some_and(|clocks| clocks.is_running(seat));
        is_running && self.running_clock().is_some() && self.stopped_clock(seat).is_none()
    }

    /// How long it is until this player may replace a seat's absent holder.
    pub fn time_to_replace(&self, seat: Seat) -> Option<Duration> {
        let countdowns = &self.room.permissions.as_ref()?.free_later;
        let countdown = countdowns.iter().find(|it| it.seat == seat && !self.room.present.contains(seat))?;
        Some(Duration::from_millis(countdown.left).saturating_sub(self.heard.permissions_at.elapsed()))
    }

    /// While the game is paused, how long it is until one player alone can resume it.
    pub fn pause_left(&self) -> Option<Duration> {
        Some(Duration::from_millis(self.room.clocks.as_ref()?.pause?).saturating_sub(self.heard.clocks_at.elapsed()))
    }

    /// How long the running clock of a player who is on vacation will yet stand still.
    pub fn vacation_left(&self, seat: Seat) -> Option<Duration> {
        let clocks = self.room.clocks.as_ref().filter(|it| it.on_vacation.contains(seat) && it.is_running(seat))?;
        Some(Duration::from_millis(clocks.delay_of(seat)).saturating_sub(self.time_since_reading()))
    }

    /// How long it is until a time that is on show changes.
    pub fn next_tick(&self) -> Option<Duration> {
        let clocks =
            self.all_seats().filter(|&seat| self.is_on_the_clock(seat)).filter_map(|seat| self.time_left(seat));
        let countdowns = self.room.standing.awaited().iter().filter_map(|seat| self.time_to_replace(seat));
        let running =
            clocks.chain(countdowns).chain(self.pause_left()).chain(self.time_to_come()).filter(|left| !left.is_zero());
        running
            .map(|left| Duration::from_millis(u64::from(left.subsec_millis()) + 1))
            .chain(self.time_until_late())
            .min()
    }

    pub(super) fn clock_reading(&self, seat: Seat) -> Option<Duration> {
        let clocks = self.room.clocks.as_ref()?;
        let reading = Duration::from_millis(*clocks.left.get(seat.index())?);
        let charged = self.time_since_reading().saturating_sub(Duration::from_millis(clocks.delay_of(seat)));
        let left = if clocks.is_running(seat) { reading.saturating_sub(charged) } else { reading };
        self.stopped_clock(seat).or(Some(left))
    }

    fn time_since_reading(&self) -> Duration {
        let heard = &self.heard;
        match self.line.state {
            LineState::Up if self.ticket().is_none() => heard.clocks_at.elapsed(),
            LineState::Up => heard.clocks_at.elapsed().min(TRUSTED),
            _ => (heard.lost_at - heard.clocks_at).min(TRUSTED),
        }
    }
}
