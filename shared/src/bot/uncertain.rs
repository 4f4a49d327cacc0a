//! Choosing a move in a game with chance or secrets.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IteratorRandom, SliceRandom};

use super::{ChosenMove, Position, SeatKind, WIDEST, expectation, random, sampling};
use crate::rules::meter::Meter;
use crate::rules::moves::moves_of;
use crate::{Game, Luck, Seat};

/// How many times `easy` and `medium` play out each move, at each stage of their search.
const EASY_SAMPLES: u32 = 1;
const MEDIUM_SAMPLES: u32 = 20;
/// How far they misjudge a move, as a share of the gap between the best and the worst.
const EASY_BLUR: f32 = 1.2;
const MEDIUM_BLUR: f32 = 0.3;

pub(super) struct Uncertain<G: Game> {
    pub(super) game: G,
    pub(super) seat: Seat,
    pub(super) has_secrets: bool,
}

impl<G: Game> Uncertain<G> {
    /// The moves in a random order, so that equally good ones are equally likely.
    fn moves(&self, rng: &mut Xoshiro256PlusPlus) -> Vec<G::Move> {
        let mut moves = moves_of(&self.game, Some(self.seat)).sample(rng, WIDEST);
        moves.shuffle(rng);
        moves
    }
}

impl<G: Game> Position for Uncertain<G> {
    fn choose(&mut self, bot: SeatKind, rng: &mut Xoshiro256PlusPlus, meter: &mut Meter) -> ChosenMove {
        let Self { game, seat, has_secrets } = &*self;
        let moves = self.moves(rng);
        let luck = &mut Luck::from_rng(rng);
        let can_weigh = G::TACTICS.outlook.is_some() && !has_secrets;
        let best = match bot {
            SeatKind::Random => random::choose(moves, |mv| !has_secrets && game.loses(mv), rng),
            SeatKind::Easy if can_weigh => expectation::at_a_glance(game, *seat, moves, EASY_BLUR, luck),
            SeatKind::Medium if can_weigh => expectation::at_a_glance(game, *seat, moves, MEDIUM_BLUR, luck),
            _ if can_weigh => expectation::looking_ahead(game, *seat, moves, meter),
            SeatKind::Easy => sampling::run(game, *seat, moves, EASY_SAMPLES, luck, meter),
            SeatKind::Medium => sampling::run(game, *seat, moves, MEDIUM_SAMPLES, luck, meter),
            _ => sampling::run(game, *seat, moves, u32::MAX, luck, meter),
        };
        chosen(best)
    }

    fn simulate(&mut self, playouts: u32, rng: &mut Xoshiro256PlusPlus) -> ChosenMove {
        let moves = self.moves(rng);
        let samples = (playouts / moves.len() as u32).max(1);
        chosen(sampling::run(
            &self.game,
            self.seat,
            moves,
            samples,
            &mut Luck::from_rng(rng),
            &mut Meter::new(&|_| 0.0),
        ))
    }
}

fn chosen(best: Option<impl ToString>) -> ChosenMove {
    ChosenMove { text: best.expect("a seat that is to move has a legal move").to_string(), value: None }
}
