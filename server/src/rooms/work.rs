//! Work whose cost follows a number of moves.

use tokio::task::{block_in_place, spawn_blocking};

use crate::limits::memory::Memory;

/// About what a move takes in a save, and in a welcome, which also has the piece that it put down.
pub const MOVE_BYTES: usize = 8;
pub const WELCOME_MOVE_BYTES: usize = 12;
/// About what it takes while either is being put together.
const WORK_BYTES: usize = 96;

/// Work on more moves than this takes long enough to delay the other rooms on its thread.
const MANY_MOVES: usize = 5_000;

/// Does the work. If the moves are many, that waits for memory, and other tasks move to another thread meanwhile.
pub async fn work_on<T>(memory: &Memory, moves: usize, work: impl FnOnce() -> T) -> T {
    if moves <= MANY_MOVES {
        return work();
    }
    let thread = Box::pin(memory.for_thread()).await;
    let _reservation = Box::pin(memory.for_work(moves.saturating_mul(WORK_BYTES))).await;
    let result = block_in_place(work);
    // The work can end before the other thread has started, and the next would then start yet another.
    // So this goes back through the same queue of Tokio's that the other tasks were put in.
    spawn_blocking(|| drop(thread));
    result
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;
    use tokio::runtime::Builder;

    use super::*;
    use crate::limits::memory::THREADS;

    #[test]
    fn a_crowd_of_long_games_waits_for_its_threads_to_start_and_a_short_game_does_not() {
        let runtime = Builder::new_multi_thread().worker_threads(1).max_blocking_threads(1).build().unwrap();
        let (let_threads_start, hold_up) = mpsc::channel();
        runtime.spawn_blocking(move || hold_up.recv());
        runtime.block_on(async {
            let memory = Memory::new(256 << 20);
            let at_once = |moves| (0..50).filter_map(|_| work_on(&memory, moves, || ()).now_or_never()).count();
            assert_eq!(at_once(MANY_MOVES + 1), THREADS);
            assert_eq!(at_once(MANY_MOVES), 50);
            let_threads_start.send(()).unwrap();
            assert_eq!(work_on(&memory, MANY_MOVES + 1, || 7).await, 7);
        });
    }
}
