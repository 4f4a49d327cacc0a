//! A position of a scripted game, which remembers what the script has said of it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use boardroom_shared::scripts::Fault;
use boardroom_shared::{Luck, Seat, Status};

use crate::budget::{ACCEPTABLE_TIME, TOO_SLOW};
use crate::calls::{Action, Rules, Stage, Viewer};
use crate::moves::{Entry, Move, Moves};
use crate::picture::Picture;
use crate::pool::time_on_long_calls;

/// The most outcomes of chance in a row.
const MOST_CHANCES: u16 = 1000;

/// All that makes a position, which is what undo keeps.
#[derive(Clone)]
pub struct Facts {
    pub stage: Stage,
    /// Of moves that are made together, those that are in. The script gets them when all are.
    pub pending: Vec<(Seat, Arc<str>)>,
    chances_in_a_row: u16,
    /// What went wrong on the way here. Nothing else then means anything.
    pub fault: Option<Arc<Fault>>,
}

/// The moves of each seat that the stage waits for, or with no seat the outcomes of chance.
type Lists = Result<Vec<(Option<Seat>, Moves)>, Fault>;

pub struct Position {
    pub facts: Facts,
    /// Whether only a bot will see it, so that it needs no picks, tells nobody anything and keeps no successor.
    is_imagined: bool,
    /// In a game with secrets, what each seat and then a watcher heard of the move that led here.
    pub tellings: Vec<String>,
    /// If a call on the way from the last move to here was too slow for a room to accept.
    pub slowness: Option<Fault>,
    lists: Arc<OnceLock<Lists>>,
    pictures: Mutex<Vec<(Viewer, Arc<Picture>)>>,
    /// The move that was last tried here, and where it led. A room tries each move before it plays it.
    successor: Mutex<Option<(Arc<str>, Arc<Position>)>>,
}

impl Facts {
    pub fn at(stage: Stage) -> Self {
        Self { stage, pending: Vec::new(), chances_in_a_row: 0, fault: None }
    }

    /// After a fault it is chance's turn for ever, which ends a search without proving anything.
    pub fn status(&self) -> Status {
        match &self.stage.status {
            _ if self.fault.is_some() => Status::Chance,
            Status::Together(seats) => Status::Together(seats.iter().skip(self.pending.len()).collect()),
            status => status.clone(),
        }
    }

    pub fn spoilt_by(&self, fault: Fault) -> Self {
        Self { fault: Some(fault.into()), ..self.clone() }
    }
}

impl Position {
    pub fn new(facts: Facts, is_imagined: bool) -> Self {
        Self {
            facts,
            is_imagined,
            tellings: Vec::new(),
            slowness: None,
            lists: Arc::default(),
            pictures: Mutex::default(),
            successor: Mutex::default(),
        }
    }

    /// Another position that is as real as this one.
    pub fn with_facts(&self, facts: Facts) -> Self {
        Self::new(facts, self.is_imagined)
    }

    /// The moves of one seat, or with none the outcomes of chance. There are none for a seat that is not to move.
    pub fn moves(&self, rules: &Rules, seat: Option<Seat>) -> Result<Option<&Moves>, Fault> {
        if let Some(fault) = &self.facts.fault {
            return Err(Fault::clone(fault));
        }
        let lists = self.lists.get_or_init(|| self.list(rules)).as_ref().map_err(Fault::clone)?;
        Ok(lists.iter().find(|(owner, _)| *owner == seat).map(|(_, moves)| moves))
    }

    pub fn picture(&self, rules: &Rules, viewer: Viewer) -> Result<Arc<Picture>, Fault> {
        let mut pictures = self.pictures.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, picture)) = pictures.iter().find(|(known, _)| *known == viewer) {
            return Ok(picture.clone());
        }
        let picture = Arc::new(rules.draw(&self.facts.stage.state, viewer)?);
        pictures.push((viewer, picture.clone()));
        Ok(picture)
    }

    /// The position after a legal move of the lowest seat that is to move, or of chance.
    pub fn after(&self, rules: &Rules, mv: &Move) -> Arc<Self> {
        let mut successor = self.successor.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, known)) = successor.as_ref().filter(|(text, _)| *text == mv.text) {
            return known.clone();
        }
        let spoilt = |fault| self.with_facts(self.facts.spoilt_by(fault));
        let next = Arc::new(self.play(rules, &mv.text).unwrap_or_else(spoilt));
        if !self.is_imagined && next.facts.fault.is_none() {
            *successor = Some((mv.text.clone(), next.clone()));
        }
        next
    }

    /// A position that a seat cannot tell from this one.
    pub fn resample(&self, rules: &Rules, viewer: Seat, luck: &mut Luck) -> Result<Self, Fault> {
        let mut facts = self.facts.clone();
        if rules.program.description.has_secret_fields() {
            facts.stage.state = rules.resample(&facts.stage.state, viewer, luck.below(u32::MAX))?;
        }
        for (seat, text) in facts.pending.iter_mut().filter(|(seat, _)| *seat != viewer) {
            let entries = rules.moves(&facts.stage.state, *seat, false)?.entries;
            *text = entries[luck.below(entries.len() as u32) as usize].mv.text.clone();
        }
        Ok(self.with_facts(facts))
    }

    fn list(&self, rules: &Rules) -> Lists {
        let Stage { state, status } = &self.facts.stage;
        if *status == Status::Chance {
            return Ok(vec![(None, rules.chances(state)?)]);
        }
        status.to_move().iter().map(|seat| Ok((Some(seat), rules.moves(state, seat, !self.is_imagined)?))).collect()
    }

    fn play(&self, rules: &Rules, text: &Arc<str>) -> Result<Self, Fault> {
        if let Some(fault) = self.facts.fault.as_deref().or_else(|| self.lists.get()?.as_ref().err()) {
            return Err(fault.clone());
        }
        let state = &self.facts.stage.state;
        let mover = self.facts.status().to_move().first();
        let began = time_on_long_calls();
        let mut next = match (&self.facts.stage.status, mover) {
            (Status::Together(_), Some(seat)) => self.play_together(rules, seat, text)?,
            (_, Some(seat)) => self.with_facts(Facts::at(rules.play(state, Action::Move(seat, text))?)),
            (_, None) => self.play_chance(rules, text)?,
        };
        if rules.program.description.about.secrets && !self.is_imagined {
            next.tellings = rules.tell([state, &next.with_all_moves_in(rules)?.state], text, mover)?;
        }
        if time_on_long_calls() - began > ACCEPTABLE_TIME {
            let function = if mover.is_some() { "play" } else { "play_chance" };
            next.slowness = Some(rules.program.fault(function, &mlua::Error::runtime(TOO_SLOW)));
        } else if mover.is_none() {
            next.slowness.clone_from(&self.slowness);
        }
        Ok(next)
    }

    fn play_chance(&self, rules: &Rules, text: &str) -> Result<Self, Fault> {
        let action = Action::Chance(text);
        if self.facts.chances_in_a_row == MOST_CHANCES {
            let sentence =
                format!("chance has had {MOST_CHANCES} turns in a row, so state.turn may never go back to a seat");
            return Err(rules.program.fault(action.function(), &mlua::Error::runtime(sentence)));
        }
        let facts = Facts::at(rules.play(&self.facts.stage.state, action)?);
        Ok(self.with_facts(Facts { chances_in_a_row: self.facts.chances_in_a_row + 1, ..facts }))
    }

    fn play_together(&self, rules: &Rules, seat: Seat, text: &Arc<str>) -> Result<Self, Fault> {
        let mut facts = self.facts.clone();
        facts.pending.push((seat, text.clone()));
        if facts.status().to_move().is_empty() {
            let stage = rules.play(&facts.stage.state, Action::Together(&facts.pending))?;
            return Ok(self.with_facts(Facts::at(stage)));
        }
        Ok(Self { lists: self.lists.clone(), ..self.with_facts(facts) })
    }

    /// Where pending moves would lead if each other seat made its first move, or its last if the script fails at that.
    /// This shows which of them are secret.
    fn with_all_moves_in(&self, rules: &Rules) -> Result<Stage, Fault> {
        if self.facts.pending.is_empty() {
            return Ok(self.facts.stage.clone());
        }
        let attempt = |choose: fn(&[Entry]) -> Option<&Entry>| {
            let mut moves = self.facts.pending.clone();
            for seat in self.facts.status().to_move().iter() {
                let chosen = self.moves(rules, Some(seat))?.and_then(|moves| choose(&moves.entries));
                moves.extend(chosen.map(|entry| (seat, entry.mv.text.clone())));
            }
            rules.play(&self.facts.stage.state, Action::Together(&moves))
        };
        attempt(<[_]>::first).or_else(|_| attempt(<[_]>::last))
    }
}
