//! Dice and deals: their fairness, their saves, and what a room lets be rolled again.

use std::collections::BTreeMap;
use std::time::Duration;

use boardroom_shared::protocol::{NewRoom, Token};
use boardroom_shared::room::{Opening, Randomness, Room};
use boardroom_shared::{Catalogue, Save};
use serde_json::{Value, json};

use crate::start;
use crate::support::checked_room::{CheckedRoom, watched};
use crate::support::deals::in_order;

/// After these, both sides are on the bar and cannot enter with a 6.
const STUCK: [&str; 10] =
    ["dice 21", "6/4 6/5", "dice 21", "6/5 13/11", "dice 21", "13/10", "dice 43", "24/20 24/21", "dice 65", "bar/20"];

/// What new rooms draw first, after these moves.
fn draws(game: &str, moves: &[&str], rooms: usize) -> impl Iterator<Item = Vec<String>> {
    let catalogue = Catalogue::standard();
    let request = NewRoom::from_bytes(json!({"save": {"game": game, "moves": moves}}).to_string().as_bytes());
    let opening = Opening::new(request.unwrap(), Token::new("host").hash());
    let mut rng = Randomness::seeded(1);
    (0..rooms).map(move |_| Room::open(&catalogue, &opening, Duration::ZERO).unwrap().deal(&mut rng).unwrap())
}

/// Pearson's statistic for outcomes of so many kinds, each of which is expected to have its share.
fn chi_squared(outcomes: impl Iterator<Item = String>, kinds: usize, share: impl Fn(&str) -> f64) -> f64 {
    let mut counts = BTreeMap::<String, f64>::new();
    outcomes.for_each(|outcome| *counts.entry(outcome).or_default() += 1.0);
    assert_eq!(counts.len(), kinds);
    let total: f64 = counts.values().sum();
    counts.iter().map(|(outcome, count)| (count - total * share(outcome)).powi(2) / (total * share(outcome))).sum()
}

/// Each range runs from the 0.1% to the 99.9% point of the distribution, so outcomes that are too even fail too.
#[test]
fn dice_and_deals_pass_a_chi_squared_test() {
    let openings = chi_squared(draws("backgammon", &[], 12_000).flatten(), 30, |_| 1.0 / 30.0);
    assert!((10.99..58.30).contains(&openings), "{openings}");

    let share = |roll: &str| if roll[5..6] == roll[6..] { 1.0 / 36.0 } else { 2.0 / 36.0 };
    let rolls = chi_squared(draws("backgammon", &["dice 31", "8/5 6/5"], 12_000).flatten(), 21, share);
    assert!((5.92..45.31).contains(&rolls), "{rolls}");

    let to_seats =
        |deal: Vec<String>| deal.into_iter().enumerate().map(|(index, card)| format!("{card} {}", index % 4));
    // Each card goes once and each seat gets 13, which leaves 51 × 3 degrees of freedom.
    let deals = chi_squared(draws("hearts", &[], 4000).flat_map(to_seats), 208, |_| 1.0 / 208.0) * 51.0 / 52.0;
    assert!((104.6..212.8).contains(&deals), "{deals}");
}

fn load(file: &Value) -> Result<boardroom_shared::Match, String> {
    let save = Save::from_bytes(file.to_string().as_bytes());
    save.and_then(|save| save.restore(&Catalogue::standard())).map_err(|error| error.to_string())
}

#[test]
fn a_save_with_an_impossible_roll_or_a_card_dealt_twice_is_refused_by_its_entry() {
    for (game, moves, why) in [
        (
            "backgammon",
            &["dice 33"][..],
            r#"move 1 of the save, "dice 33", cannot be played: an opening roll cannot be"#,
        ),
        ("backgammon", &["dice 31", "8/5 6/5", "dice 71"], r#"move 3 of the save, "dice 71", cannot"#),
        ("backgammon", &["dice 31", "dice 66"], r#"move 2 of the save, "dice 66", cannot be played: 3 and 1 have"#),
        ("backgammon", &["8/5 6/5"], r#"move 1 of the save, "8/5 6/5", cannot be played: the dice are to be rolled"#),
        (
            "hearts",
            &["deal QS", "deal 2C", "deal qs"],
            r#"move 3 of the save, "deal qs", cannot be played: the queen of"#,
        ),
        ("hearts", &["deal 2C", "2C"], "the cards are still being dealt"),
    ] {
        let said = load(&json!({"game": game, "moves": moves})).err().unwrap();
        assert!(said.contains(why), "{said}");
    }
}

#[test]
fn only_games_with_chance_or_secrets_are_saved_as_version_2_and_sealed_moves_are_kept() {
    let saved = |game| serde_json::from_slice::<Value>(&Save::of(game, Vec::new()).to_bytes()).unwrap();
    let (walk, backgammon) = (start("saw", &[]), start("backgammon", &[]));
    assert_eq!([&saved(&walk)["version"], &saved(&backgammon)["version"]], [1, 2]);

    let mut table = CheckedRoom::new(json!({"save": {"game": "hearts", "moves": in_order()}}), &["Ann", "Bob"]);
    table.play("Bob", "pass 3C 7C JC");
    let file = serde_json::from_slice::<Value>(&table.room.save().to_bytes()).unwrap();
    assert_eq!(file["sealed"], json!([{"seat": 1, "move": "pass 3C 7C JC"}]));
    assert_eq!(json!(load(&file).unwrap().to_move()), json!([0, 2, 3]));
}

fn backgammon(more: &Value, names: &[&str]) -> CheckedRoom {
    let mut request = json!({"save": {"game": "backgammon", "moves": ["dice 31"]}});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    CheckedRoom::new(request, names)
}

#[test]
fn a_move_and_the_roll_after_it_are_one_event_and_are_undone_and_redone_together() {
    let mut table = backgammon(&json!({"undo": "free"}), &["Ann", "Bob"]);
    let [update] = &table.play("Ann", "8/5 6/5")[..] else { panic!("not one update") };
    assert_eq!((&update["ply"], &update["move"], &update["turn"]), (&json!(3), &json!("8/5 6/5"), &json!(1)));
    let moves = watched(&table.room).moves;

    for (command, ply) in [(json!({"type": "seek", "ply": 2}), 1), (json!({"type": "redo"}), 3)] {
        assert_eq!(table.send("Ann", command)[0]["type"], "offer");
        table.send("Bob", json!({"type": "accept"}));
        assert_eq!((table.standing().1, &watched(&table.room).moves), (ply, &moves));
    }
}

#[test]
fn nobody_rolls_again_behind_anothers_back() {
    let undo = json!({"type": "undo"});
    let mut table = backgammon(&json!({}), &["Ann"]);
    assert_eq!(table.refusal("Ann", json!({"type": "seek", "ply": 0})), "undo_off");
    table.play("Ann", "8/5 6/5");
    assert_eq!(table.refusal("Ann", undo.clone()), "undo_off");

    let mut table = backgammon(&json!({}), &["host", "Bob"]);
    table.play("host", "8/5 6/5");
    table.send("Bob", json!({"type": "stand"}));
    for way_in in [
        &[json!({"type": "free", "seat": 1, "to": "hard"})][..],
        &[json!({"type": "free", "seat": 1}), json!({"type": "sit", "seat": 1})],
    ] {
        way_in.iter().for_each(|command| drop(table.send("host", command.clone())));
        assert_eq!(table.refusal("host", undo.clone()), "undo_off");
    }

    let mut table = backgammon(&json!({"undo": "off"}), &["Ann", "Bob"]);
    table.play("Ann", "8/5 6/5");
    assert_eq!(table.refusal("Ann", undo.clone()), "undo_off");

    let mut table = backgammon(&json!({"seats": ["human", "random"]}), &["Ann"]);
    table.play("Ann", "8/5 6/5");
    table.run_bots();
    table.send("Ann", undo.clone());
    assert_eq!((table.standing().1, table.refusal("Ann", undo)), (1, json!("nothing_to_undo")));
}

#[test]
fn a_turn_with_no_choice_plays_itself_and_undo_goes_back_past_it() {
    let moves = ["dice 61", "13/7 24/23", "dice 61", "24/18* 8/7", "dice 66"];
    let mut table = CheckedRoom::new(json!({"save": {"game": "backgammon", "moves": moves}}), &["Ann", "Bob"]);
    assert!(watched(&table.room).standing.forced);
    table.run_bots();
    assert_eq!(watched(&table.room).moves[5], "pass");
    assert_eq!(table.send("Ann", json!({"type": "undo"}))[0]["ply"], 1);
}

#[test]
fn a_draft_shows_the_steps_so_far_and_changes_nothing() {
    let mut table = backgammon(&json!({}), &["Ann", "Bob"]);
    let draft = |picks: &[&str]| json!({"type": "draft", "picks": picks});
    let half = table.send("Ann", draft(&["e1", "i1"])).remove(0);
    assert_eq!((&half["move"], &half["view"]["facts"][0]), (&json!(null), &json!("164 pips")));
    assert_eq!(table.send("Ann", draft(&["e1", "i1", "h1", "i1"]))[0]["move"], "8/5 6/5");
    assert_eq!(table.refusal("Ann", draft(&["e1", "i1", "e1", "i1"])), "illegal_move");
    assert_eq!(table.refusal("Bob", draft(&["e1", "i1"])), "not_your_turn");
    assert_eq!(table.standing(), (0, 1, 0));
}

#[test]
fn whoever_takes_a_seat_after_a_second_roll_is_told_that_it_changed_hands() {
    let mut table = backgammon(&json!({}), &["Ann"]);
    table.send("Ann", json!({"type": "sit", "seat": 1}));
    table.play("Ann", "8/5 6/5");
    table.send("Ann", json!({"type": "undo"}));
    table.send("Ann", json!({"type": "stand", "seat": 1}));
    assert_eq!(table.join("Bob")[0]["shared"], true);
}

#[test]
fn a_save_may_leave_out_forced_moves_but_not_grow_without_end_or_seal_a_lone_move() {
    let hit = ["dice 61", "13/7 24/23", "dice 61", "24/18* 8/7", "dice 66"].map(String::from);
    let hit_in_a_match =
        [&hit[..2], &["double".into(), "take".into()], &hit[2..4], &["roll", "dice 66", "dice 21"].map(String::from)]
            .concat();
    let game = load(&json!({"game": "backgammon", "options": {"match": 5}, "moves": hit_in_a_match})).unwrap();
    assert_eq!(Save::of(&game, Vec::new()).moves[6..], ["roll", "dice 66", "pass", "roll", "dice 21"]);

    let sealed = json!({"version": 2, "game": "saw", "moves": [], "sealed": [{"seat": 0, "move": "a1"}]});
    assert!(load(&sealed).err().unwrap().contains("no seats are to move together"));

    let stuck = [&STUCK[..], &["dice 66"; 60_000]].concat();
    assert!(load(&json!({"game": "backgammon", "moves": stuck})).err().unwrap().contains("at most 100000 moves"));
}
