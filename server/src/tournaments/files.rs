//! A tournament as files: its standings for a spreadsheet, and FIDE's report.

use boardroom_pairing::Particulars;
use boardroom_shared::protocol::{Pairing, Ranking};

use super::describe;
use super::state::{State, Status};
use crate::players::archive::spreadsheet::{self, text};
use crate::store::time;

/// A row for each entrant, with the opponents and the points of each round.
pub fn standings(state: &State) -> Vec<u8> {
    let tournament = describe::tournament(state, String::new(), 0);
    let tie_breaks = tournament.tie_breaks.iter().map(|rule| rule.name.to_lowercase().replace([' ', '-'], "_"));
    let rounds =
        (1..=tournament.rounds.len()).flat_map(|n| [format!("round_{n}_opponents"), format!("round_{n}_points")]);
    let heading = ["rank", "name", "points"]
        .map(String::from)
        .into_iter()
        .chain(tie_breaks)
        .chain(rounds)
        .chain(["status".into()]);
    let row = |line: &Ranking| {
        let own = [line.rank.to_string(), text(&line.name), line.points.to_string()];
        let rounds = tournament.rounds.iter().flat_map(|round| round_cells(round, line.entrant));
        let tie_breaks = line.tie_breaks.iter().map(f64::to_string);
        let status = if state.entrants[line.entrant].status == Status::Active { "" } else { "withdrawn" };
        spreadsheet::line(own.into_iter().chain(tie_breaks).chain(rounds).chain([status.into()]))
    };
    let mut file = spreadsheet::heading_of(heading);
    file.extend(tournament.standings.iter().flat_map(row));
    file
}

fn round_cells(round: &[Pairing], entrant: usize) -> [String; 2] {
    let place = |pairing: &Pairing| pairing.entrants.iter().position(|&id| id == entrant);
    let Some((pairing, seat)) = round.iter().find_map(|pairing| Some((pairing, place(pairing)?))) else {
        return Default::default();
    };
    let mut opponents = pairing.players.clone();
    opponents.remove(seat);
    let forfeit = if pairing.absent.is_empty() { "" } else { " (forfeit)" };
    let opponents = if opponents.is_empty() { pairing.note.clone() } else { text(&opponents.join("; ")) + forfeit };
    [opponents, pairing.points.as_ref().map(|points| points[seat].to_string()).unwrap_or_default()]
}

pub fn report(state: &State) -> Option<String> {
    let entry = |&id: &usize| &state.entrants[id].entry;
    state.history().trf(&Particulars {
        name: state.schedule.name.clone(),
        clock: state.terms.clock.map(|clock| clock.to_string()),
        planned_rounds: state.planned_rounds,
        days: state.open_rounds().iter().map(|round| time::day_of(&time::show(round.began)).into()).collect(),
        entrants: state.seeds.iter().map(entry).map(|entry| (entry.name.clone(), entry.rating)).collect(),
    })
}
