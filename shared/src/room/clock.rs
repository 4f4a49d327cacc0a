//! A room's clocks. All times are readings of the owner's one clock, which stands still while nobody could move.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::Opening;
use super::lag::Lag;
use crate::protocol::{Clocks, TimeControl, TimeoutRule};
use crate::text::count;
use crate::{Seat, Seats, SetupError};

/// The most that someone who ran out of a bank has when they come back.
const FRESH_START: Duration = Duration::from_secs(60);

/// Going back gains no time: nothing is refunded, and a ply that is reached again brings no new allowance.
pub(super) struct Clock {
    /// One for each seat.
    pub(super) controls: Vec<TimeControl>,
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
    /// For each seat, what its moves get back of their time on the network. No reading shows that.
    lags: Vec<Lag>,
    /// While the game is paused, when any one player may end that.
    pub(super) pause: Option<Duration>,
    /// The clocks that the pause has stopped.
    halted: Vec<Running>,
    /// The time of the latest tick.
    latest: Duration,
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
    /// Whether the clocks are to have started, if that does not wait for a full room's first move.
    pub(super) is_due: Option<bool>,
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
    /// The clocks that a room begins with, if it has any.
    pub(super) fn for_opening(opening: &Opening, seats: usize) -> Result<Option<Self>, SetupError> {
        match (opening.clock, opening.seat_clocks.len()) {
            (None, _) if opening.timeout == TimeoutRule::Bot => Err(SetupError::Option(
                "a bot can take over from whoever runs out of time only if there is a clock".into(),
            )),
            (None, _) => Ok(None),
            (Some(control), 0) => Ok(Some(Self::new(vec![control; seats]))),
            (Some(_), given) if given == seats => Ok(Some(Self::new(opening.seat_clocks.clone()))),
            (Some(_), given) => Err(SetupError::Seats(format!(
                "there are {given} clocks for {}; give one for everyone, or one for each seat",
                count(seats, "seat")
            ))),
        }
    }

    fn new(controls: Vec<TimeControl>) -> Self {
        Self {
            banks: controls.iter().copied().map(starting_time).collect(),
            lags: controls.iter().copied().map(Lag::new).collect(),
            controls,
            pause: None,
            halted: Vec::new(),
            latest: Duration::ZERO,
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
        self.latest = at;
        match self.pause {
            Some(_) => self.halted.extend(&self.running),
            None => self.halted.clear(),
        }
        let is_new = mover.is_some() && self.furthest < Some(ply + usize::from(tick.was_sealed));
        for running in self.running.drain(..) {
            let mut taken = at.saturating_sub(running.since);
            if mover == Some(running.seat) {
                taken = self.lags[running.seat.index()].charge(taken);
            }
            let bank = &mut self.banks[running.seat.index()];
            let control = self.controls[running.seat.index()];
            match control {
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
                    if let (_, Some(periods)) = control.reading(*bank)
                        && (mover == Some(running.seat) || tick.was_agreed)
                    {
                        *bank = periods * Duration::from_secs(period.into());
                    }
                }
            }
        }
        // A move that was made at the last moment would otherwise lose the game as soon as it was taken back.
        for seat in tick.waiting_for.iter().map(Some).chain([None]).filter(|_| tick.was_agreed) {
            let owner = seat.or(tick.waiting_for.first()).map_or(0, Seat::index);
            if let TimeControl::PerMove { per_move } = self.controls[owner] {
                let half = Duration::from_secs(per_move.into()) / 2;
                self.used.entry((ply, seat)).and_modify(|used| *used = half.min(*used));
            }
        }
        if is_new {
            self.furthest = Some(ply);
        }
        self.has_started |= tick.is_due.unwrap_or(tick.is_full && self.furthest.is_some());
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
        if left.len() != self.banks.len() {
            return;
        }
        for ((bank, control), left) in self.banks.iter_mut().zip(&self.controls).zip(left) {
            if !matches!(control, TimeControl::PerMove { .. }) {
                *bank = *left;
            }
        }
    }

    /// Stops the clock of a seat that has run out, and gives it some time to come back to.
    pub(super) fn refill(&mut self, seat: Seat) {
        for spent in self.running.extract_if(.., |running| running.seat == seat) {
            self.used.remove(&spent.allowance);
        }
        self.banks[seat.index()] = match self.controls[seat.index()] {
            control @ TimeControl::PerMove { .. } => starting_time(control),
            TimeControl::ByoYomi { period, .. } => Duration::from_secs(period.into()),
            control => starting_time(control).min(FRESH_START),
        };
    }

    /// From the next [`Self::follow`] on, a seat's time does not run before `until`.
    pub(super) fn excuse(&mut self, seat: Seat, until: Duration) {
        self.returns.insert(seat, until);
    }

    /// A vacation and a delay are their player's, so they end when that player leaves the seat.
    pub(super) fn forget_holder(&mut self, seat: Seat) {
        self.returns.remove(&seat);
        self.set_lag(seat.into(), Duration::ZERO);
    }

    pub(super) fn lag(&self, seat: Seat) -> Duration {
        self.lags[seat.index()].measured
    }

    pub(super) fn set_lag(&mut self, seats: Seats, lag: Duration) {
        seats.iter().for_each(|seat| self.lags[seat.index()].measured = lag);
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

    /// Whose time runs out first, and by when a move that was made in time must have arrived.
    pub(super) fn deadline(&self) -> Option<(Seat, Duration)> {
        let last_moment = |running: &Running| self.end_of(running) + self.lags[running.seat.index()].allowed();
        self.running.iter().map(|running| (running.seat, last_moment(running))).min_by_key(|&(_, end)| end)
    }

    fn end_of(&self, running: &Running) -> Duration {
        let bank = self.banks[running.seat.index()];
        match self.controls[running.seat.index()] {
            TimeControl::Delay { .. } => self.end_of_delay(running) + bank,
            _ => running.since + bank.saturating_sub(self.used_by(running)),
        }
    }

    fn end_of_delay(&self, running: &Running) -> Duration {
        let delay = if let TimeControl::Delay { delay, .. } = self.controls[running.seat.index()] { delay } else { 0 };
        running.since + Duration::from_secs(delay.into()).saturating_sub(self.used_by(running))
    }

    fn used_by(&self, running: &Running) -> Duration {
        self.used.get(&running.allowance).copied().unwrap_or_default()
    }

    /// The readings at `now`, or at the latest event if that is later.
    pub(super) fn read(&self, now: Duration) -> Clocks {
        let now = now.max(self.latest);
        let mut left: Vec<_> = self.banks.iter().map(|bank| bank.as_millis() as u64).collect();
        for running in &self.running {
            left[running.seat.index()] =
                self.end_of(running).saturating_sub(now.max(self.end_of_delay(running))).as_millis() as u64;
        }
        for halted in &self.halted {
            let seat = halted.seat.index();
            if let TimeControl::PerMove { .. } = self.controls[seat] {
                left[seat] = self.banks[seat].saturating_sub(self.used_by(halted)).as_millis() as u64;
            }
        }
        let wait = |running: &Running| self.end_of_delay(running).saturating_sub(now).as_millis() as u64;
        let delay = self.running.first().map_or(0, wait);
        let mut delays = Vec::new();
        if self.running.iter().any(|running| wait(running) != delay) {
            delays.resize(self.banks.len(), 0);
            self.running.iter().for_each(|running| delays[running.seat.index()] = wait(running));
        }
        let mut seats = self.running.iter().map(|running| running.seat);
        Clocks {
            left,
            running: seats.next(),
            also_running: seats.collect(),
            delay,
            delays,
            pause: self.pause.map(|until| until.saturating_sub(now).as_millis() as u64),
            on_vacation: self.returns.iter().filter(|(_, back)| **back > now).map(|(seat, _)| *seat).collect(),
        }
    }
}

fn starting_time(control: TimeControl) -> Duration {
    let seconds = match control {
        TimeControl::Bank { bank, .. } | TimeControl::Delay { bank, .. } => bank,
        TimeControl::PerMove { per_move } => per_move,
        TimeControl::ByoYomi { bank, periods, period } => bank + periods * period,
    };
    Duration::from_secs(seconds.into())
}
