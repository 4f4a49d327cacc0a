//! Running replays, without letting a crowd of them take a thread each.
//!
//! Rooms wait at their script's turnstile, but a replay's game is not known until it has begun. So all replays wait in
//! one line, which a slow one leaves, lest it hold up every other game. Only so many may be slow, and `crowds` keeps
//! one script from being all of those.

mod crowds;

use std::sync::Arc;
use std::time::Duration;

use boardroom_shared::protocol::Refusal;
use tokio::sync::Semaphore;
use tokio::time::timeout;

pub use self::crowds::{HOOKS, run_here};
use crate::limits::memory::Reservation;
use crate::limits::spare_cores;

pub const RULES_FAILED: Refusal = Refusal::Unavailable("the game's rules failed; the server's log has the details");
pub const CROWDED: Refusal = Refusal::Full("the server is busy with other games of this script; try again in a moment");

/// For how long a replay keeps the next in line from starting. An ordinary one has finished by then.
const HEAD_START: Duration = Duration::from_millis(200);
/// How many replays may have left the line. Any more keep their place in it.
const MOST_SLOW: usize = 64;
/// How many replays of one script may be slow, which includes being in a long call or waiting for a turn at one.
const MOST_SLOW_OF_A_SCRIPT: usize = 32;

pub struct Replays {
    line: Arc<Semaphore>,
    slow_lane: Arc<Semaphore>,
}

impl Replays {
    pub fn new() -> Self {
        Self::with_places(2 * spare_cores(), MOST_SLOW)
    }

    fn with_places(in_line: usize, in_slow_lane: usize) -> Self {
        Self { line: Semaphore::new(in_line).into(), slow_lane: Semaphore::new(in_slow_lane).into() }
    }

    /// Waits in line, and then does the work on a thread of its own, even if the asker has gone away.
    /// As in [`run_here`], it may be abandoned.
    pub async fn run_apart<T: Send + 'static>(
        &self,
        reservation: Reservation,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let line = self.line.clone();
        let slow_lane = self.slow_lane.clone();
        let replay_in_turn = async move {
            let place = line.acquire().await;
            let mut replay = tokio::task::spawn_blocking(|| crowds::run_with_head_start(HEAD_START, work));
            if let Ok(result) = timeout(HEAD_START, &mut replay).await {
                return result;
            }
            let _slow_place = tokio::select! {
                result = &mut replay => return result,
                slow_place = slow_lane.acquire() => slow_place,
            };
            drop(place);
            // Ordinary games wait for the memory of light work too, and it is little enough to go uncounted.
            let _reservation = Some(reservation).filter(|reservation| !reservation.is_light());
            replay.await
        };
        tokio::spawn(replay_in_turn).await.flatten().unwrap_or(Err(RULES_FAILED))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::future::{join, join_all};

    use super::*;
    use crate::limits::memory::Memory;

    #[tokio::test]
    async fn a_replay_waits_for_the_one_before_it_but_not_until_a_slow_one_has_finished() {
        let replays = Replays::with_places(1, 1);
        let began = std::time::Instant::now();
        let (sender, receiver) = mpsc::channel();
        let slow = replays.run_apart(Reservation::default(), move || Ok(receiver.recv().unwrap()));
        let next = replays.run_apart(Reservation::default(), move || Ok(sender.send(began.elapsed()).is_ok()));
        let (wait, _) = join(slow, next).await;
        assert!(wait.unwrap() >= HEAD_START);
    }

    #[tokio::test]
    async fn a_slow_replay_keeps_its_place_while_too_many_others_are_slow() {
        let replays = Replays::with_places(1, 0);
        let (sender, receiver) = mpsc::channel();
        let slow = replays.run_apart(Reservation::default(), move || Ok(receiver.recv_timeout(2 * HEAD_START).is_ok()));
        let next = replays.run_apart(Reservation::default(), move || Ok(sender.send(()).is_ok()));
        let (did_overlap, _) = join(slow, next).await;
        assert_eq!(did_overlap, Ok(false));
    }

    #[tokio::test]
    async fn a_slow_replay_gives_back_the_memory_that_ordinary_games_wait_for() {
        const LIGHT: usize = 512 << 10;
        let memory = Memory::new(16 << 20);
        let _others = join_all((0..7).map(|_| memory.for_work(LIGHT))).await;
        let replays = Replays::new();
        let (sender, receiver) = mpsc::channel();
        let slow = replays.run_apart(memory.for_work(LIGHT).await, move || Ok(receiver.recv().unwrap()));
        let next = async { sender.send(memory.for_work(LIGHT).await.bytes()).unwrap() };
        assert_eq!(join(slow, next).await.0, Ok(LIGHT));
    }
}
