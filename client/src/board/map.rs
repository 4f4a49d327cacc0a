//! A board from afar: a dot for each block of squares that has a piece.

use boardroom_shared::Square;
use boardroom_shared::view::{Board, View};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::{Look, palette};

/// The dots of a braille character, by row and column.
const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const BLANK_BRAILLE: u32 = 0x2800;

/// How close the player has asked to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Zoom {
    /// Full-sized squares, even if they do not all fit.
    Close,
    Usual,
    /// Small squares.
    Small,
    /// A map with so many squares along the side of a dot.
    Far(u16),
}

impl Zoom {
    pub fn closer(self) -> Self {
        match self {
            Self::Close | Self::Usual | Self::Small => Self::Close,
            Self::Far(1) => Self::Small,
            Self::Far(squares) => Self::Far(squares / 2),
        }
    }

    pub fn further(self) -> Self {
        match self {
            Self::Close | Self::Usual => Self::Small,
            Self::Small => Self::Far(1),
            Self::Far(squares) => Self::Far(squares.saturating_mul(2).min(1024)),
        }
    }
}

/// Which part of a board a map shows.
#[derive(Clone, Copy)]
pub struct Map {
    across: Axis,
    down: Axis,
}

/// One direction of a map.
#[derive(Clone, Copy)]
struct Axis {
    /// The lowest square on show, and how many are.
    first: u16,
    shown: u16,
    /// How many squares a dot and a character stand for.
    dot: u16,
    cell: u16,
    /// Whether the squares count against the screen.
    is_reversed: bool,
}

impl Axis {
    fn new(total: u16, cells: u16, dot: u16, dots_in_cell: u16, focus: u16, is_reversed: bool) -> Self {
        let cell = dot * dots_in_cell;
        let shown = total.min(cells.saturating_mul(cell)).max(1);
        let first = focus.saturating_sub(shown / 2).min(total.saturating_sub(shown));
        Self { first, shown, dot, cell, is_reversed }
    }

    /// Turns squares from the first into squares from the screen's edge, and back.
    fn flip(&self, offset: u16) -> u16 {
        if self.is_reversed { self.shown - 1 - offset } else { offset }
    }

    /// The character that shows a square, and the dot within it.
    fn place(&self, square: u16) -> Option<(u16, usize)> {
        let offset = self.flip(square.checked_sub(self.first).filter(|&offset| offset < self.shown)?);
        Some((offset / self.cell, usize::from(offset % self.cell / self.dot)))
    }

    fn square_at(&self, cell: u16) -> u16 {
        self.first + self.flip(cell.saturating_mul(self.cell).saturating_add(self.cell / 2).min(self.shown - 1))
    }

    fn step(&self, cells: i16) -> i16 {
        (if self.is_reversed { -cells } else { cells }).saturating_mul(self.cell as i16)
    }
}

impl Map {
    /// As much as fits around `focus`, if this zoom is a map's.
    pub fn fit(board: &Board, zoom: Zoom, space: Size, focus: Square, turned: bool) -> Option<Self> {
        let Zoom::Far(dot) = zoom else { return None };
        Some(Self {
            across: Axis::new(board.columns, space.width, dot, 2, focus.column, turned),
            down: Axis::new(board.rows, space.height, dot, 4, focus.row, turned == board.from_top),
        })
    }

    pub fn size(&self) -> Size {
        Size::new(self.across.shown.div_ceil(self.across.cell), self.down.shown.div_ceil(self.down.cell))
    }

    pub fn is_whole(&self, board: &Board) -> bool {
        self.across.shown >= board.columns && self.down.shown >= board.rows
    }

    /// The square at a position that is counted from the top left of the map.
    pub fn square_at(&self, at: Position) -> Square {
        Square::new(self.across.square_at(at.x), self.down.square_at(at.y))
    }

    /// Turns characters to the right and up into columns and rows.
    pub fn step(&self, right: i16, up: i16) -> (i16, i16) {
        (self.across.step(right), self.down.step(-up))
    }

    fn place(&self, square: Square) -> Option<(Position, u32)> {
        let (x, column) = self.across.place(square.column)?;
        let (y, row) = self.down.place(square.row)?;
        Some((Position::new(x, y), DOTS[row][column]))
    }
}

pub struct MapWidget<'a> {
    pub map: Map,
    pub view: &'a View,
    pub cursor: Square,
    pub look: Look,
}

impl Widget for MapWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let size = self.map.size();
        let index = |at: Position| usize::from(at.y) * usize::from(size.width) + usize::from(at.x);
        let mut dots = vec![0; usize::from(size.width) * usize::from(size.height)];
        for (at, dot) in self.view.pieces.keys().filter_map(|&square| self.map.place(square)) {
            dots[index(at)] |= dot;
        }
        let cursor = self.map.place(self.cursor).map(|(at, _)| at);
        let ground = self.look.style(Style::new().fg(palette::TRAIL).bg(palette::BETWEEN));
        for at in Rect::from(size).positions().filter(|at| at.x < area.width && at.y < area.height) {
            let symbol = match dots[index(at)] {
                0 if self.look.colour => ' ',
                0 => '.',
                _ if self.look.ascii => '#',
                dots => char::from_u32(BLANK_BRAILLE + dots).unwrap_or('#'),
            };
            let style = if cursor == Some(at) { ground.reversed() } else { ground };
            buffer[(area.x + at.x, area.y + at.y)].set_char(symbol).set_style(style);
        }
    }
}
