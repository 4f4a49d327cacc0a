//! The one way in for a command. The server's task and the offline client only carry out what it answers.

use std::time::Duration;

use rand::Rng;
use serde_json::Value;

use super::{Event, Moment, Opening, Person, Room, SearchRequest, Viewer};
use crate::Seat;
use crate::protocol::{ChatLine, Command, Message, Refusal};

/// Crossing this many moves for a peek costs as much as sending one.
const CROSSED_PER_SENT: usize = 50;

/// What a room's owner must do about a command.
pub enum Instruction {
    /// Store this event, and then [apply](Room::apply) it.
    Store(Event),
    /// Do the same with this event, which is overdue, and then hand in the command again.
    StoreFirst(Event),
    /// Send this to the sender alone.
    Reply(Message),
    /// Run this on another thread, and give its result to [`Room::conclude`].
    Search(SearchRequest),
    /// Make this room, and then hand in the command again with it as [`Moment::opened`].
    OpenRoom(Box<Opening>),
    /// The command has been carried out before.
    Nothing,
}

impl Room {
    /// Judges a command from someone who has joined. The room is as it was afterwards.
    ///
    /// # Errors
    /// With the rule that the command breaks.
    pub fn handle(
        &mut self,
        who: &Person,
        command: &Command,
        moment: &Moment,
        rng: &mut dyn Rng,
    ) -> Result<Instruction, Refusal> {
        if let Some(flag) = self.flag(moment.now).filter(|_| !command.is_question()) {
            return Ok(Instruction::StoreFirst(flag));
        }
        let viewer = self.viewer(&who.key);
        let event = match command {
            Command::Join { .. } => Err(Refusal::BadMessage("you have already joined".into())),
            Command::Ping => return Ok(Instruction::Reply(self.pong(None, moment.now))),
            Command::Legal => return Ok(Instruction::Reply(self.legal(viewer))),
            &Command::Peek { from, ply } => return self.peek(viewer, from, ply).map(Instruction::Reply),
            &Command::Hint { rev } => return self.hint_search(viewer, rev, rng).map(Instruction::Search),
            Command::Rematch => return self.rematch(viewer, moment),
            &Command::Chat { ref text, key, room } => {
                let seat = viewer.seats.first();
                let Person { name, registered, .. } = who.clone();
                return self.say(ChatLine { name, seat, text: text.clone(), key, room, registered });
            }
            Command::Explain { picks, rev } => Err(self.game.explain(self.mover(viewer, *rev)?, picks).into()),
            Command::Draft { picks, rev } => {
                return self.draft(self.mover(viewer, *rev)?, picks).map(Instruction::Reply);
            }
            Command::Sit { seat, name } => self.sit(who, *seat, name.as_ref().unwrap_or(&who.name)),
            &Command::Free { seat, to } => self.free(viewer, seat, to, moment),
            &Command::Stand { seat } => self.stand(viewer, seat),
            Command::Move { text, rev, careful } => self.play(self.mover(viewer, *rev)?, text, *careful, rng),
            &Command::Undo { rev } => self.undo(viewer, rev),
            &Command::Redo { rev } => self.redo(viewer, rev),
            &Command::Seek { ply, rev } => self.seek(viewer, rev, ply),
            &Command::Pause { minutes } => self.pause(viewer, minutes),
            Command::Resume => self.resume(viewer, moment.now),
            Command::Plan { lines, rev } => self.plan(self.planner(viewer, *rev)?, lines, rng),
            Command::Suppose { moves, picks, rev } => {
                self.planner(viewer, *rev)?;
                return self.suppose(moves, picks, rng).map(Instruction::Reply);
            }
            &Command::Accept { offer } => self.accept(viewer, offer),
            &Command::Decline { offer } => self.decline(viewer, offer),
            &Command::Resign { seat } => self.resign(viewer, seat),
            &Command::Draw { rev } => self.draw(viewer, rev),
        };
        event.map(Instruction::Store)
    }

    /// The answer to a `ping`.
    pub fn pong(&self, id: Option<Value>, now: Duration) -> Message {
        Message::Pong { id, clocks: self.clocks(now).filter(|clocks| clocks.running.is_some()) }
    }

    /// The work of answering a command that may have a long answer, in moves, for an owner that rations it.
    pub fn cost(&self, viewer: Viewer, command: &Command) -> usize {
        let copy = self.game.ply() / CROSSED_PER_SENT;
        match *command {
            Command::Peek { from, ply } => {
                let live = self.game.ply();
                let crossed = live.abs_diff(from).max(live.abs_diff(ply)).min(self.game.length());
                crossed / CROSSED_PER_SENT + from.abs_diff(ply).min(crossed)
            }
            // Each line is tried on a copy of the position.
            Command::Plan { ref lines, .. } => lines.iter().map(|line| line.len() + copy).sum(),
            Command::Suppose { ref moves, .. } => moves.len() + copy,
            Command::Legal => self.listed_seat(viewer).map_or(0, |seat| self.game.count_moves_for(seat)),
            _ => 0,
        }
    }

    fn peek(&mut self, viewer: Viewer, from: usize, ply: usize) -> Result<Message, Refusal> {
        let length = self.game.length();
        if from.max(ply) > length {
            return Err(Refusal::BeyondLastMove(length));
        }
        if from.max(ply) > self.game.ply() && self.has_secrets() {
            return Err(Refusal::Secret("undone moves stay hidden until they are redone"));
        }
        let sight = self.sight(viewer.seats);
        Ok(Message::Peeked { ply, view: self.game.difference(from, ply, sight).into() })
    }

    /// The seat whose legal moves the viewer may have.
    fn listed_seat(&self, viewer: Viewer) -> Option<Seat> {
        if self.has_secrets() { self.seat_to_move(viewer).ok() } else { self.game.turn() }
    }

    fn legal(&self, viewer: Viewer) -> Message {
        let moves = self.listed_seat(viewer).map(|seat| self.game.legal_moves_for(seat));
        Message::Legal { rev: self.rev, moves: moves.unwrap_or_default() }
    }
}
