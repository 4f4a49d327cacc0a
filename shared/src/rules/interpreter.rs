//! What the one game that runs scripts has beyond the `Game` trait. Running them is another crate's job.

use crate::vocabulary::error::Fault;
use crate::{Game, MoveError, Seat};

type Parser<G> = fn(&G, Seat, &str) -> Result<<G as Game>::Move, MoveError>;

/// What a [`Game`] that runs a script has besides.
pub struct Interpreter<G: Game> {
    /// What went wrong on the way to this position, if anything did.
    pub fault: fn(&G) -> Option<Fault>,
    /// Asks for all that a room will: the moves, and the picture of each viewer.
    pub rehearse: fn(&G) -> Result<(), Fault>,
    /// Asks for the rest, such as what only the bots use.
    pub audit: fn(&G) -> Result<(), Fault>,
    /// Reads a move of one of the seats that move together, each of which has a list of its own.
    pub parse_for: Parser<G>,
    /// A copy for a search.
    pub imagine: fn(&G) -> G,
    /// The memory that undo keeps of a position, outside the type itself.
    pub state_bytes: fn(&G) -> usize,
    /// Whether [`Game::loses`] can be true.
    pub warns_of_losses: fn(&G) -> bool,
}
