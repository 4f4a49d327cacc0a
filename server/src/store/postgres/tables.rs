//! Running the statements that both stores share. Each change is a transaction of its own.

use deadpool_postgres::ClientWrapper;
use tokio::time::{Instant, sleep};
use tokio_postgres::error::SqlState;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{Error, Row};

use super::connect::{self, Object, PAUSE, Pool};
use super::session::{BEGIN, COMMIT, notify};
use super::{PATIENCE, Postgres};
use crate::store::{Answer, Cell, Change, LogChange, Statement, StoreError, Tables, failed, sql};

/// The class of the errors that tell of a broken key.
const BROKEN_KEY: &str = "23";

impl Tables for Postgres {
    fn select(&self, query: Statement) -> Answer<'_, Vec<Vec<Cell>>> {
        Box::pin(async move {
            let client = connect::open(&self.table_readers).await?;
            let rows = connect::within(PATIENCE, async {
                let rows = client.query(&prepare(&client, &query).await?, &values(&query)).await?;
                Ok(rows.iter().map(cells).collect::<Result<_, _>>()?)
            });
            rows.await.inspect_err(|_| drop(Object::take(client)))
        })
    }

    fn change(&self, change: Change) -> Answer<'_, ()> {
        // If the asker went away half way, the connection would go back to the pool with a transaction open.
        let task = tokio::spawn(keep_trying(self.table_writers.clone(), change));
        Box::pin(async { task.await.map_err(failed)? })
    }
}

/// A change that meets a lock gives its connection up between tries, so that it holds up no other.
async fn keep_trying(pool: Pool, change: Change) -> Result<(), StoreError> {
    let start = Instant::now();
    loop {
        let client = connect::open(&pool).await?;
        let outcome = connect::within(PATIENCE, commit(&client, &change)).await;
        match outcome.inspect_err(|_| drop(Object::take(client)))? {
            Err(StoreError::Locked) if start.elapsed() < PATIENCE => sleep(PAUSE).await,
            outcome => return outcome,
        }
    }
}

/// After an inner error the connection is still fit for use.
async fn commit(client: &ClientWrapper, change: &Change) -> Result<Result<(), StoreError>, StoreError> {
    client.batch_execute(BEGIN).await?;
    let outcome = match run(client, change).await {
        Err(error) if error.code().is_some_and(|code| code.code().starts_with(BROKEN_KEY)) => Err(StoreError::Taken),
        Err(error) if error.code() == Some(&SqlState::LOCK_NOT_AVAILABLE) => Err(StoreError::Locked),
        outcome => outcome?,
    };
    client.batch_execute(if outcome.is_ok() { COMMIT } else { "ROLLBACK" }).await?;
    Ok(outcome)
}

async fn run(
    client: &ClientWrapper,
    Change { room, log, statements }: &Change,
) -> Result<Result<(), StoreError>, Error> {
    let mut for_the_log = Vec::new();
    if let Some(room) = room {
        if execute(client, &sql!("SELECT FROM rooms WHERE code = $1 FOR UPDATE", room)).await? == 0 {
            return Ok(Err(StoreError::Gone));
        }
        if let Some(LogChange { length, entry, rewrites }) = log {
            let check = "SELECT WHERE (SELECT max(seq) + 1 FROM events WHERE room = $1) = $2";
            for_the_log.push(sql!(check, room, length).changing(1));
            let rewrite = |(seq, text): &(u64, String)| {
                sql!("UPDATE events SET entry = $3 WHERE room = $1 AND seq = $2", room, seq, text)
            };
            for_the_log.extend(rewrites.iter().map(rewrite));
            if let Some(entry) = entry {
                let append = "INSERT INTO events (room, seq, uptime, entry) VALUES ($1, $2, $3, $4)";
                for_the_log.push(sql!(append, room, length, entry.at.as_millis() as u64, entry.text));
                // This server is told too, in case it has given up waiting for the commit.
                for_the_log.push(sql!(notify("room = $1"), room));
            }
        }
    }
    for statement in for_the_log.iter().chain(statements) {
        if !statement.is_met_by(execute(client, statement).await?) {
            return Ok(Err(StoreError::Taken));
        }
    }
    Ok(Ok(()))
}

async fn execute(client: &ClientWrapper, statement: &Statement) -> Result<u64, Error> {
    client.execute(&prepare(client, statement).await?, &values(statement)).await
}

async fn prepare(client: &ClientWrapper, statement: &Statement) -> Result<tokio_postgres::Statement, Error> {
    let kind = |value: &Cell| match value {
        Cell::Number(_) => Type::INT8,
        Cell::Text(_) => Type::TEXT,
    };
    client.prepare_typed_cached(&statement.text, &Vec::from_iter(statement.values.iter().map(kind))).await
}

fn values(statement: &Statement) -> Vec<&(dyn ToSql + Sync)> {
    fn value(cell: &Cell) -> &(dyn ToSql + Sync) {
        match cell {
            Cell::Number(number) => number,
            Cell::Text(text) => text,
        }
    }
    statement.values.iter().map(value).collect()
}

fn cells(row: &Row) -> Result<Vec<Cell>, Error> {
    let cell = |index: usize| match *row.columns()[index].type_() {
        Type::INT8 => row.try_get(index).map(Cell::Number),
        _ => row.try_get(index).map(Cell::Text),
    };
    (0..row.len()).map(cell).collect()
}
