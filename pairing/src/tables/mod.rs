//! Rounds of games with more than two seats. Mixing people comes first, and in a Swiss similar scores come second.

mod design;
mod mixing;

use std::cmp::Reverse;

use crate::career::{Acquaintance, Career, careers};
use crate::{Draw, Entrant, History, System, matching};
use mixing::Mixer;

/// A round robin may always be stretched to this many rounds to make the byes equal.
const SHORT_EVENING: usize = 7;

/// Enough rounds for everyone to have met everyone if nobody met twice, and up to half as many again if the byes then
/// come out equal.
pub fn rounds(entrants: usize, seats: usize, cycles: usize) -> usize {
    let least = cycles * (entrants - 1).div_ceil(seats - 1);
    let most = SHORT_EVENING.max(least + least / 2);
    let left_over = entrants % seats;
    (least..=most).find(|rounds| (rounds * left_over).is_multiple_of(entrants)).unwrap_or(least)
}

/// Seats those present, who come best seed first.
pub fn pair(history: &History, present: &[Entrant]) -> Draw {
    let careers = careers(history);
    let seats = history.seats;
    let is_swiss = history.system == System::Swiss;
    let score = |entrant: Entrant| if is_swiss { u64::from(careers[entrant].points.0) } else { 0 };

    // The byes go to those who have had fewest, then to those who have played most, and then to the lowest.
    let claim_to_play = |entrant: Entrant| {
        let career = &careers[entrant];
        (career.allocated_byes(), Reverse(career.places().count()), score(entrant))
    };
    let mut queue = present.to_vec();
    queue.sort_by_key(|&entrant| Reverse(claim_to_play(entrant)));
    let byes = queue.split_off(present.len() - present.len() % seats);
    let players = history.by_seed(queue);

    // From here on, players go by their index. Meeting once more adds to the sum of squares in step with the meetings
    // so far.
    let met = Acquaintance::new(&careers, |place| !place.is_absent());
    let costs = |one: usize, other: usize| {
        let (one, other) = (players[one], players[other]);
        let meetings = met.between(one, other).min(met.between(other, one));
        (meetings as u64, score(one).abs_diff(score(other)).pow(2))
    };
    let mixer = Mixer::new(players.len(), seats, costs);
    let mut by_score: Vec<usize> = (0..players.len()).collect();
    by_score.sort_by_key(|&player| Reverse(score(players[player])));
    let searched = mixer.improve(by_score);

    // A design ignores scores, so a Swiss takes one only where it is the sole way for everyone to meet just once.
    let uses_design = !is_swiss || players.len() == seats * seats;
    let designed = design::rounds(players.len(), seats).into_iter().filter(|_| uses_design);
    let designed = designed.min_by_key(|order| mixer.cost(order));
    let order = designed.filter(|order| mixer.repeats(order) <= mixer.repeats(&searched)).unwrap_or(searched);

    let mut tables: Vec<&[usize]> = order.chunks(seats).collect();
    let total = |table: &[usize]| table.iter().map(|&player| score(players[player])).sum::<u64>();
    tables.sort_by_key(|table| (Reverse(total(table)), table.iter().min().copied()));
    let entrants = |table: &[usize]| table.iter().map(|&player| players[player]).collect::<Vec<_>>();
    Draw { tables: tables.into_iter().map(|table| seat(&entrants(table), &careers)).collect(), byes }
}

/// Gives out the seats of a table so that people have those that they have had least, and then not the one they had
/// last.
fn seat(table: &[Entrant], careers: &[Career]) -> Vec<Entrant> {
    // The seats are numbered first and the people after them, and each pair must be one of each.
    let seats = table.len();
    let costs = |seat: usize, person: usize| {
        if seat >= seats || person < seats {
            return [1, 0, 0];
        }
        let had = || careers[table[person - seats]].places().filter(|place| !place.is_absent()).map(|place| place.seat);
        [0, had().filter(|&had| had == seat).count(), usize::from(had().next_back() == Some(seat))]
    };
    matching::cheapest(seats * 2, costs).into_iter().map(|(_, person)| table[person - seats]).collect()
}
