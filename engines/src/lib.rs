//! Outside engines, run as child processes. This is for Boardroom's server and client, and for no other program.
//! Anything in it may change in any version.
#![doc(hidden)]

mod conversation;
mod flags;
mod process;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use boardroom_shared::engines::{Answer, Dialect, Question};
use boardroom_shared::{Catalogue, SeatKind};

pub use self::flags::EngineFlags;
use self::flags::{Declaration, Protocol};
use self::process::{Fault, Process};

/// How much longer than its time an engine may take, which allows for its start.
pub const GRACE: Duration = Duration::from_secs(10);
/// How long an engine that has hung is left alone, so that not every move waits for it.
const REST: Duration = Duration::from_secs(60);

/// The engines that the flags name. Each has as many processes as it has been asked questions at once.
#[derive(Default)]
pub struct Engines(Vec<Engine>);

struct Engine {
    declaration: Declaration,
    options: Vec<(String, String)>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    idle: Vec<Process>,
    hung_at: Option<Instant>,
}

impl Engines {
    /// Starts nothing yet.
    ///
    /// # Errors
    /// If two engines have one name, or an option is for none that speaks UCI.
    pub fn new(flags: &EngineFlags) -> Result<Self, String> {
        let mut engines = Self::default();
        for declaration in flags.engines.iter().cloned() {
            if engines.find(declaration.name).is_some() {
                return Err(format!("two engines are called {}", declaration.name));
            }
            engines.0.push(Engine { declaration, options: Vec::new(), state: Mutex::default() });
        }
        for option in &flags.options {
            let is_meant = |it: &&mut Engine| it.declaration.name == option.engine && it.speaks(Dialect::Uci);
            let engine = engines.0.iter_mut().find(is_meant);
            let engine =
                engine.ok_or_else(|| format!("there is an option for {}, but no such UCI engine", option.engine))?;
            engine.options.push((option.key.clone(), option.value.clone()));
        }
        Ok(engines)
    }

    /// The names of them all.
    pub fn names(&self) -> impl Iterator<Item = SeatKind> {
        self.0.iter().map(|engine| engine.declaration.name)
    }

    /// Those that can take a seat in a room of a game.
    pub fn for_game(&self, catalogue: &Catalogue, game: &str) -> Vec<SeatKind> {
        let dialect = Dialect::of(catalogue, game);
        let able = self.0.iter().filter(|engine| dialect.is_some_and(|dialect| engine.speaks(dialect)));
        able.map(|engine| engine.declaration.name).collect()
    }

    /// The command of one that speaks Boardroom's own protocol.
    pub fn program(&self, name: SeatKind) -> Option<&[String]> {
        let Declaration { protocol, command, .. } = &self.find(name)?.declaration;
        (*protocol == Protocol::Boardroom).then_some(command)
    }

    /// Waits for an engine's move, for no longer than `time` and the [`GRACE`].
    ///
    /// # Errors
    /// With what the engine did, as the end of a sentence about it.
    pub fn ask(&self, question: &Question, time: Duration) -> Result<Answer, String> {
        let engine = self.find(question.engine).filter(|engine| engine.speaks(question.dialect));
        let word = engine.ok_or("is not set up here")?.ask(question, time).map_err(|fault| fault.to_string())?;
        question.read(&word)
    }

    fn find(&self, name: SeatKind) -> Option<&Engine> {
        self.0.iter().find(|engine| engine.declaration.name == name)
    }
}

impl Engine {
    fn speaks(&self, dialect: Dialect) -> bool {
        self.declaration.protocol == Protocol::Engine(dialect)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn ask(&self, question: &Question, time: Duration) -> Result<String, Fault> {
        if self.state().hung_at.is_some_and(|at| at.elapsed() < REST) {
            return Err(Fault::Silent);
        }
        let deadline = Instant::now() + time + GRACE;
        let put_to = |mut process: Process| {
            let word = conversation::ask(&mut process, question, time, deadline)?;
            self.state().idle.push(process);
            Ok(word)
        };
        let put_to_new = || {
            let mut process = Process::start(&self.declaration.command)?;
            conversation::greet(&mut process, question.dialect, &self.options, deadline)?;
            put_to(process)
        };
        let idle = self.state().idle.pop();
        let answer = match idle.map(put_to) {
            // One that was idle may have ended meanwhile.
            None | Some(Err(Fault::Ended)) => put_to_new(),
            Some(answer) => answer,
        };
        if matches!(answer, Err(Fault::Silent)) {
            self.state().hung_at = Some(Instant::now());
        }
        answer
    }
}
