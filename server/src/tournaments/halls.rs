//! The tournaments that this server has in memory. Each is only a copy of its log, and may be dropped at any time.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use boardroom_shared::protocol::{Refusal, RoomCode, TournamentCode};
use boardroom_shared::room::Scoresheet;
use bytes::Bytes;
use tokio::sync::{self, Notify, watch};
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;

use super::aside::{FAILED, aside};
use super::gallery::Gallery;
use super::state::{Event, State};
use super::{describe, log};
use crate::store::{Ledger, time};

/// How long a tournament that nobody asks about stays in memory.
const UNUSED: Duration = Duration::from_secs(120);
/// How long a request waits for news.
const PATIENCE: Duration = Duration::from_secs(25);
/// How often the store is asked meanwhile, since another server's news comes with no hint.
const GLANCE: Duration = Duration::from_millis(500);

pub struct Halls {
    ledger: Arc<Ledger>,
    loaded: Mutex<HashMap<TournamentCode, (Arc<Hall>, Instant)>>,
    /// Tells the conductor that some tournament is due.
    pub bell: Arc<Notify>,
}

/// One tournament.
pub struct Hall {
    code: TournamentCode,
    ledger: Arc<Ledger>,
    bell: Arc<Notify>,
    /// Whoever holds this may read and write the log.
    known: sync::Mutex<Option<Known>>,
    /// How long the log is known to be.
    length: watch::Sender<usize>,
    shown: sync::Mutex<Option<Shown>>,
    /// Held while it is being conducted.
    pub baton: sync::Mutex<()>,
    pub gallery: Gallery,
}

struct Known {
    state: Arc<State>,
    /// When the store was last asked.
    read_at: Instant,
}

struct Shown {
    json: Bytes,
    /// That of the log.
    length: usize,
    link: String,
    made: Instant,
}

/// The sole right, on this server, to add to a tournament. Another server may still get in first.
pub struct Desk<'a> {
    hall: &'a Hall,
    known: sync::MutexGuard<'a, Option<Known>>,
    pub state: Arc<State>,
}

impl Halls {
    pub fn new(ledger: Arc<Ledger>) -> Self {
        Self { ledger, loaded: Mutex::default(), bell: Arc::default() }
    }

    /// Whether there is such a tournament is found when it is first read.
    pub fn get(&self, code: TournamentCode) -> Arc<Hall> {
        let mut loaded = self.loaded();
        let (hall, used) = loaded.entry(code).or_insert_with(|| (Hall::new(code, self).into(), Instant::now()));
        *used = Instant::now();
        hall.clone()
    }

    pub fn tidy(&self) {
        let is_wanted = |hall: &Hall, used: &Instant| *hall.length.borrow() > 0 && used.elapsed() < UNUSED;
        self.loaded().retain(|_, (hall, used)| Arc::strong_count(hall) > 1 || is_wanted(hall, used));
    }

    fn loaded(&self) -> MutexGuard<'_, HashMap<TournamentCode, (Arc<Hall>, Instant)>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Hall {
    fn new(code: TournamentCode, halls: &Halls) -> Self {
        Self {
            code,
            ledger: halls.ledger.clone(),
            bell: halls.bell.clone(),
            known: sync::Mutex::default(),
            length: watch::Sender::new(0),
            shown: sync::Mutex::default(),
            baton: sync::Mutex::default(),
            gallery: Gallery::default(),
        }
    }

    /// The tournament with every result that any room has announced.
    pub async fn current(&self) -> Result<Arc<State>, Refusal> {
        Ok(self.desk_as_of(Instant::now()).await?.state)
    }

    /// The same, once it `has_news`, or after a while.
    pub async fn wait(
        &self,
        stopping: &CancellationToken,
        has_news: impl Fn(&State) -> bool,
    ) -> Result<Arc<State>, Refusal> {
        let end = Instant::now() + PATIENCE;
        let mut lengths = self.length.subscribe();
        let mut state = self.current().await?;
        let mut is_news = has_news(&state);
        while !is_news && Instant::now() < end && !stopping.is_cancelled() {
            let seen = state.length;
            let waited_since = Instant::now();
            let _ = timeout_at(waited_since + GLANCE, lengths.wait_for(|&length| length != seen)).await;
            state = self.desk_as_of(waited_since).await?.state;
            is_news = state.length != seen && has_news(&state);
        }
        Ok(state)
    }

    /// Stores the events that `decide` makes of the current state, if any.
    pub async fn change(
        &self,
        mut decide: impl FnMut(&State) -> Result<Vec<Event>, Refusal>,
    ) -> Result<Arc<State>, Refusal> {
        let mut desk = self.desk().await?;
        loop {
            let events = decide(&desk.state)?;
            if events.is_empty() || desk.commit(&events).await? {
                return Ok(desk.state);
            }
        }
    }

    pub async fn desk(&self) -> Result<Desk<'_>, Refusal> {
        self.desk_as_of(Instant::now()).await
    }

    /// Those who have waited in line share one reading of the store.
    async fn desk_as_of(&self, time: Instant) -> Result<Desk<'_>, Refusal> {
        let mut known = self.known.lock().await;
        if let Some(state) = known.as_ref().filter(|known| known.read_at > time).map(|known| known.state.clone()) {
            return Ok(Desk { hall: self, known, state });
        }
        let read_at = Instant::now();
        // The sheets are read first. One that another server takes in meanwhile is then found in the log, as is its room.
        let sheets = log::scoresheets(&self.ledger, self.code).await?;
        let state = self.catch_up(&mut known).await?;
        let mut desk = Desk { hall: self, known, state };
        // A store that cannot be written can still be read from.
        if desk.take_in(&sheets).await.is_ok() {
            desk.known.iter_mut().for_each(|known| known.read_at = read_at);
        }
        Ok(desk)
    }

    async fn catch_up(&self, known: &mut Option<Known>) -> Result<Arc<State>, Refusal> {
        let before = known.as_ref().map(|known| known.state.clone());
        let state = match log::read(&self.ledger, self.code, before.as_deref()).await {
            Ok(newer) => newer.map(Arc::new).or(before).ok_or(FAILED)?,
            Err(refusal) => {
                *known = None;
                return Err(refusal);
            }
        };
        self.publish(known, &state);
        Ok(state)
    }

    fn publish(&self, known: &mut Option<Known>, state: &Arc<State>) {
        let read_at = known.as_ref().map_or_else(|| Instant::now() - GLANCE, |known| known.read_at);
        *known = Some(Known { state: state.clone(), read_at });
        self.length.send_if_modified(|length| std::mem::replace(length, state.length) != state.length);
    }

    /// What everyone is shown, as JSON. A whole hall asks for it after each change, so it is kept.
    pub async fn show(&self, state: Arc<State>, link: String) -> Result<Bytes, Refusal> {
        let mut kept = self.shown.lock().await;
        let counts_down = state.next_round_at().is_some();
        let is_fresh = |shown: &&Shown| {
            shown.length >= state.length && shown.link == link && (!counts_down || shown.made.elapsed() < GLANCE)
        };
        if let Some(shown) = kept.as_ref().filter(is_fresh) {
            return Ok(shown.json.clone());
        }
        let mut shown = Shown { json: Bytes::new(), length: state.length, link: link.clone(), made: Instant::now() };
        let write = move || serde_json::to_vec(&describe::tournament(&state, link, time::now()));
        shown.json = aside(write).await?.expect("a description is plain data").into();
        Ok(kept.insert(shown).json.clone())
    }
}

impl Desk<'_> {
    /// Says whether the events were stored. If not, the state now has what another server stored first.
    pub async fn commit(&mut self, events: &[Event]) -> Result<bool, Refusal> {
        let ledger = &self.hall.ledger;
        let length = self.state.length;
        let Some(state) = log::append(ledger, &self.state, events, time::now()).await? else {
            self.state = self.hall.catch_up(&mut self.known).await?;
            return if self.state.length > length { Ok(false) } else { Err(FAILED) };
        };
        self.state = state.into();
        self.hall.publish(&mut self.known, &self.state);
        self.hall.bell.notify_one();
        Ok(true)
    }

    /// Takes in the scoresheets that rooms have left. Each goes in the same commit as its event.
    async fn take_in(&mut self, sheets: &[(RoomCode, Scoresheet)]) -> Result<(), Refusal> {
        let ledger = &self.hall.ledger;
        loop {
            let mut events = Vec::new();
            let mut repeats = Vec::new();
            for (room, sheet) in sheets {
                match self.state.take_result(*room, sheet.clone()) {
                    Some(event) => events.push(event),
                    None => repeats.push(log::discard_scoresheet(*room)),
                }
            }
            if events.is_empty() || self.commit(&events).await? {
                return if repeats.is_empty() { Ok(()) } else { ledger.change(repeats).await.map(drop) };
            }
        }
    }
}
