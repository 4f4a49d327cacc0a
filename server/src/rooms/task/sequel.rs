//! The room of a rematch.

use boardroom_shared::protocol::{Refusal, RoomCode};
use boardroom_shared::room::Opening;

use super::RoomTask;
use crate::limits::Cost;
use crate::players::blocks;
use crate::rooms::audience::ConnectionId;
use crate::rooms::create::{create_as, file_soon};
use crate::rooms::log::format::json;
use crate::store::{ChangeHint, Entry, StoreError, Write};

impl RoomTask {
    /// Refuses a rematch between two accounts of which either has blocked the other.
    pub(super) async fn ensure_welcome(&mut self, connection: ConnectionId) -> Result<(), Refusal> {
        let asker = self.audience.member(connection).person.key.clone();
        for other in self.room().accounts() {
            if blocks::is_between(&self.services.ledger, &asker, &other).await? {
                return Err(Refusal::Forbidden("you cannot ask this player for a rematch".into()));
            }
        }
        Ok(())
    }

    /// Makes the room, under a new code unless one is given.
    pub(super) async fn open_sequel(
        &mut self,
        connection: ConnectionId,
        mut opening: Box<Opening>,
        code: Option<RoomCode>,
    ) -> Result<RoomCode, Refusal> {
        self.charge(connection, Cost::Room, 1)?;
        opening.follows = Some(self.replica.code());
        create_as(&self.services, code, 0, move || Ok(*opening)).await
    }

    /// Gets the room ready for someone who is about to be sent there. It may have expired since it was offered.
    pub(super) async fn prepare_sequel(&mut self, connection: ConnectionId, code: RoomCode) -> Result<(), Refusal> {
        if self.services.store.read_up_to(code, 0, 0).await == Err(StoreError::Gone) {
            if self.audience.member(connection).viewer.is_watcher() {
                return Err(Refusal::NoSuchOffer("the room of the rematch is no longer on the server"));
            }
            let opening = Box::new(self.room().sequel());
            self.open_sequel(connection, opening, Some(code)).await?;
        }
        if let Some(event) = self.room().chat_for_sequel() {
            // Only a log that has nothing but its opening takes this, so the chat is brought over once.
            let entry = Entry { at: self.services.uptime.now(), text: json(&event) };
            let store = &self.services.store;
            if store.write(Write::Append { room: code, seq: 1, entry, starts_play: false, file_by: None }).await.is_ok()
            {
                let _ = store.hints().send(ChangeHint::Rooms(vec![code]));
            }
        }
        if !self.room().accounts().is_empty() {
            let _ = file_soon(&self.services, code).await;
        }
        Ok(())
    }
}
