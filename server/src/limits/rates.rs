//! How often a visitor may ask for each thing. No limit here applies to a legal move.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use boardroom_shared::protocol::Refusal;
use governor::clock::Clock;
use governor::middleware::{NoOpMiddleware, StateInformationMiddleware};
use governor::state::keyed::HashMapStateStore;
use governor::state::{InMemoryState, NotKeyed};
use governor::{NotUntil, Quota, RateLimiter};
use tokio::time::Instant;

use super::Peer;

/// So many at once, and then so many a minute.
pub struct Rate {
    burst: u32,
    a_minute: u32,
    refusal: &'static str,
}

/// For how long an address that has given the invitation code is known to have it.
const INVITED: Duration = Duration::from_secs(3600);

/// For each connection: everything but legal moves and pings.
pub const MESSAGES: Rate = Rate { burst: 200, a_minute: 3000, refusal: "that is too many commands" };
pub const CHAT: Rate = Rate { burst: 10, a_minute: 30, refusal: "you are writing too quickly" };
/// The effects of a turn's moves take many times as long to work out as a move. Past this they are left out, with no refusal.
pub const EFFECTS: Rate =
    Rate { burst: 40, a_minute: 180, refusal: "that is too many turns to be shown the effects of" };
/// Each change in a connection's delay is an event. Past this the last one stands, with no refusal.
pub const LAG_NOTES: Rate = Rate { burst: 5, a_minute: 6, refusal: "that is too many changes of delay" };
/// For each room: undo, redo, offers and changes of seat, which would otherwise fill the disk without any play.
pub const CHURN: Rate = Rate { burst: 100, a_minute: 60, refusal: "this room has had too many undos and offers" };

impl Rate {
    fn quota(&self) -> Quota {
        let [burst, a_minute] = [self.burst, self.a_minute].map(|count| NonZeroU32::new(count).expect("no rate is 0"));
        Quota::per_minute(a_minute).allow_burst(burst)
    }

    fn refuse(&self, until: &NotUntil<std::time::Instant>) -> Refusal {
        self.refuse_for(until.wait_time_from(TokioClock.now()))
    }

    fn refuse_for(&self, wait: Duration) -> Refusal {
        Refusal::RateLimited { what: self.refusal, seconds: wait.as_secs_f64().ceil().max(1.0) as usize }
    }
}

/// What is counted for each address.
#[derive(Clone, Copy)]
pub enum Cost {
    Request,
    Room,
    WrongCode,
    Hint,
    Chat,
    /// Moves uploaded, downloaded, watched or sought through.
    Moves,
    /// Moves of long games that are loaded or come back to. Nothing else uses this up, so players can return.
    Return,
    SignUp,
    /// A password that is checked, whether it is right or not.
    Password,
    /// A new search for opponents, of which two may make a room.
    Seek,
    /// A change to an account.
    Change,
    /// A file of many games.
    Download,
    /// A question about a finished game that takes a search.
    Analysis,
    /// One that takes only a replay.
    Study,
    /// An entrant, a game, a change or a file of a tournament.
    Entry,
    /// A bot in a tournament, which may play for hours with nobody there.
    Bot,
}

impl Cost {
    const ALL: [Self; 16] = [
        Self::Request,
        Self::Room,
        Self::WrongCode,
        Self::Hint,
        Self::Chat,
        Self::Moves,
        Self::Return,
        Self::SignUp,
        Self::Password,
        Self::Seek,
        Self::Change,
        Self::Download,
        Self::Analysis,
        Self::Study,
        Self::Entry,
        Self::Bot,
    ];

    fn rate(self) -> Rate {
        let rate = |burst, a_minute, refusal| Rate { burst, a_minute, refusal };
        match self {
            Self::Request => rate(4000, 12_000, "there have been too many requests from your address"),
            Self::Room => rate(100, 30, "too many rooms have been made from your address"),
            Self::WrongCode => rate(60, 30, "too many wrong room codes have come from your address"),
            Self::Hint => rate(80, 60, "too many hints have been asked for from your address"),
            Self::Analysis => rate(300, 120, "too much analysis has been asked for from your address"),
            Self::Study => rate(2000, 1200, "too many positions have been looked at from your address"),
            Self::Entry => rate(5000, 1200, "too much has been asked of tournaments from your address"),
            Self::Bot => rate(100, 1, "too many bots have been entered in tournaments from your address"),
            Self::Chat => rate(200, 120, "too much chat has come from your address"),
            Self::Moves => rate(10_000_000, 6_000_000, "too many long games have been loaded from your address"),
            Self::Return => rate(10_000_000, 6_000_000, "too many long games have been opened from your address"),
            Self::SignUp => rate(300, 10, "too many accounts have been made from your address"),
            Self::Password => rate(600, 240, "too many passwords have come from your address"),
            Self::Seek => rate(200, 60, "too many searches for opponents have come from your address"),
            Self::Change => rate(600, 300, "too many changes have been asked for from your address"),
            Self::Download => rate(60, 10, "too many files of games have been asked for from your address"),
        }
    }
}

/// The runtime's clock, which tests can stop.
#[derive(Clone, Copy)]
struct TokioClock;

impl Clock for TokioClock {
    type Instant = std::time::Instant;

    fn now(&self) -> Self::Instant {
        Instant::now().into_std()
    }
}

type OwnLimiter = RateLimiter<NotKeyed, InMemoryState, TokioClock, NoOpMiddleware<std::time::Instant>>;
type AddressLimiter = RateLimiter<Peer, HashMapStateStore<Peer>, TokioClock, StateInformationMiddleware>;

/// How much of a [`Rate`] one connection or room has used. Most never use any, so it starts empty.
#[derive(Default)]
pub struct Bucket(Option<Box<OwnLimiter>>);

pub struct Limits {
    is_on: bool,
    /// One for each [`Cost`], in order.
    limiters: [AddressLimiter; Cost::ALL.len()],
    /// Until when each address that has used up its wrong codes may try no code at all.
    barred: Mutex<HashMap<Peer, Instant>>,
    /// When each address last gave the right invitation code.
    invited: Mutex<HashMap<Peer, Instant>>,
}

impl Limits {
    pub fn new(is_on: bool) -> Self {
        let limiter = |cost: Cost| RateLimiter::new(cost.rate().quota(), HashMapStateStore::default(), TokioClock);
        Self { is_on, limiters: Cost::ALL.map(limiter), barred: Mutex::default(), invited: Mutex::default() }
    }

    /// Charges one to a connection's or a room's own bucket.
    pub fn take(&self, bucket: &mut Bucket, rate: &Rate) -> Result<(), Refusal> {
        if !self.is_on {
            return Ok(());
        }
        let limiter = bucket.0.get_or_insert_with(|| RateLimiter::direct_with_clock(rate.quota(), TokioClock).into());
        limiter.check().map_err(|until| rate.refuse(&until))
    }

    /// Charges an address. An amount beyond the whole burst is charged as the whole burst.
    pub fn charge(&self, peer: Peer, cost: Cost, amount: usize) -> Result<(), Refusal> {
        let rate = cost.rate();
        let amount = NonZeroU32::new(amount.min(rate.burst as usize) as u32);
        let Some(amount) = amount.filter(|_| self.is_on && peer != Peer::SERVER) else { return Ok(()) };
        let verdict = self.limiters[cost as usize].check_key_n(&peer, amount).expect("the amount fits in the burst");
        let state = verdict.map_err(|until| rate.refuse(&until))?;
        if matches!(cost, Cost::WrongCode) && state.remaining_burst_capacity() == 0 {
            self.barred().insert(peer, Instant::now() + rate.quota().replenish_interval());
        }
        Ok(())
    }

    /// Refuses an address that has guessed too often, so that a right guess looks like a wrong one.
    pub fn ensure_may_guess(&self, peer: Peer) -> Result<(), Refusal> {
        let now = Instant::now();
        match self.barred().get(&peer) {
            Some(&until) if until > now => Err(Cost::WrongCode.rate().refuse_for(until - now)),
            _ => Ok(()),
        }
    }

    /// Counts a try at the invitation code. An address that has lately had it right is guessing at nothing, so one
    /// mistake there, however often it is repeated, shuts nobody else out.
    pub fn try_invitation(&self, peer: Peer, is_right: bool) -> Result<(), Refusal> {
        if !self.invited().contains_key(&peer) {
            self.ensure_may_guess(peer)?;
            self.charge(peer, Cost::WrongCode, usize::from(!is_right))?;
        }
        if is_right {
            self.invited().insert(peer, Instant::now());
        }
        Ok(())
    }

    /// Forgets the addresses that have nothing counted against them.
    pub fn tidy(&self) {
        for limiter in &self.limiters {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        self.barred().retain(|_, until| *until > Instant::now());
        self.invited().retain(|_, at| at.elapsed() < INVITED);
    }

    fn invited(&self) -> MutexGuard<'_, HashMap<Peer, Instant>> {
        self.invited.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn barred(&self) -> MutexGuard<'_, HashMap<Peer, Instant>> {
        self.barred.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    fn peer(text: &str) -> Peer {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[tokio::test(start_paused = true)]
    async fn a_burst_is_allowed_and_then_the_rate_and_a_quiet_address_is_forgotten() {
        let limits = Limits::new(true);
        let allowed = |address| (0..1000).filter(|_| limits.charge(peer(address), Cost::Room, 1).is_ok()).count();
        assert_eq!([allowed("2001:db8::1"), allowed("2001:db8::2"), allowed("2001:db8:0:1::1")], [100, 0, 100]);
        assert_eq!([allowed("192.0.2.1"), allowed("::ffff:192.0.2.1")], [100, 0]);
        let refusal = limits.charge(peer("192.0.2.1"), Cost::Room, 1).unwrap_err().to_string();
        assert_eq!(refusal, "too many rooms have been made from your address; try again in 2 seconds");
        tokio::time::advance(Duration::from_secs(10)).await;
        assert_eq!(allowed("192.0.2.1"), 5);

        tokio::time::advance(Duration::from_secs(195)).await;
        limits.tidy();
        assert_eq!(limits.limiters[Cost::Room as usize].len(), 1);
    }
}
