//! What earlier releases wrote and said, from `tests/pinned`, must still hold. A later one may only add to it.

#[path = "../../pinned/api/mod.rs"]
#[rustfmt::skip]
#[macro_use]
mod api;
#[path = "../../pinned/0.1.1/api.rs"]
#[rustfmt::skip]
mod api_0_1_1;
mod client;
mod conversation;
mod expected;
mod games;
mod names;
mod stores;

use serde_json::Value;

/// A file under `tests/pinned`.
fn pinned(name: &str) -> String {
    crate::read(&format!("tests/pinned/{name}"))
}

fn lines(name: &str) -> Vec<Value> {
    pinned(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
