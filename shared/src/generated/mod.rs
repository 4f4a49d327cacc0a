//! The files that are generated from the types. A test fails when one is out of date.

mod fixtures;
mod schema;
mod typescript;

/// Rewrites them all.
const UPDATE: &str = "UPDATE_GENERATED=1 cargo test --workspace --lib generated";

fn assert_current(name: &str, expected: &str) {
    let path = format!("{}/../{name}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(&path, expected).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(committed == expected, "{name} is out of date. Run: {UPDATE}");
}
