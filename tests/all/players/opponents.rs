//! Being paired, and challenging.

use futures_util::future::join_all;

use super::*;

on_both_stores!(
    a_crowd_is_paired_once_each_and_never_with_someone_who_has_left,
    a_challenge_keeps_a_seat_until_it_is_answered_and_a_block_ends_challenges_and_pairing,
);

async fn seek(club: &Club, token: &str, terms: Value) -> String {
    let wait = async {
        let mut state = club.ok(token, "POST seek", terms).await;
        while state["state"] == "waiting" {
            state = club.get(token, "seek").await;
        }
        text(&state["code"])
    };
    soon("a pairing", wait).await
}

async fn a_crowd_is_paired_once_each_and_never_with_someone_who_has_left(club: Club) {
    let token = |number: usize| format!("the-token-of-guest-{number}");
    let terms = |game| json!({"game": game, "clock": "5+3"});
    club.ok(&token(98), "POST seek", terms("wild")).await;
    club.ok(&token(98), "DELETE seek", Value::Null).await;
    // This one never asks again.
    club.ok(&token(99), "POST seek", terms("wild")).await;

    let games = ["wild", "wild", "wild", "wild", "wild", "wild", "hearts", "hearts", "hearts", "hearts"];
    let tokens = Vec::from_iter((0..games.len()).map(token));
    let codes = join_all(tokens.iter().zip(games).map(|(token, game)| seek(&club, token, terms(game)))).await;
    for ((token, game), code) in tokens.iter().zip(games).zip(&codes) {
        let welcome = club.join(code, token, "").await.1;
        assert_eq!((&welcome["game"], welcome["seats"].as_array().unwrap().len()), (&json!(game), 1));
        assert_eq!(codes.iter().filter(|other| *other == code).count(), welcome["players"].as_array().unwrap().len());
    }
    // Whoever starts again before hearing of their game is given that one.
    for number in [50, 51] {
        club.ok(&token(number), "POST seek", terms("saw")).await;
    }
    let first = club.get(&token(50), "seek").await;
    assert_eq!(first["state"], "paired");
    assert_eq!(club.ok(&token(51), "POST seek", terms("hex")).await, first);
    assert_eq!(club.get(&token(98), "seek").await["state"], "stopped");
    assert_eq!(club.refusal(&token(0), "POST seek", json!({"game": "wild", "rated": true})).await, "401 signed_out");
}

async fn a_challenge_keeps_a_seat_until_it_is_answered_and_a_block_ends_challenges_and_pairing(club: Club) {
    let [ann, bob, cat] = club.sign_up(["Ann", "Bob", "Cat"]).await;
    let challenge = |names: &[&str]| json!({"game": "wild", "challenge": names});
    assert_eq!(club.refusal(&ann, "POST rooms", challenge(&["Dan"])).await, "404 no_such_player");
    assert_eq!(club.refusal(&ann, "POST rooms", challenge(&["Bob", "Cat"])).await, "400 bad_seats");
    let code = club.create(&ann, challenge(&["bob"])).await;
    let (mut host, _) = club.join(&code, &ann, "").await;
    assert_eq!(club.join(&code, &cat, "").await.1["seats"], json!([]));
    let listed = club.until(&bob, "me/games", |list| list["games"][0].is_object()).await["games"][0].take();
    assert_eq!(json!([listed["challenge"]["by"], listed["your_turn"]]), json!(["Ann", true]));
    club.ok(&bob, &format!("DELETE me/challenges/{code}"), Value::Null).await;
    assert_eq!(host.next("challenge").await["declined"], json!(["Bob"]));
    assert_eq!(club.get(&bob, "me/games").await["games"], json!([]));
    assert_eq!(each(&club.get(&ann, "me/games").await["games"], "your_turn"), json!([false]));

    club.ok(&bob, "PUT me/blocks/ann", Value::Null).await;
    assert_eq!(club.get(&bob, "me").await["blocked"], json!(["Ann"]));
    assert_eq!(club.refusal(&ann, "POST rooms", challenge(&["Bob"])).await, "403 forbidden");
    let (mut winner, _) = club.join(&club.win([&ann, &bob], json!({})).await, &ann, "").await;
    winner.send(json!({"type": "rematch"})).await;
    assert_eq!(winner.next("error").await["code"], "forbidden");
    let terms = json!({"game": "saw", "rated": true});
    club.ok(&ann, "POST seek", terms.clone()).await;
    club.ok(&bob, "POST seek", terms.clone()).await;
    for token in [&ann, &bob, &ann] {
        assert_eq!(club.get(token, "seek").await["state"], "waiting");
    }
    club.ok(&ann, "DELETE seek", Value::Null).await;
    let (one, other) = tokio::join!(seek(&club, &bob, terms.clone()), seek(&club, &cat, terms));
    assert_eq!(one, other);
    club.until(&cat, "me/games", |list| list["games"][0]["rated"] == true).await;
}

#[tokio::test]
async fn a_server_with_no_space_for_a_room_pairs_nobody_but_tells_a_table_of_the_last_room() {
    let mut club = Club::in_folder().await;
    club.servers = vec![Server::with(&["--max-rooms=1"]).await];
    let [early, late, ann, bob] = ["early", "late", "Ann", "Bob"].map(|name| format!("the-token-of-guest-{name}"));
    club.ok(&early, "POST seek", json!({"game": "saw"})).await;
    for token in [&ann, &bob] {
        club.ok(token, "POST seek", json!({"game": "wild"})).await;
    }
    let paired = club.get(&ann, "seek").await;
    assert_eq!(paired["state"], "paired");
    assert_eq!(club.get(&bob, "seek").await, paired);

    assert_eq!(club.refusal(&late, "POST seek", json!({"game": "saw"})).await, "503 full");
    assert_eq!(club.refusal(&early, "GET seek", Value::Null).await, "503 full");
    assert_eq!(club.ok(&early, "DELETE seek", Value::Null).await["state"], "stopped");
}

/// The first release let a guest join with any token.
#[tokio::test]
async fn a_short_token_holds_a_seat_but_cannot_seek() {
    let club = Club::in_folder().await;
    let code = club.create(NOBODY, json!({"game": "wild"})).await;
    for _ in 0..2 {
        assert_eq!(club.join(&code, "x", "Ann").await.1["seats"], json!([0]));
    }
    let terms = json!({"game": "wild"});
    assert_eq!(club.refusal(&"x".repeat(15), "POST seek", terms.clone()).await, "401 signed_out");
    assert_eq!(club.ok(&"x".repeat(16), "POST seek", terms).await["state"], "waiting");
}
