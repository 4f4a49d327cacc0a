//! The buttons on the last line of the game screen.

use boardroom_shared::protocol::{CommandKind, TimeControl};
use boardroom_shared::view::Role;
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::GameScreen;
use crate::screen::widgets::{self, STRONG};
use crate::visit::{Action, Venue, words};

impl GameScreen {
    pub(super) fn draw_buttons(&mut self, frame: &mut Frame, mut area: Rect) {
        let gap = if area.width < 76 { 2 } else { 3 };
        for (key, name, command) in self.buttons() {
            let label = match key {
                "" => Line::styled(format!("[ {name} ]"), STRONG),
                _ => widgets::key_label(key, name),
            };
            if label.width() <= area.width.into() {
                self.hotspots.button(frame, &mut area, label, gap, Action::typed(command));
            }
        }
    }

    /// Each button's key, its name, and the command that it stands for.
    fn buttons(&self) -> Vec<(&'static str, &'static str, &'static str)> {
        let room = &self.visit.room;
        let mut buttons = vec![("F1", "help", "help")];
        if self.visit.is_looking_back() {
            buttons.extend([("Left", "back", "look back"), ("Right", "next", "look next"), ("Esc", "return", "look")]);
            return buttons;
        }
        if self.visit.supposition.is_some() {
            buttons.extend([("^Z", "take back", "back"), ("", "keep", "keep"), ("Esc", "return", "look")]);
            return buttons;
        }
        if room.allows(CommandKind::Hint) {
            buttons.push(("F2", "hint", "hint"));
        }
        let marks = &self.visit.shown_view().marks;
        if marks.zones.iter().any(|zone| zone.role == Role::Aside) {
            buttons.push(("", "last", "last"));
        }
        if !marks.sheet.is_empty() {
            buttons.push(("", "scores", "scores"));
        }
        if self.visit.is_replay() {
            buttons.extend([("Left", "back", "back"), ("Right", "next", "next"), ("", "play on", "resume")]);
        } else {
            if room.rules_out(CommandKind::Undo) {
                buttons.push(("F3", "look back", "look back"));
            } else {
                buttons.extend([("^Z", "undo", "undo"), ("^Y", "redo", "redo")]);
            }
            if self.visit.ticket().is_none() || !room.has_secrets() {
                buttons.push(("^S", "save", "save"));
            }
            if (room.standing.paused || room.is_on_pause()) && room.allows(CommandKind::Resume) {
                buttons.push(("", "resume", "resume"));
            }
            if words::can_take_seat_back(room) {
                buttons.push(("", "sit", "sit"));
            }
            if room.clock.is_some_and(TimeControl::is_slow) && room.allows(CommandKind::Plan) {
                buttons.push(("", "if", "if"));
            }
            if room.standing.is_over() && room.allows(CommandKind::Rematch) {
                buttons.push(("", "rematch", "rematch"));
            }
            if room.standing.is_over() || matches!(self.visit.venue, Venue::Copy(_)) {
                buttons.push(("", "analyse", "analyse"));
            }
        }
        if self.board.is_some_and(|(_, viewport)| !viewport.is_whole(&room.board)) {
            buttons.push(("+ -", "zoom", "help keys"));
        }
        let way_out = if self.visit.has_hall() { "tournament" } else { "menu" };
        if !self.visit.has_premove() {
            buttons.push(("Esc", way_out, "menu"));
        }
        buttons.push(("^C", "quit", "quit"));
        buttons
    }
}
