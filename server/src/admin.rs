//! The commands that look after the stored rooms. They work whether or not a server is running.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use boardroom_shared::Catalogue;
use boardroom_shared::protocol::RoomCode;
use boardroom_shared::text::printable;
use clap::Subcommand;

use crate::room::replay;
use crate::store::{self, Place, Postgres, Sqlite, Store, StoreError};

#[derive(Subcommand)]
pub enum Admin {
    /// Copy every room to a new folder. To restore it, start a server with --data FOLDER
    Backup {
        /// Where to put the copy
        folder: PathBuf,
    },
    /// List the rooms: each one's code, game, last change, and whether anyone has moved
    List,
    /// Print a room as a save file
    Export {
        /// The room's code
        code: RoomCode,
    },
    /// Delete rooms for good. Anyone in them is told that they are gone
    Delete {
        /// The rooms' codes
        #[arg(required = true, value_name = "CODE")]
        codes: Vec<RoomCode>,
    },
}

impl Admin {
    pub async fn run(self, catalogue: &Catalogue, place: &Place) -> Result<()> {
        let mut out = io::stdout().lock();
        let explain = |code, error| match error {
            StoreError::Gone => anyhow!("there is no room {code} in {place}"),
            error => anyhow!(error).context(format!("in room {code}")),
        };
        match self {
            Self::Backup { folder } => {
                let Place::Folder(data) = place else { bail!("back up PostgreSQL with pg_dump --schema=boardroom") };
                Sqlite::visit(data)?
                    .back_up(&folder)
                    .await
                    .with_context(|| format!("cannot back up to {}", folder.display()))?;
                writeln!(out, "Backed up to {}", folder.display())?;
            }
            Self::List => {
                for room in open(place).await?.list().await? {
                    let (game, changed) = (printable(&room.game), humantime::format_rfc3339_seconds(room.changed));
                    writeln!(
                        out,
                        "{}  {game:<12}  {changed}  {}",
                        room.code,
                        if room.is_played { "played" } else { "unplayed" }
                    )?;
                }
            }
            Self::Export { code } => {
                let entries = open(place).await?.read(code, 0).await.map_err(|error| explain(code, error))?.entries;
                let (room, _) = replay(catalogue, &entries).with_context(|| format!("room {code} is damaged"))?;
                out.write_all(&room.save().to_bytes())?;
            }
            Self::Delete { codes } => {
                let store = open(place).await?;
                for code in codes {
                    store
                        .write(store::Write::Delete { room: code, expiry: None })
                        .await
                        .map_err(|error| explain(code, error))?;
                    writeln!(out, "Deleted {code}")?;
                }
            }
        }
        Ok(())
    }
}

async fn open(place: &Place) -> Result<Box<dyn Store>> {
    Ok(match place {
        Place::Folder(folder) => Box::new(Sqlite::visit(folder)?),
        Place::Database(database) => Box::new(Postgres::open(database).await?),
    })
}
