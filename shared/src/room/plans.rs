//! Conditional moves: "if they play this, I play that". A player leaves lines of play, and the room follows them.

use rand::Rng;

use super::{Event, Room, Viewer};
use crate::play::sight::Sight;
use crate::protocol::{Entry, Message, Refusal};
use crate::text::quote;
use crate::view::Pick;
use crate::{Match, MoveError, Seat, Seats, Status};

/// The most lines that a player can leave, and the most moves in one, counting everyone's.
const MOST_LINES: usize = 20;
const MOST_MOVES: usize = 20;

/// One seat's lines. Each goes from the present position to a move of that seat's, and none contradicts another.
#[derive(Clone)]
pub(super) struct Plan {
    pub(super) seat: Seat,
    pub(super) lines: Vec<Vec<Entry>>,
}

impl Plan {
    pub(super) fn footprint(&self) -> usize {
        self.lines.iter().flatten().map(|entry| size_of::<Entry>() + entry.text.len()).sum()
    }

    /// Keeps what is left of the lines that begin with a move.
    fn follow(&mut self, text: &str) {
        self.lines.retain(|line| line.len() > 1 && line[0].text == text);
        self.lines.iter_mut().for_each(|line| drop(line.remove(0)));
    }
}

impl Room {
    /// The lines of whoever holds just these seats.
    pub(super) fn plans_of(&self, seats: Seats) -> Vec<Vec<Entry>> {
        let plan = self.plans.iter().find(|plan| Seats::from(plan.seat) == seats);
        plan.map(|plan| plan.lines.clone()).unwrap_or_default()
    }

    /// The move that the seat whose turn it is has left for this position.
    pub(super) fn planned_move(&self) -> Option<&str> {
        let plan = self.plans.iter().find(|plan| Some(plan.seat) == self.game.turn())?;
        Some(&plan.lines.first()?.first()?.text)
    }

    pub(super) fn set_plan(&mut self, seat: Seat, lines: &[Vec<Entry>]) {
        self.plans.retain(|plan| plan.seat != seat);
        if !lines.is_empty() {
            self.plans.push(Plan { seat, lines: lines.to_vec() });
        }
    }

    /// Brings the plans up to date with an event that has been applied.
    pub(super) fn follow_plans(&mut self, event: &Event) {
        let mut plans = std::mem::take(&mut self.plans);
        match event {
            Event::Moved(text) => plans.iter_mut().for_each(|plan| plan.follow(text)),
            Event::Sought { .. } => plans.clear(),
            _ => {}
        }
        let is_only_seat = |seat: Seat| {
            self.chairs[seat.index()].holder.as_ref().is_some_and(|holder| self.seats_of(&holder.key).len() == 1)
        };
        plans.retain(|plan| !plan.lines.is_empty() && is_only_seat(plan.seat) && !self.game.is_over());
        self.plans = plans;
    }

    /// The viewer's seat, unless the room's terms or seating leave them no use for conditional moves.
    pub(super) fn planning_seat(&self, viewer: Viewer) -> Result<Seat, Refusal> {
        let seat = viewer.seat()?;
        if self.game.about().is_uncertain() {
            return Err(Refusal::NoPlan("a game with dice or cards has no conditional moves"));
        }
        if self.clock.is_some() && !self.is_slow() {
            return Err(Refusal::NoPlan("conditional moves are for games with days for each move, or with no clock"));
        }
        if viewer.seats.len() > 1 || self.seats_where(|chair| !chair.kind.is_bot()) == viewer.seats {
            return Err(Refusal::NoPlan(
                "conditional moves are for someone who has one seat, and plays another person",
            ));
        }
        Ok(seat)
    }

    /// The same, if they may leave some now.
    pub(super) fn planner(&self, viewer: Viewer, rev: Option<u64>) -> Result<Seat, Refusal> {
        let seat = self.planning_seat(viewer)?;
        self.ensure_current(rev)?;
        self.game.ensure_on()?;
        if self.game.to_move().contains(seat) {
            return Err(Refusal::NoPlan("it is your turn; conditional moves are left while you wait"));
        }
        Ok(seat)
    }

    pub(super) fn plan(&self, seat: Seat, given: &[Vec<String>], rng: &mut dyn Rng) -> Result<Event, Refusal> {
        if given.len() > MOST_LINES {
            return Err(Refusal::BadPlan(format!("you can leave {MOST_LINES} lines of conditional moves at most")));
        }
        let mut lines: Vec<Vec<Entry>> = Vec::new();
        for moves in given {
            let (_, line) = self.try_line(moves, rng)?;
            if line.last().is_none_or(|last| last.by != Some(seat)) {
                return Err(Refusal::BadPlan("a line of conditional moves must end with a move of yours".into()));
            }
            lines.iter().try_for_each(|earlier| ensure_one_answer(seat, earlier, &line))?;
            lines.retain(|earlier| !line.starts_with(earlier));
            if !lines.iter().any(|earlier| earlier.starts_with(&line)) {
                lines.push(line);
            }
        }
        Ok(Event::Planned { seat, lines })
    }

    pub(super) fn suppose(&self, moves: &[String], picks: &[Pick], rng: &mut dyn Rng) -> Result<Message, Refusal> {
        let (game, moves) = self.try_line(moves, rng)?;
        if !picks.is_empty() {
            let (view, text) = game.draft(game.turn().ok_or(MoveError::GameOver)?, picks, Sight::Everything)?;
            return Ok(Message::Drafted { picks: picks.to_vec(), view: view.into(), text });
        }
        let before = self.game.draw(self.game.ply(), Sight::Everything, false);
        let after = game.draw(self.game.ply(), Sight::Everything, true);
        let view = before.change_to(after).into();
        Ok(Message::Supposed { rev: self.rev, moves, turn: game.turn(), outcome: game.outcome(), view })
    }

    /// Plays some moves on a copy of the position, and gives them their canonical spelling and their seats.
    fn try_line(&self, moves: &[String], rng: &mut dyn Rng) -> Result<(Match, Vec<Entry>), Refusal> {
        if moves.len() > MOST_MOVES {
            return Err(Refusal::BadPlan(format!("a line of conditional moves can have {MOST_MOVES} moves at most")));
        }
        let mut game = self.game.fork(None);
        let mut line = Vec::new();
        for (text, number) in moves.iter().zip(1..) {
            let refusal =
                |why| Refusal::BadPlan(format!("move {number} of the line, {}, cannot be played: {why}", quote(text)));
            line.push(try_move(&mut game, text, rng).map_err(refusal)?);
        }
        Ok((game, line))
    }
}

/// A script is tried as for a real move, so that it cannot fail when the room comes to play this one.
fn try_move(game: &mut Match, text: &str, rng: &mut dyn Rng) -> Result<Entry, MoveError> {
    let Status::Turn(seat) = game.status() else { return Err(MoveError::GameOver) };
    let text = game.check(Some(seat), text)?.text;
    game.rehearse(Some((seat, &text)), rng)?;
    game.play(&text)?;
    Ok(Entry { text, by: Some(seat) })
}

/// Refuses two lines that part at a move of the planner's own.
fn ensure_one_answer(seat: Seat, one: &[Entry], other: &[Entry]) -> Result<(), Refusal> {
    match one.iter().zip(other).find(|(one, other)| one != other) {
        Some((one, other)) if one.by == Some(seat) => Err(Refusal::BadPlan(format!(
            "two lines answer the same moves differently, with {} and {}; keep one of them",
            one.text, other.text
        ))),
        _ => Ok(()),
    }
}
