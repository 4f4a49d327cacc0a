//! Doing what the player asks.

use std::path::{Path, PathBuf};

use boardroom_shared::protocol::{Command, NewRoom};
use boardroom_shared::text::count;
use boardroom_shared::{Save, Seat, Square};

use super::help::{self, Page};
use super::{Action, Connection, Place, Plan, Question, Table, Tone, words};
use crate::files::{self, Readers};

/// In bytes. A server would hang up on a line that was far longer.
const LONGEST_MOVE: usize = 1000;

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

impl Table {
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
            Action::Move(text) if text.len() > LONGEST_MOVE => self.complain("That is too long to be a move."),
            Action::Move(text) if replaying => self.play_on(Some(text)),
            Action::Resign if replaying => self.complain("This is a replay. Type resume to play on from here."),
            Action::Move(text) => self.send(Command::Move { text, rev, careful: self.context.attended }),
            Action::Undo => self.send(Command::Undo { rev }),
            Action::Redo => self.send(Command::Redo { rev }),
            Action::Goto(ply) => self.goto(ply),
            Action::Step(moves) => self.step(moves),
            Action::Resume => self.send(Command::Resume),
            Action::Yes | Action::No if offer.is_none() => self.complain("There is no offer or question to answer."),
            Action::Yes => self.send(Command::Accept { offer }),
            Action::No => self.send(Command::Decline { offer }),
            Action::Resign => self.resign(),
            Action::Sit(seat) => self.sit(seat),
            Action::Save { file, force } => self.save(file, force),
            Action::Invite => self.say(words::invitation(self)),
            Action::Load { file, history } => return self.load(file, history),
            Action::Board(Some(at)) if at.column >= self.room.board.columns || at.row >= self.room.board.rows => {
                self.complain(format!("There is no square {at} on this board."));
            }
            Action::Board(square) => return Next::Board(square),
            Action::Describe => return Next::Show(help::position(self)),
            Action::Legal => return Next::Show(help::legal_moves(self)),
            Action::Moves => return Next::Show(help::moves(self)),
            Action::Players => return Next::Show(help::players(self)),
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
    fn send(&mut self, command: Command) {
        if self.connection == Connection::Ended {
            return self.complain("This room is gone. You can still save the game, and load it into a new room.");
        }
        if self.unanswered.is_some() {
            return self.complain("Your last command is still on its way, so this one was not sent.");
        }
        if self.connection == Connection::Reconnecting {
            let what = if let Command::Move { text, .. } = &command { &format!("Your move {text}") } else { "That" };
            self.say(format!("{what} will be sent when the connection is back."));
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

    /// Turns a replay into a game from the position on show, with the save's own bots.
    fn play_on(&mut self, first: Option<String>) {
        let mut save = self.to_save();
        if let Some(text) = &first {
            // A slip of the fingers should not end the replay.
            let tried = self.room.save().restore(&self.context.catalogue).map(|mut game| game.play(text));
            if let Ok(Err(error)) = tried {
                return self.complain(super::input::mistyped(text).unwrap_or(format!("Refused: {error}")));
            }
        } else if self.room.standing.outcome.is_some() {
            return self.complain("The game is over here. Go back a move or more to play on.");
        }
        let turn = self.room.standing.turn.and_then(|seat| save.seats.get(seat.index()));
        if first.is_some() && turn.is_some_and(|kind| kind.is_bot()) {
            return self.complain("This move was a bot's. Type resume to let it choose again, or step to your own.");
        }
        (save.undone, save.fixed, save.result) = (Vec::new(), 0, None);
        match Self::play(&self.context, save, None) {
            Ok(table) => *self = table,
            Err(error) => return self.complain(format!("{error:#}")),
        }
        self.say(format!("Playing on from {}. The file is unchanged.", words::position(self.room.standing.ply)));
        if let Some(text) = first {
            self.act(Action::Move(text));
        }
    }

    fn to_save(&self) -> Save {
        let mut save = self.room.save();
        if let Place::Replay(original) = &self.place {
            save.seats.clone_from(&original.seats);
            save.fixed = original.fixed.min(save.moves.len());
            save.result = original.result.clone().filter(|_| save.moves.len() == original.moves.len());
        }
        save
    }

    fn save(&mut self, file: Option<PathBuf>, force: bool) {
        let file = file.or_else(|| self.file.clone()).unwrap_or_else(|| self.unused_name());
        let is_ours = self.file.as_ref().is_some_and(|ours| ours.canonicalize().ok() == file.canonicalize().ok());
        if !is_ours && !force && files::would_lose(&file, &self.to_save()) {
            let text = format!("{} holds something else. Overwrite it?", file.display());
            self.ask(Question::Overwrite(file), text);
        } else {
            self.write(file);
        }
    }

    fn unused_name(&self) -> PathBuf {
        // The id may come from a server, which has no say in where a file goes.
        let game: String = self.room.game.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-').collect();
        let mut names = (1..).map(|number| PathBuf::from(format!("{game}-{number}.json")));
        names.find(|name| !Path::exists(name)).expect("the names never run out")
    }

    fn write(&mut self, file: PathBuf) {
        let save = self.to_save();
        match files::write(&file, &save.to_bytes(), Readers::Usual) {
            Ok(()) => {
                self.say(format!("Saved {} to {}.", count(save.moves.len(), "move"), file.display()));
                self.file = Some(file);
            }
            Err(error) => self.complain(format!("Cannot save to {}: {error}.", file.display())),
        }
    }

    fn load(&mut self, file: PathBuf, history: bool) -> Next {
        let save = match files::load(&self.context.catalogue, &file) {
            Ok((save, _)) if history => save,
            Ok((save, _)) => save.without_history(),
            Err(error) => {
                self.complain(words::problem(&error));
                return Next::Stay;
            }
        };
        // Without its history the game is less than the file, so saving over that must be asked about.
        let file = history.then_some(file);
        Next::Open(Box::new(match &self.place {
            Place::Online(ticket) => {
                let mut request = NewRoom::new(save);
                request.undo = self.room.undo;
                Plan::Host { server: ticket.server.clone(), request, name: Some(ticket.name.clone()), file }
            }
            Place::Offline { seed } => Plan::Play { save, seed: *seed, file },
            Place::Replay(_) => Plan::Replay { save },
        }))
    }
}
