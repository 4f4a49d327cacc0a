//! The analysis of a game that has been played: each seat's chances at each move, the mistakes, and other moves to try.
//!
//! A [`Subject`] is a game to analyse. A [`Study`] of it answers each [`Question`] from the moves alone, so nothing need
//! be kept between two questions. Searches are seeded and counted in positions, so the answers can be repeated.

mod analyst;
mod question;
mod report;
mod study;

pub use self::analyst::{Analyst, MOST_POINTS};
pub use self::question::{Answer, Outline, Question, Request, Review, Source, Variation};
pub use self::report::{Mistake, Point};
pub use self::study::{Study, Subject};
pub use crate::bot::appraisal::Stopwatch;
