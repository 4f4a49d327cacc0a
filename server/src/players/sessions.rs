//! The devices on which players are signed in. Only the hash of a token is stored.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use boardroom_shared::protocol::{Refusal, SignedIn, Token, TokenHash};
use tokio_util::sync::CancellationToken;

use super::{ACCOUNT_COLUMNS, Account};
use crate::store::{Cell, Ledger, Statement, sql, time};

pub const SIGNED_OUT: Refusal = Refusal::SignedOut("you have been signed out; sign in again");

/// Signing in on one more device signs out the oldest.
const MOST: usize = 50;
/// How many sessions one query looks up.
const BATCH: usize = 100;

/// Signs in, unless the account has changed since its password was checked.
pub async fn begin(ledger: &Ledger, Account { key, name, password, .. }: Account) -> Result<SignedIn, Refusal> {
    let token = Token::for_session(&mut rand::rng());
    // Writing to the player's row makes this take turns with a ban or a new password.
    let is_unchanged = "UPDATE players SET status = 'active' WHERE key = $1 AND password = $2 AND status = 'active'";
    let prune = "DELETE FROM sessions WHERE player = $1
                 AND hash NOT IN (SELECT hash FROM sessions WHERE player = $1 ORDER BY made DESC LIMIT $2)";
    let statements = [
        sql!(is_unchanged, key, password).changing(1),
        sql!(prune, key, MOST - 1),
        sql!("INSERT INTO sessions VALUES ($1, $2, $3)", token.hash(), key, time::now()),
    ];
    ledger.change(statements).await?.then_some(SignedIn { token, name }).ok_or(SIGNED_OUT)
}

/// Whose token this is. A guest's is nobody's.
pub async fn account_of(ledger: &Ledger, token: &Token) -> Result<Option<Account>, Refusal> {
    if !token.is_for_session() {
        return Ok(None);
    }
    let query =
        format!("SELECT {ACCOUNT_COLUMNS} FROM players WHERE key = (SELECT player FROM sessions WHERE hash = $1)");
    ledger.first(sql!(query, token.hash())).await?.map(Some).ok_or(SIGNED_OUT)
}

pub fn end(session: &TokenHash) -> Statement {
    sql!("DELETE FROM sessions WHERE hash = $1", session)
}

pub fn end_all(player: &TokenHash, kept: Option<&TokenHash>) -> Statement {
    let mut statement = sql!("DELETE FROM sessions WHERE player = $1", player);
    if let Some(kept) = kept {
        statement.push(" AND hash <> ?", [Cell::of(kept)]);
    }
    statement
}

/// The sessions that have a connection to this server.
#[derive(Default)]
pub struct Connected(Mutex<HashMap<TokenHash, Weak<CancellationToken>>>);

impl Connected {
    /// What is cancelled soon after the session ends, for as long as it is held.
    pub fn watch(&self, session: TokenHash) -> Arc<CancellationToken> {
        let mut all = self.all();
        let known = all.entry(session).or_default();
        let ended = known.upgrade().unwrap_or_default();
        *known = Arc::downgrade(&ended);
        ended
    }

    /// Cancels those that have ended, on any server.
    pub async fn check(&self, ledger: &Ledger) -> Result<(), Refusal> {
        self.all().retain(|_, ended| ended.strong_count() > 0);
        let sessions = Vec::from_iter(self.all().keys().cloned());
        for batch in sessions.chunks(BATCH) {
            // A short batch is repeated, so that the statement is always the same one.
            let mut query = sql!("SELECT hash FROM sessions");
            let hashes = batch.iter().cycle().take(BATCH).map(Cell::of);
            query.push(&format!(" WHERE hash IN ({})", ["?"; BATCH].join(",")), hashes);
            let lasting: Vec<TokenHash> = ledger.column(query).await?;
            let all = self.all();
            let ended = batch.iter().filter(|session| !lasting.contains(session));
            ended.filter_map(|session| all.get(session)?.upgrade()).for_each(|ended| ended.cancel());
        }
        Ok(())
    }

    fn all(&self) -> MutexGuard<'_, HashMap<TokenHash, Weak<CancellationToken>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
