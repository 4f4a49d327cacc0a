//! A board of free places, with the lines between them.

use boardroom_shared::Square;
use boardroom_shared::text::printable;
use boardroom_shared::view::{Board, Cell, Ground, Pick, Piece, Style as Accent};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color::Indexed;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::{CURSOR, Picture, Scene};
use crate::board::palette;

const WOOD: Color = Indexed(179);
const PAPER: Color = Indexed(230);
/// The light and the dark shade of tiles and hexagons, and a deeper pair that pale pieces show on.
const GROUNDS: [[Color; 2]; 2] = [[PAPER, Indexed(223)], [Indexed(137), Indexed(101)]];
const LAST: Color = Indexed(214);
const TARGET: Color = Indexed(157);
const ALERT: Color = Indexed(210);
const LINES: Style = Style::new().fg(Indexed(94));
const INK: Style = Style::new().fg(Indexed(16));

/// The characters from column to column and the lines from row to row that are tried, the largest first.
const PITCHES: [(u16, u16); 4] = [(5, 2), (4, 2), (3, 1), (2, 1)];
const PITCHES_OF_PITS: [(u16, u16); 4] = [(7, 2), (6, 2), (5, 2), (4, 1)];
const PITCHES_OF_HEXAGONS: [(u16, u16); 3] = [(2, 2), (2, 1), (1, 1)];
/// The characters on each side of the outermost centres.
const MARGIN: u16 = 3;
/// Larger boards are cut off here.
const MOST: u16 = 101;

/// Where things go.
#[derive(Clone, Copy)]
struct Plan<'a> {
    board: &'a Board,
    across: u16,
    down: u16,
    is_turned: bool,
}

impl Plan<'_> {
    fn last(&self) -> Square {
        Square::new(self.board.columns.clamp(1, MOST) - 1, self.board.rows.clamp(1, MOST) - 1)
    }

    fn at(&self, square: Square) -> Position {
        let last = self.last();
        let turn = |index: u16, last: u16| if self.is_turned { last.saturating_sub(index) } else { index.min(last) };
        Position::new(
            MARGIN + turn(square.column, last.column) * self.across,
            self.rim() + turn(square.row, last.row) * self.down,
        )
    }

    /// The lines above and below, which a hollow in the first or the last row needs.
    fn rim(&self) -> u16 {
        let is_at_rim = |cell: &&Cell| [0, self.last().row].contains(&cell.square.row);
        let reach = |cell: &Cell| self.hollow_reach(cell.ground).unwrap_or(0);
        self.board.cells.iter().filter(is_at_rim).map(reach).max().unwrap_or(0)
    }

    /// How many lines a hollow's outline is from its centre, if it has one.
    fn hollow_reach(&self, ground: Ground) -> Option<u16> {
        match ground {
            Ground::Pit if self.down > 1 => Some(1),
            Ground::Store if self.down > 1 => Some(self.down + 1),
            _ => None,
        }
    }

    fn size(&self) -> Size {
        let last = self.last();
        Size::new(last.column * self.across + 2 * MARGIN + 1, last.row * self.down + 2 * self.rim() + 1)
    }
}

pub(super) fn draw(scene: &Scene, space: Size) -> Picture {
    let board = scene.board;
    let has = |ground| board.cells.iter().any(|cell| cell.ground == ground);
    let pitches: &[_] = match () {
        () if has(Ground::Hexagon) => &PITCHES_OF_HEXAGONS,
        () if has(Ground::Pit) => &PITCHES_OF_PITS,
        () => &PITCHES,
    };
    let is_turned = scene.is_turned();
    let plans = Vec::from_iter(pitches.iter().map(|&(across, down)| Plan { board, across, down, is_turned }));
    let fits = |plan: &&Plan| plan.size().width <= space.width && plan.size().height <= space.height;
    let plan = plans.iter().find(fits).unwrap_or(&plans[plans.len() - 1]);

    let mut picture = Picture::new(plan.size(), scene.look);
    picture.fill(picture.sheet.area, if has(Ground::Edge) { PAPER } else { WOOD });
    for &(from, to) in &board.links {
        draw_link(&mut picture, plan.at(from), plan.at(to));
    }
    let places = board.cells.iter().map(|cell| (cell, plan.at(cell.square))).collect::<Vec<_>>();
    for &(cell, at) in &places {
        draw_cell(&mut picture, scene, plan, cell, at);
    }
    for &(cell, at) in &places {
        mark_cell(&mut picture, scene, cell.square, at);
    }
    let focus = scene.cursor.and_then(Pick::square).or(scene.view.marks.last.last().copied());
    picture.around(focus.map_or(Position::ORIGIN, |square| plan.at(square)), space)
}

fn draw_link(picture: &mut Picture, from: Position, to: Position) {
    let look = picture.look;
    let right = i32::from(to.x) - i32::from(from.x);
    let down = i32::from(to.y) - i32::from(from.y);
    let (stroke, steps) = match (right, down) {
        (_, 0) => (look.either("─", "-"), right.abs()),
        (0, _) => (look.either("│", "|"), down.abs()),
        _ if down.abs() == 1 => return,
        _ if right.signum() == down.signum() => (look.either("╲", "\\"), down.abs()),
        _ => (look.either("╱", "/"), down.abs()),
    };
    for step in 1..steps {
        let along = |start: u16, way: i32| (i32::from(start) + way * step / steps) as u16;
        picture.write(along(from.x, right), along(from.y, down), stroke, LINES);
    }
}

fn write_centred(picture: &mut Picture, at: Position, text: &str, style: Style) {
    picture.write(at.x.saturating_sub(Span::raw(text).width() as u16 / 2), at.y, text, style);
}

fn ink(piece: &Piece) -> Style {
    Style::new().fg(palette::on_pale_ground(piece.colour)).bold()
}

fn draw_cell(picture: &mut Picture, scene: &Scene, plan: &Plan, cell: &Cell, at: Position) {
    let look = scene.look;
    let piece = scene.view.pieces.get(&cell.square).and_then(|&kind| scene.board.piece(kind));
    let count = scene.view.count(cell.square);
    let mut area = Rect::new(at.x - 1, at.y, 3, 1);
    match cell.ground {
        Ground::Label => return write_centred(picture, at, &printable(&cell.names.concat()), LINES),
        Ground::Dot => return picture.write(at.x, at.y, look.either("•", "+"), INK),
        Ground::Edge => area = draw_edge(picture, plan, cell.square, at, piece),
        Ground::Pit | Ground::Store => {
            area = plan.hollow_reach(cell.ground).map_or(area, |reach| draw_hollow(picture, at, reach));
            write_centred(picture, at, &count.to_string(), if count > 0 { INK.bold() } else { LINES });
        }
        ground => {
            let is_dark = ground == Ground::Tile && (cell.square.column + cell.square.row) % 2 == 1;
            if ground == Ground::Tile {
                area = Rect::new(at.x - plan.across / 2, at.y, plan.across, plan.down);
            }
            if matches!(ground, Ground::Tile | Ground::Hexagon) {
                let has_pale_pieces = scene.board.kinds.iter().any(|kind| palette::is_pale(kind.colour));
                picture.fill(area, GROUNDS[usize::from(has_pale_pieces)][usize::from(is_dark)]);
            }
            match piece {
                Some(piece) => {
                    let is_faded = scene.view.marks.squares_with(Accent::Faded).any(|faded| faded == cell.square);
                    let number = if count > 1 { count.to_string() } else { String::new() };
                    write_centred(picture, at, &format!("{}{number}", look.face(piece, is_faded)), ink(piece));
                }
                None if ground == Ground::Area => {}
                None => picture.write(at.x, at.y, look.either("·", "."), LINES),
            }
        }
    }
    picture.spots.push((area, Pick::Square(cell.square)));
}

/// Returns where it can be pointed at.
fn draw_edge(picture: &mut Picture, plan: &Plan, square: Square, at: Position, piece: Option<&Piece>) -> Rect {
    let look = picture.look;
    let left = square.offset(-1, 0).and_then(|left| plan.board.cell(left));
    let (stroke, line) = match left.is_some_and(|cell| cell.ground == Ground::Dot) {
        true => {
            (look.either("━", "-"), Rect::new((at.x + 1).saturating_sub(plan.across), at.y, 2 * plan.across - 1, 1))
        }
        false => (look.either("┃", "|"), Rect::new(at.x, (at.y + 1).saturating_sub(plan.down), 1, 2 * plan.down - 1)),
    };
    if let Some(piece) = piece {
        line.positions().for_each(|place| picture.write(place.x, place.y, stroke, ink(piece)));
    }
    line.union(Rect::new(at.x - 1, at.y, 3, 1))
}

fn draw_hollow(picture: &mut Picture, at: Position, reach: u16) -> Rect {
    let look = picture.look;
    let area = Rect::new(at.x - 2, at.y.saturating_sub(reach), 5, 2 * reach + 1);
    for y in area.top()..area.bottom() {
        let outline = match y {
            _ if y == area.top() => look.either("╭───╮", ".---."),
            _ if y + 1 == area.bottom() => look.either("╰───╯", "'---'"),
            _ => look.either("│   │", "|   |"),
        };
        picture.write(area.x, y, outline, LINES);
    }
    area
}

/// Shows why a cell stands out: by its ground's colour, or without colour by brackets.
fn mark_cell(picture: &mut Picture, scene: &Scene, square: Square, at: Position) {
    let marks = &scene.view.marks;
    let pick = Pick::Square(square);
    let (colour, open, close) = match () {
        () if let Some((open, close)) = scene.tentative.brackets(square) => (LAST, open, close),
        () if scene.cursor == Some(pick) => (CURSOR, ">", "<"),
        () if scene.held.contains(&pick) => (CURSOR, "[", "]"),
        () if !scene.held.is_empty() && scene.targets.contains(&pick) => (TARGET, "*", "*"),
        () if marks.winning.iter().any(|line| line.contains(&square)) => (TARGET, "*", "*"),
        () if marks.squares_with(Accent::Alert).any(|alert| alert == square) => (ALERT, "!", "!"),
        () if marks.last.contains(&square) => (LAST, "(", ")"),
        () => return,
    };
    picture.fill(Rect::new(at.x - 1, at.y, 3, 1), colour);
    let is_free =
        |x: u16| picture.sheet.cell((x, at.y)).is_some_and(|cell| !cell.symbol().contains(char::is_alphanumeric));
    // A bracket goes round a piece or a number that is more than one character wide.
    let left = at.x - if is_free(at.x - 1) { 1 } else { 2 };
    let right = at.x + if is_free(at.x + 1) { 1 } else { 2 };
    if colour == CURSOR || !scene.look.colour {
        picture.write(left, at.y, open, INK.bold());
        picture.write(right, at.y, close, INK.bold());
    }
}
