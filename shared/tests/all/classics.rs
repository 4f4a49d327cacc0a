//! The rules of Connect Four, Reversi and checkers that their move counts do not reach.

use boardroom_shared::{Match, Seat};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::json;

use crate::start;

fn played(game: &str, moves: &str) -> Match {
    start(game, &moves.split_whitespace().collect::<Vec<_>>())
}

#[track_caller]
fn assert_refused(game: &mut Match, text: &str, why: &str) {
    let said = game.play(text).unwrap_err().to_string();
    assert!(said.starts_with(why), "{said}");
}

#[test]
fn connect_four_is_won_along_each_line_and_not_round_an_edge() {
    for (moves, line) in [
        ("1 2 1 2 1 2 1", ["a1", "a2", "a3", "a4"]),
        ("4 4 5 5 6 6 7", ["d1", "e1", "f1", "g1"]),
        ("1 2 2 3 3 4 3 4 4 7 4", ["a1", "b2", "c3", "d4"]),
        ("7 6 6 5 5 4 5 4 4 1 4", ["d4", "e3", "f2", "g1"]),
    ] {
        let game = played("connect-four", moves);
        assert_eq!(json!([game.outcome().unwrap().winners, game.view().marks.winning]), json!([[0], [line]]));
    }
    let mut game = played("connect-four", "2 1 7 1 7 1 1 6 1 6 1");
    assert_eq!(game.turn(), Some(Seat::new(1)));
    assert_refused(&mut game, "1", "column 1 is full (try 2)");
    assert_refused(&mut game, "8", "there is no column 8");
    assert_refused(&mut game, "d", "\"d\" is not a column's number");
}

#[test]
fn reversi_has_passes_only_when_forced_and_never_ends_on_one() {
    let mut game = played("reversi", "");
    assert_eq!(game.legal_moves(), ["d3", "c4", "f5", "e6"]);
    assert_refused(&mut game, "pass", "you can pass only when you have no other move");
    assert_refused(&mut game, "d4", "d4 is taken");
    assert_refused(&mut game, "a1", "a1 traps none");

    let mut game = played("reversi", "d3 c3 b3 b2 f5 a3 a1 c1");
    assert_eq!(game.legal_moves(), ["pass"]);
    assert_refused(&mut game, "h8", "no square traps any discs, so you must pass");
    game.play("PASS").unwrap();
    assert_eq!(game.turn(), Some(Seat::new(1)));

    let wiped_out = played("reversi", "d3 c3 b3 d2 e1 d6 d7 e3 f4");
    assert_eq!(json!([wiped_out.outcome().unwrap().winners, wiped_out.view().marks.scores]), json!([[0], [13, 0]]));
}

#[test]
fn a_checkers_move_is_read_generously_and_a_refusal_says_why() {
    let mut game = played("checkers", "");
    assert_refused(&mut game, "22-18", "you have no piece on 22");
    assert_refused(&mut game, "7-11", "11 is taken");
    assert_refused(&mut game, "11-19", "19 is not one diagonal step forward from 11");
    assert_refused(&mut game, "11-33", "there is no square 33");
    assert_refused(&mut game, "11", "\"11\" is not a move");

    let mut game = played("checkers", "11x15 22-18");
    assert_refused(&mut game, "9-13", "capturing is compulsory: 15x22");
    game.play("15 - 22").unwrap();
    assert_eq!(game.legal_moves(), ["25x18", "26x17"]);
}

/// The first position of seeded random checkers that has what is wanted.
fn find(wanted: impl Fn(&Match) -> bool) -> Match {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut game = played("checkers", "");
    while !wanted(&game) {
        match game.random_move(&mut rng) {
            Some(text) => game.play(&text).unwrap(),
            None => assert!(game.seek(0)),
        }
    }
    game
}

fn ends(text: &str) -> String {
    format!("{}x{}", text.split('x').next().unwrap(), text.rsplit('x').next().unwrap())
}

#[test]
fn a_capture_must_be_finished_and_its_ends_name_it_only_if_they_name_no_other() {
    let mut game = find(|game| matches!(&game.legal_moves()[..], [only] if only.matches('x').count() == 2));
    let whole = game.legal_moves().remove(0);
    assert_refused(&mut game, whole.rsplit_once('x').unwrap().0, &format!("the capture must go on: {whole}"));
    game.play(&ends(&whole)).unwrap();

    let mut game = find(|game| matches!(&game.legal_moves()[..], [one, other] if ends(one) == ends(other)));
    let routes = game.legal_moves();
    assert_refused(&mut game, &ends(&routes[0]), &format!("say which way: {} or {}", routes[0], routes[1]));
}

#[test]
fn checkers_is_drawn_by_the_third_repetition_and_by_forty_idle_moves_each() {
    let is_king = |kind: &boardroom_shared::view::Kind| kind.0 >= 2;
    let positions_back_from_end = |reason: &str| {
        let mut game = find(|game| game.outcome().is_some_and(|outcome| outcome.reason.contains(reason)));
        assert!(game.outcome().unwrap().winners.is_empty());
        Vec::from_iter((0..=game.ply()).rev().map(|ply| game.seek(ply).then(|| game.view().pieces).unwrap()))
    };
    let positions = positions_back_from_end("three times");
    assert_eq!(positions.iter().step_by(2).filter(|&position| *position == positions[0]).count(), 3);

    let men_and_total: Vec<_> = positions_back_from_end("40 moves")
        .into_iter()
        .map(|pieces| (pieces.len(), Vec::from_iter(pieces.into_iter().filter(|(_, kind)| !is_king(kind)))))
        .collect();
    assert_eq!(men_and_total.iter().take_while(|&each| *each == men_and_total[0]).count(), 81);
}
