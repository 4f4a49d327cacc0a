//! The commands that make a tournament, and that change its arrangements.

use anyhow::{Result, ensure};
use boardroom_shared::protocol::{Arrangements, Created, NewTournament, System, TimeControl};
use clap::Args;

use super::desk::{Choice, Desk};
use super::showing;
use crate::account::Account;
use crate::printer::Printer;
use crate::server::Address;
use crate::subcommands::Pairs;
use crate::tournament::{Pass, words};

#[derive(Args)]
pub struct New {
    /// The game. `boardroom games` lists them
    game: String,
    #[command(flatten)]
    options: Pairs,
    /// What the tournament is called
    #[arg(long, default_value = "Tournament")]
    name: String,
    /// Who meets whom: those with equal scores, everyone, or those who have not lost
    #[arg(long, value_name = "swiss|round-robin|knockout", default_value = "swiss")]
    system: System,
    /// Have a round robin go round twice
    #[arg(long)]
    double: bool,
    /// Make each pairing two games, with the seats swapped for the second
    #[arg(long)]
    pair: bool,
    /// Let the games change the players' ratings. Every entrant then needs an account
    #[arg(long)]
    rated: bool,
    /// Limit each player's time, as in 5+3, 30/move or 3days
    #[arg(long)]
    clock: Option<TimeControl>,
    #[command(flatten)]
    flags: ArrangementFlags,
}

#[derive(Args)]
pub struct Change {
    /// What the tournament is called
    #[arg(long)]
    name: Option<String>,
    #[command(flatten)]
    flags: ArrangementFlags,
}

#[derive(Args)]
struct ArrangementFlags {
    /// How many rounds a Swiss has, and the most that another system may. With 0, as at first, the server decides
    #[arg(long, value_name = "N")]
    rounds: Option<usize>,
    /// Have each round after the first start by itself
    #[arg(long)]
    auto: bool,
    /// Start each round yourself, as at first
    #[arg(long, conflicts_with = "auto")]
    manual: bool,
    /// With --auto: how long after the last result the next round starts, such as 2m. At first it is 30s
    #[arg(long, value_name = "TIME", value_parser = seconds)]
    interval: Option<u32>,
    /// Have the first round start by itself after this long, such as 15m or 2d. With 0, as at first, it waits for you
    #[arg(long, value_name = "TIME", value_parser = seconds)]
    starts_in: Option<u32>,
    /// How long a player has to come to their board, or 0 for no limit. At first it is 10m, or 0 at days a move
    #[arg(long, value_name = "TIME", value_parser = seconds)]
    no_show: Option<u32>,
    /// Let only the organiser add entrants
    #[arg(long)]
    closed: bool,
    /// Let anyone with the link enter, as at first
    #[arg(long, conflicts_with = "closed")]
    open: bool,
}

/// A bare number would be taken for minutes by some and for seconds by others.
fn seconds(text: &str) -> Result<u32, &'static str> {
    if text.trim() == "0" {
        return Ok(0);
    }
    let time = humantime::parse_duration(&text.to_lowercase());
    let time = time.map_err(|_| "write a time with its unit, such as 45s, 10m, 2h or 3d, or else 0")?;
    time.as_secs().try_into().map_err(|_| "it may be 60 days at most")
}

impl ArrangementFlags {
    fn with_name(self, name: Option<String>) -> Arrangements {
        let Self { rounds, auto, manual, interval, starts_in, no_show, closed, open } = self;
        let (auto, closed) = ((auto || manual).then_some(auto), (closed || open).then_some(closed));
        Arrangements { name, rounds, auto, interval, starts_in, no_show, closed }
    }
}

impl New {
    pub async fn run(self, choice: Choice<'_>, printer: &mut Printer) -> Result<()> {
        let Self { game, options, name, system, double, pair, rated, clock, flags } = self;
        let arrangements = flags.with_name(Some(name));
        let request = NewTournament { game, options: options.into(), system, double, pair, rated, clock, arrangements };
        let server = choice.server()?;
        let Created { code, token, link } = match Account::at(choice.recent, &server) {
            Some(account) => account.checked(server.create_tournament(&request, Some(account.token())).await)?,
            None => server.create_tournament(&request, None).await?,
        };
        let address = Address { server, code };
        let tournament = address.tournament(None).await?;
        let kept = Pass::new(&address, &tournament, None, &token).keep(choice.recent);
        printer.line(&format!("You have made {}: {}.", tournament.schedule.name, words::terms(&tournament)))?;
        printer.line(&words::arrangements(&tournament))?;
        showing::link(&tournament, printer)?;
        if let Err(error) = kept {
            printer.line(&format!("This machine cannot remember it ({error}), so give each command this:"))?;
            printer.line(&format!("  --tournament {link}#{}", token.reveal()))?;
        }
        Ok(printer
            .line(&words::countdown(&tournament).unwrap_or("When all are in: boardroom tournament start".into()))?)
    }
}

impl Change {
    pub async fn run(self, desk: &Desk, printer: &mut Printer) -> Result<()> {
        let arrangements = self.flags.with_name(self.name);
        ensure!(arrangements != Arrangements::default(), "say what to change; --help lists the flags");
        let tournament = desk.rearrange(&arrangements).await?;
        printer.line(&format!("{}: {}.", tournament.schedule.name, words::terms(&tournament)))?;
        printer.line(&words::arrangements(&tournament))?;
        Ok(printer.line(&words::status(&tournament))?)
    }
}
