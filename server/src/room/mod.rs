//! The task that owns one loaded room. Nothing is applied or announced here until it has been stored.

mod audience;
mod commands;
mod commit;
mod log;
mod outbox;
mod record;
mod search;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use boardroom_shared::protocol::{Message, Refusal, Request, RoomCode, Token};
use boardroom_shared::room::Room;
use rand::rngs::Xoshiro256PlusPlus;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use self::audience::Audience;
pub use self::audience::ConnectionId;
pub use self::log::Log;
pub use self::outbox::Wire;
pub use self::record::replay;
use self::search::PendingSearch;
use crate::limits::{Bucket, Peer};
use crate::services::Services;

/// How long a room leaves a failed store alone, unless a person asks for something.
const RETRY: Duration = Duration::from_secs(1);

/// A flag's timer is set this late, as uptime is kept in whole milliseconds and it must not ring early.
const LEEWAY: Duration = Duration::from_millis(5);
/// A public room stays in memory for a flag that is due within this, so that it leaves the lobby when it ends.
const FLAG_SOON: Duration = Duration::from_secs(3600);

/// Work on more moves than this takes long enough to delay the other rooms on its thread.
const MANY_MOVES: usize = 5_000;

/// What the rest of the server asks of a room. It is kept small, as each room's queue has space for 32.
pub enum Visit {
    Join(Box<Arrival>, oneshot::Sender<Result<Wire, Refusal>>),
    /// Unreadable frames come this way too, so that every answer keeps its place in line.
    Request(ConnectionId, Box<Request>),
    Leave(ConnectionId),
    Read(Reader),
    /// Another server has written to this room.
    News,
    /// Anything may have happened to the store.
    Recheck,
    /// The server is stopping.
    Close,
}

pub type Reader = Box<dyn FnOnce(Result<&Room, Refusal>) + Send>;

#[derive(Clone)]
pub struct Arrival {
    pub connection: ConnectionId,
    pub peer: Peer,
    pub token: Token,
    pub name: String,
    pub watch: bool,
}

impl Visit {
    /// Answers on behalf of a room that could not be loaded.
    pub fn refuse(self, refusal: Refusal) {
        match self {
            Self::Join(_, answer) => drop(answer.send(Err(refusal))),
            Self::Read(reader) => reader(Err(refusal)),
            _ => {}
        }
    }
}

pub struct RoomTask {
    services: Arc<Services>,
    room: Room,
    log: Log,
    audience: Audience,
    thinking: Option<PendingSearch>,
    rng: Xoshiro256PlusPlus,
    churn: Bucket,
    /// Whether the log may hold an event that the room lacks, as it may after a failure or with other servers.
    unsure: bool,
    /// The earliest time for the room to act of its own accord.
    rest_until: Instant,
    is_closed: bool,
}

impl RoomTask {
    pub async fn load(services: Arc<Services>, code: RoomCode, rng: Xoshiro256PlusPlus) -> Result<Box<Self>, Refusal> {
        let (log, room) = Log::load(services.clone(), code).await?;
        let audience = Audience::new(room.game().seats(), services.metrics.slow_readers.clone());
        let (churn, rest_until) = (Bucket::default(), Instant::now());
        // Other servers may write between the loading and the first news of the room.
        let (thinking, unsure, is_closed) = (None, services.store.is_shared(), false);
        Ok(Box::new(Self { services, room, log, audience, thinking, rng, churn, unsure, rest_until, is_closed }))
    }

    /// Serves visits until the room has been empty for a while, or is closed.
    ///
    /// Every idle room holds this future, so the work that is not a move is boxed.
    pub async fn run(&mut self, inbox: &mut mpsc::Receiver<Visit>) {
        // A room is loaded for someone, who sees it before any bot moves.
        let Some(visit) = inbox.recv().await else { return };
        self.serve(visit).await;
        self.log.advertise(self.room.card()).await;
        while !self.is_closed {
            if !self.unsure && self.log.must_attend(self.audience.here()) {
                let _ = Box::pin(self.attend()).await;
            }
            let chore = self.next_chore();
            if chore.is_some_and(|time| time <= Instant::now()) {
                Box::pin(self.do_chore()).await;
                continue;
            }
            // An empty room leaves even if its clock is running. That is judged when the room is next loaded.
            let is_idle =
                self.audience.is_empty() && self.thinking.is_none() && !self.has_work() && !self.is_about_to_end();
            let unloading = is_idle.then(|| Instant::now() + self.services.settings.unload_after);
            tokio::select! {
                biased;
                finding = PendingSearch::finding(&mut self.thinking) => Box::pin(self.conclude(finding)).await,
                Some(visit) = inbox.recv() => self.serve(visit).await,
                () = ring(chore.into_iter().chain(unloading).min()) => {
                    if unloading.is_some_and(|time| time <= Instant::now()) {
                        return;
                    }
                }
            }
        }
    }

    async fn serve(&mut self, visit: Visit) {
        match visit {
            Visit::Join(arrival, answer) => drop(answer.send(Box::pin(self.join(*arrival)).await)),
            Visit::Request(connection, request) => self.answer(connection, *request).await,
            Visit::Leave(connection) => self.audience.remove(connection),
            Visit::Read(reader) => {
                let settled = Box::pin(self.refresh()).await;
                work_on(self.length(), || reader(settled.map(|_| &self.room)));
            }
            Visit::News => drop(Box::pin(self.refresh()).await),
            Visit::Recheck => {
                self.log.doubt_attendance();
                (self.unsure, self.rest_until) = (true, Instant::now());
            }
            Visit::Close => self.is_closed = true,
        }
    }

    fn is_about_to_end(&self) -> bool {
        self.room.is_public() && self.room.deadline().is_some_and(|at| at < self.services.uptime.now() + FLAG_SOON)
    }

    fn has_work(&self) -> bool {
        self.unsure || self.bot_may_move()
    }

    fn bot_may_move(&self) -> bool {
        self.room.awaits_bot() && self.thinking.is_none() && !(self.audience.is_empty() && self.room.has_only_bots())
    }

    /// When the room next has something to do of its own accord.
    fn next_chore(&self) -> Option<Instant> {
        let flag = |deadline: Duration| Instant::now() + (deadline + LEEWAY).saturating_sub(self.services.uptime.now());
        if self.has_work() {
            Some(self.rest_until)
        } else {
            self.room.deadline().map(flag).map(|time| time.max(self.rest_until))
        }
    }

    /// Failures are logged, and tried again later.
    async fn do_chore(&mut self) {
        let Ok(now) = self.settle().await else { return };
        if self.bot_may_move() {
            if self.rest_until <= Instant::now() {
                self.start_bot().await;
            }
        } else if let Some(clocks) = self.room.clocks(now).filter(|clocks| clocks.running.is_some()) {
            // Time may have stood still for a while, which leaves the players' own countdowns ahead of it.
            self.rest_until = Instant::now() + RETRY;
            self.audience.broadcast(&Message::Clocks(clocks));
        }
    }

    fn length(&self) -> usize {
        self.room.game().ply() + self.room.game().undone()
    }
}

async fn ring(alarm: Option<Instant>) {
    match alarm {
        Some(time) => sleep_until(time).await,
        None => std::future::pending().await,
    }
}

/// Does work whose cost follows a number of moves. If they are many, other tasks move to another thread meanwhile.
fn work_on<T>(moves: usize, work: impl FnOnce() -> T) -> T {
    if moves > MANY_MOVES { tokio::task::block_in_place(work) } else { work() }
}
