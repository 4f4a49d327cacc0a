//! The names of the files in which a tournament can be downloaded.

use super::state::Founding;

pub const STANDINGS: &str = "standings.csv";
pub const REPORT: &str = "report.trf";
/// What the name of a file of all the games begins with.
pub const GAMES: &str = "games.";

pub fn of(terms: &Founding) -> Vec<String> {
    let records = (!terms.record_format.is_empty()).then(|| format!("{GAMES}{}", terms.record_format));
    let report = (terms.seats == 2).then(|| REPORT.into());
    [Some(STANDINGS.into()), records, Some(format!("{GAMES}jsonl")), report].into_iter().flatten().collect()
}
