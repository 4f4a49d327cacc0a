//! The game screen's state, and how keys and clicks change it. There are no modes: letters always go to the line
//! being typed, and the arrows and Enter work the board while that line is empty.

mod draw;
mod keys;
mod pager;
mod panel;

use boardroom_shared::Square;
use boardroom_shared::protocol::Snapshot;
use boardroom_shared::text::list;
use boardroom_shared::view::{Choice, Pick, Picked, Picker};
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::{Position, Rect};
use tui_input::Input;

use self::keys::{KEYS, direction};
use self::pager::Pager;
use super::widgets::{self, Hotspots, key};
use crate::board::{Look, Viewport};
use crate::visit::page::Page;
use crate::visit::{Action, Hint, Next, Note, Tone, Visit, words};

pub struct GameScreen {
    pub visit: Visit,
    look: Look,
    input: Input,
    cursor: Square,
    picker: Picker,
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
    seen: Option<(u64, usize)>,
    /// Where the board was on the last frame.
    board: Option<(Rect, Viewport)>,
    hotspots: Hotspots<Action>,
}

impl GameScreen {
    pub fn new(visit: Visit, look: Look) -> Self {
        let board = &visit.room.board;
        Self {
            cursor: Square::new(board.columns.saturating_sub(1) / 2, board.rows.saturating_sub(1) / 2),
            notes: vec![Note { tone: Tone::Remark, text: words::own_seats(&visit) }],
            visit,
            look,
            input: Input::default(),
            picker: Picker::default(),
            ending: 0,
            hinted: None,
            leaning: None,
            pager: None,
            seen: None,
            board: None,
            hotspots: Hotspots::new(),
        }
    }

    /// Returns what is left for the app to do: open another game, go to the menu, or quit.
    pub fn handle(&mut self, event: &Event) -> Next {
        self.catch_up();
        if event.is_resize() || self.pager.as_mut().is_some_and(|pager| pager.scroll(event)) {
            return Next::Stay;
        }
        let closes = matches!(key(event), Some(KeyCode::Esc | KeyCode::Enter | KeyCode::F(1)));
        if self.pager.take().is_some() && closes {
            return Next::Stay;
        }
        match self.interpret(event) {
            Some(action) => self.act(&action),
            None => Next::Stay,
        }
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

        let now = Some((self.visit.room.standing.rev, self.visit.shown_ply()));
        if self.seen != now {
            self.seen = now;
            self.start_choosing_afresh();
            let view = self.visit.shown_view();
            let in_sight = |square| self.board.is_some_and(|(_, viewport)| viewport.shows(square));
            let last = view.marks.last.last().filter(|&&last| !view.trail.is_empty() || !in_sight(last));
            self.point_at(last.copied().unwrap_or(self.cursor));
        }
        // The cursor goes to a new hint, so that Enter follows it.
        let hinted = if let Hint::Given(squares) = &self.visit.hint { squares.first().copied() } else { None };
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
        self.start_choosing_afresh();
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
        if let Some(at) = widgets::click(event) {
            let (area, viewport) = self.board.filter(|(area, _)| area.contains(at))?;
            self.point_at(viewport.square_at(Position::new(at.x - area.x, at.y - area.y))?);
            return self.pick();
        }
        let typing = !self.input.value().is_empty();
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
                    widgets::edit(&mut self.input, event);
                    None
                }
            },
        }
    }

    fn cancel(&mut self) -> Option<Action> {
        if !self.input.value_and_reset().is_empty() || !std::mem::take(&mut self.picker).squares.is_empty() {
            return None;
        }
        Some(Action::typed(if self.is_asked() {
            "no"
        } else if self.visit.is_looking_back() {
            "look"
        } else {
            "menu"
        }))
    }

    /// Enter, after something was typed.
    fn submit(&mut self) -> Option<Action> {
        let line = self.input.value_and_reset();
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
        let is_piece = board.kinds.iter().any(|piece| piece.label.eq_ignore_ascii_case(line.trim()));
        if let Some(square) = self.picker.squares.last().filter(|_| is_piece && self.is_choosing_ending()) {
            let options = list(self.endings().into_iter().map(|choice| self.label(choice)), "or");
            self.complain(format!("You cannot put {} on {square}. Choose {options}.", line.trim()));
            return None;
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
        } else if self.visit.is_looking_back() {
            Some(Action::typed("look"))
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
            let ply = self.visit.shown_ply().saturating_add_signed(right.into()).min(self.visit.room.moves.len());
            return Some(Action::typed(format!("look {ply}")));
        } else if self.visit.is_replay() && right != 0 {
            let way = if right < 0 { "back" } else { "next" };
            return Some(Action::typed(format!("{way} {}", right.abs())));
        } else if self.is_choosing_ending() {
            let count = self.endings().len();
            self.ending = (self.ending + if right > up { 1 } else { count - 1 }) % count;
        } else {
            let Square { column, row } = self.cursor;
            let (right, up) = self.board.map_or((right, up), |(_, viewport)| viewport.step(right, up));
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
        self.visit.drop_question();
        let room = &self.visit.room;
        let square = self.cursor;
        let why_not = if self.visit.is_looking_back() {
            "You are looking back. Esc returns to the game.".into()
        } else if self.visit.is_replay() {
            "This is a replay. To play on from here, type a move, or resume.".into()
        } else if room.standing.is_over() {
            "The game is over. Type rematch for another.".into()
        } else if !self.visit.room.is_my_turn() {
            if self.visit.room.seats.is_empty() { "You are watching." } else { "It is not your turn." }.into()
        } else {
            match self.picker.pick_square(&room.view.marks, square) {
                Picked::Move(text) => return Some(Action::Move(text)),
                Picked::Partial => {
                    self.ending = 0;
                    self.notes.clear();
                    return None;
                }
                Picked::Nothing if room.board.has_gravity() => {
                    format!("Column {} is full. Choose a marked square.", square.column + 1)
                }
                Picked::Nothing if room.view.pieces.contains_key(&square) && !moves_pieces(room) => {
                    format!("{} is taken. Choose a marked square.", room.board.name(square))
                }
                Picked::Nothing if room.view.marks.choices.len() <= 3 => {
                    format!("The rules allow only {}.", list(room.view.marks.choices.iter().map(|it| &it.text), "and"))
                }
                Picked::Nothing => format!("No move can use {} now. Choose a marked square.", room.board.name(square)),
            }
        };
        self.complain(why_not);
        None
    }

    fn complain(&mut self, text: String) {
        self.notes.clear();
        self.visit.dialogue.complain(text);
    }

    /// The moves that need no more squares than have been picked.
    fn endings(&self) -> Vec<&Choice> {
        if self.visit.can_move() { self.picker.endings(&self.visit.room.view.marks) } else { Vec::new() }
    }

    fn is_asked(&self) -> bool {
        self.visit.dialogue.question().is_some() || self.visit.room.awaits_my_answer()
    }

    /// What Enter would answer. An offer can arrive under the player's fingers, so it starts with neither.
    fn answer(&self) -> Option<bool> {
        self.leaning.or(self.visit.dialogue.question().map(|_| false))
    }

    fn is_choosing_ending(&self) -> bool {
        !self.endings().is_empty() && self.visit.targets(&self.picker).is_empty()
    }
}

/// Whether a move starts from a piece on the board, so that an occupied square may be just what is wanted.
fn moves_pieces(room: &Snapshot) -> bool {
    room.view.marks.choices.iter().any(|choice| choice.squares().len() > 1)
}
