//! The workload: rooms in which two players snake a walk through 16 × 16, and check every update.
//!
//! A move is done when both seats have its update. A missing, repeated or wrong one, a refusal or a closed socket
//! ends the run.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use boardroom_shared::Square;
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};

use crate::client::{Client, open_room};
use crate::server::Server;

const SIZE: usize = 16;
pub const SECOND: Duration = Duration::from_secs(1);
/// How long past its end a phase may stay silent before an update counts as lost.
const PATIENCE: Duration = Duration::from_secs(30);

/// An order to every room: play up to `moves` moves, starting none after `end`.
#[derive(Clone, Copy)]
struct Phase {
    moves: usize,
    start: Instant,
    end: Instant,
    /// The time between one room's moves; without it they follow at once.
    pace: Option<Duration>,
}

#[derive(Default)]
pub struct Tally {
    latencies: Vec<Duration>,
    /// The websocket payload that the seats received.
    pub bytes: usize,
}

impl Tally {
    pub fn moves(&self) -> f64 {
        self.latencies.len() as f64
    }

    /// A percentile of the moves' times, in milliseconds.
    pub fn wait(&mut self, percentile: usize) -> f64 {
        self.latencies.sort();
        self.latencies[self.latencies.len() * percentile / 100].as_secs_f64() * 1e3
    }
}

/// One task for each room. Each reports once when seated and once after every phase.
pub struct Rooms {
    tasks: JoinSet<()>,
    phase: watch::Sender<Option<Phase>>,
    reports: mpsc::UnboundedReceiver<Result<Tally>>,
}

impl Rooms {
    pub async fn open(server: &Server, count: usize) -> Result<Self> {
        Self::spread(count, |_| [server; 2]).await
    }

    /// Seats each room's two players at the servers that are given for its number.
    pub async fn spread<'a>(count: usize, servers: impl Fn(usize) -> [&'a Server; 2]) -> Result<Self> {
        let (report, reports) = mpsc::unbounded_channel();
        let mut rooms = Self { tasks: JoinSet::new(), phase: watch::Sender::new(None), reports };
        let door = Arc::new(Semaphore::new(16));
        for index in 0..count {
            let report = report.clone();
            let door = door.clone();
            let mut phases = rooms.phase.subscribe();
            let protocol = servers(index)[0].protocol;
            let ports = servers(index).map(|server| server.port);
            rooms.tasks.spawn(async move {
                let life = async {
                    let turn = door.acquire().await?;
                    let mut room = Room { seats: open_room(protocol, ports).await?, played: 0 };
                    drop(turn);
                    report.send(Ok(Tally::default()))?;
                    loop {
                        room.wait(phases.changed()).await??;
                        let phase = phases.borrow().expect("a change sets a phase");
                        report.send(Ok(room.play(phase, index as f64 / count as f64).await?))?;
                    }
                };
                let failure: Result<Tally> = life.await;
                let _ = report.send(failure.with_context(|| format!("in room {index}")));
            });
        }
        rooms.collect(Duration::ZERO).await?;
        Ok(rooms)
    }

    pub async fn play(&mut self, moves: usize, limit: Duration, pace: Option<Duration>) -> Result<Tally> {
        let start = Instant::now();
        self.phase.send_replace(Some(Phase { moves, start, end: start + limit, pace }));
        self.collect(limit).await
    }

    async fn collect(&mut self, limit: Duration) -> Result<Tally> {
        let mut total = Tally::default();
        for left in (1..=self.tasks.len()).rev() {
            let report = timeout(limit + PATIENCE, self.reports.recv()).await;
            let tally = report.ok().flatten().with_context(|| format!("{left} room(s) never got an answer"))??;
            total.latencies.extend(tally.latencies);
            total.bytes += tally.bytes;
        }
        Ok(total)
    }
}

struct Room {
    seats: [Client; 2],
    played: usize,
}

impl Room {
    /// `offset`, from 0 to 1, is this room's place within each beat of a paced phase.
    async fn play(&mut self, phase: Phase, offset: f64) -> Result<Tally> {
        let mut latencies = Vec::new();
        self.seats.iter_mut().for_each(|client| client.bytes = 0);
        while latencies.len() < phase.moves && self.played < SIZE * SIZE && Instant::now() < phase.end {
            let due = phase.pace.map(|pace| phase.start + pace.mul_f64(latencies.len() as f64 + offset));
            let start = match due {
                // A move held up by the one before is timed from when it was due.
                Some(due) if due < Instant::now() => due,
                Some(due) => self.wait(sleep_until(due)).await.map(|()| Instant::now())?,
                None => Instant::now(),
            };
            let square = snake(SIZE, self.played);
            self.seats[self.played % 2].play(self.played, &square).await?;
            self.played += 1;
            for client in &mut self.seats {
                client.expect_move(self.played, &square).await?;
            }
            latencies.push(start.elapsed());
        }
        Ok(Tally { latencies, bytes: self.seats.iter().map(|client| client.bytes).sum() })
    }

    /// Keeps both connections alive until `signal`. No event is expected meanwhile.
    async fn wait<T>(&mut self, signal: impl Future<Output = T>) -> Result<T> {
        let [first, second] = &mut self.seats;
        let stray = tokio::select! {
            value = signal => return Ok(value),
            event = first.next() => event?,
            event = second.next() => event?,
        };
        Err(anyhow!("got {stray:?} between moves"))
    }
}

/// A square of a walk that snakes along the rows.
pub fn snake(size: usize, index: usize) -> String {
    let row = index / size;
    let along = index % size;
    Square::new(if row.is_multiple_of(2) { along } else { size - 1 - along } as u16, row as u16).to_string()
}
