//! Reversi, as Othello is played: a new disc turns over every line of the opponent's that it closes.

use std::cmp::Ordering;
use std::fmt;

use crate::bits::{ones, scatter};
use crate::view::{Board, Canvas, Colour, Kind, Pattern, Pick, Piece, Shape, Side};
use crate::{About, Game, MoveError, Options, Outcome, Seat, Square, Status, Tactics};

// Bit 0 is a1, bit 7 is h1 and bit 63 is h8.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
const CORNERS: u64 = 0x8100_0000_0000_0081;
const EDGES: u64 = 0xff81_8181_8181_81ff;
/// The shift along each of the four lines through a square, and where a run can lie without crossing a side.
const LINES: [(u32, u64); 4] = [(1, INNER_COLUMNS), (8, u64::MAX), (7, INNER_COLUMNS), (9, INNER_COLUMNS)];

#[derive(Clone, Copy)]
pub(crate) struct Reversi {
    /// The discs of the seat to move, and of the other.
    mine: u64,
    theirs: u64,
    /// Where the seat to move can place a disc.
    open: u64,
    seat: Seat,
}

#[derive(Clone, Copy)]
pub(crate) enum Move {
    Place(u8),
    Pass,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place(bit) => square(bit).fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

fn square(bit: u8) -> Square {
    Square::new((bit % 8).into(), (bit / 8).into())
}

/// The unbroken runs of `through` that start next to a bit of `from`, going one way. A run has six discs at most.
fn runs(from: u64, through: u64, step: impl Fn(u64) -> u64) -> u64 {
    let pairs = through & step(through);
    let mut found = through & step(from);
    found |= through & step(found);
    found |= pairs & step(step(found));
    found | pairs & step(step(found))
}

/// The empty squares at which `mine` would close a run of `theirs`.
fn openings(mine: u64, theirs: u64) -> u64 {
    let ends = |(shift, lane): (u32, u64)| {
        runs(mine, theirs & lane, |bits| bits << shift) << shift
            | runs(mine, theirs & lane, |bits| bits >> shift) >> shift
    };
    LINES.into_iter().map(ends).fold(0, |all, more| all | more) & !(mine | theirs)
}

fn beside(bits: u64) -> u64 {
    (bits << 1 & !0x0101_0101_0101_0101) | (bits >> 1 & !0x8080_8080_8080_8080)
}

fn neighbours(bits: u64) -> u64 {
    let row = bits | beside(bits);
    row | row << 8 | row >> 8
}

impl Reversi {
    fn with(mine: u64, theirs: u64, seat: Seat) -> Self {
        Self { mine, theirs, open: openings(mine, theirs), seat }
    }

    fn after(&self, mv: Move) -> Self {
        let Move::Place(bit) = mv else { return Self::with(self.theirs, self.mine, self.seat.other()) };
        let disc = 1 << bit;
        let mut turned = 0;
        for (shift, lane) in LINES {
            let up = runs(disc, self.theirs & lane, |bits| bits << shift);
            let down = runs(disc, self.theirs & lane, |bits| bits >> shift);
            turned |= if up << shift & self.mine != 0 { up } else { 0 };
            turned |= if down >> shift & self.mine != 0 { down } else { 0 };
        }
        Self::with(self.theirs ^ turned, self.mine | turned | disc, self.seat.other())
    }

    fn key(&self) -> u64 {
        scatter(self.mine).wrapping_add(self.theirs)
    }

    /// Corners first, and then whatever leaves the opponent the fewest moves.
    fn promise(&self, &mv: &Move) -> i32 {
        let after = self.after(mv);
        let corners = (after.theirs & CORNERS).count_ones() as i32 - (after.open & CORNERS).count_ones() as i32;
        3 * corners - after.open.count_ones() as i32
    }

    fn evaluate(&self) -> i32 {
        let empty = !(self.mine | self.theirs);
        // A disc next to an empty corner tends to give it away, and one next to any empty square gives moves away.
        let risky = neighbours(empty & CORNERS);
        let frontier = neighbours(empty);
        let worth = |discs: u64, open: u64| {
            let count = |bits: u64| (discs & bits).count_ones() as i32;
            let mut anchored = discs & CORNERS;
            for _ in 0..3 {
                anchored |= (beside(anchored) | anchored << 8 | anchored >> 8) & discs & EDGES;
            }
            60 * count(CORNERS) + 15 * count(anchored) + 10 * open.count_ones() as i32
                - 20 * count(risky & !EDGES)
                - 15 * count(risky)
                - 4 * count(frontier)
        };
        worth(self.mine, self.open) - worth(self.theirs, openings(self.theirs, self.mine))
    }
}

impl Game for Reversi {
    type Move = Move;
    type Undo = Self;

    const TACTICS: Tactics<Self> = Tactics::NONE.key(Self::key).evaluation(Self::evaluate).ordering(Self::promise);

    fn about() -> About {
        About::new("reversi", "Reversi", "Trap discs to turn them over. End with the most to win.")
            .in_group(super::BOARD_GAMES)
            .phrase("pass", "passed")
            .rule(
                "Black moves first. Place a disc so that it traps a straight line of the opponent's discs between \
                 itself and another of yours. Every line that it traps turns to your colour.",
            )
            .rule("If you have no such move you must pass. The game ends when neither player can move.")
            .rule("Whoever then has more discs wins. Equal numbers are a draw.")
            .notation("A move is a square, with row 1 at the top: f5. With no square to play, it is pass.")
    }

    fn new(_: &Options) -> Self {
        Self::with(1 << 28 | 1 << 35, 1 << 27 | 1 << 36, Seat::new(0))
    }

    fn status(&self) -> Status {
        if self.open != 0 || openings(self.theirs, self.mine) != 0 {
            return Status::Turn(self.seat);
        }
        const MORE: &str = "neither can move, and the winner has more discs";
        Status::Over(match self.mine.count_ones().cmp(&self.theirs.count_ones()) {
            Ordering::Greater => Outcome::win(self.seat, MORE),
            Ordering::Less => Outcome::win(self.seat.other(), MORE),
            Ordering::Equal => Outcome::draw("neither can move, and the discs are equal"),
        })
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        ones(self.open).map(Move::Place).chain((self.open == 0).then_some(Move::Pass))
    }

    fn parse(&self, text: &str) -> Result<Move, MoveError> {
        match text {
            "pass" => Ok(Move::Pass),
            _ => Square::read(text, 8, 8).map(|square| Move::Place((square.row * 8 + square.column) as u8)),
        }
    }

    fn check(&self, &mv: &Move) -> Result<(), String> {
        match mv {
            Move::Pass if self.open == 0 => Ok(()),
            Move::Pass => Err("you can pass only when you have no other move".into()),
            Move::Place(bit) if self.open >> bit & 1 == 1 => Ok(()),
            Move::Place(_) if self.open == 0 => Err("no square traps any discs, so you must pass".into()),
            Move::Place(bit) if (self.mine | self.theirs) >> bit & 1 == 1 => Err(format!("{mv} is taken")),
            Move::Place(_) => Err(format!("{mv} traps none of the opponent's discs")),
        }
    }

    fn play(&mut self, &mv: &Move) -> Self {
        std::mem::replace(self, self.after(mv))
    }

    fn undo(&mut self, _: &Move, before: Self) {
        *self = before;
    }

    fn board(&self) -> Board {
        let discs = [Colour::Black, Colour::White].map(|colour| Piece::new(Shape::Disk, colour));
        Board::new(8, 8, Pattern::Felt, discs).with_rows_from_top().with_sides([Kind(0), Kind(1)].map(Side::token))
    }

    fn picks(&self, &mv: &Move) -> Vec<Pick> {
        if let Move::Place(bit) = mv { vec![Pick::Square(square(bit))] } else { Vec::new() }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let discs = if self.seat.index() == 0 { [self.mine, self.theirs] } else { [self.theirs, self.mine] };
        for (discs, kind) in discs.into_iter().zip(0..) {
            ones(discs).for_each(|bit| canvas.put(square(bit), Kind(kind)));
        }
        canvas.scores(discs.map(|discs| discs.count_ones() as i32));
    }
}
