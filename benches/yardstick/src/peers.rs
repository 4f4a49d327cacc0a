//! The contenders side by side, in three scenarios with a fresh server for each.

use std::collections::HashMap;

use anyhow::{Context, Result};
use clap::ValueEnum;
use tokio::time::{Instant, sleep};

use crate::load::{Rooms, SECOND};
use crate::median;
use crate::server::{Contender, Server};

/// What each figure is called, and its decimal places.
const FIGURES: [(&str, usize); 7] = [
    ("CPU µs a move, flat out", 1),
    ("Moves a second, flat out", 0),
    ("Bytes a move, both seats", 0),
    ("CPU µs a move, 2,000 rooms at one move a second", 1),
    ("Median wait for those, ms", 2),
    ("99th percentile, ms", 2),
    ("Bytes an idle connection, room included", 0),
];

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Scenario {
    /// 500 rooms, as fast as they can go
    FlatOut,
    /// 2,000 rooms, at one move a second
    Paced,
    /// 5,000 connections that do nothing
    Idle,
}

pub async fn run(contenders: &[Contender], scenarios: &[Scenario], quick: bool) -> Result<()> {
    let mut samples = HashMap::<_, Vec<f64>>::new();
    for &scenario in scenarios {
        let (rounds, first) = match scenario {
            Scenario::FlatOut => (5, 0),
            Scenario::Paced => (3, 3),
            Scenario::Idle => (1, 6),
        };
        // The contenders take turns, so that a slow minute falls on all of them.
        for (column, &contender) in (0..if quick { 1 } else { rounds }).flat_map(|_| contenders.iter().enumerate()) {
            let figures = measure(contender, scenario).await.with_context(|| format!("{contender} failed"))?;
            eprintln!("{contender}, {scenario:?}: {figures:.2?}");
            for (figure, row) in figures.into_iter().zip(first..) {
                samples.entry((row, column)).or_default().push(figure);
            }
        }
    }
    println!("|{}", String::from_iter(contenders.iter().map(|contender| format!(" | {contender}"))) + " |");
    println!("|---|{}", "--:|".repeat(contenders.len()));
    for (row, (name, places)) in FIGURES.into_iter().enumerate().filter(|(row, _)| samples.contains_key(&(*row, 0))) {
        let cell = |column| format!(" | {:.places$}", median(samples[&(row, column)].clone()));
        println!("| {name}{} |", String::from_iter((0..contenders.len()).map(cell)));
    }
    Ok(())
}

async fn measure(contender: Contender, scenario: Scenario) -> Result<Vec<f64>> {
    let server = Server::start(contender).await?;
    match scenario {
        Scenario::FlatOut => flat_out(&server).await,
        Scenario::Paced => paced(&server, 2000).await.map(Vec::from),
        Scenario::Idle => idle(&server).await,
    }
}

async fn flat_out(server: &Server) -> Result<Vec<f64>> {
    let mut rooms = Rooms::open(server, 500).await?;
    // Unmeasured moves let V8 compile the hot path.
    rooms.play(48, 3 * SECOND, None).await?;
    let before = server.cpu()?;
    let start = Instant::now();
    let tally = rooms.play(usize::MAX, 5 * SECOND, None).await?;
    let moves = tally.moves();
    Ok(vec![(server.cpu()? - before) / moves, moves / start.elapsed().as_secs_f64(), tally.bytes as f64 / moves])
}

/// The CPU time of a move, and the median and 99th percentile of its wait.
pub async fn paced(server: &Server, count: usize) -> Result<[f64; 3]> {
    let mut rooms = Rooms::open(server, count).await?;
    rooms.play(12, 4 * SECOND, None).await?;
    let before = server.cpu()?;
    // The time limit is generous, so that a server which falls behind still owes every move.
    let mut tally = rooms.play(10, 60 * SECOND, Some(SECOND)).await?;
    Ok([(server.cpu()? - before) / tally.moves(), tally.wait(50), tally.wait(99)])
}

async fn idle(server: &Server) -> Result<Vec<f64>> {
    // One room first, so that code loaded on first use is not charged to the connections.
    let _first = Rooms::open(server, 1).await?;
    let before = server.resident_bytes()?;
    let mut rooms = Rooms::open(server, 2500).await?;
    sleep(5 * SECOND).await;
    let after = server.resident_bytes()?;
    // A move in each room proves that the connections were alive.
    rooms.play(1, 30 * SECOND, None).await?;
    Ok(vec![(after - before) / 5000.0])
}
