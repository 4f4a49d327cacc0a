//! From Luau's errors to a line and a plain sentence.

use boardroom_shared::scripts::Fault;
use boardroom_shared::text::printable;
use mlua::Error;

use crate::machine::{PRELUDE, SCRIPT};

/// The most characters of a sentence.
const LONGEST: usize = 300;

/// Luau's own words, and what an author is told in their place.
const REWORDINGS: [(&str, &str); 5] = [
    ("stack overflow", "functions call each other too deeply, so one may be calling itself without end"),
    ("not enough memory", "this needs more than the 16 MiB of memory that one call may use"),
    ("resulting string too large", "this needs more than the 16 MiB of memory that one call may use"),
    (
        "attempt to modify a readonly table",
        "this table is outside the state, so it cannot be changed during play; keep a table.clone of it in the state",
    ),
    ("attempt to call a nil value", "this calls a function that does not exist; check its spelling"),
];

/// `line` is blamed if the error names none, as when a function has returned the wrong thing.
pub fn fault(file: &str, line: usize, error: &Error) -> Fault {
    let (message, named_line) = match error {
        Error::SyntaxError { message, .. } => match message.split_once(": ") {
            Some((line, rest)) if line.parse::<usize>().is_ok() => (rest.into(), line.parse().ok()),
            _ => (message.clone(), None),
        },
        _ => (
            message(error),
            first_line_named(&cause(error).to_string()).or_else(|| first_line_named(&error.to_string())),
        ),
    };
    let rewording = REWORDINGS.iter().find(|(theirs, _)| message.contains(theirs));
    let sentence = match (rewording, message.strip_prefix("attempt to index nil with ")) {
        (Some((_, ours)), _) => (*ours).into(),
        (_, Some(key)) => {
            format!("this looks for {key} in something that is nil; check the name before the dot or the bracket")
        }
        _ => message,
    };
    Fault {
        file: file.into(),
        line: named_line.unwrap_or(line),
        sentence: printable(&sentence).chars().take(LONGEST).collect(),
    }
}

fn cause(error: &Error) -> &Error {
    if let Error::CallbackError { cause: inner, .. } = error { cause(inner) } else { error }
}

/// The error's own words, with no place and no traceback.
fn message(error: &Error) -> String {
    let text = match cause(error) {
        Error::MemoryError(_) => return "not enough memory".into(),
        Error::RuntimeError(text) => text.clone(),
        other => other.to_string(),
    };
    let text = text.split("\nstack traceback:").next().unwrap_or_default();
    let after_place = |chunk: &str| Some(text.strip_prefix(chunk)?.strip_prefix(':')?.split_once(": ")?.1);
    match (after_place(SCRIPT), after_place(PRELUDE)) {
        (Some(rest), _) => rest.into(),
        (_, Some(rest)) => format!("a helper was given something that it cannot use: {rest}"),
        _ => text.into(),
    }
}

/// The innermost line of the script that an error's message or traceback names.
fn first_line_named(text: &str) -> Option<usize> {
    let number = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    text.split(&format!("{SCRIPT}:")).skip(1).find_map(number)
}
