//! The lobby, clocks, chat and rematches, on a real server and in the terminal client.

use serde_json::{Value, json};

use crate::support::server::Server;
use crate::support::socket::Socket;
use crate::support::terminal::{User, assert_says};

async fn listed(server: &Server, query: &str) -> (Vec<String>, Value) {
    let lobby = server.get(&format!("/api/rooms{query}")).await;
    (
        lobby["rooms"].as_array().unwrap().iter().map(|room| room["code"].as_str().unwrap().into()).collect(),
        lobby["next"].clone(),
    )
}

#[tokio::test]
async fn the_lobby_pages_the_public_rooms_by_game_and_survives_a_restart() {
    let mut server = Server::start().await;
    server.create(json!({"game": "wild"})).await;
    let wild = server.create(json!({"game": "wild", "public": true, "clock": "3+2"})).await;
    for _ in 0..20 {
        server.create(json!({"game": "saw", "public": true})).await;
    }
    let (mut ann, _) = Socket::join(&server, &wild, "Ann").await;
    server.kill().await;
    server.restart().await;
    assert_eq!(listed(&server, "").await.1, 2);
    for query in ["?page=2", "?game=WILD"] {
        assert_eq!(listed(&server, query).await, (vec![wild.clone()], Value::Null));
    }
    assert_eq!(server.json("GET", "/api/rooms?page=0", "").await.0, 400);
    let said = User::new().output(&format!("rooms wild --server {}", server.url()), "").await;
    assert_says(&said, &[&wild, "Wild Tic-Tac-Toe, 1 free seat, 3+2, Ann", "boardroom join"]);

    assert!(ann.try_next("pong").await.is_none());
    let (mut ann, _) = Socket::join(&server, &wild, "Ann").await;
    ann.send(json!({"type": "resign"})).await;
    ann.next("update").await;
    ann.assert_quiet().await;
    assert!(listed(&server, "?game=wild").await.0.is_empty());
}

#[tokio::test]
async fn chat_an_open_offer_and_the_clocks_survive_a_kill() {
    let mut server = Server::start().await;
    let code = server.create(json!({"game": "saw", "clock": {"bank": 3600, "increment": 7}})).await;
    let (mut ann, _) = Socket::join(&server, &code, "Ann").await;
    let (mut bob, _) = Socket::join(&server, &code, "Bob").await;
    ann.play("a1").await;
    bob.next("update").await;
    bob.play("a2").await;
    let left = bob.next("update").await["clocks"]["left"][1].clone();
    bob.send(json!({"type": "chat", "text": "a draw?"})).await;
    bob.send(json!({"type": "draw"})).await;
    bob.next("offer").await;
    server.kill().await;
    server.restart().await;

    let (_, welcome) = Socket::join(&server, &code, "Ann").await;
    assert_eq!((&welcome["chat"][0]["text"], &welcome["offer"]["kind"]), (&json!("a draw?"), &json!("draw")));
    assert_eq!((&welcome["clocks"]["left"][1], &welcome["clocks"]["running"]), (&left, &json!(0)));
}

#[tokio::test]
async fn two_terminals_chat_draw_and_take_a_watcher_to_the_rematch() {
    let server = Server::start().await;
    let users = [(); 3].map(|()| User::new());
    let mut ann = users[0].start(&format!("new wild --clock 60+0 --name Ann --no-board --server {}", server.url()));
    let link = ann.link().await;
    let mut bob = users[1].start(&format!("join {link} --name Bob --no-board"));
    bob.expect("You are Player 2").await;
    let mut eve = users[2].start(&format!("join {link} --name Eve --no-board"));
    eve.expect("Time left: Player 1 1:00:00, Player 2 1:00:00.").await;
    eve.enter("say Good luck, both").await;
    ann.expect("Eve (watching): Good luck, both").await;
    for (request, result) in [("draw", "It is a draw: the players agreed"), ("rematch", "You are Player 1 (Bob)")] {
        ann.enter(request).await;
        bob.expect(&format!("Player 1 (Ann) asks for a {request}")).await;
        bob.enter("yes").await;
        bob.expect(result).await;
        ann.expect("The offer was accepted").await;
    }
    bob.enter("b2=X").await;
    eve.expect("Player 1 (Bob) played b2=X").await;

    bob.enter("stand").await;
    ann.expect("The seat of Player 1 is now free").await;
    ann.enter("free 1 hard").await;
    bob.expect("The hard bot now plays for Player 1").await;
}
