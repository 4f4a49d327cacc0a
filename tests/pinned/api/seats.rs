//! Seats and squares.

use std::fmt::Display;
use std::hash::Hash;
use std::str::FromStr;

use boardroom_shared::{MoveError, Seat, Seats, Square};

use super::{Json, Plain};

implements!(shared Seat: Plain + Json + Copy + Ord + Hash + Display + TryFrom<usize, Error = String>);
const _: usize = Seat::LIMIT;
const _: fn(usize) -> Seat = Seat::new;
const _: fn(Seat) -> usize = Seat::index;
const _: fn(Seat) -> Seat = Seat::other;
const _: usize = Seat::new(0).other().index();
fn all_seats(count: usize) -> impl Iterator<Item = Seat> + Clone + Send + Sync {
    Seat::all(count)
}

implements!(shared Seats: Plain + Json + Copy + Default + Hash + From<Seat> + From<Vec<Seat>> + FromIterator<Seat>);
implements!(Vec<Seat>: From<Seats>);
const _: fn(Seats, Seat) -> bool = Seats::contains;
const _: fn(Seats) -> bool = Seats::is_empty;
const _: [fn(Seats, Seats) -> Seats; 2] = [Seats::union, Seats::without];
const _: fn(Seats) -> Option<Seat> = Seats::first;
const _: bool = Seats::NONE.union(Seats::NONE).without(Seats::NONE).is_empty();
const _: bool = Seats::NONE.contains(Seat::new(0));
fn each_seat(seats: Seats) -> impl Iterator<Item = Seat> + Send + Sync {
    seats.iter()
}

implements!(shared Square: Plain + Json + Copy + Ord + Hash + Display + FromStr<Err = String>);
const _: Square = Square { row: 0_u16, column: 0_u16 };
const _: fn(u16, u16) -> Square = Square::new;
const _: Square = Square::new(0, 0);
const _: fn(Square, i16, i16) -> Option<Square> = Square::offset;
const _: fn(Square) -> String = Square::column_name;
const _: fn(&str, u16, u16) -> Result<Square, MoveError> = Square::read;
