//! A seat at a card table: its hand, and its label.

use boardroom_shared::Seat;
use boardroom_shared::text::printable;
use boardroom_shared::view::{Role, Zone};
use ratatui::style::Color::Indexed;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Scene;

pub(super) const TEXT: Style = Style::new().fg(Indexed(231));

pub(super) fn hand_of<'a>(scene: &'a Scene, seat: Seat) -> Option<&'a Zone> {
    scene.zones(Role::Hand).find(|zone| zone.seat == Some(seat))
}

/// The game's few words about a seat, in brackets.
pub(super) fn facts(scene: &Scene, seat: Seat) -> Option<Span<'static>> {
    let facts = scene.view.marks.facts.get(seat.index()).filter(|facts| !facts.is_empty())?;
    Some(Span::styled(format!("({})", printable(facts)), scene.look.style(TEXT)))
}

/// A seat's label in so many columns, and then its facts.
pub(super) fn label_with_facts(scene: &Scene, seat: Seat, width: u16) -> Line<'static> {
    let mut line = label(scene, seat, width);
    line.extend(facts(scene, seat).into_iter().flat_map(|facts| [Span::raw(" "), facts]));
    line
}

/// A seat's name and score, in so many columns.
pub(super) fn label(scene: &Scene, seat: Seat, width: u16) -> Line<'static> {
    let is_to_move = scene.to_move.contains(seat);
    let pointer = if is_to_move { scene.look.either("▸", ">") } else { "" };
    let score = scene.view.marks.scores.get(seat.index()).map(|score| format!(": {score}")).unwrap_or_default();
    let mut name = printable(scene.names.get(seat.index()).map_or("", String::as_str));
    while Span::raw(&name).width() + score.len() + 1 > width.into() && name.pop().is_some() {}
    let style = if is_to_move { TEXT.fg(Indexed(227)).bold() } else { TEXT };
    Line::from(Span::styled(format!("{pointer}{name}{score}"), scene.look.style(style)))
}
