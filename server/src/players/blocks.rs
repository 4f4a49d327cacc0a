//! Players who want nothing to do with each other, and so cannot be paired or challenged.

use boardroom_shared::protocol::{Refusal, TokenHash};
use boardroom_shared::room::Invitation;

use super::{Account, Status, accounts};
use crate::store::{Ledger, sql, time};

const MOST: usize = 1000;

/// The names of those whom a player has blocked.
pub async fn of(ledger: &Ledger, player: &Account) -> Result<Vec<String>, Refusal> {
    let query = "SELECT name FROM blocks JOIN players ON key = other WHERE player = $1 ORDER BY folded";
    ledger.column(sql!(query, player.key)).await
}

pub async fn add(ledger: &Ledger, player: &Account, other: &Account) -> Result<(), Refusal> {
    if player.key == other.key {
        return Err(Refusal::Invalid("you cannot block yourself".into()));
    }
    if of(ledger, player).await?.len() >= MOST {
        return Err(Refusal::Forbidden(format!("you can block {MOST} players at most; unblock one first")));
    }
    let insert = "INSERT INTO blocks VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    ledger.change([sql!(insert, player.key, other.key, time::now())]).await.map(drop)
}

pub async fn remove(ledger: &Ledger, player: &Account, other: &Account) -> Result<(), Refusal> {
    ledger.change([sql!("DELETE FROM blocks WHERE player = $1 AND other = $2", player.key, other.key)]).await.map(drop)
}

/// Whether either has blocked the other.
pub async fn is_between(ledger: &Ledger, one: &TokenHash, other: &TokenHash) -> Result<bool, Refusal> {
    if !one.is_account() || !other.is_account() {
        return Ok(false);
    }
    let query = "SELECT made FROM blocks WHERE player = $1 AND other = $2
                 UNION ALL SELECT made FROM blocks WHERE player = $2 AND other = $1";
    Ok(ledger.first::<(i64,)>(sql!(query, one, other)).await?.is_some())
}

/// A challenge to some players, if each of them may have one from this host.
pub async fn challenge(ledger: &Ledger, host: &Account, names: &[String]) -> Result<Invitation, Refusal> {
    let mut challenged = Vec::new();
    for name in names {
        let other = accounts::named(ledger, name).await?;
        if other.key == host.key {
            return Err(Refusal::Invalid("you cannot challenge yourself".into()));
        }
        if other.status != Status::Active || is_between(ledger, &host.key, &other.key).await? {
            return Err(Refusal::Forbidden(format!("you cannot challenge {}", other.name)));
        }
        if !challenged.contains(&other.person()) {
            challenged.push(other.person());
        }
    }
    Ok(Invitation::new(host.person(), challenged))
}
