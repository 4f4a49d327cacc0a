//! A room's clocks. All times are readings of the owner's one clock, which stands still while nobody could move.

use std::collections::HashMap;
use std::time::Duration;

use crate::Seat;
use crate::protocol::{Clocks, TimeControl};

/// Going back gains no time: nothing is refunded, and a ply that is reached again brings no new allowance.
pub(super) struct Clock {
    pub(super) control: TimeControl,
    /// What each seat has left. With a time for each move, only a flag is shown here.
    banks: Vec<Duration>,
    /// With a time for each move, how much has been used at each ply.
    used: HashMap<usize, Duration>,
    /// The highest ply that a move has reached. None before the room's first move.
    furthest: Option<usize>,
    /// Once set it stays so, or standing up would stop the clock.
    has_started: bool,
    running: Option<Running>,
}

#[derive(Clone, Copy)]
struct Running {
    seat: Seat,
    ply: usize,
    since: Duration,
}

/// The room just after an event.
#[derive(Clone, Copy)]
pub(super) struct Tick {
    pub(super) at: Duration,
    pub(super) ply: usize,
    pub(super) was_move: bool,
    /// Whether it was an undo or a redo that other people agreed to.
    pub(super) was_agreed: bool,
    pub(super) is_full: bool,
    /// The person whom the game is waiting for, if any.
    pub(super) waiting_for: Option<Seat>,
    /// The ply whose allowance their time comes out of.
    pub(super) charged_ply: usize,
}

impl Clock {
    pub(super) fn new(control: TimeControl, seats: usize) -> Self {
        let (TimeControl::Bank { bank: seconds, .. } | TimeControl::PerMove { per_move: seconds }) = control;
        let banks = vec![Duration::from_secs(seconds.into()); seats];
        Self { control, banks, used: HashMap::new(), furthest: None, has_started: false, running: None }
    }

    /// Charges whoever was to move, and starts the time of whoever is now.
    pub(super) fn follow(&mut self, Tick { at, ply, was_move, was_agreed, is_full, waiting_for, charged_ply }: Tick) {
        let is_new = was_move && self.furthest < Some(ply);
        if let Some(running) = self.running.take() {
            let taken = at.saturating_sub(running.since);
            let bank = &mut self.banks[running.seat.index()];
            match self.control {
                TimeControl::Bank { increment, .. } => {
                    *bank = bank.saturating_sub(taken) + Duration::from_secs(if is_new { increment.into() } else { 0 });
                }
                TimeControl::PerMove { .. } => *self.used.entry(running.ply).or_default() += taken,
            }
        }
        // A move that was made at the last moment would otherwise lose the game as soon as it was taken back.
        if was_agreed && let TimeControl::PerMove { per_move } = self.control {
            self.used.entry(ply).and_modify(|used| *used = (Duration::from_secs(per_move.into()) / 2).min(*used));
        }
        if is_new {
            self.furthest = Some(ply);
        }
        self.has_started |= is_full && self.furthest.is_some();
        self.running =
            waiting_for.filter(|_| self.has_started).map(|seat| Running { seat, ply: charged_ply, since: at });
    }

    /// Time for each move is not saved up, so only banks are set.
    pub(super) fn set(&mut self, left: &[Duration]) {
        if matches!(self.control, TimeControl::Bank { .. }) && left.len() == self.banks.len() {
            self.banks = left.to_vec();
        }
    }

    pub(super) fn flag(&mut self, seat: Seat) {
        self.banks[seat.index()] = Duration::ZERO;
    }

    /// Whose time is running, and when it runs out.
    pub(super) fn deadline(&self) -> Option<(Seat, Duration)> {
        let Running { seat, ply, since } = self.running?;
        Some((seat, since + self.banks[seat.index()].saturating_sub(self.used.get(&ply).copied().unwrap_or_default())))
    }

    /// The readings at `now`, or at the latest event if that is later.
    pub(super) fn read(&self, now: Duration) -> Clocks {
        let mut left: Vec<_> = self.banks.iter().map(|bank| bank.as_millis() as u64).collect();
        if let Some(((seat, deadline), running)) = self.deadline().zip(self.running) {
            left[seat.index()] = deadline.saturating_sub(now.max(running.since)).as_millis() as u64;
        }
        Clocks { left, running: self.running.map(|running| running.seat) }
    }
}
