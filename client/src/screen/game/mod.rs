//! The game screen's state, and how it follows the player's input and the visit.

mod buttons;
mod choices;
mod draw;
mod input;
mod keys;
mod pager;
mod panel;
mod pointing;
mod prompt;
mod tabletop;
mod talk;

use std::time::Duration;

use boardroom_shared::Square;
use boardroom_shared::view::{Pick, Picker};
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
            .filter(|note| matches!(note.tone, Tone::Remark | Tone::Discovery | Tone::Problem));
        self.notes.extend(said);
        self.keep_discovery_in_view();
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

    /// Only the latest notes have room, and the others' moves would push it out before it could be read.
    fn keep_discovery_in_view(&mut self) {
        if let Some(index) = self.notes.iter().rposition(|note| note.tone == Tone::Discovery) {
            let remarks_after = self.notes[index + 1..].iter().take_while(|note| note.tone == Tone::Remark).count();
            self.notes[index..=index + remarks_after].rotate_left(1);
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

    fn is_asked(&self) -> bool {
        self.visit.dialogue.question().is_some() || self.visit.room.awaits_my_answer()
    }

    /// What Enter would answer. An offer can arrive under the player's fingers, so it starts with neither.
    fn answer(&self) -> Option<bool> {
        self.leaning.or(self.visit.dialogue.question().map(|_| false))
    }
}
