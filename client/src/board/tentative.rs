//! The marks on squares whose move is not yet part of the game.

use boardroom_shared::Square;
use boardroom_shared::view::Pick;

#[derive(Default)]
pub struct Tentative {
    /// The picks of a move that is on its way to the server.
    pub sent: Vec<Pick>,
    pub premoved: Vec<Square>,
}

impl Tentative {
    /// What stands to the left and right of a square's piece.
    pub fn brackets(&self, square: Square) -> Option<(&'static str, &'static str)> {
        if self.premoved.contains(&square) {
            Some(("<", ">"))
        } else {
            self.sent.contains(&Pick::Square(square)).then_some(("{", "}"))
        }
    }
}
