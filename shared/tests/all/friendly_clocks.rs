//! Pauses, unequal times, and a bot that plays for whoever runs out.

use std::time::Duration;

use boardroom_shared::protocol::NewRoom;
use boardroom_shared::room::{Opening, Room};
use boardroom_shared::{Catalogue, SeatKind};
use serde_json::{Value, json};

use crate::support::checked_room::{CheckedRoom, person};

fn command(kind: &str) -> Value {
    json!({"type": kind})
}

/// A game that Ann and Bob have paused for ten minutes, with Bob to move.
fn paused() -> CheckedRoom {
    let mut table = CheckedRoom::new(json!({"game": "saw", "clock": "1+0", "absent": "replace"}), &["host", "Bob"]);
    table.play("host", "a1");
    table.send("Bob", json!({"type": "pause", "minutes": 10}));
    assert_eq!(table.refusal("host", json!({"type": "pause", "minutes": 5})), "offer_open");
    table.wait(20).send("host", command("accept"));
    table
}

#[test]
fn a_pause_stops_the_clocks_and_all_play_and_ends_early_only_if_all_agree() {
    let mut table = paused();
    assert_eq!((table.wait(500).reading(), table.room.deadline()), (json!([[60, 40], null]), None));
    assert_eq!(table.refusal("Bob", json!({"type": "move", "move": "a2"})), "paused");
    assert_eq!(table.refusal("host", command("undo")), "paused");
    assert_eq!(table.refusal("host", json!({"type": "free", "seat": 1})), "seat_taken");
    assert_eq!(table.send("host", command("resume"))[0]["kind"], "resume");
    assert_eq!(table.wait(50).reading(), json!([[60, 40], null]));
    assert_eq!(table.send("Bob", command("resume")).last(), Some(&command("unpaused")));
    assert_eq!(table.wait(5).reading(), json!([[60, 35], 1]));
}

#[test]
fn once_its_time_is_up_one_player_can_end_a_pause_whatever_the_other_does() {
    let mut table = paused();
    for _ in 0..3 {
        table.send("host", command("resume"));
        table.send("Bob", command("decline"));
    }
    table.send("Bob", command("draw"));
    assert_eq!(table.wait(599).refusal("host", command("resume")), "offer_open");
    assert_eq!(table.refusal("Eve", command("resume")), "not_seated");
    table.wait(1).send("host", command("resume"));
    assert_eq!(table.reading(), json!([[60, 40], 1]));
}

#[test]
fn someone_who_plays_only_bots_pauses_them_and_resumes_at_once() {
    let mut table = CheckedRoom::new(json!({"game": "saw", "clock": "1+0", "seats": ["human", "random"]}), &["Ann"]);
    table.play("Ann", "c3");
    table.send("Ann", command("pause"));
    assert_eq!((table.run_bots(), table.room.own_move_due()), (0, None));
    table.send("Ann", command("resume"));
    assert_eq!(table.run_bots(), 1);
}

#[test]
fn unequal_times_stay_with_their_players_in_a_rematch() {
    let mut table = CheckedRoom::new(json!({"game": "saw", "clock": "5+3, 30/move"}), &["Ann", "Bob"]);
    table.play("Ann", "a1");
    table.wait(10).play("Bob", "a2");
    table.wait(10).play("Ann", "a3");
    assert_eq!(table.wait(4).reading(), json!([[293, 26], 1]));
    let sequel = table.room.sequel();
    assert!(sequel.is_strict());
    let rematch = Room::open(&Catalogue::standard(), &sequel, Duration::ZERO).unwrap();
    assert_eq!(json!(rematch.seats_of(&person("Bob").key)), json!([0]));
    assert_eq!(rematch.clocks(Duration::ZERO).unwrap().left, [30_000, 300_000]);
}

#[test]
fn clocks_that_do_not_fit_the_room_are_refused() {
    for (terms, why) in [
        (r#""clock":["5+3","1+0","1+0"]"#, "there are 3 clocks for 2 seats"),
        (r#""clock":[]"#, "one for each seat"),
        (r#""clock":"1day,5+3""#, "every seat must"),
        (r#""timeout":"bot""#, "only if there is a clock"),
    ] {
        let request = NewRoom::from_bytes(format!(r#"{{"game":"wild",{terms}}}"#).as_bytes());
        let open =
            |request| Room::open(&Catalogue::standard(), &Opening::new(request, person("Ann").key), Duration::ZERO);
        let error = request.and_then(open).err().unwrap().to_string();
        assert!(error.contains(why), "{error}");
    }
}

#[test]
fn a_bot_makes_the_move_of_whoever_runs_out_and_they_can_then_come_back() {
    let request = json!({"game": "saw", "options": {"players": 3}, "clock": "5+0", "timeout": "bot"});
    let mut table = CheckedRoom::new(request, &["Ann", "Bob", "Cat"]);
    table.play("Ann", "c3");
    let flag = table.wait(300).room.flag(Duration::from_secs(300)).unwrap();
    assert_eq!(table.apply(&flag)[0]["timed_out"], true);
    let sit = json!({"type": "sit", "seat": 1});
    assert_eq!(table.refusal("Bob", sit.clone()), "seat_taken");
    assert_eq!(table.run_bots(), 1);

    let code = "7GQ2M9XD".parse().unwrap();
    assert!(table.room.sitting(code, &person("Bob").key).is_some());
    let sequel = table.room.sequel();
    assert_eq!((sequel.save.seats[0], &sequel.seated[0]), (SeatKind::Human, &Some(person("Bob"))));

    table.send("Bob", sit);
    assert_eq!((table.seats_of("Bob"), table.reading()), (json!([1]), json!([[300, 60, 300], 2])));
}

#[test]
fn of_seats_that_move_together_each_runs_out_in_turn_and_the_game_goes_on() {
    let request = json!({"game": "hearts", "clock": "30/move", "timeout": "bot"});
    let mut table = CheckedRoom::new(request, &["Ann", "Bob", "Cat", "Dan"]);
    let pass = table.room.game().legal_moves().remove(0);
    table.play("Ann", &pass);
    table.wait(30);
    while let Some(flag) = table.room.flag(table.moment.now) {
        table.apply(&flag);
    }
    assert!(table.run_bots() >= 4 && !table.room.game().is_over());
    assert_eq!(table.refusal("Eve", json!({"type": "sit", "seat": 1})), "seat_taken");
    assert_eq!(table.seen_by("Bob").view.marks.viewer, None);
}

#[test]
fn a_paused_clock_with_a_time_for_each_move_shows_what_is_left_of_that() {
    let mut table = CheckedRoom::new(json!({"game": "saw", "clock": "60/move"}), &["host", "Bob"]);
    table.play("host", "a1");
    table.send("Bob", command("pause"));
    table.wait(20).send("host", command("accept"));
    assert_eq!(table.wait(500).reading(), json!([[60, 40], null]));
}

#[test]
fn a_seat_that_a_bot_plays_for_want_of_time_is_still_its_players_for_hints_and_in_the_archive() {
    let mut table = CheckedRoom::new(json!({"game": "saw", "clock": "10/move", "timeout": "bot"}), &["host", "Bob"]);
    table.play("host", "a1");
    let flag = table.wait(10).room.flag(Duration::from_secs(10)).unwrap();
    table.apply(&flag);
    table.run_bots();
    assert_eq!(table.refusal("host", command("hint")), "hints_off");
    table.send("host", command("resign"));
    let record = table.room.finished_game("AAAAAAAA".parse().unwrap(), String::new()).unwrap();
    assert_eq!((record.players, record.seats[1].shared), (vec!["host".into(), "Bob".into()], true));
}
