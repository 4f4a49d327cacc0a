//! One playing of a game.

use std::ops::Range;
use std::sync::Arc;

use rand::Rng;

use super::history::{AnyHistory, Checked};
use crate::bot::Search;
use crate::view::{Board, Canvas, Change, Pick, View};
use crate::{About, MoveError, Options, Outcome, Seat, Status};

/// A game of any kind with its history. Start one with [`Catalogue::start`](crate::Catalogue::start) or
/// [`Save::restore`](crate::Save::restore).
///
/// Playing, undoing and redoing cost what they change, however long the game or large the board.
pub struct Match {
    pub(crate) about: Arc<About>,
    options: Options,
    history: Box<dyn AnyHistory>,
    fixed: usize,
    result: Option<Outcome>,
}

impl Match {
    pub(crate) fn new(about: Arc<About>, history: Box<dyn AnyHistory>, options: Options) -> Self {
        Self { about, options, history, fixed: 0, result: None }
    }

    /// The game being played.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// Every option's value.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The number of seats.
    pub fn seats(&self) -> usize {
        self.history.seats()
    }

    /// The number of moves on the board.
    pub fn ply(&self) -> usize {
        self.history.ply()
    }

    /// The number of moves that can be redone.
    pub fn undone(&self) -> usize {
        self.length() - self.ply()
    }

    /// The number of moves on the board or undone.
    pub fn length(&self) -> usize {
        self.history.length()
    }

    /// The number of opening moves that cannot be undone.
    pub fn fixed(&self) -> usize {
        self.fixed
    }

    /// Whose turn it is, or how the game ended, on the board or off it.
    pub fn status(&self) -> Status {
        match &self.result {
            Some(result) => Status::Over(result.clone()),
            None => self.history.status(),
        }
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.result.is_some() || matches!(self.history.status(), Status::Over(_))
    }

    /// The seat to move, if the game is waiting for one. To learn whether it has ended, ask [`Self::is_over`].
    pub fn turn(&self) -> Option<Seat> {
        match self.status() {
            Status::Turn(seat) => Some(seat),
            Status::Over(_) => None,
        }
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.status() {
            Status::Over(outcome) => Some(outcome),
            Status::Turn(_) => None,
        }
    }

    /// How the game ended, if that was off the board, as by resignation. Such an end is final.
    pub fn result(&self) -> Option<&Outcome> {
        self.result.as_ref()
    }

    /// The legal moves, in their canonical spelling.
    pub fn legal_moves(&self) -> Vec<String> {
        if self.is_over() { Vec::new() } else { self.history.legal_moves() }
    }

    /// Plays a move in any of its spellings, and drops the undone moves.
    ///
    /// # Errors
    /// If the move is refused, in which case nothing changes.
    pub fn play(&mut self, text: &str) -> Result<(), MoveError> {
        self.ensure_on()?;
        self.history.play(text)
    }

    /// Undoes or redoes to `ply`. Returns false, and changes nothing, if it cannot be reached.
    #[must_use]
    pub fn seek(&mut self, ply: usize) -> bool {
        let reachable = self.result.is_none() && (self.fixed..=self.length()).contains(&ply);
        if reachable {
            self.history.seek(ply);
        }
        reachable
    }

    /// The random bot's move: any that does not lose on the spot, or any at all if every one does.
    #[doc(hidden)]
    pub fn random_move(&self, rng: &mut dyn Rng) -> Option<String> {
        if self.is_over() { None } else { self.history.random_move(rng) }
    }

    /// A copy of the position for a bot to think about, unless the game is over.
    #[doc(hidden)]
    pub fn search(&self, rng: &mut dyn Rng) -> Option<Search> {
        if self.is_over() { None } else { self.history.search(rng) }
    }

    /// The number of sequences of exactly `depth` legal moves from this position.
    pub fn perft(&self, depth: usize) -> u64 {
        self.history.perft(depth)
    }

    /// The grid and the kinds of piece.
    pub fn board(&self) -> Board {
        self.history.board()
    }

    /// How the position looks, and what may be played.
    pub fn view(&self) -> View {
        self.draw(0, true).into_view()
    }

    /// Draws the position, perhaps without what the first `settled` moves put there for good.
    pub(crate) fn draw(&self, settled: usize, with_choices: bool) -> Canvas {
        let mut canvas = Canvas::new(settled);
        self.history.draw(&mut canvas, with_choices && !self.is_over());
        canvas
    }

    /// What turns the view at one ply into that at another, with no move on offer. Fixed moves are no bar.
    pub(crate) fn difference(&mut self, from: usize, to: usize) -> Change {
        let ply = self.ply();
        let [before, after] = [from, to].map(|visited| {
            let mut canvas = Canvas::new(from.min(to));
            self.history.seek(visited);
            self.history.draw(&mut canvas, false);
            canvas
        });
        self.history.seek(ply);
        before.change_to(after)
    }

    /// About how much memory its moves take, in bytes.
    pub(crate) fn footprint(&self) -> usize {
        /// For what the game itself keeps of each move, and for lists that have room to grow.
        const OVERHEAD: usize = 16;
        self.length() * (self.history.bytes_per_move() + OVERHEAD)
    }

    /// Refuses whatever can be done only while the game is on.
    pub(crate) fn ensure_on(&self) -> Result<(), MoveError> {
        if self.is_over() { Err(MoveError::GameOver) } else { Ok(()) }
    }

    pub(crate) fn check(&self, text: &str) -> Result<Checked, MoveError> {
        self.ensure_on()?;
        self.history.check(text)
    }

    /// How the game would end after a legal move, if it would. This copies the position.
    pub(crate) fn ending_after(&self, text: &str) -> Option<Outcome> {
        self.history.ending_after(text)
    }

    /// Why pointing at these makes no move, in a game that is on.
    pub(crate) fn explain(&self, picks: &[Pick]) -> MoveError {
        self.history.explain(picks)
    }

    /// Some of the moves, counting from 0 and on through the undone ones.
    pub(crate) fn moves(&self, range: Range<usize>) -> impl Iterator<Item = String> {
        range.map(|index| self.history.text(index))
    }

    /// The move that led to this position.
    pub(crate) fn last_move(&self) -> Option<String> {
        self.ply().checked_sub(1).map(|index| self.history.text(index))
    }

    /// Who made the move at this index.
    pub(crate) fn mover(&self, index: usize) -> Seat {
        self.history.mover(index)
    }

    /// Bars undoing the first `count` moves, which must be on the board.
    pub(crate) fn fix(&mut self, count: usize) {
        self.fixed = count;
    }

    /// Ends the game off the board, for good.
    pub(crate) fn end(&mut self, result: Outcome) {
        self.history.drop_undone();
        self.result = Some(result);
    }
}
