//! The form that opens a save or a record.

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use boardroom_shared::records::Format;

use super::{Dialog, FormKind};
use crate::files;
use crate::recent::Settings;
use crate::visit::Plan;

/// How many of a folder's files are offered.
const FILES: usize = 8;

impl Dialog {
    pub(super) fn load(&mut self) -> Option<Result<Plan>> {
        let typed = files::typed_path(&self.form.text("file", "File", ""));
        self.form.help("Type or paste the save's path, or choose a file from this folder below.");
        let mut history = true;
        let mut plan = None;
        if self.page == FormKind::Load {
            history = self.form.choice("history", "History", vec!["keep".into(), "drop".into()], 0) == 0;
            self.form.help("Without its history, the saved moves cannot be undone.");
            let online = self.form.choice("where", "Play", vec!["here".into(), "in a new room".into()], 0) == 1;
            plan = Some(self.destination(online, Settings::default()));
        }
        let mut file = self.form.submit("Open").then_some(typed);
        let mut number = None;
        if let Some((path, contents)) = &self.filed {
            self.form.heading("");
            self.form.heading(&format!("The games in {}", path.display()));
            for game in &contents.games {
                if self.form.button(&format!("{}. {}", game.number, game.title), "") {
                    (file, number) = (Some(path.clone()), Some(game.number));
                }
            }
        }
        if !self.files.is_empty() {
            self.form.heading("");
            self.form.heading("In this folder");
        }
        for found in &self.files {
            file = self.form.button(&found.to_string_lossy(), "").then(|| found.clone()).or(file);
        }
        if let Some(path) = file.as_ref().filter(|_| number.is_none())
            && let Some(contents) = files::choice_of_games(path)
        {
            self.form.say(&format!("That file holds {} games. Choose one from the list.", contents.total));
            self.filed = Some((path.clone(), contents));
            return None;
        }
        file.map(|file| {
            ensure!(!file.as_os_str().is_empty(), "first type the name of a file, or choose one");
            let save = files::load_without_waiting(&self.context.catalogue, &file, number)?;
            match plan {
                Some(plan) => plan(if history { save } else { save.without_history() }, Some(file)),
                None => Ok(Plan::Replay { save }),
            }
        })
    }
}

/// The latest saves and records in the current folder.
pub(super) fn game_files() -> Vec<PathBuf> {
    let names = std::fs::read_dir(".").into_iter().flatten().flatten().map(|entry| PathBuf::from(entry.file_name()));
    let mut files: Vec<_> = names
        .filter(|name| name.extension().is_some_and(|it| it.to_string_lossy().parse::<Format>().is_ok()))
        .collect();
    files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|file| file.modified()).ok()));
    files.truncate(FILES);
    files
}
