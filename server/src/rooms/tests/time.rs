//! Clocks and absences, which the server's own time decides.

use super::*;

const SECOND: Duration = Duration::from_secs(1);

async fn timed_game() -> (Fixture, Client, Client) {
    let fixture = Fixture::new(json!({"game": "saw", "clock": {"bank": 100}})).await;
    let mut ann = fixture.join("Ann").await;
    let mut bob = fixture.join("Bob").await;
    ann.play("a1").await;
    assert_eq!((ann.hear().await, bob.hear().await), (json!("a1"), json!("a1")));
    (fixture, ann, bob)
}

async fn seconds_left(fixture: &Fixture) -> u64 {
    fixture.join("Bob").await.next("welcome").await["clocks"]["left"][1].as_u64().unwrap() / 1000
}

#[tokio::test(start_paused = true)]
async fn the_flag_falls_by_itself_and_a_reload_gains_nothing() {
    let (fixture, mut ann, bob) = timed_game().await;
    let start = Instant::now();
    sleep(40 * SECOND).await;
    bob.leave().await;
    assert_eq!(seconds_left(&fixture).await, 60);
    assert_eq!(ann.next("update").await["outcome"], json!({"winners": [0], "reason": "Player 2 ran out of time"}));
    assert_eq!(start.elapsed().as_secs(), 100);
}

#[tokio::test(start_paused = true)]
async fn time_runs_in_a_room_that_has_left_memory() {
    let (fixture, ann, bob) = timed_game().await;
    tokio::join!(ann.leave(), bob.leave(), sleep(90 * SECOND));
    assert!(!fixture.rooms.is_loaded(fixture.code));
    sleep(11 * SECOND).await;
    assert_eq!(fixture.join("Bob").await.next("welcome").await["outcome"]["winners"], json!([0]));
}

#[tokio::test(start_paused = true)]
async fn a_room_with_a_running_clock_notices_each_time_that_the_store_has_changed() {
    let (fixture, mut ann, _bob) = timed_game().await;
    fixture.rooms.tell_all(|| Call::Recheck);
    ann.next("clocks").await;
    fixture.store.logs.lock().unwrap().clear();
    fixture.rooms.tell_all(|| Call::Recheck);
    assert_eq!(timeout(SECOND / 2, ann.wire.next()).await, Ok(None));
}

#[tokio::test(start_paused = true)]
async fn time_in_which_no_move_could_be_stored_is_not_charged() {
    let (fixture, mut ann, _bob) = timed_game().await;
    sleep(30 * SECOND + SECOND / 2).await;
    fixture.store.set(Health::Full);
    sleep(1000 * SECOND).await;
    fixture.store.set(Health::Working);
    ann.waiting();
    assert_eq!(ann.next("clocks").await["left"], json!([100_000, 68_000]));
    assert_eq!(seconds_left(&fixture).await, 68);
}

#[tokio::test(start_paused = true)]
async fn a_seat_can_be_taken_only_after_a_minute_with_no_connection() {
    let fixture = Fixture::new(json!({"game": "saw"})).await;
    let mut host = fixture.join("host").await;
    let bob = fixture.join("Bob").await;
    let free = json!({"type": "free", "seat": 1, "to": "random"});
    host.play("a1").await;
    host.hear().await;
    for absence in [None, Some(bob)] {
        sleep(IDLE * 2).await;
        if let Some(bob) = absence {
            tokio::join!(bob.leave(), sleep(59 * SECOND));
        }
        host.send(free.clone()).await;
        assert_eq!(host.hear().await, "seat_taken");
    }
    sleep(SECOND).await;
    host.send(free).await;
    assert_eq!(host.next("update").await["by"], 1);
    assert_eq!(fixture.join("Bob").await.next("welcome").await["seats"], json!([]));
}

#[tokio::test(start_paused = true)]
async fn the_host_is_told_when_a_seat_may_be_freed_and_only_if_they_asked() {
    let fixture = Fixture::new(json!({"game": "saw"})).await;
    let mut host = fixture.arrive("host", true).await.unwrap();
    let mut unasked = fixture.join("host").await;
    let bob = fixture.join("Bob").await;
    host.play("a1").await;
    host.hear().await;
    bob.leave().await;
    let start = Instant::now();
    while host.next("permissions").await["give_to_bot"] != json!([0, 1]) {}
    assert_eq!(start.elapsed().as_secs(), 60);
    assert!(unasked.waiting().iter().all(|message| !message.to_string().contains("permissions")));
}
