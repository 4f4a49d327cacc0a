//! Saving the accounts of a damaged database, with their ratings and blocks.
//!
//! Everyone signs in again, as a lost page could have been the one that signed them out.

use rusqlite::Connection;

use super::records::Field::{Number, Text};
use super::records::Record;

pub const SCRATCH_TABLES: &str = "CREATE TEMP TABLE found_blocks (player, other, made)";

/// An entry of some index may have the shape of a block, but not the keys of two players.
pub const REBUILD: &str = "
    INSERT OR IGNORE INTO blocks SELECT * FROM found_blocks
    WHERE player IN (SELECT key FROM players) AND other IN (SELECT key FROM players);
    DELETE FROM ratings WHERE player NOT IN (SELECT key FROM players);
    INSERT INTO agenda SELECT code, 0, 0 FROM rooms;
    INSERT INTO errands SELECT key, 0 FROM players WHERE status = 'deleted'";

/// These tables have no row ids, so their rows are stored as the entries of an index are.
pub fn note(db: &Connection, record: &Record) -> rusqlite::Result<()> {
    if record.rowid.is_some() {
        return Ok(());
    }
    match &record.fields[..] {
        [
            Text(key),
            Text(name),
            Text(folded),
            Text(password),
            Text(status),
            Number(joined),
            Number(until),
            Number(used),
            Number(year),
        ] => {
            let insert = "INSERT OR IGNORE INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
            db.prepare_cached(insert)?.execute((key, name, folded, password, status, joined, until, used, year))?;
        }
        [Text(player), Text(game), Number(points), Number(games), Text(body)] => {
            let insert = "INSERT OR IGNORE INTO ratings VALUES (?, ?, ?, ?, ?)";
            db.prepare_cached(insert)?.execute((player, game, points, games, body))?;
        }
        [Text(player), Text(other), Number(made)] => {
            db.prepare_cached("INSERT INTO found_blocks VALUES (?, ?, ?)")?.execute((player, other, made))?;
        }
        _ => {}
    }
    Ok(())
}
