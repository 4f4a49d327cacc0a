//! One room's log: its events as JSON in the store.

use std::fmt::Display;
use std::sync::Arc;

use boardroom_shared::Catalogue;
use boardroom_shared::protocol::{Refusal, RoomCode};
use boardroom_shared::room::{Event, Opening, Room};
use tokio::task::spawn_blocking;

use crate::store::{Store, StoreError};

const CANNOT_WRITE: Refusal = Refusal::Unavailable("the server could not store that; try again in a moment");
const CANNOT_READ: Refusal = Refusal::Unavailable("the server could not read this room; try again in a moment");
const DAMAGED: Refusal =
    Refusal::Unavailable("this room is damaged, or needs a newer server; the server's log has the details");

pub struct Log {
    code: RoomCode,
    store: Arc<dyn Store>,
    /// The number of entries that the room has seen.
    length: u64,
}

impl Log {
    /// Checks an opening against the rules, and begins a log with it under a new code.
    pub async fn create(
        store: &dyn Store,
        catalogue: Arc<Catalogue>,
        mut opening: Opening,
    ) -> Result<RoomCode, Refusal> {
        // A save can hold a million moves.
        let canonical = move || {
            opening.save = Room::open(&catalogue, &opening)?.save();
            Ok::<_, Refusal>(serde_json::to_string(&opening).expect("an opening is plain data"))
        };
        let entry = spawn_blocking(canonical).await.map_err(|_| CANNOT_WRITE)??;
        loop {
            let code = RoomCode::random(&mut rand::rng());
            match store.append(code, 0, entry.clone()).await {
                Ok(()) => return Ok(code),
                Err(StoreError::Taken) => {}
                Err(error) => return Err(report(code, error, CANNOT_WRITE)),
            }
        }
    }

    /// Rebuilds a room from its log. An entry that cannot be read or applied refuses the room; none is skipped.
    pub async fn load(
        store: Arc<dyn Store>,
        catalogue: Arc<Catalogue>,
        code: RoomCode,
    ) -> Result<(Self, Room), Refusal> {
        let entries = store.read(code, 0).await.map_err(|error| report(code, error, CANNOT_READ))?;
        if entries.is_empty() {
            return Err(Refusal::NoSuchRoom(format!("there is no room {code} on this server; check the code")));
        }
        let log = Self { code, store, length: entries.len() as u64 };
        let replay = move || {
            let mut room = Room::open(&catalogue, &serde_json::from_str(&entries[0])?)?;
            for entry in &entries[1..] {
                room.replay(&serde_json::from_str(entry)?)?;
            }
            anyhow::Ok(room)
        };
        let room =
            spawn_blocking(replay).await.map_err(|error| log.damaged(error))?.map_err(|error| log.damaged(error))?;
        Ok((log, room))
    }

    /// Stores the next event. After a failure it may be there all the same, which [`Self::unseen`] will tell.
    pub async fn append(&mut self, event: &Event) -> Result<(), Refusal> {
        let entry = serde_json::to_string(event).expect("an event is plain data");
        self.store
            .append(self.code, self.length, entry)
            .await
            .map_err(|error| report(self.code, error, CANNOT_WRITE))?;
        self.length += 1;
        Ok(())
    }

    /// The stored events that the room has not seen, which it must now apply.
    pub async fn unseen(&mut self) -> Result<Vec<Event>, Refusal> {
        let entries =
            self.store.read(self.code, self.length).await.map_err(|error| report(self.code, error, CANNOT_READ))?;
        let events: Result<Vec<Event>, _> = entries.iter().map(|entry| serde_json::from_str(entry)).collect();
        let events = events.map_err(|error| self.damaged(error))?;
        self.length += events.len() as u64;
        Ok(events)
    }

    pub fn damaged(&self, cause: impl Display) -> Refusal {
        report(self.code, cause, DAMAGED)
    }
}

/// Gives the host the cause, and returns what the player is told.
fn report(code: RoomCode, cause: impl Display, refusal: Refusal) -> Refusal {
    tracing::error!(room = %code, cause = ?cause.to_string(), "{refusal}");
    refusal
}
