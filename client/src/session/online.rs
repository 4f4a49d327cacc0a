//! A room on a server, and the reconnection that keeps the seat.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use boardroom_shared::protocol::{Clocks, Command, ErrorCode, Extras, Failure, Message, Welcome};
use futures_util::future::OptionFuture;
use futures_util::{FutureExt, SinkExt, StreamExt};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message as Frame;

use super::{FarEnd, Incoming, Session};
use crate::account::Account;
use crate::server::{Socket, Ticket, is_refused_as};

/// After this much silence the server is pinged, and after as much again the connection counts as lost.
const SILENCE: Duration = Duration::from_secs(10);
/// The same while a command is unanswered, so that the player soon reaches another server if there is one.
const SILENCE_WHILE_WAITING: Duration = Duration::from_secs(2);
/// The same while a clock is running.
const SILENCE_ON_THE_CLOCK: Duration = Duration::from_secs(4);
/// How often a running clock is read afresh. The server's time stands still in a stall, and this machine's in sleep.
pub const CLOCK_CHECK: Duration = Duration::from_secs(3);
/// A ping that follows no command. Its pong has the clocks.
const CLOCK_PING: &str = r#"{"type":"ping","id":"clocks"}"#;
/// The largest welcome takes this long at 1 Mbit/s.
const WELCOME_LIMIT: Duration = Duration::from_secs(120);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const LONGEST_RETRY: Duration = Duration::from_secs(3);

/// Joins the room. A failure is final here; once joined, the session reconnects by itself.
///
/// `account` is the ticket's, unless that is a guest's. Only a client that draws moves ahead `wants_effects`.
pub async fn join(
    mut socket: Socket,
    ticket: Ticket,
    account: Option<Account>,
    wants_effects: bool,
) -> Result<(Session, Box<Welcome>)> {
    let extras = Extras { permissions: true, effects: wants_effects, compact: true };
    let welcome = greet(&mut socket, &ticket, account.as_ref(), extras).await?;
    let (session, far) = Session::new();
    // The token gets back any seats. Someone who has none, or has stood up, must not be given one unasked.
    let ticket = Ticket { watch: true, ..ticket };
    tokio::spawn(
        Relay {
            ticket,
            account,
            extras,
            far,
            socket,
            unanswered: VecDeque::new(),
            clock_check: next_clock_check(welcome.room.clocks.as_ref()),
        }
        .run(),
    );
    Ok((session, welcome))
}

/// Goes into a room just long enough to give one command.
pub async fn drop_in(ticket: Ticket, account: Option<Account>, command: Command) -> Result<()> {
    let socket = ticket.server.dial(ticket.code).await?;
    let (mut session, _) = join(socket, Ticket { watch: true, ..ticket }, account, false).await?;
    session.send(command);
    loop {
        match session.next().await {
            Incoming::Done => return Ok(()),
            Incoming::Message(Message::Error(failure)) => bail!(failure),
            Incoming::Lost | Incoming::Ended(_) | Incoming::ShutOut(_) => bail!("the connection was lost"),
            _ => {}
        }
    }
}

/// Whether this error is the server's word that it did not let the player in, and stored nothing.
pub fn is_refusal(error: &anyhow::Error) -> bool {
    error.downcast_ref::<Failure>().is_some_and(|failure| failure.code != ErrorCode::Unavailable)
}

async fn greet(
    socket: &mut Socket,
    ticket: &Ticket,
    account: Option<&Account>,
    extras: Extras,
) -> Result<Box<Welcome>> {
    let token = account.map(Account::token).or(ticket.token.as_ref());
    let join = Command::Join { name: ticket.name.clone(), token: token.cloned(), watch: ticket.watch, extras };
    let exchange = async {
        socket.send(Frame::text(join.to_json())).await?;
        loop {
            match receive(socket).await? {
                Message::Welcome(welcome) => return Ok(welcome),
                Message::Error(failure) => bail!(failure),
                _ => {}
            }
        }
    };
    let answer = timeout(WELCOME_LIMIT, exchange).await.map_err(|_| ticket.server.unreachable("no answer"))?;
    match account {
        Some(account) => account.checked(answer),
        None => answer,
    }
}

/// The next frame. One that is not a message, such as a pong, is [`Message::Unknown`].
async fn receive(socket: &mut Socket) -> Result<Message> {
    match socket.next().await.transpose()? {
        Some(Frame::Text(text)) => Message::from_json(&text)
            .map_err(|error| anyhow!("the server sent something that this client cannot read ({error})")),
        Some(Frame::Close(_)) | None => bail!("the server closed the connection"),
        Some(_) => Ok(Message::Unknown),
    }
}

struct Relay {
    ticket: Ticket,
    account: Option<Account>,
    extras: Extras,
    far: FarEnd,
    socket: Socket,
    /// Each command is followed by a ping, and stays here until the pong shows that the room has dealt with it.
    unanswered: VecDeque<Command>,
    /// When to ask for the clocks, if one is running.
    clock_check: Option<Instant>,
}

fn next_clock_check(clocks: Option<&Clocks>) -> Option<Instant> {
    clocks.and_then(|clocks| clocks.running).map(|_| Instant::now() + CLOCK_CHECK)
}

impl Relay {
    async fn run(mut self) {
        let mut result = self.relay().await;
        while result.is_err() {
            // A server that is stopping waits for this answer to its farewell.
            let _ = self.socket.close(None).now_or_never();
            self.far.tell(Incoming::Lost);
            let Some(welcome) = self.reconnect().await else { return };
            result = self.resume(welcome).await;
        }
        let _ = self.socket.close(None).await;
    }

    /// Carries commands and messages until the near end is dropped, or the connection fails.
    async fn relay(&mut self) -> Result<()> {
        let mut deadline = self.deadline();
        let mut pinged = false;
        loop {
            tokio::select! {
                command = self.far.commands.recv() => {
                    let Some(command) = command else { return Ok(()) };
                    self.unanswered.push_back(command.clone());
                    deadline = deadline.min(self.deadline());
                    self.send(&command).await?;
                }
                message = receive(&mut self.socket) => {
                    self.receive(message?);
                    deadline = self.deadline();
                    pinged = false;
                }
                Some(()) = OptionFuture::from(self.clock_check.map(sleep_until)) => {
                    self.clock_check = Some(Instant::now() + CLOCK_CHECK);
                    self.socket.send(Frame::text(CLOCK_PING)).await?;
                }
                () = sleep_until(deadline) => {
                    anyhow::ensure!(!pinged, "the server has gone silent");
                    deadline = self.deadline();
                    pinged = true;
                    self.socket.send(Frame::Ping(Default::default())).await?;
                }
            }
        }
    }

    fn receive(&mut self, message: Message) {
        match &message {
            Message::Unknown => return,
            // The connection is about to be closed, and the next try at joining finds out why.
            Message::Error(failure) if failure.code == ErrorCode::SignedOut => return,
            Message::Pong { id: None, .. } => {
                self.unanswered.pop_front();
                return self.far.tell(Incoming::Done);
            }
            Message::Welcome(welcome) => self.clock_check = next_clock_check(welcome.room.clocks.as_ref()),
            Message::Update(update) => self.clock_check = next_clock_check(update.clocks.as_ref()),
            Message::Clocks(clocks) => self.clock_check = next_clock_check(Some(clocks)),
            _ => {}
        }
        self.far.tell(Incoming::Message(message));
    }

    fn deadline(&self) -> Instant {
        let when_idle = if self.clock_check.is_some() { SILENCE_ON_THE_CLOCK } else { SILENCE };
        Instant::now() + if self.unanswered.is_empty() { when_idle } else { SILENCE_WHILE_WAITING }
    }

    async fn send(&mut self, command: &Command) -> Result<()> {
        self.socket.feed(Frame::text(command.to_json())).await?;
        Ok(self.socket.send(Frame::text(Command::Ping.to_json())).await?)
    }

    /// Tries until it is welcomed back, the room is gone or closed to it, or the near end is dropped.
    async fn reconnect(&mut self) -> Option<Box<Welcome>> {
        let mut pause = FIRST_RETRY;
        while !self.far.incoming.is_closed() {
            // The spread keeps a server's clients from all returning in the same instant.
            sleep(pause.mul_f64(rand::random_range(0.5..1.0))).await;
            pause = LONGEST_RETRY.min(pause * 2);
            let error = match self.rejoin().await {
                Ok(welcome) => return Some(welcome),
                Err(error) => error,
            };
            let barriers = [ErrorCode::SignedOut, ErrorCode::NeedsInvitation];
            if is_refused_as(&error, ErrorCode::NoSuchRoom) {
                self.far.tell(Incoming::Ended(format!("the server no longer has room {}", self.ticket.code)));
                break;
            } else if barriers.into_iter().any(|code| is_refused_as(&error, code)) {
                self.far.tell(Incoming::ShutOut(error.to_string()));
                break;
            }
        }
        None
    }

    async fn rejoin(&mut self) -> Result<Box<Welcome>> {
        self.socket = self.ticket.server.dial(self.ticket.code).await?;
        greet(&mut self.socket, &self.ticket, self.account.as_ref(), self.extras).await
    }

    /// Repeats the commands that may not have arrived. None can take effect twice: it names its revision, its
    /// offer or its key, or else, like taking a seat or resigning, it is refused once it has been done.
    async fn resume(&mut self, welcome: Box<Welcome>) -> Result<()> {
        let rev = welcome.room.standing.rev;
        let chat = welcome.room.chat.clone();
        self.receive(Message::Welcome(welcome));
        self.unanswered.extend(std::iter::from_fn(|| self.far.commands.try_recv().ok()));
        while self.unanswered.pop_front_if(|command| command.rev().is_some_and(|asked| asked != rev)).is_some() {
            self.far.tell(Incoming::Overtaken);
        }
        // A server of version 0.1 knows no keys.
        let last_line = chat.iter().rfind(|line| line.name == self.ticket.name);
        let last_words = last_line.filter(|line| line.key.is_none()).map(|line| &line.text);
        if self
            .unanswered
            .pop_front_if(|it| matches!(it, Command::Chat { text, .. } if Some(&*text) == last_words))
            .is_some()
        {
            self.far.tell(Incoming::Done);
        }
        for command in self.unanswered.clone() {
            self.send(&command).await?;
        }
        self.relay().await
    }
}
