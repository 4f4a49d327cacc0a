//! A refusal names the rule, whether the move was typed or pointed at.

use boardroom_shared::view::{Marks, Pick, Picked, Picker};
use boardroom_shared::{Catalogue, Options, Save, Square};
use serde_json::{Value, json};

use crate::support::checked_room::{CheckedRoom, watched};

/// A room in which Ann has both seats.
fn after(game: &str, moves: &str) -> CheckedRoom {
    let moves = Vec::from_iter(moves.split_whitespace());
    let mut table = CheckedRoom::new(json!({"save": {"game": game, "moves": moves}}), &["Ann"]);
    table.send("Ann", json!({"type": "sit", "seat": 1}));
    table
}

fn refusal(mut table: CheckedRoom, command: Value) -> String {
    table.handle("Ann", command).err().unwrap().to_string()
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn pointing_gets_the_rule_that_typing_would() {
    for (game, moves, picks, rule) in [
        ("checkers", "11-15 21-17", json!(["d4", "c3"]), "11 is not one diagonal step forward from 15"),
        ("checkers", "11-15 22-18", json!(["g3"]), "capturing is compulsory: 15x22"),
        ("checkers", "", json!(["g1"]), "the piece on 1 has nowhere to go"),
        ("checkers", "", json!(["a2"]), "pieces stay on the dark squares"),
        ("checkers", "", json!(["zz999"]), "pieces stay on the dark squares"),
        ("numerical", "", json!(["b2", 3]), "you play the odd numbers"),
        ("wild", "b2=O", json!(["b2"]), "b2 is taken"),
        ("connect-four", "4 4 4 4 4 4", json!(["d2"]), "column 4 is full"),
        ("wild", "", json!([99]), "no move goes that way"),
    ] {
        let said = refusal(after(game, moves), json!({"type": "explain", "picks": picks}));
        assert!(said.contains(rule), "{said:?} lacks {rule:?}");
    }
}

#[test]
fn a_forced_capture_is_noted_and_a_warning_says_why_a_move_loses() {
    assert_eq!(watched(&after("checkers", "11-15 22-18").room).view.marks.note, "Capturing is compulsory.");
    assert_eq!(
        refusal(after("saw", "c3 c4"), json!({"type": "move", "move": "c3", "careful": true})),
        "c3 loses on the spot: the game would end because the walk ran into itself"
    );
}

#[test]
fn when_every_move_loses_they_are_all_marked() {
    let marks = watched(&after("saw", "a4 a3 a2 b2 b1 a1").room).view.marks;
    assert_eq!(Picker::default().targets(&marks), [square("a2"), square("b1")]);
}

#[test]
fn the_end_of_a_hinted_move_plays_it_and_an_end_with_two_routes_asks_which() {
    let routes = json!([{"move": "left", "picks": ["c1", "a3", "c5"]}, {"move": "right", "picks": ["c1", "e3", "c5"]}]);
    let marks: Marks = serde_json::from_value(json!({"choices": routes})).unwrap();
    let end = square("c5");
    assert_eq!(Picker::default().pick_square(&marks, end, None), Picked::Nothing(vec![Pick::Square(end)]));
    assert_eq!(Picker::default().pick_square(&marks, end, Some("left")), Picked::Move("left".into()));

    let mut picker = Picker::default();
    for name in ["c1", "c5"] {
        assert_eq!(picker.pick_square(&marks, square(name), None), Picked::Partial);
    }
    assert_eq!(picker.pick_square(&marks, square("e3"), None), Picked::Move("right".into()));
}

#[test]
fn options_are_read_and_told_in_peoples_words() {
    let start = |size: &str| Catalogue::standard().start("saw", &Options::default().with("size", size));
    let game = start("7 x 7").unwrap();
    assert_eq!(game.about().describe(game.options()), "7 by 7, 2 players, loop to the start");
    assert_eq!(start("7x8").err().unwrap().to_string(), r#"size must be a whole number from 2 to 1000, not "7x8""#);
}

#[test]
fn a_save_of_version_0_is_refused() {
    let error = Save::from_bytes(br#"{"version":0,"game":"saw","moves":[]}"#).unwrap_err();
    assert!(error.to_string().contains("there is no version 0"));
}
