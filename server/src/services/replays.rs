//! Running replays, without letting a crowd of them take a thread each.
//!
//! Rooms wait at their script's turnstile, but a replay's game is not known until it has begun. So all replays wait in
//! one line, which a slow one leaves, lest it hold up every other game. If one script has too many slow ones,
//! its next is refused.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use boardroom_shared::protocol::Refusal;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::limits::memory::Reservation;
use crate::limits::spare_cores;

pub const RULES_FAILED: Refusal = Refusal::Unavailable("the game's rules failed; the server's log has the details");
pub const CROWDED: Refusal = Refusal::Full("the server is busy with other games of this script; try again in a moment");

/// For how long a replay keeps the next in line from starting. An ordinary one has finished by then.
const HEAD_START: Duration = Duration::from_millis(200);
/// How many replays of one script may be in a long call, or waiting for their turn at one.
const MOST_SLOW: usize = 32;

/// How many there are, for the number of each program that has any.
static SLOW: Mutex<BTreeMap<u64, usize>> = Mutex::new(BTreeMap::new());

thread_local! {
    static IS_REPLAYING: Cell<bool> = const { Cell::new(false) };
}

/// What unwinds a replay that is abandoned. It is no panic, so nothing is logged.
struct Abandoned;

pub struct Replays {
    line: Arc<Semaphore>,
}

impl Replays {
    pub fn new() -> Self {
        Self { line: Semaphore::new(2 * spare_cores()).into() }
    }

    /// Waits in line, and then [runs](run) the work on a thread of its own, even if the asker has gone away.
    pub async fn run_apart<T: Send + 'static>(
        &self,
        reservation: Reservation,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let line = self.line.clone();
        let replay_in_turn = async move {
            let place = line.acquire().await;
            let mut replay = tokio::task::spawn_blocking(|| run(work));
            if let Ok(result) = timeout(HEAD_START, &mut replay).await {
                return result;
            }
            drop(place);
            // Ordinary games wait for the memory of light work too, and it is little enough to go uncounted.
            let _reservation = Some(reservation).filter(|reservation| !reservation.is_light());
            replay.await
        };
        tokio::spawn(replay_in_turn).await.flatten().unwrap_or(Err(RULES_FAILED))
    }
}

/// Does work that may be abandoned at any call of a script, and so must change nothing but its own values.
pub fn run<T>(work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    IS_REPLAYING.set(true);
    let result = catch_unwind(AssertUnwindSafe(work));
    IS_REPLAYING.set(false);
    result.unwrap_or_else(|cause| Err(if cause.is::<Abandoned>() { CROWDED } else { RULES_FAILED }))
}

/// Makes a long call of a script, while this thread's other tasks move to another.
pub fn make_long_call(program: u64, call: &mut dyn FnMut()) {
    let take_place = || SlowPlace::take(program).unwrap_or_else(|| resume_unwind(Box::new(Abandoned)));
    let _place = IS_REPLAYING.get().then(take_place);
    tokio::task::block_in_place(call);
}

/// One of a program's places in [`SLOW`].
struct SlowPlace(u64);

impl SlowPlace {
    fn take(program: u64) -> Option<Self> {
        let mut counts = slow_counts();
        let count = counts.entry(program).or_default();
        if *count == MOST_SLOW {
            return None;
        }
        *count += 1;
        Some(Self(program))
    }
}

impl Drop for SlowPlace {
    fn drop(&mut self) {
        let mut counts = slow_counts();
        counts.entry(self.0).and_modify(|count| *count -= 1);
        counts.retain(|_, count| *count > 0);
    }
}

fn slow_counts() -> MutexGuard<'static, BTreeMap<u64, usize>> {
    SLOW.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::future::join;

    use super::*;
    use crate::limits::memory::Memory;

    #[tokio::test]
    async fn a_replay_waits_for_the_one_before_it_but_not_until_a_slow_one_has_finished() {
        let replays = Replays { line: Semaphore::new(1).into() };
        let began = std::time::Instant::now();
        let (sender, receiver) = mpsc::channel();
        let slow = replays.run_apart(Reservation::default(), move || Ok(receiver.recv().unwrap()));
        let next = replays.run_apart(Reservation::default(), move || Ok(sender.send(began.elapsed()).is_ok()));
        let (wait, _) = join(slow, next).await;
        assert!(wait.unwrap() >= HEAD_START);
    }

    #[tokio::test]
    async fn a_slow_replay_gives_back_the_memory_that_ordinary_games_wait_for() {
        const LIGHT: usize = 512 << 10;
        let memory = Memory::new(16 << 20);
        let mut others = Vec::new();
        for _ in 0..7 {
            others.push(memory.for_work(LIGHT).await);
        }
        let replays = Replays::new();
        let (sender, receiver) = mpsc::channel();
        let slow = replays.run_apart(memory.for_work(LIGHT).await, move || Ok(receiver.recv().unwrap()));
        let next = async { sender.send(memory.for_work(LIGHT).await.bytes()).unwrap() };
        assert_eq!(join(slow, next).await.0, Ok(LIGHT));
    }

    #[test]
    fn in_a_crowd_only_a_replay_with_a_long_call_of_the_same_script_is_refused() {
        let slow_replay = |program| {
            make_long_call(program, &mut || {});
            Ok(program)
        };
        let crowd = Vec::from_iter(std::iter::from_fn(|| SlowPlace::take(1)));
        assert_eq!(crowd.len(), MOST_SLOW);
        assert_eq!(run(|| slow_replay(1)), Err(CROWDED));
        assert_eq!(run(|| slow_replay(2)), Ok(2));
        assert_eq!(slow_replay(1), Ok(1), "a room's own call is never abandoned");
        drop(crowd);
        assert_eq!(run(|| slow_replay(1)), Ok(1));
    }
}
