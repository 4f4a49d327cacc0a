//! What anyone may read of a player, and the leaderboards.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use boardroom_shared::protocol::{Leader, Leaderboard, Profile, RatingHistory, RatingPoint, Refusal, Rival, TokenHash};

use super::ratings::Strength;
use super::{Account, Status};
use crate::store::{Json, Ledger, sql, time};

/// How many of a player's latest games for two count in their scores against others, and how many others are named.
const DUELS: usize = 1000;
const RIVALS: usize = 50;
const POINTS: usize = 500;
const LEADERS: usize = 100;

/// A private game counts only for a `viewer` who played in it.
pub async fn of(ledger: &Ledger, player: &Account, viewer: Option<&TokenHash>) -> Result<Profile, Refusal> {
    let ratings: Vec<(String, Json<Strength>)> =
        ledger.all(sql!("SELECT game, body FROM ratings WHERE player = $1", player.key)).await?;
    Ok(Profile {
        name: player.name.clone(),
        joined: time::show(player.joined),
        ratings: ratings.into_iter().map(|(game, Json(strength))| (game, strength.shown())).collect(),
        rivals: rivals(ledger, &player.key, viewer).await?,
        away_until: player.vacation().until,
        banned: player.status == Status::Banned,
    })
}

async fn rivals(ledger: &Ledger, player: &TokenHash, viewer: Option<&TokenHash>) -> Result<Vec<Rival>, Refusal> {
    let query = "
        SELECT coalesce((SELECT name FROM players WHERE key = rival), ''), result, count(*) FROM (
            SELECT rival, result FROM results WHERE player = $1 AND rival <> '' AND (listed = 1 OR $2 IN (player, rival))
            ORDER BY ended DESC LIMIT $3
        ) AS duels GROUP BY rival, result";
    let viewer = viewer.map_or(serde_json::json!("nobody"), |viewer| serde_json::json!(viewer));
    let counts: Vec<(String, String, u32)> = ledger.all(sql!(query, player, viewer, DUELS)).await?;

    let mut by_name = BTreeMap::new();
    for (name, result, games) in counts.into_iter().filter(|(name, ..)| !name.is_empty()) {
        let rival = by_name.entry(name.clone()).or_insert(Rival { name, won: 0, drawn: 0, lost: 0 });
        match result.as_str() {
            "won" => rival.won = games,
            "lost" => rival.lost = games,
            _ => rival.drawn = games,
        }
    }
    let mut rivals = Vec::from_iter(by_name.into_values());
    rivals.sort_by_key(|rival| Reverse(rival.won + rival.drawn + rival.lost));
    rivals.truncate(RIVALS);
    Ok(rivals)
}

pub async fn history(ledger: &Ledger, player: &Account, game: &str) -> Result<RatingHistory, Refusal> {
    let query =
        "SELECT ended, points FROM results WHERE player = $1 AND game = $2 AND rated = 1 ORDER BY ended DESC LIMIT $3";
    let rows: Vec<(i64, i32)> = ledger.all(sql!(query, player.key, game, POINTS)).await?;
    let point = |(ended, rating)| RatingPoint { time: time::show(ended), rating };
    Ok(RatingHistory { points: rows.into_iter().rev().map(point).collect() })
}

pub async fn leaderboard(ledger: &Ledger, game: &str) -> Result<Leaderboard, Refusal> {
    let query = "
        SELECT (SELECT name FROM players WHERE key = player), body FROM ratings
        WHERE game = $1 AND (SELECT status FROM players WHERE key = player) = 'active'
        ORDER BY points DESC, player DESC LIMIT $2";
    let rows: Vec<(String, Json<Strength>)> = ledger.all(sql!(query, game, LEADERS)).await?;
    Ok(Leaderboard {
        players: rows.into_iter().map(|(name, Json(strength))| Leader { name, rating: strength.shown() }).collect(),
    })
}
