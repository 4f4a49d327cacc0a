//! Saving the tournaments of a damaged database. A log is kept up to its first gap, and the rest is rebuilt from it.

use rusqlite::Connection;

use super::is_code;
use super::records::Field::{Number, Text};
use super::records::Record;

pub const SCRATCH_TABLES: &str =
    "CREATE TEMP TABLE found_tournament_events (tournament, seq, made, body, PRIMARY KEY (tournament, seq))";

/// Each is due at once, which mends its name. Its rooms are filed again, and so hand in any result that was lost.
pub const REBUILD: &str = "
    DELETE FROM found_tournament_events WHERE rowid IN (
        SELECT rowid FROM (
            SELECT rowid, seq, row_number() OVER (PARTITION BY tournament ORDER BY seq) - 1 AS place
            FROM found_tournament_events
        ) WHERE seq <> place
    );
    INSERT INTO tournaments SELECT tournament, '', 0, count(*), max(made), 0 FROM found_tournament_events GROUP BY tournament;
    INSERT INTO tournament_events SELECT * FROM found_tournament_events;
    INSERT OR IGNORE INTO tournament_players
    SELECT key, tournament FROM tournament_events JOIN players
    ON key = iif(json_valid(body), coalesce(body ->> '$.account', body ->> '$.entered.key'), NULL)";

pub fn note(db: &Connection, record: &Record) -> rusqlite::Result<()> {
    if let (Some(_), [Text(code), Number(seq), Number(made), Text(body)]) = (record.rowid, &record.fields[..])
        && is_code(code)
    {
        let insert = "INSERT OR IGNORE INTO found_tournament_events VALUES (?, ?, ?, ?)";
        db.prepare_cached(insert)?.execute((code, seq, made, body))?;
    }
    Ok(())
}
