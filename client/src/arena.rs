//! Bots against each other, many times over.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use boardroom_shared::room::Randomness;
use boardroom_shared::text::count;
use boardroom_shared::{Catalogue, Save, Seat};
use indicatif::{ProgressBar, ProgressStyle};

use crate::allowance::allowance;

/// How many standard errors make an interval of 95% confidence.
const Z: f64 = 1.96;

pub struct Arena<'a> {
    pub catalogue: &'a Catalogue,
    /// The game, with the bots in the seats that they have at first.
    pub start: Save,
    pub games: u32,
    pub time: Duration,
    pub seed: Option<u64>,
}

/// One bot's results.
#[derive(Clone, Copy, Default)]
struct Record {
    wins: u32,
    draws: u32,
    losses: u32,
    /// The sum of its scores, and of their squares.
    score: f64,
    squared_score: f64,
}

impl Arena<'_> {
    pub fn run(&self) -> Result<()> {
        let bots = &self.start.seats;
        ensure!(bots.iter().all(|kind| kind.is_bot()), "an arena is for bots: choose random, easy, medium or hard");
        let start = self.start.restore(self.catalogue)?;
        let name = &start.about().name;
        // With dice or cards, the score says more than who won.
        let has_scores = start.about().is_uncertain() && start.scores().is_some();

        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
        let bar = ProgressBar::new(self.games.into()).with_style(style);
        let next = AtomicU32::new(0);
        let work = || {
            let mut records = vec![Record::default(); bots.len()];
            while let number = next.fetch_add(1, Ordering::Relaxed)
                && number < self.games
            {
                self.play(number, &mut records)?;
                bar.inc(1);
            }
            anyhow::Ok(records)
        };
        bar.tick();
        let shares: Result<Vec<_>> = std::thread::scope(|scope| {
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        bar.finish_and_clear();

        let shares = shares?;
        let mut out = io::stdout();
        writeln!(
            out,
            "{} of {name}, changing seats after each. A draw is half a point.",
            count(self.games as usize, "game")
        )?;
        let more = if has_scores { "    Mean score" } else { "" };
        writeln!(out, "Bot       Won  Drawn   Lost  Points  95% confidence{more}")?;
        for (index, bot) in bots.iter().enumerate() {
            let record = shares.iter().map(|records| records[index]).fold(Record::default(), Record::add);
            let Record { wins, draws, losses, .. } = record;
            let [low, points, high] = record.points().map(|it| 100.0 * it);
            let interval = format!("{low:.1}% to {high:.1}%");
            let [mean, margin] = record.mean_score();
            let end = if has_scores { format!("{interval:<17} {mean:.2} ± {margin:.2}") } else { interval };
            writeln!(out, "{:<6} {wins:>6} {draws:>6} {losses:>6} {points:>6.1}%  {end}", bot.to_string())?;
        }
        Ok(())
    }

    fn play(&self, number: u32, records: &mut [Record]) -> Result<()> {
        let seeded = |seed: u64| Randomness::seeded(seed.rotate_left(32) ^ u64::from(number));
        let mut rng = self.seed.map(seeded).unwrap_or_default();
        let mut game = self.start.restore(self.catalogue)?;
        let bot_at = |seat: Seat| (seat.index() + number as usize) % self.start.seats.len();
        while !game.is_over() {
            let text = match game.turn().zip(game.search(&mut rng)) {
                Some((seat, search)) => {
                    search.run(self.start.seats[bot_at(seat)], &allowance(self.time, self.seed.is_some())).text
                }
                None => game.random_move(&mut rng).context("chance has no outcome")?,
            };
            game.play(&text)?;
        }
        let scores = game.scores().unwrap_or_default();
        let winners = game.outcome().map(|outcome| outcome.winners).unwrap_or_default();
        for seat in Seat::all(game.seats()) {
            let record = &mut records[bot_at(seat)];
            let score = scores.get(seat.index()).copied().map_or(0.0, f64::from);
            record.score += score;
            record.squared_score += score * score;
            match (winners.is_empty(), winners.contains(seat)) {
                (true, _) => record.draws += 1,
                (_, true) => record.wins += 1,
                _ => record.losses += 1,
            }
        }
        Ok(())
    }
}

impl Record {
    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
            score: self.score + other.score,
            squared_score: self.squared_score + other.squared_score,
        }
    }

    fn games(self) -> f64 {
        f64::from(self.wins + self.draws + self.losses)
    }

    /// Its mean score, and how far from that the true one may be.
    fn mean_score(self) -> [f64; 2] {
        let mean = self.score / self.games();
        let variance = (self.squared_score / self.games() - mean * mean).max(0.0);
        [mean, Z * (variance / self.games()).sqrt()]
    }

    /// The share of the points, between the ends of its Wilson interval. Draws make that a little too wide.
    fn points(self) -> [f64; 3] {
        let games = self.games();
        let share = (f64::from(self.wins) + f64::from(self.draws) / 2.0) / games;
        let middle = games * share + Z * Z / 2.0;
        let spread = Z * (games * share * (1.0 - share) + Z * Z / 4.0).sqrt();
        [((middle - spread) / (games + Z * Z)).max(0.0), share, (middle + spread) / (games + Z * Z)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let percent = |wins, draws, losses| {
            Record { wins, draws, losses, ..Record::default() }.points().map(|it| (it * 1000.0).round() / 10.0)
        };
        assert_eq!(percent(81, 0, 182), [25.5, 30.8, 36.6]);
        assert_eq!(percent(0, 0, 20), [0.0, 0.0, 16.1]);
        assert_eq!(percent(40, 20, 40), [40.4, 50.0, 59.6]);
    }
}
