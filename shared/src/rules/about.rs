//! What a game says about itself.

use serde::{Deserialize, Serialize};

use crate::OptionSpec;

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
}

impl About {
    /// Starts a description, with no help or options yet.
    pub fn new(id: &str, name: &str, summary: &str) -> Self {
        let (id, name, summary) = (id.into(), name.into(), summary.into());
        Self { id, name, summary, rules: Vec::new(), notation: String::new(), options: Vec::new() }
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

    /// Declares an option. By convention, one named `players` sets the number of seats.
    #[must_use]
    pub fn option(mut self, option: OptionSpec) -> Self {
        self.options.push(option);
        self
    }
}
