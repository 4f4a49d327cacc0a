//! What the server knows of people beyond one room. It is all in the store's tables.
//!
//! - `accounts` makes and secures accounts, with their `names`, `passwords` and `sessions`. `guesses` slows a guesser.
//! - `blocks`, `vacation` and `seeks` are what a player asks for.
//! - `ratings`, `sittings` and the `archive` follow from the rooms, and `profiles` reads those for one player.

pub mod accounts;
pub mod archive;
pub mod blocks;
pub mod guesses;
pub mod names;
pub mod passwords;
pub mod profiles;
pub mod ratings;
pub mod seeks;
pub mod sessions;
pub mod sittings;
pub mod vacation;

use boardroom_shared::protocol::TokenHash;
use boardroom_shared::room::Person;
use serde::{Deserialize, Serialize};

/// The columns of `players` that make an [`Account`].
const ACCOUNT_COLUMNS: &str = "key, name, password, status, joined, away_until, away_used, away_year";

#[derive(Clone, Deserialize)]
pub struct Account {
    pub key: TokenHash,
    pub name: String,
    /// Its hash, in the PHC format.
    password: String,
    pub status: Status,
    pub joined: i64,
    /// When the latest vacation ends.
    away_until: i64,
    /// How many milliseconds of vacation have been booked in `away_year`.
    away_used: i64,
    away_year: i64,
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
