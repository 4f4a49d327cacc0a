//! Many rooms are played across three servers, while the servers are killed and the database crashes.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use throwaway_postgres::Postgres;
use tokio::sync::watch;
use tokio::time::sleep;

use super::servers;
use crate::support::socket::Socket;
use crate::{snake, soon};

/// Every fourth has a random bot, whose game may end early.
const ROOMS: usize = 24;
const SIZE: usize = 12;
const FAULTS: usize = 6;
/// How many plies each room may play for each fault.
const STRETCH: usize = 20;

struct Player<'a> {
    ports: [u16; 3],
    /// The server to try next.
    server: usize,
    code: &'a str,
    name: String,
    has_bot: bool,
    /// Every move that it has been shown.
    seen: Vec<Value>,
}

impl Player<'_> {
    /// Plays until the last stretch is over, going on to the next server whenever one fails it.
    async fn play(mut self, mut limit: watch::Receiver<usize>, progress: &watch::Sender<usize>) -> Vec<Value> {
        while self.visit(&mut limit, progress).await.is_none() {
            self.server += 1;
            sleep(Duration::from_millis(50)).await;
        }
        self.seen
    }

    async fn visit(&mut self, limit: &mut watch::Receiver<usize>, progress: &watch::Sender<usize>) -> Option<()> {
        let mut socket = Socket::try_open(self.ports[self.server % 3], self.code).await?;
        socket.send(json!({"type": "join", "token": self.name})).await;
        let mut room = socket.receive().await.filter(|answer| answer["type"] == "welcome")?;
        let seat = room["seats"][0].clone();
        let moves = room["moves"].as_array().unwrap();
        assert!(moves.starts_with(&self.seen), "a seen move is lost: {:?} became {moves:?}", self.seen);
        self.seen.clone_from(moves);
        while self.seen.len() < (FAULTS + 1) * STRETCH && !room["turn"].is_null() {
            if room["turn"] == seat {
                limit.wait_for(|&limit| self.seen.len() < limit).await.unwrap();
                socket.send(json!({"type": "move", "move": self.choose(&room), "rev": room["rev"]})).await;
            }
            let message = loop {
                let message = socket.receive().await?;
                if message["type"] == "update" || message["type"] == "error" {
                    break message;
                }
            };
            if message["type"] == "update" {
                assert_eq!(message["rev"], self.seen.len() + 1, "an update was skipped or repeated");
                self.seen.push(message["move"].clone());
                progress.send_modify(|moves| *moves += usize::from(!self.has_bot));
                room = message;
            } else {
                assert!(message["code"] == "unavailable" || message["code"] == "stale", "{message}");
                sleep(Duration::from_millis(50)).await;
            }
        }
        Some(())
    }

    fn choose(&self, room: &Value) -> Value {
        let choices = room["view"]["choices"].as_array().filter(|_| self.has_bot).into_iter().flatten();
        let safest = choices.min_by_key(|choice| choice["loses"] == true).map(|choice| choice["move"].clone());
        safest.unwrap_or_else(|| snake(SIZE, self.seen.len()).into())
    }
}

#[tokio::test]
async fn every_seen_move_is_stored_exactly_once_and_every_client_ends_on_the_same_board() {
    let database = Postgres::start();
    let mut servers = servers([database.url().as_str(); 3]).await;
    let ports = servers.each_ref().map(|server| server.port);
    let mut codes = Vec::new();
    for index in 0..ROOMS {
        let seats = if index % 4 == 0 { &["human", "random", "human"][..] } else { &["human"; 2] };
        let request = json!({"game": "saw", "options": {"size": SIZE, "players": seats.len()}, "seats": seats});
        codes.push(servers[index % 3].create(request).await);
    }
    let (limit, allowed) = watch::channel(STRETCH);
    let (progress, mut played) = watch::channel(0);
    let player = |index: usize| {
        let code = &codes[index / 2];
        let has_bot = (index / 2).is_multiple_of(4);
        Player { ports, server: index, code, name: format!("player-{index}"), has_bot, seen: Vec::new() }
            .play(allowed.clone(), &progress)
    };
    let storm = async {
        for fault in 0..FAULTS {
            // Each fault comes in the thick of play, a few moves after the rooms are let go on.
            let before = *played.borrow();
            limit.send_modify(|limit| *limit += STRETCH);
            soon("some moves", played.wait_for(|&moves| moves >= before + 10 * ROOMS)).await.unwrap();
            if fault % 2 == 0 {
                servers[fault / 2].kill().await;
                soon("play elsewhere", played.wait_for(|&moves| moves >= before + 20 * ROOMS)).await.unwrap();
                servers[fault / 2].restart().await;
            } else {
                database.crash();
                servers[0].until_metric("ready 0").await;
                database.resume();
            }
        }
    };
    let (boards, ()) = tokio::join!(join_all((0..2 * ROOMS).map(player)), storm);

    for (code, boards) in codes.iter().zip(boards.chunks(2)) {
        let select = format!(
            "SELECT json_agg(entry::json -> 'moved' ORDER BY seq) FROM boardroom.events WHERE room = '{code}' AND entry LIKE '{{\"moved%'"
        );
        let stored: Vec<Value> = serde_json::from_str(&database.sql(&select)).unwrap();
        assert_eq!([&boards[0], &boards[1]], [&stored; 2], "in room {code}");
        for server in &servers {
            server.until_metric("ready 1").await;
            assert_eq!(server.get(&format!("/api/rooms/{code}/save")).await["moves"], json!(stored));
        }
    }
}
