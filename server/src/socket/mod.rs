//! One websocket: frames in to the room, and the room's messages out.

mod heartbeat;
mod lag;
mod websocket;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use boardroom_shared::protocol::{Command, Refusal, Request, RoomCode, Token};
use boardroom_shared::room::Person;
use bytes::Bytes;
use futures_util::future::OptionFuture;
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use self::heartbeat::Heartbeat;
use self::lag::Meter;
use self::websocket::{End, Received, Transport, Websocket};
use crate::limits::Peer;
use crate::players::{names, sessions};
use crate::rooms::{Arrival, Call, ConnectionId, Inbox, Rooms, Wire};
use crate::store::Ledger;

/// How long a connection has to ask to join, and how many times it may fail to.
const JOIN_LIMIT: Duration = Duration::from_secs(10);
const JOIN_TRIES: usize = 20;

/// A connection's place in a room.
struct Joined {
    connection: ConnectionId,
    inbox: Inbox,
    wire: Wire,
    session: Option<Box<Session>>,
    meter: Option<Box<Meter>>,
}

/// What a connection has if it joined with the token of an account.
struct Session {
    name: String,
    ended: Arc<CancellationToken>,
}

/// Serves a stream that has just become a websocket, until either end has finished.
///
/// Every idle connection holds this future, so all but the waiting is boxed.
pub async fn serve(stream: impl Transport, rooms: &Arc<Rooms>, code: Result<RoomCode, Refusal>, peer: Peer) {
    let mut websocket = Box::pin(Websocket::new(stream)).await;
    let end = match Box::pin(join(&mut websocket, rooms, code, peer)).await {
        Ok(mut joined) => {
            joined.wire.offer(websocket.shortcut());
            let Err(end) = relay(&mut websocket, &mut joined, &rooms.services.ledger).await;
            drop(joined.wire);
            let _ = Box::pin(joined.inbox.send(Call::Leave(joined.connection))).await;
            end
        }
        Err(end) => end,
    };
    let end = if rooms.services.stopping.is_cancelled() { End::Restart } else { end };
    Box::pin(websocket.close(end)).await;
}

async fn join<S: Transport>(
    websocket: &mut Websocket<S>,
    rooms: &Arc<Rooms>,
    code: Result<RoomCode, Refusal>,
    peer: Peer,
) -> Result<Joined, End> {
    let services = &rooms.services;
    let deadline = Instant::now() + JOIN_LIMIT;
    for _ in 0..JOIN_TRIES {
        let next = services.stopping.run_until_cancelled(timeout_at(deadline, next_request(websocket))).await;
        let Request { id, command, .. } = next.ok_or(End::Restart)?.map_err(|_| End::NotJoined)??;
        let entering = services.stopping.run_until_cancelled(enter(rooms, code.clone(), peer, command));
        let refusal = match entering.await.ok_or(End::Restart)? {
            Ok(joined) => return Ok(joined),
            Err(refusal) => refusal,
        };
        services.metrics.refused(&refusal);
        websocket.send(refusal.answer(id).to_json().into()).await?;
        if matches!(refusal, Refusal::NoSuchRoom(_)) {
            return Err(End::Parted);
        }
    }
    Err(End::NotJoined)
}

async fn next_request<S: Transport>(websocket: &mut Websocket<S>) -> Result<Request, End> {
    loop {
        match websocket.receive().await? {
            Received::Request(request) => return Ok(request),
            Received::Ping => websocket.flush().await?,
            Received::Pong => {}
        }
    }
}

async fn enter(
    rooms: &Arc<Rooms>,
    code: Result<RoomCode, Refusal>,
    peer: Peer,
    command: Result<Command, Refusal>,
) -> Result<Joined, Refusal> {
    let Command::Join { name, token, watch, extras } = command? else {
        return Err(Refusal::BadMessage("the first message must be a join".into()));
    };
    let connection = ConnectionId::next();
    let token = token.unwrap_or_else(|| Token::new(Uuid::new_v4()));
    let code = code?;
    let services = &rooms.services;
    let person = match sessions::account_of(&services.ledger, &token).await? {
        Some(account) => account.person(),
        None => Person::guest(token.hash(), names::for_guest(&services.ledger, name).await),
    };
    let session = || Session { name: person.name.clone(), ended: services.sessions.watch(token.hash()) }.into();
    let session = person.registered.then(session);
    let arrival = Arrival { connection, peer, token, person, watch, extras };
    let (inbox, wire) = rooms.join(code, &arrival).await?;
    let meter = wire.minds_lag.then(Box::default);
    Ok(Joined { connection, inbox, wire, session, meter })
}

/// Whoever is seated under a typed name is a guest, unless it is the sender's own account's.
async fn vet_name(name: &mut String, session: Option<&Session>, ledger: &Ledger) {
    if session.is_none_or(|session| session.name != *name) {
        *name = names::for_guest(ledger, std::mem::take(name)).await;
    }
}

/// What a connection must see to next.
enum Task {
    Send(Bytes),
    Pass(Box<(ConnectionId, Request)>),
    Ping,
    AnswerPing,
    NotePong,
    SignOut,
}

async fn relay<S: Transport>(
    websocket: &mut Websocket<S>,
    joined: &mut Joined,
    ledger: &Ledger,
) -> Result<Infallible, End> {
    let mut heartbeat = Heartbeat::new();
    loop {
        let task = next_task(websocket, joined, &mut heartbeat).await?;
        Box::pin(carry_out(task, websocket, joined, ledger)).await?;
    }
}

async fn next_task<S: Transport>(
    websocket: &mut Websocket<S>,
    joined: &mut Joined,
    heartbeat: &mut Heartbeat,
) -> Result<Task, End> {
    if joined.meter.as_ref().is_some_and(|meter| meter.is_short_of_samples()) {
        return Ok(Task::Ping);
    }
    let signing_out = joined.session.as_ref().map(|session| Box::pin(session.ended.cancelled()));
    tokio::select! {
        // Answers go first, so that a client which sends many commands at once does not overflow its outbox.
        biased;
        json = joined.wire.next() => json.map(Task::Send).ok_or(End::Parted),
        Some(()) = OptionFuture::from(signing_out) => Ok(Task::SignOut),
        incoming = websocket.receive() => {
            heartbeat.note_life();
            Ok(match incoming? {
                Received::Request(request) => Task::Pass(Box::new((joined.connection, request))),
                Received::Ping => Task::AnswerPing,
                Received::Pong => Task::NotePong,
            })
        }
        is_alive = heartbeat.tick() => is_alive.then_some(Task::Ping).ok_or(End::Parted),
    }
}

/// If the room has closed, its last frames are still to be sent, and their end ends the connection.
async fn carry_out<S: Transport>(
    task: Task,
    websocket: &mut Websocket<S>,
    joined: &mut Joined,
    ledger: &Ledger,
) -> Result<(), End> {
    match task {
        Task::Send(json) => websocket.send(json).await?,
        Task::Pass(mut request) => {
            if let Ok(Command::Sit { name: Some(name), .. }) = &mut request.1.command {
                Box::pin(vet_name(name, joined.session.as_deref(), ledger)).await;
            }
            let _ = joined.inbox.send(Call::Request(request)).await;
        }
        Task::Ping => {
            joined.meter.iter_mut().for_each(|meter| meter.note_ping());
            websocket.ping().await?;
        }
        Task::AnswerPing => websocket.flush().await?,
        Task::NotePong => {
            if let Some(lag) = joined.meter.as_mut().and_then(|meter| meter.note_pong()) {
                let _ = joined.inbox.send(Call::Lag(joined.connection, lag.as_millis() as u32)).await;
            }
        }
        Task::SignOut => {
            websocket.send(sessions::SIGNED_OUT.answer(None).to_json().into()).await?;
            return Err(End::Parted);
        }
    }
    Ok(())
}
