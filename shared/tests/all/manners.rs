//! Offers that stand and offers that may not be repeated, chat that is said once, and pairs of games.

use boardroom_shared::protocol::Narrator;
use boardroom_shared::room::{Event, Instruction, Room};
use boardroom_shared::{Catalogue, Seat};
use serde_json::{Value, json};

use crate::support::checked_room::{CheckedRoom, watched};

fn walk() -> CheckedRoom {
    CheckedRoom::new(json!({"game": "saw", "pair": true}), &["Ann", "Bob"])
}

fn command(kind: &str) -> Value {
    json!({"type": kind})
}

#[test]
fn a_draw_offer_stands_until_the_opponent_answers_or_moves() {
    let mut table = walk();
    table.send("Ann", command("draw"));
    assert_eq!(table.play("Ann", "c3").len(), 1);
    assert_eq!(table.send("Bob", command("accept"))[1]["outcome"]["winners"], json!([]));

    let mut table = walk();
    table.send("Ann", command("draw"));
    table.play("Ann", "c3");
    assert_eq!(table.play("Bob", "c4")[0]["result"], "lapsed");
}

#[test]
fn a_draw_offer_in_an_older_log_still_lapses_at_any_move() {
    let mut table = walk();
    table.apply(&serde_json::from_value(json!({"offered": {"kind": "draw", "by": 0, "ply": 0}})).unwrap());
    assert_eq!(table.play("Ann", "c3")[0]["result"], "lapsed");
}

#[test]
fn an_offer_is_not_repeated_in_one_position() {
    let mut table = walk();
    table.play("Ann", "c3");
    for (offer, tries) in [("draw", 1), ("undo", 3)] {
        for _ in 0..tries {
            table.send("Ann", command(offer));
            table.send("Bob", command("decline"));
        }
        assert_eq!(table.refusal("Ann", command(offer)), "asked_already");
    }
    assert_eq!(table.refusal("Ann", json!({"type": "seek", "ply": 0})), "asked_already");
    for _ in 0..3 {
        table.send("Bob", command("draw"));
        table.send("Bob", command("decline"));
    }
    assert_eq!(table.refusal("Bob", command("draw")), "asked_already");
    table.play("Bob", "c4");
    assert_eq!(table.send("Ann", command("draw"))[0]["type"], "offer");
}

#[test]
fn a_line_with_a_key_is_said_once() {
    let mut table = walk();
    let line = |key: u32| json!({"type": "chat", "text": "gg", "key": key});
    table.send("Ann", line(1));
    assert!(matches!(table.handle("Ann", line(1)), Ok(Instruction::Nothing)));
    assert_eq!(table.send("Ann", line(2))[0]["text"], "gg");
}

#[test]
fn the_second_game_of_a_pair_has_the_chat_and_adds_up_the_results() {
    for (loser, verdict) in [(0, "The pair is level."), (1, "The pair goes to Player 1.")] {
        let mut table = walk();
        table.send("Ann", json!({"type": "chat", "text": "oops"}));
        table.send("Ann", command("resign"));
        let mut second = Room::open(&Catalogue::standard(), &table.room.sequel(), table.moment.now).unwrap();
        for event in [table.room.chat_for_sequel().unwrap(), Event::Resigned(Seat::new(loser))] {
            second.replay(&event, table.moment.now).unwrap();
        }
        let room = watched(&second);
        assert_eq!(json!(room.chat), json!([{"name": "Ann", "seat": 1, "text": "oops"}]));
        let narrator = Narrator { room: &room, name: |_, seat| seat.to_string() };
        assert_eq!(narrator.postscript(room.standing.outcome.as_ref().unwrap()), [verdict]);
        assert_eq!(second.sequel().pair.unwrap().first_winners, None);
    }
}
