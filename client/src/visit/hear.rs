//! Following the room, and telling the player what happened.

use boardroom_shared::protocol::{
    Cause, ChatLine, Command, ErrorCode, Failure, Message, PlanChange, Standing, TimeControl,
};
use boardroom_shared::text::count;
use boardroom_shared::view::Choice;
use boardroom_shared::{Seat, Seats};
use tokio::time::Instant;

use super::dialogue::Question;
use super::line::News;
use super::{Drafting, Hint, LineState, Plan, Tone, Visit, commands, words};
use crate::board::Links;
use crate::session::Incoming;

impl Visit {
    /// Waits for something to arrive, and takes it in. Nothing is lost if the wait is dropped.
    pub async fn hear_next(&mut self) {
        match self.line.next().await {
            News::Room(incoming) => self.hear(incoming),
            News::Save(downloaded) => self.receive_save(downloaded),
            News::Analysis(progress) => self.follow_analysis(progress),
        }
    }

    pub(super) fn hear(&mut self, incoming: Incoming) {
        match incoming {
            Incoming::Message(message) => self.follow(&message),
            Incoming::Done => {
                self.pending = None;
                self.line.unanswered = None;
                // A look that was refused has not left the game's own position.
                self.lookback.take_if(|lookback| lookback.ply == self.room.standing.ply);
                self.resume_drafting();
            }
            Incoming::Overtaken => {
                self.pending = None;
                self.line.unanswered = None;
                self.dialogue.say("The game has moved on since your last command, so it was not sent again.");
            }
            Incoming::Lost => {
                self.line.state = LineState::Reconnecting;
                self.heard.lost_at = Instant::now();
                self.dialogue.note(Tone::Evident, words::RECONNECTING);
            }
            Incoming::ShutOut(why) => {
                self.line.is_shut_out = true;
                self.hear(Incoming::Ended(why));
            }
            Incoming::Ended(why) => {
                self.line.state = LineState::Ended;
                self.pending = None;
                self.line.unanswered = None;
                self.hint = Hint::None;
                let remedy =
                    if self.room.has_secrets() || self.line.is_shut_out { "" } else { " You can still save the game." };
                self.dialogue.complain(format!("Disconnected: {why}.{remedy}"));
            }
        }
        self.settle_premove();
    }

    /// Hears what has already arrived, so that a burst of it is drawn once.
    pub fn hear_ready(&mut self) {
        while let Some(incoming) = self.line.ready() {
            self.hear(incoming);
        }
    }

    /// The way to the rematch, once that has been agreed. Watchers go too.
    pub fn take_sequel(&mut self) -> Option<Plan> {
        let code = self.heard.sequel.take()?;
        Some(Plan::Follow(self.ticket()?.clone().for_rematch(code)))
    }

    pub fn announce_offer(&mut self) {
        if let Some(text) = words::offer(self) {
            self.dialogue.note(if self.room.awaits_my_answer() { Tone::Question } else { Tone::Evident }, text);
        }
    }

    fn follow(&mut self, message: &Message) {
        let before = self.room.standing.clone();
        let present = self.room.present;
        let lost = self.room.lost_seats();
        let offer = self.room.offer.as_ref().map(|offer| offer.id);
        let last_line = self.room.chat.last().cloned();
        let rematch = self.room.rematch;
        let on_vacation = words::on_vacation(&self.room);
        let was_lost_seat_open = words::can_take_seat_back(&self.room);
        self.uncover();
        self.follow_on_board(message);
        self.room.apply(message);
        self.cover();
        if matches!(
            message,
            Message::Welcome(_) | Message::Update(_) | Message::Clocks(_) | Message::Pong { clocks: Some(_), .. }
        ) {
            self.heard.clocks_at = Instant::now();
        }
        if matches!(message, Message::Welcome(_) | Message::Permissions(_)) {
            self.heard.permissions_at = Instant::now();
        }
        if self.room.rematch != rematch || matches!(message, Message::Rematch { .. }) {
            self.heard.sequel = self.room.rematch;
        }
        let is_anothers_seal = matches!(message, Message::Update(update)
            if update.cause == Cause::Seal && update.by.is_some_and(|seat| !self.room.seats.contains(seat)));
        self.drop_outdated(message, self.room.standing.rev != before.rev && !is_anothers_seal);
        self.announce(message, &before, present);
        self.follow_effects(message);
        self.follow_for_premove(message);
        self.follow_fixture(message, before.is_over());
        if matches!(message, Message::Welcome(_)) {
            self.announce_missed(offer, last_line.as_ref());
        }
        if !self.room.lost_seats().without(lost).is_empty() {
            words::lost_seat(&self.room).into_iter().for_each(|text| self.dialogue.complain(text));
        } else if words::can_take_seat_back(&self.room) && !was_lost_seat_open && !self.outing.is_reclaiming {
            self.dialogue.say("Type sit to take your seat back.");
        }
        self.announce_vacations(on_vacation);
        if let Some(text) = words::narrator(&self.room).ratings().filter(|_| !before.is_over()) {
            self.dialogue.say(text);
        }
    }

    fn announce_vacations(&mut self, before: Seats) {
        let now = words::on_vacation(&self.room);
        if !now.without(before).is_empty() {
            words::narrator(&self.room).vacation().into_iter().for_each(|text| self.dialogue.say(text));
        }
        for seat in before.without(now).iter().filter(|&seat| words::name(&self.room, seat).is_some()) {
            self.dialogue.say(format!("{} is back from vacation.", words::player(&self.room, seat)));
        }
    }

    /// Tells what became of the offer that was open when the connection was lost, and what was said meanwhile.
    fn announce_missed(&mut self, offer: Option<u64>, last_line: Option<&ChatLine>) {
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

    /// Keeps up what the board is drawn from, before the room changes.
    fn follow_on_board(&mut self, message: &Message) {
        match message {
            Message::Welcome(welcome) => {
                self.links = Links::of(&welcome.room.view.trail);
                self.lookback = None;
            }
            Message::Update(update) => {
                self.links.follow(&self.room.view.trail, &update.view);
                // Only a move at the end of the game leaves every other position as it was.
                let is_retold = update.splice.as_ref().is_some_and(|splice| splice.keep < self.room.standing.ply)
                    || update.view.marks.viewer != self.room.view.marks.viewer;
                if !matches!(update.cause, Cause::Move | Cause::Seal) || self.room.standing.undone > 0 || is_retold {
                    self.lookback = None;
                }
            }
            Message::YourSeats { view: Some(view), .. } => {
                self.links = Links::of(&view.trail);
                self.lookback = None;
            }
            Message::Supposed { moves, turn, view, .. } => self.show_line(moves, *turn, view),
            Message::Plans { change: PlanChange::Set, .. } => _ = self.leave_line(),
            Message::Drafted { view, text, .. } => self.accept_draft(view, text.as_ref()),
            Message::Peeked { ply, view } => self.lookback.iter_mut().for_each(|lookback| lookback.go(*ply, view)),
            _ => {}
        }
    }

    /// A yes must never land on another question than the one that the player last read, nor a hint on another position.
    fn drop_outdated(&mut self, message: &Message, has_moved: bool) {
        let is_asked = matches!(message, Message::Offer(_) | Message::Welcome(_)) && self.room.awaits_my_answer();
        self.dialogue.cancel_if(|question| is_asked || (has_moved && matches!(question, Question::Rash(_))));
        let has_moved = has_moved || matches!(message, Message::YourSeats { view: Some(_), .. });
        if (has_moved || matches!(message, Message::YourSeats { .. })) && self.leave_line() {
            self.heard.overtook_line = true;
            self.dialogue.complain("The game has moved on, so the line that you were building was not kept.");
        }
        if has_moved {
            self.pending = None;
            self.begun.clear();
            self.drafting = Drafting::default();
        }
        if has_moved || matches!(message, Message::Welcome(_) | Message::Error(_)) {
            self.heard.overtook_hint |= has_moved && self.hint == Hint::Awaited;
            self.hint = Hint::None;
        }
    }

    fn announce(&mut self, message: &Message, before: &Standing, present: Seats) {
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
            self.dialogue.say(text[..text.len() - news.as_ref().map_or(0, String::len)].trim_end());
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
