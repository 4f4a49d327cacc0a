//! Connect Four: discs drop down seven columns, and four in a line win.

use std::fmt;

use crate::bits::ones;
use crate::text::quote;
use crate::view::{Board, Canvas, Colour, Kind, Pattern, Pick, Piece, Shape, Side};
use crate::{About, Game, MoveError, Options, Outcome, Seat, Square, Status, Tactics};

// A column is 7 bits, from the bottom up. The top one stays empty, so that no line runs on into the next column.
const BOTTOM: u64 = 0x0408_1020_4081;
const ALL: u64 = BOTTOM * 0b11_1111;
const CENTRE: u64 = 0b11_1111 << 21;
/// Rows 1, 3 and 5. As the rack fills up, the first player gets those and the second the others.
const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
/// From one bit of a line to the next: up, across, and along the two diagonals.
const DIRECTIONS: [u32; 4] = [1, 7, 6, 8];

#[derive(Clone, Default)]
pub(crate) struct ConnectFour {
    /// The discs of the seat to move, and of the other.
    mine: u64,
    theirs: u64,
    ply: usize,
}

/// The bit at which a disc comes to rest.
#[derive(Clone, Copy)]
pub(crate) struct Move(u8);

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0 / 7 + 1)
    }
}

fn square(bit: u8) -> Square {
    Square::new((bit / 7).into(), (bit % 7).into())
}

/// The first bit of each line of four in this direction.
fn fours(discs: u64, step: u32) -> u64 {
    let pairs = discs & discs >> step;
    pairs & pairs >> (2 * step)
}

/// The squares at which one more disc would make a line of four.
fn threats(discs: u64) -> u64 {
    let beside = |step: u32| {
        let behind = discs << step & discs << (2 * step);
        let ahead = discs >> step & discs >> (2 * step);
        behind & (discs << (3 * step) | discs >> step) | ahead & (discs >> (3 * step) | discs << step)
    };
    (discs << 1 & discs << 2 & discs << 3 | beside(7) | beside(6) | beside(8)) & ALL
}

impl ConnectFour {
    fn seat(&self) -> Seat {
        Seat::new(self.ply % 2)
    }

    fn empty(&self) -> u64 {
        ALL ^ self.mine ^ self.theirs
    }

    /// The lowest empty square of each column.
    fn landings(&self) -> u64 {
        ((self.mine | self.theirs) + BOTTOM) & ALL
    }

    /// The carry puts a bit above each column, which tells how high it is.
    fn key(&self) -> u64 {
        self.mine + (self.mine | self.theirs) + BOTTOM
    }

    fn is_quiet(&self) -> bool {
        (threats(self.mine) | threats(self.theirs)) & self.landings() == 0
    }

    fn promise(&self, &Move(bit): &Move) -> i32 {
        let disc = 1 << bit;
        let dangers = threats(self.theirs);
        if threats(self.mine) & disc != 0 {
            2000
        } else if dangers & disc != 0 {
            1000
        } else if dangers & disc << 1 != 0 {
            -1000
        } else {
            4 * (threats(self.mine | disc) & self.empty()).count_ones() as i32 - i32::from((bit / 7).abs_diff(3))
        }
    }

    /// The weights were tuned by self-play.
    fn evaluate(&self) -> i32 {
        const TO_MOVE: i32 = 75;
        let own_rows = if self.ply.is_multiple_of(2) { ODD_ROWS } else { !ODD_ROWS };
        let [mine, theirs] = [self.mine, self.theirs].map(|discs| threats(discs) & self.empty());
        let worth = |discs: u64, others: u64, threats: u64, against: u64, rows: u64| {
            let count = |bits: u64| bits.count_ones() as i32;
            // The lines that are still open, those that have two discs, and those that one's own rows would fill.
            let lines = |step| {
                let open = fours(ALL ^ others, step);
                let any = discs | discs >> step;
                let both = discs & discs >> step;
                let two = any & any >> (2 * step) | both | both >> (2 * step);
                10 * count(open) + 28 * count(open & two) + 12 * count(fours(discs | self.empty() & rows, step))
            };
            // A threat above one of the opponent's will seldom be reached, and two in a stack cannot both be met.
            let live = threats & !(against << 1 | against << 3);
            let decisive = 182 * i32::from(live & rows != 0) + 85 * i32::from(live & live >> 1 != 0);
            let menace = 42 * count(live) + 108 * count(live & ODD_ROWS) + decisive;
            menace + lines(6) + lines(7) + lines(8) + 11 * count(discs & rows) + 5 * count(discs & CENTRE)
        };
        TO_MOVE + worth(self.mine, self.theirs, mine, theirs, own_rows)
            - worth(self.theirs, self.mine, theirs, mine, !own_rows)
    }
}

impl Game for ConnectFour {
    type Move = Move;
    type Undo = ();

    const TACTICS: Tactics<Self> =
        Tactics::NONE.key(Self::key).evaluation(Self::evaluate).quiet(Self::is_quiet).ordering(Self::promise);

    fn about() -> About {
        About::new("connect-four", "Connect Four", "Drop discs into the rack. Line up four to win.")
            .in_group(super::BOARD_GAMES)
            .rule("Take turns to drop a disc into one of the seven columns. It falls to the lowest empty square.")
            .rule("Whoever has four discs in a row, a column or a diagonal wins. A full rack without that is a draw.")
            .notation("A move is the column's number, from 1 on the left to 7: 4.")
            .move_noun("column")
    }

    fn new(_: &Options) -> Self {
        Self::default()
    }

    fn status(&self) -> Status {
        if DIRECTIONS.iter().fold(0, |found, &step| found | fours(self.theirs, step)) != 0 {
            Status::Over(Outcome::win(self.seat().other(), "four discs are in a line"))
        } else if self.ply == 42 {
            Status::Over(Outcome::draw("the rack is full"))
        } else {
            Status::Turn(self.seat())
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        ones(self.landings()).map(Move)
    }

    fn parse(&self, text: &str) -> Result<Move, MoveError> {
        match text.parse::<i64>() {
            Ok(column @ 1..=7) => {
                let landing = self.legal_moves().find(|mv| i64::from(mv.0 / 7) == column - 1);
                landing.ok_or_else(|| MoveError::Illegal(format!("column {column} is full")))
            }
            Ok(column) => Err(MoveError::Illegal(format!("there is no column {column}; they run from 1 to 7"))),
            Err(_) => Err(MoveError::Unreadable(format!("{} is not a column's number, from 1 to 7", quote(text)))),
        }
    }

    fn check(&self, _: &Move) -> Result<(), String> {
        Ok(())
    }

    fn play(&mut self, &Move(bit): &Move) {
        *self = Self { mine: self.theirs, theirs: self.mine | 1 << bit, ply: self.ply + 1 };
    }

    fn undo(&mut self, &Move(bit): &Move, (): ()) {
        *self = Self { mine: self.theirs ^ 1 << bit, theirs: self.mine, ply: self.ply - 1 };
    }

    fn board(&self) -> Board {
        let discs = [Colour::Red, Colour::Yellow].map(|colour| Piece::new(Shape::Disk, colour));
        Board::new(7, 6, Pattern::Rack, discs).with_gravity().with_sides([Kind(0), Kind(1)].map(Side::token))
    }

    fn picks(&self, &Move(bit): &Move) -> Vec<Pick> {
        vec![Pick::Square(square(bit))]
    }

    fn draw(&self, canvas: &mut Canvas) {
        for (discs, seat) in [(self.mine, self.seat()), (self.theirs, self.seat().other())] {
            ones(discs).for_each(|bit| canvas.put(square(bit), Kind(seat.index() as u16)));
        }
        for step in DIRECTIONS {
            for first in ones(fours(self.theirs, step)) {
                canvas.winning((0..4).map(|along| square(first + along * step as u8)));
            }
        }
    }
}
