//! One websocket: frames in to the room, and the room's messages out.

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
use crate::room::{Arrival, ConnectionId, Frames, Visit};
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
const SLOWEST: usize = 125_000;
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
        let mut connection = Connection { id: ConnectionId::next(), socket, silent_rounds: 0, farewell: None };
        if let Some((inbox, mut frames)) = Box::pin(connection.join(&rooms, code, peer)).await {
            connection.relay(&inbox, &mut frames).await;
            drop(frames);
            let _ = inbox.send(Visit::Leave(connection.id)).await;
        }
        if rooms.services.stopping.is_cancelled() {
            connection.farewell = Some((ws::close_code::RESTART, "the server is restarting; reconnect"));
        }
        Box::pin(connection.close()).await;
        drop(counts);
    })
}

struct Connection {
    id: ConnectionId,
    socket: WebSocket,
    silent_rounds: u8,
    /// Why the server is closing the connection.
    farewell: Option<(ws::CloseCode, &'static str)>,
}

/// Each method that returns `None` does so when the connection is finished.
impl Connection {
    async fn join(
        &mut self,
        rooms: &Arc<Rooms>,
        code: Result<RoomCode, Refusal>,
        peer: Peer,
    ) -> Option<(Inbox, Frames)> {
        let (deadline, services) = (Instant::now() + JOIN_LIMIT, &rooms.services);
        for _ in 0..JOIN_TRIES {
            let request = services.stopping.run_until_cancelled(timeout_at(deadline, self.receive())).await?;
            let Ok(request) = request else { break };
            let Request { id, command, .. } = request?;
            let joined = match (command, &code) {
                (Ok(Command::Join { name, token, watch }), Ok(code)) => {
                    let token = token.unwrap_or_else(|| Token::new(Uuid::new_v4()));
                    rooms.join(*code, &Arrival { connection: self.id, peer, token, name, watch }).await
                }
                (Ok(Command::Join { .. }), Err(refusal)) => Err(refusal.clone()),
                (Ok(_), _) => Err(Refusal::BadMessage("the first message must be a join".into())),
                (Err(refusal), _) => Err(refusal),
            };
            let Err(refusal) = joined else { return joined.ok() };
            services.metrics.refused(&refusal);
            self.send(refusal.answer(id).to_json().into()).await?;
            if matches!(refusal, Refusal::NoSuchRoom(_)) {
                return None;
            }
        }
        self.farewell = Some((ws::close_code::POLICY, "a connection must join within 10 seconds and 20 tries"));
        None
    }

    async fn relay(&mut self, inbox: &Inbox, frames: &mut Frames) -> Option<()> {
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                            // Answers go first, so that a client which sends many commands at once does not overflow its queue.
                            biased;
                            frame = frames.next() => self.send(ws::Message::Text(frame?)).await?,
                            // If the room has closed, its last frames are still to be sent, and their end ends this.
            request = self.receive() => drop(inbox.send(Visit::Request(self.id, request?.into())).await),
                            _ = heartbeat.tick() => self.ping().await?,
                        }
        }
    }

    async fn ping(&mut self) -> Option<()> {
        self.silent_rounds += 1;
        if self.silent_rounds > 2 { None } else { self.send(ws::Message::Ping(Default::default())).await }
    }

    async fn receive(&mut self) -> Option<Request> {
        loop {
            let frame = self.socket.recv().await?.map_err(|error| error.into_inner().downcast::<SocketError>());
            if matches!(&frame, Err(Ok(error)) if matches!(**error, SocketError::Capacity(_))) {
                self.farewell = Some((ws::close_code::SIZE, "a message may be 64 KiB at most"));
            }
            self.silent_rounds = 0;
            match frame.ok()? {
                ws::Message::Text(frame) => return Some(Request::parse(&frame)),
                ws::Message::Binary(_) => return Some(Refusal::BadMessage("send JSON in text frames".into()).into()),
                ws::Message::Ping(_) | ws::Message::Pong(_) => {}
                ws::Message::Close(_) => return None,
            }
        }
    }

    async fn send(&mut self, frame: ws::Message) -> Option<()> {
        let extra = frame.to_text().map_or(0, |text| text.len() / SLOWEST);
        timeout(SEND_LIMIT + Duration::from_secs(extra as u64), self.socket.send(frame)).await.ok()?.ok()
    }

    /// Reads to the end first, since closing with unread input would reset the connection and lose our last words.
    async fn close(mut self) {
        let farewell = async {
            let why = self.farewell.map(|(code, reason)| ws::CloseFrame { code, reason: reason.into() });
            let _ = self.socket.send(ws::Message::Close(why)).await;
            while let Some(Ok(_)) = self.socket.recv().await {}
        };
        let _ = timeout(CLOSE_LIMIT, farewell).await;
    }
}
