//! Checkers, or English draughts: men step forward, kings both ways, and capturing is compulsory.

mod fen;

use std::fmt;

use crate::bits::{ones, scatter};
use crate::text::{list, quote};
use crate::view::{Board, Canvas, Colour, Kind, Pattern, Pick, Piece, Shape, Side};
use crate::{About, Game, MoveError, OptionSpec, Options, Outcome, Seat, Square, Status, Tactics};

// Squares 1 to 32 are bits in order, with a gap after every eight. Each diagonal step is then a shift by 4 or by 5,
// and one off the side of the board falls into a gap.
const ALL: u64 = 0x7_fbfd_feff;
/// Two steps forward for Black, then two for White.
const STEPS: [i8; 4] = [4, 5, -4, -5];
/// The row at which each seat starts, and at which the other's men are crowned.
const HOME: [u64; 2] = [0xf, 0xf << 31];
/// Squares 10, 11, 14, 15, 18, 19, 22 and 23.
const CENTRE: u64 = 0x0198_cc00;
/// The plies with no capture and no man moved that draw the game.
const PATIENCE: u8 = 80;

#[derive(Clone)]
pub(crate) struct Checkers {
    now: Position,
    /// The earlier positions, one for each move.
    past: Vec<Position>,
    /// The seat that moved first.
    first: usize,
}

#[derive(Clone, Copy)]
struct Position {
    pieces: [u64; 2],
    kings: u64,
    /// The plies since a capture was made or a man moved. No position before that can come again.
    idle: u8,
    /// How many times the position has occurred before.
    repeats: u8,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Move {
    from: u8,
    to: u8,
    /// The number of jumps, and two bits for each that say which of the `STEPS` it follows.
    jumps: u8,
    route: u32,
    taken: u64,
}

impl Move {
    /// The square that it starts from, and each that it lands on.
    fn squares(self) -> Vec<u8> {
        let jump = |at: &mut u8, index: u8| {
            *at = at.wrapping_add_signed(2 * STEPS[(self.route >> (2 * index) & 3) as usize]);
            Some(*at)
        };
        let landings = (0..self.jumps.saturating_sub(1)).scan(self.from, jump);
        std::iter::once(self.from).chain(landings).chain([self.to]).collect()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<_> = self.squares().into_iter().map(|bit| number(bit).to_string()).collect();
        f.write_str(&numbers.join(if self.jumps == 0 { "-" } else { "x" }))
    }
}

fn number(bit: u8) -> u8 {
    bit - bit / 9 + 1
}

fn bit_of(number: u8) -> u8 {
    number - 1 + (number - 1) / 8
}

fn square(bit: u8) -> Square {
    let index = u16::from(number(bit) - 1);
    Square::new(6 - 2 * (index % 4) + index / 4 % 2, index / 4)
}

fn shift(bits: u64, step: i8) -> u64 {
    bits.rotate_left(step as u32 & 63) & ALL
}

impl Checkers {
    fn turn(&self) -> usize {
        (self.first + self.past.len()) % 2
    }

    fn empty(&self) -> u64 {
        ALL ^ self.now.pieces[0] ^ self.now.pieces[1]
    }

    /// The mover's pieces that may go in one of the four directions.
    fn movers(&self, direction: usize) -> u64 {
        self.now.pieces[self.turn()] & if direction / 2 == self.turn() { ALL } else { self.now.kings }
    }

    fn steppers(&self, direction: usize) -> u64 {
        self.movers(direction) & shift(self.empty(), -STEPS[direction])
    }

    fn jumpers(&self) -> u64 {
        let prey = self.now.pieces[1 - self.turn()];
        let jump = |direction: usize| shift(shift(self.empty(), -STEPS[direction]) & prey, -STEPS[direction]);
        (0..4).fold(0, |found, direction| found | self.movers(direction) & jump(direction))
    }

    /// Adds every way to finish a capture. A man stays one until the move ends, so reaching the far row ends it.
    fn finish_capture(&self, begun: Move, found: &mut Vec<Move>) {
        let before = found.len();
        let prey = self.now.pieces[1 - self.turn()] ^ begun.taken;
        for (direction, step) in STEPS.into_iter().enumerate() {
            let over = shift(1 << begun.to, step) & prey;
            let landing = shift(over, step) & (self.empty() | 1 << begun.from);
            if landing != 0 && self.movers(direction) >> begun.from & 1 == 1 {
                let to = landing.trailing_zeros() as u8;
                let route = begun.route | (direction as u32) << (2 * begun.jumps);
                self.finish_capture(
                    Move { to, jumps: begun.jumps + 1, route, taken: begun.taken | over, ..begun },
                    found,
                );
            }
        }
        if found.len() == before {
            found.push(begun);
        }
    }

    /// Why no legal move goes through these squares.
    fn fault(&self, squares: &[u8]) -> String {
        let from = squares[0];
        let to = squares[squares.len() - 1];
        let begun: Vec<_> = self.legal_moves().filter(|mv| mv.squares().starts_with(squares)).collect();
        if self.now.pieces[self.turn()] >> from & 1 == 0 {
            format!("you have no piece on {}", number(from))
        } else if !begun.is_empty() {
            format!("the capture must go on: {}", list(begun, "or"))
        } else if self.jumpers() != 0 {
            format!("capturing is compulsory: {}", list(self.legal_moves(), "or"))
        } else if squares.len() == 1 {
            format!("the piece on {} has nowhere to go", number(from))
        } else if self.empty() >> to & 1 == 0 {
            format!("{} is taken", number(to))
        } else if self.now.kings >> from & 1 == 1 {
            format!("{} is not one diagonal step from {}", number(to), number(from))
        } else {
            format!("{} is not one diagonal step forward from {}", number(to), number(from))
        }
    }

    /// The quickest win never repeats a position, so of the earlier ones only those that have come twice can spoil it.
    fn key(&self) -> u64 {
        let hash =
            |at: &Position| scatter(scatter(at.pieces[0] ^ at.kings << 35) ^ at.pieces[1] ^ at.kings >> 29 << 35);
        let recent = std::iter::once(&self.now).chain(self.past.iter().rev().take(self.now.idle.into()));
        let twice = recent.zip([1, 2].into_iter().cycle()).filter(|(position, _)| position.repeats > 0);
        let start = hash(&self.now).wrapping_add(self.now.idle.into());
        twice.fold(start, |key, (position, mover)| key.wrapping_add(scatter(hash(position) ^ mover)))
    }

    fn promise(&self, mv: &Move) -> i32 {
        let crowns = HOME[1 - self.turn()] >> mv.to & !(self.now.kings >> mv.from) & 1;
        4 * i32::from(mv.jumps) + 2 * crowns as i32 + (CENTRE >> mv.to & 1) as i32
    }

    fn evaluate(&self) -> i32 {
        let Position { pieces, kings, idle, .. } = self.now;
        let count = |bits: u64| bits.count_ones() as i32;
        let material = |seat: usize| 100 * count(pieces[seat]) + 35 * count(pieces[seat] & kings);
        let me = self.turn();
        let other = 1 - self.turn();
        let left = count(pieces[0] | pieces[1]);
        let lead = material(me) - material(other);
        let placing = |seat: usize| {
            let men = pieces[seat] & !kings;
            let advance = |bit| i32::from(square(bit).row.abs_diff(7 * seat as u16));
            let late = if left < 14 { ones(men).map(advance).sum() } else { 8 * count(men & HOME[seat]) };
            late + 4 * count(pieces[seat] & CENTRE)
        };
        // Whoever is ahead gains by exchanging, by closing in with the kings, and by not letting the game idle.
        let (hunters, quarry) = if lead > 0 { (pieces[me], pieces[other]) } else { (pieces[other], pieces[me]) };
        let apart = |a: Square, b: Square| i32::from(a.column.abs_diff(b.column).max(a.row.abs_diff(b.row)));
        let range = |king| ones(quarry).map(|prey| apart(square(king), square(prey))).min().unwrap_or(0);
        let slack = 3 * ones(hunters & kings).map(range).sum::<i32>() + i32::from(idle);
        lead + lead * 16 / left - lead.signum() * slack + placing(me) - placing(other)
    }
}

impl Game for Checkers {
    type Move = Move;
    type Undo = ();

    const TACTICS: Tactics<Self> = Tactics::<Self>::NONE
        .key(Self::key)
        .evaluation(Self::evaluate)
        .quiet(|game| game.jumpers() == 0)
        .ordering(Self::promise);

    fn about() -> About {
        About::new("checkers", "Checkers", "English draughts. Jump the other side's pieces until it cannot move.")
            .in_group(super::BOARD_GAMES)
            .with_records("pdn")
            .rule("Black moves first, from squares 1 to 12. A man steps one square diagonally forward.")
            .rule(
                "A piece captures by jumping over a neighbour to the empty square behind it, and goes on jumping \
                 while it can. Capturing is compulsory, but you may choose which capture.",
            )
            .rule("A man that reaches the far row is crowned, which ends the move. A king also goes backwards.")
            .rule(
                "Whoever has no move loses. The game is drawn when a position occurs for the third time, or after \
                 40 moves each with no capture and no man moved.",
            )
            .notation(
                "A move is the squares' numbers: 11-15, or 22x15x8 for a capture. The two ends of a capture, 22x8, \
                 will do if only one capture has them.",
            )
            .option(
                OptionSpec::text("fen", "A position to start from, such as W:W18,K24:B12,16", "from a set position")
                    .titled("FEN"),
            )
    }

    fn check_options(options: &Options) -> Result<(), String> {
        fen::read(options.text("fen")).map(drop)
    }

    fn new(options: &Options) -> Self {
        fen::read(options.text("fen")).expect("the options have been checked")
    }

    fn status(&self) -> Status {
        let seat = Seat::new(self.turn());
        if self.now.pieces[self.turn()] == 0 {
            Status::Over(Outcome::win(seat.other(), "the last piece was captured"))
        } else if (0..4).fold(0, |found, direction| found | self.steppers(direction)) == 0 && self.jumpers() == 0 {
            Status::Over(Outcome::win(seat.other(), "the other side cannot move"))
        } else if self.now.repeats >= 2 {
            Status::Over(Outcome::draw("the position occurred three times"))
        } else if self.now.idle >= PATIENCE {
            Status::Over(Outcome::draw("40 moves each went by with no capture and no man moved"))
        } else {
            Status::Turn(seat)
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let stay = |from| Move { from, to: from, jumps: 0, route: 0, taken: 0 };
        let mut captures = Vec::new();
        ones(self.jumpers()).for_each(|from| self.finish_capture(stay(from), &mut captures));
        let directions = if captures.is_empty() { 0..4 } else { 0..0 };
        captures.into_iter().chain(directions.flat_map(move |direction| {
            ones(self.steppers(direction))
                .map(move |from| Move { to: from.wrapping_add_signed(STEPS[direction]), ..stay(from) })
        }))
    }

    fn parse(&self, text: &str) -> Result<Move, MoveError> {
        let unreadable = || MoveError::Unreadable(format!("{} is not a move: give the squares' numbers", quote(text)));
        let bit = |word: &str| match word.parse::<u32>().map_err(|_| unreadable())? {
            number @ 1..=32 => Ok(bit_of(number as u8)),
            number => Err(MoveError::Illegal(format!("there is no square {number}; they run from 1 to 32"))),
        };
        let words = text.split(['-', 'x', '×', ' ']).filter(|word| !word.is_empty());
        let squares = words.map(bit).collect::<Result<Vec<_>, _>>()?;
        if squares.len() < 2 {
            return Err(unreadable());
        }
        let exact = self.legal_moves().find(|mv| mv.squares() == squares);
        let by_ends: Vec<_> = self.legal_moves().filter(|mv| squares == [mv.from, mv.to]).collect();
        match (exact, &by_ends[..]) {
            (Some(mv), _) | (None, &[mv]) => Ok(mv),
            (None, []) => Err(MoveError::Illegal(self.fault(&squares))),
            (None, routes) => Err(MoveError::Illegal(format!("say which way: {}", list(routes, "or")))),
        }
    }

    fn check(&self, _: &Move) -> Result<(), String> {
        Ok(())
    }

    fn parse_overrun(&self, text: &str) -> Option<(Seat, Result<Move, MoveError>)> {
        let is_drawn = matches!(self.status(), Status::Over(outcome) if outcome.winners.is_empty());
        is_drawn.then(|| (Seat::new(self.turn()), self.parse_as_typed(text)))
    }

    fn play(&mut self, mv: &Move) {
        let mover = self.turn();
        let before = self.now;
        let path = 1 << mv.from ^ 1 << mv.to;
        let now = &mut self.now;
        let is_king = before.kings >> mv.from & 1 == 1;
        self.past.push(before);
        now.pieces[mover] ^= path;
        now.pieces[1 - mover] ^= mv.taken;
        now.kings = before.kings & !mv.taken ^ if is_king { path } else { 1 << mv.to & HOME[1 - mover] };
        now.idle = if is_king && mv.jumps == 0 { before.idle.saturating_add(1) } else { 0 };
        let mut same_turn = self.past.iter().rev().take(now.idle.into()).skip(1).step_by(2);
        let last_time = same_turn.find(|earlier| earlier.pieces == now.pieces && earlier.kings == now.kings);
        now.repeats = last_time.map_or(0, |earlier| earlier.repeats.saturating_add(1));
    }

    fn undo(&mut self, _: &Move, (): ()) {
        self.now = self.past.pop().expect("a move was played");
    }

    fn board(&self) -> Board {
        let kinds =
            [Shape::Disk, Shape::King].map(|shape| [Colour::Black, Colour::White].map(|it| Piece::new(shape, it)));
        Board::new(8, 8, Pattern::Chessboard, kinds.into_iter().flatten())
            .with_numbers(ones(ALL).map(square))
            .with_sides([Side::token(Kind(0)), Side::token(Kind(1)).opposite()])
    }

    fn picks(&self, mv: &Move) -> Vec<Pick> {
        mv.squares().into_iter().map(|bit| Pick::Square(square(bit))).collect()
    }

    fn explain(&self, picks: &[Pick]) -> Option<String> {
        let bits = picks.iter().map(|&pick| ones(ALL).find(|&bit| Pick::Square(square(bit)) == pick));
        match bits.collect::<Option<Vec<_>>>() {
            None => Some("pieces stay on the dark squares".into()),
            Some(squares) => (squares.len() == 1).then(|| self.fault(&squares)),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.jumpers() != 0 {
            canvas.note("Capturing is compulsory.");
        }
        for (pieces, seat) in self.now.pieces.into_iter().zip(0..) {
            ones(pieces).for_each(|bit| canvas.put(square(bit), Kind(seat + 2 * (self.now.kings >> bit & 1) as u16)));
        }
    }
}
