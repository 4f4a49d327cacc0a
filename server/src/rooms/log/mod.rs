//! One room's log: its events as JSON in the store, its card in the lobby, and who is in it on each server.

mod erasure;
pub mod format;

use std::fmt::Display;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use boardroom_shared::protocol::{Card, Refusal, RoomCode, TokenHash};
use boardroom_shared::room::{Event, Room};

use self::format::{json, replay};
use super::audience::presence::Presence;
use super::filing::Filing;
use super::work::MOVE_BYTES;
use crate::limits::memory::{ALLOWANCE, Reservation};
use crate::limits::{Cost, Peer};
use crate::services::Services;
use crate::services::replays::CROWDED;
use crate::store::{Change, Entry, LogChange, StoreError, Tail, Write, time};

pub const CANNOT_WRITE: Refusal = Refusal::Unavailable("the server could not store that; try again in a moment");
pub const CANNOT_READ: Refusal = Refusal::Unavailable("the server could not read this room; try again in a moment");
pub const DAMAGED: Refusal = Refusal::Unavailable(
    "this room is damaged, or needs a newer server; its host will find what to do in the server's log",
);
pub const REWOUND: Refusal = Refusal::Unavailable("the store has lost this room's latest moves; join it again");

/// A log up to this many bytes is loaded at once, and for nothing.
const SHORT: usize = 2 * ALLOWANCE;
/// A room takes up to this many times its log's size in memory.
const ROOM_FACTOR: usize = 3;

/// What the lobby shows of a room.
enum LobbyEntry {
    Unknown,
    Nothing,
    Card(Box<Card>),
}

/// What came of trying to store an event.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    Stored,
    /// It was decided on a log that was out of date, and was not stored.
    Behind,
}

pub struct Log {
    code: RoomCode,
    services: Arc<Services>,
    /// The number of entries that the room has seen.
    length: u64,
    /// When the last of them happened, which tells it from another in its place.
    last_at: Duration,
    /// The same, as a time of day.
    changed: SystemTime,
    /// Whether the store is known to have the room marked as played.
    is_played: bool,
    lobby_entry: LobbyEntry,
    /// Who the other servers have been told is here, if that is known.
    presence: Option<Presence>,
    /// Whether they may have been told anything.
    has_attended: bool,
}

/// A room that has just been rebuilt from its log.
pub struct Loaded {
    pub log: Log,
    pub room: Room,
    /// The memory that was set aside for it, if it is large.
    pub reservation: Reservation,
}

/// What a room has missed.
pub struct Unseen {
    pub events: Vec<(Event, Duration)>,
    /// Who is in it on the other servers.
    pub elsewhere: Presence,
}

impl Log {
    fn new(services: Arc<Services>, code: RoomCode) -> Self {
        Self {
            code,
            services,
            length: 0,
            last_at: Duration::ZERO,
            changed: SystemTime::now(),
            is_played: false,
            lobby_entry: LobbyEntry::Nothing,
            presence: None,
            has_attended: false,
        }
    }

    pub fn code(&self) -> RoomCode {
        self.code
    }

    /// The time of day of the last entry.
    pub fn changed(&self) -> i64 {
        time::of(self.changed)
    }

    /// A long log is charged to `payer`, and is not read until there is memory for it.
    pub async fn load(services: Arc<Services>, code: RoomCode, payer: Peer) -> Result<Loaded, Refusal> {
        let mut log = Self::new(services.clone(), code);
        let mut reservation = Reservation::default();
        let mut work = None;
        let tail = match services.store.read_up_to(code, 0, SHORT).await {
            Err(StoreError::Longer(bytes)) => {
                services.limits.charge(payer, Cost::Return, bytes / MOVE_BYTES)?;
                reservation = services.memory.for_room(bytes * ROOM_FACTOR).await?;
                work = Some(services.reserve_replay(bytes).await);
                services.store.read(code, 0).await
            }
            short => short,
        };
        let Tail { entries, changed, .. } = tail.map_err(|error| log.unread(error))?;
        log.changed = changed.unwrap_or(log.changed);
        log.length = entries.len() as u64;
        log.last_at = entries.last().map_or(Duration::ZERO, |entry| entry.at);

        let bytes = entries.iter().map(|entry| entry.text.len()).sum();
        let rebuild = move |catalogue: &_| Ok(replay(catalogue, &entries));
        let replayed = match work {
            Some(work) => services.replay_in(work, rebuild).await,
            None => services.replay(bytes, rebuild).await,
        };
        if matches!(&replayed, Err(refusal) if *refusal == CROWDED) {
            return Err(CROWDED);
        }
        let replayed = replayed.map_err(anyhow::Error::from).flatten();
        let (room, is_played) = replayed.map_err(|error| log.damaged(format!("{error:#}")))?;
        log.is_played = is_played;
        if room.is_public() {
            // A crash may have come between an event and its card.
            log.lobby_entry = LobbyEntry::Unknown;
        }
        Ok(Loaded { log, room, reservation })
    }

    /// Stores the next event. After a failure it may be there all the same, which [`Self::unseen`] will tell.
    pub async fn append(&mut self, event: &Event, at: Duration, file_by: Option<Duration>) -> Result<Attempt, Refusal> {
        // If this server's time has stood still, `at` is long past for the others.
        if self.services.uptime.is_stalled() {
            return Box::pin(self.services.beat()).await.map(|()| Attempt::Behind).map_err(|_| CANNOT_WRITE);
        }
        let entry = Entry { at, text: json(event) };
        let is_move = event.is_move();
        let append = Write::Append {
            room: self.code,
            seq: self.length,
            entry,
            starts_play: is_move && !self.is_played,
            file_by,
        };
        match self.services.store.write(append).await {
            Err(StoreError::Taken) => return Ok(Attempt::Behind),
            written => written.map_err(|error| self.unwritten(error))?,
        }
        self.services.metrics.moves.inc_by(is_move.into());
        self.length += 1;
        self.is_played |= is_move;
        self.last_at = at;
        self.changed = SystemTime::now();
        Ok(Attempt::Stored)
    }

    /// Makes the tables agree with the room. If that rates the game, it stores an event, which must now be applied.
    pub async fn file(&mut self, filing: Filing, at: Duration) -> Result<(Attempt, Option<Event>), Refusal> {
        let Filing { statements, rating, finished, awaited: _ } = filing;
        let entry = rating.as_ref().map(|event| Entry { at, text: json(event) });
        let change = Change {
            room: Some(self.code),
            log: Some(LogChange { length: self.length, entry, rewrites: Vec::new() }),
            statements,
        };
        match self.services.store.change(change).await {
            Err(StoreError::Taken) => return Ok((Attempt::Behind, None)),
            written => written.map_err(|error| self.unwritten(error))?,
        }
        self.services.metrics.games_finished.inc_by(finished);
        if rating.is_some() {
            self.length += 1;
            self.last_at = at;
        }
        Ok((Attempt::Stored, rating))
    }

    /// Strikes a deleted account out of the entries so far. The room's copies need not hear of it, as an event follows.
    pub async fn erase(&mut self, account: &TokenHash) -> Result<Attempt, Refusal> {
        let entries = self.services.store.read(self.code, 0).await.map_err(|error| self.unread(error))?.entries;
        let bytes = entries.iter().map(|entry| entry.text.len()).sum();
        let account = account.clone();
        let rewrites = self.services.replay(bytes, move |_| Ok(erasure::rewrites(&entries, &account))).await?;
        let rewrites = rewrites.map_err(|error| self.damaged(format!("{error:#}")))?;
        let log = LogChange { length: self.length, entry: None, rewrites };
        match self.services.store.change(Change { room: Some(self.code), log: Some(log), statements: Vec::new() }).await
        {
            Err(StoreError::Taken) => Ok(Attempt::Behind),
            written => written.map(|()| Attempt::Stored).map_err(|error| self.unwritten(error)),
        }
    }

    /// The stored events that the room has not seen, which it must now apply.
    pub async fn unseen(&mut self) -> Result<Unseen, Refusal> {
        let tail = self.services.store.read(self.code, self.length - 1).await;
        let Tail { entries, elsewhere, .. } = tail.map_err(|error| self.unread(error))?;
        let mut entries = entries.into_iter();
        if entries.next().is_none_or(|seen| seen.at != self.last_at) {
            return Err(self.report("a backup or a standby that was behind has taken the store's place", REWOUND));
        }
        let event = |entry: Entry| serde_json::from_str(&entry.text).map(|event| (event, entry.at));
        let events: Vec<_> = entries.map(event).collect::<Result<_, _>>().map_err(|error| self.damaged(error))?;
        if !events.is_empty() {
            self.changed = SystemTime::now();
        }
        self.length += events.len() as u64;
        self.last_at = events.last().map_or(self.last_at, |&(_, at)| at);
        Ok(Unseen { events, elsewhere: Presence::read(&elsewhere) })
    }

    /// Whether other servers have yet to be told that this is who is here.
    pub fn must_attend(&self, here: Presence) -> bool {
        self.presence != Some(here) && self.services.store.is_shared()
    }

    /// Tells them. From the first time on, the store gives a hint of each change to the room.
    pub async fn attend(&mut self, here: Presence) -> Result<(), Refusal> {
        self.presence = None;
        self.has_attended = true;
        let attend = Write::Attend { room: self.code, presence: Some(json(&here)) };
        self.services.store.write(attend).await.map_err(|error| self.unwritten(error))?;
        self.presence = Some(here);
        Ok(())
    }

    /// Notes that the store may have forgotten who is here.
    pub fn doubt_attendance(&mut self) {
        self.presence = None;
    }

    /// Brings the lobby up to date. If that fails, it is tried again at the next call.
    pub async fn advertise(&mut self, card: Option<Card>) {
        let is_shown = match &self.lobby_entry {
            LobbyEntry::Unknown => false,
            LobbyEntry::Nothing => card.is_none(),
            LobbyEntry::Card(shown) => card.as_ref() == Some(shown),
        };
        if is_shown {
            return;
        }
        let write = Write::Advertise { room: self.code, card: card.as_ref().map(json) };
        self.lobby_entry = match self.services.store.write(write).await {
            Ok(()) => card.map_or(LobbyEntry::Nothing, |card| LobbyEntry::Card(card.into())),
            Err(_) => LobbyEntry::Unknown,
        };
    }

    fn unread(&self, error: StoreError) -> Refusal {
        match error {
            StoreError::Gone => self.gone(),
            StoreError::Damaged(cause) => self.damaged(cause),
            // That the store is down has been logged once, which is enough.
            _ if !self.services.is_ready() => CANNOT_READ,
            error => {
                self.services.metrics.store_failures.inc();
                self.report(error, CANNOT_READ)
            }
        }
    }

    fn unwritten(&self, error: StoreError) -> Refusal {
        match error {
            StoreError::Gone => self.gone(),
            StoreError::Damaged(cause) => self.damaged(cause),
            StoreError::Locked => self.report(error, CANNOT_WRITE),
            error => {
                self.services.cannot_store(error);
                CANNOT_WRITE
            }
        }
    }

    fn gone(&self) -> Refusal {
        Refusal::NoSuchRoom(format!(
            "there is no room {} on this server; the code is wrong, or it was deleted",
            self.code
        ))
    }

    fn damaged(&self, cause: impl Display) -> Refusal {
        self.report(cause, DAMAGED)
    }

    /// Gives the host the cause, and returns what the player is told.
    fn report(&self, cause: impl Display, refusal: Refusal) -> Refusal {
        tracing::error!(room = %self.code, cause = ?cause.to_string(), "{refusal}");
        refusal
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        if self.has_attended {
            drop(self.services.store.write(Write::Attend { room: self.code, presence: None }));
        }
    }
}

/// Whether a refusal says that a room's log is gone or cannot be read, which no waiting will mend.
pub fn is_lost(refusal: &Refusal) -> bool {
    matches!(refusal, Refusal::NoSuchRoom(_)) || [DAMAGED, REWOUND].contains(refusal)
}
