//! A card table: the near seat's hand along the bottom, the others round the edge, and the trick in the middle.
//! A table with other zones than a trick is `spread` differently.

use boardroom_shared::Seat;
use boardroom_shared::text::printable;
use boardroom_shared::view::{Pick, Piece, Role, Shape, Zone};
use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::pieces::{self, CARD, Tint};
use super::seat::{facts, hand_of, label, label_with_facts};
use super::{FELT, Picture, Scene, shelf, spread};

/// Thirteen cards fit in the least width.
const LEAST: Size = Size::new(41, 12);
const MOST: Size = Size::new(70, 24);

/// Where a seat is. Play goes round from the near seat to its left.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Near,
    Left,
    Far,
    Right,
}

pub(super) fn draw(scene: &Scene, space: Size) -> Picture {
    let size = Size::new(space.width.clamp(LEAST.width, MOST.width), space.height.clamp(LEAST.height, MOST.height));
    let mut picture = Picture::new(size, scene.look);
    picture.fill(picture.sheet.area, FELT);
    // Below the middle are a line for raised cards, the hand, and its owner's name.
    let middle = Rect::new(0, 2, size.width, size.height - 2 - CARD.height - 2);
    match spread::middle_zones(scene)[..] {
        [trick] if trick.role == Role::Trick => draw_round_trick(&mut picture, scene, trick, middle),
        _ if hand_of(scene, scene.near).is_some() => spread::draw(&mut picture, scene, middle.bottom()),
        _ => spread::draw(&mut picture, scene, size.height - 1),
    }
    if let Some(hand) = hand_of(scene, scene.near) {
        draw_near_hand(&mut picture, scene, hand);
    }
    let foot = Rect::new(0, size.height - 1, size.width, 1);
    label_with_facts(scene, scene.near, size.width).centered().render(foot, &mut picture.sheet);
    picture
}

fn draw_round_trick(picture: &mut Picture, scene: &Scene, trick: &Zone, middle: Rect) {
    let seats = Vec::from_iter(Seat::all(scene.names.len().min(Seat::LIMIT)));
    for side in [Side::Left, Side::Far, Side::Right] {
        let sitters = seats.iter().filter(|&&seat| side_of(scene, seat) == side);
        let lines = Vec::from_iter(sitters.flat_map(|&seat| seat_lines(scene, seat, side, middle.width)));
        draw_lines(picture, lines, side, middle);
    }
    draw_trick(picture, scene, trick, middle);
}

fn side_of(scene: &Scene, seat: Seat) -> Side {
    let seats = scene.names.len().max(1);
    match (seat.index() + seats - scene.near.index() % seats) % seats {
        0 => Side::Near,
        place if 2 * place < seats => Side::Left,
        place if 2 * place == seats => Side::Far,
        _ => Side::Right,
    }
}

/// A seat's label, its facts and its hand, which if it is face up has a line for each suit, or at the far side one for all.
fn seat_lines(scene: &Scene, seat: Seat, side: Side, width: u16) -> Vec<Line<'static>> {
    let look = scene.look;
    let pieces =
        Vec::from_iter(hand_of(scene, seat).into_iter().flat_map(|hand| scene.pieces(hand)).map(|(_, _, piece)| piece));
    let span = |group: &[&Piece]| {
        let text = match group[0].suit {
            Some(suit) => {
                let ranks = group.iter().filter_map(|piece| piece.code()?.chars().next());
                printable(&format!("{}{}", look.suit(suit), String::from_iter(ranks)))
            }
            None => group.iter().map(|piece| look.face(piece, false)).collect(),
        };
        Span::styled(text, look.style(pieces::ink(group[0], Tint::Plain)))
    };
    let groups = pieces.chunk_by(|one, next| one.suit == next.suit).map(span);
    if side == Side::Far {
        let hand = groups.flat_map(|group| [Span::raw(" "), group]).skip(1).collect();
        return vec![label_with_facts(scene, seat, width), hand];
    }
    let room = (width - 3 * CARD.width) / 2 - 2;
    let mut lines = vec![label(scene, seat, room)];
    lines.extend(groups.chain(facts(scene, seat)).map(Line::from));
    lines
}

fn draw_lines(picture: &mut Picture, lines: Vec<Line>, side: Side, middle: Rect) {
    let top = middle.y + middle.height.saturating_sub(lines.len().max(4) as u16) / 2;
    let (top, alignment) = match side {
        Side::Left => (top, Alignment::Left),
        Side::Right => (top, Alignment::Right),
        _ => (0, Alignment::Center),
    };
    for (line, y) in lines.into_iter().zip(top..=middle.bottom()) {
        line.alignment(alignment).render(Rect::new(1, y, middle.width - 2, 1), &mut picture.sheet);
    }
}

fn draw_trick(picture: &mut Picture, scene: &Scene, trick: &Zone, middle: Rect) {
    let spare = middle.height.saturating_sub(CARD.height);
    let centre = Position::new((middle.width - CARD.width) / 2, middle.y + spare / 2);
    let rise = (spare / 2).min(2);
    let count = trick.pieces.len().min(100) as u16;
    // In a short window the four places would overlap, so the cards lie in a row, as do those of more seats.
    let is_round = rise == 2 && scene.names.len() <= 4;
    for (index, _, piece) in scene.pieces(trick).take(100) {
        let at = match trick.played_by.get(index).filter(|_| is_round).map(|&seat| side_of(scene, seat)) {
            Some(Side::Near) => Position::new(centre.x, centre.y + rise),
            Some(Side::Far) => Position::new(centre.x, centre.y - rise),
            Some(Side::Left) => Position::new(centre.x - CARD.width - 1, centre.y),
            Some(Side::Right) => Position::new(centre.x + CARD.width + 1, centre.y),
            None => Position::new((centre.x + 3 * index as u16).saturating_sub(3 * (count - 1) / 2), centre.y),
        };
        let is_sent = scene.tentative.sent.contains(&Pick::Piece(trick.pieces[index]));
        pieces::card(picture, at, piece, if is_sent { Tint::Sent } else { Tint::in_zone(trick, index) });
    }
}

fn draw_near_hand(picture: &mut Picture, scene: &Scene, hand: &Zone) {
    let size = picture.size();
    let gaps = hand.pieces.len().clamp(2, 100) as u16 - 1;
    // Cards are held together, and dice lie apart.
    let are_cards = scene.pieces(hand).all(|(.., piece)| piece.shape == Shape::Card);
    let pitch = ((size.width - CARD.width) / gaps).clamp(1, CARD.width + u16::from(!are_cards));
    let left = (size.width - CARD.width).saturating_sub(pitch * (hand.pieces.len().clamp(1, 100) as u16 - 1)) / 2;
    for (index, kind, piece) in scene.pieces(hand).take(100) {
        let pick = Pick::Piece(kind);
        let is_picked = scene.picked.contains(&pick) && are_cards;
        let has_menu = scene.view.marks.menus.iter().any(|menu| menu.piece == kind);
        let tint = match Tint::in_zone(hand, index) {
            _ if !are_cards && !shelf::loose_pieces(scene).is_empty() => Tint::Plain,
            _ if scene.cursor == Some(pick) => Tint::Cursor,
            _ if is_picked => Tint::Lit,
            _ if !scene.targets.is_empty() && !scene.targets.contains(&pick) && !has_menu => Tint::Spent,
            tint => tint,
        };
        let at = Position::new(left + pitch * index as u16, size.height - 1 - CARD.height - u16::from(is_picked));
        pieces::piece(picture, at, piece, tint);
        picture.spots.push((Rect::new(at.x, at.y, CARD.width, CARD.height), pick));
    }
}
