//! A toy game with moves over several squares, captures that undo must restore, passes, and turns that do not
//! alternate. `FAULT` plants a bug for the laws to find.

use std::fmt;

use boardroom_shared::view::{Board, Canvas, Colour, Kind, Pattern, Pick, Piece, Shape};
use boardroom_shared::{About, Game, MoveError, Options, Outcome, Seat, Square, Status};

pub const SOUND: u8 = 0;
pub const FORGETS_CAPTURES: u8 = 1;
pub const ACCEPTS_ANYTHING: u8 = 2;
pub const HIDES_PIECES: u8 = 3;
pub const CRIES_WOLF: u8 = 4;

/// Frogs on one row hop over and capture their neighbours. A double hop earns another turn.
#[derive(Clone)]
pub struct Frogs<const FAULT: u8> {
    row: [Option<usize>; 14],
    turn: usize,
}

/// The squares visited. A pass visits none.
#[derive(Clone, PartialEq)]
pub struct Hop(Vec<usize>);

fn square(index: usize) -> Square {
    Square::new(index as u16, 0)
}

impl fmt::Display for Hop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.0.iter().map(|&index| square(index).to_string()).collect();
        f.write_str(&if names.is_empty() { "pass".into() } else { names.join("-") })
    }
}

impl<const FAULT: u8> Frogs<FAULT> {
    fn hops(&self, seat: usize) -> Vec<Hop> {
        let hop = |from: usize, way: isize| {
            let to = from.checked_add_signed(2 * way)?;
            (self.row.get(to)?.is_none() && self.row[from.midpoint(to)].is_some()).then_some(to)
        };
        let path = |from, way| Hop(std::iter::successors(Some(from), |&at| hop(at, way)).collect());
        let frogs = (0..self.row.len()).filter(|&index| self.row[index] == Some(seat));
        frogs.flat_map(|from| [path(from, -1), path(from, 1)]).filter(|hop| hop.0.len() > 1).collect()
    }
}

impl<const FAULT: u8> Game for Frogs<FAULT> {
    type Move = Hop;
    type Undo = Self;

    fn about() -> About {
        About::new("frogs", "Frogs", "Hop until nobody can.")
    }

    fn new(_: &Options) -> Self {
        Self { row: b".01.1.00.1101.".map(|cell| (cell != b'.').then(|| usize::from(cell - b'0'))), turn: 0 }
    }

    fn status(&self) -> Status {
        if self.hops(0).is_empty() && self.hops(1).is_empty() {
            Status::Over(Outcome::win(Seat::new(self.turn), "nobody can hop"))
        } else {
            Status::Turn(Seat::new(self.turn))
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Hop> {
        let hops = self.hops(self.turn);
        if hops.is_empty() { vec![Hop(Vec::new())] } else { hops }.into_iter()
    }

    fn parse(&self, text: &str) -> Result<Hop, MoveError> {
        let names = text.split('-').filter(|_| text != "pass");
        names.map(|name| Ok(Square::read(name, 14, 1)?.column.into())).collect::<Result<_, _>>().map(Hop)
    }

    fn check(&self, hop: &Hop) -> Result<(), String> {
        let legal = FAULT == ACCEPTS_ANYTHING || self.legal_moves().any(|legal| legal == *hop);
        if legal { Ok(()) } else { Err("no frog can do that".into()) }
    }

    fn play(&mut self, Hop(path): &Hop) -> Self {
        let before = self.clone();
        for &[from, to] in path.array_windows() {
            self.row[to] = self.row[from].take();
            self.row[from.midpoint(to)] = None;
        }
        if path.len() < 3 {
            self.turn = 1 - self.turn;
        }
        before
    }

    fn undo(&mut self, Hop(path): &Hop, before: Self) {
        *self = before;
        if let (FORGETS_CAPTURES, &[from, to, ..]) = (FAULT, &path[..]) {
            self.row[from.midpoint(to)] = None;
        }
    }

    fn loses(&self, hop: &Hop) -> bool {
        let mut after = self.clone();
        after.play(hop);
        FAULT == CRIES_WOLF || matches!(after.status(), Status::Over(end) if end.is_loss_for(Seat::new(self.turn)))
    }

    fn board(&self) -> Board {
        Board::new(
            14,
            1,
            Pattern::Grid,
            [Piece::new(Shape::Disk, Colour::Green), Piece::new(Shape::Square, Colour::Red)],
        )
    }

    fn picks(&self, Hop(path): &Hop) -> Vec<Pick> {
        path.iter().map(|&index| Pick::Square(square(index))).collect()
    }

    fn draw(&self, canvas: &mut Canvas) {
        let skipped = if FAULT == HIDES_PIECES && canvas.settled() > 0 { 7 } else { 0 };
        for (index, frog) in self.row.iter().enumerate().skip(skipped) {
            if let Some(seat) = frog {
                canvas.put(square(index), Kind(*seat as u16));
            }
        }
    }
}
