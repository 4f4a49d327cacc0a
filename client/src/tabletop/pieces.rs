//! Cards and dice, in characters.

use boardroom_shared::text::printable;
use boardroom_shared::view::{Colour, Piece, Shape, Zone};
use ratatui::layout::{Position, Size};
use ratatui::style::Color::Indexed;
use ratatui::style::{Color, Style};

use super::{CURSOR, Picture, Scene};
use crate::board::palette;

pub(super) const CARD: Size = Size::new(5, 4);
const DIE: Size = Size::new(5, 3);

const PAPER: Color = Indexed(231);
const SPENT_PAPER: Color = Indexed(248);
const LIT_PAPER: Color = Indexed(229);
const EDGE: Color = Indexed(243);

/// How a card or a die stands out, if it does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tint {
    Plain,
    Spent,
    Lit,
    Cursor,
    /// Played, but not yet stored.
    Sent,
}

impl Tint {
    pub(super) fn in_zone(zone: &Zone, index: usize) -> Self {
        match (zone.lit.contains(&index), zone.spent.contains(&index)) {
            (true, _) => Self::Lit,
            (_, true) => Self::Spent,
            _ => Self::Plain,
        }
    }

    fn paper(self) -> Color {
        match self {
            Self::Plain => PAPER,
            Self::Spent => SPENT_PAPER,
            Self::Lit | Self::Sent => LIT_PAPER,
            Self::Cursor => CURSOR,
        }
    }
}

/// A piece's own colour, on paper.
pub(super) fn ink(piece: &Piece, tint: Tint) -> Style {
    let colour = match piece.colour {
        Colour::Red => Indexed(160),
        Colour::Blue => Indexed(25),
        Colour::White | Colour::Yellow | Colour::Black => Indexed(16),
        other => palette::on_pale_ground(other),
    };
    Style::new().fg(colour).bg(tint.paper())
}

/// Draws a die or a cube as such, and any other piece as a card.
pub(super) fn piece(picture: &mut Picture, at: Position, piece: &Piece, tint: Tint) {
    match piece.shape {
        Shape::Die | Shape::Cube => die(picture, at, piece, tint),
        _ => card(picture, at, piece, tint),
    }
}

/// Draws a piece as a card. Its first three columns say all there is, so the next card may cover the rest.
pub(super) fn card(picture: &mut Picture, at: Position, piece: &Piece, tint: Tint) {
    let look = picture.look;
    let edge = Style::new().fg(EDGE).bg(tint.paper());
    let foot = match tint {
        Tint::Cursor => look.either("└▲▲─┘", "+^^-+"),
        Tint::Sent => look.either("└{ }┘", "+{ }+"),
        Tint::Lit if !look.colour => look.either("└**─┘", "+**-+"),
        _ => look.either("└───┘", "+---+"),
    };
    let side = look.either("│   │", "|   |");
    for (row, y) in [look.either("┌───┐", "+---+"), side, side, foot].into_iter().zip(at.y..) {
        picture.write(at.x, y, row, edge);
    }
    let lines = match piece.suit {
        _ if piece.is_face_down() => [look.face(piece, false).repeat(3), look.face(piece, false).repeat(3)],
        Some(suit) => [printable(&piece.label).chars().take(2).collect(), look.suit(suit).into()],
        None => {
            // If the label begins the name, the name goes on below it.
            let rest = piece.name.strip_prefix(&piece.label).unwrap_or(&piece.name);
            [look.face(piece, false), printable(rest).chars().take(3).collect()]
        }
    };
    let style = if tint == Tint::Spent && !look.colour { Style::new().dim() } else { ink(piece, tint).bold() };
    for (line, y) in lines.iter().zip(at.y + 1..) {
        picture.write(at.x + 1, y, line, style);
    }
}

/// How wide [`dice`] draws a zone.
pub(super) fn dice_width(zone: &Zone) -> u16 {
    (zone.pieces.len().min(100) as u16 * (DIE.width + 1)).saturating_sub(1)
}

/// Draws a zone's pieces in a row, three lines high.
pub(super) fn dice(picture: &mut Picture, scene: &Scene, at: Position, zone: &Zone) {
    for (index, _, piece) in scene.pieces(zone).take(100) {
        die(picture, Position::new(at.x + index as u16 * (DIE.width + 1), at.y), piece, Tint::in_zone(zone, index));
    }
}

fn die(picture: &mut Picture, at: Position, piece: &Piece, tint: Tint) {
    let look = picture.look;
    let face = look.face(piece, false);
    if !look.colour {
        let text = match tint {
            Tint::Spent => format!("({face})"),
            Tint::Cursor => format!(">{face}<"),
            _ => format!("[{face}]"),
        };
        return picture.write(
            at.x + 1,
            at.y + 1,
            &text,
            if tint == Tint::Spent { Style::new() } else { Style::new().bold() },
        );
    }
    let rows = match (piece.shape, face.as_str()) {
        (Shape::Die, "1") => ["", "o", ""],
        (Shape::Die, "2") => ["  o", "", "o  "],
        (Shape::Die, "3") => ["  o", "o", "o  "],
        (Shape::Die, "4") => ["o o", "", "o o"],
        (Shape::Die, "5") => ["o o", "o", "o o"],
        (Shape::Die, "6") => ["o o", "o o", "o o"],
        _ => ["", &face, ""],
    };
    for (row, y) in rows.into_iter().zip(at.y..) {
        let pips = if piece.shape == Shape::Die { row.replace('o', look.either("●", "o")) } else { row.into() };
        picture.write(at.x, y, &format!("{pips:^5}"), ink(piece, tint));
    }
}
