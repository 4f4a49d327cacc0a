//! The exact solver, which follows every line that matters to the end of the game.

use super::alpha_beta::{AlphaBeta, DEEPEST, Reach};
use super::{Root, Verdict};
use crate::rules::meter::{Meter, Stop};
use crate::{Game, Seat, Seats};

/// Brings to the front the first move that secures the best result, and says what that is if it has been proved.
///
/// With more than two seats, a result is proved only if the others can make it neither better nor worse.
pub(super) fn run<G: Game>(root: &mut Root<G>, meter: &mut Meter) -> Option<Verdict> {
    let (least, index) = secure(root, root.seat.into(), meter).ok()?;
    root.moves[..=index].rotate_right(1);
    let is_settled = match (least, root.game.seats()) {
        (Verdict::Win, _) => true,
        _ if !root.is_whole => false,
        (_, ..=2) => true,
        (_, seats) => secure(root, Seat::all(seats).collect(), meter).ok()?.0 == least,
    };
    is_settled.then_some(least)
}

/// The best result that `team` can force for the seat to move, and the first move that does.
fn secure<G: Game>(root: &Root<G>, team: Seats, meter: &mut Meter) -> Result<(Verdict, usize), Stop> {
    let mut search = AlphaBeta::new(&root.game, root.seat, team, Reach::End, meter);
    for (verdict, bar) in [(Verdict::Win, 1), (Verdict::Draw, 0)] {
        for (index, mv) in root.moves.iter().enumerate() {
            if search.score(mv, DEEPEST, bar - 1, bar)? >= bar {
                return Ok((verdict, index));
            }
        }
    }
    Ok((Verdict::Loss, 0))
}
