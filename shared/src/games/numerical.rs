//! Numerical Tic-Tac-Toe: odd numbers against even ones, to make a line of 15.

use std::fmt;

use super::three_by_three::{Cell, LINES, read_placement};
use crate::text::quote;
use crate::view::{Board, Canvas, Colour, Kind, Pattern, Pick, Piece, Shape, Side};
use crate::{About, Game, MoveError, Options, Outcome, Seat, Status, Tactics};

/// The name of each seat's numbers.
const PARITIES: [&str; 2] = ["odd", "even"];

#[derive(Clone, Default)]
pub(super) struct Numerical {
    cells: [Option<u8>; 9],
    /// Bit `n` is set once the number `n` is on the board.
    used: u16,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    cell: Cell,
    number: u8,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.number)
    }
}

/// The seat that plays this number.
fn owner(number: u8) -> usize {
    usize::from(number.is_multiple_of(2))
}

fn kind(number: u8) -> Kind {
    Kind(u16::from(number) - 1)
}

impl Numerical {
    fn key(&self) -> u64 {
        self.cells.iter().fold(0, |key, cell| key << 4 | u64::from(cell.unwrap_or(0)))
    }

    fn ply(&self) -> usize {
        self.used.count_ones() as usize
    }

    fn unplayed(&self, seat: usize) -> impl Iterator<Item = u8> {
        (seat as u8 + 1..=9).step_by(2).filter(|number| self.used >> number & 1 == 0)
    }

    fn completed_lines(&self) -> impl Iterator<Item = &[usize; 3]> {
        LINES.iter().filter(|line| line.iter().map(|&index| self.cells[index]).sum::<Option<u8>>() == Some(15))
    }

    /// Reminds the mover of the numbers in hand.
    fn reminder(&self) -> String {
        let seat = self.ply() % 2;
        let left: Vec<_> = self.unplayed(seat).map(|number| number.to_string()).collect();
        let verb = if left.len() == 1 { "is" } else { "are" };
        format!("you play the {} numbers: {} {verb} left", PARITIES[seat], left.join(", "))
    }
}

impl Game for Numerical {
    type Move = Move;
    type Undo = ();

    const TACTICS: Tactics<Self> = Tactics::NONE.key(Self::key).solvable(|_| true);

    fn about() -> About {
        About::new("numerical", "Numerical Tic-Tac-Toe", "Odd numbers against even. Complete a line of 15 to win.")
            .in_group(super::PENCIL_AND_PAPER)
            .rule("Player 1 places 1, 3, 5, 7 and 9, and Player 2 places 2, 4, 6 and 8. Each number is used once.")
            .rule(
                "Whoever completes a row, column or diagonal of three numbers that sum to 15 wins, whoever placed \
                 the other two. Two numbers that sum to 15 do not win.",
            )
            .rule("A full board without such a line is a draw.")
            .notation("A move is a square and a number: b2=5. You can also write b2 5, 5 b2 or b2:5.")
    }

    fn new(_: &Options) -> Self {
        Self::default()
    }

    fn status(&self) -> Status {
        if self.completed_lines().next().is_some() {
            Status::Over(Outcome::win(Seat::new((self.ply() - 1) % 2), "a line of three sums to 15"))
        } else if self.ply() == 9 {
            Status::Over(Outcome::draw("the board is full"))
        } else {
            Status::Turn(Seat::new(self.ply() % 2))
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let empty = Cell::all().filter(|cell| self.cells[cell.0].is_none());
        empty.flat_map(|cell| self.unplayed(self.ply() % 2).map(move |number| Move { cell, number }))
    }

    fn parse(&self, text: &str) -> Result<Move, MoveError> {
        let (cell, number) = read_placement(text, "a number")?;
        match number.parse::<i64>() {
            Ok(number @ 1..=9) => Ok(Move { cell, number: number as u8 }),
            Ok(number) => Err(MoveError::Illegal(format!("there is no {number} in this game; {}", self.reminder()))),
            Err(_) => Err(MoveError::Unreadable(format!("{} is not a number; {}", quote(number), self.reminder()))),
        }
    }

    fn check(&self, &Move { cell, number }: &Move) -> Result<(), String> {
        if let Some(there) = self.cells[cell.0] {
            Err(format!("{cell} is taken: it has the {there}"))
        } else if owner(number) != self.ply() % 2 {
            Err(format!("{number} is {}; {}", PARITIES[owner(number)], self.reminder()))
        } else if self.used >> number & 1 == 1 {
            Err(format!("{number} is already used; {}", self.reminder()))
        } else {
            Ok(())
        }
    }

    fn play(&mut self, mv: &Move) {
        self.cells[mv.cell.0] = Some(mv.number);
        self.used |= 1 << mv.number;
    }

    fn undo(&mut self, mv: &Move, (): ()) {
        self.cells[mv.cell.0] = None;
        self.used &= !(1 << mv.number);
    }

    fn board(&self) -> Board {
        let piece = |number| Piece::new(Shape::Text, [Colour::Red, Colour::Blue][owner(number)]).labelled(number);
        Board::new(3, 3, Pattern::Grid, (1..=9).map(piece))
            .with_sides(PARITIES.map(|parity| Side::role(&format!("{parity} numbers"))))
    }

    fn picks(&self, mv: &Move) -> Vec<Pick> {
        vec![Pick::Piece(kind(mv.number)), Pick::Square(mv.cell.square())]
    }

    fn draw(&self, canvas: &mut Canvas) {
        for cell in Cell::all() {
            if let Some(number) = self.cells[cell.0] {
                canvas.put(cell.square(), kind(number));
            }
        }
        for seat in 0..2 {
            canvas.hand(self.unplayed(seat).map(kind));
        }
        for line in self.completed_lines() {
            canvas.winning(line.map(|index| Cell(index).square()));
        }
    }
}
