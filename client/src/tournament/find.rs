//! Finding an entrant, a round or a board in a tournament, or saying why there is none.

use anyhow::{Context, Result, bail, ensure};
use boardroom_shared::protocol::{Entrant, Pairing, Tournament};
use boardroom_shared::text::{count, list, nearest, quote};

use crate::text::phrases::unmarked;

/// The most names that an error suggests.
const SUGGESTED: usize = 4;

pub fn entrant(tournament: &Tournament, id: usize) -> Option<&Entrant> {
    tournament.entrants.iter().find(|entrant| entrant.id == id)
}

/// The entrant with a name, in any letter case, and as it is shown or as it was given.
pub fn named<'a>(tournament: &'a Tournament, name: &str) -> Result<&'a Entrant> {
    let names = Vec::from_iter(tournament.entrants.iter().map(|entrant| (entrant.name.to_lowercase(), entrant)));
    let called = |wanted: &str| names.iter().find(|(name, _)| name == wanted).map(|(_, entrant)| *entrant);
    let wanted = name.trim().to_lowercase();
    if let Some(entrant) = called(&wanted).or(called(&unmarked(&wanted))).or(called(&wanted.replace("(at)", "@"))) {
        return Ok(entrant);
    }
    let mut near =
        Vec::from_iter(names.iter().filter(|(name, _)| name.contains(&wanted)).map(|(_, it)| *it).take(SUGGESTED));
    if near.is_empty() {
        near.extend(nearest(&wanted, names.iter().map(|(name, _)| name.as_str())).and_then(called));
    }
    ensure!(!near.is_empty(), "no entrant is called {}", quote(name));
    bail!("no entrant is called {}; did you mean {}?", quote(name), list(near.iter().map(|it| &it.name), "or"))
}

/// The pairings of a round, by default the latest. Rounds are numbered from 1.
pub fn round(tournament: &Tournament, number: Option<usize>) -> Result<&[Pairing]> {
    let latest = tournament.rounds.len();
    ensure!(latest > 0, "no round has started yet");
    let number = number.unwrap_or(latest);
    let pairings = number.checked_sub(1).and_then(|index| tournament.rounds.get(index));
    pairings.map(Vec::as_slice).with_context(|| format!("there is no round {number}; the latest is round {latest}"))
}

/// One of them. Boards are numbered from 1 too.
pub fn board(tournament: &Tournament, round_number: Option<usize>, board: usize) -> Result<&Pairing> {
    let boards = Vec::from_iter(round(tournament, round_number)?.iter().filter(|pairing| !is_bye(pairing)));
    let pairing = board.checked_sub(1).and_then(|index| boards.get(index).copied());
    pairing.with_context(|| format!("there is no board {board}; the round has {}", count(boards.len(), "board")))
}

pub fn is_bye(pairing: &Pairing) -> bool {
    pairing.entrants.len() < 2
}

/// An entrant's byes, with one more or one fewer.
pub fn byes_with(entrant: &Entrant, round: usize, is_wanted: bool) -> Vec<usize> {
    entrant.byes.iter().copied().filter(|&other| other != round).chain(is_wanted.then_some(round)).collect()
}
