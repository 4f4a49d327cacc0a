//! A room as its clients know it.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Cause, ChatLine, Clocks, Message, Offer, RoomCode, Standing, TimeControl, Update};
use crate::json::is_default;
use crate::text::quote;
use crate::view::{Board, View};
use crate::{About, Options, Save, Seat, SeatKind, Seats};

/// How many of its latest lines of chat a room shows.
pub(crate) const CHAT_SHOWN: usize = 100;

/// A whole room. One that is [given](Self::apply) every later message stays equal to a fresh one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Snapshot {
    /// Where the game stands.
    #[serde(flatten)]
    pub standing: Standing,
    /// The game's id.
    pub game: String,
    /// The game's name and help.
    pub about: Arc<About>,
    /// Every option's value.
    pub options: Options,
    /// Whether moves can be taken back.
    pub undo: UndoRule,
    /// Whether people who play each other may ask for hints.
    pub hints: bool,
    /// One for each seat.
    pub players: Vec<Player>,
    /// The seats whose holders are connected.
    pub present: Seats,
    /// How much time the players have, if that is limited.
    pub clock: Option<TimeControl>,
    /// What is left of it.
    pub clocks: Option<Clocks>,
    /// The latest lines of chat.
    pub chat: Vec<ChatLine>,
    /// The room of the rematch, once that is agreed.
    pub rematch: Option<RoomCode>,
    /// The open offer.
    pub offer: Option<Offer>,
    /// The moves on the board, then the undone ones.
    pub moves: Vec<String>,
    /// Each move that broke the plain rotation of seats, by its index, with who made it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) movers: Vec<(usize, Seat)>,
    /// How many of the first moves cannot be undone.
    pub fixed: usize,
    /// Whether the game ended off the board, so that it cannot be undone.
    #[serde(rename = "final")]
    pub is_final: bool,
    /// The grid and the kinds of piece.
    pub board: Board,
    /// The position.
    pub view: View,
}

/// Who plays a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Player {
    /// A person or a bot.
    pub kind: SeatKind,
    /// The name of the person seated, which may be empty. Bots and free seats have none.
    pub name: Option<String>,
}

impl Player {
    /// Whether a person can take this seat.
    pub fn is_free(&self) -> bool {
        !self.kind.is_bot() && self.name.is_none()
    }
}

impl Snapshot {
    /// Follows one message from the room.
    pub fn apply(&mut self, message: &Message) {
        match message {
            Message::Welcome(welcome) => self.clone_from(&welcome.room),
            Message::Update(update) => self.update(update),
            Message::Seated { seat, name } => {
                if let Some(player) = self.players.get_mut(seat.index()) {
                    player.name = Some(name.clone());
                }
            }
            &Message::Vacated { seat, kind, paused } => {
                if let Some(player) = self.players.get_mut(seat.index()) {
                    (*player, self.standing.paused) = (Player { kind, name: None }, paused);
                }
            }
            Message::Chat(line) => {
                self.chat.drain(..self.chat.len().saturating_sub(CHAT_SHOWN - 1));
                self.chat.push(line.clone());
            }
            Message::Clocks(clocks) => self.clocks = Some(clocks.clone()),
            Message::Rematch { code } => self.rematch = Some(*code),
            Message::Presence { present } => self.present = *present,
            Message::Offer(offer) => self.offer = Some(offer.clone()),
            Message::OfferWaiting { waiting, .. } => self.offer.iter_mut().for_each(|offer| offer.waiting = *waiting),
            Message::OfferClosed { .. } => self.offer = None,
            Message::Resumed => self.standing.paused = false,
            Message::YourSeats { .. }
            | Message::Peeked { .. }
            | Message::Hint { .. }
            | Message::Legal { .. }
            | Message::Pong { .. }
            | Message::Error(_)
            | Message::Unknown => {}
        }
    }

    /// Who made the move at this index of [`Self::moves`].
    pub fn mover(&self, index: usize) -> Seat {
        match self.movers.binary_search_by_key(&index, |&(at, _)| at) {
            Ok(found) => self.movers[found].1,
            Err(_) => Seat::new(index % self.players.len().clamp(1, Seat::LIMIT)),
        }
    }

    /// The room as a save file. The seat of a bot that this version does not know goes to a person.
    pub fn save(&self) -> Save {
        let mut save = Save::new(&self.game, self.options.clone());
        let known = |kind| if kind == SeatKind::Unknown { SeatKind::Human } else { kind };
        save.seats = self.players.iter().map(|player| known(player.kind)).collect();
        save.moves.clone_from(&self.moves);
        save.undone = save.moves.split_off(self.standing.ply.min(self.moves.len()));
        save.fixed = self.fixed;
        save.result = self.standing.outcome.clone().filter(|_| self.is_final);
        save
    }

    /// Adds a move to the end of the list.
    pub(crate) fn push(&mut self, mover: Seat, text: String) {
        if mover != self.mover(self.moves.len()) {
            self.movers.push((self.moves.len(), mover));
        }
        self.moves.push(text);
    }

    fn truncate(&mut self, length: usize) {
        self.moves.truncate(length);
        self.movers.truncate(self.movers.partition_point(|&(index, _)| index < length));
    }

    fn update(&mut self, update: &Update) {
        if let (Cause::Move, Some(mover), Some(text)) = (update.cause, update.by, &update.last_move) {
            self.truncate(self.standing.ply);
            self.push(mover, text.clone());
        }
        self.standing.clone_from(&update.standing);
        self.truncate(self.standing.ply.saturating_add(self.standing.undone));
        self.is_final = update.cause == Cause::Result;
        self.clocks.clone_from(&update.clocks);
        self.view.apply(&update.view);
    }
}

/// Whether a room allows undo, redo and seek.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum UndoRule {
    /// Once every other seated person accepts.
    #[default]
    Ask,
    /// At once.
    Free,
    /// Never.
    Off,
}

impl UndoRule {
    /// Every rule.
    pub const ALL: &[Self] = &[Self::Ask, Self::Free, Self::Off];
}

impl fmt::Display for UndoRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for UndoRule {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let rule = Self::ALL.iter().copied().find(|rule| rule.to_string().eq_ignore_ascii_case(text.trim()));
        rule.ok_or_else(|| format!("undo must be ask, free or off, not {}", quote(text)))
    }
}
