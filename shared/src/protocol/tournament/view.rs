//! A tournament as anyone with its code may see it, and one person's part in it.

use serde::{Deserialize, Serialize};

use super::{System, TournamentCode};
use crate::protocol::{Clocks, RoomCode, TimeControl, Token};
use crate::view::{Board, View};
use crate::{Options, Seats};

/// The answer to `GET /api/tournaments/{code}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tournament {
    /// Its code, in the canonical spelling.
    pub code: TournamentCode,
    /// Its page, at an address that other machines can reach.
    pub link: String,
    /// Rises with each change.
    pub rev: usize,
    /// The game's id.
    pub game: String,
    /// The game's name.
    pub game_name: String,
    /// Every option's value.
    pub options: Options,
    /// The same, in words.
    pub settings: String,
    /// How many play in one game.
    pub seats: usize,
    /// How it is played.
    pub system: System,
    /// Whether a round robin goes round twice.
    pub double: bool,
    /// Whether each pairing is two games, with the seats swapped for the second.
    pub pair: bool,
    /// Whether the games change the players' ratings.
    pub rated: bool,
    /// How much time the players have, if that is limited.
    pub clock: Option<TimeControl>,
    /// What the organiser can change.
    #[serde(flatten)]
    pub schedule: Schedule,
    /// How many rounds there will be, as things stand.
    pub planned_rounds: usize,
    /// Whether the latest round lacks a result.
    pub in_play: bool,
    /// Whether the last round has all its results.
    pub finished: bool,
    /// Where it stands, in a sentence.
    pub status: String,
    /// In how many milliseconds the next round starts by itself, if it will.
    pub next_round_in: Option<u64>,
    /// In the order of entry.
    pub entrants: Vec<Entrant>,
    /// Each round that has started. Its pairings are in the order of their boards, and its byes come last.
    pub rounds: Vec<Vec<Pairing>>,
    /// What separates equal scores, in order.
    pub tie_breaks: Vec<TieBreak>,
    /// Best first.
    pub standings: Vec<Ranking>,
    /// What has been done by hand since play began, oldest first.
    pub notices: Vec<Notice>,
    /// The names of the files that it can be downloaded as.
    pub files: Vec<String>,
}

/// The [`Arrangements`](super::Arrangements) that are in force.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Schedule {
    /// The tournament's name.
    pub name: String,
    /// How many rounds the organiser has asked for, or 0 if that is left to the server.
    pub asked_rounds: usize,
    /// Whether each round after the first starts by itself.
    pub auto: bool,
    /// How many seconds after the last result it then does.
    pub interval: u32,
    /// How many seconds a player has to come to their board, or 0 for no limit.
    pub no_show: u32,
    /// Whether only the organiser can add entrants.
    pub closed: bool,
}

/// Someone who has entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entrant {
    /// Their number, which is theirs for good. It is not their place in the list.
    pub id: usize,
    /// What they are called. No two have one name.
    pub name: String,
    /// Whether that is the name of their account.
    pub registered: bool,
    /// Whether they are one of the server's bots.
    pub bot: bool,
    /// Their account's rating in the game when they entered, if it had one.
    pub rating: Option<u32>,
    /// Whether they are left out of the rounds to come.
    pub withdrawn: bool,
    /// The rounds to come that they have asked to sit out, from 1.
    pub byes: Vec<usize>,
}

/// Those who meet at one board, or someone's bye.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pairing {
    /// Their names, in the seat order of `room`.
    pub players: Vec<String>,
    /// The `id` of each.
    pub entrants: Vec<usize>,
    /// The room of its latest game. A bye has none.
    pub room: Option<RoomCode>,
    /// What each has scored, once it is decided.
    pub points: Option<Vec<f64>>,
    /// The `id` of each who forfeited.
    pub absent: Vec<usize>,
    /// In a knockout, the `id` of whoever goes through.
    pub advances: Option<usize>,
    /// Whether it is being played on a real board, or was.
    pub real_board: bool,
    /// Whether the organiser has changed a result that it had.
    pub corrected: bool,
    /// What else there is to say, in a few words or none: `forfeit`, `game 2`, `requested bye`.
    pub note: String,
    /// Its games, in order.
    pub games: Vec<Leg>,
}

/// One game of a pairing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Leg {
    /// Its room.
    pub room: RoomCode,
    /// The `id` of the entrant in each seat.
    pub entrants: Vec<usize>,
    /// What each scored in it, if it was played to its end.
    pub points: Option<Vec<f64>>,
}

/// A way to separate equal scores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TieBreak {
    /// Its name.
    pub name: String,
    /// The same in two letters, for a column.
    pub short: String,
    /// How it is worked out, in sentences.
    pub meaning: String,
}

/// A line of the standings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ranking {
    /// From 1. Those whom nothing separates share one.
    pub rank: usize,
    /// The entrant's `id`.
    pub entrant: usize,
    /// Their name.
    pub name: String,
    /// Their score.
    pub points: f64,
    /// One for each of the tournament's tie-breaks. More is better.
    pub tie_breaks: Vec<f64>,
}

/// Something that was done by hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Notice {
    /// When, in UTC, as in `2026-12-31T18:00:00Z`.
    pub at: String,
    /// What, in a sentence.
    pub text: String,
    /// Whether it changed a result that had been given.
    pub correction: bool,
}

/// The answer to `GET /api/tournaments/{code}/me`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Part {
    /// What holds the asker's seats: the token that they sent, in its canonical spelling.
    pub token: Token,
    /// Whether they are the organiser.
    pub organiser: bool,
    /// Their `id`, if they have entered.
    pub entrant: Option<usize>,
    /// The room in which they should be playing now.
    pub room: Option<RoomCode>,
    /// Where they stand, in a sentence.
    pub status: String,
    /// Whether the tournament is over.
    pub finished: bool,
    /// Changes whenever the rest does.
    pub tag: String,
}

/// The answer to `GET /api/tournaments/{code}/boards`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Glimpses {
    /// The games in play, in the order of their boards.
    pub boards: Vec<Glimpse>,
    /// The number of the next page, if there is one.
    pub next: Option<usize>,
}

/// A game as a watcher sees it, in brief.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Glimpse {
    /// Its room.
    pub room: RoomCode,
    /// The room's revision.
    pub rev: u64,
    /// The seats that are to move.
    pub to_move: Seats,
    /// The seats of those who have yet to come.
    pub awaited: Seats,
    /// The readings of its clocks, if it has any.
    pub clocks: Option<Clocks>,
    /// The grid and the kinds of piece.
    pub board: Board,
    /// The position, unless the game is too large to send often.
    pub view: Option<View>,
}

/// The answer to `GET /api/me/tournaments`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnTournaments {
    /// The latest to change come first.
    pub tournaments: Vec<OwnTournament>,
}

/// A tournament that an account has entered or organises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnTournament {
    /// Its code.
    pub code: TournamentCode,
    /// Its name.
    pub name: String,
    /// Whether it is over.
    pub finished: bool,
}
