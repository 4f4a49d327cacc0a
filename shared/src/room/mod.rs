//! A room: people and bots around a match, as plain synchronous logic.
//!
//! A room is what its log of [`Event`]s makes of it. Whoever owns one goes round this loop:
//!
//! 1. [`Room::handle`] turns a command into an [`Instruction`] or a refusal, and changes nothing.
//! 2. The owner carries that out. Most often it stores an event.
//! 3. [`Room::apply`] changes the room, and returns the messages for those in it.
//!
//! Between commands the owner asks for the room's [`Chore`], which is what it does of its own accord.
//!
//! Events record results, such as a bot's move or a roll of the dice, and are stored with their time, so
//! [`Room::replay`] needs no randomness and no clock.

mod announce;
mod apply;
mod chair;
mod challenge;
mod chat;
mod clock;
mod decide;
mod describe;
mod effects;
mod ending;
mod event;
mod fixture;
mod handle;
mod lag;
mod offers;
mod open;
mod pause;
mod permissions;
mod person;
mod plans;
mod randomness;
mod rated;
mod rematch;
mod search;
mod seating;
mod secrecy;
mod timeout;
mod travel;
mod vacation;

use std::collections::BTreeSet;
use std::time::Duration;

pub use self::announce::{Dispatch, Dispatches, Party};
pub use self::apply::BadEvent;
use self::chair::Chair;
pub use self::challenge::Invitation;
use self::chat::Chat;
use self::clock::Clock;
use self::ending::Finisher;
pub use self::event::{Event, Opening};
use self::fixture::Engagement;
pub use self::fixture::{Ruling, Scoresheet};
pub use self::handle::Instruction;
pub use self::lag::LAG_STEP;
use self::offers::{Asked, OpenOffer};
pub use self::person::{DELETED_NAME, Person};
use self::plans::Plan;
pub use self::randomness::Randomness;
pub use self::rated::Placing;
pub use self::search::{Chore, Conclusion, HINT_TIME, MOVE_TIME, SearchKey, SearchRequest, SearchResult};
pub use self::seating::ABSENCE;
use crate::protocol::{AbsenceRule, Pair, RatingChange, RoomCode, TimeoutRule, TokenHash, UndoRule};
use crate::{Heading, Match, Seat, Seats};

/// The time that a room's owner leaves between moves when bots play each other, so that people can follow.
pub const BOT_PACE: Duration = Duration::from_millis(600);

/// A person's part in a room, which is all that its rules ask about them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewer {
    /// The seats that they hold.
    pub seats: Seats,
    /// Whether they made the room.
    pub is_host: bool,
    /// The seats that were taken from them.
    pub lost: Seats,
    /// The seats whose secrets they have been shown.
    pub seen: Seats,
    /// Whether they have signed in. This is noted only where it matters, in a rated room.
    pub has_account: bool,
    /// Whether a seat is being kept for them.
    pub is_challenged: bool,
}

impl Viewer {
    /// Someone with no part in it.
    pub const WATCHER: Self = Self {
        seats: Seats::NONE,
        is_host: false,
        lost: Seats::NONE,
        seen: Seats::NONE,
        has_account: false,
        is_challenged: false,
    };

    /// Whether they have no part in it, though they may have an account.
    pub fn is_watcher(self) -> bool {
        Self { has_account: false, ..self } == Self::WATCHER
    }
}

/// What the owner knows that the log does not.
#[derive(Clone, Debug, Default)]
pub struct Moment {
    /// The time, on a clock that stands still while the room cannot be played in.
    pub now: Duration,
    /// The seats whose holders are connected.
    pub present: Seats,
    /// The other seats, each with how long it has had no connection.
    pub away: Vec<(Seat, Duration)>,
    /// How long the host has had none, if they are away.
    pub host_away: Option<Duration>,
    /// The room that the owner has made for the command in hand, after an [`Instruction::OpenRoom`].
    pub opened: Option<(Box<Opening>, RoomCode)>,
}

impl Moment {
    /// A time at which nobody is connected, and nobody has been away for long.
    pub fn at(now: Duration) -> Self {
        Self { now, ..Self::default() }
    }
}

/// People and bots around a match.
pub struct Room {
    game: Match,
    /// What a game is taken to keep of its board: one bit for each square.
    board_bytes: usize,
    chairs: Vec<Chair>,
    host: TokenHash,
    undo: UndoRule,
    public: bool,
    hints: bool,
    absent: AbsenceRule,
    pair: Option<Pair>,
    rev: u64,
    /// The revision at which the position arose. Those since have only sealed moves.
    position_rev: u64,
    /// How many entries were drawn for the opening.
    dealt: usize,
    /// Whether the game's secrets are on show though it is not over.
    is_open: bool,
    offer: Option<OpenOffer>,
    /// How many offers there have been, which is also the latest one's id.
    offers: u64,
    /// The offers that have come to nothing at this revision.
    asked: Vec<Asked>,
    /// Whether a bot may move at this revision despite undone moves.
    resumed: bool,
    clock: Option<Box<Clock>>,
    timeout: TimeoutRule,
    /// The conditional moves of each seat that has any.
    plans: Vec<Plan>,
    /// Who has gone back through the game alone, and is on the clock while a bot is paused.
    browser: Option<Seat>,
    /// When the position last changed, or someone new sat down.
    stirred: Duration,
    chat: Chat,
    /// The room that follows this one.
    rematch: Option<RoomCode>,
    /// Whether this one follows another.
    is_rematch: bool,
    /// What the file that the game came from said of it.
    heading: Option<Box<Heading>>,
    /// Which, unless it was made before that was stored.
    follows: Option<RoomCode>,
    rated: bool,
    /// One for each seat, once the game has been rated.
    rating_changes: Vec<RatingChange>,
    invitation: Option<Box<Invitation>>,
    engagement: Option<Box<Engagement>>,
    /// The accounts that have ever had a seat or a part in the challenge, and have not been forgotten.
    named: BTreeSet<TokenHash>,
    /// One for each seat, while the game is over, unless it was so when the room was made.
    finishers: Option<Box<[Finisher]>>,
}

impl Room {
    /// Whether the game has more to it than its first deal.
    pub fn has_moves(&self) -> bool {
        self.game.length() > self.dealt || self.game.count_sealed() > 0
    }

    /// The match being played.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// Starts at 0, and rises by one each time the position or the outcome changes.
    pub fn rev(&self) -> u64 {
        self.rev
    }

    /// The seats that a person holds.
    pub fn seats_of(&self, key: &TokenHash) -> Seats {
        self.seats_where(|chair| chair.holder.as_ref().is_some_and(|holder| holder.key == *key))
    }

    /// A person's part in the room.
    pub fn viewer(&self, key: &TokenHash) -> Viewer {
        let lost = self.seats_where(|chair| chair.ousted.as_ref().is_some_and(|ousted| ousted.key == *key));
        let seen = self.seats_where(|chair| chair.witnesses().contains(key));
        let has_account = self.rated && key.is_account();
        let is_challenged = self.is_challenged(key);
        Viewer { seats: self.seats_of(key), is_host: self.host == *key, lost, seen, has_account, is_challenged }
    }

    /// Whether the room may be listed.
    pub fn is_public(&self) -> bool {
        self.public
    }

    /// When a running clock first runs out, or the time to come to a tournament's game.
    pub fn deadline(&self) -> Option<Duration> {
        let flag = self.clock.as_ref().and_then(|clock| clock.deadline());
        flag.map(|(_, time)| time).into_iter().chain(self.roll_call()).min()
    }

    /// Sets the clocks to what they read when a game was left, for an owner that keeps no log.
    pub fn set_clocks(&mut self, left: &[Duration]) {
        if let Some(clock) = &mut self.clock {
            clock.set(left);
        }
    }

    /// About how much memory it takes, in bytes.
    pub fn footprint(&self) -> usize {
        let own = size_of::<Self>() + self.chairs.len() * size_of::<Chair>() + self.board_bytes;
        let clock = self.clock.as_ref().map_or(0, |_| size_of::<Clock>());
        let plans: usize = self.plans.iter().map(Plan::footprint).sum();
        own + clock + plans + self.game.footprint() + self.chat.footprint()
    }

    /// Whether its bots play only while someone is watching.
    pub fn is_show(&self) -> bool {
        self.has_only_bots() && self.engagement.is_none()
    }

    /// Whether every seat is a bot's.
    pub fn has_only_bots(&self) -> bool {
        self.chairs.iter().all(|chair| chair.kind.is_bot())
    }

    /// Nobody can sit in a room of bots, so its host steers it.
    fn steers(&self, viewer: Viewer) -> bool {
        viewer.is_host && self.has_only_bots()
    }

    fn bots_to_move(&self) -> Seats {
        self.game.to_move().iter().filter(|seat| self.chairs[seat.index()].kind.is_bot()).collect()
    }

    /// A move that the room made by itself would drop the undone ones, so it waits for a person's word.
    fn holds_back(&self) -> bool {
        self.game.undone() > 0 && !self.resumed
    }

    /// Whether the game is waiting only for bots that hold back.
    fn is_paused(&self) -> bool {
        self.holds_back() && !self.bots_to_move().is_empty() && self.bots_to_move() == self.game.to_move()
    }

    fn seats_where(&self, test: impl Fn(&Chair) -> bool) -> Seats {
        Seat::all(self.chairs.len()).filter(|seat| test(&self.chairs[seat.index()])).collect()
    }

    /// The seats of the people who hold none of the `agreed` seats.
    fn waiting(&self, agreed: Seats) -> Seats {
        let people = agreed.iter().filter_map(|seat| self.chairs[seat.index()].holder.as_ref());
        let seated = self.seats_where(|chair| chair.holder.is_some());
        people.map(|person| self.seats_of(&person.key)).fold(seated, Seats::without)
    }
}
