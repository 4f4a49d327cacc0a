//! Copying the accounts and tournaments of one store to another. What follows from the logs is rebuilt there instead.

use super::{Cell, Change, Statement, StoreError, Tables, sql};

/// How many rows one commit takes.
const BATCH: usize = 500;

/// Each table, in an order that its keys allow, with the columns of its key and what becomes of a row that is there already.
const TABLES: [(&str, &str, &str); 10] = [
    ("players", "key", "DO NOTHING"),
    ("ratings", "player, game", NEWER_RATING),
    ("blocks", "player, other", "DO NOTHING"),
    ("sessions", "hash", "DO NOTHING"),
    ("subscriptions", "session", "DO NOTHING"),
    ("server_keys", "name", "DO NOTHING"),
    ("errands", "player", "DO NOTHING"),
    ("tournaments", "code", LONGER_LOG),
    ("tournament_events", "tournament, seq", "DO NOTHING"),
    ("tournament_players", "player, tournament", "DO NOTHING"),
];
const NEWER_RATING: &str = "DO UPDATE SET points = excluded.points, games = excluded.games, body = excluded.body
                            WHERE excluded.games > ratings.games";
const LONGER_LOG: &str = "DO UPDATE SET length = excluded.length, due = 0 WHERE excluded.length > tournaments.length";

/// The names that belong to one account in the `source` and to another in the `target`.
pub async fn clashes(source: &dyn Tables, target: &dyn Tables) -> Result<Vec<String>, StoreError> {
    let mut clashes = Vec::new();
    for row in source.select(sql!("SELECT folded, key FROM players")).await? {
        let others =
            target.select(Statement::new("SELECT name FROM players WHERE folded = $1 AND key <> $2", row)).await?;
        clashes.extend(others.into_iter().flatten().filter_map(|name| match name {
            Cell::Text(name) => Some(name),
            Cell::Number(_) => None,
        }));
    }
    Ok(clashes)
}

/// How many of the source's accounts were new to the target, and how many it had already.
#[derive(Default)]
pub struct Accounts {
    pub copied: usize,
    pub known: usize,
}

/// It is safe to do twice.
pub async fn copy(source: &dyn Tables, target: &dyn Tables) -> Result<Accounts, StoreError> {
    let accounts = count_accounts(source, target).await?;
    for (table, key, otherwise) in TABLES {
        let insert = |row: &Vec<Cell>| {
            let mut insert = sql!(format!("INSERT INTO {table} VALUES "));
            insert.push(&format!("({}) ON CONFLICT ({key}) {otherwise}", vec!["?"; row.len()].join(", ")), row.clone());
            insert
        };
        for rows in source.select(sql!(format!("SELECT * FROM {table}"))).await?.chunks(BATCH) {
            target.change(Change { statements: rows.iter().map(insert).collect(), ..Change::default() }).await?;
        }
    }
    Ok(accounts)
}

async fn count_accounts(source: &dyn Tables, target: &dyn Tables) -> Result<Accounts, StoreError> {
    let mut accounts = Accounts::default();
    for row in source.select(sql!("SELECT key FROM players WHERE status <> 'deleted'")).await? {
        let found = target.select(Statement::new("SELECT key FROM players WHERE key = $1", row)).await?;
        if found.is_empty() {
            accounts.copied += 1;
        } else {
            accounts.known += 1;
        }
    }
    Ok(accounts)
}
