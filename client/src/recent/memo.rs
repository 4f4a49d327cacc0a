//! What is remembered of one game.

use std::sync::Arc;
use std::time::Duration;

use boardroom_shared::protocol::{Pair, Player, Standing, TimeControl, TimeoutRule, Timing};
use boardroom_shared::scripts::Script;
use boardroom_shared::{Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::server::Ticket;

/// One remembered game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memo {
    pub title: String,
    /// The rules of an offline game that is a script, whose file may be gone by the time that it is resumed.
    pub script: Option<Arc<Script>>,
    pub ply: usize,
    pub finished: bool,
    pub seated: bool,
    /// An offline game has none, and a save beside the memo instead.
    pub ticket: Option<Ticket>,
    /// The seats that the ticket holds, and whether it made the room.
    pub seats: Seats,
    pub is_host: bool,
    /// Who else is playing there.
    pub opponents: Vec<String>,
    pub turn: Option<Seat>,
    /// Whether a seat was taken from the ticket.
    pub is_replaced: bool,
    /// Whether the server has said that it no longer has the room.
    pub is_gone: bool,
    /// Whether its rematch has been noted.
    pub has_rematch: bool,
    /// How an offline game is played.
    #[serde(flatten)]
    pub settings: Settings,
}

impl Memo {
    pub fn has_ticket(&self, ticket: &Ticket) -> bool {
        self.ticket.as_ref().is_some_and(|own| own.is_for(ticket))
    }

    pub(super) fn is_spare(&self) -> bool {
        self.finished && !(self.ticket.is_some() && (self.seated || self.is_host))
    }

    /// Notes how a room stands.
    pub fn observe(&mut self, standing: &Standing, players: &[Player]) {
        self.ply = standing.ply;
        self.finished = standing.is_over();
        let is_lost = |seat: Seat| players.get(seat.index()).is_none_or(|player| player.name.is_none());
        self.is_replaced |= self.seats.iter().any(is_lost);
        self.turn = standing.awaited().intersection(self.seats).first().or(standing.turn);
        let name = |(seat, player): (Seat, &Player)| match &player.name {
            Some(name) if name.is_empty() => Some(seat.to_string()),
            None if player.kind.is_bot() => Some(format!("the {} bot", player.kind)),
            name => name.clone(),
        };
        let others = Seat::all(Seat::LIMIT).zip(players).filter(|(seat, _)| !self.seats.contains(*seat));
        self.opponents = others.filter_map(name).collect();
    }
}

/// How an offline game is played, besides what its save says.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Makes the bots' moves and the dice the same in every run, on every machine.
    pub seed: Option<u64>,
    pub clock: Option<TimeControl>,
    /// Each seat's time, if they are unequal.
    pub seat_clocks: Vec<TimeControl>,
    pub timeout: TimeoutRule,
    /// What the clocks read when the game was left, unless they start afresh.
    pub time_left: Vec<Duration>,
    /// What the people are called, in the order of their seats.
    pub names: Vec<String>,
    pub pair: Option<Pair>,
    /// Whether the game is only stepped through: every hand is on show, and nothing is dealt.
    #[serde(skip)]
    pub is_replay: bool,
}

impl Settings {
    pub fn with_time(self, timing: Option<&Timing>, timeout: TimeoutRule) -> Self {
        let seat_clocks = timing.map(Timing::seat_clocks).unwrap_or_default();
        Self { clock: timing.map(Timing::first), seat_clocks, timeout, ..self }
    }
}
