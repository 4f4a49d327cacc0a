//! Signing up, in and out.

use super::*;

on_both_stores!(
    an_account_takes_over_a_guests_games_and_has_them_on_every_device_until_it_signs_out,
    a_deleted_account_gives_up_its_games_and_leaves_no_name_on_them,
);

async fn an_account_takes_over_a_guests_games_and_has_them_on_every_device_until_it_signs_out(club: Club) {
    let [finished, going] =
        [club.create(NOBODY, json!({"game": "wild"})).await, club.create(NOBODY, json!({"game": "hearts"})).await];
    club.play(&finished, [("old", "annie"), ("other", "Bob")], &WIN).await;
    let (_, as_guest) = club.join(&going, "older", "annie").await;

    let [laptop] = club.sign_up(["Ann"]).await;
    assert_eq!(
        club.refusal(NOBODY, "POST players", json!({"name": "aNN", "password": PASSWORD})).await,
        "409 name_taken"
    );
    club.sign_up(["Tom"]).await;
    let in_cyrillic = json!({"name": "\u{422}\u{43e}\u{41c}", "password": PASSWORD});
    assert_eq!(club.refusal(NOBODY, "POST players", in_cyrillic).await, "409 name_taken");
    let expired = json!({"rooms": vec![json!({"code": "AAAAAAAA", "token": "old"}); 50]});
    for _ in 0..3 {
        assert_eq!(club.ok(&laptop, "POST me/claims", expired.clone()).await["claimed"], json!([]));
    }
    let rooms = json!([{"code": finished, "token": "old"}, {"code": going, "token": "wrong"}, {"code": going, "token": "older"}]);
    assert_eq!(club.ok(&laptop, "POST me/claims", json!({"rooms": rooms})).await["claimed"], json!([finished, going]));

    let sign_in =
        async |password: &str| club.ask(NOBODY, "POST sessions", json!({"name": " ann", "password": password})).await;
    assert_eq!(sign_in("wrong").await.0, 401);
    let phone = text(&sign_in(PASSWORD).await.1["token"]);
    assert_eq!(each(&club.get(&phone, "me/games").await["games"], "code"), json!([going]));
    assert_eq!(each(&club.get(&phone, "players/ann/games").await["games"], "players"), json!([["Ann", "Bob"]]));
    let (mut on_phone, welcome) = club.join(&going, &phone, "ignored").await;
    assert_eq!(json!([welcome["seats"], welcome["view"]]), json!([[0], as_guest["view"]]));

    // The guest's token is now a stranger's, whose name is marked however it is disguised.
    let (mut guest, welcome) = club.join(&going, "older", "\u{410}nn").await;
    guest.send(json!({"type": "sit", "seat": 2, "name": "ANN."})).await;
    assert_eq!(guest.next("seated").await["name"], "ANN. (guest)");
    assert_eq!(each(&welcome["players"], "name"), json!(["Ann", "\u{410}nn (guest)", null, null]));
    assert_eq!(each(&welcome["players"], "registered"), json!([true, null, null, null]));

    let change = |old| json!({"old": old, "new": "battery staple"});
    assert_eq!(club.refusal(&laptop, "PUT me/password", change("wrong")).await, "401 wrong_password");
    club.ok(&laptop, "PUT me/password", change(PASSWORD)).await;
    assert_eq!(on_phone.next("error").await["code"], "signed_out");
    assert_eq!(club.refusal(&phone, "GET me", Value::Null).await, "401 signed_out");
    assert_eq!([sign_in(PASSWORD).await.0, sign_in("battery staple").await.0], [401, 201]);

    let export = club.get(&laptop, "me/export").await;
    assert_eq!(
        json!([export["account"]["profile"]["name"], export["finished"][0]["save"]["moves"]]),
        json!(["Ann", WIN])
    );
    club.ok(&laptop, "DELETE sessions", Value::Null).await;
    let mut late = Socket::open(club.server(), &going).await;
    late.send(json!({"type": "join", "token": laptop})).await;
    assert_eq!(late.next("error").await["code"], "signed_out");

    for written in club.servers.iter().map(Server::log).chain([export.to_string()]) {
        for secret in [PASSWORD, "battery staple", "argon2", &laptop["session-".len()..], &phone["session-".len()..]] {
            assert!(!written.contains(secret), "{secret} is in {written}");
        }
    }
}

async fn a_deleted_account_gives_up_its_games_and_leaves_no_name_on_them(club: Club) {
    let [ann, bob] = club.sign_up(["Ann", "Zebedee"]).await;
    let won = club.win([&bob, &ann], json!({"rated": true, "public": true})).await;
    let going = club.create(&ann, json!({"game": "wild", "rated": true, "challenge": ["Zebedee"]})).await;
    let [_, mut socket] = club.play(&going, [(&ann, ""), (&bob, "")], &WIN[..2]).await;
    socket.send(json!({"type": "chat", "text": "my address"})).await;
    socket.next("chat").await;

    club.create(&bob, json!({"game": "wild", "challenge": ["Ann"]})).await;
    club.until(&ann, "me/games", |list| list.to_string().contains(r#""by":"Zebedee""#)).await;

    assert_eq!(club.refusal(&bob, "POST me/deletion", json!({"password": "wrong"})).await, "401 wrong_password");
    club.ok(&bob, "POST me/deletion", json!({"password": PASSWORD})).await;
    let is_done = |page: &Value| page["games"][1].is_object() && !page.to_string().contains("Zebedee");
    club.until(&ann, "players/Ann/games", is_done).await;
    club.until(&ann, "me/games", |list| !list.to_string().contains("Zebedee")).await;
    assert_eq!(club.get(NOBODY, "players/Ann").await["ratings"]["wild"]["games"], 2);
    assert_eq!(each(&club.get(NOBODY, "leaderboards/wild").await["players"], "name"), json!(["Ann"]));

    let (mut survivor, _) = club.join(&won, &ann, "").await;
    survivor.send(json!({"type": "rematch"})).await;
    assert_eq!(survivor.next("error").await["code"], "forbidden");

    let [namesake] = club.sign_up(["Zebedee"]).await;
    for code in [won, going] {
        let welcome = club.join(&code, &namesake, "").await.1;
        assert_eq!(json!([welcome["seats"], welcome["chat"]]), json!([[], []]));
        assert_says(&welcome["players"].to_string(), &["Deleted player"]);
    }
    let stored = club.stored_logs();
    assert!(stored.contains("Ann") && !["Zebedee", "my address"].iter().any(|text| stored.contains(text)), "{stored}");
}

#[tokio::test]
async fn only_a_bearer_speaks_for_a_player_and_wrong_guesses_slow_only_their_own_name() {
    let club = Club::in_folder().await;
    let [ann, _] = club.sign_up(["Ann", "Bob"]).await;
    // A page on another origin can have a browser send cookies and a query, but no header without leave.
    let ambient = format!("Origin: http://elsewhere.example\r\nCookie: token={ann}; session={ann}\r\n");
    assert_eq!(club.server().request_with(&ambient, "DELETE", &format!("/api/sessions?token={ann}"), b"").await.0, 401);
    let preflight = "Origin: http://elsewhere.example\r\nAccess-Control-Request-Method: DELETE\r\n";
    assert_eq!(club.server().request_with(preflight, "OPTIONS", "/api/sessions", b"").await.0, 405);

    let sign_in =
        async |name, password| club.ask(NOBODY, "POST sessions", json!({"name": name, "password": password})).await.0;
    let mut statuses = futures_util::future::join_all((0..20).map(|_| sign_in("Ann", "a guess"))).await;
    statuses.sort_unstable();
    assert_eq!((&statuses[..5], statuses[19]), (&[401; 5][..], 429));
    assert_eq!(sign_in("Bob", PASSWORD).await, 201);

    let (status, refusal) = club.ask(NOBODY, "POST players", json!({"name": "Cat", "password": 12_345_678})).await;
    assert!(status == 400 && !refusal.to_string().contains("12345678"), "{refusal}");
}
