//! Several servers on one PostgreSQL.

mod faults;
mod setup;
mod storm;

use futures_util::future::join_all;
use serde_json::json;
use throwaway_postgres::Postgres;

use crate::support::server::Server;
use crate::support::socket::Socket;

/// Starts servers all at once.
async fn servers<const N: usize>(urls: [&str; N]) -> [Server; N] {
    let start = async |url| Server::with(&["--no-rate-limits", "--database", url]).await;
    join_all(urls.map(start)).await.try_into().ok().unwrap()
}

#[tokio::test]
async fn people_on_different_servers_see_each_others_moves_offers_chat_and_rematch() {
    let database = Postgres::start();
    let [a, b, c] = servers([database.url().as_str(); 3]).await;
    let code = a.create(json!({"game": "saw", "public": true})).await;
    let (mut ann, _) = Socket::join(&b, &code, "Ann").await;
    let (mut bob, welcome) = Socket::join(&c, &code, "Bob").await;
    assert_eq!((&welcome["seats"], &ann.next("seated").await["name"]), (&json!([1]), &json!("Bob")));
    assert_eq!(ann.next("presence").await["present"], json!([0, 1]));
    assert_eq!(a.get("/api/rooms").await["rooms"][0]["players"][1]["name"], "Bob");
    assert_eq!(a.get("/api/rooms").await["rooms"][0]["present"], json!([0, 1]));

    ann.play("c3").await;
    assert_eq!([ann.next("update").await["move"].take(), bob.next("update").await["move"].take()], ["c3", "c3"]);
    bob.send(json!({"type": "chat", "text": "'; -- é 🎲"})).await;
    assert_eq!(ann.next("chat").await["text"], "'; -- é 🎲");
    for request in ["undo", "draw"] {
        ann.send(json!({"type": request})).await;
        assert_eq!(bob.next("offer").await["kind"], request);
        bob.send(json!({"type": "accept"})).await;
        assert_eq!(ann.next("update").await, bob.next("update").await);
    }
    bob.send(json!({"type": "rematch"})).await;
    ann.next("offer").await;
    ann.send(json!({"type": "rematch"})).await;
    let next = bob.next("rematch").await["code"].take();
    let (_, welcome) = Socket::join(&a, next.as_str().unwrap(), "Bob").await;
    assert_eq!(json!([welcome["seats"], welcome["chat"][0]["text"]]), json!([[0], "'; -- é 🎲"]));
    assert_eq!(a.get("/api/rooms").await["rooms"], json!([]));
}

#[tokio::test]
async fn a_killed_servers_player_is_missed_and_the_other_servers_flag_a_clock_once() {
    let database = Postgres::start();
    let [mut a, b, c] = servers([database.url().as_str(); 3]).await;
    let code = a.create(json!({"game": "saw", "clock": {"per_move": 5}})).await;
    let (mut bob, _) = Socket::join(&a, &code, "Bob").await;
    let (mut ann, _) = Socket::join(&b, &code, "Ann").await;
    let (mut eve, _) = Socket::join(&c, &code, "Eve").await;
    bob.play("a1").await;
    ann.next("update").await;
    a.kill().await;
    let mut is_missed = false;
    let mut has_flagged = false;
    while !(is_missed && has_flagged) {
        let message = ann.receive().await.unwrap();
        is_missed |= message["present"] == json!([1]);
        has_flagged |= message["outcome"]["reason"] == "Player 2 ran out of time";
    }
    assert_eq!([eve.next("update").await["rev"].take(), eve.next("update").await["rev"].take()], [1, 2]);
    assert_eq!(database.sql("SELECT count(*) FROM boardroom.events WHERE entry LIKE '%flagged%'"), "1");
}
