//! What happens in a room, put into sentences. The web client has the same ones, and the fixtures hold it to them.

use super::{AbsenceRule, Cause, HIDDEN, Message, OfferEnd, OfferKind, Snapshot, TimeoutRule};
use crate::bot::{ChosenMove, Verdict};
use crate::text::{count, list, minutes_in_words};
use crate::{Outcome, Seat, Seats};

/// The most moves or players that a sentence names one by one.
const NAMED: usize = 6;

/// Words events for the viewer of a room.
pub struct Narrator<'a> {
    /// The room, with the message that is to be worded already applied.
    pub room: &'a Snapshot,
    /// What the client calls whoever is at a seat.
    pub name: fn(&Snapshot, Seat) -> String,
}

impl Narrator<'_> {
    /// What a message tells of, unless it needs no words or each client has its own. `before` is the ply before it.
    pub fn event(&self, message: &Message, before: usize) -> Option<String> {
        Some(match message {
            Message::Update(update) if update.cause == Cause::Move => self.play_since(before),
            Message::Update(update) if update.cause == Cause::Seal => {
                format!("{} has chosen.", self.player(update.by?))
            }
            Message::Update(update) if update.cause == Cause::Seek => self.seek(before),
            Message::Seated { seat, .. } => format!("{} sat down.", self.player(*seat)),
            Message::Vacated { seat, kind, timed_out: true, .. } => {
                format!("{seat} ran out of time. The {kind} bot plays for them until they come back.")
            }
            Message::Vacated { seat, kind, .. } if kind.is_bot() => format!("The {kind} bot now plays for {seat}."),
            Message::Vacated { seat, .. } => format!("The seat of {seat} is now free."),
            Message::Offer(_) => self.offer()?,
            Message::OfferWaiting { waiting, .. } => format!("The offer is waiting for {}.", self.players(*waiting)),
            Message::OfferClosed { result, .. } => offer_end(*result).into(),
            Message::Hint { chosen, .. } => self.hint(chosen),
            Message::Paused { .. } => self.pause()?,
            Message::Unpaused => "The pause is over.".into(),
            Message::Plans { change, .. } => self.plan_change(*change)?,
            Message::Rated { .. } => self.ratings()?,
            Message::Challenge(_) => self.challenge()?,
            Message::Renamed { seat, name, .. } => format!("{seat} is now called {name}."),
            _ => return None,
        })
    }

    /// The move that led to the position on the board, and what followed it.
    pub fn last_move(&self) -> String {
        self.with_news(vec![self.move_before(self.room.standing.ply)])
    }

    /// The latest move that a seat had made at a ply.
    pub fn move_before(&self, ply: usize) -> String {
        let made = (0..ply.min(self.room.moves.len())).rev().find_map(|index| self.deed(index));
        made.unwrap_or_else(|| "No move is on the board.".into())
    }

    /// Some of the game's own words, with a name in place of each "Player 2".
    pub fn with_names(&self, text: &str) -> String {
        let mut parts = text.split("Player ");
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |named, part| {
            let (number, rest) = part.split_at(part.find(|c: char| !c.is_ascii_digit()).unwrap_or(part.len()));
            match self.seats().find(|seat| number.parse() == Ok(seat.index() + 1)) {
                Some(seat) => format!("{named}{}{rest}", self.player(seat)),
                None => format!("{named}Player {part}"),
            }
        })
    }

    /// Whose secrets someone else may know.
    pub fn exposure(&self) -> Option<String> {
        let seen: Seats = self.seats().filter(|seat| self.room.players[seat.index()].seen).collect();
        match seen.len() {
            _ if !self.room.has_secrets() => None,
            0 => None,
            all if all == self.room.players.len() => {
                Some("Someone may have seen every hand, as whoever opens a save can.".into())
            }
            _ => Some(format!("An earlier player has seen the hand of {}.", list(seen.iter(), "and"))),
        }
    }

    /// The open offer, naming the moves that it would take back or replay.
    pub fn offer(&self) -> Option<String> {
        let offer = self.room.offer.as_ref()?;
        let ply = self.room.standing.ply;
        let wish = match offer.kind {
            OfferKind::Draw => "for a draw".into(),
            OfferKind::Rematch if self.room.pair.is_some_and(|pair| pair.first_winners.is_none()) => {
                "for game 2 of 2".into()
            }
            OfferKind::Rematch => "for a rematch".into(),
            OfferKind::Pause => format!("for a pause of {}", minutes_in_words(offer.minutes?.into())),
            OfferKind::Resume => "to end the pause".into(),
            _ if offer.ply <= ply => format!("to take back {}", self.moves(offer.ply, ply)),
            _ => format!("to replay {}", self.moves(ply, offer.ply)),
        };
        let request = if self.room.seats.contains(offer.by) {
            format!("You asked {wish}.")
        } else {
            format!("{} asks {wish}.", self.player(offer.by))
        };
        if self.room.awaits_my_answer() {
            return Some(request);
        }
        Some(format!("{request} Waiting for {} to accept.", self.players(offer.waiting)))
    }

    /// Some players: by name, or their number if they are many.
    pub fn players(&self, seats: Seats) -> String {
        match seats.iter().count() {
            0..=NAMED => list(seats.iter().map(|seat| self.player(seat)), "and"),
            many => count(many, "player"),
        }
    }

    /// Whom a result names for a seat. One that changed hands has only its number.
    pub fn credited(&self, seat: Seat) -> String {
        if self.is_shared(seat) { seat.to_string() } else { self.player(seat) }
    }

    /// Whether a seat's result is not the doing of whoever has it now.
    pub fn is_shared(&self, seat: Seat) -> bool {
        self.room.players.get(seat.index()).is_some_and(|player| player.shared)
    }

    /// Why the game ended, with a name in place of "Player 2".
    pub fn reason(&self, outcome: &Outcome) -> String {
        let named = |seat: Seat| {
            let deed = outcome.reason.strip_prefix(&format!("{seat} "))?;
            Some(format!("{} {deed}", self.credited(seat)))
        };
        self.seats().find_map(named).unwrap_or_else(|| outcome.reason.to_string())
    }

    /// What follows a result: the seats that changed hands, and how a pair of games stands.
    pub fn postscript(&self, outcome: &Outcome) -> Vec<String> {
        let shared = Vec::from_iter(self.seats().filter(|&seat| self.is_shared(seat)));
        let changes = match shared[..] {
            [] => None,
            [seat] => Some(format!("The seat of {seat} changed hands.")),
            _ => Some(format!("{} changed hands.", count(shared.len(), "seat"))),
        };
        changes.into_iter().chain(self.pair(outcome)).collect()
    }

    fn pair(&self, outcome: &Outcome) -> Option<String> {
        let Some(first_winners) = self.room.pair?.first_winners else {
            return Some("That was game 1 of 2.".into());
        };
        let wins = |seat| [first_winners, outcome.winners].iter().filter(|winners| winners.contains(seat)).count();
        let leader = Seat::all(2).find(|&seat| wins(seat) > wins(seat.other()));
        Some(leader.map_or("The pair is level.".into(), |seat| format!("The pair goes to {}.", self.credited(seat))))
    }

    /// What the player who is to move should know of their choices.
    pub fn advice(&self) -> Option<String> {
        let marks = &self.room.view.marks;
        if !marks.on_empty && !marks.choices.is_empty() && marks.choices.iter().all(|choice| choice.loses) {
            return Some("Every move loses.".into());
        }
        Some(marks.note.clone()).filter(|note| !note.is_empty())
    }

    /// What has become of a seat that was taken from the viewer.
    pub fn lost_seat(&self) -> Option<String> {
        let seat = self.room.lost_seats().first()?;
        let player = self.room.players.get(seat.index())?;
        let fate = match player.name {
            None if player.is_free() => "was freed".into(),
            None => format!("went to the {} bot", player.kind),
            Some(_) => "went to someone else".into(),
        };
        let has_timed_out = self.room.permissions.as_ref().is_some_and(|it| it.timed_out.contains(seat));
        let cause = if has_timed_out { "when your time ran out" } else { "while the game waited for you" };
        Some(format!("Your seat, {seat}, {fate} {cause}."))
    }

    /// The room's rule for players who have gone.
    pub fn absence_rule(&self) -> &'static str {
        match self.room.absent {
            AbsenceRule::Wait if self.room.timeout == TimeoutRule::Bot => {
                "This room waits for absent players until their clock runs out."
            }
            AbsenceRule::Wait => "This room waits for absent players.",
            AbsenceRule::ReplaceIfUntimed if self.room.clock.is_some() => {
                "An absent player keeps their seat until their clock runs out."
            }
            _ => "A player who is away for a minute on their turn can be replaced.",
        }
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.room.players.len().min(Seat::LIMIT))
    }

    pub(super) fn player(&self, seat: Seat) -> String {
        (self.name)(self.room, seat)
    }

    /// The move at an index, if a seat made it.
    fn deed(&self, index: usize) -> Option<String> {
        let mover = self.player(self.room.mover(index)?);
        Some(format!("{mover} {}.", self.phrase(self.room.moves.get(index)?)))
    }

    /// What someone did who made a move: "played c3".
    fn phrase(&self, text: &str) -> String {
        let (verb, object) = text.split_once(' ').unwrap_or((text, ""));
        let phrases = &self.room.about.phrases;
        match (phrases.get(text), phrases.get(verb)) {
            (Some(phrase), _) => phrase.clone(),
            (None, Some(phrase)) => format!("{phrase} {}", self.call(object)),
            (None, None) if verb == "play" && !object.is_empty() => format!("played {}", self.call(object)),
            (None, None) => format!("played {}", self.call(text)),
        }
    }

    /// A move as a sentence names it. Cards are spelt out.
    pub(super) fn call(&self, text: &str) -> String {
        let card = |word| self.room.board.kinds.iter().find(|piece| piece.code().as_deref() == Some(word));
        let cards: Option<Vec<_>> = text.split(' ').map(|word| Some(format!("the {}", card(word)?))).collect();
        cards.map_or_else(|| self.room.about.call(text), |cards| list(cards, "and"))
    }

    /// Seats that made the same move together share a sentence.
    fn play_since(&self, before: usize) -> String {
        let mut deeds: Vec<(&String, Seats)> = Vec::new();
        for (index, text) in (before..self.room.standing.ply).zip(self.room.moves.iter().skip(before)) {
            match (self.room.mover(index), deeds.iter_mut().find(|(known, _)| *known == text)) {
                (Some(mover), Some((_, movers))) => *movers = movers.union(mover.into()),
                (Some(mover), None) => deeds.push((text, mover.into())),
                (None, _) => {}
            }
        }
        let sentence = |(text, movers): (&String, Seats)| format!("{} {}.", self.players(movers), self.phrase(text));
        self.with_news(deeds.into_iter().map(sentence).collect())
    }

    fn with_news(&self, mut sentences: Vec<String>) -> String {
        sentences.extend(Some(self.with_names(&self.room.view.marks.news)).filter(|news| !news.is_empty()));
        sentences.join(" ")
    }

    fn seek(&self, from: usize) -> String {
        let to = self.room.standing.ply;
        let deed = if to <= from {
            format!("Took back {}", self.moves(to, from))
        } else {
            format!("Replayed {}", self.moves(from, to))
        };
        format!("{deed}. On the board: {to} of {}.", count(self.room.moves.len(), "move"))
    }

    /// The moves between two plies: by name, or their number if they are many or hidden.
    fn moves(&self, from: usize, to: usize) -> String {
        match self.room.moves.get(from..to).unwrap_or_default() {
            _ if from == to => "the sealed moves".into(),
            moves if moves.len() > NAMED || moves.iter().any(|text| text == HIDDEN) => {
                let made = (from..to).filter(|&index| self.room.mover(index).is_some()).count();
                count(if made == 0 { moves.len() } else { made }, "move")
            }
            moves => list(moves.iter().map(|text| self.call(text)), "and"),
        }
    }

    fn hint(&self, ChosenMove { text, value, .. }: &ChosenMove) -> String {
        let proof = match value {
            Some(Verdict::Win) => "It is a proved win.",
            Some(Verdict::Draw) => "With best play it is a proved draw.",
            Some(Verdict::Loss) => "Against best play every move is a proved loss.",
            None => "It looks best, but the result is not proved.",
        };
        let has_phrase = self.room.about.phrases.contains_key(text);
        let name = if has_phrase { text.clone() } else { self.call(text) };
        format!("Hint: {name}. {proof}")
    }
}

fn offer_end(result: OfferEnd) -> &'static str {
    match result {
        OfferEnd::Accepted => "The offer was accepted.",
        OfferEnd::Declined => "The offer was declined.",
        OfferEnd::Withdrawn => "The offer was withdrawn.",
        OfferEnd::Lapsed => "The offer has lapsed.",
    }
}
