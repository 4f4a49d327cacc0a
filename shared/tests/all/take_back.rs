//! Undo, redo and seek in a room, and the consent that they need.

use serde_json::{Value, json};

use crate::support::checked_room::CheckedRoom;

/// A walk up column `a` of so many moves, with these seats and people.
fn walk(moves: usize, seats: &[&str], undo: &str, names: &[&str]) -> CheckedRoom {
    let moves: Vec<_> = (1..=moves).map(|row| format!("a{row}")).collect();
    let save = json!({"game": "saw", "options": {"players": seats.len()}, "seats": seats, "moves": moves});
    CheckedRoom::new(json!({"save": save, "undo": undo}), names)
}

fn command(kind: &str) -> Value {
    json!({"type": kind})
}

fn seek(ply: usize) -> Value {
    json!({"type": "seek", "ply": ply})
}

#[test]
fn undo_goes_to_just_before_the_senders_last_move_in_one_revision() {
    let mut table = walk(5, &["human"; 3], "free", &["Ann", "Bob", "Cy"]);
    let update = table.send("Cy", command("undo")).remove(0);
    assert_eq!((&update["move"], &update["turn"], table.standing()), (&json!("a2"), &json!(2), (1, 2, 3)));

    // Cy has no move left on the board, so goes as far as possible.
    assert_eq!(table.send("Cy", command("undo"))[0]["move"], json!(null));
    assert_eq!(table.standing(), (2, 0, 5));
    assert_eq!(table.refusal("Cy", command("undo")), "nothing_to_undo");
}

#[test]
fn seek_reaches_any_ply_and_a_new_move_drops_the_undone_ones() {
    let mut table = walk(4, &["human"; 2], "free", &["Ann", "Bob"]);
    assert_eq!(table.refusal("Ann", command("redo")), "nothing_to_redo");
    table.send("Ann", seek(1));
    table.send("Ann", command("redo"));
    assert_eq!(table.standing(), (2, 2, 2));
    assert_eq!(table.refusal("Ann", seek(2)), "nothing_to_undo");
    assert_eq!(table.refusal("Ann", seek(5)), "nothing_to_redo");
    assert_eq!(table.refusal("Ann", json!({"type": "seek", "ply": 0, "rev": 1})), "stale");
    table.play("Ann", "b2");
    assert_eq!(table.standing(), (3, 3, 0));
}

#[test]
fn a_game_that_ended_on_the_board_can_be_undone() {
    let mut table = walk(2, &["human"; 2], "free", &["Ann", "Bob"]);
    table.play("Ann", "a1");
    let update = table.send("Ann", command("undo")).remove(0);
    assert_eq!((&update["outcome"], &update["turn"]), (&json!(null), &json!(0)));
}

#[test]
fn a_peek_shows_any_position_and_leaves_the_room_alone() {
    let save = json!({"game": "saw", "moves": ["a1", "a2", "a3"], "fixed": 3, "result": {"winners": [0]}});
    let mut table = CheckedRoom::new(json!({"save": save, "undo": "off"}), &[]);
    let before = table.room.save();
    let peek = |from, ply| json!({"type": "peek", "from": from, "ply": ply});
    let view = json!({"pieces": [["a2", [null]], ["a3", [null]]], "trail": {"keep": 1, "add": ""}, "last": ["a1"], "hollow": ["a1"]});
    assert_eq!(table.send("Eve", peek(3, 1))[0], json!({"type": "peeked", "ply": 1, "view": view}));
    assert_eq!(table.send("Eve", peek(1, 2))[0]["view"]["pieces"], json!([["a2", [1]]]));
    assert!(table.handle("Eve", peek(0, 4)).is_err() && table.handle("Eve", peek(4, 0)).is_err());
    assert_eq!(table.room.save(), before);
}

#[test]
fn a_room_can_forbid_it() {
    let mut table = walk(2, &["human"; 2], "off", &["Ann"]);
    for command in [command("undo"), command("redo"), seek(0)] {
        assert_eq!(table.refusal("Ann", command), "undo_off");
    }
}

#[test]
fn a_save_loaded_without_history_cannot_be_undone_past_its_position() {
    let save = json!({"game": "saw", "moves": ["a1", "a2", "a3"], "undone": ["a4"]});
    let mut table = CheckedRoom::new(json!({"save": save, "history": false, "undo": "free"}), &["Ann", "Bob"]);
    assert_eq!(table.refusal("Ann", command("undo")), "nothing_to_undo");
    assert_eq!(table.refusal("Ann", command("redo")), "nothing_to_redo");
    table.play("Bob", "b3");
    assert_eq!(table.refusal("Ann", seek(2)), "nothing_to_undo");
    table.send("Ann", command("undo"));
    assert_eq!(table.standing(), (2, 3, 1));
}

#[test]
fn the_only_person_seated_needs_no_consent_and_redo_replays_the_bots_too() {
    let mut table = walk(6, &["human", "random", "random"], "ask", &["Ann", "a watcher"]);
    table.send("Ann", command("undo"));
    table.send("Ann", command("undo"));
    table.send("Ann", command("redo"));
    assert_eq!(table.standing(), (3, 3, 3));
}

#[test]
fn a_bot_is_paused_while_its_move_would_drop_undone_ones() {
    let mut table = walk(4, &["human", "random"], "ask", &["Ann"]);
    assert_eq!(table.refusal("Ann", command("resume")), "not_paused");
    assert_eq!(table.send("Ann", seek(1))[0]["paused"], true);
    assert_eq!(table.run_bots(), 0);
    assert_eq!(table.send("Ann", command("resume")), [command("resumed")]);
    assert_eq!((table.run_bots(), table.standing()), (1, (2, 2, 0)));
}

#[test]
fn the_host_steers_a_room_of_bots() {
    let mut table = walk(4, &["random"; 2], "ask", &["host", "Ann"]);
    assert_eq!(table.refusal("Ann", seek(1)), "not_seated");
    assert_eq!(table.refusal("host", command("resign")), "not_seated");
    table.send("host", seek(1));
    table.send("host", command("resume"));
    assert!(table.run_bots() > 0);
}

#[test]
fn an_offer_takes_effect_when_every_other_person_accepts() {
    let mut table = walk(3, &["human"; 4], "ask", &["Ann", "Bob", "Cy"]);
    table.send("Cy", json!({"type": "sit", "seat": 3}));
    let offer = json!({"type": "offer", "id": 1, "kind": "undo", "by": 1, "ply": 1, "waiting": [0, 2, 3]});
    assert_eq!(table.send("Bob", command("undo")), [offer]);
    assert_eq!(table.send("Cy", command("accept")), [json!({"type": "offer_waiting", "id": 1, "waiting": [0]})]);
    for (name, kind) in [("Bob", "accept"), ("Cy", "accept"), ("Ann", "undo")] {
        assert_eq!(table.refusal(name, command(kind)), "offer_open");
    }
    assert_eq!(table.standing(), (0, 3, 0));

    let told = table.send("Ann", json!({"type": "accept", "offer": 1}));
    assert_eq!(told[0], json!({"type": "offer_closed", "id": 1, "result": "accepted"}));
    assert_eq!((&told[1]["by"], table.standing()), (&json!(1), (1, 1, 2)));
}

#[test]
fn someone_who_sits_down_during_an_offer_must_accept_too() {
    let mut table = walk(2, &["human"; 3], "ask", &["Ann", "Bob"]);
    table.send("Ann", seek(0));
    assert_eq!(table.join("Cy")[0], json!({"type": "offer_waiting", "id": 1, "waiting": [1, 2]}));
    table.send("Bob", command("accept"));
    assert_eq!(table.standing(), (0, 2, 0));
}

#[test]
fn an_offer_can_be_declined_withdrawn_or_overtaken() {
    let mut table = walk(2, &["human"; 2], "ask", &["Ann", "Bob"]);
    for (id, name, answer, result) in [
        (1, "Bob", command("decline"), "declined"),
        (2, "Ann", command("decline"), "withdrawn"),
        (3, "Ann", json!({"type": "move", "move": "a3"}), "lapsed"),
        (4, "Bob", command("resign"), "lapsed"),
    ] {
        table.send("Ann", command("undo"));
        assert_eq!(table.refusal("Bob", json!({"type": "accept", "offer": id - 1})), "stale");
        assert_eq!(table.send(name, answer)[0], json!({"type": "offer_closed", "id": id, "result": result}));
        assert_eq!(table.refusal("Bob", command("accept")), "stale");
    }
    assert_eq!(table.standing(), (2, 3, 0));
}
