//! Points as GTP names them, the star points, and the stones that a game begins with.

use std::collections::BTreeMap;

use super::stones::{Colour, Stones, point, square};
use crate::text::quote;
use crate::view::Kind;
use crate::{MoveError, Options, Square};

/// The columns. There is no i.
pub(super) const LETTERS: &str = "abcdefghjklmnopqrst";

pub(crate) fn name(square: Square) -> String {
    format!("{}{}", char::from(LETTERS.as_bytes()[usize::from(square.column)]), square.row + 1)
}

pub(crate) fn read_point(text: &str, size: u16) -> Result<Square, MoveError> {
    let unreadable = || MoveError::Unreadable(format!("{} is not a point, such as d4", quote(text)));
    let (letter, digits) = text.split_at_checked(1).ok_or_else(unreadable)?;
    let row = digits.trim().parse::<u16>().map_err(|_| unreadable())?;
    match LETTERS.find(letter).map(|column| column as u16) {
        Some(column) if column < size && (1..=size).contains(&row) => Ok(Square::new(column, row - 1)),
        None if letter == "i" => Err(MoveError::Illegal("there is no column i: after h comes j".into())),
        _ if !text.starts_with(char::is_alphabetic) => Err(unreadable()),
        _ => {
            let corner = name(Square::new(size - 1, size - 1));
            Err(MoveError::Illegal(format!("{} is off the board, which runs from a1 to {corner}", quote(text))))
        }
    }
}

/// The lines that star points are on: low, middle and high.
fn star_lines(size: u16) -> [u16; 3] {
    let low = if size >= 12 { 3 } else { 2 };
    [low, size / 2, size - 1 - low]
}

pub(super) fn star_points(size: u16) -> Vec<Square> {
    match size {
        ..7 if size % 2 == 1 => vec![Square::new(size / 2, size / 2)],
        ..7 => Vec::new(),
        _ if size.is_multiple_of(2) || size == 7 => handicap_points(size, 4),
        7..15 => handicap_points(size, 5),
        _ => handicap_points(size, 9),
    }
}

pub(crate) fn largest_handicap(size: u16) -> u16 {
    match size {
        ..7 => 1,
        _ if size.is_multiple_of(2) || size == 7 => 4,
        _ => 9,
    }
}

/// Where GTP puts so many handicap stones. A handicap of 1 is only the first move.
pub(crate) fn handicap_points(size: u16, handicap: u16) -> Vec<Square> {
    let [low, middle, high] = star_lines(size);
    let round_the_edge = [
        (low, low),
        (high, high),
        (low, high),
        (high, low),
        (low, middle),
        (high, middle),
        (middle, low),
        (middle, high),
    ];
    let has_centre = handicap >= 5 && handicap % 2 == 1;
    let outer = if handicap < 2 { 0 } else { handicap - u16::from(has_centre) };
    let points = round_the_edge.into_iter().take(outer.into()).chain(has_centre.then_some((middle, middle)));
    points.map(|(column, row)| Square::new(column, row)).collect()
}

/// The stones that the options set out, and who moves first. A `setup` replaces the usual handicap points.
pub(super) fn start(options: &Options) -> Result<(Stones, Colour), String> {
    let (size, handicap) = (options.number("size"), options.number::<u16>("handicap"));
    let mut stones = Stones::new(size);
    let mut first = if handicap > 1 { Colour::White } else { Colour::Black };
    let setup = options.text("setup").to_lowercase();
    if setup.is_empty() {
        if handicap > largest_handicap(size) {
            return Err(format!("a board of {size} by {size} takes a handicap of at most {}", largest_handicap(size)));
        }
        handicap_points(size, handicap).into_iter().for_each(|square| stones.put(point(square), Colour::Black));
    }
    let mut colour = Colour::Black;
    for word in setup.split([' ', ',']).filter(|word| !word.is_empty()) {
        match word {
            "black" => colour = Colour::Black,
            "white" => colour = Colour::White,
            "first" => first = colour,
            _ => match point(read_point(word, size).map_err(|why| format!("in the setup, {why}"))?) {
                taken if stones.colours[taken].is_stone() => return Err(format!("the setup has {word} twice")),
                free => stones.put(free, colour),
            },
        }
    }
    match stones.points().find(|&stone| stones.colours[stone].is_stone() && !stones.has_liberty(stone)) {
        Some(stone) => Err(format!("in the setup, {} has no liberty", name(square(stone)))),
        None => Ok((stones, first)),
    }
}

/// The same stones, of a game that has begun. Black's are of kind 0.
pub(crate) fn stones_at_start(options: &Options) -> BTreeMap<Square, Kind> {
    let (stones, _) = start(options).expect("the options have been checked");
    let placed = stones.points().filter(|&point| stones.colours[point].is_stone());
    placed.map(|stone| (square(stone), Kind(stones.colours[stone] as u16))).collect()
}

/// Whether a move is part of the count, which other programs know nothing of.
pub(crate) fn is_of_count(text: &str) -> bool {
    matches!(text, "agree" | "continue") || text.starts_with("dead ")
}
