//! The screen at which an entrant waits between their games, or anyone follows a tournament.

mod draw;

use ratatui::crossterm::event::{Event, KeyCode};

use super::widgets::{self, Hotspots};
use crate::board::Look;
use crate::text::rows::Row;
use crate::tournament::Attendance;
use crate::tournament::tables::Table;
use crate::visit::{Next, Note};

pub struct Hall {
    pub attendance: Attendance,
    look: Look,
    table: Table,
    /// The table's rows on the last frame, and how many of them could be seen.
    rows: Vec<Row>,
    height: usize,
    /// Among the pairings, the row that Enter opens. In another table, the first row on show.
    cursor: usize,
    /// How many rounds there were when the cursor was last put on the reader's own pairing.
    seen_rounds: Option<usize>,
    was_finished: bool,
    /// The latest thing that was said.
    note: Option<Note>,
    /// What has been asked for once, and is done if it is asked for again.
    unconfirmed: Option<Control>,
    hotspots: Hotspots<Control>,
}

/// What a key or a click asks for.
#[derive(Clone, Copy, PartialEq)]
enum Control {
    Show(Table),
    NextTable,
    /// The game of this row.
    Open(usize),
    Play,
    Bye,
    Withdraw,
    ComeBack,
    Leave,
    Quit,
}

impl Hall {
    pub fn new(attendance: Attendance, look: Look) -> Self {
        Self {
            attendance,
            look,
            table: Table::Pairings,
            rows: Vec::new(),
            height: 0,
            cursor: 0,
            seen_rounds: None,
            was_finished: false,
            note: None,
            unconfirmed: None,
            hotspots: Hotspots::new(),
        }
    }

    /// Call this when the player comes back from a game, with its result if it has one.
    pub fn welcome_back(&mut self, result: Option<String>) {
        self.note = None;
        self.unconfirmed = None;
        result.into_iter().for_each(|text| self.attendance.dialogue.say(text));
    }

    /// Returns what is left for the app to do: open a game, go to the menu, or quit.
    pub fn handle(&mut self, event: &Event) -> Next {
        if event.is_resize() {
            return Next::Stay;
        }
        self.note = None;
        let control = self.interpret(event);
        let is_confirmed = self.unconfirmed.take() == control;
        control.map_or(Next::Stay, |control| self.act(control, is_confirmed))
    }

    fn interpret(&mut self, event: &Event) -> Option<Control> {
        if let Some(&control) = self.hotspots.hit(event) {
            return Some(control);
        }
        let key = widgets::key(event).filter(|_| widgets::control(event).is_none());
        let rows = match key {
            Some(KeyCode::Home) => Some(isize::MIN),
            Some(KeyCode::End) => Some(isize::MAX),
            _ => widgets::rows_down(event, self.height.saturating_sub(1) as isize),
        };
        self.cursor = self.cursor.saturating_add_signed(rows.unwrap_or(0));
        Some(match key? {
            KeyCode::Tab | KeyCode::Right => Control::NextTable,
            KeyCode::BackTab | KeyCode::Left => Control::Show(self.table_after(Table::ALL.len() - 1)),
            KeyCode::Enter if self.table == Table::Pairings => Control::Open(self.cursor),
            KeyCode::Char('p' | 'P') => Control::Play,
            KeyCode::Char('b' | 'B') => Control::Bye,
            KeyCode::Char('w' | 'W') => Control::Withdraw,
            KeyCode::Char('c' | 'C') => Control::ComeBack,
            KeyCode::Esc => Control::Leave,
            _ => return None,
        })
    }

    fn table_after(&self, steps: usize) -> Table {
        let index = Table::ALL.iter().position(|&table| table == self.table).unwrap_or(0);
        Table::ALL[(index + steps) % Table::ALL.len()]
    }

    fn act(&mut self, control: Control, is_confirmed: bool) -> Next {
        if let Some(question) = self.question(control).filter(|_| !is_confirmed) {
            self.unconfirmed = Some(control);
            self.attendance.dialogue.say(question);
            return Next::Stay;
        }
        let attendance = &mut self.attendance;
        match control {
            Control::Show(table) => self.show(table),
            Control::NextTable => self.show(self.table_after(1)),
            Control::Open(row) => {
                self.cursor = row;
                match self.rows.get(row).and_then(|row| row.room) {
                    Some(room) => return Next::Open(attendance.watch(room).into()),
                    None => attendance.dialogue.say("That line has no game to watch. Up and Down choose another."),
                }
            }
            Control::Play => match attendance.play() {
                Some(plan) => return Next::Open(plan.into()),
                None => attendance.dialogue.say("You have no game to play now."),
            },
            Control::Bye => attendance.ask_for_bye(None, !attendance.has_asked_for_bye()),
            Control::Withdraw => attendance.withdraw(),
            Control::ComeBack => attendance.come_back(),
            Control::Leave => return Next::Menu,
            Control::Quit => return Next::Quit,
        }
        Next::Stay
    }

    /// The player may have been brought here in the middle of typing, so nothing costly takes only one key.
    fn question(&self, control: Control) -> Option<&'static str> {
        match control {
            _ if !self.attendance.is_competing() => None,
            Control::Withdraw => Some("Press W again to withdraw from the tournament."),
            Control::Bye if !self.attendance.has_asked_for_bye() => Some("Press B again to sit out the next round."),
            Control::Leave => Some("Press Esc again to leave. You stay entered, but are not taken to your board."),
            _ => None,
        }
    }

    fn show(&mut self, table: Table) {
        self.table = table;
        self.cursor = 0;
        self.seen_rounds = None;
    }
}
