//! What clients and rooms say to each other. Over a websocket, each [`Request`] and [`Message`] is one JSON object.

mod clock;
mod code;
mod command;
mod http;
mod message;
mod narrator;
mod permissions;
mod refusal;
mod settings;
mod snapshot;
mod token;

pub use clock::{Clocks, TimeControl};
pub use code::RoomCode;
pub use command::{Command, Request, clean_name};
pub use http::{Advert, Card, Contents, Created, FiledGame, Found, Listing, Lobby, NewRoom, Summary, Workshop};
pub use message::{Cause, ChatLine, Entry, Message, Offer, OfferEnd, OfferKind, Splice, Standing, Update, Welcome};
pub use narrator::Narrator;
pub use permissions::{CommandKind, Countdown, Permissions};
pub use refusal::{ErrorCode, Failure, Refusal};
pub use settings::{AbsenceRule, Pair, UndoRule};
pub(crate) use snapshot::CHAT_SHOWN;
pub use snapshot::{HIDDEN, Player, Snapshot};
pub use token::{Token, TokenHash};
