//! What clients and rooms say to each other. Over a websocket, each [`Request`] and [`Message`] is one JSON object.

mod archive;
mod clock;
mod code;
mod command;
mod compact;
mod http;
mod message;
mod narrator;
mod new_room;
mod notices;
mod offer;
mod permissions;
mod players;
mod refusal;
mod request;
mod seek;
mod settings;
mod snapshot;
mod timing;
mod token;
mod tournament;
mod update;

pub use archive::{ArchivePage, FinishedGame, RatingChange};
pub use clock::{Clocks, TimeControl};
pub use code::RoomCode;
pub use command::{Command, Extras, LONGEST_PAUSE};
pub use compact::CompactUpdate;
pub use http::{Advert, Card, Contents, Created, FiledGame, Found, Listing, Lobby, Summary, Workshop};
pub use message::{ChatLine, Effect, Message, PlanChange, Welcome};
pub use narrator::Narrator;
pub use new_room::NewRoom;
pub use offer::{Offer, OfferEnd, OfferKind};
pub use permissions::{CommandKind, Countdown, Permissions};
pub use players::{
    Claim, Credentials, Leader, Leaderboard, Me, Profile, Rating, RatingHistory, RatingPoint, Rival, SignedIn, Site,
    Sitting, Sittings, Vacation,
};
pub use refusal::{ErrorCode, Failure, Refusal};
pub use request::{Request, clean_name};
pub use seek::{NewSeek, Seeking};
pub use settings::{AbsenceRule, Challenge, Pair, UndoRule};
pub(crate) use snapshot::CHAT_SHOWN;
pub use snapshot::{HIDDEN, Player, Snapshot};
pub use timing::{TimeoutRule, Timing};
pub use token::{Token, TokenHash};
pub use tournament::*;
pub use update::{Cause, Entry, Splice, Standing, Update};
