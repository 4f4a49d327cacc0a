//! What makes play pleasant from far away: effects, the short form of an update, and clocks that allow for delay.

use std::time::Duration;

use boardroom_shared::protocol::Message;
use serde_json::{Value, json};

use crate::support::server::Server;
use crate::support::socket::Socket;

async fn join(server: &Server, code: &str, mut request: Value) -> (Socket, Value) {
    let mut socket = Socket::open(server, code).await;
    request["type"] = "join".into();
    socket.send(request).await;
    let welcome = socket.next("welcome").await;
    (socket, welcome)
}

#[tokio::test]
async fn effects_go_only_to_whoever_is_to_move_and_the_short_form_says_what_the_long_one_does() {
    let server = Server::start().await;
    let code = server.create(json!({"game": "saw"})).await;
    let (mut ann, _) = join(&server, &code, json!({"effects": true})).await;
    assert_eq!(ann.next("effects").await, json!({"type": "effects", "rev": 0, "effects": [], "places": 0}));
    let (mut bob, _) = join(&server, &code, json!({"effects": true, "compact": true})).await;
    ann.play("a1").await;
    let long = ann.next("update").await;
    let short = bob.receive().await.unwrap();
    assert_eq!(short, json!([1, 1, 0, "a1", 1, [["a1", [0]]], [0, "a1"], ["a1"], ["a2", "b1"], {"hollow": ["a1"]}]));
    assert_eq!(json!(Message::from_json(&short.to_string()).unwrap()), long);

    let effect = bob.next("effects").await["effects"][0].take();
    ann.send(json!({"type": "ping"})).await;
    assert_eq!(ann.receive().await.unwrap()["type"], "pong");
    bob.play(effect["move"].as_str().unwrap()).await;
    let mut view = ann.next("update").await["view"].take();
    view.as_object_mut().unwrap().remove("choices");
    assert_eq!(effect["view"], view);
}

/// Two guesses at the other cup agree about one time in twenty, and each connection brings two new ones.
#[tokio::test]
async fn a_move_that_turns_up_hidden_dice_never_has_an_effect() {
    let server = Server::start().await;
    let code = server.create(json!({"game": "liars-dice", "options": {"dice": 2}})).await;
    let (mut ann, _) = join(&server, &code, json!({})).await;
    let _bob = join(&server, &code, json!({"token": "bob"})).await;
    ann.play("1x2").await;
    ann.next("update").await;
    for _ in 0..60 {
        let (mut bob, _) = join(&server, &code, json!({"token": "bob", "effects": true})).await;
        let effects = bob.next("effects").await["effects"].take();
        let moves = Vec::from_iter(effects.as_array().unwrap().iter().map(|effect| effect["move"].as_str().unwrap()));
        assert!(moves.contains(&"2x2") && !moves.contains(&"liar"), "{moves:?}");
    }
}

/// A test's socket answers a ping only when it is read, so one that is read seldom seems far away.
#[tokio::test]
async fn the_delay_of_a_player_who_is_slow_to_answer_pings_goes_into_the_log() {
    let server = Server::start().await;
    let code = server.create(json!({"game": "saw", "clock": "5+0"})).await;
    let mut ann = Socket::open(&server, &code).await;
    ann.send(json!({"type": "join"})).await;
    for _ in 0..3 {
        ann.answer_ping_after(Duration::from_millis(600)).await;
    }
    ann.assert_quiet().await;
    let db = rusqlite::Connection::open(server.data.path().join("boardroom.db")).unwrap();
    let last: String = db.query_one("SELECT entry FROM events ORDER BY id DESC LIMIT 1", [], |row| row.get(0)).unwrap();
    assert_eq!(last, r#"{"lagged":{"seats":[0],"milliseconds":500}}"#);
}

#[tokio::test]
async fn a_seat_with_a_near_and_a_far_connection_fills_neither_the_log_nor_the_rooms_limits() {
    let server = Server::start().await;
    let code = server.create(json!({"game": "saw", "clock": "5+0"})).await;
    let mut devices = Vec::new();
    for delay in [0, 100] {
        let mut device = Socket::open(&server, &code).await;
        device.send(json!({"type": "join", "token": "ann"})).await;
        for _ in 0..3 {
            device.answer_ping_after(Duration::from_millis(delay)).await;
        }
        devices.push(device);
    }
    for turn in 0..120 {
        devices[turn % 2].play("no such move").await;
        devices[turn % 2].next("error").await;
    }
    let db = rusqlite::Connection::open(server.data.path().join("boardroom.db")).unwrap();
    let count = "SELECT count(*) FROM events WHERE entry LIKE '%lagged%'";
    let notes: usize = db.query_one(count, [], |row| row.get(0)).unwrap();
    assert!(notes < 20, "{notes}");
}
