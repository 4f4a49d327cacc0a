//! Slowing down whoever guesses at a password. It is the account that is slowed, so others at the same address are not.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use boardroom_shared::protocol::{Refusal, TokenHash};
use tokio::time::Instant;

use crate::limits::Peer;

/// How many tries in a row one address has at one account before it must wait, and how many all addresses have.
const FREE_FROM_ONE: u32 = 5;
const FREE_FROM_ALL: u32 = 100;
/// The wait doubles from a second up to this.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const FORGOTTEN_AFTER: Duration = Duration::from_secs(3600);

/// An account, and an address or all of them.
type Target = (TokenHash, Option<Peer>);

#[derive(Default)]
pub struct Guesses(Mutex<HashMap<Target, Run>>);

/// Tries that have not been shown to be right.
struct Run {
    tries: u32,
    next: Instant,
    /// What `next` was before the latest try.
    former_next: Instant,
}

impl Guesses {
    /// Counts a try as wrong until it is [found right](Self::forgive), so that many at once gain nothing.
    pub fn begin(&self, account: &TokenHash, peer: Peer) -> Result<(), Refusal> {
        let now = Instant::now();
        let mut runs = self.runs();
        let [from_one, from_all] = [Some(peer), None].map(|peer| (account.clone(), peer));
        // An address that has not been wrong yet gets its try, or a crowd could keep the owner out.
        let has_erred = runs.contains_key(&from_one);
        let next = [&from_one, &from_all].into_iter().filter_map(|target| runs.get(target)).map(|run| run.next).max();
        if let Some(next) = next.filter(|&next| has_erred && next > now) {
            let seconds = (next - now).as_secs_f64().ceil() as usize;
            return Err(Refusal::RateLimited {
                what: "there have been too many wrong passwords for that name",
                seconds,
            });
        }
        for (target, free) in [(from_one, FREE_FROM_ONE), (from_all, FREE_FROM_ALL)] {
            let run = runs.entry(target).or_insert(Run { tries: 0, next: now, former_next: now });
            run.tries = run.tries.saturating_add(1);
            let wait = run.tries.checked_sub(free).map(|over| Duration::from_secs(1 << over.min(16)));
            run.former_next = run.next;
            run.next = now + wait.unwrap_or_default().min(LONGEST_WAIT);
        }
        Ok(())
    }

    pub fn forgive(&self, account: &TokenHash, peer: Peer) {
        let mut runs = self.runs();
        runs.remove(&(account.clone(), Some(peer)));
        runs.entry((account.clone(), None)).and_modify(|run| run.tries = run.tries.saturating_sub(1));
    }

    /// Takes back a try that was never checked, as when the server was busy.
    pub fn withdraw(&self, account: &TokenHash, peer: Peer) {
        let mut runs = self.runs();
        for target in [Some(peer), None].map(|peer| (account.clone(), peer)) {
            if let Some(Run { tries: tries @ 2.., former_next, .. }) = runs.remove(&target) {
                runs.insert(target, Run { tries: tries - 1, next: former_next, former_next });
            }
        }
    }

    pub fn tidy(&self) {
        self.runs().retain(|_, run| run.next.elapsed() < FORGOTTEN_AFTER);
    }

    fn runs(&self) -> MutexGuard<'_, HashMap<Target, Run>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use boardroom_shared::protocol::Token;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_try_that_was_never_checked_counts_neither_for_nor_against() {
        let guesses = Guesses::default();
        let ann = Token::new("Ann").hash();
        let peer = Peer::from(IpAddr::from([192, 0, 2, 1]));
        for _ in 0..FREE_FROM_ONE {
            for _ in 0..200 {
                assert_eq!(guesses.begin(&ann, peer), Ok(()));
                guesses.withdraw(&ann, peer);
            }
            assert_eq!(guesses.begin(&ann, peer), Ok(()));
        }
        assert!(guesses.begin(&ann, peer).is_err());

        let stranger = |number: u8| Peer::from(IpAddr::from([192, 0, 3, number]));
        (0..200).for_each(|number| guesses.begin(&ann, stranger(number)).unwrap());
        tokio::time::advance(LONGEST_WAIT).await;
        guesses.begin(&ann, stranger(200)).unwrap();
        guesses.withdraw(&ann, stranger(200));
        assert_eq!(guesses.begin(&ann, peer), Ok(()));
    }

    #[tokio::test(start_paused = true)]
    async fn a_guesser_is_slowed_and_neither_their_classmates_nor_the_owner_are() {
        let guesses = Guesses::default();
        let [ann, bob] = ["Ann", "Bob"].map(|name| Token::new(name).hash());
        let peer = |number: u8| Peer::from(IpAddr::from([192, 0, 2, number]));
        let mut allowed = 0;
        for _ in 0..3600 {
            allowed += (0..10).filter(|_| guesses.begin(&ann, peer(0)).is_ok()).count();
            tokio::time::advance(Duration::from_secs(1)).await;
        }
        assert_eq!(allowed, 69);
        assert!(guesses.begin(&ann, peer(0)).is_err());
        assert_eq!(guesses.begin(&bob, peer(0)), Ok(()));

        let crowd =
            (1..=100).flat_map(|number| [number; 5]).filter(|&number| guesses.begin(&ann, peer(number)).is_ok());
        assert_eq!(crowd.count(), 124);
        assert_eq!(guesses.begin(&ann, peer(200)), Ok(()));
    }
}
