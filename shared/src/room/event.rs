//! The entries of a room's log. These are stored, so a change here is a change of format.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Invitation, Person, Ruling};
use crate::json::is_default;
use crate::play::rulebook::Script;
use crate::protocol::{
    AbsenceRule, Booking, ChatLine, Entry, NewRoom, OfferKind, Pair, RatingChange, RoomCode, TimeControl, TimeoutRule,
    TokenHash, UndoRule,
};
use crate::{Save, Seat, SeatKind, Seats};

const WEEK: u32 = 7 * 24 * 3600;

/// The first entry of a room's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Opening {
    /// The game that the room began with.
    #[serde(deserialize_with = "Save::from_json_field")]
    pub save: Save,
    /// Whether moves can be taken back.
    pub undo: UndoRule,
    /// Whether the room may be listed.
    pub public: bool,
    /// Whether people who play each other may ask for hints.
    pub hints: bool,
    /// Who made the room.
    pub host: TokenHash,
    /// How much time the players have, if that is limited.
    pub clock: Option<TimeControl>,
    /// Who holds each seat from the start, as in a rematch.
    pub seated: Vec<Option<Person>>,
    /// What can be done about a player who has gone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub absent: AbsenceRule,
    /// The game's place in a pair, if it is one of two.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pair: Option<Pair>,
    /// The room whose rematch this is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub follows: Option<RoomCode>,
    /// The chance that was due at the end of the save, such as the first deal. It is drawn by [`Room::deal`](super::Room::deal).
    #[serde(default, skip_serializing_if = "is_default")]
    pub dealt: Vec<String>,
    /// The game's rules, if they are a script. The room keeps to these, whatever becomes of their file.
    #[serde(default, skip_serializing_if = "is_default")]
    pub script: Option<Arc<Script>>,
    /// Whether the result changes the players' ratings.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rated: bool,
    /// Whom seats are kept for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub invitation: Option<Invitation>,
    /// Each seat's time, if they are unequal. `clock` is then the first seat's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seat_clocks: Vec<TimeControl>,
    /// What becomes of a player who runs out of time.
    #[serde(default, skip_serializing_if = "is_default")]
    pub timeout: TimeoutRule,
    /// The game's place in a tournament, if it has one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub booking: Option<Booking>,
}

impl Opening {
    /// The room that `host` asked for, as yet without its [`Invitation`].
    pub fn new(request: NewRoom, host: TokenHash) -> Self {
        let NewRoom { save, undo, public, hints, clock, seat_clocks, timeout, absent, pair, rated, challenge: _ } =
            request;
        let pair = pair.then(Pair::default);
        // With no limit at all, whoever was losing a rated game could just walk away.
        let clock = clock.or(rated.then_some(TimeControl::PerMove { per_move: WEEK }));
        Self {
            save,
            undo,
            public,
            hints,
            host,
            clock,
            seated: Vec::new(),
            absent,
            pair,
            follows: None,
            dealt: Vec::new(),
            script: None,
            rated,
            invitation: None,
            seat_clocks,
            timeout,
            booking: None,
        }
    }

    pub(super) fn accounts(&self) -> impl Iterator<Item = &TokenHash> {
        let people = self.seated.iter().flatten().chain(self.invitation.iter().flat_map(Invitation::people));
        people.map(|person| &person.key).filter(|key| key.is_account())
    }

    /// Whether it has terms that a server of the first release would overlook, and so must not be able to read.
    pub fn is_strict(&self) -> bool {
        let is_arranged = self.invitation.is_some() || self.booking.is_some();
        self.rated || is_arranged || !self.seat_clocks.is_empty() || !is_default(&self.timeout)
    }
}

/// Something that happened in a room: every entry of its log after the [`Opening`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A person took a seat.
    Sat {
        /// The seat.
        seat: Seat,
        /// Who they are.
        key: TokenHash,
        /// What they are called.
        name: String,
        /// Whether that is the name of their account.
        #[serde(default, skip_serializing_if = "is_default")]
        registered: bool,
    },
    /// The seat whose turn it was made this move.
    Moved(String),
    /// A seat moved in a game with chance or secrets. The move and its chance are one event, so none is drawn twice.
    Played {
        /// Who moved, or sealed a move.
        seat: Seat,
        /// The move.
        text: String,
        /// The outcomes of the chance that followed it.
        #[serde(default, skip_serializing_if = "is_default")]
        chance: Vec<String>,
    },
    /// Moves were undone or redone, with all the consent that was needed.
    Sought {
        /// The new ply.
        ply: usize,
        /// Who asked for it.
        by: Option<Seat>,
        /// Whether their clock runs while this leaves a bot paused, as it does for someone who plays alone.
        #[serde(default, skip_serializing_if = "is_default")]
        on_clock: bool,
    },
    /// Someone asked for something that needs consent.
    Offered {
        /// The command.
        kind: OfferKind,
        /// Who asked.
        by: Seat,
        /// The ply asked for.
        ply: usize,
        /// The room of a rematch.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        code: Option<RoomCode>,
        /// Whether it outlasts the moves of those who have agreed to it.
        #[serde(default, skip_serializing_if = "is_default")]
        stands: bool,
    },
    /// A seat accepted the open offer, but others have yet to.
    Accepted(Seat),
    /// A seat declined or withdrew the open offer.
    Declined(Seat),
    /// The paused bot was let go.
    Resumed,
    /// A seat gave up.
    Resigned(Seat),
    /// A seat ran out of time.
    Flagged(Seat),
    /// Everyone agreed to a draw.
    Drawn,
    /// Everyone agreed to play again, in this room.
    Rematched(RoomCode),
    /// A seat lost its holder, or changed its kind.
    Vacated {
        /// The seat.
        seat: Seat,
        /// Who plays it now. For a person it is free.
        kind: SeatKind,
        /// Whether someone else took it from its holder.
        #[serde(default, skip_serializing_if = "is_default")]
        ousts: bool,
    },
    /// The person who was ousted from this seat took it back from a bot.
    Reclaimed(Seat),
    /// The chat was brought over from the room whose rematch this is.
    Recalled(Vec<ChatLine>),
    /// Someone wrote in the chat.
    Said(ChatLine),
    /// The game was rated, with a change for each seat.
    Rated(Vec<RatingChange>),
    /// A guest signed up, or an entrant was given a new code, which took over their part in the room.
    Claimed {
        /// Who they were.
        guest: TokenHash,
        /// Who they are.
        account: Person,
    },
    /// This account was deleted.
    Forgot(TokenHash),
    /// This account turned the challenge down.
    Excused(TokenHash),
    /// A seat's holder went on vacation, or came back.
    Away {
        /// The seat.
        seat: Seat,
        /// For how much longer its clock stands still.
        seconds: u64,
    },
    /// Someone asked for a pause. It is no [`Self::Offered`], which the first release would take for an undo.
    PauseOffered {
        /// Who asked.
        by: Seat,
        /// For how long nobody could end it alone.
        minutes: u32,
    },
    /// Everyone agreed to a pause of so many minutes.
    Paused(u32),
    /// The pause was ended.
    Unpaused,
    /// A seat ran out of time, and a bot took over.
    TimedOut {
        /// The seat.
        seat: Seat,
        /// The bot.
        kind: SeatKind,
    },
    /// A seat left conditional moves, in place of its earlier ones.
    Planned {
        /// The seat.
        seat: Seat,
        /// Each is everyone's moves from this position on.
        lines: Vec<Vec<Entry>>,
    },
    /// The delay to some seats' holder was measured.
    Lagged {
        /// The seats.
        seats: Seats,
        /// How much each of their moves now gets back.
        milliseconds: u64,
    },
    /// The holder of this seat came to a tournament's game.
    Arrived(Seat),
    /// These seats' holders did not come in time.
    Forfeited(Seats),
    /// The organiser ended the game.
    Ruled(Ruling),
}

impl Event {
    /// Whether it is a seat's move.
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Moved(_) | Self::Played { .. })
    }

    /// Whether it changes who has a seat, or has one kept for them.
    pub fn is_seating(&self) -> bool {
        matches!(
            self,
            Self::Sat { .. }
                | Self::Vacated { .. }
                | Self::TimedOut { .. }
                | Self::Reclaimed(_)
                | Self::Claimed { .. }
                | Self::Forgot(_)
                | Self::Excused(_)
        )
    }
}
