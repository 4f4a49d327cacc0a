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
