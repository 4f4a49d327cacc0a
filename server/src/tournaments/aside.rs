//! Doing work that grows with a tournament, away from the threads that serve the rooms.

use boardroom_shared::protocol::Refusal;
use tokio::sync::Semaphore;

pub const FAILED: Refusal = Refusal::Unavailable("the tournament's rules failed; the server's log has the details");

/// Each piece of work has a thread, so the rest of a crowd waits here.
static TURNS: Semaphore = Semaphore::const_new(8);

/// The turn is kept until the work is done, even if the asker goes away.
pub async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
    let turn = TURNS.acquire().await;
    let work_in_turn = move || {
        let _turn = turn;
        work()
    };
    tokio::task::spawn_blocking(work_in_turn).await.map_err(|_| FAILED)
}
