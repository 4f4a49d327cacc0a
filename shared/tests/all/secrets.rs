//! What a room does so that nobody sees another's hand, and how seats move together.

use boardroom_shared::Seat;
use boardroom_shared::room::{ABSENCE, Chore};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::{Value, json};

use crate::support::checked_room::{CheckedRoom, watched};
use crate::support::deals::in_order;

const FOUR: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];

fn hearts(first_pass: &str, more: &Value, names: &[&str]) -> CheckedRoom {
    let mut request = json!({"save": {"game": "hearts", "options": {"first_pass": first_pass}, "moves": in_order()}});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    CheckedRoom::new(request, names)
}

/// The seats whose hands lie face up.
fn open_hands(view: &Value) -> Vec<Value> {
    let is_open = |zone: &&Value| zone["role"] == "hand" && zone["pieces"][0] != 52;
    view["zones"].as_array().unwrap().iter().filter(is_open).map(|zone| zone["seat"].clone()).collect()
}

fn hands_shown_to(table: &CheckedRoom, name: &str) -> Vec<Value> {
    open_hands(&json!(table.seen_by(name).view))
}

#[test]
fn a_sealed_move_is_stored_at_once_and_shown_only_to_its_seat_and_spoils_nobodys_rev() {
    let mut table = hearts("left", &json!({}), &FOUR);
    let pass = |text: &str| json!({"type": "move", "move": text, "rev": 0});
    let seal = table.send("Cat", pass("4C 8C QC")).remove(0);
    assert_eq!((&seal["cause"], &seal["move"], &seal["to_move"]), (&json!("seal"), &json!(null), &json!([0, 1, 3])));
    assert_eq!(FOUR.map(|name| table.seen_by(name).view.marks.sealed.len()), [0, 0, 3, 0]);
    assert_eq!(table.refusal("Cat", json!({"type": "move", "move": "3D 7D JD"})), "not_your_turn");
    for (name, text) in [("Dan", "5C 9C KC"), ("Ann", "2C 6C TC"), ("Bob", "3C 7C JC")] {
        table.send(name, pass(text));
    }
    let hidden = "pass three cards";
    assert_eq!(table.seen_by("Cat").moves[52..], [hidden, hidden, "pass 4C 8C QC", hidden]);
}

#[test]
fn each_waiting_seats_clock_runs() {
    let mut table = hearts("left", &json!({"clock": "1+0"}), &FOUR);
    table.play("Bob", "3C 7C JC");
    table.wait(10).play("Ann", "2C 6C TC");
    table.wait(5);
    let expected = json!({"left": [50_000, 60_000, 45_000, 45_000], "running": 2, "also_running": [3]});
    assert_eq!(json!(table.room.clocks(table.moment.now)), expected);
    table.play("Cat", "4C 8C QC");
    table.wait(45).run_bots();
    assert_eq!(json!(table.room.game().outcome().unwrap().winners), json!([0, 1, 2]));
}

#[test]
fn questions_are_answered_from_the_askers_own_seat() {
    let mut table = hearts("none", &json!({}), &FOUR);
    table.play("Ann", "2C");
    let legal = |table: &mut CheckedRoom, name| table.send(name, json!({"type": "legal"})).remove(0)["moves"].take();
    assert_eq!(
        ["Ann", "Bob", "Eve"].map(|name| legal(&mut table, name)),
        [json!([]), json!(["3C", "7C", "JC"]), json!([])]
    );
    for (name, shown) in [("Cat", vec![2]), ("Eve", vec![])] {
        let peeked = table.send(name, json!({"type": "peek", "from": 53, "ply": 52})).remove(0);
        assert_eq!(open_hands(&peeked["view"]), shown);
    }
    for question in [json!({"type": "explain", "picks": [1]}), json!({"type": "draft", "picks": [1]})] {
        assert_eq!(table.refusal("Ann", question), "not_your_turn");
    }
    assert_eq!(json!(table.room.public_save().unwrap_err().code()), "secret");
}

#[test]
fn going_back_needs_everyone_and_what_was_undone_is_hidden() {
    let mut table = hearts("none", &json!({"undo": "free"}), &FOUR);
    table.play("Ann", "2C");
    table.play("Bob", "3C");
    table.send("Bob", json!({"type": "undo"}));
    for name in ["Ann", "Cat", "Dan"] {
        assert_eq!(table.standing().1, 54);
        table.send(name, json!({"type": "accept"}));
    }
    assert_eq!(watched(&table.room).moves[52..], ["2C", "?"]);
    assert_eq!(table.refusal("Cat", json!({"type": "peek", "from": 53, "ply": 54})), "secret");
}

#[test]
fn whoever_has_seen_one_hand_gets_no_other_and_the_rest_are_told() {
    let mut table = CheckedRoom::new(json!({"game": "hearts"}), &["Ann", "Bob"]);
    let sit = |seat: usize| json!({"type": "sit", "seat": seat});
    table.send("Bob", json!({"type": "stand"}));
    assert!(hands_shown_to(&table, "Bob").is_empty());
    assert_eq!([table.refusal("Bob", sit(2)), table.refusal("Ann", sit(1))], ["secret", "secret"]);
    assert_eq!(table.send("Bob", sit(1))[0].get("seen"), None);

    table.send("Ann", json!({"type": "stand"}));
    assert_eq!(table.join("Cat")[0]["seen"], true);
    assert_eq!((table.join("Ann"), table.seats_of("Ann")), (vec![], json!([])));
}

#[test]
fn a_bots_seat_cannot_be_freed_to_look_at_it() {
    let mut table = CheckedRoom::new(json!({"game": "hearts", "seats": ["human", "human", "easy", "easy"]}), &["host"]);
    table.wait(10 * ABSENCE.as_secs());
    assert_eq!(table.refusal("host", json!({"type": "free", "seat": 2})), "secret");
    assert_eq!(table.refusal("host", json!({"type": "sit", "seat": 2})), "seat_taken");
}

#[test]
fn a_room_from_a_save_says_that_its_hands_have_been_seen() {
    let seen = |table: CheckedRoom| Vec::from_iter(watched(&table.room).players.iter().map(|player| player.seen));
    assert_eq!(seen(hearts("left", &json!({}), &FOUR)), [true; 4]);
    assert_eq!(seen(CheckedRoom::new(json!({"game": "hearts"}), &FOUR)), [false; 4]);
}

#[test]
fn a_shared_screen_shows_a_hand_only_while_it_is_to_move_and_keeps_its_seats() {
    let mut table = hearts("none", &json!({"seats": ["human", "human", "easy", "easy"]}), &["Ann"]);
    table.send("Ann", json!({"type": "sit", "seat": 1}));
    for (card, shown) in [("2C", 0), ("3C", 1)] {
        assert_eq!(hands_shown_to(&table, "Ann"), [shown]);
        table.play("Ann", card);
    }
    assert!(hands_shown_to(&table, "Ann").is_empty());
    assert!(table.seen_by("Ann").moves[..52].iter().all(|text| text == "deal ?"));
    assert_eq!(table.refusal("Ann", json!({"type": "stand"})), "secret");
}

#[test]
fn a_bot_takes_as_long_over_its_only_card_as_over_a_choice() {
    let least_time = |first_pass| {
        let table = hearts(first_pass, &json!({"seats": ["hard", "human", "human", "human"]}), &["Bob"]);
        match table.room.chore(table.moment.now, &mut Xoshiro256PlusPlus::seed_from_u64(1)) {
            Some(Chore::Search(request)) => request.least_time(),
            _ => panic!("the bot does not think"),
        }
    };
    assert!(least_time("none") == least_time("left") && !least_time("none").is_zero());
}

#[test]
fn the_end_shows_every_hand_and_is_final() {
    let mut table = hearts("none", &json!({}), &FOUR);
    table.play("Ann", "2C");
    table.send("Dan", json!({"type": "resign"}));
    assert_eq!(hands_shown_to(&table, "Eve"), [0, 1, 2, 3]);
    assert_eq!(watched(&table.room).moves[..52], in_order());
    assert_eq!(table.room.public_save().unwrap().moves.len(), 53);
    assert_eq!(table.refusal("Ann", json!({"type": "undo"})), "game_over");
}

#[test]
fn sealing_a_move_again_earns_no_second_increment() {
    let mut table =
        hearts("left", &json!({"clock": "1+30", "seats": ["human", "random", "random", "human"]}), &["Ann", "Dan"]);
    table.run_bots();
    for _ in 0..2 {
        table.play("Ann", "2C 6C TC");
        assert_eq!(table.room.clocks(table.moment.now).unwrap().left[0], 90_000);
        table.send("Ann", json!({"type": "undo"}));
        table.send("Dan", json!({"type": "accept"}));
    }
}

#[test]
fn a_bots_pass_does_not_keep_a_passer_by_in_their_seat() {
    let request = json!({"game": "hearts", "seats": ["human", "human", "random", "random"], "absent": "wait"});
    let mut table = CheckedRoom::new(request, &["host", "Bob"]);
    table.run_bots();
    table.moment.away = vec![(Seat::new(1), ABSENCE)];
    assert_eq!(table.send("host", json!({"type": "free", "seat": 1}))[0]["type"], "vacated");
}
