//! The trait that a game's author implements.

use std::fmt::Display;

use super::interpreter::Interpreter;
use crate::view::{Board, Canvas, Menu, Pick};
use crate::{About, Luck, MoveError, Options, Seat, Status, Tactics};

/// The rules of a game, implemented by the type that holds one position.
///
/// A game knows nothing of history, rooms or clients. [`legal_moves`](Self::legal_moves) is called only while it is one
/// seat's turn, and [`parse`](Self::parse), [`check`](Self::check) and [`play`](Self::play) only while the game is on.
///
/// | A game with | Declares | And has |
/// |---|---|---|
/// | Dice or a deck | [`About::with_chance`] | [`Status::Chance`], [`chances`](Self::chances) |
/// | Hidden hands | [`About::with_secrets`] | [`draw_for`](Self::draw_for), [`tell`](Self::tell), [`resample`](Self::resample) |
/// | Moves made at once | [`About::with_secrets`] | [`Status::Together`], [`legal_moves_for`](Self::legal_moves_for), [`check_for`](Self::check_for) |
/// | Too many moves to list | | [`steps`](Self::steps) |
pub trait Game: Clone + Send + 'static {
    /// One whole turn's action, or an outcome of chance. It prints as its canonical spelling, which
    /// [`parse`](Self::parse) must accept.
    type Move: Clone + Display + Send;

    /// What [`undo`](Self::undo) needs beyond the move itself, such as the captured pieces.
    type Undo: Send;

    /// Optional help for the bots, such as an evaluation or a hash.
    const TACTICS: Tactics<Self> = Tactics::NONE;

    /// For Boardroom's own game that runs scripts.
    #[doc(hidden)]
    const INTERPRETER: Option<Interpreter<Self>> = None;

    /// The game's name, options and help.
    fn about() -> About;

    /// Checks options that are each within their bounds, but must also fit together or be readable, as a FEN must.
    ///
    /// # Errors
    /// With what is wrong, as a sentence for the player.
    fn check_options(_options: &Options) -> Result<(), String> {
        Ok(())
    }

    /// Settles whatever is drawn by lot before a new game, such as a shuffled start. A save then has it as an option.
    fn shuffle_options(options: Options, _luck: &mut Luck) -> Options {
        options
    }

    /// The starting position. Every declared option is present and within its bounds.
    fn new(options: &Options) -> Self;

    /// How many seats this game has.
    fn seats(&self) -> usize {
        2
    }

    /// Whose turn it is, or how the game ended. Turns need not alternate.
    fn status(&self) -> Status;

    /// The legal moves, each once, in a fixed order.
    fn legal_moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Reads a move or one of its aliases. `text` is in lower case, with single spaces and none at the ends.
    ///
    /// # Errors
    /// If the text is no move, or names one that [`Self::Move`] cannot hold, such as a square off the board.
    fn parse(&self, text: &str) -> Result<Self::Move, MoveError>;

    /// Reads a move in which the case of a letter matters. `text` has single spaces, and none at the ends.
    ///
    /// # Errors
    /// As [`parse`](Self::parse).
    fn parse_as_typed(&self, text: &str) -> Result<Self::Move, MoveError> {
        if text.contains(char::is_uppercase) { self.parse(&text.to_lowercase()) } else { self.parse(text) }
    }

    /// Reads and checks a move that a save may have here though no player may make it, and says whose it is. That is for
    /// records from elsewhere which play on, as past a draw that had to be claimed. It is asked before `parse`.
    fn parse_overrun(&self, _text: &str) -> Option<(Seat, Result<Self::Move, MoveError>)> {
        None
    }

    /// Checks a move that [`parse`](Self::parse) returned. It accepts an outcome of chance only when that is due.
    ///
    /// # Errors
    /// With the rule that the move breaks, as a sentence for the player.
    fn check(&self, mv: &Self::Move) -> Result<(), String>;

    /// Makes a legal move. Moves that were made together come once all are in, the lowest seat's first.
    fn play(&mut self, mv: &Self::Move) -> Self::Undo;

    /// Takes back the last move.
    fn undo(&mut self, mv: &Self::Move, undo: Self::Undo);

    /// What never changes in the game's look: the grid and the kinds of piece.
    fn board(&self) -> Board;

    /// What a player points at, in order, to make this move. No picks at all make it a button, as for a pass.
    /// The move may have been made already, so use only what never changes in a match, such as the board's size.
    fn picks(&self, mv: &Self::Move) -> Vec<Pick>;

    /// The seat's moves that are buttons although they use a piece. Only a script has any.
    #[doc(hidden)]
    fn menus(&self, _seat: Seat) -> Vec<Menu> {
        Vec::new()
    }

    /// The rule that a player breaks by pointing at these, which make no move and may be off the board. By default
    /// they are spelt as `b2=X`, `11-15` or a column's number, and [`parse`](Self::parse) and [`check`](Self::check) say.
    fn explain(&self, _picks: &[Pick]) -> Option<String> {
        None
    }

    /// Draws the position, with nothing hidden. The legal moves and the last move are added for you.
    fn draw(&self, canvas: &mut Canvas);

    /// Whether a legal move loses on the spot. This tries it on a copy: override it if a position is costly to clone.
    fn loses(&self, mv: &Self::Move) -> bool {
        let mut after = self.clone();
        after.play(mv);
        matches!((self.status(), after.status()), (Status::Turn(mover), Status::Over(end)) if end.is_loss_for(mover))
    }

    /// Whether any play at all could still win for a seat. Running out of time against seats that cannot is a draw.
    fn could_win(&self, _seat: Seat) -> bool {
        true
    }

    /// While the status is [`Status::Chance`], all that can happen, each with a weight above 0.
    ///
    /// Deal a card at a time, from those that are left. The order of the deck then exists nowhere, and cannot leak.
    fn chances(&self) -> Vec<(Self::Move, u32)> {
        Vec::new()
    }

    /// While the status is [`Status::Together`], the legal moves of one of its seats.
    fn legal_moves_for(&self, _seat: Seat) -> Vec<Self::Move> {
        self.legal_moves().collect()
    }

    /// While the status is [`Status::Together`], checks a move of one of its seats.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    fn check_for(&self, _seat: Seat, mv: &Self::Move) -> Result<(), String> {
        self.check(mv)
    }

    /// Draws what a seat may see, or with no seat what a watcher may.
    fn draw_for(&self, _viewer: Option<Seat>, canvas: &mut Canvas) {
        self.draw(canvas);
    }

    /// What a seat or a watcher hears of a move that is about to be made, such as `deal ?` for `deal QS`.
    fn tell(&self, mv: &Self::Move, _viewer: Option<Seat>) -> String {
        mv.to_string()
    }

    /// Another position that the viewer cannot tell from this one, with all that is hidden from them drawn afresh.
    /// Bots and hints get only this, so it must depend on nothing but `luck` and what the viewer knows.
    #[must_use]
    fn resample(&self, _viewer: Seat, _luck: &mut Luck) -> Self {
        self.clone()
    }

    /// Where a seat that is to move has got to, by these picks, with a move that is built a step at a time.
    fn steps(&self, _seat: Seat, _picks: &[Pick]) -> Steps<Self> {
        Steps::Listed
    }
}

/// The answer of [`Game::steps`]. A `position` is only drawn: it shows how the game would look after the picks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Steps<G: Game> {
    /// The moves here are few enough to be listed, and are not built in steps.
    Listed,
    /// More is needed.
    More {
        /// The game so far.
        position: G,
        /// The picks of each step that may come next, such as a checker and where it goes.
        next: Vec<Vec<Pick>>,
    },
    /// The picks make a move, which the player may confirm or take back.
    Whole {
        /// The game so far.
        position: G,
        /// The move.
        mv: G::Move,
        /// The steps that could still be added, to make another move.
        next: Vec<Vec<Pick>>,
    },
    /// The picks break this rule, given as a sentence for the player.
    Refused(String),
}
