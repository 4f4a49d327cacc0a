//! What is asked for when a room is made.

use serde::Serialize;

use super::{AbsenceRule, Refusal, TimeControl, TimeoutRule, Timing, UndoRule};
use crate::json::{self, Fields};
use crate::{Allowed, Catalogue, OptionSpec, Options, Save, SeatKind, SetupError};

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
