//! Deciding on results: those that rooms send, those that the organiser types, and the games that they call for.

use boardroom_shared::protocol::{Decision, Refusal, RoomCode};
use boardroom_shared::room::Scoresheet;
use rand::Rng;

use super::{Event, Meeting, State};

impl State {
    /// The event of a room's result, unless that is known. A room may send it any number of times.
    pub fn take_result(&self, room: RoomCode, sheet: Scoresheet) -> Option<Event> {
        let is_over =
            |(round, board, game): (usize, usize, usize)| self.rounds[round].meetings[board].games[game].is_over;
        let is_news = self.rulings.contains_key(&room) || self.find(room).is_some_and(|place| !is_over(place));
        is_news.then_some(Event::Scored { room, sheet })
    }

    /// Gives a room's code to each pairing that needs another game.
    pub fn book_games(&self, rng: &mut impl Rng) -> Vec<Event> {
        let boards = self.meetings().iter().enumerate().filter(|(_, meeting)| meeting.needs_game());
        boards.map(|(board, _)| Event::Booked { board, room: RoomCode::random(rng) }).collect()
    }

    /// The event of the organiser's word on a board, unless it changes nothing. The numbers count from 1.
    pub fn decide(&self, round: usize, board: usize, decision: &Decision) -> Result<Option<Event>, Refusal> {
        let before =
            self.open_rounds().get(round.wrapping_sub(1)).and_then(|it| it.meetings.get(board.wrapping_sub(1)));
        let before = before.ok_or_else(|| Refusal::Invalid(format!("there is no board {board} in round {round}")))?;
        let mut after = before.clone();
        after.obey(decision);
        let is_latest = round == self.rounds.len();
        let changes_nothing = match decision {
            Decision::Result { winners, absent } => {
                self.ensure_sound(&after, winners, absent)?;
                before.scores == after.scores
            }
            _ if !is_latest => {
                return Err(Refusal::NotNow(format!("round {round} is over, so only its results can be changed")));
            }
            Decision::RealBoard => before.is_on_real_board && before.is_undecided(),
            Decision::Replay => before.is_being_replayed(),
        };
        if self.is_knockout() && !is_latest && before.victor() != after.victor() {
            let next = round + 1;
            return Err(Refusal::NotNow(format!(
                "that would change who plays in round {next}; take that round back first"
            )));
        }
        Ok((!changes_nothing).then(|| Event::Decided {
            round: round - 1,
            board: board - 1,
            decision: decision.clone(),
        }))
    }

    fn ensure_sound(&self, meeting: &Meeting, winners: &[usize], absent: &[usize]) -> Result<(), Refusal> {
        let is_anyone_there = meeting.entrants.iter().any(|id| !absent.contains(id));
        let why = if let Some(id) = winners.iter().chain(absent).find(|id| !meeting.entrants.contains(id)) {
            format!("entrant {id} is not at that board")
        } else if let Some(&id) = winners.iter().find(|id| absent.contains(id)) {
            format!("{} cannot both win and forfeit", self.name(id))
        } else if self.is_knockout() && is_anyone_there && meeting.victor().is_none() {
            "a knockout needs a winner; after a draw, have them play again, and give whoever wins that".into()
        } else {
            return Ok(());
        };
        Err(Refusal::Invalid(why))
    }
}
