//! Helpers for the sentences that people read, and for the text that they type.

use std::fmt::Display;

/// How much of someone's input a sentence repeats, in characters.
const QUOTED: usize = 40;

/// Repeats someone's input inside a sentence: shortened, in quotes, and with unprintable characters spelt out.
pub fn quote(text: &str) -> String {
    format!("{:?}", shorten(text))
}

/// Cuts text down to a length that fits in a sentence.
pub(crate) fn shorten(text: &str) -> String {
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Makes line breaks and tabs spaces, and drops the characters that could steer a terminal or reorder other text.
pub fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if c.is_whitespace() { ' ' } else { c }).filter(|&c| !steers(c)).collect()
}

/// A sentence without the operating system's number for its error, which means nothing to a person.
pub fn without_os_error(text: &str) -> String {
    let parts = text.split_once(" (os error ").and_then(|(before, rest)| Some((before, rest.split_once(')')?.1)));
    parts.map_or(text.into(), |(before, after)| format!("{before}{}", without_os_error(after)))
}

/// Joins items as in speech: `list([1, 2, 3], "or")` is "1, 2 or 3".
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A number with its noun: "1 move", "2 moves".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A length of time in its two largest units: "45 minutes", "1 hour 30 minutes", "7 days".
pub fn minutes_in_words(minutes: u64) -> String {
    let parts = [(minutes / 1440, "day"), (minutes / 60 % 24, "hour"), (minutes % 60, "minute")];
    let largest = parts.iter().skip_while(|(number, _)| *number == 0).take(2).filter(|(number, _)| *number > 0);
    Vec::from_iter(largest.map(|&(number, unit)| count(number as usize, unit))).join(" ")
}

/// The candidate that `word` is most likely a slip of the fingers for, if any is close.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = shorten(word).to_lowercase();
    // Most of a long name will do, whatever follows it.
    let is_begun = |candidate: &str| candidate.get(..6).is_some_and(|start| word.starts_with(start));
    let distance =
        |candidate: &str| strsim::osa_distance(&word, candidate).min(if is_begun(candidate) { 2 } else { usize::MAX });
    let distances = candidates.into_iter().map(|candidate| (distance(candidate), candidate));
    distances.filter(|(distance, candidate)| *distance <= candidate.len().div_ceil(4)).min().map(|(_, near)| near)
}

/// What to say after an unknown word: the nearest candidate, or else all of them.
pub fn suggest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str> + Clone) -> String {
    match nearest(word, candidates.clone()) {
        Some(near) => format!("did you mean {near}?"),
        None => format!("choose {}", list(candidates, "or")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quotation_is_short_and_harmless() {
        assert_eq!(quote("a\u{1b}[2J\n"), r#""a\u{1b}[2J\n""#);
        assert_eq!(quote(&"é".repeat(41)), format!("\"{}...\"", "é".repeat(40)));
    }

    #[test]
    fn printable_text_keeps_every_script() {
        assert_eq!(printable("Zoë\u{1b}\u{9b}\n\u{202e}李 👩‍👧"), "Zoë 李 👩‍👧");
    }

    #[test]
    fn only_a_near_word_is_suggested() {
        assert_eq!(suggest("SZIE", ["size", "players"]), "did you mean size?");
        assert_eq!(suggest("connect4", ["checkers", "connect-four"]), "did you mean connect-four?");
        assert_eq!(suggest("colour", ["size", "players", "polygon"]), "choose size, players or polygon");
    }
}
