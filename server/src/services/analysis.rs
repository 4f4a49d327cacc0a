//! The threads on which games are analysed. They are few, run at a low priority, and stand still while the bots need
//! the cores. Nothing is kept between two questions, so any server can answer the next.

use std::sync::Arc;
use std::time::{Duration, Instant};

use boardroom_shared::analysis::Stopwatch;
use boardroom_shared::protocol::Refusal;
use cpu_time::ThreadTime;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use tokio::time::timeout;

use super::RULES_FAILED;
use crate::limits::spare_cores;

const BUSY: Refusal = Refusal::Full("the server is busy with other analyses; try again in a moment");

/// How long a question waits for its turn, and how long it may then take, with all its pauses.
const PATIENCE: Duration = Duration::from_secs(10);
const LONGEST: Duration = Duration::from_secs(20);
/// How long a search stands still before it looks again whether it may go on.
const PAUSE: Duration = Duration::from_millis(10);
/// One analysis may search for so many of the cores that are left to bots.
const CORES_FOR_EACH: usize = 4;
/// How many games may be replayed at once for questions that need no search.
const REPLAYS: usize = 2;

/// The lines in which questions wait, first come, first served. A look at a position need not wait for a search.
pub struct AnalysisLines {
    searches: Arc<Semaphore>,
    replays: Arc<Semaphore>,
}

/// The right to one thread.
pub struct Turn(OwnedSemaphorePermit);

impl AnalysisLines {
    pub fn new() -> Self {
        let searches = spare_cores().div_ceil(CORES_FOR_EACH);
        Self { searches: Semaphore::new(searches).into(), replays: Semaphore::new(REPLAYS).into() }
    }

    pub async fn wait(&self, needs_search: bool) -> Result<Turn, Refusal> {
        let line = if needs_search { &self.searches } else { &self.replays };
        let permit = timeout(PATIENCE, line.clone().acquire_owned()).await.map_err(|_| BUSY)?;
        Ok(Turn(permit.expect("a line is never closed")))
    }
}

impl Turn {
    /// Does the work on a thread of its own. Its stopwatch blocks while it `must_yield`, and stops if this is dropped.
    pub async fn run<T: Send + 'static>(
        self,
        must_yield: impl Fn() -> bool + Send + 'static,
        work: impl FnOnce(Stopwatch) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (answer, result) = oneshot::channel();
        let thread = std::thread::Builder::new().name("analysis".into()).spawn(move || {
            let Self(_permit) = self;
            lower_priority();
            let start = Instant::now();
            let working = ThreadTime::now();
            let is_wanted = || !answer.is_closed() && start.elapsed() < LONGEST;
            let done = work(&|| {
                while is_wanted() && must_yield() {
                    std::thread::sleep(PAUSE);
                }
                is_wanted().then(|| working.elapsed())
            });
            let _ = answer.send(done);
        });
        thread.map_err(|_| BUSY)?;
        result.await.unwrap_or(Err(RULES_FAILED))
    }
}

/// Only on Linux does each thread have a priority of its own. If it cannot be lowered, the pauses still give way to bots.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};

    use tokio::sync::mpsc::unbounded_channel;

    use super::*;

    #[tokio::test]
    async fn a_search_stands_still_while_bots_think_and_ends_when_its_asker_leaves() {
        let lines = AnalysisLines { searches: Semaphore::new(1).into(), replays: Semaphore::new(1).into() };
        let bots_think = Arc::new(AtomicBool::new(true));
        let (tell, mut told) = unbounded_channel();
        let (thinking, tell_too) = (bots_think.clone(), tell.clone());
        let must_yield = move || thinking.load(Ordering::SeqCst) && tell_too.send("paused").is_ok();
        let asker = tokio::spawn(lines.wait(true).await.unwrap().run(must_yield, move |stopwatch| {
            stopwatch();
            tell.send("working").unwrap();
            while stopwatch().is_some() {}
            tell.send("stopped").unwrap();
            Ok(())
        }));
        assert_eq!([told.recv().await, told.recv().await], [Some("paused"); 2]);
        assert!(lines.wait(false).await.is_ok() && lines.searches.available_permits() == 0);

        bots_think.store(false, Ordering::SeqCst);
        while told.recv().await != Some("working") {}
        asker.abort();
        assert_eq!(told.recv().await, Some("stopped"));
        assert!(lines.wait(true).await.is_ok());
    }
}
