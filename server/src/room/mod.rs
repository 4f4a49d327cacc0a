//! The task that owns one loaded room. Nothing is applied or announced here until it has been stored.

mod audience;
mod log;
#[cfg(test)]
mod tests;

use std::time::Duration;

use boardroom_shared::protocol::{Command, Message, Refusal, Request, Token};
use boardroom_shared::room::{Event, Person, Room};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout_at};

use self::audience::{Audience, Member};
pub use self::audience::{BACKLOG, ConnectionId, Outbox};
pub use self::log::Log;

/// The time between moves when bots play each other, so that people can follow.
const BOT_PACE: Duration = Duration::from_millis(600);
/// How long a room leaves a failed store alone, unless a person asks for something.
const RETRY: Duration = Duration::from_secs(1);
/// How long a room with no connections stays in memory.
const IDLE: Duration = Duration::from_secs(60);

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
    /// Whether an append has failed since the log was last read, so that it may hold an event that the room lacks.
    unsure: bool,
    /// The earliest time for the room to act of its own accord.
    rest_until: Instant,
}

impl RoomTask {
    pub fn new(log: Log, room: Room) -> Self {
        Self { room, log, audience: Audience::default(), unsure: false, rest_until: Instant::now() }
    }

    /// Serves visits until the room has been empty for a while.
    pub async fn run(mut self, inbox: &mut mpsc::Receiver<Visit>) {
        // A room is loaded for someone, who sees it as it was stored.
        let mut visit = inbox.recv().await;
        loop {
            if let Some(visit) = visit {
                self.serve(visit).await;
            }
            while self.has_chores() && self.rest_until <= Instant::now() {
                self.do_chore().await;
            }
            visit = match (self.has_chores(), self.audience.is_empty()) {
                (true, _) => timeout_at(self.rest_until, inbox.recv()).await.ok().flatten(),
                (false, false) => inbox.recv().await,
                (false, true) => match timeout_at(Instant::now() + IDLE, inbox.recv()).await {
                    Ok(Some(visit)) => Some(visit),
                    _ => return,
                },
            };
        }
    }

    async fn serve(&mut self, visit: Visit) {
        match visit {
            Visit::Join(arrival, answer) => drop(answer.send(self.join(*arrival).await)),
            Visit::Request(connection, Request { id, command: Ok(Command::Ping), .. }) => {
                self.audience.send(connection, &Message::Pong { id });
            }
            Visit::Request(connection, Request { id, command, .. }) => {
                if let Err(refusal) = self.obey(connection, command).await {
                    self.audience.send(connection, &refusal.answer(id));
                }
            }
            Visit::Leave(connection) => self.audience.remove(connection),
            Visit::Read(reader) => reader(self.catch_up().await.map(|()| &self.room)),
        }
    }

    async fn join(&mut self, Arrival { connection, outbox, token, name, watch }: Arrival) -> Result<(), Refusal> {
        self.catch_up().await?;
        let person = Person { key: token.hash(), name };
        if let Some(event) = self.room.admit(&person).filter(|_| !watch) {
            self.commit(event).await?;
        }
        let member = Member { seats: self.room.seats_of(&person.key), person, outbox };
        self.audience.add(connection, member, |present| Message::Welcome(self.room.welcome(token, present).into()));
        Ok(())
    }

    async fn obey(&mut self, connection: ConnectionId, command: Result<Command, Refusal>) -> Result<(), Refusal> {
        let command = command?;
        self.catch_up().await?;
        // A connection that was dropped for falling behind may still have commands in the inbox.
        let Some(person) = self.audience.person(connection) else { return Ok(()) };
        let event = self.room.decide(person, &command)?;
        self.commit(event).await
    }

    fn has_chores(&self) -> bool {
        self.unsure || self.bot_may_move()
    }

    fn bot_may_move(&self) -> bool {
        self.room.awaits_bot() && !(self.audience.is_empty() && self.room.has_only_bots())
    }

    /// Rereads the log if that is due, or else makes a bot's move. Failures are logged, and tried again later.
    async fn do_chore(&mut self) {
        if self.unsure {
            let _ = self.catch_up().await;
            return;
        }
        let event = self.room.bot_move(&mut rand::rng()).expect("a game offers a move on every turn");
        if self.commit(event).await.is_ok() && self.room.has_only_bots() {
            self.rest_until = Instant::now() + BOT_PACE;
        }
    }

    async fn commit(&mut self, event: Event) -> Result<(), Refusal> {
        self.log.append(&event).await.inspect_err(|_| self.doubt())?;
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
        // If this fails, the task ends and its connections close, rather than play on from a position not stored.
        for message in self.room.apply(event).expect("the room accepts the event that it decided on") {
            self.audience.broadcast(&message);
        }
        if let Event::Sat { key, .. } = event {
            self.audience.reseat(key, self.room.seats_of(key));
        }
    }
}
