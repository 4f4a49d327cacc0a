//! Reading rolls and moves, as players and other programs write them.

use super::position::{BAR, Hop, OFF};
use crate::MoveError;
use crate::text::quote;

/// The two faces of ` 31`, ` 3 1` or ` 3-1`.
pub(super) fn read_roll(faces: &str) -> Result<[u8; 2], MoveError> {
    let digits = Vec::from_iter(faces.bytes().filter(|byte| !b" -,".contains(byte)));
    match digits[..] {
        [first @ b'1'..=b'6', second @ b'1'..=b'6'] => Ok([first - b'0', second - b'0']),
        _ => Err(MoveError::Illegal(format!("{} is no roll: two dice each show 1 to 6", quote(faces.trim())))),
    }
}

/// Each stretch that a checker is said to go, by one die or by several. A pass has none.
pub(super) fn read_legs(text: &str) -> Result<Vec<Hop>, MoveError> {
    let mut legs = Vec::new();
    if text == "pass" {
        return Ok(legs);
    }
    let plain = text.replace('*', "").replace(" (", "(");
    for word in plain.split([' ', ',']).filter(|word| !word.is_empty()) {
        let unreadable = || MoveError::Unreadable(format!("{} is not a move: write from/to", quote(word)));
        legs.extend(read_route(word).ok_or_else(unreadable)?);
        if legs.len() > 4 {
            return Err(MoveError::Illegal("a turn has four steps at most".into()));
        }
    }
    if legs.is_empty() { Err(MoveError::Unreadable(format!("{} is not a move", quote(text)))) } else { Ok(legs) }
}

/// `24/20`, `24/21/20` or `8/5(2)`.
fn read_route(word: &str) -> Option<Vec<Hop>> {
    let (route, times) = match word.strip_suffix(')') {
        Some(repeated) => repeated.split_once('(')?,
        None => (word, "1"),
    };
    let times = times.parse().ok().filter(|times| (1..=4).contains(times))?;
    let points: Vec<_> = route.split(['/', '-']).map(read_point).collect::<Option<_>>()?;
    let legs = Vec::from_iter(points.windows(2).map(|ends| Hop { from: ends[0], to: ends[1] }));
    (!legs.is_empty()).then(|| legs.repeat(times))
}

fn read_point(name: &str) -> Option<u8> {
    match name {
        "bar" | "b" => Some(BAR),
        "off" | "o" => Some(OFF),
        _ => name.parse().ok().filter(|&point| point <= BAR),
    }
}
