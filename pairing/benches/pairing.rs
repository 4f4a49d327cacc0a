//! How long the slowest round of a large tournament takes to pair, and its standings to work out.
//!
//!     cargo bench -p boardroom-pairing

use std::time::{Duration, Instant};

use boardroom_pairing::System;

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/all/event.rs"]
mod event;

const ROUNDS: usize = 11;

fn main() {
    println!("The slowest of {ROUNDS} rounds:");
    for entrants in [500, 1000] {
        for (name, seats) in [("Swiss", 2), ("Swiss at tables of 4", 4)] {
            let mut event = event::Event::new(System::Swiss, seats, entrants, 0);
            let mut pairing = Duration::ZERO;
            let mut ranking = Duration::ZERO;
            for _ in 0..ROUNDS {
                let start = Instant::now();
                let draw = event.history.pair(&event.field, usize::MAX);
                pairing = pairing.max(start.elapsed());
                event.play(&draw);

                let start = Instant::now();
                std::hint::black_box(event.history.standings());
                ranking = ranking.max(start.elapsed());
            }
            println!("{name}, {entrants} entrants: pairing {pairing:.0?}, standings {ranking:.1?}");
        }
    }
}
