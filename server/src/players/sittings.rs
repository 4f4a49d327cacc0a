//! Each player's list of games in play.

use std::time::Duration;

use boardroom_shared::protocol::{Refusal, RoomCode, Sitting, TokenHash};
use boardroom_shared::room::Room;

use super::{Account, blocks};
use crate::store::{Json, Ledger, Statement, sql};

/// How many games are listed.
const MOST: usize = 1000;

/// One room, as it stands on its accounts' lists. A `left` here is a deadline.
pub struct Listed(Vec<(TokenHash, usize, Sitting)>);

impl Listed {
    pub fn of(room: &Room, code: RoomCode) -> Self {
        let row = |key| room.sitting(code, &key).map(|sitting| (key, room.game().ply(), sitting));
        Self(room.accounts().into_iter().filter_map(row).collect())
    }

    pub async fn read(ledger: &Ledger, code: RoomCode) -> Result<Self, Refusal> {
        let rows = ledger.all(sql!("SELECT player, ply, body FROM sittings WHERE room = $1", code)).await?;
        Ok(Self(rows.into_iter().map(|(key, ply, Json(sitting))| (key, ply, sitting)).collect()))
    }

    /// What puts it on those lists, and on no others.
    pub fn statements(&self, code: RoomCode) -> Vec<Statement> {
        let insert = |(key, ply, sitting): &(_, _, _)| {
            sql!("INSERT INTO sittings VALUES ($1, $2, $3, $4)", code, key, ply, sitting)
        };
        std::iter::once(sql!("DELETE FROM sittings WHERE room = $1", code)).chain(self.0.iter().map(insert)).collect()
    }

    /// Those whom the game has begun to wait for since it was listed `before`.
    pub fn newly_awaited(self, before: &Self) -> Vec<(TokenHash, Sitting)> {
        let was_awaited =
            |key: &TokenHash, ply: usize| before.0.iter().any(|old| (&old.0, old.1) == (key, ply) && old.2.your_turn);
        let awaited = self.0.into_iter().filter(|(key, ply, sitting)| sitting.your_turn && !was_awaited(key, *ply));
        awaited.map(|(key, _, sitting)| (key, sitting)).collect()
    }
}

/// Those that wait for the player come first, by the time that is left at uptime `now`.
pub async fn of(ledger: &Ledger, player: &Account, now: Duration) -> Result<Vec<Sitting>, Refusal> {
    let query = "SELECT body FROM sittings WHERE player = $1 ORDER BY ply DESC LIMIT $2";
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
