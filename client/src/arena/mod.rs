//! Bots against each other, many times over.

mod hall;

use std::io::{self, Write};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use boardroom_engines::Engines;
use boardroom_shared::engines::{Answer, Question};
use boardroom_shared::room::Randomness;
use boardroom_shared::text::count;
use boardroom_shared::{Catalogue, Match, Save, Seat, SeatKind, Seats};
use indicatif::{ProgressBar, ProgressStyle};

use crate::allowance::allowance;

/// How many standard errors make an interval of 95% confidence.
const Z: f64 = 1.96;

pub struct Arena<'a> {
    pub catalogue: &'a Catalogue,
    pub engines: &'a Engines,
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
        let start = self.seating(0, &mut Randomness::default())?.restore(self.catalogue)?;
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
                self.play(number, &mut records).inspect_err(|_| next.store(self.games, Ordering::Relaxed))?;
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
        let save = self.seating(number, &mut rng.clone())?;
        let bot_at = |seat: Seat| (seat.index() + number as usize) % self.start.seats.len();
        let kinds = Vec::from_iter(Seat::all(save.seats.len()).map(|seat| self.start.seats[bot_at(seat)]));
        let Ending { winners, scores } = match save.seats.contains(&SeatKind::Human) {
            true => hall::play(self, save, &kinds, &mut rng)?,
            false => self.play_alone(&save, &mut rng)?,
        };
        for seat in Seat::all(kinds.len()) {
            let record = &mut records[bot_at(seat)];
            let score = scores.get(seat.index()).copied().unwrap_or_default();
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

    /// The start of one of the games. An outside program sits as a person would.
    fn seating(&self, number: u32, rng: &mut Randomness) -> Result<Save> {
        let mut save = self.start.clone();
        let places = save.seats.len().max(1);
        save.seats.rotate_left(number as usize % places);
        save.seats
            .iter_mut()
            .filter(|kind| self.engines.program(**kind).is_some())
            .for_each(|kind| *kind = SeatKind::Human);
        self.catalogue.set_up(&mut save, &self.engines.for_game(self.catalogue, &self.start.game), rng)?;
        Ok(save)
    }

    fn play_alone(&self, save: &Save, rng: &mut Randomness) -> Result<Ending> {
        let mut game = save.restore(self.catalogue)?;
        while !game.is_over() {
            let Some((seat, search)) = game.turn().zip(game.search(rng)) else {
                game.play(&game.random_move(rng).context("chance has no outcome")?)?;
                continue;
            };
            let kind = save.seats[seat.index()];
            match Question::new(&game, kind).map_or(Ok(Answer::Deferred), |question| self.ask(&question))? {
                Answer::Move(text) => game.play(&text)?,
                Answer::Resignation => return Ok(Ending { winners: seat.other().into(), scores: Vec::new() }),
                Answer::Deferred => game.play(&search.run(kind, &allowance(self.time, self.seed.is_some())).text)?,
            }
        }
        Ok(Ending::of(&game))
    }

    /// An engine that fails ends the whole match, whose figures would otherwise be another bot's.
    fn ask(&self, question: &Question) -> Result<Answer> {
        self.engines.ask(question, self.time).map_err(|why| anyhow!("the engine {} {why}", question.engine))
    }
}

/// How one game ended.
struct Ending {
    winners: Seats,
    scores: Vec<f64>,
}

impl Ending {
    fn of(game: &Match) -> Self {
        Self {
            winners: game.outcome().map(|outcome| outcome.winners).unwrap_or_default(),
            scores: game.scores().unwrap_or_default(),
        }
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
        wilson(f64::from(self.wins) + f64::from(self.draws) / 2.0, self.games())
    }
}

/// A share of some games, between the ends of its Wilson interval.
pub fn wilson(points: f64, games: f64) -> [f64; 3] {
    let share = points / games;
    let middle = points + Z * Z / 2.0;
    let spread = Z * (points * (1.0 - share) + Z * Z / 4.0).sqrt();
    [((middle - spread) / (games + Z * Z)).max(0.0), share, (middle + spread) / (games + Z * Z)]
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
