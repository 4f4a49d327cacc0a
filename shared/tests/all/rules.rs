//! Each game's notation, refusals, endings and look.

use boardroom_shared::{Catalogue, Match, MoveError, Options, Save};
use serde_json::json;

use crate::start;

fn last_move(game: &Match) -> String {
    Save::of(game, Vec::new()).moves.pop().unwrap()
}

#[test]
fn every_alias_is_read_as_its_canonical_move() {
    let cases: [(&str, &[&str], &str, &[&str]); 9] = [
        ("saw", &[], "c3", &["C3", " c 3 ", "3,3", "(3, 3)", "( 3 ,3 )"]),
        ("saw size=30", &[], "ab2", &["AB2", "28,2"]),
        ("saw", &["c3"], "c4", &["up", " UP ", "3,4"]),
        ("saw", &["c3"], "c2", &["down"]),
        ("saw", &["c3"], "b3", &["left"]),
        ("saw", &["c3"], "d3", &["right"]),
        ("numerical", &[], "b2=5", &["B2=5", "b2 5", "5 b2", "b2:5", "b2 = 5", " 5   B2", "b 2 5"]),
        ("wild", &[], "b2=X", &["b2=x", "b2 x", "x b2", "b2:x", "X B2", "b2 : X"]),
        ("wild", &[], "b2=O", &["b2=o", "b2=0", "0 b2", "b2 0", "o b2"]),
    ];
    for (game, moves, canonical, aliases) in cases {
        for alias in aliases {
            assert_eq!(last_move(&start(game, &[moves, &[alias]].concat())), canonical, "{alias}");
        }
    }
}

#[test]
fn an_illegal_move_is_told_the_rule_and_a_good_move() {
    let cases: [(&str, &[&str], &str, &str); 12] = [
        ("saw", &["c3"], "d4", "d4 is a diagonal step; step one square up, down, left or right from c3 (try c4)"),
        ("saw", &["c3"], "c5", "c5 is too far; step one square up, down, left or right from c3 (try c4)"),
        (
            "saw",
            &["c4", "c3"],
            "c3",
            "c3 is where the walk already ends; step one square up, down, left or right from c3 (try d3)",
        ),
        ("saw", &["a1"], "left", "left from a1 is off the board (try a2)"),
        ("saw", &["h8"], "h9", "\"h9\" is off the board, which runs from a1 to h8 (try h7)"),
        ("saw", &[], "up", "the walk has no end to step from yet; the first move is any square (try a1)"),
        (
            "numerical",
            &["a1=1", "b1=6", "a2=3"],
            "c3=7",
            "7 is odd; you play the even numbers: 2, 4, 8 are left (try c1=2)",
        ),
        (
            "numerical",
            &["a1=1", "b1=6"],
            "c3=1",
            "1 is already used; you play the odd numbers: 3, 5, 7, 9 are left (try c1=3)",
        ),
        ("numerical", &["a1=1"], "a1=2", "a1 is taken: it has the 1 (try b1=2)"),
        (
            "numerical",
            &["a1=1"],
            "a2=10",
            "there is no 10 in this game; you play the even numbers: 2, 4, 6, 8 are left (try b1=2)",
        ),
        ("wild", &["a1=X"], "a1=O", "a1 is taken: it has an X (try b1=X)"),
        ("wild", &[], "d1=X", "\"d1\" is off the board, which runs from a1 to c3 (try a1=X)"),
    ];
    for (game, moves, text, why) in cases {
        let mut game = start(game, moves);
        let before = game.view();
        assert_eq!(game.play(text), Err(MoveError::Illegal(why.into())));
        assert_eq!(game.view(), before);
    }
}

#[test]
fn text_that_is_no_move_is_unreadable() {
    for (game, text, why) in [
        ("saw", "hello", "\"hello\" is not a square (try a1)"),
        ("saw", "\u{1b}[2J", "\"\\u{1b}[2j\" is not a square (try a1)"),
        ("wild", "b2", "\"b2\" is not a move: give a square and X or O (try a1=X)"),
        ("wild", "b2=", "\"b2=\" is not a move: give a square and X or O (try a1=X)"),
        ("wild", "b2=y", "\"y\" is not a mark: place an X or an O (try a1=X)"),
        ("numerical", "", "\"\" is not a move: give a square and a number (try a1=1)"),
        ("numerical", "b2=x", "\"x\" is not a number; you play the odd numbers: 1, 3, 5, 7, 9 are left (try a1=1)"),
    ] {
        assert_eq!(start(game, &[]).play(text), Err(MoveError::Unreadable(why.into())));
    }
}

#[test]
fn games_end_as_their_rules_say() {
    let cases: [(&str, &[&str], _); 10] = [
        ("saw", &["a1", "a2", "b2", "b1", "a1"], json!([0])),
        ("saw players=3", &["a1", "a2", "b2", "b1", "a1"], json!([1])),
        ("saw players=5", &["a1", "a2", "a1"], json!([0, 1, 3, 4])),
        ("saw", &["a1", "b1", "b2", "c2", "c1", "b1"], json!([0])),
        ("saw polygon=any", &["a1", "b1", "b2", "c2", "c1", "b1"], json!([1])),
        ("saw polygon=any", &["a1", "b1", "b2", "c2", "c1", "c2"], json!([0])),
        ("numerical", &["a1=1", "b1=6", "a2=3", "c1=8"], json!([1])),
        ("numerical", &["a1=1", "b1=2", "c1=3", "a2=4", "c2=5", "b2=8", "a3=7", "b3=6", "c3=9"], json!([])),
        ("wild", &["a1=O", "b2=O", "c3=O"], json!([0])),
        ("wild", &["a1=X", "b1=O", "c1=X", "a2=X", "b2=O", "c2=O", "a3=O", "b3=X", "c3=X"], json!([])),
    ];
    for (game, moves, winners) in cases {
        let mut game = start(game, moves);
        assert_eq!(json!(game.outcome().unwrap().winners), winners, "{moves:?}");
        assert_eq!((game.turn(), game.play("b3")), (None, Err(MoveError::GameOver)));
    }
}

#[test]
fn two_numbers_that_sum_to_15_do_not_win() {
    assert_eq!(start("numerical", &["a1=7", "b1=8"]).outcome(), None);
}

#[test]
fn a_walk_is_drawn_with_its_line_hollow_end_and_polygon() {
    assert_eq!(json!(start("saw", &[]).view()), json!({"pieces": [], "anywhere": true}));
    assert_eq!(
        json!(start("saw", &["a1", "b1"]).view()),
        json!({"pieces": [["a1", [0, 1]]], "trail": "a1R", "last": ["b1"], "hollow": ["b1"],
               "choices": [{"move": "b2"}, {"move": "c1"}, {"move": "a1", "loses": true}]})
    );
    assert_eq!(start("saw polygon=any", &["a1", "b1", "b2", "c2", "c1", "b1"]).view().marks.polygon, Some(1));
}

#[test]
fn each_of_a_hundred_walkers_has_a_token_that_differs_without_colour() {
    let kinds = start("saw players=100", &[]).board().kinds;
    assert_eq!([0, 1].map(|seat| kinds[seat].to_string()), ["red disk", "blue triangle"]);
    let looks: std::collections::HashSet<_> =
        kinds.iter().map(|piece| format!("{:?}{}", piece.shape, piece.label)).collect();
    assert_eq!(looks.len(), 100);
}

#[test]
fn numerical_shows_the_unplayed_numbers_and_the_winning_line() {
    let view = json!(start("numerical", &["a1=1", "b1=6", "a2=3", "c1=8"]).view());
    assert_eq!((&view["hands"], &view["winning"]), (&json!([[4, 6, 8], [1, 3]]), &json!([["a1", "b1", "c1"]])));
    assert_eq!(json!(start("numerical", &[]).view())["choices"][1], json!({"move": "a1=3", "picks": [2, "a1"]}));
}

#[test]
fn options_are_read_generously_and_completed() {
    let game = Catalogue::standard().start(" SAW", &Options::default().with("Polygon", "ANY").with("size", " 12"));
    assert_eq!(game.unwrap().options().to_string(), "size=12 players=2 polygon=any");
}

#[test]
fn a_wrong_game_or_option_is_named() {
    for (game, options, why) in [
        ("polo", json!({}), "there is no game \"polo\"; choose saw, numerical"),
        ("wlid", json!({}), "there is no game \"wlid\"; did you mean wild?"),
        ("saw", json!({"szie": 4}), "saw has no option \"szie\"; did you mean size?"),
        ("wild", json!({"size": 4}), "wild has no option \"size\"; it takes none"),
        ("saw", json!({"size": 1}), "size must be a whole number from 2 to 1000, not 1"),
        ("saw", json!({"size": 1001}), "size must be a whole number from 2 to 1000, not 1001"),
        ("saw", json!({"size": 8.5}), "size must be a whole number from 2 to 1000, not 8.5"),
        ("saw", json!({"players": -3}), "players must be a whole number from 2 to 100, not -3"),
        ("saw", json!({"players": "many"}), "players must be a whole number from 2 to 100, not \"many\""),
        ("saw", json!({"polygon": true}), "polygon must be start or any, not true"),
    ] {
        let started = Catalogue::standard().start(game, &serde_json::from_value(options).unwrap());
        let said = started.err().unwrap().to_string();
        assert!(said.starts_with(why), "{said}");
    }
}
