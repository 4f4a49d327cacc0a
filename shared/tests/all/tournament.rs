//! A room that is one game of a tournament.

use boardroom_shared::Outcome;
use boardroom_shared::room::Ruling;
use serde_json::{Value, json};

use crate::support::checked_room::{CheckedRoom, person};

fn sheet(table: &CheckedRoom) -> Value {
    json!(table.room.scoresheet())
}

#[test]
fn the_clocks_start_when_everyone_has_come_and_not_at_the_first_move() {
    let mut table = CheckedRoom::booked(json!({"game": "saw", "clock": "1+0"}), &["Ann", "Bob"], 600);
    assert_eq!(table.join("Ann")[0]["awaited"], json!([1]));
    table.play("Ann", "a1");
    assert_eq!(table.wait(100).reading(), json!([[60, 60], null]));
    table.join("Bob");
    assert_eq!(table.wait(10).reading(), json!([[60, 50], 1]));
    assert_eq!(table.join("Bob"), [] as [Value; 0]);

    let mut slow = CheckedRoom::booked(json!({"game": "saw", "clock": "1days"}), &["Ann", "Bob"], 0);
    slow.wait(24 * 3600).run_bots();
    assert_eq!(sheet(&slow), json!({"absent": [0], "behind": [1, 0]}));
}

#[test]
fn whoever_has_not_come_in_time_forfeits_and_is_not_rated() {
    let mut table = CheckedRoom::booked(json!({"game": "saw", "rated": true}), &["@Ann", "@Bob"], 600);
    table.join("@Bob");
    table.wait(599).run_bots();
    assert_eq!(sheet(&table), Value::Null);
    table.wait(1).run_bots();
    assert_eq!(sheet(&table), json!({"absent": [0], "behind": [1, 0]}));
    assert_eq!(table.room.placings(), None);

    let mut empty = CheckedRoom::booked(json!({"game": "saw"}), &["Ann", "Bob"], 600);
    empty.wait(600).run_bots();
    assert_eq!(json!([sheet(&empty)["absent"], empty.seen_by("Ann").tournament.unwrap().void]), json!([[0, 1], true]));
}

#[test]
fn a_table_plays_on_with_a_bot_until_its_latecomer_takes_the_seat() {
    let mut table = CheckedRoom::booked(json!({"game": "hearts"}), &["Ann", "Bob", "Cat", "Dan"], 60);
    for name in ["Ann", "Bob", "Dan"] {
        table.join(name);
    }
    table.wait(60).run_bots();
    let stand_in = &table.seen_by("Ann").players[2];
    assert!(stand_in.kind.is_bot() && !stand_in.seen && table.room.deadline().is_none());
    table.send("Cat", json!({"type": "sit", "seat": 2}));
    table.send("Ann", json!({"type": "resign"}));
    assert_eq!(sheet(&table), json!({"behind": [3, 0, 0, 0]}));
}

#[test]
fn its_players_keep_their_seats_and_get_no_help() {
    let mut table =
        CheckedRoom::booked(json!({"game": "saw", "seats": ["human", "easy"], "clock": "3days"}), &["Ann", ""], 0);
    table.join("Eve");
    assert_eq!(table.refusal("Ann", json!({"type": "hint"})), "hints_off");
    for command in ["stand", "pause"] {
        assert_eq!(table.refusal("Ann", json!({"type": command})), "forbidden");
    }
    assert_eq!(table.wait(9000).refusal("Ann", json!({"type": "free", "seat": 1, "to": "random"})), "forbidden");
    assert_eq!(table.room.claim(&person("Ann").key, &person("@Ann")), None);

    table.play("Ann", "a1");
    let ruling = Ruling { outcome: Outcome::draw("the game is played on a real board"), is_void: true };
    table.apply(&table.room.rule(&ruling).unwrap());
    assert_eq!(table.room.rule(&ruling), None);
    assert_eq!(table.room.finished_game("7GQ2M9XD".parse().unwrap(), String::new()), None);
    assert_eq!(table.refusal("Ann", json!({"type": "rematch"})), "forbidden");
}

#[test]
fn whoever_leaves_a_bot_to_finish_for_them_comes_last() {
    let request = json!({"game": "saw", "options": {"players": 3}, "clock": "5/move", "timeout": "bot"});
    let mut table = CheckedRoom::booked(request, &["Ann", "Bob", "Cat"], 60);
    for name in ["Ann", "Bob", "Cat"] {
        table.join(name);
    }
    table.wait(5).run_bots();
    table.send("Bob", json!({"type": "resign"}));
    assert_eq!(sheet(&table), json!({"behind": [2, 1, 0]}));
}
