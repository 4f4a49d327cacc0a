//! Shades from the 256 that nearly every terminal has. The board brings its own ground, so it suits any theme.

use boardroom_shared::view::{Board, Colour, Pattern};
use ratatui::style::Color::{self, Indexed};
use ratatui::style::Style;

pub const BETWEEN: Color = Indexed(223);
pub const TRAIL: Color = Indexed(238);
pub const ALERT: Color = Indexed(167);
pub const FILLED: Color = Indexed(28);

/// The shades of one board.
#[derive(Clone, Copy)]
pub struct Palette {
    pub light: Color,
    pub dark: Color,
    pub rule: Color,
    pub last: Color,
    pub winning: Color,
    pub cursor: Color,
    pub target: Color,
    /// Whether the ground is dark enough to need the pieces' bright shades.
    is_deep: bool,
}

impl Palette {
    pub fn of(board: &Board) -> Self {
        let (shades, is_deep) = match board.pattern {
            Pattern::Felt => ([29, 29, 22, 101, 35, 32, 157], true),
            Pattern::Rack => ([17, 17, 26, 60, 28, 25, 153], true),
            // Pale pieces need darker squares, and chessmen stand on the light ones too.
            _ if board.kinds.iter().any(|piece| piece.figure().is_some()) => ([144, 101, 94, 136, 71, 68, 22], false),
            _ if board.kinds.iter().any(|piece| is_pale(piece.colour)) => ([223, 137, 94, 136, 71, 68, 157], false),
            _ => ([230, 180, 137, 221, 114, 117, 28], false),
        };
        let [light, dark, rule, last, winning, cursor, target] = shades.map(Indexed);
        Self { light, dark, rule, last, winning, cursor, target, is_deep }
    }

    pub fn piece(&self, colour: Colour) -> Color {
        if self.is_deep { shades(colour).1 } else { shades(colour).0 }
    }
}

pub fn on_pale_ground(colour: Colour) -> Color {
    shades(colour).0
}

pub fn is_pale(colour: Colour) -> bool {
    matches!(colour, Colour::White | Colour::Yellow)
}

/// A piece on the terminal's own background, which may be black or white.
pub fn off_board(colour: Colour) -> Style {
    let style = Style::new().fg(shades(colour).1);
    if colour == Colour::Black || is_pale(colour) { style.bg(Indexed(243)) } else { style }
}

/// One shade for a pale ground, and a brighter one.
fn shades(colour: Colour) -> (Color, Color) {
    let (on, off) = match colour {
        Colour::Red => (160, 203),
        Colour::Blue => (20, 33),
        Colour::Green => (22, 34),
        Colour::Orange => (130, 172),
        Colour::Purple => (91, 135),
        Colour::Teal => (23, 37),
        Colour::Pink => (162, 205),
        Colour::Yellow => (226, 226),
        Colour::Black => (16, 16),
        Colour::White => (231, 231),
        _ => (238, 244),
    };
    (Indexed(on), Indexed(off))
}
