//! What visitors may use of the server.
//!
//! `rates` says how often they may ask for each thing, `census` how much they may have open, `memory` how many bytes
//! may be held for them, and `turnstile` how many threads.

pub mod census;
pub mod memory;
mod rates;
pub mod turnstile;

use std::net::{IpAddr, Ipv6Addr};

pub use self::rates::{Bucket, CHAT, CHURN, Cost, EFFECTS, LAG_NOTES, Limits, MESSAGES};

/// Where a visitor is. All of an IPv6 /64 is one place, as anyone who has one address there has them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Peer(IpAddr);

impl From<IpAddr> for Peer {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) if !address.is_loopback() => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

impl Peer {
    /// The server itself, which no limit applies to.
    pub const SERVER: Self = Self(IpAddr::V6(Ipv6Addr::from_bits(u128::MAX)));

    pub fn is_this_machine(self) -> bool {
        self.0.is_loopback()
    }
}

/// All the cores but one.
pub fn spare_cores() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1).max(1)
}
