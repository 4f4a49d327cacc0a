//! The invitation code without which some servers answer nothing.
//!
//! Like the folder that it is remembered in, it belongs to the whole process, so no request can be made without it.

use std::sync::{Mutex, PoisonError};

use anyhow::{Result, anyhow};
use reqwest::header::HeaderValue;

use super::Server;
use crate::files::{Keyring, StateFolder};

pub(super) const HEADER: &str = "boardroom-invitation";

static GIVEN: Mutex<String> = Mutex::new(String::new());

/// Notes a code, to be shown to a server that asks for one.
pub fn give_invitation_code(code: &str) {
    *GIVEN.lock().unwrap_or_else(PoisonError::into_inner) = code.trim().into();
}

pub(super) fn given() -> Option<String> {
    let code = GIVEN.lock().unwrap_or_else(PoisonError::into_inner).clone();
    (!code.is_empty()).then_some(code)
}

pub(super) fn remembered(server: &Server) -> Option<String> {
    keyring().get(server)
}

pub(super) fn remember(server: &Server, code: &str) {
    // A code that cannot be kept is only asked for again.
    let _ = keyring().keep(server, &code);
}

fn keyring() -> Keyring {
    Keyring::new(StateFolder::usual(), "invitations")
}

pub(super) fn header_value(code: &str) -> Result<HeaderValue> {
    let mut value = HeaderValue::from_str(code).map_err(|_| anyhow!("an invitation code has no control characters"))?;
    value.set_sensitive(true);
    Ok(value)
}

pub(super) fn advice(server: &Server, has_shown_a_code: bool) -> String {
    let problem = if has_shown_a_code { "does not take that invitation code" } else { "needs an invitation code" };
    format!("the server at {server} {problem}; ask whoever runs it, and add --invitation CODE")
}
