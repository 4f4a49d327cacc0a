//! Rated games.

use super::*;

on_both_stores!(a_rated_game_is_for_accounts_and_changes_their_ratings_by_the_time_that_its_end_is_seen);

async fn a_rated_game_is_for_accounts_and_changes_their_ratings_by_the_time_that_its_end_is_seen(club: Club) {
    let [ann, bob] = club.sign_up(["Ann", "Bob"]).await;
    for mut unfair in [
        json!({"game": "wild", "seats": ["human", "easy"]}),
        json!({"save": {"game": "wild", "moves": ["a1=X"]}}),
        json!({"game": "go", "options": {"handicap": 2}}),
        json!({"game": "go", "options": {"komi": 0}}),
    ] {
        unfair["rated"] = true.into();
        assert_eq!(club.refusal(NOBODY, "POST rooms", unfair).await, "400 rated");
    }
    club.create(NOBODY, json!({"game": "go", "options": {"size": 9, "komi": 7.5}, "rated": true})).await;
    let code = club.create(NOBODY, json!({"game": "wild", "rated": true, "public": true})).await;
    let (mut guest, welcome) = club.join(&code, "guest", "Eve").await;
    assert_eq!(json!([welcome["seats"], welcome["clock"]]), json!([[], {"per_move": 7 * 24 * 3600}]));
    club.play(&code, [(&ann, ""), (&bob, "")], &WIN).await;

    let profile = club.get(NOBODY, "players/ann").await;
    let rating = &profile["ratings"]["wild"];
    let rounded = |field: &str| (rating[field].as_f64().unwrap() * 100.0).round() / 100.0;
    assert_eq!((rounded("rating"), rounded("deviation"), &rating["games"]), (1662.31, 290.32, &json!(1)));
    assert_eq!(profile["rivals"], json!([{"name": "Bob", "won": 1, "drawn": 0, "lost": 0}]));
    for _ in WIN {
        guest.next("update").await;
    }
    assert_eq!(
        guest.next("rated").await["changes"],
        json!([{"before": 1500, "after": 1662}, {"before": 1500, "after": 1338}])
    );

    let short = club.create(NOBODY, json!({"game": "wild", "rated": true})).await;
    let [_, mut second] = club.play(&short, [(&ann, ""), (&bob, "")], &WIN[..1]).await;
    second.send(json!({"type": "resign"})).await;
    second.next("update").await;
    club.win([&bob, &ann], json!({"rated": true})).await;
    assert_eq!(each(&club.get(NOBODY, "players/Bob/ratings/wild").await["points"], "rating"), json!([1338, 1567]));
    let leaders = club.get(NOBODY, "leaderboards/wild").await["players"].take();
    assert_eq!(json!([each(&leaders, "name"), each(&leaders, "games")]), json!([["Bob", "Ann"], [2, 2]]));
    assert_eq!(club.get(NOBODY, "players/Ann").await["rivals"][0]["lost"], 0);
    assert_eq!(club.get(&bob, "players/Ann").await["rivals"][0]["lost"], 1);
}
