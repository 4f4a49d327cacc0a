//! The history as each entrant lived it, round by round.

use crate::{Bye, Entrant, History, Meeting, Points, Score};

/// An entrant's part in one round.
#[derive(Clone, Copy, Debug)]
pub enum Part<'a> {
    Seated(Place<'a>),
    Bye(Bye),
    /// They had yet to enter, had withdrawn or had been knocked out.
    Away,
}

/// One seat of a meeting.
#[derive(Clone, Copy, Debug)]
pub struct Place<'a> {
    pub meeting: &'a Meeting,
    pub seat: usize,
}

/// An entrant's part in every round.
#[derive(Clone, Debug)]
pub struct Career<'a> {
    pub parts: Vec<Part<'a>>,
    pub points: Points,
}

/// Everyone's career, by their [`Entrant`].
pub fn careers(history: &History) -> Vec<Career<'_>> {
    let mut parts = vec![vec![Part::Away; history.rounds.len()]; history.entrant_count()];
    for (index, round) in history.rounds.iter().enumerate() {
        for meeting in &round.meetings {
            for (seat, &entrant) in meeting.entrants.iter().enumerate() {
                parts[entrant][index] = Part::Seated(Place { meeting, seat });
            }
        }
        for &bye in &round.byes {
            parts[bye.entrant][index] = Part::Bye(bye);
        }
    }
    parts.into_iter().map(Career::new).collect()
}

impl<'a> Career<'a> {
    fn new(parts: Vec<Part<'a>>) -> Self {
        let points = Points(parts.iter().map(|part| part.points().0).sum());
        Self { parts, points }
    }

    /// Every seat that they were given, whatever came of it.
    pub fn places(&self) -> impl DoubleEndedIterator<Item = Place<'a>> {
        self.parts.iter().filter_map(|part| match part {
            Part::Seated(place) => Some(*place),
            _ => None,
        })
    }

    /// How often they were left over.
    pub fn allocated_byes(&self) -> usize {
        self.parts.iter().filter(|part| matches!(part, Part::Bye(bye) if !bye.was_requested)).count()
    }
}

impl Part<'_> {
    pub fn points(self) -> Points {
        match self {
            Self::Seated(place) => place.score().map_or(Points::NONE, |score| score.points),
            Self::Bye(bye) => bye.points,
            Self::Away => Points::NONE,
        }
    }
}

impl Place<'_> {
    /// How it went for them, once it is decided.
    pub fn score(self) -> Option<Score> {
        self.meeting.scores.as_ref().map(|scores| scores[self.seat])
    }

    /// Who had the other seat, of two.
    pub fn opponent(self) -> Entrant {
        self.meeting.entrants[1 - self.seat]
    }

    /// Who had the other seats.
    pub fn opponents(self) -> impl Iterator<Item = Entrant> {
        let own = self.meeting.entrants[self.seat];
        self.meeting.entrants.iter().copied().filter(move |&entrant| entrant != own)
    }

    /// Whether they themselves forfeited it.
    pub fn is_absent(self) -> bool {
        self.score().is_some_and(|score| score.is_absent)
    }

    /// Whether anybody forfeited it.
    pub fn is_forfeit(self) -> bool {
        self.meeting.scores.iter().flatten().any(|score| score.is_absent)
    }
}

/// How often each two entrants have shared a board.
pub struct Acquaintance {
    counts: Vec<u32>,
    entrants: usize,
}

impl Acquaintance {
    /// Goes by the places that `is_counted` accepts.
    pub fn new(careers: &[Career], is_counted: impl Fn(Place) -> bool) -> Self {
        let entrants = careers.len();
        let mut counts = vec![0; entrants * entrants];
        for (entrant, career) in careers.iter().enumerate() {
            for opponent in career.places().filter(|&place| is_counted(place)).flat_map(Place::opponents) {
                counts[entrant * entrants + opponent] += 1;
            }
        }
        Self { counts, entrants }
    }

    pub fn between(&self, one: Entrant, other: Entrant) -> usize {
        self.counts[one * self.entrants + other] as usize
    }
}
