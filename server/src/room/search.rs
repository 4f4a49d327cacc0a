//! A room's one search, for the move of a bot or for a hint. The room goes on serving while it runs.

use std::time::Duration;

use boardroom_shared::protocol::Refusal;
use boardroom_shared::room::{BOT_PACE, BotTurn, Event, SearchRequest, SearchResult};
use serde_json::Value;
use tokio::time::Instant;

use super::log::Attempt;
use super::{ConnectionId, RoomTask};
use crate::search_pool::RunningSearch;
use crate::services::RULES_FAILED;

/// How long a bot waits to try again after the rules have panicked under it.
const AFTER_PANIC: Duration = Duration::from_secs(60);

pub struct PendingSearch {
    rev: u64,
    thought: RunningSearch,
    /// The connections that wait for a hint, each with the `id` of its latest request.
    askers: Vec<(ConnectionId, Option<Value>)>,
}

impl PendingSearch {
    /// Waits for the search, if there is one. It has no finding if the game's rules panicked.
    pub async fn finding(thinking: &mut Option<Self>) -> Option<SearchResult> {
        match thinking {
            Some(thinking) => (&mut thinking.thought).await.ok(),
            None => std::future::pending().await,
        }
    }
}

impl RoomTask {
    pub(super) async fn start_bot(&mut self) {
        match self.room.bot_turn(&mut self.rng).expect("a game offers a move on every turn") {
            BotTurn::Move(event) => self.play_bot(event).await,
            BotTurn::Think(request) => drop(self.think(request)),
        }
    }

    pub(super) fn start_hint(&mut self, request: SearchRequest, connection: ConnectionId, id: Option<Value>) {
        let askers = &mut self.think(request).askers;
        askers.retain(|(asker, _)| *asker != connection);
        askers.push((connection, id));
    }

    fn think(&mut self, request: SearchRequest) -> &mut PendingSearch {
        let start = || PendingSearch {
            rev: self.room.rev(),
            thought: self.services.search_pool.start(request),
            askers: Vec::new(),
        };
        self.thinking.get_or_insert_with(start)
    }

    pub(super) async fn conclude(&mut self, finding: Option<SearchResult>) {
        let askers = self.thinking.take().map(|thinking| thinking.askers).unwrap_or_default();
        let Some(finding) = finding else {
            self.rest_until = Instant::now() + AFTER_PANIC;
            return self.refuse_hints(askers, &RULES_FAILED);
        };
        if askers.is_empty() {
            // While the log is in doubt the move is dropped, and the bot thinks again once that is cleared up.
            if let Some(event) = self.room.bot_move(&finding).filter(|_| !self.unsure) {
                self.play_bot(event).await;
            }
        }
        for (connection, id) in askers {
            self.audience.send(connection, &self.room.hint(&finding).unwrap_or_else(|refusal| refusal.answer(id)));
        }
    }

    /// Stops a search of a position that the room has left.
    pub(super) fn drop_stale_search(&mut self) {
        if let Some(stale) = self.thinking.take_if(|thinking| thinking.rev != self.room.rev()) {
            self.refuse_hints(stale.askers, &Refusal::Stale);
        }
    }

    fn refuse_hints(&mut self, askers: Vec<(ConnectionId, Option<Value>)>, refusal: &Refusal) {
        for (connection, id) in askers {
            self.audience.send(connection, &refusal.answer(id));
        }
    }

    async fn play_bot(&mut self, event: Event) {
        if self.commit(&event, self.services.uptime.now()).await == Ok(Attempt::Stored) && self.room.has_only_bots() {
            self.rest_until = Instant::now() + BOT_PACE;
        }
    }
}
