//! Taking turns, so that only so many threads do something at once.

use std::sync::{Condvar, Mutex, PoisonError};

pub struct Turns {
    free: Mutex<usize>,
    has_one_free: Condvar,
}

/// Dropping it lets the next thread go.
pub struct Turn<'a>(&'a Turns);

impl Turns {
    pub fn new(at_once: usize) -> Self {
        Self { free: Mutex::new(at_once), has_one_free: Condvar::new() }
    }

    pub fn wait(&self) -> Turn<'_> {
        let free = self.free.lock().unwrap_or_else(PoisonError::into_inner);
        let mut free = self.has_one_free.wait_while(free, |free| *free == 0).unwrap_or_else(PoisonError::into_inner);
        *free -= 1;
        Turn(self)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        *self.0.free.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        self.0.has_one_free.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn every_thread_gets_a_turn_and_no_more_than_so_many_at_once() {
        let turns = Turns::new(2);
        let busy = AtomicUsize::new(0);
        let take_turn = || {
            let _turn = turns.wait();
            assert!(busy.fetch_add(1, Ordering::SeqCst) < 2);
            std::thread::yield_now();
            busy.fetch_sub(1, Ordering::SeqCst);
        };
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| (0..50).for_each(|_| take_turn()));
            }
        });
    }
}
