//! The line between a client and its room. It has two kinds of far end, which look the same from here.

#[cfg(test)]
pub mod held;
pub mod offline;
pub mod online;

use boardroom_shared::Save;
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
    /// The room is still there, but the server no longer lets this player in, for this reason.
    ShutOut(String),
}

/// The near end. Dropping it stops the far end.
pub struct Session {
    commands: UnboundedSender<Command>,
    incoming: UnboundedReceiver<Incoming>,
    /// The room itself, if it is in this process.
    local: Option<offline::SharedRoom>,
}

struct FarEnd {
    commands: UnboundedReceiver<Command>,
    incoming: UnboundedSender<Incoming>,
}

impl Session {
    fn new() -> (Self, FarEnd) {
        let (commands, far_commands) = unbounded_channel();
        let (far_incoming, incoming) = unbounded_channel();
        (Self { commands, incoming, local: None }, FarEnd { commands: far_commands, incoming: far_incoming })
    }

    /// One with no far end.
    #[cfg(test)]
    pub fn unconnected() -> Self {
        Self::new().0
    }

    /// The save of a room that is in this process.
    pub fn local_save(&self) -> Option<Save> {
        self.local.as_ref().map(|room| room.lock().save())
    }

    pub fn send(&self, command: Command) {
        // If the far end has gone, `next` says so.
        let _ = self.commands.send(command);
    }

    /// Waits for the far end. After [`Incoming::Ended`] there is no more to wait for.
    pub async fn next(&mut self) -> Incoming {
        self.incoming.recv().await.unwrap_or_else(|| Incoming::Ended("the game stopped unexpectedly".into()))
    }

    /// What has already arrived.
    pub fn ready(&mut self) -> Option<Incoming> {
        self.incoming.try_recv().ok()
    }
}

impl FarEnd {
    fn tell(&self, incoming: Incoming) {
        // If the near end has gone, the commands run out and that ends the work.
        let _ = self.incoming.send(incoming);
    }
}
