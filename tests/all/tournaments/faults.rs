//! Servers that race, die or move.

use std::collections::HashSet;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use super::*;
use crate::support::server;
use crate::support::terminal::assert_says;

on_both_stores!(
    a_round_that_is_asked_for_many_times_at_once_is_paired_once,
    killing_a_server_loses_no_result_and_no_round
);

async fn a_round_that_is_asked_for_many_times_at_once_is_paired_once(club: Club) {
    let event = Event::new(&club, json!({"system": "round-robin"}), &["Ann", "Bob", "Cat", "Dan"]).await;
    let route = event.route("POST /rounds");
    for _ in 0..3 {
        let answers = join_all((0..6).map(|_| club.ask(&event.organiser, &route, Value::Null))).await;
        let mut statuses = Vec::from_iter(answers.iter().map(|(status, _)| *status));
        statuses.sort_unstable();
        assert_eq!(statuses, [201, 409, 409, 409, 409, 409]);
        join_all(latest(&event.get().await).iter().map(|pairing| event.play(pairing))).await;
    }
    assert_eq!(event.get().await["finished"], true);
    assert_eq!(club.command(&["list"]).await.lines().count(), 6);
}

/// The server dies at some moment of starting each round, and again just after a game's last move was sent.
async fn killing_a_server_loses_no_result_and_no_round(mut club: Club) {
    let names = ["A", "B", "C", "D", "E", "F"];
    let Event { code, organiser, tokens, .. } = Event::new(&club, json!({"system": "round-robin"}), &names).await;
    for (round, microseconds) in (1..).zip([0, 1500, 3000, 6000, 12_000]) {
        let moment = Duration::from_micros(microseconds);
        let head = format!("POST /api/tournaments/{code}/rounds HTTP/1.0\r\nAuthorization: Bearer {organiser}\r\n\r\n");
        let mut stream = TcpStream::connect(("127.0.0.1", club.servers[0].port)).await.unwrap();
        stream.write_all(head.as_bytes()).await.unwrap();
        crash(&mut club, moment).await;

        let now = Event { club: &club, code: code.clone(), organiser: organiser.clone(), tokens: tokens.clone() };
        club.ask(&organiser, &now.route("POST /rounds"), json!({"round": round})).await;
        let pairings = latest(&now.until(|it| it["rounds"].as_array().unwrap().len() == round).await);
        join_all(pairings[1..].iter().map(|pairing| now.play(pairing))).await;
        let room = text(&pairings[0]["room"]);
        let resign = async |club: &Club| {
            let mut socket = Socket::open(&club.servers[0], &room).await;
            socket.send(json!({"type": "join", "token": tokens[&text(&pairings[0]["players"][1])]})).await;
            socket.next("welcome").await;
            socket.send(json!({"type": "resign"})).await;
            socket
        };
        let _socket = resign(&club).await;
        crash(&mut club, moment / 3).await;
        let _socket = resign(&club).await;
        club.until(NOBODY, &format!("tournaments/{code}"), |it| it["in_play"] == false).await;
    }

    let end = club.get(NOBODY, &format!("tournaments/{code}")).await;
    let pairings = Vec::from_iter(end["rounds"].as_array().unwrap().iter().flat_map(|round| round.as_array().unwrap()));
    let pair =
        |pairing: &&Value| Vec::from_iter(names.iter().filter(|name| pairing["players"].to_string().contains(**name)));
    assert_eq!([pairings.len(), pairings.iter().map(pair).collect::<HashSet<_>>().len()], [15, 15]);
    assert!(end["finished"] == true && pairings.iter().all(|pairing| pairing["points"] == json!([1.0, 0.0])), "{end}");
    assert_eq!(club.command(&["list"]).await.lines().count(), 15);
}

/// The wait only moves the point of the crash. The test must pass wherever that falls.
async fn crash(club: &mut Club, after: Duration) {
    std::thread::sleep(after);
    club.servers[0].kill().await;
    club.servers[0].restart().await;
}

#[tokio::test]
async fn a_tournament_in_play_survives_a_copy_and_a_repair_and_the_host_can_delete_it() {
    let mut old = Club::in_folder().await;
    let event = Event::new(&old, json!({"system": "swiss"}), &["Ann", "Bob", "Cat", "Dan"]).await;
    let pairings = event.start_round().await;
    event.play(&pairings[0]).await;
    let before = event.get().await;
    let Event { code, organiser, tokens, .. } = event;
    assert_says(&old.command(&["tournament", "list"]).await, &[&code, "open  Club night"]);
    assert_eq!(
        serde_json::from_str::<Value>(&old.command(&["export", &code]).await).unwrap()["rounds"],
        before["rounds"]
    );
    old.servers[0].kill().await;
    let assert_goes_on = async |club: &Club| {
        let event = Event { club, code: code.clone(), organiser: organiser.clone(), tokens: tokens.clone() };
        assert_eq!(event.get().await["rounds"], before["rounds"]);
        event.play(&pairings[1]).await;
        assert_eq!(event.start_round().await.len(), 2);
    };

    let new = Club::in_database().await;
    let folder = old.servers[0].data.path().to_str().unwrap();
    for _ in 0..2 {
        assert!(server::run(&["copy", "--data", folder, "--database", &new.database.as_ref().unwrap().url()]).await.0);
    }
    assert_goes_on(&new).await;
    assert_says(&new.command(&["delete", &code]).await, &["Deleted"]);
    assert_eq!(new.refusal(NOBODY, &format!("GET tournaments/{code}"), Value::Null).await, "404 no_such_tournament");

    // The first page is the one that says where every table is.
    let file = old.servers[0].data.path().join("boardroom.db");
    let mut bytes = std::fs::read(&file).unwrap();
    bytes[100..4096].fill(0xAA);
    std::fs::write(&file, bytes).unwrap();
    let said = old.command(&["repair"]).await;
    assert!(said.contains("Saved 2 rooms") && !said.contains("lost"), "{said}");
    old.servers[0].restart().await;
    assert_goes_on(&old).await;
}
