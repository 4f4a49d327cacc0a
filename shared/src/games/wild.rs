//! Wild Tic-Tac-Toe: either player may place either mark.

use std::fmt;

use super::three_by_three::{Cell, LINES, read_placement};
use crate::text::quote;
use crate::view::{Board, Canvas, Colour, Kind, Pattern, Pick, Piece, Shape};
use crate::{About, Game, MoveError, Options, Outcome, Seat, Status, Tactics};

#[derive(Clone, Default)]
pub(super) struct Wild {
    cells: [Option<Mark>; 9],
    ply: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mark {
    X,
    O,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    cell: Cell,
    mark: Mark,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={:?}", self.cell, self.mark)
    }
}

impl Wild {
    fn key(&self) -> u64 {
        self.cells.iter().fold(0, |key, cell| 3 * key + cell.map_or(2, |mark| mark as u64))
    }

    fn completed_lines(&self) -> impl Iterator<Item = &[usize; 3]> {
        let cells = &self.cells;
        LINES.iter().filter(|&&[a, b, c]| cells[a].is_some() && cells[a] == cells[b] && cells[b] == cells[c])
    }
}

impl Game for Wild {
    type Move = Move;
    type Undo = ();

    const TACTICS: Tactics<Self> = Tactics::NONE.key(Self::key).solvable(|_| true);

    fn about() -> About {
        About::new("wild", "Wild Tic-Tac-Toe", "Place an X or an O. Complete three alike to win.")
            .in_group(super::PENCIL_AND_PAPER)
            .rule("Take turns to place an X or an O on an empty square, choosing anew at each move.")
            .rule("Whoever completes three alike in a row, column or diagonal wins, whoever placed the other two.")
            .rule("A full board without such a line is a draw.")
            .notation("A move is a square and a mark: b2=X. You can also write b2 x, x b2 or b2:x, and 0 for O.")
    }

    fn new(_: &Options) -> Self {
        Self::default()
    }

    fn status(&self) -> Status {
        if self.completed_lines().next().is_some() {
            Status::Over(Outcome::win(Seat::new((self.ply - 1) % 2), "three alike are in a line"))
        } else if self.ply == 9 {
            Status::Over(Outcome::draw("the board is full"))
        } else {
            Status::Turn(Seat::new(self.ply % 2))
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let empty = Cell::all().filter(|cell| self.cells[cell.0].is_none());
        empty.flat_map(|cell| [Mark::X, Mark::O].map(|mark| Move { cell, mark }))
    }

    fn parse(&self, text: &str) -> Result<Move, MoveError> {
        match read_placement(text, "X or O")? {
            (cell, "x") => Ok(Move { cell, mark: Mark::X }),
            (cell, "o" | "0") => Ok(Move { cell, mark: Mark::O }),
            (_, other) => Err(MoveError::Unreadable(format!("{} is not a mark: place an X or an O", quote(other)))),
        }
    }

    fn check(&self, mv: &Move) -> Result<(), String> {
        self.cells[mv.cell.0].map_or(Ok(()), |mark| Err(format!("{} is taken: it has an {mark:?}", mv.cell)))
    }

    fn play(&mut self, mv: &Move) {
        self.cells[mv.cell.0] = Some(mv.mark);
        self.ply += 1;
    }

    fn undo(&mut self, mv: &Move, (): ()) {
        self.cells[mv.cell.0] = None;
        self.ply -= 1;
    }

    fn board(&self) -> Board {
        let mark = |label, colour| Piece::new(Shape::Text, colour).labelled(label);
        Board::new(3, 3, Pattern::Grid, [mark("X", Colour::Red), mark("O", Colour::Blue)])
    }

    fn picks(&self, mv: &Move) -> Vec<Pick> {
        vec![Pick::Piece(Kind(mv.mark as u16)), Pick::Square(mv.cell.square())]
    }

    fn draw(&self, canvas: &mut Canvas) {
        for cell in Cell::all() {
            if let Some(mark) = self.cells[cell.0] {
                canvas.put(cell.square(), Kind(mark as u16));
            }
        }
        for line in self.completed_lines() {
            canvas.winning(line.map(|index| Cell(index).square()));
        }
    }
}
