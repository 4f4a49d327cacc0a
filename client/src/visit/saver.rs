//! Writing a game to a file, without destroying another that is there.

use std::path::{Path, PathBuf};

use boardroom_shared::records::Format;
use boardroom_shared::text::count;
use boardroom_shared::{Catalogue, Heading, Save};

use super::dialogue::{Dialogue, Question};
use crate::files::{self, Readers, Written};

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
    written: Option<Written>,
    /// What the file that this game came from said of it.
    pub(super) heading: Heading,
    /// The request that is waiting for the room's save.
    pending: Option<SaveRequest>,
    /// Whether the latest save that was asked for was not made.
    pub has_failed: bool,
}

impl Saver {
    /// A record is not written back unasked, as it may hold comments and other games.
    pub(super) fn of_file(file: Option<PathBuf>) -> Self {
        Self { file: file.filter(|file| files::format_of(file) == Format::Json), ..Self::default() }
    }

    pub(super) fn has_written(&self, save: &Save) -> bool {
        self.written.as_ref().is_some_and(|written| written.save == *save)
    }

    /// Notes a request, which is met by [`Self::receive`].
    pub(super) fn request(&mut self, request: SaveRequest) {
        self.pending = Some(request);
        self.has_failed = true;
    }

    /// `heading` is for a record, unless the game came with one of its own. A save has no names.
    pub(super) fn receive(&mut self, save: Save, heading: Heading, catalogue: &Catalogue, dialogue: &mut Dialogue) {
        let Some(SaveRequest { file, force }) = self.pending.take() else { return };
        let file = file.or_else(|| self.file.clone()).unwrap_or_else(|| unused_name(&save.game));
        let format = files::format_of(&file);
        let mut headed = save.clone();
        headed.heading = if self.heading.is_blank() && format != Format::Json { heading } else { self.heading.clone() };
        let written = match format.write(&headed, catalogue) {
            Ok(bytes) => Written { save, bytes },
            Err(why) => return dialogue.complain(format!("Cannot save to {}: {why}.", file.display())),
        };
        let is_as_we_left_it = self.written.as_ref().is_some_and(|ours| files::holds(&file, &ours.bytes));
        if !force && !is_as_we_left_it && files::would_lose(&file, &written.save) {
            let text = format!("{} holds something that this game does not. Overwrite it?", file.display());
            dialogue.ask(Question::Overwrite(file, written.into()), text);
        } else {
            self.write(file, written, dialogue);
        }
    }

    pub(super) fn write(&mut self, file: PathBuf, written: Written, dialogue: &mut Dialogue) {
        if let Err(error) = files::write(&file, &written.bytes, Readers::Usual) {
            return dialogue.complain(format!("Cannot save to {}: {error}.", file.display()));
        }
        dialogue.say(format!("Saved {} to {}.", count(written.save.moves.len(), "move"), file.display()));
        self.file = Some(file);
        self.written = Some(written);
        self.has_failed = false;
    }
}

fn unused_name(game: &str) -> PathBuf {
    // The id may come from a server, which has no say in where a file goes.
    let game: String = game.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-').collect();
    let mut names = (1..).map(|number| PathBuf::from(format!("{game}-{number}.json")));
    names.find(|name| !Path::exists(name)).expect("the names never run out")
}
