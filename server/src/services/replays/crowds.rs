//! Counting each script's slow replays, and abandoning a replay whose script has too many.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use boardroom_luau::Hooks;
use boardroom_shared::protocol::Refusal;

use super::{CROWDED, MOST_SLOW_OF_A_SCRIPT, RULES_FAILED};

pub const HOOKS: Hooks = Hooks { before_call, make_long_call };

/// How many slow replays there are, for the number of each program that has any.
static SLOW: Mutex<BTreeMap<u64, usize>> = Mutex::new(BTreeMap::new());

thread_local! {
    static REPLAY: RefCell<Option<Replay>> = const { RefCell::new(None) };
}

/// How far the replay on this thread has come.
enum Replay {
    /// It is on a thread that serves rooms, so only a long call takes another.
    Small,
    /// It holds up the line until then.
    InLine {
        until: Instant,
    },
    Slow {
        _place: SlowPlace,
    },
}

/// What unwinds a replay that is abandoned. It is no panic, so nothing is logged.
struct Abandoned;

/// Does a little work, which may be abandoned at any call of a script, and so must change nothing but its own values.
pub fn run_here<T>(work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    run(Replay::Small, work)
}

/// The same, for work that has a thread of its own, and is slow if it outlasts its head start.
pub fn run_with_head_start<T>(head_start: Duration, work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    run(Replay::InLine { until: Instant::now() + head_start }, work)
}

fn run<T>(replay: Replay, work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    REPLAY.set(Some(replay));
    let result = catch_unwind(AssertUnwindSafe(work));
    REPLAY.set(None);
    result.unwrap_or_else(|cause| Err(if cause.is::<Abandoned>() { CROWDED } else { RULES_FAILED }))
}

/// If there would be no place for a replay once it is slow, it gives up at once, and so holds up nobody.
fn before_call(program: u64) {
    REPLAY.with_borrow_mut(|replay| {
        let Some(Replay::InLine { until }) = *replay else { return };
        if Instant::now() >= until {
            *replay = Some(Replay::Slow { _place: SlowPlace::take(program) });
        } else if slow_counts().get(&program) == Some(&MOST_SLOW_OF_A_SCRIPT) {
            abandon();
        }
    });
}

/// Makes a long call of a script, while this thread's other tasks move to another.
fn make_long_call(program: u64, call: &mut dyn FnMut()) {
    REPLAY.with_borrow_mut(|replay| {
        if let Some(Replay::Small | Replay::InLine { .. }) = replay {
            *replay = Some(Replay::Slow { _place: SlowPlace::take(program) });
        }
    });
    tokio::task::block_in_place(call);
}

fn abandon() -> ! {
    resume_unwind(Box::new(Abandoned))
}

/// One of a program's places in [`SLOW`].
struct SlowPlace(u64);

impl SlowPlace {
    /// Abandons the replay if there is none left.
    fn take(program: u64) -> Self {
        let mut counts = slow_counts();
        let count = counts.entry(program).or_default();
        if *count == MOST_SLOW_OF_A_SCRIPT {
            drop(counts);
            abandon();
        }
        *count += 1;
        Self(program)
    }
}

impl Drop for SlowPlace {
    fn drop(&mut self) {
        let mut counts = slow_counts();
        counts.entry(self.0).and_modify(|count| *count -= 1);
        counts.retain(|_, count| *count > 0);
    }
}

fn slow_counts() -> MutexGuard<'static, BTreeMap<u64, usize>> {
    SLOW.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    fn crowd_of(program: u64) -> Vec<SlowPlace> {
        (0..MOST_SLOW_OF_A_SCRIPT).map(|_| SlowPlace::take(program)).collect()
    }

    /// Both kinds of call return how many of the program's replays are slow afterwards.
    fn quick_call(program: u64) -> Result<usize, Refusal> {
        before_call(program);
        Ok(slow_counts().get(&program).copied().unwrap_or_default())
    }

    fn long_call(program: u64) -> Result<usize, Refusal> {
        make_long_call(program, &mut || {});
        quick_call(program)
    }

    #[test]
    fn in_a_crowd_a_small_replay_is_refused_only_for_a_long_call_of_the_same_script() {
        let crowd = crowd_of(1);
        assert_eq!(run_here(|| long_call(1)), Err(CROWDED));
        assert_eq!(run_here(|| quick_call(1)), Ok(crowd.len()));
        assert_eq!(run_here(|| long_call(2)), Ok(1));
        assert_eq!(long_call(1), Ok(crowd.len()), "a room's own call is never abandoned");
        drop(crowd);
        assert_eq!(run_here(|| long_call(1)), Ok(1));
    }

    #[test]
    fn a_replay_of_quick_calls_counts_from_the_end_of_its_head_start_until_it_is_done() {
        assert_eq!(run_with_head_start(HOUR, || quick_call(3)), Ok(0));
        assert_eq!(run_with_head_start(Duration::ZERO, || quick_call(3).and(long_call(3))), Ok(1));
        assert_eq!(run_with_head_start(Duration::ZERO, || quick_call(3)), Ok(1));
        assert_eq!(quick_call(3), Ok(0));
    }

    #[test]
    fn a_crowd_turns_away_a_replay_in_line_at_its_first_call_but_never_one_that_has_a_place() {
        let mut crowd = crowd_of(4);
        assert_eq!(run_with_head_start(HOUR, || quick_call(4)), Err(CROWDED));
        assert_eq!(run_with_head_start(HOUR, || quick_call(5)), Ok(0));
        crowd.pop();
        let last_to_fit = run_with_head_start(HOUR, || long_call(4).and(long_call(4)));
        assert_eq!(last_to_fit, Ok(MOST_SLOW_OF_A_SCRIPT));
    }
}
