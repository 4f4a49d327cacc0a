//! Seats that are kept for registered players who were challenged by name.

use serde::{Deserialize, Serialize};

use super::{Chair, Event, Person, Room};
use crate::SetupError;
use crate::protocol::{Challenge, Refusal, TokenHash};
use crate::text::{count, list};

/// Who has challenged whom.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    by: Person,
    /// Those who have yet to answer.
    to: Vec<Person>,
    #[serde(skip)]
    declined: Vec<Person>,
}

impl Invitation {
    /// One that nobody has answered.
    pub fn new(by: Person, to: Vec<Person>) -> Self {
        Self { by, to, declined: Vec::new() }
    }

    /// Refuses to keep so many of the seats for people that none is left for the challenger.
    pub(super) fn ensure_fits(&self, seats: usize) -> Result<(), SetupError> {
        if self.to.len() >= seats {
            let (challenged, seats) = (count(self.to.len(), "player"), count(seats, "seat"));
            return Err(SetupError::Seats(format!(
                "{challenged} cannot be challenged to a game with {seats} for people, as you need one too"
            )));
        }
        Ok(())
    }

    pub(super) fn people(&self) -> impl Iterator<Item = &Person> {
        self.to.iter().chain([&self.by])
    }

    /// Notes that someone has sat down.
    pub(super) fn accept(&mut self, key: &TokenHash) {
        self.to.retain(|person| person.key != *key);
    }

    pub(super) fn decline(&mut self, key: &TokenHash) {
        self.declined.extend(self.to.extract_if(.., |person| person.key == *key));
    }

    pub(super) fn forget(&mut self, key: &TokenHash, heir: &Person) {
        self.decline(key);
        for person in self.declined.iter_mut().chain([&mut self.by]).filter(|person| person.key == *key) {
            person.clone_from(heir);
        }
    }
}

impl Room {
    /// The event by which someone turns a challenge down, if it is waiting for them.
    pub fn decline_challenge(&self, key: &TokenHash) -> Option<Event> {
        self.is_challenged(key).then(|| Event::Excused(key.clone()))
    }

    pub(super) fn is_challenged(&self, key: &TokenHash) -> bool {
        self.challenged().any(|person| person.key == *key)
    }

    /// Those who have yet to answer.
    pub(super) fn challenged(&self) -> impl Iterator<Item = &Person> {
        self.invitation.iter().flat_map(|invitation| &invitation.to)
    }

    pub(super) fn challenge(&self) -> Option<Challenge> {
        let Invitation { by, to, declined } = self.invitation.as_deref()?;
        let names = |people: &[Person]| people.iter().map(|person| person.name.clone()).collect();
        Some(Challenge { by: by.name.clone(), waiting: names(to), declined: names(declined) })
    }

    /// Refuses to let anyone else have a free seat that those who were challenged will need.
    pub(super) fn ensure_seat_to_spare(&self) -> Result<(), Refusal> {
        let free = self.seats_where(Chair::is_free).len();
        match self.challenged().count() {
            kept if kept == 0 || free > kept => Ok(()),
            _ => Err(Refusal::SeatsKept(list(self.challenged().map(|person| &person.name), "and"))),
        }
    }
}
