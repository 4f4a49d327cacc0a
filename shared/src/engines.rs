//! What to tell an outside engine, and what its answer means. Only moves that the rules have spelt go to one.

use crate::games::{chess, go};
use crate::text::quote;
use crate::{Match, SeatKind};

/// An engine is given the whole game for each move. Taking in a longer one could make it late, and so seem hung.
const LONGEST_GAME: usize = 2000;

/// A protocol that engines speak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// The Universal Chess Interface.
    Uci,
    /// The Go Text Protocol, which Hex engines speak too.
    Gtp,
}

impl Dialect {
    /// What a game's engines speak, if it has any.
    pub fn of(game: &str) -> Option<Self> {
        match game {
            "chess" => Some(Self::Uci),
            "go" | "hex" => Some(Self::Gtp),
            _ => None,
        }
    }
}

/// A position that an engine is to move in.
#[derive(Clone, Debug)]
pub struct Question {
    /// Whom to ask.
    pub engine: SeatKind,
    /// In what.
    pub dialect: Dialect,
    /// The commands that set the position up. In GTP the last asks for the move.
    pub commands: Vec<String>,
    /// What the engine may say, each with what it means.
    answers: Vec<(String, Answer)>,
}

/// What an engine's answer comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A legal move, in its canonical spelling.
    Move(String),
    /// It gives up.
    Resignation,
    /// Boardroom's own bot is to choose.
    Deferred,
}

impl Question {
    /// There is none unless the seat is an engine's, nor in the count of a game of Go, nor in a very long game.
    pub fn new(game: &Match, engine: SeatKind) -> Option<Self> {
        let dialect = Dialect::of(&game.about().id).filter(|_| engine.is_engine() && game.ply() <= LONGEST_GAME)?;
        let (commands, answers) = if dialect == Dialect::Uci { in_uci(game) } else { in_gtp(game)? };
        Some(Self { engine, dialect, commands, answers })
    }

    /// What the engine means by a word.
    ///
    /// # Errors
    /// If it is no legal move, as the end of a sentence about the engine.
    pub fn read(&self, word: &str) -> Result<Answer, String> {
        let known = self.answers.iter().find(|(said, _)| said.eq_ignore_ascii_case(word));
        known
            .map(|(_, answer)| answer.clone())
            .ok_or_else(|| format!("chose {}, which is not a legal move", quote(word)))
    }
}

type Dialogue = (Vec<String>, Vec<(String, Answer)>);

fn in_uci(game: &Match) -> Dialogue {
    let is_960 = chess::is_960(game.options());
    let fen = chess::fen::in_full(game.options().text("fen"), is_960).unwrap_or_default();
    let start = if is_960 || game.options().has("fen") { format!("fen {fen}") } else { "startpos".into() };
    let [played, legal] = chess::in_uci(game.options(), game.moves(0..game.ply()));
    let moves = String::from_iter(played.iter().map(|(uci, _)| format!(" {uci}")));
    let position = format!("position {start}{}{moves}", if moves.is_empty() { "" } else { " moves" });
    let commands = vec![format!("setoption name UCI_Chess960 value {is_960}"), position];
    (commands, legal.into_iter().map(|(uci, text)| (uci, Answer::Move(text))).collect())
}

fn in_gtp(game: &Match) -> Option<Dialogue> {
    const COLOURS: [&str; 2] = ["black", "white"];

    let legal = game.legal_moves();
    if legal.iter().any(|text| text == "continue") {
        return None;
    }
    let board = game.board();
    let mut commands = vec![format!("boardsize {}", board.columns), "clear_board".into()];
    let is_go = game.about().id == "go";
    // Go needs its moves for the ko. In Hex the stones are enough, and a swap then needs no word.
    let stones = if is_go { go::notation::stones_at_start(game.options()) } else { game.view().pieces };
    commands.extend(is_go.then(|| format!("komi {}", game.options().decimal("komi"))));
    commands
        .extend(stones.iter().map(|(&at, kind)| format!("play {} {}", COLOURS[usize::from(kind.0)], board.name(at))));
    let mut is_disputed = false;
    for (index, text) in game.moves(0..if is_go { game.ply() } else { 0 }).enumerate() {
        is_disputed |= text == "continue";
        if !go::notation::is_of_count(&text) {
            commands.push(format!("play {} {text}", COLOURS[game.mover(index)?.index()]));
        }
    }
    commands.push(format!("genmove {}", COLOURS[game.turn()?.index()]));
    // An engine would pass with dead stones on the board, which after a dispute may come to count as alive.
    let meaning =
        |text: &String| if is_disputed && text == "pass" { Answer::Deferred } else { Answer::Move(text.clone()) };
    let moves = legal.iter().map(|text| (if text == "swap" { "swap-pieces" } else { text }.into(), meaning(text)));
    Some((commands, moves.chain([("resign".into(), Answer::Resignation)]).collect()))
}
