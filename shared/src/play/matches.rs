//! One playing of a game.

use std::ops::Range;
use std::sync::Arc;

use rand::Rng;

use super::any_history::{AnyHistory, Checked, Origin};
use super::appraise::Appraise;
use super::history::History;
use super::rulebook::{Rulebook, Script};
use super::sight::Sight;
use crate::bot::Search;
use crate::rules::tactics::EngineGame;
use crate::view::{Board, Canvas, Change, Pick, View};
use crate::vocabulary::error::Fault;
use crate::{About, Game, Luck, MoveError, Options, Outcome, Seat, Seats, Status};

/// The most moves that a save may bring of any game that keeps much for each move.
pub(super) const LONGEST_HEAVY_SAVE: usize = 100_000;

/// A game of any kind with its history. Start one with [`Catalogue::start`](crate::Catalogue::start) or
/// [`Save::restore`](crate::Save::restore).
///
/// It holds the whole truth, secrets included. An outcome of chance counts as a move, and is played like one. Moves
/// that are made together are given lowest seat first, and count once all are in.
///
/// Playing, undoing and redoing cost what they change, however long the game or large the board.
pub struct Match {
    pub(crate) about: Arc<About>,
    script: Option<Arc<Script>>,
    engine_game: Option<EngineGame>,
    options: Options,
    history: Box<dyn AnyHistory>,
    fixed: usize,
    result: Option<Outcome>,
}

impl Match {
    /// A match that begins at this position.
    #[doc(hidden)]
    pub fn of<G: Game>(game: G, rules: &dyn Rulebook, options: Options) -> Self {
        let about = rules.about().clone();
        let history = Box::new(History::new(game, &about));
        let script = rules.script().cloned();
        Self { about, script, engine_game: rules.engine_game(), options, history, fixed: 0, result: None }
    }

    /// The text of its rules, if they are a script.
    #[doc(hidden)]
    pub fn script(&self) -> Option<&Arc<Script>> {
        self.script.as_ref()
    }

    /// The game that outside engines know it as, if they know it.
    pub(crate) fn engine_game(&self) -> Option<EngineGame> {
        self.engine_game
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

    /// The number of moves that have been given, and wait for those that are made together with them.
    #[doc(hidden)]
    pub fn count_sealed(&self) -> usize {
        self.sealed().len()
    }

    /// The number of moves that can be redone.
    pub fn undone(&self) -> usize {
        self.length() - self.ply()
    }

    /// The number of moves on the board or undone.
    #[doc(hidden)]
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

    /// The seat to move, or the lowest of several. To learn whether the game has ended, ask [`Self::is_over`].
    pub fn turn(&self) -> Option<Seat> {
        match self.status() {
            Status::Turn(seat) => Some(seat),
            status => status.to_move().first(),
        }
    }

    /// All the seats that the game is waiting for.
    pub fn to_move(&self) -> Seats {
        self.status().to_move()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Status::Over(outcome) = self.status() { Some(outcome) } else { None }
    }

    /// Each seat's score, in a game that keeps one.
    pub fn scores(&self) -> Option<Vec<f64>> {
        Some(self.draw(self.ply(), Sight::Everything, false).into_view().marks.exact_scores())
            .filter(|it| !it.is_empty())
    }

    /// How the game ended, if that was off the board, as by resignation. Such an end is final.
    pub fn result(&self) -> Option<&Outcome> {
        self.result.as_ref()
    }

    /// The legal moves of the seat whose [turn](Self::turn) it is, in their canonical spelling.
    pub fn legal_moves(&self) -> Vec<String> {
        self.turn().map(|seat| self.legal_moves_for(seat)).unwrap_or_default()
    }

    /// The outcomes that chance has to choose from, each with its weight, if it is to move.
    pub fn chances(&self) -> Vec<(String, u32)> {
        if self.status() == Status::Chance { self.history.chances() } else { Vec::new() }
    }

    /// Plays a move in any of its spellings, and drops the undone moves.
    ///
    /// # Errors
    /// If the move is refused, in which case nothing changes.
    pub fn play(&mut self, text: &str) -> Result<(), MoveError> {
        self.ensure_on()?;
        self.history.play(None, text)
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

    /// The random bot's move: any that does not lose on the spot, or any at all if every one does. Or else chance's.
    #[doc(hidden)]
    pub fn random_move(&self, rng: &mut dyn Rng) -> Option<String> {
        if self.is_over() { None } else { self.history.random_move(None, rng) }
    }

    /// A copy of the position for a bot to think about, if a seat is to move.
    #[doc(hidden)]
    pub fn search(&self, rng: &mut dyn Rng) -> Option<Search> {
        self.turn().map(|seat| self.history.search(seat, rng))
    }

    /// The number of sequences of exactly `depth` legal moves from this position.
    pub fn perft(&self, depth: usize) -> u64 {
        self.history.perft(depth)
    }

    /// The grid and the kinds of piece.
    pub fn board(&self) -> Board {
        self.history.board()
    }

    /// How the position looks with nothing hidden, and what may be played.
    pub fn view(&self) -> View {
        self.view_for(Sight::Everything)
    }

    pub(crate) fn view_for(&self, sight: Sight) -> View {
        self.draw(0, sight, true).into_view()
    }

    /// Draws the position, perhaps without what the first `settled` moves put there for good.
    pub(crate) fn draw(&self, settled: usize, sight: Sight, with_choices: bool) -> Canvas {
        let mut canvas = Canvas::new(settled);
        self.history.draw(&mut canvas, sight, with_choices && self.result.is_none());
        canvas
    }

    /// What turns the view at one ply into that at another, with no move on offer. Fixed moves are no bar.
    pub(crate) fn difference(&mut self, from: usize, to: usize, sight: Sight) -> Change {
        let [before, after] = [from, to].map(|visited| {
            let mut canvas = Canvas::new(from.min(to));
            self.history.draw_at(visited, &mut canvas, sight);
            canvas
        });
        before.change_to(after)
    }

    /// What turns the view into how it would look after a seat's picks, and their move if they make a whole one.
    pub(crate) fn draft(
        &self,
        seat: Seat,
        picks: &[Pick],
        sight: Sight,
    ) -> Result<(Change, Option<String>), MoveError> {
        let mut after = Canvas::new(self.ply());
        let whole = self.history.draft(seat, picks, &mut after, sight)?;
        Ok((self.draw(self.ply(), sight, false).change_to(after), whole))
    }

    /// The most moves that a save may bring. A game that keeps much for each move has no use for very many.
    pub(crate) fn longest_save(&self) -> usize {
        const LIGHT_BYTES: usize = 48;
        const MOST_BYTES: usize = 64 << 20;
        match self.history.bytes_per_move() {
            ..=LIGHT_BYTES => usize::MAX,
            bytes => (MOST_BYTES / bytes).min(LONGEST_HEAVY_SAVE),
        }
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

    /// Checks a move of a seat that is to move, by default the lowest, or an outcome of chance.
    pub(crate) fn check(&self, seat: Option<Seat>, text: &str) -> Result<Checked, MoveError> {
        self.ensure_on()?;
        self.history.check(seat, text)
    }

    /// Plays or seals a move of one of the seats that are to move.
    pub(crate) fn play_for(&mut self, seat: Seat, text: &str) -> Result<(), MoveError> {
        self.ensure_on()?;
        if !self.to_move().contains(seat) {
            return Err(MoveError::Illegal(format!("{seat} is not to move")));
        }
        self.history.play(Some(seat), text)
    }

    pub(crate) fn legal_moves_for(&self, seat: Seat) -> Vec<String> {
        if self.to_move().contains(seat) { self.history.legal_moves(Some(seat)) } else { Vec::new() }
    }

    /// The outcomes that chance has to choose from, without their weights.
    pub(crate) fn outcomes_of_chance(&self) -> Vec<String> {
        self.chances().into_iter().map(|(outcome, _)| outcome).collect()
    }

    pub(crate) fn count_moves_for(&self, seat: Seat) -> usize {
        if self.to_move().contains(seat) { self.history.count_moves(Some(seat)) } else { 0 }
    }

    pub(crate) fn random_move_for(&self, seat: Seat, rng: &mut dyn Rng) -> Option<String> {
        self.history.random_move(Some(seat), rng)
    }

    pub(crate) fn search_for(&self, seat: Seat, rng: &mut dyn Rng) -> Search {
        self.history.search(seat, rng)
    }

    /// A copy of the position for the analysis, with nothing hidden and no move sealed.
    pub(crate) fn appraised(&self) -> Box<dyn Appraise> {
        self.history.appraised()
    }

    pub(crate) fn drop_undone(&mut self) {
        self.history.drop_undone();
    }

    /// The only legal move, in a game that plays such moves itself.
    pub(crate) fn forced_move(&self) -> Option<String> {
        self.history.forced_move().filter(|_| self.result.is_none())
    }

    /// Draws all the chance that is due now, or that would be after a seat's legal move, and tries a script in the
    /// position that this leads to. Nothing is played.
    pub(crate) fn rehearse(&self, after: Option<(Seat, &str)>, rng: &mut dyn Rng) -> Result<Vec<String>, Fault> {
        let is_needed = (self.about.chance || self.script.is_some()) && self.result.is_none();
        if is_needed { self.history.rehearse(after, rng) } else { Ok(Vec::new()) }
    }

    /// Asks a script all that could be asked of it here.
    pub(crate) fn audit(&self) -> Result<(), Fault> {
        self.history.audit()
    }

    /// Whether a move that loses on the spot is marked as such.
    pub(crate) fn warns_of_losses(&self) -> bool {
        self.history.warns_of_losses()
    }

    /// The moves that wait for the other seats', lowest seat first.
    pub(crate) fn sealed(&self) -> Vec<(Seat, String)> {
        self.history.sealed()
    }

    /// What to point at for a legal move.
    pub(crate) fn picks(&self, seat: Seat, text: &str) -> Vec<Pick> {
        self.history.picks(seat, text)
    }

    /// Whether any play could still win for a seat.
    pub(crate) fn could_win(&self, seat: Seat) -> bool {
        self.history.could_win(seat)
    }

    /// Plays a move that only a save may have, if the game knows of any here.
    pub(crate) fn play_overrun(&mut self, text: &str) -> Option<Result<(), MoveError>> {
        self.history.play_overrun(text)
    }

    /// Whether a record from elsewhere could play on from here, though no player may.
    pub(crate) fn may_be_overrun(&self) -> bool {
        self.history.may_be_overrun()
    }

    /// How the game would end after a legal move, if it would. This copies the position.
    pub(crate) fn ending_after(&self, text: &str) -> Option<Outcome> {
        self.history.ending_after(text)
    }

    /// Why pointing at these makes no move for a seat that is to move.
    pub(crate) fn explain(&self, seat: Seat, picks: &[Pick]) -> MoveError {
        self.history.explain(seat, picks)
    }

    /// Some of the moves, counting from 0 and on through the undone ones.
    pub(crate) fn moves(&self, range: Range<usize>) -> impl Iterator<Item = String> {
        range.map(|index| self.told(index, Sight::Everything))
    }

    /// The move at this index, as a viewer heard of it.
    pub(crate) fn told(&self, index: usize, sight: Sight) -> String {
        self.history.text(index, sight)
    }

    /// Who made the move at this index, unless chance did.
    pub(crate) fn mover(&self, index: usize) -> Option<Seat> {
        match self.history.origin(index) {
            Origin::Choice(seat) | Origin::Forced(seat) | Origin::Joint(seat) => Some(seat),
            Origin::Chance => None,
        }
    }

    /// The same, unless the move played itself.
    pub(crate) fn chooser(&self, index: usize) -> Option<Seat> {
        self.mover(index).filter(|&seat| self.history.origin(index) != Origin::Forced(seat))
    }

    /// Whether play can stand at a ply: not before chance, nor among moves that were made together.
    pub(crate) fn is_stop(&self, ply: usize) -> bool {
        ply >= self.length() || matches!(self.history.origin(ply), Origin::Choice(_) | Origin::Forced(_))
    }

    /// Every ply at which play can stand.
    pub(crate) fn stops(&self) -> Vec<usize> {
        (0..=self.length()).filter(|&ply| self.is_stop(ply)).collect()
    }

    /// The first stop from a ply on.
    pub(crate) fn stop_from(&self, ply: usize) -> usize {
        (ply..).find(|&ply| self.is_stop(ply)).unwrap_or(ply)
    }

    /// The last stop up to a ply, but none earlier than undo can reach.
    pub(crate) fn stop_up_to(&self, ply: usize) -> usize {
        let earliest = self.stop_from(self.fixed);
        (earliest..=ply).rfind(|&ply| self.is_stop(ply)).unwrap_or(earliest)
    }

    /// The position with no history, and resampled if there is a viewer. This and the next two are for the laws.
    pub(crate) fn fork(&self, viewer: Option<(Seat, &mut Luck)>) -> Self {
        Self {
            about: self.about.clone(),
            script: self.script.clone(),
            engine_game: self.engine_game,
            options: self.options.clone(),
            history: self.history.fork(viewer),
            fixed: 0,
            result: None,
        }
    }

    /// What a viewer would hear of a legal move.
    pub(crate) fn tell(&self, text: &str, viewer: Option<Seat>) -> Option<String> {
        self.history.tell(text, viewer)
    }

    /// Plays a move at once, even where moves are made together.
    pub(crate) fn play_unsealed(&mut self, text: &str) -> Result<(), MoveError> {
        self.history.play_unsealed(text)
    }

    /// Bars undoing the first `count` moves, which must be on the board.
    pub(crate) fn fix(&mut self, count: usize) {
        self.fixed = count;
    }

    /// Ends the game off the board, for good.
    pub(crate) fn end(&mut self, result: Outcome) {
        self.history.seek(self.ply());
        self.history.drop_undone();
        self.result = Some(result);
    }
}
