//! Conditional moves.

use std::time::Duration;

use boardroom_shared::protocol::Message;
use boardroom_shared::room::{Event, Instruction};
use boardroom_shared::{Seat, Seats};
use serde_json::{Value, json};

use crate::support::checked_room::CheckedRoom;

fn plan(lines: &[&str]) -> Value {
    json!({"type": "plan", "lines": Vec::from_iter(lines.iter().map(|line| Vec::from_iter(line.split_whitespace())))})
}

fn after_e4() -> CheckedRoom {
    let mut table = CheckedRoom::new(json!({"game": "chess", "clock": "1day"}), &["Ann", "Bob"]);
    table.play("Ann", "e4");
    table
}

fn lines(table: &CheckedRoom, name: &str) -> Vec<String> {
    let plans = table.seen_by(name).plans;
    plans.iter().map(|line| Vec::from_iter(line.iter().map(|entry| entry.text.as_str())).join(" ")).collect()
}

#[test]
fn the_room_plays_the_line_that_the_game_follows_and_drops_the_others() {
    let mut table = after_e4();
    table.send("Ann", plan(&["e7e5 g1f3", "e5 Nf3 Nc6 Bb5", "e5 Nf3 d6 d4", "c5 c3"]));
    assert_eq!(lines(&table, "Ann"), ["e5 Nf3 Nc6 Bb5", "e5 Nf3 d6 d4", "c5 c3"]);
    table.play("Bob", "e7e5");
    assert_eq!((table.run_bots(), lines(&table, "Ann")), (1, vec!["Nc6 Bb5".into(), "d6 d4".into()]));
    table.play("Bob", "Nf6");
    assert_eq!((table.run_bots(), lines(&table, "Ann")), (0, Vec::new()));
    assert_eq!(table.room.save().moves.len(), 4);
}

#[test]
fn only_their_owner_is_told_of_them() {
    let mut table = after_e4();
    let Ok(Instruction::Store(planned)) = table.handle("Ann", plan(&["e5 Nf3 Nc6 Bb5"])) else { panic!() };
    for event in [planned, Event::Moved("e5".into()), Event::Moved("Nf3".into())] {
        let dispatches = table.room.apply(&event, Duration::ZERO).unwrap();
        let is_told = |seats| json!(dispatches.clone().into_messages_for(seats)).to_string().contains("\"plans\"");
        assert_eq!([Seat::new(0).into(), Seat::new(1).into(), Seats::NONE].map(is_told), [true, false, false]);
        assert!(lines(&table, "Bob").is_empty() && lines(&table, "Eve").is_empty());
    }
}

#[test]
fn an_answer_that_was_left_in_time_is_played_however_late_the_room_wakes() {
    let mut table = after_e4();
    table.send("Ann", plan(&["e5 Nf3"]));
    table.play("Bob", "e5");
    assert_eq!((table.wait(200_000).run_bots(), table.room.game().is_over()), (1, false));
}

#[test]
fn an_undo_or_a_change_of_seats_drops_them() {
    let undo = [("Ann", json!({"type": "undo"})), ("Bob", json!({"type": "accept"}))];
    let swap = [("Ann", json!({"type": "stand"})), ("Ann", json!({"type": "sit", "seat": 0}))];
    for commands in [undo, swap] {
        let mut table = after_e4();
        table.send("Ann", plan(&["e5 Nf3"]));
        commands.into_iter().for_each(|(name, command)| drop(table.send(name, command)));
        assert!(lines(&table, "Ann").is_empty());
    }
}

#[test]
fn lines_are_checked_and_bounded_and_have_no_place_in_a_quick_or_uncertain_game() {
    let long = "Nf6 Nf3 Ng8 Ng1 ".repeat(6);
    for (lines, why) in [
        (&["e5 e5"][..], r#"move 2 of the line, "e5", cannot be played"#),
        (&["e5"], "must end with a move of yours"),
        (&[""], "must end with a move of yours"),
        (&["e5 Nf3", "e5 Nc3"], "differently, with Nf3 and Nc3"),
        (&[&long], "20 moves at most"),
        (&["e5 Nf3"; 21], "20 lines"),
    ] {
        let refusal = after_e4().handle("Ann", plan(lines)).err().unwrap().to_string();
        assert!(refusal.contains(why), "{refusal}");
    }
    assert_eq!(after_e4().refusal("Bob", plan(&[])), "no_plan");
    for request in [json!({"game": "chess", "clock": "5+3"}), json!({"game": "hearts"})] {
        let mut table = CheckedRoom::new(request, &["Ann", "Bob"]);
        assert_eq!(table.refusal("Bob", json!({"type": "suppose", "moves": []})), "no_plan");
    }
}

#[test]
fn a_supposed_position_looks_as_it_does_when_it_comes_about() {
    for (game, moves) in [("chess", ["e4", "d5", "exd5"]), ("saw", ["c3", "c4", "d4"])] {
        let mut table = CheckedRoom::new(json!({"game": game}), &["Ann", "Bob"]);
        table.play("Ann", moves[0]);
        let mut view = table.seen_by("Ann").view;
        let answer = table.handle("Ann", json!({"type": "suppose", "moves": moves[1..]}));
        let Ok(Instruction::Reply(Message::Supposed { view: change, .. })) = answer else { panic!() };
        view.apply(&change);
        table.play("Bob", moves[1]);
        table.play("Ann", moves[2]);
        assert_eq!(view, table.seen_by("Ann").view);
    }
}
