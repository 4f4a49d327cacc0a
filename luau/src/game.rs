//! A script as a Boardroom game.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use boardroom_shared::scripts::{Fault, Interpreter};
use boardroom_shared::text::quote;
use boardroom_shared::view::{Board, Canvas, Menu, Pick};
use boardroom_shared::{About, Game, Luck, MoveError, Options, Seat, Status, Steps, Tactics};

use crate::calls::{Rules, Stage, Viewer};
use crate::look::HIDDEN;
use crate::moves::{Move, Moves};
use crate::pool::time_on_long_calls;
use crate::position::{Facts, Position};

/// What `evaluate` says of a game that has been won.
const WON: f64 = 100.0;
/// A search gives up once it has spent so many microseconds on calls that were slow or failed.
const PATIENCE: u64 = 1_000_000;
/// The most bytes of typed text that a script is asked about.
const LONGEST_TYPED: usize = 200;

/// The bots choose how to search by a game's type, so a script that `EVALUATES` has a type of its own.
#[derive(Clone)]
pub struct Scripted<const EVALUATES: bool> {
    rules: Arc<Rules>,
    position: Arc<Position>,
    /// In a search, how much of its [`PATIENCE`] has gone.
    delay: Option<Arc<AtomicU64>>,
}

impl<const EVALUATES: bool> Scripted<EVALUATES> {
    pub fn at(rules: Arc<Rules>, stage: Stage) -> Self {
        Self { rules, position: Arc::new(Position::new(Facts::at(stage), false)), delay: None }
    }

    fn facts(&self) -> &Facts {
        &self.position.facts
    }

    fn mover(&self) -> Option<Seat> {
        self.status().to_move().first()
    }

    fn moves(&self, seat: Option<Seat>) -> Result<Option<&Moves>, Fault> {
        self.patiently(|| self.position.moves(&self.rules, seat))
    }

    /// If the script fails to list any, there is one move, which leads to the fault.
    fn moves_or_stand_in(&self, seat: Option<Seat>) -> Vec<(Move, u32)> {
        match self.moves(seat) {
            Ok(Some(moves)) => moves.entries.iter().map(|entry| (entry.mv.clone(), entry.weight)).collect(),
            _ => vec![(Move::named(HIDDEN), 1)],
        }
    }

    /// Counts the time of slow calls against the search, if this is one.
    fn patiently<T>(&self, work: impl FnOnce() -> T) -> T {
        let Some(delay) = &self.delay else { return work() };
        let before = time_on_long_calls();
        let answer = work();
        delay.fetch_add((time_on_long_calls() - before).as_micros() as u64, Ordering::Relaxed);
        answer
    }

    fn is_out_of_patience(&self) -> bool {
        self.delay.as_ref().is_some_and(|delay| delay.load(Ordering::Relaxed) > PATIENCE)
    }

    /// Text that is none of the seat's moves is kept as it is, for the refusal.
    fn parse_for(&self, seat: Option<Seat>, text: &str) -> Result<Move, MoveError> {
        Ok(self.moves(seat)?.and_then(|moves| moves.find(text)).cloned().unwrap_or_else(|| Move::named(text)))
    }

    fn check_as(&self, seat: Option<Seat>, mv: &Move) -> Result<(), String> {
        let moves = self.moves(seat).map_err(|fault| fault.to_string())?;
        if moves.is_some_and(|moves| moves.has(mv)) {
            return Ok(());
        }
        let typed = &mv.text;
        Err(match seat {
            Some(seat) => self.refusal(seat, typed).unwrap_or_else(|| format!("{} is not a move here", quote(typed))),
            None => format!("a roll or a deal comes next, and it cannot be {}", quote(typed)),
        })
    }

    fn refusal(&self, seat: Seat, text: &str) -> Option<String> {
        let why = || self.rules.refuse(&self.facts().stage.state, text, seat);
        (text.len() <= LONGEST_TYPED).then(why)?.unwrap_or_else(|fault| Some(fault.to_string()))
    }

    /// A picture that fails is of a position that no room stops at, such as the middle of a deal.
    fn paint(&self, viewer: Viewer, canvas: &mut Canvas) {
        match self.position.picture(&self.rules, viewer) {
            Ok(picture) => picture.paint(canvas),
            Err(fault) => canvas.caption(&fault.without_details().to_string()),
        }
    }

    fn rehearse(&self) -> Result<(), Fault> {
        self.position.slowness.clone().map_or(Ok(()), Err)?;
        self.moves(None)?;
        self.position.picture(&self.rules, Viewer::AllSeeing)?;
        if self.rules.program.description.about.secrets {
            for viewer in Seat::all(self.seats()).map(Viewer::Seat).chain([Viewer::Watcher]) {
                self.position.picture(&self.rules, viewer)?;
            }
        }
        Ok(())
    }

    fn audit(&self) -> Result<(), Fault> {
        let state = &self.facts().stage.state;
        for seat in self.status().to_move().iter() {
            self.rules.evaluate(state, seat)?;
            self.rules.refuse(state, "nonsense", seat)?;
            self.position.resample(&self.rules, seat, &mut Luck::seeded(0))?;
        }
        Ok(())
    }

    fn imagine(&self) -> Self {
        let position = Arc::new(Position::new(self.facts().clone(), true));
        Self { rules: self.rules.clone(), position, delay: Some(Arc::default()) }
    }

    fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.facts().stage.state.hash(&mut hasher);
        hasher.finish()
    }

    fn worth(&self, seat: Seat) -> Option<f64> {
        let worth = self.patiently(|| self.rules.evaluate(&self.facts().stage.state, seat));
        worth.ok().flatten().map(|worth| worth.clamp(-WON, WON))
    }

    fn evaluation(&self) -> i32 {
        self.mover().and_then(|mover| self.worth(mover)).map_or(0, |worth| (100.0 * worth) as i32)
    }

    fn outlook(&self, seat: Seat) -> Option<f32> {
        let worth = match self.status() {
            Status::Over(outcome) if outcome.winners.contains(seat) => WON,
            Status::Over(outcome) if outcome.is_loss_for(seat) => -WON,
            Status::Over(_) => 0.0,
            Status::Chance => return None,
            _ if !self.facts().pending.is_empty() => return None,
            _ => self.worth(seat)?,
        };
        Some(worth as f32)
    }
}

impl<const EVALUATES: bool> Game for Scripted<EVALUATES> {
    type Move = Move;
    type Undo = Facts;

    const TACTICS: Tactics<Self> = {
        // To rank the moves by trying them would cost as much again as the search.
        let tactics = Tactics::NONE.key(Self::key).ordering(|_, _| 0);
        if EVALUATES { tactics.evaluation(Self::evaluation).outlook(Self::outlook) } else { tactics }
    };

    const INTERPRETER: Option<Interpreter<Self>> = Some(Interpreter {
        fault: |game| game.facts().fault.as_deref().cloned(),
        rehearse: Self::rehearse,
        audit: Self::audit,
        parse_for: |game, seat, text| game.parse_for(Some(seat), text),
        imagine: Self::imagine,
        state_bytes: |game| game.facts().stage.state.size(),
        warns_of_losses: |game| game.rules.program.description.warns_of_losses,
    });

    fn about() -> About {
        unreachable!("a script is described by its program, and not by this type")
    }

    fn new(_: &Options) -> Self {
        unreachable!("a script is started by its program, and not by this type")
    }

    fn seats(&self) -> usize {
        self.rules.look.seats
    }

    fn status(&self) -> Status {
        self.facts().status()
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.moves_or_stand_in(self.mover()).into_iter().map(|(mv, _)| mv)
    }

    fn legal_moves_for(&self, seat: Seat) -> Vec<Move> {
        self.moves_or_stand_in(Some(seat)).into_iter().map(|(mv, _)| mv).collect()
    }

    fn chances(&self) -> Vec<(Move, u32)> {
        self.moves_or_stand_in(None)
    }

    fn parse(&self, text: &str) -> Result<Move, MoveError> {
        self.parse_for(self.mover(), text)
    }

    fn parse_as_typed(&self, text: &str) -> Result<Move, MoveError> {
        self.parse(text)
    }

    fn check(&self, mv: &Move) -> Result<(), String> {
        self.check_as(self.mover(), mv)
    }

    fn check_for(&self, seat: Seat, mv: &Move) -> Result<(), String> {
        self.check_as(Some(seat), mv)
    }

    fn explain(&self, picks: &[Pick]) -> Option<String> {
        let names = picks.iter().map(|&pick| self.rules.look.name(pick)).collect::<Option<Vec<_>>>();
        let Status::Turn(seat) = self.status() else { return Some("no move goes that way".into()) };
        let why = names.and_then(|names| self.refusal(seat, &names.join("-")));
        Some(why.unwrap_or_else(|| "no move goes that way".into()))
    }

    fn play(&mut self, mv: &Move) -> Facts {
        let before = self.facts().clone();
        self.position = match self.is_out_of_patience() {
            true => Arc::new(self.position.with_facts(before.spoilt_by(Fault::default()))),
            false => self.patiently(|| self.position.after(&self.rules, mv)),
        };
        before
    }

    fn undo(&mut self, _: &Move, before: Facts) {
        self.position = Arc::new(self.position.with_facts(before));
    }

    fn board(&self) -> Board {
        self.rules.look.board.clone()
    }

    fn picks(&self, mv: &Move) -> Vec<Pick> {
        mv.picks.to_vec()
    }

    fn menus(&self, seat: Seat) -> Vec<Menu> {
        self.moves(Some(seat)).ok().flatten().map(|moves| moves.menus.clone()).unwrap_or_default()
    }

    fn steps(&self, seat: Seat, picks: &[Pick]) -> Steps<Self> {
        let Some(moves) = self.moves(Some(seat)).ok().flatten().filter(|moves| moves.is_gathered) else {
            return Steps::Listed;
        };
        match moves.gather(picks) {
            (Some(mv), next) => Steps::Whole { position: self.clone(), mv: mv.clone(), next },
            (None, next) if next.is_empty() && picks.is_empty() => Steps::Listed,
            (None, next) if next.is_empty() => Steps::Refused("no move has all of those; put one back first".into()),
            (None, next) => Steps::More { position: self.clone(), next },
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.paint(Viewer::AllSeeing, canvas);
    }

    fn draw_for(&self, viewer: Option<Seat>, canvas: &mut Canvas) {
        match self.rules.program.description.about.secrets {
            true => self.paint(viewer.map_or(Viewer::Watcher, Viewer::Seat), canvas),
            false => self.draw(canvas),
        }
    }

    fn tell(&self, mv: &Move, viewer: Option<Seat>) -> String {
        if !self.rules.program.description.about.secrets {
            return mv.to_string();
        }
        let next = self.position.after(&self.rules, mv);
        next.tellings.get(viewer.map_or(self.seats(), Seat::index)).cloned().unwrap_or_else(|| HIDDEN.into())
    }

    fn resample(&self, viewer: Seat, luck: &mut Luck) -> Self {
        let guess = self.patiently(|| self.position.resample(&self.rules, viewer, luck));
        let position = guess.unwrap_or_else(|fault| self.position.with_facts(self.facts().spoilt_by(fault)));
        Self { position: Arc::new(position), ..self.clone() }
    }

    /// Finding out takes a call for each legal move, so a script has to ask for it.
    fn loses(&self, mv: &Move) -> bool {
        let Status::Turn(mover) = self.status() else { return false };
        let is_lost = || matches!(self.position.after(&self.rules, mv).facts.status(), Status::Over(end) if end.is_loss_for(mover));
        self.rules.program.description.warns_of_losses && is_lost()
    }
}
