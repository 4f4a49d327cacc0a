//! A card table with no trick: the other seats in lines at the top, and the zones side by side in the middle.

use boardroom_shared::Seat;
use boardroom_shared::text::printable;
use boardroom_shared::view::{Pick, Piece, Role, Shape, Zone};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::pieces::{self, CARD, Tint};
use super::seat::{TEXT, hand_of, label_with_facts};
use super::{Picture, Scene, shelf};

const GAP: u16 = 3;
/// A zone's name, its pieces, and who played them.
const ZONE_HEIGHT: u16 = 1 + CARD.height + 1;

/// The zones that are neither a seat's own hand nor put aside.
pub(super) fn middle_zones<'a>(scene: &'a Scene) -> Vec<&'a Zone> {
    let is_own_hand =
        |zone: &Zone| zone.seat.and_then(|seat| hand_of(scene, seat)).is_some_and(|hand| std::ptr::eq(hand, zone));
    scene.view.marks.zones.iter().filter(|zone| zone.role != Role::Aside && !is_own_hand(zone)).collect()
}

/// Draws all but the near seat, in the first `height` lines.
pub(super) fn draw(picture: &mut Picture, scene: &Scene, height: u16) {
    let width = picture.size().width;
    let seats = scene.names.len().min(Seat::LIMIT);
    let others = (1..seats).map(|place| Seat::new((scene.near.index() + place) % seats));
    let room = usize::from(height / 2);
    let shown = if others.len() > room { room.saturating_sub(1) } else { others.len() };
    let left_out = others.len() - shown;
    let mut top = 0;
    for seat in others.take(shown) {
        let mut line = label_with_facts(scene, seat, width / 3);
        if let Some(hand) = hand_of(scene, seat) {
            line.push_span(" ");
            line.extend(hand_in_brief(scene, hand));
        }
        line.centered().render(Rect::new(1, top, width - 2, 1), &mut picture.sheet);
        top += 1;
    }
    if left_out > 0 {
        write_note(picture, scene, &format!("+{left_out} more: type players"), top);
        top += 1;
    }

    let zones = middle_zones(scene);
    let middle = Rect::new(1, top, width - 2, height - top);
    let whole_width =
        zones.iter().map(|zone| zone_width(scene, zone) + GAP).fold(0, u16::saturating_add).saturating_sub(GAP);
    if whole_width > middle.width || ZONE_HEIGHT > middle.height {
        return list_zones(picture, scene, &zones, middle);
    }
    let mut at = Position::new((width - whole_width) / 2, top + (middle.height - ZONE_HEIGHT).div_ceil(2));
    for zone in zones {
        draw_zone(picture, scene, zone, at);
        at.x += zone_width(scene, zone) + GAP;
    }
}

/// Draws the zones as lines of text, and says so if they do not all fit.
fn list_zones(picture: &mut Picture, scene: &Scene, zones: &[&Zone], area: Rect) {
    let lines = shelf::draw(scene, zones.iter().copied(), &[], area.width);
    match area.height.checked_sub(lines.size().height) {
        Some(spare) => picture.paste(&lines, Position::new(area.x, area.y + spare / 2), TEXT),
        None => {
            let height = area.height.saturating_sub(1);
            picture.paste(&lines.window(Rect::new(0, 0, area.width, height)), area.as_position(), TEXT);
            write_note(picture, scene, "+more: type describe", area.y + height);
        }
    }
}

fn write_note(picture: &mut Picture, scene: &Scene, note: &str, y: u16) {
    let line = Rect::new(0, y, picture.size().width, 1);
    Line::styled(note, scene.look.style(TEXT)).centered().render(line, &mut picture.sheet);
}

fn hand_in_brief(scene: &Scene, hand: &Zone) -> Vec<Span<'static>> {
    let look = scene.look;
    let pieces = Vec::from_iter(scene.pieces(hand).map(|(.., piece)| piece));
    let group = |group: &[&Piece]| {
        let text = match group[0].suit {
            Some(suit) => {
                let ranks = Vec::from_iter(group.iter().map(|piece| printable(&piece.label)));
                format!("{}{}", look.suit(suit), ranks.join(" "))
            }
            None => group.iter().map(|piece| face_in_brief(scene, piece)).collect(),
        };
        [Span::raw(" "), Span::styled(text, look.style(pieces::ink(group[0], Tint::Plain)))]
    };
    pieces.chunk_by(|one, next| one.suit == next.suit).flat_map(group).collect()
}

/// Brackets keep a piece with no suit, such as a die, from being read as a part of the score before it.
fn face_in_brief(scene: &Scene, piece: &Piece) -> String {
    let face = scene.look.face(piece, false);
    let is_card_back = piece.shape == Shape::Card && piece.is_face_down();
    if is_card_back { face } else { format!("[{face}]") }
}

fn zone_width(scene: &Scene, zone: &Zone) -> u16 {
    pieces_width(scene, zone).max(Line::from(shelf::title(scene, zone)).width().min(100) as u16)
}

fn pieces_width(scene: &Scene, zone: &Zone) -> u16 {
    (shelf::on_show(scene, zone).count() as u16 * (CARD.width + 1)).saturating_sub(1)
}

fn draw_zone(picture: &mut Picture, scene: &Scene, zone: &Zone, at: Position) {
    let width = zone_width(scene, zone);
    let text = |words: String, style: Style| Line::styled(words, scene.look.style(style)).centered();
    text(shelf::title(scene, zone), TEXT.bold()).render(Rect::new(at.x, at.y, width, 1), &mut picture.sheet);
    let mut x = at.x + (width - pieces_width(scene, zone)) / 2;
    for (index, kind, piece) in shelf::on_show(scene, zone) {
        let place = Position::new(x, at.y + 1);
        let mut tint = Tint::in_zone(zone, index);
        if scene.can_pick(zone, kind) {
            tint = scene.tint(kind, tint);
            picture.spots.push((Rect::from((place, CARD)), Pick::Piece(kind)));
        }
        pieces::piece(picture, place, piece, tint);
        if let Some(name) = zone.played_by.get(index).and_then(|seat| scene.names.get(seat.index())) {
            let short = name.replace("Player ", "P").chars().take(CARD.width.into()).collect::<String>();
            text(printable(&short), TEXT)
                .render(Rect::new(x, place.y + CARD.height, CARD.width, 1), &mut picture.sheet);
        }
        x += CARD.width + 1;
    }
}
