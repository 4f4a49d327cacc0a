//! Names, times and errors as every part of the client writes them.

use std::time::Duration;

use boardroom_shared::OptionSpec;
use boardroom_shared::text::{count, minutes_in_words, without_os_error};

/// The most players that a sentence names one by one.
pub const NAMED: usize = 6;

/// An account's name has an @ before it. No other name is shown with one, so that a guest cannot pass for a member.
pub fn marked(name: &str, is_registered: bool) -> String {
    if is_registered { format!("@{name}") } else { name.replace(['@', '\u{ff20}', '\u{fe6b}'], "(at)") }
}

/// An account's name that may have been typed as it is shown.
pub fn unmarked(name: &str) -> String {
    name.trim().trim_start_matches('@').into()
}

/// Whether a typed name is this one, in any letter case.
pub fn is_same_name(name: &str, typed: &str) -> bool {
    name.to_lowercase() == typed.trim().to_lowercase()
}

/// Joins those facts that there are.
pub fn facts(facts: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(facts.into_iter().flatten().filter(|fact| !fact.is_empty())).join(", ")
}

/// What an option does, if its game says, and the values that it takes.
pub fn option(spec: &OptionSpec) -> String {
    if spec.help.is_empty() { spec.allowed.to_string() } else { format!("{}: {}", spec.help, spec.allowed) }
}

/// "the start", "move 3"
pub fn position(ply: usize) -> String {
    if ply == 0 { "the start".into() } else { format!("move {ply}") }
}

/// A wait, to the minute.
pub fn about(time: Duration) -> String {
    minutes_in_words(time.as_secs().div_ceil(60).max(1))
}

/// A wait: to the second if it is short, and otherwise to the minute.
pub fn span(time: Duration) -> String {
    match time.as_millis().div_ceil(1000) as usize {
        seconds @ ..60 => count(seconds, "second"),
        _ => about(time),
    }
}

/// "4:07", "1:00:00", "2d 4h". It shows 0:00 only when no time is left.
pub fn clock(left: Duration) -> String {
    match left.as_millis().div_ceil(1000) {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds @ ..86_400 => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        seconds => format!("{}d {}h", seconds / 86_400, seconds / 3600 % 24),
    }
}

/// An error as a sentence.
pub fn problem(error: &anyhow::Error) -> String {
    let text = capitalised(&without_os_error(&format!("{error:#}")));
    if text.ends_with(['?', ')']) { text } else { text + "." }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Text as one word of a command that can be pasted into a shell.
pub fn shell_word(text: &str) -> String {
    let plain = !text.is_empty() && text.chars().all(char::is_alphanumeric);
    if plain { text.into() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
