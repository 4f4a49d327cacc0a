//! The flags that name engines.

use boardroom_shared::SeatKind;
use boardroom_shared::engines::Dialect;
use clap::Args;

/// `--engine` and `--engine-option`.
#[derive(Args, Clone, Default)]
pub struct EngineFlags {
    /// Let an engine take seats under a name, such as sf=uci:stockfish or "gnu=gtp:gnugo --mode gtp"
    #[arg(long = "engine", value_name = "NAME=PROTOCOL:COMMAND", value_parser = declaration, global = true, help_heading = "Engines")]
    pub(crate) engines: Vec<Declaration>,

    /// Set an option of a UCI engine, such as sf.UCI_Elo=1500
    #[arg(long = "engine-option", value_name = "NAME.OPTION=VALUE", value_parser = option, global = true, help_heading = "Engines")]
    pub(crate) options: Vec<EngineOption>,
}

#[derive(Clone)]
pub(crate) struct Declaration {
    pub(crate) name: SeatKind,
    pub(crate) protocol: Protocol,
    /// The program, and its arguments.
    pub(crate) command: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Protocol {
    Engine(Dialect),
    /// It joins a room by its link, as a person would.
    Boardroom,
}

#[derive(Clone)]
pub(crate) struct EngineOption {
    pub(crate) engine: SeatKind,
    pub(crate) key: String,
    pub(crate) value: String,
}

fn name(text: &str) -> Result<SeatKind, &'static str> {
    match SeatKind::or_engine(text) {
        Ok(kind) if kind.is_engine() => Ok(kind),
        Ok(_) => Err("that name is one of Boardroom's own kinds of seat"),
        Err(_) => Err("a name begins with a letter, and has up to 23 letters, digits, dashes and underscores"),
    }
}

fn declaration(text: &str) -> Result<Declaration, &'static str> {
    const FORM: &str = "write NAME=uci:COMMAND, NAME=gtp:COMMAND or, for an arena, NAME=boardroom:COMMAND";

    let (given_name, rest) = text.split_once('=').ok_or(FORM)?;
    let (protocol, command) = rest.split_once(':').ok_or(FORM)?;
    let protocol = match protocol.trim().to_lowercase().as_str() {
        "uci" => Protocol::Engine(Dialect::Uci),
        "gtp" => Protocol::Engine(Dialect::Gtp),
        "boardroom" => Protocol::Boardroom,
        _ => return Err(FORM),
    };
    let command = shlex::split(command).ok_or("the command has a quote that is never closed")?;
    if command.is_empty() { Err(FORM) } else { Ok(Declaration { name: name(given_name)?, protocol, command }) }
}

fn option(text: &str) -> Result<EngineOption, &'static str> {
    const FORM: &str = "write NAME.OPTION=VALUE, on one line";

    let (engine, rest) = text.split_once('.').filter(|_| !text.contains(char::is_control)).ok_or(FORM)?;
    let (key, value) = rest.split_once('=').ok_or(FORM)?;
    Ok(EngineOption { engine: name(engine)?, key: key.trim().into(), value: value.trim().into() })
}
