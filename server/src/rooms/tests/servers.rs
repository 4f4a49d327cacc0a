//! One room on two servers.

use super::*;

const SECOND: Duration = Duration::from_secs(1);

fn count(fixture: &Fixture, kind: &str) -> usize {
    fixture.log().iter().filter(|entry| entry.text.starts_with(&format!("{{\"{kind}\""))).count()
}

#[tokio::test(start_paused = true)]
async fn with_no_news_a_server_still_catches_up_before_it_decides_refuses_or_answers() {
    let [a, b] = Fixture::shared(json!({"game": "saw"})).await;
    let mut ann = a.join("Ann").await;
    let mut bob = b.join("Bob").await;
    *a.store.is_mute.lock().unwrap() = true;
    ann.play("a1").await;
    assert_eq!(ann.hear().await, "a1");
    bob.play("a2").await;
    assert_eq!([bob.hear().await, bob.hear().await], ["a1", "a2"]);
    assert_eq!(a.ply().await, Ok(2));

    // Each move is legal on the board that its server has, but only one can be stored.
    let mut also_ann = b.join("Ann").await;
    ann.play("a3").await;
    assert_eq!([ann.hear().await, ann.hear().await], ["a2", "a3"]);
    also_ann.play("b2").await;
    assert_eq!([also_ann.hear().await, also_ann.hear().await], ["a3", "not_your_turn"]);
}

#[tokio::test(start_paused = true)]
async fn a_player_on_another_server_is_present_and_keeps_their_seat() {
    let [a, b] = Fixture::shared(json!({"game": "saw"})).await;
    let mut host = a.join("host").await;
    let bob = b.join("Bob").await;
    assert_eq!(host.next("presence").await["present"], json!([0, 1]));
    let free = json!({"type": "free", "seat": 1});
    sleep(IDLE * 2).await;
    host.send(free.clone()).await;
    assert_eq!(host.next("error vacated").await["type"], "error");

    bob.leave().await;
    assert_eq!(host.next("presence").await["present"], json!([0]));
    sleep(IDLE * 2).await;
    host.send(free).await;
    assert_eq!(host.next("error vacated").await["type"], "vacated");
}

#[tokio::test(start_paused = true)]
async fn a_clock_flags_once() {
    let [a, b] = Fixture::shared(json!({"game": "saw", "clock": {"per_move": 10}})).await;
    let mut ann = a.join("Ann").await;
    let mut bob = b.join("Bob").await;
    *a.store.delay.lock().unwrap() = SECOND / 50;
    ann.play("a1").await;
    for player in [&mut ann, &mut bob] {
        player.hear().await;
        assert_eq!(player.next("update").await["outcome"]["winners"], json!([0]));
    }
    sleep(IDLE).await;
    assert_eq!((count(&a, "flagged"), ann.waiting(), bob.waiting()), (1, vec![], vec![]));
}

#[tokio::test(start_paused = true)]
async fn bots_keep_one_pace_and_go_on_when_the_server_that_played_them_stops() {
    let request = json!({"game": "reversi", "seats": ["random", "random"]});
    let [a, b] = Fixture::shared(request).await;
    let _ann = a.join("Ann").await;
    let mut bob = b.join("Bob").await;
    sleep(BOT_PACE * 10).await;
    let moves = count(&a, "moved");
    assert!((10..=12).contains(&moves), "{moves}");

    a.rooms.tell_all(|| Call::Close);
    while bob.next("update").await["ply"] != 20 {}
}

#[tokio::test(start_paused = true)]
async fn two_offers_of_a_rematch_at_once_come_to_one_room() {
    let [a, b] = Fixture::shared(json!({"save": {"game": "saw", "moves": ["a1", "a2", "a1"]}})).await;
    let mut ann = a.join("Ann").await;
    let mut bob = b.join("Bob").await;
    sleep(SECOND).await;
    *a.store.delay.lock().unwrap() = SECOND / 50;
    for player in [&ann, &bob] {
        player.send(json!({"type": "rematch"})).await;
    }
    assert_eq!(ann.next("rematch error").await["code"], bob.next("rematch error").await["code"]);
    assert_eq!((count(&a, "offered"), count(&a, "rematched")), (1, 1));
}

#[tokio::test(start_paused = true)]
async fn an_event_from_a_newer_server_sends_the_players_away_rather_than_leave_them_behind() {
    let [a] = Fixture::shared(json!({"game": "saw"})).await;
    let mut ann = a.join("Ann").await;
    let entry = Entry { at: Duration::ZERO, text: r#"{"rolled_dice":6}"#.into() };
    a.store.logs.lock().unwrap().get_mut(&a.code).unwrap().push(entry);
    assert_eq!(a.ply().await, Err(ErrorCode::Unavailable));
    ann.waiting();
    assert_eq!(timeout(SECOND, ann.wire.next()).await, Ok(None));
}

#[tokio::test(start_paused = true)]
async fn a_move_sent_to_two_servers_or_sent_again_after_a_doubtful_write_is_followed_by_one_roll() {
    let [a, b] = Fixture::shared(json!({"save": {"game": "backgammon", "moves": ["dice 31"]}})).await;
    let mut tabs = [a.join("Ann").await, b.join("Ann").await];
    let mut bob = b.join("Bob").await;
    *a.store.delay.lock().unwrap() = SECOND / 50;
    for tab in &tabs {
        tab.play("8/5 6/5").await;
    }
    let update = bob.next("update").await;
    for tab in &mut tabs {
        assert_eq!(tab.next("update").await, update);
    }

    a.store.set(Health::Unsure);
    let reply = update["view"]["example"].as_str().unwrap();
    bob.play(reply).await;
    assert_eq!(bob.hear().await, "unavailable");
    a.store.set(Health::Working);
    bob.play(reply).await;
    assert_eq!(bob.next("update").await, tabs[0].next("update").await);
    sleep(IDLE).await;
    assert_eq!((count(&a, "played"), a.ply().await, b.ply().await), (2, Ok(5), Ok(5)));
}
