//! The turns that UCI and GTP take. Each question sets up its whole position, so any process can serve any room.

use std::time::{Duration, Instant};

use boardroom_shared::engines::{Dialect, Question};

use crate::process::{Fault, Process};

pub(crate) fn greet(
    process: &mut Process,
    dialect: Dialect,
    options: &[(String, String)],
    deadline: Instant,
) -> Result<(), Fault> {
    if dialect == Dialect::Gtp {
        return Ok(());
    }
    let is_given = |key: &str| options.iter().any(|(given, _)| given.eq_ignore_ascii_case(key));
    let mut unknown = Vec::from_iter(options.iter().map(|(key, _)| key));
    let mut lists_options = false;
    process.send("uci");
    process.wait_for(deadline, |line| {
        if let Some((key, _)) = line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type ")) {
            lists_options = true;
            unknown.retain(|given| !given.eq_ignore_ascii_case(key));
        }
        (line == "uciok").then_some(())
    })?;
    if let Some(key) = unknown.first().filter(|_| lists_options) {
        return Err(Fault::NoSuchOption((*key).clone()));
    }
    // An engine would ignore the rating without this.
    if is_given("UCI_Elo") && !is_given("UCI_LimitStrength") {
        process.send("setoption name UCI_LimitStrength value true");
    }
    for (key, value) in options {
        process.send(&format!("setoption name {key} value {value}"));
    }
    process.send("isready");
    process.wait_for(deadline, |line| (line == "readyok").then_some(()))
}

/// Returns the engine's word for its move.
pub(crate) fn ask(
    process: &mut Process,
    question: &Question,
    time: Duration,
    deadline: Instant,
) -> Result<String, Fault> {
    match question.dialect {
        Dialect::Uci => {
            question.commands.iter().for_each(|command| process.send(command));
            process.send(&format!("go movetime {}", time.as_millis().max(1)));
            let word =
                |line: &str| Some(line.strip_prefix("bestmove")?.split_whitespace().next().unwrap_or_default().into());
            process.wait_for(deadline, word)
        }
        Dialect::Gtp => {
            // An engine need not know of time, and then says so.
            let timing = format!("time_settings 0 {} 1", time.as_secs_f64().ceil());
            if let Err(fault @ (Fault::Ended | Fault::Silent)) = tell(process, &timing, deadline) {
                return Err(fault);
            }
            question.commands.iter().try_fold(String::new(), |_, command| tell(process, command, deadline))
        }
    }
}

/// Gives one GTP command, and returns its answer.
fn tell(process: &mut Process, command: &str, deadline: Instant) -> Result<String, Fault> {
    process.send(command);
    process.wait_for(deadline, |line| match line.split_at_checked(1)? {
        ("=", answer) => Some(Ok(answer.trim().into())),
        ("?", why) => Some(Err(Fault::Refused { command: command.into(), why: why.trim().into() })),
        _ => None,
    })?
}
