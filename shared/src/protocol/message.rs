//! What a room sends.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Challenge, Clocks, CompactUpdate, Entry, Failure, Fixture, Offer, OfferEnd, Permissions, RatingChange, RoomCode,
    Snapshot, Splice, Token, Update,
};
use crate::bot::ChosenMove;
use crate::json::is_default;
use crate::view::{Change, Kind, Pick, View};
use crate::{Outcome, Seat, SeatKind, Seats};

/// What a room tells its clients. Unless noted, a message goes to everyone in the room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Message {
    /// Answers `join`.
    Welcome(Box<Welcome>),
    /// The position or the outcome changed. There is one for each revision, in order, once it is on disk.
    Update(Box<Update>),
    /// Someone took a seat.
    Seated {
        /// The seat.
        seat: Seat,
        /// Their name, which may be empty.
        name: String,
        /// As in the snapshot's players.
        #[serde(default, skip_serializing_if = "is_default")]
        shared: bool,
        /// As in the snapshot's players.
        #[serde(default, skip_serializing_if = "is_default")]
        seen: bool,
        /// As in the snapshot's players.
        #[serde(default, skip_serializing_if = "is_default")]
        registered: bool,
    },
    /// A seat's holder has signed up, or has deleted their account.
    Renamed {
        /// The seat.
        seat: Seat,
        /// What they are now called.
        name: String,
        /// As in the snapshot's players.
        registered: bool,
    },
    /// Someone who was challenged has sat down or said no.
    Challenge(Challenge),
    /// Someone has come to a tournament's game, or it is about to end without them or by the organiser's word.
    Tournament(Box<Fixture>),
    /// What the receiver's moves would do. It goes to a player whose turn it has become, if they asked for it.
    Effects {
        /// The revision that it is about.
        rev: u64,
        /// For those of the view's `choices` whose effect the receiver may know.
        effects: Vec<Effect>,
        /// The piece that a move puts on its square, where the view offers any square or any empty one.
        #[serde(default, skip_serializing_if = "is_default")]
        places: Option<Kind>,
    },
    /// The game has been rated.
    Rated {
        /// One for each seat.
        changes: Vec<RatingChange>,
    },
    /// A seat lost its holder, or changed its kind.
    Vacated {
        /// The seat.
        seat: Seat,
        /// Who plays it now. For a person it is free.
        kind: SeatKind,
        /// Whether a bot is now to move but paused.
        paused: bool,
        /// As in the snapshot's players.
        #[serde(default, skip_serializing_if = "is_default")]
        shared: bool,
        /// As in the snapshot's players.
        #[serde(default, skip_serializing_if = "is_default")]
        seen: bool,
        /// Whether its holder ran out of time, and the bot plays only until they take it back.
        #[serde(default, skip_serializing_if = "is_default")]
        timed_out: bool,
    },
    /// Someone wrote in the chat.
    Chat(ChatLine),
    /// The readings of the clocks, when there is no update to carry them.
    Clocks(Clocks),
    /// The players have agreed to play again. Their tokens hold their seats in the new room.
    Rematch {
        /// The new room.
        code: RoomCode,
    },
    /// To a person who took or lost a seat, on each of their connections.
    YourSeats {
        /// All the seats that they now hold.
        seats: Seats,
        /// While the game has secrets, the list of moves as they may now hear it.
        #[serde(default, skip_serializing_if = "is_default")]
        splice: Option<Splice>,
        /// While the game has secrets, the position as they may now see it.
        #[serde(default, skip_serializing_if = "is_default")]
        view: Option<Box<View>>,
        /// The conditional moves that they now have.
        #[serde(default, skip_serializing_if = "is_default")]
        plans: Vec<Vec<Entry>>,
    },
    /// To a connection that asked for them, after the messages that changed what it may do.
    Permissions(Box<Permissions>),
    /// A seated person came or went.
    Presence {
        /// The seats whose holders are connected.
        present: Seats,
    },
    /// A request needs consent.
    Offer(Offer),
    /// The open offer is now waiting for other seats than before.
    OfferWaiting {
        /// The offer.
        id: u64,
        /// The seats that have yet to accept.
        waiting: Seats,
    },
    /// The offer is no longer open. If a new position caused that, or follows from it, its update comes next.
    OfferClosed {
        /// The offer.
        id: u64,
        /// What became of it.
        result: OfferEnd,
    },
    /// The paused bot may move.
    Resumed,
    /// The game has been paused. This follows the `clocks` that say so.
    Paused {
        /// For how long nobody can end the pause alone.
        minutes: u32,
    },
    /// The pause is over. This too follows its `clocks`.
    Unpaused,
    /// To a player whose conditional moves have changed, after any update that changed them.
    Plans {
        /// All that they now have, each from the present position on.
        lines: Vec<Vec<Entry>>,
        /// Why they changed.
        change: PlanChange,
    },
    /// Answers `suppose`.
    Supposed {
        /// The revision that it is about.
        rev: u64,
        /// The moves, in their canonical spelling.
        moves: Vec<Entry>,
        /// Who would be to move.
        turn: Option<Seat>,
        /// How the game would have ended, if it would.
        outcome: Option<Outcome>,
        /// What turns the game's view into the one after the moves, with the choices of whoever would be to move.
        view: Box<Change>,
    },
    /// Answers `peek`.
    Peeked {
        /// The ply that was asked for.
        ply: usize,
        /// What turns the sender's view into that one.
        view: Box<Change>,
    },
    /// Answers `hint`.
    Hint {
        /// The revision that it is about.
        rev: u64,
        /// The move, and the result if that is proved.
        #[serde(flatten)]
        chosen: ChosenMove,
        /// What to point at, if the move is one that is built in steps.
        #[serde(default, skip_serializing_if = "is_default")]
        picks: Vec<Pick>,
    },
    /// Answers `draft`.
    Drafted {
        /// The picks that it is about.
        picks: Vec<Pick>,
        /// What turns the game's view into the one after them, whose `steps` are those that may come next.
        view: Box<Change>,
        /// Their move, once they make a whole one.
        #[serde(rename = "move")]
        text: Option<String>,
    },
    /// Answers `legal`.
    Legal {
        /// The revision that it is about.
        rev: u64,
        /// The legal moves of the seat whose turn it is. In a game with secrets, only the sender's own.
        moves: Vec<String>,
    },
    /// Answers `ping`.
    Pong {
        /// The `id` of the ping.
        #[serde(default, skip_serializing_if = "is_default")]
        id: Option<Value>,
        /// The readings of the clocks, if one is running.
        #[serde(default, skip_serializing_if = "is_default")]
        clocks: Option<Clocks>,
    },
    /// To the sender of a command that was refused.
    Error(Failure),
    /// A message that this version does not know.
    #[serde(other)]
    #[cfg_attr(test, schemars(skip))]
    Unknown,
}

impl Message {
    /// The frame that carries this message.
    pub fn to_json(&self) -> String {
        frame_of(self)
    }

    /// The same, in the short form if it has one.
    pub fn into_compact_json(self) -> String {
        match self {
            Self::Update(update) => match CompactUpdate::of(update) {
                Ok(compact) => frame_of(&compact),
                Err(update) => Self::Update(update).to_json(),
            },
            other => other.to_json(),
        }
    }

    /// Reads a frame in either form.
    ///
    /// # Errors
    /// If it is neither.
    pub fn from_json(frame: &str) -> serde_json::Result<Self> {
        match frame.starts_with('[') {
            true => serde_json::from_str::<CompactUpdate>(frame).map(|it| Self::Update(Box::new(it.into()))),
            false => serde_json::from_str(frame),
        }
    }
}

fn frame_of(value: &impl Serialize) -> String {
    // Most updates fit in this, and so are not copied as they grow.
    let mut json = Vec::with_capacity(384);
    serde_json::to_writer(&mut json, value).expect("a message is plain data");
    String::from_utf8(json).expect("JSON is text")
}

/// What one move would do, up to any chance that would follow it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Effect {
    /// The move, as in its choice.
    #[serde(rename = "move")]
    pub text: String,
    /// What turns the view into the one after it, with no move on offer.
    pub view: Change,
}

/// Everything that a client needs to draw a room and play in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Welcome {
    /// The secret that gets the receiver's seats back.
    pub token: Token,
    /// The room, as the receiver sees it.
    #[serde(flatten)]
    pub room: Snapshot,
}

/// One line of chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct ChatLine {
    /// The name that its writer joined with.
    pub name: String,
    /// Their first seat. A watcher has none.
    pub seat: Option<Seat>,
    /// What they wrote, with no control characters.
    pub text: String,
    /// What the writer's client knows the line by.
    #[serde(default, skip_serializing_if = "is_default")]
    pub key: Option<u32>,
    /// A room on the same server, which the line asks the others into.
    #[serde(default, skip_serializing_if = "is_default")]
    pub room: Option<RoomCode>,
    /// Whether the name is that of the writer's account.
    #[serde(default, skip_serializing_if = "is_default")]
    pub registered: bool,
}

/// Why a player's conditional moves changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlanChange {
    /// The player left them, or cleared them.
    Set,
    /// The room played one.
    Played,
    /// None of them applies any longer.
    Dropped,
    /// Someone else made a move that a line foresaw.
    #[serde(other)]
    Followed,
}
