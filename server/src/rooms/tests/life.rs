//! One room on one server: storing its moves, telling its connections, and leaving memory.

use super::*;

#[tokio::test(start_paused = true)]
async fn a_failed_write_is_never_announced_and_play_resumes() {
    let fixture = Fixture::new(json!({"game": "saw"})).await;
    let mut ann = fixture.join("Ann").await;
    let mut bob = fixture.join("Bob").await;
    fixture.store.set(Health::Full);
    ann.play("a1").await;
    assert_eq!(ann.hear().await, "unavailable");
    assert_eq!(fixture.ply().await, Ok(0));

    fixture.store.set(Health::Working);
    ann.play("h8").await;
    assert_eq!((ann.hear().await, bob.hear().await), (json!("h8"), json!("h8")));
}

#[tokio::test(start_paused = true)]
async fn a_write_whose_answer_was_lost_is_announced_once_it_is_read_back() {
    let fixture = Fixture::new(json!({"game": "saw"})).await;
    let mut ann = fixture.join("Ann").await;
    let mut bob = fixture.join("Bob").await;
    fixture.store.set(Health::Unsure);
    for text in ["a1", "h8"] {
        ann.play(text).await;
        assert_eq!(ann.hear().await, "unavailable");
    }
    assert_eq!(fixture.ply().await, Err(ErrorCode::Unavailable));

    fixture.store.set(Health::Working);
    assert_eq!((ann.hear().await, bob.hear().await), (json!("a1"), json!("a1")));
    assert_eq!(fixture.ply().await, Ok(1));
}

#[tokio::test(start_paused = true)]
async fn a_bot_whose_move_was_not_stored_tries_again() {
    let fixture = Fixture::new(json!({"game": "saw", "seats": ["random", "human"]})).await;
    fixture.store.set(Health::Full);
    assert_eq!(fixture.ply().await, Ok(0));
    sleep(RETRY * 5).await;
    assert_eq!(fixture.ply().await, Ok(0));

    fixture.store.set(Health::Working);
    sleep(RETRY * 2).await;
    assert_eq!(fixture.ply().await, Ok(1));
}

#[tokio::test(start_paused = true)]
async fn bots_alone_play_at_a_pace_and_only_while_someone_watches() {
    let fixture = Fixture::new(json!({"game": "saw", "seats": ["random", "random"]})).await;
    assert_eq!(fixture.ply().await, Ok(0));
    sleep(BOT_PACE * 5).await;
    assert_eq!(fixture.ply().await, Ok(0));

    let mut watcher = fixture.join("Ann").await;
    let start = Instant::now();
    for _ in 0..3 {
        watcher.hear().await;
    }
    assert_eq!(start.elapsed(), BOT_PACE * 2);
    watcher.leave().await;
    sleep(BOT_PACE * 5).await;
    assert_eq!(fixture.ply().await, Ok(3));
}

#[tokio::test(start_paused = true)]
async fn a_reader_that_falls_behind_is_dropped_and_delays_nobody() {
    let store = Arc::new(Flaky::default());
    let rooms = start_server(Catalogue::standard(), &store, &["--no-rate-limits"]).await;
    let fixture = Fixture::make(store, rooms, json!({"save": {"game": "saw", "moves": ["a1"]}, "undo": "free"})).await;
    let mut ann = fixture.join("Ann").await;
    let mut bob = fixture.join("Bob").await;
    for round in 0..BACKLOG {
        ann.send(json!({"type": "seek", "ply": round % 2})).await;
        assert_eq!(ann.hear().await, [json!(null), json!("a1")][round % 2]);
    }
    assert_eq!((bob.waiting().len(), bob.wire.next().await), (BACKLOG, None));
}

#[tokio::test(start_paused = true)]
async fn an_empty_room_leaves_memory_and_comes_back_whole() {
    let fixture = Fixture::new(json!({"game": "saw"})).await;
    let ann = fixture.join("Ann").await;
    ann.play("a1").await;
    sleep(IDLE * 2).await;
    assert_eq!(fixture.loaded(), 1);

    ann.leave().await;
    sleep(IDLE * 2).await;
    assert_eq!((fixture.loaded(), fixture.ply().await), (0, Ok(1)));
}

#[tokio::test(start_paused = true)]
async fn asking_after_a_room_does_not_keep_it_in_memory() {
    let fixture = Fixture::new(json!({"game": "saw"})).await;
    for _ in 0..2 {
        assert_eq!(fixture.ply().await, Ok(0));
        sleep(IDLE * 2 / 3).await;
    }
    assert_eq!(fixture.loaded(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_wrong_code_leaves_nothing_behind() {
    let fixture = Fixture { code: "AAAAAAAA".parse().unwrap(), ..Fixture::new(json!({"game": "saw"})).await };
    assert_eq!(fixture.ply().await, Err(ErrorCode::NoSuchRoom));
    assert_eq!((fixture.loaded(), fixture.store.logs.lock().unwrap().len()), (0, 1));
}

#[tokio::test(start_paused = true)]
async fn a_room_with_an_unknown_or_impossible_event_is_refused() {
    for entry in [r#"{"rolled_dice":6}"#, r#"{"moved":"z99"}"#] {
        let fixture = Fixture::new(json!({"game": "saw"})).await;
        fixture
            .store
            .logs
            .lock()
            .unwrap()
            .get_mut(&fixture.code)
            .unwrap()
            .push(Entry { at: Duration::ZERO, text: entry.into() });
        assert_eq!(fixture.ply().await, Err(ErrorCode::Unavailable));
    }
}

#[tokio::test(start_paused = true)]
async fn a_seat_is_present_until_its_last_connection_leaves() {
    let fixture = Fixture::new(json!({"game": "wild"})).await;
    let mut ann = fixture.join("Ann").await;
    let first = fixture.join("Bob").await;
    let second = fixture.join("Bob").await;
    ann.waiting();
    for (bob, told) in [(first, None), (second, Some(json!({"type": "presence", "present": [0]})))] {
        bob.leave().await;
        assert_eq!(fixture.ply().await, Ok(0));
        assert_eq!(ann.waiting().pop(), told);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_long_save_is_stored_in_parts_and_comes_back_whole() {
    let square = |index: u16| {
        boardroom_shared::Square::new([index % 200, 199 - index % 200][usize::from(index / 200 % 2)], index / 200)
    };
    let moves = Vec::from_iter((0..39_999).map(square));
    let fixture = Fixture::new(json!({"save": {"game": "saw", "options": {"size": 200}, "moves": moves}})).await;
    assert!(fixture.log().len() > 2 && fixture.log().iter().all(|entry| entry.text.len() < 200_000));
    let _bob = fixture.join("Bob").await;
    let mut ann = fixture.join("Ann").await;
    ann.play("a200").await;
    assert_eq!(ann.hear().await, "a200");
    assert_eq!(replay(&Catalogue::standard(), &fixture.log()).unwrap().0.game().ply(), 40_000);
    assert!(replay(&Catalogue::standard(), &fixture.log()[..2]).is_err());
}
