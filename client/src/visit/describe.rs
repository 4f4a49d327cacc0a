//! The game, as pages of words.

use std::collections::BTreeMap;

use boardroom_shared::protocol::{Contents, UndoRule};
use boardroom_shared::text::{count, list};
use boardroom_shared::view::{Ground, Kind, Layout, Style};
use boardroom_shared::{Seat, Square};

use super::{MoveList, Visit, scene, words};
use crate::text::page::Page;

/// The most moves or squares that a page lists.
const LISTED: usize = 200;

pub fn players(visit: &Visit) -> Page {
    let room = &visit.room;
    let piece = |&kind: &Kind| room.board.piece(kind).map(ToString::to_string);
    let row = |seat: Seat| {
        let side = room.board.sides.get(seat.index());
        let token = side.and_then(|side| side.token.as_ref().and_then(piece));
        let role = side.and_then(|side| side.role.clone());
        let hand =
            visit.shown_view().marks.hands.get(seat.index()).map(|hand| list(hand.iter().filter_map(piece), "and"));
        let facts = [
            words::name(room, seat),
            words::whereabouts(visit, seat).map(String::from),
            token.filter(|token| role.as_ref().is_none_or(|role| !token.starts_with(&role.to_lowercase()))),
            role,
            visit.clock_face(seat).map(|face| format!("{face} left")),
            words::rating(room, seat).map(|rating| format!("rated {rating}")),
            visit.shown_view().marks.exact_scores().get(seat.index()).map(|score| format!("score {score}")),
            visit.shown_view().marks.facts.get(seat.index()).filter(|facts| !facts.is_empty()).cloned(),
            hand.filter(|hand| !hand.is_empty()).map(|hand| format!("still holds {hand}")),
        ];
        (seat.to_string(), facts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    };
    Page::default().heading("Players").rows(visit.all_seats().map(row))
}

pub fn moves(visit: &Visit) -> Page {
    let room = &visit.room;
    let ply = visit.room.standing.ply;
    let row = |(index, text): (usize, String)| {
        let undone = if index < ply { "" } else { " (undone)" };
        let mover = room.mover(index).map(|seat| words::player(room, seat)).unwrap_or_default();
        (format!("{} {text}", room.board.move_number(index)), format!("{mover}{undone}"))
    };
    let list = MoveList::of(room);
    let first = list.row_of(ply).saturating_sub(LISTED / 2).min(list.len().saturating_sub(LISTED));
    let page = Page::default().heading(format!("{} on the board", count(ply, "move")));
    let page = page.rows(list.from(first).take(LISTED).map(row));
    if list.len() > LISTED { page.text(format!("These are the nearest {LISTED}. A save has them all.")) } else { page }
}

pub fn chat(visit: &Visit) -> Page {
    if visit.is_muted() {
        return Page::default().heading("Chat").text(words::MUTED);
    }
    let page = visit.room.chat.iter().map(words::chat_line).fold(Page::default().heading("Chat"), Page::text);
    page.text("To write in it, type say and then your words.")
}

pub fn legal_moves(visit: &Visit) -> Page {
    let marks = &visit.playable_view().marks;
    let texts =
        marks.choices.iter().map(|choice| format!("{}{}", choice.text, if choice.loses { " (loses)" } else { "" }));
    Page::default().heading("Legal moves").text(match (marks.anywhere, marks.choices.is_empty()) {
        (true, _) => "Any square.".into(),
        (_, true) if visit.room.standing.is_over() => "None: the game is over.".into(),
        (_, true) => "None for you now.".into(),
        _ => texts.collect::<Vec<_>>().join(", "),
    })
}

/// The board in words, for those who cannot see it.
pub fn position(visit: &Visit) -> Page {
    if matches!(visit.room.board.layout, Layout::Points | Layout::Cloth) {
        return scene::describe(visit);
    }
    let board = &visit.room.board;
    let view = visit.shown_view();
    let mut page = Page::default().heading(match board.layout {
        Layout::Free => format!(
            "The board has {}",
            count(board.cells.iter().filter(|cell| cell.ground.holds_pieces()).count(), "place")
        ),
        _ => format!("The board has {} columns and {} rows", board.columns, board.rows),
    });
    if let [first, .., last] = view.trail[..] {
        let latest = &view.trail[view.trail.len().saturating_sub(LISTED)..];
        let path = latest.iter().map(Square::to_string).collect::<Vec<_>>().join(", ");
        let part = if latest.len() < view.trail.len() { "Its latest squares are" } else { "It runs" };
        page = page.text(format!("A line starts at {first} and ends at {last}. {part} {path}."));
    }
    let mut rows = BTreeMap::<_, Vec<_>>::new();
    for (&square, &kind) in view.pieces.iter().filter(|_| view.pieces.len() <= 2 * LISTED) {
        let contents = |piece| match (view.count(square), board.cell(square).map(|cell| cell.ground)) {
            (count, Some(Ground::Pit | Ground::Store)) => format!("{} holds {count}", board.name(square)),
            (1, _) => format!("{} {piece}", board.name(square)),
            (count, _) => format!("{} {count} of {piece}", board.name(square)),
        };
        rows.entry(square.row).or_default().extend(board.piece(kind).map(contents));
    }
    page = match rows.is_empty() {
        true => page.text(format!("It holds {}.", count(view.pieces.len(), "piece"))),
        false if board.layout == Layout::Free => {
            rows.values().map(|pieces| format!("{}.", pieces.join(", "))).fold(page, Page::text)
        }
        false => page.rows(rows.iter().rev().map(|(row, pieces)| (format!("Row {}", row + 1), pieces.join(", ")))),
    };
    for line in &view.marks.winning {
        page =
            page.text(format!("The winning line is {}.", list(line.iter().map(|&square| board.name(square)), "and")));
    }
    let faded = Vec::from_iter(view.marks.squares_with(Style::Faded).map(|square| board.name(square)));
    if !faded.is_empty() {
        page = page.text(format!("Marked as dead: {}.", list(faded, "and")));
    }
    page = page.rows(scene::zone_rows(visit));
    let standing = if visit.has_grid() { Vec::new() } else { scene::standing(visit) };
    standing.into_iter().fold(page, Page::text).text(words::status(visit))
}

/// The games of a file, to choose from.
pub fn contents(Contents { games, total, .. }: &Contents) -> Page {
    let rows = games.iter().map(|game| (game.number.to_string(), game.title.clone()));
    let page = Page::default().heading(format!("The file holds {}", count(*total, "game"))).rows(rows);
    if games.len() < *total { page.text(format!("These are the first {}.", games.len())) } else { page }
}

pub fn rules(visit: &Visit) -> Page {
    let room = &visit.room;
    let sample = match words::sample_move(room) {
        Some(text) => format!("A move that is legal now: {text}"),
        None if room.standing.is_over() => "The game is over, so no move is legal now.".into(),
        None => "You have no move to make now.".into(),
    };
    let page = Page::default().heading("Moving").text(&room.about.notation).text(sample);
    let page = page.heading(format!("Rules of {}", words::title(room)));
    let page = room.about.rules.iter().fold(page, Page::text);
    let page = visit.ticket().map(|_| words::narrator(room).absence_rule()).into_iter().fold(page, Page::text);
    let clock = room.timing().map(|timing| format!("The clock is {timing}."));
    let page = clock.into_iter().chain(words::narrator(room).timeout_rule().map(String::from)).fold(page, Page::text);
    match (visit.ticket(), room.undo) {
        (Some(_), UndoRule::Ask) => {
            page.text("In this room, an undo needs the consent of everyone else who is seated.")
        }
        (Some(_), UndoRule::Off) => page.text("In this room, moves cannot be undone."),
        _ => page,
    }
}

/// The player's lines of conditional moves, by number.
pub fn plans(visit: &Visit) -> Page {
    let narrator = words::narrator(&visit.room);
    let rows = visit.room.plans.iter().zip(1..).map(|(line, number)| (format!("{number}"), narrator.plan(line)));
    let page = Page::default().heading("Your conditional moves");
    match visit.room.plans.is_empty() {
        true => page.text("You have none. While you wait for your turn, type if to build a line on the board."),
        false => page.rows(rows).text("Type if to add a line, unplan 1 to drop the first, or unplan to drop them all."),
    }
}
