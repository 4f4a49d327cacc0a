//! What a room does for a player who is far away.

use std::time::Duration;

use boardroom_shared::protocol::Message;
use boardroom_shared::view::View;
use boardroom_shared::{Catalogue, Seat};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::json;

use crate::support::checked_room::CheckedRoom;

const NAMES: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];

#[test]
fn a_move_gets_back_its_delay_up_to_a_cap_and_never_more_than_it_took() {
    let mut table = CheckedRoom::new(json!({"game": "saw", "clock": "1+0"}), &NAMES[..2]);
    let note = |table: &CheckedRoom, lag| table.room.note_lag(Seat::new(1).into(), Duration::from_millis(lag));
    let left = |table: &CheckedRoom| table.room.clocks(table.moment.now).unwrap().left;
    assert_eq!(note(&table, 39), None);
    table.apply(&note(&table, 400).unwrap());
    table.play("Ann", "a1");
    assert_eq!(left(table.wait(2)), [60_000, 58_000]);
    table.play("Bob", "a2");
    table.wait(1).play("Ann", "a3");
    table.play("Bob", "a4");
    assert_eq!(left(&table), [59_000, 58_400]);

    table.apply(&note(&table, 9000).unwrap());
    table.play("Ann", "a5");
    assert_eq!(table.room.deadline(), Some(table.moment.now + Duration::from_millis(58_900)));
    let slow = CheckedRoom::new(json!({"game": "saw", "clock": "1day"}), &NAMES[..2]);
    assert_eq!(note(&slow, 400), None);
}

#[test]
fn a_player_who_only_seems_far_away_gains_a_tenth_of_their_time_and_still_runs_out() {
    let mut table = CheckedRoom::new(json!({"game": "saw", "options": {"size": 100}, "clock": "1+0"}), &NAMES[..2]);
    table.apply(&table.room.note_lag(Seat::new(1).into(), Duration::from_millis(500)).unwrap());
    for round in 0..40 {
        table.play("Ann", &format!("a{}", 2 * round + 1));
        table.wait(1).play("Bob", &format!("a{}", 2 * round + 2));
    }
    // He took 40 seconds, and has had back the first 2, and 150 ms for each move after the first.
    assert_eq!(table.room.clocks(table.moment.now).unwrap().left, [60_000, 27_850]);
    table.play("Ann", "a81");
    assert_eq!(table.room.deadline(), Some(table.moment.now + Duration::from_millis(28_000)));
}

#[test]
fn an_effect_is_what_its_move_then_does_and_a_short_update_reads_back_whole() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(21);
    let shown = |view: &View| json!([view.pieces, view.trail, view.marks.zones, view.marks.last]);
    // Every move of backgammon but the cube's is built in steps, and has a draft in place of an effect.
    for game in Catalogue::standard().games().filter(|about| about.id != "backgammon") {
        let mut table = CheckedRoom::new(json!({"game": game.id}), &NAMES);
        let mut foreseen = 0;
        for _ in 0..30 {
            let Some(seat) = table.room.game().turn() else { break };
            let name = NAMES[seat.index()];
            let text = table.room.game().random_move(&mut rng).unwrap();
            let mut expected = table.seen_by(name).view;
            let effects = table.room.effects(seat.into(), &mut rng);
            for update in table.play(name, &text) {
                let message: Message = serde_json::from_value(update).unwrap();
                assert_eq!(Message::from_json(&message.clone().into_compact_json()).unwrap(), message);
            }
            let Some(Message::Effects { effects, places, .. }) = effects else { continue };
            let after = table.seen_by(name).view;
            if let Some(effect) = effects.iter().find(|effect| effect.text == text) {
                expected.apply(&effect.view);
                assert_eq!(shown(&expected), shown(&after), "{} after {text}", game.id);
                foreseen += 1;
            } else if let Some(kind) = places {
                assert_eq!(after.pieces[&after.marks.last[0]], kind, "{} after {text}", game.id);
                foreseen += 1;
            }
        }
        assert!(foreseen >= 3, "only {foreseen} moves of {} had an effect", game.id);
    }
}
