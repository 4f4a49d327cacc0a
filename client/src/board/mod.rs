//! Any game's board, drawn in characters. Nothing depends on colour alone.

mod look;
mod viewport;

use boardroom_shared::Square;
use boardroom_shared::view::{Board, Pattern, View};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

pub use self::look::Look;
use self::look::palette;
pub use self::viewport::Viewport;

/// The part of a board that a viewport shows, with its coordinates. It fills [`Viewport::size`].
pub struct BoardWidget<'a> {
    pub board: &'a Board,
    pub view: &'a View,
    pub viewport: Viewport,
    pub look: Look,
    /// The squares that can be picked next.
    pub targets: &'a [Square],
    /// The squares that have been picked so far.
    pub picked: &'a [Square],
    pub cursor: Option<Square>,
}

impl Widget for BoardWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // Drawing on a sheet of the full size and copying what fits keeps every position below in bounds.
        let mut sheet = Buffer::empty(self.viewport.size().into());
        self.draw_coordinates(&mut sheet);
        if self.viewport.ruled {
            self.draw_rules(&mut sheet);
        }
        self.viewport.squares().for_each(|square| self.draw_ground(square, &mut sheet));
        self.draw_trail(&mut sheet);
        self.viewport.squares().for_each(|square| self.draw_contents(square, &mut sheet));
        for from in sheet.area.positions().filter(|at| at.x < area.width && at.y < area.height) {
            buffer[(area.x + from.x, area.y + from.y)] = sheet[from].clone();
        }
    }
}

impl BoardWidget<'_> {
    fn draw_coordinates(&self, sheet: &mut Buffer) {
        let (grid, first) = (self.viewport.grid(), self.viewport.origin);
        for square in self.viewport.squares() {
            let centre = self.viewport.centre(square);
            let style = |under_cursor: bool| if under_cursor { Style::new().bold() } else { Style::new() };
            if square.column == first.column {
                let number = format!("{:>1$}", square.row + 1, usize::from(grid.x - 1));
                sheet.set_string(0, centre.y, number, style(self.cursor.is_some_and(|at| at.row == square.row)));
            }
            if square.row == first.row {
                let (name, under_cursor) =
                    (square.column_name(), self.cursor.is_some_and(|at| at.column == square.column));
                sheet.set_string(centre.x - name.len() as u16 / 2, grid.bottom(), name, style(under_cursor));
            }
        }
    }

    /// The lines between squares. Where the board goes on beyond the viewport, they run on too.
    fn draw_rules(&self, sheet: &mut Buffer) {
        let (grid, pitch, beyond) = (self.viewport.grid(), self.viewport.pitch(), self.viewport.beyond(self.board));
        let style = self.look.style(Style::new().fg(palette::RULE).bg(palette::LIGHT));
        for at in grid.positions() {
            let third = |offset: u16, length: u16, before: bool, after: bool| match offset {
                0 if !before => 0,
                last if last + 1 == length && !after => 2,
                _ => 1,
            };
            let (x, y) = (at.x - grid.x, at.y - grid.y);
            let symbol = match (x % pitch.width == 0, y % pitch.height == 0) {
                (true, true) => self.look.corner(
                    third(x, grid.width, beyond.left, beyond.right),
                    third(y, grid.height, beyond.above, beyond.below),
                ),
                (true, false) => self.look.either("│", "|"),
                (false, true) => self.look.either("─", "-"),
                (false, false) => " ",
            };
            sheet[at].set_symbol(symbol).set_style(style);
        }
    }

    fn is_dark(&self, square: Square) -> bool {
        self.board.pattern == Pattern::Chessboard && (square.column ^ square.row) & 1 == 0
    }

    fn is_winning(&self, square: Square) -> bool {
        self.view.marks.winning.iter().any(|line| line.contains(&square))
    }

    fn ground(&self, square: Square) -> Color {
        if self.cursor == Some(square) || self.picked.contains(&square) {
            palette::CURSOR
        } else if self.is_winning(square) {
            palette::WINNING
        } else if self.view.marks.last.contains(&square) {
            palette::LAST
        } else if self.is_dark(square) {
            palette::DARK
        } else {
            palette::LIGHT
        }
    }

    fn draw_ground(&self, square: Square, sheet: &mut Buffer) {
        let inside = self.viewport.inside(square);
        if !self.look.colour {
            if self.is_dark(square) && !self.view.pieces.contains_key(&square) {
                for at in inside.positions() {
                    sheet[at].set_symbol(self.look.either("░", ":"));
                }
            }
            return;
        }
        let ground = self.ground(square);
        sheet.set_style(inside, Style::new().bg(ground));
        if !self.viewport.ruled {
            // Neighbours share a row of half blocks, which centres each piece in a square of even height.
            for x in inside.left()..inside.right() {
                let (above, below) = (Position::new(x, inside.top() - 1), Position::new(x, inside.bottom()));
                sheet[above].set_symbol("▄").set_fg(ground);
                match square.row == self.viewport.origin.row {
                    true => sheet[below].set_symbol("▀").set_fg(ground),
                    false => sheet[below].set_bg(ground),
                };
            }
        }
    }

    fn draw_trail(&self, sheet: &mut Buffer) {
        let (grid, pitch) = (self.viewport.grid(), self.viewport.pitch());
        for (index, &[from, to]) in self.view.trail.array_windows().enumerate() {
            if !self.viewport.shows(from) && !self.viewport.shows(to) {
                continue;
            }
            let (near, far) = if self.viewport.shows(from) { (from, to) } else { (to, from) };
            let (right, up) =
                (i32::from(far.column) - i32::from(near.column), i32::from(far.row) - i32::from(near.row));
            let (length, symbol) = match (right.abs(), up.abs()) {
                (1, 0) => (pitch.width, self.look.either("━", "=")),
                (0, 1) => (pitch.height, self.look.either("┃", "#")),
                _ => continue,
            };
            let closed = self.view.marks.polygon.is_some_and(|start| index >= start);
            let style = self.look.style(Style::new().fg(if closed { palette::POLYGON } else { palette::TRAIL }));
            let centre = self.viewport.centre(near);
            for step in 0..i32::from(length) {
                let (x, y) = (i32::from(centre.x) + right * step, i32::from(centre.y) - up * step);
                let at = u16::try_from(x).ok().zip(u16::try_from(y).ok()).map(Position::from);
                if let Some(at) = at.filter(|&at| grid.contains(at)) {
                    let cell = &mut sheet[at];
                    if matches!(cell.symbol(), "▄" | "▀") {
                        cell.set_bg(palette::BETWEEN);
                    }
                    cell.set_symbol(symbol).set_style(style);
                }
            }
        }
    }

    fn draw_contents(&self, square: Square, sheet: &mut Buffer) {
        let (marks, centre) = (&self.view.marks, self.viewport.centre(square));
        let piece = self.view.pieces.get(&square).and_then(|&kind| self.board.piece(kind));
        let hollow = marks.hollow.contains(&square);
        let (face, colour) = match piece {
            Some(piece) => (self.look.face(piece, hollow), palette::on_board(piece.colour)),
            None if self.targets.contains(&square) => (self.look.either("•", ".").into(), palette::TARGET),
            None => (String::new(), palette::TRAIL),
        };
        let looks_hollow = piece.is_some_and(|piece| piece.label.is_empty()) && !self.look.ascii;
        let plain = !self.look.colour;
        let brackets = if plain && (self.cursor == Some(square) || self.picked.contains(&square)) {
            Some(('>', '<'))
        } else if self.is_winning(square) {
            Some(('*', '*'))
        } else if self.view.trail.first() == Some(&square) {
            Some(('[', ']'))
        } else {
            Some(('(', ')')).filter(|_| (hollow && !looks_hollow) || (plain && marks.last.contains(&square)))
        };
        let text = match brackets {
            Some((open, close)) => format!("{open}{face:1}{close}"),
            None => face,
        };
        let left = centre.x.saturating_sub(text.chars().count() as u16 / 2);
        sheet.set_string(left, centre.y, text, self.look.style(Style::new().fg(colour).bold()));
    }
}
