//! What accounts add to a room: challenges, signing up in mid-game, deletion, and the record of who finished.

use boardroom_shared::Seat;
use serde_json::json;

use crate::support::checked_room::{CheckedRoom, person};

fn names_in_archive(table: &CheckedRoom) -> Option<Vec<String>> {
    Some(table.room.finished_game("7GQ2M9XD".parse().unwrap(), String::new())?.players)
}

#[test]
fn a_seat_is_kept_for_whoever_was_challenged_until_they_decline() {
    let start = || CheckedRoom::new(json!({"game": "saw", "challenge": ["@Bob"]}), &["host", "Bob", "@Eve"]);
    let mut table = start();
    assert_eq!([table.seats_of("Bob"), table.seats_of("@Eve")], [json!([]), json!([])]);
    let refusal = table.handle("host", json!({"type": "free", "seat": 1, "to": "easy"})).err().unwrap();
    assert_eq!(refusal.to_string(), "the free seats are kept for Bob");
    assert_eq!(table.join("@Bob")[1], json!({"type": "challenge", "by": "host", "waiting": [], "declined": []}));

    let mut table = start();
    assert_eq!(table.room.decline_challenge(&person("@Eve").key), None);
    let declined = table.room.decline_challenge(&person("@Bob").key).unwrap();
    assert_eq!(table.apply(&declined)[0]["declined"], json!(["Bob"]));
    table.join("@Eve");
    assert_eq!(table.seats_of("@Eve"), json!([1]));
}

#[test]
fn a_guest_cannot_pass_for_an_account_by_its_name_or_at_its_screen() {
    let mut table = CheckedRoom::new(json!({"game": "saw", "options": {"players": 3}}), &["@Ann", "Ann"]);
    table.send("@Ann", json!({"type": "sit", "seat": 2, "name": "Bob"}));
    assert!(table.seen_by("Eve").players.iter().map(|player| player.registered).eq([true, false, false]));
    assert_eq!(table.send("Ann", json!({"type": "chat", "text": "hi", "registered": true}))[0].get("registered"), None);
}

#[test]
fn an_account_takes_over_a_guests_seat_and_all_that_they_have_seen_but_never_a_second_hand() {
    let mut table = CheckedRoom::new(json!({"game": "hearts"}), &["Gus", "@Bob", "Hal"]);
    assert_eq!(table.room.claim(&person("Gus").key, &person("@Bob")), None);
    assert_eq!(table.room.claim(&person("Eve").key, &person("@Ann")), None);
    let claim = table.room.claim(&person("Gus").key, &person("@Ann")).unwrap();
    assert_eq!(table.apply(&claim), [json!({"type": "renamed", "seat": 0, "name": "Ann", "registered": true})]);
    assert_eq!([table.seats_of("Gus"), table.seats_of("@Ann")], [json!([]), json!([0])]);

    table.send("Hal", json!({"type": "stand"}));
    let claim = table.room.claim(&person("Hal").key, &person("@Cat")).unwrap();
    table.apply(&claim);
    assert_eq!(table.refusal("@Cat", json!({"type": "sit", "seat": 3})), "secret");
}

#[test]
fn a_deleted_account_resigns_and_is_then_forgotten() {
    let mut table = CheckedRoom::new(json!({"game": "saw"}), &["@Ann", "Bob"]);
    table.play("@Ann", "a1");
    table.send("@Ann", json!({"type": "chat", "text": "hello"}));
    while let Some(key) = table.room.accounts().pop() {
        table.room.apply(&table.room.farewell(&key), table.moment.now).unwrap();
    }
    assert_eq!(table.room.game().outcome().unwrap().reason, "Player 1 resigned");
    assert_eq!(names_in_archive(&table).unwrap(), ["Deleted player", "Bob"]);
    assert!(!json!(table.seen_by("Bob")).to_string().contains("Ann"));
}

#[test]
fn the_archive_names_those_who_sat_there_at_the_end_of_a_game_that_had_moves() {
    let mut table = CheckedRoom::new(json!({"game": "saw"}), &["@Ann", "Bob"]);
    table.send("Bob", json!({"type": "resign"}));
    assert_eq!(names_in_archive(&table), None);

    let mut table = CheckedRoom::new(json!({"game": "saw"}), &["@Ann", "Bob"]);
    table.play("@Ann", "a1");
    table.send("Bob", json!({"type": "resign"}));
    table.send("@Ann", json!({"type": "stand"}));
    table.join("@Eve");
    assert_eq!(names_in_archive(&table).unwrap(), ["Ann", "Bob"]);
    assert_eq!(["@Ann", "@Eve"].map(|name| table.room.final_seat(&person(name).key)), [Some(Seat::new(0)), None]);
}
