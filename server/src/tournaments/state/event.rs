//! The entries of a tournament's log. These are stored, so a change here is a change of format.

use std::sync::Arc;

use boardroom_shared::protocol::{Arrangements, Decision, RoomCode, System, TimeControl, TokenHash};
use boardroom_shared::room::Scoresheet;
use boardroom_shared::scripts::Script;
use boardroom_shared::{Options, SeatKind};
use serde::{Deserialize, Serialize};

/// An entrant's number, from 0 in the order of entry.
pub type Id = usize;

/// The first entry: all that cannot be changed, and how the rest began.
#[derive(Debug, Serialize, Deserialize)]
pub struct Founding {
    pub game: String,
    pub game_name: String,
    /// The kind of file that other programs keep the game in, if there is one.
    #[serde(default)]
    pub record_format: String,
    pub options: Options,
    pub settings: String,
    pub seats: usize,
    /// The game's rules, if they are a script. Its rooms fall back on these if the file goes.
    pub script: Option<Arc<Script>>,
    pub system: System,
    pub double: bool,
    pub pair: bool,
    pub rated: bool,
    pub clock: Option<TimeControl>,
    /// The hash of the organiser's token.
    pub organiser: TokenHash,
    /// Their account, if they had signed in.
    pub account: Option<TokenHash>,
    pub arrangements: Arrangements,
}

/// Every later entry. Rounds and boards are counted from 0 here.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Arranged(Arrangements),
    /// The host gave the organiser a new token, of which this is the hash.
    Entrusted(TokenHash),
    Entered(Entry),
    /// Before the first round, an entrant is struck off rather than withdrawn.
    Removed(Id),
    Withdrew {
        entrant: Id,
        by_organiser: bool,
    },
    Returned(Id),
    /// These are all the rounds to come that an entrant asks to sit out.
    AskedByes {
        entrant: Id,
        rounds: Vec<usize>,
    },
    Renamed {
        entrant: Id,
        name: String,
    },
    /// An entrant was given a new code, of which this is the hash.
    Reissued {
        entrant: Id,
        key: TokenHash,
    },
    /// An entrant deleted their account.
    Forgot(Id),
    /// A round was drawn. Its rooms have their codes, but may not exist until the next [`Self::Opened`].
    Paired(Draw),
    /// A pairing needs another game.
    Booked {
        board: usize,
        room: RoomCode,
    },
    /// Every room that has a code now exists.
    Opened,
    /// A room's game ended.
    Scored {
        room: RoomCode,
        sheet: Scoresheet,
    },
    Decided {
        round: usize,
        board: usize,
        decision: Decision,
    },
    /// The latest round was taken back.
    TookBack,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub kind: SeatKind,
    /// What holds their seats. A bot has none.
    pub key: Option<TokenHash>,
    pub rating: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Draw {
    /// Where a game starts from a random position, every board of a round has the same one.
    pub options: Options,
    /// The room of each board's first game, and its entrants in seat order.
    pub boards: Vec<(RoomCode, Vec<Id>)>,
    pub byes: Vec<Bye>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bye {
    pub entrant: Id,
    pub half_points: u32,
    pub was_requested: bool,
}
