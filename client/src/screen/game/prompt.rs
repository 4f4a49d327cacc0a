//! The line being typed, and the ones that were entered before it.

use ratatui::crossterm::event::Event;
use tui_input::Input;

use crate::screen::widgets;

/// How many earlier lines are kept.
const HISTORY: usize = 100;

#[derive(Default)]
pub struct Prompt {
    pub input: Input,
    /// The earlier lines, oldest first.
    history: Vec<String>,
    /// Which of them is on show, and what was being typed before that.
    recalled: Option<(usize, String)>,
}

impl Prompt {
    pub fn is_empty(&self) -> bool {
        self.input.value().is_empty()
    }

    pub fn edit(&mut self, event: &Event) {
        widgets::edit(&mut self.input, event);
    }

    pub fn set(&mut self, line: String) {
        self.input = line.into();
    }

    /// Empties the line, and returns what it was.
    pub fn clear(&mut self) -> String {
        self.recalled = None;
        self.input.value_and_reset()
    }

    /// The same, but the line can be recalled.
    pub fn enter(&mut self) -> String {
        let line = self.clear();
        self.history.retain(|earlier| *earlier != line);
        self.history.push(line.clone());
        self.history.drain(..self.history.len().saturating_sub(HISTORY));
        line
    }

    /// Drops the earlier lines, which may hold another player's secrets.
    pub fn forget(&mut self) {
        self.history.clear();
    }

    pub fn recall_older(&mut self) {
        let (shown, draft) = self.recalled.take().unwrap_or_else(|| (self.history.len(), self.input.value().into()));
        self.show(shown.saturating_sub(1), draft);
    }

    pub fn recall_newer(&mut self) {
        if let Some((shown, draft)) = self.recalled.take() {
            self.show(shown + 1, draft);
        }
    }

    /// Types as much as all of these have in common.
    pub fn complete(&mut self, lines: &[String]) {
        let Some(first) = lines.first() else { return };
        let is_common = |&end: &usize| lines.iter().all(|line| line.starts_with(&first[..end]));
        let ends = first.char_indices().map(|(start, letter)| start + letter.len_utf8());
        if let Some(end) = ends.take_while(is_common).last().filter(|&end| end >= self.input.value().len()) {
            self.set(first[..end].into());
        }
    }

    fn show(&mut self, index: usize, draft: String) {
        let Some(line) = self.history.get(index) else { return self.set(draft) };
        self.set(line.clone());
        self.recalled = Some((index, draft));
    }
}
