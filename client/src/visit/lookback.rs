//! Another position of the game, which only this player sees while the game itself stays where it is.

use boardroom_shared::view::{Change, View};

use crate::board::Links;

pub struct Lookback {
    pub ply: usize,
    pub view: View,
    pub links: Links,
}

impl Lookback {
    /// Goes to the position that the room has answered a `peek` with.
    pub(super) fn go(&mut self, ply: usize, change: &Change) {
        self.links.follow(&self.view.trail, change);
        self.view.apply(change);
        self.ply = ply;
    }
}
