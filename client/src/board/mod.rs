//! Any game's board, drawn in characters. Nothing depends on colour alone.

mod links;
mod look;
mod map;
pub mod palette;
mod tentative;
mod viewport;

use boardroom_shared::Square;
use boardroom_shared::view::{Board, Pattern, Piece, Style as Accent, View};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

pub use self::links::Links;
pub use self::look::Look;
pub use self::map::{Map, MapWidget, Zoom};
use self::palette::Palette;
pub use self::tentative::Tentative;
pub use self::viewport::Viewport;

/// The part of a board that a viewport shows, with its coordinates. It fills [`Viewport::size`].
pub struct BoardWidget<'a> {
    pub board: &'a Board,
    pub view: &'a View,
    pub links: &'a Links,
    pub viewport: Viewport,
    pub look: Look,
    /// The squares that can be picked next.
    pub targets: &'a [Square],
    /// The squares that have been picked so far.
    pub picked: &'a [Square],
    pub tentative: &'a Tentative,
    pub cursor: Option<Square>,
}

impl Widget for BoardWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // Drawing on a sheet of the full size and copying what fits keeps every position below in bounds.
        let mut sheet = Buffer::empty(self.viewport.size().into());
        let shades = Palette::of(self.board);
        if self.board.numbered.is_empty() {
            self.draw_coordinates(&mut sheet);
        }
        self.draw_arrows(&mut sheet);
        if self.viewport.ruled {
            self.draw_rules(shades, &mut sheet);
        }
        self.viewport.squares().for_each(|square| self.draw_ground(square, shades, &mut sheet));
        self.viewport.squares().for_each(|square| self.draw_trail(square, &mut sheet));
        self.viewport.squares().for_each(|square| self.draw_contents(square, shades, &mut sheet));
        for from in sheet.area.positions().filter(|at| at.x < area.width && at.y < area.height) {
            buffer[(area.x + from.x, area.y + from.y)] = sheet[from].clone();
        }
    }
}

impl BoardWidget<'_> {
    fn draw_coordinates(&self, sheet: &mut Buffer) {
        let grid = self.viewport.grid();
        let first = self.viewport.origin;
        let has_gravity = self.board.has_gravity();
        for square in self.viewport.squares() {
            let centre = self.viewport.centre(square);
            let style = |under_cursor: bool| if under_cursor { Style::new().bold() } else { Style::new() };
            if square.column == first.column && !has_gravity {
                let number = format!("{:>1$}", square.row + 1, usize::from(grid.x - 1));
                sheet.set_string(0, centre.y, number, style(self.cursor.is_some_and(|at| at.row == square.row)));
            }
            if square.row == first.row {
                let name = if has_gravity { (square.column + 1).to_string() } else { square.column_name() };
                let under_cursor = self.cursor.is_some_and(|at| at.column == square.column);
                sheet.set_string(centre.x - name.len() as u16 / 2, grid.bottom(), name, style(under_cursor));
            }
        }
    }

    /// Points to where the board goes on out of sight.
    fn draw_arrows(&self, sheet: &mut Buffer) {
        let grid = self.viewport.grid();
        let beyond = self.viewport.beyond(self.board);
        let look = self.look;
        // Beside small squares every line has a row's number.
        let side = grid.x - if self.viewport.is_small() { 1 } else { 2 };
        for (shown, at, arrow) in [
            (beyond.above, (side, grid.top()), look.either("↑", "^")),
            (beyond.below, (side, grid.bottom() - 1), look.either("↓", "v")),
            (beyond.left, (grid.x - 1, grid.bottom()), look.either("←", "<")),
            (beyond.right, (grid.right() - 1, grid.bottom()), look.either("→", ">")),
        ] {
            if shown {
                sheet[at].set_symbol(arrow);
            }
        }
    }

    /// The lines between squares. Where the board goes on beyond the viewport, they run on too.
    fn draw_rules(&self, shades: Palette, sheet: &mut Buffer) {
        let grid = self.viewport.grid();
        let pitch = self.viewport.pitch();
        let beyond = self.viewport.beyond(self.board);
        let style = self.look.style(Style::new().fg(shades.rule).bg(shades.light));
        for at in grid.positions() {
            let third = |offset: u16, length: u16, before: bool, after: bool| match offset {
                0 if !before => 0,
                last if last + 1 == length && !after => 2,
                _ => 1,
            };
            let x = at.x - grid.x;
            let y = at.y - grid.y;
            let symbol = match (x.is_multiple_of(pitch.width), y.is_multiple_of(pitch.height)) {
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

    fn is_hollow(&self, square: Square) -> bool {
        let marks = &self.view.marks;
        marks.squares_with(Accent::Hollow).any(|hollow| hollow == square)
            || marks.trail_with(Accent::Hollow).is_some_and(|start| self.links.reaches(square, start))
    }

    /// Characters cannot shade an area, so the corners of a filled one are lit as a winning line is.
    fn is_lit(&self, square: Square) -> bool {
        let marks = &self.view.marks;
        marks.winning.iter().any(|line| line.contains(&square))
            || marks.squares_with(Accent::Filled).any(|corner| corner == square)
    }

    fn is_alert(&self, square: Square) -> bool {
        self.view.marks.squares_with(Accent::Alert).any(|alert| alert == square)
    }

    /// Such a square has no room for the dot that marks a legal move.
    fn is_occupied_target(&self, square: Square) -> bool {
        self.targets.contains(&square) && self.view.pieces.contains_key(&square)
    }

    fn is_pointed_at(&self, square: Square) -> bool {
        self.cursor == Some(square) || self.picked.contains(&square) || self.tentative.premoved.contains(&square)
    }

    fn ground(&self, square: Square, shades: Palette) -> Color {
        if self.is_pointed_at(square) {
            shades.cursor
        } else if self.is_alert(square) {
            palette::ALERT
        } else if self.is_lit(square) || self.is_occupied_target(square) {
            shades.winning
        } else if self.view.marks.last.contains(&square) {
            shades.last
        } else if self.is_dark(square) {
            shades.dark
        } else {
            shades.light
        }
    }

    fn draw_ground(&self, square: Square, shades: Palette, sheet: &mut Buffer) {
        let inside = self.viewport.inside(square);
        if !self.look.colour {
            if self.is_dark(square) && !self.view.pieces.contains_key(&square) && self.board.numbered.is_empty() {
                for at in inside.positions() {
                    sheet[at].set_symbol(self.look.either("░", ":"));
                }
            }
            return;
        }
        let ground = self.ground(square, shades);
        sheet.set_style(inside, Style::new().bg(ground));
        if !self.viewport.ruled && !self.viewport.is_small() {
            // Neighbours share a row of half blocks, which centres each piece in a square of even height.
            for x in inside.left()..inside.right() {
                let above = Position::new(x, inside.top() - 1);
                let below = Position::new(x, inside.bottom());
                sheet[above].set_symbol("▄").set_fg(ground);
                match below.y + 1 == self.viewport.grid().bottom() {
                    true => sheet[below].set_symbol("▀").set_fg(ground),
                    false => sheet[below].set_bg(ground),
                };
            }
        }
    }

    /// Draws the trail from the middle of a square to the edges that it crosses.
    fn draw_trail(&self, square: Square, sheet: &mut Buffer) {
        let centre = self.viewport.centre(square);
        let pitch = self.viewport.pitch();
        let across = (pitch.width / 2, self.look.either("━", "="));
        let down = (pitch.height / 2, self.look.either("┃", "#"));
        for (right, up, (length, symbol)) in [(1, 0, across), (-1, 0, across), (0, 1, down), (0, -1, down)] {
            let (columns, rows) = self.viewport.step(right, up);
            let Some(index) = square.offset(columns, rows).and_then(|next| self.links.between(square, next)) else {
                continue;
            };
            let is_filled = self.view.marks.trail_with(Accent::Filled).is_some_and(|start| index >= start);
            let style = self.look.style(Style::new().fg(if is_filled { palette::FILLED } else { palette::TRAIL }));
            for step in 0..=length as i16 {
                let at = (centre.x.wrapping_add_signed(right * step), centre.y.wrapping_add_signed(-up * step));
                let Some(cell) = sheet.cell_mut(at) else { break };
                if matches!(cell.symbol(), "▄" | "▀") {
                    cell.set_bg(palette::BETWEEN);
                }
                cell.set_symbol(symbol).set_style(style);
            }
        }
    }

    fn draw_contents(&self, square: Square, shades: Palette, sheet: &mut Buffer) {
        let piece = self.view.pieces.get(&square).and_then(|&kind| self.board.piece(kind));
        let (face, colour) = match piece {
            Some(piece) => {
                let face =
                    self.bend(square).map_or_else(|| self.look.face(piece, self.is_hollow(square)), String::from);
                (face, shades.piece(piece.colour))
            }
            None if self.targets.contains(&square) => (self.look.either("•", ".").into(), shades.target),
            None if self.viewport.is_small() && self.board.pattern != Pattern::Chessboard => {
                (self.look.either("·", "-").into(), shades.rule)
            }
            None => (String::new(), palette::TRAIL),
        };
        // A large piece would hide the trail.
        let has_room = self.viewport.inside(square).height >= 3 && self.view.trail.is_empty();
        let large = piece.filter(|_| has_room).and_then(|piece| self.look.large_face(piece));
        let [above, middle, below] = large.unwrap_or(["", &face, ""]);
        let middle = match self.brackets(square, piece) {
            _ if let Some((open, close)) = self.tentative.brackets(square) => format!("{open}{middle:1}{close}"),
            Some((open, close)) => format!("{open}{middle:1}{close}"),
            None => middle.into(),
        };
        let inside = self.viewport.inside(square);
        if let Some(number) = self.board.number(square) {
            sheet.set_string(inside.x, inside.y, number.to_string(), self.look.style(Style::new().fg(shades.light)));
            // In a small square the piece makes way for the number, and has no room for marks around it.
            if inside.height == 1 {
                let style = self.look.style(Style::new().fg(colour).bold());
                let style = if self.is_pointed_at(square) && !self.look.colour { style.reversed() } else { style };
                return sheet.set_string(inside.x + inside.width / 2 + 1, inside.y, format!("{face:1}"), style);
            }
        }
        let centre = self.viewport.centre(square);
        let style = self.look.style(Style::new().fg(colour).bold());
        for (text, y) in [above, &middle, below].into_iter().zip(centre.y..).filter(|(text, _)| !text.is_empty()) {
            sheet.set_string(centre.x.saturating_sub(text.chars().count() as u16 / 2), y - 1, text, style);
        }
    }

    /// Small squares have no line between rows, so the trail's own shape stands in for the pieces along it.
    fn bend(&self, square: Square) -> Option<&'static str> {
        if !self.viewport.is_small() || self.view.trail.first() == Some(&square) || self.is_hollow(square) {
            return None;
        }
        let joins = |(right, up)| {
            let (columns, rows) = self.viewport.step(right, up);
            square.offset(columns, rows).and_then(|next| self.links.between(square, next)).is_some()
        };
        let (unicode, ascii) = match [(0, 1), (1, 0), (0, -1), (-1, 0)].map(joins) {
            [true, false, true, false] => ("┃", "#"),
            [false, true, false, true] => ("━", "="),
            [true, true, false, false] => ("┗", "+"),
            [false, true, true, false] => ("┏", "+"),
            [false, false, true, true] => ("┓", "+"),
            [true, false, false, true] => ("┛", "+"),
            _ => return None,
        };
        Some(self.look.either(unicode, ascii))
    }

    /// The marks around a piece that say what its shape and ground cannot.
    fn brackets(&self, square: Square, piece: Option<&Piece>) -> Option<(char, char)> {
        let marks = &self.view.marks;
        let plain = !self.look.colour;
        let pointed_at = self.is_pointed_at(square);
        let hollow = self.is_hollow(square);
        let last = marks.last.contains(&square);
        let has_hollow_face = piece.is_some_and(|piece| piece.label.is_empty()) && !self.look.ascii;
        if plain && pointed_at {
            Some(('>', '<'))
        } else if plain && self.is_alert(square) {
            Some(('!', '!'))
        } else if plain && self.is_lit(square) {
            Some(('*', '*'))
        } else if plain && self.is_occupied_target(square) {
            Some(('+', '+'))
        } else if self.view.trail.first() == Some(&square) {
            Some(('[', ']'))
        } else {
            // The cursor's ground hides that of the last move.
            Some(('(', ')')).filter(|_| (hollow && !has_hollow_face) || (last && (plain || (pointed_at && !hollow))))
        }
    }
}
