//! The save file: a game's options and moves, as JSON.

use serde::Serialize;

use crate::json;
use crate::text::{count, quote};
use crate::{Catalogue, Match, Options, Outcome, Seat, SeatKind, Seats, SetupError};

pub(super) const FORMAT: &str = "boardroom-save";
pub(super) const VERSION: u64 = 1;

/// A match as a file. Nothing in it is trusted until [`Save::restore`] has replayed it through the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[cfg_attr(test, schemars(description = "A saved game: its options and its moves."))]
#[non_exhaustive]
pub struct Save {
    #[cfg_attr(test, schemars(default, extend("const" = FORMAT, "default" = FORMAT)))]
    format: &'static str,
    #[cfg_attr(test, schemars(default, extend("const" = VERSION, "default" = VERSION)))]
    version: u64,
    /// The game's id.
    pub game: String,
    /// The game's options. Boardroom writes out all of them, so that defaults may change.
    #[cfg_attr(test, schemars(default))]
    pub options: Options,
    /// Who plays each seat. Empty means people all round.
    #[cfg_attr(test, schemars(default))]
    pub seats: Vec<SeatKind>,
    /// The moves that lead to the saved position.
    pub moves: Vec<String>,
    /// The moves that redo would replay, in order.
    #[cfg_attr(test, schemars(default))]
    pub undone: Vec<String>,
    /// How many of the first moves cannot be undone.
    #[cfg_attr(test, schemars(default))]
    pub fixed: usize,
    /// How the game ended, if that was off the board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<Outcome>,
    /// The seats of whoever saved it, which they are offered when they open it.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub saved_by: Seats,
}

impl Save {
    /// The size of the largest file that is read, in bytes.
    pub const LIMIT: usize = 16 << 20;

    /// A game that has not begun.
    pub fn new(game: &str, options: Options) -> Self {
        Self {
            format: FORMAT,
            version: VERSION,
            game: game.into(),
            options,
            seats: Vec::new(),
            moves: Vec::new(),
            undone: Vec::new(),
            fixed: 0,
            result: None,
            saved_by: Seats::NONE,
        }
    }

    /// Saves a match whose seats are played by `seats`, or by people if that is empty.
    pub fn of(game: &Match, seats: Vec<SeatKind>) -> Self {
        Self {
            seats: if seats.is_empty() { vec![SeatKind::Human; game.seats()] } else { seats },
            moves: game.moves(0..game.ply()).collect(),
            undone: game.moves(game.ply()..game.length()).collect(),
            fixed: game.fixed(),
            result: game.result().cloned(),
            ..Self::new(&game.about().id, game.options().clone())
        }
    }

    /// Reads a file in UTF-8 or UTF-16, with names and values in any letter case. Unknown fields are ignored.
    ///
    /// # Errors
    /// If it is too large, malformed, or from a newer Boardroom.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SetupError> {
        if bytes.len() > Self::LIMIT {
            return Err(SetupError::Save(format!("it is larger than {} MiB", Self::LIMIT >> 20)));
        }
        Self::from_json(&json::decode(bytes)).map_err(SetupError::Save)
    }

    /// The file's contents.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec(self).expect("a save is plain data");
        bytes.push(b'\n');
        bytes
    }

    /// The same position with every move fixed and nothing to redo.
    #[must_use]
    pub fn without_history(self) -> Self {
        Self { fixed: self.moves.len(), undone: Vec::new(), ..self }
    }

    /// Replays the save through the rules.
    ///
    /// # Errors
    /// If the game or its options are unknown, a move is refused, or the rest does not fit the moves.
    pub fn restore(&self, catalogue: &Catalogue) -> Result<Match, SetupError> {
        let mut game = catalogue.start(&self.game, &self.options)?;
        self.check_seats(&game)?;
        for (index, text) in self.moves.iter().chain(&self.undone).enumerate() {
            game.play(text).map_err(|cause| SetupError::Move { number: index + 1, text: quote(text), cause })?;
        }
        game.fix(self.fixed);
        if !game.seek(self.moves.len()) {
            let moves = count(self.moves.len(), "move");
            return Err(SetupError::Save(format!("\"fixed\" is {}, but it has only {moves}", self.fixed)));
        }
        match (&self.result, game.outcome()) {
            (Some(result), None) => game.end(result.clone()),
            (Some(result), Some(outcome)) if result.winners != outcome.winners => {
                let reason = outcome.reason;
                return Err(SetupError::Save(format!("\"result\" contradicts the moves, after which {reason}")));
            }
            _ => {}
        }
        Ok(game)
    }

    fn check_seats(&self, game: &Match) -> Result<(), SetupError> {
        let seats = game.seats();
        let given = self.seats.len();
        if given != 0 && given != seats {
            let about = game.about();
            let mut why = format!("{} has {} here, but the list of seats has {given}", about.id, count(seats, "seat"));
            if let Some(option) = about.seats_option() {
                why += &format!("; the {} option sets how many there are", option.key);
            }
            return Err(SetupError::Seats(why));
        }
        match self.result.iter().flat_map(|result| result.winners.iter()).map(Seat::index).find(|&at| at >= seats) {
            Some(seat) => Err(SetupError::Save(format!("\"result\" names seat {seat}, but the last is {}", seats - 1))),
            None => Ok(()),
        }
    }
}
