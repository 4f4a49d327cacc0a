//! Who plays whom in a tournament, and how they rank. It is pure logic, and knows nothing of games, rooms or names.
//!
//! It is for Boardroom's own server, and anything in it may change in any version.
//!
//! Everything is worked out afresh from a [`History`], so a corrected result needs no more than to be written there.
//!
//! ```
//! use boardroom_pairing::{Field, History, System};
//!
//! let seeds = vec![0, 1, 2, 3, 4];
//! let history = History { system: System::Swiss, seats: 2, swaps_seats: false, seeds, rounds: Vec::new() };
//! let draw = history.pair(&Field { active: history.seeds.clone(), resting: Vec::new() }, 4);
//! assert_eq!(draw.tables, [[0, 2], [3, 1]]);
//! assert_eq!(draw.byes, [4]);
//! ```
//!
//! `draw` hands a round to `swiss`, `round_robin` or `knockout`, or to `tables` if the game has more than two seats.
//! They go by each entrant's `career`, and share `matching` and `seating`. `standings` and `trf` report the results.
#![doc(hidden)]

mod career;
mod draw;
mod history;
mod knockout;
mod matching;
mod round_robin;
mod seating;
mod standings;
mod swiss;
mod tables;
mod trf;

pub use draw::Field;
pub use history::{Bye, Draw, Entrant, History, Meeting, Points, Round, Score, System};
pub use standings::{Standing, TieBreak};
pub use trf::Particulars;
