//! The game screen's state, and how keys and clicks change it. There are no modes: letters always go to the line
//! being typed, and the arrows and Enter work the board while that line is empty.

mod drag;
mod draw;
mod keys;
mod pager;
mod panel;
mod prompt;
mod tabletop;
mod talk;

use std::time::Duration;

use boardroom_shared::Square;
use boardroom_shared::view::{Choice, Kind, Pick, Picked, Picker};
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::{Position, Rect};
use tokio::time::Instant;

pub use self::keys::is_preparation;
use self::keys::{KEYS, direction};
use self::pager::Pager;
use self::prompt::Prompt;
use self::tabletop::TableFocus;
use super::widgets::{self, Hotspots, key};
use crate::board::{Look, Map, Viewport, Zoom};
use crate::text::page::Page;
use crate::visit::{Action, Hint, Next, Note, Tone, Visit, words};

/// A second click in one place within this is part of the first. It allows for the wait for a bot's reply.
const DOUBLE_CLICK: Duration = Duration::from_millis(700);

pub struct GameScreen {
    pub visit: Visit,
    look: Look,
    prompt: Prompt,
    cursor: Square,
    picker: Picker,
    table: TableFocus,
    /// Which of the moves that end on the picked squares has the focus.
    ending: usize,
    /// The first square of the hint on show.
    hinted: Option<Square>,
    /// The answer that the arrows have chosen, to a question or an offer.
    leaning: Option<bool>,
    pager: Option<Pager>,
    /// What has been said since the player last did something.
    notes: Vec<Note>,
    /// The revision and ply that the cursor and the picker belong to.
    seen: Option<(u64, usize, usize)>,
    /// Where the board was on the last frame.
    board: Option<(Rect, Viewport)>,
    /// The same, if it was drawn as a map.
    map: Option<(Rect, Map)>,
    zoom: Zoom,
    /// Where and when a click last did something.
    last_click: Option<(Position, Instant)>,
    /// What the mouse has picked up, while its button is down.
    dragged: Option<Pick>,
    hotspots: Hotspots<Action>,
}

impl GameScreen {
    pub fn new(visit: Visit, look: Look) -> Self {
        let board = &visit.room.board;
        let greeting = std::iter::once(words::own_seats(&visit)).chain(words::news(&visit.room));
        Self {
            cursor: Square::new(board.columns.saturating_sub(1) / 2, board.rows.saturating_sub(1) / 2),
            notes: greeting.map(|text| Note { tone: Tone::Remark, text }).collect(),
            visit,
            look,
            prompt: Prompt::default(),
            picker: Picker::default(),
            table: TableFocus::default(),
            ending: 0,
            hinted: None,
            leaning: None,
            pager: None,
            seen: None,
            board: None,
            map: None,
            zoom: Zoom::Usual,
            last_click: None,
            dragged: None,
            hotspots: Hotspots::new(),
        }
    }

    /// Returns what is left for the app to do: open another game, go to the menu, or quit.
    pub fn handle(&mut self, event: &Event) -> Next {
        self.catch_up();
        if let Some(at) = widgets::release(event) {
            return self.let_go(at).map_or(Next::Stay, |action| self.act(&action));
        }
        let pressed = widgets::click(event).and_then(|at| self.pick_at(at));
        let was_held = pressed.is_some_and(|pick| self.is_holding(pick));
        let next = self.respond_to(event);
        self.dragged = pressed.filter(|&pick| was_held || self.is_holding(pick));
        next
    }

    fn respond_to(&mut self, event: &Event) -> Next {
        if event.is_resize() || self.pager.as_mut().is_some_and(|pager| pager.scroll(event)) {
            return Next::Stay;
        }
        let closes = matches!(key(event), Some(KeyCode::Esc | KeyCode::Enter | KeyCode::F(1)));
        if self.pager.take().is_some() && closes {
            return Next::Stay;
        }
        if self.is_second_click(event) {
            return Next::Stay;
        }
        // A long complaint may cover a part of the board.
        if direction(event).is_some() {
            self.notes.retain(|note| note.tone != Tone::Problem);
        }
        let action = self.interpret(event);
        if !self.prompt.is_empty() {
            self.visit.stay();
        }
        let Some(action) = action else { return Next::Stay };
        // A second click on a checker puts it down again, and one on where it went picks it up.
        let is_step = matches!(action, Action::Point(Pick::Square(_)) | Action::StepBack);
        self.last_click = widgets::click(event).filter(|_| !is_step).map(|at| (at, Instant::now()));
        self.act(&action)
    }

    /// Stepping through moves is the one thing that is clicked quickly on purpose.
    fn is_second_click(&self, event: &Event) -> bool {
        let is_stepping = self.visit.is_replay() || self.visit.is_looking_back();
        let repeats =
            |(at, time): (Position, Instant)| widgets::click(event) == Some(at) && time.elapsed() < DOUBLE_CLICK;
        !is_stepping && self.last_click.is_some_and(repeats)
    }

    /// Follows the visit: takes its notes, and after a move takes the cursor to the play.
    fn catch_up(&mut self) {
        let said = self
            .visit
            .dialogue
            .take_notes()
            .into_iter()
            .filter(|note| matches!(note.tone, Tone::Remark | Tone::Problem));
        self.notes.extend(said);
        self.notes.drain(..self.notes.len().saturating_sub(8));
        if let Some(line) = self.visit.unsent.take().filter(|_| self.prompt.is_empty()) {
            self.prompt.set(line);
        }

        if self.visit.handover().is_some() {
            self.prompt.forget();
        }

        let now = Some(self.visit.shown_position());
        if self.seen != now {
            self.seen = now;
            self.start_choosing_afresh();
            let view = self.visit.shown_view();
            let in_sight = |square| self.board.is_some_and(|(_, viewport)| viewport.shows(square));
            let last = view.marks.last.last().filter(|&&last| !view.trail.is_empty() || !in_sight(last));
            self.point_at(last.copied().unwrap_or(self.cursor));
        }
        if !self.visit.begun.is_empty() {
            self.picker.squares = std::mem::take(&mut self.visit.begun);
        }
        // The cursor goes to a new hint, so that Enter follows it.
        let hinted = if let Hint::Given { squares, .. } = &self.visit.hint { squares.first().copied() } else { None };
        if std::mem::replace(&mut self.hinted, hinted) != hinted {
            self.cursor = hinted.unwrap_or(self.cursor);
        }
    }

    fn start_choosing_afresh(&mut self) {
        self.picker = Picker::default();
        self.ending = 0;
        self.leaning = None;
    }

    fn act(&mut self, action: &Action) -> Next {
        self.notes.clear();
        if !matches!(action, Action::Misfit(_)) {
            self.start_choosing_afresh();
        }
        let keys = Page::default().heading("Keys and mouse").rows(KEYS);
        let asks_for_keys = matches!(action, Action::Typed(line) if line.eq_ignore_ascii_case("help keys"));
        let next = if asks_for_keys { Next::Show(keys.clone()) } else { self.visit.act(action) };
        match next {
            Next::Help(page) => self.pager = Some(Pager::new(page.then(keys))),
            Next::Show(page) => self.pager = Some(Pager::new(page)),
            Next::Board(square) => self.point_at(square.unwrap_or(self.cursor)),
            next => return next,
        }
        Next::Stay
    }

    fn interpret(&mut self, event: &Event) -> Option<Action> {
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
            let (area, viewport) = self.board.filter(|(area, _)| area.contains(at))?;
            self.point_at(viewport.square_at(Position::new(at.x - area.x, at.y - area.y))?);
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

    fn point_at(&mut self, square: Square) {
        let board = &self.visit.room.board;
        self.cursor = Square::new(
            square.column.min(board.columns.saturating_sub(1)),
            square.row.min(board.rows.saturating_sub(1)),
        );
        if board.has_gravity() {
            let landing =
                self.visit.targets(&Picker::default()).into_iter().find(|target| target.column == self.cursor.column);
            self.cursor = landing.unwrap_or(self.cursor);
        }
    }

    /// Points at the square under the cursor.
    fn pick(&mut self) -> Option<Action> {
        if !self.may_pick() || !self.visit.has_grid() {
            return None;
        }
        if self.visit.can_premove() {
            return Some(Action::Point(Pick::Square(self.cursor)));
        }
        let hint = if let Hint::Given { text, .. } = &self.visit.hint { Some(text.as_str()) } else { None };
        match self.picker.pick_square(&self.visit.playable_view().marks, self.cursor, hint) {
            Picked::Move(text) => Some(Action::Move(text)),
            Picked::Partial => {
                self.ending = 0;
                self.notes.clear();
                None
            }
            Picked::Nothing(picks) => Some(Action::Misfit(picks)),
        }
    }

    /// Whether pointing at the board can make a move now. If not, the player is told why.
    fn may_pick(&mut self) -> bool {
        self.visit.drop_question();
        let room = &self.visit.room;
        let why_not = if self.visit.is_looking_back() {
            "You are looking back. Esc returns to the game."
        } else if self.visit.is_replay() {
            "This is a replay. To play on from here, type a move, or resume."
        } else if self.visit.can_point() {
            return true;
        } else if self.visit.has_moved_ahead() {
            "Your last move is still on its way."
        } else if self.visit.supposition.is_some() {
            "The game would be over here."
        } else if words::hold_up(&self.visit).is_some() {
            "Nobody can move now."
        } else if room.standing.is_over() {
            "The game is over. Type rematch for another, or analyse."
        } else if room.seats.is_empty() {
            "You are watching."
        } else if !room.is_my_turn() {
            "It is not your turn."
        } else {
            return true;
        };
        self.complain(why_not.into());
        false
    }

    fn complain(&mut self, text: String) {
        self.notes.clear();
        self.visit.dialogue.complain(text);
    }

    /// The moves that need no more squares than have been picked.
    fn endings(&self) -> Vec<&Choice> {
        let mut endings = self.picker.endings(&self.visit.playable_view().marks);
        // Off a grid, a piece is pointed at where it lies.
        endings.retain(|choice| self.visit.can_move() && (self.visit.has_grid() || choice.picks().is_empty()));
        endings
    }

    fn is_asked(&self) -> bool {
        self.visit.dialogue.question().is_some() || self.visit.room.awaits_my_answer()
    }

    /// What Enter would answer. An offer can arrive under the player's fingers, so it starts with neither.
    fn answer(&self) -> Option<bool> {
        self.leaning.or(self.visit.dialogue.question().map(|_| false))
    }

    fn is_choosing_ending(&self) -> bool {
        let marks = &self.visit.playable_view().marks;
        !self.endings().is_empty() && self.visit.targets(&self.picker).is_empty() && !marks.on_empty && !marks.ready
    }
}
