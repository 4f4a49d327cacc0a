//! Making, finding, securing and deleting accounts.

use boardroom_shared::protocol::{Credentials, Refusal, TokenHash};
use boardroom_shared::text::quote;

use super::passwords::Passwords;
use super::{ACCOUNT_COLUMNS, Account, Status, names, sessions};
use crate::store::{Ledger, Statement, sql, time};

pub async fn with_key(ledger: &Ledger, key: &TokenHash) -> Result<Option<Account>, Refusal> {
    ledger.first(sql!(format!("SELECT {ACCOUNT_COLUMNS} FROM players WHERE key = $1"), key)).await
}

pub async fn with_keys(ledger: &Ledger, keys: Vec<TokenHash>) -> Result<Vec<Account>, Refusal> {
    let mut accounts = Vec::new();
    for key in keys {
        accounts.extend(with_key(ledger, &key).await?);
    }
    Ok(accounts)
}

pub async fn named(ledger: &Ledger, name: &str) -> Result<Account, Refusal> {
    let query = sql!(format!("SELECT {ACCOUNT_COLUMNS} FROM players WHERE folded = $1"), names::fold(name));
    ledger.first(query).await?.ok_or_else(|| Refusal::NoSuchPlayer(format!("there is no player {}", quote(name))))
}

/// All but the deleted, oldest first.
pub async fn all(ledger: &Ledger) -> Result<Vec<Account>, Refusal> {
    ledger.all(sql!(format!("SELECT {ACCOUNT_COLUMNS} FROM players WHERE status <> 'deleted' ORDER BY joined"))).await
}

pub async fn create(ledger: &Ledger, passwords: &Passwords, credentials: &Credentials) -> Result<Account, Refusal> {
    let name = names::check(&credentials.name)?;
    let taken = Refusal::NameTaken(format!("the name {} is taken, or one that looks like it", quote(&name)));
    if names::resembles_account(ledger, &name).await? {
        return Err(taken);
    }
    let password = passwords.hash(&credentials.password).await?;
    let key = TokenHash::for_account(&mut rand::rng());
    let joined = time::now();
    let insert = "INSERT INTO players VALUES ($1, $2, $3, $4, 'active', $5, 0, 0, 0) ON CONFLICT DO NOTHING";
    if !ledger.change([sql!(insert, key, name, names::fold(&name), password, joined).changing(1)]).await? {
        return Err(taken);
    }
    Ok(Account { key, name, password, status: Status::Active, joined, away_until: 0, away_used: 0, away_year: 0 })
}

pub async fn has_password(passwords: &Passwords, account: &Account, password: &str) -> Result<bool, Refusal> {
    passwords.matches(password, &account.password).await
}

/// Signs out every device but the one that is `kept`.
pub async fn set_password(
    ledger: &Ledger,
    passwords: &Passwords,
    account: &Account,
    password: &str,
    kept: Option<&TokenHash>,
) -> Result<(), Refusal> {
    let hash = passwords.hash(password).await?;
    let set =
        sql!("UPDATE players SET password = $2 WHERE key = $1 AND password = $3", account.key, hash, account.password);
    let is_set = ledger.change([set.changing(1), sessions::end_all(&account.key, kept)]).await?;
    is_set.then_some(()).ok_or(Refusal::WrongPassword("someone else has just changed that password"))
}

pub async fn set_banned(ledger: &Ledger, account: &Account, is_banned: bool) -> Result<(), Refusal> {
    let status = if is_banned { Status::Banned } else { Status::Active };
    let mut statements =
        vec![sql!("UPDATE players SET status = $2 WHERE key = $1 AND status <> 'deleted'", account.key, status)];
    statements.extend(is_banned.then(|| sessions::end_all(&account.key, None)));
    ledger.change(statements).await.map(drop)
}

/// The name is free at once. It leaves an errand, which takes it out of the player's rooms.
pub async fn delete(ledger: &Ledger, Account { key, .. }: &Account) -> Result<(), Refusal> {
    // No name folds to text with a colon.
    let blank = "UPDATE players SET status = 'deleted', name = '', folded = ':' || key, password = '', joined = 0,
                 away_until = 0, away_used = 0, away_year = 0 WHERE key = $1";
    let statements = [
        sql!(blank, key),
        sessions::end_all(key, None),
        sql!("DELETE FROM blocks WHERE player = $1", key),
        sql!("DELETE FROM blocks WHERE other = $1", key),
        sql!("DELETE FROM seeks WHERE player = $1", key),
        errand(key),
    ];
    ledger.change(statements).await.map(drop)
}

/// Notes that all of a player's rooms are to be filed, and so hear of a change to the account.
pub fn errand(player: &TokenHash) -> Statement {
    sql!("INSERT INTO errands VALUES ($1, 0) ON CONFLICT (player) DO UPDATE SET due = 0", player)
}
