//! How good a position looks, in hundredths of a pawn.

use cozy_chess::{
    BitBoard, Color, Piece, Square, get_bishop_moves, get_king_moves, get_knight_moves, get_pawn_attacks,
    get_rook_moves,
};

use super::{Position, could_mate};

/// From the pawn up.
pub(super) const WORTH: [i32; 6] = [100, 325, 335, 510, 975, 0];
/// How much each piece counts towards it being the middle game, and what they all come to.
const WEIGHT: [i32; 6] = [0, 1, 1, 2, 4, 0];
const FULL_WEIGHT: i32 = 24;
/// What each square that a piece can go to is worth, and each that it attacks round the other king.
const MOBILITY: [i32; 6] = [0, 4, 5, 3, 1, 0];
const MENACE: [i32; 6] = [0, 2, 2, 3, 5, 0];
/// For a pawn that no other can stop, by its rank.
const PASSER: [i32; 8] = [0, 8, 12, 28, 52, 90, 140, 0];
const TEMPO: i32 = 10;

/// One score for the middle game and one for the ending, which are blended by the men that are left.
#[derive(Default)]
struct Score {
    middle: i32,
    end: i32,
}

impl Score {
    fn add(&mut self, middle: i32, end: i32) {
        self.middle += middle;
        self.end += end;
    }
}

/// For the side that is to move.
pub(super) fn evaluate(position: &Position) -> i32 {
    let mover = position.side_to_move();
    let (own, other) = (side(position, mover), side(position, !mover));
    let weight: i32 = Piece::ALL.iter().map(|&it| WEIGHT[it as usize] * position.pieces(it).len() as i32).sum();
    let weight = weight.min(FULL_WEIGHT);
    let lead = ((own.middle - other.middle) * weight + (own.end - other.end) * (FULL_WEIGHT - weight)) / FULL_WEIGHT;
    let leader = if lead > 0 { mover } else { !mover };
    let has_pawns = !position.colored_pieces(leader, Piece::Pawn).is_empty();
    if !has_pawns && (lead.abs() < 400 || !could_mate(position, leader)) {
        return lead / 8;
    }
    lead + lead.signum() * hunt(position, leader) + TEMPO
}

/// From 0 in a corner to 6 in the centre.
fn centrality(square: Square) -> i32 {
    let inward = |line: i32| line.min(7 - line);
    inward(square.file() as i32) + inward(square.rank() as i32)
}

fn distance(one: Square, another: Square) -> i32 {
    (one.file() as i32 - another.file() as i32).abs() + (one.rank() as i32 - another.rank() as i32).abs()
}

/// A king with almost nothing left is driven to the edge, and the other goes after it.
fn hunt(position: &Position, leader: Color) -> i32 {
    let quarry = position.king(!leader);
    let is_alone = position.colors(!leader).len() <= 2;
    if is_alone { 12 * (6 - centrality(quarry)) + 6 * (14 - distance(quarry, position.king(leader))) } else { 0 }
}

/// The ranks in front of a square, as a side sees it.
fn ahead(square: Square, colour: Color) -> BitBoard {
    let rank = square.rank() as u32;
    BitBoard(if colour == Color::White { (!0xff) << (8 * rank) } else { (1 << (8 * rank)) - 1 })
}

fn side(position: &Position, colour: Color) -> Score {
    let mut score = Score::default();
    let own_pawns = position.colored_pieces(colour, Piece::Pawn);
    let other_pawns = position.colored_pieces(!colour, Piece::Pawn);
    let guarded = other_pawns.into_iter().fold(BitBoard::EMPTY, |all, pawn| all | get_pawn_attacks(pawn, !colour));
    let near_king = get_king_moves(position.king(!colour));
    let mut menace = 0;
    for piece in [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen] {
        for square in position.colored_pieces(colour, piece) {
            let attacks = attacks(piece, square, position.occupied());
            let freedom = (attacks - position.colors(colour) - guarded).len() as i32;
            let worth = WORTH[piece as usize] + MOBILITY[piece as usize] * (freedom - 4);
            menace += MENACE[piece as usize] * (attacks & near_king).len() as i32;
            score.add(worth, worth);
            place_piece(piece, square, colour, own_pawns, &mut score);
        }
    }
    score.add((menace * menace / 2).min(400), 0);
    if position.colored_pieces(colour, Piece::Bishop).len() >= 2 {
        score.add(25, 45);
    }
    own_pawns.into_iter().for_each(|pawn| place_pawn(position, pawn, colour, &mut score));
    place_king(position.king(colour), colour, own_pawns, &mut score);
    score
}

fn attacks(piece: Piece, square: Square, taken: BitBoard) -> BitBoard {
    match piece {
        Piece::Knight => get_knight_moves(square),
        Piece::Bishop => get_bishop_moves(square, taken),
        Piece::Rook => get_rook_moves(square, taken),
        _ => get_bishop_moves(square, taken) | get_rook_moves(square, taken),
    }
}

fn place_piece(piece: Piece, square: Square, colour: Color, own_pawns: BitBoard, score: &mut Score) {
    let rank = square.rank().relative_to(colour) as i32;
    let centre = centrality(square) - 3;
    let is_at_home = i32::from(rank == 0);
    match piece {
        Piece::Knight => score.add(7 * centre - 10 * is_at_home, 6 * centre),
        Piece::Bishop => score.add(2 * centre - 15 * is_at_home, 3 * centre),
        Piece::Rook => {
            let is_open = i32::from(own_pawns.is_disjoint(square.file().bitboard()));
            let is_on_seventh = i32::from(rank == 6);
            score.add(22 * is_open + 15 * is_on_seventh - 20, 8 * is_open + 20 * is_on_seventh + 20);
        }
        _ => score.add(5 * is_at_home, 5 * centre),
    }
}

fn place_pawn(position: &Position, square: Square, colour: Color, score: &mut Score) {
    let own_pawns = position.colored_pieces(colour, Piece::Pawn);
    let rank = square.rank().relative_to(colour) as i32;
    let (file, beside) = (square.file().bitboard(), square.file().adjacent());
    let claim_on_centre = [0, 0, 3, 11, 11, 1, -1, 0][square.file() as usize];
    score.add(WORTH[0] - 15 + claim_on_centre * (rank - 1).min(2), WORTH[0] + 3 * rank);
    if own_pawns.is_disjoint(beside) {
        score.add(-10, -12);
    }
    if !own_pawns.is_disjoint(file & ahead(square, colour)) {
        score.add(-10, -20);
    } else if position.colored_pieces(!colour, Piece::Pawn).is_disjoint((file | beside) & ahead(square, colour)) {
        let escort = distance(square, position.king(!colour)) - distance(square, position.king(colour));
        score.add(PASSER[rank as usize] / 2, PASSER[rank as usize] + escort * rank);
    }
}

fn place_king(square: Square, colour: Color, own_pawns: BitBoard, score: &mut Score) {
    let rank = square.rank().relative_to(colour) as i32;
    let shelter = (own_pawns & get_king_moves(square) & ahead(square, colour)).len() as i32;
    let corner = [20, 30, 15, -15, -10, -10, 30, 20][square.file() as usize];
    score.add(corner + 12 * shelter - 22 * rank.min(4), 9 * centrality(square));
}
