//! How much of everything a visitor may ask for. No limit here applies to a legal move.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use boardroom_shared::protocol::Refusal;
use tokio::time::Instant;

/// The connections from one address. A browser opens up to six for pages, and one for each room.
const CONNECTIONS: u32 = 512;

/// So many at once, and then one more for each interval.
pub struct Rate {
    burst: u32,
    interval: Duration,
    refusal: &'static str,
}

const fn rate(burst: u32, a_minute: u64, refusal: &'static str) -> Rate {
    Rate { burst, interval: Duration::from_nanos(60_000_000_000 / a_minute), refusal }
}

/// For each connection: everything but legal moves and pings.
pub const MESSAGES: Rate = rate(200, 3000, "that is too many commands");
pub const CHAT: Rate = rate(10, 30, "you are writing too quickly");
/// For each room: undo, redo, offers and changes of seat, which would otherwise fill the disk without any play.
pub const CHURN: Rate = rate(100, 60, "this room has had too many undos and offers");

/// What is counted for each address.
#[derive(Clone, Copy)]
pub enum Cost {
    Request,
    Room,
    WrongCode,
    Hint,
    Chat,
    /// Moves uploaded, downloaded or sought through.
    Moves,
}

const COSTS: usize = 6;
const RATES: [Rate; COSTS] = [
    rate(4000, 12_000, "there have been too many requests from your address"),
    rate(100, 30, "too many rooms have been made from your address"),
    rate(60, 30, "too many wrong room codes have come from your address"),
    rate(80, 60, "too many hints have been asked for from your address"),
    rate(200, 120, "too much chat has come from your address"),
    rate(10_000_000, 6_000_000, "too many long games have been loaded from your address"),
];

/// How much of a [`Rate`] has been used, as the time at which it will all be back.
///
/// The usual crates cannot be asked without being charged, which the limit on wrong codes needs.
#[derive(Clone, Copy, Default)]
pub struct Bucket(Option<Instant>);

impl Bucket {
    fn take(&mut self, rate: &Rate, amount: u32) -> Result<(), Refusal> {
        let now = Instant::now();
        let refilled = self.0.unwrap_or(now).max(now) + rate.interval * amount.min(rate.burst);
        match (refilled - now).checked_sub(rate.interval * rate.burst).filter(|wait| !wait.is_zero()) {
            Some(wait) => Err(Refusal::RateLimited { what: rate.refusal, seconds: wait.as_secs_f64().ceil() as usize }),
            None => {
                self.0 = Some(refilled);
                Ok(())
            }
        }
    }
}

/// Where a visitor is. All of an IPv6 /64 is one place, as anyone who has one address there has them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Peer(IpAddr);

impl From<IpAddr> for Peer {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

#[derive(Default)]
struct Account {
    buckets: [Bucket; COSTS],
    connections: u32,
}

pub struct Limits {
    is_on: bool,
    accounts: Mutex<HashMap<Peer, Account>>,
}

impl Limits {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, accounts: Mutex::default() }
    }

    /// Charges one to a connection's or a room's own bucket.
    pub fn take(&self, bucket: &mut Bucket, rate: &Rate) -> Result<(), Refusal> {
        if self.is_on { bucket.take(rate, 1) } else { Ok(()) }
    }

    pub fn charge(&self, peer: Peer, cost: Cost, amount: usize) -> Result<(), Refusal> {
        let amount = amount.try_into().unwrap_or(u32::MAX);
        self.with(peer, |account| account.buckets[cost as usize].take(&RATES[cost as usize], amount))
    }

    /// Whether one could be charged.
    pub fn check(&self, peer: Peer, cost: Cost) -> Result<(), Refusal> {
        self.with(peer, |account| account.buckets[cost as usize].clone().take(&RATES[cost as usize], 1))
    }

    /// Counts a connection, until it is [released](Self::release).
    pub fn connect(&self, peer: Peer) -> Result<(), Refusal> {
        self.with(peer, |account| {
            let refusal = Refusal::RateLimited { what: "your address has too many connections open", seconds: 10 };
            (account.connections < CONNECTIONS).then(|| account.connections += 1).ok_or(refusal)
        })
    }

    pub fn release(&self, peer: Peer) {
        self.accounts().entry(peer).and_modify(|account| account.connections -= 1);
    }

    /// Forgets the addresses that have nothing counted against them.
    pub fn tidy(&self) {
        let (mut accounts, now) = (self.accounts(), Some(Instant::now()));
        accounts.retain(|_, account| account.connections > 0 || account.buckets.iter().any(|bucket| bucket.0 > now));
        accounts.shrink_to_fit();
    }

    fn with(&self, peer: Peer, action: impl FnOnce(&mut Account) -> Result<(), Refusal>) -> Result<(), Refusal> {
        if self.is_on { action(self.accounts().entry(peer).or_default()) } else { Ok(()) }
    }

    fn accounts(&self) -> MutexGuard<'_, HashMap<Peer, Account>> {
        self.accounts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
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
        let refusal = limits.check(peer("192.0.2.1"), Cost::Room).unwrap_err().to_string();
        assert_eq!(refusal, "too many rooms have been made from your address; try again in 2 seconds");
        tokio::time::advance(Duration::from_secs(10)).await;
        assert_eq!(allowed("192.0.2.1"), 5);

        tokio::time::advance(Duration::from_secs(195)).await;
        limits.tidy();
        assert_eq!(Vec::from_iter(limits.accounts().keys()), [&peer("192.0.2.1")]);
    }
}
