//! What the client remembers between runs: seats in rooms, and offline games.
//!
//! Each has a folder, whose lock file is held for as long as a client uses it. That is how a second client of the
//! same user knows to take another seat.

mod memo;

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use boardroom_shared::Save;
use boardroom_shared::protocol::{ErrorCode, Failure, Found};
use futures_util::future::join_all;
use serde::{Deserialize, Serialize};
use tokio::time::timeout;
use uuid::Uuid;

pub use self::memo::{Memo, Settings};
use crate::files::{self, Keyring, Readers, StateFolder};

/// How many finished games are remembered. An unfinished one, or a seat on a server, is never forgotten unasked.
const FINISHED: usize = 20;
/// How long after a game its rematch is looked for.
const AFTERMATH: Duration = Duration::from_secs(7 * 24 * 3600);
/// How many rooms a menu asks about, and how long it waits for each.
const REFRESHED: usize = 10;
const REFRESH_TIME: Duration = Duration::from_secs(1);

/// A memo's file. A file's own time is too coarse to order two clients that leave together, and copying changes it.
#[derive(Serialize, Deserialize)]
struct Stamped {
    #[serde(flatten)]
    memo: Memo,
    used: SystemTime,
}

/// The folder of remembered games.
#[derive(Clone)]
pub struct Recent(StateFolder);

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
    pub fn usual() -> Self {
        Self(StateFolder::usual())
    }

    #[cfg(test)]
    pub fn at(folder: &Path) -> Self {
        Self(StateFolder::at(folder))
    }

    /// The secrets of one kind that are kept beside the games.
    pub fn keyring(&self, kind: &'static str) -> Keyring {
        Keyring::new(self.0.clone(), kind)
    }

    /// The entries that can be read, latest first.
    pub fn list(&self) -> Vec<RecentGame> {
        let read = |folder: PathBuf| {
            let Stamped { memo, used } = serde_json::from_slice(&fs::read(memo_file(&folder)).ok()?).ok()?;
            Some(RecentGame { memo, used, folder })
        };
        let folders = self.0.path().and_then(fs::read_dir).into_iter().flatten().flatten();
        let mut entries: Vec<_> = folders.filter_map(|folder| read(folder.path())).collect();
        entries.sort_by_key(|entry| Reverse(entry.used));
        entries
    }

    /// The entries as a menu has them: the unfinished ones first, and a seat only once however many windows it was in.
    pub fn menu(&self) -> Vec<RecentGame> {
        let mut entries: Vec<RecentGame> = Vec::new();
        for entry in self.list() {
            let is_listed = |ticket| entries.iter().any(|listed| listed.memo.has_ticket(ticket));
            if !entry.memo.ticket.as_ref().is_some_and(is_listed) {
                entries.push(entry);
            }
        }
        entries.sort_by_key(|entry| entry.memo.finished || entry.memo.is_gone);
        entries
    }

    /// Asks the servers how the latest rooms stand now, and adds the rematches that were agreed in the user's absence.
    pub async fn refresh(self) {
        let is_live = |entry: &RecentGame| {
            let is_lately_finished = entry.memo.seated && entry.used.elapsed().unwrap_or_default() < AFTERMATH;
            entry.memo.ticket.is_some() && !entry.memo.is_gone && (!entry.memo.finished || is_lately_finished)
        };
        let sequels = join_all(self.menu().into_iter().filter(is_live).take(REFRESHED).map(RecentGame::refresh)).await;
        for sequel in sequels.into_iter().flatten() {
            let is_known = |ticket| self.list().iter().any(|entry| entry.memo.has_ticket(ticket));
            if !sequel.ticket.as_ref().is_some_and(is_known) {
                let _ = self.add().and_then(|claim| claim.write(&sequel, None));
            }
        }
    }

    /// Makes a new entry, which is listed once it has a memo.
    pub fn add(&self) -> io::Result<Claim> {
        let root = self.0.path()?;
        let old = self.list().into_iter().filter(|entry| entry.memo.is_spare()).skip(FINISHED - 1);
        old.filter_map(|entry| entry.claim()).for_each(Claim::forget);

        let folder = root.join(Uuid::new_v4().to_string());
        let made = files::make_private_folder(&folder).and_then(|()| Claim::of(folder));
        made.map_err(|error| io::Error::other(format!("{}: {error}", root.display())))
    }
}

impl RecentGame {
    pub fn is_same(&self, other: &Self) -> bool {
        self.folder == other.folder
    }

    /// Takes the entry, unless another client is using it.
    pub fn claim(&self) -> Option<Claim> {
        Claim::of(self.folder.clone()).ok()
    }

    /// Returns the memo of its rematch, if that is new.
    async fn refresh(mut self) -> Option<Memo> {
        let ticket = self.memo.ticket.clone()?;
        let mut sequel = None;
        match timeout(REFRESH_TIME, ticket.server.find(ticket.code)).await.ok()? {
            Ok(Found { summary, .. }) => {
                self.memo.observe(&summary.standing, &summary.players);
                sequel = summary.rematch.filter(|_| !self.memo.has_rematch && self.memo.seated);
                self.memo.has_rematch = summary.rematch.is_some();
            }
            Err(error) => self.memo.is_gone = error.downcast_ref::<Failure>()?.code == ErrorCode::NoSuchRoom,
        }
        self.claim()?.stamp(&self.memo, self.used).ok()?;
        let ticket = Some(ticket.for_rematch(sequel?));
        Some(Memo { title: self.memo.title, seated: true, ticket, ..Memo::default() })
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
        self.stamp(memo, SystemTime::now())
    }

    /// Writes a memo as of the time when its game was last used.
    pub fn stamp(&self, memo: &Memo, used: SystemTime) -> io::Result<()> {
        let stamped = Stamped { memo: memo.clone(), used };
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
    use boardroom_shared::protocol::Token;

    use super::*;
    use crate::server::{Server, Ticket};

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

    #[test]
    fn a_seat_is_kept_however_many_games_follow_it() {
        let folder = tempfile::tempdir().unwrap();
        let recent = Recent::at(folder.path());
        let code = "7GQ2M9XD".parse().unwrap();
        let token = Some(Token::new("secret"));
        let ticket = Ticket::new(Server::local(), code, "Ann".into(), token);
        let seat = Memo { finished: true, seated: true, ticket: Some(ticket), ..Memo::default() };
        for _ in 0..2 * FINISHED {
            recent.add().unwrap().write(&seat, None).unwrap();
        }
        assert_eq!(recent.list().len(), 2 * FINISHED);
    }
}
