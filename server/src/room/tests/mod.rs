//! A room's task on a paused clock, with a store that fails on demand.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use boardroom_shared::Catalogue;
use boardroom_shared::protocol::{ErrorCode, NewRoom, RoomCode};
use boardroom_shared::room::BOT_PACE;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::*;
use crate::rooms::{Inbox, Rooms};
use crate::store::flaky::{Flaky, Health};

struct Fixture {
    store: Arc<Flaky>,
    rooms: Arc<Rooms>,
    code: RoomCode,
}

struct Client {
    id: ConnectionId,
    inbox: Inbox,
    queued: mpsc::Receiver<Utf8Bytes>,
}

impl Fixture {
    async fn new(request: Value) -> Self {
        let store = Arc::new(Flaky::default());
        let rooms = Rooms::new(Catalogue::standard(), store.clone());
        let request = NewRoom::from_bytes(request.to_string().as_bytes()).unwrap();
        let code = rooms.create(request, &Token::new("host")).await.unwrap();
        Self { store, rooms, code }
    }

    async fn join(&self, name: &str) -> Client {
        let (id, (outbox, queued)) = (ConnectionId::next(), mpsc::channel(BACKLOG));
        let arrival = Arrival { connection: id, outbox, token: Token::new(name), name: name.into(), watch: false };
        Client { id, inbox: self.rooms.join(self.code, &arrival).await.unwrap(), queued }
    }

    async fn ply(&self) -> Result<usize, ErrorCode> {
        self.rooms.read(self.code, |room| room.game().ply()).await.map_err(|refusal| refusal.code())
    }
}

impl Client {
    async fn send(&self, command: Value) {
        let visit = Visit::Request(self.id, Request::parse(&command.to_string()));
        assert!(self.inbox.send(visit).await.is_ok());
    }

    async fn leave(&self) {
        assert!(self.inbox.send(Visit::Leave(self.id)).await.is_ok());
    }

    async fn play(&self, text: &str) {
        self.send(json!({"type": "move", "move": text})).await;
    }

    /// The next update's move, or the next error's code.
    async fn hear(&mut self) -> Value {
        loop {
            let frame = tokio::time::timeout(IDLE, self.queued.recv()).await.unwrap().unwrap();
            let mut message: Value = serde_json::from_str(&frame).unwrap();
            match message["type"].as_str().unwrap() {
                "update" => return message["move"].take(),
                "error" => return message["code"].take(),
                _ => {}
            }
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_failed_write_is_never_announced_and_play_resumes() {
    let fixture = Fixture::new(json!({"game": "saw"})).await;
    let (mut ann, mut bob) = (fixture.join("Ann").await, fixture.join("Bob").await);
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
    let (mut ann, mut bob) = (fixture.join("Ann").await, fixture.join("Bob").await);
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

    let (mut watcher, start) = (fixture.join("Ann").await, Instant::now());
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
    let fixture = Fixture::new(json!({"save": {"game": "saw", "moves": ["a1"]}, "undo": "free"})).await;
    let (mut ann, bob) = (fixture.join("Ann").await, fixture.join("Bob").await);
    for round in 0..BACKLOG {
        ann.send(json!({"type": "seek", "ply": round % 2})).await;
        assert_eq!(ann.hear().await, [json!(null), json!("a1")][round % 2]);
    }
    assert!(bob.queued.is_closed());
}

#[tokio::test(start_paused = true)]
async fn an_empty_room_leaves_memory_and_comes_back_whole() {
    let fixture = Fixture::new(json!({"game": "saw"})).await;
    let ann = fixture.join("Ann").await;
    ann.play("a1").await;
    sleep(IDLE * 2).await;
    assert_eq!(fixture.rooms.loaded_count(), 1);

    ann.leave().await;
    sleep(IDLE * 2).await;
    assert_eq!((fixture.rooms.loaded_count(), fixture.ply().await), (0, Ok(1)));
}

#[tokio::test(start_paused = true)]
async fn a_wrong_code_leaves_nothing_behind() {
    let fixture = Fixture { code: "AAAAAAAA".parse().unwrap(), ..Fixture::new(json!({"game": "saw"})).await };
    assert_eq!(fixture.ply().await, Err(ErrorCode::NoSuchRoom));
    assert_eq!((fixture.rooms.loaded_count(), fixture.store.logs.lock().unwrap().len()), (0, 1));
}

#[tokio::test(start_paused = true)]
async fn a_room_with_an_unknown_or_impossible_event_is_refused() {
    for entry in [r#"{"rolled_dice":6}"#, r#"{"moved":"z99"}"#] {
        let fixture = Fixture::new(json!({"game": "saw"})).await;
        fixture.store.logs.lock().unwrap().get_mut(&fixture.code).unwrap().push(entry.into());
        assert_eq!(fixture.ply().await, Err(ErrorCode::Unavailable));
    }
}

#[tokio::test(start_paused = true)]
async fn a_seat_is_present_until_its_last_connection_leaves() {
    let fixture = Fixture::new(json!({"game": "wild"})).await;
    let (mut ann, first, second) = (fixture.join("Ann").await, fixture.join("Bob").await, fixture.join("Bob").await);
    while ann.queued.try_recv().is_ok() {}
    for (bob, told) in [(first, None), (second, Some(r#"{"type":"presence","present":[0]}"#))] {
        bob.leave().await;
        assert_eq!(fixture.ply().await, Ok(0));
        assert_eq!(ann.queued.try_recv().ok().as_deref(), told);
    }
}
