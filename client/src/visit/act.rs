//! Doing what the player asks.

use boardroom_shared::protocol::Command;
use boardroom_shared::{Seat, Square};

use super::page::Page;
use super::{Action, ConnectionState, Hint, Plan, Question, Tone, Visit, describe, help, words};

/// In bytes. A server would hang up on a line that was far longer.
const LONGEST_LINE: usize = 4000;

/// What an action leaves for the interface to do.
pub enum Next {
    Stay,
    Show(Page),
    /// Show the board, around this square if there is one.
    Board(Option<Square>),
    /// Read no more input until there is something for the player to do.
    Wait,
    /// Move to another table, or stay at this one if that fails.
    Open(Box<Plan>),
    Menu,
    Quit,
}

impl Visit {
    /// Acts on a typed line.
    pub fn enter(&mut self, line: &str) -> Next {
        Action::parse(line).map(|action| self.act(action)).unwrap_or_else(|why| {
            self.complain(why);
            Next::Stay
        })
    }

    pub fn act(&mut self, action: Action) -> Next {
        if let Some((question, _)) = self.question.take() {
            // Anything but yes is no, so that a script which did not expect the question loses nothing.
            self.settle(question, action == Action::Yes);
            if matches!(action, Action::Yes | Action::No) {
                return Next::Stay;
            }
        }
        let (rev, offer) = (Some(self.room.standing.rev), self.room.offer.as_ref().map(|offer| offer.id));
        let replaying = self.is_replay();
        match action {
            Action::Undo if replaying => self.step(-1),
            Action::Resume if replaying => self.play_on(None),
            Action::Move(text) if text.len() > LONGEST_LINE => self.complain("That is too long to be a move."),
            Action::Move(text) if replaying => self.play_on(Some(text)),
            Action::Resign | Action::Draw if replaying => {
                self.complain("This is a replay. Type resume to play on from here.")
            }
            Action::Move(text) => self.send(Command::Move { text, rev, careful: self.context.attended }),
            Action::Undo => self.send(Command::Undo { rev }),
            Action::Redo => self.send(Command::Redo { rev }),
            Action::Goto(ply) => self.goto(ply),
            Action::Step(moves) => self.step(moves),
            Action::Pause if self.bot_will_move() && self.seats.is_empty() => self.step(-1),
            Action::Pause => self.complain("Only bots that are playing each other can be paused."),
            Action::Again => return self.again(0),
            Action::Rematch => return self.rematch(),
            Action::Draw => self.offer_draw(),
            Action::Say(text) if text.len() > LONGEST_LINE => self.complain("That is too long for a line of chat."),
            Action::Say(text) => self.in_company(Command::Chat { text }),
            Action::Stand(seat) => self.stand(seat),
            Action::Free(seat, to) => self.free(seat, to),
            Action::Chat => return Next::Show(describe::chat(self)),
            Action::Resume => self.send(Command::Resume),
            Action::Yes | Action::No if offer.is_none() => self.complain("There is no offer or question to answer."),
            Action::Yes => self.send(Command::Accept { offer }),
            Action::No => self.send(Command::Decline { offer }),
            Action::Hint => self.send(Command::Hint { rev }),
            Action::Resign => self.resign(),
            Action::Sit(seat) => self.sit(seat),
            Action::Save { file, force } => self.save(file, force),
            Action::Invite => self.say(words::invitation(self)),
            Action::Load { file, history } => return self.load(file, history),
            Action::Board(Some(at)) if at.column >= self.room.board.columns || at.row >= self.room.board.rows => {
                self.complain(format!("There is no square {at} on this board."));
            }
            Action::Board(square) => return Next::Board(square),
            Action::Describe => return Next::Show(describe::position(self)),
            Action::Legal => return Next::Show(describe::legal_moves(self)),
            Action::Moves => return Next::Show(describe::moves(self)),
            Action::Players => return Next::Show(describe::players(self)),
            Action::Help(topic) => match help::topic(self, &topic) {
                Ok(page) => return Next::Show(page),
                Err(why) => self.complain(why),
            },
            Action::Wait => return Next::Wait,
            Action::Menu => return Next::Menu,
            Action::Quit => return Next::Quit,
        }
        Next::Stay
    }

    /// One command at a time: a second would answer a position that the player has not seen.
    pub(super) fn send(&mut self, command: Command) {
        if self.connection == ConnectionState::Ended {
            return self.complain("This room is gone. You can still save the game, and load it into a new room.");
        }
        if self.unanswered.is_some() {
            return self.complain("Your last command is still on its way, so this one was not sent.");
        }
        if self.connection == ConnectionState::Reconnecting {
            let what = if let Command::Move { text, .. } = &command { &format!("Your move {text}") } else { "That" };
            self.say(format!("{what} will be sent when the connection is back."));
        }
        if matches!(command, Command::Hint { .. }) {
            self.hint = Hint::Awaited;
        }
        self.session.send(self.unanswered.insert(command).clone());
    }

    pub(super) fn ask(&mut self, question: Question, text: String) {
        self.note(Tone::Question, &text);
        self.question = Some((question, text));
    }

    /// Answers any open question with a no, as when the input has ended.
    pub fn drop_question(&mut self) {
        if let Some((question, _)) = self.question.take() {
            self.settle(question, false);
        }
    }

    fn settle(&mut self, question: Question, yes: bool) {
        match (question, yes) {
            (Question::Rash(command), true) => self.send(command),
            (Question::Rash(_), false) => self.say("Cancelled."),
            (Question::Overwrite(file), true) => self.write(file),
            (Question::Overwrite(file), false) => self.complain(format!("Not saved: {} is unchanged.", file.display())),
        }
    }

    fn goto(&mut self, ply: usize) {
        if ply == self.room.standing.ply {
            self.say(format!("The game is already at {}.", words::position(ply)));
        } else {
            self.send(Command::Seek { ply, rev: Some(self.room.standing.rev) });
        }
    }

    fn step(&mut self, moves: isize) {
        let ply = self.room.standing.ply;
        match ply.saturating_add_signed(moves).max(self.room.fixed).min(self.room.moves.len()) {
            to if to != ply => self.goto(to),
            _ if moves < 0 => self.say("There is no earlier move to go back to."),
            _ => self.say("There is no later move."),
        }
    }

    fn resign(&mut self) {
        let command = Command::Resign { seat: None };
        // Someone who cannot resign is better told why than asked.
        if self.context.attended && !self.seats.is_empty() && self.room.standing.outcome.is_none() {
            self.ask(Question::Rash(command), "Resign? This cannot be undone.".into());
        } else {
            self.send(command);
        }
    }

    fn sit(&mut self, seat: Option<Seat>) {
        let free = || self.room.players.iter().position(|player| player.is_free())?.try_into().ok();
        match seat.or_else(free) {
            Some(seat) => self.send(Command::Sit { seat, name: None }),
            None => self.complain("No seat is free."),
        }
    }
}
