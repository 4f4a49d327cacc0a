//! The list of games that a server or a client offers.

use std::sync::Arc;

use super::any_history::AnyHistory;
use super::history::History;
use crate::text::{quote, suggest};
use crate::{About, Game, Match, Options, SetupError};

/// The games on offer. [`Catalogue::standard`] has Boardroom's own.
#[derive(Clone, Default)]
pub struct Catalogue {
    entries: Vec<Entry>,
}

#[derive(Clone)]
struct Entry {
    about: Arc<About>,
    start: fn(&About, &Options) -> Box<dyn AnyHistory>,
}

impl Catalogue {
    /// Adds a game.
    ///
    /// # Panics
    /// If another game has the same id.
    #[must_use]
    pub fn with<G: Game>(mut self) -> Self {
        let about = Arc::new(G::about());
        assert!(self.find(&about.id).is_err(), "two games have the id {}", about.id);
        self.entries.push(Entry { about, start: |about, options| Box::new(History::new(G::new(options), about)) });
        self
    }

    /// The games, in the order they were added.
    pub fn games(&self) -> impl Iterator<Item = &About> + Clone {
        self.entries.iter().map(|entry| &*entry.about)
    }

    /// The game with this id, in any letter case.
    ///
    /// # Errors
    /// If there is none.
    pub fn about(&self, game: &str) -> Result<&About, SetupError> {
        Ok(&self.find(game)?.about)
    }

    /// Starts a match.
    ///
    /// # Errors
    /// If the game or an option is unknown, or an option's value is not allowed.
    pub fn start(&self, game: &str, options: &Options) -> Result<Match, SetupError> {
        let entry = self.find(game)?;
        let options = options.complete(&entry.about)?;
        Ok(Match::new(entry.about.clone(), (entry.start)(&entry.about, &options), options))
    }

    fn find(&self, game: &str) -> Result<&Entry, SetupError> {
        self.entries.iter().find(|entry| entry.about.id.eq_ignore_ascii_case(game.trim())).ok_or_else(|| {
            let ids = self.games().map(|about| about.id.as_str());
            SetupError::Game(format!("there is no game {}; {}", quote(game), suggest(game, ids)))
        })
    }
}
