//! Finding out whether a database is damaged.

use std::path::Path;
use std::{fs, io};

use anyhow::{Result, bail, ensure};

use super::folder::{has_foreign_wal, inspect, wal};
use super::{salvage, schema};

/// What a host can do about a database that cannot be read.
pub const REMEDIES: &str = "with the server stopped, `boardroom-server repair` saves what can be saved, and \
                            `boardroom-server restore BACKUP` goes back to a backup";

/// Refuses what SQLite would take for a new database, or would spoil by opening.
pub fn check(database: &Path) -> Result<()> {
    let wal = wal(database);
    let wal = wal.display();
    match fs::metadata(database) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            bail!("it is missing, but {wal} is still there. Delete that to start with no rooms; or, {REMEDIES}")
        }
        found => ensure!(found?.len() > 0, "it is empty. Delete it to start with no rooms; or, {REMEDIES}"),
    }
    ensure!(
        !has_foreign_wal(database),
        "it is a backup, and {wal} is left from another database. Move that away, or use `boardroom-server restore`"
    );
    if let Some(damage) = salvage::hidden_damage(database)? {
        bail!("the database is damaged ({damage}); {REMEDIES}");
    }
    let has_tables = schema::version(&inspect(database)?)? > 0;
    ensure!(has_tables, "it has no tables, and may have been copied without {wal}. Put that back; or, {REMEDIES}");
    Ok(())
}

/// Whether a database is Boardroom's, and every page of it is in order.
pub fn is_sound(database: &Path) -> Result<bool> {
    if check(database).is_err() {
        return Ok(false);
    }
    let verdict = "SELECT integrity_check = 'ok' AND (SELECT count(*) FROM sqlite_schema WHERE name = 'places')
                   FROM pragma_integrity_check(1)";
    match inspect(database)?.query_row(verdict, [], |row| row.get(0)) {
        Err(error) if schema::is_damage(&error) => Ok(false),
        is_sound => Ok(is_sound?),
    }
}
