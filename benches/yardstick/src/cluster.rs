//! Boardroom on SQLite, beside one and two servers on a PostgreSQL of their own.

use std::path::Path;

use anyhow::Result;
use futures_util::future::try_join_all;
use throwaway_postgres::Postgres;
use tokio::time::Instant;

use crate::load::{Rooms, SECOND};
use crate::median;
use crate::server::{Contender, Server, cpu};

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Sqlite,
    One,
    /// Half of the rooms are on each server.
    Two,
    /// Each room has a player on each server.
    Crossing,
}

const LAYOUTS: [(Layout, &str); 4] = [
    (Layout::Sqlite, "SQLite"),
    (Layout::One, "One server"),
    (Layout::Two, "Two, rooms shared out"),
    (Layout::Crossing, "Two, every move crossing"),
];

/// What each figure is called, and its decimal places.
const FIGURES: [(&str, usize); 8] = [
    ("Moves a second, flat out", 0),
    ("Servers' CPU µs a move", 1),
    ("Database's CPU µs a move", 1),
    ("Median wait at 2,000 moves a second, ms", 2),
    ("99th percentile, ms", 2),
    ("Servers' CPU µs a move at that rate", 1),
    ("Database's CPU µs a move at that rate", 1),
    ("Database's bytes on disk an event", 0),
];

pub async fn run(quick: bool) -> Result<()> {
    let mut samples = LAYOUTS.map(|_| FIGURES.map(|_| Vec::new()));
    for (column, (layout, name)) in (0..if quick { 1 } else { 3 }).flat_map(|_| LAYOUTS.into_iter().enumerate()) {
        let figures = [flat_out(layout).await?, paced(layout).await?].concat();
        eprintln!("{name}: {figures:.2?}");
        samples[column].iter_mut().zip(figures).for_each(|(samples, figure)| samples.push(figure));
    }
    println!("| | {} |\n|---|{}", LAYOUTS.map(|(_, name)| name).join(" | "), "--:|".repeat(LAYOUTS.len()));
    for (row, (name, places)) in FIGURES.into_iter().enumerate() {
        let cells = samples.each_ref().map(|column| format!("{:.places$}", median(column[row].clone())));
        println!("| {name} | {} |", cells.join(" | "));
    }
    Ok(())
}

struct Cluster {
    rooms: Rooms,
    servers: Vec<Server>,
    database: Option<Postgres>,
}

impl Cluster {
    async fn start(layout: Layout, rooms: usize) -> Result<Self> {
        // Unlike the usual temporary folder, this one is always on a disk.
        let database = (layout != Layout::Sqlite).then(|| Postgres::start_in(Path::new("/var/tmp")));
        let servers = match database.as_ref().map(Postgres::url) {
            None => vec![Server::start(Contender::Boardroom).await?],
            Some(url) => {
                try_join_all((0..if layout == Layout::One { 1 } else { 2 }).map(|_| Server::share(&url))).await?
            }
        };
        let step = usize::from(layout == Layout::Crossing);
        let rooms =
            Rooms::spread(rooms, |room| [room, room + step].map(|index| &servers[index % servers.len()])).await?;
        Ok(Self { rooms, servers, database })
    }

    /// The CPU time so far of the servers, and of the database's processes.
    fn cpu(&self) -> Result<[f64; 2]> {
        let children = |id| std::fs::read_to_string(format!("/proc/{id}/task/{id}/children"));
        let processes = self.database.as_ref().map(|database| children(database.id())).transpose()?.unwrap_or_default();
        let database =
            processes.split_whitespace().flat_map(str::parse).flat_map(cpu).fold(0.0, |sum, time| sum + time);
        Ok([self.servers.iter().map(Server::cpu).sum::<Result<_>>()?, database])
    }

    fn cpu_each(&self, before: [f64; 2], moves: f64) -> Result<[f64; 2]> {
        let after = self.cpu()?;
        Ok([0, 1].map(|index| (after[index] - before[index]) / moves))
    }
}

async fn flat_out(layout: Layout) -> Result<Vec<f64>> {
    let mut cluster = Cluster::start(layout, 500).await?;
    cluster.rooms.play(48, 3 * SECOND, None).await?;
    let before = cluster.cpu()?;
    let start = Instant::now();
    let moves = cluster.rooms.play(usize::MAX, 5 * SECOND, None).await?.moves();
    Ok([&[moves / start.elapsed().as_secs_f64()], &cluster.cpu_each(before, moves)?[..]].concat())
}

async fn paced(layout: Layout) -> Result<Vec<f64>> {
    let mut cluster = Cluster::start(layout, 2000).await?;
    cluster.rooms.play(12, 4 * SECOND, None).await?;
    let before = cluster.cpu()?;
    let mut tally = cluster.rooms.play(10, 60 * SECOND, Some(SECOND)).await?;
    let [servers, database] = cluster.cpu_each(before, tally.moves())?;
    let size = "SELECT pg_total_relation_size('boardroom.events') / count(*) FROM boardroom.events";
    let bytes = cluster.database.as_ref().map_or(Ok(0.0), |database| database.sql(size).parse())?;
    Ok(vec![tally.wait(50), tally.wait(99), servers, database, bytes])
}
