//! A board of points: two rows of stacks that face each other, with the dice between them.

use boardroom_shared::text::printable;
use boardroom_shared::view::{Cell, Colour, Ground, Pick, Piece, Role};
use boardroom_shared::{Seat, Square};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color::Indexed;
use ratatui::style::{Color, Style};

use super::pieces::{self, Tint};
use super::{CURSOR, FELT, Picture, Scene};

const WOOD: Color = Indexed(94);
const WELL: Color = Indexed(58);
const POINTS: [Color; 2] = [Indexed(101), Indexed(124)];
const TARGET: Color = Indexed(157);
const LAST: Color = Indexed(221);

/// The columns at the left that are for markers.
const MARGIN: u16 = 4;
/// The lines between the two rows.
const BAND: u16 = 3;
/// The lines of names and of frame, above and below.
const EDGES: u16 = 4;
/// A server's board has no more columns than this drawn.
const MOST_COLUMNS: u16 = 64;

/// The measures of one drawing.
struct Plan<'a> {
    scene: &'a Scene<'a>,
    columns: u16,
    /// The width of a cell, and how many pieces of a stack are drawn.
    pitch: u16,
    depth: u16,
    is_turned: bool,
}

pub(super) fn draw(scene: &Scene, space: Size) -> Picture {
    let columns = scene.board.columns.min(MOST_COLUMNS);
    let is_turned = scene.is_turned();
    let depth = (space.height.saturating_sub(BAND + EDGES) / 2).clamp(2, 7);
    let wide = Plan { scene, columns, pitch: 5, depth, is_turned };
    let plan = if wide.size().width <= space.width { wide } else { Plan { pitch: 3, ..wide } };
    let mut picture = Picture::new(plan.size(), scene.look);
    plan.draw_frame(&mut picture);
    for cell in scene.board.cells.iter().filter(|cell| cell.square.column < columns) {
        plan.draw_ground(&mut picture, cell);
        plan.draw_stack(&mut picture, cell);
    }
    plan.draw_dice(&mut picture);
    plan.draw_markers(&mut picture);
    picture
}

impl Plan<'_> {
    fn size(&self) -> Size {
        Size::new(self.left(self.columns) + 1, 2 * self.depth + BAND + EDGES)
    }

    fn ground(&self, column: u16) -> Option<Ground> {
        self.scene.board.cells.iter().find(|cell| cell.square.column == column).map(|cell| cell.ground)
    }

    /// Where a column starts. A tray is walled off from what comes before it.
    fn left(&self, column: u16) -> u16 {
        let walls = (0..=column).filter(|&column| self.ground(column) == Some(Ground::Tray)).count();
        MARGIN + 1 + column * self.pitch + walls as u16
    }

    fn is_near(&self, square: Square) -> bool {
        (square.row == 0) != self.is_turned
    }

    /// The line of a cell that is so far from the board's edge. The frame is at -1, and the name at -2.
    fn line(&self, square: Square, distance: i16) -> u16 {
        let from_top = distance.saturating_add(2) as u16;
        if self.is_near(square) { self.size().height - 1 - from_top } else { from_top }
    }

    fn draw_frame(&self, picture: &mut Picture) {
        let size = self.size();
        let frame = Rect::new(MARGIN, 1, size.width - MARGIN, size.height - 2);
        picture.fill(frame, WOOD);
        if !self.scene.look.colour {
            for at in frame.positions() {
                let is_edge = at.y == frame.top() || at.y + 1 == frame.bottom();
                let symbol =
                    if is_edge { self.scene.look.either("═", "=") } else { self.scene.look.either("║", "|") };
                picture.write(at.x, at.y, symbol, Style::new());
            }
        }
        for column in 0..self.columns {
            let inside = Rect::new(self.left(column), 2, self.pitch, size.height - EDGES);
            let (colour, walls) = match self.ground(column) {
                Some(Ground::Bar) => (WOOD, u16::from(!self.scene.look.colour)),
                Some(Ground::Tray) => (WELL, 0),
                _ => (FELT, 0),
            };
            picture.fill(inside, colour);
            for y in inside.top()..inside.bottom() {
                picture.write(inside.x + walls, y, &" ".repeat((self.pitch - 2 * walls).into()), Style::new());
            }
        }
    }

    fn draw_ground(&self, picture: &mut Picture, cell: &Cell) {
        let Scene { look, reader, targets, view, .. } = self.scene;
        let square = cell.square;
        let left = self.left(square.column);
        let ends = [self.line(square, -2), self.line(square, self.depth as i16)];
        let spot = Rect::new(left, ends[0].min(ends[1]), self.pitch, self.depth + 3);
        picture.spots.push((spot, Pick::Square(square)));

        let is_target = targets.contains(&Pick::Square(square));
        let style = match () {
            () if is_target => Style::new().fg(TARGET).bg(Indexed(16)).reversed().bold(),
            () if view.marks.last.contains(&square) => Style::new().fg(Indexed(172)).bold(),
            () => Style::new().dim(),
        };
        let name = String::from_iter(printable(&self.scene.board.name_for(square, *reader)).chars().take(3));
        if cell.ground == Ground::Point || is_target {
            picture.write(left + self.pitch / 2 - name.len() as u16 / 2, ends[0], &name, style);
        }
        if cell.ground != Ground::Point {
            return;
        }
        let points_before = (0..square.column).filter(|&column| self.ground(column) == Some(Ground::Point)).count();
        let shade = (points_before + usize::from(square.row)) % 2;
        for distance in 0..self.depth {
            let y = self.line(square, distance as i16);
            if !look.colour {
                picture.write(left + self.pitch / 2, y, [look.either("·", "."), ":"][shade], Style::new().dim());
                continue;
            }
            // The point narrows by half a column on each side at a time.
            let halves = ((self.depth - distance) * (self.pitch - 1))
                .div_ceil(self.depth + 1)
                .saturating_sub(u16::from(distance + 1 == self.depth));
            let middle = left + self.pitch / 2;
            picture.fill(Rect::new(middle - halves / 2, y, halves / 2 * 2 + 1, 1), POINTS[shade]);
            if halves % 2 == 1 && !look.ascii {
                picture.write(middle - halves / 2 - 1, y, "▐", Style::new().fg(POINTS[shade]));
                picture.write(middle + halves / 2 + 1, y, "▌", Style::new().fg(POINTS[shade]));
            }
        }
    }

    fn draw_stack(&self, picture: &mut Picture, cell: &Cell) {
        let Scene { look, view, board, targets, picked, cursor, .. } = self.scene;
        let square = cell.square;
        let pick = Pick::Square(square);
        let middle = self.left(square.column) + self.pitch / 2;
        let count = view.count(square);
        let shown = count.min(self.depth);
        // Those on the bar lie towards the middle of the board.
        let first = if cell.ground == Ground::Bar { self.depth - shown } else { 0 };
        let piece = view.pieces.get(&square).and_then(|&kind| board.piece(kind));
        for (piece, distance) in piece.into_iter().flat_map(|piece| (first..first + shown).map(move |at| (piece, at))) {
            let y = self.line(square, distance as i16);
            if distance + 1 == first + shown && count > shown {
                picture.write(middle - 1, y, &format!("{count:^3}"), count_style(piece));
            } else {
                picture.write(middle, y, &look.face(piece, false), Style::new().fg(colour_of(piece)));
            }
        }
        let is_destination = targets.contains(&pick) && !picked.is_empty() && !picked.contains(&pick);
        let top = (first + shown).saturating_sub(1);
        let y = self.line(square, if is_destination { shown.min(self.depth - 1) } else { top } as i16);
        if is_destination && shown < self.depth {
            picture.write(middle, y, "+", Style::new().fg(TARGET).bold());
        }
        let (brackets, colour) = match () {
            () if *cursor == Some(pick) => ([">", "<"], CURSOR),
            () if picked.contains(&pick) => (["[", "]"], LAST),
            () => return,
        };
        let reach = if count > shown { 2.min(self.pitch / 2) } else { 1 };
        let is_crowded = count > shown && count > 9 && reach == 1;
        let style = Style::new().fg(Indexed(16)).bg(colour).bold();
        if !is_crowded {
            picture.write(middle - reach, y, brackets[0], style);
        }
        picture.write(middle + reach, y, brackets[1], style);
    }

    fn is_near_seat(&self, seat: Seat) -> bool {
        self.scene.board.sides.get(seat.index()).is_some_and(|side| side.opposite) == self.is_turned
    }

    /// Each side rolls on its own right.
    fn draw_dice(&self, picture: &mut Picture) {
        let points = (0..self.columns).rfind(|&column| self.ground(column) == Some(Ground::Point)).unwrap_or(0);
        let (left, right) = (self.left(0), self.left(points) + self.pitch);
        let quarter = (right - left).saturating_sub(self.pitch) / 4;
        for zone in self.scene.zones(Role::Dice) {
            let width = pieces::dice_width(zone);
            let centre = match zone.seat.map(|seat| self.is_near_seat(seat)) {
                Some(true) => right - quarter,
                Some(false) => left + quarter,
                None => left.midpoint(right),
            };
            let x = centre.saturating_sub(width.div_ceil(2)).min(right.saturating_sub(width)).max(left);
            pieces::dice(picture, self.scene, Position::new(x, 2 + self.depth), zone);
        }
    }

    fn draw_markers(&self, picture: &mut Picture) {
        let height = self.size().height;
        for zone in self.scene.zones(Role::Marker) {
            let y = zone.seat.map_or(height / 2, |seat| if self.is_near_seat(seat) { height - 3 } else { 2 });
            if let Some((_, _, piece)) = self.scene.pieces(zone).next() {
                let face = self.scene.look.face(piece, false);
                let text = if self.scene.look.colour { format!("{face:^4}") } else { format!("[{face}]") };
                picture.write(0, y, &text, pieces::ink(piece, Tint::Plain).bold());
            }
        }
    }
}

fn colour_of(piece: &Piece) -> Color {
    Indexed(if piece.colour == Colour::White { 231 } else { 16 })
}

fn count_style(piece: &Piece) -> Style {
    Style::new().bg(colour_of(piece)).fg(Indexed(if piece.colour == Colour::White { 16 } else { 231 })).bold()
}
