//! A game of any type with its moves, as text. This is the one place where the game's type is erased.

use rand::Rng;

use super::appraise::Appraise;
use super::sight::Sight;
use crate::bot::Search;
use crate::view::{Board, Canvas, Pick};
use crate::vocabulary::error::Fault;
use crate::{Luck, MoveError, Outcome, Seat, Status};

/// A move that the rules accept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Checked {
    /// Its canonical spelling.
    pub(crate) text: String,
    pub(crate) loses: bool,
}

/// How an entry of the list of moves came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Choice(Seat),
    /// The seat had no other move, in a game that plays such moves itself.
    Forced(Seat),
    /// The seat chose it at the same time as the entry before.
    Joint(Seat),
    Chance,
}

/// Moves are numbered from 0, through the undone ones. A `seat` is one that is to move; none is the lowest, or chance.
pub(crate) trait AnyHistory: Send {
    fn seats(&self) -> usize;
    /// The seats that have sealed a move are no longer to move.
    fn status(&self) -> Status;
    fn board(&self) -> Board;
    /// The number of moves on the board.
    fn ply(&self) -> usize;
    /// The number of moves on the board or undone.
    fn length(&self) -> usize;
    /// About the memory that the record of one move takes, in bytes, but for what the game keeps on the heap.
    fn bytes_per_move(&self) -> usize;
    fn text(&self, index: usize, sight: Sight) -> String;
    fn origin(&self, index: usize) -> Origin;
    /// The moves that wait for the other seats', lowest seat first.
    fn sealed(&self) -> Vec<(Seat, String)>;
    fn legal_moves(&self, seat: Option<Seat>) -> Vec<String>;
    /// The outcomes of chance and their weights, while chance is to move.
    fn chances(&self) -> Vec<(String, u32)>;
    fn count_moves(&self, seat: Option<Seat>) -> usize;
    /// The only legal move, in a game that plays such moves itself.
    fn forced_move(&self) -> Option<String>;
    fn check(&self, seat: Option<Seat>, text: &str) -> Result<Checked, MoveError>;
    /// How the game would end after a legal move, if it would.
    fn ending_after(&self, text: &str) -> Option<Outcome>;
    /// Draws all the chance that is due now, or that would be after a seat's legal move, and tries a script there.
    fn rehearse(&self, after: Option<(Seat, &str)>, rng: &mut dyn Rng) -> Result<Vec<String>, Fault>;
    /// Asks a script all that could be asked of it here.
    fn audit(&self) -> Result<(), Fault>;
    fn warns_of_losses(&self) -> bool;
    /// Why pointing at these makes no move.
    fn explain(&self, seat: Seat, picks: &[Pick]) -> MoveError;
    /// The picks of a legal move, if it is one that is built in steps.
    fn picks(&self, seat: Seat, text: &str) -> Vec<Pick>;
    fn could_win(&self, seat: Seat) -> bool;
    /// Plays a move that only a save may have, if the game knows of any here.
    fn play_overrun(&mut self, text: &str) -> Option<Result<(), MoveError>>;
    fn may_be_overrun(&self) -> bool;
    /// Plays or seals a move, and drops the undone ones.
    fn play(&mut self, seat: Option<Seat>, text: &str) -> Result<(), MoveError>;
    /// Undoes or redoes to a ply no greater than the length, and drops the sealed moves.
    fn seek(&mut self, ply: usize);
    /// Draws the position at a ply no greater than the length, with no move on offer. Nothing is changed afterwards.
    fn draw_at(&mut self, ply: usize, canvas: &mut Canvas, sight: Sight);
    fn drop_undone(&mut self);
    /// Draws the position, with the viewer's legal moves if `playable`.
    fn draw(&self, canvas: &mut Canvas, sight: Sight, playable: bool);
    /// Draws how the position would look after these picks, and returns their move if they make a whole one.
    fn draft(&self, seat: Seat, picks: &[Pick], canvas: &mut Canvas, sight: Sight)
    -> Result<Option<String>, MoveError>;
    fn random_move(&self, seat: Option<Seat>, rng: &mut dyn Rng) -> Option<String>;
    /// It has only what the seat knows.
    fn search(&self, seat: Seat, rng: &mut dyn Rng) -> Search;
    /// A copy of the position for the analysis, with nothing hidden and no move sealed.
    fn appraised(&self) -> Box<dyn Appraise>;
    /// The position with no history, and resampled if there is a viewer.
    fn fork(&self, viewer: Option<(Seat, &mut Luck)>) -> Box<dyn AnyHistory>;
    /// What a viewer would hear of a legal move.
    fn tell(&self, text: &str, viewer: Option<Seat>) -> Option<String>;
    /// Plays a legal move of the lowest seat or of chance at once, even where moves are made together.
    fn play_unsealed(&mut self, text: &str) -> Result<(), MoveError>;
    fn perft(&self, depth: usize) -> u64;
}
