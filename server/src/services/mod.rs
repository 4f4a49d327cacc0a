//! What all the rooms and connections of a server share.

mod analysis;
pub mod games;
mod metrics;
pub mod replays;
pub mod search_pool;

use std::fmt::Display;
use std::sync::Arc;

use boardroom_engines::Engines;
use boardroom_shared::Catalogue;
use boardroom_shared::protocol::Refusal;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use self::analysis::AnalysisLines;
use self::games::Games;
use self::metrics::Metrics;
pub use self::replays::RULES_FAILED;
use self::replays::Replays;
use self::search_pool::SearchPool;
use crate::limits::Limits;
use crate::limits::census::Census;
use crate::limits::memory::{Memory, Reservation};
use crate::players::guesses::Guesses;
use crate::players::passwords::Passwords;
use crate::players::sessions::Connected;
use crate::push::Push;
use crate::settings::Settings;
use crate::store::uptime::Uptime;
use crate::store::{ChangeHint, Ledger, Store, StoreError};
use crate::tournaments::Halls;

/// Replaying this many bytes is quicker than handing them to another thread.
const SMALL: usize = 1 << 10;
/// Replaying takes up to this many times its JSON's size in memory.
pub const REPLAY_FACTOR: usize = 12;

pub struct Services {
    pub games: Games,
    pub settings: Settings,
    pub store: Arc<dyn Store>,
    pub ledger: Arc<Ledger>,
    pub passwords: Passwords,
    pub guesses: Guesses,
    pub sessions: Connected,
    pub push: Arc<Push>,
    pub tournaments: Halls,
    pub uptime: Uptime,
    pub search_pool: Arc<SearchPool>,
    pub analysis: AnalysisLines,
    pub limits: Limits,
    pub connections: Arc<Census>,
    pub watchers: Arc<Census>,
    pub memory: Arc<Memory>,
    pub metrics: Metrics,
    pub stopping: CancellationToken,
    replays: Replays,
}

impl Services {
    /// The uptime is right once the first beat has been made.
    pub fn new(catalogue: Catalogue, settings: Settings, engines: Engines, store: Arc<dyn Store>) -> Arc<Self> {
        let is_limited = !settings.no_rate_limits;
        let ledger = Arc::new(Ledger::new(store.clone()));
        Arc::new(Self {
            games: Games::new(catalogue),
            store,
            passwords: Passwords::new(),
            guesses: Guesses::default(),
            sessions: Connected::default(),
            push: Push::new(ledger.clone(), &settings),
            tournaments: Halls::new(ledger.clone()),
            uptime: Uptime::at(Default::default()),
            search_pool: SearchPool::new(engines),
            analysis: AnalysisLines::new(),
            limits: Limits::new(is_limited),
            connections: Census::of_connections(is_limited),
            watchers: Census::of_watchers(is_limited),
            memory: Arc::new(Memory::new((settings.max_memory as usize).saturating_mul(1 << 20))),
            metrics: Metrics::new(),
            stopping: CancellationToken::new(),
            replays: Replays::new(),
            ledger,
            settings,
        })
    }

    /// Runs so many bytes of moves through the rules, when there is memory for that.
    pub async fn replay<T: Send + 'static>(
        self: &Arc<Self>,
        bytes: usize,
        work: impl FnOnce(&Catalogue) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        if bytes <= SMALL {
            return replays::run_here(|| work(&self.games.offer().catalogue));
        }
        self.replay_in(self.reserve_replay(bytes).await, work).await
    }

    pub async fn reserve_replay(&self, bytes: usize) -> Reservation {
        self.memory.for_work(bytes.saturating_mul(REPLAY_FACTOR)).await
    }

    /// Replays away from the threads that serve the rooms. The memory stays reserved even if the asker goes away.
    pub async fn replay_in<T: Send + 'static>(
        self: &Arc<Self>,
        reservation: Reservation,
        work: impl FnOnce(&Catalogue) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let services = self.clone();
        self.replays.run_apart(reservation, move || work(&services.games.offer().catalogue)).await
    }

    /// Writes to the store, which keeps the uptime moving and shows that moves can be stored.
    pub async fn beat(&self) -> Result<(), StoreError> {
        let start = Instant::now();
        self.uptime.set(self.store.beat().await.inspect_err(|error| self.cannot_store(error))?);
        self.metrics.beat_seconds.observe(start.elapsed().as_secs_f64());
        if self.metrics.ready.set(1) == 0 && self.metrics.store_failures.get() > 0 {
            tracing::info!("storing works again");
            let _ = self.store.hints().send(ChangeHint::Everything);
        }
        Ok(())
    }

    pub fn is_ready(&self) -> bool {
        self.metrics.ready.get() == 1 && !self.stopping.is_cancelled()
    }

    /// Notes a failed write. Only the first of a spell is logged, since a full disk fails them all.
    pub fn cannot_store(&self, cause: impl Display) {
        self.metrics.store_failures.inc();
        if self.metrics.ready.set(0) == 1 {
            tracing::error!(cause = ?cause.to_string(), "cannot store; moves are refused until that is mended");
        }
    }
}
