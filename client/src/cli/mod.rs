//! The `boardroom` command.

mod flags;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use boardroom_engines::Engines;
use boardroom_shared::room::HINT_TIME;
use boardroom_shared::text::{printable, without_os_error};
use boardroom_shared::{Catalogue, SetupError};
use clap::builder::PossibleValuesParser;
use clap::{Arg, CommandFactory, Parser};
use clap_complete::Shell;

use self::flags::{Flags, Task};
use crate::arena::Arena;
use crate::board::Look;
use crate::plain::Plain;
use crate::printer::Printer;
use crate::recent::Recent;
use crate::start::Start;
use crate::subcommands::tools;
use crate::visit::{Context, describe};
use crate::{author, files, screen, server};

/// Runs the terminal client for the games of `catalogue`, as the command line says.
pub fn main(catalogue: Catalogue) -> ExitCode {
    let mut flags = Flags::parse();
    let script =
        flags.command.as_mut().and_then(Task::game_mut).and_then(|game| author::script_called(Path::new(game)));
    match run(flags, catalogue.with_loader(boardroom_luau::load)) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has seen enough.
        Err(error) if error.downcast_ref().is_some_and(|io: &io::Error| io.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("boardroom: {}", printable(&without_os_error(&format!("{error:#}"))));
            if let Some(SetupError::Game(_)) = error.downcast_ref() {
                match script {
                    Some(file) => eprintln!("For your script, give its whole name: {}", file.display()),
                    None => eprintln!("If the game is a script of yours, name its file or its folder with --rules."),
                }
            }
            ExitCode::FAILURE
        }
    }
}

fn run(mut flags: Flags, mut catalogue: Catalogue) -> Result<()> {
    if let Some(path) = flags.rules.as_deref().filter(|path| *path != Path::new("")) {
        author::add_rules(path, &mut catalogue)?;
    }
    if let Some(game) = flags.command.as_mut().and_then(Task::game_mut) {
        author::adopt(game, &mut catalogue)?;
    }
    let capable = io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    let look =
        Look { colour: capable && std::env::var_os("NO_COLOR").is_none_or(|set| set.is_empty()), ascii: flags.ascii };
    let engines = Engines::new(&flags.engines).map_err(anyhow::Error::msg)?;
    let context = Context {
        catalogue: Arc::new(catalogue),
        engines: Arc::new(engines),
        recent: Recent::usual(),
        attended: io::stdin().is_terminal(),
        is_full_screen: false,
    };
    let Context { catalogue, engines, .. } = context.clone();
    if let Some(code) = &flags.invitation {
        server::give_invitation_code(code);
    }
    let start = match flags.command {
        Some(Task::Games { game }) => return tools::games(&catalogue, game.as_deref(), &mut Printer::new(look)),
        Some(Task::Game(authoring)) => return authoring.run(&catalogue),
        Some(Task::Check { file, legal }) => return tools::check(&catalogue, &file, legal),
        Some(Task::Convert { file, to, which }) => return tools::convert(&catalogue, &file, which.number(), to),
        Some(Task::Hint { file, which, time }) => {
            return tools::hint(&catalogue, &file, which.number(), time.unwrap_or(HINT_TIME));
        }
        Some(Task::Analyse(analyse)) => match analyse.plan(&catalogue)? {
            Some(plan) => Start::Game(plan.into()),
            None => return runtime()?.block_on(analyse.run(&context, look, !flags.no_board)),
        },
        Some(Task::Arena { game, setup, games, time, seed }) => {
            return Arena {
                start: setup.into_save(&game, &catalogue),
                catalogue: &catalogue,
                engines: &engines,
                games,
                time,
                seed,
            }
            .run();
        }
        Some(Task::Perft { game, depth, options }) => {
            return tools::perft(&catalogue, &game, &options.into(), depth.into());
        }
        Some(Task::Completions { shell }) => return Ok(complete(shell, &catalogue)?),
        Some(Task::Rooms(list)) => return runtime()?.block_on(list.show(&mut Printer::new(look))),
        Some(Task::Accounts(task)) => return runtime()?.block_on(task.run(&context.recent, &mut Printer::new(look))),
        Some(Task::Players(task)) => match runtime()?.block_on(task.run(&context, &mut Printer::new(look)))? {
            Some(start) => start,
            None => return Ok(()),
        },
        Some(Task::Tournament(task)) => {
            match runtime()?.block_on(task.run(&context.recent, &mut Printer::new(look)))? {
                Some(start) => start,
                None => return Ok(()),
            }
        }
        Some(Task::Sitting(sitting)) => Start::Game(sitting.plan(&catalogue, |file| ask_which(file, look))?.into()),
        None => Start::Menu,
    };
    let runtime = runtime()?;
    let result = if context.attended && capable && !flags.plain && !flags.no_board {
        runtime.block_on(screen::run(context, look, start))
    } else {
        runtime.block_on(Plain::new(context, Printer::new(look), !flags.no_board).run(start))
    };
    // A name lookup that is still waiting must not hold up the exit.
    runtime.shutdown_background();
    result
}

/// Offers a person the games of a file that has several.
fn ask_which(file: &Path, look: Look) -> Result<Option<usize>> {
    let Some(contents) = io::stdin().is_terminal().then(|| files::choice_of_games(file)).flatten() else {
        return Ok(None);
    };
    Printer::new(look).page(&describe::contents(&contents))?;
    loop {
        print!("Which game, from 1 to {}? [1] ", contents.total);
        io::stdout().flush()?;
        let mut line = String::new();
        io::stdin().read_line(&mut line)?;
        let number = if line.trim().is_empty() { Ok(1) } else { line.trim().parse() };
        if let Some(number) = number.ok().filter(|number| (1..=contents.total).contains(number)) {
            return Ok(Some(number));
        }
    }
}

fn complete(shell: Shell, catalogue: &Catalogue) -> io::Result<()> {
    let games = PossibleValuesParser::new(catalogue.games().map(|about| about.id.clone()));
    let offer_games =
        |argument: Arg| if argument.get_id() == "game" { argument.value_parser(games.clone()) } else { argument };
    let mut command = Flags::command().mut_subcommands(|command| command.mut_args(offer_games));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "boardroom", &mut script);
    io::stdout().write_all(&script)
}

/// Gets ready to talk to a server.
fn runtime() -> io::Result<tokio::runtime::Runtime> {
    // This fails only if the program that embeds us has chosen a provider already.
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but is far smaller to build than aws-lc")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()
}
