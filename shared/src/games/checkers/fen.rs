//! Reading a position as PDN's FEN tag has it: the side to move, and then each side's squares.

use super::{Checkers, HOME, Position, bit_of};
use crate::text::quote;

const START: &str = "B:B1-12:W21-32";
const MOST_PIECES: u32 = 12;

/// With no text, this is the usual start.
pub(super) fn read(fen: &str) -> Result<Checkers, String> {
    let plain = if fen.is_empty() { START.into() } else { fen.replace([' ', '.'], "").to_uppercase() };
    let unreadable = || format!("the FEN must be like W:W18,K24:B12,16, not {}", quote(fen));
    let seat = |letter| ["B", "W"].iter().position(|it| *it == letter).ok_or_else(unreadable);
    let mut fields = plain.split(':');
    let first = seat(fields.next().unwrap_or_default())?;
    let mut now = Position { pieces: [0; 2], kings: 0, idle: 0, repeats: 0 };
    // Some programs add the counts of moves, as H0:F1.
    for field in fields.filter(|field| !field.starts_with(['H', 'F'])) {
        let (letter, entries) = field.split_at_checked(1).ok_or_else(unreadable)?;
        let side = seat(letter)?;
        for entry in entries.split(',').filter(|entry| !entry.is_empty()) {
            let range = entry.trim_start_matches('K');
            let number = |text: &str| text.parse().ok().filter(|it| (1..=32).contains(it)).ok_or_else(unreadable);
            let (low, high) = range.split_once('-').unwrap_or((range, range));
            for number in number(low)?..=number(high)? {
                let square = 1 << bit_of(number);
                if (now.pieces[0] | now.pieces[1]) & square != 0 {
                    return Err(format!("the FEN has two pieces on {number}"));
                }
                now.pieces[side] |= square;
                now.kings |= square & if entry.starts_with('K') { u64::MAX } else { HOME[1 - side] };
            }
        }
    }
    if now.pieces.iter().any(|pieces| !(1..=MOST_PIECES).contains(&pieces.count_ones())) {
        return Err(format!("the FEN must give each side from 1 to {MOST_PIECES} pieces"));
    }
    Ok(Checkers { now, past: Vec::new(), first })
}
