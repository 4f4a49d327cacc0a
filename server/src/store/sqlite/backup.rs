//! Backing a data folder up, restoring it, and repairing it.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::damage::{self, is_sound};
use super::folder::{self, Draft};
use super::salvage::{Salvage, salvage};
use super::{existing, schema};
use crate::store::schema::ensure_known;

/// Writes a copy of every room, as of one moment, into a new folder. From a damaged database it saves what it can.
pub fn back_up(data: &Path, target: &Path) -> Result<Option<Salvage>> {
    let source = folder::database(existing(data)?);
    ensure!(!folder::is_used(target), "it holds a database already; choose a new folder");
    let mut draft = Draft::new(target)?;
    let mut salvaged = None;
    if !copy_whole(&source, &draft)? {
        drop(draft);
        draft = Draft::new(target)?;
        salvaged = Some(salvage(&source, draft.path())?);
    }
    draft.install()?;
    Ok(salvaged)
}

/// Returns false if the source is damaged.
fn copy_whole(source: &Path, draft: &Draft) -> Result<bool> {
    // A file that may not be read is not a damaged one.
    if source.exists() {
        File::open(source).with_context(|| format!("cannot read {}", source.display()))?;
    }
    if damage::check(source).is_err() {
        return Ok(false);
    }
    let name = draft.path().to_str().context("its name is not Unicode")?;
    match folder::inspect(source)?.execute("VACUUM INTO ?", [name]) {
        Err(error) if schema::is_damage(&error) => Ok(false),
        copied => copied.map_err(Into::into).and_then(|_| is_sound(draft.path())),
    }
}

pub struct Restored {
    pub rooms: usize,
    /// Where the database that was there is now.
    pub replaced: Option<PathBuf>,
}

/// Makes a backup, which is a folder or the database in one, the data folder's database. The backup is only read,
/// and the copy keeps its version, so that a host can go back to an earlier Boardroom.
pub fn restore(data: &Path, backup: &Path) -> Result<Restored> {
    let source = if backup.is_dir() { folder::database(backup) } else { backup.into() };
    let mut file = File::open(&source).with_context(|| format!("cannot read {}", source.display()))?;
    let is_own = folder::database(data).canonicalize().ok() == Some(source.canonicalize()?);
    ensure!(!is_own, "that is the data folder's own database; name the backup, and the data folder with --data");
    let _lock = folder::lock(data)?;
    let source_lock = File::open(source.with_file_name("boardroom.lock")).ok();
    let is_beside = source.parent().and_then(|parent| parent.canonicalize().ok()) == data.canonicalize().ok();
    if !is_beside && source_lock.as_ref().is_some_and(|lock| lock.try_lock_shared().is_err()) {
        bail!("a server is using it; stop that, or make a backup of it with `boardroom-server backup`");
    }

    let draft = Draft::new(data)?;
    io::copy(&mut file, &mut File::create(draft.path())?)?;
    if folder::wal(&source).exists() && !folder::has_foreign_wal(&source) {
        io::copy(&mut File::open(folder::wal(&source))?, &mut File::create(folder::wal(draft.path()))?)?;
    }
    ensure!(
        is_sound(draft.path())?,
        "it is damaged, or not a backup of Boardroom's. Nothing was changed. `boardroom-server backup` can save \
         what is left of a damaged folder"
    );
    let rooms = count_rooms(draft.path())?;
    Ok(Restored { rooms, replaced: draft.install()? })
}

/// Closing the connection also moves the WAL into the database.
fn count_rooms(database: &Path) -> Result<usize> {
    let db = schema::open_reader(database)?;
    ensure_known(schema::version(&db)?)?;
    Ok(db.query_one("SELECT count(*) FROM rooms", [], |row| row.get(0))?)
}

/// Replaces a damaged database with what can be saved of it, and says where it is kept. A sound one is left alone.
pub fn repair(data: &Path) -> Result<Option<(Salvage, PathBuf)>> {
    let source = folder::database(existing(data)?);
    let _lock = folder::lock(data)?;
    if is_sound(&source)? {
        return Ok(None);
    }
    let draft = Draft::new(data)?;
    let salvaged = salvage(&source, draft.path())?;
    let replaced = draft.install()?.context("the damaged database has gone")?;
    Ok(Some((salvaged, replaced)))
}
