//! Killing the server, and starting it again on the same port.

use futures_util::future::join_all;
use serde_json::json;
use tokio::sync::watch;

use crate::snake;
use crate::support::server::Server;
use crate::support::socket::Socket;

const SIZE: usize = 26;

/// Plays both seats flat out from `ply` until the connection ends, and returns the last ply that was seen.
async fn play_until_killed(mut socket: Socket, mut ply: usize, total: &watch::Sender<usize>) -> usize {
    // The limit leaves room on the board for the later rounds, however late the kill comes.
    for _ in 0..100 {
        socket.play(&snake(SIZE, ply)).await;
        let Some(update) = socket.try_next("update").await else { break };
        ply += 1;
        assert_eq!(update["ply"], ply);
        total.send_modify(|total| *total += 1);
    }
    ply
}

#[tokio::test]
async fn no_seen_move_is_lost_when_the_server_is_killed_during_play() {
    let mut server = Server::start().await;
    let codes = join_all((0..10).map(|_| server.create(json!({"game": "saw", "options": {"size": SIZE}})))).await;
    for code in &codes {
        let (mut socket, _) = Socket::join(&server, code, "Ann").await;
        socket.send(json!({"type": "sit", "seat": 1})).await;
        socket.next("your_seats").await;
    }
    let mut seen = vec![0; codes.len()];
    for kill_after in [1, 37, 150, 83, 0] {
        let (total, mut progress) = watch::channel(0);
        let mut games = Vec::new();
        for (code, &seen) in codes.iter().zip(&seen) {
            let (socket, welcome) = Socket::join(&server, code, "Ann").await;
            let ply = welcome["ply"].as_u64().unwrap() as usize;
            // The one move that was in flight may have been stored unseen.
            assert!(ply == seen || ply == seen + 1, "saw {seen} moves, but {ply} were kept");
            assert_eq!(welcome["moves"], json!((0..ply).map(|index| snake(SIZE, index)).collect::<Vec<_>>()));
            assert_eq!((&welcome["seats"], &welcome["rev"]), (&json!([0, 1]), &json!(ply)));
            games.push(play_until_killed(socket, ply, &total));
        }
        let kill = async {
            progress.wait_for(|&total| total >= kill_after).await.unwrap();
            server.kill().await;
        };
        (seen, ()) = tokio::join!(join_all(games), kill);
        server.restart().await;
    }
}

#[tokio::test]
async fn a_bot_whose_turn_it_is_moves_after_a_restart_and_goes_on_answering() {
    let mut server = Server::start().await;
    // Nobody has opened this room, so the kill is sure to come while the bot owes a move.
    let code = server.create(json!({"save": {"game": "saw", "moves": ["d4"]}, "seats": ["human", "random"]})).await;
    server.kill().await;
    server.restart().await;
    let (mut ann, _) = Socket::join(&server, &code, "Ann").await;
    let reply = ann.next("update").await;
    assert_eq!(reply["ply"], 2);

    server.kill().await;
    server.restart().await;
    let (mut ann, welcome) = Socket::join(&server, &code, "Ann").await;
    assert_eq!(welcome["moves"], json!(["d4", reply["move"]]));
    let choices = welcome["view"]["choices"].as_array().unwrap();
    ann.play(choices.iter().find(|choice| choice["loses"].is_null()).unwrap()["move"].as_str().unwrap()).await;
    assert_eq!([ann.next("update").await["ply"].take(), ann.next("update").await["ply"].take()], [3, 4]);
}

#[tokio::test]
async fn undone_moves_and_an_open_offer_outlast_a_restart() {
    let mut server = Server::start().await;
    let code = server.create(json!({"save": {"game": "saw", "moves": ["a1", "a2", "a3"]}})).await;
    let (mut ann, _) = Socket::join(&server, &code, "Ann").await;
    ann.send(json!({"type": "undo"})).await;
    ann.next("update").await;
    Socket::join(&server, &code, "Bob").await;
    ann.send(json!({"type": "redo"})).await;
    let offer = ann.next("offer").await;

    server.kill().await;
    server.restart().await;
    let (mut bob, welcome) = Socket::join(&server, &code, "Bob").await;
    assert_eq!(
        json!([welcome["seats"], welcome["rev"], welcome["undone"], welcome["offer"]["id"]]),
        json!([[1], 1, 1, offer["id"]])
    );
    bob.send(json!({"type": "accept", "offer": offer["id"]})).await;
    assert_eq!(bob.next("update").await["move"], "a3");
}
