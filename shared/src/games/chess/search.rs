//! The chess bots: alpha-beta search that settles captures before it judges, and passes over unlikely moves.

use std::cmp::Reverse;

use cozy_chess::{BitBoard, Move, Piece};

use super::evaluation::{WORTH, evaluate};
use super::{Chess, PATIENCE, Position, is_dead, key, san};
use crate::rules::meter::{Meter, Stop};
use crate::rules::opinion::{Opinion, Verdict};
use crate::{Luck, SeatKind};

/// The score of mate on the board. A later one scores one less for each ply.
const MATE: i32 = 30_000;
const DEEPEST: usize = 96;
/// Only a forced mate scores above this.
const FORCED: i32 = MATE - DEEPEST as i32;
const TABLE_ENTRIES: usize = 1 << 18;

/// How far `easy` and `medium` misjudge a move, in hundredths of a pawn.
const EASY_BLUR: u32 = 70;
const MEDIUM_BLUR: u32 = 25;
const MEDIUM_DEPTH: i32 = 3;
/// On one move in so many, `easy` does not look at what can be taken in reply.
const EASY_LAPSE: u32 = 3;

/// The lead, in hundredths of a pawn, that is taken to give a chance of 73%.
const SAFE_LEAD: f32 = 270.0;

pub(super) fn choose(game: &Chess, bot: SeatKind, luck: &mut Luck, meter: &mut Meter) -> (san::Move, Option<Verdict>) {
    let position = &game.position;
    let mut moves = san::moves_from(position, BitBoard::FULL);
    luck.shuffle(&mut moves);
    let mut search = Search::new(game, meter);
    let score = match bot {
        SeatKind::Easy if luck.below(EASY_LAPSE) == 0 => {
            moves.sort_by_cached_key(|&mv| evaluate(&after(position, mv)) + luck.below(EASY_BLUR) as i32);
            0
        }
        SeatKind::Easy => search.blurred(position, &mut moves, 1, || luck.below(EASY_BLUR)),
        SeatKind::Medium => search.blurred(position, &mut moves, MEDIUM_DEPTH, || luck.below(MEDIUM_BLUR)),
        _ => search.deepening(position, &mut moves),
    };
    let verdict = (score.abs() > FORCED).then_some(if score > 0 { Verdict::Win } else { Verdict::Loss });
    (san::Move::new(position, moves[0]), verdict)
}

pub(super) fn appraise(game: &Chess, luck: &mut Luck, meter: &mut Meter) -> Opinion<san::Move> {
    let position = &game.position;
    let mut moves = san::moves_from(position, BitBoard::FULL);
    luck.shuffle(&mut moves);
    let score = Search::new(game, meter).deepening(position, &mut moves);
    let best = san::Move::new(position, moves[0]);
    match score.abs() > FORCED {
        true => Opinion::proved(best, f32::from(score > 0)),
        false => Opinion::of_lead(best, score as f32, SAFE_LEAD),
    }
}

fn after(position: &Position, mv: Move) -> Position {
    let mut after = position.clone();
    after.play_unchecked(mv);
    after
}

/// What a move wins on the spot.
fn gain(position: &Position, mv: Move) -> i32 {
    let prey = position.piece_on(mv.to).filter(|_| position.colors(!position.side_to_move()).has(mv.to));
    prey.into_iter().chain(mv.promotion).map(|piece| WORTH[piece as usize]).sum()
}

/// Moves a mate so many plies away, as the table counts from its position and the search from its root.
fn postpone(score: i32, plies: i32) -> i32 {
    if (FORCED..=MATE).contains(&score.abs()) { score - score.signum() * plies } else { score }
}

/// What is known of a position. Its score is between `least` and `most`.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    best: Option<Move>,
    depth: i8,
    least: i16,
    most: i16,
}

struct Search<'a, 'm> {
    meter: &'a mut Meter<'m>,
    table: Vec<Entry>,
    /// The keys of the game's positions, and then of those in the line that is being searched.
    line: Vec<u64>,
    root: usize,
    /// How often a quiet move from one square to another has refuted something.
    history: Vec<[i32; 64]>,
    /// For each ply, the quiet move that last did.
    killers: [Option<Move>; DEEPEST],
}

impl<'a, 'm> Search<'a, 'm> {
    fn new(game: &Chess, meter: &'a mut Meter<'m>) -> Self {
        let recent = &game.past[game.past.len().saturating_sub(PATIENCE.into())..];
        let line = [recent, &[key(&game.position)]].concat();
        let table = vec![Entry::default(); TABLE_ENTRIES];
        Self { meter, table, root: line.len(), line, history: vec![[0; 64]; 64], killers: [None; DEEPEST] }
    }

    /// Brings to the front the move that looks best when each is misjudged, and returns 0, as nothing is proved.
    fn blurred(&mut self, position: &Position, moves: &mut [Move], depth: i32, mut blur: impl FnMut() -> u32) -> i32 {
        moves.sort_by_cached_key(|&mv| {
            let next = after(position, mv);
            self.line.truncate(self.root);
            self.visit(&next, depth - 1, -MATE, MATE).unwrap_or_else(|Stop| evaluate(&next)) + blur() as i32
        });
        0
    }

    /// Searches ever deeper. Brings the best move to the front, and returns its score.
    fn deepening(&mut self, position: &Position, moves: &mut [Move]) -> i32 {
        let mut settled = 0;
        for depth in 0..DEEPEST as i32 / 2 {
            let mut best = -MATE;
            for index in 0..moves.len() {
                let Ok(score) = self.try_move(&after(position, moves[index]), depth, index, 0, best, MATE) else {
                    return if best > FORCED { best } else { settled.max(-FORCED) };
                };
                if score > best {
                    best = score;
                    moves[..=index].rotate_right(1);
                }
            }
            settled = best;
            if MATE - settled.abs() <= depth + 1 || moves.len() == 1 {
                break;
            }
        }
        settled
    }

    /// The score of the move that led to `next`. Any but the first is expected to fail, and that is quick to confirm.
    fn try_move(
        &mut self,
        next: &Position,
        depth: i32,
        index: usize,
        cut: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stop> {
        if index > 0 {
            let score = -self.visit(next, depth - cut, -alpha - 1, -alpha)?;
            if score <= alpha || (cut == 0 && beta == alpha + 1) {
                return Ok(score);
            }
        }
        Ok(-self.visit(next, depth, -beta, -alpha)?)
    }

    fn visit(&mut self, position: &Position, depth: i32, alpha: i32, beta: i32) -> Result<i32, Stop> {
        self.meter.count(1)?;
        let key = key(position);
        let clock = position.halfmove_clock();
        let is_repeated = self.line.iter().rev().take(clock.into()).any(|&earlier| earlier == key);
        if is_repeated || is_dead(position) || (clock >= PATIENCE && super::has_move(position)) {
            return Ok(0);
        }
        let depth = depth.max(0) + i32::from(!position.checkers().is_empty());
        let ply = self.line.len() - self.root + 1;
        if depth == 0 || ply == DEEPEST {
            return self.settle(position, alpha, beta);
        }
        let slot = key as usize % TABLE_ENTRIES;
        let known = Some(self.table[slot]).filter(|entry| entry.key == key);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth) {
            let [least, most] = [entry.least, entry.most].map(|score| postpone(score.into(), ply as i32));
            if least >= beta || least == most {
                return Ok(least);
            } else if most <= alpha {
                return Ok(most);
            }
        }
        self.line.push(key);
        let (score, best) = match self.is_too_good(position, depth, alpha, beta)? {
            true => (beta, None),
            false => self.try_moves(position, known.and_then(|entry| entry.best), depth, ply, alpha, beta)?,
        };
        self.line.pop();
        let stored = postpone(score, -(ply as i32)) as i16;
        let least = if score > alpha { stored } else { i16::MIN };
        let most = if score < beta { stored } else { i16::MAX };
        self.table[slot] = Entry { key, best: best.or(known.and_then(|it| it.best)), depth: depth as i8, least, most };
        Ok(score)
    }

    /// Whether the mover is so far ahead, or would be even after passing, that the other side will avoid this position.
    fn is_too_good(&mut self, position: &Position, depth: i32, alpha: i32, beta: i32) -> Result<bool, Stop> {
        let pawns_and_kings = position.pieces(Piece::Pawn) | position.pieces(Piece::King);
        let has_pieces = !position.colors(position.side_to_move()).is_subset(pawns_and_kings);
        let passed = position.null_move().filter(|_| has_pieces && beta == alpha + 1 && beta.abs() < FORCED);
        let Some(mut passed) = passed else { return Ok(false) };
        let surplus = evaluate(position) - beta;
        if surplus < 0 || depth <= 2 {
            return Ok(surplus >= 110 * depth);
        }
        // No position before a pass counts as repeated.
        passed.set_halfmove_clock(0);
        Ok(-self.visit(&passed, depth - 3 - depth / 5, -beta, -alpha)? >= beta)
    }

    fn try_moves(
        &mut self,
        position: &Position,
        favourite: Option<Move>,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<(i32, Option<Move>), Stop> {
        let is_in_check = !position.checkers().is_empty();
        let mut moves = san::moves_from(position, BitBoard::FULL);
        if moves.is_empty() {
            return Ok((if is_in_check { ply as i32 - MATE } else { 0 }, None));
        }
        moves.sort_by_cached_key(|&mv| {
            let history = self.history[mv.from as usize][mv.to as usize];
            Reverse((Some(mv) == favourite, urgency(position, mv), Some(mv) == self.killers[ply], history))
        });
        let (mut best_score, mut best) = (-MATE, None);
        for (index, mv) in moves.into_iter().enumerate() {
            let next = after(position, mv);
            let is_quiet = gain(position, mv) == 0;
            let is_late = is_quiet && !is_in_check && next.checkers().is_empty() && index >= 3 && depth >= 2;
            let cut = if is_late { 1 + i32::from(index >= 8) + depth / 8 } else { 0 };
            let score = self.try_move(&next, depth - 1, index, cut, alpha.max(best_score), beta)?;
            if score > best_score {
                (best_score, best) = (score, Some(mv).filter(|_| score > alpha));
            }
            if score >= beta {
                if is_quiet {
                    self.killers[ply] = Some(mv);
                    self.history[mv.from as usize][mv.to as usize] += depth * depth;
                }
                break;
            }
        }
        Ok((best_score, best))
    }

    /// The score once the captures that are worth making have been made.
    fn settle(&mut self, position: &Position, alpha: i32, beta: i32) -> Result<i32, Stop> {
        /// More than a capture can improve a position by, apart from what it takes.
        const SLACK: i32 = 150;

        self.meter.count(1)?;
        let standing = evaluate(position);
        if standing >= beta {
            return Ok(standing);
        }
        let mut moves = san::moves_from(position, BitBoard::FULL);
        if moves.is_empty() && position.checkers().is_empty() {
            return Ok(0);
        }
        moves.retain(|&mv| gain(position, mv) > (alpha - standing - SLACK).max(0));
        moves.sort_unstable_by_key(|&mv| Reverse(urgency(position, mv)));
        let mut best = standing;
        for mv in moves {
            best = best.max(-self.settle(&after(position, mv), -beta, -alpha.max(best))?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }
}

/// The greatest gain first, and of those the one by the least piece.
fn urgency(position: &Position, mv: Move) -> i32 {
    match gain(position, mv) {
        0 => 0,
        gain => gain - position.piece_on(mv.from).map_or(0, |piece| piece as i32),
    }
}
