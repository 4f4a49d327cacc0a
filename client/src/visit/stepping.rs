//! Going back and forth through the moves: in the game itself, or only to look.

use boardroom_shared::protocol::Command;

use super::{Lookback, Next, Visit};
use crate::text::phrases;

impl Visit {
    pub(super) fn undo(&mut self) -> Next {
        let is_one_step = self.is_replay() || self.supposition.is_some();
        if is_one_step { self.step(-1) } else { self.send(Command::Undo { rev: self.rev() }) }
    }

    pub(super) fn goto(&mut self, ply: usize) -> Next {
        if ply == self.room.standing.ply {
            return self.remark(format!("The game is already at {}.", phrases::position(ply)));
        }
        self.send(Command::Seek { ply, rev: self.rev() })
    }

    /// Goes so many moves forward or back, as far as there are moves.
    pub(super) fn step(&mut self, moves: isize) -> Next {
        if self.supposition.is_some() && moves < 0 {
            return self.shorten_line(moves.unsigned_abs());
        }
        let ply = self.room.standing.ply;
        match ply.saturating_add_signed(moves).max(self.room.fixed).min(self.room.moves.len()) {
            to if to != ply => self.goto(to),
            _ if moves < 0 => self.remark("There is no earlier move to go back to."),
            _ => self.remark("There is no later move."),
        }
    }

    pub(super) fn look(&mut self, ply: usize) -> Next {
        let from = self.shown_ply();
        if ply == from && self.leave_line() {
            return self.remark("Back to the game. That line was not kept.");
        }
        if ply == from {
            return self.remark(format!("The board already shows {}.", phrases::position(ply)));
        }
        if ply == self.room.standing.ply {
            self.lookback = None;
            return self.remark("Back to the game.");
        }
        self.send(Command::Peek { from, ply })
    }

    pub(super) fn start_looking(&self) -> Lookback {
        Lookback { ply: self.room.standing.ply, view: self.room.view.clone(), links: self.links.clone() }
    }
}
