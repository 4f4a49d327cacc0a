//! Saving the game at a table, and leaving it for another.

use std::path::{Path, PathBuf};

use boardroom_shared::Save;
use boardroom_shared::protocol::NewRoom;
use boardroom_shared::text::count;

use super::{Next, Plan, Question, Venue, Visit, words};
use crate::files::{self, Readers};

impl Visit {
    pub(super) fn to_save(&self) -> Save {
        let mut save = self.room.save();
        if let Venue::Replay(original) = &self.venue {
            save.seats.clone_from(&original.seats);
            save.fixed = original.fixed.min(save.moves.len());
            save.result = original.result.clone().filter(|_| save.moves.len() == original.moves.len());
        }
        save
    }

    pub(super) fn save(&mut self, file: Option<PathBuf>, force: bool) {
        let file = file.or_else(|| self.file.clone()).unwrap_or_else(|| self.unused_name());
        self.has_failed_to_save = true;
        let is_as_we_left_it = self.written.as_ref().is_some_and(|ours| files::holds(&file, ours));
        if !force && !is_as_we_left_it && files::would_lose(&file, &self.to_save()) {
            let text = format!("{} holds something that this game does not. Overwrite it?", file.display());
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

    pub(super) fn write(&mut self, file: PathBuf) {
        let save = self.to_save();
        match files::write(&file, &save.to_bytes(), Readers::Usual) {
            Ok(()) => {
                self.say(format!("Saved {} to {}.", count(save.moves.len(), "move"), file.display()));
                (self.file, self.written, self.has_failed_to_save) = (Some(file), Some(save), false);
            }
            Err(error) => self.complain(format!("Cannot save to {}: {error}.", file.display())),
        }
    }

    pub(super) fn load(&mut self, file: PathBuf, history: bool) -> Next {
        match files::load_without_waiting(&self.context.catalogue, &file) {
            Ok(save) if self.is_replay() => Next::Open(Plan::Replay { save }.into()),
            Ok(save) => self.go_on_from(if history { save } else { save.without_history() }, Some(file)),
            Err(error) => {
                self.complain(words::problem(&error));
                Next::Stay
            }
        }
    }

    /// A new game with the same options, in which everyone has moved up so many seats.
    pub(super) fn again(&self, rotation: usize) -> Next {
        let mut save = Save::new(&self.room.game, self.room.options.clone());
        save.seats = self.to_save().seats;
        let rotation = rotation.min(save.seats.len());
        save.seats.rotate_left(rotation);
        self.go_on_from(save, None)
    }

    /// Opens a save where this game is being played: on the same server, or offline.
    fn go_on_from(&self, save: Save, file: Option<PathBuf>) -> Next {
        Next::Open(Box::new(match &self.venue {
            Venue::Online(ticket) => {
                let mut request = NewRoom::new(save);
                (request.undo, request.hints, request.clock) = (self.room.undo, self.room.hints, self.room.clock);
                Plan::Host { server: ticket.server.clone(), request, name: Some(ticket.name.clone()), file }
            }
            Venue::Offline { seed } => Plan::Play { save, seed: *seed, file },
            Venue::Replay(_) => Plan::Play { save, seed: None, file },
        }))
    }
}
