//! Alpha-beta search between two teams. `lookahead` runs it to a depth, and `solver` to the end of the game.

use std::cmp::Reverse;

use super::WIDEST;
use super::transpositions::{Entry, TranspositionTable};
use crate::bits::scatter;
use crate::rules::meter::{Meter, Stop};
use crate::{Game, Outcome, Seat, Seats, Status};

/// The score of a win on the spot. A later win scores one less for each move.
const WIN: i16 = 30_000;
/// Only a forced win scores above this, and only a forced loss below its negative.
pub(super) const FORCED: i16 = 20_000;
pub(super) const UNBOUNDED: i16 = i16::MAX;
const LARGEST_EVALUATION: i32 = 10_000;

/// The most moves that a search looks ahead, which bounds its stack.
pub(super) const DEEPEST: i16 = 128;

/// How far to look.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    /// To a depth, and then evaluate.
    Horizon,
    /// To the end of the game, or give up.
    End,
}

/// After a [`Stop`], its game is in the middle of some line and it must not be used again.
pub(super) struct AlphaBeta<'a, 'm, G: Game> {
    game: G,
    /// The seat whose result is at stake.
    seat: Seat,
    /// The seats that play for that result. The rest play against it.
    team: Seats,
    reach: Reach,
    meter: &'a mut Meter<'m>,
    table: TranspositionTable,
    /// The moves of every position in the present line.
    stack: Vec<Ranked<G::Move>>,
    /// Whether some line was cut off at the horizon.
    pub(super) guessed: bool,
}

struct Ranked<M> {
    rank: i32,
    index: u16,
    mv: M,
}

/// How promising a move is, in the game's opinion or else by whether it ends the game.
#[inline]
pub(super) fn rank<G: Game>(game: &mut G, mover: Seat, mv: &G::Move) -> i32 {
    if let Some(ordering) = G::TACTICS.ordering {
        return ordering(game, mv);
    }
    let undo = game.play(mv);
    let rank = if let Status::Over(outcome) = game.status() { worth(&outcome, mover) } else { 0 };
    game.undo(mv, undo);
    rank.into()
}

#[inline]
fn worth(outcome: &Outcome, seat: Seat) -> i16 {
    i16::from(outcome.winners.contains(seat)) - i16::from(outcome.is_loss_for(seat))
}

/// Moves a forced result so many plies away, as the table counts from its position and the search from its root.
#[inline]
fn postpone(score: i16, plies: i16) -> i16 {
    if (FORCED..UNBOUNDED).contains(&score.abs()) { score - score.signum() * plies } else { score }
}

impl<'a, 'm, G: Game> AlphaBeta<'a, 'm, G> {
    pub(super) fn new(game: &G, seat: Seat, team: Seats, reach: Reach, meter: &'a mut Meter<'m>) -> Self {
        Self {
            game: game.clone(),
            seat,
            team,
            reach,
            meter,
            table: TranspositionTable::new(),
            stack: Vec::new(),
            guessed: false,
        }
    }

    /// The score of one of the first moves. A score at or beyond `alpha` or `beta` is only a bound.
    pub(super) fn score(&mut self, mv: &G::Move, depth: i16, alpha: i16, beta: i16) -> Result<i16, Stop> {
        self.try_move(self.seat, mv, 0, depth, alpha, beta)
    }

    /// Scores here and below are for the team of `mover`.
    #[inline]
    fn try_move(
        &mut self,
        mover: Seat,
        mv: &G::Move,
        ply: i16,
        depth: i16,
        alpha: i16,
        beta: i16,
    ) -> Result<i16, Stop> {
        let is_ours = self.team.contains(mover);
        let depth = if self.reach == Reach::End { depth } else { (depth - 1).max(0) };
        let undo = self.game.play(mv);
        let score = match self.game.status() {
            Status::Over(outcome) => worth(&outcome, self.seat) * if is_ours { WIN - ply } else { ply - WIN },
            Status::Turn(next) if self.team.contains(next) == is_ours => {
                self.visit(next, ply + 1, depth, alpha, beta)?
            }
            Status::Turn(next) => -self.visit(next, ply + 1, depth, -beta, -alpha)?,
            Status::Chance | Status::Together(_) => return Err(Stop),
        };
        self.game.undo(mv, undo);
        Ok(score)
    }

    fn visit(&mut self, mover: Seat, ply: i16, depth: i16, alpha: i16, beta: i16) -> Result<i16, Stop> {
        self.meter.count(1)?;
        if ply == DEEPEST || (depth == 0 && G::TACTICS.quiet.is_none_or(|quiet| quiet(&self.game))) {
            let evaluation = G::TACTICS.evaluation.filter(|_| self.reach == Reach::Horizon).ok_or(Stop)?;
            self.guessed = true;
            return Ok(evaluation(&self.game).clamp(-LARGEST_EVALUATION, LARGEST_EVALUATION) as i16);
        }
        let key = G::TACTICS.key.map(|key| scatter(key(&self.game)).wrapping_add(mover.index() as u64));
        let known = key.and_then(|key| self.table.get(key));
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let least = postpone(entry.least, ply);
            let most = postpone(entry.most, ply);
            if least >= beta || least == most {
                return Ok(least);
            } else if most <= alpha {
                return Ok(most);
            }
        }

        let base = self.stack.len();
        self.push_moves(mover, known.map(|entry| entry.best))?;
        let mut best = -UNBOUNDED;
        let mut best_index = 0;
        for place in base..self.stack.len() {
            let mv = self.stack[place].mv.clone();
            let floor = alpha.max(best);
            // The first move is usually the best, and it is quicker to confirm that than to score the others.
            let ceiling = if place == base { beta } else { floor + 1 };
            let mut score = self.try_move(mover, &mv, ply, depth, floor, ceiling)?;
            if (ceiling..beta).contains(&score) {
                score = self.try_move(mover, &mv, ply, depth, floor, beta)?;
            }
            if score > best {
                best = score;
                best_index = self.stack[place].index;
            }
            if best >= beta {
                break;
            }
        }
        self.stack.truncate(base);

        if let Some(key) = key {
            let least = if best > alpha { postpone(best, -ply) } else { -UNBOUNDED };
            let most = if best < beta { postpone(best, -ply) } else { UNBOUNDED };
            self.table.put(Entry { key, least, most, depth, best: if best > alpha { best_index } else { u16::MAX } });
        }
        Ok(best)
    }

    /// Puts the legal moves on the stack, the most promising first.
    #[inline]
    fn push_moves(&mut self, mover: Seat, favourite: Option<u16>) -> Result<(), Stop> {
        let base = self.stack.len();
        for (mv, index) in self.game.legal_moves().zip(0..) {
            if usize::from(index) == WIDEST {
                return Err(Stop);
            }
            self.stack.push(Ranked { rank: 0, index, mv });
        }
        if let moves @ [_, _, ..] = &mut self.stack[base..] {
            for each in &mut *moves {
                each.rank =
                    if favourite == Some(each.index) { i32::MAX } else { rank(&mut self.game, mover, &each.mv) };
            }
            moves.sort_by_key(|each| Reverse(each.rank));
        }
        Ok(())
    }
}
