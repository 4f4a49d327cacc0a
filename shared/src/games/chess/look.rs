//! How the board looks.

use cozy_chess::{Color, File, Rank};

use super::san::letter;
use super::{Chess, Move, Position};
use crate::Square;
use crate::view::{Board, Canvas, Colour, Kind, Layout, Pattern, Pick, Piece, Place, Shape, Side, Style};

/// From the pawn up, as players count them.
const WORTH: [i32; 6] = [1, 3, 3, 5, 9, 0];

/// The kinds are White's from the king down, then Black's, and then a token for each side.
fn kind(piece: cozy_chess::Piece, colour: Color) -> Kind {
    Kind(6 * colour as u16 + 5 - piece as u16)
}

fn square(square: cozy_chess::Square) -> Square {
    Square::new(square.file() as u16, square.rank() as u16)
}

pub(super) fn square_at(Square { column, row }: Square) -> Option<cozy_chess::Square> {
    Some(cozy_chess::Square::new(File::try_index(column.into())?, Rank::try_index(row.into())?))
}

pub(super) fn board(game: &Chess) -> Board {
    let men = |colour| {
        let figure = move |piece| Piece::new(Shape::Figure, colour).labelled(letter(piece));
        cozy_chess::Piece::ALL.into_iter().rev().map(figure)
    };
    let tokens = [Colour::White, Colour::Black].map(|colour| Piece::new(Shape::Disk, colour));
    Board::new(8, 8, Pattern::Chessboard, men(Colour::White).chain(men(Colour::Black)).chain(tokens))
        .with_layout(Layout::Tiles)
        .with_sides([Side::token(Kind(12)).with_role("White"), Side::token(Kind(13)).with_role("Black").opposite()])
        .with_moves_in_pairs(game.plies_before)
}

pub(super) fn picks(mv: &Move, is_960: bool) -> Vec<Pick> {
    let squares = [mv.squares.from, mv.destination(is_960)].map(square).map(Pick::Square);
    squares.into_iter().chain(mv.squares.promotion.map(|piece| Pick::Piece(kind(piece, mv.colour)))).collect()
}

pub(super) fn draw(position: &Position, canvas: &mut Canvas) {
    let mut material = [0; 2];
    for colour in Color::ALL {
        for piece in cozy_chess::Piece::ALL {
            for at in position.colored_pieces(colour, piece) {
                canvas.put(square(at), kind(piece, colour));
                material[colour as usize] += WORTH[piece as usize];
            }
        }
    }
    let lead = material[0] - material[1];
    if lead != 0 {
        canvas.facts([lead, -lead].map(|lead| if lead > 0 { format!("+{lead}") } else { String::new() }));
    }
    if !position.checkers().is_empty() {
        canvas.accent(Style::Alert, Place::Squares(vec![square(position.king(position.side_to_move()))]));
        canvas.note("Check.");
    }
}
