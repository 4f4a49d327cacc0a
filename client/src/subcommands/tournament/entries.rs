//! The organiser's commands about entrants.

use std::io;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use boardroom_shared::SeatKind;
use boardroom_shared::protocol::{Entrant, EntryChange, Slip, Tournament};
use boardroom_shared::text::count;
use clap::{Args, Subcommand};

use super::desk::Desk;
use super::roster;
use crate::printer::Printer;
use crate::tournament::{find, words};

/// Where a page of slips is cut.
const CUT: &str = "- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - -";

#[derive(Subcommand)]
pub enum Entries {
    /// Enter people, and print a slip with a private code for each
    Add {
        /// Their names, each in quotes if it has a space [default: one to a line, from --file or else stdin]
        #[arg(value_name = "NAME", conflicts_with_all = ["file", "column"])]
        names: Vec<String>,
        /// A text file or a spreadsheet's CSV file that has the names
        #[arg(long)]
        file: Option<PathBuf>,
        /// Which of a spreadsheet's columns has them: its title, or its number from 1
        #[arg(long, value_name = "TITLE_OR_NUMBER")]
        column: Option<String>,
    },
    /// Enter one of the server's bots
    Bot {
        /// random, easy, medium, hard, or an engine's name
        #[arg(value_parser = SeatKind::or_engine)]
        level: SeatKind,
    },
    /// Leave an entrant out of the rounds to come. Before the first round, this removes them
    Withdraw(Who),
    /// Have an entrant who withdrew paired again
    BringBack(Who),
    /// Have an entrant sit out a round
    Bye {
        #[command(flatten)]
        who: Who,
        /// Which round [default: the next]
        #[arg(long, value_name = "N")]
        round: Option<usize>,
        /// Have them play in it after all
        #[arg(long)]
        cancel: bool,
    },
    /// Give a guest another name
    Rename {
        /// Their name now, in quotes if it has a space
        name: String,
        /// The new one
        new_name: String,
    },
    /// Print a slip with a new private code for a guest who has lost theirs. The old code stops working
    #[command(alias = "new-code")]
    Slip(Who),
}

#[derive(Args)]
pub struct Who {
    /// The entrant's name, in any letter case
    #[arg(value_name = "NAME", required = true)]
    words: Vec<String>,
}

impl Who {
    fn find<'a>(&self, desk: &'a Desk) -> Result<&'a Entrant> {
        find::named(&desk.tournament, &self.words.join(" "))
    }
}

impl Entries {
    pub async fn run(self, desk: &Desk, printer: &mut Printer) -> Result<()> {
        let Desk { address, token, tournament, .. } = desk;
        let title = &tournament.schedule.name;
        let change = async |entrant: &Entrant, change| address.change_entry(token, entrant.id, &change).await;
        let unchanged = EntryChange::default();
        let sentence = match self {
            Self::Add { names, file, column } => {
                let names = if names.is_empty() { roster::read(file.as_deref(), column.as_deref())? } else { names };
                let slips = address.add_names(token, names).await?.slips;
                print_slips(tournament, &slips, printer)?;
                format!(
                    "You have entered {} in {title}. Keep the slips, as a code is shown only once.",
                    count(slips.len(), "name")
                )
            }
            Self::Bot { level } => format!("You have entered {} in {title}.", address.add_bot(token, level).await?),
            Self::Withdraw(who) => {
                let entrant = who.find(desk)?;
                change(entrant, EntryChange { withdrawn: Some(true), ..unchanged }).await?;
                let deed = if tournament.rounds.is_empty() { "been removed" } else { "withdrawn" };
                format!("{} has {deed} from {title}.", words::shown(entrant))
            }
            Self::BringBack(who) => {
                let entrant = who.find(desk)?;
                ensure!(entrant.withdrawn, "{} has not withdrawn", words::shown(entrant));
                change(entrant, EntryChange { withdrawn: Some(false), ..unchanged }).await?;
                format!("{} is back in {title}.", words::shown(entrant))
            }
            Self::Bye { who, round, cancel } => {
                let entrant = who.find(desk)?;
                let round = round.unwrap_or(tournament.rounds.len() + 1);
                ensure!(
                    !cancel || entrant.byes.contains(&round),
                    "{} has no bye in round {round} to cancel",
                    words::shown(entrant)
                );
                change(entrant, EntryChange { byes: Some(find::byes_with(entrant, round, !cancel)), ..unchanged })
                    .await?;
                format!("{} will {} round {round}.", words::shown(entrant), if cancel { "play in" } else { "sit out" })
            }
            Self::Rename { name, new_name } => {
                let entrant = find::named(tournament, &name)?;
                change(entrant, EntryChange { name: Some(new_name), ..unchanged }).await?;
                format!("{} is now called {}.", words::shown(entrant), words::name(&desk.reread().await?, entrant.id))
            }
            Self::Slip(who) => {
                let entrant = who.find(desk)?;
                print_slips(tournament, &[address.new_slip(token, entrant.id).await?], printer)?;
                format!("{} has a new code, and the old one no longer works.", words::shown(entrant))
            }
        };
        Ok(printer.line(&sentence)?)
    }
}

fn print_slips(tournament: &Tournament, slips: &[Slip], printer: &mut Printer) -> io::Result<()> {
    for Slip { name, token, .. } in slips {
        printer.line(CUT)?;
        printer.line(&format!("{name}, in {}", tournament.schedule.name))?;
        printer.line(&format!("  Your private code: {}", token.reveal()))?;
        printer.line(&format!("  Your private link: {}#{}", tournament.link, token.reveal()))?;
    }
    printer.line(CUT)
}
