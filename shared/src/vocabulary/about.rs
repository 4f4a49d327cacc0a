//! What a game says about itself.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::json::is_default;
use crate::{OptionSpec, Options};

/// A game's name, options and help, from which menus, forms and help pages are made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[non_exhaustive]
pub struct About {
    /// The short name in commands, messages and saves, in lower case: `saw`.
    pub id: String,
    /// The name that people read.
    pub name: String,
    /// One line for a list of games.
    pub summary: String,
    /// The rules, a paragraph at a time.
    pub rules: Vec<String>,
    /// How a move is written, with its aliases.
    pub notation: String,
    /// What can be chosen before play.
    pub options: Vec<OptionSpec>,
    /// What is said of a player who makes one of these moves, in place of "played" and the move.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub phrases: BTreeMap<String, String>,
    /// What stands before a move in a sentence, if the move alone would be misread: "column".
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub move_noun: String,
    /// A sentence on which seat the game favours, if it clearly favours one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub imbalance: String,
    /// Whether it has dice, a deck or the like.
    #[serde(default, skip_serializing_if = "is_default")]
    pub chance: bool,
    /// Whether anything is hidden from anyone until the game is over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secrets: bool,
    /// Whether a turn with only one legal move plays itself.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub plays_forced_moves: bool,
    /// The kind of file that other programs keep it in, if Boardroom reads and writes one: `pgn`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[doc(hidden)]
    pub record_format: String,
    /// The heading that it is listed under: "Board games".
    #[serde(default, skip_serializing_if = "is_default")]
    pub group: String,
}

impl About {
    /// Starts a description, with no help or options yet.
    pub fn new(id: &str, name: &str, summary: &str) -> Self {
        Self {
            id: id.into(),
            name: name.into(),
            summary: summary.into(),
            rules: Vec::new(),
            notation: String::new(),
            options: Vec::new(),
            phrases: BTreeMap::new(),
            move_noun: String::new(),
            imbalance: String::new(),
            chance: false,
            secrets: false,
            plays_forced_moves: false,
            record_format: String::new(),
            group: String::new(),
        }
    }

    /// Lists the game under a heading, with the others that have the same. Games that have none come first.
    #[must_use]
    pub fn in_group(self, heading: &str) -> Self {
        Self { group: heading.into(), ..self }
    }

    /// Adds a paragraph to the rules.
    #[must_use]
    pub fn rule(mut self, paragraph: &str) -> Self {
        self.rules.push(paragraph.into());
        self
    }

    /// Says how a move is written.
    #[must_use]
    pub fn notation(mut self, text: &str) -> Self {
        self.notation = text.into();
        self
    }

    /// Declares an option. One named `players` is taken to be made by [`OptionSpec::seats`].
    #[must_use]
    pub fn option(mut self, mut option: OptionSpec) -> Self {
        option.sets_seats |= option.key == "players";
        self.options.push(option);
        self
    }

    /// Says how to tell of a move: with `phrase("pass", "passed")` it is "Ann passed", and not "Ann played pass".
    /// The phrase also stands for the first word of a longer move.
    #[must_use]
    pub fn phrase(mut self, canonical_move: &str, phrase: &str) -> Self {
        self.phrases.insert(canonical_move.into(), phrase.into());
        self
    }

    /// Says what a move is: with `move_noun("column")` it is "take back column 3", and not "take back 3".
    #[must_use]
    pub fn move_noun(mut self, noun: &str) -> Self {
        self.move_noun = noun.into();
        self
    }

    /// Says which seat the game favours. Forms show this, and offer a pair of games with the seats swapped.
    #[must_use]
    pub fn imbalance(mut self, sentence: &str) -> Self {
        self.imbalance = sentence.into();
        self
    }

    /// Declares that the status can be [`Chance`](crate::Status::Chance).
    #[must_use]
    pub fn with_chance(self) -> Self {
        Self { chance: true, ..self }
    }

    /// Declares that the game hides something, or that its status can be [`Together`](crate::Status::Together).
    #[must_use]
    pub fn with_secrets(self) -> Self {
        Self { secrets: true, ..self }
    }

    /// Has a room play any move that is the only legal one, and lets a save leave such moves out. A game with secrets
    /// cannot have this, as it would give away that a player had no choice.
    #[must_use]
    pub fn with_forced_moves_played(self) -> Self {
        Self { plays_forced_moves: true, ..self }
    }

    /// Declares the kind of file that other programs keep the game in, by its extension.
    pub(crate) fn with_records(self, format: &str) -> Self {
        Self { record_format: format.into(), ..self }
    }

    /// Whether it has chance or secrets, so that taking a move back gives a second roll or a second look.
    #[doc(hidden)]
    pub fn is_uncertain(&self) -> bool {
        self.chance || self.secrets
    }

    /// A move as a sentence names it.
    #[doc(hidden)]
    pub fn call(&self, canonical_move: &str) -> String {
        let noun = if self.phrases.contains_key(canonical_move) { "the" } else { &self.move_noun };
        format!("{noun} {canonical_move}").trim_start().into()
    }

    /// The values of the options, in words: "8 by 8, 2 players".
    #[doc(hidden)]
    pub fn describe(&self, options: &Options) -> String {
        let phrases = self.options.iter().filter_map(|option| option.describe(options));
        phrases.collect::<Vec<_>>().join(", ")
    }

    /// The option that sets the number of seats, if there is one.
    #[doc(hidden)]
    pub fn seats_option(&self) -> Option<&OptionSpec> {
        self.options.iter().find(|option| option.sets_seats)
    }
}
