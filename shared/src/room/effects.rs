//! What each move on offer would do to the view, so that a client with no rules can draw its own move at once.

use rand::Rng;

use super::Room;
use crate::play::sight::Sight;
use crate::protocol::{Effect, Message};
use crate::view::{Canvas, Change, Kind, Marks, Pick};
use crate::{Luck, Match, Seat, Seats, Status};

/// With more moves on offer than this, none gets an effect.
const MOST_MOVES: usize = 128;
/// Nor do those of a longer game, whose position is slow to copy.
const LONGEST_GAME: usize = 5000;

impl Room {
    /// Whether the holder of these seats is to make a move that [`Self::effects`] could show. A sealed move has nothing to show.
    pub fn has_effects_for(&self, seats: Seats) -> bool {
        let is_their_turn = matches!(self.game.status(), Status::Turn(seat) if seats.contains(seat));
        is_their_turn && !self.awaits_players() && self.game.ply() <= LONGEST_GAME
    }

    /// The effects of the moves that the holder of these seats is offered, up to any chance that would follow.
    pub fn effects(&self, seats: Seats, rng: &mut dyn Rng) -> Option<Message> {
        let seat = self.game.turn().filter(|_| self.has_effects_for(seats))?;
        let sight = self.sight(seats);
        let mut before = self.game.draw(self.game.ply(), sight, true);
        let offer = before.marks().clone();
        let positions = self.positions_for(seat, rng);
        let trial = Trial { positions, seat, before, settled: self.game.ply(), sight };

        let listed = if offer.choices.len() <= MOST_MOVES { offer.choices.as_slice() } else { &[] };
        let effect = |text: &String| Some(Effect { text: text.clone(), view: trial.effect_of(text)? });
        let effects = listed.iter().filter_map(|choice| effect(&choice.text)).collect();
        let places = self.any_square(&offer, seat, rng).and_then(|text| trial.piece_put_by(&text));
        Some(Message::Effects { rev: self.rev, effects, places })
    }

    /// The position, or with secrets two that the seat could not tell from it. No secret is ever consulted.
    fn positions_for(&self, seat: Seat, rng: &mut dyn Rng) -> Vec<Match> {
        match self.game.about().secrets {
            true => (0..2).map(|_| self.game.fork(Some((seat, &mut Luck::from_rng(rng))))).collect(),
            false => vec![self.game.fork(None)],
        }
    }

    /// One of the moves that a view offers without listing them.
    fn any_square(&self, offer: &Marks, seat: Seat, rng: &mut dyn Rng) -> Option<String> {
        match offer {
            Marks { on_empty: true, example, .. } if !example.is_empty() => Some(example.clone()),
            Marks { anywhere: true, .. } => self.game.random_move_for(seat, rng),
            _ => None,
        }
    }
}

struct Trial {
    positions: Vec<Match>,
    seat: Seat,
    before: Canvas,
    settled: usize,
    sight: Sight,
}

impl Trial {
    /// None if it depends on what the mover cannot see.
    fn effect_of(&self, text: &str) -> Option<Change> {
        let mut effects = self.positions.iter().map(|position| self.effect_in(position, text));
        let first = effects.next()??;
        effects.all(|other| other.as_ref() == Some(&first)).then_some(first)
    }

    fn effect_in(&self, position: &Match, text: &str) -> Option<Change> {
        let mut game = position.fork(None);
        game.play_unsealed(text).ok()?;
        let after = game.draw(self.settled, self.sight, false);
        // Whatever the move turned up would be made up, and two positions can agree on that by chance.
        if game.about().secrets && (game.is_over() || self.may_reveal(&position.picks(self.seat, text), &after)) {
            return None;
        }
        let mut change = self.before.clone().change_to(after);
        change.marks.news.clear();
        Some(change)
    }

    /// A move is sure to reveal nothing only if it points at something, and brings no other piece into view.
    fn may_reveal(&self, picks: &[Pick], after: &Canvas) -> bool {
        let picked = picks.iter().filter_map(|pick| pick.piece());
        let known = Vec::from_iter(self.before.kinds().chain(picked));
        let shown = Vec::from_iter(after.kinds());
        let count = |kinds: &[Kind], kind: &Kind| kinds.iter().filter(|other| *other == kind).count();
        picks.is_empty() || shown.iter().any(|kind| count(&shown, kind) > count(&known, kind))
    }

    fn piece_put_by(&self, text: &str) -> Option<Kind> {
        let effect = self.effect_of(text)?;
        *effect.pieces.get(effect.marks.last.first()?)?
    }
}
