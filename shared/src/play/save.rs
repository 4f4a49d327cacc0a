//! The save file: a game's options and moves, as JSON.

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;

use crate::json::{self, Fields};
use crate::text::{count, printable, quote};
use crate::{Catalogue, Match, Options, Outcome, Seat, SeatKind, SetupError};

const FORMAT: &str = "boardroom-save";
const VERSION: u64 = 1;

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
}

impl Save {
    /// The size of the largest file that is read, in bytes.
    pub const LIMIT: usize = 16 << 20;

    /// A game that has not begun.
    pub fn new(game: &str, options: Options) -> Self {
        let (game, seats, moves, undone) = (game.into(), Vec::new(), Vec::new(), Vec::new());
        Self { format: FORMAT, version: VERSION, game, options, seats, moves, undone, fixed: 0, result: None }
    }

    /// Saves a match whose seats are played by `seats`, or by people if that is empty.
    pub fn of(game: &Match, seats: Vec<SeatKind>) -> Self {
        Self {
            seats: if seats.is_empty() { vec![SeatKind::Human; game.seats()] } else { seats },
            moves: game.moves(0..game.ply()).collect(),
            undone: game.moves(game.ply()..game.ply() + game.undone()).collect(),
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
        json::decode(bytes).and_then(Self::from_json).map_err(SetupError::Save)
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
        let (about, seats, given) = (game.about(), game.seats(), self.seats.len());
        if given != 0 && given != seats {
            let adjustable = about.options.iter().any(|option| option.key == "players");
            let advice = if adjustable { "; the players option sets how many there are" } else { "" };
            let (id, seats) = (&about.id, count(seats, "seat"));
            return Err(SetupError::Seats(format!("{id} has {seats} here, but the list of seats has {given}{advice}")));
        }
        match self.result.iter().flat_map(|result| result.winners.iter()).map(Seat::index).find(|&at| at >= seats) {
            Some(seat) => Err(SetupError::Save(format!("\"result\" names seat {seat}, but the last is {}", seats - 1))),
            None => Ok(()),
        }
    }

    pub(crate) fn from_json(value: Value) -> Result<Self, String> {
        let mut fields = Fields::of(value)?;
        // These two come first, as a newer file may differ in any other field.
        if let Some(format) = fields.optional::<String>("format", "text")?
            && !format.trim().eq_ignore_ascii_case(FORMAT)
        {
            return Err(format!("its format is {}, not \"{FORMAT}\"", quote(&format)));
        }
        if let Some(version) = fields.whole::<u64>("version")?.filter(|&version| version > VERSION) {
            return Err(format!(
                "it is version {version}, and this Boardroom reads up to version {VERSION}; upgrade it"
            ));
        }
        let game: String = fields.required("game", "a game's id")?;
        Ok(Self {
            seats: SeatKind::read_list(&mut fields).map_err(|error| error.to_string())?.unwrap_or_default(),
            moves: read_moves(&mut fields, "moves")?.ok_or_else(|| json::missing("moves", MOVES))?,
            undone: read_moves(&mut fields, "undone")?.unwrap_or_default(),
            fixed: fields.whole("fixed")?.unwrap_or(0),
            result: fields.take("result").map(read_result).transpose()?,
            ..Self::new(&game, fields.optional("options", "an object")?.unwrap_or_default())
        })
    }
}

const MOVES: &str = "a list of moves";
const SEATS: &str = "a list of seats";

fn read_moves(fields: &mut Fields, name: &str) -> Result<Option<Vec<String>>, String> {
    let read = |(index, value)| match value {
        Value::String(text) => Ok(text),
        Value::Number(number) => Ok(number.to_string()),
        other => Err(format!("entry {} of \"{name}\" must be a move, not {}", index + 1, json::show(&other))),
    };
    match fields.take(name) {
        Some(Value::Array(moves)) => moves.into_iter().enumerate().map(read).collect::<Result<_, _>>().map(Some),
        Some(other) => Err(json::wrong(name, MOVES, &other)),
        None => Ok(None),
    }
}

fn read_result(value: Value) -> Result<Outcome, String> {
    let read = |mut fields: Fields| {
        let winners: Vec<Value> = fields.required("winners", SEATS)?;
        let seat = |value: &Value| Seat::try_from(json::whole::<usize>(value)?).ok();
        let read: Option<_> = winners.iter().map(seat).collect();
        let winners = read.ok_or_else(|| json::wrong("winners", SEATS, &winners.into()))?;
        let reason = fields.optional::<String>("reason", "text")?.map(|reason| printable(&reason));
        let reason = reason.as_deref().map(str::trim).filter(|it| !it.is_empty()).unwrap_or("it ended off the board");
        Ok(Outcome { winners, reason: reason.chars().take(200).collect() })
    };
    Fields::of(value).and_then(read).map_err(|why| format!("in \"result\", {why}"))
}

impl<'de> Deserialize<'de> for Save {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(Value::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
