//! Rooms over websockets.

use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::snake;
use crate::support::server::Server;
use crate::support::socket::Socket;

async fn seat(server: &Server, code: &str, count: usize) -> Vec<Socket> {
    let mut sockets = Vec::new();
    for index in 0..count {
        sockets.push(Socket::join(server, code, &format!("P{index}")).await.0);
    }
    sockets
}

#[tokio::test]
async fn five_players_and_a_watcher_see_every_move_of_a_walk_in_order() {
    let server = Server::start().await;
    let code = server.create(json!({"game": "saw", "options": {"players": 5}})).await;
    let mut sockets = seat(&server, &code, 6).await;
    for (index, text) in ["a1", "a2", "a3", "b3", "c3", "c2", "c1", "b1", "a1"].into_iter().enumerate() {
        sockets[index % 5].play(text).await;
        for socket in &mut sockets {
            let update = socket.next("update").await;
            let outcome =
                if index == 8 { json!({"winners": [3], "reason": "the walk closed a polygon"}) } else { Value::Null };
            assert_eq!(
                json!([update["rev"], update["ply"], update["move"], update["outcome"]]),
                json!([index + 1, index + 1, text, outcome])
            );
        }
    }
}

#[tokio::test]
async fn of_twenty_clients_racing_for_one_seat_exactly_one_gets_it() {
    let server = Server::start().await;
    let code = server.create(json!({"game": "wild", "seats": ["human", "random"]})).await;
    let mut sockets = join_all((0..20).map(|_| Socket::open(&server, &code))).await;
    join_all(sockets.iter_mut().map(|socket| socket.send(json!({"type": "join", "name": "Ann"})))).await;
    let welcomes = join_all(sockets.iter_mut().map(|socket| socket.next("welcome"))).await;
    let count = |seats: Value| welcomes.iter().filter(|welcome| welcome["seats"] == seats).count();
    assert_eq!((count(json!([0])), count(json!([]))), (1, 19));
}

#[tokio::test]
async fn a_token_gets_its_seats_back_and_never_a_second_one() {
    let server = Server::start().await;
    let (_, made) = server.json("POST", "/api/rooms", r#"{"game":"saw","options":{"players":4}}"#).await;
    let code = made["code"].as_str().unwrap();
    let join = async |command: Value| {
        let mut socket = Socket::open(&server, code).await;
        socket.send(command).await;
        let welcome = socket.next("welcome").await;
        (socket, welcome)
    };
    assert_eq!(join(json!({"type": "join", "name": "W", "watch": true})).await.1["seats"], json!([]));
    let (mut ann, first) = join(json!({"type": "join", "name": "Ann"})).await;
    assert_eq!(join(json!({"type": "join", "name": "Host", "token": made["token"]})).await.1["seats"], json!([1]));

    ann.send(json!({"type": "sit", "seat": 3})).await;
    assert_eq!(ann.next("your_seats").await["seats"], json!([0, 3]));
    assert_eq!(join(json!({"type": "join", "name": "Ann", "token": first["token"]})).await.1["seats"], json!([0, 3]));

    for entry in std::fs::read_dir(server.data.path())
        .unwrap()
        .filter(|entry| entry.as_ref().unwrap().metadata().unwrap().len() > 0)
    {
        let stored = String::from_utf8_lossy(&std::fs::read(entry.unwrap().path()).unwrap()).into_owned();
        assert!([&made, &first].iter().all(|answer| !stored.contains(answer["token"].as_str().unwrap())));
    }
}

#[tokio::test]
async fn commands_that_were_sent_before_a_close_all_run() {
    let server = Server::start().await;
    let code = server.create(json!({"game": "saw", "options": {"size": 16}})).await;
    let (mut ann, _) = Socket::join(&server, &code, "Ann").await;
    ann.send(json!({"type": "sit", "seat": 1})).await;
    ann.next("your_seats").await;
    let (mut watcher, _) = Socket::join(&server, &code, "Cy").await;
    for index in 0..200 {
        ann.play(&snake(16, index)).await;
    }
    ann.frame(Message::Close(None)).await;
    for ply in 1..=200 {
        assert_eq!(watcher.next("update").await["ply"], ply);
    }
}

#[tokio::test]
async fn an_oversized_message_closes_the_connection_with_the_reason() {
    let server = Server::start().await;
    let (mut ann, _) = Socket::join(&server, &server.create(json!({"game": "saw"})).await, "Ann").await;
    // Only the header of a frame of 1 MiB, so that no unread bytes turn the close into a reset.
    ann.raw(&[0x81, 0xff, 0, 0, 0, 0, 0, 0x10, 0, 0, 0, 0, 0, 0]).await;
    assert_eq!(ann.receive().await, None);
    assert_eq!(ann.closed, "a message may be 64 KiB at most (1009)");
}

#[tokio::test]
async fn each_refusal_goes_to_its_sender_alone_in_order_and_changes_nothing() {
    let server = Server::start().await;
    let code = server.create(json!({"save": {"game": "numerical", "moves": ["a1=1", "b1=6", "a2=3"]}})).await;
    let mut sockets = seat(&server, &code, 3).await;
    let play = |text| json!({"type": "move", "move": text, "id": text}).to_string();
    let cases = [
        (1, play("c3=7"), "illegal_move", "7 is odd; you play the even numbers: 2, 4, 8 are left"),
        (1, "{not json".into(), "bad_message", "not JSON"),
        (1, play("a1=2"), "illegal_move", "a1 is taken"),
        (1, play("c3=6"), "illegal_move", "6 is already used"),
        (1, r#"{"type":"dance"}"#.into(), "bad_message", "there is no command \"dance\""),
        (1, play("what"), "bad_move", "give a square and a number"),
        (0, play("c3=5"), "not_your_turn", "Player 2 is to move"),
        (2, play("c3=2"), "not_seated", "you are watching"),
    ];
    for (sender, frame, ..) in &cases {
        sockets[*sender].frame(frame.as_str()).await;
    }
    for (sender, frame, code, cause) in cases {
        let error = sockets[sender].next("error").await;
        assert_eq!(error["code"], code);
        assert_eq!(error["id"], serde_json::from_str::<Value>(&frame).unwrap_or_default()["id"]);
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
    }
    sockets[0].frame(vec![0xff]).await;
    assert_eq!(sockets[0].next("error").await["code"], "bad_message");
    for socket in &mut sockets {
        socket.assert_quiet().await;
    }
    sockets[1].play("c1=8").await;
    assert_eq!(sockets[1].next("update").await["rev"], 1);
    sockets[1].play("c2=2").await;
    assert_eq!(sockets[1].next("error").await["code"], "game_over");
}

#[tokio::test]
async fn a_connection_must_join_first_and_may_then_do_so() {
    let server = Server::start().await;
    let mut socket = Socket::open(&server, &server.create(json!({"game": "saw"})).await).await;
    socket.play("a1").await;
    socket.send(json!({"type": "join", "name": "n".repeat(41)})).await;
    socket.send(json!({"type": "join", "name": "Ann"})).await;
    for cause in ["must be a join", "40 characters"] {
        assert!(socket.next("error").await["message"].as_str().unwrap().contains(cause));
    }
    assert_eq!(socket.next("welcome").await["ply"], 0);
}

#[tokio::test]
async fn a_mistyped_code_is_refused_on_the_socket_and_makes_no_room() {
    let server = Server::start().await;
    for code in ["AAAAAAAA", "nonsense-code"] {
        let mut socket = Socket::open(&server, code).await;
        socket.send(json!({"type": "join", "name": "Ann"})).await;
        socket.play("a1").await;
        assert_eq!(socket.next("error").await["code"], "no_such_room");
        assert_eq!(socket.receive().await, None);
        assert_eq!(server.request("GET", &format!("/api/rooms/{code}"), b"").await.0, 404);
    }
}

#[tokio::test]
async fn commands_sent_without_waiting_run_in_order() {
    let server = Server::start().await;
    let mut socket = Socket::open(&server, &server.create(json!({"game": "saw", "options": {"size": 16}})).await).await;
    socket.send(json!({"type": "join", "name": "Ann"})).await;
    socket.send(json!({"type": "sit", "seat": 1})).await;
    for index in 0..256 {
        socket.play(&snake(16, index)).await;
    }
    socket.next("presence").await;
    let before = socket.bytes;
    for index in 0..256 {
        assert_eq!(socket.next("update").await["move"], snake(16, index));
    }
    assert!(socket.bytes - before < 256 * 300, "an update takes under 300 bytes");
}

#[tokio::test]
async fn undo_waits_for_consent_and_resigning_is_final() {
    let server = Server::start().await;
    let code = server.create(json!({"save": {"game": "wild", "moves": ["a1=X", "b2=O", "c1=X"]}})).await;
    let [mut ann, mut bob] = seat(&server, &code, 2).await.try_into().ok().unwrap();
    bob.send(json!({"type": "undo", "rev": 0})).await;
    let offer = ann.next("offer").await;
    bob.assert_quiet().await;
    ann.send(json!({"type": "accept", "offer": offer["id"]})).await;
    ann.send(json!({"type": "resign"})).await;
    for socket in [&mut ann, &mut bob] {
        assert_eq!(socket.next("offer_closed").await["result"], "accepted");
        let update = socket.next("update").await;
        assert_eq!(json!([update["rev"], update["ply"], update["undone"], update["move"]]), json!([1, 1, 2, "a1=X"]));
        assert_eq!(socket.next("update").await["outcome"]["winners"], json!([1]));
    }
    bob.send(json!({"type": "undo"})).await;
    assert_eq!(bob.next("error").await["code"], "game_over");
}

#[tokio::test]
async fn a_game_against_the_bot_is_played_to_its_end_from_either_seat() {
    let server = Server::start().await;
    for (game, seats) in
        [("wild", ["human", "random"]), ("numerical", ["random", "human"]), ("saw", ["human", "random"])]
    {
        let code = server.create(json!({"game": game, "seats": seats})).await;
        let (mut socket, mut latest) = Socket::join(&server, &code, "Ann").await;
        let seat = latest["seats"][0].clone();
        while latest["outcome"].is_null() {
            if latest["turn"] == seat {
                socket.play(latest["view"]["choices"][0]["move"].as_str().unwrap_or("d4")).await;
            }
            latest = socket.next("update").await;
        }
        assert_eq!(server.get(&format!("/api/rooms/{code}")).await["outcome"], latest["outcome"]);
    }
}

#[tokio::test]
async fn creating_and_joining_the_largest_empty_room_takes_under_32_kib() {
    let server = Server::start().await;
    let request = json!({"game": "saw", "options": {"size": 1000, "players": 100}}).to_string();
    let (_, made) = server.json("POST", "/api/rooms", &request).await;
    let (mut socket, _) = Socket::join(&server, made["code"].as_str().unwrap(), "Ann").await;
    socket.assert_quiet().await;
    assert!(made.to_string().len() + socket.bytes < 32 << 10, "{} bytes", socket.bytes);
}
