//! The Swiss system over whole tournaments.

use boardroom_pairing::{Draw, System};

use crate::event::{Event, has_three_running, pairs, seat_difference, sizes};

#[test]
fn the_first_round_sets_the_top_half_against_the_bottom_with_seats_alternating() {
    let mut event = Event::new(System::Swiss, 2, 9, 0);
    event.history.seeds.sort();
    let tables = vec![vec![0, 4], vec![5, 1], vec![2, 6], vec![7, 3]];
    assert_eq!(event.round(), Draw { tables, byes: vec![8] });
}

#[test]
fn a_messy_field_has_no_repeat_or_second_bye_while_there_is_room() {
    for size in sizes() {
        let mut event = Event::new(System::Swiss, 2, size, size as u64);
        for round in 0..9 {
            event.disturb();
            let games: Vec<_> = event.games().map(|game| game.entrants.clone()).collect();
            let present = event.present().len();
            let draw = event.round();
            assert_eq!(draw.byes.len(), present % 2);
            // By Dirac's theorem, there is a way while everyone has yet to meet half of the field.
            if round < present / 2 {
                let is_repeat = |table: &Vec<_>| games.iter().any(|game| table.iter().all(|one| game.contains(one)));
                assert!(!draw.tables.iter().any(is_repeat), "{size} entrants, round {round}");
                assert!(draw.byes.iter().all(|&entrant| event.allocated_byes(entrant) == 1), "{size} entrants");
            }
        }
        if size >= 20 {
            for seats in event.field.active.iter().map(|&entrant| event.seats(entrant)) {
                assert!(!has_three_running(&seats) && seat_difference(&seats).abs() <= 2, "{size} entrants: {seats:?}");
            }
        }
    }
}

#[test]
fn a_field_of_up_to_twelve_can_go_on_until_everyone_has_met_everyone() {
    for size in 2..=12 {
        for seed in 0..60 {
            let mut event = Event::new(System::Swiss, 2, size, seed);
            for _ in 1..size.next_multiple_of(2) {
                event.round();
            }
            let met = event.times_met();
            assert!(
                pairs(&event.field.active).all(|(one, other)| met[one][other] == 1),
                "{size} entrants, seed {seed}"
            );
        }
    }
}

#[test]
fn the_order_in_which_the_field_is_listed_makes_no_difference() {
    for (system, seats) in [(System::Swiss, 2), (System::Swiss, 4), (System::RoundRobin { cycles: 2 }, 2)] {
        let mut event = Event::new(system, seats, 21, 0);
        for _ in 0..6 {
            event.disturb();
            let mut reversed = event.field.clone();
            reversed.active.reverse();
            assert_eq!(event.history.pair(&reversed, usize::MAX), event.round());
        }
    }
}

#[test]
fn the_suggested_rounds_find_a_winner_and_need_no_repeat() {
    let suggested = |size| {
        let event = Event::new(System::Swiss, 2, size, 0);
        event.history.rounds_needed(&event.field.active)
    };
    assert_eq!([0, 1, 2, 3, 4, 8, 9, 40, 500].map(suggested), [0, 0, 1, 3, 3, 3, 4, 6, 9]);
}
