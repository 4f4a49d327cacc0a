//! Times of day, as the tables keep them: in milliseconds from 1970.

use std::time::{Duration, SystemTime};

pub const DAY: i64 = 24 * 3600 * 1000;

pub fn now() -> i64 {
    of(SystemTime::now())
}

pub fn of(time: SystemTime) -> i64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}

/// As in `2026-12-31T18:00:00Z`.
pub fn show(time: i64) -> String {
    humantime::format_rfc3339_seconds(SystemTime::UNIX_EPOCH + Duration::from_millis(time.max(0) as u64)).to_string()
}

/// The start of a day that is written as `2026-12-31`, in UTC.
pub fn start_of(day: &str) -> Option<i64> {
    humantime::parse_rfc3339(&format!("{day}T00:00:00Z")).ok().map(of)
}

/// The day of a time that has been [shown](show).
pub fn day_of(shown: &str) -> &str {
    shown.split('T').next().unwrap_or(shown)
}
