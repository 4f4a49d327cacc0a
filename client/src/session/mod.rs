//! The line between a client and its room. It has two kinds of far end, which look the same from here.

pub mod offline;
pub mod online;

use boardroom_shared::protocol::{Command, Message};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

pub enum Incoming {
    /// A second welcome means that the connection is back.
    Message(Message),
    /// The oldest command has had all its answers.
    Done,
    /// The oldest command was not sent again after a lost connection, as the room had moved on. It is done.
    Overtaken,
    /// The connection is lost, and is being tried again.
    Lost,
    /// The room is gone for good, for this reason.
    Ended(String),
}

/// The near end. Dropping it stops the far end.
pub struct Session {
    commands: UnboundedSender<Command>,
    news: UnboundedReceiver<Incoming>,
}

struct FarEnd {
    commands: UnboundedReceiver<Command>,
    news: UnboundedSender<Incoming>,
}

impl Session {
    fn new() -> (Self, FarEnd) {
        let ((commands, far_commands), (far_news, news)) = (unbounded_channel(), unbounded_channel());
        (Self { commands, news }, FarEnd { commands: far_commands, news: far_news })
    }

    pub fn send(&self, command: Command) {
        // If the far end has gone, the news says so.
        let _ = self.commands.send(command);
    }

    /// Waits for news. After [`Incoming::Ended`] there is no more to wait for.
    pub async fn next(&mut self) -> Incoming {
        self.news.recv().await.unwrap_or_else(|| Incoming::Ended("the game stopped unexpectedly".into()))
    }

    /// Incoming that has already arrived.
    pub fn ready(&mut self) -> Option<Incoming> {
        self.news.try_recv().ok()
    }
}

impl FarEnd {
    fn tell(&self, news: Incoming) {
        // If the near end has gone, the commands run out and that ends the work.
        let _ = self.news.send(news);
    }
}
