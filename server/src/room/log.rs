//! One room's log: its events as JSON in the store, its card in the lobby, and who is in it on each server.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use boardroom_shared::Catalogue;
use boardroom_shared::protocol::{Card, Refusal, RoomCode};
use boardroom_shared::room::{Event, Opening, Room};

use super::audience::Presence;
use super::record::{has_moves, json, replay, split};
use crate::services::Services;
use crate::store::{Entry, StoreError, Tail, Write};

const CANNOT_WRITE: Refusal = Refusal::Unavailable("the server could not store that; try again in a moment");
const CANNOT_READ: Refusal = Refusal::Unavailable("the server could not read this room; try again in a moment");
pub const DAMAGED: Refusal =
    Refusal::Unavailable("this room is damaged, or needs a newer server; the server's log has the details");
pub const REWOUND: Refusal = Refusal::Unavailable("the store has lost this room's latest moves; join it again");

/// What came of trying to store an event.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    Stored,
    /// It was decided on old news, and was not stored.
    Behind,
}

pub struct Log {
    code: RoomCode,
    services: Arc<Services>,
    /// The number of entries that the room has seen.
    length: u64,
    /// When the last of them happened, which tells it from another in its place.
    last_at: Duration,
    /// Whether the store is known to have the room marked as played.
    is_played: bool,
    /// What the lobby shows, if that is known.
    card: Option<Option<Box<Card>>>,
    /// Who the other servers have been told is here, if that is known.
    presence: Option<Presence>,
    /// Whether they may have been told anything.
    has_attended: bool,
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
            is_played: false,
            card: Some(None),
            presence: None,
            has_attended: false,
        }
    }

    /// Checks an opening against the rules, and begins a log with it under a new code.
    pub async fn create(services: &Arc<Services>, mut opening: Opening) -> Result<RoomCode, Refusal> {
        if services.metrics.rooms_stored.get() >= services.settings.max_rooms.into() {
            return Err(Refusal::Full("the server has all the rooms that it can keep; games under way can go on"));
        }
        let (at, bytes) = (services.uptime.now(), 8 * (opening.save.moves.len() + opening.save.undone.len()));
        let canonical = move |catalogue: &Catalogue| {
            let room = Room::open(catalogue, &opening, at)?;
            opening.save = room.save();
            Ok::<_, Refusal>((split(&json(&opening), at), opening.save.game, has_moves(&room), room.card()))
        };
        let (mut parts, game, is_played, card) = services.replay(bytes, canonical).await??;
        let (first, rest) = (parts.remove(0), parts.len() as u64);
        // A room counts as played only once all of its opening is there, so that one which is cut short expires.
        let mut log = loop {
            let log = Self::new(services.clone(), RoomCode::random(&mut rand::rng()));
            let (room, game, first, is_played) = (log.code, game.clone(), first.clone(), is_played && rest == 0);
            match services.store.write(Write::Create { room, game, first, is_played }).await {
                Ok(()) => break log,
                Err(StoreError::Taken) => {}
                Err(error) => return Err(log.unwritten(error)),
            }
        };
        services.metrics.rooms_stored.inc();
        for (entry, seq) in parts.into_iter().zip(1..) {
            let append = Write::Append { room: log.code, seq, entry, starts_play: is_played && seq == rest };
            services.store.write(append).await.map_err(|error| log.unwritten(error))?;
        }
        tracing::debug!(room = %log.code, game, "made a room");
        log.advertise(card).await;
        Ok(log.code)
    }

    pub async fn load(services: Arc<Services>, code: RoomCode) -> Result<(Self, Room), Refusal> {
        let mut log = Self::new(services, code);
        let entries = log.read(0).await?.entries;
        log.last_at = entries.last().map_or(Duration::ZERO, |entry| entry.at);
        let (length, bytes) = (entries.len() as u64, entries.iter().map(|entry| entry.text.len()).sum());
        let replayed = log.services.replay(bytes, move |catalogue| replay(catalogue, &entries)).await;
        let (room, is_played) =
            replayed.map_err(Into::into).flatten().map_err(|error| log.damaged(format!("{error:#}")))?;
        // A public room's card is written again, in case a crash came between an event and its card.
        (log.length, log.is_played, log.card) = (length, is_played, (!room.is_public()).then_some(None));
        Ok((log, room))
    }

    /// Stores the next event. After a failure it may be there all the same, which [`Self::unseen`] will tell.
    pub async fn append(&mut self, event: &Event, at: Duration) -> Result<Attempt, Refusal> {
        // If this server's time has stood still, `at` is long past for the others.
        if self.services.uptime.is_stalled() {
            return Box::pin(self.services.beat()).await.map(|()| Attempt::Behind).map_err(|_| CANNOT_WRITE);
        }
        let (entry, is_move) = (Entry { at, text: json(event) }, matches!(event, Event::Moved(_)));
        let append =
            Write::Append { room: self.code, seq: self.length, entry, starts_play: is_move && !self.is_played };
        match self.services.store.write(append).await {
            Err(StoreError::Taken) => return Ok(Attempt::Behind),
            written => written.map_err(|error| self.unwritten(error))?,
        }
        self.services.metrics.moves.inc_by(is_move.into());
        (self.length, self.is_played) = (self.length + 1, self.is_played || is_move);
        self.last_at = at;
        Ok(Attempt::Stored)
    }

    /// The stored events that the room has not seen, which it must now apply.
    pub async fn unseen(&mut self) -> Result<Unseen, Refusal> {
        let Tail { entries, elsewhere } = self.read(self.length - 1).await?;
        let mut entries = entries.into_iter();
        if entries.next().is_none_or(|seen| seen.at != self.last_at) {
            return Err(self.report("a backup or a standby that was behind has taken the store's place", REWOUND));
        }
        let event = |entry: Entry| serde_json::from_str(&entry.text).map(|event| (event, entry.at));
        let events: Vec<_> = entries.map(event).collect::<Result<_, _>>().map_err(|error| self.damaged(error))?;
        self.length += events.len() as u64;
        self.last_at = events.last().map_or(self.last_at, |&(_, at)| at);
        let elsewhere =
            elsewhere.iter().flat_map(|who| serde_json::from_str(who)).fold(Presence::default(), Presence::union);
        Ok(Unseen { events, elsewhere })
    }

    /// Whether other servers have yet to be told that this is who is here.
    pub fn must_attend(&self, here: Presence) -> bool {
        self.presence != Some(here) && self.services.store.is_shared()
    }

    /// Tells them. From the first time on, the store has news of each change to the room.
    pub async fn attend(&mut self, here: Presence) -> Result<(), Refusal> {
        (self.presence, self.has_attended) = (None, true);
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
        if self.card.as_ref().is_none_or(|shown| shown.as_deref() != card.as_ref()) {
            let written =
                self.services.store.write(Write::Advertise { room: self.code, card: card.as_ref().map(json) }).await;
            self.card = written.ok().map(|()| card.map(Box::new));
        }
    }

    async fn read(&self, from: u64) -> Result<Tail, Refusal> {
        self.services.store.read(self.code, from).await.map_err(|error| match error {
            StoreError::Gone => self.gone(),
            // That the store is down has been logged once, which is enough.
            _ if !self.services.is_ready() => CANNOT_READ,
            error => {
                self.services.metrics.store_failures.inc();
                self.report(error, CANNOT_READ)
            }
        })
    }

    fn unwritten(&self, error: StoreError) -> Refusal {
        if error == StoreError::Gone {
            return self.gone();
        }
        self.services.cannot_store(error);
        CANNOT_WRITE
    }

    fn gone(&self) -> Refusal {
        Refusal::NoSuchRoom(format!("there is no room {} on this server; check the code", self.code))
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
