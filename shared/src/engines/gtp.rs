//! A position of Go or Hex in the Go Text Protocol.

use std::collections::BTreeMap;

use super::{Answer, Dialogue};
use crate::games::go::notation::{is_of_count, stones_at_start};
use crate::view::Kind;
use crate::{Match, Square};

const COLOURS: [&str; 2] = ["black", "white"];

/// The engine is given every move, as it needs them for the ko. It has no part in the count.
pub(super) fn go(game: &Match) -> Option<Dialogue> {
    let legal = game.legal_moves();
    if legal.iter().any(|text| text == "continue") {
        return None;
    }
    let mut set_up = vec![format!("komi {}", game.options().decimal("komi"))];
    set_up.extend(placing(game, &stones_at_start(game.options())));
    let mut is_disputed = false;
    for (index, text) in game.moves(0..game.ply()).enumerate() {
        is_disputed |= text == "continue";
        if !is_of_count(&text) {
            set_up.push(format!("play {} {text}", COLOURS[game.mover(index)?.index()]));
        }
    }
    // An engine would pass with dead stones on the board, which after a dispute may come to count as alive.
    let answer = |text: String| match text.as_str() {
        "pass" if is_disputed => (text, Answer::Deferred),
        _ => (text.clone(), Answer::Move(text)),
    };
    dialogue(game, set_up, legal.into_iter().map(answer))
}

/// The engine is given only the stones, so a swap that has been made needs no word.
pub(super) fn hex(game: &Match) -> Option<Dialogue> {
    let answer = |text: String| match text.as_str() {
        "swap" => ("swap-pieces".into(), Answer::Move(text)),
        _ => (text.clone(), Answer::Move(text)),
    };
    dialogue(game, placing(game, &game.view().pieces), game.legal_moves().into_iter().map(answer))
}

fn placing(game: &Match, stones: &BTreeMap<Square, Kind>) -> Vec<String> {
    let board = game.board();
    let play =
        |(&square, kind): (&Square, &Kind)| format!("play {} {}", COLOURS[usize::from(kind.0)], board.name(square));
    stones.iter().map(play).collect()
}

fn dialogue(game: &Match, set_up: Vec<String>, moves: impl Iterator<Item = (String, Answer)>) -> Option<Dialogue> {
    let mut commands = vec![format!("boardsize {}", game.board().columns), "clear_board".into()];
    commands.extend(set_up);
    commands.push(format!("genmove {}", COLOURS[game.turn()?.index()]));
    Some(Dialogue { commands, answers: moves.chain([("resign".into(), Answer::Resignation)]).collect() })
}
