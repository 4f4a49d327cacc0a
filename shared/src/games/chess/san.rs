//! A move, with all that standard algebraic notation says of it.

use std::fmt::{self, Write};

use cozy_chess::{BitBoard, Color, File, Piece, Square};

use super::{Position, has_move};

#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub(super) squares: cozy_chess::Move,
    pub(super) colour: Color,
    piece: Piece,
    effect: Effect,
    /// Whether its file, and whether its rank, is needed to tell it from another move.
    origin: (bool, bool),
    threat: Threat,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Quiet,
    Capture,
    Castling,
}

#[derive(Clone, Copy)]
enum Threat {
    None,
    Check,
    Mate,
}

/// The legal moves of the pieces on some squares.
pub(super) fn moves_from(position: &Position, squares: BitBoard) -> Vec<cozy_chess::Move> {
    let mut moves = Vec::with_capacity(48);
    position.generate_moves_for(squares, |found| {
        moves.extend(found);
        false
    });
    moves
}

/// Those of some squares from which the mover can go to another.
pub(super) fn sources(position: &Position, squares: BitBoard, to: Square) -> BitBoard {
    let mut sources = BitBoard::EMPTY;
    position.generate_moves_for(squares, |found| {
        if found.to.has(to) {
            sources |= found.from.bitboard();
        }
        false
    });
    sources
}

pub(super) fn letter(piece: Piece) -> char {
    char::from(piece).to_ascii_uppercase()
}

impl Move {
    /// `squares` must be a legal move.
    pub(super) fn new(position: &Position, squares: cozy_chess::Move) -> Self {
        let cozy_chess::Move { from, to, .. } = squares;
        let colour = position.side_to_move();
        let piece = position.piece_on(from).expect("a legal move starts from a piece");
        let effect = match position.color_on(to) {
            Some(owner) if owner == colour => Effect::Castling,
            None if piece != Piece::Pawn || from.file() == to.file() => Effect::Quiet,
            _ => Effect::Capture,
        };
        let origin = match piece {
            Piece::Pawn => (effect == Effect::Capture, false),
            _ => match sources(position, position.colored_pieces(colour, piece) - from.bitboard(), to) {
                BitBoard::EMPTY => (false, false),
                rivals if rivals.is_disjoint(from.file().bitboard()) => (true, false),
                rivals => (!rivals.is_disjoint(from.rank().bitboard()), true),
            },
        };
        let mut after = position.clone();
        after.play_unchecked(squares);
        let threat = match after.checkers() {
            BitBoard::EMPTY => Threat::None,
            _ if has_move(&after) => Threat::Check,
            _ => Threat::Mate,
        };
        Self { squares, colour, piece, effect, origin, threat }
    }

    /// The square that a player moves the piece to. In Chess960 a king may castle without moving, so that is its rook's.
    pub(super) fn destination(&self, is_960: bool) -> Square {
        let cozy_chess::Move { from, to, .. } = self.squares;
        match self.effect {
            Effect::Castling if !is_960 => Square::new(if to > from { File::G } else { File::C }, to.rank()),
            _ => to,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cozy_chess::Move { from, to, promotion } = self.squares;
        if self.effect == Effect::Castling {
            f.write_str(if to > from { "O-O" } else { "O-O-O" })?;
        } else {
            let parts = [
                (self.piece != Piece::Pawn).then(|| letter(self.piece)),
                self.origin.0.then(|| from.file().into()),
                self.origin.1.then(|| from.rank().into()),
                (self.effect == Effect::Capture).then_some('x'),
                Some(to.file().into()),
                Some(to.rank().into()),
                promotion.map(|_| '='),
                promotion.map(letter),
            ];
            parts.into_iter().flatten().try_for_each(|part| f.write_char(part))?;
        }
        f.write_str(match self.threat {
            Threat::None => "",
            Threat::Check => "+",
            Threat::Mate => "#",
        })
    }
}
