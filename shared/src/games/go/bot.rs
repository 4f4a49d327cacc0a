//! The Go bots: where they play, when they pass, and how they answer a count.

use super::count::{Count, dead_by};
use super::playout::{Playout, ownership, sign};
use super::shapes::{is_good_shape, is_self_atari};
use super::stones::{Colour, POINTS, Point, neighbours, square};
use super::{Go, Marking, Move};
use crate::bot::placing::{self, Candidate, Placing, Tally};
use crate::rules::meter::Meter;
use crate::rules::opinion::{Opinion, Verdict};
use crate::{Luck, SeatKind};

/// The playouts of `easy` and of `medium`.
const EASY: u32 = 30;
const MEDIUM: u32 = 800;
/// The playouts that show which parts of the board are settled, and how surely they must be.
const SURVEY: u32 = 64;
const SETTLED: f32 = 0.75;
/// How much of a result is the margin, so that a bot that is sure to win or to lose still plays for points.
const GREED: f32 = 0.1;

pub(super) fn choose(game: &Go, bot: SeatKind, luck: &mut Luck, meter: &mut Meter) -> (Move, Option<Verdict>) {
    if let Some(marking) = &game.state.marking {
        return (answer_count(game, marking), None);
    }
    let playouts = match bot {
        SeatKind::Easy => EASY,
        SeatKind::Medium => MEDIUM,
        _ => u32::MAX,
    };
    let root = Position::of(game);
    let chosen = placing::best(&root, useful_moves(game, &root, luck), playouts, luck, meter);
    (chosen.map_or(Move::Pass, |point| Move::Stone(square(point.into()))), None)
}

pub(super) fn appraise(game: &Go, luck: &mut Luck, meter: &mut Meter) -> Opinion<Move> {
    let root = Position::of(game);
    let marking = game.state.marking.as_ref();
    let first = if marking.is_some() { Vec::new() } else { useful_moves(game, &root, luck) };
    let (chosen, for_black) = placing::appraise(&root, first, luck, meter);
    let stone_or_pass = chosen.map_or(Move::Pass, |point| Move::Stone(square(point.into())));
    let best = marking.map_or(stone_or_pass, |marking| answer_count(game, marking));
    let mover = marking.map_or(game.state.turn, |marking| game.marker(marking));
    // A part of each result is its margin, which keeps even a sure win short of 1.
    let lead = sign(mover) * (for_black.mean() - 0.5) / (1.0 - GREED);
    Opinion::of_games(best, (0.5 + lead).clamp(0.0, 1.0), for_black.games)
}

/// It accepts marks that are its own, or that change no winner and cost it nothing. Otherwise it shows its own once,
/// and then plays on, which the rules let happen only so often.
fn answer_count(game: &Go, marking: &Marking) -> Move {
    let own_marks = game.suggestion();
    let lead = |dead: &[Point]| {
        let [black, white] = game.scores(&Count::new(&game.stones, dead));
        (black - white) * f64::from(sign(game.marker(marking)))
    };
    match &marking.proposal {
        Some(marks) if lead(marks) >= lead(own_marks) => Move::Agree,
        Some(_) if marking.turns > 1 => Move::Continue,
        _ => game.proposal_of(own_marks.clone()),
    }
}

/// The legal moves that may still change the count. With none, the bot passes.
fn useful_moves(game: &Go, root: &Position, luck: &mut Luck) -> Vec<Candidate> {
    let (stones, mover) = (&game.stones, game.state.turn);
    let ownership = ownership(&root.playout, SURVEY, luck);
    // After a dispute it trusts no agreement, and takes the dead stones off the board.
    let dead = if game.state.disputes == 0 { dead_by(stones, &ownership) } else { Vec::new() };
    let count = Count::new(stones, &dead);
    let is_useful = |point: Point| match count.territory[point] {
        Colour::Empty if ownership[point] * sign(mover) < -SETTLED => false,
        Colour::Empty => ownership[point].abs() > SETTLED || !is_self_atari(stones, point, mover),
        owner => ownership[point] * sign(owner) < SETTLED,
    };
    let mut moves = root.candidates();
    moves.retain(|candidate| is_useful(candidate.point.into()) && game.check_stone(candidate.point.into()).is_ok());
    moves
}

#[derive(Clone)]
struct Position {
    playout: Playout,
    komi: f32,
}

impl Position {
    fn of(game: &Go) -> Self {
        Self { playout: Playout::new(&game.stones, game.state.turn, game.state.last), komi: game.komi_by_area() }
    }

    fn prior(&self, point: Point, rescues: &[Point]) -> Tally {
        let Playout { stones, mover, last, .. } = &self.playout;
        let mut prior = Tally::EVEN;
        let at = square(point);
        let distance = |other: Point| at.row.abs_diff(square(other).row) + at.column.abs_diff(square(other).column);
        let is_prey = |&next: &Point| stones.colours[next] == mover.other() && stones.atari(next).is_some();
        if let Some(size) = neighbours(point).into_iter().filter(is_prey).map(|prey| stones.chain_size(prey)).max() {
            prior.add(1.0, if size > 1 { 30.0 } else { 15.0 });
        }
        if is_self_atari(stones, point, *mover) {
            prior.add(0.0, 20.0);
        } else if rescues.contains(&point) {
            prior.add(1.0, 20.0);
        } else if is_good_shape(stones, point) {
            prior.add(1.0, 10.0);
        }
        match last.map(distance) {
            Some(1 | 2) => prior.add(1.0, 12.0),
            Some(3) => prior.add(1.0, 5.0),
            _ => {}
        }
        // Where nothing is near, play begins on the third line or the fourth, and in the corners first.
        let line = |along: u16| along.min(stones.size - 1 - along) + 1;
        let (outer, inner) = (line(at.row).min(line(at.column)), line(at.row).max(line(at.column)));
        if outer <= 4 && stones.size >= 7 && self.is_lonely(point) {
            let weight = f32::from(stones.size) * if inner <= 4 && stones.size > 9 { 4.0 } else { 1.5 };
            prior.add(f32::from(outer >= 3), weight);
        }
        prior
    }

    /// Whether no stone is within three steps.
    fn is_lonely(&self, point: Point) -> bool {
        let stones = &self.playout.stones;
        let steps = (-3..=3_i16).flat_map(|up| (up.abs() - 3..=3 - up.abs()).map(move |right| (right, up)));
        let near = steps.filter_map(|(right, up)| square(point).offset(right, up));
        let mut on_board = near.filter(|square| square.row < stones.size && square.column < stones.size);
        on_board.all(|square| stones.colours[super::stones::point(square)] == Colour::Empty)
    }
}

impl Placing for Position {
    const POINTS: usize = POINTS;

    fn mover(&self) -> usize {
        self.playout.mover as usize
    }

    fn candidates(&self) -> Vec<Candidate> {
        let Playout { stones, mover, empties, .. } = &self.playout;
        let chains = stones.points().filter(|&it| stones.colours[it] == *mover && stones.head(it) == it);
        let rescues = Vec::from_iter(chains.flat_map(|stone| self.playout.rescues(stone)));
        let playable = empties.iter().filter(|&&point| self.playout.is_playable(point.into()));
        playable.map(|&point| Candidate { point, prior: self.prior(point.into(), &rescues) }).collect()
    }

    fn place(&mut self, point: u16) {
        self.playout.play(point.into());
    }

    fn play_out(&mut self, luck: &mut Luck, mut tell: impl FnMut(usize, u16)) -> f32 {
        self.playout.finish(luck, |colour, point| tell(colour as usize, point as u16));
        let stones = &self.playout.stones;
        let lead = stones.points().map(|point| sign(self.playout.owner(point))).sum::<f32>() - self.komi;
        let victory = f32::from(lead > 0.0) - f32::from(lead < 0.0);
        let margin = lead / (lead.abs() + 2.0 * f32::from(stones.size));
        0.5 + ((1.0 - GREED) * victory + GREED * margin) / 2.0
    }
}
