//! The bodies of the routes about tournaments, and what a room says of the tournament that it is part of.

mod fixture;
mod orders;
mod terms;
mod view;

pub use fixture::{Booking, Fixture};
pub use orders::{Decision, EntryChange, NewBot, NewEntry, NewRound, NewSlips, Slip, Slips};
pub use terms::{Arrangements, NewTournament, System};
pub use view::{
    Entrant, Glimpse, Glimpses, Leg, Notice, OwnTournament, OwnTournaments, Pairing, Part, Ranking, Schedule, TieBreak,
    Tournament,
};

/// A tournament's code has the form of a room's, so that one box can take either.
pub type TournamentCode = super::RoomCode;
