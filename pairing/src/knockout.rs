//! The knockout: a bracket in which the best seeds meet last.
//!
//! Each starter has a line of the bracket, numbered from 0. Two lines join at the stage given by the highest bit in
//! which their numbers differ, so the next round is the earliest stage at which any two survivors' lines join.

use std::collections::HashSet;

use crate::career::{Career, Part, careers};
use crate::seating::Seating;
use crate::{Draw, Entrant, History};

/// How far an entrant has got. More is further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Progress {
    rounds_survived: usize,
    is_still_in: bool,
}

impl Progress {
    pub fn of(career: &Career) -> Self {
        // Only the latest round counts, so correcting an earlier result does not undo what has been played since.
        let latest = career.parts.iter().rposition(|part| !matches!(part, Part::Away));
        let rounds_survived = latest.map_or(0, |round| round + usize::from(goes_through(career.parts[round])));
        let is_still_in = match career.parts[rounds_survived..] {
            [] => true,
            [Part::Seated(place)] => place.score().is_none(),
            _ => false,
        };
        Self { rounds_survived, is_still_in }
    }
}

fn goes_through(part: Part) -> bool {
    match part {
        Part::Seated(place) => place.score().is_some_and(|score| score.behind == 0 && !score.is_absent),
        Part::Bye(_) => true,
        Part::Away => false,
    }
}

/// Somebody who is still in.
#[derive(Clone, Copy)]
struct Survivor {
    entrant: Entrant,
    seed: usize,
    line: usize,
}

/// Pairs the survivors. A stage with byes alone is skipped, unless it is the final.
pub fn pair(history: &History, active: &[Entrant]) -> Draw {
    let careers = careers(history);
    let seating = Seating::new(history, &careers);
    let mut survivors = survivors(history, &careers, active);
    if survivors.len() < 2 {
        return Draw::default();
    }
    survivors.retain(|survivor| active.contains(&survivor.entrant));

    let stage = stages(&survivors).into_iter().min();
    let mut groups: Vec<_> = survivors.chunk_by_mut(|one, other| Some(joining_stage(one, other)) == stage).collect();
    groups.iter_mut().for_each(|group| group.sort_by_key(|survivor| survivor.seed));
    groups.sort_by_key(|group| group[0].seed);

    let mut draw = Draw::default();
    for group in groups {
        match group {
            [higher, lower] => draw.tables.push(seating.seat(higher.entrant, lower.entrant, draw.tables.len())),
            _ => draw.byes.push(group[0].entrant),
        }
    }
    draw
}

pub fn rounds_left(history: &History, active: &[Entrant]) -> usize {
    let mut survivors = survivors(history, &careers(history), active);
    let contenders = survivors.len();
    survivors.retain(|survivor| active.contains(&survivor.entrant));

    // The two sides of an undecided meeting send on one between them.
    let meetings = history.rounds.last().into_iter().flat_map(|round| &round.meetings);
    let undecided: Vec<_> = meetings.filter(|meeting| meeting.scores.is_none()).collect();
    let shares_board =
        |one, other| undecided.iter().any(|at| at.entrants.contains(&one) && at.entrants.contains(&other));
    survivors.dedup_by(|one, other| shares_board(one.entrant, other.entrant));

    let is_walkover = survivors.len() == 1 && contenders - undecided.len() > 1;
    if is_walkover { 1 } else { stages(&survivors).len() }
}

/// Those who have not been put out, from the top line down. Some may have withdrawn since the last round.
fn survivors(history: &History, careers: &[Career], active: &[Entrant]) -> Vec<Survivor> {
    let starters = history.starters(active);
    let lines = bracket(starters.len()).into_iter().enumerate();
    let all = lines.filter_map(|(line, seed)| Some(Survivor { entrant: *starters.get(seed)?, seed, line }));
    all.filter(|survivor| Progress::of(&careers[survivor.entrant]).is_still_in).collect()
}

/// The seed on each line. Those beyond the starters are nobody's, and so are byes for the best.
fn bracket(starters: usize) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < starters {
        let last = seeds.len() * 2 - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds
}

/// The stages at which there is a game to come.
fn stages(survivors: &[Survivor]) -> HashSet<u32> {
    survivors.windows(2).map(|neighbours| joining_stage(&neighbours[0], &neighbours[1])).collect()
}

fn joining_stage(one: &Survivor, other: &Survivor) -> u32 {
    (one.line ^ other.line).ilog2()
}
