//! Asking for the next round, whatever the system.

use crate::{Draw, Entrant, History, System, knockout, round_robin, swiss, tables};

/// Who is there for the next round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Field {
    /// Those who have not withdrawn, in any order. In a knockout that includes those who have lost.
    pub active: Vec<Entrant>,
    /// Those of them who have asked to sit this round out.
    pub resting: Vec<Entrant>,
}

impl History {
    /// Pairs the next round. Every meeting so far must have its result. The same input always gives the same draw. It
    /// has no tables if nobody who is there can be paired.
    ///
    /// A knockout whose last rival has withdrawn ends with a round of one bye, which puts the winner first.
    ///
    /// A small Swiss is paired so that it can go on without a repeat until it has had `planned_rounds` in all, or for as
    /// long as possible.
    pub fn pair(&self, field: &Field, planned_rounds: usize) -> Draw {
        let present = self.by_seed(field.active.iter().copied().filter(|entrant| !field.resting.contains(entrant)));
        match self.system {
            System::Knockout => knockout::pair(self, &field.active),
            _ if self.seats > 2 => tables::pair(self, &present),
            System::RoundRobin { cycles } => round_robin::pair(self, cycles, &field.active, &present),
            // There is no planning ahead for a field that is about to change.
            System::Swiss if !field.resting.is_empty() => swiss::pair(self, &present, 0),
            System::Swiss => swiss::pair(self, &present, planned_rounds.saturating_sub(self.rounds.len() + 1)),
        }
    }

    /// How many rounds the system calls for in all, with these entrants from now on, and taking undecided meetings to
    /// be played. A round robin or a knockout is complete when that is no more than it has had. For a Swiss it is a
    /// suggestion. It is cheap, and pairs nothing.
    pub fn rounds_needed(&self, active: &[Entrant]) -> usize {
        let had = self.rounds.len();
        match self.system {
            System::Knockout => had + knockout::rounds_left(self, active),
            _ if active.len() < self.seats => had,
            System::Swiss => swiss::suggested_rounds(active.len()),
            System::RoundRobin { cycles } if self.seats > 2 => {
                had.max(tables::rounds(active.len(), self.seats, cycles))
            }
            System::RoundRobin { cycles } => had + round_robin::rounds_left(self, cycles, active),
        }
    }
}
