//! Games with days for each move: absence and vacations.

use std::time::Duration;

use boardroom_shared::Seat;
use serde_json::json;

use crate::support::checked_room::{CheckedRoom, person};

const DAY: u64 = 86_400;

fn go_away(table: &mut CheckedRoom, name: &str, days: u64) -> bool {
    let event = table.room.vacation(&person(name).key, Duration::from_secs(days * DAY), table.moment.now);
    event.map(|event| table.apply(&event)).is_some()
}

#[test]
fn nobody_is_replaced_for_being_away_unless_the_maker_asked_and_the_first_move_gets_its_full_time() {
    let free = json!({"type": "free", "seat": 0});
    for absent in ["wait", "replace_if_untimed", "replace"] {
        let start = || {
            let mut table =
                CheckedRoom::new(json!({"game": "saw", "clock": "1day", "absent": absent}), &["Bob", "host"]);
            table.moment.away = vec![(Seat::new(0), Duration::from_secs(3600))];
            table
        };
        let mut table = start();
        assert_eq!(table.wait(DAY - 1).refusal("host", free.clone()), "seat_taken");
        assert!(table.wait(1).handle("host", free.clone()).is_ok());

        let mut table = start();
        table.play("Bob", "a1");
        table.play("host", "a2");
        assert_eq!(table.wait(3600).handle("host", free.clone()).is_ok(), absent == "replace");
    }
}

#[test]
fn a_vacation_stops_its_players_clock_until_they_are_back() {
    let mut table = CheckedRoom::new(json!({"game": "saw", "clock": "1day"}), &["@Ann", "@Bob"]);
    table.play("@Ann", "a1");
    assert!(go_away(table.wait(400), "@Bob", 3) && !go_away(&mut table, "@Bob", 3));
    assert_eq!(table.room.deadline(), Some(Duration::from_secs(4 * DAY)));
    assert_eq!(table.wait(DAY).reading(), json!([[DAY, DAY - 400], 1]));
    assert!(go_away(&mut table, "@Bob", 0));
    assert_eq!(table.wait(600).reading(), json!([[DAY, DAY - 1000], 1]));
}

#[test]
fn a_vacation_saves_no_lost_or_quick_game_and_does_not_pass_to_the_next_in_the_seat() {
    let start = |clock| {
        let mut table = CheckedRoom::new(json!({"game": "saw", "clock": clock}), &["@Ann", "@Bob"]);
        table.play("@Ann", "a1");
        table
    };
    assert!(!go_away(&mut start("5+3"), "@Bob", 3));
    assert!(!go_away(start("1day").wait(DAY), "@Bob", 3));

    let mut table = start("1day");
    go_away(&mut table, "@Bob", 3);
    table.send("@Bob", json!({"type": "stand"}));
    table.join("Eve");
    assert_eq!(table.room.deadline(), Some(Duration::from_secs(DAY)));
}
