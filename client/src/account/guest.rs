//! What a user is called when they play without an account.

use anyhow::Result;
use boardroom_shared::protocol::clean_name;

pub fn choose_name(given: Option<String>) -> Result<String> {
    clean_name(&given.unwrap_or_else(usual_name)).map_err(anyhow::Error::msg)
}

/// What to call a user who has not said.
pub fn usual_name() -> String {
    let set = |variable| std::env::var(variable).ok().filter(|name: &String| !name.is_empty());
    ["BOARDROOM_NAME", "USER", "USERNAME"].into_iter().find_map(set).unwrap_or_else(|| "Guest".into())
}
