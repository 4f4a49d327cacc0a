//! Games with more than two seats.

use boardroom_pairing::System;

use crate::event::{Event, pairs, sizes};

const SYSTEMS: [System; 2] = [System::Swiss, System::RoundRobin { cycles: 1 }];

fn spread(counts: impl Iterator<Item = usize> + Clone) -> usize {
    counts.clone().max().unwrap() - counts.min().unwrap()
}

#[test]
fn everyone_in_a_square_field_meets_everyone_once_in_each_cycle() {
    for (system, seats) in SYSTEMS.into_iter().flat_map(|system| [(system, 3), (system, 4), (system, 5)]) {
        let mut event = Event::new(system, seats, seats * seats, 0);
        for cycle in 1..=2 {
            for _ in 0..=seats {
                event.round();
            }
            let met = event.times_met();
            assert!(
                pairs(&event.field.active).all(|(one, other)| met[one][other] == cycle),
                "{system:?}, {seats} seats"
            );
        }
    }
}

#[test]
fn a_class_of_forty_plays_six_rounds_with_no_repeat_and_seats_in_turn() {
    for system in SYSTEMS {
        let mut event = Event::new(system, 4, 40, 0);
        for _ in 0..6 {
            event.round();
        }
        assert_eq!(event.times_met().concat().into_iter().max(), Some(1));
        for seats in (0..40).map(|entrant| event.seats(entrant)) {
            assert!(spread((0..4).map(|seat| seats.iter().filter(|&&had| had == seat).count())) <= 2, "{seats:?}");
        }
    }
}

#[test]
fn a_swiss_seats_equal_scores_together() {
    let mut event = Event::new(System::Swiss, 4, 64, 0);
    event.round();
    let mut points = [0; 64];
    event.history.standings().iter().for_each(|standing| points[standing.entrant] = standing.points.0);
    let is_mixed = |table: &&Vec<usize>| table.iter().any(|&entrant| points[entrant] != points[table[0]]);
    // Three scores have two boundaries between them.
    assert!(event.round().tables.iter().filter(is_mixed).count() <= 2);
}

#[test]
fn byes_go_round_evenly_and_a_short_round_robin_ends_with_them_equal() {
    for (size, rounds, spread_at_the_end) in [(4, 1, 0), (5, 5, 0), (6, 3, 0), (7, 7, 0), (10, 5, 0), (13, 4, 1)] {
        let mut event = Event::new(System::RoundRobin { cycles: 1 }, 4, size, 0);
        let byes = |event: &Event| spread((0..size).map(|entrant| event.allocated_byes(entrant)));
        while !event.is_complete() {
            event.round();
            assert!(byes(&event) <= 1);
        }
        assert_eq!((event.history.rounds.len(), byes(&event)), (rounds, spread_at_the_end), "{size} entrants");
    }
}

#[test]
fn a_messy_field_fills_every_table_and_gives_byes_to_those_who_have_had_fewest() {
    for size in sizes() {
        let seats = 3 + size % 3;
        let mut event = Event::new(SYSTEMS[size % 2], seats, size, size as u64);
        for _ in 0..5 {
            event.disturb();
            let draw = event.round();
            assert!(draw.byes.len() < seats);
            let most_before = draw.byes.iter().map(|&entrant| event.allocated_byes(entrant) - 1).max().unwrap_or(0);
            assert!(draw.tables.concat().iter().all(|&entrant| event.allocated_byes(entrant) >= most_before), "{size}");
        }
        assert_eq!(event.history.standings().len(), event.history.seeds.len());
    }
}
