//! Striking a deleted account's name and chat out of a log. This is the only change that a stored entry ever has.
//!
//! It goes by the shape of the JSON, so that it also covers whatever entries come to name a person.

use boardroom_shared::protocol::TokenHash;
use boardroom_shared::room::DELETED_NAME;
use serde_json::{Map, Value, json};

use super::format::Parts;
use crate::store::Entry;

const DELETED_TEXT: &str = "(deleted)";

type Object = Map<String, Value>;

/// The number and the new text of each entry that names the account, or the guest whom it began as.
pub fn rewrites(entries: &[Entry], account: &TokenHash) -> anyhow::Result<Vec<(u64, String)>> {
    let parts = Parts::of(entries)?;
    let opening = parts.json();
    let events = entries.iter().map(|entry| entry.text.as_str()).enumerate().skip(parts.count());
    let mut naming = Vec::new();
    for (seq, text) in [(0, opening.as_str())].into_iter().chain(events).filter(|(_, text)| text.contains("\"name\":"))
    {
        naming.push((seq, serde_json::from_str::<Value>(text)?));
    }

    let mut keys = vec![json!(account)];
    let claims = naming.iter().map(|(_, entry)| &entry["claimed"]);
    keys.extend(claims.filter(|claim| claim["account"]["key"] == json!(account)).map(|claim| claim["guest"].clone()));
    let is_theirs =
        |object: &Object| object.contains_key("name") && object.get("key").is_some_and(|key| keys.contains(key));
    let mut signatures = Vec::new();
    for (_, entry) in &mut naming {
        for_each_object(entry, &mut |person| signatures.extend(is_theirs(person).then(|| signature(person))));
    }
    signatures.retain(|(name, _)| name != "");

    let mut rewrites = Vec::new();
    for (seq, mut entry) in naming {
        let before = entry.clone();
        for_each_object(&mut entry, &mut |object| {
            let is_their_chat = object.contains_key("text") && signatures.contains(&signature(object));
            if is_their_chat {
                object["text"] = DELETED_TEXT.into();
            }
            if is_their_chat || is_theirs(object) {
                object["name"] = DELETED_NAME.into();
            }
        });
        match seq {
            _ if entry == before => {}
            0 => rewrites.extend((0..).zip(parts.refill(&entry.to_string()))),
            _ => rewrites.push((seq as u64, entry.to_string())),
        }
    }
    Ok(rewrites)
}

/// What a line of chat has in common with its writer: their name, and whether that is an account's.
fn signature(object: &Object) -> (Value, bool) {
    (object.get("name").cloned().unwrap_or_default(), object.get("registered") == Some(&Value::Bool(true)))
}

fn for_each_object(value: &mut Value, visit: &mut dyn FnMut(&mut Object)) {
    match value {
        Value::Object(object) => {
            visit(object);
            object.values_mut().for_each(|part| for_each_object(part, visit));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| for_each_object(item, visit)),
        _ => {}
    }
}
