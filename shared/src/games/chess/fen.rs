//! Reading a position in Forsyth-Edwards notation, however its castling rights are written.

use cozy_chess::{BoardBuilder, Color, File, Piece, Rank, Square};

use super::{PATIENCE, Position};
use crate::text::quote;

/// With no text, this is the usual start. Only the pieces are required, and rights that they rule out are dropped.
pub(super) fn read(fen: &str, is_960: bool) -> Result<Position, String> {
    let mut fields = fen.split_whitespace();
    let Some(pieces) = fields.next() else { return Ok(Position::startpos()) };
    let mut setup = BoardBuilder::empty();
    place(pieces, &mut setup)?;
    let mover = fields.next().unwrap_or("w");
    setup.side_to_move = mover.to_lowercase().parse().map_err(|_| wrong("side to move", "w or b", mover))?;
    let plain = setup.build().map_err(|_| why_impossible(&setup))?;

    let rights = fields.next().unwrap_or("-");
    for sign in rights.chars().filter(|&sign| sign != '-') {
        let colour = if sign.is_uppercase() { Color::White } else { Color::Black };
        let king = plain.king(colour);
        let home = Rank::First.relative_to(colour);
        let mut rooks = (plain.colored_pieces(colour, Piece::Rook) & home.bitboard()).into_iter();
        let rook = match sign.to_ascii_lowercase() {
            'k' => rooks.filter(|&rook| rook > king).last(),
            'q' => rooks.find(|&rook| rook < king),
            file @ 'a'..='h' => rooks.find(|rook| char::from(rook.file()) == file),
            _ => return Err(wrong("castling rights", "like KQkq, or -", rights)),
        };
        let is_usual = |rook: &Square| king.file() == File::E && matches!(rook.file(), File::A | File::H);
        if let Some(rook) = rook.filter(|rook| king.rank() == home && (is_960 || is_usual(rook))) {
            let rights = setup.castle_rights_mut(colour);
            *if rook > king { &mut rights.short } else { &mut rights.long } = Some(rook.file());
        }
    }
    let en_passant = match fields.next().unwrap_or("-") {
        "-" => None,
        square => Some(square.parse().map_err(|_| wrong("en passant square", "a square, or -", square))?),
    };
    let mut count = |name, least: u16| {
        let number = fields.next().map_or(Ok(least), |text| text.parse().map_err(|_| wrong(name, "a number", text)));
        number.map(|number| number.max(least))
    };
    setup.halfmove_clock = count("halfmove clock", 0)?.min(PATIENCE.into()) as u8;
    setup.fullmove_number = count("move number", 1)?;
    BoardBuilder { en_passant, ..setup.clone() }.build().or_else(|_| setup.build()).map_err(|_| why_impossible(&setup))
}

/// Whether a position's castling rights need the rules of Chess960.
pub(crate) fn needs_960(fen: &str) -> bool {
    let has_files = fen.split_whitespace().nth(2).is_some_and(|rights| rights.contains(|sign| !"KQkq-".contains(sign)));
    has_files && read(fen, true) != read(fen, false)
}

/// The position with all its six fields, as strict readers want it.
pub(crate) fn in_full(fen: &str, is_960: bool) -> Option<String> {
    read(fen, is_960).ok().map(|position| if is_960 { format!("{position:#}") } else { position.to_string() })
}

fn wrong(field: &str, expected: &str, given: &str) -> String {
    format!("the FEN's {field} must be {expected}, not {}", quote(given))
}

fn place(pieces: &str, setup: &mut BoardBuilder) -> Result<(), String> {
    let rows = Vec::from_iter(pieces.split('/'));
    if rows.len() != Rank::NUM {
        return Err(wrong("pieces", "8 ranks with / between them", pieces));
    }
    for (row, rank) in rows.into_iter().rev().zip(Rank::ALL) {
        let mut squares = Vec::new();
        for sign in row.chars() {
            let colour = if sign.is_uppercase() { Color::White } else { Color::Black };
            match (sign.to_digit(10), Piece::try_from(sign.to_ascii_lowercase())) {
                (Some(gap), _) => squares.extend(vec![None; gap as usize]),
                (_, Ok(piece)) => squares.push(Some((piece, colour))),
                _ => return Err(format!("the FEN has {}, which is no piece", quote(&sign.to_string()))),
            }
        }
        if squares.len() != File::NUM {
            return Err(wrong(&format!("rank {rank}"), "8 squares long", row));
        }
        File::ALL.into_iter().zip(squares).for_each(|(file, piece)| *setup.square_mut(Square::new(file, rank)) = piece);
    }
    Ok(())
}

fn why_impossible(setup: &BoardBuilder) -> String {
    let men = |colour| setup.board.iter().flatten().filter(move |(_, owner)| *owner == colour).map(|(piece, _)| *piece);
    let count = |colour, kind| men(colour).filter(|&piece| piece == kind).count();
    let is_pawn = |square: &Option<(Piece, Color)>| matches!(square, Some((Piece::Pawn, _)));
    let why = if Color::ALL.into_iter().any(|colour| count(colour, Piece::King) != 1) {
        "each side must have one king"
    } else if Color::ALL.into_iter().any(|colour| men(colour).count() > 16 || count(colour, Piece::Pawn) > 8) {
        "a side can have at most 16 men, and 8 pawns"
    } else if setup.board[..8].iter().chain(&setup.board[56..]).any(is_pawn) {
        "no pawn can stand on the first or the last rank"
    } else {
        "the side that is not to move is in check, or three pieces give check at once"
    };
    format!("the FEN's position is impossible: {why}")
}
