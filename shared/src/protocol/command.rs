//! What a client sends.

use serde::Serialize;

use super::{RoomCode, Token};
use crate::json::is_default;
use crate::view::Pick;
use crate::{Seat, SeatKind};

/// The longest pause that can be agreed, in minutes.
pub const LONGEST_PAUSE: u32 = 30 * 24 * 60;

/// What a client asks of a room. A `rev` makes a command safe to repeat: it is refused once the room has moved on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// The first command. Gets back the token's seats, or else takes the lowest free one, or else watches.
    Join {
        /// What the others call the sender.
        #[cfg_attr(test, schemars(default))]
        name: String,
        /// The sender's secret. Without one, the server makes one up.
        token: Option<Token>,
        /// Whether to leave the free seats alone.
        #[cfg_attr(test, schemars(default))]
        watch: bool,
        /// What else to be told, and how.
        #[serde(flatten)]
        extras: Extras,
    },
    /// Takes one more free seat, or takes back one's own from a bot.
    Sit {
        /// The seat.
        seat: Seat,
        /// Who sits there, if not the person who joined.
        name: Option<String>,
    },
    /// Plays.
    Move {
        /// The move, in any of its spellings.
        #[serde(rename = "move")]
        text: String,
        /// The revision that this answers.
        rev: Option<u64>,
        /// Whether to refuse a move that loses on the spot, so that the player can be asked first.
        #[serde(default, skip_serializing_if = "is_default")]
        careful: bool,
    },
    /// Goes back to just before the sender's last move, or as far as it can if the sender has made none.
    Undo {
        /// The revision that this answers.
        rev: Option<u64>,
    },
    /// Replays the next undone move, and the bots' moves that follow it.
    Redo {
        /// The revision that this answers.
        rev: Option<u64>,
    },
    /// Undoes or redoes to an exact position.
    Seek {
        /// The number of moves to leave on the board.
        ply: usize,
        /// The revision that this answers.
        rev: Option<u64>,
    },
    /// Offers to stop the clocks, or accepts that if it is on offer.
    Pause {
        /// For how long nobody can end the pause alone: by default an hour, or a week in a slow game.
        minutes: Option<u32>,
    },
    /// Ends a pause of the game, or offers to. If there is none, lets a paused bot move.
    Resume,
    /// Leaves conditional moves, in place of the sender's earlier ones.
    Plan {
        /// Each is everyone's moves from the present position on, and ends with one of the sender's.
        lines: Vec<Vec<String>>,
        /// The revision that this answers.
        rev: Option<u64>,
    },
    /// Asks how the board would look after some moves, for a line of conditional moves. The room does not change.
    Suppose {
        /// Everyone's moves from the present position on.
        moves: Vec<String>,
        /// Some steps of one more move, which make the answer that of a `draft`.
        #[serde(default, skip_serializing_if = "is_default")]
        picks: Vec<Pick>,
        /// The revision that this is about.
        rev: Option<u64>,
    },
    /// Agrees to the open offer.
    Accept {
        /// The offer that this answers.
        offer: Option<u64>,
    },
    /// Turns down the open offer, or withdraws one's own.
    Decline {
        /// The offer that this answers.
        offer: Option<u64>,
    },
    /// Gives up.
    Resign {
        /// By default, the sender's seat that is next to move.
        seat: Option<Seat>,
    },
    /// Offers a draw, or accepts one that is on offer.
    Draw {
        /// The revision that this answers.
        rev: Option<u64>,
    },
    /// Offers to play again in a new room with the seats rotated, or accepts that if it is on offer.
    Rematch,
    /// Says something to the room.
    Chat {
        /// One line.
        text: String,
        /// A random number that makes this safe to repeat: the same line with the same key is said once.
        #[serde(default, skip_serializing_if = "is_default")]
        key: Option<u32>,
        /// A room on the same server, which the line asks the others into.
        #[serde(default, skip_serializing_if = "is_default")]
        room: Option<RoomCode>,
    },
    /// Leaves a seat free for someone else.
    Stand {
        /// By default, the sender's seat that is next to move.
        seat: Option<Seat>,
    },
    /// As the host, takes a seat from a player who has gone, or changes a free seat or a bot's.
    Free {
        /// The seat.
        seat: Seat,
        /// Who is to play it. For a person it is left free.
        #[cfg_attr(test, schemars(default))]
        to: SeatKind,
    },
    /// Asks for another position of the game, for the sender's eyes only. The room does not change.
    Peek {
        /// The ply whose view the sender has.
        from: usize,
        /// The ply whose view the sender wants.
        ply: usize,
    },
    /// Asks what to play. The search takes a moment, so later commands may be answered first.
    Hint {
        /// The revision that this is about.
        rev: Option<u64>,
    },
    /// Asks why pointing at these made no move. The answer is an error that names the rule.
    Explain {
        /// What was pointed at, in order.
        picks: Vec<Pick>,
        /// The revision that this is about.
        rev: Option<u64>,
    },
    /// Asks how the board would look after some steps of a move, and what may come next. The room does not change.
    Draft {
        /// The picks of all the steps so far, in order.
        picks: Vec<Pick>,
        /// The revision that this is about.
        rev: Option<u64>,
    },
    /// Asks for the legal moves.
    Legal,
    /// Asks for a `pong`, which follows the answers to all earlier commands but a hint.
    Ping,
}

/// What a client can ask for as it joins. The first release's clients ask for none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Extras {
    /// Whether to be told what the sender may do, in the welcome and whenever that changes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub permissions: bool,
    /// Whether to be told, on the sender's turn, what each move would do to the view.
    #[serde(default, skip_serializing_if = "is_default")]
    pub effects: bool,
    /// Whether to get the update of a plain move in its short form.
    #[serde(default, skip_serializing_if = "is_default")]
    pub compact: bool,
}

impl Command {
    /// The frame that carries this command.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a command is plain data")
    }

    /// Whether it only asks something, and so cannot change the room.
    pub fn is_question(&self) -> bool {
        matches!(
            self,
            Self::Peek { .. }
                | Self::Hint { .. }
                | Self::Explain { .. }
                | Self::Draft { .. }
                | Self::Suppose { .. }
                | Self::Legal
                | Self::Ping
        )
    }

    /// The revision that the command answers, if it names one.
    pub fn rev(&self) -> Option<u64> {
        match self {
            Self::Move { rev, .. }
            | Self::Undo { rev }
            | Self::Redo { rev }
            | Self::Seek { rev, .. }
            | Self::Hint { rev }
            | Self::Explain { rev, .. }
            | Self::Draft { rev, .. }
            | Self::Plan { rev, .. }
            | Self::Suppose { rev, .. }
            | Self::Draw { rev } => *rev,
            _ => None,
        }
    }
}
