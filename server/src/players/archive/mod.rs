//! Finished games. `records` has a row for each, and `results` one for each account that played in it.

mod search;
pub mod spreadsheet;

use boardroom_shared::Seat;
use boardroom_shared::protocol::{FinishedGame, RatingChange, Refusal, RoomCode, TokenHash};
use boardroom_shared::room::Room;

pub use self::search::{Filters, Search};
use crate::store::{Json, Ledger, Statement, sql, time};

/// The record of a game, and when it ended.
pub async fn record(ledger: &Ledger, code: RoomCode) -> Result<Option<(FinishedGame, i64)>, Refusal> {
    let stored = ledger.first(sql!("SELECT body, ended FROM records WHERE room = $1", code)).await?;
    Ok(stored.map(|(Json(game), ended)| (game, ended)))
}

/// What makes the archive agree with a room, whose game may have ended, or have been taken up again.
pub struct Entry {
    pub statements: Vec<Statement>,
    /// By how many that makes it larger.
    pub growth: i64,
}

impl Entry {
    /// `known` is its [`record`] so far, and `changes` are those of a rating that the room has yet to hear of.
    pub fn new(
        room: &Room,
        code: RoomCode,
        changed: i64,
        known: Option<(FinishedGame, i64)>,
        changes: Option<Vec<RatingChange>>,
    ) -> Self {
        let mut statements = Vec::new();
        if known.is_some() {
            statements.push(sql!("DELETE FROM records WHERE room = $1", code));
            statements.push(sql!("DELETE FROM results WHERE room = $1", code));
        }
        let Some(mut game) = room.finished_game(code, String::new()) else {
            return Self { statements, growth: -i64::from(known.is_some()) };
        };
        let growth = i64::from(known.is_none());
        // Chat after the end does not make the game any newer.
        let same = known.filter(|(known, _)| (known.ply, &known.outcome) == (game.ply, &game.outcome));
        let ended = same.map_or(changed, |(_, ended)| ended);
        game.ended = time::show(ended);
        if let Some(changes) = changes {
            game.rating_changes = changes;
        }

        let is_drawn = game.outcome.winners.is_empty();
        let insert = "INSERT INTO records VALUES ($1, $2, $3, $4, $5, $6)";
        statements.push(sql!(insert, code, game.game, ended, game.public, is_drawn, game));
        let finishers =
            Vec::from_iter(room.accounts().into_iter().filter_map(|key| Some((room.final_seat(&key)?, key))));
        statements.extend(finishers.iter().map(|(seat, key)| result(&game, ended, *seat, key, &finishers)));
        Self { statements, growth }
    }
}

fn result(game: &FinishedGame, ended: i64, seat: Seat, key: &TokenHash, finishers: &[(Seat, TokenHash)]) -> Statement {
    let result = match game.outcome.winners {
        winners if winners.is_empty() => "drawn",
        winners if winners.contains(seat) => "won",
        _ => "lost",
    };
    let is_duel = game.seats.len() == 2 && game.seats.iter().all(|player| player.registered && !player.shared);
    let rival = finishers.iter().map(|(_, other)| other).find(|&other| is_duel && other != key);
    let rival = rival.map_or(serde_json::json!(""), |rival| serde_json::json!(rival));
    let points = game.rating_changes.get(seat.index()).map(|change| change.after);
    let insert = "INSERT INTO results VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)";
    sql!(insert, key, ended, game.code, game.game, game.public, result, rival, points.is_some(), points.unwrap_or(0))
}
