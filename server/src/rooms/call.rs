//! What the rest of the server asks of a room.

use boardroom_shared::Seats;
use boardroom_shared::protocol::{Extras, Glimpse, Refusal, Request, Summary, Token, TokenHash};
use boardroom_shared::room::{Person, Ruling};
use bytes::Bytes;
use tokio::sync::oneshot;

use super::audience::ConnectionId;
use super::audience::outbox::Wire;
use crate::limits::Peer;
use crate::limits::memory::Reservation;

/// It is kept small, as each room's queue has space for 32.
pub enum Call {
    Join(Box<(Arrival, Inquiry<Wire>)>),
    /// Unreadable frames come this way too, so that every answer keeps its place in line.
    Request(Box<(ConnectionId, Request)>),
    Leave(ConnectionId),
    /// How many milliseconds a connection's messages now take, there and back.
    Lag(ConnectionId, u32),
    Summary(Box<Inquiry<Summary>>),
    Glimpse(Box<Inquiry<Glimpse>>),
    /// With the seats that the file is to name as the saver's.
    Save(Box<(Seats, Inquiry<Bytes>)>),
    Errand(Box<(Errand, Inquiry<bool>)>),
    /// Another server, or the room before this one, has written to this room.
    Changed,
    /// Anything may have happened to the store.
    Recheck,
    /// The server is stopping.
    Close,
}

#[derive(Clone)]
pub struct Arrival {
    pub connection: ConnectionId,
    pub peer: Peer,
    pub token: Token,
    pub person: Person,
    pub watch: bool,
    pub extras: Extras,
}

/// What a room is to do for an account or a tournament.
#[derive(Clone)]
pub enum Errand {
    /// Only to be filed.
    File,
    /// To give a guest's part to an account.
    Claim { guest: TokenHash, account: Person },
    /// To note that an account has turned the challenge down.
    Decline(TokenHash),
    /// To end its game on an organiser's word.
    Rule(Ruling),
    /// To give an entrant's seat to their new code.
    Reseat { former: Vec<TokenHash>, entrant: Person },
}

/// A question from someone who is not in the room.
pub struct Inquiry<T> {
    pub peer: Peer,
    /// The memory that the answer may take on its way out.
    pub transit: Reservation,
    pub reply: oneshot::Sender<Result<T, Declined>>,
}

/// Why an [`Inquiry`] got no answer.
pub enum Declined {
    Refused(Refusal),
    /// Ask again with so many bytes reserved.
    NeedsTransit(usize),
}

impl From<Refusal> for Declined {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Call {
    /// Who is waiting for an answer.
    pub fn peer(&self) -> Option<Peer> {
        match self {
            Self::Join(join) => Some(join.0.peer),
            Self::Summary(inquiry) => Some(inquiry.peer),
            Self::Glimpse(inquiry) => Some(inquiry.peer),
            Self::Save(save) => Some(save.1.peer),
            Self::Errand(errand) => Some(errand.1.peer),
            _ => None,
        }
    }

    /// Answers on behalf of a room that could not be loaded.
    pub fn refuse(self, refusal: Refusal) {
        match self {
            Self::Join(join) => drop(join.1.reply.send(Err(refusal.into()))),
            Self::Summary(inquiry) => drop(inquiry.reply.send(Err(refusal.into()))),
            Self::Glimpse(inquiry) => drop(inquiry.reply.send(Err(refusal.into()))),
            Self::Save(save) => drop(save.1.reply.send(Err(refusal.into()))),
            Self::Errand(errand) => drop(errand.1.reply.send(Err(refusal.into()))),
            _ => {}
        }
    }
}
