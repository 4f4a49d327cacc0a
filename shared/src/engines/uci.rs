//! A position of chess in the Universal Chess Interface.

use super::{Answer, Dialogue};
use crate::Match;
use crate::games::chess::{fen, in_uci, is_960};

pub(super) fn chess(game: &Match) -> Dialogue {
    let options = game.options();
    let is_960 = is_960(options);
    let mut position = if is_960 || options.has("fen") {
        format!("position fen {}", fen::in_full(options.text("fen"), is_960).unwrap_or_default())
    } else {
        "position startpos".into()
    };
    let [played, legal] = in_uci(options, game.moves(0..game.ply()));
    if !played.is_empty() {
        position += " moves";
    }
    for (uci, _) in played {
        position += &format!(" {uci}");
    }
    Dialogue {
        commands: vec![format!("setoption name UCI_Chess960 value {is_960}"), position],
        answers: legal.into_iter().map(|(uci, text)| (uci, Answer::Move(text))).collect(),
    }
}
