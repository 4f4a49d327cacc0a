//! The Swiss system for two seats: one matching of the whole field, by the criteria in [`Costs`].

mod criteria;
mod foresight;

use std::cmp::Reverse;

use crate::career::careers;
use crate::seating::Seating;
use crate::{Draw, Entrant, History, matching};
use criteria::{Costs, Criteria};

/// Enough to leave one winner of every game, and at least three if there are opponents for that many.
pub fn suggested_rounds(entrants: usize) -> usize {
    let halvings = entrants.next_power_of_two().ilog2() as usize;
    halvings.max(3).min(entrants.next_multiple_of(2) - 1)
}

/// Pairs those present, who come best seed first, with so many rounds to follow.
pub fn pair(history: &History, present: &[Entrant], rounds_after: usize) -> Draw {
    let careers = careers(history);
    let seating = Seating::new(history, &careers);
    let mut ranking = present.to_vec();
    ranking.sort_by_key(|&entrant| Reverse(careers[entrant].points));

    // In an odd field, the place after the last stands for the bye.
    let places = ranking.len().next_multiple_of(2);
    let criteria = Criteria::new(&ranking, &careers, &seating);
    let costs = |higher, lower| -> Costs { criteria.costs(higher, lower) };
    let best = matching::cheapest(places, |higher, lower| costs(higher, lower).in_order());
    let pairs = foresight::avoid_dead_end(best, rounds_after, costs);

    let mut draw = Draw::default();
    for (higher, lower) in pairs {
        match ranking.get(lower) {
            Some(&lower) => draw.tables.push(seating.seat(ranking[higher], lower, draw.tables.len())),
            None => draw.byes.push(ranking[higher]),
        }
    }
    draw
}
