//! Tournaments, as an entrant or a watcher meets them. The organiser's commands are in `subcommands`.
//!
//! An [`Attendance`] is to a tournament what a visit is to a room. It begins with `entering`, hears `news` by long polls,
//! sends an entrant's `wishes`, and as their `usher` says when to go to a board and back. A [`Pass`] is what this machine
//! remembers of it. `tables` and `cross_table` lay a tournament out in rows, and `words` puts it into sentences.

mod attendance;
mod cross_table;
mod entering;
pub mod find;
mod news;
mod pass;
pub mod tables;
mod usher;
mod wishes;
pub mod words;

pub use self::attendance::Attendance;
pub use self::entering::{Arrival, locate, part_by_token};
pub use self::pass::Pass;
