//! The interpreters that each thread keeps, so that no room needs one of its own.
//!
//! A call is first tried in a kept interpreter, with a small budget. If it fails for any reason, it is made again in a
//! new one with the full budget, and that answer stands. So nothing that happened earlier decides whether a call fails.

use std::cell::{Cell, RefCell};
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

use cpu_time::ThreadTime;
use mlua::Result;

use crate::budget::Budget;
use crate::machine::Machine;
use crate::turns::Turns;

/// How many interpreters a thread keeps.
const KEPT: usize = 24;
/// One that holds more bytes than this is made anew for each call. An ordinary one holds a fraction of it.
const LARGEST_KEPT: usize = 2 << 20;
/// So many threads may load a script at once, and as many make a long call, unless there are more cores than this.
const AT_ONCE: usize = 4;

/// What a server does about each call. Both get the number of the program, and may unwind to prevent the call.
pub struct Hooks {
    /// Runs before every call, however quick.
    pub before_call: fn(u64),
    /// Makes a call that may take long, and can move other work off the thread meanwhile.
    pub make_long_call: fn(u64, &mut dyn FnMut()),
}

static HOOKS: OnceLock<Hooks> = OnceLock::new();
/// Loading has turns of its own, so that an ordinary game does not wait behind a slow one.
static LOADS: LazyLock<Turns> = LazyLock::new(turns);
static LONG_CALLS: LazyLock<Turns> = LazyLock::new(turns);

thread_local! {
    /// Each with its program's number, and the most recently used last.
    static MACHINES: RefCell<Vec<(u64, Machine)>> = const { RefCell::new(Vec::new()) };
    static TIME_ON_LONG_CALLS: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// Only the first hooks that are set take effect.
pub fn set_hooks(hooks: Hooks) {
    HOOKS.get_or_init(|| hooks);
}

/// How long this thread has run for calls that needed a second try.
pub fn time_on_long_calls() -> Duration {
    TIME_ON_LONG_CALLS.get()
}

/// `number` tells this bytecode from any other.
pub fn run<T>(number: u64, bytecode: &[u8], work: impl Fn(&Machine) -> Result<T>) -> Result<T> {
    if let Some(hooks) = HOOKS.get() {
        (hooks.before_call)(number);
    }
    let machine = take(number).map_or_else(|| at_length(number, &LOADS, || Machine::new(bytecode)), Ok)?;
    if let Ok(answer) = machine.run(Budget::QUICK, &work) {
        keep(number, machine);
        return Ok(answer);
    }
    drop(machine);
    at_length(number, &LONG_CALLS, || {
        let machine = Machine::new(bytecode)?;
        machine.run(Budget::FULL, &work).inspect(|_| keep(number, machine))
    })
}

fn take(number: u64) -> Option<Machine> {
    MACHINES.with_borrow_mut(|machines| {
        let index = machines.iter().rposition(|(kept, _)| *kept == number)?;
        Some(machines.remove(index).1)
    })
}

fn keep(number: u64, machine: Machine) {
    let is_small = || machine.lua.used_memory() <= LARGEST_KEPT;
    let is_worth_keeping = is_small() || (machine.lua.gc_collect().is_ok() && is_small());
    if !is_worth_keeping {
        return;
    }
    MACHINES.with_borrow_mut(|machines| {
        if machines.len() == KEPT {
            machines.remove(0);
        }
        machines.push((number, machine));
    });
}

fn turns() -> Turns {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Turns::new(AT_ONCE.max(cores))
}

fn at_length<T>(number: u64, turns: &Turns, work: impl Fn() -> T) -> T {
    let start = ThreadTime::now();
    let work_in_turn = || {
        let _turn = turns.wait();
        work()
    };
    let mut answer = None;
    if let Some(hooks) = HOOKS.get() {
        (hooks.make_long_call)(number, &mut || answer = Some(work_in_turn()));
    }
    let answer = answer.unwrap_or_else(work_in_turn);
    TIME_ON_LONG_CALLS.set(time_on_long_calls() + start.elapsed());
    answer
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::compile;

    #[test]
    fn an_interpreter_is_kept_unless_it_holds_much_besides_garbage() {
        let is_kept = |source: &str| {
            run(0, &compile(source).unwrap(), |_| Ok(())).unwrap();
            take(0).is_some()
        };
        assert!(is_kept("return { size = 1 }"));
        assert!(is_kept("return { size = #string.rep('x', 2 ^ 23) }"));
        assert!(!is_kept("return { text = string.rep('x', 2 ^ 23) }"));
    }
}
