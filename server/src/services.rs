//! What all the rooms and connections of a server share.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use boardroom_shared::Catalogue;
use boardroom_shared::protocol::Refusal;
use tokio::sync::Semaphore;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use crate::limits::Limits;
use crate::metrics::Metrics;
use crate::search_pool::SearchPool;
use crate::settings::Settings;
use crate::store::{ChangeHint, Store, StoreError};
use crate::uptime::Uptime;

pub const RULES_FAILED: Refusal = Refusal::Unavailable("the game's rules failed; the server's log has the details");

/// Replaying this many bytes is quicker than handing them to another thread.
const SMALL: usize = 1 << 10;
/// Replaying takes some ten times a save's size in memory, so saves above this many bytes take turns.
const LARGE: usize = 256 << 10;
const LARGE_AT_ONCE: usize = 2;

pub struct Services {
    pub catalogue: Catalogue,
    pub settings: Settings,
    pub store: Arc<dyn Store>,
    pub uptime: Uptime,
    pub search_pool: Arc<SearchPool>,
    pub limits: Limits,
    pub metrics: Metrics,
    pub stopping: CancellationToken,
    large_replays: Semaphore,
}

impl Services {
    /// The uptime is right once the first beat has been made.
    pub fn new(catalogue: Catalogue, settings: Settings, store: Arc<dyn Store>) -> Arc<Self> {
        let (limits, metrics) = (Limits::new(!settings.no_rate_limits), Metrics::new());
        let (uptime, search_pool, stopping) =
            (Uptime::at(Default::default()), SearchPool::new(), CancellationToken::new());
        Arc::new(Self {
            catalogue,
            settings,
            store,
            uptime,
            search_pool,
            limits,
            metrics,
            stopping,
            large_replays: Semaphore::new(LARGE_AT_ONCE),
        })
    }

    /// Runs so many bytes of moves through the rules: if they are many, away from the threads that serve the rooms.
    pub async fn replay<T: Send + 'static>(
        self: &Arc<Self>,
        bytes: usize,
        work: impl FnOnce(&Catalogue) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        if bytes <= SMALL {
            return catch_unwind(AssertUnwindSafe(|| work(&self.catalogue))).map_err(|_| RULES_FAILED);
        }
        let (_turn, services) = (self.large_replays.acquire_many((bytes > LARGE).into()).await, self.clone());
        tokio::task::spawn_blocking(move || work(&services.catalogue)).await.map_err(|_| RULES_FAILED)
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
