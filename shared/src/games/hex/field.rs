//! The hexagons and their stones. Round them runs a border of stones, each side of it in its owner's colour.

use crate::{Seat, Square};

pub(super) const LARGEST: u16 = 19;
const WIDTH: usize = LARGEST as usize + 2;
pub(super) const POINTS: usize = WIDTH * WIDTH;
/// The steps to the six neighbours, in order round the hexagon.
pub(super) const AROUND: [isize; 6] =
    [1, WIDTH as isize, WIDTH as isize - 1, -1, -(WIDTH as isize), 1 - WIDTH as isize];

#[derive(Clone)]
pub(super) struct Field {
    size: u16,
    pub(super) owners: [Option<Seat>; POINTS],
}

pub(super) fn point(square: Square) -> usize {
    (usize::from(square.row) + 1) * WIDTH + usize::from(square.column) + 1
}

/// A point of the border has no square on the board.
pub(super) fn square(point: usize) -> Square {
    Square::new(((point % WIDTH) as u16).wrapping_sub(1), ((point / WIDTH) as u16).wrapping_sub(1))
}

impl Field {
    pub(super) fn new(size: u16) -> Self {
        let owner = |point| match square(point) {
            Square { row, .. } if row >= size => Some(Seat::new(0)),
            Square { column, .. } if column >= size => Some(Seat::new(1)),
            _ => None,
        };
        Self { size, owners: std::array::from_fn(owner) }
    }

    pub(super) fn size(&self) -> u16 {
        self.size
    }

    pub(super) fn owner(&self, square: Square) -> Option<Seat> {
        self.owners[point(square)]
    }

    pub(super) fn set(&mut self, square: Square, owner: Option<Seat>) {
        self.owners[point(square)] = owner;
    }

    fn squares(&self) -> impl Iterator<Item = Square> {
        (0..self.size).flat_map(|row| (0..self.size).map(move |column| Square::new(column, row)))
    }

    pub(super) fn empty_squares(&self) -> impl Iterator<Item = Square> {
        self.squares().filter(|&square| self.owner(square).is_none())
    }

    pub(super) fn stones(&self) -> impl Iterator<Item = (Square, Seat)> {
        self.squares().filter_map(|square| Some((square, self.owner(square)?)))
    }

    /// A shortest chain of a seat's stones that joins its sides, if there is one.
    pub(super) fn chain(&self, seat: Seat) -> Option<Vec<Square>> {
        let progress = |square: Square| if seat.index() == 0 { square.row } else { square.column };
        let is_own =
            |square: Square| square.row < self.size && square.column < self.size && self.owner(square) == Some(seat);
        let first_line =
            (0..self.size).map(|along| if seat.index() == 0 { Square::new(along, 0) } else { Square::new(0, along) });
        // Each stone that has been reached, with the index of the one that it was reached from.
        let mut reached = Vec::from_iter(first_line.filter(|&square| is_own(square)).map(|square| (square, None)));
        let mut is_seen = [false; POINTS];
        let mut index = 0;
        while let Some(&(stone, _)) = reached.get(index) {
            if progress(stone) == self.size - 1 {
                let way_back = std::iter::successors(Some(index), |&index| reached[index].1);
                return Some(way_back.map(|index| reached[index].0).collect());
            }
            for next in AROUND.map(|step| point(stone).wrapping_add_signed(step)) {
                if !is_seen[next] && is_own(square(next)) {
                    is_seen[next] = true;
                    reached.push((square(next), Some(index)));
                }
            }
            index += 1;
        }
        None
    }
}
