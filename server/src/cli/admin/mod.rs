//! The commands that look after the stored rooms. All but `restore` and `repair` work while a server runs.
//!
//! Those that only read never upgrade the store.

mod list;
mod players;
mod tournaments;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use boardroom_shared::Catalogue;
use boardroom_shared::protocol::RoomCode;
use boardroom_shared::text::count;
use clap::Subcommand;

use self::players::PlayerAdmin;
use self::tournaments::TournamentAdmin;
use crate::rooms::replay;
use crate::store::schema::LATEST;
use crate::store::sqlite::{self, Salvage};
use crate::store::{self, Contents, Ledger, Place, StoreError};
use crate::tournaments::log as tournament_log;

#[derive(Subcommand)]
pub enum Admin {
    /// Copy every room, account and tournament to a new folder
    Backup {
        /// Where to put the copy
        folder: PathBuf,
    },
    /// Put a backup in the place of the data folder's rooms, which are kept aside. Stop the server first
    Restore {
        /// The folder that `backup` made
        backup: PathBuf,
    },
    /// Save all that can be saved of a damaged data folder, whose files are kept aside. Stop the server first
    Repair,
    /// List the rooms: each one's code, game, last change, and whether anyone has moved
    List {
        /// Give each one's players and how far it has got, under headings. This reads every game, so it is slower
        #[arg(long, short)]
        long: bool,
    },
    /// Print a room as a save file, or a tournament as JSON
    Export {
        /// Its code or link
        #[arg(value_parser = code_in)]
        code: RoomCode,
    },
    /// Delete rooms or tournaments for good. Anyone in them is told that they are gone
    Delete {
        /// Their codes or links
        #[arg(required = true, value_name = "CODE", value_parser = code_in)]
        codes: Vec<RoomCode>,
    },
    /// Look after accounts
    #[command(subcommand)]
    Player(PlayerAdmin),
    /// Look after tournaments
    #[command(subcommand)]
    Tournament(TournamentAdmin),
}

impl Admin {
    pub async fn run(self, catalogue: &Catalogue, place: &Place) -> Result<()> {
        let mut out = io::stdout().lock();
        match self {
            Self::Backup { folder } => {
                let data = folder_of(place, "back up PostgreSQL with pg_dump --schema=boardroom")?;
                let salvaged = sqlite::back_up(data, &folder)
                    .with_context(|| format!("cannot back up to {}", folder.display()))?;
                writeln!(out, "Backed up to {}", folder.display())?;
                if let Some(salvage) = salvaged {
                    report(&mut out, &salvage)?;
                    bail!("the database in {place} is damaged; stop the server, and run `boardroom-server repair`");
                }
            }
            Self::Restore { backup } => {
                let data = folder_of(place, "restore PostgreSQL with psql or pg_restore")?;
                let restored =
                    sqlite::restore(data, &backup).with_context(|| format!("cannot restore {}", backup.display()))?;
                writeln!(out, "Restored {} to {place}", count(restored.rooms, "room"))?;
                if let Some(replaced) = restored.replaced {
                    writeln!(out, "The rooms that were there are in {}", replaced.display())?;
                }
            }
            Self::Repair => {
                let data = folder_of(place, "repair is for a data folder, not for PostgreSQL")?;
                match sqlite::repair(data).with_context(|| format!("cannot repair {place}"))? {
                    None => writeln!(out, "The database in {place} is not damaged, and was left as it is")?,
                    Some((salvage, replaced)) => {
                        report(&mut out, &salvage)?;
                        writeln!(out, "The damaged files are in {}", replaced.display())?;
                    }
                }
            }
            Self::List { long: false } => list::short(place, &mut out).await?,
            Self::List { long: true } => list::long(catalogue, place, &mut out).await?,
            Self::Export { code } => export(catalogue, place, code, &mut out).await?,
            Self::Delete { codes } => delete(place, codes, &mut out).await?,
            Self::Player(command) => command.run(place, &mut out).await?,
            Self::Tournament(command) => command.run(place, &mut out).await?,
        }
        Ok(())
    }
}

/// Reads a code, or the one in a link to a room or a tournament.
fn code_in(text: &str) -> Result<RoomCode, String> {
    let path = text.split(['#', '?']).next().unwrap_or(text).trim_end_matches('/');
    let linked = path.rsplit_once("/r/").or_else(|| path.rsplit_once("/t/"));
    linked.map_or(text, |(_, code)| code).parse()
}

async fn export(catalogue: &Catalogue, place: &Place, code: RoomCode, out: &mut impl Write) -> Result<()> {
    let Contents { logs, ledger } = place.open_to_read().await?;
    if let Some(ledger) = &ledger
        && tournament_log::exists(ledger, code).await == Ok(true)
    {
        return tournaments::export(ledger, code, out).await;
    }
    let log = match &logs {
        Some(logs) => logs.read(code, 0).await,
        None => Err(StoreError::Gone),
    };
    let entries = log.map_err(|error| explain(error, code, place))?.entries;
    let (room, _) = replay(catalogue, &entries).with_context(|| format!("room {code} is damaged"))?;
    Ok(out.write_all(&room.save().to_bytes())?)
}

async fn delete(place: &Place, codes: Vec<RoomCode>, out: &mut impl Write) -> Result<()> {
    let store = place.open_to_change().await?;
    let ledger = Ledger::new(store.clone());
    for code in codes {
        match store.write(store::Write::Delete { room: code, expiry: None }).await {
            Err(StoreError::Gone) if tournament_log::delete(&ledger, code).await == Ok(true) => {}
            deleted => deleted.map_err(|error| explain(error, code, place))?,
        }
        writeln!(out, "Deleted {code}")?;
    }
    Ok(())
}

fn explain(error: StoreError, code: RoomCode, place: &Place) -> anyhow::Error {
    match error {
        StoreError::Gone => anyhow!("there is no room {code} in {place}"),
        error => anyhow!(error).context(format!("in room {code}")),
    }
}

fn folder_of<'a>(place: &'a Place, otherwise: &'static str) -> Result<&'a Path> {
    match place {
        Place::Folder(folder) => Ok(folder),
        Place::Database(_) => bail!(otherwise),
    }
}

fn report(out: &mut impl Write, salvage: &Salvage) -> io::Result<()> {
    writeln!(out, "Saved {}", count(salvage.saved, "room"))?;
    if salvage.players > 0 {
        writeln!(out, "Saved {}, whose players must sign in again", count(salvage.players, "account"))?;
    }
    for code in &salvage.cut_short {
        writeln!(out, "Room {code} has lost its latest events, and goes on from before them")?;
    }
    for code in &salvage.lost {
        writeln!(out, "Room {code} is lost")?;
    }
    if salvage.may_be_upgraded {
        writeln!(out, "What was saved has schema version {LATEST}, which earlier versions of Boardroom cannot open")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_room_can_be_named_by_its_link() {
        for text in ["7gq2m9xd", "https://example.org/games/r/7GQ2M9XD", "http://box:7878/t/7GQ2M9XD/#a/b"] {
            assert_eq!(code_in(text).unwrap().as_str(), "7GQ2M9XD");
        }
    }
}
