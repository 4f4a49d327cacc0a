//! One seat of a room: who has it, who had it, and whether its result is any one player's.

use super::Person;
use crate::SeatKind;
use crate::protocol::{Player, TokenHash};

pub(super) struct Chair {
    pub(super) kind: SeatKind,
    pub(super) holder: Option<Person>,
    /// Whom the seat was last taken from, unless they have had it since.
    pub(super) ousted: Option<Person>,
    /// While a bot plays for that person because they ran out of time, the position at which they did.
    pub(super) timed_out_at: Option<u64>,
    /// Whether whoever has it now has had a part in the result.
    pub(super) has_acted: bool,
    /// The first of the earlier occupants who had.
    first_actor: Option<Occupant>,
    /// Whether another had too, or someone sat down under the name of the one who was ousted.
    is_mixed: bool,
    departure: Option<Departure>,
    /// Who knows the seat's secrets, if the game has chance or secrets.
    pub(super) secrets: Option<Box<Secrets>>,
}

/// Who has been shown what only one seat should know.
#[derive(Default)]
pub(super) struct Secrets {
    /// Everyone who has held the seat.
    pub(super) holders: Vec<TokenHash>,
    /// Whether the game hides anything. With only dice, the holders matter just for undo.
    pub(super) are_hidden: bool,
    /// Whether they were in the save that the room was opened from.
    pub(super) were_saved: bool,
    /// The revision at which the seat last sealed a move.
    pub(super) sealed_at: u64,
}

/// The last time that a holder left of their own accord.
struct Departure {
    rev: u64,
    key: TokenHash,
    /// Whether nobody had left before them at that revision.
    is_first: bool,
}

#[derive(PartialEq, Eq)]
enum Occupant {
    Person(TokenHash),
    Bot(SeatKind),
}

impl Chair {
    pub(super) fn new(kind: SeatKind, holder: Option<Person>, secrets: Option<Box<Secrets>>) -> Self {
        let mut chair = Self {
            kind,
            holder,
            ousted: None,
            timed_out_at: None,
            has_acted: false,
            first_actor: None,
            is_mixed: false,
            departure: None,
            secrets,
        };
        chair.note_holder();
        chair
    }

    /// The people who have been shown the seat's secrets.
    pub(super) fn witnesses(&self) -> &[TokenHash] {
        self.secrets.as_ref().map_or(&[], |secrets| &secrets.holders)
    }

    /// Whether anyone but its holder may know its secrets.
    pub(super) fn is_seen(&self) -> bool {
        let holder = self.holder.as_ref().map(|holder| &holder.key);
        let is_known = |secrets: &Secrets| secrets.were_saved || secrets.holders.iter().any(|it| Some(it) != holder);
        self.secrets.as_deref().is_some_and(|secrets| secrets.are_hidden && is_known(secrets))
    }

    fn note_holder(&mut self) {
        if let Some((secrets, holder)) = self.secrets.as_mut().zip(self.holder.as_ref())
            && !secrets.holders.contains(&holder.key)
        {
            secrets.holders.push(holder.key.clone());
        }
    }

    /// Its holder, or the person whom a bot is only standing in for.
    pub(super) fn owner(&self) -> Option<&Person> {
        self.holder.as_ref().or(self.timed_out_at.and(self.ousted.as_ref()))
    }

    pub(super) fn is_free(&self) -> bool {
        !self.kind.is_bot() && self.holder.is_none()
    }

    /// Whether the seat's result is not the doing of whoever has it now.
    pub(super) fn is_shared(&self) -> bool {
        let occupant = self.occupant();
        self.is_mixed
            || self.timed_out_at.is_some()
            || (occupant.is_some() && self.first_actor.is_some() && occupant != self.first_actor)
    }

    pub(super) fn player(&self) -> Player {
        let name = self.holder.as_ref().map(|holder| holder.name.clone());
        let registered = self.holder.as_ref().is_some_and(|holder| holder.registered);
        Player { kind: self.kind, name, shared: self.is_shared(), seen: self.is_seen(), registered }
    }

    /// Makes what it remembers of one person a memory of another.
    pub(super) fn rekey_past(&mut self, old: &TokenHash, new: &TokenHash) {
        let first_actor = match &mut self.first_actor {
            Some(Occupant::Person(key)) => Some(key),
            _ => None,
        };
        let departed = self.departure.as_mut().map(|departure| &mut departure.key);
        let witnesses = self.secrets.iter_mut().flat_map(|secrets| &mut secrets.holders);
        witnesses.chain(first_actor).chain(departed).filter(|key| *key == old).for_each(|key| key.clone_from(new));
    }

    pub(super) fn seat(&mut self, person: Person) {
        self.ousted.take_if(|ousted| ousted.key == person.key);
        let is_namesake = |ousted: &Person| ousted.name.to_lowercase() == person.name.to_lowercase();
        self.is_mixed |= !person.name.is_empty() && self.ousted.as_ref().is_some_and(is_namesake);
        self.holder = Some(person);
        self.note_holder();
        // A seat that was empty when the game ended has a result all the same.
        self.is_mixed |= self.has_acted && self.occupant() != self.first_actor;
    }

    /// Notes that the holder is leaving of their own accord.
    pub(super) fn note_departure(&mut self, rev: u64) {
        let is_first = self.departure.as_ref().is_none_or(|earlier| earlier.rev != rev);
        if let Some(holder) = &self.holder {
            self.departure = Some(Departure { rev, key: holder.key.clone(), is_first });
        }
    }

    /// Whether whoever has just sat down is owed a fresh wait. Standing and sitting buys none, and a new token only one.
    pub(super) fn has_newcomer(&self, rev: u64) -> bool {
        let key = self.holder.as_ref().map(|holder| &holder.key);
        self.departure.as_ref().is_none_or(|left| left.rev != rev || (left.is_first && key != Some(&left.key)))
    }

    /// Empties the seat, or gives it to a bot.
    pub(super) fn vacate(&mut self, kind: SeatKind) {
        if std::mem::take(&mut self.has_acted) {
            self.is_mixed = self.is_shared();
            self.first_actor = self.first_actor.take().or(self.occupant());
        }
        self.kind = kind;
        self.holder = None;
        self.timed_out_at.take_if(|_| !kind.is_bot());
    }

    fn occupant(&self) -> Option<Occupant> {
        match &self.holder {
            Some(holder) => Some(Occupant::Person(holder.key.clone())),
            None => self.kind.is_bot().then_some(Occupant::Bot(self.kind)),
        }
    }
}
