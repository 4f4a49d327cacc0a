//! Telling the player what has happened in the room.

use boardroom_shared::protocol::{
    ChatLine, Command, ErrorCode, Failure, Message, PlanChange, Standing, TimeControl, Update,
};
use boardroom_shared::text::count;
use boardroom_shared::view::Choice;
use boardroom_shared::{Seat, Seats};

use super::dialogue::Question;
use super::{Hint, LineState, Tone, Visit, commands, words};

impl Visit {
    pub fn announce_offer(&mut self) {
        if let Some(text) = words::offer(self) {
            self.dialogue.note(if self.room.awaits_my_answer() { Tone::Question } else { Tone::Evident }, text);
        }
    }

    /// Whether a message, which is yet to be applied, tells this player more of their move than its own text.
    pub(super) fn is_discovery(&self, message: &Message) -> bool {
        let Message::Update(update) = message else { return false };
        let Update { last_move: Some(told), by: Some(mover), .. } = &**update else { return false };
        let choices = &self.room.view.marks.choices;
        let extends = |choice: &Choice| told.strip_prefix(&choice.text).is_some_and(|rest| rest.starts_with(' '));
        let is_own = self.room.seats.contains(*mover);
        is_own && self.room.has_secrets() && choices.iter().any(extends) && choices.iter().all(|it| it.text != *told)
    }

    /// `tone` is for the sentence that says what happened.
    pub(super) fn announce(&mut self, message: &Message, before: &Standing, present: Seats, tone: Tone) {
        match message {
            Message::Welcome(_) => {
                self.line.state = LineState::Up;
                self.dialogue.say("Connected again.");
                if self.room.standing.rev != before.rev {
                    self.dialogue.say(words::narrator(&self.room).last_move());
                }
                return self.announce_offer();
            }
            Message::Update(_) if self.is_replay() => return self.dialogue.say(words::step_of_replay(&self.room)),
            Message::Offer(_) => return self.announce_offer(),
            Message::Seated { seat, .. } => self.heard.newcomers = self.heard.newcomers.union((*seat).into()),
            Message::Paused { .. } => {
                let text = words::narrator(&self.room).pause().unwrap_or_default();
                return self.dialogue.note(Tone::Evident, text);
            }
            Message::Chat(_) if self.is_muted() => {}
            Message::Chat(line) => self.dialogue.say(words::chat_notice(&self.room, line)),
            Message::YourSeats { .. } => self.dialogue.say(words::own_seats(self)),
            Message::Presence { .. } => self.announce_presence(present),
            Message::Legal { moves, .. } => {
                self.dialogue.say(format!("{}: {}", count(moves.len(), "legal move"), moves.join(", ")));
            }
            Message::Hint { chosen, picks, .. } => {
                let choice = self.room.view.marks.choices.iter().find(|choice| choice.text == chosen.text);
                let squares = choice.map_or_else(|| Vec::from_iter(chosen.text.parse()), Choice::squares);
                let picks = choice.map_or_else(|| picks.clone(), Choice::picks);
                self.hint = Hint::Given { text: chosen.text.clone(), squares, picks };
            }
            Message::Error(failure) if failure.code == ErrorCode::Stale && self.heard.overtook_hint => {
                self.heard.overtook_hint = false;
            }
            Message::Error(failure) => {
                if !self.announce_refused_premove(failure) {
                    self.announce_refusal(failure);
                }
                self.pending = None;
            }
            _ => {}
        }
        if let Some(text) = words::narrator(&self.room).event(message, before.ply) {
            // A long sentence is cut short on the screen, so the news is said apart.
            let news = words::news(&self.room).filter(|news| text.len() > news.len() && text.ends_with(news));
            self.dialogue.note(tone, text[..text.len() - news.as_ref().map_or(0, String::len)].trim_end());
            news.into_iter().for_each(|news| self.dialogue.say(news));
        }
        if let Message::Plans { lines, change: PlanChange::Set } = message
            && let Some(line) = lines.last()
        {
            self.dialogue.say(format!("Line {}: {}", lines.len(), words::narrator(&self.room).plan(line)));
        }
        if matches!(message, Message::Seated { seen: true, .. }) {
            words::exposure(self).into_iter().for_each(|text| self.dialogue.say(text));
        }
    }

    pub(super) fn announce_vacations(&mut self, before: Seats) {
        let now = words::on_vacation(&self.room);
        if !now.without(before).is_empty() {
            words::narrator(&self.room).vacation().into_iter().for_each(|text| self.dialogue.say(text));
        }
        for seat in before.without(now).iter().filter(|&seat| words::name(&self.room, seat).is_some()) {
            self.dialogue.say(format!("{} is back from vacation.", words::player(&self.room, seat)));
        }
    }

    /// Tells what became of the offer that was open when the connection was lost, and what was said meanwhile.
    pub(super) fn announce_missed(&mut self, offer: Option<u64>, last_line: Option<&ChatLine>) {
        if offer.is_some() && self.room.offer.as_ref().map(|offer| offer.id) != offer {
            self.dialogue.say("The offer is no longer open.");
        }
        if self.is_muted() {
            return;
        }
        let chat = &self.room.chat;
        let first_unread = chat.iter().rposition(|line| Some(line) == last_line).map_or(0, |index| index + 1);
        for line in &chat[first_unread..] {
            self.dialogue.say(words::chat_notice(&self.room, line));
        }
    }

    fn announce_presence(&mut self, before: Seats) {
        let room = &self.room;
        let newcomers = std::mem::take(&mut self.heard.newcomers);
        let is_held = |seat: &Seat| room.players.get(seat.index()).is_some_and(|player| player.name.is_some());
        let others = |seats: Seats| seats.without(room.seats).iter().filter(is_held);
        for seat in others(room.present.without(before).without(newcomers)) {
            let deed = if self.outing.unseen.contains(seat) { "has come" } else { "is back" };
            self.dialogue.say(format!("{} {deed}.", words::player(room, seat)));
        }
        self.outing.unseen = self.outing.unseen.without(room.present);
        for seat in others(before.without(room.present)) {
            self.dialogue.say(format!("{} is away.", words::player(room, seat)));
            if !room.clock.is_some_and(TimeControl::is_slow) && room.tournament.is_none() {
                self.dialogue.say(words::narrator(room).absence_rule());
            }
        }
    }

    fn announce_refusal(&mut self, failure: &Failure) {
        if let Some(command) = self.line.unanswered.clone() {
            self.hand_back(&command);
        }
        let mistyped = match &self.line.unanswered {
            Some(Command::Move { text, rev, .. }) if failure.code == ErrorCode::WouldLose => {
                let anyway = Command::Move { text: text.clone(), rev: *rev, careful: false };
                return self.dialogue.ask(Question::Rash(anyway), format!("{}. Play it anyway?", failure.message));
            }
            Some(Command::Suppose { moves, .. }) => moves.last().and_then(|text| commands::mistyped(text)),
            Some(Command::Move { text, .. }) if self.room.about.phrases.contains_key(text) => None,
            Some(Command::Move { text, .. }) if failure.code != ErrorCode::IllegalMove => {
                // With no move to be made, a word was more likely meant as a command.
                let no_move = matches!(failure.code, ErrorCode::NotSeated | ErrorCode::GameOver);
                let pointer = || format!("Refused: {failure}. Type help for the commands.");
                commands::mistyped(text).or_else(|| (no_move && text.chars().all(char::is_alphabetic)).then(pointer))
            }
            _ => None,
        };
        self.dialogue.complain(mistyped.unwrap_or_else(|| format!("Refused: {failure}")));
    }
}
