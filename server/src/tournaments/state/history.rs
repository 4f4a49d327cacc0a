//! A tournament as the pairing crate sees it. That knows an entrant by their place among the seeds.

use boardroom_pairing::{self as pairing, History, Points};
use boardroom_shared::protocol::System;

use super::{Bye, Id, Meeting, State};

impl State {
    pub fn history(&self) -> History {
        let places = self.places();
        let meeting = |meeting: &Meeting| pairing::Meeting {
            entrants: meeting.entrants.iter().map(|&id| places[id]).collect(),
            scores: meeting.scores.clone(),
        };
        let bye = |bye: &Bye| pairing::Bye {
            entrant: places[bye.entrant],
            points: Points(bye.half_points),
            was_requested: bye.was_requested,
        };
        let rounds = self.open_rounds().iter().map(|round| pairing::Round {
            meetings: round.meetings.iter().map(meeting).collect(),
            byes: round.byes.iter().map(bye).collect(),
        });
        History {
            system: match self.terms.system {
                System::Swiss => pairing::System::Swiss,
                System::RoundRobin => pairing::System::RoundRobin { cycles: 1 + usize::from(self.terms.double) },
                System::Knockout => pairing::System::Knockout,
            },
            seats: self.terms.seats,
            swaps_seats: self.terms.pair,
            seeds: (0..self.seeds.len()).collect(),
            rounds: rounds.collect(),
        }
    }

    /// What the pairing crate calls these entrants.
    pub(super) fn places_of(&self, entrants: impl Iterator<Item = Id>) -> Vec<pairing::Entrant> {
        let places = self.places();
        entrants.map(|id| places[id]).collect()
    }

    fn places(&self) -> Vec<pairing::Entrant> {
        let mut places = vec![0; self.entrants.len()];
        self.seeds.iter().enumerate().for_each(|(place, &id)| places[id] = place);
        places
    }

    pub(super) fn rounds_needed(&self) -> usize {
        self.history().rounds_needed(&self.places_of(self.active()))
    }

    /// Brings `planned_rounds` up to date.
    pub(super) fn plan(&mut self) {
        let asked = Some(self.schedule.asked_rounds).filter(|&rounds| rounds > 0);
        let planned = match self.terms.system {
            System::Swiss | System::RoundRobin if self.has_begun() && self.is_short_of_entrants() => 0,
            System::Swiss => {
                let suggested = self.suggested_rounds.filter(|_| self.has_begun());
                asked.or(suggested).unwrap_or_else(|| self.rounds_needed())
            }
            _ => self.rounds_needed().min(asked.unwrap_or(usize::MAX)),
        };
        self.planned_rounds = planned.max(self.rounds.len());
    }
}
