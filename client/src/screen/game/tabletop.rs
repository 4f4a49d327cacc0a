//! A board that is no grid, on the game screen: drawing it, and pointing at it by keys and clicks.

use boardroom_shared::Square;
use boardroom_shared::view::{self, Pick};
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::{Constraint, Position, Rect, Size};
use ratatui::text::Text;

use super::GameScreen;
use super::draw::{NARROWEST_PANEL, PANEL, PANEL_WINDOW, beside_panel};
use super::keys::direction;
use crate::screen::widgets::{self, ACCENT, key};
use crate::tabletop;
use crate::visit::{Action, Hint, words};

/// The width that a table would like, before the panel gets more than its least.
const TABLE_WIDTH: u16 = 50;
const GAP: u16 = 2;

#[derive(Default)]
pub struct TableFocus {
    cursor: Option<Pick>,
    /// Where things were on the last frame.
    spots: Vec<(Rect, Pick)>,
    /// What could be pointed at when the cursor was last placed, and whether there was a hint.
    seen: (Vec<Pick>, bool),
    /// The last move's square, when the cursor was last placed.
    latest: Option<Square>,
}

impl TableFocus {
    fn spot(&self, pick: Pick) -> Option<Rect> {
        self.spots.iter().rfind(|(_, at)| *at == pick).map(|(area, _)| *area)
    }

    fn place(&self, pick: Pick) -> Position {
        self.spot(pick).map_or(Position::ORIGIN, Rect::as_position)
    }

    /// Things go from left to right, but pieces that are written as text go line by line.
    fn reading_order(&self, pick: Pick) -> (u16, u16, u16) {
        let spot = self.spot(pick).unwrap_or_default();
        let is_text = pick.piece().is_some() && spot.height == 1;
        (if is_text { spot.y } else { 0 }, spot.x, spot.y)
    }

    pub fn pick_at(&self, at: Position) -> Option<Pick> {
        self.spots.iter().rfind(|(area, _)| area.contains(at)).map(|&(_, pick)| pick)
    }

    pub fn hide(&mut self) {
        self.spots.clear();
    }
}

impl GameScreen {
    pub(super) fn draw_table(&mut self, frame: &mut Frame, area: Rect) {
        let least_width = if self.visit.has_plane() { tabletop::least_size(&self.visit.room.board).width } else { 0 };
        let spare = area.width.saturating_sub(TABLE_WIDTH.max(least_width) + GAP);
        let panel = if frame.area().width < PANEL_WINDOW || spare < NARROWEST_PANEL { 0 } else { spare.min(PANEL) };
        let gap = GAP.min(panel);
        let space = Size::new(area.width - panel - gap, area.height);
        self.table.spots = self.visit.scene(self.look).draw(space).spots;
        self.place_cursor();
        let mut scene = self.visit.scene(self.look);
        scene.cursor = self.table.cursor;
        let mut picture = scene.draw(space);
        self.table.spots = std::mem::take(&mut picture.spots);

        let [left, side] = beside_panel(area, picture.size(), panel, gap);
        if let Some(seat) = self.visit.handover() {
            let lines = widgets::wrap(&words::handover(&self.visit.room, seat), left.width, self.look.style(ACCENT));
            let place = left.centered_vertically(Constraint::Length(lines.len() as u16));
            frame.render_widget(Text::from(lines).centered(), place);
        } else {
            frame.render_widget(&picture, left);
        }
        for (spot, _) in &mut self.table.spots {
            *spot = Rect { x: spot.x + left.x, y: spot.y + left.y, ..*spot }.intersection(left);
        }
        self.draw_panel(frame, side);
    }

    /// What the cursor can be on, from left to right: what can be picked, and the pieces that can be put back.
    fn stops(&self) -> Vec<Pick> {
        if self.visit.cursor_roams() {
            return self.visit.room.board.squares().filter(|_| self.visit.can_point()).map(Pick::Square).collect();
        }
        let mut stops = self.visit.pointable();
        stops.extend(self.visit.premove_stops());
        let chosen = self.visit.drafting.draft.taken.iter().filter(|step| step.len() == 1);
        stops.extend(chosen.flatten().filter(|_| self.visit.can_move()));
        stops.sort_by_key(|&pick| self.table.reading_order(pick));
        stops.dedup();
        stops
    }

    /// When the choice changes, the cursor goes to the next pick of a hint, or else to the nearest that is on offer.
    /// On a plane it follows the play, so that a board that does not fit shows the last move.
    fn place_cursor(&mut self) {
        let latest = self.visit.shown_view().marks.last.last().copied().filter(|_| self.visit.has_plane());
        if std::mem::replace(&mut self.table.latest, latest) != latest && latest.is_some() {
            self.cursor = latest.unwrap_or(self.cursor);
            self.table.cursor = None;
        }
        let hinted = if let Hint::Given { picks, .. } = &self.visit.hint { picks.clone() } else { Vec::new() };
        let seen = (self.visit.pointable(), !hinted.is_empty());
        let stops = self.stops();
        if std::mem::replace(&mut self.table.seen, seen.clone()) == seen
            && self.table.cursor.is_some_and(|pick| stops.contains(&pick))
        {
            return;
        }
        let draft = &self.visit.drafting.draft;
        let made = [draft.taken.concat(), draft.held.clone()].concat();
        let next_of_hint = hinted.strip_prefix(&made[..]).and_then(|rest| rest.first());
        if self.visit.cursor_roams() {
            self.cursor = next_of_hint.and_then(|pick| pick.square()).unwrap_or(self.cursor);
            self.table.cursor = Some(Pick::Square(self.cursor)).filter(|_| !stops.is_empty());
            return;
        }
        let from = self.table.cursor.and_then(|pick| self.table.spot(pick)).map(Rect::as_position);
        let nearest_to = |from| stops.iter().min_by_key(|&&pick| distance(from, self.table.place(pick)));
        let nearest = from.map_or(stops.first(), nearest_to);
        self.table.cursor = next_of_hint.filter(|pick| stops.contains(pick)).or(nearest).copied();
    }

    /// Deals with an event that is for the table, with what it asks for if anything.
    pub(super) fn work_table(&mut self, event: &Event) -> Option<Option<Action>> {
        if let Some(at) = widgets::click(event) {
            let pick = self.table.pick_at(at)?;
            self.table.cursor = Some(pick).filter(|pick| self.stops().contains(pick)).or(self.table.cursor);
            self.cursor = pick.square().unwrap_or(self.cursor);
            return Some(self.may_pick().then_some(Action::Point(pick)));
        }
        if !self.prompt.is_empty() || self.is_asked() || !self.visit.can_point() || self.is_choosing_ending() {
            return None;
        }
        let drafting = &self.visit.drafting;
        let is_begun = !drafting.draft.taken.is_empty() || !drafting.draft.held.is_empty();
        Some(match (key(event), self.visit.whole_move()) {
            (Some(KeyCode::Enter), Some(text)) => Some(Action::Move(text)),
            (Some(KeyCode::Enter | KeyCode::Char(' ')), _) => self.table.cursor.map(Action::Point),
            (Some(KeyCode::Esc | KeyCode::Backspace), _) if is_begun && self.visit.can_move() => Some(Action::StepBack),
            _ => {
                let (right, up) = direction(event)?;
                self.move_cursor(right, up);
                None
            }
        })
    }

    /// Left and Right go round all the stops, and Up and Down cross to the nearest in the other row.
    fn move_cursor(&mut self, right: i16, up: i16) {
        if self.visit.cursor_roams() {
            let Square { column, row } = self.cursor;
            let rows = if self.visit.room.board.from_top { -up } else { up };
            self.point_at(Square::new(column.saturating_add_signed(right), row.saturating_add_signed(rows)));
            self.table.cursor = Some(Pick::Square(self.cursor));
            return;
        }
        let stops = self.stops();
        let Some(index) = stops.iter().position(|&pick| Some(pick) == self.table.cursor) else { return };
        if let Some(next) = self.nearest_place(&stops, stops[index], right.signum(), up.signum()) {
            self.table.cursor = Some(next);
            return;
        }
        let from = self.table.place(stops[index]);
        let across = stops.iter().filter(|&&pick| self.table.place(pick).y.abs_diff(from.y) > 1);
        let next = match right.signum() {
            0 if up != 0 => across.min_by_key(|&&pick| distance(from, self.table.place(pick))),
            step => stops.get((index + stops.len()).saturating_add_signed(step.into()) % stops.len()),
        };
        self.table.cursor = next.copied().or(self.table.cursor);
    }

    /// On a board of free places, the nearest stop in a direction, with those straight ahead counted as nearer.
    fn nearest_place(&self, stops: &[Pick], from: Pick, right: i16, up: i16) -> Option<Pick> {
        let from = from.square().filter(|_| self.visit.room.board.layout == view::Layout::Free)?;
        let turn = if self.visit.scene(self.look).is_turned() { -1 } else { 1 };
        let distance = |square: Square| {
            let across = turn * (i32::from(square.column) - i32::from(from.column));
            let rise = turn * (i32::from(from.row) - i32::from(square.row));
            let ahead = across * i32::from(right) + rise * i32::from(up);
            let aside = (across * i32::from(up) + rise * i32::from(right)).abs();
            (ahead > 0).then_some(2 * ahead + 3 * aside)
        };
        stops.iter().filter_map(|&pick| Some((distance(pick.square()?)?, pick))).min().map(|(_, pick)| pick)
    }
}

fn distance(from: Position, to: Position) -> u16 {
    from.x.abs_diff(to.x) + 2 * from.y.abs_diff(to.y)
}
