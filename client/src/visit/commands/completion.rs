//! What a line that has been begun could become.

use std::path::{MAIN_SEPARATOR, is_separator};

use boardroom_shared::text::printable;

use super::{COMMANDS, named};
use crate::files::typed_path;
use crate::visit::Visit;

impl Visit {
    /// The commands, legal moves or commands with a file's name that begin so, in order.
    pub fn completions(&self, line: &str) -> Vec<String> {
        let mut lines = match line.split_once(' ') {
            Some((word, path)) if named(word).is_some_and(|it| ["load", "save"].contains(&it.name)) => {
                Vec::from_iter(paths(path).into_iter().map(|path| format!("{word} {path}")))
            }
            _ => {
                let moves = self.playable_view().marks.choices.iter().filter(|_| self.can_move());
                let words = moves.map(|choice| choice.text.as_str()).chain(COMMANDS.iter().map(|it| it.name));
                words.filter(|word| word.to_lowercase().starts_with(&line.to_lowercase())).map(printable).collect()
            }
        };
        lines.sort();
        lines
    }
}

fn paths(begun: &str) -> Vec<String> {
    let (folder, start) = begun.split_at(begun.rfind(is_separator).map_or(0, |at| at + 1));
    let entries = std::fs::read_dir(typed_path(if folder.is_empty() { "." } else { folder }));
    let path = |entry: std::fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_wanted = name.starts_with(start) && name.starts_with('.') == start.starts_with('.');
        let ending = if entry.path().is_dir() { MAIN_SEPARATOR.to_string() } else { String::new() };
        is_wanted.then(|| printable(&format!("{folder}{name}{ending}")))
    };
    entries.into_iter().flatten().flatten().filter_map(path).collect()
}
