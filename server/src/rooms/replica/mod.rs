//! This server's copy of a room, kept equal to its log: an event is stored, then applied, then announced.

mod filing;
mod reminder;

use std::sync::Arc;
use std::time::Duration;

use boardroom_shared::protocol::{Message, Refusal, RoomCode};
use boardroom_shared::room::{Dispatch, Dispatches, Event, Room};
use tokio::time::Instant;

use self::reminder::Reminder;
use super::audience::Audience;
use super::log::{Attempt, Log, Unseen, is_lost};
use super::work::work_on;
use crate::services::Services;

/// How long a room leaves a failed store alone, unless a person asks for something.
pub const RETRY: Duration = Duration::from_secs(1);
/// How long the room's own move is left to the server that brought it about, so that one server thinks and not all.
const HANDOVER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Current,
    /// The log may hold an event that the room lacks, as it may after a failure or with other servers.
    Unsure,
    /// The log is gone, or no longer fits the room.
    Lost,
}

pub struct Replica {
    services: Arc<Services>,
    /// Only this type applies events to it.
    pub room: Room,
    log: Log,
    state: State,
    pub reminder: Reminder,
    /// The earliest time for the room to act of its own accord.
    rest_until: Instant,
}

impl Replica {
    pub fn new(services: Arc<Services>, room: Room, log: Log) -> Self {
        // Other servers may write between the loading and the first hint about the room.
        let state = if services.store.is_shared() { State::Unsure } else { State::Current };
        let mut reminder = Reminder::default();
        // A crash may have come between the end and its rating or its scoresheet. And a room that is made with its seats taken
        // has no event to bring it to its players' lists.
        let may_owe_result = room.placings().is_some() || room.scoresheet().is_some();
        if may_owe_result || (room.rev() == 0 && room.has_accounts()) {
            reminder.file_within(Duration::ZERO);
        }
        Self { services, room, log, state, reminder, rest_until: Instant::now() }
    }

    pub fn code(&self) -> RoomCode {
        self.log.code()
    }

    pub fn is_unsure(&self) -> bool {
        self.state != State::Current
    }

    /// Whether the store has just failed. The log is read again once the rest is over.
    pub fn awaits_retry(&self) -> bool {
        self.is_unsure() && self.rest_until > Instant::now()
    }

    /// Its connections are then let go. When they come back they learn why, or reach a server that can read the room.
    pub fn is_lost(&self) -> bool {
        self.state == State::Lost
    }

    /// Whether the room will have all of its log after [`Self::catch_up`], whatever other servers have done.
    pub fn will_be_current(&self) -> bool {
        self.is_unsure() || !self.services.store.is_shared()
    }

    /// Makes the next [`Self::catch_up`] read the log.
    pub fn doubt(&mut self) {
        if self.state == State::Current {
            self.state = State::Unsure;
        }
    }

    /// Has the log read at once, and the other servers told again who is here.
    pub fn doubt_everything(&mut self) {
        self.log.doubt_attendance();
        self.doubt();
        self.rest(Duration::ZERO);
    }

    pub fn rest_until(&self) -> Instant {
        self.rest_until
    }

    pub fn rest(&mut self, time: Duration) {
        self.rest_until = Instant::now() + time;
    }

    /// Brings the room up to the present, with whatever other servers have stored even if no hint of it has come.
    pub async fn refresh(&mut self, audience: &mut Audience) -> Result<(), Refusal> {
        if self.services.store.is_shared() {
            self.doubt();
        }
        loop {
            self.catch_up(audience).await?;
            let now = self.services.uptime.now();
            let Some(flag) = self.room.flag(now) else { return Ok(()) };
            self.commit(&flag, now, audience).await?;
        }
    }

    /// Applies and announces the events that the room lacks, if it may lack any.
    pub async fn catch_up(&mut self, audience: &mut Audience) -> Result<(), Refusal> {
        while self.is_unsure() {
            Box::pin(self.read_log(audience)).await?;
        }
        Ok(())
    }

    /// Stores and announces an event.
    pub async fn commit(&mut self, event: &Event, at: Duration, audience: &mut Audience) -> Result<Attempt, Refusal> {
        let file_by = self.reminder.for_agenda(&self.room, event, at, self.services.store.is_shared());
        let attempt = self.log.append(event, at, file_by).await.inspect_err(|refusal| self.fail(refusal))?;
        self.rest(Duration::ZERO);
        match attempt {
            Attempt::Behind => self.doubt(),
            Attempt::Stored => {
                let was_over = self.room.game().is_over();
                let dispatches = self.apply(event, at).await;
                self.reminder.note(&self.room, event, was_over, file_by);
                self.announce_latest(event, dispatches, audience).await;
                self.advertise().await;
            }
        }
        Ok(attempt)
    }

    /// Whether the other servers have yet to be told who is here.
    pub fn must_attend(&self, audience: &Audience) -> bool {
        self.log.must_attend(audience.attendance().here())
    }

    pub async fn attend(&mut self, audience: &Audience) -> Result<(), Refusal> {
        self.log.attend(audience.attendance().here()).await.inspect_err(|refusal| self.fail(refusal))
    }

    /// Brings the lobby up to date.
    pub async fn advertise(&mut self) {
        self.log.advertise(self.room.card()).await;
    }

    async fn read_log(&mut self, audience: &mut Audience) -> Result<(), Refusal> {
        if self.must_attend(audience) {
            self.attend(audience).await?;
        }
        let Unseen { events, elsewhere } = self.log.unseen().await.inspect_err(|refusal| self.fail(refusal))?;
        let rev = self.room.rev();
        self.state = State::Current;
        let mut events = events.into_iter().peekable();
        while let Some((event, at)) = events.next() {
            let was_over = self.room.game().is_over();
            let dispatches = self.apply(&event, at).await;
            // Another server files what it has stored. But a write of this one's may have been made though it failed.
            if !self.services.store.is_shared() {
                self.reminder.note(&self.room, &event, was_over, None);
            }
            match events.peek() {
                Some(_) => self.announce(&event, dispatches, audience),
                None => self.announce_latest(&event, dispatches, audience).await,
            }
        }
        if self.room.rev() != rev && self.services.store.is_shared() {
            self.rest(if self.room.own_move_due().is_some() { HANDOVER } else { Duration::ZERO });
        }
        audience.set_elsewhere(elsewhere);
        self.advertise().await;
        Ok(())
    }

    fn fail(&mut self, refusal: &Refusal) {
        self.doubt();
        self.rest(RETRY);
        if is_lost(refusal) {
            self.state = State::Lost;
        }
    }

    async fn apply(&mut self, event: &Event, at: Duration) -> Dispatches {
        let crossed = match event {
            Event::Sought { ply, .. } => ply.abs_diff(self.room.game().ply()),
            _ => 1,
        };
        // If this fails, the task ends and its connections close, rather than play on from a position not stored.
        let apply = || self.room.apply(event, at).expect("the room accepts an event that was decided on it");
        work_on(&self.services.memory, crossed, apply).await
    }

    fn announce(&self, event: &Event, dispatches: Dispatches, audience: &mut Audience) {
        dispatches.0.into_iter().for_each(|dispatch| audience.deliver(dispatch));
        if event.is_seating() {
            audience.reseat(&self.room);
        }
    }

    /// The end of a rated game or a tournament's is filed first, so that whoever hears of it finds the new ratings and standings.
    async fn announce_latest(&mut self, event: &Event, mut dispatches: Dispatches, audience: &mut Audience) {
        let is_update = |dispatch: &Dispatch| matches!(dispatch.message, Message::Update(_));
        let has_scored = self.room.scoresheet().is_some() && dispatches.0.iter().any(is_update);
        if has_scored || self.room.placings().is_some() {
            dispatches.0.extend(Box::pin(self.try_filing(audience.attendance().present())).await.unwrap_or_default().0);
        }
        self.announce(event, dispatches, audience);
    }
}
