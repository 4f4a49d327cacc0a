//! What a key or a click asks for. There are no modes: letters always go to the line being typed, and the arrows and
//! Enter work the board while that line is empty.

use boardroom_shared::Square;
use boardroom_shared::view::{Choice, Kind, Pick, Picker};
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::Position;

use super::GameScreen;
use super::keys::direction;
use crate::board::Zoom;
use crate::screen::widgets::{self, key};
use crate::visit::Action;

impl GameScreen {
    pub(super) fn interpret(&mut self, event: &Event) -> Option<Action> {
        if let Some(action) = self.hotspots.hit(event) {
            return Some(action.clone());
        }
        if !self.visit.has_grid()
            && let Some(action) = self.work_table(event)
        {
            return action;
        }
        if let Some(at) = widgets::click(event) {
            if let Some((area, map)) = self.map.filter(|(area, _)| area.contains(at)) {
                self.point_at(map.square_at(Position::new(at.x - area.x, at.y - area.y)));
                self.zoom = Zoom::Usual;
                return None;
            }
            self.point_at(self.pick_at(at)?.square()?);
            return self.pick();
        }
        if self.adjust(event) {
            return None;
        }
        let typing = !self.prompt.is_empty();
        match (key(event), widgets::control(event)) {
            (_, Some('z')) => Some(Action::typed("undo")),
            (_, Some('y')) => Some(Action::typed("redo")),
            (_, Some('s')) => Some(Action::typed("save")),
            (Some(KeyCode::F(1)), _) => Some(Action::typed("help")),
            (Some(KeyCode::F(2)), _) => Some(Action::typed("hint")),
            (Some(KeyCode::Esc), _) => self.cancel(),
            (Some(KeyCode::Enter), _) if typing => self.submit(),
            (Some(KeyCode::Enter), _) => self.confirm(),
            (Some(KeyCode::Char(' ')), _) if !typing => self.confirm(),
            (Some(KeyCode::F(3)), _) => Some(Action::typed("look back")),
            (Some(KeyCode::Home), _) if !typing && self.visit.is_looking_back() => Some(Action::typed("look start")),
            (Some(KeyCode::End), _) if !typing && self.visit.is_looking_back() => Some(Action::typed("look end")),
            (Some(KeyCode::Home), _) if !typing && self.visit.is_replay() => Some(Action::typed("goto start")),
            (Some(KeyCode::End), _) if !typing && self.visit.is_replay() => Some(Action::typed("goto end")),
            _ => match direction(event).filter(|&(right, _)| !typing || right == 0) {
                Some((right, up)) => self.steer(right, up),
                None => {
                    self.prompt.edit(event);
                    None
                }
            },
        }
    }

    /// Deals with a key that only changes the prompt or the zoom, and returns whether it was one.
    fn adjust(&mut self, event: &Event) -> bool {
        let typing = !self.prompt.is_empty();
        match (key(event), widgets::control(event)) {
            (_, Some('p')) => self.prompt.recall_older(),
            (_, Some('n')) => self.prompt.recall_newer(),
            (Some(KeyCode::Up), _) if typing => self.prompt.recall_older(),
            (Some(KeyCode::Down), _) if typing => self.prompt.recall_newer(),
            (Some(KeyCode::Tab), _) => self.complete(),
            (Some(KeyCode::Char('+' | '=')), None) if !typing => self.zoom = self.zoom.closer(),
            (Some(KeyCode::Char('-')), None) if !typing => self.zoom_out(),
            _ => return false,
        }
        true
    }

    fn complete(&mut self) {
        let lines = self.visit.completions(self.prompt.input.value());
        self.prompt.complete(&lines);
        self.notes.clear();
        match &lines[..] {
            [] => self.visit.dialogue.say("No command, move or file begins like that."),
            [_] => {}
            lines => self.visit.dialogue.say(lines.join("  ")),
        }
    }

    fn zoom_out(&mut self) {
        let board = &self.visit.room.board;
        let is_whole = match self.map {
            Some((_, map)) => map.is_whole(board),
            None => self.board.is_some_and(|(_, viewport)| viewport.is_whole(board)),
        };
        if is_whole {
            self.notes.clear();
            self.visit.dialogue.say("The whole board is on show.");
        } else if self.map.is_none() && self.board.is_some_and(|(_, viewport)| viewport.is_small()) {
            self.zoom = Zoom::Small.further();
        } else {
            self.zoom = self.zoom.further();
        }
    }

    fn cancel(&mut self) -> Option<Action> {
        if !self.prompt.clear().is_empty() || !std::mem::take(&mut self.picker).squares.is_empty() {
            return None;
        }
        if self.visit.has_premove() && !self.is_asked() && !self.visit.is_looking_back() {
            return Some(Action::CancelPremove);
        }
        Some(Action::typed(if self.is_asked() {
            "no"
        } else if self.visit.is_looking_back() || self.visit.supposition.is_some() {
            "look"
        } else {
            "menu"
        }))
    }

    /// Enter, after something was typed.
    fn submit(&mut self) -> Option<Action> {
        let line = self.prompt.enter();
        let board = &self.visit.room.board;
        let names_piece = |choice: &&Choice| {
            choice.picks().into_iter().any(|pick| match pick {
                Pick::Piece(kind) => {
                    board.piece(kind).is_some_and(|piece| piece.label.eq_ignore_ascii_case(line.trim()))
                }
                _ => false,
            })
        };
        if let Some(choice) = self.endings().into_iter().find(names_piece) {
            return Some(Action::Move(choice.text.clone()));
        }
        let kind = board.kinds.iter().position(|piece| piece.label.eq_ignore_ascii_case(line.trim()));
        if let Some(kind) = kind.filter(|_| !self.picker.squares.is_empty() && self.is_choosing_ending()) {
            return Some(Action::Misfit(Picker { piece: Some(Kind(kind as u16)), ..self.picker.clone() }.picks()));
        }
        if !self.visit.has_grid() {
            return Some(self.visit.begun_by(&line).map_or_else(|| Action::typed(&line), Action::Point));
        }
        // A square that only begins a move is as good as pointing at it.
        let begins_move = |square: &Square| self.visit.targets(&self.picker).contains(square);
        let numbered = line.trim().parse().ok().and_then(|number: usize| board.numbered.get(number.checked_sub(1)?));
        if let Some(square) = numbered.copied().or(line.trim().parse().ok()).filter(begins_move) {
            self.cursor = square;
            return self.pick();
        }
        Some(Action::typed(line))
    }

    /// Enter, with nothing typed.
    fn confirm(&mut self) -> Option<Action> {
        if self.is_asked() {
            self.answer().map(|yes| if yes { Action::typed("yes") } else { Action::typed("no") })
        } else if self.visit.handover().is_some() {
            Some(Action::typed("ready"))
        } else if self.visit.is_looking_back() {
            Some(Action::typed("look"))
        } else if self.visit.has_hall() && self.visit.room.standing.is_over() && self.visit.ticket().is_some() {
            Some(Action::typed("menu"))
        } else if self.visit.is_replay() {
            Some(Action::typed("next"))
        } else if self.is_choosing_ending() {
            self.endings().get(self.ending).map(|choice| Action::Move(choice.text.clone()))
        } else {
            self.pick()
        }
    }

    /// An arrow moves through whatever is being chosen.
    fn steer(&mut self, right: i16, up: i16) -> Option<Action> {
        if self.is_asked() {
            self.leaning = Some(self.answer().map_or(right <= 0, |yes| !yes));
        } else if self.visit.is_looking_back() && right != 0 {
            let step = |ply, _| self.visit.room.step_from(ply, right > 0);
            let ply = (0..right.abs()).fold(self.visit.shown_ply(), step);
            return Some(Action::typed(format!("look {ply}")));
        } else if self.visit.is_replay() && right != 0 {
            let way = if right < 0 { "back" } else { "next" };
            return Some(Action::typed(format!("{way} {}", right.abs())));
        } else if self.is_choosing_ending() {
            let count = self.endings().len();
            self.ending = (self.ending + if right > up { 1 } else { count - 1 }) % count;
        } else {
            let Square { column, row } = self.cursor;
            let (right, up) = match self.map {
                Some((_, map)) => map.step(right, up),
                None => self.board.map_or((right, up), |(_, viewport)| viewport.step(right, up)),
            };
            self.point_at(Square::new(column.saturating_add_signed(right), row.saturating_add_signed(up)));
        }
        None
    }
}
