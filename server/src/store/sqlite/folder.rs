//! The files of a data folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, bail, ensure};
use rusqlite::Connection;
use rusqlite::config::DbConfig;

/// What SQLite adds to a database's name for the files that belong with it.
const COMPANIONS: [&str; 3] = ["-wal", "-shm", "-journal"];

pub fn database(folder: &Path) -> PathBuf {
    folder.join("boardroom.db")
}

/// The write-ahead log of a database, which holds its latest commits.
pub fn wal(database: &Path) -> PathBuf {
    companion(database, "-wal")
}

fn companion(database: &Path, ending: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Makes a folder that only its owner can read, as the rooms' codes admit people to them.
pub fn make(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// SQLite would let two servers write one file, each blind to the other's moves. The lock ends with the process.
pub fn lock(folder: &Path) -> Result<File> {
    let shown = folder.display();
    let try_lock = || {
        make(folder).map_err(TryLockError::Error)?;
        let path = folder.join("boardroom.lock");
        let file = File::create(&path).map_err(TryLockError::Error)?;
        give_to_owner(folder, &path);
        file.try_lock().map(|()| file)
    };
    match try_lock() {
        Ok(file) => Ok(file),
        Err(TryLockError::WouldBlock) => {
            bail!("a running server is already using the data folder {shown}; stop it, or choose another with --data")
        }
        Err(TryLockError::Error(error)) => bail!("cannot keep rooms in {shown}: {error}; choose a folder with --data"),
    }
}

/// Whether a database is there, or a part of one.
pub fn is_used(folder: &Path) -> bool {
    let database = database(folder);
    database.exists() || has_wal(&database)
}

fn has_wal(database: &Path) -> bool {
    fs::metadata(wal(database)).is_ok_and(|wal| wal.len() > 0)
}

/// Whether a WAL lies beside a backup, which has none until a server has opened it.
pub fn has_foreign_wal(database: &Path) -> bool {
    const FORMAT: usize = 18;
    const WITHOUT_WAL: u8 = 1;
    let mut header = [0; FORMAT + 1];
    let is_read = File::open(database).and_then(|mut file| file.read_exact(&mut header)).is_ok();
    is_read && header[FORMAT] == WITHOUT_WAL && has_wal(database)
}

/// Opens a database so that closing it leaves its WAL as it is. If there is damage, that may be needed.
pub fn inspect(database: &Path) -> rusqlite::Result<Connection> {
    let keeps_wal = has_wal(database);
    let db = Connection::open(database)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keeps_wal)?;
    Ok(db)
}

/// A database that is being made for a folder. A server never sees it until it is whole.
pub struct Draft {
    folder: PathBuf,
    path: PathBuf,
}

impl Draft {
    pub fn new(folder: &Path) -> io::Result<Self> {
        make(folder)?;
        let draft = Self { folder: folder.into(), path: folder.join("partial.db") };
        draft.clear();
        let mut options = File::options();
        // The folder may have been there already, and open to all.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.write(true).create(true).truncate(true).open(&draft.path)?;
        Ok(draft)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Makes it the folder's database. Returns where the last one was put, if there was one.
    pub fn install(self) -> Result<Option<PathBuf>> {
        ensure!(!has_wal(&self.path), "{} was not closed", self.path.display());
        File::options().write(true).open(&self.path)?.sync_all()?;
        give_to_owner(&self.folder, &self.path);
        let target = database(&self.folder);
        let replaced = is_used(&self.folder).then(|| set_aside(&self.folder)).transpose()?;
        fs::rename(&self.path, target)?;
        sync(&self.folder)?;
        Ok(replaced)
    }

    fn clear(&self) {
        let _ = fs::remove_file(&self.path);
        for ending in COMPANIONS {
            let _ = fs::remove_file(companion(&self.path, ending));
        }
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.clear();
    }
}

/// Keeps the database in a new folder inside its own, and leaves an empty file in its place. A server refuses that,
/// so a power cut at any moment leaves either the old rooms or no start, and never a start with no rooms.
fn set_aside(folder: &Path) -> Result<PathBuf> {
    let time = humantime::format_rfc3339_seconds(SystemTime::now()).to_string().replace(':', "");
    let prefix = format!("replaced-{time}-");
    let aside = tempfile::Builder::new().prefix(&prefix).rand_bytes(3).tempdir_in(folder)?.keep();
    let old = database(folder);
    let kept = database(&aside);
    // A link takes no space, but some file systems have none.
    if old.exists() && fs::hard_link(&old, &kept).is_err() {
        fs::copy(&old, &kept)?;
        File::options().write(true).open(&kept)?.sync_all()?;
    }
    sync(&aside)?;
    tempfile::NamedTempFile::new_in(folder)?.persist(&old)?;
    sync(folder)?;
    for ending in COMPANIONS.into_iter().filter(|ending| companion(&old, ending).exists()) {
        fs::rename(companion(&old, ending), companion(&kept, ending))?;
    }
    give_to_owner(folder, &aside);
    sync(&aside)?;
    sync(folder)?;
    Ok(aside)
}

/// Makes the names in a folder survive a power cut.
fn sync(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

/// What root makes in a service's folder has to be the service's. Anyone else cannot give a file away, and need not.
#[cfg(unix)]
fn give_to_owner(folder: &Path, path: &Path) {
    use std::os::unix::fs::{MetadataExt, lchown};
    let _ = fs::metadata(folder).and_then(|folder| lchown(path, Some(folder.uid()), Some(folder.gid())));
}

#[cfg(not(unix))]
fn give_to_owner(_: &Path, _: &Path) {}
