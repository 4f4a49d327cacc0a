//! What the player is told, and the question that they have yet to answer.

use std::path::PathBuf;

use boardroom_shared::protocol::Command;
use boardroom_shared::text::{printable, without_os_error};

use super::Plan;
use crate::files::Written;

/// A sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Remark,
    /// What the player has learnt by their own move, such as a card that they looked at.
    Discovery,
    Problem,
    /// A question, which [`Dialogue::question`] or the open offer holds until it is answered.
    Question,
    /// Something that the room itself shows, which only an interface that does not show it need say.
    Evident,
}

/// Something that waits for a yes or a no.
pub(super) enum Question {
    /// Whether to send a command that would cost the game.
    Rash(Command),
    Overwrite(PathBuf, Box<Written>),
    /// Whether to go to another room while a game with other people goes on in this one.
    Leave(Box<Plan>),
}

#[derive(Default)]
pub struct Dialogue {
    notes: Vec<Note>,
    /// What waits for an answer, and how it was put.
    question: Option<(Question, String)>,
}

impl Dialogue {
    pub fn say(&mut self, text: impl AsRef<str>) {
        self.note(Tone::Remark, text);
    }

    pub fn complain(&mut self, text: impl AsRef<str>) {
        self.note(Tone::Problem, without_os_error(text.as_ref()));
    }

    pub(super) fn note(&mut self, tone: Tone, text: impl AsRef<str>) {
        self.notes.push(Note { tone, text: printable(text.as_ref()) });
    }

    pub(super) fn forget_remarks(&mut self) {
        self.notes.retain(|note| note.tone != Tone::Remark);
    }

    /// What there is to tell the player since this was last called.
    pub fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.notes)
    }

    pub(super) fn ask(&mut self, question: Question, text: impl Into<String>) {
        let text = text.into();
        self.note(Tone::Question, &text);
        self.question = Some((question, text));
    }

    /// The question that has been put to the player. Their next action answers it.
    pub fn question(&self) -> Option<&str> {
        self.question.as_ref().map(|(_, text)| text.as_str())
    }

    pub(super) fn take_question(&mut self) -> Option<Question> {
        self.question.take().map(|(question, _)| question)
    }

    /// Withdraws the question if it is outdated, and says so.
    pub(super) fn cancel_if(&mut self, is_outdated: impl FnOnce(&Question) -> bool) {
        if let Some((_, text)) = self.question.take_if(|(question, _)| is_outdated(question)) {
            self.say(format!("Something happened before you answered, so this is cancelled: {text}"));
        }
    }
}
