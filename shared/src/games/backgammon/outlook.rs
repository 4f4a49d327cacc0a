//! A seat's chance of winning the match: the network's odds for the game, weighed by the score and the cube.

use std::sync::LazyLock;

use super::network::{Network, Odds};
use super::{Backgammon, Crawford, Stage};
use crate::Seat;

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

/// How much of the cube's worth is had in practice, since the odds can leap past the best point for a double.
const CUBE_EFFICIENCY: f32 = 0.68;

/// The chance of winning a match in which one still needs so many points, and the other side so many. The figures are
/// those of Rick Janowski's formula, and a rough fit after the Crawford game.
fn match_equity(needed: u32, others_need: u32, is_after_crawford: bool) -> f32 {
    if needed > others_need {
        return 1.0 - match_equity(others_need, needed, is_after_crawford);
    }
    let lead = (others_need - needed) as f32;
    let trailer = others_need as f32;
    match needed {
        0 => 1.0,
        1 if is_after_crawford => 1.0 - 0.5 * 0.62_f32.powf((trailer / 2.0).ceil() - 1.0),
        1 if lead > 0.0 => 0.55 + 0.55 * lead / (trailer + 2.0),
        _ => 0.5 + 0.85 * lead / (trailer + 6.0),
    }
    .min(if needed == 0 { 1.0 } else { 1.0 - 0.5_f32.powf(trailer) })
}

/// The height at `x` of the line through some points, which are in order.
fn interpolate(points: &[(f32, f32)], x: f32) -> f32 {
    let after = points.partition_point(|point| point.0 < x).clamp(1, points.len() - 1);
    let (left, right) = (points[after - 1], points[after]);
    left.1 + (right.1 - left.1) * (x - left.0) / (right.0 - left.0).max(f32::EPSILON)
}

impl Backgammon {
    /// The game is judged before a roll, when nothing else is pending.
    pub(super) fn outlook(&self, seat: Seat) -> Option<f32> {
        let for_mover = match self.stage {
            _ if self.winner().is_some() => f32::from(self.winner() == Some(self.mover)),
            Stage::Opening => self.equity_after(0, 0, self.crawford == Crawford::After),
            Stage::BeforeRoll | Stage::Rolling => self.equity(NETWORK.judge(&self.position)),
            Stage::Rolled(_) | Stage::Doubled => return None,
        };
        Some(if seat == self.mover { for_mover } else { 1.0 - for_mover })
    }

    /// The mover's chance once they have won so many more points, and lost so many.
    fn equity_after(&self, won: u32, lost: u32, is_after_crawford: bool) -> f32 {
        let needs = |seat: Seat, more: u32| self.length.saturating_sub(self.points[seat.index()] + more);
        match_equity(needs(self.mover, won), needs(self.mover.other(), lost), is_after_crawford)
    }

    fn equity(&self, odds: Odds) -> f32 {
        if self.length == 1 {
            return odds.win;
        }
        let after = |won, lost| self.equity_after(won, lost, self.crawford != Crawford::Before);
        let mix = |plain: f32, gammon: f32, share: f32| plain + (gammon - plain) * share.clamp(0.0, 1.0);
        let winning = |cube| mix(after(cube, 0), after(2 * cube, 0), odds.win_gammon / odds.win.max(f32::EPSILON));
        let losing =
            |cube| mix(after(0, cube), after(0, 2 * cube), odds.lose_gammon / (1.0 - odds.win).max(f32::EPSILON));
        let cube = self.cube.value;
        let ends = [(0.0, losing(cube)), (1.0, winning(cube))];

        // With a perfect cube, a game ends as soon as a double would have to be dropped.
        let drop_at = |equity: f32| {
            let odds = (equity - losing(2 * cube)) / (winning(2 * cube) - losing(2 * cube));
            (odds.clamp(0.0, 1.0), equity)
        };
        let may_double = |seat| self.bar_to_doubling(seat).is_none();
        let mut live = vec![ends[0]];
        live.extend(may_double(self.mover.other()).then(|| drop_at(after(0, cube))));
        live.extend(may_double(self.mover).then(|| drop_at(after(cube, 0))));
        live.push(ends[1]);
        mix(interpolate(&ends, odds.win), interpolate(&live, odds.win), CUBE_EFFICIENCY)
    }
}
