//! The list of games that a server or a client offers.

use std::sync::Arc;

use rand::Rng;

use super::any_history::AnyHistory;
use super::history::History;
use crate::text::{quote, suggest};
use crate::{About, Game, Luck, Match, Options, Save, SeatKind, SetupError};

/// The games on offer. [`Catalogue::standard`] has Boardroom's own.
#[derive(Clone, Default)]
pub struct Catalogue {
    entries: Vec<Entry>,
}

#[derive(Clone)]
struct Entry {
    about: Arc<About>,
    check_options: fn(&Options) -> Result<(), String>,
    shuffle_options: fn(Options, &mut Luck) -> Options,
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
        self.entries.push(Entry {
            about,
            check_options: G::check_options,
            shuffle_options: G::shuffle_options,
            start: |about, options| Box::new(History::new(G::new(options), about)),
        });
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
        (entry.check_options)(&options).map_err(SetupError::Option)?;
        Ok(Match::new(entry.about.clone(), (entry.start)(&entry.about, &options), options))
    }

    /// Gets a game that has not begun ready to be played: draws what its options leave to chance, such as a shuffled
    /// start, and checks that each engine in its seats is among `engines` and plays it.
    ///
    /// # Errors
    /// If the game, an option or an engine is unknown.
    #[doc(hidden)]
    pub fn set_up(&self, save: &mut Save, engines: &[SeatKind], rng: &mut dyn Rng) -> Result<(), SetupError> {
        if !save.moves.is_empty() || !save.undone.is_empty() {
            return Ok(());
        }
        let entry = self.find(&save.game)?;
        if let Some(unknown) = save.seats.iter().find(|kind| kind.is_engine() && !engines.contains(kind)) {
            return Err(unknown.not_among(engines));
        }
        save.options = (entry.shuffle_options)(save.options.complete(&entry.about)?, &mut Luck::from_rng(rng));
        Ok(())
    }

    fn find(&self, game: &str) -> Result<&Entry, SetupError> {
        self.entries.iter().find(|entry| entry.about.id.eq_ignore_ascii_case(game.trim())).ok_or_else(|| {
            let ids = self.games().map(|about| about.id.as_str());
            SetupError::Game(format!("there is no game {}; {}", quote(game), suggest(game, ids)))
        })
    }
}
