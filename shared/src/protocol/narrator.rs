//! What happens in a room, put into sentences. The web client has the same ones, and the fixtures hold it to them.

use super::{Cause, Message, OfferEnd, OfferKind, Snapshot};
use crate::bot::{ChosenMove, Verdict};
use crate::text::{count, list};
use crate::{Seat, Seats};

/// The most moves or players that a sentence names one by one.
const NAMED: usize = 6;

/// Words events for the viewer of a room.
pub struct Narrator<'a> {
    /// The room, with the message that is to be worded already applied.
    pub room: &'a Snapshot,
    /// What the client calls whoever is at a seat.
    pub name: fn(&Snapshot, Seat) -> String,
}

impl Narrator<'_> {
    /// What a message tells of, unless it needs no words or each client has its own. `before` is the ply before it.
    pub fn event(&self, message: &Message, before: usize) -> Option<String> {
        Some(match message {
            Message::Update(update) if update.cause == Cause::Move => self.last_move(),
            Message::Update(update) if update.cause == Cause::Seek => self.seek(before),
            Message::Seated { seat, .. } => format!("{} sat down.", self.player(*seat)),
            Message::Vacated { seat, kind, .. } if kind.is_bot() => format!("The {kind} bot now plays for {seat}."),
            Message::Vacated { seat, .. } => format!("The seat of {seat} is now free."),
            Message::Offer(_) => self.offer()?,
            Message::OfferWaiting { waiting, .. } => format!("The offer is waiting for {}.", self.players(*waiting)),
            Message::OfferClosed { result, .. } => offer_end(*result).into(),
            Message::Hint { chosen, .. } => hint(chosen),
            _ => return None,
        })
    }

    /// The move that led to the position on the board.
    pub fn last_move(&self) -> String {
        self.move_before(self.room.standing.ply)
    }

    /// The move that led to the position at a ply.
    pub fn move_before(&self, ply: usize) -> String {
        let Some(text) = ply.checked_sub(1).and_then(|index| self.room.moves.get(index)) else {
            return "No move is on the board.".into();
        };
        let mover = self.player(self.room.mover(ply - 1));
        match self.room.about.phrases.get(text) {
            Some(phrase) => format!("{mover} {phrase}."),
            None => format!("{mover} played {text}."),
        }
    }

    /// The open offer, naming the moves that it would take back or replay.
    pub fn offer(&self) -> Option<String> {
        let offer = self.room.offer.as_ref()?;
        let ply = self.room.standing.ply;
        let wish = match offer.kind {
            OfferKind::Draw => "for a draw".into(),
            OfferKind::Rematch => "for a rematch".into(),
            _ if offer.ply < ply => format!("to take back {}", self.moves(offer.ply, ply)),
            _ => format!("to replay {}", self.moves(ply, offer.ply)),
        };
        let request = if self.room.seats.contains(offer.by) {
            format!("You asked {wish}.")
        } else {
            format!("{} asks {wish}.", self.player(offer.by))
        };
        if self.room.awaits_my_answer() {
            return Some(request);
        }
        Some(format!("{request} Waiting for {} to accept.", self.players(offer.waiting)))
    }

    /// Some players: by name, or their number if they are many.
    pub fn players(&self, seats: Seats) -> String {
        match seats.iter().count() {
            0..=NAMED => list(seats.iter().map(|seat| self.player(seat)), "and"),
            many => count(many, "player"),
        }
    }

    fn player(&self, seat: Seat) -> String {
        (self.name)(self.room, seat)
    }

    fn seek(&self, from: usize) -> String {
        let to = self.room.standing.ply;
        let deed = if to < from {
            format!("Took back {}", self.moves(to, from))
        } else {
            format!("Replayed {}", self.moves(from, to))
        };
        format!("{deed}. On the board: {to} of {}.", count(self.room.moves.len(), "move"))
    }

    /// The moves between two plies: by name, or their number if they are many.
    fn moves(&self, from: usize, to: usize) -> String {
        match self.room.moves.get(from..to).unwrap_or_default() {
            moves if moves.len() > NAMED => count(moves.len(), "move"),
            moves => list(moves, "and"),
        }
    }
}

fn offer_end(result: OfferEnd) -> &'static str {
    match result {
        OfferEnd::Accepted => "The offer was accepted.",
        OfferEnd::Declined => "The offer was declined.",
        OfferEnd::Withdrawn => "The offer was withdrawn.",
        OfferEnd::Lapsed => "The offer has lapsed.",
    }
}

fn hint(ChosenMove { text, value, .. }: &ChosenMove) -> String {
    match value {
        Some(Verdict::Win) => format!("Hint: {text}. It is a proved win."),
        Some(Verdict::Draw) => format!("Hint: {text}. With best play it is a proved draw."),
        Some(Verdict::Loss) => format!("Hint: {text}. Against best play every move is a proved loss."),
        None => format!("Hint: {text}. It looks best, but the result is not proved."),
    }
}
