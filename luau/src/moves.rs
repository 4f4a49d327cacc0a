//! The moves that a script lists: how typed text finds one, and what is pointed at to make each.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use boardroom_shared::text::quote;
use boardroom_shared::view::{Kind, Menu, Pick};
use mlua::{Error, Result};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::field::Field;
use crate::look::Look;

/// The most bytes of a move.
const LONGEST: usize = 100;
const HEAVIEST: u32 = 100_000;

/// A move or an outcome of chance.
#[derive(Clone)]
pub struct Move {
    pub text: Arc<str>,
    pub picks: Arc<[Pick]>,
}

impl Move {
    pub fn named(text: &str) -> Self {
        Self { text: text.into(), picks: Arc::default() }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

pub struct Entry {
    pub mv: Move,
    pub weight: u32,
    aliases: Vec<String>,
}

/// All the moves of one seat, or all the outcomes of chance.
pub struct Moves {
    pub entries: Vec<Entry>,
    /// Whether some move takes several cards, so that picks may come in any order and are then confirmed.
    pub is_gathered: bool,
    pub menus: Vec<Menu>,
}

impl Moves {
    /// With no `look`, the moves are for a bot or for chance, and nobody will point at them.
    pub fn read(field: &Field, look: Option<&Look>) -> Result<Self> {
        let mut entries = merge_repeats(field.list(|entry| read_entry(entry, look))?);
        let takes_cards = |look: &Look, picks: &[Pick]| picks.len() > 1 && picks.iter().all(|&pick| look.is_card(pick));
        let is_gathered = look.is_some_and(|look| entries.iter().any(|entry| takes_cards(look, &entry.mv.picks)));
        let lookalikes = if look.is_some() { find_lookalikes(&entries, is_gathered) } else { Vec::new() };
        let menus = menus_of(lookalikes.iter().map(|&index| &entries[index].mv));
        for index in lookalikes {
            entries[index].mv.picks = Arc::default();
        }
        Ok(Self { entries, is_gathered, menus })
    }

    pub fn iter(&self) -> impl Iterator<Item = &Move> {
        self.entries.iter().map(|entry| &entry.mv)
    }

    pub fn has(&self, mv: &Move) -> bool {
        self.iter().any(|listed| listed.text == mv.text)
    }

    /// The move that is spelt so, or else the first that is spelt so but for case and spaces.
    pub fn find(&self, typed: &str) -> Option<&Move> {
        self.iter().find(|mv| *mv.text == *typed).or_else(|| {
            let wanted = loosely(typed);
            let is_meant = |entry: &&Entry| {
                loosely(&entry.mv.text) == wanted
                    || entry.aliases.iter().any(|alias| loosely(alias) == wanted)
                    || (self.is_gathered && sorted_words(&entry.mv.text) == sorted_words(typed))
            };
            let spelt = self.entries.iter().find(is_meant).map(|entry| &entry.mv);
            spelt.or_else(|| self.find_without_verb(&wanted)).or_else(|| self.find_without_dashes(&wanted))
        })
    }

    /// The only move that is some word and then this, so that `9d` will do for `play 9D`.
    fn find_without_verb(&self, wanted: &str) -> Option<&Move> {
        self.only(|mv| !mv.picks.is_empty() && mv.text.split_once(' ').is_some_and(|(_, rest)| loosely(rest) == wanted))
    }

    /// The only move that is this with dashes between its picks, so that `c2c3` will do for `c2-c3`.
    fn find_without_dashes(&self, wanted: &str) -> Option<&Move> {
        let has_minus = |mv: &Move| mv.text.split(' ').any(|word| word.starts_with('-'));
        self.only(|mv| mv.picks.len() > 1 && !has_minus(mv) && loosely(&mv.text.replace('-', " ")) == wanted)
    }

    fn only(&self, is_meant: impl Fn(&Move) -> bool) -> Option<&Move> {
        let mut meant = self.iter().filter(|mv| is_meant(mv));
        meant.next().filter(|_| meant.next().is_none())
    }

    /// The move that has just these picks in any order, and the picks that could be added to make another.
    pub fn gather(&self, picks: &[Pick]) -> (Option<&Move>, Vec<Vec<Pick>>) {
        let mut whole = None;
        let mut next = Vec::new();
        let count_shared = |mv: &Move| mv.picks.iter().filter(|pick| picks.contains(pick)).count();
        for mv in self.iter().filter(|mv| !mv.picks.is_empty() && count_shared(mv) == picks.len()) {
            if mv.picks.len() == picks.len() {
                whole = Some(mv);
            }
            for step in mv.picks.iter().filter(|pick| !picks.contains(pick)).map(|&pick| vec![pick]) {
                if !next.contains(&step) {
                    next.push(step);
                }
            }
        }
        (whole, next)
    }
}

fn read_entry(field: &Field, look: Option<&Look>) -> Result<Entry> {
    if !field.is_table() {
        let text = read_text(field)?;
        let picks = look.map(|look| picks_named_in(&text, look)).unwrap_or_default();
        return Ok(Entry { mv: Move { text, picks: picks.into() }, weight: 1, aliases: Vec::new() });
    }
    let listed = field.record(&["move", "picks", "aliases", "weight"])?;
    let text = listed.required("move", read_text)?;
    let picks = match (look, listed.get("picks")) {
        (Some(look), Some(picks)) => picks.one_or_list(|pick| read_pick(pick, look))?,
        (Some(look), None) => picks_named_in(&text, look),
        (None, _) => Vec::new(),
    };
    Ok(Entry {
        mv: Move { text, picks: picks.into() },
        weight: listed.optional("weight", |weight| weight.whole(1..=HEAVIEST))?.unwrap_or(1),
        aliases: listed.or_default("aliases", |aliases| aliases.one_or_list(Field::text))?,
    })
}

fn read_text(field: &Field) -> Result<Arc<str>> {
    let text = field.name()?;
    if text.len() > LONGEST || text.split(' ').any(str::is_empty) {
        return Err(field.must_be(format!("1 to {LONGEST} bytes, with single spaces between its words")));
    }
    Ok(text.as_ref().into())
}

fn read_pick(field: &Field, look: &Look) -> Result<Pick> {
    let name = field.name()?;
    look.pick(&name).ok_or_else(|| {
        Error::runtime(format!("a move picks {}, which is no cell, and is not among the board's pieces", quote(&name)))
    })
}

/// The cells and pieces that a move names: `d2-d3xa1` names three, and `play QS` one.
fn picks_named_in(text: &str, look: &Look) -> Vec<Pick> {
    if let Some(pick) = look.pick(text) {
        return vec![pick];
    }
    let in_word = |word: &str| match look.pick(word) {
        Some(pick) => vec![pick],
        None => word.split('x').map(|part| look.pick(part)).collect::<Option<_>>().unwrap_or_default(),
    };
    text.split([' ', '-', '=', ',', '/', '@', ':']).flat_map(in_word).collect()
}

/// A pile with two of one card deals it twice as often, and a hand with two offers it once.
fn merge_repeats(entries: Vec<Entry>) -> Vec<Entry> {
    let mut merged = Vec::<Entry>::with_capacity(entries.len());
    let mut places = FxHashMap::with_capacity_and_hasher(entries.len(), FxBuildHasher);
    for entry in entries {
        let place = *places.entry(entry.mv.text.clone()).or_insert(merged.len());
        match merged.get_mut(place) {
            Some(earlier) => earlier.weight += entry.weight,
            None => merged.push(entry),
        }
    }
    merged
}

/// The index of each move that pointing could not tell from another, and that must therefore be a button.
fn find_lookalikes(entries: &[Entry], is_gathered: bool) -> Vec<usize> {
    let route = |entry: &Entry| {
        let mut picks = entry.mv.picks.clone();
        if is_gathered {
            Arc::make_mut(&mut picks).sort_unstable();
        }
        picks
    };
    let mut routes = Vec::from_iter(entries.iter().map(route).zip(0..));
    routes.sort_unstable();
    let mut lookalikes = BTreeSet::<usize>::new();
    for [(route, index), (next, next_index)] in routes.array_windows() {
        if route == next {
            lookalikes.extend([index, next_index]);
        } else if next.starts_with(route) && !is_gathered {
            lookalikes.insert(*index);
        }
    }
    // Pointing at a card for the second time puts it back.
    let has_twins = |route: &[Pick]| is_gathered && route.windows(2).any(|pair| pair[0] == pair[1]);
    lookalikes.extend(routes.iter().filter(|(route, _)| has_twins(route)).map(|(_, index)| index));
    Vec::from_iter(lookalikes)
}

/// Sorts moves by the piece that they pick first, and leaves out those that begin with none.
fn menus_of<'a>(moves: impl Iterator<Item = &'a Move>) -> Vec<Menu> {
    let mut menus = BTreeMap::<Kind, Vec<String>>::new();
    for mv in moves {
        if let Some(&Pick::Piece(piece)) = mv.picks.first() {
            menus.entry(piece).or_default().push(mv.to_string());
        }
    }
    menus.into_iter().map(|(piece, moves)| Menu { piece, moves }).collect()
}

/// A move in lower case with no spaces, and with a ten as a card's code has it.
fn loosely(text: &str) -> String {
    text.split([' ', ',']).map(word_loosely).collect()
}

fn word_loosely(word: &str) -> String {
    let word = word.to_lowercase();
    match word.strip_prefix("10") {
        Some(suit @ ("c" | "d" | "h" | "s")) => format!("t{suit}"),
        _ => word,
    }
}

fn sorted_words(text: &str) -> Vec<String> {
    let mut words = Vec::from_iter(text.split([' ', ',']).filter(|word| !word.is_empty()).map(word_loosely));
    words.sort_unstable();
    words
}
