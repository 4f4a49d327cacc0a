//! Seats, moves and resignation in a room.

use boardroom_shared::Seat;
use boardroom_shared::protocol::{Message, Snapshot};
use boardroom_shared::room::Event;
use serde_json::json;

use crate::support::checked_room::CheckedRoom;

#[test]
fn newcomers_take_the_lowest_free_human_seat_and_then_watch() {
    let request = json!({"game": "saw", "options": {"players": 3}, "seats": ["random", "human", "human"]});
    let table = CheckedRoom::new(request, &["Ann", "Ann", "Bob", "Cy"]);
    assert_eq!(["Ann", "Bob", "Cy"].map(|name| table.seats_of(name)), [json!([1]), json!([2]), json!([])]);
}

#[test]
fn one_person_can_take_several_seats() {
    let request = json!({"game": "saw", "options": {"players": 4}, "seats": ["human", "human", "human", "random"]});
    let mut table = CheckedRoom::new(request, &["Ann"]);
    let told = table.send("Ann", json!({"type": "sit", "seat": 2, "name": "Al"}));
    assert_eq!(told, [json!({"type": "seated", "seat": 2, "name": "Al"})]);
    assert_eq!((table.seats_of("Ann"), table.standing()), (json!([0, 2]), (0, 0, 0)));
    for (seat, code) in [(0, "seat_taken"), (3, "seat_taken"), (4, "bad_message")] {
        assert_eq!(table.refusal("Bob", json!({"type": "sit", "seat": seat})), code);
    }
}

#[test]
fn an_update_carries_the_canonical_move_and_only_what_changed() {
    let mut table = CheckedRoom::new(json!({"game": "saw"}), &["Ann", "Bob"]);
    table.play("Ann", "1,1");
    let view = json!({"pieces": [["b1", [1]]], "trail": {"keep": 1, "add": "b1"}, "last": ["b1"], "hollow": ["b1"],
                      "choices": [{"move": "b2"}, {"move": "c1"}, {"move": "a1", "loses": true}]});
    let update = json!({"type": "update", "rev": 2, "ply": 2, "undone": 0, "turn": 0, "outcome": null,
                        "move": "b1", "by": 1, "view": view});
    assert_eq!(table.play("Bob", "Right"), [update]);
}

#[test]
fn each_wrong_move_has_its_own_code() {
    let mut table = CheckedRoom::new(json!({"game": "saw"}), &["Ann", "Bob", "Cy"]);
    table.play("Ann", "a1");
    table.play("Bob", "a2");
    for (name, command, code) in [
        ("Cy", json!({"type": "move", "move": "a3"}), "not_seated"),
        ("Bob", json!({"type": "move", "move": "a3"}), "not_your_turn"),
        ("Ann", json!({"type": "move", "move": "a3", "rev": 1}), "stale"),
        ("Ann", json!({"type": "move", "move": "b3"}), "illegal_move"),
        ("Ann", json!({"type": "move", "move": "!"}), "bad_move"),
        ("Ann", json!({"type": "move", "move": "down", "careful": true}), "would_lose"),
        ("Ann", json!({"type": "join", "name": "Ann"}), "bad_message"),
    ] {
        assert_eq!(table.refusal(name, command), code);
    }
    table.send("Ann", json!({"type": "move", "move": "down", "rev": 2}));
    for command in [json!({"type": "move", "move": "b1"}), json!({"type": "resign"})] {
        assert_eq!(table.refusal("Bob", command), "game_over");
    }
}

#[test]
fn a_watcher_can_change_nothing() {
    let mut table = CheckedRoom::new(json!({"game": "wild"}), &["Ann", "Bob"]);
    table.play("Ann", "a1=X");
    table.send("Ann", json!({"type": "undo"}));
    for name in ["Cy", "host"] {
        for kind in ["move", "undo", "redo", "seek", "resume", "accept", "decline", "resign"] {
            assert_eq!(table.refusal(name, json!({"type": kind, "move": "b1=X", "ply": 0})), "not_seated", "{kind}");
        }
    }
}

#[test]
fn resigning_loses_for_good() {
    let mut table =
        CheckedRoom::new(json!({"game": "saw", "options": {"players": 3}, "undo": "free"}), &["Ann", "Bob"]);
    table.play("Ann", "a1");
    table.play("Bob", "a2");
    table.send("Bob", json!({"type": "undo"}));
    assert_eq!(table.refusal("Ann", json!({"type": "resign", "seat": 1})), "not_seated");

    let update = table.send("Ann", json!({"type": "resign"})).remove(0);
    assert_eq!(update["outcome"], json!({"winners": [1, 2], "reason": "Player 1 resigned"}));
    assert_eq!((&update["move"], &update["turn"], table.standing()), (&json!("a1"), &json!(null), (4, 1, 0)));
    for kind in ["move", "undo", "redo", "seek", "resign"] {
        assert_eq!(table.refusal("Bob", json!({"type": kind, "move": "a2", "ply": 0})), "game_over", "{kind}");
    }
}

#[test]
fn someone_with_several_seats_resigns_the_one_that_is_next_to_move() {
    for (moves, winners) in [(json!([]), [1, 2, 3]), (json!(["a1"]), [0, 1, 3]), (json!(["a1", "a2", "a3"]), [1, 2, 3])]
    {
        let save = json!({"game": "saw", "options": {"players": 4}, "moves": moves});
        let mut table = CheckedRoom::new(json!({"save": save}), &["Ann"]);
        table.send("Ann", json!({"type": "sit", "seat": 2}));
        assert_eq!(table.send("Ann", json!({"type": "resign"}))[0]["outcome"]["winners"], json!(winners));
    }
}

#[test]
fn bots_move_in_any_seat_and_wait_for_people() {
    let seats = ["random", "random", "human", "random"];
    let mut table = CheckedRoom::new(json!({"game": "saw", "options": {"players": 4}, "seats": seats}), &[]);
    assert_eq!((table.run_bots(), table.room.game().turn()), (2, Some(Seat::new(2))));

    let mut table = CheckedRoom::new(json!({"game": "numerical", "seats": ["random", "random"]}), &[]);
    table.run_bots();
    assert!(table.room.game().outcome().is_some());
}

#[test]
fn a_client_puts_up_with_what_a_newer_server_may_send() {
    let table = CheckedRoom::new(json!({"game": "wild"}), &[]);
    let mut snapshot = json!(crate::support::checked_room::watched(&table.room));
    snapshot["players"][1]["kind"] = json!("grandmaster");
    let snapshot: Snapshot = serde_json::from_value(snapshot).unwrap();
    assert!(snapshot.players[1].kind.is_bot());
    for message in [json!({"type": "fireworks"}), json!({"type": "error", "code": "new", "message": "no", "more": 1})] {
        serde_json::from_value::<Message>(message).unwrap();
    }
}

#[test]
fn an_event_that_does_not_fit_is_rejected_and_changes_nothing() {
    let mut table = CheckedRoom::new(json!({"game": "wild"}), &["Ann"]);
    let before = table.room.summary(&table.moment);
    for event in [
        json!({"moved": "d4=X"}),
        json!({"sought": {"ply": 1, "by": 0}}),
        json!({"sat": {"seat": 0, "key": "k", "name": "Bob"}}),
        json!({"sat": {"seat": 2, "key": "k", "name": "Bob"}}),
        json!({"accepted": 0}),
        json!({"declined": 0}),
        json!({"resigned": 2}),
    ] {
        assert!(
            table.room.apply(&serde_json::from_value::<Event>(event.clone()).unwrap(), table.moment.now).is_err(),
            "{event}"
        );
    }
    assert_eq!(table.room.summary(&table.moment), before);
}
