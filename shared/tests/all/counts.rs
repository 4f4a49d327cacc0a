//! Move counts that independent programs agree on.

use boardroom_shared::Match;

use crate::start;

fn assert_perft(game: &str, counts: &[u64]) {
    let game = start(game, &[]);
    assert_eq!(game.perft(0), 1);
    assert_eq!((1..=counts.len()).map(|depth| game.perft(depth)).collect::<Vec<_>>(), counts);
}

#[test]
fn wild_has_the_known_move_counts() {
    assert_perft("wild", &[18, 288, 4032, 47232, 437760, 2991360, 13651200, 35078400, 34997760]);
}

#[test]
fn numerical_has_the_known_move_counts() {
    assert_perft("numerical", &[45, 1440, 40320, 725760, 10471680, 80590848]);
}

#[test]
fn saw_has_the_known_move_counts() {
    assert_perft("saw size=2", &[4, 8, 16, 16, 16, 0]);
    assert_perft("saw size=3", &[9, 24, 68, 124, 216, 264, 336, 280, 296, 96, 0]);
    assert_perft("saw size=8", &[64, 224, 808, 2144, 5744, 13968, 34992, 83360, 202160, 470336, 1104176]);
}

#[test]
fn connect_four_has_the_known_move_counts() {
    assert_perft("connect-four", &[7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572, 268031646]);
}

/// OEIS A124004.
#[test]
fn reversi_has_the_known_move_counts() {
    assert_perft("reversi", &[4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571056, 212258216]);
}

/// OEIS A133046.
#[test]
fn checkers_has_the_known_move_counts() {
    assert_perft("checkers", &[7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564, 85242128]);
}

/// Counts the complete games in which the last mover won, and those in which the last mover lost.
fn endings(game: &mut Match) -> (u64, u64) {
    let ply = game.ply();
    let mover = game.turn().unwrap();
    let mut total = (0, 0);
    for text in game.legal_moves() {
        game.play(&text).unwrap();
        let (won, lost) = match game.outcome() {
            Some(outcome) if outcome.winners == mover.into() => (1, 0),
            Some(_) => (0, 1),
            None => endings(game),
        };
        total = (total.0 + won, total.1 + lost);
        assert!(game.seek(ply));
    }
    total
}

#[test]
fn saw_has_the_known_numbers_of_polygons_and_crossings() {
    let known = [("start", [(8, 24), (160, 900), (4584, 50256)]), ("any", [(8, 24), (416, 644), (26344, 28496)])];
    for (polygon, counts) in known {
        let count = |size| endings(&mut start(&format!("saw size={size} polygon={polygon}"), &[]));
        assert_eq!([2, 3, 4].map(count), counts, "polygon={polygon}");
    }
}
