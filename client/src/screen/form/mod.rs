//! A column of fields and buttons.
//!
//! A dialog declares its rows afresh after every event, and each declaration returns the row's value. That way
//! one function says both what a dialog shows and what it means, and rows can depend on the ones above.

mod draw;
mod value;

use std::collections::HashMap;
use std::ops::RangeInclusive;

use boardroom_shared::text::printable;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::style::Style;
use tui_input::Input;

use self::value::Value;
use super::widgets::{self, Hotspots, PROBLEM, STRONG, key};
use crate::board::Look;

pub struct Form {
    look: Look,
    title: String,
    hint: &'static str,
    rows: Vec<Row>,
    /// Every field that has been shown, by its key, so that one which comes back has its old value.
    values: HashMap<String, Value>,
    focus: usize,
    /// Whether the last event pressed the row in focus.
    pressed: bool,
    /// Whether the field in focus has been typed in since it got the focus.
    touched: bool,
    message: Option<(Style, String)>,
    hotspots: Hotspots<(usize, isize)>,
}

struct Row {
    label: String,
    help: String,
    kind: RowKind,
}

enum RowKind {
    Heading,
    Button,
    /// The key of its value.
    Field(String),
}

impl Form {
    pub fn new(look: Look, title: &str, hint: &'static str) -> Self {
        let rows = Vec::new();
        let values = HashMap::new();
        let hotspots = Hotspots::new();
        Self {
            look,
            title: title.into(),
            hint,
            rows,
            values,
            focus: 0,
            pressed: false,
            touched: false,
            message: None,
            hotspots,
        }
    }

    /// An empty form with the same title.
    pub fn sequel(&self) -> Self {
        Self::new(self.look, &self.title, self.hint)
    }

    pub fn say(&mut self, text: &str) {
        self.message = Some((STRONG, printable(text)));
    }

    pub fn complain(&mut self, text: String) {
        self.message = Some((self.look.style(PROBLEM), printable(&text)));
    }

    /// Makes sure that declaring the rows again presses nothing.
    pub fn release(&mut self) {
        self.pressed = false;
    }

    /// Forgets the rows, which must now be declared again.
    pub fn begin(&mut self) {
        self.rows.clear();
    }

    /// A heading, or with no text a gap.
    pub fn heading(&mut self, text: &str) {
        self.rows.push(Row { label: printable(text), help: String::new(), kind: RowKind::Heading });
    }

    /// Whether it was pressed.
    pub fn button(&mut self, label: &str, help: &str) -> bool {
        self.rows.push(Row { label: printable(label), help: printable(help), kind: RowKind::Button });
        self.is_last_pressed()
    }

    /// Whether Enter was pressed on the row that was just declared.
    pub fn is_last_pressed(&self) -> bool {
        self.pressed && self.is_last_in_focus()
    }

    /// The button that Enter presses from any field above it.
    pub fn submit(&mut self, label: &str) -> bool {
        let from_field = self.pressed && matches!(self.rows.get(self.focus), Some(Row { kind: RowKind::Field(_), .. }));
        self.heading("");
        self.button(&format!("[ {label} ]"), "") || from_field
    }

    /// Whether the row that was just declared has the focus.
    pub fn is_last_in_focus(&self) -> bool {
        self.focus + 1 == self.rows.len()
    }

    /// The index of the option that is chosen.
    pub fn choice(&mut self, key: &str, label: &str, options: Vec<String>, default: usize) -> usize {
        match self.field(key, label, Value::Choice(options, default)) {
            Value::Choice(_, index) => *index,
            _ => default,
        }
    }

    /// What has been typed, which may be no number in the range.
    pub fn number(&mut self, key: &str, label: &str, range: RangeInclusive<u32>, default: u32) -> String {
        self.field(key, label, Value::Number(range, default.to_string().into())).text().into()
    }

    pub fn text(&mut self, key: &str, label: &str, default: &str) -> String {
        self.field(key, label, Value::Text(default.into())).text().trim().into()
    }

    /// What has been typed, spaces and all. It is never shown.
    pub fn secret(&mut self, key: &str, label: &str) -> String {
        self.field(key, label, Value::Secret(Input::default())).text().into()
    }

    pub fn is_in_focus(&self, key: &str) -> bool {
        self.row_of(key) == Some(self.focus)
    }

    /// Puts the focus on a field, and says whether there is such a one.
    pub fn focus_on(&mut self, key: &str) -> bool {
        let Some(row) = self.row_of(key) else { return false };
        self.focus = row;
        self.move_focus(0);
        true
    }

    fn row_of(&self, key: &str) -> Option<usize> {
        self.rows.iter().position(|row| matches!(&row.kind, RowKind::Field(own) if own == key))
    }

    /// Explains the field that was just declared.
    pub fn help(&mut self, text: &str) {
        self.rows.last_mut().into_iter().for_each(|row| row.help = text.into());
    }

    fn field(&mut self, key: &str, label: &str, default: Value) -> &Value {
        self.rows.push(Row { label: label.into(), help: String::new(), kind: RowKind::Field(key.into()) });
        self.values.entry(key.into()).or_insert(default)
    }

    pub fn handle(&mut self, event: &Event) {
        self.pressed = key(event) == Some(KeyCode::Enter);
        self.message.take_if(|_| !event.is_resize());
        let tab =
            key(event).and_then(|code| [(KeyCode::Tab, 1), (KeyCode::BackTab, -1)].into_iter().find(|it| it.0 == code));
        if let Some(&(row, step)) = self.hotspots.hit(event) {
            self.focus = row;
            self.touched = false;
            self.pressed = matches!(self.rows[row].kind, RowKind::Button);
            self.focused().into_iter().for_each(|value| value.step(step));
        } else if let Some(rows) = widgets::rows_down(event, 10).or(tab.map(|(_, rows)| rows)) {
            self.move_focus(rows);
        } else {
            let touched = self.touched;
            self.touched |= self.focused().is_some_and(|value| value.edit(event, touched));
        }
    }

    fn focused(&mut self) -> Option<&mut Value> {
        let RowKind::Field(key) = &self.rows.get(self.focus)?.kind else { return None };
        self.values.get_mut(key)
    }

    /// Moves over the rows that can have the focus. A single step goes round the ends.
    pub fn move_focus(&mut self, rows: isize) {
        let stops: Vec<_> =
            (0..self.rows.len()).filter(|&row| !matches!(self.rows[row].kind, RowKind::Heading)).collect();
        let now = stops.partition_point(|&row| row < self.focus) as isize;
        let count = stops.len() as isize;
        let next = if rows.abs() == 1 { (now + rows).rem_euclid(count) } else { (now + rows).clamp(0, count - 1) };
        self.focus = stops[next as usize];
        self.touched = false;
        self.pressed = false;
    }
}
