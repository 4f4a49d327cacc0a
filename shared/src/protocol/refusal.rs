//! Why a command or a request was turned down.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Message, TournamentCode};
use crate::text::{count, minutes_in_words};
use crate::{MoveError, Seat, SetupError};

/// A reason to turn something down. It prints as a sentence that a player can act on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence describes it")]
pub enum Refusal {
    #[error("the message is not valid: {0}")]
    BadMessage(String),
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("{name} loses on the spot: the game would end because {reason}")]
    WouldLose { name: String, reason: String },
    #[error("it is not your turn: {0} is to move")]
    NotYourTurn(Seat),
    #[error("you are watching; only a seated player can do that")]
    Watching,
    #[error("you do not hold the seat of {0}")]
    NotYourSeat(Seat),
    #[error("there is no {seat}: this game has {}", count(*.seats, "seat"))]
    NoSuchSeat { seat: Seat, seats: usize },
    #[error("the seat of {0} is taken")]
    SeatTaken(Seat),
    #[error("only the host can do that, or a seated player once the host has been away for a minute")]
    NotHost,
    #[error("the bot is making the move that you ran out of time for; take your seat back after that")]
    BotIsMoving,
    #[error("{seat} keeps the seat {until}")]
    SeatKept { seat: Seat, until: &'static str },
    #[error("{seat} keeps the seat for {} more", wait_in_words(*.seconds))]
    SeatInUse { seat: Seat, seconds: usize },
    #[error("the seat of {0} is like that already")]
    SeatUnchanged(Seat),
    #[error("a draw cannot be agreed: {0}")]
    NoDraw(&'static str),
    #[error("the game is not over yet")]
    GameOn,
    #[error("{what}; try again in {}", count(*.seconds, "second"))]
    RateLimited { what: &'static str, seconds: usize },
    #[error("{0}")]
    Full(&'static str),
    #[error("the position has changed since you sent that; look again")]
    Stale,
    #[error("{0}")]
    NoSuchOffer(&'static str),
    #[error("{0} has an offer open, which must be accepted or declined first")]
    OfferOpen(Seat),
    #[error("{0}")]
    AskedAlready(&'static str),
    #[error("you have already agreed; the offer is waiting for the others")]
    AlreadyAgreed,
    #[error("the game is over for good: {0}")]
    Final(String),
    #[error("there is no move to undo")]
    NothingToUndo,
    #[error("the game was loaded without the history before move {0}, so undo stops there")]
    Fixed(usize),
    #[error("the game is already at that move")]
    AlreadyThere,
    #[error("there is no move to redo")]
    NothingToRedo,
    #[error("the game has only {}", count(*.0, "move"))]
    BeyondLastMove(usize),
    #[error("undo is turned off in this room")]
    UndoOff,
    #[error("hints are turned off in this room")]
    HintsOff,
    #[error("{0}")]
    Secret(&'static str),
    #[error("with dice or cards, moves are taken back only when everyone can be asked, and {0} cannot")]
    CannotAsk(Seat),
    #[error("no bot is paused, and nor is the game")]
    NotPaused,
    #[error("the game is paused; it must be resumed first")]
    Paused,
    #[error("the game cannot be paused: {0}")]
    NoPause(&'static str),
    #[error("{0}")]
    NoPlan(&'static str),
    #[error("{0}")]
    BadPlan(String),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("{0}")]
    NoSuchRoom(String),
    #[error("{0}")]
    BadRoute(&'static str),
    #[error("{0}")]
    TooLarge(String),
    #[error("{0}")]
    Unavailable(&'static str),
    #[error("{0}")]
    Rated(&'static str),
    #[error("{0}")]
    Invalid(String),
    #[error("the free seats are kept for {0}")]
    SeatsKept(String),
    #[error("{0}")]
    SignedOut(&'static str),
    #[error("{0}")]
    WrongPassword(&'static str),
    #[error("{0}")]
    NameTaken(String),
    #[error("{0}")]
    NoSuchPlayer(String),
    #[error("{0}")]
    Forbidden(String),
    #[error("{0}")]
    NeedsInvitation(&'static str),
    #[error("{0}")]
    NoSuchTournament(String),
    #[error("{0} is the code of a tournament, not of a room")]
    IsTournament(TournamentCode),
    #[error("{0}")]
    NotNow(String),
}

fn wait_in_words(seconds: usize) -> String {
    if seconds <= 600 { count(seconds, "second") } else { minutes_in_words(seconds.div_ceil(60) as u64) }
}

/// The kind of a refusal, for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "`Refusal::code` pairs each with its sentences")]
pub enum ErrorCode {
    BadMessage,
    BadMove,
    IllegalMove,
    WouldLose,
    NotYourTurn,
    NotSeated,
    SeatTaken,
    NotHost,
    NoDraw,
    GameOn,
    RateLimited,
    Full,
    Stale,
    OfferOpen,
    AskedAlready,
    GameOver,
    NothingToUndo,
    NothingToRedo,
    UndoOff,
    HintsOff,
    Secret,
    NotPaused,
    Paused,
    NoPause,
    NoPlan,
    BadPlan,
    NoSuchGame,
    BadOption,
    BadSeats,
    BadSave,
    NoSuchRoom,
    BadRoute,
    TooLarge,
    Unavailable,
    Rated,
    SignedOut,
    WrongPassword,
    NameTaken,
    NoSuchPlayer,
    Forbidden,
    NeedsInvitation,
    NoSuchTournament,
    IsTournament,
    NotNow,
    /// A code that this version does not know.
    #[serde(other)]
    #[cfg_attr(test, schemars(skip))]
    Unknown,
}

impl Refusal {
    /// The refusal's kind.
    pub fn code(&self) -> ErrorCode {
        match self {
            Self::BadMessage(_)
            | Self::Invalid(_)
            | Self::NoSuchSeat { .. }
            | Self::SeatUnchanged(_)
            | Self::Setup(SetupError::Request(_)) => ErrorCode::BadMessage,
            Self::Move(MoveError::Unreadable(_)) => ErrorCode::BadMove,
            Self::Move(MoveError::Illegal(_) | MoveError::Script(_)) => ErrorCode::IllegalMove,
            Self::Move(MoveError::GameOver) | Self::Final(_) => ErrorCode::GameOver,
            Self::WouldLose { .. } => ErrorCode::WouldLose,
            Self::NotYourTurn(_) => ErrorCode::NotYourTurn,
            Self::Watching | Self::NotYourSeat(_) => ErrorCode::NotSeated,
            Self::BotIsMoving
            | Self::SeatTaken(_)
            | Self::SeatsKept(_)
            | Self::SeatKept { .. }
            | Self::SeatInUse { .. } => ErrorCode::SeatTaken,
            Self::NotHost => ErrorCode::NotHost,
            Self::NoDraw(_) => ErrorCode::NoDraw,
            Self::GameOn => ErrorCode::GameOn,
            Self::RateLimited { .. } => ErrorCode::RateLimited,
            Self::Full(_) => ErrorCode::Full,
            Self::Stale | Self::NoSuchOffer(_) => ErrorCode::Stale,
            Self::OfferOpen(_) | Self::AlreadyAgreed => ErrorCode::OfferOpen,
            Self::AskedAlready(_) => ErrorCode::AskedAlready,
            Self::NothingToUndo | Self::Fixed(_) | Self::AlreadyThere => ErrorCode::NothingToUndo,
            Self::NothingToRedo | Self::BeyondLastMove(_) => ErrorCode::NothingToRedo,
            Self::UndoOff | Self::CannotAsk(_) => ErrorCode::UndoOff,
            Self::Secret(_) => ErrorCode::Secret,
            Self::HintsOff => ErrorCode::HintsOff,
            Self::NotPaused => ErrorCode::NotPaused,
            Self::Paused => ErrorCode::Paused,
            Self::NoPause(_) => ErrorCode::NoPause,
            Self::NoPlan(_) => ErrorCode::NoPlan,
            Self::BadPlan(_) => ErrorCode::BadPlan,
            Self::Setup(SetupError::Game(_)) => ErrorCode::NoSuchGame,
            Self::Setup(SetupError::Option(_) | SetupError::Script(_)) => ErrorCode::BadOption,
            Self::Setup(SetupError::Seats(_)) => ErrorCode::BadSeats,
            Self::Setup(SetupError::Save(_) | SetupError::Record(_) | SetupError::Move { .. }) => ErrorCode::BadSave,
            Self::NoSuchRoom(_) => ErrorCode::NoSuchRoom,
            Self::BadRoute(_) => ErrorCode::BadRoute,
            Self::TooLarge(_) => ErrorCode::TooLarge,
            Self::Unavailable(_) => ErrorCode::Unavailable,
            Self::Rated(_) => ErrorCode::Rated,
            Self::SignedOut(_) => ErrorCode::SignedOut,
            Self::WrongPassword(_) => ErrorCode::WrongPassword,
            Self::NameTaken(_) => ErrorCode::NameTaken,
            Self::NoSuchPlayer(_) => ErrorCode::NoSuchPlayer,
            Self::Forbidden(_) => ErrorCode::Forbidden,
            Self::NeedsInvitation(_) => ErrorCode::NeedsInvitation,
            Self::NoSuchTournament(_) => ErrorCode::NoSuchTournament,
            Self::IsTournament(_) => ErrorCode::IsTournament,
            Self::NotNow(_) => ErrorCode::NotNow,
        }
    }

    /// The refusal as it is sent.
    pub fn failure(&self) -> Failure {
        Failure { code: self.code(), message: self.to_string(), id: None }
    }

    /// The message that answers the command with this `id`.
    pub fn answer(&self, id: Option<Value>) -> Message {
        Message::Error(Failure { id, ..self.failure() })
    }
}

/// A refusal on the wire: the body of an HTTP error, or of an `error` message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[error("{message}")]
#[non_exhaustive]
pub struct Failure {
    /// Its kind.
    pub code: ErrorCode,
    /// A sentence for the player.
    pub message: String,
    /// The `id` of the command that was refused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
}
