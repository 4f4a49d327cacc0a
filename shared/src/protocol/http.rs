//! The bodies of the HTTP routes.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    AbsenceRule, Challenge, Clocks, Player, Refusal, RoomCode, Standing, TimeControl, TimeoutRule, Timing, Token,
    UndoRule,
};
use crate::json::{self, Fields};
use crate::play::sight::Sight;
use crate::records::Record;
use crate::text::count;
use crate::view::{Board, View};
use crate::{About, Allowed, Catalogue, Match, OptionSpec, Options, Save, Seat, SeatKind, Seats, SetupError};

/// A request for a room: the body of `POST /api/rooms`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NewRoom {
    /// The game to start from, with its seats. A new game is a save with no moves.
    pub save: Save,
    /// Whether moves can be taken back.
    pub undo: UndoRule,
    /// Whether people who play each other may ask for hints.
    pub hints: bool,
    /// Whether the room may be listed.
    pub public: bool,
    /// How much time the players have, if that is limited.
    pub clock: Option<TimeControl>,
    /// Each seat's time, if they are unequal. `clock` is then the first seat's.
    #[serde(skip_serializing_if = "json::is_default")]
    pub seat_clocks: Vec<TimeControl>,
    /// What becomes of a player who runs out of time.
    #[serde(skip_serializing_if = "json::is_default")]
    pub timeout: TimeoutRule,
    /// What can be done about a player who has gone.
    pub absent: AbsenceRule,
    /// Whether this is the first of two games, with the seats swapped for the second.
    pub pair: bool,
    /// Whether the result changes the players' ratings. There are then no hints and no take-backs.
    #[serde(skip_serializing_if = "json::is_default")]
    pub rated: bool,
    /// The names of registered players for whom seats are kept.
    #[serde(skip_serializing_if = "json::is_default")]
    pub challenge: Vec<String>,
}

impl NewRoom {
    /// A private room, in which undo needs consent.
    pub fn new(save: Save) -> Self {
        Self {
            save,
            undo: UndoRule::default(),
            hints: false,
            clock: None,
            seat_clocks: Vec::new(),
            timeout: TimeoutRule::default(),
            public: false,
            absent: AbsenceRule::default(),
            pair: false,
            rated: false,
            challenge: Vec::new(),
        }
    }

    /// Sets both `clock` and `seat_clocks`.
    pub fn set_timing(&mut self, timing: Option<&Timing>) {
        self.clock = timing.map(Timing::first);
        self.seat_clocks = timing.map(Timing::seat_clocks).unwrap_or_default();
    }

    /// Refuses a rated game that would not be a fair contest from the start.
    ///
    /// # Errors
    /// With the reason.
    pub fn ensure_fair(&self, catalogue: &Catalogue) -> Result<(), Refusal> {
        if !self.rated {
            return Ok(());
        }
        let Save { game, options, seats, moves, undone, sealed, result, .. } = &self.save;
        let about = catalogue.about(game)?;
        let options = options.complete(about)?;
        let is_text = |spec: &&OptionSpec| matches!(spec.allowed, Allowed::Text { .. });
        let has_own_start = about.options.iter().filter(is_text).any(|spec| !options.text(&spec.key).is_empty());
        if has_own_start || moves.len() + undone.len() + sealed.len() > 0 || result.is_some() {
            return Err(Refusal::Rated("a rated game begins from the start, not from a save or a set position"));
        }
        if about.options.iter().any(|spec| spec.gives_odds && options.departs_from(spec)) {
            return Err(Refusal::Rated("a rated game gives no odds, so leave options such as a handicap as they are"));
        }
        if seats.iter().any(|kind| kind.is_bot()) {
            return Err(Refusal::Rated("a rated game has no bots"));
        }
        if self.timeout == TimeoutRule::Bot {
            return Err(Refusal::Rated("in a rated game whoever runs out of time loses, and no bot takes over"));
        }
        if self.seat_clocks.iter().any(|&control| Some(control) != self.clock) {
            return Err(Refusal::Rated("in a rated game everyone has the same time"));
        }
        Ok(())
    }

    /// Reads a request that has either a `game` or a `save`.
    ///
    /// # Errors
    /// If it is malformed. Whether the game and its moves make sense is checked when the room is opened.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, SetupError> {
        let text = json::decode(bytes);
        let fields = Fields::parse(&text).map_err(SetupError::Request)?;
        let save = fields.text("save").map(Save::from_json).transpose().map_err(SetupError::Save)?;
        let seats = SeatKind::read_list(&fields)?;
        let mut request = Self::read(&fields, save).map_err(SetupError::Request)?;
        match seats {
            Some(seats) if seats.is_empty() => return Err(SetupError::Seats("the list of seats is empty".into())),
            Some(seats) => request.save.seats = seats,
            None => {}
        }
        Ok(request)
    }

    fn read(fields: &Fields, save: Option<Save>) -> Result<Self, String> {
        let game: Option<String> = fields.optional("game", "a game's id")?;
        let options: Option<Options> = fields.optional("options", "an object")?;
        let save = match (save, game, options) {
            // A save file sent bare would otherwise start a new game, and its moves would silently be lost.
            (None, ..) if fields.text("moves").is_some() => return Err("a save must be sent as {\"save\":…}".into()),
            (None, Some(game), options) => Save::new(&game, options.unwrap_or_default()),
            (None, None, _) => return Err("it needs a \"game\" or a \"save\"".into()),
            (Some(save), None, None) => save,
            (Some(_), ..) => return Err("a \"save\" has its own \"game\" and \"options\"; leave those out".into()),
        };
        let history = fields.optional("history", "true or false")?.unwrap_or(true);
        let undo: Option<String> = fields.optional("undo", "ask, free or off")?;
        let absent: Option<String> = fields.optional("absent", "wait, replace or replace_if_untimed")?;
        let timeout: Option<String> = fields.optional("timeout", "lose or bot")?;
        let timing = fields.text("seat_clocks").or(fields.text("clock")).map(Timing::from_json).transpose()?;
        Ok(Self {
            absent: absent.map(|rule| rule.parse()).transpose()?.unwrap_or_default(),
            pair: fields.optional("pair", "true or false")?.unwrap_or(false),
            rated: fields.optional("rated", "true or false")?.unwrap_or(false),
            challenge: fields.optional("challenge", "a list of players' names")?.unwrap_or_default(),
            save: if history { save } else { save.without_history() },
            undo: undo.map(|rule| rule.parse()).transpose()?.unwrap_or_default(),
            clock: timing.as_ref().map(Timing::first),
            seat_clocks: timing.as_ref().map(Timing::seat_clocks).unwrap_or_default(),
            timeout: timeout.map(|rule| rule.parse()).transpose()?.unwrap_or_default(),
            hints: fields.optional("hints", "true or false")?.unwrap_or(false),
            public: fields.optional("public", "true or false")?.unwrap_or(false),
        })
    }
}

/// The answer to `POST /api/rooms`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Created {
    /// The room's code.
    pub code: RoomCode,
    /// The host's secret. It holds no seat until the host joins with it.
    pub token: Token,
    /// The invitation, at an address that other machines can reach.
    pub link: String,
}

/// A room in brief.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Summary {
    /// The game's id.
    pub game: String,
    /// Every option's value.
    pub options: Options,
    /// Where the game stands.
    #[serde(flatten)]
    pub standing: Standing,
    /// One for each seat.
    pub players: Vec<Player>,
    /// Whether moves can be taken back.
    pub undo: UndoRule,
    /// Whether people who play each other may ask for hints.
    pub hints: bool,
    /// Whether the room may be listed.
    pub public: bool,
    /// How much time the players have, if that is limited.
    pub clock: Option<TimeControl>,
    /// Each seat's time, if they are unequal. `clock` is then the first seat's.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub seat_clocks: Vec<TimeControl>,
    /// What becomes of a player who runs out of time.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub timeout: TimeoutRule,
    /// The room of the rematch, once that is agreed.
    pub rematch: Option<RoomCode>,
    /// The room whose rematch this is. The same tokens hold seats in both.
    #[serde(default)]
    pub follows: Option<RoomCode>,
    /// What can be done about a player who has gone.
    #[serde(default)]
    pub absent: AbsenceRule,
    /// The seats whose holders are connected.
    #[serde(default)]
    pub present: Seats,
    /// The readings of the clocks, if the room has any.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub clocks: Option<Clocks>,
    /// Whether the result changes the players' ratings.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub rated: bool,
    /// Who was challenged to the game, if anyone was.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub challenge: Option<Challenge>,
}

/// What the lobby says of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Card {
    /// The game's id.
    pub game: String,
    /// The game's name.
    pub name: String,
    /// Every option's value.
    pub options: Options,
    /// The same, in words.
    #[serde(default)]
    pub settings: String,
    /// One for each seat.
    pub players: Vec<Player>,
    /// How much time the players have, if that is limited.
    pub clock: Option<TimeControl>,
    /// Each seat's time, if they are unequal. `clock` is then the first seat's.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub seat_clocks: Vec<TimeControl>,
    /// Whether the clock lacks both a player and a first move. A crash can leave a card one event behind, but not two.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub clock_waits: bool,
    /// Whether the result changes the players' ratings.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub rated: bool,
}

/// One room of the lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advert {
    /// The room's code.
    pub code: RoomCode,
    /// The seats whose holders are connected, if that is known.
    #[serde(default)]
    pub present: Option<Seats>,
    /// The room.
    #[serde(flatten)]
    pub card: Card,
}

/// The answer to `GET /api/rooms`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lobby {
    /// Public rooms whose game is not over, newest first.
    pub rooms: Vec<Advert>,
    /// The number of the next page, if there is one.
    pub next: Option<u32>,
}

/// The answer to `GET /api/rooms/{code}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Found {
    /// The room's code, in its canonical spelling.
    pub code: RoomCode,
    /// The invitation, at an address that other machines can reach.
    pub link: String,
    /// The room.
    #[serde(flatten)]
    pub summary: Summary,
}

/// One game of the answer to `GET /api/games`: what a client needs to offer it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Listing {
    /// Its name, options and help.
    #[serde(flatten)]
    pub about: About,
    /// The number of seats with the default options.
    pub seats: usize,
    /// The bots that can take a seat.
    pub bots: Vec<SeatKind>,
    /// The board with the default options.
    pub board: Board,
    /// A position from the middle of a game, for a picture.
    pub view: View,
}

impl Listing {
    /// Lists the game of a match that has not begun, by playing it at random for a while.
    pub fn of(mut game: Match, rng: &mut dyn Rng) -> Self {
        const LONGEST: usize = 30;
        let mut moves = 0;
        while let Some(text) = game.random_move(rng).filter(|_| moves < LONGEST) {
            moves += usize::from(game.turn().is_some());
            // A script may fail at any move.
            if game.play(&text).is_err() {
                break;
            }
        }
        let _ = game.seek(game.stop_from(game.ply() * 3 / 4));
        let sight = if game.about().secrets { Sight::Seat(Seat::new(0)) } else { Sight::Everything };
        let is_bare =
            |view: &View| view.pieces.is_empty() && view.marks.zones.iter().all(|zone| zone.pieces.is_empty());
        while is_bare(&game.view_for(sight)) && game.ply() > 0 && game.seek(game.ply() - 1) {}
        let mut view = game.view_for(sight);
        view.marks.choices.clear();
        view.marks.steps.clear();
        view.marks.barred.clear();
        let bots = SeatKind::ALL.iter().copied().filter(|kind| kind.is_bot()).collect();
        Self { about: game.about().clone(), seats: game.seats(), bots, board: game.board(), view }
    }
}

/// How the scripts of a server's folder stand: the answer to `GET /api/scripts`, for someone at that machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Workshop {
    /// Rises whenever a script comes, changes or goes.
    pub edition: u64,
    /// Each mistake, with its file and line.
    pub faults: Vec<String>,
}

/// The games of a file: the answer to `POST /api/records`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Contents {
    /// The first thousand.
    pub games: Vec<FiledGame>,
    /// How many there are in all.
    pub total: usize,
}

/// One game of a file, which may yet prove to be at fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct FiledGame {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Its players, event and date, or else its length.
    pub title: String,
    /// What its reader should know of how it is read, in sentences.
    pub notes: Vec<String>,
}

impl Contents {
    /// Lists some records.
    ///
    /// # Errors
    /// If their file cannot be read.
    pub fn of(records: impl Iterator<Item = Result<Record, SetupError>>) -> Result<Self, SetupError> {
        const LISTED: usize = 1000;
        let mut contents = Self::default();
        for record in records {
            let Record { number, save, .. } = record?;
            contents.total = number;
            if number <= LISTED {
                let title = save.heading.title().unwrap_or_else(|| count(save.moves.len(), "move"));
                contents.games.push(FiledGame { number, title, notes: save.heading.notes });
            }
        }
        Ok(contents)
    }
}
