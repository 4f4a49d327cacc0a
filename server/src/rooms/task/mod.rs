//! The task that owns one loaded room. Nothing is applied or announced here until it has been stored.

mod chores;
mod commands;
mod errands;
mod inquiries;
mod search;
mod sequel;

use std::sync::Arc;

use boardroom_shared::protocol::{Refusal, RoomCode};
use boardroom_shared::room::{Moment, Randomness, Room};
use futures_util::future::OptionFuture;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use self::search::PendingSearch;
use super::audience::Audience;
use super::call::{Call, Declined, Inquiry};
use super::log::{Loaded, Log};
use super::replica::Replica;
use crate::limits::memory::{ALLOWANCE, Reservation};
use crate::limits::{Bucket, Peer};
use crate::services::Services;

/// About what a room's task and queue take, besides the room.
const TASK_BYTES: usize = 4 << 10;
/// How far a room may outgrow the memory that it can get. Its connections are then let go, to wait in line for more.
const OVERDRAFT: usize = 4 * ALLOWANCE;

pub struct RoomTask {
    services: Arc<Services>,
    replica: Replica,
    audience: Audience,
    searches: Vec<PendingSearch>,
    rng: Randomness,
    churn: Bucket,
    /// The room's part of the server's memory.
    reservation: Reservation,
    /// When it will leave memory, if nobody comes.
    unloads_at: Option<Instant>,
    is_closed: bool,
}

impl RoomTask {
    pub async fn load(
        services: Arc<Services>,
        code: RoomCode,
        payer: Peer,
        rng: Randomness,
    ) -> Result<Box<Self>, Refusal> {
        let Loaded { log, room, reservation } = Log::load(services.clone(), code, payer).await?;
        let mut task = Box::new(Self {
            audience: Audience::new(services.clone(), room.game().seats()),
            replica: Replica::new(services.clone(), room, log),
            services,
            searches: Vec::new(),
            rng,
            churn: Bucket::default(),
            reservation,
            unloads_at: None,
            is_closed: false,
        });
        if !task.account_for_memory(false) {
            task.reservation = Reservation::default();
            task.reservation = task.services.memory.for_room(task.room().footprint()).await?;
        }
        Ok(task)
    }

    /// Serves calls until the room has been empty for a while, or is closed.
    pub async fn run(&mut self, inbox: &mut mpsc::Receiver<Call>) {
        match self.room().game().script().map(|script| self.services.games.turnstile(script)) {
            Some(turnstile) => Box::pin(turnstile.pass(Box::pin(self.serve_all(inbox)))).await,
            None => self.serve_all(inbox).await,
        }
    }

    /// Every idle room holds this future, so all but the waiting is boxed.
    async fn serve_all(&mut self, inbox: &mut mpsc::Receiver<Call>) {
        // A room is loaded for someone, who sees it before any bot moves.
        let Some(call) = inbox.recv().await else { return };
        Box::pin(self.serve(call)).await;
        Box::pin(self.replica.advertise()).await;
        while !self.is_closed && !self.replica.is_lost() {
            self.follow_up();
            if !self.replica.is_unsure() && self.replica.must_attend(&self.audience) {
                let _ = Box::pin(self.replica.attend(&self.audience)).await;
            }
            if self.next_chore().is_some_and(|time| time <= Instant::now()) {
                Box::pin(self.do_chore()).await;
            } else {
                self.wait_and_serve(inbox).await;
            }
        }
        // A server that is stopping leaves this to the agenda.
        if self.replica.reminder.due().is_some() && !self.replica.is_lost() && !self.services.stopping.is_cancelled() {
            let _ = Box::pin(self.replica.file(&mut self.audience)).await;
        }
    }

    /// Deals with whatever comes next: a search's result, a call, or a time.
    async fn wait_and_serve(&mut self, inbox: &mut mpsc::Receiver<Call>) {
        let is_idle = self.is_idle() && inbox.is_empty();
        if !self.account_for_memory(is_idle) {
            self.is_closed = true;
            return;
        }
        // A question from outside, such as the lobby's, does not keep the room in memory.
        if self.is_idle() && !self.is_about_to_end() {
            self.unloads_at.get_or_insert_with(|| Instant::now() + self.services.settings.unload_after);
        } else {
            self.unloads_at = None;
        }
        let unloading = self.unloads_at.filter(|_| is_idle);
        let alarm = [self.next_chore(), self.next_change_of_permissions(), unloading].into_iter().flatten().min();
        let memory = is_idle.then(|| self.services.memory.clone());
        let shortage = memory.map(|memory| Box::pin(async move { memory.shortage().await }));
        tokio::select! {
            biased;
            (index, result) = PendingSearch::first_result(&mut self.searches) => Box::pin(self.conclude(index, result)).await,
            Some(call) = inbox.recv() => Box::pin(self.serve(call)).await,
            Some(()) = OptionFuture::from(shortage) => self.is_closed = true,
            () = ring(alarm) => self.is_closed = unloading.is_some_and(|time| time <= Instant::now()),
        }
    }

    async fn serve(&mut self, call: Call) {
        match call {
            Call::Request(request) => {
                let (connection, request) = *request;
                self.answer(connection, request).await;
            }
            Call::Leave(connection) => self.audience.remove(connection),
            Call::Lag(connection, milliseconds) => {
                self.audience.member(connection).lag = Some(milliseconds);
                Box::pin(self.store_lag(connection)).await;
            }
            Call::Join(join) => {
                let (arrival, Inquiry { transit, reply, .. }) = *join;
                let connection = arrival.connection;
                if reply.send(Box::pin(self.join(arrival, transit)).await).is_err() {
                    self.audience.remove(connection);
                }
            }
            Call::Summary(inquiry) => {
                let refreshed = Box::pin(self.replica.refresh(&mut self.audience)).await;
                let _ =
                    inquiry.reply.send(refreshed.map(|()| self.room().summary(&self.moment())).map_err(Declined::from));
            }
            Call::Glimpse(inquiry) => drop(inquiry.reply.send(Ok(self.glimpse()))),
            Call::Save(request) => {
                let (saved_by, Inquiry { peer, transit, reply }) = *request;
                let _ = reply.send(Box::pin(self.save(saved_by, peer, transit)).await);
            }
            Call::Errand(request) => {
                let (errand, Inquiry { reply, .. }) = *request;
                let _ = reply.send(Box::pin(self.run_errand(&errand)).await.map_err(Declined::from));
            }
            // Two servers whose writes are made but reported as failed would otherwise keep each other busy.
            Call::Changed if self.replica.awaits_retry() => {}
            Call::Changed => {
                self.replica.doubt();
                let _ = Box::pin(self.replica.refresh(&mut self.audience)).await;
            }
            Call::Recheck => self.replica.doubt_everything(),
            Call::Close => self.is_closed = true,
        }
    }

    /// What must follow any change to the room, before the next command is answered.
    fn follow_up(&mut self) {
        self.drop_stale_searches();
        self.audience.tell_effects(&self.replica.room, &mut self.rng);
        if self.audience.follows_permissions() {
            let moment = self.moment();
            self.audience.tell_permissions(&self.replica.room, &moment);
        }
    }

    /// Keeps the reservation the room's size, and says whether the room may stay. A small one in use always may.
    fn account_for_memory(&mut self, is_idle: bool) -> bool {
        let footprint = self.room().footprint() + TASK_BYTES;
        let wanted = if is_idle || footprint > ALLOWANCE { footprint } else { 0 };
        if self.services.memory.resize_room(&mut self.reservation, wanted) {
            return true;
        }
        !is_idle && wanted <= self.reservation.bytes() + OVERDRAFT
    }

    fn room(&self) -> &Room {
        &self.replica.room
    }

    fn moment(&self) -> Moment {
        let attendance = self.audience.attendance();
        let now = Instant::now();
        Moment {
            now: self.services.uptime.now(),
            present: attendance.present(),
            away: attendance.away(now),
            host_away: attendance.host_away(now),
            opened: None,
        }
    }
}

async fn ring(alarm: Option<Instant>) {
    match alarm {
        Some(time) => sleep_until(time).await,
        None => std::future::pending().await,
    }
}
