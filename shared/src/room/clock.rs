//! A room's clocks. All times are readings of the owner's one clock, which stands still while nobody could move.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use crate::protocol::{Clocks, TimeControl};
use crate::{Seat, Seats};

/// Going back gains no time: nothing is refunded, and a ply that is reached again brings no new allowance.
pub(super) struct Clock {
    pub(super) control: TimeControl,
    /// What each seat has left. With a time for each move, only a flag is shown here.
    banks: Vec<Duration>,
    /// With a time or a delay for each move, how much has been used at each ply.
    used: HashMap<Allowance, Duration>,
    /// The moves made together that have earned their increment.
    rewarded: HashSet<Allowance>,
    /// The highest ply that a move has reached. None before the room's first move.
    furthest: Option<usize>,
    /// Once set it stays so, or standing up would stop the clock.
    has_started: bool,
    /// Lowest seat first.
    running: Vec<Running>,
    /// When each seat that has had a vacation is back from it.
    returns: HashMap<Seat, Duration>,
}

/// A ply, and where seats move at once, one of them.
type Allowance = (usize, Option<Seat>);

#[derive(Clone, Copy)]
struct Running {
    seat: Seat,
    allowance: Allowance,
    since: Duration,
}

/// The room just after an event.
#[derive(Clone, Copy)]
pub(super) struct Tick {
    pub(super) at: Duration,
    pub(super) ply: usize,
    /// Who moved, if it was a move.
    pub(super) mover: Option<Seat>,
    /// Whether it was an undo or a redo that other people agreed to.
    pub(super) was_agreed: bool,
    pub(super) is_full: bool,
    /// The people whom the game is waiting for.
    pub(super) waiting_for: Seats,
    /// Whether they move at once.
    pub(super) is_joint: bool,
    /// Whether the move was only sealed, and so led to no new ply.
    pub(super) was_sealed: bool,
    /// The ply whose allowance their time comes out of.
    pub(super) charged_ply: usize,
}

impl Clock {
    pub(super) fn new(control: TimeControl, seats: usize) -> Self {
        let seconds = match control {
            TimeControl::Bank { bank, .. } | TimeControl::Delay { bank, .. } => bank,
            TimeControl::PerMove { per_move } => per_move,
            TimeControl::ByoYomi { bank, periods, period } => bank + periods * period,
        };
        let banks = vec![Duration::from_secs(seconds.into()); seats];
        Self {
            control,
            banks,
            used: HashMap::new(),
            rewarded: HashSet::new(),
            furthest: None,
            has_started: false,
            running: Vec::new(),
            returns: HashMap::new(),
        }
    }

    /// Charges whoever was to move, and starts the time of whoever is now.
    pub(super) fn follow(&mut self, tick: Tick) {
        let Tick { at, ply, mover, .. } = tick;
        let is_new = mover.is_some() && self.furthest < Some(ply + usize::from(tick.was_sealed));
        for running in self.running.drain(..) {
            let taken = at.saturating_sub(running.since);
            let bank = &mut self.banks[running.seat.index()];
            match self.control {
                TimeControl::Bank { increment, .. } => {
                    let is_joint = running.allowance.1.is_some();
                    let is_earned =
                        is_new && mover == Some(running.seat) && (!is_joint || self.rewarded.insert(running.allowance));
                    let earned = if is_earned { increment.into() } else { 0 };
                    *bank = bank.saturating_sub(taken) + Duration::from_secs(earned);
                }
                TimeControl::PerMove { .. } => *self.used.entry(running.allowance).or_default() += taken,
                TimeControl::Delay { delay, .. } => {
                    let used = self.used.entry(running.allowance).or_default();
                    *bank = bank
                        .saturating_sub(taken.saturating_sub(Duration::from_secs(delay.into()).saturating_sub(*used)));
                    *used += taken;
                }
                TimeControl::ByoYomi { period, .. } => {
                    *bank = bank.saturating_sub(taken);
                    if let (_, Some(periods)) = self.control.reading(*bank)
                        && (mover == Some(running.seat) || tick.was_agreed)
                    {
                        *bank = periods * Duration::from_secs(period.into());
                    }
                }
            }
        }
        // A move that was made at the last moment would otherwise lose the game as soon as it was taken back.
        if tick.was_agreed
            && let TimeControl::PerMove { per_move } = self.control
        {
            let half = Duration::from_secs(per_move.into()) / 2;
            for seat in tick.waiting_for.iter().map(Some).chain([None]) {
                self.used.entry((ply, seat)).and_modify(|used| *used = half.min(*used));
            }
        }
        if is_new {
            self.furthest = Some(ply);
        }
        self.has_started |= tick.is_full && self.furthest.is_some();
        if self.has_started {
            let start = |seat| Running {
                seat,
                allowance: (tick.charged_ply, tick.is_joint.then_some(seat)),
                since: self.returns.get(&seat).map_or(at, |&back| back.max(at)),
            };
            self.running.extend(tick.waiting_for.iter().map(start));
        }
    }

    /// Time for each move is not saved up, so only banks are set.
    pub(super) fn set(&mut self, left: &[Duration]) {
        if !matches!(self.control, TimeControl::PerMove { .. }) && left.len() == self.banks.len() {
            self.banks = left.to_vec();
        }
    }

    /// From the next [`Self::follow`] on, a seat's time does not run before `until`.
    pub(super) fn excuse(&mut self, seat: Seat, until: Duration) {
        self.returns.insert(seat, until);
    }

    pub(super) fn vacation_left(&self, seat: Seat, now: Duration) -> Duration {
        self.returns.get(&seat).map_or(Duration::ZERO, |back| back.saturating_sub(now))
    }

    /// When a seat's time runs out, if it is running.
    pub(super) fn deadline_of(&self, seat: Seat) -> Option<Duration> {
        self.running.iter().find(|running| running.seat == seat).map(|running| self.end_of(running))
    }

    pub(super) fn flag(&mut self, seat: Seat) {
        self.banks[seat.index()] = Duration::ZERO;
    }

    /// Whose time runs out first, and when.
    pub(super) fn deadline(&self) -> Option<(Seat, Duration)> {
        self.running.iter().map(|running| (running.seat, self.end_of(running))).min_by_key(|&(_, end)| end)
    }

    fn end_of(&self, running: &Running) -> Duration {
        let bank = self.banks[running.seat.index()];
        match self.control {
            TimeControl::Delay { .. } => self.end_of_delay(running) + bank,
            _ => running.since + bank.saturating_sub(self.used_by(running)),
        }
    }

    fn end_of_delay(&self, running: &Running) -> Duration {
        let delay = if let TimeControl::Delay { delay, .. } = self.control { delay } else { 0 };
        running.since + Duration::from_secs(delay.into()).saturating_sub(self.used_by(running))
    }

    fn used_by(&self, running: &Running) -> Duration {
        self.used.get(&running.allowance).copied().unwrap_or_default()
    }

    /// The readings at `now`, or at the latest event if that is later.
    pub(super) fn read(&self, now: Duration) -> Clocks {
        let mut left: Vec<_> = self.banks.iter().map(|bank| bank.as_millis() as u64).collect();
        for running in &self.running {
            left[running.seat.index()] =
                self.end_of(running).saturating_sub(now.max(self.end_of_delay(running))).as_millis() as u64;
        }
        let wait = |running: &Running| {
            self.end_of_delay(running).saturating_sub(now.max(running.since)) + self.vacation_left(running.seat, now)
        };
        let delay = self.running.first().map(wait);
        let mut seats = self.running.iter().map(|running| running.seat);
        Clocks {
            left,
            running: seats.next(),
            also_running: seats.collect(),
            delay: delay.unwrap_or_default().as_millis() as u64,
            on_vacation: self.returns.iter().filter(|(_, back)| **back > now).map(|(seat, _)| *seat).collect(),
        }
    }
}
