//! The pages that a table can show: help, and the game in words.

use std::collections::BTreeMap;

use boardroom_shared::protocol::UndoRule;
use boardroom_shared::text::{count, list, nearest, printable, quote};
use boardroom_shared::view::Kind;
use boardroom_shared::{About, Seat, Square};

use super::input::COMMANDS;
use super::{Table, words};

/// The most moves or squares that a page lists.
const LISTED: usize = 200;

/// Text that has yet to be fitted to a width.
#[derive(Clone, Default)]
pub struct Page(Vec<Part>);

#[derive(Clone)]
enum Part {
    Heading(String),
    Text(String),
    /// A term, and what it means in a second column.
    Row(String, String),
}

/// One line of a page that has been fitted.
pub struct PageLine {
    pub text: String,
    pub is_heading: bool,
}

impl Page {
    pub fn heading(mut self, text: impl Into<String>) -> Self {
        self.0.push(Part::Heading(text.into()));
        self
    }

    pub fn text(mut self, text: impl Into<String>) -> Self {
        self.0.push(Part::Text(text.into()));
        self
    }

    pub fn rows<T: Into<String>, M: Into<String>>(mut self, rows: impl IntoIterator<Item = (T, M)>) -> Self {
        self.0.extend(rows.into_iter().map(|(term, meaning)| Part::Row(term.into(), meaning.into())));
        self
    }

    pub fn then(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn lines(&self, width: usize) -> Vec<PageLine> {
        let term = |part: &Part| if let Part::Row(term, _) = part { term.chars().count() } else { 0 };
        let column = self.0.iter().map(term).max().unwrap_or(0) + 4;
        let (mut lines, mut previous) = (Vec::new(), None);
        for part in &self.0 {
            if !matches!((previous, part), (None | Some(&Part::Heading(_)), _) | (Some(Part::Row(..)), Part::Row(..))) {
                lines.push(PageLine { text: String::new(), is_heading: false });
            }
            let (text, indent) = match part {
                Part::Heading(text) | Part::Text(text) => (printable(text), String::new()),
                Part::Row(term, meaning) => {
                    (printable(&format!("{:column$}{meaning}", format!("  {term}"))), " ".repeat(column.min(width / 2)))
                }
            };
            let wrapped = textwrap::wrap(&text, wrapping(width).subsequent_indent(&indent));
            let is_heading = matches!(part, Part::Heading(_));
            lines.extend(wrapped.into_iter().map(|text| PageLine { text: text.into(), is_heading }));
            previous = Some(part);
        }
        lines
    }
}

/// Wraps at spaces only, so that flags, links and moves stay whole.
pub fn wrapping<'a>(width: usize) -> textwrap::Options<'a> {
    textwrap::Options::new(width.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation)
}

/// The help on a topic, or all of it.
pub fn topic(table: &Table, topic: &str) -> Result<Page, String> {
    let commands = |name: Option<&str>| {
        let listed = COMMANDS.iter().filter(|usage| name.is_none_or(|name| name == usage.name));
        Page::default().heading("Commands").rows(listed.map(|usage| (usage.example, usage.help)))
    };
    let names = COMMANDS.iter().map(|usage| usage.name);
    match topic {
        "" => Ok(rules(table).then(commands(None))),
        "commands" => Ok(commands(None)),
        "rules" | "move" | "game" => Ok(rules(table)),
        game if game == table.room.game => Ok(rules(table)),
        name if names.clone().any(|known| known == name) => Ok(commands(Some(name))),
        other => Err(match nearest(other, names.chain(["rules", "commands"])) {
            Some(near) => format!("There is no help on {}. Did you mean help {near}?", quote(other)),
            None => format!("There is no help on {}. Try help rules, or help commands.", quote(other)),
        }),
    }
}

/// Adds a game's rules to a page.
pub fn with_rules(page: Page, about: &About) -> Page {
    about.rules.iter().fold(page, Page::text)
}

fn rules(table: &Table) -> Page {
    let room = &table.room;
    let sample = match words::sample_move(room) {
        Some(text) => format!("A move that is legal now: {text}"),
        None => "The game is over, so no move is legal now.".into(),
    };
    let page = Page::default().heading("Moving").text(&room.about.notation).text(sample);
    let page = with_rules(page.heading(format!("Rules of {}", words::title(room))), &room.about);
    match (table.ticket(), room.undo) {
        (Some(_), UndoRule::Ask) => {
            page.text("In this room, an undo needs the consent of everyone else who is seated.")
        }
        (Some(_), UndoRule::Off) => page.text("In this room, moves cannot be undone."),
        _ => page,
    }
}

pub fn players(table: &Table) -> Page {
    let room = &table.room;
    let piece = |&kind: &Kind| room.board.piece(kind).map(ToString::to_string);
    let row = |seat: Seat| {
        let side = room.board.sides.get(seat.index());
        let hand = room.view.marks.hands.get(seat.index()).map(|hand| list(hand.iter().filter_map(piece), "and"));
        let facts = [
            words::name(room, seat),
            words::whereabouts(table, seat).map(String::from),
            side.and_then(|side| side.token.as_ref().and_then(piece)),
            side.and_then(|side| side.role.clone()),
            hand.filter(|hand| !hand.is_empty()).map(|hand| format!("still holds {hand}")),
        ];
        (seat.to_string(), facts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    };
    Page::default().heading("Players").rows(Seat::all(room.players.len().min(Seat::LIMIT)).map(row))
}

pub fn moves(table: &Table) -> Page {
    let (room, ply) = (&table.room, table.room.standing.ply);
    let row = |(index, text): (usize, &String)| {
        let undone = if index < ply { "" } else { " (undone)" };
        (format!("{}. {text}", index + 1), format!("{}{undone}", words::player(room, room.mover(index))))
    };
    let first = ply.saturating_sub(LISTED / 2).min(room.moves.len().saturating_sub(LISTED));
    let page = Page::default().heading(format!("{} on the board", count(ply, "move")));
    let page = page.rows(room.moves.iter().enumerate().skip(first).take(LISTED).map(row));
    if room.moves.len() > LISTED {
        page.text(format!("These are the nearest {LISTED}. A save has them all."))
    } else {
        page
    }
}

pub fn legal_moves(table: &Table) -> Page {
    let marks = &table.room.view.marks;
    let texts =
        marks.choices.iter().map(|choice| format!("{}{}", choice.text, if choice.loses { " (loses)" } else { "" }));
    Page::default().heading("Legal moves").text(match (marks.anywhere, marks.choices.is_empty()) {
        (true, _) => "Any square.".into(),
        (_, true) => "None: the game is over.".into(),
        _ => texts.collect::<Vec<_>>().join(", "),
    })
}

/// The board in words, for those who cannot see it.
pub fn position(table: &Table) -> Page {
    let (board, view) = (&table.room.board, &table.room.view);
    let mut page = Page::default().heading(format!("The board has {} columns and {} rows", board.columns, board.rows));
    if let [first, .., last] = view.trail[..] {
        let latest = &view.trail[view.trail.len().saturating_sub(LISTED)..];
        let path = latest.iter().map(Square::to_string).collect::<Vec<_>>().join(", ");
        let part = if latest.len() < view.trail.len() { "Its latest squares are" } else { "It runs" };
        page = page.text(format!("A line starts at {first} and ends at {last}. {part} {path}."));
    }
    let mut rows = BTreeMap::<_, Vec<_>>::new();
    for (square, &kind) in view.pieces.iter().filter(|_| view.pieces.len() <= LISTED) {
        rows.entry(square.row).or_default().extend(board.piece(kind).map(|piece| format!("{square} {piece}")));
    }
    page = match rows.is_empty() {
        true => page.text(format!("It holds {}.", count(view.pieces.len(), "piece"))),
        false => page.rows(rows.iter().rev().map(|(row, pieces)| (format!("Row {}", row + 1), pieces.join(", ")))),
    };
    for line in &view.marks.winning {
        page = page.text(format!("The winning line is {}.", list(line, "and")));
    }
    page.text(words::status(table))
}
