//! What keeps a rated game fair, and the places that come of it.

use boardroom_shared::Catalogue;
use boardroom_shared::protocol::NewRoom;
use serde_json::{Value, json};

use crate::support::checked_room::CheckedRoom;

fn rated(game: &str, options: Value, names: &[&str]) -> CheckedRoom {
    CheckedRoom::new(json!({"game": game, "options": options, "rated": true, "hints": true, "undo": "free"}), names)
}

fn places(table: &CheckedRoom) -> Option<Vec<usize>> {
    Some(table.room.placings()?.iter().map(|placing| placing.behind).collect())
}

#[test]
fn it_begins_from_the_start_between_people_with_equal_times() {
    for request in [
        json!({"game": "wild", "seats": ["human", "easy"], "rated": true}),
        json!({"save": {"game": "wild", "moves": ["b2=X"]}, "rated": true}),
        json!({"game": "chess", "options": {"fen": "k7/8/8/8/8/8/8/KQ6 w - - 0 1"}, "rated": true}),
        json!({"game": "wild", "clock": "5+3,1+0", "rated": true}),
        json!({"game": "wild", "clock": "5+3", "timeout": "bot", "rated": true}),
    ] {
        let refusal = NewRoom::from_bytes(request.to_string().as_bytes()).unwrap().ensure_fair(&Catalogue::standard());
        assert_eq!(json!(refusal.unwrap_err().code()), "rated", "{request}");
    }
}

#[test]
fn each_seat_is_one_accounts_own_and_gets_no_help() {
    let mut table = rated("saw", json!({}), &["Gus", "@Ann"]);
    let sit = json!({"type": "sit", "seat": 1, "name": "Bob"});
    assert_eq!(table.seats_of("Gus"), json!([]));
    assert_eq!([table.refusal("Gus", sit.clone()), table.refusal("@Ann", sit)], ["rated", "rated"]);
    assert_eq!(table.refusal("host", json!({"type": "free", "seat": 1, "to": "hard"})), "rated");
    assert_eq!(table.refusal("@Ann", json!({"type": "hint"})), "hints_off");
    table.join("@Bob");
    table.play("@Ann", "a1");
    assert_eq!(table.refusal("@Ann", json!({"type": "undo"})), "undo_off");
    assert_eq!(table.refusal("@Bob", json!({"type": "stand"})), "rated");
    assert_eq!(table.wait(9000).refusal("host", json!({"type": "free", "seat": 1})), "rated");
}

#[test]
fn nobody_sees_a_card_until_all_are_seated_and_then_nobody_can_leave() {
    let mut table = rated("hearts", json!({}), &["@Ann", "@Bob", "@Cat"]);
    let (seated, watching) = (table.seen_by("@Ann"), table.seen_by("Eve"));
    assert_eq!((seated.view, seated.moves), (watching.view, watching.moves));
    assert_eq!(table.send("@Ann", json!({"type": "legal"}))[0]["moves"], json!([]));
    let peek = json!({"type": "peek", "from": 0, "ply": 52});
    assert_eq!(table.send("@Ann", peek.clone()), table.send("Eve", peek));
    for kind in ["move", "draft", "explain"] {
        assert_eq!(table.refusal("@Ann", json!({"type": kind, "move": "pass 2C 3C 4C", "picks": [0]})), "rated");
    }

    table.send("@Ann", json!({"type": "stand"}));
    table.send("@Ann", json!({"type": "sit", "seat": 3}));
    table.join("@Dan");
    let seated = table.seen_by("@Ann");
    assert_eq!((json!(seated.view.marks.viewer), seated.players[0].seen), (json!(3), false));
    assert_eq!(table.refusal("@Ann", json!({"type": "stand"})), "rated");
}

#[test]
fn it_is_rated_once_and_only_if_everyone_has_moved() {
    let resigned = |moves: &[(&str, &str)]| {
        let mut table = rated("saw", json!({}), &["@Ann", "@Bob"]);
        moves.iter().for_each(|(name, text)| drop(table.play(name, text)));
        assert_eq!(places(&table), None);
        table.send("@Ann", json!({"type": "resign"}));
        table
    };
    assert_eq!(places(&resigned(&[("@Ann", "a1")])), None);
    let mut table = resigned(&[("@Ann", "a1"), ("@Bob", "a2")]);
    assert_eq!(places(&table), Some(vec![1, 0]));
    let changes = json!({"rated": [{"before": 1500, "after": 1338}, {"before": 1500, "after": 1662}]});
    let event = serde_json::from_value(changes).unwrap();
    table.apply(&event);
    assert!(places(&table).is_none() && table.room.replay(&event, table.moment.now).is_err());
}

#[test]
fn those_who_did_not_win_are_placed_by_their_scores() {
    let names = ["@Ann", "@Bob", "@Cat", "@Dan"];
    let mut table = rated("hearts", json!({"to": 0}), &names);
    while let Some(seat) = table.room.game().turn() {
        let text = table.room.game().legal_moves().remove(0);
        table.play(names[seat.index()], &text);
    }
    let penalties = table.room.game().scores().unwrap();
    let better = penalties.iter().map(|own| penalties.iter().filter(|other| *other < own).count());
    assert_eq!(places(&table), Some(better.collect()), "{penalties:?}");
}
