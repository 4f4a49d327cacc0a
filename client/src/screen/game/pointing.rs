//! Pointing at the board, with the cursor or by dragging.

use boardroom_shared::Square;
use boardroom_shared::view::{Choice, Pick, Picked, Picker};
use ratatui::layout::Position;

use super::GameScreen;
use crate::visit::{Action, Hint, words};

impl GameScreen {
    pub(super) fn point_at(&mut self, square: Square) {
        let board = &self.visit.room.board;
        self.cursor = Square::new(
            square.column.min(board.columns.saturating_sub(1)),
            square.row.min(board.rows.saturating_sub(1)),
        );
        if board.has_gravity() {
            let landing =
                self.visit.targets(&Picker::default()).into_iter().find(|target| target.column == self.cursor.column);
            self.cursor = landing.unwrap_or(self.cursor);
        }
    }

    /// Points at the square under the cursor.
    pub(super) fn pick(&mut self) -> Option<Action> {
        if !self.may_pick() || !self.visit.has_grid() {
            return None;
        }
        if self.visit.can_premove() {
            return Some(Action::Point(Pick::Square(self.cursor)));
        }
        let hint = if let Hint::Given { text, .. } = &self.visit.hint { Some(text.as_str()) } else { None };
        match self.picker.pick_square(&self.visit.playable_view().marks, self.cursor, hint) {
            Picked::Move(text) => Some(Action::Move(text)),
            Picked::Partial => {
                self.ending = 0;
                self.notes.clear();
                None
            }
            Picked::Nothing(picks) => Some(Action::Misfit(picks)),
        }
    }

    /// Whether pointing at the board can make a move now. If not, the player is told why.
    pub(super) fn may_pick(&mut self) -> bool {
        self.visit.drop_question();
        let room = &self.visit.room;
        let why_not = if self.visit.is_looking_back() {
            "You are looking back. Esc returns to the game."
        } else if self.visit.is_replay() {
            "This is a replay. To play on from here, type a move, or resume."
        } else if self.visit.can_point() {
            return true;
        } else if self.visit.has_moved_ahead() {
            "Your last move is still on its way."
        } else if self.visit.supposition.is_some() {
            "The game would be over here."
        } else if words::hold_up(&self.visit).is_some() {
            "Nobody can move now."
        } else if room.standing.is_over() {
            "The game is over. Type rematch for another, or analyse."
        } else if room.seats.is_empty() {
            "You are watching."
        } else if !room.is_my_turn() {
            "It is not your turn."
        } else {
            return true;
        };
        self.notes.clear();
        self.visit.dialogue.complain(why_not);
        false
    }

    /// The moves that need no more squares than have been picked.
    pub(super) fn endings(&self) -> Vec<&Choice> {
        let mut endings = self.picker.endings(&self.visit.playable_view().marks);
        // Off a grid, a piece is pointed at where it lies.
        endings.retain(|choice| self.visit.can_move() && (self.visit.has_grid() || choice.picks().is_empty()));
        endings
    }

    pub(super) fn is_choosing_ending(&self) -> bool {
        let marks = &self.visit.playable_view().marks;
        !self.endings().is_empty() && self.visit.targets(&self.picker).is_empty() && !marks.on_empty && !marks.ready
    }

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

    /// Ends a drag, whose press was a click like any other. Letting go elsewhere is the second click.
    /// One that picked nothing up, or that ends where it began or off the board, does no more.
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
