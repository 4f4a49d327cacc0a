//! A compiled script, which all the matches that use it share.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError, Weak};

use boardroom_shared::scripts::{Fault, Rulebook, Script};
use boardroom_shared::{About, Match, Options, SetupError};

use crate::calls::{Rules, Start};
use crate::description::Description;
use crate::game::Scripted;
use crate::machine::{Machine, compile};
use crate::{mistake, pool};

/// The programs that are in use.
static PROGRAMS: LazyLock<Mutex<HashMap<Arc<Script>, Weak<Program>>>> = LazyLock::new(Mutex::default);
static NEXT_NUMBER: AtomicU64 = AtomicU64::new(0);

pub struct Program {
    number: u64,
    script: Arc<Script>,
    bytecode: Vec<u8>,
    pub description: Description,
    /// The rules under the options that were last asked for, while some match has them.
    latest: Mutex<(Options, Weak<Rules>)>,
}

/// Compiles a script and reads what it says about itself, unless the same one is in use already.
///
/// # Errors
/// With the first mistake in it.
pub fn load(script: &Script) -> Result<Arc<dyn Rulebook>, Fault> {
    let program = find_or_compile(script)?;
    Ok(Arc::new(ScriptedRules { about: Arc::new(program.description.about.clone()), program }))
}

/// What a script has declared.
///
/// # Errors
/// As [`load`].
pub fn describe(script: &Script) -> Result<Description, Fault> {
    Ok(find_or_compile(script)?.description.clone())
}

fn find_or_compile(script: &Script) -> Result<Arc<Program>, Fault> {
    let programs = || PROGRAMS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = programs().get(script).and_then(Weak::upgrade) {
        return Ok(known);
    }
    let program = Arc::new(Program::compile(script)?);
    let mut programs = programs();
    programs.retain(|_, program| program.strong_count() > 0);
    programs.insert(program.script.clone(), Arc::downgrade(&program));
    Ok(program)
}

impl Program {
    fn compile(script: &Script) -> Result<Self, Fault> {
        let fault = |error| mistake::fault(script, line_of_declaration(&script.source), &error);
        let number = NEXT_NUMBER.fetch_add(1, Ordering::Relaxed);
        let bytecode = compile(&script.source).map_err(fault)?;
        let file_stem = script.file.rsplit_once('.').map_or(script.file.as_str(), |(stem, _)| stem);
        let description =
            pool::run(number, &bytecode, |machine| Description::read(machine, file_stem)).map_err(fault)?;
        Ok(Self { number, script: Arc::new(script.clone()), bytecode, description, latest: Mutex::default() })
    }

    /// Does some work in an interpreter. An error that names no line is put down to where `function` begins.
    pub fn run<T>(&self, function: &str, work: impl Fn(&Machine) -> mlua::Result<T>) -> Result<T, Fault> {
        pool::run(self.number, &self.bytecode, work).map_err(|error| self.fault(function, &error))
    }

    pub fn fault(&self, function: &str, error: &mlua::Error) -> Fault {
        let line = self.description.line_of(function).unwrap_or_else(|| line_of_declaration(&self.script.source));
        mistake::fault(&self.script, line, error)
    }

    fn rules(self: &Arc<Self>, options: &Options) -> Result<Arc<Rules>, Fault> {
        let latest = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let known = Some(latest()).filter(|latest| latest.0 == *options).and_then(|latest| latest.1.upgrade());
        let rules = known.map_or_else(|| Rules::new(self.clone(), options).map(Arc::new), Ok)?;
        *latest() = (options.clone(), Arc::downgrade(&rules));
        Ok(rules)
    }
}

/// A table keeps no record of where it was written, so this looks for the usual beginning of the game's.
fn line_of_declaration(source: &str) -> usize {
    source.lines().position(|line| line.starts_with("local game")).map_or(1, |index| index + 1)
}

struct ScriptedRules {
    program: Arc<Program>,
    about: Arc<About>,
}

impl Rulebook for ScriptedRules {
    fn about(&self) -> &Arc<About> {
        &self.about
    }

    fn script(&self) -> Option<&Arc<Script>> {
        Some(&self.program.script)
    }

    fn start(&self, options: Options) -> Result<Match, SetupError> {
        let rules = self.program.rules(&options)?;
        let stage = match rules.start(&options)? {
            Start::Ready(stage) => stage,
            Start::Refused(why) => return Err(SetupError::Option(why)),
        };
        let game = match self.program.description.has("evaluate") {
            true => Match::of(Scripted::<true>::at(rules, stage), self, options),
            false => Match::of(Scripted::<false>::at(rules, stage), self, options),
        };
        Ok(game)
    }
}
