//! One interpreter, with one script loaded in it.

use std::rc::Rc;
use std::sync::LazyLock;

use mlua::chunk::{ChunkMode, Compiler};
use mlua::debug::Debug;
use mlua::state::{GcIncParams, GcMode};
use mlua::{Error, Function, Lua, LuaOptions, Result, StdLib, Table, Value, VmState};

use crate::budget::{Balance, Budget};
use crate::upvalue;

/// What errors call the script, whatever its file is called.
pub const SCRIPT: &str = "script";
/// What they call Boardroom's own Luau code.
pub const PRELUDE: &str = "prelude";

/// How far the heap grows between collections, in percent. A small heap stays in the processor's cache, which on a busy
/// server saves more than the extra collections cost.
const GARBAGE_GOAL: i32 = 130;

/// Luau would call these directly, without looking for them among the globals, unless it is told that they can change.
const WITHHELD_BUILTINS: [&str; 9] =
    ["getmetatable", "setmetatable", "rawequal", "rawget", "rawlen", "rawset", "buffer", "integer", "vector"];

/// Each adds to the table that it is given, and may use what the earlier ones put there.
static PRELUDES: LazyLock<[Vec<u8>; 4]> = LazyLock::new(|| {
    let sources = [
        include_str!("prelude/helpers.luau"),
        include_str!("prelude/grids.luau"),
        include_str!("prelude/secrets.luau"),
        include_str!("prelude/sandbox.luau"),
    ];
    sources.map(|source| compile(source).expect("the prelude compiles"))
});

pub fn compile(source: &str) -> Result<Vec<u8>> {
    // At this level of detail, captured variables keep their names.
    Compiler::new().set_optimization_level(2).set_debug_level(2).set_mutable_globals(WITHHELD_BUILTINS).compile(source)
}

pub struct Machine {
    pub lua: Lua,
    /// The table that the script returned.
    pub game: Table,
    /// What is in it, by name, which is quicker to look up here.
    members: Vec<(String, Value)>,
    /// What the prelude offers to the host.
    pub host: Table,
    /// Fails if the script has changed a variable that outlives a call.
    check_locals: Function,
    balance: Rc<Balance>,
}

impl Machine {
    /// `bytecode` must have come from [`compile`].
    pub fn new(bytecode: &[u8]) -> Result<Self> {
        let libraries = StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::BIT | StdLib::MATH | StdLib::DEBUG;
        let lua = Lua::new_with(libraries, LuaOptions::new())?;
        lua.gc_set_mode(GcMode::Incremental(GcIncParams::default().goal(GARBAGE_GOAL)));
        lua.globals().set_safeenv(true);
        let chunk = |name, bytes| lua.load(bytes).set_name(format!("={name}")).set_mode(ChunkMode::Binary);
        let host = lua.create_table_from([("upvalue", upvalue::reader(&lua)?)])?;
        for prelude in PRELUDES.iter() {
            chunk(PRELUDE, prelude.as_slice()).call::<()>(&host)?;
        }
        let globals: Table = host.get("globals")?;
        globals.set_safeenv(true);
        // Loading looks names up in these, whatever environment the chunk is given afterwards.
        lua.set_globals(globals)?;

        let balance = Rc::new(Balance::new(Budget::FULL));
        let payer = balance.clone();
        lua.set_interrupt(move |lua| payer.take_step().map(|()| VmState::Continue).map_err(|why| stopped(lua, why)));
        grant(&lua, &balance, Budget::FULL)?;
        let Value::Table(game) = chunk(SCRIPT, bytecode).call(())? else {
            return Err(Error::runtime("a script must end with return game, where game is a table"));
        };
        let members = game.pairs().filter_map(Result::ok).collect();
        let check_locals = host.get::<Function>("seal")?.call(&game)?;
        Ok(Self { lua, game, members, host, check_locals, balance })
    }

    /// Does some work within a budget. After an error, the machine must not be used again.
    pub fn run<T>(&self, budget: Budget, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        grant(&self.lua, &self.balance, budget)?;
        let answer = work(self)?;
        self.check_locals.call::<()>(())?;
        Ok(answer)
    }

    pub fn member(&self, name: &str) -> &Value {
        self.members.iter().find(|(key, _)| key == name).map_or(&Value::Nil, |(_, value)| value)
    }
}

/// An error that names the line which the script has reached.
fn stopped(lua: &Lua, why: &str) -> Error {
    let line_if_scripts =
        |frame: &Debug| frame.current_line().filter(|_| frame.source().short_src.as_deref() == Some(SCRIPT));
    let line = (0..).map_while(|level| lua.inspect_stack(level, line_if_scripts)).flatten().next();
    Error::runtime(line.map_or(why.into(), |line| format!("{SCRIPT}:{line}: {why}")))
}

fn grant(lua: &Lua, balance: &Balance, budget: Budget) -> Result<()> {
    balance.refill(budget);
    lua.set_memory_limit(lua.used_memory() + budget.bytes).map(drop)
}
