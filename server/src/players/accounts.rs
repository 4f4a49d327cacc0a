//! Making, finding, securing and deleting accounts.

use boardroom_shared::protocol::{Credentials, Refusal, SignedIn, TokenHash};
use boardroom_shared::room::Person;
use boardroom_shared::text::quote;
use serde::{Deserialize, Serialize};

use super::passwords::Passwords;
use super::{Ledger, names, sessions, time};
use crate::limits::{Cost, Peer};
use crate::services::Services;
use crate::store::sql;

/// The columns of `players` that make an [`Account`].
pub const COLUMNS: &str = "key, name, password, status, joined, away_until, away_used, away_year";

const NO_MATCH: Refusal = Refusal::WrongPassword("there is no player with that name and password");

#[derive(Clone, Deserialize)]
pub struct Account {
    pub key: TokenHash,
    pub name: String,
    /// Its hash, in the PHC format.
    pub(super) password: String,
    pub status: Status,
    pub joined: i64,
    /// When the latest vacation ends.
    pub(super) away_until: i64,
    /// How many milliseconds of vacation have been booked in `away_year`.
    pub(super) away_used: i64,
    pub(super) away_year: i64,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Active,
    Banned,
    /// Only the key is left, so that any room which still has the name knows to drop it.
    Deleted,
}

impl Account {
    pub fn person(&self) -> Person {
        Person { key: self.key.clone(), name: self.name.clone(), registered: true }
    }
}

pub async fn with_key(ledger: &Ledger, key: &TokenHash) -> Result<Option<Account>, Refusal> {
    ledger.first(sql!(format!("SELECT {COLUMNS} FROM players WHERE key = $1"), key)).await
}

pub async fn with_keys(ledger: &Ledger, keys: Vec<TokenHash>) -> Result<Vec<Account>, Refusal> {
    let mut accounts = Vec::new();
    for key in keys {
        accounts.extend(with_key(ledger, &key).await?);
    }
    Ok(accounts)
}

pub async fn named(ledger: &Ledger, name: &str) -> Result<Account, Refusal> {
    let query = sql!(format!("SELECT {COLUMNS} FROM players WHERE folded = $1"), names::fold(name));
    ledger.first(query).await?.ok_or_else(|| Refusal::NoSuchPlayer(format!("there is no player {}", quote(name))))
}

/// All but the deleted, oldest first.
pub async fn all(ledger: &Ledger) -> Result<Vec<Account>, Refusal> {
    ledger.all(sql!(format!("SELECT {COLUMNS} FROM players WHERE status <> 'deleted' ORDER BY joined"))).await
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

pub async fn sign_up(services: &Services, peer: Peer, credentials: &Credentials) -> Result<SignedIn, Refusal> {
    if services.settings.no_sign_ups {
        return Err(Refusal::Forbidden("sign-ups are closed on this server; ask its host for an account".into()));
    }
    services.limits.charge(peer, Cost::SignUp, 1)?;
    let account = create(&services.ledger, &services.passwords, credentials).await?;
    sessions::begin(&services.ledger, account).await
}

pub async fn sign_in(services: &Services, peer: Peer, credentials: &Credentials) -> Result<SignedIn, Refusal> {
    let account = match named(&services.ledger, &credentials.name).await {
        Err(Refusal::NoSuchPlayer(_)) => return Err(NO_MATCH),
        found => found?,
    };
    if !is_password(services, peer, &account, &credentials.password).await? {
        return Err(NO_MATCH);
    }
    if account.status == Status::Banned {
        return Err(Refusal::Forbidden("this account has been banned by the server's host".into()));
    }
    sessions::begin(&services.ledger, account).await
}

/// Refuses someone who is signed in but does not know the password, as one who finds a screen unlocked would not.
pub async fn confirm(services: &Services, peer: Peer, account: &Account, password: &str) -> Result<(), Refusal> {
    let is_right = is_password(services, peer, account, password).await?;
    is_right.then_some(()).ok_or(Refusal::WrongPassword("that is not your password"))
}

async fn is_password(services: &Services, peer: Peer, account: &Account, password: &str) -> Result<bool, Refusal> {
    if !services.settings.no_rate_limits {
        services.guesses.begin(&account.key, peer)?;
    }
    services.limits.charge(peer, Cost::Password, 1)?;
    let is_right = services.passwords.matches(password, &account.password).await?;
    if is_right {
        services.guesses.forgive(&account.key, peer);
    }
    Ok(is_right)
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
        super::filing::errand(key),
    ];
    ledger.change(statements).await.map(drop)
}
