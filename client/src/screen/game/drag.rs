//! Dragging with the mouse. The press is a click like any other, and letting go elsewhere is the second.

use boardroom_shared::view::Pick;
use ratatui::layout::Position;

use super::GameScreen;
use crate::visit::Action;

impl GameScreen {
    /// What is at a place on the board.
    pub(super) fn pick_at(&self, at: Position) -> Option<Pick> {
        if !self.visit.has_grid() {
            return self.table.pick_at(at);
        }
        let (area, viewport) = self.board.filter(|(area, _)| area.contains(at) && self.map.is_none())?;
        viewport.square_at(Position::new(at.x - area.x, at.y - area.y)).map(Pick::Square)
    }

    /// Whether this is the latest pick of a move that needs more.
    pub(super) fn is_holding(&self, pick: Pick) -> bool {
        self.picker.squares.last().is_some_and(|&square| pick == Pick::Square(square)) || self.visit.is_holding(pick)
    }

    /// Ends a drag. One that picked nothing up, or that ends where it began or off the board, does no more.
    pub(super) fn let_go(&mut self, at: Position) -> Option<Action> {
        let from = self.dragged.take()?;
        let to = self.pick_at(at).filter(|&to| to != from)?;
        if self.visit.has_grid() {
            self.point_at(to.square().filter(|_| self.is_holding(from))?);
            return self.pick();
        }
        // Off a grid, the press has put down a piece that was held already.
        if !self.is_holding(from) && self.visit.pointable().contains(&from) {
            self.visit.act(&Action::Point(from));
        }
        self.is_holding(from).then_some(Action::Point(to))
    }
}
