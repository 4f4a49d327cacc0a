//! Going through a game: which positions are examined, and when a move counts as a mistake.

use super::report::{Mistake, Point, per_cent};
use crate::bot::appraisal::{Comparison, Estimate, Means, Scale, Stopwatch};
use crate::play::appraise::Appraise;
use crate::play::sight::Sight;
use crate::{Luck, Match, Seat};

/// The most positions that are examined in one game.
pub const MOST_POINTS: usize = 1000;
/// Of a longer game, so many at its end are all examined, as that is where it was decided.
const ENDING: usize = 200;
/// The effort of the second look that a move gets before it is called a mistake.
const SECOND_LOOK: f64 = 3.0;
/// How many standard errors are taken off a loss in that look.
const DOUBT: f32 = 2.0;

/// The least chance that a move must lose to count as each.
struct Bars {
    mistake: f32,
    blunder: f32,
}

const WITHOUT_LUCK: Bars = Bars { mistake: 0.12, blunder: 0.3 };
/// One move decides far less where the dice or the deal have their say.
const WITH_LUCK: Bars = Bars { mistake: 0.04, blunder: 0.12 };

/// What a search is for. Each has random numbers of its own, so that none can learn a secret from another.
#[derive(Clone, Copy)]
enum Purpose {
    Scale,
    Chances,
    Hint,
    FirstLook,
    SecondLook,
}

/// Examines the positions of one game.
pub struct Analyst<'a> {
    game: &'a mut Match,
    stopwatch: Stopwatch<'a>,
    plies: Vec<usize>,
    scale: Scale,
    /// How many seats moved in the position that is being examined. They share the effort of judging one move.
    movers: usize,
    /// The latest estimate with its ply, as the position after one move is that before the next.
    latest: Option<(usize, Estimate)>,
}

impl<'a> Analyst<'a> {
    /// `game` must have no fixed moves, and no result off the board.
    pub(super) fn new(game: &'a mut Match, stopwatch: Stopwatch<'a>) -> Self {
        let plies = sample(game.stops());
        let mut analyst = Self { game, stopwatch, plies, scale: Scale::PLAIN, movers: 1, latest: None };
        analyst.scale = analyst.position(0).scale(&mut analyst.means(0, Purpose::Scale));
        analyst
    }

    /// How many positions there are to examine.
    pub fn total(&self) -> usize {
        self.plies.len()
    }

    /// Examines one of them, counting from 0. Gives nothing if there is no such position, or the stopwatch said to stop.
    pub fn examine(&mut self, index: usize) -> Option<Point> {
        let ply = *self.plies.get(index)?;
        let estimate = self.estimate(ply);
        let choices = choices_at(self.game, ply);
        self.movers = choices.len().max(1);
        let position = self.position(ply);
        let turn = self.game.turn();
        let mut best = estimate.best.clone();
        let mut mistakes = Vec::new();
        for (index, seat) in choices {
            let Some(better) = self.best_move(&*position, ply, seat, &estimate) else { continue };
            mistakes.extend(self.judge(&*position, ply, index, seat, &better, &estimate));
            if turn == Some(seat) {
                best = Some(better);
            }
        }
        if let Some(seat) = turn.filter(|_| best.is_none()) {
            best = self.best_move(&*position, ply, seat, &estimate);
        }
        let chances = estimate.chances.iter().copied().map(per_cent).collect();
        (self.stopwatch)().map(|_| Point { ply, chances, proved: estimate.is_proved, best, mistakes })
    }

    fn best_move(&mut self, position: &dyn Appraise, ply: usize, seat: Seat, estimate: &Estimate) -> Option<String> {
        self.seek(ply);
        if !self.game.about().is_uncertain() || !self.game.to_move().contains(seat) {
            return estimate.best.clone();
        }
        Some(position.hint(seat, &mut self.means(ply, Purpose::Hint)))
    }

    /// A move is a mistake only if two searches that share no luck both find it so.
    fn judge(
        &mut self,
        position: &dyn Appraise,
        ply: usize,
        index: usize,
        seat: Seat,
        better: &str,
        before: &Estimate,
    ) -> Option<Mistake> {
        let played = self.game.told(index, Sight::Everything);
        if played == better {
            return None;
        }
        let moves = [better, &played];
        let (first, bars) = match self.game.about().is_uncertain() {
            true => (position.compare(seat, moves, &mut self.means(ply, Purpose::FirstLook))?, WITH_LUCK),
            false => (Comparison::between(before, &self.estimate(ply + 1), seat), WITHOUT_LUCK),
        };
        if first.loss() < bars.mistake {
            return None;
        }
        let last = match first.is_proved {
            true => first,
            false => position.compare(seat, moves, &mut self.means(ply, Purpose::SecondLook))?,
        };
        (last.loss() - DOUBT * last.error >= bars.mistake).then(|| Mistake {
            number: index + 1,
            seat,
            better: better.into(),
            played,
            with_played: per_cent(last.with_played),
            with_better: per_cent(last.with_better),
            proved: last.is_proved,
            blunder: last.loss() >= bars.blunder,
        })
    }

    fn estimate(&mut self, ply: usize) -> Estimate {
        let known = self.latest.take().filter(|(at, _)| *at == ply).map(|(_, estimate)| estimate);
        let estimate = known.unwrap_or_else(|| self.position(ply).estimate(&mut self.means(ply, Purpose::Chances)));
        self.latest = Some((ply, estimate.clone()));
        estimate
    }

    fn position(&mut self, ply: usize) -> Box<dyn Appraise> {
        self.seek(ply);
        self.game.appraised()
    }

    fn seek(&mut self, ply: usize) {
        assert!(self.game.seek(ply), "a study can reach every ply");
    }

    fn means(&self, ply: usize, purpose: Purpose) -> Means<'a> {
        let effort = match purpose {
            Purpose::Scale | Purpose::Chances => 1.0,
            Purpose::Hint | Purpose::FirstLook => 1.0 / self.movers as f64,
            Purpose::SecondLook => SECOND_LOOK / self.movers as f64,
        };
        let luck = Luck::seeded((ply as u64) << 8 | purpose as u64);
        Means { stopwatch: self.stopwatch, luck, effort, scale: self.scale }
    }
}

/// The index and the seat of each move that was chosen at a ply. There are several where seats move together.
pub(super) fn choices_at(game: &Match, ply: usize) -> Vec<(usize, Seat)> {
    let next_stop = game.stop_from(ply + 1).min(game.length());
    (ply..next_stop).filter_map(|index| Some((index, game.mover(index)?))).collect()
}

/// All the plies, or else some at even distances and then all of the ending.
fn sample(plies: Vec<usize>) -> Vec<usize> {
    if plies.len() <= MOST_POINTS {
        return plies;
    }
    let (early, ending) = plies.split_at(plies.len() - ENDING);
    let wanted = MOST_POINTS - ENDING;
    (0..wanted).map(|index| early[index * early.len() / wanted]).chain(ending.iter().copied()).collect()
}
