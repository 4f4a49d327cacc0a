//! The commands that organise a tournament.
//!
//! `terms` makes one, and `showing` prints it. The rest are given at a `desk`: those about `entries`, whose names may come
//! from a `roster`, and those about `rounds`.

mod desk;
mod entries;
mod roster;
mod rounds;
mod showing;
mod terms;

use anyhow::Result;
use clap::{Args, Subcommand};

use self::desk::{Choice, Desk};
use self::entries::Entries;
use self::rounds::Rounds;
use self::showing::Show;
use self::terms::{Change, New};
use super::Place;
use crate::printer::Printer;
use crate::recent::Recent;
use crate::server::Invitation;
use crate::start::Start;

const EXAMPLE: &str = "\
An evening might go like this:
  boardroom tournament new GAME --name \"Club night\" --rounds 4
  boardroom tournament add --file pupils.txt
  boardroom tournament start
  boardroom tournament result 3 1-0
  boardroom tournament show --follow";

#[derive(Args)]
#[command(after_help = EXAMPLE)]
pub struct Organising {
    #[command(subcommand)]
    task: Task,
    /// Which tournament. If it was made elsewhere, give the organiser's private link once [default: the one that you last made or changed here]
    #[arg(long, short, global = true, value_name = "LINK_OR_CODE")]
    tournament: Option<Invitation>,
    #[command(flatten)]
    place: Place,
}

#[derive(Subcommand)]
enum Task {
    /// Make a tournament, and print the link by which people enter
    New(New),
    /// List the tournaments that you organise or have entered
    List,
    /// Show the pairings, the standings, the cross-table and the notices
    Show(Show),
    /// Print the link and its QR code again
    Link {
        /// Print the organiser's private link instead, to run the tournament from a browser or another machine
        #[arg(long)]
        organiser: bool,
    },
    #[command(flatten)]
    Entries(Entries),
    #[command(flatten)]
    Rounds(Rounds),
    /// Change the name, the number of rounds, or how rounds start and who may enter
    Change(Change),
    /// Print one of the tournament's files, or list them
    Export {
        /// Its name, such as standings.csv, or just its ending, such as csv
        file: Option<String>,
    },
}

impl Organising {
    /// Prints its answer, or else returns what it leads to.
    pub async fn run(self, recent: &Recent, printer: &mut Printer) -> Result<Option<Start>> {
        let choice = Choice { recent, invitation: self.tournament, server: self.place.given() };
        match self.task {
            Task::New(new) => new.run(choice, printer).await?,
            Task::List => showing::list(choice, printer).await?,
            Task::Show(show) => return show.run(choice, printer).await,
            Task::Link { organiser: false } => {
                showing::link(&choice.address_to_read().await?.tournament(None).await?, printer)?
            }
            Task::Link { organiser: true } => showing::private_link(&Desk::open(choice).await?, printer)?,
            Task::Entries(task) => task.run(&Desk::open(choice).await?, printer).await?,
            Task::Rounds(task) => task.run(&Desk::open(choice).await?, printer).await?,
            Task::Change(change) => change.run(&Desk::open(choice).await?, printer).await?,
            Task::Export { file } => {
                showing::export(&choice.address_to_read().await?, file.as_deref(), printer).await?
            }
        }
        Ok(None)
    }
}
