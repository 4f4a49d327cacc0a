//! Whole events of each kind.

use std::collections::HashSet;

use super::*;
use crate::support::terminal::assert_says;

on_both_stores!(a_swiss_runs_from_its_entries_to_its_files, bots_play_rounds_that_start_by_themselves);

async fn a_swiss_runs_from_its_entries_to_its_files(club: Club) {
    let event = Event::new(&club, json!({"system": "swiss", "rounds": 3}), &["Ann", "Bob", "Cat", "Dan", "=1+1"]).await;
    let mut met = HashSet::new();
    for _ in 0..3 {
        let pairings = event.start_round().await;
        assert_eq!(event.refusal("POST /rounds", Value::Null).await, "409 not_now");
        assert_eq!(json!([pairings[2]["room"], pairings[2]["points"]]), json!([null, [1.0]]));
        for pairing in &pairings {
            let mut names: Vec<String> = serde_json::from_value(pairing["players"].clone()).unwrap();
            assert_eq!(event.part(&names[0]).await["room"], pairing["room"]);
            names.sort();
            assert!(met.insert(names), "{pairing} is a repeat");
        }
        event.play(&pairings[0]).await;
        event.draw(&pairings[1]).await;
        assert_eq!(each(&json!(latest(&event.get().await)), "points"), json!([[1.0, 0.0], [0.5, 0.5], [1.0]]));
    }
    let end = event.get().await;
    let total: f64 = each(&end["standings"], "points").as_array().unwrap().iter().map(|it| it.as_f64().unwrap()).sum();
    assert_eq!(json!([end["finished"], total]), json!([true, 9.0]));
    assert_eq!(event.refusal("POST /rounds", Value::Null).await, "409 not_now");

    let standings = event.file("standings.csv").await;
    assert!(standings.contains(",\"'=1+1\",") && !standings.contains("\"=1+1"), "{standings}");
    assert_eq!(event.file("report.trf").await.lines().filter(|line| line.starts_with("001")).count(), 5);
    let games = event.file("games.jsonl").await;
    assert_eq!(games.lines().count(), 3);
    assert_says(&games, &[r#""event":"Club night""#, r#""round":"3.1""#]);
}

async fn bots_play_rounds_that_start_by_themselves(club: Club) {
    let terms = json!({"system": "round-robin", "double": true, "auto": true, "interval": 0});
    let event = Event::new(&club, terms, &[]).await;
    for name in ["random bot", "random bot 2"] {
        assert_eq!(event.order("POST /bots", json!({"bot": "random"})).await["name"], name);
    }
    event.order("PATCH", json!({"starts_in": 1})).await;
    let end = event.until(|now| now["finished"] == true).await;
    let seating = |round: usize| end["rounds"][round][0]["entrants"].clone();
    assert_eq!(json!([end["planned_rounds"], seating(0)[0], seating(0)[1]]), json!([2, seating(1)[1], seating(1)[0]]));
    assert_eq!(event.file("games.jsonl").await.lines().count(), 2);
}

#[tokio::test]
async fn a_drawn_knockout_game_is_played_again_until_the_higher_seed_goes_through() {
    let club = Club::in_folder().await;
    let event = Event::new(&club, json!({"system": "knockout"}), &["Ann", "Bob", "Cat"]).await;
    let mut pairing = event.start_round().await.remove(0);
    let late = club.refusal(NOBODY, &event.route("POST /entries"), json!({"name": "Dan"})).await;
    let draw = event.refusal("PUT /rounds/1/boards/1", json!({"type": "result"})).await;
    assert_eq!([late, draw], ["409 not_now", "400 bad_message"]);
    for _ in 0..2 {
        event.draw(&pairing).await;
        let next = latest(&event.until(|now| latest(now)[0]["room"] != pairing["room"]).await).remove(0);
        assert_eq!(json!([next["points"], next["players"][0]]), json!([null, pairing["players"][1]]));
        pairing = next;
    }
    event.draw(&pairing).await;
    assert_eq!(latest(&event.get().await)[0]["advances"], 1);
    assert_says(&text(&event.part("Cat").await["status"]), &["Bob, who goes through as the higher seed. You are out"]);

    // A wrong winner is mended by taking the next round back.
    event.start_round().await;
    let cat_won = json!({"type": "result", "winners": [2]});
    assert_eq!(event.refusal("PUT /rounds/1/boards/1", cat_won.clone()).await, "409 not_now");
    event.order("DELETE /rounds/2", Value::Null).await;
    event.order("PUT /rounds/1/boards/1", cat_won).await;
    event.resign(&event.start_round().await[0], "Ann").await;
    let end = event.get().await;
    assert_eq!(json!([end["finished"], each(&end["standings"], "name")]), json!([true, ["Cat", "Ann", "Bob"]]));
    assert_eq!(event.refusal("DELETE /rounds/2", Value::Null).await, "409 not_now");
}

#[tokio::test]
async fn a_rated_pair_of_games_is_one_result_and_two_ratings() {
    let club = Club::in_folder().await;
    let mut event = Event::new(&club, json!({"system": "swiss", "pair": true, "rated": true}), &[]).await;
    assert_eq!(club.refusal(NOBODY, &event.route("POST /entries"), json!({"name": "Gus"})).await, "400 rated");
    for (name, token) in ["Ann", "Bob"].into_iter().zip(club.sign_up(["Ann", "Bob"]).await) {
        for _ in 0..2 {
            assert_eq!(club.ok(&token, &event.route("POST /entries"), json!({})).await["token"], token);
        }
        event.tokens.insert(name.into(), token);
    }
    let first = event.start_round().await.remove(0);
    event.play(&first).await;
    event.play(&latest(&event.until(|now| latest(now)[0]["room"] != first["room"]).await)[0]).await;
    assert_eq!(event.points().await, json!({"Ann": 0.5, "Bob": 0.5}));
    assert_eq!(club.get(NOBODY, "players/Ann").await["ratings"]["wild"]["games"], 2);
    assert_eq!(each(&club.get(&event.tokens["Bob"], "me/tournaments").await["tournaments"], "finished"), json!([true]));

    club.ok(&event.tokens["Bob"], "POST me/deletion", json!({"password": PASSWORD})).await;
    event.until(|now| each(&now["entrants"], "name") == json!(["Ann", "Deleted player 2"])).await;
    for game in latest(&event.get().await)[0]["games"].as_array().unwrap() {
        club.until(NOBODY, &format!("rooms/{}", text(&game["room"])), |room| !room.to_string().contains("Bob")).await;
    }
    assert!(club.stored_logs().contains("Ann") && !club.stored_logs().contains("Bob"));
}

#[tokio::test]
async fn tables_of_four_show_no_card_on_their_small_boards() {
    let club = Club::in_folder().await;
    let terms = json!({"game": "hearts", "system": "swiss", "rounds": 2});
    let event = Event::new(&club, terms, &["A", "B", "C", "D", "E", "F", "G", "H", "I"]).await;
    let pairings = event.start_round().await;
    assert_eq!(Vec::from_iter(pairings.iter().map(|it| it["players"].as_array().unwrap().len())), [4, 4, 1]);
    let boards = event.order("GET /boards", Value::Null).await["boards"].take();
    let (_, watched) = club.join(&text(&pairings[0]["room"]), "a watcher", "").await;
    assert_eq!(json!([boards[0]["view"], watched["seats"]]), json!([watched["view"], []]));

    event.resign(&pairings[0], &text(&pairings[0]["players"][1])).await;
    event.order("PUT /rounds/1/boards/2", json!({"type": "result", "winners": [pairings[1]["entrants"][3]]})).await;
    let points = each(&json!(latest(&event.get().await)), "points");
    assert_eq!(points, json!([[1.0, 0.0, 1.0, 1.0], [0.0, 0.0, 0.0, 1.0], [1.0]]));
    assert_ne!(event.start_round().await[2]["players"], pairings[2]["players"]);
    let knockout = json!({"name": "Cup", "game": "hearts", "system": "knockout"});
    assert_eq!(club.refusal(NOBODY, "POST tournaments", knockout).await, "400 bad_seats");
}

#[tokio::test]
async fn a_knockout_is_won_by_a_bye_when_everyone_else_has_left() {
    let club = Club::in_folder().await;
    let event = Event::new(&club, json!({"system": "knockout"}), &["Ann", "Bob", "Cat"]).await;
    event.resign(&event.start_round().await[0], "Bob").await;
    for id in 0..2 {
        event.order(&format!("PATCH /entries/{id}"), json!({"withdrawn": true})).await;
    }
    event.start_round().await;
    assert_eq!(event.get().await["status"], "The tournament is over, and Cat has won.");
}
