//! Hex: join your two sides of a rhombus of hexagons.

mod bot;
mod field;

use std::fmt;

use self::field::{Field, LARGEST};
use crate::rules::tactics::EngineGame;
use crate::view::{Board, Canvas, Colour, Kind, Layout, Pattern, Pick, Piece, Shape, Side};
use crate::{About, Game, MoveError, OptionSpec, Options, Outcome, Seat, Square, Status, Tactics};

#[derive(Clone)]
pub(crate) struct Hex {
    field: Field,
    plies: u16,
    has_swap: bool,
    is_over: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    Stone(Square),
    Swap,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stone(square) => square.fmt(f),
            Self::Swap => f.write_str("swap"),
        }
    }
}

impl Hex {
    fn mover(&self) -> Seat {
        Seat::new(usize::from(self.plies % 2))
    }

    fn may_swap(&self) -> bool {
        self.has_swap && self.plies == 1
    }

    /// The only stone goes to the other seat, mirrored, since that seat's sides are the mirror image.
    fn exchange_stone(&mut self) {
        let (square, owner) = self.field.stones().next().expect("one stone has been played");
        self.field.set(square, None);
        self.field.set(Square::new(square.row, square.column), Some(owner.other()));
    }
}

impl Game for Hex {
    type Move = Move;
    type Undo = ();

    const TACTICS: Tactics<Self> =
        Tactics::NONE.specialist(bot::choose).appraiser(bot::appraise).engines(EngineGame::Hex);

    fn about() -> About {
        let swap = OptionSpec::choice("swap", "Whether Blue may take over Red's first stone", &["on", "off"]);
        About::new("hex", "Hex", "Place stones on hexagons, to join your two sides of the board.")
            .in_group(super::BOARD_GAMES)
            .rule(
                "The players take turns to put a stone on any empty hexagon. Red, who moves first, wins by joining the \
                 top to the bottom with a chain of red stones, and Blue by joining the left to the right. There are no draws.",
            )
            .rule(
                "With the swap rule, Blue may answer the first stone by taking it over: it turns blue, and is mirrored \
                 across the long diagonal. So Red should open with a stone that is neither strong nor weak.",
            )
            .notation("A move is a hexagon's column and row, such as f6, with a1 at the top left. Or it is swap.")
            .option(OptionSpec::side("size", "Hexagons along each side", 2..=LARGEST.into(), 11))
            .option(swap.label("on", "swap rule").label("off", "no swap"))
            .phrase("swap", "swapped")
    }

    fn new(options: &Options) -> Self {
        Self {
            field: Field::new(options.number("size")),
            plies: 0,
            has_swap: options.choice("swap") == "on",
            is_over: false,
        }
    }

    fn status(&self) -> Status {
        match self.is_over {
            true => Status::Over(Outcome::win(self.mover().other(), "a chain joins the two sides")),
            false => Status::Turn(self.mover()),
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.field.empty_squares().map(Move::Stone).chain(self.may_swap().then_some(Move::Swap))
    }

    fn parse(&self, text: &str) -> Result<Move, MoveError> {
        match text {
            "swap" | "swap-pieces" => Ok(Move::Swap),
            _ => Square::read(text, self.field.size(), self.field.size()).map(Move::Stone),
        }
    }

    fn check(&self, mv: &Move) -> Result<(), String> {
        match *mv {
            Move::Stone(square) if self.field.owner(square).is_some() => Err(format!("{square} is taken")),
            Move::Swap if !self.has_swap => Err("this game has no swap rule".into()),
            Move::Swap if !self.may_swap() => Err("only the second move can be a swap".into()),
            _ => Ok(()),
        }
    }

    fn play(&mut self, mv: &Move) {
        match *mv {
            Move::Stone(square) => {
                self.field.set(square, Some(self.mover()));
                self.is_over = self.field.chain(self.mover()).is_some();
            }
            Move::Swap => self.exchange_stone(),
        }
        self.plies += 1;
    }

    fn undo(&mut self, mv: &Move, (): ()) {
        match *mv {
            Move::Stone(square) => self.field.set(square, None),
            Move::Swap => self.exchange_stone(),
        }
        self.plies -= 1;
        self.is_over = false;
    }

    fn loses(&self, _: &Move) -> bool {
        false
    }

    fn board(&self) -> Board {
        let stones = [Piece::new(Shape::Disk, Colour::Red), Piece::new(Shape::Diamond, Colour::Blue)];
        let sides = [Side::token(Kind(0)).with_role("top to bottom"), Side::token(Kind(1)).with_role("left to right")];
        Board::new(self.field.size(), self.field.size(), Pattern::Grid, stones)
            .with_layout(Layout::Hexagons)
            .with_rows_from_top()
            .with_edges(Kind(0), Kind(1))
            .with_sides(sides)
    }

    fn picks(&self, mv: &Move) -> Vec<Pick> {
        if let Move::Stone(square) = *mv { vec![Pick::Square(square)] } else { Vec::new() }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.field.stones().for_each(|(square, owner)| canvas.put(square, Kind(owner.index() as u16)));
        canvas.on_empty_squares();
        if let Some(chain) = self.field.chain(self.mover().other()) {
            canvas.winning(chain);
        }
        if self.may_swap() {
            canvas.note("You may swap.");
        }
    }
}
