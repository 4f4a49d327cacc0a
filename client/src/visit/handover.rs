//! Passing the keyboard between people who have secrets from each other.

use boardroom_shared::Seat;
use boardroom_shared::view::View;

use super::{Next, Visit, words};

#[derive(Default)]
pub(super) struct Handover {
    /// The seat whose player has said that they are the one who is looking.
    looker: Option<Seat>,
    /// The view that waits for its player. The room has an empty one meanwhile, so nothing can show it.
    covered: Option<View>,
}

impl Visit {
    /// The seat whose player must take the keyboard before their hand is shown.
    pub fn handover(&self) -> Option<Seat> {
        self.handover.covered.as_ref()?.marks.viewer
    }

    /// Hides the view if it is for another seat than was last looked at. A script is one reader, and needs no cover.
    pub(super) fn cover(&mut self) {
        let viewer = self.room.view.marks.viewer;
        if self.room.seats.len() < 2 || !self.context.attended || viewer.is_none() {
            self.handover.looker = None;
        } else if viewer != self.handover.looker {
            self.handover.covered = Some(std::mem::take(&mut self.room.view));
            self.handover.looker = None;
            self.lookback = None;
        }
    }

    pub(super) fn uncover(&mut self) {
        if let Some(view) = self.handover.covered.take() {
            self.room.view = view;
        }
    }

    pub(super) fn take_over(&mut self) -> Next {
        let Some(seat) = self.handover() else { return self.refuse("Nobody is waiting to be shown their hand.") };
        self.handover.looker = Some(seat);
        self.uncover();
        words::news(&self.room).map_or(Next::Stay, |news| self.remark(news))
    }
}
