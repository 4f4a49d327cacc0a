//! Each player's list of games in play.

use std::time::Duration;

use boardroom_shared::protocol::{Refusal, RoomCode, Sitting, TokenHash};
use boardroom_shared::room::Room;

use super::{Account, Json, Ledger, blocks};
use crate::store::{Statement, sql};

/// How many games are listed.
const MOST: usize = 1000;

/// What puts a room on the lists of its accounts, and on no others. A stored `left` is a deadline.
pub fn statements(room: &Room, code: RoomCode) -> Vec<Statement> {
    let insert = |key: TokenHash| {
        let sitting = room.sitting(code, &key)?;
        Some(sql!("INSERT INTO sittings VALUES ($1, $2, $3, $4)", code, key, room.rev(), sitting))
    };
    let clear = sql!("DELETE FROM sittings WHERE room = $1", code);
    std::iter::once(clear).chain(room.accounts().into_iter().filter_map(insert)).collect()
}

/// Those that wait for the player come first, by the time that is left at uptime `now`.
pub async fn of(ledger: &Ledger, player: &Account, now: Duration) -> Result<Vec<Sitting>, Refusal> {
    let query = "SELECT body FROM sittings WHERE player = $1 ORDER BY rev DESC LIMIT $2";
    let stored: Vec<Json<Sitting>> = ledger.column(sql!(query, player.key, MOST)).await?;
    let blocked = blocks::of(ledger, player).await?;
    let is_unwanted =
        |game: &Sitting| game.seats.is_empty() && game.challenge.as_ref().is_some_and(|it| blocked.contains(&it.by));
    let mut games = Vec::from_iter(stored.into_iter().map(|Json(game)| game).filter(|game| !is_unwanted(game)));
    for game in &mut games {
        game.left = game.left.map(|deadline| deadline.saturating_sub(now.as_millis() as u64));
    }
    games.sort_by_key(|game| (!game.your_turn, game.left.unwrap_or(u64::MAX), game.code.to_string()));
    Ok(games)
}
