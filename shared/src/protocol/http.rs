//! The bodies of the HTTP routes.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    AbsenceRule, Challenge, Clocks, Player, RoomCode, Standing, TimeControl, TimeoutRule, Token, TournamentCode,
    UndoRule,
};
use crate::json;
use crate::play::sight::Sight;
use crate::records::Record;
use crate::text::count;
use crate::view::{Board, View};
use crate::{About, Match, Options, Seat, SeatKind, Seats, SetupError};

/// The answer to `POST /api/rooms`, and to `POST /api/tournaments`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Created {
    /// The code of what was made.
    pub code: RoomCode,
    /// The secret of its host or organiser. It holds no seat until a host joins with it.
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
    /// The tournament that the game is part of.
    #[serde(default, skip_serializing_if = "json::is_default")]
    pub tournament: Option<TournamentCode>,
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
        view.marks.clear_offers();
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
