//! The save file, and requests for a room.

use boardroom_shared::protocol::NewRoom;
use boardroom_shared::{Catalogue, Save, SeatKind, SetupError};
use serde_json::json;

use crate::start;

const CLEAN: &str = concat!(
    r#"{"format":"boardroom-save","version":1,"game":"wild","options":{},"seats":["human","random"],"#,
    r#""moves":["b2=X","a1=O"],"undone":["c3=X"],"fixed":1}"#,
    "\n"
);

/// Loads a file and writes it out again.
fn reload(bytes: impl AsRef<[u8]>) -> Result<String, SetupError> {
    let save = Save::from_bytes(bytes.as_ref())?;
    let game = save.restore(&Catalogue::standard())?;
    Ok(String::from_utf8(Save::of(&game, save.seats).to_bytes()).unwrap())
}

#[test]
fn a_save_has_the_documented_form() {
    assert_eq!(reload(CLEAN).unwrap(), CLEAN);
    let save = Save::of(&start("saw size=4", &["1,1"]), vec![SeatKind::Human; 2]);
    assert_eq!(json!(save)["options"], json!({"size": 4, "players": 2, "polygon": "start"}));
}

#[test]
fn only_the_game_and_its_moves_are_required() {
    let game = Save::from_bytes(br#"{"game":"saw","moves":["c3"]}"#).unwrap().restore(&Catalogue::standard()).unwrap();
    assert_eq!((game.ply(), game.seats(), game.fixed()), (1, 2, 0));
}

#[test]
fn a_file_that_an_editor_or_a_person_has_touched_reads_like_a_clean_one() {
    let typed = r#"{
        "Game": " WILD ", "VERSION": "1", "note": "Zoë's game", "options": null, "seats": ["Human", "RANDOM"],
        "moves": ["x B2", " a1:0 "], "undone": ["c3 x"], "fixed": 1.0, "result": null }"#
        .replace('\n', "\r\n");
    let marked = format!("\u{feff}{typed}");
    let latin1: Vec<u8> = typed.chars().map(|c| c as u8).collect();
    let mut files = vec![typed.clone().into_bytes(), marked.clone().into_bytes(), latin1];
    for text in [typed, marked] {
        files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    for file in files {
        assert_eq!(reload(&file).unwrap(), CLEAN);
    }
}

#[test]
fn a_resignation_is_kept_and_stays_final() {
    let file = json!({"game": "wild", "moves": ["a1=X"], "result": {"winners": [0], "reason": "Player 2 resigned"}});
    let mut game = Save::from_bytes(file.to_string().as_bytes()).unwrap().restore(&Catalogue::standard()).unwrap();
    assert!(game.turn().is_none() && !game.seek(0));
    assert_eq!(json!(Save::of(&game, Vec::new()))["result"], file["result"]);
}

#[test]
fn a_result_is_read_as_generously_as_the_rest() {
    let file = r#"{"game":"saw","options":{"players":3},"moves":[],"result":{"Winners":["2",0.0],"reason":" a\nb"}}"#;
    assert!(reload(file).unwrap().contains(r#""result":{"winners":[0,2],"reason":"a b"}"#));
}

#[test]
fn a_faulty_file_is_refused_with_the_cause() {
    for (file, why) in [
        ("", "it is empty"),
        (&CLEAN[..60], "its JSON is cut off at line 1 column 60"),
        ("b2=X", "it is not JSON: expected value at line 1 column 1"),
        ("[1]", "it must be a JSON object, not [1]"),
        (r#"{"format":"pgn"}"#, r#"its format is "pgn", not "boardroom-save""#),
        (r#"{"version":3,"moves":7}"#, "it is version 3, and this Boardroom reads up to version 2; upgrade it"),
        (r#"{"moves":[]}"#, r#""game" is missing"#),
        (r#"{"game":"wild"}"#, r#""moves" is missing"#),
        (r#"{"game":"wild","moves":"a1=X"}"#, r#""moves" must be a list of moves, not "a1=X""#),
        (r#"{"game":"wild","moves":["a1=X",null]}"#, r#"entry 2 of "moves" must be a move, not null"#),
        (r#"{"game":"wild","moves":["a1=X","a1=O"]}"#, r#"move 2 of the save, "a1=O", cannot be played: a1 is taken"#),
        (
            r#"{"game":"saw","moves":["a1"],"undone":["b2"]}"#,
            r#"move 2 of the save, "b2", cannot be played: b2 is a diag"#,
        ),
        (
            r#"{"game":"saw","moves":["a1","a2","a1","b1"]}"#,
            r#"move 4 of the save, "b1", cannot be played: the game is over"#,
        ),
        (r#"{"game":"saw","moves":["a1"],"undone":["a2"],"fixed":2}"#, r#""fixed" is 2, but it has only 1 move"#),
        (r#"{"game":"wild","moves":[],"seats":["human"]}"#, "wild has 2 seats here, but the list of seats has 1"),
        (r#"{"game":"wild","moves":[],"seats":["human","randum"]}"#, "did you mean random?"),
        (r#"{"game":"wild","moves":[],"result":{"winners":[2]}}"#, r#""result" names seat 2, but the last is 1"#),
        (r#"{"game":"saw","moves":["a1","a2","a1"],"result":{"winners":[0]}}"#, r#""result" contradicts the moves"#),
        (
            &format!("{{{}}}", Vec::from_iter((0..1001).map(|n| format!(r#""{n}":0"#))).join(",")),
            "more than 1000 fields",
        ),
        (&format!(r#"{{"game":"saw","moves":[],"options":{{"x":[{}0]}}}}"#, "0,".repeat(40_000)), "longer than 64 KiB"),
        (&format!(r#"{{"game":"connect-four","moves":[{}1]}}"#, "1,".repeat(4_200_000)), "more than 4194304 moves"),
        (&" ".repeat(Save::LIMIT + 1), "it is larger than 16 MiB"),
    ] {
        let said = reload(file).unwrap_err().to_string();
        assert!(said.contains(why), "{said}");
    }
}

#[test]
fn a_request_for_a_room_can_replace_the_seats_of_a_save() {
    let request = format!(r#"{{"save":{CLEAN},"seats":["random","human"],"undo":"OFF","public":true}}"#);
    let request = NewRoom::from_bytes(request.as_bytes()).unwrap();
    assert_eq!(request.save.seats, [SeatKind::Random, SeatKind::Human]);
    assert_eq!((json!(request.undo), request.public), (json!("off"), true));
    assert_eq!(NewRoom::from_bytes(json!(request).to_string().as_bytes()), Ok(request));
}

#[test]
fn a_request_that_could_mean_two_things_is_refused() {
    for (request, why) in [
        ("{}".to_owned(), r#"it needs a "game" or a "save""#),
        (CLEAN.to_owned(), r#"a save must be sent as {"save":…}"#),
        (format!(r#"{{"game":"saw","save":{CLEAN}}}"#), "leave those out"),
        (r#"{"game":"saw","undo":"never"}"#.to_owned(), r#"undo must be ask, free or off, not "never""#),
    ] {
        let said = NewRoom::from_bytes(request.as_bytes()).unwrap_err().to_string();
        assert!(said.contains(why), "{said}");
    }
}
