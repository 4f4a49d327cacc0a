//! What the client remembers between runs: seats in rooms, and offline games.
//!
//! Each has a folder, whose lock file is held for as long as a client uses it. That is how a second client of the
//! same user knows to take another seat.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use boardroom_shared::Save;
use boardroom_shared::protocol::{RoomCode, TimeControl, Token};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::files::{self, Readers};
use crate::server::Server;

/// How many finished games are remembered. Unfinished ones are never forgotten unasked.
const FINISHED: usize = 20;

/// All that is needed to get into a room as the same person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub server: Server,
    pub code: RoomCode,
    /// The invitation to pass on, which may have another address than `server`.
    pub link: String,
    pub name: String,
    pub token: Token,
    pub watch: bool,
}

/// One remembered game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memo {
    pub title: String,
    pub ply: usize,
    pub finished: bool,
    pub seated: bool,
    /// An offline game has none, and a save beside the memo instead.
    pub ticket: Option<Ticket>,
    /// The clock of an offline game, and what each seat has left on it.
    pub clock: Option<TimeControl>,
    pub time_left: Vec<Duration>,
}

/// A memo's file. A file's own time is too coarse to order two clients that leave together, and copying changes it.
#[derive(Serialize, Deserialize)]
struct Stamped {
    #[serde(flatten)]
    memo: Memo,
    used: SystemTime,
}

/// The folder of remembered games.
#[derive(Clone)]
pub struct Recent(Option<PathBuf>);

#[derive(Clone, Debug)]
pub struct RecentGame {
    pub memo: Memo,
    pub used: SystemTime,
    folder: PathBuf,
}

/// An entry that this client has to itself.
pub struct Claim {
    folder: PathBuf,
    _lock: File,
}

impl Recent {
    /// The folder that `BOARDROOM_STATE` names, or one in the user's data directory.
    pub fn usual() -> Self {
        let named = std::env::var_os("BOARDROOM_STATE").filter(|path| !path.is_empty()).map(PathBuf::from);
        let dirs = directories::ProjectDirs::from("", "", "boardroom");
        Self(named.or_else(|| Some(dirs?.data_local_dir().join("client"))))
    }

    #[cfg(test)]
    pub fn at(folder: &Path) -> Self {
        Self(Some(folder.into()))
    }

    /// The entries that can be read, latest first.
    pub fn list(&self) -> Vec<RecentGame> {
        let read = |folder: PathBuf| {
            let Stamped { memo, used } = serde_json::from_slice(&fs::read(memo_file(&folder)).ok()?).ok()?;
            Some(RecentGame { memo, used, folder })
        };
        let folders = self.0.iter().filter_map(|root| fs::read_dir(root).ok()).flatten().flatten();
        let mut entries: Vec<_> = folders.filter_map(|folder| read(folder.path())).collect();
        entries.sort_by_key(|entry| Reverse(entry.used));
        entries
    }

    /// Makes a new entry, which is listed once it has a memo.
    pub fn add(&self) -> io::Result<Claim> {
        let root = self.0.as_ref().ok_or(io::Error::other("there is no home folder; set BOARDROOM_STATE"))?;
        let old = self.list().into_iter().filter(|entry| entry.memo.finished).skip(FINISHED - 1);
        old.filter_map(|entry| entry.claim()).for_each(Claim::forget);

        let folder = root.join(Uuid::new_v4().to_string());
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let made = builder.recursive(true).create(&folder).and_then(|()| Claim::of(folder));
        made.map_err(|error| io::Error::other(format!("{}: {error}", root.display())))
    }
}

impl RecentGame {
    /// Takes the entry, unless another client is using it.
    pub fn claim(&self) -> Option<Claim> {
        Claim::of(self.folder.clone()).ok()
    }
}

impl Claim {
    fn of(folder: PathBuf) -> io::Result<Self> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let lock = options.create(true).write(true).truncate(false).open(folder.join("lock"))?;
        lock.try_lock()?;
        Ok(Self { folder, _lock: lock })
    }

    /// Where an offline game's save is kept.
    pub fn save_file(&self) -> PathBuf {
        self.folder.join("save.json")
    }

    pub fn write(&self, memo: &Memo, save: Option<&Save>) -> io::Result<()> {
        if let Some(save) = save {
            files::write(&self.save_file(), &save.to_bytes(), Readers::OnlyTheUser)?;
        }
        let stamped = Stamped { memo: memo.clone(), used: SystemTime::now() };
        files::write(&memo_file(&self.folder), &serde_json::to_vec(&stamped)?, Readers::OnlyTheUser)
    }

    pub fn forget(self) {
        // What cannot be removed is only offered again.
        let _ = fs::remove_dir_all(&self.folder);
    }
}

fn memo_file(folder: &Path) -> PathBuf {
    folder.join("memo.json")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_serves_one_client_at_a_time() {
        let folder = tempfile::tempdir().unwrap();
        let recent = Recent::at(folder.path());
        let claim = recent.add().unwrap();
        claim.write(&Memo::default(), None).unwrap();
        assert!(recent.list()[0].claim().is_none());
        drop(claim);
        assert!(recent.list()[0].claim().is_some());
    }

    #[test]
    fn only_finished_games_are_forgotten() {
        let folder = tempfile::tempdir().unwrap();
        let recent = Recent::at(folder.path());
        for index in 0..60 {
            recent.add().unwrap().write(&Memo { finished: index >= 30, ..Memo::default() }, None).unwrap();
        }
        let finished = recent.list().iter().filter(|entry| entry.memo.finished).count();
        assert_eq!((recent.list().len() - finished, finished), (30, FINISHED));
    }
}
