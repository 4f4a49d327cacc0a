//! A room's task on a paused clock, with a store that fails on demand.

mod guards;
mod life;
mod servers;
mod simulation;
mod time;

use std::net::IpAddr;
use std::time::Duration;

use boardroom_shared::Catalogue;
use boardroom_shared::protocol::{ErrorCode, Extras, Message, NewRoom, Request, RoomCode, Token};
use boardroom_shared::room::{BOT_PACE, Event, Moment, Opening, Person};
use clap::Parser;
use futures_util::FutureExt;
use futures_util::future::join_all;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout};

use super::audience::outbox::BACKLOG;
use super::replica::RETRY;
use super::*;
use crate::settings::Settings;
use crate::store::Entry;
use crate::store::flaky::{Flaky, FlakyConnection, Health};
use crate::upkeep;

const IDLE: Duration = Duration::from_secs(60);

struct Fixture {
    store: Arc<Flaky>,
    rooms: Arc<Rooms>,
    code: RoomCode,
}

struct Client {
    id: ConnectionId,
    inbox: Inbox,
    wire: Wire,
}

fn peer() -> Peer {
    IpAddr::from([192, 0, 2, 1]).into()
}

async fn start_server(catalogue: Catalogue, store: &Arc<Flaky>, flags: &[&str]) -> Arc<Rooms> {
    store.restart();
    store.set(Health::Working);
    add_server(catalogue, store.connect(false), flags).await
}

async fn add_server(catalogue: Catalogue, link: Arc<FlakyConnection>, flags: &[&str]) -> Arc<Rooms> {
    let services =
        Services::new(catalogue, Settings::parse_from([&["server"], flags].concat()), Default::default(), link);
    services.beat().await.unwrap();
    let rooms = Rooms::new(services, Randomness::seeded(1));
    tokio::spawn(upkeep::keep_beating(rooms.services.clone()));
    tokio::spawn(upkeep::keep_listening(rooms.clone()));
    rooms
}

impl Fixture {
    async fn new(request: Value) -> Self {
        let store = Arc::new(Flaky::default());
        Self::make(store.clone(), start_server(Catalogue::standard(), &store, &[]).await, request).await
    }

    async fn make(store: Arc<Flaky>, rooms: Arc<Rooms>, request: Value) -> Self {
        let request = NewRoom::from_bytes(request.to_string().as_bytes()).unwrap();
        let code = create(&rooms.services, 0, || Ok(Opening::new(request, Token::new("host").hash()))).await.unwrap();
        Self { store, rooms, code }
    }

    /// The same room on each of several servers.
    async fn shared<const N: usize>(request: Value) -> [Self; N] {
        let store = Arc::new(Flaky::default());
        let start = async |()| add_server(Catalogue::standard(), store.connect(true), &[]).await;
        let servers: [_; N] = join_all([(); N].map(start)).await.try_into().ok().unwrap();
        let code = Self::make(store.clone(), servers[0].clone(), request).await.code;
        servers.map(|rooms| Self { store: store.clone(), rooms, code })
    }

    async fn try_join(&self, name: &str) -> Result<Client, ErrorCode> {
        self.arrive(name, false).await
    }

    async fn arrive(&self, name: &str, wants_permissions: bool) -> Result<Client, ErrorCode> {
        let id = ConnectionId::next();
        let token = Token::new(name);
        let person = Person::guest(token.hash(), name);
        let extras = Extras { permissions: wants_permissions, ..Extras::default() };
        let arrival = Arrival { connection: id, peer: peer(), token, person, watch: false, extras };
        let (inbox, wire) = self.rooms.join(self.code, &arrival).await.map_err(|refusal| refusal.code())?;
        Ok(Client { id, inbox, wire })
    }

    async fn join(&self, name: &str) -> Client {
        self.try_join(name).await.unwrap()
    }

    async fn ply(&self) -> Result<usize, ErrorCode> {
        self.rooms
            .summary(self.code, peer())
            .await
            .map(|summary| summary.standing.ply)
            .map_err(|refusal| refusal.code())
    }

    fn log(&self) -> Vec<Entry> {
        self.store.logs.lock().unwrap()[&self.code].clone()
    }

    fn loaded(&self) -> i64 {
        self.rooms.services.metrics.rooms_loaded.get()
    }
}

impl Client {
    async fn send(&self, command: Value) {
        let call = Call::Request((self.id, Request::parse(&command.to_string())).into());
        assert!(self.inbox.send(call).await.is_ok());
    }

    async fn leave(&self) {
        assert!(self.inbox.send(Call::Leave(self.id)).await.is_ok());
    }

    async fn play(&self, text: &str) {
        self.send(json!({"type": "move", "move": text})).await;
    }

    /// The next message of one of these types.
    async fn next(&mut self, kinds: &str) -> Value {
        loop {
            let frame = timeout(10 * IDLE, self.wire.next()).await.unwrap().unwrap();
            let message: Value = serde_json::from_slice(&frame).unwrap();
            if kinds.split(' ').any(|kind| message["type"] == kind) {
                return message;
            }
        }
    }

    /// The next update's move, or the next error's code.
    async fn hear(&mut self) -> Value {
        let message = self.next("update error").await;
        message.get("code").unwrap_or(&message["move"]).clone()
    }

    /// The messages that have already arrived.
    fn waiting(&mut self) -> Vec<Value> {
        let frames = std::iter::from_fn(|| tokio::task::unconstrained(self.wire.next()).now_or_never()?);
        frames.map(|frame| serde_json::from_slice(&frame).unwrap()).collect()
    }
}
