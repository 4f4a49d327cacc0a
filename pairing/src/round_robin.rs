//! The round robin for two seats: Berger's tables for those who started, and a matching for the games that they leave
//! out.

use std::collections::HashSet;

use crate::career::{Acquaintance, Career, careers};
use crate::seating::Seating;
use crate::{Draw, Entrant, History, matching};

/// In seat order.
type Game = [Entrant; 2];

/// Pairs those present. Whoever has no game from the tables catches up on one that they will not provide.
pub fn pair(history: &History, cycles: usize, active: &[Entrant], present: &[Entrant]) -> Draw {
    let careers = careers(history);
    let seating = Seating::new(history, &careers);
    let met = Acquaintance::new(&careers, |_| true);
    let owed = |one, other| cycles.saturating_sub(met.between(one, other));
    let schedule = schedule(history, cycles, active);

    let mut free: HashSet<Entrant> = present.iter().copied().collect();
    let mut tables = Vec::new();
    for &[first, second] in schedule.first().into_iter().flatten() {
        if free.contains(&first) && free.contains(&second) && owed(first, second) > 0 {
            tables.push(return_game(&careers[first], first, second).unwrap_or(vec![first, second]));
            free.remove(&first);
            free.remove(&second);
        }
    }

    let mut scheduled = vec![vec![0; careers.len()]; careers.len()];
    for &[first, second] in schedule.iter().skip(1).flatten() {
        scheduled[first][second] += 1;
        scheduled[second][first] += 1;
    }
    let waiting = history.by_seed(free.iter().copied());
    let mut extra = catch_up(&waiting, active, |one, other| owed(one, other).saturating_sub(scheduled[one][other]));
    if tables.is_empty() && extra.is_empty() {
        // Rather than have a round without a game, bring later ones forward.
        extra = catch_up(&waiting, active, owed);
    }
    for [one, other] in extra {
        let seated = return_game(&careers[one], one, other).unwrap_or_else(|| seating.seat(one, other, tables.len()));
        tables.push(seated);
        free.remove(&one);
        free.remove(&other);
    }
    Draw { tables, byes: history.by_seed(free) }
}

/// It is 0 just when all the active have met often enough, and exact if the field never changes. Otherwise it is an
/// estimate.
pub fn rounds_left(history: &History, cycles: usize, active: &[Entrant]) -> usize {
    let met = Acquaintance::new(&careers(history), |_| true);
    let owed = |one, other| cycles.saturating_sub(met.between(one, other));
    let backlogs: Vec<usize> = active.iter().map(|&entrant| backlog(entrant, active, owed)).collect();
    let for_the_busiest = backlogs.iter().copied().max().unwrap_or(0);
    let games = backlogs.iter().sum::<usize>() / 2;
    let for_all_games = games.div_ceil(active.len() / 2);

    let schedule = schedule(history, cycles, active);
    let active: HashSet<Entrant> = active.iter().copied().collect();
    let is_due =
        |&[first, second]: &Game| active.contains(&first) && active.contains(&second) && owed(first, second) > 0;
    let for_the_tables = schedule.iter().filter(|games| games.iter().any(is_due)).count();
    for_the_busiest.max(for_all_games).max(for_the_tables)
}

/// How many games an entrant has still to play.
fn backlog(entrant: Entrant, active: &[Entrant], owed: impl Fn(Entrant, Entrant) -> usize) -> usize {
    active.iter().filter(|&&other| other != entrant).map(|&other| owed(entrant, other)).sum()
}

/// As many owed games as can be played at once, leaving out those who have the fewest to make up.
fn catch_up(waiting: &[Entrant], active: &[Entrant], owed: impl Fn(Entrant, Entrant) -> usize) -> Vec<Game> {
    // In an odd number, the place after the last is nobody's.
    let mut backlogs: Vec<usize> = waiting.iter().map(|&entrant| backlog(entrant, active, &owed)).collect();
    backlogs.resize(waiting.len().next_multiple_of(2), 0);
    let is_game = |one: usize, other: usize| other < waiting.len() && owed(waiting[one], waiting[other]) > 0;
    let idleness = |one: usize, other: usize| if is_game(one, other) { [0] } else { [backlogs[one] + backlogs[other]] };
    let pairs = matching::cheapest(backlogs.len(), idleness).into_iter();
    pairs.filter(|&(one, other)| is_game(one, other)).map(|(one, other)| [waiting[one], waiting[other]]).collect()
}

/// The seats of their last meeting reversed, if they have had one.
fn return_game(career: &Career, entrant: Entrant, opponent: Entrant) -> Option<Vec<Entrant>> {
    let last = career.places().rfind(|place| place.opponent() == opponent)?;
    Some(if last.seat == 0 { vec![opponent, entrant] } else { vec![entrant, opponent] })
}

/// The games of Berger's tables for each round from the next on. A second cycle's seats are left to [`return_game`].
fn schedule(history: &History, cycles: usize, active: &[Entrant]) -> Vec<Vec<Game>> {
    let starters = history.starters(active);
    let length = starters.len().next_multiple_of(2).saturating_sub(1);
    let mut order: Vec<usize> = (0..cycles).flat_map(|_| 0..length).collect();
    if cycles > 1 && length > 1 {
        // As FIDE recommends, which avoids three games running in one seat where the cycles join.
        order.swap(length - 2, length - 1);
    }
    order.into_iter().skip(history.rounds.len()).map(|round| berger(&starters, round)).collect()
}

/// One round of the tables, from 0. The last number stays put while the rest go round a circle, and in an odd field it
/// is nobody's.
fn berger(starters: &[Entrant], round: usize) -> Vec<Game> {
    let boards = starters.len().div_ceil(2);
    let circle = boards * 2 - 1;
    let top = round * boards % circle;
    let top_board = if round.is_multiple_of(2) { [top, circle] } else { [circle, top] };
    let others = (1..boards).map(|board| [(top + board) % circle, (top + circle - board) % circle]);
    let numbers = [top_board].into_iter().chain(others);
    numbers.filter_map(|[first, second]| Some([*starters.get(first)?, *starters.get(second)?])).collect()
}
