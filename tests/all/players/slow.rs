//! Games that go on while nobody has them open.

use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::*;

on_both_stores!(
    a_deadline_falls_in_a_room_that_nobody_has_open,
    a_players_list_has_their_turns_first_and_a_vacation_stops_their_clocks,
    a_player_who_is_away_is_told_of_their_turn_until_their_browser_has_gone,
);

const DAY: u64 = 24 * 3600 * 1000;

async fn a_deadline_falls_in_a_room_that_nobody_has_open(mut club: Club) {
    let [ann, bob] = club.sign_up(["Ann", "Bob"]).await;
    let code = club.create(NOBODY, json!({"game": "wild", "rated": true, "clock": {"per_move": 5}})).await;
    club.play(&code, [(&ann, ""), (&bob, "")], &WIN[..2]).await;
    // Once the deadline is on the agenda, the servers need not remember it.
    club.until(&ann, "me/games", |list| list["games"][0]["left"].is_number() || list["games"] == json!([])).await;
    for server in &mut club.servers {
        server.kill().await;
        server.restart().await;
    }
    let profile = club.until(NOBODY, "players/Bob", |profile| profile["ratings"]["wild"].is_object()).await;
    assert_eq!(profile["ratings"]["wild"]["games"], 1);
    assert_eq!(club.get(&bob, "players/Bob/games").await["games"][0]["outcome"]["reason"], "Player 1 ran out of time");
}

async fn a_players_list_has_their_turns_first_and_a_vacation_stops_their_clocks(club: Club) {
    let [ann, bob] = club.sign_up(["Ann", "Bob"]).await;
    let mut codes = Vec::new();
    for (clock, moves) in [("1day", 2), ("5days", 1), ("2days", 1)] {
        codes.push(club.create(NOBODY, json!({"game": "wild", "clock": clock})).await);
        club.play(codes.last().unwrap(), [(&ann, ""), (&bob, "")], &WIN[..moves]).await;
    }
    let days_left = |list: &Value| {
        Vec::from_iter(
            each(&list["games"], "left")
                .as_array()
                .unwrap()
                .iter()
                .map(|left| left.as_u64().unwrap_or(0).div_ceil(DAY)),
        )
    };
    let list = club.until(&bob, "me/games", |list| days_left(list) == [2, 5, 1]).await;
    assert_eq!(each(&list["games"], "code"), json!([codes[2], codes[1], codes[0]]));
    assert_eq!(each(&list["games"], "your_turn"), json!([true, true, false]));

    assert_eq!(club.refusal(&bob, "PUT me/vacation", json!({"days": 31})).await, "400 bad_message");
    assert_eq!(club.ok(&bob, "PUT me/vacation", json!({"days": 10})).await["days_left"], 20);
    club.until(&bob, "me/games", |list| days_left(list) == [12, 15, 1]).await;
    assert_eq!(club.join(&codes[0], &ann, "").await.1["clocks"]["on_vacation"], json!([1]));
    assert_eq!(club.ok(&bob, "PUT me/vacation", json!({"days": 0})).await, json!({"days_left": 30, "until": null}));
    club.until(&bob, "me/games", |list| days_left(list) == [2, 5, 1]).await;
}

async fn a_player_who_is_away_is_told_of_their_turn_until_their_browser_has_gone(club: Club) {
    // The point that generates P-256 is a public key, like any other point of it.
    const KEY: &str = "BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU";
    let [ann, bob] = club.sign_up(["Ann", "Bob"]).await;
    let subscription =
        |endpoint: String| json!({"endpoint": endpoint, "keys": {"p256dh": KEY, "auth": "A".repeat(22)}});
    let own = format!("http://127.0.0.1:{}/readyz", club.server().port);
    for endpoint in [own.clone(), own.replace("http://127.0.0.1", "https://localhost")] {
        assert_eq!(club.refusal(&bob, "PUT me/push", subscription(endpoint)).await, "400 bad_message");
    }
    club.ok(&bob, "PUT me/push", subscription(format!("http://{}/bobs", club.push.local_addr().unwrap()))).await;
    let key = text(&club.get(&bob, "me/push").await["key"]);

    club.create(&ann, json!({"game": "wild", "clock": "1day", "challenge": ["Bob"]})).await;
    let (mut service, _) = soon("a push", club.push.accept()).await.unwrap();
    let mut request = Vec::new();
    while !request.ends_with(b"\r\n\r\n") {
        request.push(service.read_u8().await.unwrap());
    }
    assert_says(&String::from_utf8(request).unwrap(), &["POST /bobs", &format!("k={key}"), "aes128gcm"]);
    service.write_all(b"HTTP/1.1 410 Gone\r\ncontent-length: 0\r\n\r\n").await.unwrap();
    club.until(&bob, "me/push", |push| push["subscribed"] == false).await;
}
