//! The boards that are no grid, drawn in characters: crossings, hexagons, a board of points, and a card table.

mod cloth;
mod pieces;
mod plane;
mod points;

use boardroom_shared::view::{Board, Kind, Layout, Pick, Piece, Role, View, Zone};
use boardroom_shared::{Seat, Seats};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

pub use self::plane::least_size;
use crate::board::Look;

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
    pub picked: Vec<Pick>,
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
        match self.board.layout {
            Layout::Points => points::draw(self, space),
            Layout::Crossings | Layout::Hexagons => plane::draw(self, space),
            _ => cloth::draw(self, space),
        }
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
