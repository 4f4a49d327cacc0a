//! Making connections, and giving up on those that do not answer.

use std::future::poll_fn;
use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use deadpool::managed::{self, Manager, Metrics, PoolError, RecycleError, RecycleResult};
use deadpool_postgres::ClientWrapper;
use tokio::sync::broadcast;
use tokio::time::{Instant, timeout};
use tokio_postgres::error::SqlState;
use tokio_postgres::types::ToSql;
use tokio_postgres::{AsyncMessage, Config, Error, Row};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{Database, PATIENCE};
use crate::store::{ChangeHint, StoreError, failed};

/// How long it is left alone after a failure.
pub const PAUSE: Duration = Duration::from_millis(100);
/// How long a host has to let this server in, if there is another to try.
const HOST_PATIENCE: Duration = Duration::from_secs(2);
/// How long one that took longer is tried only after the others.
const DISFAVOUR: Duration = Duration::from_secs(30);

/// Statements are planned once, perhaps while the tables are empty, so the planner is held to the indexes. The timeouts
/// free the locks of a server that has frozen or vanished.
const SETTINGS: &str = "
    SET search_path = boardroom; SET default_transaction_isolation = 'read committed';
    SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off;
    SET idle_in_transaction_session_timeout = '3s'; SET lock_timeout = '5s';
    SET tcp_keepalives_idle = 10; SET tcp_user_timeout = '10s';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

pub type Pool = managed::Pool<Connector>;
pub type Object = managed::Object<Connector>;

/// Why no connection was made.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Unreachable {
    cause: StoreError,
    /// Whether the database is down or busy, rather than turning this server away.
    pub may_pass: bool,
}

/// Its connections pass their notifications on as hints.
#[derive(Clone)]
pub struct Connector {
    hosts: Arc<[Host]>,
    tls: MakeRustlsConnect,
    hints: broadcast::Sender<ChangeHint>,
}

struct Host {
    config: Config,
    hung_at: Mutex<Option<Instant>>,
}

impl Host {
    fn has_hung_lately(&self) -> bool {
        self.hung_at.lock().expect("it is only read and set").is_some_and(|at| at.elapsed() < DISFAVOUR)
    }

    fn note_hang(&self) {
        *self.hung_at.lock().expect("it is only read and set") = Some(Instant::now());
    }
}

impl Connector {
    pub fn new(database: &Database, hints: broadcast::Sender<ChangeHint>) -> Self {
        let hosts = database.hosts.iter().map(|config| Host { config: config.clone(), hung_at: Mutex::default() });
        Self { hosts: hosts.collect(), tls: database.tls.clone(), hints }
    }

    pub fn pool(&self, size: usize) -> Pool {
        Pool::builder(self.clone()).max_size(size).build().expect("a pool with no timeouts needs no runtime")
    }

    /// Tries each host in turn. If all fail, it is for the reason that most needs a person.
    pub async fn connect(&self) -> Result<ClientWrapper, Unreachable> {
        let mut hosts = Vec::from_iter(self.hosts.iter());
        hosts.sort_by_cached_key(|host| host.has_hung_lately());
        let mut failures = Vec::new();
        for (index, host) in hosts.iter().enumerate() {
            let limit = if index + 1 < hosts.len() { HOST_PATIENCE } else { PATIENCE };
            match timeout(limit, self.connect_to(&host.config)).await {
                Ok(Ok(client)) => return Ok(client),
                Ok(Err(error)) => failures.push(Unreachable { may_pass: may_pass(&error), cause: error.into() }),
                Err(_) => {
                    host.note_hang();
                    failures.push(Unreachable { cause: late(limit), may_pass: true });
                }
            }
        }
        Err(failures.into_iter().min_by_key(|failure| failure.may_pass).expect("there is a host"))
    }

    async fn connect_to(&self, host: &Config) -> Result<ClientWrapper, Error> {
        let (client, mut connection) = host.connect(self.tls.clone()).await?;
        let hints = self.hints.clone();
        let task = tokio::spawn(async move {
            while let Some(Ok(message)) = poll_fn(|context| connection.poll_message(context)).await {
                if let AsyncMessage::Notification(note) = message {
                    let _ = hints.send(ChangeHint::Rooms(note.payload().split(' ').flat_map(str::parse).collect()));
                }
            }
        });
        let client = ClientWrapper::new(client, task);
        client.batch_execute(SETTINGS).await?;
        Ok(client)
    }
}

impl Manager for Connector {
    type Type = ClientWrapper;
    type Error = Unreachable;

    async fn create(&self) -> Result<ClientWrapper, Unreachable> {
        self.connect().await
    }

    async fn recycle(&self, client: &mut ClientWrapper, _: &Metrics) -> RecycleResult<Unreachable> {
        if client.is_closed() { Err(RecycleError::message("it has closed")) } else { Ok(()) }
    }
}

/// A failure of the network may pass. One of TLS comes as invalid data.
fn may_pass(error: &Error) -> bool {
    let busy = [SqlState::CANNOT_CONNECT_NOW, SqlState::TOO_MANY_CONNECTIONS, SqlState::ADMIN_SHUTDOWN];
    let network = std::error::Error::source(error).and_then(|source| source.downcast_ref::<io::Error>());
    error.is_closed()
        || error.code().is_some_and(|code| busy.contains(code))
        || network.is_some_and(|network| network.kind() != io::ErrorKind::InvalidData)
}

/// A pool's connection, which is made afresh if the last one has closed.
pub async fn open(pool: &Pool) -> Result<Object, StoreError> {
    let explain = |error| match error {
        PoolError::Backend(Unreachable { cause, .. }) => cause,
        error => failed(error),
    };
    within(PATIENCE, async { pool.get().await.map_err(explain) }).await
}

pub async fn query(
    pool: &Pool,
    limit: Duration,
    sql: &str,
    values: &[&(dyn ToSql + Sync)],
) -> Result<Vec<Row>, StoreError> {
    let client = open(pool).await?;
    let rows = within(limit, async { Ok(client.query(&client.prepare_cached(sql).await?, values).await?) }).await;
    // A connection that has failed once is not trusted again.
    rows.inspect_err(|_| drop(Object::take(client)))
}

pub async fn within<T>(limit: Duration, work: impl Future<Output = Result<T, StoreError>>) -> Result<T, StoreError> {
    timeout(limit, work).await.unwrap_or_else(|_| Err(late(limit)))
}

fn late(limit: Duration) -> StoreError {
    failed(format!("the database did not answer in {} seconds", limit.as_secs()))
}

impl From<Error> for StoreError {
    fn from(error: Error) -> Self {
        match error.as_db_error() {
            Some(refusal) => failed(refusal.message()),
            None => {
                let cause = format!("{:#}", anyhow::Error::new(error));
                let advice = if cause.ends_with("password missing") {
                    "; put it in the URL or in PGPASSWORD, as .pgpass is not read"
                } else {
                    ""
                };
                failed(cause + advice)
            }
        }
    }
}
