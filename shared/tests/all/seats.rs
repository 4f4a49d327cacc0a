//! A seat belongs to its player: waiting for them, replacing them, and whose a result is.

use std::time::Duration;

use boardroom_shared::protocol::Narrator;
use boardroom_shared::room::{ABSENCE, Room};
use boardroom_shared::{Catalogue, Seat};
use serde_json::{Value, json};

use crate::support::checked_room::{CheckedRoom, person, watched};

fn free(seat: usize, to: &str) -> Value {
    json!({"type": "free", "seat": seat, "to": to})
}

/// A walk in which the host has moved, and Bob, who is next, has just left.
fn abandoned(mut request: Value, names: &[&str]) -> CheckedRoom {
    request["game"] = "saw".into();
    request["options"] = json!({"players": names.len()});
    let mut table = CheckedRoom::new(request, names);
    table.play("host", "c3");
    table.moment.away = vec![(Seat::new(1), Duration::ZERO)];
    table
}

fn stay_away(table: &mut CheckedRoom, seconds: u64) -> &mut CheckedRoom {
    table.moment.away.iter_mut().for_each(|(_, away)| *away += Duration::from_secs(seconds));
    table.wait(seconds)
}

fn permissions(table: &CheckedRoom, name: &str) -> Value {
    json!(table.room.permissions(table.room.viewer(&person(name).key), &table.moment))
}

/// The reason and the postscript of the result, as a watcher reads them.
fn result(table: &CheckedRoom) -> String {
    let room = watched(&table.room);
    let narrator = Narrator { room: &room, name: |room, seat| room.players[seat.index()].name.clone().unwrap() };
    let outcome = room.standing.outcome.as_ref().unwrap();
    [vec![narrator.reason(outcome)], narrator.postscript(outcome)].concat().join(". ")
}

#[test]
fn a_room_that_waits_keeps_a_seat_however_long_its_player_is_away() {
    let mut table = abandoned(json!({"absent": "wait"}), &["host", "Bob"]);
    let refusal = stay_away(&mut table, 86_400).handle("host", free(1, "human")).err().unwrap();
    assert_eq!(refusal.to_string(), "Player 2 keeps the seat because this room waits for absent players");
    assert_eq!(permissions(&table, "host")["free_later"], json!([]));
}

#[test]
fn before_play_only_the_host_of_such_a_room_can_clear_a_seat() {
    let mut table = CheckedRoom::new(json!({"game": "saw", "absent": "wait"}), &["host", "Bob"]);
    table.moment.away = [0, 1].map(|seat| (Seat::new(seat), ABSENCE)).into();
    table.moment.host_away = Some(ABSENCE);
    assert_eq!(table.refusal("Bob", free(0, "human")), "seat_taken");
    table.send("host", free(1, "human"));
}

#[test]
fn a_leaver_on_the_clock_is_replaced_after_a_countdown_only_if_the_room_says_so() {
    let names = ["host", "Bob", "Cat"];
    let mut table = abandoned(json!({"clock": "30+20", "absent": "replace"}), &names);
    assert_eq!(permissions(stay_away(&mut table, 18), "host")["free_later"], json!([{"seat": 1, "left": 42_000}]));
    assert_eq!(permissions(&table, "Cat")["free_later"], json!([]));
    let refusal = table.handle("host", free(1, "easy")).err().unwrap();
    assert_eq!(refusal.to_string(), "Player 2 keeps the seat for 42 seconds more");
    stay_away(&mut table, 42).send("host", free(1, "easy"));

    let mut table = abandoned(json!({"clock": "30+20"}), &names);
    assert_eq!(permissions(&table, "host")["free_later"], json!([]));
    assert_eq!(stay_away(&mut table, 600).refusal("host", free(1, "easy")), "seat_taken");
}

#[test]
fn only_the_player_whose_seat_went_to_a_bot_can_take_it_back() {
    let mut table = abandoned(json!({}), &["host", "Bob"]);
    stay_away(&mut table, 60).send("host", free(1, "random"));
    table.run_bots();
    assert_eq!(table.join("Bob"), [] as [Value; 0]);
    assert_eq!(json!([permissions(&table, "Bob")["lost"], permissions(&table, "Bob")["sit"]]), json!([[1], [1]]));
    let sit = json!({"type": "sit", "seat": 1});
    assert_eq!(table.refusal("Eve", sit.clone()), "seat_taken");
    assert_eq!(table.send("Bob", sit)[1], json!({"type": "seated", "seat": 1, "name": "Bob", "shared": true}));
    assert_eq!(permissions(&table, "Bob")["lost"], json!([]));
}

#[test]
fn a_result_names_a_player_only_if_nobody_else_had_a_part_in_their_seat() {
    let resign = json!({"type": "resign", "seat": 1});
    let mut table = abandoned(json!({}), &["host", "Bob"]);
    stay_away(&mut table, 60).send("host", free(1, "human"));
    table.send("host", json!({"type": "sit", "seat": 1, "name": "bob"}));
    table.send("host", resign.clone());
    assert_eq!(result(&table), "Player 2 resigned. The seat of Player 2 changed hands.");

    // Someone who sat and left without moving leaves no mark, but someone who comes after the end did nothing.
    let mut table = abandoned(json!({}), &["host", "Bob"]);
    table.send("Bob", json!({"type": "stand"}));
    table.join("Cat");
    table.send("Cat", resign);
    assert_eq!(result(&table), "Cat resigned");
    table.send("Cat", json!({"type": "stand"}));
    table.join("Dan");
    assert_eq!(result(&table), "Player 2 resigned. The seat of Player 2 changed hands.");
}

#[test]
fn standing_up_and_sitting_down_again_buys_no_patience() {
    let mut table = CheckedRoom::new(json!({"game": "saw"}), &["host", "Bob"]);
    table.play("host", "c3");
    for name in ["Bob", "Bob again"] {
        table.wait(299).send("Bob", json!({"type": "stand"}));
        table.join(name);
    }
    table.wait(2).send("host", free(1, "easy"));
}

#[test]
fn a_newcomer_to_a_seat_is_waited_for_afresh() {
    let mut table = CheckedRoom::new(json!({"game": "saw"}), &["host", "Bob"]);
    table.play("host", "c3");
    table.send("Bob", json!({"type": "stand"}));
    table.wait(3600).join("Cat");
    assert_eq!(permissions(&table, "host")["free_later"], json!([{"seat": 1, "left": 600_000}]));
}

#[test]
fn a_rematch_waits_for_its_players_from_the_start() {
    let mut table = abandoned(json!({"absent": "wait"}), &["host", "Bob"]);
    table.send("Bob", json!({"type": "resign"}));
    let sequel = Room::open(&Catalogue::standard(), &table.room.sequel(), table.moment.now).unwrap();
    table.moment.away = vec![(Seat::new(0), ABSENCE)];
    assert!(sequel.permissions(sequel.viewer(&person("host").key), &table.moment).free.first() != Some(Seat::new(0)));
}
