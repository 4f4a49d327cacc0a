//! Lines that have been fitted to a width, as sentences or as columns.

use boardroom_shared::protocol::RoomCode;
use boardroom_shared::text::printable;
use textwrap::core::display_width;

use crate::text::page::wrapping;

const GAP: &str = "  ";
const DOTS: &str = "...";
/// No column is squeezed to less than this.
const NARROWEST: usize = 8;

#[derive(Clone, Default)]
pub struct Row {
    pub text: String,
    pub kind: RowKind,
    /// The game that it is about.
    pub room: Option<RoomCode>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum RowKind {
    #[default]
    Plain,
    Heading,
    /// It is about the reader.
    Own,
}

impl RowKind {
    pub fn own_if(is_own: bool) -> Self {
        if is_own { Self::Own } else { Self::Plain }
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

impl Row {
    pub fn new(kind: RowKind, text: String) -> Self {
        Self { text, kind, room: None }
    }
}

/// Text as a row or more, of which all but the first are indented so far.
pub fn wrapped(kind: RowKind, text: &str, width: usize, indent: usize) -> Vec<Row> {
    let text = printable(text);
    let indent = " ".repeat(indent);
    let lines = textwrap::wrap(&text, wrapping(width).subsequent_indent(&indent));
    lines.into_iter().map(|line| Row::new(kind, line.into())).collect()
}

pub fn paragraph(text: &str, width: usize) -> Vec<Row> {
    wrapped(RowKind::Plain, text, width, 0)
}

/// Lines up cells. If they do not fit, the widest columns are cut short. Those beyond `aligns` are set to the right.
pub fn columns(cells: &[Vec<String>], aligns: &[Align], width: usize) -> Vec<String> {
    let cells = Vec::from_iter(cells.iter().map(|row| Vec::from_iter(row.iter().map(|cell| printable(cell)))));
    let widest = |column| cells.iter().filter_map(|row| row.get(column)).map(|cell: &String| display_width(cell)).max();
    let mut widths = Vec::from_iter((0..).map_while(widest));
    let gaps = GAP.len() * widths.len().saturating_sub(1);
    for _ in width..widths.iter().sum::<usize>() + gaps {
        if let Some(widest) = widths.iter_mut().max().filter(|widest| **widest > NARROWEST) {
            *widest -= 1;
        }
    }
    let fit = |(column, cell): (usize, &String)| {
        let cell = clipped(cell, widths[column]);
        let padding = " ".repeat(widths[column].saturating_sub(display_width(&cell)));
        match aligns.get(column) {
            Some(Align::Left) => cell + &padding,
            _ => padding + &cell,
        }
    };
    cells.iter().map(|row| Vec::from_iter(row.iter().enumerate().map(fit)).join(GAP).trim_end().into()).collect()
}

/// As much of a text as fits in so many columns, with dots for the rest.
pub fn clipped(text: &str, width: usize) -> String {
    let mut text = printable(text);
    if display_width(&text) <= width {
        return text;
    }
    while display_width(&text) + DOTS.len() > width && text.pop().is_some() {}
    text + DOTS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_name_gives_way_so_that_the_numbers_line_up() {
        let cells =
            [["1", "山田太郎と鈴木花子", "2.5"], ["10", "Ann\u{1b}", "0"]].map(|row| row.map(String::from).to_vec());
        assert_eq!(columns(&cells, &[Align::Right, Align::Left], 19), [" 1  山田太...   2.5", "10  Ann           0"]);
    }
}
