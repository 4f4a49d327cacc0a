//! What clients and rooms say to each other. Over a websocket, each [`Request`] and [`Message`] is one JSON object.

mod code;
mod command;
mod http;
mod message;
mod refusal;
mod snapshot;
mod token;
#[cfg(test)]
mod typescript;

pub use code::RoomCode;
pub use command::{Command, Request, clean_name};
pub use http::{Created, Found, Listing, NewRoom, Summary};
pub use message::{Cause, Message, Offer, OfferEnd, OfferKind, Standing, Update, Welcome};
pub use refusal::{ErrorCode, Failure, Refusal};
pub use snapshot::{Player, Snapshot, UndoRule};
pub use token::{Token, TokenHash};
