//! One person's place at a game: what they know of the room, what they type, and what they are told.
//!
//! Every interface drives a [`Visit`], so that all of them understand the same commands in the same way.

mod act;
mod company;
pub mod describe;
mod hear;
pub mod help;
mod input;
mod open;
pub mod page;
mod remember;
mod replay;
mod saves;
pub mod words;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use boardroom_shared::protocol::{Command, RoomCode, Snapshot, Welcome};
use boardroom_shared::text::printable;
use boardroom_shared::view::Choice;
use boardroom_shared::{Catalogue, Save, Seat, Seats, Square};
use tokio::time::Instant;

pub use self::act::Next;
pub use self::input::Action;
pub use self::open::{Plan, usual_name};
use crate::board::Links;
use crate::recent::{Claim, Recent, Ticket};
use crate::session::{Incoming, Session};

/// What stays the same from table to table.
#[derive(Clone)]
pub struct Context {
    pub catalogue: Arc<Catalogue>,
    pub recent: Recent,
    /// Whether a person is typing, rather than a script. A person is asked before a rash move, and bots are paced.
    pub attended: bool,
}

pub struct Visit {
    pub room: Snapshot,
    pub links: Links,
    /// The seats that are played from here.
    pub seats: Seats,
    pub venue: Venue,
    pub connection: ConnectionState,
    pub hint: Hint,
    pub is_host: bool,
    /// When the readings of the clocks arrived.
    clocks_read: Instant,
    /// The room of a rematch that has yet to be followed.
    sequel: Option<RoomCode>,
    context: Context,
    session: Session,
    /// The one command that the room has yet to deal with.
    unanswered: Option<Command>,
    /// Whether a server is about to refuse a hint because the game moved on, which needs no telling.
    overtook_hint: bool,
    /// What waits for a yes or a no, and how it was put.
    question: Option<(Question, String)>,
    notes: Vec<Note>,
    /// The seats that were just taken, whose presence is therefore no return.
    newcomers: Seats,
    /// The file that this game was loaded from or last saved to.
    file: Option<PathBuf>,
    /// What was last saved from here.
    written: Option<Save>,
    /// Whether the latest save that was asked for was not made.
    pub has_failed_to_save: bool,
    claim: Option<Claim>,
    /// The revision at which the game was last remembered.
    remembered: Option<u64>,
    /// Whether the last try at that failed, and the player has been told.
    forgetful: bool,
}

/// Where the game is being played.
pub enum Venue {
    Online(Ticket),
    Offline {
        seed: Option<u64>,
    },
    /// A save being stepped through, in a room where nothing is fixed and no bot moves.
    Replay(Save),
}

/// The state of the line to the room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ConnectionState {
    Up,
    Reconnecting,
    Ended,
}

/// The hint for the position on the board.
#[derive(Clone, PartialEq, Eq)]
pub enum Hint {
    None,
    Awaited,
    /// The squares of the move.
    Given(Vec<Square>),
}

/// Something that waits for a yes or a no.
enum Question {
    /// Whether to send a command that would cost the game.
    Rash(Command),
    Overwrite(PathBuf),
}

/// A sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Remark,
    Problem,
    /// A question, which [`Visit::question`] or the open offer holds until it is answered.
    Question,
    /// Something that the room itself shows, which only an interface that does not show it need say.
    Evident,
}

impl Visit {
    fn new(context: &Context, venue: Venue, (session, welcome): (Session, Box<Welcome>)) -> Self {
        Self {
            links: Links::of(&welcome.room.view.trail),
            room: welcome.room,
            seats: welcome.seats,
            venue,
            connection: ConnectionState::Up,
            hint: Hint::None,
            is_host: welcome.host,
            clocks_read: Instant::now(),
            sequel: None,
            context: context.clone(),
            session,
            unanswered: None,
            overtook_hint: false,
            question: None,
            notes: Vec::new(),
            newcomers: Seats::NONE,
            file: None,
            written: None,
            has_failed_to_save: false,
            claim: None,
            remembered: None,
            forgetful: false,
        }
    }

    /// Waits for news, which must then be [heard](Self::hear). Nothing is lost if the wait is dropped.
    pub async fn news(&mut self) -> Incoming {
        if self.connection == ConnectionState::Ended { std::future::pending().await } else { self.session.next().await }
    }

    /// What there is to tell the player since this was last called.
    pub fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.notes)
    }

    /// The question that this table has put to the player. The next action answers it.
    pub fn question(&self) -> Option<&str> {
        self.question.as_ref().map(|(_, text)| text.as_str())
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.venue, Venue::Replay(_))
    }

    pub fn is_waiting_for_answer(&self) -> bool {
        self.unanswered.is_some() || self.hint == Hint::Awaited
    }

    /// Whether the room would give a hint on this player's turn.
    pub fn allows_hints(&self) -> bool {
        let people = self.room.players.iter().filter(|player| !player.kind.is_bot()).count();
        !self.seats.is_empty() && (self.room.hints || people == self.seats.iter().count())
    }

    pub fn is_my_turn(&self) -> bool {
        self.room.standing.turn.is_some_and(|seat| self.seats.contains(seat))
    }

    /// Whether the board is seen from its far edge, as it is when only seats there are played from here.
    pub fn is_turned(&self) -> bool {
        let is_opposite = |seat: Seat| self.room.board.sides.get(seat.index()).is_some_and(|side| side.opposite);
        !self.seats.is_empty() && self.seats.iter().all(is_opposite)
    }

    /// Whether pointing at the board would make a move.
    pub fn can_move(&self) -> bool {
        self.is_my_turn() && !self.is_replay() && self.connection != ConnectionState::Ended
    }

    pub fn bot_will_move(&self) -> bool {
        let player = self.room.standing.turn.and_then(|seat| self.room.players.get(seat.index()));
        player.is_some_and(|player| player.kind.is_bot())
            && !self.room.standing.paused
            && self.connection != ConnectionState::Ended
    }

    /// The time that a person's seat has left, if the room has clocks.
    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        let clocks = self
            .room
            .clocks
            .as_ref()
            .filter(|_| self.room.players.get(seat.index()).is_some_and(|it| !it.kind.is_bot()))?;
        let gone = if self.running_clock() == Some(seat) { self.clocks_read.elapsed() } else { Duration::ZERO };
        Some(Duration::from_millis(*clocks.left.get(seat.index())?).saturating_sub(gone))
    }

    pub fn running_clock(&self) -> Option<Seat> {
        self.room.clocks.as_ref()?.running.filter(|_| self.connection != ConnectionState::Ended)
    }

    /// Whether the open offer needs an answer from here.
    pub fn owes_answer(&self) -> bool {
        self.room.offer.as_ref().is_some_and(|offer| self.seats.iter().any(|seat| offer.waiting.contains(seat)))
    }

    /// The squares that the player could pick after these, short of losing on the spot.
    pub fn targets(&self, picked: &[Square]) -> Vec<Square> {
        let next = |choice: &Choice| choice.squares().strip_prefix(picked)?.first().copied();
        self.room.view.marks.choices.iter().filter(|choice| self.can_move() && !choice.loses).filter_map(next).collect()
    }

    pub fn ticket(&self) -> Option<&Ticket> {
        match &self.venue {
            Venue::Online(ticket) => Some(ticket),
            _ => None,
        }
    }

    fn note(&mut self, tone: Tone, text: impl AsRef<str>) {
        self.notes.push(Note { tone, text: printable(text.as_ref()) });
    }

    pub fn say(&mut self, text: impl AsRef<str>) {
        self.note(Tone::Remark, text);
    }

    pub fn complain(&mut self, text: impl AsRef<str>) {
        self.note(Tone::Problem, text);
    }
}
