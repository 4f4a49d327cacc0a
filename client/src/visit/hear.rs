//! Following the room, and keeping up all that depends on it.

use boardroom_shared::protocol::{Cause, Message, PlanChange};
use tokio::time::Instant;

use super::dialogue::Question;
use super::line::News;
use super::{Drafting, Hint, LineState, Plan, Tone, Visit, words};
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
        let tone = if self.is_discovery(message) { Tone::Discovery } else { Tone::Remark };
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
        self.announce(message, &before, present, tone);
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
}
