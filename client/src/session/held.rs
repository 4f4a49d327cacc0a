//! For tests: a room whose answers come only when the test lets them.

use boardroom_shared::protocol::{Command, Message};
use boardroom_shared::{Seat, Seats};

use super::{FarEnd, Incoming, Session};

pub struct HeldRoom {
    room: Session,
    far: FarEnd,
}

impl HeldRoom {
    /// Steps in between a session and its room in this process. Like a server, it tells the first seat its effects.
    pub fn behind(session: &mut Session) -> Self {
        let (near, far) = Session::new();
        let held = Self { room: std::mem::replace(session, near), far };
        held.tell_effects();
        held
    }

    /// Answers the one command that is waiting.
    pub async fn answer(&mut self) {
        let command = self.far.commands.try_recv().expect("a command was sent");
        self.carry_out(command).await;
        self.far.tell(Incoming::Done);
    }

    /// Refuses it instead.
    pub fn refuse(&mut self, why: &str) {
        self.far.commands.try_recv().expect("a command was sent");
        let error = serde_json::json!({"type": "error", "code": "unavailable", "message": why});
        self.far.tell(Incoming::Message(Message::from_json(&error.to_string()).unwrap()));
        self.far.tell(Incoming::Done);
    }

    /// Makes the opponent's move.
    pub async fn reply(&mut self, text: &str) {
        self.carry_out(Command::Move { text: text.into(), rev: None, careful: false }).await;
    }

    pub fn is_asked(&self) -> bool {
        !self.far.commands.is_empty()
    }

    async fn carry_out(&mut self, command: Command) {
        self.room.send(command);
        while let incoming @ Incoming::Message(_) = self.room.next().await {
            self.far.tell(incoming);
        }
        self.tell_effects();
    }

    fn tell_effects(&self) {
        let room = self.room.local.as_ref().expect("the room is in this process");
        let effects = room.lock().effects(Seats::from(Seat::new(0)), &mut rand::rng());
        effects.into_iter().for_each(|message| self.far.tell(Incoming::Message(message)));
    }
}
