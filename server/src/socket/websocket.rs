//! A websocket that holds little memory, however long its messages or slow its peer.

use std::time::Duration;

use boardroom_shared::protocol::{Refusal, Request};
use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Error, Message};

use crate::linger::linger;
use crate::memory::ALLOWANCE;

/// The default of 128 KiB would be held by every connection, and zeroed before every read.
const READ_BUFFER: usize = 256;
/// The largest message from a client. A larger one closes the connection.
const MESSAGE_LIMIT: usize = 64 << 10;
/// A longer message is sent in fragments of this size, as the socket copies each frame and keeps the space for good.
const FRAGMENT: usize = ALLOWANCE;
/// How long one message may take to leave, with a second more for each `SLOWEST` bytes: 1 Mbit/s.
const SEND_LIMIT: Duration = Duration::from_secs(15);
const SLOWEST: u64 = 125_000;
/// How long a client has to finish closing.
const CLOSE_LIMIT: Duration = Duration::from_secs(2);

/// Why a connection is over.
#[derive(Clone, Copy)]
pub enum End {
    /// The peer has left or vanished, or the room has let it go.
    Parted,
    NotJoined,
    TooLarge,
    BadFrame,
    BadText,
    Restart,
}

/// What a peer has sent.
pub enum Received {
    Request(Request),
    /// The socket has an answer to it, which must be [flushed](Websocket::flush).
    Ping,
    Pong,
}

pub struct Websocket<S>(WebSocketStream<S>);

impl<S: AsyncRead + AsyncWrite + Unpin> Websocket<S> {
    pub async fn new(stream: S) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(0)
            .max_message_size(Some(MESSAGE_LIMIT))
            .max_frame_size(Some(MESSAGE_LIMIT));
        Self(WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await)
    }

    /// Waits for a message. Nothing is lost if the wait is dropped.
    pub async fn receive(&mut self) -> Result<Received, End> {
        match self.0.next().await.ok_or(End::Parted)? {
            Ok(Message::Text(text)) => Ok(Received::Request(Request::parse(&text))),
            Ok(Message::Ping(_)) => Ok(Received::Ping),
            Ok(Message::Pong(_)) => Ok(Received::Pong),
            Ok(Message::Close(_)) => Err(End::Parted),
            Ok(_) => Ok(Received::Request(Refusal::BadMessage("send JSON in text frames".into()).into())),
            Err(Error::Capacity(_)) => Err(End::TooLarge),
            Err(Error::Utf8(_)) => Err(End::BadText),
            Err(Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)) => Err(End::Parted),
            Err(Error::Protocol(_)) => Err(End::BadFrame),
            Err(_) => Err(End::Parted),
        }
    }

    /// Sends one message of JSON.
    pub async fn send(&mut self, mut json: Bytes) -> Result<(), End> {
        let limit = SEND_LIMIT + Duration::from_secs(json.len() as u64 / SLOWEST);
        let send = async {
            let mut kind = Data::Text;
            while !json.is_empty() {
                let fragment = json.split_to(json.len().min(FRAGMENT));
                let frame = Frame::message(fragment, OpCode::Data(kind), json.is_empty());
                self.0.send(Message::Frame(frame)).await?;
                kind = Data::Continue;
            }
            Ok(())
        };
        within(limit, send).await
    }

    pub async fn ping(&mut self) -> Result<(), End> {
        within(SEND_LIMIT, self.0.send(Message::Ping(Bytes::new()))).await
    }

    /// Sends the pong that is owed. Those that a peer never reads would otherwise pile up.
    pub async fn flush(&mut self) -> Result<(), End> {
        within(SEND_LIMIT, self.0.flush()).await
    }

    pub async fn close(&mut self, end: End) {
        let why = |code, reason: &str| Some(CloseFrame { code, reason: reason.into() });
        let frame = match end {
            End::Parted => None,
            End::NotJoined => why(CloseCode::Policy, "a connection must join within 10 seconds and 20 tries"),
            End::TooLarge => why(CloseCode::Size, "a message may be 64 KiB at most"),
            End::BadFrame => why(CloseCode::Protocol, "a frame broke the websocket protocol"),
            End::BadText => why(CloseCode::Invalid, "text must be UTF-8"),
            End::Restart => why(CloseCode::Restart, "the server is restarting; reconnect"),
        };
        let farewell = async {
            let _ = self.0.send(Message::Close(frame)).await;
            while let Some(Ok(_)) = self.0.next().await {}
            linger(self.0.get_mut(), CLOSE_LIMIT).await;
        };
        let _ = timeout(CLOSE_LIMIT, farewell).await;
    }
}

async fn within(limit: Duration, sending: impl Future<Output = Result<(), Error>>) -> Result<(), End> {
    match timeout(limit, sending).await {
        Ok(Ok(())) => Ok(()),
        _ => Err(End::Parted),
    }
}
