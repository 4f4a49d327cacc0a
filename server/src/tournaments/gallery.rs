//! The small boards of a tournament's games in play.

use std::collections::HashMap;
use std::time::Duration;

use boardroom_shared::protocol::{Glimpse, Glimpses, Refusal, RoomCode};
use bytes::Bytes;
use futures_util::future::join_all;
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::state::State;

const PAGE: usize = 60;
/// However many are looking, a room is asked no more often than this.
const FRESH: Duration = Duration::from_secs(1);

/// The pages that have lately been asked for.
#[derive(Default)]
pub struct Gallery(Mutex<HashMap<usize, Page>>);

struct Page {
    json: Bytes,
    made: Instant,
    /// That of the tournament's log.
    length: usize,
}

impl Gallery {
    /// One page, from 1, as JSON. A room that does not answer is left out.
    pub async fn page<F>(&self, state: &State, number: usize, ask_room: impl Fn(RoomCode) -> F) -> Bytes
    where
        F: Future<Output = Result<Glimpse, Refusal>>,
    {
        let mut pages = self.0.lock().await;
        pages.retain(|_, page| page.made.elapsed() < FRESH && page.length >= state.length);
        if let Some(page) = pages.get(&number) {
            return page.json.clone();
        }
        let codes = Vec::from_iter(state.meetings().iter().filter_map(|meeting| Some(meeting.game_in_play()?.room)));
        let shown = codes.chunks(PAGE).nth(number - 1).unwrap_or_default();
        let boards = join_all(shown.iter().copied().map(ask_room)).await.into_iter().flatten().collect();
        let glimpses = Glimpses { boards, next: (codes.len().div_ceil(PAGE) > number).then(|| number + 1) };
        let json = Bytes::from(serde_json::to_vec(&glimpses).expect("a view is plain data"));
        pages.insert(number, Page { json: json.clone(), made: Instant::now(), length: state.length });
        json
    }
}
