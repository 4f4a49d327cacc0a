//! The commands that make, enter, leave and look after an account.

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};
use boardroom_shared::protocol::Credentials;
use boardroom_shared::text::{count, printable};
use clap::Subcommand;

use super::{Place, password};
use crate::account::Account;
use crate::printer::Printer;
use crate::recent::Recent;
use crate::reports;

#[derive(Subcommand)]
pub enum Accounts {
    /// Make an account on a server, which keeps the games that you played there as a guest
    #[command(alias = "signup", alias = "register")]
    SignUp {
        /// The account's name. Its password is asked for, or read from stdin
        name: Option<String>,
        #[command(flatten)]
        place: Place,
    },
    /// Sign in to a server, so that your games there are under your account
    #[command(alias = "signin", alias = "login")]
    SignIn {
        /// The account's name. Its password is asked for, or read from stdin
        name: Option<String>,
        #[command(flatten)]
        place: Place,
    },
    /// Sign this machine out of a server
    #[command(alias = "signout", alias = "logout")]
    SignOut {
        /// Sign every device out
        #[arg(long)]
        everywhere: bool,
        #[command(flatten)]
        place: Place,
    },
    /// Say who is signed in, or look after that account
    #[command(alias = "whoami")]
    Account {
        #[command(subcommand)]
        upkeep: Option<Upkeep>,
        #[command(flatten)]
        place: Place,
    },
}

#[derive(Subcommand)]
pub enum Upkeep {
    /// Move the games that this machine played as a guest to the account
    Claim,
    /// Change the password, which signs the other devices out. On stdin, give the old one and then the new
    Password,
    /// Print all that the server keeps about you, as JSON
    Export,
    /// Delete the account for good. It asks for the password
    Delete,
}

impl Accounts {
    pub async fn run(self, recent: &Recent, printer: &mut Printer) -> Result<()> {
        match self {
            Self::SignUp { name, place } => {
                let server = place.server()?;
                ensure!(
                    server.site().await?.sign_ups,
                    "the server at {server} takes no new accounts; ask whoever runs it"
                );
                let name = name.map_or_else(password::name, Ok)?;
                let password = password::new_password(&format!("Choose a password for {name} at {server}"))?;
                let account = Account::sign_up(recent, &server, &Credentials { name, password }).await?;
                printer.line(&account.greeting())?;
                if let Some(report) = account.claim_guest_games().await? {
                    printer.line(&report)?;
                }
            }
            Self::SignIn { name, place } => {
                let server = place.server()?;
                // Nobody should type a password only to hear that the server cannot be reached.
                server.site().await?;
                let name = name.map_or_else(password::name, Ok)?;
                let password = password::password(&format!("Password for {name} at {server}"))?;
                let account = Account::sign_in(recent, &server, &Credentials { name, password }).await?;
                printer.line(&account.greeting())?;
                mention_guest_games(&account, printer)?;
            }
            Self::SignOut { everywhere: true, place } => {
                let account = place.account(recent)?;
                account.sign_out_everywhere().await?;
                printer.line(&format!("Every device is signed out of {}.", account.server))?;
            }
            Self::SignOut { everywhere: false, place } => {
                let server = place.server()?;
                if let Some(account) = Account::at(recent, &server) {
                    account.sign_out().await?;
                }
                printer.line(&format!("This machine is signed out of {server}."))?;
            }
            Self::Account { upkeep: Some(upkeep), place } => upkeep.run(&place.account(recent)?, printer).await?,
            Self::Account { upkeep: None, place } => {
                let account = place.account(recent)?;
                let me = account.me().await?;
                printer.line(&account.greeting())?;
                printer.line(&reports::vacation(&me.vacation))?;
                printer.line(&reports::blocked(&me))?;
                mention_guest_games(&account, printer)?;
            }
        }
        Ok(())
    }
}

impl Upkeep {
    async fn run(self, account: &Account, printer: &mut Printer) -> Result<()> {
        let Account { server, name, .. } = account;
        let report = match self {
            Self::Claim => {
                let report = account.claim_guest_games().await?;
                report.unwrap_or_else(|| format!("This machine has no games as a guest at {server}."))
            }
            Self::Password => {
                let old = password::password(&format!("Password for {name} at {server}"))?;
                let new = password::new_password("New password")?;
                account.change_password(&old, &new).await?;
                "Your password is changed, and your other devices are signed out.".into()
            }
            Self::Export => return printer.file(account.export().await?).await,
            Self::Delete => {
                if io::stdin().is_terminal() {
                    eprintln!("This deletes {} and its ratings for good. Ctrl-C cancels.", printable(name));
                }
                account.delete(&password::password(&format!("Password for {name} at {server}"))?).await?;
                format!("The account of {name} at {server} is deleted.")
            }
        };
        Ok(printer.line(&report)?)
    }
}

fn mention_guest_games(account: &Account, printer: &mut Printer) -> io::Result<()> {
    match account.guest_game_count() {
        0 => Ok(()),
        games => printer.line(&format!(
            "This machine has {} there as a guest. For your account to take over, run: boardroom account claim --server {}",
            count(games, "game"),
            account.server,
        )),
    }
}
