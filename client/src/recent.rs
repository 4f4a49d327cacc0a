//! What the client remembers between runs: seats in rooms, and offline games.
//!
//! Each has a folder, whose lock file is held for as long as a client uses it. That is how a second client of the
//! same user knows to take another seat.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use boardroom_shared::protocol::{ErrorCode, Failure, Found, Player, RoomCode, Standing, Token};
use boardroom_shared::scripts::Script;
use boardroom_shared::{Save, Seat, Seats};
use futures_util::future::join_all;
use serde::{Deserialize, Serialize};
use tokio::time::timeout;
use uuid::Uuid;

use crate::files::{self, Readers};
use crate::keyring::Keyring;
use crate::server::Server;
use crate::session::offline::Settings;

/// How many finished games are remembered. An unfinished one, or a seat on a server, is never forgotten unasked.
const FINISHED: usize = 20;
/// How long after a game its rematch is looked for.
const AFTERMATH: Duration = Duration::from_secs(7 * 24 * 3600);
/// How many rooms a menu asks about, and how long it waits for each.
const REFRESHED: usize = 10;
const REFRESH_TIME: Duration = Duration::from_secs(1);

/// All that is needed to get into a room as the same person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub server: Server,
    pub code: RoomCode,
    /// The invitation to pass on, which may have another address than `server`.
    pub link: String,
    pub name: String,
    /// A guest's secret. Without one, the ticket is for the account called `name`, whose token only the keyring has.
    pub token: Option<Token>,
    pub watch: bool,
    /// Whether the player has turned the chat off.
    #[serde(default)]
    pub muted: bool,
}

impl Ticket {
    pub fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.trim().to_lowercase()
    }

    /// Whether both let the same person into the same room.
    pub fn is_for(&self, other: &Self) -> bool {
        let is_same_account = self.server == other.server && self.name == other.name;
        self.code == other.code && self.token == other.token && (self.token.is_some() || is_same_account)
    }

    /// The same person's way into the room's rematch.
    pub fn for_rematch(self, code: RoomCode) -> Self {
        Self { link: self.link.replace(self.code.as_str(), code.as_str()), code, watch: true, ..self }
    }
}

/// One remembered game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memo {
    pub title: String,
    /// The rules of an offline game that is a script, whose file may be gone by the time that it is resumed.
    pub script: Option<Arc<Script>>,
    pub ply: usize,
    pub finished: bool,
    pub seated: bool,
    /// An offline game has none, and a save beside the memo instead.
    pub ticket: Option<Ticket>,
    /// The seats that the ticket holds, and whether it made the room.
    pub seats: Seats,
    pub is_host: bool,
    /// Who else is playing there.
    pub opponents: Vec<String>,
    pub turn: Option<Seat>,
    /// Whether a seat was taken from the ticket.
    pub is_replaced: bool,
    /// Whether the server has said that it no longer has the room.
    pub is_gone: bool,
    /// Whether its rematch has been noted.
    pub has_rematch: bool,
    /// How an offline game is played.
    #[serde(flatten)]
    pub settings: Settings,
}

impl Memo {
    pub fn has_ticket(&self, ticket: &Ticket) -> bool {
        self.ticket.as_ref().is_some_and(|own| own.is_for(ticket))
    }

    fn is_spare(&self) -> bool {
        self.finished && !(self.ticket.is_some() && (self.seated || self.is_host))
    }

    /// Notes how a room stands.
    pub fn observe(&mut self, standing: &Standing, players: &[Player]) {
        self.ply = standing.ply;
        self.finished = standing.is_over();
        let is_lost = |seat: Seat| players.get(seat.index()).is_none_or(|player| player.name.is_none());
        self.is_replaced |= self.seats.iter().any(is_lost);
        self.turn = standing.awaited().intersection(self.seats).first().or(standing.turn);
        let name = |(seat, player): (Seat, &Player)| match &player.name {
            Some(name) if name.is_empty() => Some(seat.to_string()),
            None if player.kind.is_bot() => Some(format!("the {} bot", player.kind)),
            name => name.clone(),
        };
        let others = Seat::all(Seat::LIMIT).zip(players).filter(|(seat, _)| !self.seats.contains(*seat));
        self.opponents = others.filter_map(name).collect();
    }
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

    /// The secrets that are kept beside the games.
    pub fn keyring(&self) -> Keyring {
        Keyring::new(self.0.clone())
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
        let root = self.0.as_ref().ok_or(io::Error::other("there is no home folder; set BOARDROOM_STATE"))?;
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

    #[test]
    fn a_seat_is_kept_however_many_games_follow_it() {
        let folder = tempfile::tempdir().unwrap();
        let recent = Recent::at(folder.path());
        let code = "7GQ2M9XD".parse().unwrap();
        let token = Some(Token::new("secret"));
        let ticket = Ticket {
            server: Server::local(),
            code,
            link: String::new(),
            name: "Ann".into(),
            token,
            watch: false,
            muted: false,
        };
        let seat = Memo { finished: true, seated: true, ticket: Some(ticket), ..Memo::default() };
        for _ in 0..2 * FINISHED {
            recent.add().unwrap().write(&seat, None).unwrap();
        }
        assert_eq!(recent.list().len(), 2 * FINISHED);
    }
}
