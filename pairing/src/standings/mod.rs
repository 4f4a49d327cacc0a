//! Ranking the entrants.
//!
//! With two seats, the tie-breaks follow FIDE's Play-Off and Tie-Break Regulations (C.07) in the edition that applies
//! from 1 March 2026. A meeting adds nothing to them until it is decided.

mod direct_encounter;
mod opposition;

use std::cmp::Reverse;

use crate::career::{Career, careers};
use crate::knockout::Progress;
use crate::{Entrant, History, Points, System};

/// An entrant's line of the standings.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// Whose it is.
    pub entrant: Entrant,
    /// From 1. Those whom nothing separates share one.
    pub rank: usize,
    /// Their score.
    pub points: Points,
    /// One for each of [`History::tie_breaks`]. More is better.
    pub tie_breaks: Vec<f64>,
}

/// A way to separate equal scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    /// The sum of the opponents' scores.
    Buchholz,
    /// The same, with each weighed by the result against them.
    SonnebornBerger,
    /// The games among those who are still tied. Its value is how many of them it puts an entrant ahead of.
    DirectEncounter,
    /// At tables of more than two: how many opponents finished behind, with half for each who was level.
    Outplaced,
}

impl History {
    /// The tie-breaks that apply, in order.
    pub fn tie_breaks(&self) -> Vec<TieBreak> {
        match self.system {
            System::Knockout => Vec::new(),
            _ if self.seats > 2 => vec![TieBreak::Outplaced, TieBreak::Buchholz],
            System::Swiss => vec![TieBreak::Buchholz, TieBreak::SonnebornBerger, TieBreak::DirectEncounter],
            System::RoundRobin { .. } => vec![TieBreak::DirectEncounter, TieBreak::SonnebornBerger],
        }
    }

    /// Everyone, best first, and by seed where they share a rank.
    pub fn standings(&self) -> Vec<Standing> {
        let careers = careers(self);
        let unranked = |&entrant: &Entrant| {
            let points = careers[entrant].points;
            Standing { entrant, rank: 1, points, tie_breaks: Vec::new() }
        };
        let mut standings: Vec<Standing> = self.seeds.iter().map(unranked).collect();
        match self.system {
            System::Knockout => separate(&mut standings, |standing| Progress::of(&careers[standing.entrant])),
            _ => separate(&mut standings, |standing| standing.points),
        }
        for tie_break in self.tie_breaks() {
            let values = self.quarters(tie_break, &careers, &standings);
            separate(&mut standings, |standing| values[standing.entrant]);
            for standing in &mut standings {
                standing.tie_breaks.push(f64::from(values[standing.entrant]) / 4.0);
            }
        }
        standings
    }

    /// Each entrant's value of a tie-break, in quarters so that it is a whole number.
    fn quarters(&self, tie_break: TieBreak, careers: &[Career], so_far: &[Standing]) -> Vec<u32> {
        let is_swiss = self.system == System::Swiss;
        let opposition =
            || if is_swiss && self.seats == 2 { opposition::adjusted(careers) } else { opposition::plain(careers) };
        match tie_break {
            TieBreak::Buchholz => opposition().iter().map(|games| opposition::buchholz(games)).collect(),
            TieBreak::SonnebornBerger => opposition().iter().map(|games| opposition::sonneborn_berger(games)).collect(),
            TieBreak::Outplaced => careers.iter().map(outplaced).collect(),
            TieBreak::DirectEncounter => {
                let mut values = vec![0; careers.len()];
                for tied in so_far.chunk_by(|one, other| one.rank == other.rank) {
                    let tied = tied.iter().map(|standing| standing.entrant).collect();
                    let mut behind = 0;
                    for level in direct_encounter::levels(tied, careers, !is_swiss).into_iter().rev() {
                        level.iter().for_each(|&entrant| values[entrant] = behind * 4);
                        behind += level.len() as u32;
                    }
                }
                values
            }
        }
    }
}

/// Orders those who share a rank by their merit, most first, and ranks them anew.
fn separate<M: Ord>(standings: &mut [Standing], merit: impl Fn(&Standing) -> M) {
    for tied in standings.chunk_by_mut(|one, other| one.rank == other.rank) {
        tied.sort_by_cached_key(|standing| Reverse(merit(standing)));
        let mut rank = tied[0].rank;
        for level in tied.chunk_by_mut(|one, other| merit(one) == merit(other)) {
            level.iter_mut().for_each(|standing| standing.rank = rank);
            rank += level.len();
        }
    }
}

/// In quarters. Whoever was absent outplaced nobody, and was outplaced by all who were there.
fn outplaced(career: &Career) -> u32 {
    let mut quarters = 0;
    for place in career.places() {
        let Some(own) = place.score().filter(|score| !score.is_absent) else { continue };
        let scores = place.meeting.scores.iter().flatten().enumerate();
        for (_, other) in scores.filter(|&(seat, _)| seat != place.seat) {
            if other.is_absent || other.behind > own.behind {
                quarters += 4;
            } else if other.behind == own.behind {
                quarters += 2;
            }
        }
    }
    quarters
}
