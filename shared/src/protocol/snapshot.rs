//! A room as one viewer sees it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    AbsenceRule, Cause, Challenge, ChatLine, Clocks, CommandKind, Entry, Fixture, Message, Offer, Pair, Permissions,
    RatingChange, RoomCode, Splice, Standing, TimeControl, TimeoutRule, Timing, UndoRule, Update,
};
use crate::json::is_default;
use crate::view::{Board, View};
use crate::{About, Heading, Options, Seat, SeatKind, Seats};

/// How many of its latest lines of chat a room shows.
pub(crate) const CHAT_SHOWN: usize = 100;

/// What stands for an undone move while the game has secrets.
pub const HIDDEN: &str = "?";

/// What one viewer may see of a room. It is no record of the game: that is a [`Save`](crate::Save). One that
/// is [given](Self::apply) every later message stays equal to a fresh one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct Snapshot {
    /// The viewer's seats. A watcher has none.
    pub seats: Seats,
    /// Whether the viewer made the room.
    #[serde(rename = "host")]
    pub is_host: bool,
    /// What the viewer may do, if they asked to be told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub permissions: Option<Permissions>,
    /// Where the game stands.
    #[serde(flatten)]
    pub standing: Standing,
    /// The game's id.
    pub game: String,
    /// The game's name and help.
    pub about: Arc<About>,
    /// Every option's value.
    pub options: Options,
    /// The same, in words.
    #[serde(default)]
    pub settings: String,
    /// What happens to the seat of a player who has gone.
    #[serde(default)]
    pub absent: AbsenceRule,
    /// The game's place in a pair, if it is one of two.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pair: Option<Pair>,
    /// Whether moves can be taken back.
    pub undo: UndoRule,
    /// Whether people who play each other may ask for hints.
    pub hints: bool,
    /// Whether the result changes the players' ratings.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rated: bool,
    /// What it did to each seat's, once that is known.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rating_changes: Vec<RatingChange>,
    /// Who was challenged to the game, if anyone was.
    #[serde(default, skip_serializing_if = "is_default")]
    pub challenge: Option<Challenge>,
    /// The game's place in a tournament, if it has one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tournament: Option<Box<Fixture>>,
    /// One for each seat.
    pub players: Vec<Player>,
    /// The seats whose holders are connected.
    pub present: Seats,
    /// How much time the players have, if that is limited.
    pub clock: Option<TimeControl>,
    /// Each seat's time, if they are unequal. `clock` is then the first seat's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seat_clocks: Vec<TimeControl>,
    /// What becomes of a player who runs out of time.
    #[serde(default, skip_serializing_if = "is_default")]
    pub timeout: TimeoutRule,
    /// What is left of their time.
    pub clocks: Option<Clocks>,
    /// The viewer's conditional moves. Each line goes from the present position on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub plans: Vec<Vec<Entry>>,
    /// The latest lines of chat.
    pub chat: Vec<ChatLine>,
    /// The room of the rematch, once that is agreed.
    pub rematch: Option<RoomCode>,
    /// The open offer.
    pub offer: Option<Offer>,
    /// The moves on the board, then the undone ones, as the viewer may hear of them.
    pub moves: Vec<String>,
    /// Each move that broke the plain rotation of seats, by its index, with who made it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) movers: Vec<(usize, Seat)>,
    /// The indices of the moves that no seat made, such as a roll of the dice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) chance: Vec<usize>,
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
    /// Whether the seat changed hands in play, so that its result is not the doing of whoever has it now.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shared: bool,
    /// Whether someone besides whoever has the seat now may have seen its secrets.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seen: bool,
    /// Whether the name is that of the holder's account, rather than one that they typed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub registered: bool,
}

impl Player {
    /// Whether a person can take this seat.
    pub fn is_free(&self) -> bool {
        !self.kind.is_bot() && self.name.is_none()
    }
}

impl Heading {
    /// That of a room's game.
    #[doc(hidden)]
    pub fn of_room(players: &[Player], date: &str) -> Self {
        let name = |player: &Player| match player.kind.is_bot() {
            true => format!("{} bot", player.kind),
            false => player.name.clone().unwrap_or_default(),
        };
        Self { players: players.iter().map(name).collect(), date: date.into(), ..Self::default() }.cleaned()
    }
}

impl Snapshot {
    /// Follows one message from the room.
    pub fn apply(&mut self, message: &Message) {
        match message {
            Message::Welcome(welcome) => self.clone_from(&welcome.room),
            Message::Update(update) => self.update(update),
            Message::Seated { seat, name, shared, seen, registered } => {
                if let Some(player) = self.players.get_mut(seat.index()) {
                    player.name = Some(name.clone());
                    player.shared = *shared;
                    player.seen = *seen;
                    player.registered = *registered;
                }
            }
            Message::Renamed { seat, name, registered } => {
                if let Some(player) = self.players.get_mut(seat.index()) {
                    player.name = Some(name.clone());
                    player.registered = *registered;
                }
            }
            Message::Challenge(challenge) => self.challenge = Some(challenge.clone()),
            Message::Tournament(fixture) => self.tournament = Some(fixture.clone()),
            Message::Rated { changes } => self.rating_changes.clone_from(changes),
            &Message::Vacated { seat, kind, paused, shared, seen, .. } => {
                if let Some(player) = self.players.get_mut(seat.index()) {
                    *player = Player { kind, name: None, shared, seen, registered: false };
                }
                self.standing.paused = paused;
            }
            Message::Chat(line) => {
                self.chat.drain(..self.chat.len().saturating_sub(CHAT_SHOWN - 1));
                self.chat.push(line.clone());
            }
            Message::Clocks(clocks) | Message::Pong { clocks: Some(clocks), .. } => self.clocks = Some(clocks.clone()),
            Message::Rematch { code } => self.rematch = Some(*code),
            Message::Presence { present } => self.present = *present,
            Message::Offer(offer) => self.offer = Some(offer.clone()),
            Message::OfferWaiting { waiting, .. } => self.offer.iter_mut().for_each(|offer| offer.waiting = *waiting),
            Message::OfferClosed { .. } => self.offer = None,
            Message::Resumed => self.standing.paused = false,
            Message::YourSeats { seats, splice, view, plans } => {
                self.plans.clone_from(plans);
                self.seats = *seats;
                splice.iter().for_each(|splice| self.splice(splice));
                view.iter().for_each(|view| self.view.clone_from(view));
            }
            Message::Permissions(permissions) => self.permissions = Some(Permissions::clone(permissions)),
            Message::Plans { lines, .. } => self.plans.clone_from(lines),
            Message::Paused { .. }
            | Message::Unpaused
            | Message::Effects { .. }
            | Message::Supposed { .. }
            | Message::Peeked { .. }
            | Message::Hint { .. }
            | Message::Drafted { .. }
            | Message::Legal { .. }
            | Message::Pong { .. }
            | Message::Error(_)
            | Message::Unknown => {}
        }
    }

    /// Who made the move at this index of [`Self::moves`], unless chance did.
    pub fn mover(&self, index: usize) -> Option<Seat> {
        if self.chance.binary_search(&index).is_ok() {
            return None;
        }
        Some(match self.movers.binary_search_by_key(&index, |&(at, _)| at) {
            Ok(found) => self.movers[found].1,
            Err(_) => Seat::new(index % self.players.len().clamp(1, Seat::LIMIT)),
        })
    }

    /// The next ply in one direction at which a seat had a move to make, or else the last that there is.
    pub fn step_from(&self, ply: usize, is_forward: bool) -> usize {
        let is_stop = |&ply: &usize| ply == self.standing.ply || self.mover(ply).is_some();
        match is_forward {
            true => (ply + 1..self.moves.len()).find(is_stop).unwrap_or(self.moves.len()),
            false => (0..ply).rfind(is_stop).unwrap_or(ply),
        }
    }

    /// The ply at which play began, after any deal.
    pub fn first_stop(&self) -> usize {
        (0..self.standing.ply).find(|&ply| self.mover(ply).is_some()).unwrap_or(self.standing.ply)
    }

    /// Everyone's time, if that is limited.
    pub fn timing(&self) -> Option<Timing> {
        Timing::of(self.clock, &self.seat_clocks)
    }

    /// One seat's.
    pub fn clock_of(&self, seat: Seat) -> Option<TimeControl> {
        self.seat_clocks.get(seat.index()).copied().or(self.clock)
    }

    /// Whether the players have paused the game. For a bot that is paused, see the standing.
    pub fn is_on_pause(&self) -> bool {
        self.clocks.as_ref().is_some_and(|clocks| clocks.pause.is_some())
    }

    /// Whether nobody may move until every seat is taken, as in a rated game with dice or cards.
    pub fn awaits_players(&self) -> bool {
        self.rated && self.about.is_uncertain() && !self.standing.is_over() && self.players.iter().any(Player::is_free)
    }

    /// Whether the game hides anything now.
    pub fn has_secrets(&self) -> bool {
        self.about.secrets && !self.standing.is_over()
    }

    /// Whether the room would take this command from the viewer now. A room that does not say must be asked.
    pub fn allows(&self, command: CommandKind) -> bool {
        self.permissions.as_ref().is_none_or(|permissions| permissions.now.contains(&command))
    }

    /// Whether the room has said that this command from the viewer would take effect with nobody else's consent.
    pub fn takes_at_once(&self, command: CommandKind) -> bool {
        let at_once = |it: &Permissions| it.now.contains(&command) && !it.needs_consent.contains(&command);
        self.permissions.as_ref().is_some_and(at_once)
    }

    /// Whether the room has said that it will not take this command from the viewer, however the game goes.
    pub fn rules_out(&self, command: CommandKind) -> bool {
        self.permissions.as_ref().is_some_and(|permissions| permissions.never.contains(&command))
    }

    /// The viewer's seat that is to move, or the lowest of several.
    pub fn my_turn(&self) -> Option<Seat> {
        self.standing.awaited().intersection(self.seats).first()
    }

    /// Whether a seat to move is the viewer's.
    pub fn is_my_turn(&self) -> bool {
        self.my_turn().is_some()
    }

    /// Whether the open offer is waiting for the viewer.
    pub fn awaits_my_answer(&self) -> bool {
        self.offer.as_ref().is_some_and(|offer| self.seats.iter().any(|seat| offer.waiting.contains(seat)))
    }

    /// The seats that were taken from the viewer.
    pub fn lost_seats(&self) -> Seats {
        self.permissions.as_ref().map_or(Seats::NONE, |permissions| permissions.lost)
    }

    /// The room that another player last asked the others into.
    pub fn invitation(&self) -> Option<(&ChatLine, RoomCode)> {
        let is_from_another_player = |line: &&ChatLine| line.seat.is_some_and(|seat| !self.seats.contains(seat));
        self.chat.iter().rev().filter(is_from_another_player).find_map(|line| Some((line, line.room?)))
    }

    /// Adds a move to the end of the list.
    pub(crate) fn push(&mut self, mover: Option<Seat>, text: String) {
        let index = self.moves.len();
        match mover {
            None => self.chance.push(index),
            Some(seat) if mover != self.mover(index) => self.movers.push((index, seat)),
            Some(_) => {}
        }
        self.moves.push(text);
    }

    fn truncate(&mut self, length: usize) {
        self.moves.truncate(length);
        self.movers.truncate(self.movers.partition_point(|&(index, _)| index < length));
        self.chance.truncate(self.chance.partition_point(|&index| index < length));
    }

    fn splice(&mut self, Splice { keep, add }: &Splice) {
        self.truncate(*keep);
        add.iter().for_each(|entry| self.push(entry.by, entry.text.clone()));
    }

    fn update(&mut self, update: &Update) {
        if let Some(splice) = &update.splice {
            self.splice(splice);
        } else if let (Cause::Move, Some(text)) = (update.cause, &update.last_move) {
            self.truncate(self.standing.ply);
            self.push(update.by, text.clone());
        }
        self.standing.clone_from(&update.standing);
        self.truncate(self.standing.length());
        self.is_final = update.cause == Cause::Result;
        self.clocks.clone_from(&update.clocks);
        self.view.apply(&update.view);
    }
}
