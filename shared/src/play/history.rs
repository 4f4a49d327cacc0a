//! A game with the moves that led to its position.

use rand::Rng;

use super::any_history::{AnyHistory, Checked, Origin};
use super::appraise::{Appraise, Appraised};
use super::perft;
use super::reading::{Reader, single_spaced};
use super::sight::{Disguise, Sight};
use crate::bot::{Search, random};
use crate::rules::moves::{draw_outcome, moves_of};
use crate::view::{Board, Canvas, Choice, Pick};
use crate::vocabulary::error::Fault;
use crate::{About, Game, Luck, MoveError, Outcome, Seat, Seats, Square, Status, Steps};

/// About what the disguise of one move takes, in bytes.
const DISGUISE_BYTES: usize = 96;

pub(crate) struct History<G: Game> {
    game: G,
    /// The moves on the board, then the undone ones.
    line: Vec<(Origin, G::Move)>,
    /// One for each move on the board.
    undos: Vec<G::Undo>,
    /// In a game with secrets, one for each move of the line.
    disguises: Vec<Box<[Disguise]>>,
    /// The moves that wait for the other seats', lowest seat first. The game knows nothing of them.
    sealed: Vec<(Seat, G::Move)>,
    nature: Nature,
}

/// What the game has declared.
#[derive(Clone, Copy)]
struct Nature {
    has_secrets: bool,
    is_uncertain: bool,
    plays_forced_moves: bool,
}

impl<G: Game> History<G> {
    pub(crate) fn new(game: G, about: &About) -> Self {
        let plays_forced_moves = about.plays_forced_moves && !about.secrets;
        Self::with_nature(
            game,
            Nature { has_secrets: about.secrets, is_uncertain: about.is_uncertain(), plays_forced_moves },
        )
    }

    fn with_nature(game: G, nature: Nature) -> Self {
        Self { game, line: Vec::new(), undos: Vec::new(), disguises: Vec::new(), sealed: Vec::new(), nature }
    }

    /// The seat that is meant, which while moves are sealed need not be the lowest that the game is waiting for.
    fn meant(&self, seat: Option<Seat>) -> Option<Seat> {
        if self.sealed.is_empty() { seat } else { seat.or_else(|| self.status().to_move().first()) }
    }

    fn reader(&self, seat: Option<Seat>) -> Reader<'_, G> {
        Reader { game: &self.game, seat: self.meant(seat), has_secrets: self.nature.has_secrets }
    }

    fn moves(&self, seat: Option<Seat>) -> impl Iterator<Item = G::Move> {
        moves_of(&self.game, self.meant(seat))
    }

    fn disguise(&self, index: usize, sight: Sight) -> Option<&Disguise> {
        self.disguises.get(index)?.iter().find(|disguise| disguise.is_for(sight))
    }

    fn push(&mut self, origin: Origin, mv: G::Move) {
        if self.nature.has_secrets {
            self.disguises.push(Disguise::all_of(&self.game, &mv));
        }
        self.undos.push(self.game.play(&mv));
        self.line.push((origin, mv));
    }

    /// Keeps a move until those of all the seats are in, and then plays them.
    fn seal(&mut self, seat: Seat, mv: G::Move) {
        self.sealed.insert(self.sealed.partition_point(|(other, _)| *other < seat), (seat, mv));
        if self.status().to_move().is_empty() {
            for (index, (seat, mv)) in std::mem::take(&mut self.sealed).into_iter().enumerate() {
                self.push(if index == 0 { Origin::Choice(seat) } else { Origin::Joint(seat) }, mv);
            }
        }
    }

    /// A copy of the position after a seat's legal move, unless that would only be sealed.
    fn position_after(&self, seat: Option<Seat>, text: &str) -> Option<G> {
        self.position_after_move(seat, &self.reader(seat).read(text).ok()?)
    }

    fn position_after_move(&self, seat: Option<Seat>, mv: &G::Move) -> Option<G> {
        if self.status().to_move().len() > 1 {
            return None;
        }
        let place = self.sealed.partition_point(|(other, _)| Some(*other) < self.meant(seat));
        let mut moves = Vec::from_iter(self.sealed.iter().map(|(_, mv)| mv));
        moves.insert(place, mv);
        let mut after = self.game.clone();
        moves.into_iter().for_each(|mv| drop(after.play(mv)));
        Some(after)
    }

    /// A sealed move that a script fails at would hold up the other seats for good. So it is tried beside their first
    /// moves, and then beside their last, and is refused if it fails with both.
    fn try_before_sealing(&self, seat: Seat, text: &str) -> Result<(), Fault> {
        let own = G::INTERPRETER.and_then(|_| self.reader(Some(seat)).read(text).ok());
        let Some(own) = own else { return Ok(()) };
        let attempt = |choose: fn(&[G::Move]) -> Option<&G::Move>| {
            let mut game = self.game.clone();
            for mover in self.game.status().to_move().iter() {
                let moves = if mover == seat { vec![own.clone()] } else { self.game.legal_moves_for(mover) };
                choose(&moves).into_iter().for_each(|mv| drop(game.play(mv)));
            }
            ensure_sound(&game)
        };
        attempt(<[_]>::first).or_else(|_| attempt(<[_]>::last))
    }

    fn offer_moves(&self, seat: Seat, canvas: &mut Canvas) {
        let reader = self.reader(Some(seat));
        let choice = |mv| Choice::new(format!("{mv}"), self.game.picks(&mv), reader.loses(&mv));
        match self.game.steps(seat, &[]) {
            Steps::More { next, .. } => {
                let marks = canvas.marks();
                marks.steps = next;
                marks.example = reader.example().map(|mv| mv.to_string()).unwrap_or_default();
                // A script lists all its moves anyway, and some may be buttons.
                if G::INTERPRETER.is_some() {
                    marks.choices = self.moves(Some(seat)).map(choice).filter(|it| it.picks().is_empty()).collect();
                }
            }
            Steps::Whole { mv, next, .. } => {
                let marks = canvas.marks();
                (marks.steps, marks.example, marks.ready) = (next, mv.to_string(), true);
                marks.choices = self.moves(Some(seat)).map(choice).filter(|it| it.text != marks.example).collect();
            }
            _ if canvas.marks().anywhere => {}
            _ => canvas.offer(self.moves(Some(seat)).map(choice).collect(), || self.game.board()),
        }
        canvas.marks().menus = self.game.menus(seat);
    }

    /// The squares of the latest move that a seat made, unless the viewer may not know what that was.
    fn last_squares(&self, sight: Sight) -> impl Iterator<Item = Square> {
        let index = self.line[..self.ply()].iter().rposition(|(origin, _)| *origin != Origin::Chance);
        let known = index.filter(|&index| self.disguise(index, sight).is_none());
        known.into_iter().flat_map(|index| self.game.picks(&self.line[index].1)).filter_map(Pick::square)
    }
}

/// Refuses a position that a script failed to reach.
fn ensure_sound<G: Game>(game: &G) -> Result<(), Fault> {
    G::INTERPRETER.and_then(|interpreter| (interpreter.fault)(game)).map_or(Ok(()), Err)
}

fn draw_position<G: Game>(game: &G, canvas: &mut Canvas, sight: Sight) {
    match sight {
        Sight::Everything => game.draw(canvas),
        Sight::Public => game.draw_for(None, canvas),
        Sight::Seat(seat) => {
            game.draw_for(Some(seat), canvas);
            canvas.marks().viewer = Some(seat);
        }
    }
}

impl<G: Game> AnyHistory for History<G> {
    fn seats(&self) -> usize {
        self.game.seats()
    }

    fn status(&self) -> Status {
        match self.game.status() {
            Status::Together(seats) => {
                Status::Together(seats.without(self.sealed.iter().map(|(seat, _)| *seat).collect()))
            }
            status => status,
        }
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
        let disguise = if self.nature.has_secrets { DISGUISE_BYTES } else { 0 };
        let state = G::INTERPRETER.map_or(0, |interpreter| (interpreter.state_bytes)(&self.game));
        size_of::<(Origin, G::Move)>() + size_of::<G::Undo>() + disguise + state
    }

    fn text(&self, index: usize, sight: Sight) -> String {
        self.disguise(index, sight).map_or_else(|| self.line[index].1.to_string(), |disguise| disguise.text.clone())
    }

    fn origin(&self, index: usize) -> Origin {
        self.line[index].0
    }

    fn sealed(&self) -> Vec<(Seat, String)> {
        self.sealed.iter().map(|(seat, mv)| (*seat, mv.to_string())).collect()
    }

    fn legal_moves(&self, seat: Option<Seat>) -> Vec<String> {
        self.moves(seat).map(|mv| mv.to_string()).collect()
    }

    fn chances(&self) -> Vec<(String, u32)> {
        self.game.chances().into_iter().map(|(outcome, weight)| (outcome.to_string(), weight)).collect()
    }

    fn count_moves(&self, seat: Option<Seat>) -> usize {
        self.moves(seat).count()
    }

    fn forced_move(&self) -> Option<String> {
        if !self.nature.plays_forced_moves || !matches!(self.game.status(), Status::Turn(_)) {
            return None;
        }
        let mut moves = self.game.legal_moves();
        moves.next().filter(|_| moves.next().is_none()).map(|only| only.to_string())
    }

    fn check(&self, seat: Option<Seat>, text: &str) -> Result<Checked, MoveError> {
        let reader = self.reader(seat);
        let mv = reader.read(text)?;
        Ok(Checked { text: mv.to_string(), loses: reader.loses(&mv) })
    }

    fn ending_after(&self, text: &str) -> Option<Outcome> {
        if let Status::Over(outcome) = self.position_after(None, text)?.status() { Some(outcome) } else { None }
    }

    fn rehearse(&self, after: Option<(Seat, &str)>, rng: &mut dyn Rng) -> Result<Vec<String>, Fault> {
        let start = after.map_or_else(|| Some(self.game.clone()), |(seat, text)| self.position_after(Some(seat), text));
        let Some(mut game) = start else {
            return after.map_or(Ok(()), |(seat, text)| self.try_before_sealing(seat, text)).map(|()| Vec::new());
        };
        let mut outcomes = Vec::new();
        while game.status() == Status::Chance {
            ensure_sound(&game)?;
            let outcome = draw_outcome(&game, rng);
            game.play(&outcome);
            outcomes.push(outcome.to_string());
        }
        G::INTERPRETER.map_or(Ok(()), |interpreter| (interpreter.rehearse)(&game))?;
        Ok(outcomes)
    }

    fn audit(&self) -> Result<(), Fault> {
        let Some(interpreter) = G::INTERPRETER else { return Ok(()) };
        (interpreter.rehearse)(&self.game)?;
        (interpreter.audit)(&self.game)
    }

    fn warns_of_losses(&self) -> bool {
        !self.nature.has_secrets && G::INTERPRETER.is_none_or(|interpreter| (interpreter.warns_of_losses)(&self.game))
    }

    fn explain(&self, seat: Seat, picks: &[Pick]) -> MoveError {
        match self.game.steps(seat, picks) {
            Steps::Refused(why) => MoveError::Illegal(why),
            _ => self.reader(Some(seat)).explain(picks),
        }
    }

    fn picks(&self, seat: Seat, text: &str) -> Vec<Pick> {
        self.reader(Some(seat)).read(text).map(|mv| self.game.picks(&mv)).unwrap_or_default()
    }

    fn could_win(&self, seat: Seat) -> bool {
        self.game.could_win(seat)
    }

    fn may_be_overrun(&self) -> bool {
        self.game.parse_overrun("").is_some()
    }

    fn play_overrun(&mut self, text: &str) -> Option<Result<(), MoveError>> {
        let (seat, read) = self.game.parse_overrun(&single_spaced(text))?;
        Some(read.map(|mv| {
            self.drop_undone();
            self.push(Origin::Choice(seat), mv);
        }))
    }

    fn play(&mut self, seat: Option<Seat>, text: &str) -> Result<(), MoveError> {
        let mv = self.reader(seat).read(text)?;
        if G::INTERPRETER.is_some() {
            self.position_after_move(seat, &mv).as_ref().map_or(Ok(()), ensure_sound)?;
        }
        self.drop_undone();
        match self.status() {
            Status::Turn(seat) if self.forced_move().is_some() => self.push(Origin::Forced(seat), mv),
            Status::Turn(seat) => self.push(Origin::Choice(seat), mv),
            Status::Together(seats) => self.seal(seat.or(seats.first()).ok_or(MoveError::GameOver)?, mv),
            Status::Chance | Status::Over(_) => self.push(Origin::Chance, mv),
        }
        Ok(())
    }

    fn seek(&mut self, ply: usize) {
        self.sealed.clear();
        while self.ply() < ply {
            let undo = self.game.play(&self.line[self.undos.len()].1);
            ensure_sound(&self.game).expect("a move that was accepted plays again");
            self.undos.push(undo);
        }
        while self.ply() > ply
            && let Some(undo) = self.undos.pop()
        {
            self.game.undo(&self.line[self.undos.len()].1, undo);
        }
    }

    fn draw_at(&mut self, ply: usize, canvas: &mut Canvas, sight: Sight) {
        let present = self.ply();
        let sealed = std::mem::take(&mut self.sealed);
        self.seek(ply);
        self.draw(canvas, sight, false);
        self.seek(present);
        self.sealed = sealed;
    }

    fn drop_undone(&mut self) {
        self.line.truncate(self.ply());
        self.disguises.truncate(self.ply());
    }

    fn draw(&self, canvas: &mut Canvas, sight: Sight, playable: bool) {
        draw_position(&self.game, canvas, sight);
        let to_move = if playable { self.status().to_move() } else { Seats::NONE };
        let mover = match sight {
            Sight::Everything => to_move.first(),
            Sight::Seat(seat) => Some(seat).filter(|&seat| to_move.contains(seat)),
            Sight::Public => None,
        };
        let marks = canvas.marks();
        marks.last = self.last_squares(sight).collect();
        if let Some((_, mv)) = self.sealed.iter().find(|(seat, _)| sight == Sight::Seat(*seat)) {
            marks.sealed = self.game.picks(mv);
        }
        match mover {
            Some(seat) => self.offer_moves(seat, canvas),
            None => {
                (marks.anywhere, marks.on_empty) = (false, false);
                marks.note.clear();
            }
        }
    }

    fn draft(
        &self,
        seat: Seat,
        picks: &[Pick],
        canvas: &mut Canvas,
        sight: Sight,
    ) -> Result<Option<String>, MoveError> {
        let (position, next, whole) = match self.game.steps(seat, picks) {
            Steps::More { position, next } => (position, next, None),
            Steps::Whole { position, mv, next } => (position, next, Some(mv.to_string())),
            Steps::Refused(why) => return Err(MoveError::Illegal(why)),
            Steps::Listed => return Err(MoveError::Illegal("this move is not built in steps".into())),
        };
        draw_position(&position, canvas, sight);
        canvas.marks().steps = next;
        Ok(whole)
    }

    fn random_move(&self, seat: Option<Seat>, rng: &mut dyn Rng) -> Option<String> {
        let chosen = match self.game.status() {
            Status::Chance => Some(draw_outcome(&self.game, rng)),
            _ => {
                let reader = self.reader(seat);
                random::choose(self.moves(seat).collect(), |mv| reader.loses(mv), rng)
            }
        };
        chosen.map(|mv| mv.to_string())
    }

    fn search(&self, seat: Seat, rng: &mut dyn Rng) -> Search {
        let game = G::INTERPRETER.map_or_else(|| self.game.clone(), |interpreter| (interpreter.imagine)(&self.game));
        match self.nature {
            Nature { has_secrets: true, .. } => {
                Search::with_secrets(game.resample(seat, &mut Luck::from_rng(rng)), seat, rng)
            }
            Nature { is_uncertain: true, .. } => Search::with_chance(game, seat, rng),
            _ => Search::new(game, seat, rng),
        }
    }

    fn appraised(&self) -> Box<dyn Appraise> {
        let Nature { has_secrets, is_uncertain, .. } = self.nature;
        Box::new(Appraised { game: self.game.clone(), is_uncertain, has_secrets })
    }

    fn fork(&self, viewer: Option<(Seat, &mut Luck)>) -> Box<dyn AnyHistory> {
        let game = viewer.map_or_else(|| self.game.clone(), |(seat, luck)| self.game.resample(seat, luck));
        Box::new(Self::with_nature(game, self.nature))
    }

    fn tell(&self, text: &str, viewer: Option<Seat>) -> Option<String> {
        self.reader(None).read(text).ok().map(|mv| self.game.tell(&mv, viewer))
    }

    fn play_unsealed(&mut self, text: &str) -> Result<(), MoveError> {
        let mv = self.reader(None).read(text)?;
        self.drop_undone();
        self.push(self.status().to_move().first().map_or(Origin::Chance, Origin::Choice), mv);
        Ok(ensure_sound(&self.game)?)
    }

    fn perft(&self, depth: usize) -> u64 {
        if depth == 1 {
            self.count_moves(None) as u64
        } else {
            perft::count(&mut self.game.clone(), depth, &mut Vec::new())
        }
    }
}
