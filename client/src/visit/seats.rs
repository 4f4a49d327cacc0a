//! What a player does about seats: taking one, carrying it to another device, and following others to a new room.

use boardroom_shared::Seat;
use boardroom_shared::protocol::{Command, Player};

use super::dialogue::Question;
use super::{Next, Plan, Visit};
use crate::server::{Invitation, seat_link};
use crate::text::page::Page;

impl Visit {
    /// By default the seat is one that was taken from this player, or else the first that is free.
    pub(super) fn sit(&mut self, named: Option<Seat>, name: Option<String>) -> Next {
        let is_open = |seat: &Seat| self.room.permissions.as_ref().is_some_and(|may| may.sit.contains(*seat));
        let lost = self.room.lost_seats().iter().find(is_open);
        let first_free = || self.room.players.iter().position(|player| player.is_free())?.try_into().ok();
        match named.or(lost).or_else(first_free) {
            Some(seat) => self.send(Command::Sit { seat, name }),
            None => self.refuse("No seat is free."),
        }
    }

    pub(super) fn show_seat_link(&mut self) -> Next {
        let Some(ticket) = self.ticket().filter(|_| !self.room.seats.is_empty() || self.room.is_host) else {
            return self.refuse("That is for a seat in a room on a server.");
        };
        let Some(token) = &ticket.token else {
            return self.refuse("This seat is your account's, so it needs no link. Sign in on the other device.");
        };
        let link = seat_link(&ticket.link, token);
        let page = Page::default().heading("Your seat's private link. Whoever has it can play as you.").text(&link);
        Next::Show(page.qr_code(&link).text("Open it in a browser, or give it to boardroom join."))
    }

    pub(super) fn follow_invitation(&mut self) -> Next {
        let Some(((_, code), ticket)) = self.room.invitation().zip(self.ticket()) else {
            return self.refuse("No player has asked you into another room.");
        };
        let invitation = Invitation::of_code(code);
        let name = Some(ticket.name.clone());
        let watch = self.room.seats.is_empty();
        self.move_to(Plan::Join { invitation, server: Some(ticket.server.clone()), name, watch })
    }

    /// Whether this player has a seat, and so has someone else.
    pub(super) fn has_company(&self) -> bool {
        let seats = self.room.seats;
        let is_another_person = |(seat, player): (Seat, &Player)| player.name.is_some() && !seats.contains(seat);
        !seats.is_empty() && Seat::all(Seat::LIMIT).zip(&self.room.players).any(is_another_person)
    }

    /// Goes to another game. A person is asked first if that would leave one on the clock with other people.
    pub(super) fn move_to(&mut self, plan: Plan) -> Next {
        if !(self.context.attended && self.has_company() && self.running_clock().is_some()) {
            return Next::Open(plan.into());
        }
        let question = "This game is not over, and its clock will run on. Leave it?";
        self.dialogue.ask(Question::Leave(plan.into()), question);
        Next::Stay
    }
}
