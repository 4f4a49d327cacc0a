//! The player's own move, drawn before a server has stored it. The room's own position is left as it is, so a move
//! that is refused is put back by forgetting it.

use std::time::Duration;

use boardroom_shared::protocol::{Effect, Message};
use boardroom_shared::view::{Change, Kind, Pick, View};
use boardroom_shared::{Seat, Square};
use tokio::time::Instant;

use super::offers;
use crate::board::{Links, Tentative};
use crate::visit::Visit;

/// An answer that comes sooner than this is not said to be awaited, as the words would only flicker.
const PROMPT_ANSWER: Duration = Duration::from_millis(150);

/// What the room has said that the moves of one revision would do.
pub struct Effects {
    rev: u64,
    listed: Vec<Effect>,
    places: Option<Kind>,
}

/// A move that is on its way to the server.
pub struct PendingMove {
    /// As the view spells it, if it is on offer.
    pub text: String,
    pub is_premove: bool,
    /// The position after it, if that is known.
    pub after: Option<(View, Links)>,
    /// Whether the room is likely to take it. Any other would only flash on the board.
    is_expected: bool,
    picks: Vec<Pick>,
    sent_at: Instant,
    /// The mover's seat, and what its clock read.
    stopped_clock: Option<(Seat, Duration)>,
}

impl Visit {
    /// Whether moves are shown, and taken, ahead of the room.
    pub(in crate::visit) fn runs_ahead(&self) -> bool {
        self.context.is_full_screen && self.ticket().is_some()
    }

    /// Whether a move is on its way that the room is likely to take.
    pub fn has_moved_ahead(&self) -> bool {
        self.pending.as_ref().is_some_and(|pending| pending.is_expected)
    }

    /// The move that is on its way, once the wait is long enough to speak of.
    pub fn late_move(&self) -> Option<&str> {
        let pending = self.pending.as_ref().filter(|pending| pending.sent_at.elapsed() >= PROMPT_ANSWER)?;
        Some(&pending.text)
    }

    /// What to mark as not yet part of the game.
    pub fn tentative(&self) -> Tentative {
        if self.is_looking_back() {
            return Tentative::default();
        }
        Tentative { sent: self.pending_picks().to_vec(), premoved: self.premove_squares() }
    }

    pub(in crate::visit) fn pending_picks(&self) -> &[Pick] {
        self.pending.as_ref().map_or(&[], |pending| &pending.picks)
    }

    pub(in crate::visit) fn time_until_late(&self) -> Option<Duration> {
        PROMPT_ANSWER.checked_sub(self.pending.as_ref()?.sent_at.elapsed()).filter(|left| !left.is_zero())
    }

    /// What a seat's clock read when its move was sent, while that is on its way.
    pub(in crate::visit) fn stopped_clock(&self, seat: Seat) -> Option<Duration> {
        let (mover, reading) = self.pending.as_ref()?.stopped_clock?;
        (mover == seat).then_some(reading)
    }

    /// Shows a move that is being sent.
    pub(in crate::visit) fn move_ahead(&mut self, text: &str, is_careful: bool) {
        let Some(seat) = self.room.my_turn().filter(|_| self.runs_ahead() && self.can_move()) else { return };
        let offer = offers::spelt(&self.room.board, &self.room.view, text).filter(|it| !(it.loses && is_careful));
        let is_drafted = self.whole_move().is_some_and(|whole| whole == text);
        let is_expected = offer.is_some() || is_drafted;
        let (text, picks) = match offer {
            Some(offer) => (offer.text, offer.picks),
            None if is_drafted => (text.into(), self.drafting.draft.taken.concat()),
            None => (text.into(), Vec::new()),
        };
        let stopped_clock = self.clock_reading(seat).filter(|_| is_expected).map(|reading| (seat, reading));
        let sent_at = Instant::now();
        self.pending =
            Some(PendingMove { text, is_premove: false, after: None, is_expected, picks, sent_at, stopped_clock });
        self.draw_pending();
    }

    /// Takes note of effects. They may come after the move that needs them, as they do for a premove.
    pub(in crate::visit) fn follow_effects(&mut self, message: &Message) {
        if let Message::Effects { rev, effects, places } = message {
            self.effects = Some(Effects { rev: *rev, listed: effects.clone(), places: *places });
            self.draw_pending();
        }
    }

    fn draw_pending(&mut self) {
        let effects = self.effects.as_ref().filter(|effects| effects.rev == self.room.standing.rev);
        let (Some(effects), Some(pending)) = (effects, self.pending.as_mut().filter(|it| it.is_expected)) else {
            return;
        };
        let listed = effects.listed.iter().find(|effect| effect.text == pending.text);
        let change = match (listed, effects.places, &pending.picks[..]) {
            (Some(effect), ..) => effect.view.clone(),
            (None, Some(kind), &[Pick::Square(square)]) => placing(&self.room.view, square, kind),
            _ => return,
        };
        let (mut view, mut links) = (self.room.view.clone(), self.links.clone());
        links.follow(&view.trail, &change);
        view.apply(&change);
        pending.after = Some((view, links));
    }
}

fn placing(view: &View, square: Square, kind: Kind) -> Change {
    let mut change = Change::default();
    change.pieces.insert(square, Some(kind));
    change.marks = view.marks.clone();
    change.marks.last = vec![square];
    change
}
