//! One websocket: frames in to the room, and the room's messages out.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{self, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use boardroom_shared::Save;
use boardroom_shared::protocol::{Command, Refusal, Request, RoomCode, Token};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Error as SocketError;
use uuid::Uuid;

use crate::limits::Peer;
use crate::room::{Arrival, ConnectionId, Visit, Wire};
use crate::rooms::{Inbox, Rooms};

/// The default of 128 KiB would be held by every connection, and zeroed before every read.
const READ_BUFFER: usize = 256;
/// The largest message from a client. A larger one closes the connection.
const MESSAGE_LIMIT: usize = 64 << 10;
/// How long a connection has to ask to join, and how many times it may fail to.
const JOIN_LIMIT: Duration = Duration::from_secs(10);
const JOIN_TRIES: usize = 20;
/// The time between pings. A peer that has said nothing through two whole rounds has vanished.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// How long one frame may take to leave, with a second more for each `SLOWEST` bytes: 1 Mbit/s.
const SEND_LIMIT: Duration = Duration::from_secs(15);
const SLOWEST: u64 = 125_000;
/// How long a client has to return a close frame.
const CLOSE_LIMIT: Duration = Duration::from_secs(2);

/// Accepts the upgrade even if `code` names no room, because a browser cannot read why one was refused.
/// `counts` is kept for as long as the connection is open.
pub fn accept(
    upgrade: WebSocketUpgrade,
    rooms: Arc<Rooms>,
    code: Result<RoomCode, Refusal>,
    peer: Peer,
    counts: impl Send + 'static,
) -> Response {
    // Pongs that a peer never reads would otherwise pile up without end.
    let upgrade = upgrade.max_write_buffer_size(2 * Save::LIMIT);
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).max_message_size(MESSAGE_LIMIT).max_frame_size(MESSAGE_LIMIT);
    upgrade.on_upgrade(async move |socket| {
        let (id, mut socket) = (ConnectionId::next(), socket);
        let end = match Box::pin(join(&mut socket, &rooms, code, (id, peer))).await {
            Ok((inbox, wire)) => {
                wire.lend(socket);
                let Err(end) = relay(&wire, &inbox, id).await;
                let _ = inbox.send(Visit::Leave(id)).await;
                let Some(lent) = wire.reclaim() else { return };
                socket = lent;
                end
            }
            Err(end) => end,
        };
        Box::pin(close(socket, if rooms.services.stopping.is_cancelled() { End::Restart } else { end })).await;
        drop(counts);
    })
}

/// Why a connection is over.
#[derive(Clone, Copy)]
enum End {
    /// The peer has left or vanished, or the room has let it go.
    Parted,
    NotJoined,
    TooLarge,
    Restart,
}

async fn join(
    socket: &mut WebSocket,
    rooms: &Arc<Rooms>,
    code: Result<RoomCode, Refusal>,
    (connection, peer): (ConnectionId, Peer),
) -> Result<(Inbox, Wire), End> {
    let (deadline, services) = (Instant::now() + JOIN_LIMIT, &rooms.services);
    let mut tries = 0;
    while tries < JOIN_TRIES {
        let frame = services.stopping.run_until_cancelled(timeout_at(deadline, socket.recv())).await;
        let frame = frame.ok_or(End::Restart)?.map_err(|_| End::NotJoined)?;
        let Some(Request { id, command, .. }) = read(frame)? else { continue };
        let joined = match (command, &code) {
            (Ok(Command::Join { name, token, watch }), Ok(code)) => {
                let token = token.unwrap_or_else(|| Token::new(Uuid::new_v4()));
                rooms.join(*code, &Arrival { connection, peer, token, name, watch }).await
            }
            (Ok(Command::Join { .. }), Err(refusal)) => Err(refusal.clone()),
            (Ok(_), _) => Err(Refusal::BadMessage("the first message must be a join".into())),
            (Err(refusal), _) => Err(refusal),
        };
        let refusal = match joined {
            Ok(joined) => return Ok(joined),
            Err(refusal) => refusal,
        };
        services.metrics.refused(&refusal);
        let sent = timeout(SEND_LIMIT, socket.send(refusal.answer(id).to_json().into())).await;
        if !matches!(sent, Ok(Ok(()))) || matches!(refusal, Refusal::NoSuchRoom(_)) {
            return Err(End::Parted);
        }
        tries += 1;
    }
    Err(End::NotJoined)
}

async fn relay(wire: &Wire, inbox: &Inbox, connection: ConnectionId) -> Result<Infallible, End> {
    let (mut heartbeat, mut silent_rounds) = (interval_at(Instant::now() + HEARTBEAT, HEARTBEAT), 0);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            biased;
            frame = wire.receive() => {
                silent_rounds = 0;
                if let Some(request) = read(frame)? {
                    // If the room has closed, its last frames are still to be sent, and their end ends this.
                    let _ = inbox.send(Visit::Request(connection, request.into())).await;
                }
            }
            _ = heartbeat.tick() => match wire.stuck() {
                Some((length, waited)) if waited < SEND_LIMIT + Duration::from_secs(length as u64 / SLOWEST) => {}
                None if silent_rounds < 2 => {
                    silent_rounds += 1;
                    wire.ping();
                }
                _ => return Err(End::Parted),
            },
        }
    }
}

/// The request in a frame, unless it is only a sign of life.
fn read(frame: Option<Result<ws::Message, axum::Error>>) -> Result<Option<Request>, End> {
    match frame.ok_or(End::Parted)?.map_err(|error| error.into_inner().downcast::<SocketError>()) {
        Ok(ws::Message::Text(text)) => Ok(Some(Request::parse(&text))),
        Ok(ws::Message::Binary(_)) => Ok(Some(Refusal::BadMessage("send JSON in text frames".into()).into())),
        Ok(ws::Message::Ping(_) | ws::Message::Pong(_)) => Ok(None),
        Err(Ok(error)) if matches!(*error, SocketError::Capacity(_)) => Err(End::TooLarge),
        Ok(ws::Message::Close(_)) | Err(_) => Err(End::Parted),
    }
}

/// Reads to the end first, since closing with unread input would reset the connection and lose our last words.
async fn close(mut socket: WebSocket, end: End) {
    let why = match end {
        End::Parted => None,
        End::NotJoined => Some((ws::close_code::POLICY, "a connection must join within 10 seconds and 20 tries")),
        End::TooLarge => Some((ws::close_code::SIZE, "a message may be 64 KiB at most")),
        End::Restart => Some((ws::close_code::RESTART, "the server is restarting; reconnect")),
    };
    let farewell = async {
        let why = why.map(|(code, reason)| ws::CloseFrame { code, reason: reason.into() });
        let _ = socket.send(ws::Message::Close(why)).await;
        while let Some(Ok(_)) = socket.recv().await {}
    };
    let _ = timeout(CLOSE_LIMIT, farewell).await;
}
