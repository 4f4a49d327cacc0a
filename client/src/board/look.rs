//! The characters and colours that the terminal is asked for.

use boardroom_shared::text::printable;
use boardroom_shared::view::{Piece, Shape};
use ratatui::style::Style;
use ratatui::text::Span;

/// What the terminal, or its user, can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub colour: bool,
    pub ascii: bool,
}

impl Look {
    pub fn either(self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.ascii { ascii } else { unicode }
    }

    /// `style`, less its colours if they are not wanted.
    pub fn style(self, style: Style) -> Style {
        if self.colour { style } else { Style { fg: None, bg: None, ..style } }
    }

    /// Where two rules meet. Each argument is 0 at the left or top edge, 1 inside, and 2 at the far edge.
    pub(super) fn corner(self, across: usize, down: usize) -> &'static str {
        self.either([["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]][down][across], "+")
    }

    /// A piece in at most three characters: its label if it has one, or else its shape.
    pub(super) fn face(self, piece: &Piece, hollow: bool) -> String {
        if !piece.label.is_empty() {
            return printable(&piece.label).chars().take(3).collect();
        }
        let faces = match piece.shape {
            Shape::Triangle => ["▲", "△", "A", "a"],
            Shape::Square => ["■", "□", "H", "h"],
            Shape::Diamond => ["◆", "◇", "V", "v"],
            _ => ["●", "○", "O", "o"],
        };
        faces[2 * usize::from(self.ascii) + usize::from(hollow)].into()
    }

    /// A piece that is only a digit, an X or an O, three rows tall for a square that has the room.
    pub(super) fn large_face(self, piece: &Piece) -> Option<[&'static str; 3]> {
        if self.ascii || piece.shape != Shape::Text {
            return None;
        }
        Some(match piece.label.as_str() {
            "X" => ["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"],
            "O" => ["▄▀▀▀▄", "█   █", "▀▄▄▄▀"],
            "0" => ["┏━┓", "┃ ┃", "┗━┛"],
            "1" => ["╺┓ ", " ┃ ", "╺┻╸"],
            "2" => ["╺━┓", "┏━┛", "┗━╸"],
            "3" => ["╺━┓", " ━┫", "╺━┛"],
            "4" => ["╻ ╻", "┗━┫", "  ╹"],
            "5" => ["┏━╸", "┗━┓", "╺━┛"],
            "6" => ["┏━╸", "┣━┓", "┗━┛"],
            "7" => ["╺━┓", "  ┃", "  ╹"],
            "8" => ["┏━┓", "┣━┫", "┗━┛"],
            "9" => ["┏━┓", "┗━┫", "╺━┛"],
            _ => return None,
        })
    }

    /// A piece as it is shown beside the board.
    pub fn token(self, piece: &Piece) -> Span<'static> {
        Span::styled(self.face(piece, false), self.style(Style::new().fg(palette::off_board(piece.colour)).bold()))
    }
}

/// Shades from the 256 that nearly every terminal has. The board brings its own ground, so it suits any theme.
pub(super) mod palette {
    use boardroom_shared::view::Colour;
    use ratatui::style::Color::{self, Indexed};

    pub const LIGHT: Color = Indexed(230);
    pub const DARK: Color = Indexed(180);
    pub const BETWEEN: Color = Indexed(223);
    pub const RULE: Color = Indexed(137);
    pub const LAST: Color = Indexed(221);
    pub const WINNING: Color = Indexed(114);
    pub const CURSOR: Color = Indexed(117);
    pub const TRAIL: Color = Indexed(238);
    pub const POLYGON: Color = Indexed(28);
    pub const TARGET: Color = Indexed(28);

    pub fn on_board(colour: Colour) -> Color {
        shades(colour).0
    }

    pub fn off_board(colour: Colour) -> Color {
        shades(colour).1
    }

    /// One shade for the board's pale ground, and one that shows on both black and white.
    fn shades(colour: Colour) -> (Color, Color) {
        let (on, off) = match colour {
            Colour::Red => (160, 203),
            Colour::Blue => (20, 33),
            Colour::Green => (22, 34),
            Colour::Orange => (130, 172),
            Colour::Purple => (91, 135),
            Colour::Teal => (23, 37),
            Colour::Pink => (162, 205),
            _ => (238, 244),
        };
        (Indexed(on), Indexed(off))
    }
}
