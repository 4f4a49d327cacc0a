//! The organiser's commands about rounds and results.

use anyhow::{Result, bail, ensure};
use boardroom_shared::protocol::{Arrangements, Decision, Pairing, Tournament};
use boardroom_shared::text::count;
use clap::{Args, Subcommand};

use super::desk::Desk;
use crate::printer::Printer;
use crate::tournament::tables::Tables;
use crate::tournament::{find, words};

#[derive(Subcommand)]
pub enum Rounds {
    /// Start the next round, and print its pairings
    Start,
    /// Take the latest round back, unless one of its games has been played to its end
    TakeBack,
    /// Type in a result, or correct one
    Result {
        #[command(flatten)]
        board: Board,
        /// 1-0, 0-1 or draw, with the names in the order that `show` has them; 1-0f, 0-1f or 0-0f for a forfeit; or the name of each winner
        #[arg(value_name = "RESULT", required_unless_present = "absent")]
        result: Vec<String>,
        /// Someone at that board who did not come. Give it once for each
        #[arg(long, value_name = "NAME")]
        absent: Vec<String>,
    },
    /// Call off a board's game on the server, to be played on a real board and typed in
    RealBoard(Board),
    /// Have a pairing of the latest round played afresh
    Replay(Board),
    /// End the tournament early, with the latest round as its last
    End,
}

#[derive(Args)]
pub struct Board {
    /// The board's number
    #[arg(value_name = "BOARD")]
    number: usize,
    /// The round [default: the latest]
    #[arg(long, value_name = "N")]
    round: Option<usize>,
}

impl Rounds {
    pub async fn run(self, desk: &Desk, printer: &mut Printer) -> Result<()> {
        let Desk { address, token, tournament, .. } = desk;
        let title = &tournament.schedule.name;
        let latest = tournament.rounds.len();
        let sentence = match self {
            Self::Start => {
                let tournament = &address.start_round(token, latest + 1).await?;
                printer.line(&format!("Round {} of {title} has started.", latest + 1))?;
                return Ok(
                    printer.rows(&Tables { tournament, reader: None, width: printer.width() }.round(latest + 1))?
                );
            }
            Self::TakeBack => {
                find::round(tournament, None)?;
                address.take_round_back(token, latest).await?;
                format!("Round {latest} of {title} has been taken back. {}", words::status(&desk.reread().await?))
            }
            Self::Result { board, result, absent } => {
                let decision = read_result(tournament, board.find(tournament)?, &result, &absent)?;
                board.decide(desk, &decision, "").await?
            }
            Self::RealBoard(board) => {
                let advice =
                    format!(" When it is over, type in its result: boardroom tournament result {} 1-0", board.number);
                board.decide(desk, &Decision::RealBoard, &advice).await?
            }
            Self::Replay(board) => board.decide(desk, &Decision::Replay, " It is being played afresh.").await?,
            Self::End => {
                find::round(tournament, None)?;
                let ended = desk.rearrange(&Arrangements { rounds: Some(latest), ..Arrangements::default() }).await?;
                format!("{title} ends with round {latest}. {}", words::status(&ended))
            }
        };
        Ok(printer.line(&sentence)?)
    }
}

impl Board {
    fn find<'a>(&self, tournament: &'a Tournament) -> Result<&'a Pairing> {
        find::board(tournament, self.round, self.number)
    }

    /// Says how the pairing then stands, followed by `remark` or else by how the tournament does.
    async fn decide(&self, desk: &Desk, decision: &Decision, remark: &str) -> Result<String> {
        self.find(&desk.tournament)?;
        let round = self.round.unwrap_or(desk.tournament.rounds.len());
        desk.address.decide(&desk.token, round, self.number, decision).await?;
        let tournament = desk.reread().await?;
        let pairing =
            words::result(&tournament, round, self.number, find::board(&tournament, Some(round), self.number)?);
        Ok(if remark.is_empty() { format!("{pairing} {}", words::status(&tournament)) } else { pairing + remark })
    }
}

fn read_result(tournament: &Tournament, pairing: &Pairing, result: &[String], absent: &[String]) -> Result<Decision> {
    let player = |name: &String| {
        let entrant = find::named(tournament, name)?;
        let board = || words::pairing(tournament, pairing);
        ensure!(pairing.entrants.contains(&entrant.id), "{} is not at that board, which is {}", entrant.name, board());
        Ok(entrant.id)
    };
    let mut absent = absent.iter().map(player).collect::<Result<Vec<_>>>()?;
    let score = result.concat().to_lowercase().replace(['\u{2013}', ':'], "-").replace(' ', "");
    let (winners, forfeits) = match (score.as_str(), &pairing.entrants[..]) {
        ("" | "draw" | "=" | "1/2-1/2" | "0.5-0.5" | "½-½", _) => (vec![], vec![]),
        ("1-0", &[first, _]) => (vec![first], vec![]),
        ("0-1", &[_, second]) => (vec![second], vec![]),
        ("1-0f", &[first, second]) => (vec![first], vec![second]),
        ("0-1f", &[first, second]) => (vec![second], vec![first]),
        ("0-0f", everyone) => (vec![], everyone.to_vec()),
        // One name may have been typed without its quotes.
        _ if let Ok(winner) = player(&result.join(" ")) => (vec![winner], vec![]),
        (_, [_, _]) if is_like_a_score(&score) => {
            bail!("a result is 1-0, 0-1, draw, 1-0f, 0-1f, 0-0f, or the winner's name")
        }
        (_, table) if is_like_a_score(&score) => {
            bail!("that board has {}, so name its winners", count(table.len(), "player"))
        }
        _ => (result.iter().map(player).collect::<Result<_>>()?, vec![]),
    };
    absent.extend(forfeits);
    absent.sort_unstable();
    absent.dedup();
    Ok(Decision::Result { winners, absent })
}

fn is_like_a_score(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) && text.contains('-')
}
