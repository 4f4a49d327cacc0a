//! Zones as lines of text, and the pieces that can be picked though they lie nowhere.

use boardroom_shared::text::printable;
use boardroom_shared::view::{Kind, Pick, Piece, Role, Shape, Zone};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::pieces::{self, Tint};
use super::{Picture, Scene};

/// No shelf is higher than this.
const MOST_LINES: u16 = 40;

/// A picture that is written into from left to right, and then on the next line.
struct Flow {
    picture: Picture,
    at: Position,
}

impl Flow {
    fn put(&mut self, text: &str, style: Style) -> Rect {
        let width = Span::raw(text).width() as u16;
        if self.at.x > 0 && self.at.x + width > self.picture.size().width {
            self.break_line();
        }
        self.picture.write(self.at.x, self.at.y, text, style);
        let area = Rect::new(self.at.x, self.at.y, width, 1);
        self.at.x += width + 1;
        area
    }

    fn break_line(&mut self) {
        self.at = Position::new(0, self.at.y + u16::from(self.at.x > 0));
    }

    /// Without a `kind`, the piece cannot be pointed at.
    fn piece(&mut self, scene: &Scene, kind: Option<Kind>, piece: &Piece, tint: Tint) {
        let tint = kind.map_or(tint, |kind| scene.tint(kind, tint));
        let face = if piece.name.is_empty() { scene.look.face(piece, false) } else { printable(&piece.name) };
        let text = match tint {
            Tint::Cursor => format!(">{face}<"),
            Tint::Lit if !scene.look.colour => format!("*{face}*"),
            _ if scene.look.colour => format!(" {face} "),
            _ => format!("[{face}]"),
        };
        let area = self.put(&text, pieces::ink(piece, tint).bold());
        self.picture.spots.extend(kind.map(|kind| (area, Pick::Piece(kind))));
    }
}

/// Draws a line for each zone, and then one for the loose pieces.
pub(super) fn draw<'a>(scene: &'a Scene, zones: impl Iterator<Item = &'a Zone>, loose: &[Kind], width: u16) -> Picture {
    let mut flow = Flow { picture: Picture::new(Size::new(width, MOST_LINES), scene.look), at: Position::ORIGIN };
    for zone in zones {
        flow.put(&format!("{}:", title(scene, zone)), Style::new());
        for (index, kind, piece) in on_show(scene, zone) {
            flow.piece(scene, scene.can_pick(zone, kind).then_some(kind), piece, Tint::in_zone(zone, index));
        }
        flow.break_line();
    }
    if !loose.is_empty() {
        flow.put("Pick:", Style::new().bold());
        for (&kind, piece) in loose.iter().filter_map(|kind| Some((kind, scene.board.piece(*kind)?))) {
            flow.piece(scene, Some(kind), piece, Tint::Plain);
        }
        flow.break_line();
    }
    let height = flow.at.y.min(MOST_LINES);
    flow.picture.window(Rect::new(0, 0, width, height))
}

/// The pieces that can be picked next, unless they all lie where they can be pointed at.
pub(super) fn loose_pieces(scene: &Scene) -> Vec<Kind> {
    let targets = Vec::from_iter(scene.targets.iter().filter_map(|pick| pick.piece()));
    let is_in_reach =
        |zone: &&Zone| zone.role != Role::Aside && (zone.role != Role::Hand || zone.seat == Some(scene.near));
    let in_reach = scene.view.marks.zones.iter().filter(is_in_reach);
    let lying = Vec::from_iter(in_reach.flat_map(|zone| on_show(scene, zone)).map(|(_, kind, _)| kind));
    let is_after_piece = scene.held.first().is_some_and(|pick| pick.piece().is_some());
    if is_after_piece || targets.iter().any(|kind| !lying.contains(kind)) { targets } else { Vec::new() }
}

/// A zone's name, with its owner, and with its size if only its top can be seen.
pub(super) fn title(scene: &Scene, zone: &Zone) -> String {
    let owner = zone.seat.and_then(|seat| scene.names.get(seat.index())).map(|name| format!("{name}'s "));
    let name = if owner.is_some() { zone.name.to_lowercase() } else { zone.name.clone() };
    let size = if is_pile(scene, zone) { format!(" ({})", zone.pieces.len()) } else { String::new() };
    printable(&format!("{}{name}{size}", owner.unwrap_or_default()))
}

pub(super) fn on_show<'a>(scene: &'a Scene, zone: &'a Zone) -> impl Iterator<Item = (usize, Kind, &'a Piece)> {
    let covered = if is_pile(scene, zone) { zone.pieces.len().saturating_sub(1) } else { 0 };
    scene.pieces(zone).skip(covered).take(100)
}

fn is_pile(scene: &Scene, zone: &Zone) -> bool {
    let is_card_back = |piece: &Piece| piece.shape == Shape::Card && piece.is_face_down();
    zone.role == Role::Pile || (zone.pieces.len() > 1 && scene.pieces(zone).all(|(.., piece)| is_card_back(piece)))
}
