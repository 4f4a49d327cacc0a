//! A quick, seeded run of what the fuzzers check: their starting inputs, each garbled many times.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::parsers;

const SAMPLES: &str = include_str!("support/samples.txt");

fn garble(target: &str, check: fn(&[u8])) {
    let samples = SAMPLES.lines().filter_map(|line| line.strip_prefix(target)?.strip_prefix(' '));
    let samples: Vec<_> = samples.map(|sample| sample.replace('|', "\n").into_bytes()).collect();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..10_000 {
        let mut bytes = samples[round % samples.len()].clone();
        for _ in 0..round / samples.len() % 4 {
            let at = rng.random_range(0..=bytes.len());
            let donor = samples.choose(&mut rng).unwrap();
            let graft = donor.iter().skip(rng.random_range(0..donor.len())).take(rng.random_range(0..8)).copied();
            let noise = rng.random_ratio(1, 4).then(|| rng.random());
            bytes.splice(at..bytes.len().min(at + rng.random_range(0..4)), graft.chain(noise));
        }
        assert!(std::panic::catch_unwind(|| check(&bytes)).is_ok(), "on {:?}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn any_text_is_a_legal_move_or_is_refused_harmlessly() {
    garble("moves", parsers::moves);
}

#[test]
fn any_frame_leaves_a_room_and_its_clients_in_step() {
    garble("messages", parsers::messages);
}

#[test]
fn any_file_is_refused_harmlessly_or_loads_the_same_twice() {
    garble("saves", parsers::saves);
}

#[test]
fn any_record_is_refused_harmlessly_or_reads_the_same_once_written() {
    garble("records", parsers::records);
}
