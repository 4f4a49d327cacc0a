//! Which squares are on show, and where on the screen each one is.

use std::ops::RangeInclusive;

use boardroom_shared::Square;
use boardroom_shared::view::{Board, Pattern};
use ratatui::layout::{Position, Rect, Size};

use super::Look;

/// How many squares are kept between the focus and the viewport's edge, where there is room.
const MARGIN: u16 = 2;

/// The most squares shown along a side. Scrolling a wall-sized window that was full of them would miss frames.
const MOST: u16 = 50;

/// A block of squares laid out in character cells, which are about twice as tall as they are wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The square with the lowest column and row.
    pub origin: Square,
    columns: u16,
    rows: u16,
    /// A square is about `4 * scale` cells wide and `2 * scale` tall. At 0 it is one line of `small_width` cells.
    scale: u16,
    small_width: u16,
    /// Whether lines divide the squares. Otherwise their colours do.
    pub(super) ruled: bool,
    /// The width of the row numbers, with a space.
    gutter: u16,
    /// Whether the columns count from the right, and the rows from the top.
    mirrored: bool,
    inverted: bool,
}

/// The sides on which a board goes on out of sight.
pub(super) struct Beyond {
    pub left: bool,
    pub right: bool,
    pub above: bool,
    pub below: bool,
}

impl Viewport {
    /// As much of the board as fits in `space`, at the largest of `scales` that shows it all, or else at the
    /// smallest. Small squares are not worth it for a glimpse of a far larger board. It has at least one square. If `turned`, it is seen from the far edge.
    pub fn fit(board: &Board, look: Look, space: Size, scales: RangeInclusive<u16>, turned: bool) -> Self {
        let ruled = board.pattern != Pattern::Chessboard || !look.colour || look.ascii;
        let gutter = board.rows.to_string().len() as u16 + 1;
        let mirrored = turned;
        let inverted = turned != board.from_top;
        // A square needs space for its number and its piece, or for its column's name and a gap.
        let last_name = Square::new(board.columns.saturating_sub(1), 0).column_name();
        let small_width = if board.numbered.is_empty() { (last_name.len() as u16 + 1) | 1 } else { 4 };
        let at_scale = |scale| {
            let ruled = ruled && scale > 0;
            let one = Self {
                origin: Square::new(0, 0),
                columns: 1,
                rows: 1,
                scale,
                small_width,
                ruled,
                gutter,
                mirrored,
                inverted,
            };
            let first = one.size();
            let pitch = one.pitch();
            let columns = (space.width.saturating_sub(first.width) / pitch.width + 1).min(board.columns.clamp(1, MOST));
            let rows = (space.height.saturating_sub(first.height) / pitch.height + 1).min(board.rows.clamp(1, MOST));
            Self { columns, rows, ..one }
        };
        let is_glimpse = |viewport: &Self| viewport.is_small() && 2 * viewport.rows < board.rows;
        let cropped = scales.clone().map(at_scale).find(|viewport| !is_glimpse(viewport));
        scales.rev().map(at_scale).find(|viewport| viewport.is_whole(board)).or(cropped).unwrap_or_else(|| at_scale(0))
    }

    /// Scrolls as little as it can from `previous` to keep `focus` well inside, or centres it after a leap.
    #[must_use]
    pub fn follow(self, board: &Board, previous: Option<Square>, focus: Square) -> Self {
        let along = |previous: Option<u16>, focus: u16, shown: u16, total: u16| {
            let margin = MARGIN.min((shown - 1) / 2);
            let least = focus.saturating_add(margin + 1).saturating_sub(shown);
            let most = focus.saturating_sub(margin);
            let near = previous.filter(|&first| first <= focus.saturating_add(1) && focus - focus.min(first) <= shown);
            near.map_or(focus.saturating_sub(shown / 2), |first| first.clamp(least.min(most), most))
                .min(total.saturating_sub(shown))
        };
        let column = along(previous.map(|first| first.column), focus.column, self.columns, board.columns);
        let row = along(previous.map(|first| first.row), focus.row, self.rows, board.rows);
        Self { origin: Square::new(column, row), ..self }
    }

    pub fn is_whole(&self, board: &Board) -> bool {
        self.columns >= board.columns && self.rows >= board.rows
    }

    /// The square with the highest column and row.
    pub fn last(&self) -> Square {
        Square::new(self.origin.column + self.columns - 1, self.origin.row + self.rows - 1)
    }

    /// The cells needed for the squares and their coordinates.
    pub fn size(&self) -> Size {
        Size::new(self.grid().right(), self.grid().bottom() + 1)
    }

    /// The square at a position that is counted from the top left of the drawing.
    pub fn square_at(&self, at: Position) -> Option<Square> {
        let grid = self.grid();
        let pitch = self.pitch();
        let across = (at.x.checked_sub(grid.x)? / pitch.width).min(self.columns - 1);
        let down = (at.y / pitch.height).min(self.rows - 1);
        let (column, row) = self.flip(across, down);
        grid.contains(at).then(|| Square::new(self.origin.column + column, self.origin.row + row))
    }

    /// Turns steps to the right and up on the screen into steps in columns and rows, and back.
    pub fn step(&self, right: i16, up: i16) -> (i16, i16) {
        (if self.mirrored { -right } else { right }, if self.inverted { -up } else { up })
    }

    /// Turns columns and rows from the origin into squares across and down the screen, and back.
    fn flip(&self, column: u16, row: u16) -> (u16, u16) {
        (
            if self.mirrored { self.columns - 1 - column } else { column },
            if self.inverted { row } else { self.rows - 1 - row },
        )
    }

    /// Whether each square is one line, with nothing between it and the next.
    pub fn is_small(&self) -> bool {
        self.scale == 0
    }

    /// The lines that divide one row of squares from the next.
    fn seam(&self) -> u16 {
        u16::from(!self.is_small())
    }

    pub(super) fn pitch(&self) -> Size {
        if self.is_small() {
            return Size::new(self.small_width, 1);
        }
        Size::new(4 * self.scale + u16::from(!self.ruled), 2 * self.scale)
    }

    pub(super) fn grid(&self) -> Rect {
        let pitch = self.pitch();
        Rect::new(
            self.gutter,
            0,
            self.columns * pitch.width + u16::from(self.ruled),
            self.rows * pitch.height + self.seam(),
        )
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        let first = self.origin;
        let last = self.last();
        (first.row..=last.row).flat_map(move |row| (first.column..=last.column).map(move |at| Square::new(at, row)))
    }

    pub fn shows(&self, square: Square) -> bool {
        square.column.wrapping_sub(self.origin.column) < self.columns
            && square.row.wrapping_sub(self.origin.row) < self.rows
    }

    pub(super) fn beyond(&self, board: &Board) -> Beyond {
        let first = self.origin;
        let last = self.last();
        let ends = |low: bool, high: bool, swapped| if swapped { (high, low) } else { (low, high) };
        let (left, right) = ends(first.column > 0, last.column + 1 < board.columns, self.mirrored);
        let (below, above) = ends(first.row > 0, last.row + 1 < board.rows, self.inverted);
        Beyond { left, right, above, below }
    }

    /// The cells that belong to a shown square alone.
    pub(super) fn inside(&self, square: Square) -> Rect {
        let pitch = self.pitch();
        let rule = u16::from(self.ruled);
        let (across, down) = self.flip(square.column - self.origin.column, square.row - self.origin.row);
        Rect::new(
            self.gutter + across * pitch.width + rule,
            down * pitch.height + self.seam(),
            pitch.width - rule,
            pitch.height - self.seam(),
        )
    }

    pub fn centre(&self, square: Square) -> Position {
        let inside = self.inside(square);
        Position::new(inside.x + inside.width / 2, inside.y + inside.height / 2)
    }
}
