//! Chat, draws, rematches, and leaving or losing a seat.

use boardroom_shared::room::{ABSENCE, Instruction, Room};
use boardroom_shared::{Catalogue, Seat};
use serde_json::{Value, json};

use crate::support::checked_room::{CheckedRoom, person, watched};

fn trio(names: &[&str]) -> CheckedRoom {
    CheckedRoom::new(json!({"game": "saw", "options": {"players": 3}, "public": true, "clock": "5+3"}), names)
}

fn command(kind: &str) -> Value {
    json!({"type": kind})
}

#[test]
fn anyone_can_chat_and_a_newcomer_gets_the_latest_lines() {
    let mut table = trio(&["Ann"]);
    let said = table.send("Ann", json!({"type": "chat", "text": " good\u{1b}[2J\nluck "}));
    assert_eq!(said, [json!({"type": "chat", "name": "Ann", "seat": 0, "text": "good[2J luck"})]);
    for number in 0..150 {
        table.send("Eve", json!({"type": "chat", "text": number.to_string()}));
    }
    let chat = watched(&table.room).chat;
    assert_eq!((chat.len(), json!(chat[0])), (100, json!({"name": "Eve", "seat": null, "text": "50"})));
    assert_eq!(table.standing(), (0, 0, 0));
}

#[test]
fn a_draw_needs_every_seat_to_agree_and_is_final() {
    assert_eq!(trio(&["Ann", "Bob"]).refusal("Ann", command("draw")), "no_draw");
    assert_eq!(
        CheckedRoom::new(json!({"game": "wild", "seats": ["human", "easy"]}), &["Ann"]).refusal("Ann", command("draw")),
        "no_draw"
    );

    let mut table = trio(&["Ann", "Bob", "Cat"]);
    assert_eq!(table.send("Ann", command("draw"))[0]["kind"], "draw");
    assert_eq!(table.send("Bob", command("draw"))[0]["waiting"], json!([2]));
    assert_eq!(
        table.send("Cat", command("accept"))[1]["outcome"],
        json!({"winners": [], "reason": "the players agreed"})
    );
    assert_eq!(table.refusal("Ann", command("undo")), "game_over");
}

#[test]
fn a_rematch_rotates_the_seats_and_keeps_the_tokens_and_settings() {
    let mut table = trio(&["Ann", "Bob", "Cat"]);
    let code = "7GQ2M9XD".parse().unwrap();
    assert_eq!(table.refusal("Ann", command("rematch")), "game_on");
    assert!(table.room.card().is_some());
    table.send("Bob", command("resign"));
    assert!(table.room.card().is_none() && table.refusal("Eve", command("rematch")) == "not_seated");

    let Ok(Instruction::OpenRoom(opening)) = table.handle("Ann", command("rematch")) else {
        panic!("no room was asked for")
    };
    let next = Room::open(&Catalogue::standard(), &opening, table.moment.now).unwrap();
    assert_eq!(json!(["Bob", "Cat", "Ann"].map(|name| next.seats_of(&person(name).key))), json!([[0], [1], [2]]));
    assert_eq!(
        (next.summary(&table.moment).clock, next.is_public(), next.card()),
        (table.room.summary(&table.moment).clock, true, None)
    );

    table.moment.opened = Some((opening, code));
    table.send("Ann", command("rematch"));
    table.send("Bob", command("accept"));
    assert_eq!(table.send("Cat", command("accept"))[1], json!({"type": "rematch", "code": code}));
    assert_eq!(table.send("Eve", command("rematch")), [json!({"type": "rematch", "code": code})]);
}

#[test]
fn standing_up_frees_the_seat_and_ends_any_offer() {
    let mut table = trio(&["Ann", "Bob", "Cat"]);
    table.play("Ann", "a1");
    table.send("Ann", command("undo"));
    let told = table.send("Bob", command("stand"));
    assert_eq!(
        (&told[0]["result"], &told[1]["type"], table.standing()),
        (&json!("lapsed"), &json!("vacated"), (1, 1, 0))
    );
    assert_eq!(table.refusal("Bob", json!({"type": "move", "move": "a2"})), "not_seated");
    assert_eq!(table.refusal("Cat", json!({"type": "stand", "seat": 0})), "not_seated");
    assert_eq!(table.join("Dan")[0]["seat"], 1);
}

#[test]
fn a_seat_is_taken_only_by_the_host_and_only_from_someone_gone_or_stalling() {
    let free = |seat: usize| json!({"type": "free", "seat": seat, "to": "easy"});
    let mut table = CheckedRoom::new(json!({"game": "saw", "options": {"players": 4}}), &["Ann", "Bob", "Cat", "host"]);
    assert_eq!(table.wait(599).refusal("host", free(0)), "seat_taken");
    assert_eq!(table.wait(1).refusal("host", free(1)), "seat_taken");
    assert_eq!(table.refusal("Bob", free(0)), "not_host");
    assert_eq!(table.refusal("Bob", free(3)), "seat_taken");
    table.send("host", free(0));
    assert_eq!(table.run_bots(), 1);

    table.moment.away = [1, 2, 3].map(|seat| (Seat::new(seat), ABSENCE)).into();
    assert_eq!(table.wait(59).refusal("host", free(1)), "seat_taken");
    assert_eq!(table.wait(1).refusal("host", free(2)), "seat_taken");
    table.moment.host_away = Some(ABSENCE);
    assert_eq!(table.refusal("Eve", free(1)), "not_host");
    assert_eq!(table.send("Cat", free(1)), [json!({"type": "vacated", "seat": 1, "kind": "easy", "paused": false})]);
    assert_eq!(table.seats_of("Bob"), json!([]));
}

#[test]
fn a_running_clock_protects_an_absent_player_and_the_host_cannot_borrow_a_bot() {
    let mut table = CheckedRoom::new(json!({"game": "saw", "clock": {"per_move": 86_400}}), &["host", "Bob"]);
    table.play("host", "c3");
    table.moment.away = vec![(Seat::new(1), ABSENCE)];
    assert_eq!(table.wait(3600).refusal("host", json!({"type": "free", "seat": 1})), "seat_taken");
    table.send("host", json!({"type": "free", "seat": 0, "to": "hard"}));
    assert_eq!(table.refusal("host", json!({"type": "free", "seat": 0})), "seat_taken");
}
