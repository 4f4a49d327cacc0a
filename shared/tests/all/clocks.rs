//! A room's clocks.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::checked_room::CheckedRoom;

fn walk(clock: Value, names: &[&str]) -> CheckedRoom {
    CheckedRoom::new(json!({"game": "saw", "clock": clock, "undo": "free"}), names)
}

#[test]
fn they_start_once_all_are_seated_and_play_has_begun_and_only_the_movers_runs() {
    let mut table = walk(json!({"bank": 60, "increment": 2}), &["Ann"]);
    table.wait(100).play("Ann", "a1");
    assert_eq!(table.wait(100).reading(), json!([[60, 60], null]));
    assert_eq!(table.join("Bob")[1], json!({"type": "clocks", "left": [60_000, 60_000], "running": 1}));
    assert_eq!(table.wait(10).play("Bob", "a2")[0]["clocks"], json!({"left": [60_000, 52_000], "running": 0}));
    assert_eq!(table.wait(5).reading(), json!([[55, 52], 0]));

    let mut table = walk(json!("1+0"), &["Ann", "Bob"]);
    assert_eq!(table.wait(100).reading(), json!([[60, 60], null]));
}

#[test]
fn going_back_and_standing_up_gain_no_time() {
    for (clock, left) in [(json!({"bank": 60, "increment": 5}), [57, 35]), (json!({"per_move": 60}), [60, 30])] {
        let mut table = walk(clock, &["Ann", "Bob"]);
        table.play("Ann", "a1");
        for _ in 0..3 {
            table.wait(10).play("Bob", "a2");
            table.wait(1).send("Bob", json!({"type": "undo"}));
            table.send("Ann", json!({"type": "accept"}));
        }
        assert_eq!(table.reading(), json!([left, 1]));
        table.send("Bob", json!({"type": "stand"}));
        assert_eq!(table.wait(7).reading(), json!([[left[0], left[1] - 7], 1]));
    }
}

#[test]
fn whoever_runs_out_loses_for_good_and_all_the_others_win() {
    let request =
        json!({"game": "saw", "options": {"players": 3}, "seats": ["random", "human", "human"], "clock": "30/move"});
    let mut table = CheckedRoom::new(request, &["Ann", "Bob"]);
    table.wait(100).run_bots();
    let deadline = Duration::from_secs(130);
    assert_eq!((table.room.deadline(), table.room.flag(deadline - Duration::from_millis(1))), (Some(deadline), None));
    let flag = table.room.flag(deadline).unwrap();
    let update = table.wait(30).apply(&flag).remove(0);
    assert_eq!(update["outcome"], json!({"winners": [0, 2], "reason": "Player 2 ran out of time"}));
    assert_eq!(table.reading(), json!([[30, 0, 30], null]));
    assert_eq!(table.refusal("Ann", json!({"type": "undo"})), "game_over");
}

#[test]
fn taking_back_a_late_move_needs_consent_and_leaves_half_the_time() {
    let mut table = walk(json!({"per_move": 60}), &["Ann", "Bob"]);
    table.play("Ann", "a1");
    table.wait(59).play("Bob", "a2");
    assert_eq!(table.send("Ann", json!({"type": "seek", "ply": 1}))[0]["type"], "offer");
    table.send("Bob", json!({"type": "accept"}));
    assert_eq!(table.reading(), json!([[60, 30], 1]));
}

#[test]
fn going_back_alone_is_on_the_clock() {
    for (clock, left) in [(json!("1+0"), 30), (json!({"per_move": 60}), 40)] {
        let mut table =
            CheckedRoom::new(json!({"game": "saw", "seats": ["human", "random"], "clock": clock}), &["Ann"]);
        table.play("Ann", "d4");
        table.run_bots();
        for ply in [1, 0, 2] {
            table.wait(10).send("Ann", json!({"type": "seek", "ply": ply}));
        }
        assert_eq!(table.reading(), json!([[left, 60], 0]));
        table.send("Ann", json!({"type": "seek", "ply": 1}));
        assert_eq!(table.send("Ann", json!({"type": "resume"}))[1]["running"], json!(null));
    }
}

#[test]
fn a_delay_runs_before_the_bank_and_is_not_saved_up() {
    let mut table = walk(json!("1d5"), &["Ann", "Bob"]);
    table.play("Ann", "a1");
    assert_eq!(table.room.deadline(), Some(Duration::from_secs(65)));
    table.wait(3).play("Bob", "a2");
    table.wait(12).play("Ann", "a3");
    assert_eq!(table.reading(), json!([[53, 60], 1]));
}

#[test]
fn a_byo_yomi_period_is_lost_only_when_it_is_used_up() {
    let mut table = walk(json!("1+3x10"), &["Ann", "Bob"]);
    table.play("Ann", "a1");
    table.wait(60 + 9).play("Bob", "a2");
    table.wait(60 + 11).play("Ann", "a3");
    assert_eq!(table.reading(), json!([[20, 30], 1]));
    assert_eq!(table.room.deadline(), Some(table.moment.now + Duration::from_secs(30)));
}
