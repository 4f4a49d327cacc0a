//! A visitor's end of a real websocket, over a pipe in memory.

use futures_util::{SinkExt, StreamExt};
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::protocol::Role;

use super::*;

pub struct Remote {
    commands: mpsc::UnboundedSender<Value>,
    messages: mpsc::UnboundedReceiver<Message>,
    is_reading: watch::Sender<bool>,
    task: JoinHandle<()>,
    pings: u64,
    pongs: u64,
}

impl Remote {
    /// The server's writes stall once `pipe_bytes` are unread.
    pub fn connect(fixture: &Fixture, name: &str, pipe_bytes: usize) -> Self {
        let (near, far) = tokio::io::duplex(pipe_bytes);
        let rooms = fixture.rooms.clone();
        let code = fixture.code;
        tokio::spawn(async move { crate::socket::serve(far, &rooms, Ok(code), peer()).await });

        let (commands, unsent) = mpsc::unbounded_channel();
        let (heard, messages) = mpsc::unbounded_channel();
        let (is_reading, may_read) = watch::channel(true);
        commands.send(json!({"type": "join", "name": name, "token": name, "permissions": true})).unwrap();
        let task = tokio::spawn(carry(near, unsent, heard, may_read));
        Self { commands, messages, is_reading, task, pings: 0, pongs: 0 }
    }

    /// Follows the command with a ping, to show that nothing is skipped or left waiting.
    pub fn send(&mut self, command: Value) {
        let _ = self.commands.send(command);
        let _ = self.commands.send(json!({"type": "ping", "id": self.pings}));
        self.pings += 1;
    }

    pub fn set_reading(&self, is_reading: bool) {
        self.is_reading.send_replace(is_reading);
    }

    /// The next message that has already arrived.
    pub fn receive(&mut self) -> Option<Message> {
        let message = self.messages.try_recv().ok()?;
        if let Message::Pong { id, .. } = &message {
            assert_eq!(*id, Some(self.pongs.into()), "a command was skipped");
            self.pongs += 1;
        }
        Some(message)
    }

    pub fn is_answered(&self) -> bool {
        self.pongs == self.pings
    }

    pub fn is_closed(&self) -> bool {
        self.messages.is_closed()
    }
}

/// Cuts the pipe wherever it has got to, even within a frame.
impl Drop for Remote {
    fn drop(&mut self) {
        self.task.abort();
    }
}

async fn carry(
    pipe: tokio::io::DuplexStream,
    mut unsent: mpsc::UnboundedReceiver<Value>,
    heard: mpsc::UnboundedSender<Message>,
    mut may_read: watch::Receiver<bool>,
) {
    let (mut sink, mut stream) = WebSocketStream::from_raw_socket(pipe, Role::Client, None).await.split();
    let write = async {
        while let Some(command) = unsent.recv().await {
            let _ = sink.send(Frame::text(command.to_string())).await;
        }
    };
    let read = async {
        while may_read.wait_for(|&may| may).await.is_ok() {
            match stream.next().await {
                Some(Ok(Frame::Text(text))) => drop(heard.send(serde_json::from_str(&text).unwrap())),
                Some(Ok(Frame::Ping(_))) => {}
                _ => return,
            }
        }
    };
    tokio::select! {
        biased;
        () = write => {}
        () = read => {}
    }
}
