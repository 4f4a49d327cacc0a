//! Stones on crossings, or on hexagons.

use boardroom_shared::Square;
use boardroom_shared::view::{Board, Layout, Pick, Piece, Style as Accent};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color::Indexed;
use ratatui::style::{Color, Style};

use super::{CURSOR, Picture, Scene};
use crate::board::palette;

const WOOD: Color = Indexed(179);
const PAPER: Color = Indexed(230);
const LINES: Color = Indexed(94);
const WINNING: Color = Indexed(157);
/// The width of the rows' numbers, with a space.
const GUTTER: u16 = 3;
/// Larger boards are cut off here.
const MOST: u16 = 52;

/// The space that the whole board needs.
pub fn least_size(board: &Board) -> Size {
    Plan::new(board, 1).size()
}

/// Where things go. At scale 1 a row is one line and a column two characters, which looks about square.
struct Plan<'a> {
    board: &'a Board,
    scale: u16,
    is_hex: bool,
    /// The rows on show, counted from the top.
    rows: std::ops::Range<u16>,
}

impl<'a> Plan<'a> {
    fn new(board: &'a Board, scale: u16) -> Self {
        Self { board, scale, is_hex: board.layout == Layout::Hexagons, rows: 0..board.rows.clamp(1, MOST) }
    }

    fn columns(&self) -> u16 {
        self.board.columns.clamp(1, MOST)
    }

    /// A board of hexagons has an edge above and below it, and one at each side.
    fn rim(&self) -> u16 {
        self.is_hex.into()
    }

    /// The letters are on the first line.
    fn at(&self, column: u16, down: u16) -> Position {
        let slant = if self.is_hex { down * self.scale } else { 0 };
        let x = GUTTER + 1 + 2 * self.rim() + 2 * self.scale * column + slant;
        Position::new(x, 1 + self.rim() + (down - self.rows.start) * self.scale)
    }

    /// Turns a row into its place from the top, and back.
    fn flip(&self, row: u16) -> u16 {
        if self.board.from_top { row } else { self.board.rows.saturating_sub(row + 1) }
    }

    fn size(&self) -> Size {
        let corner = self.at(self.columns() - 1, self.rows.end - 1);
        Size::new(corner.x + 2 + 2 * self.rim(), corner.y + 1 + self.rim())
    }

    /// Leaves out the rows that are furthest from one, if they do not all fit.
    fn crop(mut self, height: u16, focus: Square) -> Self {
        let all = self.rows.end;
        let shown = height.saturating_sub(1 + 2 * self.rim()).clamp(1, all);
        let first = self.flip(focus.row).saturating_sub(shown / 2).min(all - shown);
        self.rows = first..first + shown;
        self
    }
}

pub(super) fn draw(scene: &Scene, space: Size) -> Picture {
    let fits = |plan: &Plan| plan.size().width <= space.width && plan.size().height <= space.height;
    let focus = scene.cursor.and_then(Pick::square).or(scene.view.marks.last.last().copied());
    let small = || Plan::new(scene.board, 1).crop(space.height, focus.unwrap_or(Square::new(0, scene.board.rows / 2)));
    let plan = Some(Plan::new(scene.board, 2)).filter(fits).unwrap_or_else(small);
    let mut picture = Picture::new(plan.size(), scene.look);
    for column in 0..plan.columns() {
        let x = plan.at(column, plan.rows.start).x - plan.rim();
        picture.write(x, 0, &boardroom_shared::text::printable(&scene.board.column_name(column)), Style::new());
    }
    for down in plan.rows.clone() {
        let start = plan.at(0, down);
        picture.write(
            start.x - GUTTER - 1 - 2 * plan.rim(),
            start.y,
            &format!("{:>2}", plan.flip(down) + 1),
            Style::new(),
        );
        if plan.is_hex { draw_hex_row(&plan, down, &mut picture) } else { draw_lines(&plan, down, &mut picture) }
    }
    let ends = [
        (plan.rows.start > 0, plan.rows.start, scene.look.either("↑", "^")),
        (plan.rows.end < scene.board.rows, plan.rows.end - 1, scene.look.either("↓", "v")),
    ];
    for (_, down, arrow) in ends.into_iter().filter(|(goes_on, ..)| *goes_on) {
        let start = plan.at(0, down);
        picture.write(start.x - 2 - 2 * plan.rim(), start.y, arrow, Style::new().bold());
    }
    for down in plan.rows.clone() {
        for column in 0..plan.columns() {
            let (square, at) = (Square::new(column, plan.flip(down)), plan.at(column, down));
            draw_cell(scene, square, at, &mut picture);
            picture
                .spots
                .push((Rect::new(at.x + 1 - plan.scale, at.y, 2 * plan.scale, plan.scale), Pick::Square(square)));
        }
    }
    picture
}

/// One row's crossings, and the lines that run from them to the right and down.
fn draw_lines(plan: &Plan, down: u16, picture: &mut Picture) {
    let (look, style) = (picture.look, Style::new().fg(LINES));
    let start = plan.at(0, down);
    picture.fill(Rect::new(start.x - 1, start.y, picture.size().width, plan.scale), WOOD);
    let third = |at: u16, length: u16| usize::from(at > 0) + usize::from(at + 1 == length && at > 0);
    for column in 0..plan.columns() {
        let at = plan.at(column, down);
        let crossing = match plan.board.dots.contains(&Square::new(column, plan.flip(down))) {
            true => look.either("╋", "+"),
            false if look.ascii => ".",
            false => look.corner(third(column, plan.columns()), third(down, plan.board.rows)),
        };
        let onward = if column + 1 < plan.columns() { 2 * plan.scale - 1 } else { 0 };
        picture.write(at.x, at.y, &format!("{crossing}{}", look.either("─", " ").repeat(onward.into())), style);
        if plan.scale > 1 {
            picture.write(at.x, at.y + 1, look.either("│", " "), style);
        }
    }
}

/// One row's ground, and the edges beside it, which are lined with their owners' pieces.
fn draw_hex_row(plan: &Plan, down: u16, picture: &mut Picture) {
    let (first, last) = (plan.at(0, down), plan.at(plan.columns() - 1, down));
    let height = if down + 1 < plan.rows.end { plan.scale } else { 1 };
    for line in 0..height {
        picture.fill(Rect::new(first.x - 1 + line, first.y + line, last.x - first.x + 3, 1), PAPER);
    }
    for column in 0..plan.columns() {
        picture.write(plan.at(column, down).x, first.y, picture.look.either("·", "."), Style::new().fg(Indexed(243)));
    }
    let mut edge = |index: usize, x: u16, y: u16| {
        let Some(piece) = plan.board.edges.get(index).and_then(|&kind| plan.board.piece(kind)) else { return };
        picture.write(x, y, &picture.look.face(piece, true), palette::off_board(piece.colour));
    };
    edge(1, first.x - 2, first.y);
    edge(1, last.x + 2, last.y);
    for x in (0..plan.columns()).map(|column| plan.at(column, down).x) {
        if down == 0 {
            edge(0, x - 1, first.y - 1);
        }
        if down + 1 == plan.board.rows {
            edge(0, x + 1, first.y + 1);
        }
    }
}

fn draw_cell(scene: &Scene, square: Square, at: Position, picture: &mut Picture) {
    let Scene { board, view, look, .. } = *scene;
    let marks = &view.marks;
    let ink = |piece: &Piece| Style::new().fg(palette::on_pale_ground(piece.colour)).bold();
    let piece = view.pieces.get(&square).and_then(|&kind| board.piece(kind));
    let owner = marks.territory.iter().position(|squares| squares.contains(&square));
    match (piece, owner.and_then(|seat| board.piece(board.sides.get(seat)?.token?))) {
        (Some(piece), _) if marks.squares_with(Accent::Faded).any(|faded| faded == square) => {
            picture.write(at.x, at.y, look.either("×", "x"), ink(piece));
        }
        (Some(piece), _) => picture.write(at.x, at.y, &look.face(piece, false), ink(piece)),
        (None, Some(token)) => {
            let is_open = palette::is_pale(token.colour) && !look.colour;
            let sign = if is_open { look.either("▫", "'") } else { look.either("▪", ":") };
            picture.write(at.x, at.y, sign, ink(token));
        }
        (None, None) => {}
    }

    let is_cursor = scene.cursor == Some(Pick::Square(square));
    let is_winning = marks.winning.iter().any(|line| line.contains(&square));
    let (open, close) = match () {
        () if let Some(brackets) = scene.tentative.brackets(square) => brackets,
        () if is_cursor => (">", "<"),
        () if marks.last.contains(&square) => ("(", ")"),
        () if is_winning && !look.colour => ("*", "*"),
        () => ("", ""),
    };
    picture.write(at.x - 1, at.y, open, Style::new().fg(Indexed(16)).bold());
    picture.write(at.x + 1, at.y, close, Style::new().fg(Indexed(16)).bold());
    if is_cursor || is_winning {
        picture.fill(Rect::new(at.x - 1, at.y, 3, 1), if is_cursor { CURSOR } else { WINNING });
    }
}
