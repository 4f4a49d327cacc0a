//! The commands that can be typed in a game, each with its names, its help, and what it does.

mod arguments;
mod completion;
mod help;

use boardroom_shared::protocol::Command;
use boardroom_shared::text::{nearest, quote};

use super::{Next, Visit, describe, scene, words};
use crate::text::page::Page;

pub struct TypedCommand {
    pub name: &'static str,
    aliases: &'static [&'static str],
    pub example: &'static str,
    pub help: &'static str,
    pub run: Run,
}

pub enum Run {
    Bare(fn(&mut Visit) -> Next),
    /// It is given the rest of the line, and does nothing and returns nothing if that is wrong.
    With(fn(&mut Visit, &str) -> Option<Next>),
    Show(fn(&Visit) -> Page),
    /// A yes or a no, to a question or an offer.
    Answer(bool),
}

pub const COMMANDS: &[TypedCommand] = &[
    TypedCommand {
        name: "hint",
        aliases: &[],
        example: "hint",
        help: "Suggest a move, and say the result if it can be proved.",
        run: Run::Bare(Visit::ask_for_hint),
    },
    TypedCommand {
        name: "undo",
        aliases: &[],
        example: "undo",
        help: "Take back your last move and all since. Other people may have to agree.",
        run: Run::Bare(Visit::undo),
    },
    TypedCommand {
        name: "redo",
        aliases: &[],
        example: "redo",
        help: "Replay the next undone move, and the bots' replies to it.",
        run: Run::Bare(|visit| visit.send(Command::Redo { rev: visit.rev() })),
    },
    TypedCommand {
        name: "goto",
        aliases: &[],
        example: "goto 3",
        help: "Undo or redo until 3 moves are on the board. Also goto start and goto end.",
        run: Run::With(arguments::goto),
    },
    TypedCommand {
        name: "back",
        aliases: &[],
        example: "back",
        help: "Undo exactly one move, or several: back 5.",
        run: Run::With(|visit, moves| Some(visit.step(-arguments::distance(moves)?))),
    },
    TypedCommand {
        name: "next",
        aliases: &[],
        example: "next",
        help: "Redo exactly one move, or several: next 5.",
        run: Run::With(|visit, moves| Some(visit.step(arguments::distance(moves)?))),
    },
    TypedCommand {
        name: "look",
        aliases: &[],
        example: "look 3",
        help: "See move 3 without undoing. Also look back, next, start and end. Just look returns.",
        run: Run::With(arguments::look),
    },
    TypedCommand {
        name: "pause",
        aliases: &[],
        example: "pause",
        help: "Stop the clocks, if all agree, for an hour or as in pause 10m, 3h or 2d. Or stop bots that play each other.",
        run: Run::With(arguments::pause),
    },
    TypedCommand {
        name: "resume",
        aliases: &[],
        example: "resume",
        help: "End a pause, let a paused bot move, or play on from this point of a replay.",
        run: Run::Bare(Visit::resume),
    },
    TypedCommand {
        name: "if",
        aliases: &[],
        example: "if e5 then Nf3",
        help: "While you wait in a slow or untimed game, leave conditional moves. Just if builds a line on the board.",
        run: Run::With(|visit, moves| Some(visit.plan(moves))),
    },
    TypedCommand {
        name: "keep",
        aliases: &[],
        example: "keep",
        help: "Leave the line that you have built. In one, back takes back a move, and look returns to the game.",
        run: Run::Bare(Visit::keep_line),
    },
    TypedCommand {
        name: "plans",
        aliases: &[],
        example: "plans",
        help: "List your conditional moves.",
        run: Run::Show(describe::plans),
    },
    TypedCommand {
        name: "unplan",
        aliases: &[],
        example: "unplan 2",
        help: "Drop your second line of conditional moves. Just unplan drops them all.",
        run: Run::With(arguments::unplan),
    },
    TypedCommand {
        name: "accept",
        aliases: &["yes", "y"],
        example: "accept",
        help: "Agree to an offer or a question. Also yes.",
        run: Run::Answer(true),
    },
    TypedCommand {
        name: "decline",
        aliases: &["no", "n"],
        example: "decline",
        help: "Turn one down, or withdraw your own offer. Also no.",
        run: Run::Answer(false),
    },
    TypedCommand {
        name: "resign",
        aliases: &[],
        example: "resign",
        help: "Give up the game. This cannot be undone.",
        run: Run::Bare(Visit::resign),
    },
    TypedCommand {
        name: "draw",
        aliases: &["offer-draw"],
        example: "draw",
        help: "Offer a draw.",
        run: Run::Bare(Visit::offer_draw),
    },
    TypedCommand {
        name: "rematch",
        aliases: &[],
        example: "rematch",
        help: "Play again with the seats rotated. Online, the others must agree.",
        run: Run::Bare(Visit::rematch),
    },
    TypedCommand {
        name: "again",
        aliases: &[],
        example: "again",
        help: "Start a new game with the same options and seats; online, in a new room that the others are asked into.",
        run: Run::Bare(|visit| visit.again(0)),
    },
    TypedCommand {
        name: "analyse",
        aliases: &["analyze"],
        example: "analyse",
        help: "Show the winning chances and the mistakes of a game that is over, or of a replay.",
        run: Run::Bare(Visit::analyse),
    },
    TypedCommand {
        name: "try",
        aliases: &[],
        example: "try 3",
        help: "Try other moves in place of move 3 of such a game, in a copy of it.",
        run: Run::With(|visit, number| Some(visit.try_other_moves(number.parse().ok().filter(|&it| it > 0)?))),
    },
    TypedCommand {
        name: "sit",
        aliases: &[],
        example: "sit 2 Bob",
        help: "Take the free seat of Player 2, for Bob at this keyboard. Just sit takes back your own from a bot.",
        run: Run::With(arguments::sit),
    },
    TypedCommand {
        name: "seat",
        aliases: &[],
        example: "seat",
        help: "Show the private link and QR code that carry your seat to another device.",
        run: Run::Bare(Visit::show_seat_link),
    },
    TypedCommand {
        name: "follow",
        aliases: &[],
        example: "follow",
        help: "Go to the new room that another player has asked you into.",
        run: Run::Bare(Visit::follow_invitation),
    },
    TypedCommand {
        name: "stand",
        aliases: &[],
        example: "stand",
        help: "Leave your seat free for someone else, and watch.",
        run: Run::With(arguments::stand),
    },
    TypedCommand {
        name: "free",
        aliases: &[],
        example: "free 2",
        help: "As the host, free the seat of Player 2, who has gone. free 2 hard gives it to a bot.",
        run: Run::With(arguments::free),
    },
    TypedCommand {
        name: "say",
        aliases: &[],
        example: "say good game",
        help: "Write in the room's chat.",
        run: Run::With(|visit, text| (!text.is_empty()).then(|| visit.chat(text))),
    },
    TypedCommand {
        name: "chat",
        aliases: &[],
        example: "chat",
        help: "Show the chat.",
        run: Run::With(|visit, text| {
            Some(if text.is_empty() { Next::Show(describe::chat(visit)) } else { visit.chat(text) })
        }),
    },
    TypedCommand {
        name: "mute",
        aliases: &[],
        example: "mute",
        help: "Hide the chat, here and in any rematch. Nobody is told.",
        run: Run::Bare(|visit| visit.set_muted(true)),
    },
    TypedCommand {
        name: "unmute",
        aliases: &[],
        example: "unmute",
        help: "Show the chat again.",
        run: Run::Bare(|visit| visit.set_muted(false)),
    },
    TypedCommand {
        name: "save",
        aliases: &[],
        example: "save game.json",
        help: "Write the game to a file. --force overwrites without asking.",
        run: Run::With(arguments::save),
    },
    TypedCommand {
        name: "load",
        aliases: &[],
        example: "load game.json",
        help: "Go on from a file; online, in a new room. --no-history bars undoing its moves, and --number N picks one of several games.",
        run: Run::With(arguments::load),
    },
    TypedCommand {
        name: "board",
        aliases: &[],
        example: "board",
        help: "Show the board. On a large one, board m20 shows the part around m20.",
        run: Run::With(arguments::board),
    },
    TypedCommand {
        name: "describe",
        aliases: &[],
        example: "describe",
        help: "Say in words what is on the board.",
        run: Run::Show(describe::position),
    },
    TypedCommand {
        name: "legal",
        aliases: &[],
        example: "legal",
        help: "List the legal moves.",
        run: Run::Bare(Visit::list_legal_moves),
    },
    TypedCommand {
        name: "moves",
        aliases: &["history"],
        example: "moves",
        help: "List the moves so far.",
        run: Run::Show(describe::moves),
    },
    TypedCommand {
        name: "scores",
        aliases: &[],
        example: "scores",
        help: "Show the score sheet.",
        run: Run::Show(scene::sheet),
    },
    TypedCommand {
        name: "last",
        aliases: &[],
        example: "last",
        help: "Show the last trick, in a game of cards.",
        run: Run::Show(scene::asides),
    },
    TypedCommand {
        name: "ready",
        aliases: &[],
        example: "ready",
        help: "Show your hand, once the keyboard has been passed to you.",
        run: Run::Bare(Visit::take_over),
    },
    TypedCommand {
        name: "players",
        aliases: &[],
        example: "players",
        help: "List the players.",
        run: Run::Show(describe::players),
    },
    TypedCommand {
        name: "invite",
        aliases: &[],
        example: "invite",
        help: "Show the link to this room.",
        run: Run::Bare(|visit| visit.remark(words::invitation(visit))),
    },
    TypedCommand {
        name: "wait",
        aliases: &[],
        example: "wait",
        help: "In a script: read no further until it is your turn, or the game is over.",
        run: Run::Bare(|_| Next::Wait),
    },
    TypedCommand {
        name: "rules",
        aliases: &[],
        example: "rules",
        help: "Show the rules.",
        run: Run::Show(describe::rules),
    },
    TypedCommand {
        name: "help",
        aliases: &["?"],
        example: "help rules",
        help: "Show help: all of it, or on the rules, the commands, or one command.",
        run: Run::With(|visit, topic| Some(help::show(visit, &topic.to_lowercase()))),
    },
    TypedCommand {
        name: "menu",
        aliases: &[],
        example: "menu",
        help: "Go to the menu, or back to the tournament. The game is kept.",
        run: Run::Bare(|_| Next::Menu),
    },
    TypedCommand {
        name: "quit",
        aliases: &["exit", "q"],
        example: "quit",
        help: "Leave. The game is kept.",
        run: Run::Bare(|_| Next::Quit),
    },
];

/// The command that has this name or alias, in any letter case.
fn named(word: &str) -> Option<&'static TypedCommand> {
    let word = word.to_lowercase();
    COMMANDS.iter().find(|command| command.name == word || command.aliases.contains(&word.as_str()))
}

/// The command that a line gives, and the rest of the line. Whatever gives none is a move, for the game to judge.
pub fn find(line: &str) -> Option<(&'static TypedCommand, &str)> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let command = named(word)?;
    // An alias is short enough to begin a move.
    let is_meant = rest.is_empty() || word.eq_ignore_ascii_case(command.name) || matches!(command.run, Run::With(_));
    is_meant.then(|| (command, rest.trim()))
}

/// What to say if a line that the game refused looks like a mistyped command.
pub fn mistyped(line: &str) -> Option<String> {
    let word = line.split_whitespace().next()?;
    let near = nearest(word, COMMANDS.iter().map(|command| command.name))?;
    Some(format!("There is no command {}. Did you mean {near}?", quote(word)))
}
