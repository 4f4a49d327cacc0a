//! Chess as PGN, and checkers as PDN.

use super::movetext::Text;
use super::{Format, Reading, VARIATIONS_LEFT_OUT};
use crate::games::chess::{self, fen};
use crate::text::quote;
use crate::{Heading, Match, Options, Outcome, Save, Seat};

/// PDN's number for English draughts.
const ENGLISH_DRAUGHTS: &str = "21";
const LINE_WIDTH: usize = 79;
const OUT_OF_TIME: &str = "time forfeit";

/// The tags of the seats. A result has the first seat's points first in both formats.
fn sides(is_chess: bool) -> [&'static str; 2] {
    if is_chess { ["White", "Black"] } else { ["Black", "White"] }
}

fn is_draughts(text: &Text) -> bool {
    let is_by_numbers = |word: &String| {
        word.starts_with(|c| ('1'..='9').contains(&c)) && !word.contains(['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'])
    };
    !text.tag("GameType").is_empty() || text.tag("FEN").contains(':') || text.moves.first().is_some_and(is_by_numbers)
}

pub(super) fn read(mut text: Text) -> Reading {
    let is_chess = !is_draughts(&text);
    let mut save =
        Save::new(if is_chess { "chess" } else { "checkers" }, Options::default().with("fen", text.tag("FEN")));
    save.moves = std::mem::take(&mut text.moves);
    save.result = result(&text);
    let date =
        ["Date", "UTCDate"].map(|name| text.tag(name)).into_iter().find(|date| date.starts_with(char::is_numeric));
    save.heading = Heading {
        players: sides(is_chess).map(|side| text.tag(side).into()).into(),
        date: date.unwrap_or_default().into(),
        event: text.tag("Event").into(),
        round: text.tag("Round").into(),
        notes: text.has_variations.then(|| VARIATIONS_LEFT_OUT.into()).into_iter().collect(),
    }
    .cleaned();
    let rules = match is_chess {
        true => variant(&text).map(|variant| save.options = save.options.clone().with("variant", variant)),
        false => check_game_type(text.tag("GameType")),
    };
    (save, text.fault.map_or(rules, Err))
}

fn variant(text: &Text) -> Result<&'static str, String> {
    let name = text.tag("Variant").to_lowercase();
    match name.as_str() {
        _ if name.contains("960") || name.contains("fischer") || name.contains("freestyle") => Ok("960"),
        "" | "standard" | "normal" | "chess" | "classical" | "from position" => {
            Ok(if fen::needs_960(text.tag("FEN")) { "960" } else { "standard" })
        }
        _ => Err(format!("the variant is {}, and only chess and Chess960 can be read", quote(text.tag("Variant")))),
    }
}

fn check_game_type(tag: &str) -> Result<(), String> {
    match tag.split(',').next().unwrap_or_default().trim() {
        "" | ENGLISH_DRAUGHTS => Ok(()),
        other => Err(format!("the game type is {}, and only English draughts, 21, can be read", quote(other))),
    }
}

fn result(text: &Text) -> Option<Outcome> {
    let winner = |written: &str| match written {
        "1-0" | "1–0" | "2-0" => Some(Some(Seat::new(0))),
        "0-1" | "0–1" | "0-2" => Some(Some(Seat::new(1))),
        "1/2-1/2" | "½-½" | "1/2" | "0.5-0.5" | "1-1" => Some(None),
        _ => None,
    };
    let ending = text.tag("Termination").to_lowercase();
    Some(match winner(text.tag("Result")).or_else(|| winner(text.result.as_ref()?))? {
        None => Outcome::draw("the record says so"),
        Some(seat) if ending == OUT_OF_TIME || ending.ends_with(" on time") => {
            Outcome::win(seat, format!("{} ran out of time", seat.other()))
        }
        Some(seat) if ending.contains("resign") => Outcome::win(seat, format!("{} resigned", seat.other())),
        Some(seat) => Outcome::win(seat, "the record says so"),
    })
}

pub(super) fn write(game: &Match, heading: &Heading, format: Format) -> String {
    let is_chess = format == Format::Pgn;
    let outcome = game.outcome();
    let result = match outcome.as_ref().map(|outcome| outcome.winners.first().map(Seat::index)) {
        None => "*",
        Some(None) => "1/2-1/2",
        Some(Some(0)) => "1-0",
        Some(Some(_)) => "0-1",
    };
    let known = |text: &str| if text.is_empty() { "?".into() } else { text.to_owned() };
    let player = |side| known(heading.player(usize::from(side != sides(is_chess)[0])));
    let mut date = heading.date.split('-').filter(|part| !part.is_empty());
    let date = ["????", "??", "??"].map(|unknown| date.next().unwrap_or(unknown)).join(".");
    let mut tags = vec![
        ("Event", known(&heading.event)),
        ("Site", known("")),
        ("Date", date),
        ("Round", known(&heading.round)),
        ("White", player("White")),
        ("Black", player("Black")),
        ("Result", result.into()),
    ];
    tags.extend(starting_tags(game.options(), is_chess));
    tags.extend(
        outcome.filter(|it| it.reason.contains("ran out of time")).map(|_| ("Termination", OUT_OF_TIME.into())),
    );

    let tag =
        |(name, value): &(&str, String)| format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""));
    let board = game.board();
    let board = if is_chess { board } else { board.with_moves_in_pairs(0) };
    let numbered = game.moves(0..game.ply()).enumerate().map(|(index, text)| match board.move_number(index) {
        number if index > 0 && number.ends_with("...") => text,
        number => format!("{number} {text}"),
    });
    format!("{}\n{}\n\n", String::from_iter(tags.iter().map(tag)), wrapped(numbered.chain([result.into()])))
}

fn starting_tags(options: &Options, is_chess: bool) -> Vec<(&'static str, String)> {
    let is_960 = is_chess && chess::is_960(options);
    let mut tags = Vec::from_iter(is_960.then(|| ("Variant", "Chess960".into())));
    tags.extend((!is_chess).then(|| ("GameType", ENGLISH_DRAUGHTS.into())));
    if is_960 || options.has("fen") {
        let given = options.text("fen");
        let fen = fen::in_full(given, is_960).filter(|_| is_chess).unwrap_or_else(|| given.into());
        tags.extend([("SetUp", "1".into()), ("FEN", fen)]);
    }
    tags
}

fn wrapped(words: impl Iterator<Item = String>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.len() + 1 + word.len() <= LINE_WIDTH) {
            Some(line) => line.extend([" ", &word]),
            None => lines.push(word),
        }
    }
    lines.join("\n")
}
