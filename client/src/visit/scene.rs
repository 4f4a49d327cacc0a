//! What is drawn of a board that is no grid, and the same in words.

use std::cmp::Reverse;

use boardroom_shared::text::{count, list};
use boardroom_shared::view::{Cell, Ground, Piece, Role, Zone};
use boardroom_shared::{Seat, Seats, Square};

use super::{Visit, words};
use crate::board::Look;
use crate::tabletop::Scene;
use crate::text::page::Page;

impl Visit {
    pub fn scene(&self, look: Look) -> Scene<'_> {
        let room = &self.room;
        let view = self.shown_view();
        let has_namesake =
            |seat| self.all_seats().any(|other| other != seat && words::name(room, other) == words::name(room, seat));
        let name = |seat| words::name(room, seat).filter(|_| !has_namesake(seat)).unwrap_or_else(|| seat.to_string());
        Scene {
            board: &room.board,
            view,
            look,
            near: view.marks.viewer.or(room.seats.first()).unwrap_or(Seat::new(0)),
            reader: self.reader(),
            names: self.all_seats().map(name).collect(),
            to_move: if self.is_looking_back() { Seats::NONE } else { room.standing.awaited() },
            targets: self.pointable(),
            held: self.drafting.draft.held.clone(),
            picked: self.picked(),
            tentative: self.tentative(),
            cursor: None,
        }
    }

    /// What this player calls a square.
    pub fn name_of(&self, square: Square) -> String {
        self.room.board.name_for(square, self.reader())
    }

    /// The seat from whose side the cells are named.
    fn reader(&self) -> Seat {
        let room = &self.room;
        room.my_turn().or(room.seats.first()).or(room.standing.turn).unwrap_or(Seat::new(0))
    }
}

/// The stacks and the zones, for those who cannot see them.
pub fn describe(visit: &Visit) -> Page {
    let room = &visit.room;
    let view = visit.shown_view();
    let stacks = |seat: Seat| {
        let kind = room.board.sides.get(seat.index())?.token?;
        let mut cells =
            Vec::from_iter(room.board.cells.iter().filter(|cell| view.pieces.get(&cell.square) == Some(&kind)));
        let number = |square| visit.name_of(square).parse::<u16>().ok();
        cells.sort_by_key(|cell| Reverse((cell.ground == Ground::Bar, number(cell.square))));
        let stack = |cell: &&Cell| {
            let place = if cell.ground == Ground::Tray { "" } else { "on " };
            format!("{} {place}{}", view.count(cell.square), visit.name_of(cell.square))
        };
        Some((words::player(room, seat), list(cells.iter().map(stack), "and")))
    };
    let page = Page::default().heading(format!("The table, as {} sees it", words::player(room, visit.reader())));
    let page = if room.board.cells.is_empty() { Page::default().heading("The table") } else { page };
    let page = page.rows(visit.all_seats().filter_map(stacks).chain(zone_rows(visit)));
    standing(visit).into_iter().fold(page, Page::text).text(words::status(visit))
}

/// Each zone that is on show, with what it holds.
pub fn zone_rows(visit: &Visit) -> impl Iterator<Item = (String, String)> {
    visit.shown_view().marks.zones.iter().filter(|zone| zone.role != Role::Aside).map(|zone| zone_row(visit, zone))
}

/// The caption, and each seat's score and facts.
pub fn standing(visit: &Visit) -> Vec<String> {
    let marks = &visit.shown_view().marks;
    let of_seat = |seat: Seat| {
        let score = marks.exact_scores().get(seat.index()).map(|score| format!("score {score}"));
        let facts = Vec::from_iter(
            score.into_iter().chain(marks.facts.get(seat.index()).filter(|facts| !facts.is_empty()).cloned()),
        );
        (!facts.is_empty()).then(|| format!("{}: {}.", words::player(&visit.room, seat), facts.join(", ")))
    };
    let caption = (!marks.caption.is_empty()).then(|| format!("{}.", marks.caption));
    let sentences = Vec::from_iter(caption.into_iter().chain(visit.all_seats().filter_map(of_seat)));
    if sentences.is_empty() { sentences } else { vec![sentences.join(" ")] }
}

/// What is shown only on request, such as the last trick.
pub fn asides(visit: &Visit) -> Page {
    let zones = visit.shown_view().marks.zones.iter().filter(|zone| zone.role == Role::Aside);
    let page = |page: Page, zone: &Zone| {
        let row = |(index, piece): (usize, &Piece)| {
            let player = zone.played_by.get(index).map(|&seat| words::player(&visit.room, seat));
            (
                player.unwrap_or_default(),
                format!("{piece}{}", if zone.lit.contains(&index) { ", which won" } else { "" }),
            )
        };
        let pieces = zone.pieces.iter().filter_map(|&kind| visit.room.board.piece(kind));
        page.heading(&zone.name).rows(pieces.enumerate().map(row))
    };
    match zones.clone().next() {
        Some(_) => zones.fold(Page::default(), page),
        None => Page::default().text("Nothing has been put aside, such as a trick that was taken."),
    }
}

/// The score sheet, with a row for each round.
pub fn sheet(visit: &Visit) -> Page {
    let marks = &visit.shown_view().marks;
    if marks.scores.is_empty() {
        return Page::default().text("This game keeps no score.");
    }
    let columns = |cells: Vec<String>| String::from_iter(cells.iter().map(|cell| format!("{cell:>12.11}")));
    let numbers = |scores: &[i32]| columns(scores.iter().map(i32::to_string).collect());
    let names = visit.all_seats().map(|seat| words::name(&visit.room, seat).unwrap_or_default());
    let names = (String::new(), columns(names.collect()));
    let seats = ("Round".into(), columns(visit.all_seats().map(|seat| seat.to_string()).collect()));
    let rounds = marks.sheet.iter().zip(1..).map(|(scores, number)| (format!("{number}"), numbers(scores)));
    let rows = [seats, names].into_iter().filter(|(_, row)| !row.trim().is_empty()).chain(rounds);
    Page::default().heading("Score sheet").rows(rows.chain([("Now".into(), numbers(&marks.scores))]))
}

fn zone_row(visit: &Visit, zone: &Zone) -> (String, String) {
    let room = &visit.room;
    let owner = zone.seat.map(|seat| format!(" of {}", words::player(room, seat))).unwrap_or_default();
    let pieces = Vec::from_iter(zone.pieces.iter().filter_map(|&kind| room.board.piece(kind)));
    let told = |(index, piece): (usize, &&Piece)| match zone.played_by.get(index) {
        Some(&seat) => format!("{piece} from {}", words::player(room, seat)),
        None => piece.to_string(),
    };
    let contents = match pieces[..] {
        [] => "empty".into(),
        [first, ..] if pieces.iter().all(|piece| piece.is_face_down()) => {
            count(pieces.len(), &first.to_string()).replace("dies", "dice")
        }
        [.., top] if zone.role == Role::Pile => format!("{top} on top, of {}", pieces.len()),
        _ => list(pieces.iter().enumerate().map(told), "and"),
    };
    (format!("{}{owner}", zone.name), contents)
}
