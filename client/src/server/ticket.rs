//! The way into one room, for one person.

use boardroom_shared::protocol::{RoomCode, Token};
use serde::{Deserialize, Serialize};

use super::Server;
use crate::text::phrases::is_same_name;

/// All that is needed to get into a room as the same person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub server: Server,
    pub code: RoomCode,
    /// The invitation to pass on, which may have another address than `server`.
    pub link: String,
    pub name: String,
    /// A guest's secret. Without one, the ticket is for the account called `name`, whose token only the keyring has.
    pub token: Option<Token>,
    pub watch: bool,
    /// Whether the player has turned the chat off.
    #[serde(default)]
    pub muted: bool,
}

impl Ticket {
    /// The way to this person's own seat, or else to a free one.
    pub fn new(server: Server, code: RoomCode, name: String, token: Option<Token>) -> Self {
        Self { link: server.link(code), server, code, name, token, watch: false, muted: false }
    }

    pub fn is_called(&self, name: &str) -> bool {
        is_same_name(&self.name, name)
    }

    /// Whether both let the same person into the same room.
    pub fn is_for(&self, other: &Self) -> bool {
        let is_same_account = self.server == other.server && self.name == other.name;
        self.code == other.code && self.token == other.token && (self.token.is_some() || is_same_account)
    }

    /// The same person's way into the room's rematch.
    pub fn for_rematch(self, code: RoomCode) -> Self {
        Self { link: self.link.replace(self.code.as_str(), code.as_str()), code, watch: true, ..self }
    }
}
