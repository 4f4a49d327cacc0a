//! A game with the moves that led to its position. This is the one place where the game's type is erased.

use rand::Rng;

use super::perft;
use crate::bot::{Search, random};
use crate::view::{Board, Canvas, Choice, Pick};
use crate::{Game, MoveError, Outcome, Seat, Square, Status};

/// A move that the rules accept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Checked {
    /// Its canonical spelling.
    pub(crate) text: String,
    pub(crate) loses: bool,
}

/// A [`History`] of any game, with moves as text. Moves are numbered from 0, through the undone ones.
pub(crate) trait AnyHistory: Send {
    fn seats(&self) -> usize;
    fn status(&self) -> Status;
    fn board(&self) -> Board;
    /// The number of moves on the board.
    fn ply(&self) -> usize;
    /// The number of moves on the board or undone.
    fn length(&self) -> usize;
    /// The memory that the record of one move takes, in bytes, but for what it keeps on the heap.
    fn bytes_per_move(&self) -> usize;
    fn text(&self, index: usize) -> String;
    fn mover(&self, index: usize) -> Seat;
    fn legal_moves(&self) -> Vec<String>;
    fn check(&self, text: &str) -> Result<Checked, MoveError>;
    /// How the game would end after a legal move, if it would.
    fn ending_after(&self, text: &str) -> Option<Outcome>;
    /// Why pointing at these makes no move.
    fn explain(&self, picks: &[Pick]) -> MoveError;
    /// Plays a move, and drops the undone ones.
    fn play(&mut self, text: &str) -> Result<(), MoveError>;
    /// Undoes or redoes to a ply no greater than the length.
    fn seek(&mut self, ply: usize);
    fn drop_undone(&mut self);
    /// Draws the position, with the legal moves if `playable`.
    fn draw(&self, canvas: &mut Canvas, playable: bool);
    fn random_move(&self, rng: &mut dyn Rng) -> Option<String>;
    fn search(&self, rng: &mut dyn Rng) -> Option<Search>;
    fn perft(&self, depth: usize) -> u64;
}

pub(crate) struct History<G: Game> {
    game: G,
    /// The moves on the board, then the undone ones.
    line: Vec<(Seat, G::Move)>,
    /// One for each move on the board.
    undos: Vec<G::Undo>,
}

impl<G: Game> History<G> {
    pub(crate) fn new(game: G) -> Self {
        Self { game, line: Vec::new(), undos: Vec::new() }
    }

    fn turn(&self) -> Option<Seat> {
        match self.game.status() {
            Status::Turn(seat) => Some(seat),
            Status::Over(_) => None,
        }
    }

    fn moves(&self) -> impl Iterator<Item = G::Move> {
        self.turn().into_iter().flat_map(|_| self.game.legal_moves())
    }

    fn read(&self, text: &str) -> Result<(Seat, G::Move), MoveError> {
        let mover = self.turn().ok_or(MoveError::GameOver)?;
        let is_plain = text.bytes().all(|byte| byte.is_ascii_graphic() && !byte.is_ascii_uppercase());
        let text = if is_plain { text } else { &text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase() };
        let legal = |mv| self.game.check(&mv).map(|()| (mover, mv)).map_err(MoveError::Illegal);
        self.game.parse(text).and_then(legal).map_err(|error| self.with_example(error))
    }

    /// The usual way to write what was pointed at. If the game's moves have a piece and these lack one, any will do.
    fn spell(&self, picks: &[Pick]) -> String {
        let board = self.game.board();
        let name =
            |square: Square| if board.has_gravity() { (square.column + 1).to_string() } else { board.name(square) };
        let route = Vec::from_iter(picks.iter().filter_map(|pick| pick.square()).map(name)).join("-");
        let usual_picks = self.moves().next().map(|mv| self.game.picks(&mv)).unwrap_or_default();
        let piece = picks.iter().chain(&usual_picks).find_map(|&pick| board.piece(pick.piece()?));
        piece.map_or(route.clone(), |piece| format!("{route}={}", piece.label))
    }

    fn with_example(&self, error: MoveError) -> MoveError {
        let safe = self.moves().find(|mv| !self.game.loses(mv));
        match (error, safe.or_else(|| self.moves().next())) {
            (MoveError::Unreadable(why), Some(good)) => MoveError::Unreadable(format!("{why} (try {good})")),
            (MoveError::Illegal(why), Some(good)) if !why.ends_with(&format!(": {good}")) => {
                MoveError::Illegal(format!("{why} (try {good})"))
            }
            (error, _) => error,
        }
    }
}

impl<G: Game> AnyHistory for History<G> {
    fn seats(&self) -> usize {
        self.game.seats()
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn board(&self) -> Board {
        self.game.board()
    }

    fn ply(&self) -> usize {
        self.undos.len()
    }

    fn length(&self) -> usize {
        self.line.len()
    }

    fn bytes_per_move(&self) -> usize {
        size_of::<(Seat, G::Move)>() + size_of::<G::Undo>()
    }

    fn text(&self, index: usize) -> String {
        self.line[index].1.to_string()
    }

    fn mover(&self, index: usize) -> Seat {
        self.line[index].0
    }

    fn legal_moves(&self) -> Vec<String> {
        self.moves().map(|mv| mv.to_string()).collect()
    }

    fn check(&self, text: &str) -> Result<Checked, MoveError> {
        let (_, mv) = self.read(text)?;
        Ok(Checked { text: mv.to_string(), loses: self.game.loses(&mv) })
    }

    fn ending_after(&self, text: &str) -> Option<Outcome> {
        let (_, mv) = self.read(text).ok()?;
        let mut after = self.game.clone();
        after.play(&mv);
        if let Status::Over(outcome) = after.status() { Some(outcome) } else { None }
    }

    fn explain(&self, picks: &[Pick]) -> MoveError {
        if let Some(why) = self.game.explain(picks) {
            return self.with_example(MoveError::Illegal(why));
        }
        match self.read(&self.spell(picks)) {
            Err(rule @ MoveError::Illegal(_)) => rule,
            _ => self.with_example(MoveError::Illegal("no move goes that way".into())),
        }
    }

    fn play(&mut self, text: &str) -> Result<(), MoveError> {
        let played = self.read(text)?;
        self.drop_undone();
        self.line.push(played);
        self.seek(self.line.len());
        Ok(())
    }

    fn seek(&mut self, ply: usize) {
        while self.ply() < ply {
            let undo = self.game.play(&self.line[self.undos.len()].1);
            self.undos.push(undo);
        }
        while self.ply() > ply
            && let Some(undo) = self.undos.pop()
        {
            self.game.undo(&self.line[self.undos.len()].1, undo);
        }
    }

    fn drop_undone(&mut self) {
        self.line.truncate(self.ply());
    }

    fn draw(&self, canvas: &mut Canvas, playable: bool) {
        self.game.draw(canvas);
        let marks = canvas.marks();
        if let Some((_, last)) = self.line[..self.ply()].last() {
            marks.last = self.game.picks(last).into_iter().filter_map(Pick::square).collect();
        }
        marks.anywhere &= playable;
        if !playable {
            marks.note.clear();
        }
        if playable && !marks.anywhere {
            let choice = |mv| Choice::new(format!("{mv}"), self.game.picks(&mv), self.game.loses(&mv));
            marks.choices = self.moves().map(choice).collect();
        }
    }

    fn random_move(&self, rng: &mut dyn Rng) -> Option<String> {
        random::choose(&self.game, self.moves().collect(), rng).map(|mv| mv.to_string())
    }

    fn search(&self, rng: &mut dyn Rng) -> Option<Search> {
        self.turn().map(|seat| Search::new(self.game.clone(), seat, rng))
    }

    fn perft(&self, depth: usize) -> u64 {
        if depth == 1 {
            self.moves().count() as u64
        } else {
            perft::count(&mut self.game.clone(), depth, &mut Vec::new())
        }
    }
}
