//! Why a move is not legal.

use cozy_chess::{
    BitBoard, File, Move, Piece, Square, get_between_rays, get_bishop_moves, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_pawn_quiets, get_rook_moves,
};

use super::Position;
use super::san::sources;

pub(super) fn name(piece: Piece) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][piece as usize]
}

/// Where one of the mover's pieces could go if check did not matter, and only these squares were taken.
fn reach(position: &Position, piece: Piece, from: Square, taken: BitBoard) -> BitBoard {
    let mover = position.side_to_move();
    match piece {
        Piece::Pawn => get_pawn_quiets(from, mover, taken) | get_pawn_attacks(from, mover),
        Piece::Knight => get_knight_moves(from),
        Piece::Bishop => get_bishop_moves(from, taken),
        Piece::Rook => get_rook_moves(from, taken),
        Piece::Queen => get_bishop_moves(from, taken) | get_rook_moves(from, taken),
        Piece::King => get_king_moves(from),
    }
}

fn own_piece(position: &Position, square: Square) -> Result<Piece, String> {
    let piece = position.piece_on(square).filter(|_| position.colors(position.side_to_move()).has(square));
    piece.ok_or_else(|| format!("you have no piece on {square}"))
}

pub(super) fn why_not(position: &Position, Move { from, to, promotion }: Move) -> String {
    let piece = match own_piece(position, from) {
        Ok(piece) => piece,
        Err(why) => return why,
    };
    let name = name(piece);
    let is_pawn_capture = piece == Piece::Pawn && from.file() != to.file();
    if sources(position, from.bitboard(), to).has(from) {
        match promotion {
            None if is_pawn_capture => format!("say what the pawn becomes, as in {}x{to}=Q", from.file()),
            None => format!("say what the pawn becomes, as in {to}=Q"),
            Some(Piece::King | Piece::Pawn) => "a pawn becomes a queen, a rook, a bishop or a knight".into(),
            Some(_) => "only a pawn that reaches the last rank is promoted".into(),
        }
    } else if own_piece(position, to).is_ok() {
        format!("your own piece is on {to}")
    } else if !reach(position, piece, from, BitBoard::EMPTY).has(to) {
        format!("a {name} cannot go from {from} to {to}")
    } else if !reach(position, piece, from, position.occupied()).has(to) {
        format!("the way from {from} to {to} is blocked")
    } else if is_pawn_capture && position.piece_on(to).is_none() && position.en_passant() != Some(to.file()) {
        format!("a pawn goes diagonally only to capture, and {to} is empty")
    } else if piece == Piece::King {
        format!("your king would be in check on {to}")
    } else if position.checkers().is_empty() {
        format!("the {name} on {from} is pinned to your king")
    } else {
        "your king is in check, and would still be".into()
    }
}

/// Why none of some pieces of one kind can go to a square.
pub(super) fn why_none(position: &Position, piece: Piece, candidates: BitBoard, to: Square) -> String {
    let reaching = |taken| candidates.into_iter().find(|&from| reach(position, piece, from, taken).has(to));
    let only = candidates.next_square().filter(|_| candidates.len() == 1);
    match reaching(position.occupied()).or(reaching(BitBoard::EMPTY)).or(only) {
        Some(from) => why_not(position, Move { from, to, promotion: None }),
        None => format!("no {} of yours can go to {to}", name(piece)),
    }
}

/// Why no move starts from a square.
pub(super) fn why_stuck(position: &Position, from: Square) -> String {
    match own_piece(position, from).map(name) {
        Err(why) => why,
        Ok(name) if !position.checkers().is_empty() => format!("your king is in check, and that {name} cannot end it"),
        Ok(name) if position.pinned().has(from) => format!("the {name} on {from} is pinned to your king"),
        Ok(name) => format!("the {name} on {from} has nowhere to go"),
    }
}

/// Why a king may not castle with a rook now, though it has kept the right to.
pub(super) fn why_not_castle(position: &Position, rook: Square) -> String {
    let king = position.king(position.side_to_move());
    let files = if rook > king { [File::G, File::F] } else { [File::C, File::D] };
    let way = |from: Square, file| {
        let to = Square::new(file, from.rank());
        get_between_rays(from, to) | to.bitboard()
    };
    let needed = (way(king, files[0]) | way(rook, files[1])) - king.bitboard() - rook.bitboard();
    match (needed & position.occupied()).next_square() {
        Some(square) => format!("you cannot castle with a piece on {square}"),
        None if position.checkers().is_empty() => "you cannot castle through check, or into it".into(),
        None => "you cannot castle out of check".into(),
    }
}
