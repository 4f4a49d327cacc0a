//! The boards that are no grid, drawn in characters: crossings, hexagons, free places, a board of points, and a card table.

mod cloth;
mod pieces;
mod places;
mod plane;
mod points;
mod seat;
mod shelf;
mod spread;

use boardroom_shared::view::{Board, Kind, Layout, Pick, Piece, Role, View, Zone};
use boardroom_shared::{Seat, Seats};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use self::pieces::Tint;
pub use self::plane::least_size;
use crate::board::{Look, Tentative};

const FELT: Color = Color::Indexed(22);
const CURSOR: Color = Color::Indexed(117);

/// All that is to be drawn.
pub struct Scene<'a> {
    pub board: &'a Board,
    pub view: &'a View,
    pub look: Look,
    /// The seat at the near edge.
    pub near: Seat,
    /// The seat whose names for the cells are shown.
    pub reader: Seat,
    /// What each seat is called.
    pub names: Vec<String>,
    pub to_move: Seats,
    /// What can be picked next.
    pub targets: Vec<Pick>,
    /// The beginning of the next step, or of a move that is listed.
    pub held: Vec<Pick>,
    pub picked: Vec<Pick>,
    pub tentative: Tentative,
    pub cursor: Option<Pick>,
}

/// A drawn scene.
pub struct Picture {
    pub sheet: Buffer,
    /// Where each thing that can be pointed at is. Of two that overlap, the later is on top.
    pub spots: Vec<(Rect, Pick)>,
    look: Look,
}

impl Scene<'_> {
    /// Draws it to suit the space, though it has a least size.
    pub fn draw(&self, space: Size) -> Picture {
        let has_own_places = matches!(self.board.layout, Layout::Points | Layout::Cloth);
        let zones = self.view.marks.zones.iter().filter(|zone| !has_own_places && zone.role != Role::Aside);
        let shelf = shelf::draw(self, zones, &shelf::loose_pieces(self), space.width);
        let rest = Size::new(space.width, space.height.saturating_sub(shelf.size().height));
        let board = match self.board.layout {
            Layout::Points => points::draw(self, rest),
            Layout::Crossings | Layout::Hexagons => plane::draw(self, rest),
            Layout::Free => places::draw(self, rest),
            _ => cloth::draw(self, rest),
        };
        board.above(&shelf)
    }

    /// Whether the near seat plays from the far edge.
    pub fn is_turned(&self) -> bool {
        self.board.sides.get(self.near.index()).is_some_and(|side| side.opposite)
    }

    /// How a piece in a zone stands out, given how the zone would have it.
    fn tint(&self, kind: Kind, in_zone: Tint) -> Tint {
        match Pick::Piece(kind) {
            pick if self.cursor == Some(pick) => Tint::Cursor,
            pick if self.picked.contains(&pick) => Tint::Lit,
            _ => in_zone,
        }
    }

    /// Whether a piece of this zone stands for its kind. One that lies by a seat does not, if the near seat holds its like.
    fn can_pick(&self, zone: &Zone, kind: Kind) -> bool {
        let is_held = seat::hand_of(self, self.near).is_some_and(|hand| hand.pieces.contains(&kind));
        zone.seat.is_none() || !is_held || self.board.layout != Layout::Cloth
    }

    fn zones(&self, role: Role) -> impl Iterator<Item = &Zone> {
        self.view.marks.zones.iter().filter(move |zone| zone.role == role)
    }

    /// A zone's pieces, each with its index and its kind.
    fn pieces<'a>(&'a self, zone: &'a Zone) -> impl Iterator<Item = (usize, Kind, &'a Piece)> {
        zone.pieces.iter().enumerate().filter_map(|(index, &kind)| Some((index, kind, self.board.piece(kind)?)))
    }
}

impl Picture {
    fn new(size: Size, look: Look) -> Self {
        Self { sheet: Buffer::empty(size.into()), spots: Vec::new(), look }
    }

    pub fn size(&self) -> Size {
        self.sheet.area.as_size()
    }

    /// Copies another picture onto this one, in `style` where it has no colours of its own.
    fn paste(&mut self, other: &Self, at: Position, style: Style) {
        let place = Rect::from((at, other.size())).intersection(self.sheet.area);
        self.sheet.set_style(place, self.look.style(style));
        for to in place.positions() {
            let cell = &other.sheet[(to.x - at.x, to.y - at.y)];
            let own = |colour| Some(colour).filter(|&colour| colour != Color::Reset);
            self.sheet[to].set_symbol(cell.symbol()).set_style(Style {
                fg: own(cell.fg),
                bg: own(cell.bg),
                ..cell.style()
            });
        }
        let moved = |&(area, pick): &(Rect, Pick)| (Rect { x: area.x + at.x, y: area.y + at.y, ..area }, pick);
        self.spots.extend(other.spots.iter().map(moved));
    }

    /// This picture with another below it.
    fn above(self, other: &Self) -> Self {
        if other.size().height == 0 {
            return self;
        }
        let width = self.size().width.max(other.size().width);
        let mut both = Self::new(Size::new(width, self.size().height + other.size().height), self.look);
        both.paste(&self, Position::new((width - self.size().width) / 2, 0), Style::new());
        both.paste(other, Position::new(0, self.size().height), Style::new());
        both
    }

    /// A part of it.
    fn window(self, area: Rect) -> Self {
        let mut part = Self::new(area.as_size(), self.look);
        for to in part.sheet.area.positions() {
            part.sheet[to] = self.sheet[(area.x + to.x, area.y + to.y)].clone();
        }
        let moved = |(spot, pick): (Rect, Pick)| {
            let seen = spot.intersection(area);
            (Rect { x: seen.x.saturating_sub(area.x), y: seen.y.saturating_sub(area.y), ..seen }, pick)
        };
        part.spots = self.spots.into_iter().map(moved).collect();
        part
    }

    /// As much as fits in a space, around one point. Arrows at the corner say that there is more.
    fn around(self, focus: Position, space: Size) -> Self {
        let size = self.size();
        let shown = Size::new(size.width.min(space.width), size.height.min(space.height));
        if shown == size {
            return self;
        }
        let start = |focus: u16, shown: u16, all: u16| focus.saturating_sub(shown / 2).min(all - shown);
        let corner = Position::new(start(focus.x, shown.width, size.width), start(focus.y, shown.height, size.height));
        let more = if shown.height < size.height { self.look.either("↕", "|") } else { self.look.either("↔", "-") };
        let mut part = self.window(Rect::from((corner, shown)));
        part.write(0, 0, more, Style::new().fg(Color::Indexed(16)).bold());
        part
    }

    fn fill(&mut self, area: Rect, colour: Color) {
        self.sheet.set_style(area, self.look.style(Style::new().bg(colour)));
    }

    /// Writes as much of the text as is on the sheet.
    fn write(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.sheet.area.contains(Position::new(x, y)) {
            self.sheet.set_string(x, y, text, self.look.style(style));
        }
    }
}

impl Widget for &Picture {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for from in self.sheet.area.positions().filter(|at| at.x < area.width && at.y < area.height) {
            buffer[(area.x + from.x, area.y + from.y)] = self.sheet[from].clone();
        }
    }
}
