//! What a designer wants to know of a game, from watching bots play it.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use boardroom_shared::room::Randomness;
use boardroom_shared::text::count;
use boardroom_shared::{Catalogue, Options, Seat, SeatKind, Seats};
use indicatif::{ProgressBar, ProgressStyle};

use crate::allowance::allowance;
use crate::arena::wilson;

const MOST_GAMES: u32 = 200;
/// Fewer games than this say little about which seat wins.
const FEW_GAMES: usize = 100;
const TIME: Duration = Duration::from_secs(5);
const TIME_A_MOVE: Duration = Duration::from_millis(5);
/// A game is left unfinished after so many moves.
const LONGEST: usize = 1000;

pub struct Survey {
    seats: usize,
    games: Vec<Played>,
}

struct Played {
    /// How many moves there were to choose from, at each move.
    choices: Vec<usize>,
    movers: Seats,
    /// None if it was left unfinished.
    winners: Option<Seats>,
}

impl Survey {
    /// Has the bots play so many games, or else as many as there is time for.
    pub fn take(catalogue: &Catalogue, game: &str, options: &Options, games: Option<u32>) -> Result<Self> {
        let began = Instant::now();
        let most = games.unwrap_or(MOST_GAMES);
        let bar = ProgressBar::new(most.into()).with_style(ProgressStyle::with_template("{wide_bar} {pos} games")?);
        let seeds = (0..most).take_while(|&seed| seed == 0 || games.is_some() || began.elapsed() < TIME);
        let played =
            bar.wrap_iter(seeds).map(|seed| play(catalogue, game, options, seed.into())).collect::<Result<_>>();
        bar.finish_and_clear();
        Ok(Self { seats: catalogue.start(game, options)?.seats(), games: played? })
    }

    pub fn print(&self, settings: &str) -> io::Result<()> {
        let mut out = io::stdout();
        let lengths = Vec::from_iter(self.games.iter().map(|game| game.choices.len()));
        let choices = Vec::from_iter(self.games.iter().flat_map(|game| game.choices.iter().copied()));
        writeln!(out, "\nBetween quick hard bots, in {}{settings}:", count(self.games.len(), "game"))?;
        writeln!(out, "  Length      {}", spread(&lengths, "moves"))?;
        writeln!(out, "  Branching   {}", spread(&choices, "moves to choose from"))?;
        writeln!(out, "  Draws       {}", self.share(|winners| winners.is_some_and(Seats::is_empty)))?;
        for seat in Seat::all(self.seats) {
            let wins = self.share(|winners| winners.is_some_and(|winners| winners.contains(seat)));
            let has_moved = self.games.iter().any(|game| game.movers.contains(seat));
            let remark = if has_moved { "" } else { ", and never moved; is state.turn set after each move?" };
            writeln!(out, "  {:<11} wins {wins}{remark}", seat.to_string())?;
        }
        if self.games.iter().any(|game| game.winners.is_none()) {
            writeln!(
                out,
                "  Unfinished  {} after {LONGEST} moves; can it always end?",
                self.share(|winners| winners.is_none())
            )?;
        }
        writeln!(out, "The brackets are 95% confidence intervals.")?;
        if self.games.len() < FEW_GAMES {
            writeln!(out, "So few games say little. To play more, add --games {MOST_GAMES}.")?;
        }
        Ok(())
    }

    fn share(&self, counts: impl Fn(Option<Seats>) -> bool) -> String {
        let found = self.games.iter().filter(|game| counts(game.winners)).count();
        let [low, share, high] = wilson(found as f64, self.games.len() as f64).map(|it| 100.0 * it);
        format!("{share:.0}% ({low:.0}% to {high:.0}%)")
    }
}

fn spread(values: &[usize], unit: &str) -> String {
    let mean = values.iter().sum::<usize>() as f64 / values.len().max(1) as f64;
    let least = values.iter().min().unwrap_or(&0);
    let most = values.iter().max().unwrap_or(&0);
    format!("{mean:.1} {unit} on average, from {least} to {most}")
}

fn play(catalogue: &Catalogue, game: &str, options: &Options, seed: u64) -> Result<Played> {
    let mut rng = Randomness::seeded(seed);
    let mut game = catalogue.start(game, options)?;
    let mut choices = Vec::new();
    let mut movers = Seats::NONE;
    while !game.is_over() && choices.len() < LONGEST {
        let text = match game.search(&mut rng) {
            Some(search) => {
                movers = movers.union(game.to_move());
                choices.push(game.legal_moves().len());
                search.run(SeatKind::Hard, &allowance(TIME_A_MOVE, true)).text
            }
            None => game.random_move(&mut rng).context("chance has no outcome")?,
        };
        game.play(&text)?;
    }
    Ok(Played { choices, movers, winners: game.outcome().map(|outcome| outcome.winners) })
}
