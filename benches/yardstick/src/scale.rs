//! Boardroom alone, as one thing after another grows.

use anyhow::{Context, Result};
use clap::ValueEnum;
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use tokio::time::Instant;

use crate::client::{Client, create, http};
use crate::load::{Rooms, SECOND, snake};
use crate::server::{Contender, Server};
use crate::{median, peers};

#[derive(Clone, Copy, ValueEnum)]
pub enum Axis {
    /// A move and an undo late in a long game
    Length,
    /// The rooms in play
    Rooms,
    /// The watchers of one room
    Watchers,
    /// The rooms on disk
    Stored,
    /// Other rooms' moves while a million-move save is loaded
    Save,
    /// People's moves while bots think
    Bots,
}

pub async fn run(axes: &[Axis]) -> Result<()> {
    println!("| What | Small | Large | Ratio |\n|---|--:|--:|--:|");
    for axis in axes {
        match axis {
            Axis::Length => {
                let names = ["a move, CPU µs", "a move, bytes", "an undo, CPU µs", "an undo, bytes"];
                let [small, large] = lengths().await?;
                report("Ply 50 on 16 × 16, and 200,050 on 1000 × 1000", names, small, large);
            }
            Axis::Rooms => {
                report("800 and 8,000 rooms", ["a move, CPU µs", "KiB a room"], rooms(800).await?, rooms(8000).await?)
            }
            Axis::Watchers => {
                report(
                    "1,600 and 16,000 watchers",
                    ["CPU µs for each one told"],
                    watchers(1600).await?,
                    watchers(16_000).await?,
                );
            }
            Axis::Stored => {
                report(
                    "100 and 100,000 stored rooms",
                    ["start, ms", "opening one, ms"],
                    stored(100).await?,
                    stored(100_000).await?,
                );
            }
            Axis::Save => {
                let names = ["making and joining it, ms", "99th percentile of other rooms' moves meanwhile, ms"];
                report("A save of 1,000 moves, and of 999,999", names, save(1000).await?, save(999_999).await?);
            }
            Axis::Bots => report(
                "0 and 50 `hard` bots",
                ["99th percentile of people's moves, ms"],
                bots(0).await?,
                bots(50).await?,
            ),
        }
    }
    Ok(())
}

fn report<const N: usize>(what: &str, names: [&str; N], small: [f64; N], large: [f64; N]) {
    for ((name, small), large) in names.into_iter().zip(small).zip(large) {
        println!("| {what}: {name} | {small:.2} | {large:.2} | {:.2} |", large / small);
    }
}

async fn boardroom() -> Result<Server> {
    Server::start(Contender::Boardroom).await
}

/// A request for a room in which a walk has begun.
fn walk(size: usize, plies: usize) -> String {
    let moves = Vec::from_iter((0..plies).map(|index| snake(size, index)));
    json!({"save": {"game": "saw", "options": {"size": size}, "moves": moves}, "undo": "free"}).to_string()
}

/// Joins a room, and takes its second seat too.
async fn sit_alone(server: &Server, code: &str) -> Result<Client> {
    let mut client = Client::visit(server.port, code, false).await?;
    client.send(json!({"type": "sit", "seat": 1}).to_string()).await.map(|()| client)
}

fn milliseconds(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}

/// The two boards take turns, so that a slow moment falls on both.
async fn lengths() -> Result<[[f64; 4]; 2]> {
    let mut walks = [Walks::start(16, 50).await?, Walks::start(1000, 200_050).await?];
    for is_undo in [false, true].repeat(9) {
        for walks in &mut walks {
            walks.pass(is_undo).await?;
        }
    }
    Ok(walks.map(|walks| walks.figures.map(median)))
}

/// A server with a hundred rooms, in each of which one client plays on from the same position and takes that back.
struct Walks {
    clients: Vec<Client>,
    server: Server,
    size: usize,
    plies: usize,
    figures: [Vec<f64>; 4],
}

impl Walks {
    async fn start(size: usize, plies: usize) -> Result<Self> {
        let server = boardroom().await?;
        let request = walk(size, plies);
        let mut clients = Vec::new();
        for _ in 0..100 {
            clients.push(sit_alone(&server, &create(server.port, &request).await?).await?);
        }
        Ok(Self { clients, server, size, plies, figures: Default::default() })
    }

    async fn pass(&mut self, is_undo: bool) -> Result<()> {
        const STEPS: usize = 200;
        let size = self.size;
        let plies = self.plies;
        let pass = async |client: &mut Client| {
            client.bytes = 0;
            for step in 0..STEPS {
                let (command, ply) = match is_undo {
                    false => (json!({"type": "move", "move": snake(size, plies + step)}), plies + step + 1),
                    true => (json!({"type": "undo"}), plies + STEPS - step - 1),
                };
                client.send(command.to_string()).await?;
                client.expect_move(ply, &snake(size, ply - 1)).await?;
            }
            anyhow::Ok(client.bytes)
        };
        let before = self.server.cpu()?;
        let count = (STEPS * self.clients.len()) as f64;
        let bytes: usize = try_join_all(self.clients.iter_mut().map(pass)).await?.into_iter().sum();
        self.figures[2 * usize::from(is_undo)].push((self.server.cpu()? - before) / count);
        self.figures[2 * usize::from(is_undo) + 1].push(bytes as f64 / count);
        Ok(())
    }
}

async fn rooms(count: usize) -> Result<[f64; 2]> {
    let server = boardroom().await?;
    let before = server.resident_bytes()?;
    let [cpu, ..] = peers::paced(&server, count).await?;
    Ok([cpu, (server.resident_bytes()? - before) / 1024.0 / count as f64])
}

async fn watchers(count: usize) -> Result<[f64; 1]> {
    let server = boardroom().await?;
    let moves = 320_000 / count;
    let code = create(server.port, &walk(16, 0)).await?;
    let mut player = sit_alone(&server, &code).await?;
    let visits = stream::iter(0..count).map(|_| Client::visit(server.port, &code, true));
    let mut audience: Vec<_> = visits.buffer_unordered(16).try_collect().await?;
    let before = server.cpu()?;
    for ply in 0..moves {
        let square = snake(16, ply);
        player.play(ply, &square).await?;
        for client in audience.iter_mut().chain([&mut player]) {
            client.expect_move(ply + 1, &square).await?;
        }
    }
    Ok([(server.cpu()? - before) / (moves * count) as f64])
}

async fn stored(count: usize) -> Result<[f64; 2]> {
    let mut server = boardroom().await?;
    let request = walk(16, 30);
    let making = stream::iter(0..count).map(|_| create(server.port, &request));
    let codes: Vec<_> = making.buffer_unordered(64).try_collect().await?;
    let mut starts = Vec::new();
    let mut openings = Vec::new();
    for _ in 0..15 {
        starts.push(server.restart().await?.as_secs_f64() * 1e3);
    }
    for code in codes.iter().step_by(count / 100) {
        let start = Instant::now();
        let (_, summary) = http(server.port, "GET", &format!("/api/rooms/{code}"), "").await?;
        openings.push(milliseconds(start));
        anyhow::ensure!(serde_json::from_str::<Value>(&summary)?["ply"] == 30, "room {code} came back as {summary}");
    }
    Ok([median(starts), median(openings)])
}

async fn save(plies: usize) -> Result<[f64; 2]> {
    let server = boardroom().await?;
    let request = walk(1000, plies);
    let port = server.port;
    let mut others = Rooms::open(&server, 500).await?;
    // On a thread of its own, or reading the welcome would hold up the generator and count against the server.
    let loading = tokio::task::spawn_blocking(move || {
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let start = Instant::now();
            Client::visit(port, &create(port, &request).await?, false).await.map(|_| milliseconds(start))
        })
    });
    let mut tally = others.play(4, 60 * SECOND, Some(SECOND / 4)).await?;
    Ok([loading.await?.context("in loading the save")?, tally.wait(99)])
}

async fn bots(count: usize) -> Result<[f64; 1]> {
    let server = boardroom().await?;
    let mut audience = Vec::new();
    let mut people = Rooms::open(&server, 1000).await?;
    for _ in 0..count {
        let code = create(server.port, r#"{"game":"reversi","seats":["hard","hard"]}"#).await?;
        audience.push(Client::visit(server.port, &code, true).await?);
    }
    let mut tally = people.play(10, 60 * SECOND, Some(SECOND)).await?;
    // Every bot must have been playing all the while.
    for client in &mut audience {
        for _ in 0..5 {
            tokio::time::timeout(SECOND / 10, client.next()).await.context("a bot had stalled")??;
        }
    }
    Ok([tally.wait(99)])
}
