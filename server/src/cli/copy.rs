//! The `copy` command, which takes a data folder's accounts and rooms to PostgreSQL.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use boardroom_shared::text::{count, list};
use indicatif::{ProgressBar, ProgressStyle};

use crate::store::schema::WITH_TABLES;
use crate::store::transfer::{self, Accounts};
use crate::store::{Adopted, Adoptee, Database, Ledger, Postgres, RecordRow, Sqlite, Store, Stored, sql};

/// A commit takes this many rooms, or fewer if they reach this many bytes.
const ROOMS: usize = 500;
const BYTES: usize = 4 << 20;

pub async fn run(folder: &Path, database: &Database) -> Result<()> {
    // A server that was still running on the folder would store moves that the copy lacks.
    let (source, version) = Sqlite::open_to_copy(folder)?;
    let source = Arc::new(source);
    let ledger = (version >= WITH_TABLES).then(|| Ledger::new(source.clone()));
    let target = Postgres::open(database).await?;
    if ledger.is_some() {
        copy_accounts(&source, &target).await?;
    }
    let rooms = source.list().await?;
    let uptime = source.uptime();
    writeln!(io::stdout(), "Copying {} from {} to {database}", count(rooms.len(), "room"), folder.display())?;
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} rooms, {eta} left")?;
    let progress = ProgressBar::new(rooms.len() as u64).with_style(style);
    let complain = |words: String| progress.suspend(|| eprintln!("{words}"));

    let total = rooms.len();
    let mut rooms = rooms.into_iter().peekable();
    let mut copied = 0;
    let mut known = 0;
    while rooms.peek().is_some() {
        let mut batch = Vec::new();
        let mut bytes = 0;
        while let Some(room) = rooms.next_if(|_| batch.len() < ROOMS && bytes < BYTES) {
            let code = room.code;
            match read(&source, ledger.as_ref(), room).await {
                Ok(adoptee) => {
                    bytes += adoptee.log.iter().map(|entry| entry.text.len()).sum::<usize>();
                    batch.push(adoptee);
                }
                Err(error) => complain(format!("Room {code} cannot be read: {error}")),
            }
        }
        let fates = target.adopt(&batch, uptime).await.context("the copy stopped; run it again to go on")?;
        for (Adoptee { room, .. }, fate) in batch.iter().zip(fates) {
            match fate {
                Adopted::Copied => copied += 1,
                Adopted::Known => known += 1,
                Adopted::Diverged => complain(format!("Room {} has gone on differently in the database", room.code)),
            }
        }
        let before = progress.position() as usize;
        let done = total - rooms.len();
        progress.set_position(done as u64);
        // In a log there is no bar, so it gets a line for each tenth.
        if progress.is_hidden() && done < total && before * 10 / total < done * 10 / total {
            eprintln!("{done} of {total} rooms");
        }
    }
    progress.finish_and_clear();
    writeln!(io::stdout(), "Copied {}; {known} there already. The folder keeps its rooms.", count(copied, "room"))?;
    ensure!(copied + known == total, "{} could not be copied", count(total - copied - known, "room"));
    Ok(())
}

async fn read(source: &Sqlite, ledger: Option<&Ledger>, room: Stored) -> Result<Adoptee> {
    let log = source.read(room.code, 0).await?.entries;
    let query = sql!("SELECT ended, listed, drawn, body FROM records WHERE room = $1", room.code);
    let record = match ledger {
        // Without its record a game loses only the time at which it ended.
        Some(ledger) => ledger.first(query).await.unwrap_or_default().filter(RecordRow::is_sound),
        None => None,
    };
    Ok(Adoptee { room, log, record })
}

async fn copy_accounts(source: &Sqlite, target: &Postgres) -> Result<()> {
    let clashes = transfer::clashes(source, target).await?;
    ensure!(
        clashes.is_empty(),
        "nothing was copied, as the database has other accounts named {}; delete one of each pair with `player delete`",
        list(&clashes, "and")
    );
    let Accounts { copied, known } =
        transfer::copy(source, target).await.context("the copy stopped; run it again to go on")?;
    if copied + known > 0 {
        writeln!(io::stdout(), "Copied {}; {known} there already", count(copied, "account"))?;
    }
    Ok(())
}
