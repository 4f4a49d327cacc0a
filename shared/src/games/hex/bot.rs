//! The Hex bots. Their playouts fill the board at random, but answer every threat to a bridge.

use super::field::{AROUND, Field, POINTS, point, square};
use super::{Hex, Move};
use crate::bot::placing::{self, Candidate, Placing, Tally};
use crate::rules::meter::Meter;
use crate::rules::opinion::{Opinion, Verdict};
use crate::{Luck, Seat, SeatKind, Square};

/// The playouts of `easy` and of `medium`.
const EASY: u32 = 40;
const MEDIUM: u32 = 1500;

pub(super) fn choose(game: &Hex, bot: SeatKind, luck: &mut Luck, meter: &mut Meter) -> (Move, Option<Verdict>) {
    let (field, mover) = (&game.field, game.mover());
    if let Some(square) = last_link(field, mover) {
        return (Move::Stone(square), Some(Verdict::Win));
    }
    if game.may_swap() && field.stones().any(|(stone, _)| is_strong_opening(stone, field.size())) {
        return (Move::Swap, None);
    }
    let fair_opening =
        (game.has_swap && game.plies == 0 && field.size() > 4).then(|| Square::new(luck.below(3) as u16, 1));
    let playouts = match bot {
        SeatKind::Easy => EASY,
        SeatKind::Medium => MEDIUM,
        _ => u32::MAX,
    };
    let chosen = fair_opening.or_else(|| last_link(field, mover.other())).or_else(|| {
        let root = Position { field: field.clone(), mover, last: None };
        placing::best(&root, root.candidates(), playouts, luck, meter).map(|point| square(point.into()))
    });
    (Move::Stone(chosen.expect("a full board has a winner")), None)
}

pub(super) fn appraise(game: &Hex, luck: &mut Luck, meter: &mut Meter) -> Opinion<Move> {
    let (field, mover) = (&game.field, game.mover());
    if let Some(square) = last_link(field, mover) {
        return Opinion::proved(Move::Stone(square), 1.0);
    }
    if game.has_swap && game.plies == 0 {
        // The swap leaves the first seat nothing better than an even game.
        return Opinion::of_lead(choose(game, SeatKind::Medium, luck, meter).0, 0.0, 1.0);
    }
    let root = Position { field: field.clone(), mover, last: None };
    let threat = last_link(field, mover.other());
    let mut first = root.candidates();
    first.retain(|candidate| threat.is_none_or(|threat| square(candidate.point.into()) == threat));
    let (chosen, for_red) = placing::appraise(&root, first, luck, meter);
    let chance = if mover.index() == 0 { for_red.mean() } else { 1.0 - for_red.mean() };
    if game.may_swap() && chance < 0.5 {
        return Opinion::of_games(Move::Swap, 1.0 - chance, for_red.games);
    }
    Opinion::of_games(Move::Stone(square(chosen.expect("a full board has a winner").into())), chance, for_red.games)
}

/// A stone that would win for a seat at once.
fn last_link(field: &Field, seat: Seat) -> Option<Square> {
    field.empty_squares().find(|&square| {
        let mut after = field.clone();
        after.set(square, Some(seat));
        after.chain(seat).is_some()
    })
}

/// Any stone is, but one in the two rows nearest to its own sides that is off the short diagonal.
fn is_strong_opening(Square { column, row }: Square, size: u16) -> bool {
    (row >= 2 && row + 2 < size) || column + row + 1 == size
}

#[derive(Clone)]
struct Position {
    field: Field,
    mover: Seat,
    last: Option<usize>,
}

impl Position {
    /// Where the mover keeps together two stones that the last move has come between. The search starts anywhere.
    fn saving_move(&self, start: usize) -> Option<usize> {
        let last = self.last?;
        let neighbour = |turn: usize| last.wrapping_add_signed(AROUND[turn % 6]);
        let owner = |turn: usize| self.field.owners[neighbour(turn)];
        let own = Some(self.mover);
        let gap =
            (start..start + 6).find(|&turn| owner(turn + 1).is_none() && owner(turn) == own && owner(turn + 2) == own);
        gap.map(|turn| neighbour(turn + 1))
    }

    fn empty_points(&self) -> Vec<usize> {
        self.field.empty_squares().map(point).collect()
    }
}

impl Placing for Position {
    const POINTS: usize = POINTS;

    fn mover(&self) -> usize {
        self.mover.index()
    }

    fn candidates(&self) -> Vec<Candidate> {
        let saving_move = self.saving_move(0);
        let middle = f32::from(self.field.size() - 1) / 2.0;
        let candidate = |point: usize| {
            let Square { column, row } = square(point);
            let remoteness = (f32::from(column) - middle).abs().max((f32::from(row) - middle).abs()) / middle;
            let mut prior = Tally::EVEN;
            prior.add(1.0 - remoteness, 4.0);
            prior.add(1.0, if Some(point) == saving_move { 20.0 } else { 0.0 });
            Candidate { point: point as u16, prior }
        };
        self.empty_points().into_iter().map(candidate).collect()
    }

    fn place(&mut self, point: u16) {
        self.field.owners[usize::from(point)] = Some(self.mover);
        self.last = Some(point.into());
        self.mover = self.mover.other();
    }

    /// Playing on after a win changes nothing, so the winner is looked for only once.
    fn play_out(&mut self, luck: &mut Luck, mut tell: impl FnMut(usize, u16)) -> f32 {
        let mut order = self.empty_points();
        luck.shuffle(&mut order);
        for next in order {
            while self.field.owners[next].is_none() {
                let point = self.saving_move(next).unwrap_or(next) as u16;
                tell(self.mover.index(), point);
                self.place(point);
            }
        }
        f32::from(self.field.chain(Seat::new(0)).is_some())
    }
}
