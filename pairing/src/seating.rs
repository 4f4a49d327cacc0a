//! Who takes which of two seats.

use crate::career::Career;
use crate::{Entrant, History};

/// What is wrong with a way to seat people, gravest first: how many limits it breaks, how many people it takes further
/// from an even share, and how many it gives the seat that they had last.
pub type Faults = [usize; 3];

/// The seats that everyone has had in the games that were played.
pub struct Seating {
    habits: Vec<Habit>,
}

#[derive(Clone, Copy, Default)]
struct Habit {
    times: [usize; 2],
    last: Option<usize>,
    last_but_one: Option<usize>,
}

impl Habit {
    fn new(career: &Career) -> Self {
        let mut habit = Self::default();
        for place in career.places().filter(|place| !place.is_forfeit()) {
            habit.times[place.seat] += 1;
            habit.last_but_one = habit.last.replace(place.seat);
        }
        habit
    }

    fn faults(self, seat: usize) -> Faults {
        let excess = self.times[seat].saturating_sub(self.times[1 - seat]);
        let is_second_running = self.last == Some(seat);
        let is_third_running = is_second_running && self.last_but_one == Some(seat);
        let broken_limits = usize::from(is_third_running) + usize::from(excess >= 2);
        [broken_limits, usize::from(excess > 0), usize::from(is_second_running)]
    }
}

impl Seating {
    pub fn new(history: &History, careers: &[Career]) -> Self {
        let habit = |career| if history.swaps_seats { Habit::default() } else { Habit::new(career) };
        Self { habits: careers.iter().map(habit).collect() }
    }

    /// What is still wrong when these two are seated the better way round.
    pub fn least_faults(&self, one: Entrant, other: Entrant) -> Faults {
        self.faults([one, other]).min(self.faults([other, one]))
    }

    /// Seats two entrants. If both ways are as good, the higher placed has the seat that they are due, and if they are
    /// due neither, they go first on every other board.
    pub fn seat(&self, higher: Entrant, lower: Entrant, board: usize) -> Vec<Entrant> {
        let ways = [[higher, lower], [lower, higher]];
        let demerit = |seat: usize| (self.faults(ways[seat]), self.habits[higher].faults(seat), seat != board % 2);
        let seat = if demerit(0) < demerit(1) { 0 } else { 1 };
        ways[seat].to_vec()
    }

    fn faults(&self, [first, second]: [Entrant; 2]) -> Faults {
        let first = self.habits[first].faults(0);
        let second = self.habits[second].faults(1);
        std::array::from_fn(|kind| first[kind] + second[kind])
    }
}
