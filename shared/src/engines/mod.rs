//! What to tell an outside engine, and what its answer means. Only moves that the rules have spelt go to one.

mod gtp;
mod uci;

use crate::rules::tactics::EngineGame;
use crate::text::quote;
use crate::{Catalogue, Match, SeatKind};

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
    pub fn of(catalogue: &Catalogue, game: &str) -> Option<Self> {
        catalogue.engine_game(game).map(Self::from)
    }
}

impl From<EngineGame> for Dialect {
    fn from(game: EngineGame) -> Self {
        match game {
            EngineGame::Chess => Self::Uci,
            EngineGame::Go | EngineGame::Hex => Self::Gtp,
        }
    }
}

/// The commands that set a position up, and what an engine may then say, each with what it means.
struct Dialogue {
    commands: Vec<String>,
    answers: Vec<(String, Answer)>,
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
        let known_as = game.engine_game().filter(|_| engine.is_engine() && game.ply() <= LONGEST_GAME)?;
        let Dialogue { commands, answers } = match known_as {
            EngineGame::Chess => uci::chess(game),
            EngineGame::Go => gtp::go(game)?,
            EngineGame::Hex => gtp::hex(game)?,
        };
        Some(Self { engine, dialect: known_as.into(), commands, answers })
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
