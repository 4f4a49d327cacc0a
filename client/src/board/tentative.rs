//! The marks on squares whose move is not yet part of the game.

use boardroom_shared::Square;

#[derive(Default)]
pub struct Tentative {
    /// The squares of a move that is on its way to the server.
    pub sent: Vec<Square>,
    pub premoved: Vec<Square>,
}

impl Tentative {
    /// What stands to the left and right of a square's piece.
    pub fn brackets(&self, square: Square) -> Option<(&'static str, &'static str)> {
        if self.premoved.contains(&square) {
            Some(("<", ">"))
        } else {
            self.sent.contains(&square).then_some(("{", "}"))
        }
    }
}
