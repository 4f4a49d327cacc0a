//! Finding finished games, newest first. A page begins where the last one ended, so every page costs the same.

use boardroom_shared::protocol::{ArchivePage, FinishedGame, Refusal, RoomCode, TokenHash};
use boardroom_shared::text::{printable, quote};
use serde::Deserialize;

use crate::players::accounts;
use crate::store::{Cell, Json, Ledger, Statement, sql, time};

/// A search as it is asked for. An empty part is no filter, as a form sends its blank fields.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Filters {
    pub player: String,
    pub game: String,
    result: String,
    from: String,
    to: String,
    pub code: String,
    page: String,
}

#[derive(Clone)]
pub struct Search {
    /// All of the query but its order and where it begins.
    query: Statement,
    /// When the last game of the page before ended, and its code.
    after: Option<(i64, RoomCode)>,
}

impl Search {
    /// It finds the public games, and the private ones of the `viewer`'s.
    pub async fn new(ledger: &Ledger, filters: &Filters, viewer: Option<&TokenHash>) -> Result<Self, Refusal> {
        let Filters { player, game, result, from, to, code: _, page } = filters;
        let mut query = match player.trim() {
            "" => of_everyone(result)?,
            name => of_player(&accounts::named(ledger, name).await?.key, result, viewer)?,
        };
        if !game.is_empty() {
            query.push(" AND game = ?", [Cell::Text(printable(game).trim().to_lowercase())]);
        }
        if !from.is_empty() {
            query.push(" AND ended >= ?", [Cell::Number(day(from)?)]);
        }
        if !to.is_empty() {
            query.push(" AND ended < ?", [Cell::Number(day(to)? + time::DAY)]);
        }
        let after = (!page.is_empty()).then(|| place(page)).transpose()?;
        Ok(Self { query, after })
    }

    /// One game, private or not.
    pub fn for_code(code: RoomCode) -> Self {
        Self { query: sql!("SELECT body, ended FROM records WHERE room = $1", code), after: None }
    }

    /// Every game of one player's, private or not.
    pub fn own(player: &TokenHash) -> Self {
        Self { query: of_player(player, "", Some(player)).expect("it asks for no result"), after: None }
    }

    /// The next so many games.
    pub async fn page(&mut self, ledger: &Ledger, size: usize) -> Result<ArchivePage, Refusal> {
        let mut query = self.query.clone();
        if let Some((ended, code)) = self.after {
            query.push(" AND (ended, room) < (?, ?)", [Cell::Number(ended), Cell::of(&code)]);
        }
        query.push(" ORDER BY ended DESC, room DESC LIMIT ?", [Cell::of(&(size + 1))]);
        let mut rows: Vec<(Json<FinishedGame>, i64)> = ledger.all(query).await?;
        let has_more = rows.len() > size;
        rows.truncate(size);
        self.after = rows.last().map(|(Json(game), ended)| (*ended, game.code)).or(self.after);
        let next = self.after.filter(|_| has_more).map(|(ended, code)| format!("{ended}-{code}"));
        Ok(ArchivePage { games: rows.into_iter().map(|(Json(game), _)| game).collect(), next })
    }
}

fn of_everyone(result: &str) -> Result<Statement, Refusal> {
    let mut query = sql!("SELECT body, ended FROM records WHERE listed = 1");
    match result {
        "" => {}
        "drawn" | "decisive" => query.push(" AND drawn = ?", [Cell::of(&(result == "drawn"))]),
        _ => {
            return Err(Refusal::Invalid(format!(
                "with no player, the result must be drawn or decisive, not {}",
                quote(result)
            )));
        }
    }
    Ok(query)
}

fn of_player(player: &TokenHash, result: &str, viewer: Option<&TokenHash>) -> Result<Statement, Refusal> {
    let select =
        "SELECT (SELECT body FROM records WHERE room = found.room), ended FROM results AS found WHERE player = $1";
    let mut query = sql!(select, player);
    match viewer {
        None => query.push(" AND listed = 1", []),
        Some(viewer) if viewer == player => {}
        Some(viewer) => {
            let test = " AND (listed = 1 OR (SELECT count(*) FROM results WHERE room = found.room AND player = ?) > 0)";
            query.push(test, [Cell::of(viewer)]);
        }
    }
    match result {
        "" => {}
        "decisive" => query.push(" AND result <> 'drawn'", []),
        "won" | "lost" | "drawn" => query.push(" AND result = ?", [Cell::of(&result)]),
        _ => {
            return Err(Refusal::Invalid(format!(
                "the result must be won, lost, drawn or decisive, not {}",
                quote(result)
            )));
        }
    }
    Ok(query)
}

fn day(text: &str) -> Result<i64, Refusal> {
    time::start_of(text.trim())
        .ok_or_else(|| Refusal::Invalid(format!("{} is not a day; write one as 2026-12-31", quote(text))))
}

fn place(page: &str) -> Result<(i64, RoomCode), Refusal> {
    let read = |(ended, code): (&str, &str)| Some((ended.parse().ok()?, code.parse().ok()?));
    page.split_once('-')
        .and_then(read)
        .ok_or_else(|| Refusal::Invalid("the page must be the \"next\" of the page before".into()))
}
