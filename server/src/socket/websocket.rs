//! A websocket that holds little memory, however long its messages or slow its peer.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use boardroom_shared::protocol::{Refusal, Request};
use futures_util::{FutureExt, SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Error, Message};

use crate::limits::memory::ALLOWANCE;
use crate::net::linger::linger;
use crate::rooms::Shortcut;

/// The default of 128 KiB would be held by every connection, and zeroed before every read.
const READ_BUFFER: usize = 256;
/// The largest message from a client. A larger one closes the connection.
const MESSAGE_LIMIT: usize = 64 << 10;
/// A longer message is sent in fragments of this size, as each is copied.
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

/// What a websocket can run over.
pub trait Transport: AsyncRead + AsyncWrite + Unpin + Send + 'static {}

impl<S: AsyncRead + AsyncWrite + Unpin + Send + 'static> Transport for S {}

/// It is shared with the room, and is locked only while it is being polled.
pub struct Websocket<S>(Arc<Mutex<WebSocketStream<S>>>);

impl<S: Transport> Shortcut for Mutex<WebSocketStream<S>> {
    fn send_now(&self, json: Bytes) -> bool {
        let frame = Message::Frame(Frame::message(json, OpCode::Data(Data::Text), true));
        let mut stream = self.lock().unwrap_or_else(PoisonError::into_inner);
        stream.start_send_unpin(frame).is_ok() && matches!(stream.flush().now_or_never(), Some(Ok(())))
    }
}

impl<S: Transport> Websocket<S> {
    pub async fn new(stream: S) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER)
            .write_buffer_size(0)
            .max_message_size(Some(MESSAGE_LIMIT))
            .max_frame_size(Some(MESSAGE_LIMIT));
        let stream = WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await;
        Self(Arc::new(Mutex::new(stream)))
    }

    pub fn shortcut(&self) -> Arc<dyn Shortcut> {
        self.0.clone()
    }

    /// Waits for a message. Nothing is lost if the wait is dropped.
    pub async fn receive(&mut self) -> Result<Received, End> {
        match poll_fn(|context| self.lock().poll_next_unpin(context)).await.ok_or(End::Parted)? {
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

    /// Sends one message of JSON, or with none finishes what the room began to send.
    pub async fn send(&mut self, mut json: Bytes) -> Result<(), End> {
        if json.is_empty() {
            return self.flush().await;
        }
        let limit = SEND_LIMIT + Duration::from_secs(json.len() as u64 / SLOWEST);
        let send = async {
            poll_fn(|context| self.lock().poll_flush_unpin(context)).await?;
            let mut kind = Data::Text;
            while !json.is_empty() {
                let fragment = json.split_to(json.len().min(FRAGMENT));
                let frame = Frame::message(fragment, OpCode::Data(kind), json.is_empty());
                self.write_past_buffer(frame).await?;
                kind = Data::Continue;
            }
            Ok(())
        };
        within(limit, send).await
    }

    pub async fn ping(&mut self) -> Result<(), End> {
        within(SEND_LIMIT, self.write(Message::Ping(Bytes::new()))).await
    }

    /// Sends the pong that is owed. Those that a peer never reads would otherwise pile up.
    pub async fn flush(&mut self) -> Result<(), End> {
        within(SEND_LIMIT, poll_fn(|context| self.lock().poll_flush_unpin(context))).await
    }

    /// The room's [`Self::shortcut`] must have been dropped.
    pub async fn close(self, end: End) {
        let Some(stream) = Arc::into_inner(self.0) else { return };
        let mut stream = stream.into_inner().unwrap_or_else(PoisonError::into_inner);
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
            let _ = stream.send(Message::Close(frame)).await;
            while let Some(Ok(_)) = stream.next().await {}
            linger(stream.get_mut(), CLOSE_LIMIT).await;
        };
        let _ = timeout(CLOSE_LIMIT, farewell).await;
    }

    /// Every write is flushed before the next, so the socket is ready for it.
    async fn write(&self, message: Message) -> Result<(), Error> {
        self.lock().start_send_unpin(message)?;
        poll_fn(|context| self.lock().poll_flush_unpin(context)).await
    }

    /// The socket's own buffer would stay as large as a welcome for good. It must be empty, and nothing else may write meanwhile.
    async fn write_past_buffer(&self, frame: Frame) -> Result<(), Error> {
        let mut bytes = Vec::with_capacity(frame.len());
        frame.format(&mut bytes)?;
        let mut unsent = bytes.as_slice();
        while !unsent.is_empty() {
            match poll_fn(|context| Pin::new(self.lock().get_mut()).poll_write(context, unsent)).await? {
                0 => return Err(Error::ConnectionClosed),
                sent => unsent = &unsent[sent..],
            }
        }
        Ok(poll_fn(|context| Pin::new(self.lock().get_mut()).poll_flush(context)).await?)
    }

    fn lock(&self) -> MutexGuard<'_, WebSocketStream<S>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn within(limit: Duration, sending: impl Future<Output = Result<(), Error>>) -> Result<(), End> {
    match timeout(limit, sending).await {
        Ok(Ok(())) => Ok(()),
        _ => Err(End::Parted),
    }
}
