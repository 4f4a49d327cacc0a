//! The commands that look after accounts. They work while a server runs, which notices within seconds.

use std::io::Write;

use anyhow::Result;
use boardroom_shared::protocol::{Credentials, RoomCode};
use clap::Subcommand;

use crate::players::passwords::Passwords;
use crate::players::{Status, accounts};
use crate::store::{Ledger, Place, time};

#[derive(Subcommand)]
pub enum PlayerAdmin {
    /// List the accounts: when each was made, whether it is banned, and its name
    List,
    #[command(flatten)]
    Change(AccountChange),
}

#[derive(Subcommand)]
pub enum AccountChange {
    /// Make an account, even if sign-ups are closed, and print its password
    Add(Name),
    /// Give an account a new password and print it. The player is signed out everywhere
    Reset(Name),
    /// Sign a player out, and keep them from signing in
    Ban(Name),
    /// Lift a ban
    Unban(Name),
    /// Delete an account for good. Its games stay, without its name
    Delete(Name),
}

#[derive(clap::Args)]
pub struct Name {
    /// The player's name
    name: String,
}

impl PlayerAdmin {
    pub async fn run(self, place: &Place, out: &mut impl Write) -> Result<()> {
        match self {
            Self::List => list(place, out).await,
            Self::Change(change) => change.make(&Ledger::new(place.open_to_change().await?), out).await,
        }
    }
}

async fn list(place: &Place, out: &mut impl Write) -> Result<()> {
    let Some(ledger) = place.open_to_read().await?.ledger else { return Ok(()) };
    for account in accounts::all(&ledger).await? {
        let status = if account.status == Status::Banned { "banned" } else { "active" };
        writeln!(out, "{}  {status}  {}", time::show(account.joined), account.name)?;
    }
    Ok(())
}

impl AccountChange {
    async fn make(self, ledger: &Ledger, out: &mut impl Write) -> Result<()> {
        match self {
            Self::Add(Name { name }) => {
                let credentials = Credentials { name, password: random_password() };
                let account = accounts::create(ledger, &Passwords::new(), &credentials).await?;
                writeln!(out, "The password of {} is {}", account.name, credentials.password)?;
            }
            Self::Reset(Name { name }) => {
                let account = accounts::named(ledger, &name).await?;
                let password = random_password();
                accounts::set_password(ledger, &Passwords::new(), &account, &password, None).await?;
                writeln!(out, "The password of {} is now {password}", account.name)?;
            }
            Self::Ban(Name { name }) => {
                let account = accounts::named(ledger, &name).await?;
                accounts::set_banned(ledger, &account, true).await?;
                writeln!(out, "Banned {}", account.name)?;
            }
            Self::Unban(Name { name }) => {
                let account = accounts::named(ledger, &name).await?;
                accounts::set_banned(ledger, &account, false).await?;
                writeln!(out, "{} can sign in", account.name)?;
            }
            Self::Delete(Name { name }) => {
                let account = accounts::named(ledger, &name).await?;
                accounts::delete(ledger, &account).await?;
                writeln!(out, "Deleted {}", account.name)?;
            }
        }
        Ok(())
    }
}

/// The letters of a room's code are those that are hard to misread.
fn random_password() -> String {
    let [first, second] = [(); 2].map(|()| RoomCode::random(&mut rand::rng()));
    format!("{first}-{second}").to_lowercase()
}
