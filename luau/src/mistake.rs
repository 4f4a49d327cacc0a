//! From Luau's errors to a line and a plain sentence.

use boardroom_shared::scripts::{Fault, Script};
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

/// `line` is blamed if nothing points to another, as when a function has returned the wrong thing.
pub fn fault(script: &Script, line: usize, error: &Error) -> Fault {
    let (message, named_line) = match error {
        Error::SyntaxError { message, .. } => match message.split_once(": ") {
            Some((line, rest)) if line.parse::<usize>().is_ok() => (with_controls_named(rest), line.parse().ok()),
            _ => (message.clone(), None),
        },
        _ => (
            message(error),
            first_line_named(&cause(error).to_string()).or_else(|| first_line_named(&error.to_string())),
        ),
    };
    let line = named_line.or_else(|| line_of_unknown_name(&script.source, &message, line)).unwrap_or(line);
    let rewording = REWORDINGS.iter().find(|(theirs, _)| message.contains(theirs));
    let sentence = match (rewording, message.strip_prefix("attempt to index nil with ")) {
        (Some((_, ours)), _) => (*ours).into(),
        (_, Some(key)) => {
            format!("this looks for {key} in something that is nil; check the name before the dot or the bracket")
        }
        _ => message,
    };
    Fault { file: script.file.clone(), line, sentence: printable(&sentence).chars().take(LONGEST).collect() }
}

/// Luau quotes a stray character as it is, though it may be one that cannot be printed.
fn with_controls_named(message: &str) -> String {
    let name = |c: char| match c.is_control() && !c.is_whitespace() {
        true => format!("U+{:04X}", u32::from(c)),
        false => c.into(),
    };
    message.chars().map(name).collect()
}

/// Where the script writes a name that a message calls unknown. A table keeps no record of that, so this searches the
/// text, from the line that is `suspected` and then from the top.
fn line_of_unknown_name(source: &str, message: &str, suspected: usize) -> Option<usize> {
    let code = || (1..).zip(source.lines().map(|line| line.split("--").next().unwrap_or_default()));
    let (name, first) = match message.strip_prefix("secrets names ") {
        Some(rest) => (rest.split_once(',')?.0, code().find(|(_, line)| writes_name(line, "secrets"))?.0),
        None => (message.split_once(" has the unknown name \"")?.1.split_once('"')?.0, suspected),
    };
    code()
        .skip(first.saturating_sub(1))
        .chain(code())
        .find(|(_, line)| writes_name(line, name))
        .map(|(number, _)| number)
}

/// Whether a line has a name as a key, as a function's name, or in quotes by itself.
fn writes_name(line: &str, name: &str) -> bool {
    line.match_indices(name).any(|(start, _)| {
        let (before, after) = (&line[..start], &line[start + name.len()..]);
        let is_whole = !before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
        let is_set = after.trim_start().starts_with('=') && !after.trim_start().starts_with("==");
        let is_defined = before.contains("function ") && after.starts_with('(');
        let is_quoted = before.ends_with(['"', '\'']) && after.starts_with(['"', '\'']);
        is_whole && (is_set || is_defined || is_quoted)
    })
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
