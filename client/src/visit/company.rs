//! What only makes sense with other people: chat, leaving and freeing seats, and the rematch.

use boardroom_shared::protocol::Command;
use boardroom_shared::{Seat, SeatKind};

use super::{Next, Plan, Question, Visit, words};
use crate::recent::Ticket;

impl Visit {
    pub(super) fn in_company(&mut self, command: Command) {
        match self.ticket() {
            Some(_) => self.send(command),
            None => self.complain("That is for rooms on a server. This game is offline."),
        }
    }

    /// The seat is named, so that the command is safe to repeat.
    pub(super) fn stand(&mut self, seat: Option<Seat>) {
        self.in_company(Command::Stand { seat: seat.or(self.seats.iter().last()) });
    }

    pub(super) fn free(&mut self, seat: Seat, to: SeatKind) {
        self.in_company(Command::Free { seat, to });
    }

    pub(super) fn offer_draw(&mut self) {
        let command = Command::Draw { rev: Some(self.room.standing.rev) };
        let is_alone = self.seats.iter().count() == self.room.players.len();
        if is_alone && self.context.attended && self.room.standing.outcome.is_none() {
            self.ask(Question::Rash(command), "End the game as a draw? This cannot be undone.".into());
        } else {
            self.send(command);
        }
    }

    pub(super) fn rematch(&mut self) -> Next {
        if self.ticket().is_none() {
            return self.again(1);
        }
        self.send(Command::Rematch);
        Next::Stay
    }

    /// The way to the rematch, once that has been agreed. Watchers go too.
    pub fn take_sequel(&mut self) -> Option<Plan> {
        let (code, ticket) = (self.sequel.take()?, self.ticket()?);
        let link = ticket.link.replace(ticket.code.as_str(), code.as_str());
        Some(Plan::Follow(Ticket { code, link, watch: true, ..ticket.clone() }))
    }

    /// Says what a newcomer has missed.
    pub(super) fn catch_up_on_company(&mut self) {
        if let Some(line) = self.room.chat.last() {
            self.say(format!("The chat ends with {}", words::chat_line(line)));
        }
        if self.room.rematch.is_some() {
            self.say("The players have gone on to a rematch. Type rematch to follow them.");
        }
    }
}
