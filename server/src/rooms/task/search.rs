//! A room's searches: at most one for each seat that is to move. The room goes on serving while they run.

use std::time::Duration;

use boardroom_shared::protocol::Refusal;
use boardroom_shared::room::{Conclusion, SearchKey, SearchRequest, SearchResult};
use futures_util::future::select_all;
use serde_json::Value;

use super::RoomTask;
use crate::limits::Cost;
use crate::rooms::audience::ConnectionId;
use crate::services::RULES_FAILED;
use crate::services::search_pool::RunningSearch;

/// How long a bot waits to try again after the rules have panicked under it.
const AFTER_PANIC: Duration = Duration::from_secs(60);

pub struct PendingSearch {
    key: SearchKey,
    running: RunningSearch,
    /// The connections that wait for a hint, each with the `id` of its latest request.
    askers: Vec<(ConnectionId, Option<Value>)>,
}

impl PendingSearch {
    pub fn is_for_bot(&self) -> bool {
        !self.key.is_for_hint()
    }

    /// Waits for one of the searches, if there are any, and gives its index. It has no result if the rules panicked.
    pub async fn first_result(searches: &mut [Self]) -> (usize, Option<SearchResult>) {
        if searches.is_empty() {
            return std::future::pending().await;
        }
        let (result, index, _) = select_all(searches.iter_mut().map(|search| &mut search.running)).await;
        (index, result.ok())
    }
}

impl RoomTask {
    /// Starts a search, unless the same one is running.
    pub(super) fn start_search(&mut self, request: SearchRequest) -> &mut PendingSearch {
        self.drop_stale_searches();
        let key = request.key();
        let index = self.searches.iter().position(|search| search.key == key).unwrap_or(self.searches.len());
        if index == self.searches.len() {
            self.searches.push(PendingSearch {
                key,
                running: self.services.search_pool.start(request),
                askers: Vec::new(),
            });
        }
        &mut self.searches[index]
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

    pub(super) async fn conclude(&mut self, index: usize, result: Option<SearchResult>) {
        let askers = self.searches.remove(index).askers;
        let Some(result) = result else {
            self.replica.rest(AFTER_PANIC);
            return self.refuse_hints(askers, &RULES_FAILED);
        };
        if let Some(report) = self.room().report(&result).filter(|_| !self.replica.is_unsure()) {
            self.store_unasked(&report).await;
        }
        match self.replica.room.conclude(result, &mut self.rng) {
            // While the log is in doubt the move is dropped, and the bot thinks again once that is cleared up.
            Ok(Conclusion::Store(_)) if self.replica.is_unsure() => {}
            Ok(Conclusion::Store(event)) => self.store_unasked(&event).await,
            Ok(Conclusion::Reply(hint)) => askers.iter().for_each(|(asker, _)| self.audience.send(*asker, &hint)),
            Err(refusal) => self.refuse_hints(askers, &refusal),
        }
    }

    /// Stops the searches that the room has no more use for.
    pub(super) fn drop_stale_searches(&mut self) {
        while let Some(index) = self.searches.iter().position(|search| !self.room().wants(search.key)) {
            let stale = self.searches.remove(index);
            self.refuse_hints(stale.askers, &Refusal::Stale);
        }
    }

    fn refuse_hints(&mut self, askers: Vec<(ConnectionId, Option<Value>)>, refusal: &Refusal) {
        for (connection, id) in askers {
            self.audience.send(connection, &refusal.answer(id));
        }
    }
}
