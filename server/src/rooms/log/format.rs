//! How a room is written in its log: its opening as JSON, in parts if it is long, and then an entry for each event.

use std::time::Duration;

use anyhow::Context;
use boardroom_shared::Catalogue;
use boardroom_shared::room::{Opening, Room};

use crate::store::Entry;

/// An opening longer than this is stored in parts, so that no commit keeps the other rooms waiting.
const PART: usize = 128 << 10;
/// What begins each part but the last. No JSON does.
const MORE: char = '+';
/// What begins an opening that the first release, which ignores unknown fields, must refuse.
const STRICT: char = '!';

/// Rebuilds a room, and says if anyone ever moved in it. An entry that does not fit refuses the room; none is skipped.
pub fn replay(catalogue: &Catalogue, entries: &[Entry]) -> anyhow::Result<(Room, bool)> {
    let parts = Parts::of(entries)?;
    let mut room = Room::open(catalogue, &serde_json::from_str(&parts.json())?, entries[0].at)?;
    let mut is_played = room.has_moves();
    for (entry, number) in entries.iter().zip(0..).skip(parts.count()) {
        let step = |event| anyhow::Ok(room.replay(&event, entry.at)?);
        serde_json::from_str(&entry.text)
            .map_err(Into::into)
            .and_then(step)
            .with_context(|| format!("in entry {number}"))?;
        is_played |= room.has_moves();
    }
    Ok((room, is_played))
}

/// The entries that hold a log's opening.
pub struct Parts<'a>(&'a [Entry]);

impl<'a> Parts<'a> {
    pub fn of(log: &'a [Entry]) -> anyhow::Result<Self> {
        let last = log.iter().position(|entry| !entry.text.starts_with(MORE)).context("its opening is cut short")?;
        Ok(Self(&log[..=last]))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn json(&self) -> String {
        let mut texts = Vec::from_iter(self.0.iter().map(|part| part.text.strip_prefix(MORE).unwrap_or(&part.text)));
        texts[0] = texts[0].trim_start_matches(STRICT);
        texts.concat()
    }

    /// The texts of just as many parts, which hold other JSON.
    pub fn refill(&self, json: &str) -> Vec<String> {
        let is_strict = self.0[0].text.trim_start_matches(MORE).starts_with(STRICT);
        let whole = if is_strict { format!("{STRICT}{json}") } else { json.into() };
        let mut rest = whole.as_str();
        let mut texts = Vec::new();
        for to_come in (1..self.count()).rev() {
            let most = if to_come == 1 { usize::MAX } else { PART };
            let (part, after) = rest.split_at(rest.floor_char_boundary(most.min(rest.len() - 1)));
            texts.push(format!("{MORE}{part}"));
            rest = after;
        }
        texts.push(rest.into());
        texts
    }
}

pub fn opening_text(opening: &Opening) -> String {
    if opening.is_strict() { format!("{STRICT}{}", json(opening)) } else { json(opening) }
}

/// The last of several parts is just the closing brace, so that it cannot begin with [`MORE`].
pub fn split(mut opening: &str, at: Duration) -> Vec<Entry> {
    let mut parts = Vec::new();
    let is_long = opening.len() > PART;
    while is_long && opening.len() > 1 {
        let (part, rest) = opening.split_at(opening.floor_char_boundary(PART.min(opening.len() - 1)));
        parts.push(Entry { at, text: format!("{MORE}{part}") });
        opening = rest;
    }
    parts.push(Entry { at, text: opening.into() });
    parts
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a log holds plain data")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_opening_is_refilled_in_as_many_parts_whatever_its_new_length() {
        let object = |length: usize| format!("{{{}}}", "é".repeat(length));
        for (old, new) in [(9, 0), (PART, 1), (PART, 2 * PART)] {
            let log = split(&format!("{STRICT}{}", object(old)), Duration::ZERO);
            let texts = Parts::of(&log).unwrap().refill(&object(new));
            let refilled = Vec::from_iter(texts.into_iter().map(|text| Entry { at: Duration::ZERO, text }));
            let parts = Parts::of(&refilled).unwrap();
            assert!(parts.count() == log.len() && parts.json() == object(new) && refilled[0].text.contains(STRICT));
        }
    }
}
