//! A limit on how many threads some tasks may occupy.
//!
//! A slow script keeps its thread, and the other tasks move to a new one. Without a limit, a crowd of such calls would
//! each wait on a thread of its own, with that thread's memory. Here they wait as tasks, which cost almost nothing.

use std::future::poll_fn;
use std::pin::pin;
use std::task::Poll;

use tokio::sync::Semaphore;

use super::spare_cores;

/// How many tasks may be slow at once, before the quick ones have fewer threads than the server has workers.
const SLOW: usize = 4;

pub struct Turnstile(Semaphore);

impl Default for Turnstile {
    fn default() -> Self {
        Self(Semaphore::new(spare_cores() + SLOW))
    }
}

impl Turnstile {
    /// Runs a task, which counts towards the limit only while it is on a thread, and not while it awaits something.
    pub async fn pass<T>(&self, task: impl Future<Output = T>) -> T {
        let mut task = pin!(task);
        loop {
            let place = self.0.acquire().await;
            if let Poll::Ready(output) = poll_fn(|context| Poll::Ready(task.as_mut().poll(context))).await {
                return output;
            }
            drop(place);
            until_woken().await;
        }
    }
}

/// Whatever the task is waiting for will wake it.
async fn until_woken() {
    let mut has_slept = false;
    poll_fn(|_| if std::mem::replace(&mut has_slept, true) { Poll::Ready(()) } else { Poll::Pending }).await
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::sync::{Arc, Barrier};

    use futures_util::future::{join, join_all};
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn a_task_that_awaits_something_leaves_its_place_to_another() {
        let turnstile = Turnstile(Semaphore::new(1));
        let (sender, receiver) = oneshot::channel();
        let (received, _) = join(turnstile.pass(receiver), turnstile.pass(async { sender.send(7) })).await;
        assert_eq!(received, Ok(7));
    }

    #[tokio::test(flavor = "multi_thread", worker_threads = 1)]
    async fn a_crowd_of_slow_tasks_takes_only_so_many_threads() {
        let shared = Arc::new((Turnstile(Semaphore::new(2)), AtomicUsize::new(0), Barrier::new(2)));
        let slow_task = |_| {
            let shared = shared.clone();
            tokio::spawn(async move {
                let (turnstile, threads, partner) = &*shared;
                let block = async {
                    let others = threads.fetch_add(1, Ordering::SeqCst);
                    tokio::task::block_in_place(|| partner.wait());
                    threads.fetch_sub(1, Ordering::SeqCst);
                    others + 1
                };
                turnstile.pass(block).await
            })
        };
        let counts = join_all((0..200).map(slow_task)).await;
        assert_eq!(counts.into_iter().map(Result::unwrap).max(), Some(2));
    }
}
