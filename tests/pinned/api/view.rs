//! The module `view`.

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};

use boardroom_shared::Square;
use boardroom_shared::view::{Board, Canvas, Choice, Colour, Kind, Marks, Pattern, Pick, Piece, Shape, Side, View};

use super::{Json, Plain};

implements!(shared View: Plain + Json + Default);
fields!(View { pieces: BTreeMap<Square, Kind>, trail: Vec<Square>, marks: Marks });

implements!(shared Marks: Plain + Json + Default);
fields!(Marks {
    last: Vec<Square>,
    hollow: Vec<Square>,
    winning: Vec<Vec<Square>>,
    polygon: Option<usize>,
    hands: Vec<Vec<Kind>>,
    scores: Vec<i32>,
    choices: Vec<Choice>,
    anywhere: bool,
});

implements!(shared Board: Plain + Json);
fields!(Board {
    columns: u16,
    rows: u16,
    pattern: Pattern,
    kinds: Vec<Piece>,
    sides: Vec<Side>,
    from_top: bool,
    numbered: Vec<Square>,
});
const _: fn(Board) -> Board = Board::with_rows_from_top;
const _: fn(&Board, Square) -> Option<usize> = Board::number;
const _: fn(&Board, Square) -> String = Board::name;
const _: fn(&Board, Kind) -> Option<&Piece> = Board::piece;
fn board<Pieces: IntoIterator<Item = Piece>, Squares: IntoIterator<Item = Square>, Sides: IntoIterator<Item = Side>>() {
    let _: fn(u16, u16, Pattern, Pieces) -> Board = Board::new;
    let _: fn(Board, Squares) -> Board = Board::with_numbers;
    let _: fn(Board, Sides) -> Board = Board::with_sides;
}

implements!(shared Pattern: Plain + Json + Copy);
const _: [Pattern; 4] = [Pattern::Chessboard, Pattern::Felt, Pattern::Rack, Pattern::Grid];

implements!(shared Side: Plain + Json);
fields!(Side { token: Option<Kind>, role: Option<String>, opposite: bool });
const _: fn(Kind) -> Side = Side::token;
const _: fn(&str) -> Side = Side::role;
const _: fn(Side) -> Side = Side::opposite;

implements!(shared Canvas: Debug);
const _: fn(&Canvas) -> usize = Canvas::settled;
const _: fn(&mut Canvas, Square, Kind) = Canvas::put;
const _: fn(&mut Canvas, Square) = Canvas::hollow;
const _: fn(&mut Canvas, usize, &[Square]) = Canvas::trail;
const _: fn(&mut Canvas, usize) = Canvas::polygon;
const _: fn(&mut Canvas) = Canvas::anywhere;
fn canvas<Squares: IntoIterator<Item = Square>, Kinds: IntoIterator<Item = Kind>, Scores: IntoIterator<Item = i32>>() {
    let _: fn(&mut Canvas, Squares) = Canvas::winning;
    let _: fn(&mut Canvas, Kinds) = Canvas::hand;
    let _: fn(&mut Canvas, Scores) = Canvas::scores;
}

implements!(shared Pick: Plain + Json + Copy);
const _: fn(Square) -> Pick = Pick::Square;
const _: fn(Kind) -> Pick = Pick::Piece;
const _: fn(Pick) -> Option<Square> = Pick::square;

implements!(shared Choice: Plain + Json);
fields!(Choice { text: String, loses: bool });
const _: fn(&Choice) -> Vec<Pick> = Choice::picks;
const _: fn(&Choice) -> Vec<Square> = Choice::squares;

implements!(shared Kind: Plain + Json + Copy);
const _: fn(u16) -> Kind = Kind;

implements!(shared Piece: Plain + Json + Display);
fields!(Piece { shape: Shape, colour: Colour, label: String });
const _: fn(Shape, Colour) -> Piece = Piece::new;
fn labelled<Label: ToString>() -> fn(Piece, Label) -> Piece {
    Piece::labelled
}

implements!(shared Shape: Plain + Json + Copy);
const _: [Shape; 6] = [Shape::Triangle, Shape::Square, Shape::Diamond, Shape::King, Shape::Text, Shape::Disk];

implements!(shared Colour: Plain + Json + Copy);
const _: [Colour; 11] = [
    Colour::Red,
    Colour::Blue,
    Colour::Green,
    Colour::Orange,
    Colour::Purple,
    Colour::Teal,
    Colour::Pink,
    Colour::Yellow,
    Colour::Black,
    Colour::White,
    Colour::Grey,
];
