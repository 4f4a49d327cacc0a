//! The part of a language's catalogue that one page needs.

use std::collections::BTreeMap;

/// Sections of English messages and their translations. A section's name lists its pages, as in `front room`.
type Catalogue = BTreeMap<String, BTreeMap<String, String>>;

/// A page's translations as one JSON object, each under the [`digest`] of its English, which the page has already.
pub fn words_for(page: &str, catalogue: &[u8]) -> Option<Vec<u8>> {
    let catalogue: Catalogue = serde_json::from_slice(catalogue).ok()?;
    let sections = catalogue.iter().filter(|(pages, _)| pages.split(' ').any(|name| name == page));
    let messages = sections.flat_map(|(_, messages)| messages);
    // They keep their order, in which like messages are close together and so compress well.
    let words = messages.map(|(english, translation)| (digest(english), translation));
    let mut json = serde_json::Serializer::new(Vec::new());
    serde::Serializer::collect_map(&mut json, words).ok()?;
    Some(json.into_inner())
}

/// FNV-1a of the UTF-16 units, as in `translate.js`.
fn digest(message: &str) -> u32 {
    message.encode_utf16().fold(0x811c_9dc5, |hash, unit| (hash ^ u32::from(unit)).wrapping_mul(0x0100_0193))
}
