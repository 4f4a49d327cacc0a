//! A room's one search, for the move of a bot or for a hint. The room goes on serving while it runs.

use std::time::Duration;

use boardroom_shared::protocol::Refusal;
use boardroom_shared::room::{Conclusion, SearchKey, SearchRequest, SearchResult};
use serde_json::Value;

use super::{ConnectionId, RoomTask};
use crate::limits::Cost;
use crate::search_pool::RunningSearch;
use crate::services::RULES_FAILED;

/// How long a bot waits to try again after the rules have panicked under it.
const AFTER_PANIC: Duration = Duration::from_secs(60);

pub struct PendingSearch {
    key: SearchKey,
    running: RunningSearch,
    /// The connections that wait for a hint, each with the `id` of its latest request.
    askers: Vec<(ConnectionId, Option<Value>)>,
}

impl PendingSearch {
    /// Waits for the search, if there is one. It has no result if the game's rules panicked.
    pub async fn result(search: &mut Option<Self>) -> Option<SearchResult> {
        match search {
            Some(search) => (&mut search.running).await.ok(),
            None => std::future::pending().await,
        }
    }
}

impl RoomTask {
    /// Starts a search, unless the same one is running.
    pub(super) fn start_search(&mut self, request: SearchRequest) -> &mut PendingSearch {
        self.drop_stale_search();
        let key = request.key();
        let start = || PendingSearch { key, running: self.services.search_pool.start(request), askers: Vec::new() };
        self.search.get_or_insert_with(start)
    }

    pub(super) fn start_hint(
        &mut self,
        request: SearchRequest,
        connection: ConnectionId,
        id: &Option<Value>,
    ) -> Result<(), Refusal> {
        self.charge(connection, Cost::Hint, 1)?;
        let askers = &mut self.start_search(request).askers;
        askers.retain(|(asker, _)| *asker != connection);
        askers.push((connection, id.clone()));
        Ok(())
    }

    pub(super) async fn conclude(&mut self, result: Option<SearchResult>) {
        let askers = self.search.take().map(|search| search.askers).unwrap_or_default();
        let Some(result) = result else {
            self.replica.rest(AFTER_PANIC);
            return self.refuse_hints(askers, &RULES_FAILED);
        };
        match self.room().conclude(result) {
            // While the log is in doubt the move is dropped, and the bot thinks again once that is cleared up.
            Ok(Conclusion::Store(_)) if self.replica.is_unsure() => {}
            Ok(Conclusion::Store(event)) => self.store_unasked(&event).await,
            Ok(Conclusion::Reply(hint)) => askers.iter().for_each(|(asker, _)| self.audience.send(*asker, &hint)),
            Err(refusal) => self.refuse_hints(askers, &refusal),
        }
    }

    /// Stops a search that the room has no more use for.
    pub(super) fn drop_stale_search(&mut self) {
        if let Some(stale) = self.search.take_if(|search| !self.replica.room.wants(search.key)) {
            self.refuse_hints(stale.askers, &Refusal::Stale);
        }
    }

    fn refuse_hints(&mut self, askers: Vec<(ConnectionId, Option<Value>)>, refusal: &Refusal) {
        for (connection, id) in askers {
            self.audience.send(connection, &refusal.answer(id));
        }
    }
}
