//! The task that owns one loaded room. Nothing is applied or announced here until it has been stored.

mod audience;
mod log;
#[cfg(test)]
mod tests;
mod thinking;

use std::sync::Arc;
use std::time::Duration;

use boardroom_shared::protocol::{Command, Message, Refusal, Request, Token};
use boardroom_shared::room::{Event, Person, Room};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use self::audience::Audience;
pub use self::audience::{BACKLOG, ConnectionId, Outbox};
pub use self::log::Log;
use self::thinking::Thinking;
use crate::thinkers::Thinkers;

/// How long a room leaves a failed store alone, unless a person asks for something.
const RETRY: Duration = Duration::from_secs(1);
/// How long a room with no connections stays in memory.
const IDLE: Duration = Duration::from_secs(60);

/// Work on more moves than this takes long enough to delay the other rooms on its thread.
const MANY_MOVES: usize = 5_000;

/// What the rest of the server asks of a room.
pub enum Visit {
    Join(Box<Arrival>, oneshot::Sender<Result<(), Refusal>>),
    /// Unreadable frames come this way too, so that every answer keeps its place in line.
    Request(ConnectionId, Request),
    Leave(ConnectionId),
    Read(Reader),
}

pub type Reader = Box<dyn FnOnce(Result<&Room, Refusal>) + Send>;

#[derive(Clone)]
pub struct Arrival {
    pub connection: ConnectionId,
    pub outbox: Outbox,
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
            Self::Request(..) | Self::Leave(_) => {}
        }
    }
}

pub struct RoomTask {
    room: Room,
    log: Log,
    audience: Audience,
    thinkers: Arc<Thinkers>,
    thinking: Option<Thinking>,
    /// Whether an append has failed since the log was last read, so that it may hold an event that the room lacks.
    unsure: bool,
    /// The earliest time for the room to act of its own accord.
    rest_until: Instant,
}

impl RoomTask {
    pub fn new(log: Log, room: Room, thinkers: Arc<Thinkers>) -> Self {
        Self {
            room,
            log,
            audience: Audience::default(),
            thinkers,
            thinking: None,
            unsure: false,
            rest_until: Instant::now(),
        }
    }

    /// Serves visits until the room has been empty for a while.
    pub async fn run(mut self, inbox: &mut mpsc::Receiver<Visit>) {
        // A room is loaded for someone, who sees it as it was stored.
        let Some(visit) = inbox.recv().await else { return };
        self.serve(visit).await;
        loop {
            while self.has_chores() && self.rest_until <= Instant::now() {
                self.do_chore().await;
            }
            let is_idle = self.audience.is_empty() && self.thinking.is_none() && !self.has_chores();
            let alarm =
                if is_idle { Some(Instant::now() + IDLE) } else { self.has_chores().then_some(self.rest_until) };
            tokio::select! {
                biased;
                finding = Thinking::finding(&mut self.thinking) => self.conclude(finding).await,
                Some(visit) = inbox.recv() => self.serve(visit).await,
                () = ring(alarm) => if is_idle { return },
            }
        }
    }

    async fn serve(&mut self, visit: Visit) {
        match visit {
            Visit::Join(arrival, answer) => drop(answer.send(self.join(*arrival).await)),
            Visit::Request(connection, Request { id, command, .. }) => {
                let result = match command {
                    Ok(Command::Ping) => return self.audience.send(connection, &Message::Pong { id }),
                    Ok(Command::Peek { from, ply }) => self.peek(connection, from, ply),
                    Ok(Command::Hint { rev }) => self.ask_hint(connection, rev, id.clone()),
                    Ok(Command::Legal) => {
                        return work_on(self.length(), || self.audience.send(connection, &self.room.legal()));
                    }
                    Ok(command) => self.obey(connection, &command).await,
                    Err(refusal) => Err(refusal),
                };
                if let Err(refusal) = result {
                    self.audience.send(connection, &refusal.answer(id));
                }
            }
            Visit::Leave(connection) => self.audience.remove(connection),
            Visit::Read(reader) => {
                let caught_up = self.catch_up().await;
                work_on(self.length(), || reader(caught_up.map(|()| &self.room)));
            }
        }
    }

    async fn join(&mut self, Arrival { connection, outbox, token, name, watch }: Arrival) -> Result<(), Refusal> {
        self.catch_up().await?;
        let person = Person { key: token.hash(), name };
        if let Some(event) = self.room.admit(&person).filter(|_| !watch) {
            self.commit(event).await?;
        }
        let seats = self.room.seats_of(&person.key);
        self.audience.add(connection, person, seats, outbox);
        work_on(self.length(), || {
            let welcome = self.room.welcome(token, self.audience.present());
            self.audience.send(connection, &Message::Welcome(welcome.into()));
        });
        Ok(())
    }

    fn peek(&mut self, connection: ConnectionId, from: usize, ply: usize) -> Result<(), Refusal> {
        let live = self.room.game().ply();
        work_on(live.abs_diff(from).max(live.abs_diff(ply)), || {
            self.room.peek(from, ply).map(|answer| self.audience.send(connection, &answer))
        })
    }

    async fn obey(&mut self, connection: ConnectionId, command: &Command) -> Result<(), Refusal> {
        self.catch_up().await?;
        let event = self.room.decide(self.audience.person(connection), command)?;
        self.commit(event).await
    }

    fn has_chores(&self) -> bool {
        self.unsure || self.bot_may_move()
    }

    fn bot_may_move(&self) -> bool {
        self.room.awaits_bot() && self.thinking.is_none() && !(self.audience.is_empty() && self.room.has_only_bots())
    }

    /// Rereads the log if that is due, or else sets a bot going. Failures are logged, and tried again later.
    async fn do_chore(&mut self) {
        if self.unsure {
            let _ = self.catch_up().await;
            return;
        }
        self.start_bot().await;
    }

    async fn commit(&mut self, event: Event) -> Result<(), Refusal> {
        self.log.append(&event).await.inspect_err(|_| self.doubt())?;
        self.rest_until = Instant::now();
        self.announce(&event);
        Ok(())
    }

    async fn catch_up(&mut self) -> Result<(), Refusal> {
        if self.unsure {
            for event in self.log.unseen().await.inspect_err(|_| self.doubt())? {
                self.announce(&event);
            }
            self.unsure = false;
        }
        Ok(())
    }

    fn doubt(&mut self) {
        self.unsure = true;
        self.rest_until = Instant::now() + RETRY;
    }

    fn announce(&mut self, event: &Event) {
        let crossed = if let Event::Sought { ply, .. } = event { ply.abs_diff(self.room.game().ply()) } else { 1 };
        work_on(crossed, || {
            // If this fails, the task ends and its connections close, rather than play on from a position not stored.
            let messages = self.room.apply(event).expect("the room accepts the event that it decided on");
            messages.iter().for_each(|message| self.audience.broadcast(message));
        });
        self.drop_stale_thinking();
        if let Event::Sat { key, .. } = event {
            self.audience.reseat(key, self.room.seats_of(key));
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
