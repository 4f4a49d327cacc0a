//! Making connections, and giving up on those that do not answer.

use std::future::poll_fn;
use std::time::Duration;

use deadpool_postgres::{Connect, Manager, ManagerConfig, Object, Pool, PoolError};
use futures_util::future::BoxFuture;
use tokio::sync::broadcast;
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tokio_postgres::types::ToSql;
use tokio_postgres::{AsyncMessage, Client, Config, Error, Row};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::Database;
use crate::store::{ChangeHint, StoreError, failed};

/// How long the database has to answer something that should be quick.
pub const PATIENCE: Duration = Duration::from_secs(5);
/// How long it is left alone after a failure.
pub const PAUSE: Duration = Duration::from_millis(100);

/// Statements are planned once, perhaps while the tables are empty, so the planner is held to the indexes. The timeouts
/// free the locks of a server that has frozen or vanished.
const SETTINGS: &str = "
    SET search_path = boardroom; SET default_transaction_isolation = 'read committed';
    SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off;
    SET idle_in_transaction_session_timeout = '3s'; SET lock_timeout = '5s';
    SET tcp_keepalives_idle = 10; SET tcp_user_timeout = '10s';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

/// Its connections pass their notifications on as news.
#[derive(Clone)]
pub struct Connector {
    config: Config,
    tls: MakeRustlsConnect,
    news: broadcast::Sender<ChangeHint>,
}

impl Connector {
    pub fn new(database: &Database, news: broadcast::Sender<ChangeHint>) -> Self {
        Self { config: database.config.clone(), tls: database.tls.clone(), news }
    }

    pub fn pool(&self, size: usize) -> Pool {
        let manager = Manager::from_connect(self.config.clone(), self.clone(), ManagerConfig::default());
        Pool::builder(manager).max_size(size).build().expect("a pool with no timeouts needs no runtime")
    }
}

impl Connect for Connector {
    fn connect(&self, _: &Config) -> BoxFuture<'_, Result<(Client, JoinHandle<()>), Error>> {
        Box::pin(async {
            let ((client, mut connection), news) = (self.config.connect(self.tls.clone()).await?, self.news.clone());
            let task = tokio::spawn(async move {
                while let Some(Ok(message)) = poll_fn(|context| connection.poll_message(context)).await {
                    if let AsyncMessage::Notification(note) = message {
                        let _ = news.send(ChangeHint::Rooms(note.payload().split(' ').flat_map(str::parse).collect()));
                    }
                }
            });
            client.batch_execute(SETTINGS).await.map(|()| (client, task))
        })
    }
}

/// A pool's connection, which is made afresh if the last one has closed.
pub async fn open(pool: &Pool) -> Result<Object, StoreError> {
    let get = async {
        pool.get()
            .await
            .map_err(|error| if let PoolError::Backend(error) = error { error.into() } else { failed(error) })
    };
    within(PATIENCE, get).await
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
    let late = |_| Err(failed(format!("the database did not answer in {} seconds", limit.as_secs())));
    timeout(limit, work).await.unwrap_or_else(late)
}

impl From<Error> for StoreError {
    fn from(error: Error) -> Self {
        match error.as_db_error() {
            Some(refusal) => failed(refusal.message()),
            None => {
                let cause = format!("{:#}", anyhow::Error::new(error));
                let advice =
                    if cause.ends_with("password missing") { "; put it in the URL or in PGPASSWORD" } else { "" };
                failed(cause + advice)
            }
        }
    }
}
