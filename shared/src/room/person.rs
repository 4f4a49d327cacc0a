//! Someone in a room, and what becomes of their part in it when they sign up or delete their account.

use serde::{Deserialize, Serialize};

use super::{Chair, Event, Room, Viewer};
use crate::json::is_default;
use crate::protocol::{Message, TokenHash};
use crate::{Seat, Seats};

/// What a deleted account's seats are called.
pub const DELETED_NAME: &str = "Deleted player";

/// Someone who has joined a room, whether seated or watching.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// Who they are. Connections with one guest's token, or with any tokens of one account, are one person.
    pub key: TokenHash,
    /// What they would be called at a seat.
    pub name: String,
    /// Whether that is the name of their account.
    #[serde(default, skip_serializing_if = "is_default")]
    pub registered: bool,
}

impl Person {
    /// Someone with a name that they have typed.
    pub fn guest(key: TokenHash, name: impl Into<String>) -> Self {
        Self { key, name: name.into(), registered: false }
    }

    /// The event of their taking a seat.
    pub fn sitting_at(self, seat: Seat) -> Event {
        Event::Sat { seat, key: self.key, name: self.name, registered: self.registered }
    }

    /// What is left of an account that has been deleted.
    pub(super) fn deleted(key: &TokenHash) -> Self {
        Self::guest(key.retired(), DELETED_NAME)
    }
}

impl Room {
    /// The event that gives a guest's part in the room to an account, unless they have none, or it has seats of its own.
    /// A tournament's game stays with the entrant's code until it is over.
    pub fn claim(&self, guest: &TokenHash, account: &Person) -> Option<Event> {
        let has_part = !self.viewer(guest).is_watcher() || self.has_finished(guest);
        let is_new = Viewer { is_host: false, ..self.viewer(&account.key) }.is_watcher();
        let is_entrants = self.tournament().is_some() && !self.game.is_over();
        let may_claim = has_part && is_new && !is_entrants && !self.has_finished(&account.key);
        may_claim.then(|| Event::Claimed { guest: guest.clone(), account: account.clone() })
    }

    /// The accounts that have a seat, had one when the game ended, or are challenged to take one.
    pub fn accounts(&self) -> Vec<TokenHash> {
        let seated = self.chairs.iter().filter_map(Chair::owner);
        let finishers = self.finishers.iter().flatten().filter_map(|finisher| finisher.person.as_ref());
        let keys = seated.chain(finishers).chain(self.challenged()).map(|person| &person.key);
        let mut keys = Vec::from_iter(keys.filter(|key| key.is_account()).cloned());
        keys.sort();
        keys.dedup();
        keys
    }

    /// Whether there are any of those. In a room of guests this costs nothing.
    pub fn has_accounts(&self) -> bool {
        !self.named.is_empty() && !self.accounts().is_empty()
    }

    /// Those, and any other account that has had a seat or a part in the challenge. The log has their names.
    pub fn named_accounts(&self) -> Vec<TokenHash> {
        self.named.iter().cloned().collect()
    }

    /// The next event that an account's deletion calls for: it gives up a game in play, and is then forgotten.
    pub fn farewell(&self, key: &TokenHash) -> Event {
        let viewer = self.viewer(key);
        match viewer.seats.first().filter(|_| !self.game.is_over()) {
            Some(seat) => Event::Resigned(seat),
            None => Event::Forgot(key.clone()),
        }
    }

    /// Puts an heir wherever a key stands. Seats that share a screen keep their own names, but for the first.
    pub(super) fn hand_down(&mut self, key: &TokenHash, heir: &Person) {
        let inherit = |people: &mut dyn Iterator<Item = &mut Person>| {
            for (index, person) in people.filter(|person| person.key == *key).enumerate() {
                if index == 0 || person.registered {
                    person.clone_from(heir);
                }
                person.key.clone_from(&heir.key);
            }
        };
        inherit(&mut self.chairs.iter_mut().filter_map(|chair| chair.holder.as_mut()));
        inherit(&mut self.chairs.iter_mut().filter_map(|chair| chair.ousted.as_mut()));
        inherit(&mut self.finishers.iter_mut().flatten().filter_map(|finisher| finisher.person.as_mut()));
        self.chairs.iter_mut().for_each(|chair| chair.rekey_past(key, &heir.key));
        self.named.remove(key);
        self.named.extend(heir.key.is_account().then(|| heir.key.clone()));
        if self.host == *key {
            self.host.clone_from(&heir.key);
        }
    }

    /// Takes a deleted account's name off its seats, its challenge and its lines of chat.
    pub(super) fn forget(&mut self, key: &TokenHash) {
        let heir = Person::deleted(key);
        let seated = self.chairs.iter().filter_map(Chair::owner);
        let finishers = self.finishers.iter().flatten().filter_map(|finisher| finisher.person.as_ref());
        if let Some(person) = seated.chain(finishers).find(|person| person.key == *key && person.registered) {
            self.chat.lines.retain(|line| !(line.registered && line.name == person.name));
        }
        if let Some(invitation) = &mut self.invitation {
            invitation.forget(key, &heir);
        }
        self.offer = None;
        self.hand_down(key, &heir);
    }

    /// Whether a seat is that of an account that has been deleted.
    pub(super) fn has_deleted_player(&self) -> bool {
        self.chairs.iter().filter_map(Chair::owner).any(|person| person.key.is_retired())
    }

    /// What tells of the names at some seats.
    pub(super) fn renamings(&self, seats: Seats) -> Vec<Message> {
        let renamed = |seat: Seat| {
            let Person { name, registered, .. } = self.chairs[seat.index()].holder.clone()?;
            Some(Message::Renamed { seat, name, registered })
        };
        seats.iter().filter_map(renamed).collect()
    }
}
