//! The threads on which bots think. They leave a core to the rooms, and share their time when many are waiting.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use boardroom_engines::Engines;
use boardroom_shared::SeatKind;
use boardroom_shared::room::{SearchRequest, SearchResult};
use tokio::sync::{Semaphore, oneshot};

use crate::limits::spare_cores;

/// Every search gets this long, however many are waiting.
const LEAST: Duration = Duration::from_millis(2);
const LEAST_FOR_ENGINE: Duration = Duration::from_millis(20);

/// A search under way. Dropping it stops the search, and an error means that the game's rules panicked.
pub type RunningSearch = oneshot::Receiver<SearchResult>;
type Answer = oneshot::Sender<SearchResult>;

pub struct SearchPool {
    threads: u32,
    turns: Semaphore,
    /// The searches that are running or waiting.
    load: AtomicU32,
    pub engines: Engines,
    /// Each engine has turns of its own, so one that hangs holds up no other bot.
    engine_turns: Vec<(SeatKind, Semaphore)>,
}

impl SearchPool {
    pub fn new(engines: Engines) -> Arc<Self> {
        let threads = spare_cores();
        let engine_turns = engines.names().map(|name| (name, Semaphore::new(threads))).collect();
        Arc::new(Self {
            threads: threads as u32,
            turns: Semaphore::new(threads),
            load: AtomicU32::new(0),
            engines,
            engine_turns,
        })
    }

    /// Whether bots and hints want every thread, so that an analysis must give way.
    pub fn is_full(&self) -> bool {
        self.load.load(Ordering::Relaxed) >= self.threads
    }

    pub fn start(self: &Arc<Self>, mut request: SearchRequest) -> RunningSearch {
        let pool = self.clone();
        let mut asked = Instant::now();
        let (answer, search) = oneshot::channel();
        tokio::spawn(async move {
            if request.question().is_some() {
                if let Some(result) = pool.ask_engine(&mut request, asked, &answer).await {
                    return drop(answer.send(result));
                }
                asked = Instant::now();
            }
            let earliest = tokio::time::Instant::now() + request.least_time();
            if let Some((result, answer)) = pool.run_in_turn(request, asked, answer).await {
                if earliest > tokio::time::Instant::now() {
                    tokio::time::sleep_until(earliest).await;
                }
                let _ = answer.send(result);
            }
        });
        search
    }

    /// Returns nothing if our own bot has to move in the engine's place.
    async fn ask_engine(
        self: &Arc<Self>,
        request: &mut SearchRequest,
        asked: Instant,
        answer: &Answer,
    ) -> Option<SearchResult> {
        let question = request.question()?.clone();
        let engine = question.engine;
        let _turn = match self.engine_turns.iter().find(|(name, _)| *name == engine) {
            Some((_, turns)) => turns.acquire().await.ok(),
            None => None,
        };
        if answer.is_closed() {
            return None;
        }
        let (pool, time) = (self.clone(), request.time().saturating_sub(asked.elapsed()).max(LEAST_FOR_ENGINE));
        let reply = tokio::task::spawn_blocking(move || pool.engines.ask(&question, time)).await.ok()?;
        request.answered(reply.inspect_err(|why| tracing::warn!(%engine, "the engine {why}")))
    }

    /// Returns nothing if the result is no longer wanted, or the game's rules panicked.
    async fn run_in_turn(
        self: Arc<Self>,
        request: SearchRequest,
        asked: Instant,
        answer: Answer,
    ) -> Option<(SearchResult, Answer)> {
        self.load.fetch_add(1, Ordering::Relaxed);
        let _turn = self.turns.acquire().await;
        let mut done = None;
        if !answer.is_closed() {
            let pool = self.clone();
            done = tokio::task::spawn_blocking(move || (pool.run(request, asked, &answer), answer)).await.ok();
        }
        self.load.fetch_sub(1, Ordering::Relaxed);
        done
    }

    fn run(&self, request: SearchRequest, asked: Instant, answer: &Answer) -> SearchResult {
        let start = Instant::now();
        let time = request.time();
        request.run(&|_| match answer.is_closed() {
            true => f64::INFINITY,
            false => start.elapsed().div_duration_f64(self.share(time, start - asked)),
        })
    }

    /// The part of its time that a search may use, having waited so long for a thread.
    fn share(&self, time: Duration, waited: Duration) -> Duration {
        let rounds = self.load.load(Ordering::Relaxed).div_ceil(self.threads).max(1);
        (time / rounds).min(time.saturating_sub(waited)).max(LEAST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_has_less_time_the_more_are_waiting_and_the_longer_it_waited() {
        let share = |load, waited| {
            let search_pool = SearchPool {
                threads: 2,
                turns: Semaphore::new(2),
                load: AtomicU32::new(load),
                engines: Engines::default(),
                engine_turns: Vec::new(),
            };
            search_pool.share(Duration::from_secs(1), Duration::from_millis(waited)).as_millis()
        };
        assert_eq!([share(2, 0), share(3, 0), share(100, 0), share(1, 900), share(1, 5000)], [1000, 500, 20, 100, 2]);
    }
}
