//! The list of games that a server or a client offers.

use std::marker::PhantomData;
use std::sync::Arc;

use rand::Rng;

use super::rulebook::{Loader, Rulebook, Script};
use crate::rules::tactics::EngineGame;
use crate::text::{quote, suggest};
use crate::vocabulary::error::Fault;
use crate::{About, Game, Luck, Match, Options, Save, SeatKind, SetupError};

/// The games on offer. [`Catalogue::standard`] has Boardroom's own.
#[derive(Clone, Default)]
pub struct Catalogue {
    entries: Vec<Arc<dyn Rulebook>>,
    /// The ids of the games that come with Boardroom, which a program's own games may replace.
    standard: Vec<String>,
    loader: Option<Loader>,
}

/// A game that is compiled in.
struct Compiled<G> {
    about: Arc<About>,
    game: PhantomData<fn() -> G>,
}

impl<G: Game> Rulebook for Compiled<G> {
    fn about(&self) -> &Arc<About> {
        &self.about
    }

    fn engine_game(&self) -> Option<EngineGame> {
        G::TACTICS.engine_game
    }

    fn shuffle_options(&self, options: Options, luck: &mut Luck) -> Options {
        G::shuffle_options(options, luck)
    }

    fn start(&self, options: Options) -> Result<Match, SetupError> {
        G::check_options(&options).map_err(SetupError::Option)?;
        Ok(Match::of(G::new(&options), self, options))
    }
}

impl Catalogue {
    /// Adds a game. It takes the place of any of Boardroom's own that has the same id, so a program keeps its game
    /// when a later Boardroom brings one of that name.
    ///
    /// # Panics
    /// If another game that was added this way has the same id.
    #[must_use]
    pub fn with<G: Game>(mut self) -> Self {
        let about = Arc::new(G::about());
        let has_same_id = |id: &String| id.eq_ignore_ascii_case(&about.id);
        let is_standard = self.standard.iter().any(has_same_id);
        self.standard.retain(|id| !has_same_id(id));
        self.entries.retain(|entry| {
            let is_replaceable = is_standard || entry.script().is_some();
            !(is_replaceable && has_same_id(&entry.about().id))
        });
        assert!(self.find(&about.id).is_err(), "two games have the id {}", about.id);
        self.entries.push(Arc::new(Compiled::<G> { about, game: PhantomData }));
        self
    }

    /// Marks all the games so far as Boardroom's own.
    pub(crate) fn into_standard(self) -> Self {
        Self { standard: self.games().map(|about| about.id.clone()).collect(), ..self }
    }

    /// Adds a scripted game, in place of any script that has its id.
    ///
    /// # Errors
    /// If a game that is compiled in has its id. Rooms of that game keep no copy of their rules.
    #[doc(hidden)]
    pub fn add_script(&mut self, rules: Arc<dyn Rulebook>) -> Result<(), Fault> {
        let id = &rules.about().id;
        match self.entries.iter_mut().find(|entry| entry.about().id == *id) {
            None => self.entries.push(rules),
            Some(entry) if entry.script().is_some() => *entry = rules,
            Some(_) => {
                let file = rules.script().map(|script| script.file.clone()).unwrap_or_default();
                let sentence = format!("a built-in game has the id {id}; rename the file, or set game.id");
                return Err(Fault { file, line: 0, sentence });
            }
        }
        Ok(())
    }

    /// Lets rooms that keep a script of their own be opened.
    #[doc(hidden)]
    #[must_use]
    pub fn with_loader(self, loader: Loader) -> Self {
        Self { loader: Some(loader), ..self }
    }

    /// The same games, with this script among them.
    ///
    /// # Errors
    /// If it fails, or this catalogue has no loader.
    #[doc(hidden)]
    pub fn with_script(&self, script: &Script) -> Result<Self, SetupError> {
        let load = self.loader.ok_or_else(|| SetupError::Game("this program cannot run scripts".into()))?;
        let rules = load(script)?;
        let others = self.entries.iter().filter(|entry| entry.about().id != rules.about().id);
        Ok(Self { entries: others.chain([&rules]).cloned().collect(), ..self.clone() })
    }

    /// A game's text, if it is a script.
    #[doc(hidden)]
    pub fn script(&self, game: &str) -> Option<&Arc<Script>> {
        self.find(game).ok()?.script()
    }

    /// The game that outside engines know one as, if they know it.
    pub(crate) fn engine_game(&self, game: &str) -> Option<EngineGame> {
        self.find(game).ok()?.engine_game()
    }

    /// The games, in the order they were added.
    pub fn games(&self) -> impl Iterator<Item = &About> + Clone {
        self.entries.iter().map(|entry| &**entry.about())
    }

    /// The game with this id, in any letter case.
    ///
    /// # Errors
    /// If there is none.
    pub fn about(&self, game: &str) -> Result<&About, SetupError> {
        Ok(self.find(game)?.about())
    }

    /// Starts a match.
    ///
    /// # Errors
    /// If the game or an option is unknown, or an option's value is not allowed.
    pub fn start(&self, game: &str, options: &Options) -> Result<Match, SetupError> {
        let entry = self.find(game)?;
        entry.start(options.complete(entry.about())?)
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
        save.options = entry.shuffle_options(save.options.complete(entry.about())?, &mut Luck::from_rng(rng));
        Ok(())
    }

    fn find(&self, game: &str) -> Result<&Arc<dyn Rulebook>, SetupError> {
        self.entries.iter().find(|entry| entry.about().id.eq_ignore_ascii_case(game.trim())).ok_or_else(|| {
            let ids = self.games().map(|about| about.id.as_str());
            SetupError::Game(format!("there is no game {}; {}", quote(game), suggest(game, ids)))
        })
    }
}
