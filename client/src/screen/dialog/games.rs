//! The list that a game is chosen from.

use super::{Decision, Dialog, FormKind};
use crate::reports::groups::{groups, likeliest};

const NAME_WIDTH: usize = 21;

impl Dialog {
    /// Goes on to `next` once a game has been chosen.
    pub(super) fn choose_game(&mut self, next: FormKind) -> Option<Decision> {
        let search = self.form.text("search", "Search", "");
        self.form.help("Type a part of a name, or a word such as dice or cards. Enter takes the best match.");
        let is_search_sent = self.form.is_last_pressed();
        let catalogue = self.context.catalogue.clone();
        let groups = groups(&catalogue, &search);
        let mut chosen = likeliest(&groups, &search).filter(|_| is_search_sent);
        for group in &groups {
            self.form.heading(group.heading);
            for &about in &group.games {
                chosen = self
                    .form
                    .button(&format!("  {:NAME_WIDTH$}", about.name), &about.summary)
                    .then_some(about)
                    .or(chosen);
            }
        }
        if groups.is_empty() {
            self.form.heading("No game has that in its name or its description.");
        }
        self.game = chosen.and_then(|chosen| catalogue.games().position(|about| about.id == chosen.id))?;
        self.form = self.form.sequel();
        self.page = next;
        self.declare(None)
    }
}
