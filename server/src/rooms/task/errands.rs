//! What a room does for an account or a tournament that is not connected to it.

use boardroom_shared::protocol::Refusal;

use super::RoomTask;
use crate::rooms::call::Errand;
use crate::rooms::log::Attempt;

impl RoomTask {
    /// Says whether the errand changed the room, which is filed either way.
    pub(super) async fn run_errand(&mut self, errand: &Errand) -> Result<bool, Refusal> {
        let is_changed = loop {
            self.replica.refresh(&mut self.audience).await?;
            let event = match errand {
                Errand::File => None,
                Errand::Claim { guest, account } => self.room().claim(guest, account),
                Errand::Decline(key) => self.room().decline_challenge(key),
                Errand::Rule(ruling) => self.room().rule(ruling),
                Errand::Reseat { former, entrant } => self.room().reseat(former, entrant),
            };
            let Some(event) = event else { break false };
            if self.replica.commit(&event, self.services.uptime.now(), &mut self.audience).await? == Attempt::Stored {
                break true;
            }
        };
        self.replica.file(&mut self.audience).await.map(|()| is_changed)
    }
}
