//! What a move costs Boardroom in other kinds of game than the walk: with hidden cards, and with its rules in a script.

use anyhow::{Context, Result, bail};
use boardroom_shared::protocol::{Message, Snapshot};
use futures_util::future::try_join_all;
use serde_json::json;
use tokio::sync::Semaphore;

use crate::client::{Client, create};
use crate::median;
use crate::server::{Contender, Server};

const ROOMS: usize = 300;
/// How many moves of each game are played, unless it ends sooner.
const MOVES: usize = 60;

pub async fn run(quick: bool) -> Result<()> {
    let games = [
        ("Reversi, in Rust", json!({"game": "reversi"})),
        ("Hearts, with four hands to hide", json!({"game": "hearts"})),
        ("Dots and Boxes, as a script", json!({"game": "dots-and-boxes"})),
    ];
    let mut samples = vec![(Vec::new(), 0.0); games.len()];
    for _ in 0..if quick { 1 } else { 5 } {
        for ((_, request), (times, bytes)) in games.iter().zip(&mut samples) {
            let (time, size) = measure(&request.to_string()).await?;
            times.push(time);
            *bytes = size;
        }
    }
    println!("| Game | CPU µs a move | Bytes a move, all seats |\n|---|--:|--:|");
    for ((name, _), (times, bytes)) in games.iter().zip(samples) {
        println!("| {name} | {:.0} | {bytes:.0} |", median(times));
    }
    Ok(())
}

async fn measure(request: &str) -> Result<(f64, f64)> {
    let server = Server::start(Contender::Boardroom).await?;
    let door = Semaphore::new(16);
    let mut tables = try_join_all((0..ROOMS).map(|_| Table::open(server.port, request, &door))).await?;
    let before = server.cpu()?;
    let moves = try_join_all(tables.iter_mut().map(Table::play)).await?.iter().sum::<usize>() as f64;
    let bytes: usize = tables.iter().flat_map(|table| &table.0).map(|(client, _)| client.bytes).sum();
    Ok(((server.cpu()? - before) / moves, bytes as f64 / moves))
}

/// Each seat's connection, and the room as it sees it.
struct Table(Vec<(Client, Snapshot)>);

impl Table {
    async fn open(port: u16, request: &str, door: &Semaphore) -> Result<Self> {
        let _turn = door.acquire().await?;
        let code = create(port, request).await?;
        let mut seats = vec![Client::sit(port, &code).await?];
        while seats.len() < seats[0].1.players.len() {
            seats.push(Client::sit(port, &code).await?);
        }
        seats.iter_mut().for_each(|(client, _)| client.bytes = 0);
        Ok(Self(seats))
    }

    /// Plays the first move on offer each time, and returns how many were made.
    async fn play(&mut self) -> Result<usize> {
        for played in 0..MOVES {
            let Some((client, room)) = self.0.iter_mut().find(|(_, room)| room.is_my_turn()) else { return Ok(played) };
            let marks = &room.view.marks;
            let text = marks.choices.first().map_or(&marks.example, |choice| &choice.text);
            client.play(played, text).await?;
            for (client, room) in &mut self.0 {
                follow_to_update(client, room).await.with_context(|| format!("after {played} moves"))?;
            }
        }
        Ok(MOVES)
    }
}

async fn follow_to_update(client: &mut Client, room: &mut Snapshot) -> Result<()> {
    loop {
        let message = client.message().await?;
        room.apply(&message);
        match message {
            Message::Update(_) => return Ok(()),
            Message::Error(failure) => bail!(failure),
            _ => {}
        }
    }
}
