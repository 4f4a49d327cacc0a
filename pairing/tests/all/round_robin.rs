//! Round robins for two seats.

use boardroom_pairing::System;

use crate::event::{Event, has_three_running, pairs, seat_difference, sizes};

#[test]
fn six_entrants_follow_the_published_berger_table() {
    let mut event = Event::new(System::RoundRobin { cycles: 1 }, 2, 6, 0);
    event.history.seeds.sort();
    for expected in ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"] {
        let games: Vec<_> =
            event.round().tables.iter().map(|game| format!("{}-{}", game[0] + 1, game[1] + 1)).collect();
        assert_eq!(games.join(" "), expected);
    }
}

#[test]
fn a_steady_field_takes_the_fewest_rounds_with_even_seats_and_byes() {
    for (size, cycles) in (2..=21).flat_map(|size| [(size, 1), (size, 2)]) {
        let mut event = Event::new(System::RoundRobin { cycles }, 2, size, 0);
        let rounds = cycles * (size.next_multiple_of(2) - 1);
        for _ in 0..rounds {
            assert_eq!(event.history.rounds_needed(&event.field.active), rounds, "{size} entrants");
            event.round();
        }
        assert!(event.is_complete());
        let met = event.times_met();
        assert!(pairs(&event.field.active).all(|(one, other)| met[one][other] == cycles));
        for entrant in 0..size {
            let seats = event.seats(entrant);
            assert_eq!(event.allocated_byes(entrant), cycles * (size % 2));
            assert!(seat_difference(&seats).unsigned_abs() <= cycles % 2, "{size} entrants: {seats:?}");
            assert!(size == 4 || !has_three_running(&seats), "{size} entrants: {seats:?}");
        }
    }
}

#[test]
fn a_messy_field_catches_up_until_everyone_has_met_often_enough() {
    for (size, cycles) in sizes().flat_map(|size| [(size, 1), (size, 2)]).filter(|(size, cycles)| size * cycles <= 200)
    {
        let mut event = Event::new(System::RoundRobin { cycles }, 2, size, size as u64);
        loop {
            if event.history.rounds.len() < 12 {
                event.disturb();
            }
            let met = event.times_met();
            assert!(met.iter().flatten().all(|&times| times <= cycles), "{size} entrants");
            let have_games = |entrants: &[usize]| pairs(entrants).any(|(one, other)| met[one][other] < cycles);
            assert_eq!(event.is_complete(), !have_games(&event.field.active), "{size} entrants");
            if event.is_complete() {
                break;
            }
            let can_play = have_games(&event.present());
            assert_eq!(!event.round().tables.is_empty(), can_play, "{size} entrants");
        }
        let mut seatings: Vec<_> = event.meetings().map(|meeting| &meeting.entrants).collect();
        seatings.sort();
        assert!(seatings.windows(2).all(|two| two[0] != two[1]), "{size} entrants: a return game had the same seats");
    }
}

#[test]
fn a_late_entrant_takes_the_free_slots_of_an_odd_field() {
    let mut event = Event::new(System::RoundRobin { cycles: 1 }, 2, 7, 0);
    event.round();
    event.enter();
    assert_eq!(event.history.rounds_needed(&event.field.active), 8);
    let boards: Vec<_> = (0..7).map(|_| event.round().tables.len()).collect();
    assert_eq!(boards, [4, 4, 4, 4, 4, 4, 1]);
    assert!(event.is_complete());
}
