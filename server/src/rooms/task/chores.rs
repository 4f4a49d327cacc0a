//! What a room does of its own accord, and when.

use std::time::Duration;

use boardroom_shared::protocol::Message;
use boardroom_shared::room::{BOT_PACE, Chore, Event};
use tokio::time::Instant;

use super::RoomTask;
use super::search::PendingSearch;
use crate::rooms::log::Attempt;
use crate::rooms::replica::RETRY;

/// A timer is set this late, as uptime is kept in whole milliseconds and it must not ring early.
const LEEWAY: Duration = Duration::from_millis(5);
/// A public room stays in memory for a flag that is due within this, so that it leaves the lobby when it ends.
const FLAG_SOON: Duration = Duration::from_secs(3600);
/// The time between the moves of a tournament's bots while nobody is in their room.
const UNWATCHED_PACE: Duration = Duration::from_millis(50);

impl RoomTask {
    /// Whether nobody is here, and nothing is under way. The agenda has the room loaded again when its clock runs out.
    pub(super) fn is_idle(&self) -> bool {
        self.audience.is_empty()
            && self.searches.is_empty()
            && !self.replica.is_unsure()
            && self.own_move_due().is_none()
    }

    pub(super) fn is_about_to_end(&self) -> bool {
        let room = self.room();
        room.is_public() && room.deadline().is_some_and(|at| at < self.services.uptime.now() + FLAG_SOON)
    }

    pub(super) fn next_chore(&self) -> Option<Instant> {
        let rest_until = self.replica.rest_until();
        if self.replica.is_unsure() {
            return Some(rest_until);
        }
        let due = self.own_move_due().or_else(|| Some(self.instant_of(self.room().deadline()?)));
        due.into_iter().chain(self.replica.reminder.due()).min().map(|time| time.max(rest_until))
    }

    /// When the passing of time may next change what someone is allowed to do, if anyone is to be told.
    pub(super) fn next_change_of_permissions(&self) -> Option<Instant> {
        if !self.audience.follows_permissions() {
            return None;
        }
        self.audience.next_countdown().into_iter().chain(self.audience.attendance().loss_of_host(Instant::now())).min()
    }

    /// Failures are logged, and tried again later.
    pub(super) async fn do_chore(&mut self) {
        if self.replica.catch_up(&mut self.audience).await.is_err() {
            return;
        }
        self.drop_stale_searches();
        let now = self.services.uptime.now();
        let is_move_due = self.own_move_due().is_some_and(|due| due.max(self.replica.rest_until()) <= Instant::now());
        if is_move_due || self.room().flag(now).is_some() {
            match self.replica.room.chore(now, &mut self.rng).expect("a game offers a move on every turn") {
                Chore::Store(event) => self.store_unasked(&event).await,
                Chore::Search(request) => drop(self.start_search(request)),
            }
        } else if self.replica.reminder.due().is_some_and(|due| due <= Instant::now()) {
            let _ = self.replica.file(&mut self.audience).await;
        } else if let Some(clocks) = self.room().clocks(now).filter(|clocks| clocks.running.is_some()) {
            // Time may have stood still for a while, which leaves the players' own countdowns ahead of it.
            self.replica.rest(RETRY);
            self.audience.broadcast(&Message::Clocks(clocks));
        }
    }

    /// Stores the room's own move or a loss on time.
    pub(super) async fn store_unasked(&mut self, event: &Event) {
        let attempt = self.replica.commit(event, self.services.uptime.now(), &mut self.audience).await;
        if attempt == Ok(Attempt::Stored) && self.room().has_only_bots() {
            self.replica.rest(if self.audience.is_empty() { UNWATCHED_PACE } else { BOT_PACE });
        }
    }

    /// When the room may make a move of its own, if it has one to make.
    fn own_move_due(&self) -> Option<Instant> {
        let due = self.room().own_move_due()?;
        let is_unwatched_show = self.audience.is_empty() && self.room().is_show();
        if is_unwatched_show || self.searches.iter().any(PendingSearch::is_for_bot) {
            return None;
        }
        Some(if due <= self.services.uptime.now() { self.replica.rest_until() } else { self.instant_of(due) })
    }

    fn instant_of(&self, uptime: Duration) -> Instant {
        Instant::now() + (uptime + LEEWAY).saturating_sub(self.services.uptime.now())
    }
}
