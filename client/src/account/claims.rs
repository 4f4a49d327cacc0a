//! Moving the games that this machine played as a guest to an account.

use std::collections::HashSet;

use anyhow::Result;
use boardroom_shared::protocol::{self, RoomCode};
use boardroom_shared::text::count;
use reqwest::Method;
use serde::Deserialize;
use serde_json::json;

use super::requests::MANY_ROOMS_TIME;
use super::{Account, usual_name};
use crate::recent::{Claim, RecentGame};
use crate::server::Ticket;

/// The most rooms that a server takes in one request.
const BATCH: usize = 50;

/// A game that a guest has a part in, and the way to it.
struct GuestGame {
    entry: RecentGame,
    name: String,
    room: protocol::Claim,
}

#[derive(Deserialize)]
struct Answer {
    claimed: Vec<RoomCode>,
}

impl Account {
    /// How many of this machine's games on the account's server are still a guest's.
    pub fn guest_game_count(&self) -> usize {
        self.guest_games().len()
    }

    /// Moves them to the account, and says what became of them, if there were any.
    pub async fn claim_guest_games(&self) -> Result<Option<String>> {
        let games = self.guest_games();
        let mut moved = 0;
        for batch in games.chunks(BATCH) {
            moved += self.claim_batch(batch).await?;
        }
        let left = games.len() - moved;
        let done =
            (moved > 0).then(|| format!("Your account now has {} that you played as a guest.", count(moved, "game")));
        let undone = (left > 0).then(|| {
            let reasons = "is open in another window, is gone, or has you in another seat";
            format!("{} could not be moved. A game stays a guest's if it {reasons}.", count(left, "game"))
        });
        Ok(done.into_iter().chain(undone).reduce(|done, undone| format!("{done} {undone}")))
    }

    /// Returns how many were moved. A game that another window has open is left, or that window would lose its seat.
    async fn claim_batch(&self, games: &[GuestGame]) -> Result<usize> {
        let held: Vec<(&GuestGame, Claim)> =
            games.iter().filter_map(|game| Some((game, game.entry.claim()?))).collect();
        let rooms = Vec::from_iter(held.iter().map(|(game, _)| &game.room));
        let call = self.call(Method::POST, "api/me/claims").json(&json!({ "rooms": rooms }))?;
        let Answer { claimed } = self.checked(call.allowing(MANY_ROOMS_TIME).read().await)?;
        let moved = Vec::from_iter(held.iter().filter(|(game, _)| claimed.contains(&game.room.code)));
        for (game, claim) in &moved {
            let mut memo = game.entry.memo.clone();
            memo.ticket = memo.ticket.map(|ticket| Ticket { name: self.name.clone(), token: None, ..ticket });
            claim.stamp(&memo, game.entry.used)?;
        }
        Ok(moved.len())
    }

    /// One for each room. Where several guests played from here, it is the one most likely to be this player.
    fn guest_games(&self) -> Vec<GuestGame> {
        let as_guest = |entry: RecentGame| {
            let has_part = (entry.memo.seated || entry.memo.is_host) && !entry.memo.is_gone;
            let ticket = entry.memo.ticket.clone().filter(|ticket| has_part && ticket.server == self.server)?;
            let room = protocol::Claim { code: ticket.code, token: ticket.token? };
            Some(GuestGame { entry, name: ticket.name, room })
        };
        let entries = self.recent.list();
        let seats = entries.iter().filter(|entry| entry.memo.seated).filter_map(|entry| entry.memo.ticket.as_ref());
        let own_seats = seats.filter(|ticket| ticket.is_for(&self.ticket(ticket.code)));
        let mut rooms = HashSet::<RoomCode>::from_iter(own_seats.map(|ticket| ticket.code));
        let mut games = Vec::from_iter(entries.into_iter().filter_map(as_guest));
        games.sort_by_key(|game| (!self.is_called(&game.name), game.name != usual_name()));
        games.retain(|game| rooms.insert(game.room.code));
        games
    }
}
