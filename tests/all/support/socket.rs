//! A websocket client that knows only the documented JSON.

use std::future::ready;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::server::Server;
use crate::soon;

pub struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// The payload received so far.
    pub bytes: usize,
    /// The payload itself, from when this is set.
    pub record: Option<Vec<String>>,
    /// Why the server closed the connection, if it said.
    pub closed: String,
}

impl Socket {
    pub async fn open(server: &Server, code: &str) -> Self {
        Self::try_open(server.port, code).await.unwrap()
    }

    pub async fn try_open(port: u16, code: &str) -> Option<Self> {
        let url = format!("ws://127.0.0.1:{port}/ws/{code}");
        let (stream, _) = soon(&url, connect_async_with_config(&url, None, true)).await.ok()?;
        Some(Self { stream, bytes: 0, record: None, closed: String::new() })
    }

    /// Joins with the name as the token too, and returns the welcome as well.
    pub async fn join(server: &Server, code: &str, name: &str) -> (Self, Value) {
        let mut socket = Self::open(server, code).await;
        socket.send(json!({"type": "join", "name": name, "token": format!("secret-of-{name}")})).await;
        let welcome = socket.next("welcome").await;
        (socket, welcome)
    }

    /// Sends a frame. A server that has gone shows in what is received.
    pub async fn frame(&mut self, frame: impl Into<Message>) {
        let _ = self.stream.send(frame.into()).await;
    }

    pub async fn raw(&mut self, bytes: &[u8]) {
        self.stream.get_mut().write_all(bytes).await.unwrap();
    }

    pub async fn send(&mut self, command: Value) {
        self.frame(command.to_string()).await;
    }

    pub async fn play(&mut self, text: &str) {
        self.send(json!({"type": "move", "move": text})).await;
    }

    /// The next message, unless the connection has ended.
    pub async fn receive(&mut self) -> Option<Value> {
        let mut frames = (&mut self.stream).filter(|frame| ready(!matches!(frame, Ok(Message::Ping(_)))));
        let frame = soon("a message", frames.next()).await?.ok()?;
        if let Message::Close(Some(why)) = &frame {
            self.closed = why.to_string();
        }
        let Message::Text(text) = frame else { return None };
        self.bytes += text.len();
        self.record.iter_mut().for_each(|record| record.push(text.to_string()));
        Some(serde_json::from_str(&text).unwrap())
    }

    /// Reads on, and so answers pings, for as long as the connection lasts.
    pub async fn stay(mut self) {
        while let Some(Ok(_)) = self.stream.next().await {}
    }

    /// The next message of this type, unless the connection ends. No update or error may come before it.
    pub async fn try_next(&mut self, kind: &str) -> Option<Value> {
        loop {
            let message = self.receive().await?;
            if message["type"] == kind {
                return Some(message);
            }
            assert!(message["type"] != "update" && message["type"] != "error", "wanted {kind}, but got {message}");
        }
    }

    pub async fn next(&mut self, kind: &str) -> Value {
        self.try_next(kind).await.unwrap_or_else(|| panic!("the connection ended before any {kind}"))
    }

    /// Reads up to the next ping, and sends its pong only after a while.
    pub async fn answer_ping_after(&mut self, delay: std::time::Duration) {
        while !matches!(soon("a ping", self.stream.next()).await.unwrap().unwrap(), Message::Ping(_)) {}
        tokio::time::sleep(delay).await;
        self.stream.flush().await.unwrap();
    }

    /// Asserts that no update or error is on its way.
    pub async fn assert_quiet(&mut self) {
        self.send(json!({"type": "ping"})).await;
        self.next("pong").await;
    }
}
