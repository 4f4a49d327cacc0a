//! Weighing the outcomes of chance, in a game that hides nothing and has an outlook.

use rand::RngExt;

use crate::rules::meter::{Meter, Stop};
use crate::rules::moves::moves_of;
use crate::{Game, Luck, Seat, Status};

/// How many of the best moves are looked at again, with one more roll and then with two.
const SHORTLISTS: [usize; 2] = [8, 3];
/// How far a glance goes in search of a position that can be judged, and a look ahead in search of a roll.
const REACH: u32 = 6;
/// Judging a position takes about as long as making this many moves.
const JUDGING_COST: usize = 4;

/// The move that looks best, when each is misjudged by up to `blur` times the gap between the best and the worst.
pub(super) fn at_a_glance<G: Game>(
    game: &G,
    seat: Seat,
    moves: Vec<G::Move>,
    blur: f32,
    luck: &mut Luck,
) -> Option<G::Move> {
    let ranked = rank(game, seat, moves);
    let gap = ranked.first()?.0 - ranked.last()?.0;
    let blurred = ranked.into_iter().map(|(worth, mv)| (worth + gap * blur * luck.0.random::<f32>(), mv));
    blurred.max_by(|(one, _), (another, _)| one.total_cmp(another)).map(|(_, mv)| mv)
}

/// The best move, after looking as many rolls ahead as the allowance permits.
pub(super) fn looking_ahead<G: Game>(game: &G, seat: Seat, moves: Vec<G::Move>, meter: &mut Meter) -> Option<G::Move> {
    let mut ranked = rank(game, seat, moves);
    for (rolls, width) in (1..).zip(SHORTLISTS) {
        ranked.truncate(width);
        if ranked.len() == 1 {
            break;
        }
        let weigh = |(_, mv): &(f32, G::Move)| Ok((expect(&after(game, mv), seat, rolls, REACH, meter)?, mv.clone()));
        let Ok(deeper) = ranked.iter().map(weigh).collect::<Result<Vec<_>, Stop>>() else { break };
        ranked = deeper;
        ranked.sort_by(|(one, _), (another, _)| another.total_cmp(one));
    }
    ranked.into_iter().next().map(|(_, mv)| mv)
}

fn after<G: Game>(game: &G, mv: &G::Move) -> G {
    let mut after = game.clone();
    after.play(mv);
    after
}

/// The moves with their worth at a glance, the best first.
fn rank<G: Game>(game: &G, seat: Seat, moves: Vec<G::Move>) -> Vec<(f32, G::Move)> {
    let mut ranked = Vec::from_iter(moves.into_iter().map(|mv| (glance(&after(game, &mv), seat, REACH), mv)));
    ranked.sort_by(|(one, _), (another, _)| another.total_cmp(one));
    ranked
}

/// The seat's outlook here, or else where play leads within so many moves.
fn glance<G: Game>(game: &G, seat: Seat, reach: u32) -> f32 {
    if let Some(worth) = G::TACTICS.outlook.and_then(|outlook| outlook(game, seat)) {
        return worth;
    }
    let onward = |game: &G| Ok(glance(game, seat, reach - 1));
    match game.status() {
        Status::Turn(mover) if reach > 0 => glance(&best_reply(game, mover, reach - 1).0, seat, reach - 1),
        Status::Chance if reach > 0 => average(game, onward).unwrap_or_default(),
        _ => 0.0,
    }
}

/// What the seat can expect after so many more rolls, if each mover plays what looks best at a glance.
fn expect<G: Game>(game: &G, seat: Seat, rolls: u32, reach: u32, meter: &mut Meter) -> Result<f32, Stop> {
    let is_judged = || G::TACTICS.outlook.is_some_and(|outlook| outlook(game, seat).is_some());
    match game.status() {
        Status::Chance if rolls > 0 => average(game, |game| expect(game, seat, rolls - 1, REACH, meter)),
        Status::Turn(mover) if reach > 0 && (rolls > 0 || !is_judged()) => {
            let (next, judged) = best_reply(game, mover, REACH);
            meter.count(judged * JUDGING_COST)?;
            expect(&next, seat, rolls, reach - 1, meter)
        }
        _ => Ok(glance(game, seat, REACH)),
    }
}

/// The position after the move that looks best to its mover, and how many moves there were to choose from.
pub(super) fn best_reply<G: Game>(game: &G, mover: Seat, reach: u32) -> (G, usize) {
    let positions = moves_of(game, None).map(|mv| after(game, &mv));
    let judged = Vec::from_iter(positions.map(|position| (glance(&position, mover, reach), position)));
    let count = judged.len();
    let best = judged.into_iter().max_by(|(one, _), (another, _)| one.total_cmp(another));
    (best.expect("a seat that is to move has a legal move").1, count)
}

/// The mean over the outcomes of chance, by their weights.
fn average<G: Game>(game: &G, mut worth: impl FnMut(&G) -> Result<f32, Stop>) -> Result<f32, Stop> {
    let mut total = 0.0;
    let mut weights = 0.0;
    for (outcome, weight) in game.chances() {
        total += weight as f32 * worth(&after(game, &outcome))?;
        weights += weight as f32;
    }
    Ok(total / weights)
}
