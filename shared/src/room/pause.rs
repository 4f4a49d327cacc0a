//! A pause that everyone agrees to, for a time that they agree on too.
//!
//! Until that time is up it ends only if everyone wants it to, so nobody can run down the clock of someone who has gone
//! to dinner. After that any one player can end it, so nobody can hold on to a lost game. It never ends by itself.

use std::time::Duration;

use super::{Chair, Event, Room, Viewer};
use crate::protocol::{OfferKind, Refusal};

/// How long a pause is if its maker does not say, in minutes.
const USUAL: u32 = 60;
const USUAL_IF_SLOW: u32 = 7 * 24 * 60;

impl Room {
    /// Whether the players have paused the game.
    pub(super) fn is_on_pause(&self) -> bool {
        self.pause_end().is_some()
    }

    pub(super) fn ensure_no_pause(&self) -> Result<(), Refusal> {
        if self.is_on_pause() { Err(Refusal::Paused) } else { Ok(()) }
    }

    /// When any one player may end the pause.
    fn pause_end(&self) -> Option<Duration> {
        self.clock.as_ref()?.pause
    }

    pub(super) fn set_pause_end(&mut self, end: Option<Duration>) {
        self.clock.iter_mut().for_each(|clock| clock.pause = end);
    }

    pub(super) fn pause(&self, viewer: Viewer, minutes: Option<u32>) -> Result<Event, Refusal> {
        let by = viewer.seat()?;
        self.game.ensure_on()?;
        if self.clock.is_none() {
            return Err(Refusal::NoPause("it has no clocks, so it waits for you anyway"));
        }
        if self.is_on_pause() {
            return Err(Refusal::NoPause("it is paused already"));
        }
        if let Some(open) = &self.offer {
            // To ask for another length is not to accept this one.
            let is_the_same = minutes.is_none() || minutes == open.minutes;
            return if is_the_same {
                self.meet(viewer, open, OfferKind::Pause)
            } else {
                Err(Refusal::OfferOpen(open.by))
            };
        }
        if self.chairs.iter().any(Chair::is_free) {
            return Err(Refusal::NoPause("a seat is free"));
        }
        let minutes = minutes.unwrap_or(if self.is_slow() { USUAL_IF_SLOW } else { USUAL });
        if !self.has_other_people(viewer) {
            self.ensure_no_tournament("in a tournament nobody can pause a game against bots")?;
            return Ok(Event::Paused(minutes));
        }
        self.ensure_may_ask(by, OfferKind::Pause)?;
        Ok(Event::PauseOffered { by, minutes })
    }

    /// Ends the players' pause, or else a bot's.
    pub(super) fn resume(&self, viewer: Viewer, now: Duration) -> Result<Event, Refusal> {
        self.ensure_say(viewer)?;
        let Some(end) = self.pause_end() else {
            return if self.is_paused() { Ok(Event::Resumed) } else { Err(Refusal::NotPaused) };
        };
        if now >= end || !self.has_other_people(viewer) {
            return Ok(Event::Unpaused);
        }
        if let Some(open) = &self.offer {
            return self.meet(viewer, open, OfferKind::Resume);
        }
        let by = viewer.seat()?;
        self.ensure_may_ask(by, OfferKind::Resume)?;
        Ok(Event::Offered { kind: OfferKind::Resume, by, ply: self.game.ply(), code: None, stands: false })
    }
}
