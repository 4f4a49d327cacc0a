//! Deciding on entries, withdrawals and requested byes.

use std::collections::HashSet;

use boardroom_shared::SeatKind;
use boardroom_shared::protocol::{EntryChange, Refusal, System, TokenHash};
use boardroom_shared::room::DELETED_NAME;
use boardroom_shared::text::{list, quote};
use unicode_normalization::UnicodeNormalization;

use super::{Entrant, Entry, Event, Id, State, Status};

const MOST_ENTRANTS: usize = 1000;
/// Everyone meets everyone there, so the number of games grows with the square of this.
const MOST_IN_ROUND_ROBIN: usize = 200;
/// Their games take the server's own time.
const MOST_BOTS: usize = 32;
/// Those who have been removed count towards this.
const MOST_ENTRIES: usize = 5000;
/// How often an entrant may change their own entry.
const MOST_CHANGES: usize = 100;
/// How many rounds ahead a bye can be asked for.
const FURTHEST_BYE: usize = 50;

/// On whose word something is done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Authority {
    Organiser,
    Entrant,
}

impl State {
    /// Enters all of these, or none.
    pub fn enter(&self, entries: &[Entry], authority: Authority) -> Result<Vec<Event>, Refusal> {
        self.ensure_open(authority)?;
        self.ensure_space(entries)?;
        let mut names: HashSet<_> = self.seeds.iter().map(|&id| fold(self.name(id))).collect();
        let mut repeats = Vec::new();
        for entry in entries {
            if self.terms.rated && !entry.key.as_ref().is_some_and(TokenHash::is_account) {
                return Err(Refusal::Rated(
                    "this tournament is rated, so each entrant must sign in and enter themselves",
                ));
            }
            ensure_unreserved(&entry.name)?;
            if !names.insert(fold(&entry.name)) && !repeats.contains(&entry.name.as_str()) {
                repeats.push(entry.name.as_str());
            }
        }
        if !repeats.is_empty() {
            return Err(names_taken(&repeats, authority));
        }
        Ok(entries.iter().cloned().map(Event::Entered).collect())
    }

    /// The entry of one more bot of a kind.
    pub fn bot_entry(&self, kind: SeatKind) -> Entry {
        let name = |number| if number == 1 { format!("{kind} bot") } else { format!("{kind} bot {number}") };
        let is_free = |name: &String| self.seeds.iter().all(|&id| fold(self.name(id)) != fold(name));
        Entry { name: (1..).map(name).find(is_free).unwrap_or_default(), kind, key: None, rating: None }
    }

    pub fn change_entry(&self, id: Id, change: &EntryChange, authority: Authority) -> Result<Vec<Event>, Refusal> {
        let entrant = self.entrant(id)?;
        if authority == Authority::Entrant && entrant.changes >= MOST_CHANGES {
            return Err(Refusal::Forbidden("your entry has been changed too often; ask the organiser".into()));
        }
        let renaming = change.name.as_ref().map(|name| self.rename(id, name, authority));
        let byes = change.byes.as_ref().map(|rounds| self.ask_byes(id, rounds));
        let withdrawal = change.withdrawn.map(|withdraws| match withdraws {
            true => self.withdraw(id, authority),
            false => self.bring_back(id, authority),
        });
        [renaming, byes, withdrawal].into_iter().flatten().filter_map(Result::transpose).collect()
    }

    pub fn reissue(&self, id: Id, key: TokenHash) -> Result<Event, Refusal> {
        match self.entrant(id)? {
            entrant if entrant.entry.kind.is_bot() => Err(Refusal::Invalid("a bot needs no code".into())),
            entrant if entrant.is_registered() => {
                Err(Refusal::Invalid(format!("{} has an account, and signs in to change device", self.name(id))))
            }
            _ => Ok(Event::Reissued { entrant: id, key }),
        }
    }

    /// What an account's deletion calls for, in each entry that it has had.
    pub fn forget(&self, key: &TokenHash) -> Vec<Event> {
        let ids = (0..self.entrants.len()).filter(|&id| self.entrants[id].entry.key.as_ref() == Some(key));
        let farewell = |id| self.withdraw(id, Authority::Organiser).ok().flatten();
        ids.flat_map(|id| farewell(id).into_iter().chain([Event::Forgot(id)])).collect()
    }

    fn entrant(&self, id: Id) -> Result<&Entrant, Refusal> {
        let entrant = self.entrants.get(id).filter(|entrant| entrant.status != Status::Removed);
        entrant.ok_or_else(|| Refusal::NoSuchPlayer(format!("this tournament has no entrant {id}")))
    }

    fn ensure_open(&self, authority: Authority) -> Result<(), Refusal> {
        if authority == Authority::Organiser && self.is_short_of_entrants() && !self.is_knockout() {
            return Ok(());
        }
        self.ensure_unfinished()?;
        if self.is_knockout() && self.has_begun() {
            return Err(Refusal::NotNow("a knockout takes no entries once its first round has started".into()));
        }
        if self.terms.system == System::Swiss && self.has_begun() && self.rounds.len() >= self.planned_rounds {
            return Err(Refusal::NotNow("the last round has started, so it is too late to enter".into()));
        }
        if self.schedule.closed && authority == Authority::Entrant {
            return Err(Refusal::NotNow("entries are closed; ask the organiser to enter you".into()));
        }
        Ok(())
    }

    fn ensure_space(&self, entries: &[Entry]) -> Result<(), Refusal> {
        let most = if self.terms.system == System::RoundRobin { MOST_IN_ROUND_ROBIN } else { MOST_ENTRANTS };
        let kinds = self.seeds.iter().map(|&id| &self.entrants[id].entry).chain(entries).map(|entry| entry.kind);
        let why = if self.seeds.len() + entries.len() > most {
            format!("a {} may have {most} entrants at most", self.terms.system)
        } else if kinds.filter(|kind| kind.is_bot()).count() > MOST_BOTS {
            format!("a tournament may have {MOST_BOTS} of the server's bots at most")
        } else if self.entrants.len() + entries.len() > MOST_ENTRIES {
            format!("a tournament takes {MOST_ENTRIES} entries at most, with those that were withdrawn")
        } else {
            return Ok(());
        };
        Err(Refusal::TooLarge(why))
    }

    pub(super) fn ensure_unfinished(&self) -> Result<(), Refusal> {
        if self.is_finished() { Err(Refusal::NotNow("the tournament is over".into())) } else { Ok(()) }
    }

    fn rename(&self, id: Id, name: &str, authority: Authority) -> Result<Option<Event>, Refusal> {
        if authority == Authority::Entrant {
            return Err(Refusal::Forbidden("only the organiser can change a name".into()));
        }
        if self.entrants[id].is_registered() {
            return Err(Refusal::Invalid(format!("{} is the name of an account, and stays", self.name(id))));
        }
        ensure_unreserved(name)?;
        if self.seeds.iter().any(|&other| other != id && fold(self.name(other)) == fold(name)) {
            return Err(names_taken(&[name], authority));
        }
        Ok((name != self.name(id)).then(|| Event::Renamed { entrant: id, name: name.into() }))
    }

    fn withdraw(&self, id: Id, authority: Authority) -> Result<Option<Event>, Refusal> {
        self.ensure_unfinished()?;
        let by_organiser = authority == Authority::Organiser;
        Ok(match self.entrants[id].status {
            Status::Removed => None,
            _ if !self.has_begun() => Some(Event::Removed(id)),
            Status::Active => Some(Event::Withdrew { entrant: id, by_organiser }),
            Status::Withdrawn { .. } => None,
        })
    }

    fn bring_back(&self, id: Id, authority: Authority) -> Result<Option<Event>, Refusal> {
        let Status::Withdrawn { by_organiser } = self.entrants[id].status else { return Ok(None) };
        if authority == Authority::Entrant {
            self.ensure_unfinished()?;
            if by_organiser {
                return Err(Refusal::Forbidden("the organiser withdrew you, so only they can bring you back".into()));
            }
        }
        if self.is_knockout() && self.rounds.last().is_some_and(|round| !round.has(id)) {
            return Err(Refusal::NotNow("the knockout has gone on, so nobody can come back into it".into()));
        }
        Ok(Some(Event::Returned(id)))
    }

    fn ask_byes(&self, id: Id, numbers: &[usize]) -> Result<Option<Event>, Refusal> {
        self.ensure_unfinished()?;
        if self.is_knockout() && !numbers.is_empty() {
            return Err(Refusal::Invalid("nobody can sit out a round of a knockout".into()));
        }
        let next = self.rounds.len() + 1;
        let is_length_fixed =
            self.terms.system == System::Swiss && (self.has_begun() || self.schedule.asked_rounds > 0);
        if let Some(number) = numbers.iter().find(|&&number| is_length_fixed && number > self.planned_rounds) {
            return Err(Refusal::NotNow(format!("there will be no round {number}")));
        }
        if numbers.iter().any(|&number| number >= next + FURTHEST_BYE) {
            return Err(Refusal::NotNow(format!("a bye can be asked for only in the next {FURTHEST_BYE} rounds")));
        }
        if let Some(number) = numbers.iter().find(|&&number| number < next) {
            return Err(Refusal::NotNow(format!("a bye cannot be had in round {number}; the next round is {next}")));
        }
        let mut rounds = Vec::from_iter(numbers.iter().map(|number| number - 1));
        rounds.sort_unstable();
        rounds.dedup();
        Ok((rounds != self.entrants[id].byes).then_some(Event::AskedByes { entrant: id, rounds }))
    }
}

/// What is the same for names that differ only in case or spacing.
fn fold(name: &str) -> String {
    Vec::from_iter(String::from_iter(name.nfkc()).to_lowercase().split_whitespace()).join(" ")
}

fn ensure_unreserved(name: &str) -> Result<(), Refusal> {
    match fold(name).starts_with(&fold(DELETED_NAME)) {
        true => Err(Refusal::NameTaken(format!("the name {} is kept for the server's own use", quote(name)))),
        false => Ok(()),
    }
}

fn names_taken(names: &[&str], authority: Authority) -> Refusal {
    let names = list(names.iter().map(|name| quote(name)), "and");
    Refusal::NameTaken(match authority {
        Authority::Organiser => format!(
            "{names} would be on the list twice; remove each repeat, or tell two people apart with an initial or a number"
        ),
        Authority::Entrant => format!(
            "{names} is on the list already; if that is you, use your private code, which the organiser may have on a \
             slip, or else add an initial"
        ),
    })
}
