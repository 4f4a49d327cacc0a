//! The save file: a game's options and moves, as JSON.

use serde::Serialize;

use super::heading::Heading;
use super::matches::LONGEST_HEAVY_SAVE;
use crate::json;
use crate::text::{count, quote};
use crate::{About, Catalogue, Match, MoveError, Options, Outcome, Seat, SeatKind, Seats, SetupError, Status};

pub(super) const FORMAT: &str = "boardroom-save";
/// The version of a game with chance or secrets. The others keep to version 1, which older readers take.
pub(super) const VERSION: u64 = 2;
/// The most forced moves in a row that a save may leave out.
const MOST_LEFT_OUT: usize = 8;

/// A match as a file. Nothing in it is trusted until [`Save::restore`] has replayed it through the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[cfg_attr(test, schemars(description = "A saved game: its options and its moves."))]
#[non_exhaustive]
pub struct Save {
    #[cfg_attr(test, schemars(default, extend("const" = FORMAT, "default" = FORMAT)))]
    format: &'static str,
    #[cfg_attr(test, schemars(default, extend("minimum" = 1, "maximum" = VERSION, "default" = 1)))]
    pub(super) version: u64,
    /// The game's id.
    pub game: String,
    /// The game's options. Boardroom writes out all of them, so that defaults may change.
    #[cfg_attr(test, schemars(default))]
    pub options: Options,
    /// Who plays each seat. Empty means people all round.
    #[cfg_attr(test, schemars(default))]
    pub seats: Vec<SeatKind>,
    /// The moves that lead to the saved position, with each outcome of chance where it happened.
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
    #[doc(hidden)]
    pub saved_by: Seats,
    /// The moves that cannot stand in `moves` yet, as a lower seat that moves together with them has still to choose.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub sealed: Vec<SealedMove>,
    /// Who played and when, if it came from a record that said so.
    #[serde(default, skip_serializing_if = "Heading::is_blank")]
    pub heading: Heading,
}

/// A move that waits for those of other seats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct SealedMove {
    /// Who made it.
    pub seat: Seat,
    /// The move.
    #[serde(rename = "move")]
    pub text: String,
}

impl Save {
    /// The size of the largest file that is read, in bytes.
    pub const LIMIT: usize = 16 << 20;

    /// A game that has not begun.
    pub fn new(game: &str, options: Options) -> Self {
        Self {
            format: FORMAT,
            version: 1,
            game: game.into(),
            options,
            seats: Vec::new(),
            moves: Vec::new(),
            undone: Vec::new(),
            fixed: 0,
            result: None,
            saved_by: Seats::NONE,
            sealed: Vec::new(),
            heading: Heading::default(),
        }
    }

    /// The same, in the version that its game is saved in.
    #[doc(hidden)]
    #[must_use]
    pub fn with_version_for(self, about: &About) -> Self {
        Self { version: if about.is_uncertain() { VERSION } else { 1 }, ..self }
    }

    /// Saves a match whose seats are played by `seats`, or by people if that is empty.
    pub fn of(game: &Match, seats: Vec<SeatKind>) -> Self {
        let (in_order, early): (Vec<_>, _) = game.sealed().into_iter().partition(|&(seat, _)| Some(seat) < game.turn());
        Self {
            sealed: early.into_iter().map(|(seat, text)| SealedMove { seat, text }).collect(),
            seats: if seats.is_empty() { vec![SeatKind::Human; game.seats()] } else { seats },
            moves: game.moves(0..game.ply()).chain(in_order.into_iter().map(|(_, text)| text)).collect(),
            undone: game.moves(game.ply()..game.length()).collect(),
            fixed: game.fixed(),
            result: game.result().cloned(),
            ..Self::new(&game.about().id, game.options().clone()).with_version_for(game.about())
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
        play_entries(&mut game, &self.moves, 0)?;
        let played = game.ply() + game.count_sealed();
        play_entries(&mut game, &self.undone, self.moves.len())?;
        if self.fixed > self.moves.len() {
            let moves = count(self.moves.len(), "move");
            return Err(SetupError::Save(format!("\"fixed\" is {}, but it has only {moves}", self.fixed)));
        }
        if !self.undone.is_empty() {
            let _ = game.seek(played.min(game.length()));
        }
        game.fix(self.fixed.min(game.ply()));
        for SealedMove { seat, text } in &self.sealed {
            let refused =
                |cause| format!("the sealed move of seat {}, {}, cannot be played: {cause}", seat.index(), quote(text));
            if !matches!(game.status(), Status::Together(_)) {
                return Err(SetupError::Save("it has sealed moves, but no seats are to move together".into()));
            }
            game.play_for(*seat, text).map_err(|cause| SetupError::Save(refused(cause)))?;
        }
        match (&self.result, game.outcome()) {
            (Some(result), None) => game.end(result.clone()),
            (Some(result), Some(outcome)) if result.winners != outcome.winners && game.may_be_overrun() => {
                game.end(result.clone());
            }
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
        // Only a game that engines play can have a seat of any other name.
        if let Some(&engine) = self.seats.iter().find(|kind| kind.is_engine() && game.engine_game().is_none()) {
            return Err(engine.not_among(&[]));
        }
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

/// Plays entries of a save, of which so many come `before` them.
fn play_entries(game: &mut Match, entries: &[String], before: usize) -> Result<(), SetupError> {
    // A script's limit changes with the size of its state, so only this much is known before the moves are played.
    if before + entries.len() > LONGEST_HEAVY_SAVE && game.longest_save() <= LONGEST_HEAVY_SAVE {
        return Err(too_long(game));
    }
    for (text, number) in entries.iter().zip(before + 1..) {
        play_entry(game, text).map_err(|cause| SetupError::Move { number, text: quote(text), cause })?;
        if game.length() > game.longest_save() {
            return Err(too_long(game));
        }
    }
    Ok(())
}

fn too_long(game: &Match) -> SetupError {
    SetupError::Save(format!("a game of {} has at most {} moves", game.about().id, game.longest_save()))
}

/// Moves that would have played themselves may have been left out before this one.
fn play_entry(game: &mut Match, text: &str) -> Result<(), MoveError> {
    if let Some(played) = game.play_overrun(text) {
        return played;
    }
    game.play(text).or_else(|refusal| {
        let latest = game.ply() + MOST_LEFT_OUT;
        while let Some(forced) = game.forced_move().filter(|_| game.length() < latest) {
            if game.play(&forced).and_then(|()| game.play(text)).is_ok() {
                return Ok(());
            }
        }
        Err(refusal)
    })
}
