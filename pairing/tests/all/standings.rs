//! Ranks and tie-breaks.

use boardroom_pairing::{History, Meeting, Points, Round, Score, System};

use crate::cross_table;

/// Each entrant's rank and tie-breaks, in order of entry.
fn figures(history: &History) -> Vec<(usize, Vec<f64>)> {
    let mut standings = history.standings();
    assert!(standings.is_sorted_by_key(|standing| standing.rank));
    standings.sort_by_key(|standing| standing.entrant);
    standings.into_iter().map(|standing| (standing.rank, standing.tie_breaks)).collect()
}

#[test]
fn ranks_and_tie_breaks_agree_with_an_independent_program() {
    let (_preface, tournaments) = include_str!("tie_breaks.txt").split_once("\n\n").unwrap();
    for tournament in tournaments.split("\n\n") {
        let (title, lines) = tournament.split_once('\n').unwrap();
        let (games, expected): (Vec<_>, Vec<_>) = lines.lines().map(|line| line.split_once('|').unwrap()).unzip();
        let is_swiss = title.starts_with("Swiss");
        let system = if is_swiss { System::Swiss } else { System::RoundRobin { cycles: 2 } };
        for ((rank, values), expected) in figures(&cross_table::read(system, &games.join("\n"))).iter().zip(expected) {
            let expected: Vec<f64> = expected.split_whitespace().map(|figure| figure.parse().unwrap()).collect();
            let sums = if is_swiss { &values[..2] } else { &values[1..] };
            assert_eq!([&[*rank as f64], sums].concat(), expected, "{title}");
        }
    }
}

#[test]
fn direct_encounter_counts_those_whom_it_puts_behind() {
    let games = "4w1 2w0 3b1 \n 3w0 1b1 4w1 \n 2b1 4b0 1w0 \n 1b0 3w1 2b0";
    let history = cross_table::read(System::RoundRobin { cycles: 1 }, games);
    assert_eq!(figures(&history), [(2, vec![0.0, 2.0]), (1, vec![1.0, 3.0]), (4, vec![0.0, 2.0]), (3, vec![1.0, 1.0])]);
}

#[test]
fn direct_encounter_places_an_entrant_only_if_no_missing_game_could_change_it() {
    let ahead_of = |games| {
        let history = cross_table::read(System::RoundRobin { cycles: 1 }, games);
        figures(&history).iter().map(|(_, values)| values[0]).collect::<Vec<_>>()
    };
    assert_eq!(ahead_of("2w1 3b1 . \n 1b0 F F \n F 1w0 F"), [2.0, 0.0, 0.0]);
    assert_eq!(ahead_of("2w1 . \n 1b0 F \n F ."), [0.0, 0.0, 0.0]);
}

#[test]
fn a_game_in_play_adds_nothing_to_the_tie_breaks() {
    let history = cross_table::read(System::Swiss, "3w1 2b? \n 4b1 1w? \n 1b0 4w= \n 2w0 3b=");
    let [leader, trailer] = [(1, vec![0.5, 0.5, 0.0]), (3, vec![1.5, 0.25, 0.0])];
    assert_eq!(figures(&history), [leader.clone(), leader, trailer.clone(), trailer]);
}

#[test]
fn before_the_first_round_everyone_shares_first_place_in_order_of_seed() {
    for system in [System::Swiss, System::RoundRobin { cycles: 1 }, System::Knockout] {
        for seeds in [vec![], vec![0], vec![2, 0, 1]] {
            let history = History { system, seats: 2, swaps_seats: false, seeds, rounds: Vec::new() };
            let order: Vec<_> = history.standings().iter().map(|standing| standing.entrant).collect();
            assert_eq!(order, history.seeds);
            assert_eq!(figures(&history), vec![(1, vec![0.0; history.tie_breaks().len()]); order.len()]);
        }
    }
}

#[test]
fn at_tables_equal_scores_go_by_how_many_were_outplaced() {
    let score = |points, behind, is_absent| Score { points, behind, is_absent };
    let level = score(Points::NONE, 1, false);
    let scores = vec![level, score(Points::NONE, 3, true), score(Points::ONE, 0, false), level];
    let round =
        Round { meetings: vec![Meeting { entrants: vec![0, 1, 2, 3], scores: Some(scores) }], byes: Vec::new() };
    let history =
        History { system: System::Swiss, seats: 4, swaps_seats: false, seeds: vec![0, 1, 2, 3], rounds: vec![round] };
    assert_eq!(figures(&history), [(2, vec![1.5, 1.0]), (4, vec![0.0, 1.0]), (1, vec![3.0, 0.0]), (2, vec![1.5, 1.0])]);
}
