//! The fuzzer of the parser that `PARSER` names. `fuzz/run` builds and runs it.

#![no_main]

use std::sync::LazyLock;

#[path = "../shared/tests/all/support/parsers.rs"]
mod parsers;

static CHECK: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("PARSER").as_deref() {
    Ok("moves") => parsers::moves,
    Ok("messages") => parsers::messages,
    Ok("saves") => parsers::saves,
    Ok("records") => parsers::records,
    _ => panic!("set PARSER to moves, messages, saves or records"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));
