//! Writing a game to a file, without destroying another that is there.

use std::path::{Path, PathBuf};

use boardroom_shared::Save;
use boardroom_shared::text::count;

use super::dialogue::{Dialogue, Question};
use crate::files::{self, Readers};

/// Where the player has asked for the game to be saved.
pub(super) struct SaveRequest {
    pub file: Option<PathBuf>,
    /// Whether to overwrite without asking.
    pub force: bool,
}

#[derive(Default)]
pub struct Saver {
    /// The file that this game was loaded from or last saved to.
    file: Option<PathBuf>,
    /// What was last saved from here.
    written: Option<Save>,
    /// The request that is waiting for the room's save.
    pending: Option<SaveRequest>,
    /// Whether the latest save that was asked for was not made.
    pub has_failed: bool,
}

impl Saver {
    pub(super) fn of_file(file: Option<PathBuf>) -> Self {
        Self { file, ..Self::default() }
    }

    pub(super) fn has_written(&self, save: &Save) -> bool {
        self.written.as_ref() == Some(save)
    }

    /// Notes a request, which is met by [`Self::receive`].
    pub(super) fn request(&mut self, request: SaveRequest) {
        self.pending = Some(request);
        self.has_failed = true;
    }

    pub(super) fn receive(&mut self, save: Save, dialogue: &mut Dialogue) {
        let Some(SaveRequest { file, force }) = self.pending.take() else { return };
        let file = file.or_else(|| self.file.clone()).unwrap_or_else(|| unused_name(&save.game));
        let is_as_we_left_it = self.written.as_ref().is_some_and(|ours| files::holds(&file, ours));
        if !force && !is_as_we_left_it && files::would_lose(&file, &save) {
            let text = format!("{} holds something that this game does not. Overwrite it?", file.display());
            dialogue.ask(Question::Overwrite(file, save.into()), text);
        } else {
            self.write(file, save, dialogue);
        }
    }

    pub(super) fn write(&mut self, file: PathBuf, save: Save, dialogue: &mut Dialogue) {
        if let Err(error) = files::write(&file, &save.to_bytes(), Readers::Usual) {
            return dialogue.complain(format!("Cannot save to {}: {error}.", file.display()));
        }
        dialogue.say(format!("Saved {} to {}.", count(save.moves.len(), "move"), file.display()));
        self.file = Some(file);
        self.written = Some(save);
        self.has_failed = false;
    }
}

fn unused_name(game: &str) -> PathBuf {
    // The id may come from a server, which has no say in where a file goes.
    let game: String = game.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-').collect();
    let mut names = (1..).map(|number| PathBuf::from(format!("{game}-{number}.json")));
    names.find(|name| !Path::exists(name)).expect("the names never run out")
}
