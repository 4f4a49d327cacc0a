//! What the server knows of people beyond one room. It is all in the store's tables, by way of the [`Ledger`].
//!
//! - `accounts` signs people up and in, with their `names`, `passwords` and `sessions`, and slows wrong `guesses`.
//! - `blocks`, `vacation` and `seeks` are what a player asks for.
//! - `filing` brings the tables up to date with a room: its `ratings`, its `sittings` and its place in the `archive`.
//! - `profiles` reads those for one player, and `transfer` takes the accounts to another store.

pub mod accounts;
pub mod archive;
pub mod blocks;
pub mod filing;
pub mod guesses;
mod ledger;
pub mod names;
pub mod passwords;
pub mod profiles;
pub mod ratings;
pub mod seeks;
pub mod sessions;
pub mod sittings;
pub mod time;
pub mod transfer;
pub mod vacation;

pub use self::accounts::Account;
pub use self::ledger::{Json, Ledger};
