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
    let parts = entries.iter().position(|entry| !entry.text.starts_with(MORE)).context("its opening is cut short")? + 1;
    let (opening, rest) = entries.split_at(parts);
    let mut room = Room::open(catalogue, &join(opening)?, entries[0].at)?;
    let mut is_played = room.has_moves();
    for (entry, number) in rest.iter().zip(parts..) {
        let step = |event| anyhow::Ok(room.replay(&event, entry.at)?);
        serde_json::from_str(&entry.text)
            .map_err(Into::into)
            .and_then(step)
            .with_context(|| format!("in entry {number}"))?;
        is_played |= room.has_moves();
    }
    Ok((room, is_played))
}

fn join(parts: &[Entry]) -> serde_json::Result<Opening> {
    let texts = Vec::from_iter(parts.iter().map(|part| part.text.strip_prefix(MORE).unwrap_or(&part.text)));
    serde_json::from_str(texts.concat().trim_start_matches(STRICT))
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
