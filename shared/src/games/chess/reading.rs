//! Reading a move in algebraic notation, short or long, or as UCI writes it.

use cozy_chess::{BitBoard, File, Piece, Rank, Square};

use super::san::sources;
use super::{Move, Position, faults};
use crate::MoveError;
use crate::text::{list, quote};

/// What is written of a move.
#[derive(Clone, Copy)]
struct Written {
    piece: Option<Piece>,
    /// The squares that it may start from.
    origin: BitBoard,
    to: Square,
    promotion: Option<Piece>,
}

pub(super) fn read(position: &Position, text: &str) -> Result<Move, MoveError> {
    let unreadable = || MoveError::Unreadable(format!("{} is not a move, such as e4, Nf3 or g1f3", quote(text)));
    let bare = text.trim_end_matches("e.p.").trim_end_matches(['+', '#', '!', '?', ' ']);
    let is_filler = |c: &char| matches!(c, 'x' | 'X' | '×' | ':' | '-' | '–' | '=' | ' ' | '(' | ')' | '/');
    let signs = Vec::from_iter(bare.chars().filter(|c| !is_filler(c)).take(8));
    if matches!(signs.len(), 2 | 3) && signs.iter().all(|c| matches!(c, 'O' | 'o' | '0')) {
        return castle(position, signs.len() == 2).map_err(MoveError::Illegal);
    }
    // A b may be a file or a bishop. Its case says which, and the other is tried only if that is no move.
    let has_two_bs = matches!(signs[..], ['b' | 'B', 'b' | 'B', ..]);
    let as_pawn = written(None, &signs).filter(|_| !has_two_bs);
    let as_piece = signs.split_first().and_then(|(&first, rest)| written(Some(piece_of(first)?), rest));
    let (likely, other) = if bare.starts_with('B') { (as_piece, as_pawn) } else { (as_pawn, as_piece) };
    let first = resolve(position, likely.or(other).ok_or_else(unreadable)?);
    let is_true_bishop = bare.starts_with('B') && bare.contains(char::is_lowercase);
    match other.filter(|_| first.is_err() && !is_true_bishop) {
        Some(other) => resolve(position, other).or(first),
        None => first,
    }
    .map_err(MoveError::Illegal)
}

fn piece_of(sign: char) -> Option<Piece> {
    let figure = "♙♘♗♖♕♔♟♞♝♜♛♚".chars().position(|figure| figure == sign);
    sign.to_ascii_lowercase().try_into().ok().or(figure.map(|index| Piece::index(index % Piece::NUM)))
}

fn written(piece: Option<Piece>, signs: &[char]) -> Option<Written> {
    let file = |sign: char| File::try_from(sign.to_ascii_lowercase()).ok();
    let rank = |sign: char| Rank::try_from(sign).ok();
    let promotion = piece_of(*signs.last()?);
    let [origin @ .., to_file, to_rank] = &signs[..signs.len() - usize::from(promotion.is_some())] else { return None };
    let origin = match *origin {
        [] => BitBoard::FULL,
        [one] => file(one).map(File::bitboard).or(rank(one).map(Rank::bitboard))?,
        [from_file, from_rank] => Square::new(file(from_file)?, rank(from_rank)?).bitboard(),
        _ => return None,
    };
    Some(Written { piece, origin, to: Square::new(file(*to_file)?, rank(*to_rank)?), promotion })
}

fn resolve(position: &Position, Written { piece, origin, to, promotion }: Written) -> Result<Move, String> {
    let (piece, origin) = match (piece, origin) {
        (Some(piece), _) => (piece, origin),
        (None, BitBoard::FULL) => (Piece::Pawn, to.file().bitboard()),
        (None, _) => match origin.next_square().filter(|_| origin.len() == 1) {
            Some(from) => return by_squares(position, from, to, promotion),
            None => (Piece::Pawn, origin),
        },
    };
    let candidates = position.colored_pieces(position.side_to_move(), piece) & origin;
    let able = sources(position, candidates, to);
    match able.next_square() {
        None => Err(faults::why_none(position, piece, candidates, to)),
        Some(from) if able.len() == 1 => by_squares(position, from, to, promotion),
        Some(_) => {
            let promotion = promotion.filter(|_| piece == Piece::Pawn);
            let moves = able.into_iter().filter_map(|from| by_squares(position, from, to, promotion).ok());
            Err(format!("more than one {} can go to {to}: {}", faults::name(piece), list(moves, "or")))
        }
    }
}

/// A king that is moved two squares, or onto its rook, castles.
pub(super) fn by_squares(
    position: &Position,
    from: Square,
    to: Square,
    promotion: Option<Piece>,
) -> Result<Move, String> {
    let squares = cozy_chess::Move { from, to, promotion };
    if position.is_legal(squares) {
        return Ok(Move::new(position, squares));
    }
    let mover = position.side_to_move();
    let home = Rank::First.relative_to(mover);
    let is_stride = matches!(to.file(), File::C | File::G) && (from as usize).abs_diff(to as usize) == 2;
    let is_onto_rook = position.colored_pieces(mover, Piece::Rook).has(to);
    if from == position.king(mover) && from.rank() == home && to.rank() == home && (is_stride || is_onto_rook) {
        return castle(position, to > from);
    }
    Err(faults::why_not(position, squares))
}

fn castle(position: &Position, is_short: bool) -> Result<Move, String> {
    let from = position.king(position.side_to_move());
    let rights = position.castle_rights(position.side_to_move());
    let rook = if is_short { rights.short } else { rights.long };
    let to = Square::new(rook.ok_or("you cannot castle that way, as the king or that rook has moved")?, from.rank());
    let squares = cozy_chess::Move { from, to, promotion: None };
    if position.is_legal(squares) {
        Ok(Move::new(position, squares))
    } else {
        Err(faults::why_not_castle(position, to))
    }
}
