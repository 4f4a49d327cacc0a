//! The HTTP routes.

use serde_json::json;

use crate::support::server::Server;
use crate::support::socket::Socket;

#[tokio::test]
async fn the_server_is_alive_has_a_page_and_lists_its_games() {
    let server = Server::start().await;
    for path in ["/healthz", "/", "/r/7GQ2M9XD"] {
        assert_eq!(server.request("GET", path, b"").await.0, 200, "{path}");
    }
    let games = server.get("/api/games").await;
    assert_eq!((&games[0]["id"], &games[0]["name"]), (&json!("saw"), &json!("Self-avoiding walk")));
    let size = json!({"key": "size", "help": "Squares along each side", "type": "number", "min": 2, "max": 1000, "default": 8, "is_side": true});
    assert_eq!(games[0]["options"][0], size);
    assert_eq!(server.get("/api/games?game=saw").await, json!([games[0]]));
    assert_eq!(server.get("/api/games?game=none").await, json!([]));
}

#[tokio::test]
async fn a_new_room_is_found_by_its_code_however_that_is_typed() {
    let server = Server::start().await;
    let (status, made) = server.json("POST", "/api/rooms", r#"{"game":"numerical","unknown":1}"#).await;
    let code = made["code"].as_str().unwrap();
    assert_eq!((status, &made["link"]), (201, &json!(format!("{}/r/{code}", server.url()))));

    let typed = format!("{}-{}", &code[..4], &code[4..]).replace('0', "O").replace('1', "L").to_lowercase();
    let room = server.get(&format!("/api/rooms/{typed}")).await;
    let facts = ["code", "game", "rev", "ply", "turn", "outcome"].map(|key| room[key].clone());
    assert_eq!(json!(facts), json!([code, "numerical", 0, 0, 0, null]));
}

#[tokio::test]
async fn a_bad_request_gets_a_status_a_code_and_the_cause() {
    let server = Server::start().await;
    let huge = " ".repeat((16 << 20) + 4097);
    for (route, body, status, code, cause) in [
        ("POST /api/rooms", "{", 400, "bad_message", "cut off"),
        ("POST /api/rooms", r#"{"game":"polo"}"#, 400, "no_such_game", "choose saw, numerical"),
        ("POST /api/rooms", r#"{"game":"saw","options":{"sise":9}}"#, 400, "bad_option", "did you mean size?"),
        ("POST /api/rooms", r#"{"game":"saw","options":{"size":1001}}"#, 400, "bad_option", "from 2 to 1000"),
        ("POST /api/rooms", r#"{"game":"saw","seats":["human"]}"#, 400, "bad_seats", "saw has 2 seats"),
        ("POST /api/rooms", r#"{"game":"saw","seats":["human","cat"]}"#, 400, "bad_seats", "not a kind of seat"),
        ("POST /api/rooms", r#"{"save":{"game":"saw","moves":["a1","b2"]}}"#, 400, "bad_save", "move 2 of the save"),
        ("POST /api/rooms", &huge, 413, "too_large", "16 MiB"),
        ("GET /api/rooms/AAAAAAAA", "", 404, "no_such_room", "there is no room AAAAAAAA"),
        ("GET /api/rooms/%FF/save", "", 404, "no_such_room", "is not a room code"),
        ("GET /nowhere", "", 404, "bad_route", "no such route"),
        ("GET /ws/AAAAAAAA", "", 400, "bad_route", "is a websocket"),
        ("DELETE /api/games", "", 405, "bad_route", "another method"),
    ] {
        let (method, path) = route.split_once(' ').unwrap();
        let (got, answer) = server.json(method, path, body).await;
        assert_eq!((got, answer["code"].as_str().unwrap()), (status, code), "{answer}");
        assert!(answer["message"].as_str().unwrap().contains(cause), "{answer}");
    }
}

#[tokio::test]
async fn a_room_is_saved_and_loaded_with_or_without_its_history() {
    let server = Server::start().await;
    let code = server.create(json!({"game": "saw", "options": {"size": 4}})).await;
    let (mut ann, _) = Socket::join(&server, &code, "Ann").await;
    ann.send(json!({"type": "sit", "seat": 1})).await;
    for command in
        [json!({"type": "move", "move": "1,1"}), json!({"type": "move", "move": "up"}), json!({"type": "undo"})]
    {
        ann.send(command).await;
        ann.next("update").await;
    }
    let save = server.get(&format!("/api/rooms/{code}/save")).await;
    let expected = json!({"format": "boardroom-save", "version": 1, "game": "saw", "seats": ["human", "human"],
        "options": {"size": 4, "players": 2, "polygon": "start"}, "moves": ["a1"], "undone": ["a2"], "fixed": 0});
    assert_eq!(save, expected);

    for (history, undone, answer) in [(true, 1, "update"), (false, 0, "error")] {
        let code = server.create(json!({"save": save, "history": history})).await;
        let (mut bob, welcome) = Socket::join(&server, &code, "Bob").await;
        assert_eq!(json!([welcome["rev"], welcome["ply"], welcome["undone"]]), json!([0, 1, undone]));
        bob.send(json!({"type": "undo"})).await;
        bob.next(answer).await;
    }
}

#[tokio::test]
async fn a_save_is_checked_and_given_back_in_its_canonical_form() {
    let server = Server::start().await;
    let (status, save) = server.json("POST", "/api/saves", "\u{feff}{\"Game\":\"WILD\",\"moves\":[\"x b2\"]}").await;
    assert_eq!((status, &save["game"], &save["moves"]), (200, &json!("wild"), &json!(["b2=X"])));
    let (status, refusal) = server.json("POST", "/api/saves", r#"{"game":"wild","moves":["b9=X"]}"#).await;
    assert_eq!((status, &refusal["code"]), (400, &json!("bad_save")));
}

#[tokio::test]
async fn only_the_web_clients_own_files_are_served() {
    let server = Server::start().await;
    for (path, status) in [("js/front/main.js", 200), ("lib.rs", 404), ("protocol.d.ts", 404), ("../Cargo.toml", 404)] {
        assert_eq!(server.request("GET", &format!("/static/{path}"), b"").await.0, status, "{path}");
    }
    assert!(server.request("GET", "/api/qr?link=http://a.test/r/7GQ2M9XD", b"").await.1.contains("<svg"));
    assert_eq!(server.request("GET", &format!("/api/qr?link={}", "a".repeat(501)), b"").await.0, 400);
}
