//! Reading a save file, however it was typed, in memory that follows the number of its moves.

use serde::{Deserialize, Deserializer, de};
use serde_json::Value;
use serde_json::value::RawValue;

use super::heading::Heading;
use super::save::{FORMAT, VERSION};
use crate::json::{self, Fields};
use crate::text::{printable, quote};
use crate::{Outcome, Save, SealedMove, Seat, SeatKind};

const MOVES: &str = "a list of moves";
const SEATS: &str = "a list of seats";

/// As many moves as the largest file can hold, when each is written as text.
const MOST_MOVES: usize = Save::LIMIT / r#""1","#.len();
/// The longest reason of a result, in characters.
const LONGEST_REASON: usize = 200;

impl Save {
    pub(crate) fn from_json(text: &str) -> Result<Self, String> {
        let fields = Fields::parse(text)?;
        // These two come first, as a newer file may differ in any other field.
        if let Some(format) = fields.optional::<String>("format", "text")?
            && !format.trim().eq_ignore_ascii_case(FORMAT)
        {
            return Err(format!("its format is {}, not \"{FORMAT}\"", quote(&format)));
        }
        let version = match fields.whole::<u64>("version")? {
            None => 1,
            Some(version @ 1..=VERSION) => version,
            Some(0) => return Err("there is no version 0; versions count from 1".into()),
            Some(version) => {
                return Err(format!(
                    "it is version {version}, and this Boardroom reads up to version {VERSION}; upgrade it"
                ));
            }
        };
        let game: String = fields.required("game", "a game's id")?;
        let mut save = Self::new(&game, fields.optional("options", "an object")?.unwrap_or_default());
        save.version = version;
        save.seats = SeatKind::read_list(&fields).map_err(|error| error.to_string())?.unwrap_or_default();
        save.moves = read_moves(&fields, "moves", MOST_MOVES)?.ok_or_else(|| json::missing("moves", MOVES))?;
        save.undone = read_moves(&fields, "undone", MOST_MOVES - save.moves.len())?.unwrap_or_default();
        save.fixed = fields.whole("fixed")?.unwrap_or(0);
        // These are only advice, and files from before they had a meaning may hold anything here.
        save.saved_by = fields.optional("saved_by", SEATS).ok().flatten().unwrap_or_default();
        save.heading = fields.optional::<Heading>("heading", "an object").ok().flatten().unwrap_or_default().cleaned();
        // Version 1 ignored this field, and so may hold anything in it.
        if let Some(list) = fields.text("sealed").filter(|_| version > 1) {
            save.sealed = read_sealed(list).map_err(|why| format!("in \"sealed\", {why}"))?;
        }
        if let Some(text) = fields.text("result") {
            save.result = Some(read_result(text).map_err(|why| format!("in \"result\", {why}"))?);
        }
        Ok(save)
    }

    /// For `deserialize_with`, on a field of a document that is being read from JSON text. It makes no tree.
    pub(crate) fn from_json_field<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = <&RawValue>::deserialize(deserializer)?;
        Self::from_json(json.get()).map_err(de::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Save {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        Self::from_json(&value.to_string()).map_err(de::Error::custom)
    }
}

fn read_moves(fields: &Fields, name: &str, most: usize) -> Result<Option<Vec<String>>, String> {
    let Some(list) = fields.text(name) else { return Ok(None) };
    if !list.starts_with('[') {
        return Err(json::wrong(name, MOVES, list));
    }
    // Counting first refuses too long a list before any of it is held, and saves the others from growing.
    let mut count = 0;
    json::for_each_entry(list, |_| {
        count += 1;
        if count > most { Err(format!("it has more than {MOST_MOVES} moves")) } else { Ok(()) }
    })?;
    let mut moves = Vec::with_capacity(count);
    json::for_each_entry(list, |entry| {
        let wrong = || format!("entry {} of \"{name}\" must be a move, not {}", moves.len() + 1, json::show(entry));
        moves.push(read_move(entry).ok_or_else(wrong)?);
        Ok(())
    })?;
    Ok(Some(moves))
}

/// A move is text, or a number such as a column's.
fn read_move(entry: &str) -> Option<String> {
    if entry.starts_with('"') {
        return serde_json::from_str(entry).ok();
    }
    serde_json::from_str::<serde_json::Number>(entry).ok().map(|number| number.to_string())
}

fn read_sealed(list: &str) -> Result<Vec<SealedMove>, String> {
    if !list.starts_with('[') {
        return Err(format!("there must be a list, not {}", json::show(list)));
    }
    let mut sealed = Vec::new();
    json::for_each_entry(list, |entry| {
        if sealed.len() == Seat::LIMIT {
            return Err("there are more moves than a game has seats".into());
        }
        let fields = Fields::parse(entry)?;
        let seat = fields.whole::<usize>("seat")?.ok_or_else(|| json::missing("seat", json::WHOLE))?;
        let text = fields.text("move").and_then(read_move).ok_or_else(|| json::missing("move", "a move"))?;
        sealed.push(SealedMove { seat: seat.try_into()?, text });
        Ok(())
    })?;
    Ok(sealed)
}

fn read_result(text: &str) -> Result<Outcome, String> {
    let fields = Fields::parse(text)?;
    let listed: Vec<Value> = fields.required("winners", SEATS)?;
    let seat = |value: &Value| Seat::try_from(json::whole::<usize>(value)?).ok();
    let winners: Option<_> = listed.iter().map(seat).collect();
    let winners = winners.ok_or_else(|| json::wrong("winners", SEATS, Value::Array(listed)))?;
    let given = printable(&fields.optional::<String>("reason", "text")?.unwrap_or_default());
    let reason = if given.trim().is_empty() { "it ended off the board" } else { given.trim() };
    Ok(Outcome { winners, reason: reason.chars().take(LONGEST_REASON).collect() })
}
