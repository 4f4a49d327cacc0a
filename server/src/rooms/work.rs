//! Work whose cost follows a number of moves.

use crate::limits::memory::Memory;

/// About what a move takes in a save, and in a welcome, which also has the piece that it put down.
pub const MOVE_BYTES: usize = 8;
pub const WELCOME_MOVE_BYTES: usize = 12;
/// About what it takes while either is being put together.
const WORK_BYTES: usize = 96;

/// Work on more moves than this takes long enough to delay the other rooms on its thread.
const MANY_MOVES: usize = 5_000;
/// Such work occupies a thread, and so counts as at least this much. The default budget then allows 24 at once.
const THREAD_BYTES: usize = 4 << 20;

/// Does the work. If the moves are many, that waits for memory, and other tasks move to another thread meanwhile.
pub async fn work_on<T>(memory: &Memory, moves: usize, work: impl FnOnce() -> T) -> T {
    if moves <= MANY_MOVES {
        return work();
    }
    let _reservation = Box::pin(memory.for_work(moves.saturating_mul(WORK_BYTES).max(THREAD_BYTES))).await;
    tokio::task::block_in_place(work)
}
