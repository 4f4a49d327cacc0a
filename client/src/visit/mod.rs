//! One person's place at a game: what they know of the room, what they type, and what they are told.
//!
//! Every interface drives a [`Visit`], so that all of them understand the same commands in the same way. It is opened
//! from a plan (`open`), acts on what is typed (`commands`, `act`), follows the room (`hear`) and has a save (`record`).
//! On a full screen it runs `ahead` of a server.

mod act;
mod ahead;
mod announce;
mod clocks;
mod commands;
pub mod describe;
mod dialogue;
mod drafting;
mod fixture;
mod going_on;
mod handover;
mod hear;
mod join;
mod keeper;
mod line;
mod lookback;
mod move_list;
mod open;
mod plans;
mod record;
mod saver;
pub mod scene;
mod seats;
mod stepping;
mod study;
#[cfg(test)]
mod tests;
pub mod words;

use std::sync::Arc;

use boardroom_engines::Engines;
use boardroom_shared::analysis::Subject;
use boardroom_shared::protocol::{Player, RoomCode, Snapshot, Welcome};
use boardroom_shared::view::{Pick, Picker, View};
use boardroom_shared::{Catalogue, Save, Seat, Seats, Square};
use tokio::time::Instant;

pub use self::act::{Action, Next};
use self::ahead::{Effects, Manner, PendingMove, Premove};
pub use self::dialogue::{Dialogue, Note, Tone};
use self::drafting::Drafting;
use self::fixture::Outing;
use self::handover::Handover;
use self::keeper::Keeper;
use self::line::Line;
pub use self::line::LineState;
use self::lookback::Lookback;
pub use self::move_list::MoveList;
pub use self::open::Plan;
use self::plans::Supposition;
use self::saver::Saver;
use self::study::Findings;
use crate::board::Links;
use crate::recent::Recent;
use crate::server::Ticket;
use crate::session::Session;

/// What stays the same from game to game.
#[derive(Clone)]
pub struct Context {
    pub catalogue: Arc<Catalogue>,
    pub engines: Arc<Engines>,
    pub recent: Recent,
    /// Whether a person is typing, rather than a script. A person is asked before a rash move, and bots are paced.
    pub attended: bool,
    /// Whether the board stays on show, so that a move can be drawn before a server answers, or kept as a premove.
    pub is_full_screen: bool,
}

pub struct Visit {
    pub room: Snapshot,
    pub venue: Venue,
    pub line: Line,
    pub dialogue: Dialogue,
    pub saver: Saver,
    pub hint: Hint,
    pub drafting: Drafting,
    pub supposition: Option<Supposition>,
    /// A line that was not sent, for the interface to hand back.
    pub unsent: Option<String>,
    /// The squares of a premove that the player has to finish, for the interface to take up.
    pub begun: Vec<Square>,
    pending: Option<PendingMove>,
    effects: Option<Effects>,
    premove: Option<Premove>,
    manner: Manner,
    /// Who had each seat when the visit began.
    first_players: Vec<Player>,
    findings: Findings,
    keeper: Keeper,
    handover: Handover,
    outing: Outing,
    lookback: Option<Lookback>,
    links: Links,
    heard: Heard,
    context: Context,
}

/// Where the game is being played.
pub enum Venue {
    Online(Ticket),
    Offline {
        seed: Option<u64>,
    },
    /// A save being stepped through, in a room where nothing is fixed and no bot moves.
    Replay(Box<Save>),
    /// A copy of a game in which other moves are tried. It is not kept.
    Copy(Arc<Subject>),
}

/// The hint for the position on the board.
#[derive(Clone, PartialEq, Eq)]
pub enum Hint {
    None,
    Awaited,
    Given { text: String, squares: Vec<Square>, picks: Vec<Pick> },
}

/// What the room's messages have left, besides the room itself.
struct Heard {
    /// When the readings of the clocks arrived.
    clocks_at: Instant,
    /// When the connection was last lost.
    lost_at: Instant,
    permissions_at: Instant,
    /// The seats that were just taken, whose presence is therefore no return.
    newcomers: Seats,
    /// The room of a rematch that has yet to be followed.
    sequel: Option<RoomCode>,
    /// Whether the room is about to refuse a hint because the game moved on, which needs no telling.
    overtook_hint: bool,
    /// Whether the game moved on under a line that was being built, so that the next move may be meant for that.
    overtook_line: bool,
}

impl Visit {
    fn new(context: &Context, venue: Venue, session: Session, welcome: Welcome) -> Self {
        let mut visit = Self {
            drafting: Drafting::default(),
            handover: Handover::default(),
            outing: Outing::of(&welcome.room),
            links: Links::of(&welcome.room.view.trail),
            first_players: welcome.room.players.clone(),
            manner: Manner::of(&welcome.room.view).unwrap_or_default(),
            begun: Vec::new(),
            pending: None,
            effects: None,
            premove: None,
            supposition: None,
            room: welcome.room,
            venue,
            line: Line::new(session),
            dialogue: Dialogue::default(),
            saver: Saver::default(),
            hint: Hint::None,
            unsent: None,
            findings: Findings::default(),
            keeper: Keeper::new(context.recent.clone(), None),
            lookback: None,
            heard: Heard {
                clocks_at: Instant::now(),
                lost_at: Instant::now(),
                permissions_at: Instant::now(),
                newcomers: Seats::NONE,
                sequel: None,
                overtook_hint: false,
                overtook_line: false,
            },
            context: context.clone(),
        };
        visit.cover();
        visit
    }

    pub fn ticket(&self) -> Option<&Ticket> {
        match &self.venue {
            Venue::Online(ticket) => Some(ticket),
            _ => None,
        }
    }

    /// Every seat of the game, whoever has it.
    pub fn all_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.room.players.len().min(Seat::LIMIT))
    }

    /// Whether the player has turned the chat off.
    pub fn is_muted(&self) -> bool {
        self.ticket().is_some_and(|ticket| ticket.muted)
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.venue, Venue::Replay(_))
    }

    pub fn is_waiting_for_answer(&self) -> bool {
        self.line.is_busy() || self.hint == Hint::Awaited || (self.line.analysis.is_some() && !self.context.attended)
    }

    /// Whether the board shows another position than the game's.
    pub fn is_looking_back(&self) -> bool {
        self.shown_ply() != self.room.standing.ply
    }

    pub fn shown_ply(&self) -> usize {
        self.lookback.as_ref().map_or(self.room.standing.ply, |lookback| lookback.ply)
    }

    /// What changes whenever the board shows another position.
    pub fn shown_position(&self) -> (u64, usize, usize) {
        let supposed = self.supposition.as_ref().map_or(0, |line| line.moves.len());
        (self.room.standing.rev, self.shown_ply(), supposed)
    }

    /// The position in which a move would be made: the game's, or the end of a line that is being built.
    pub fn playable_view(&self) -> &View {
        self.supposition.as_ref().map_or(&self.room.view, |line| &line.view)
    }

    pub fn shown_view(&self) -> &View {
        let ahead = self.position_ahead().map(|(view, _)| view);
        let present = ahead.or(self.drafting.preview.as_ref()).unwrap_or(self.playable_view());
        self.lookback.as_ref().map_or(present, |lookback| &lookback.view)
    }

    pub fn shown_links(&self) -> &Links {
        let present = self.supposition.as_ref().map_or(&self.links, |line| &line.links);
        let present = self.position_ahead().map_or(present, |(_, links)| links);
        self.lookback.as_ref().map_or(present, |lookback| &lookback.links)
    }

    /// The position after a move that is on its way.
    fn position_ahead(&self) -> Option<&(View, Links)> {
        self.pending.as_ref()?.after.as_ref()
    }

    /// Whether the board is seen from its far edge, as it is when only seats there are played from here.
    pub fn is_turned(&self) -> bool {
        let is_opposite = |seat: Seat| self.room.board.sides.get(seat.index()).is_some_and(|side| side.opposite);
        !self.room.seats.is_empty() && self.room.seats.iter().all(is_opposite)
    }

    /// Whether pointing at the board would make a move.
    pub fn can_move(&self) -> bool {
        let is_on_show = !self.is_looking_back() && self.handover().is_none();
        let has_turn = match &self.supposition {
            Some(line) => line.turn.is_some(),
            None => self.room.is_my_turn() && !self.room.is_on_pause() && !self.room.awaits_players(),
        };
        has_turn && is_on_show && !self.has_moved_ahead() && !self.is_replay() && self.line.state != LineState::Ended
    }

    /// The squares that the player could pick next, short of losing on the spot.
    pub fn targets(&self, picker: &Picker) -> Vec<Square> {
        if self.can_move() { picker.targets(&self.playable_view().marks) } else { Vec::new() }
    }

    /// Whether the room is about to move by itself: for a bot, by this player's conditional moves, or for want of a choice.
    pub fn room_will_move(&self) -> bool {
        let standing = &self.room.standing;
        let is_held_back = standing.paused || (standing.undone > 0 && standing.awaited().len() > 1);
        let will_move = standing.forced || (standing.awaited().iter().any(|seat| self.is_bot(seat)) && !is_held_back);
        let is_planned = self.room.is_my_turn() && !self.room.plans.is_empty();
        (will_move || is_planned) && !self.room.is_on_pause() && self.line.state != LineState::Ended
    }

    fn is_bot(&self, seat: Seat) -> bool {
        self.room.players.get(seat.index()).is_some_and(|player| player.kind.is_bot())
    }
}
