//! One websocket: frames in to the room, and the room's messages out.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{self, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use boardroom_shared::protocol::{Command, Refusal, Request, RoomCode, Token};
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Error as SocketError;
use uuid::Uuid;

use crate::room::{Arrival, BACKLOG, ConnectionId, Visit};
use crate::rooms::{Inbox, Rooms};

/// The default of 128 KiB would be held by every connection, and zeroed before every read.
const READ_BUFFER: usize = 1024;
/// The largest message from a client. A larger one closes the connection.
const MESSAGE_LIMIT: usize = 64 << 10;
/// How long one frame may take to leave. The largest welcome needs this much at 1 Mbit/s.
const SEND_LIMIT: Duration = Duration::from_secs(120);
/// How long a client has to return a close frame.
const CLOSE_LIMIT: Duration = Duration::from_secs(2);

/// Accepts the upgrade even if `code` names no room, because a browser cannot read why one was refused.
pub fn accept(upgrade: WebSocketUpgrade, rooms: Arc<Rooms>, code: Result<RoomCode, Refusal>) -> Response {
    let upgrade = upgrade.read_buffer_size(READ_BUFFER).max_message_size(MESSAGE_LIMIT).max_frame_size(MESSAGE_LIMIT);
    upgrade.on_upgrade(async move |socket| {
        let mut connection = Connection { id: ConnectionId::next(), socket, oversized: false };
        if let Some((inbox, mut queued)) = connection.join(&rooms, code).await {
            connection.relay(&inbox, &mut queued).await;
            let _ = inbox.send(Visit::Leave(connection.id)).await;
        }
        connection.close().await;
    })
}

struct Connection {
    id: ConnectionId,
    socket: WebSocket,
    /// Whether a message was too large, after which no more can be read.
    oversized: bool,
}

/// Each method that returns `None` does so when the connection is finished.
impl Connection {
    async fn join(
        &mut self,
        rooms: &Arc<Rooms>,
        code: Result<RoomCode, Refusal>,
    ) -> Option<(Inbox, mpsc::Receiver<Utf8Bytes>)> {
        loop {
            let Request { id, command, .. } = self.receive().await?;
            let (outbox, queued) = mpsc::channel(BACKLOG);
            let joined = match (command, &code) {
                (Ok(Command::Join { name, token, watch }), Ok(code)) => {
                    let token = token.unwrap_or_else(|| Token::new(Uuid::new_v4()));
                    rooms.join(*code, &Arrival { connection: self.id, outbox, token, name, watch }).await
                }
                (Ok(Command::Join { .. }), Err(refusal)) => Err(refusal.clone()),
                (Ok(_), _) => Err(Refusal::BadMessage("the first message must be a join".into())),
                (Err(refusal), _) => Err(refusal),
            };
            match joined {
                Ok(inbox) => return Some((inbox, queued)),
                Err(refusal) => {
                    self.send(refusal.answer(id).to_json().into()).await?;
                    if matches!(refusal, Refusal::NoSuchRoom(_)) {
                        return None;
                    }
                }
            }
        }
    }

    async fn relay(&mut self, inbox: &Inbox, queued: &mut mpsc::Receiver<Utf8Bytes>) -> Option<()> {
        loop {
            tokio::select! {
                // Answers go first, so that a client which sends many commands at once does not overflow its queue.
                biased;
                frame = queued.recv() => self.send(frame?).await?,
                request = self.receive() => inbox.send(Visit::Request(self.id, request?)).await.ok()?,
            }
        }
    }

    async fn receive(&mut self) -> Option<Request> {
        loop {
            let frame = self.socket.recv().await?.map_err(|error| error.into_inner().downcast::<SocketError>());
            self.oversized = matches!(&frame, Err(Ok(error)) if matches!(**error, SocketError::Capacity(_)));
            match frame.ok()? {
                ws::Message::Text(frame) => return Some(Request::parse(&frame)),
                ws::Message::Binary(_) => return Some(Refusal::BadMessage("send JSON in text frames".into()).into()),
                ws::Message::Ping(_) | ws::Message::Pong(_) => {}
                ws::Message::Close(_) => return None,
            }
        }
    }

    async fn send(&mut self, frame: Utf8Bytes) -> Option<()> {
        timeout(SEND_LIMIT, self.socket.send(ws::Message::Text(frame))).await.ok()?.ok()
    }

    /// Reads to the end first, since closing with unread input would reset the connection and lose our last words.
    async fn close(mut self) {
        let farewell = async {
            let reason = format!("a message may be {} KiB at most", MESSAGE_LIMIT >> 10).into();
            let why = self.oversized.then_some(ws::CloseFrame { code: ws::close_code::SIZE, reason });
            let _ = self.socket.send(ws::Message::Close(why)).await;
            while let Some(Ok(_)) = self.socket.recv().await {}
        };
        let _ = timeout(CLOSE_LIMIT, farewell).await;
    }
}
