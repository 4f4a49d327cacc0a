//! The characters and colours that the terminal is asked for.

use boardroom_shared::text::printable;
use boardroom_shared::view::{Colour, Piece, Shape, Suit};
use ratatui::style::Style;
use ratatui::text::Span;

use super::palette;

/// From the king down.
const LARGE_FIGURES: [[&str; 3]; 6] = [
    [" ▄█▄ ", "▝▄█▄▘", "▗███▖"],
    ["▖▖▄▗▗", "▝███▘", "▗███▖"],
    ["▗▖▄▗▖", " ███ ", "▗███▖"],
    ["  ▄  ", " █▞█ ", "▗▟█▙▖"],
    [" ▄▄▖ ", "▀▀██ ", "▗███▖"],
    ["     ", " ▐█▌ ", " ▟█▙ "],
];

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
    pub fn corner(self, across: usize, down: usize) -> &'static str {
        self.either([["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]][down][across], "+")
    }

    /// A piece in at most three characters: its label if it has one, or else its shape.
    pub fn face(self, piece: &Piece, hollow: bool) -> String {
        if let Some(suit) = piece.suit {
            return format!(
                "{}{}",
                self.face(&Piece::new(Shape::Text, piece.colour).labelled(&piece.label), false),
                self.suit(suit)
            );
        }
        if let Some(figure) = piece.figure() {
            let is_white = palette::is_pale(piece.colour);
            return match (self.ascii, is_white && !self.colour) {
                (true, _) if is_white => piece.label.clone(),
                (true, _) => piece.label.to_lowercase(),
                (false, true) => ["♔", "♕", "♖", "♗", "♘", "♙"][figure].into(),
                (false, false) => ["♚", "♛", "♜", "♝", "♞", "♟"][figure].into(),
            };
        }
        if piece.is_face_down() {
            return self.either("▒", "#").into();
        }
        if !piece.label.is_empty() {
            return printable(&piece.label).chars().take(3).collect();
        }
        let faces = match piece.shape {
            Shape::King if piece.colour == Colour::White => ["♚", "♔", "W", "W"],
            Shape::King if piece.colour == Colour::Black => ["♚", "♔", "B", "B"],
            Shape::King => ["♚", "♔", "K", "k"],
            Shape::Disk if piece.colour == Colour::White => ["●", "○", "w", "w"],
            Shape::Disk if piece.colour == Colour::Black => ["●", "○", "b", "b"],
            Shape::Disk if piece.colour == Colour::Yellow => ["●", "○", "Y", "y"],
            Shape::Triangle => ["▲", "△", "A", "a"],
            Shape::Square => ["■", "□", "H", "h"],
            Shape::Diamond => ["◆", "◇", "V", "v"],
            _ => ["●", "○", "O", "o"],
        };
        faces[2 * usize::from(self.ascii) + usize::from(hollow || (!self.colour && palette::is_pale(piece.colour)))]
            .into()
    }

    pub fn suit(self, suit: Suit) -> char {
        if self.ascii { suit.letter() } else { suit.sign() }
    }

    /// A disk, a king, a chessman, or a piece that is only a digit, an X or an O, three rows tall for a square that has the room.
    pub(super) fn large_face(self, piece: &Piece) -> Option<[&'static str; 3]> {
        match piece.shape {
            _ if self.ascii => return None,
            Shape::Text => {}
            Shape::Figure if self.colour => return piece.figure().map(|figure| LARGE_FIGURES[figure]),
            _ if !self.colour || !piece.label.is_empty() => return None,
            Shape::Disk => return Some(["▗▄▄▄▖", "█████", "▝▀▀▀▘"]),
            Shape::King => return Some(["▄ ▄ ▄", "█████", "▝▀▀▀▘"]),
            _ => return None,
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
        Span::styled(self.face(piece, false), self.style(palette::off_board(piece.colour).bold()))
    }
}
