//! Saving the records of finished games. Each is made again from its room's log, which lacks only the time that it ended.

use boardroom_shared::protocol::FinishedGame;
use rusqlite::Connection;

use super::records::Field::{Number, Text};
use super::records::Record;

pub const SCRATCH_TABLES: &str = "CREATE TEMP TABLE found_records (room, game, ended, listed, drawn, body)";

pub const REBUILD: &str =
    "INSERT OR IGNORE INTO records SELECT * FROM found_records WHERE room IN (SELECT code FROM rooms)";

pub fn note(db: &Connection, record: &Record) -> rusqlite::Result<()> {
    if let [Text(room), Text(game), Number(ended), Number(listed), Number(drawn), Text(body)] = &record.fields[..]
        && serde_json::from_str::<FinishedGame>(body).is_ok()
    {
        let insert = "INSERT INTO found_records VALUES (?, ?, ?, ?, ?, ?)";
        db.prepare_cached(insert)?.execute((room, game, ended, listed, drawn, body))?;
    }
    Ok(())
}
