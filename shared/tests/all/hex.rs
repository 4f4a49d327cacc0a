//! The rules of Hex, and its bot.

use boardroom_shared::SeatKind;

use crate::{choice_of, refusal, start};

#[test]
fn the_first_seat_joins_the_rows_and_the_second_the_columns() {
    for (moves, winner) in [("e1 a1 d2 b1 c3 c1 b4 d1 a5", 0), ("a1 a3 b1 b3 c1 c3 d1 d3 e1 e3", 1)] {
        let game = start("hex size=5", &Vec::from_iter(moves.split(' ')));
        assert_eq!(game.outcome().unwrap().winners.first().unwrap().index(), winner);
    }
    let along_the_other_diagonal = ["a1", "e1", "b2", "e2", "c3", "e3", "d4", "a5", "e5"];
    assert!(!start("hex size=5", &along_the_other_diagonal).is_over());
}

#[test]
fn the_second_move_may_be_a_swap_which_mirrors_the_stone() {
    let mut game = start("hex", &["c2", "swap"]);
    let stones = Vec::from_iter(game.view().pieces.iter().map(|(&at, kind)| (game.board().name(at), kind.0)));
    assert_eq!((stones, game.turn().unwrap().index()), (vec![("b3".into(), 1)], 0));
    assert!(refusal(&mut game, "swap").contains("swap"));
    assert!(refusal(&mut start("hex swap=off", &["c2"]), "swap").contains("swap"));
}

#[test]
fn hard_swaps_a_strong_opening_and_saves_its_bridge() {
    assert_eq!(choice_of(SeatKind::Hard, &start("hex", &["f6"])), "swap");
    let bridged = start("hex size=5 swap=off", &["c1", "a3", "c2", "d3", "b4", "e3", "b5", "b3"]);
    assert_eq!(choice_of(SeatKind::Hard, &bridged), "c3");
}
