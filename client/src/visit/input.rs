//! The commands that can be typed at a table.

use std::path::PathBuf;

use boardroom_shared::text::{nearest, quote};
use boardroom_shared::{Seat, SeatKind, Square};

use crate::files::typed_path;

/// What a player asks for, by typing it or by a key or a click that stands for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Move(String),
    Undo,
    Redo,
    Goto(usize),
    /// Goes so many moves forward or back, as far as there are moves.
    Step(isize),
    Hint,
    Pause,
    Resume,
    Again,
    Yes,
    No,
    Resign,
    Draw,
    Rematch,
    Say(String),
    Chat,
    Sit(Option<Seat>),
    Stand(Option<Seat>),
    Free(Seat, SeatKind),
    Save {
        file: Option<PathBuf>,
        force: bool,
    },
    Load {
        file: PathBuf,
        history: bool,
    },
    Board(Option<Square>),
    Describe,
    Legal,
    Moves,
    Players,
    Invite,
    Wait,
    Help(String),
    Menu,
    Quit,
}

/// A command as help lists it.
pub struct Usage {
    pub name: &'static str,
    pub example: &'static str,
    pub help: &'static str,
}

const fn usage(name: &'static str, example: &'static str, help: &'static str) -> Usage {
    Usage { name, example, help }
}

pub const COMMANDS: &[Usage] = &[
    usage("hint", "hint", "Suggest a move, and say the result if it can be proved."),
    usage("undo", "undo", "Take back your last move and all since. Other people may have to agree."),
    usage("redo", "redo", "Replay the next undone move, and the bots' replies to it."),
    usage("goto", "goto 3", "Undo or redo until 3 moves are on the board. Also goto start and goto end."),
    usage("back", "back", "Undo exactly one move, or several: back 5."),
    usage("next", "next", "Redo exactly one move, or several: next 5."),
    usage("pause", "pause", "Stop bots that are playing each other, by undoing their last move."),
    usage("resume", "resume", "Let a paused bot move, or play on from this point of a replay."),
    usage("accept", "accept", "Agree to an offer or a question. Also yes."),
    usage("decline", "decline", "Turn one down, or withdraw your own offer. Also no."),
    usage("resign", "resign", "Give up the game. This cannot be undone."),
    usage("draw", "draw", "Offer a draw."),
    usage("rematch", "rematch", "Play again with the seats rotated. Online, the others must agree."),
    usage("again", "again", "Start a new game with the same options and seats; online, in a new room."),
    usage("sit", "sit 2", "Take the free seat of Player 2 as well, to share a keyboard."),
    usage("stand", "stand", "Leave your seat free for someone else, and watch."),
    usage("free", "free 2", "As the host, free the seat of Player 2, who has gone. free 2 hard gives it to a bot."),
    usage("say", "say good game", "Write in the room's chat."),
    usage("chat", "chat", "Show the chat."),
    usage("save", "save game.json", "Write the game to a file. --force overwrites without asking."),
    usage("load", "load game.json", "Go on from a file; online, in a new room. --no-history bars undoing its moves."),
    usage("board", "board", "Show the board. On a large one, board m20 shows the part around m20."),
    usage("describe", "describe", "Say in words what is on the board."),
    usage("legal", "legal", "List the legal moves."),
    usage("moves", "moves", "List the moves so far."),
    usage("players", "players", "List the players."),
    usage("invite", "invite", "Show the link to this room."),
    usage("wait", "wait", "In a script: read no further until it is your turn, or the game is over."),
    usage("help", "help rules", "Show help: all of it, or on the rules, the commands, or one command."),
    usage("menu", "menu", "Go to the menu. The game is kept."),
    usage("quit", "quit", "Leave. The game is kept."),
];

impl Action {
    /// Reads a line. Whatever is not a command is a move, for the game to judge.
    ///
    /// # Errors
    /// With a sentence, if a command has the wrong argument.
    pub fn parse(line: &str) -> Result<Self, String> {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (word.to_lowercase(), rest.trim());
        let distance = || if rest.is_empty() { Some(1) } else { rest.parse().ok().filter(|&moves: &isize| moves > 0) };
        let action = match (word.as_str(), rest.to_lowercase().as_str()) {
            ("hint", "") => Some(Self::Hint),
            ("undo", "") => Some(Self::Undo),
            ("redo", "") => Some(Self::Redo),
            ("goto", "start") => Some(Self::Step(isize::MIN)),
            ("goto", "end") => Some(Self::Step(isize::MAX)),
            ("goto", ply) => ply.parse().ok().map(Self::Goto),
            ("back", _) => distance().map(|moves| Self::Step(-moves)),
            ("next", _) => distance().map(Self::Step),
            ("pause", "") => Some(Self::Pause),
            ("again", "") => Some(Self::Again),
            ("resume", "") => Some(Self::Resume),
            ("accept" | "yes" | "y", "") => Some(Self::Yes),
            ("decline" | "no" | "n", "") => Some(Self::No),
            ("resign", "") => Some(Self::Resign),
            ("draw", "") => Some(Self::Draw),
            ("rematch", "") => Some(Self::Rematch),
            ("chat", "") => Some(Self::Chat),
            ("say" | "chat", text) if !text.is_empty() => Some(Self::Say(rest.into())),
            ("stand", "") => Some(Self::Stand(None)),
            ("stand", player) => seat(player).map(|seat| Self::Stand(Some(seat))),
            ("free", words) => {
                match words.rsplit_once(' ').and_then(|(player, kind)| Some((player, kind.parse().ok()?))) {
                    Some((player, kind)) => seat(player).map(|seat| Self::Free(seat, kind)),
                    None => seat(words).map(|seat| Self::Free(seat, SeatKind::Human)),
                }
            }
            ("sit", "") => Some(Self::Sit(None)),
            ("sit", player) => seat(player).map(|seat| Self::Sit(Some(seat))),
            ("save", _) => file_and_flag(rest, "--force").map(|(file, force)| Self::Save { file, force }),
            ("load", _) => file_and_flag(rest, "--no-history")
                .and_then(|(file, no_history)| Some(Self::Load { file: file?, history: !no_history })),
            ("board", "") => Some(Self::Board(None)),
            ("board", square) => square.parse().ok().map(|square| Self::Board(Some(square))),
            ("describe", "") => Some(Self::Describe),
            ("legal", "") => Some(Self::Legal),
            ("moves" | "history", "") => Some(Self::Moves),
            ("players", "") => Some(Self::Players),
            ("invite", "") => Some(Self::Invite),
            ("wait", "") => Some(Self::Wait),
            ("help" | "?", topic) => Some(Self::Help(topic.into())),
            ("rules", "") => Some(Self::Help("rules".into())),
            ("menu", "") => Some(Self::Menu),
            ("quit" | "exit" | "q", "") => Some(Self::Quit),
            _ => None,
        };
        match (action, COMMANDS.iter().find(|usage| usage.name == word)) {
            (Some(action), _) => Ok(action),
            (None, Some(Usage { example, help, .. })) => Err(format!("Type it like this: {example}. {help}")),
            (None, None) => Ok(Self::Move(line.into())),
        }
    }
}

fn seat(player: &str) -> Option<Seat> {
    let number: usize = player.trim_start_matches("player").trim().parse().ok()?;
    number.checked_sub(1)?.try_into().ok()
}

/// A file's name, and whether the flag stands before or after it. Any other flag is a slip, not part of a name.
fn file_and_flag(rest: &str, flag: &str) -> Option<(Option<PathBuf>, bool)> {
    let bare = rest.strip_suffix(flag).or_else(|| rest.strip_prefix(flag));
    let file = bare.unwrap_or(rest).trim();
    let has_flag = file.split_whitespace().any(|word| word.starts_with("--"));
    (!has_flag).then(|| ((!file.is_empty()).then(|| typed_path(file)), bare.is_some()))
}

/// What to say if a line that the game refused looks like a mistyped command.
pub fn mistyped(line: &str) -> Option<String> {
    let word = line.split_whitespace().next()?;
    let near = nearest(word, COMMANDS.iter().map(|usage| usage.name))?;
    Some(format!("There is no command {}. Did you mean {near}?", quote(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_in_the_help_is_a_command() {
        for usage in COMMANDS {
            assert!(!matches!(Action::parse(usage.example), Err(_) | Ok(Action::Move(_))), "{}", usage.name);
        }
    }

    #[test]
    fn commands_ignore_case_but_file_names_keep_theirs() {
        let load = Action::Load { file: "My Game.json".into(), history: false };
        assert_eq!(Action::parse(" LOAD  \"My Game.json\" --no-history\r"), Ok(load));
        assert_eq!(Action::parse("Sit Player 2"), Ok(Action::Sit(Some(Seat::new(1)))));
        assert_eq!(Action::parse("x B2"), Ok(Action::Move("x B2".into())));
    }

    #[test]
    fn a_wrong_argument_gets_an_example() {
        for line in ["goto", "goto -1", "back 0", "sit 0", "load", "undo 2", "save --froce a.json"] {
            assert!(Action::parse(line).unwrap_err().starts_with("Type it like this: "), "{line}");
        }
    }
}
