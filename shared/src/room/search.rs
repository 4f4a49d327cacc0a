//! What a room does of its own accord, and the searches that its owner runs for it: a bot's move, or a hint.

use std::time::Duration;

use rand::Rng;

use super::{Event, Room, Viewer};
use crate::bot::{ChosenMove, Search};
use crate::engines::{Answer, Question};
use crate::protocol::{ChatLine, Message, Refusal};
use crate::view::Layout;
use crate::{MoveError, Seat, SeatKind};

/// How long a bot thinks about its move, at most.
pub const MOVE_TIME: Duration = Duration::from_millis(700);
/// How long the search for a hint takes, at most.
pub const HINT_TIME: Duration = Duration::from_millis(1500);
/// How long a bot's move takes with dice or cards, whatever its choice was. People can then follow the game, and
/// cannot tell a forced move by its speed.
const STEADY_PACE: Duration = MOVE_TIME.saturating_add(Duration::from_millis(100));
/// How long a turn with no choice is on show before it plays itself.
const FORCED_PACE: Duration = Duration::from_millis(1000);

/// Whom the room's own lines of chat are from.
const OWN_NAME: &str = "Boardroom";
/// How many other moves a bot tries when a script fails at its own.
const OTHER_ATTEMPTS: usize = 32;

/// What a search is for: one position, and one of those who were to move in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchKey {
    position_rev: u64,
    seat: Seat,
    chooser: SeatKind,
}

impl SearchKey {
    /// Whether a person is waiting for it.
    pub fn is_for_hint(self) -> bool {
        !self.chooser.is_bot()
    }
}

/// A search that has yet to be run.
pub struct SearchRequest {
    key: SearchKey,
    search: Search,
    least_time: Duration,
    question: Option<Box<Question>>,
    /// What went wrong with the engine whose move this was to be.
    mishap: Option<String>,
}

/// What came of a [`SearchRequest`].
#[derive(Clone, Debug)]
pub struct SearchResult {
    key: SearchKey,
    /// An engine that resigns has none.
    chosen: Option<ChosenMove>,
    mishap: Option<String>,
}

impl SearchRequest {
    /// What it is for.
    pub fn key(&self) -> SearchKey {
        self.key
    }

    /// The time that it should be given when there is no hurry.
    pub fn time(&self) -> Duration {
        if self.key.is_for_hint() { HINT_TIME } else { MOVE_TIME }
    }

    /// How long after the request its result may be acted on, at the soonest.
    pub fn least_time(&self) -> Duration {
        self.least_time
    }

    /// Searches until `spent` says to stop, as in [`Search::run`].
    pub fn run(self, spent: &dyn Fn(u64) -> f64) -> SearchResult {
        SearchResult { key: self.key, chosen: Some(self.search.run(self.key.chooser, spent)), mishap: self.mishap }
    }

    /// What to ask an engine, if the move is one's to make.
    pub fn question(&self) -> Option<&Question> {
        self.question.as_deref()
    }

    /// Takes the engine's answer, or why there is none. Without a result, the search is to be run in its place.
    pub fn answered(&mut self, answer: Result<Answer, String>) -> Option<SearchResult> {
        let chosen = match answer {
            Ok(Answer::Move(text)) => Some(ChosenMove { text, value: None }),
            Ok(Answer::Resignation) => None,
            Ok(Answer::Deferred) => return None,
            Err(why) => {
                self.mishap =
                    Some(format!("The engine {} {why}. The hard bot moves while it cannot.", self.key.chooser));
                return None;
            }
        };
        Some(SearchResult { key: self.key, chosen, mishap: None })
    }
}

/// What a room's owner must do though nobody has asked.
pub enum Chore {
    /// Store this event, and then [apply](Room::apply) it.
    Store(Event),
    /// Run this on another thread, and give its result to [`Room::conclude`].
    Search(SearchRequest),
}

/// What a room's owner must do with the result of a search.
pub enum Conclusion {
    /// Store this move of a bot's, and then [apply](Room::apply) it.
    Store(Event),
    /// Send this hint to whoever asked for it.
    Reply(Message),
}

impl Room {
    /// If the room is to make a move of its own accord, for a bot, by a plan or for want of a choice, when it may begin.
    pub fn own_move_due(&self) -> Option<Duration> {
        if self.is_on_pause() {
            return None;
        }
        if self.bot_to_move().is_some() || self.planned_move().is_some() {
            return Some(Duration::ZERO);
        }
        self.forced_move().map(|_| self.stirred + FORCED_PACE)
    }

    /// What is to be done next: a loss on time, or else the room's own move, whether or not that is due yet.
    pub fn chore(&self, now: Duration, rng: &mut dyn Rng) -> Option<Chore> {
        if let Some(flag) = self.flag(now) {
            return Some(Chore::Store(flag));
        }
        if self.is_on_pause() {
            return None;
        }
        let Some(seat) = self.bot_to_move() else {
            let text = self.planned_move().map(String::from).or_else(|| self.forced_move())?;
            return Some(Chore::Store(self.own_move(self.game.turn()?, text, rng)));
        };
        let needs_no_thought = !self.game.about().is_uncertain() && self.game.count_moves_for(seat) == 1;
        if needs_no_thought || self.chairs[seat.index()].kind == SeatKind::Random {
            let text = self.game.random_move_for(seat, rng)?;
            return Some(Chore::Store(self.own_move(seat, text, rng)));
        }
        Some(Chore::Search(self.search(seat, rng)))
    }

    /// Whether a search is still of use. If not, its owner stops it.
    pub fn wants(&self, key: SearchKey) -> bool {
        let is_held_back = self.is_on_pause() || (key.chooser.is_bot() && self.holds_back());
        self.game.to_move().contains(key.seat) && self.search_key(key.seat) == key && !is_held_back
    }

    /// A line for the chat, if an engine failed and the room has not said so lately. It is stored before the move.
    pub fn report(&self, result: &SearchResult) -> Option<Event> {
        self.remark(result.mishap.clone()?)
    }

    /// A line of Boardroom's own, unless the chat has it already.
    fn remark(&self, text: String) -> Option<Event> {
        let is_new = self.chat.lines.iter().all(|line| line.text != text);
        let line = ChatLine { name: OWN_NAME.into(), seat: None, text, key: None, room: None, registered: false };
        is_new.then_some(Event::Said(line))
    }

    /// The event of a move that the room makes. If a script fails at it, the room first says so, and the next time
    /// makes another move. If those fail too, the seat resigns, as the game could never go on.
    fn own_move(&self, seat: Seat, text: String, rng: &mut dyn Rng) -> Event {
        if self.game.script().is_none() {
            return self.move_event(seat, text, rng).expect("only a script can fail");
        }
        let mut attempt = |text: &str| self.move_event(seat, self.game.check(Some(seat), text)?.text, rng);
        attempt(&text).unwrap_or_else(|error| {
            let remark = match error {
                MoveError::Script(fault) if !self.has_remarked_on(&fault.file) => {
                    self.remark(if self.has_secrets() { fault.without_details() } else { *fault }.to_string())
                }
                _ => None,
            };
            let others = self.game.legal_moves_for(seat).into_iter().filter(|other| *other != text);
            let mut attempts = others.take(OTHER_ATTEMPTS).filter_map(|other| attempt(&other).ok());
            remark.or_else(|| attempts.next()).unwrap_or(Event::Resigned(seat))
        })
    }

    /// Whether the chat's last line is about a script's fault, so that a run of different ones cannot hold up the game.
    fn has_remarked_on(&self, file: &str) -> bool {
        self.chat.lines.last().is_some_and(|line| is_remark_on(line, file))
    }

    /// What the result of a search comes to.
    ///
    /// # Errors
    /// If the room has moved on.
    pub fn conclude(
        &self,
        SearchResult { key, chosen, .. }: SearchResult,
        rng: &mut dyn Rng,
    ) -> Result<Conclusion, Refusal> {
        if !self.wants(key) {
            return Err(Refusal::Stale);
        }
        let Some(chosen) = chosen else { return Ok(Conclusion::Store(Event::Resigned(key.seat))) };
        if key.chooser.is_bot() {
            return Ok(Conclusion::Store(self.own_move(key.seat, chosen.text, rng)));
        }
        let is_listed = self.game.board().layout == Layout::Grid && !self.game.about().is_uncertain();
        let picks = if is_listed { Vec::new() } else { self.game.picks(key.seat, &chosen.text) };
        Ok(Conclusion::Reply(Message::Hint { rev: self.rev, chosen, picks }))
    }

    /// The move that the room is about to play for want of a choice.
    pub(super) fn forced_move(&self) -> Option<String> {
        // Once a script has failed, a player is left to make such moves, and can take one back instead.
        let has_failed = || {
            self.game.script().is_some_and(|script| self.chat.lines.iter().any(|line| is_remark_on(line, &script.file)))
        };
        self.game
            .forced_move()
            .filter(|_| self.game.undone() == 0 && !self.is_open && !self.awaits_players() && !has_failed())
    }

    pub(super) fn hint_search(
        &self,
        viewer: Viewer,
        rev: Option<u64>,
        rng: &mut dyn Rng,
    ) -> Result<SearchRequest, Refusal> {
        Ok(self.search(self.ensure_hint(viewer, rev)?, rng))
    }

    /// The seat that a hint would be for.
    pub(super) fn ensure_hint(&self, viewer: Viewer, rev: Option<u64>) -> Result<Seat, Refusal> {
        self.game.ensure_on()?;
        viewer.seat()?;
        if !self.gives_hints_to(viewer) {
            return Err(Refusal::HintsOff);
        }
        self.mover(viewer, rev)
    }

    /// Someone who plays only against bots may have hints, except in a tournament.
    pub(super) fn gives_hints_to(&self, viewer: Viewer) -> bool {
        let is_alone = self.seats_where(|chair| !chair.kind.is_bot() || chair.owner().is_some()) == viewer.seats;
        self.hints || (is_alone && self.tournament().is_none())
    }

    fn bot_to_move(&self) -> Option<Seat> {
        self.bots_to_move().first().filter(|_| !self.holds_back())
    }

    fn search_key(&self, seat: Seat) -> SearchKey {
        SearchKey { position_rev: self.position_rev, seat, chooser: self.chairs[seat.index()].kind }
    }

    fn search(&self, seat: Seat, rng: &mut dyn Rng) -> SearchRequest {
        let key = self.search_key(seat);
        let is_paced = key.chooser.is_bot() && self.game.about().is_uncertain();
        let least_time = if is_paced { STEADY_PACE } else { Duration::ZERO };
        let question = Question::new(&self.game, key.chooser).map(Box::new);
        SearchRequest { key, search: self.game.search_for(seat, rng), least_time, question, mishap: None }
    }
}

fn is_remark_on(line: &ChatLine, file: &str) -> bool {
    line.seat.is_none() && line.name == OWN_NAME && line.text.starts_with(file)
}
