//! Following the room, and telling the player what happened.

use boardroom_shared::protocol::{Cause, Command, ErrorCode, Failure, Message, OfferEnd, Update};
use boardroom_shared::text::count;
use boardroom_shared::view::Choice;
use boardroom_shared::{Seat, Seats};
use tokio::time::Instant;

use super::{ConnectionState, Hint, Question, Tone, Visit, input, words};
use crate::session::Incoming;

impl Visit {
    pub fn hear(&mut self, news: Incoming) {
        match news {
            Incoming::Message(message) => self.follow(&message),
            Incoming::Done => self.unanswered = None,
            Incoming::Overtaken => {
                self.unanswered = None;
                self.say("The game has moved on since your last command, so it was not sent again.");
            }
            Incoming::Lost => {
                self.connection = ConnectionState::Reconnecting;
                self.note(Tone::Evident, words::RECONNECTING);
            }
            Incoming::Ended(why) => {
                (self.connection, self.unanswered, self.hint) = (ConnectionState::Ended, None, Hint::None);
                self.complain(format!("Disconnected: {why}. You can still save the game."));
            }
        }
    }

    /// Hears the news that has already arrived, so that a burst of it is drawn once.
    pub fn hear_ready(&mut self) {
        while let Some(news) = self.session.ready() {
            self.hear(news);
        }
    }

    fn follow(&mut self, message: &Message) {
        let (before, present) = (self.room.standing.clone(), self.room.present);
        let rematch = self.room.rematch;
        self.links.follow(&self.room.view.trail, message);
        self.room.apply(message);
        if matches!(message, Message::Welcome(_) | Message::Update(_) | Message::Clocks(_)) {
            self.clocks_read = Instant::now();
        }
        if self.room.rematch != rematch || matches!(message, Message::Rematch { .. }) {
            self.sequel = self.room.rematch;
        }
        // A yes must never land on another question than the one that the player last read.
        let offered = matches!(message, Message::Offer(_) | Message::Welcome(_)) && self.owes_answer();
        let moved = self.room.standing.rev != before.rev;
        if let Some((_, text)) = self.question.take_if(|(it, _)| offered || (moved && matches!(it, Question::Rash(_))))
        {
            self.say(format!("Something happened before you answered, so this is cancelled: {text}"));
        }
        if moved || matches!(message, Message::Welcome(_) | Message::Error(_)) {
            self.overtook_hint |= moved && self.hint == Hint::Awaited && self.ticket().is_some();
            self.hint = Hint::None;
        }
        match message {
            Message::Welcome(welcome) => {
                (self.seats, self.connection) = (welcome.seats, ConnectionState::Up);
                self.say("Connected again.");
                if self.room.standing.rev != before.rev {
                    self.say(words::last_move(&self.room));
                }
                self.announce_offer();
            }
            Message::Update(update) => self.announce_update(update, before.ply),
            Message::Seated { seat, .. } => {
                self.newcomers = self.newcomers.union((*seat).into());
                self.say(format!("{} sat down.", words::player(&self.room, *seat)));
            }
            Message::Vacated { seat, kind, .. } if kind.is_bot() => {
                self.say(format!("The {kind} bot now plays for {seat}."))
            }
            Message::Vacated { seat, .. } => self.say(format!("The seat of {seat} is now free.")),
            Message::Chat(line) => self.say(words::chat_line(line)),
            Message::YourSeats { seats } => {
                self.seats = *seats;
                self.say(words::own_seats(self));
            }
            Message::Presence { .. } => self.announce_presence(present),
            Message::Offer(_) => self.announce_offer(),
            Message::OfferWaiting { waiting, .. } => {
                self.say(format!("The offer is waiting for {}.", words::players(&self.room, *waiting)));
            }
            Message::OfferClosed { result, .. } => self.say(match result {
                OfferEnd::Accepted => "The offer was accepted.",
                OfferEnd::Declined => "The offer was declined.",
                OfferEnd::Withdrawn => "The offer was withdrawn.",
                _ => "The offer has lapsed.",
            }),
            Message::Hint { chosen, .. } => {
                let choice = self.room.view.marks.choices.iter().find(|choice| choice.text == chosen.text);
                self.hint = Hint::Given(choice.map_or_else(|| Vec::from_iter(chosen.text.parse()), Choice::squares));
                self.say(words::hint(chosen));
            }
            Message::Error(failure) if failure.code == ErrorCode::Stale && self.overtook_hint => {
                self.overtook_hint = false
            }
            Message::Error(failure) => self.announce_refusal(failure),
            _ => {}
        }
    }

    fn announce_update(&mut self, update: &Update, from: usize) {
        let to = update.standing.ply;
        match update.cause {
            Cause::Move => self.say(words::last_move(&self.room)),
            Cause::Seek if self.is_replay() => {
                self.say(format!("Move {to} of {}. {}", self.room.moves.len(), words::last_move(&self.room)));
            }
            Cause::Seek => {
                let verb = if to < from { "Took back" } else { "Replayed" };
                let moves = words::span(&self.room, from.min(to)..from.max(to));
                let total = count(self.room.moves.len(), "move");
                self.say(format!("{verb} {moves}. On the board: {to} of {total}."));
            }
            _ => {}
        }
    }

    pub fn announce_offer(&mut self) {
        if let Some(text) = words::offer(self) {
            self.note(if self.owes_answer() { Tone::Question } else { Tone::Evident }, text);
        }
    }

    fn announce_presence(&mut self, before: Seats) {
        let (now, newcomers) = (self.room.present, std::mem::take(&mut self.newcomers));
        let is_held = |seat: &Seat| self.room.players.get(seat.index()).is_some_and(|player| player.name.is_some());
        let others = |seats: Seats| seats.without(self.seats).iter().filter(is_held).collect::<Vec<Seat>>();
        let changes =
            [(others(now.without(before).without(newcomers)), "is back"), (others(before.without(now)), "is away")];
        for (seats, change) in changes {
            for seat in seats {
                let can_free = self.is_host && !now.contains(seat) && self.room.standing.outcome.is_none();
                let remedy = if can_free {
                    &format!(" If that holds up the game, you can type free {}.", seat.index() + 1)
                } else {
                    ""
                };
                self.say(format!("{} {change}.{remedy}", words::player(&self.room, seat)));
            }
        }
    }

    fn announce_refusal(&mut self, failure: &Failure) {
        let mistyped = match &self.unanswered {
            Some(Command::Move { text, rev, .. }) if failure.code == ErrorCode::WouldLose => {
                let anyway = Command::Move { text: text.clone(), rev: *rev, careful: false };
                return self.ask(Question::Rash(anyway), format!("{}. Play it anyway?", failure.message));
            }
            Some(Command::Move { text, .. }) if failure.code != ErrorCode::IllegalMove => {
                // With no move to be made, a word was more likely meant as a command.
                let no_move = matches!(failure.code, ErrorCode::NotSeated | ErrorCode::GameOver);
                let pointer = || format!("Refused: {failure}. Type help for the commands.");
                input::mistyped(text).or_else(|| (no_move && text.chars().all(char::is_alphabetic)).then(pointer))
            }
            _ => None,
        };
        self.complain(mistyped.unwrap_or_else(|| format!("Refused: {failure}")));
    }
}
