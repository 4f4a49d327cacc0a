//! The manual says what is so: its examples run, its JSON is accepted, and its links and lists are whole.

use serde_json::Value;

use crate::support::schema::Schema;
use crate::support::server::{self, Server};
use crate::support::terminal::User;
use crate::{read, source};

/// Each page's path and text.
fn pages() -> Vec<(String, String)> {
    let names =
        std::fs::read_dir(source("docs")).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let paths =
        names.filter(|name| name.ends_with(".md")).map(|name| format!("docs/{name}")).chain(["README.md".into()]);
    paths.map(|path: String| (path.clone(), read(&path))).collect()
}

/// The fenced blocks in one language. There is always at least one.
fn blocks(language: &str) -> Vec<String> {
    let of_page = |(_, text): (_, String)| {
        Vec::from_iter(
            text.split("```")
                .skip(1)
                .step_by(2)
                .filter_map(|block| Some(block.strip_prefix(language)?.strip_prefix('\n')?.to_owned())),
        )
    };
    let blocks = Vec::from_iter(pages().into_iter().flat_map(of_page));
    assert!(!blocks.is_empty(), "there is no {language} block");
    blocks
}

#[tokio::test]
async fn every_piece_of_json_fits_a_schema_or_makes_a_room() {
    let server = Server::start().await;
    let [command, message, save] = ["command", "message", "save"].map(Schema::of);
    for block in blocks("json") {
        for value in serde_json::Deserializer::from_str(&block).into_iter::<Value>().map(Result::unwrap) {
            if value.get("type").is_some() {
                assert!(command.allows(&value) || message.allows(&value), "{value}");
            } else if value.get("moves").is_some() {
                assert!(save.allows(&value), "{value}");
                assert_eq!(server.json("POST", "/api/saves", &value.to_string()).await, (200, value));
            } else {
                server.create(value).await;
            }
        }
    }
}

/// A session that begins by showing a file is run, with that file in place.
#[tokio::test]
async fn the_sessions_print_what_they_show() {
    let sessions = Vec::from_iter(blocks("console").into_iter().filter(|session| session.starts_with("$ cat ")));
    assert!(!sessions.is_empty());
    for session in sessions {
        let user = User::new();
        for (command, shown) in session.split("$ ").skip(1).map(|step| step.split_once('\n').unwrap()) {
            if let Some(file) = command.strip_prefix("cat ") {
                std::fs::write(user.path(file), shown).unwrap();
            } else {
                let finished = user.run(command.strip_prefix("boardroom ").unwrap(), "").await;
                assert_eq!(finished.stdout + &finished.stderr, shown, "{command}");
            }
        }
    }
}

/// With `--help` at its end, a command line is read but not run.
#[tokio::test]
async fn every_command_line_has_only_known_commands_flags_and_games() {
    let user = User::new();
    let mut count = 0;
    for line in [blocks("sh"), blocks("console")].concat().iter().flat_map(|block| block.lines()) {
        let command = line.split(" #").next().unwrap().split(" > ").next().unwrap().rsplit(" | ").next().unwrap();
        let (is_understood, said) = match command.trim_start_matches("$ ").split_once(' ') {
            Some(("boardroom", words)) => (user.run(&format!("{words} --help"), "").await.success, String::new()),
            Some(("boardroom-server", words)) => {
                server::run(&Vec::from_iter(words.split_whitespace().chain(["--help"]))).await
            }
            _ => continue,
        };
        assert!(is_understood, "{line}: {said}");
        if let ["boardroom", "play" | "new" | "arena", game, ..] = Vec::from_iter(command.split(' '))[..] {
            assert!(
                game == "GAME" || game.ends_with(".luau") || user.run(&format!("games {game}"), "").await.success,
                "{line}"
            );
        }
        count += 1;
    }
    assert!(count >= 8, "only {count} were found");
}

#[test]
fn every_piece_of_rust_is_from_a_file_that_is_compiled() {
    let files = ["examples/chomp/src/lib.rs", "examples/chomp/tests/chomp.rs", "shared/src/games/reversi.rs"];
    let squeeze = |text: &str| String::from_iter(text.split_whitespace());
    for block in blocks("rust") {
        assert!(files.iter().any(|file| squeeze(&read(file)).contains(&squeeze(&block))), "{block}");
    }
}

#[test]
fn the_readmes_script_is_the_one_that_a_new_game_starts_from() {
    let script = read("luau/games/examples/tic-tac-toe.luau");
    assert!(read("README.md").contains(&format!("```luau\n{script}```")));
}

#[test]
fn every_link_leads_somewhere_and_the_readme_lists_every_page() {
    let anchor = |heading: &str| heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    for (path, text) in pages() {
        assert!(path == "README.md" || read("README.md").contains(&format!("({path})")), "{path} is not listed");
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, fragment) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { source(&path) } else { source(&path).with_file_name(file) };
            let has_heading = || {
                std::fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line) == fragment)
            };
            assert!(target.exists() && (fragment.is_empty() || has_heading()), "{path} links to {link}");
        }
    }
}

#[test]
fn the_protocol_names_every_command_message_and_error() {
    let page = read("docs/protocol.md");
    let commands = Schema::of("command");
    let messages = Schema::of("message");
    let first_cells = String::from_iter(page.lines().filter_map(|line| line.strip_prefix('|')?.split('|').next()));
    let codes = messages.json["$defs"]["ErrorCode"]["oneOf"][0]["enum"]
        .as_array()
        .unwrap()
        .iter()
        .map(|code| code.as_str().unwrap());
    for name in codes.chain(commands.types()).chain(messages.types()) {
        assert!(first_cells.contains(&format!("`{name}`")), "{name} has no row");
    }
}

#[tokio::test]
async fn every_flag_is_documented_and_completed() {
    let user = User::new();
    let manual = String::from_iter(pages().into_iter().map(|(_, text)| text));
    let words = Vec::from_iter(manual.split(|c: char| !c.is_alphanumeric() && c != '-'));
    let scripts = [user.output("completions fish", "").await, server::run(&["completions", "fish"]).await.1];
    for script in &scripts {
        let flags = Vec::from_iter(
            script
                .lines()
                .filter(|line| line.starts_with("complete"))
                .filter_map(|line| line.split_once(" -l ")?.1.split(' ').next()),
        );
        assert!(flags.len() > 10, "{script}");
        for flag in flags.into_iter().filter(|flag| !["help", "version"].contains(flag)) {
            assert!(words.contains(&format!("--{flag}").as_str()), "--{flag} is not in the docs");
        }
    }
    assert!(user.output("completions bash", "").await.contains("connect-four"));
}
