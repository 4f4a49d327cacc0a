//! The cross-table: each entrant's opponent and result in each round.

use std::cmp::Ordering;
use std::collections::HashMap;

use boardroom_shared::protocol::{Pairing, System};

use super::tables::Tables;
use super::words;
use crate::text::rows::{Row, paragraph};

/// The columns that are kept for an entrant's number, name and points, and those that a round needs at most.
const MARGIN: usize = 30;
const ROUND: usize = 7;
/// The same margin in a knockout, which has words in place of points.
const KNOCKOUT_MARGIN: usize = 40;

const KEY_FOR_TWO: &str =
    "+4 is a win against number 4, =4 a draw, -4 a loss, and v4 is undecided. An f marks a forfeit.";
const KEY_FOR_TABLES: &str = "2@3 is 2 points at board 3, and ?@3 is undecided. An f marks a forfeit.";

impl Tables<'_> {
    /// Rounds that do not fit side by side go on in another table below.
    pub(super) fn cross_table(self) -> Vec<Row> {
        let tournament = self.tournament;
        let numbers = HashMap::from_iter(tournament.standings.iter().map(|ranking| ranking.entrant).zip(1..));
        let rounds = Vec::from_iter(tournament.rounds.iter().map(|round| cells(round, &numbers)).zip(1..));
        let mut rows = Vec::new();
        let margin = if tournament.system == System::Knockout { KNOCKOUT_MARGIN } else { MARGIN };
        for block in rounds.chunks((self.width.saturating_sub(margin) / ROUND).max(1)) {
            let round_titles = block.iter().map(|(_, round): &(_, usize)| format!("R{round}"));
            let titles =
                ["No", "Name", self.result_title()].map(String::from).into_iter().chain(round_titles).collect();
            rows.extend(self.ranked(titles, |number, ranking| {
                let start = [number.to_string(), words::name(tournament, ranking.entrant), self.result(ranking)];
                let results = block.iter().map(|(cells, _)| cells.get(&ranking.entrant).cloned().unwrap_or(".".into()));
                start.into_iter().chain(results).collect()
            }));
            rows.push(Row::default());
        }
        rows.extend(paragraph(if tournament.seats == 2 { KEY_FOR_TWO } else { KEY_FOR_TABLES }, self.width));
        rows
    }
}

/// One round's column, by the entrants' `id`. `numbers` has the line of each in the table.
fn cells(round: &[Pairing], numbers: &HashMap<usize, usize>) -> HashMap<usize, String> {
    let mut cells = HashMap::new();
    for (pairing, board) in round.iter().zip(1..) {
        for (seat, &id) in pairing.entrants.iter().enumerate() {
            let scored = |seat: usize| pairing.points.as_ref()?.get(seat).copied();
            let cell = match pairing.entrants.len() {
                1 => "bye".into(),
                2 => {
                    let other = 1 - seat;
                    let sign = match scored(seat).zip(scored(other)).map(|(own, theirs)| own.total_cmp(&theirs)) {
                        None => 'v',
                        Some(Ordering::Greater) => '+',
                        Some(Ordering::Equal) if !pairing.absent.contains(&id) => '=',
                        Some(_) => '-',
                    };
                    format!("{sign}{}", numbers.get(&pairing.entrants[other]).unwrap_or(&0))
                }
                _ => format!("{}@{board}", scored(seat).map_or("?".into(), words::points)),
            };
            let is_forfeit = pairing.absent.iter().any(|&absent| absent == id || pairing.entrants.len() == 2);
            cells.insert(id, if is_forfeit { cell + "f" } else { cell });
        }
    }
    cells
}
