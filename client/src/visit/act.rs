//! Doing what the player asks.

use boardroom_shared::Square;
use boardroom_shared::protocol::{Command, CommandKind};
use boardroom_shared::view::Pick;

use super::commands::{self, Run, TypedCommand};
use super::dialogue::Question;
use super::{Hint, LineState, Plan, Venue, Visit, describe, words};
use crate::text::page::Page;

/// In bytes. A server would hang up on a line that was far longer.
const LONGEST_LINE: usize = 4000;
/// How many of the latest moves are looked through for a word that is also a command.
const RECALLED: usize = 200;

/// What a player asks for, by typing it or by a key or a click that stands for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A command, or else a move.
    Typed(String),
    /// A move, even if it is spelt like a command.
    Move(String),
    /// What was pointed at, which makes no move.
    Misfit(Vec<Pick>),
    /// Something on a board that is no grid, or a part of a premove.
    Point(Pick),
    /// The last step of a move that is being built is to be taken back.
    StepBack,
    CancelPremove,
}

impl Action {
    pub fn typed(line: impl AsRef<str>) -> Self {
        Self::Typed(line.as_ref().trim().into())
    }
}

/// What an action leaves for the interface to do.
pub enum Next {
    Stay,
    Show(Page),
    /// Show all of the help, to which an interface may add its own.
    Help(Page),
    /// Show the board, around this square if there is one.
    Board(Option<Square>),
    /// Read no more input until there is something for the player to do.
    Wait,
    /// Move to another game, or stay at this one if that fails.
    Open(Box<Plan>),
    Menu,
    Quit,
}

impl Visit {
    pub fn act(&mut self, action: &Action) -> Next {
        self.stay();
        let (text, found) = match action {
            Action::Typed(line) if self.is_move_word(line) => (line, None),
            Action::Typed(line) => (line, commands::find(line)),
            Action::Move(text) => (text, None),
            Action::Point(pick) if self.can_premove() => return self.point_ahead(*pick),
            Action::CancelPremove => return self.cancel_premove(),
            Action::Point(pick) => return self.point(*pick),
            Action::StepBack => return self.take_step_back(),
            Action::Misfit(_) if self.room.permissions.is_none() || self.supposition.is_some() => {
                return self.refuse("No move goes that way.");
            }
            Action::Misfit(picks) => return self.send(Command::Explain { picks: picks.clone(), rev: self.rev() }),
        };
        if let Some((TypedCommand { run: Run::Answer(yes), .. }, "")) = found {
            return self.answer(*yes);
        }
        // Anything but yes is no, so that a script which did not expect the question loses nothing.
        self.drop_question();
        let Some((command, argument)) = found else { return self.play_move(text) };
        let next = match command.run {
            Run::With(run) => run(self, argument),
            Run::Bare(run) if argument.is_empty() => Some(run(self)),
            Run::Show(page) if argument.is_empty() => Some(Next::Show(page(self))),
            _ => None,
        };
        next.unwrap_or_else(|| self.refuse(format!("Type it like this: {}. {}", command.example, command.help)))
    }

    /// Answers any open question with a no, as when the input has ended.
    pub fn drop_question(&mut self) {
        if self.dialogue.question().is_some() {
            self.answer(false);
        }
    }

    fn answer(&mut self, yes: bool) -> Next {
        match self.dialogue.take_question() {
            Some(Question::Rash(command)) if yes => self.send(command),
            Some(Question::Leave(plan)) if yes => Next::Open(plan),
            Some(Question::Rash(_) | Question::Leave(_)) => self.remark("Cancelled."),
            Some(Question::Overwrite(file, save)) if yes => {
                self.saver.write(file, *save, &mut self.dialogue);
                Next::Stay
            }
            Some(Question::Overwrite(file, _)) => self.refuse(format!("Not saved: {} is unchanged.", file.display())),
            None => match self.room.offer.as_ref().map(|offer| offer.id) {
                None => self.refuse("There is no offer or question to answer."),
                offer if yes => self.send(Command::Accept { offer }),
                offer => self.send(Command::Decline { offer }),
            },
        }
    }

    pub(super) fn remark(&mut self, text: impl AsRef<str>) -> Next {
        self.dialogue.say(text);
        Next::Stay
    }

    pub(super) fn refuse(&mut self, why: impl AsRef<str>) -> Next {
        self.dialogue.complain(why);
        Next::Stay
    }

    /// The revision that the player's commands answer.
    pub(super) fn rev(&self) -> Option<u64> {
        Some(self.room.standing.rev)
    }

    /// One command at a time: a second would answer a position that the player has not seen.
    pub(super) fn send(&mut self, command: Command) -> Next {
        if let Some(seat) = self.handover().filter(|_| command.is_question() || matches!(command, Command::Move { .. }))
        {
            return self.refuse(words::handover(&self.room, seat));
        }
        if self.line.state == LineState::Ended || self.line.unanswered.is_some() {
            self.hand_back(&command);
        }
        if self.line.state == LineState::Ended {
            let remedy =
                if self.room.has_secrets() { "" } else { " You can still save the game, and load it into a new room." };
            return self.refuse(format!("This room is gone.{remedy}"));
        }
        if self.line.unanswered.is_some() {
            return self.refuse("Your last command is still on its way, so this one was not sent.");
        }
        if self.line.state == LineState::Reconnecting {
            let what = if let Command::Move { text, .. } = &command { &format!("Your move {text}") } else { "That" };
            self.dialogue.say(format!("{what} will be sent when the connection is back."));
        }
        if matches!(command, Command::Peek { .. }) {
            self.leave_line();
        }
        self.lookback = match command {
            Command::Peek { .. } => self.lookback.take().or_else(|| Some(self.start_looking())),
            Command::Chat { .. } => self.lookback.take(),
            // Whatever comes of it, the player will want to see the game as it is.
            _ => None,
        };
        if matches!(command, Command::Hint { .. }) {
            self.hint = Hint::Awaited;
        }
        if let Command::Move { text, careful, .. } = &command {
            self.move_ahead(text, *careful);
        }
        self.line.send(command);
        Next::Stay
    }

    /// Keeps a line of chat that was not said, so that it need not be typed again.
    pub(super) fn hand_back(&mut self, command: &Command) {
        if let Command::Chat { text, .. } = command {
            self.unsent = Some(format!("say {text}"));
        }
    }

    /// Sends what makes sense only with other people.
    pub(super) fn send_online(&mut self, command: Command) -> Next {
        match self.ticket() {
            Some(_) => self.send(command),
            None => self.refuse("That is for rooms on a server. This game is offline."),
        }
    }

    /// A move of this game comes before a command that is spelt the same, as drawing a card does before a draw.
    pub(super) fn is_move_word(&self, line: &str) -> bool {
        let offered = self.playable_view().marks.choices.iter().map(|choice| &choice.text);
        let mut known =
            offered.chain(self.room.about.phrases.keys()).chain(self.room.moves.iter().rev().take(RECALLED));
        let is_way_out = ["help", "menu", "quit"].iter().any(|word| word.eq_ignore_ascii_case(line));
        !is_way_out && self.dialogue.question().is_none() && known.any(|text| text.eq_ignore_ascii_case(line))
    }

    fn play_move(&mut self, text: &str) -> Next {
        if text.len() > LONGEST_LINE {
            return self.refuse("That is too long to be a move.");
        }
        if self.is_replay() {
            return self.play_on(Some(text.into()));
        }
        if self.is_looking_back() {
            let advice = "You are looking back, so that was not played. Type look to return to the game.";
            return self.refuse(commands::mistyped(text).unwrap_or(advice.into()));
        }
        if self.supposition.is_some() {
            return self.extend_line(text);
        }
        if self.type_ahead(text) {
            return Next::Stay;
        }
        let command = Command::Move { text: text.into(), rev: self.rev(), careful: self.context.attended };
        if std::mem::take(&mut self.heard.overtook_line) && self.room.is_my_turn() {
            self.dialogue.ask(Question::Rash(command), format!("Play {text} in the game itself?"));
            return Next::Stay;
        }
        self.send(command)
    }

    pub(super) fn ask_for_hint(&mut self) -> Next {
        self.send(Command::Hint { rev: self.rev() })
    }

    /// The legal moves, which the room must be asked for unless the view lists them all.
    pub(super) fn list_legal_moves(&mut self) -> Next {
        let marks = &self.playable_view().marks;
        if marks.steps.is_empty() && !marks.ready && !marks.on_empty {
            Next::Show(describe::legal_moves(self))
        } else if self.supposition.is_some() {
            self.refuse("The moves of this position are too many to list. Try one, and the room will check it.")
        } else {
            self.send(Command::Legal)
        }
    }

    pub(super) fn pause(&mut self, minutes: Option<u32>) -> Next {
        if self.room_will_move() && self.room.seats.is_empty() {
            return self.step(-1);
        }
        if self.room.clock.is_none() {
            return self.refuse("Only a game with clocks, or bots that are playing each other, can be paused.");
        }
        self.send(Command::Pause { minutes })
    }

    pub(super) fn resume(&mut self) -> Next {
        if self.is_replay() { self.play_on(None) } else { self.send(Command::Resume) }
    }

    pub(super) fn resign(&mut self) -> Next {
        // Someone who cannot resign is better told why than asked.
        let question = self.room.allows(CommandKind::Resign).then_some("Resign? This cannot be undone.");
        self.end_game(Command::Resign { seat: None }, question)
    }

    pub(super) fn offer_draw(&mut self) -> Next {
        let ends_game = self.room.takes_at_once(CommandKind::Draw) && self.room.offer.is_none();
        let question = ends_game.then_some("End the game as a draw? This cannot be undone.");
        self.end_game(Command::Draw { rev: self.rev() }, question)
    }

    /// A person is asked the question first, if there is one.
    fn end_game(&mut self, command: Command, question: Option<&str>) -> Next {
        if self.is_replay() {
            return self.refuse("This is a replay. Type resume to play on from here.");
        }
        let Some(question) = question.filter(|_| self.context.attended) else { return self.send(command) };
        self.dialogue.ask(Question::Rash(command), question);
        Next::Stay
    }

    pub(super) fn rematch(&mut self) -> Next {
        if self.ticket().is_some() { self.send(Command::Rematch) } else { self.again(1) }
    }

    pub(super) fn chat(&mut self, text: &str) -> Next {
        let command = Command::Chat { text: text.into(), key: Some(rand::random()), room: None };
        if text.len() > LONGEST_LINE {
            self.hand_back(&command);
            return self.refuse("That is too long for a line of chat.");
        }
        if self.is_muted() {
            return self.refuse(words::MUTED);
        }
        self.send_online(command)
    }

    pub(super) fn set_muted(&mut self, is_muted: bool) -> Next {
        let Venue::Online(ticket) = &mut self.venue else { return self.refuse("An offline game has no chat.") };
        ticket.muted = is_muted;
        self.keeper.remembered = None;
        self.remark(if is_muted { words::MUTED } else { "The chat is back. Type chat to read it." })
    }

    pub(super) fn show_board(&mut self, square: Option<Square>) -> Next {
        let board = &self.room.board;
        match square {
            Some(at) if at.column >= board.columns || at.row >= board.rows => {
                self.refuse(format!("There is no square {at} on this board."))
            }
            _ => Next::Board(square),
        }
    }
}
