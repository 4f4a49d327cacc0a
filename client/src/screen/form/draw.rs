//! Drawing a form.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use tui_input::Input;

use super::{Form, Row, RowKind, Value};
use crate::screen::widgets::{self, ACCENT, CHOSEN, FAINT, Hotspots, STRONG};

const WIDTH: u16 = 78;
const LABEL: u16 = 14;

impl Form {
    pub fn draw(&mut self, frame: &mut Frame) {
        let page = frame.area().centered_horizontally(Constraint::Max(WIDTH));
        let page = page.inner(Margin::new(0, u16::from(page.height > 16)));
        let help =
            self.rows.get(self.focus).filter(|row| matches!(row.kind, RowKind::Field(_))).map(|row| row.help.clone());
        let (style, text) = self.message.clone().unwrap_or((Style::new(), help.unwrap_or_default()));
        let lines = widgets::wrap(&text, page.width.saturating_sub(4), style);
        let around = 4 + (lines.len() as u16).max(3);
        let [title, list, gap, message, hint] = page.layout(&Layout::vertical([
            Constraint::Max(2),
            Constraint::Length(page.height.saturating_sub(around).max(1).min(self.rows.len() as u16)),
            Constraint::Max(1),
            Constraint::Fill(1),
            Constraint::Max(1),
        ]));
        frame.render_widget(Line::styled(format!("  {}", self.title), self.look.style(ACCENT)), title);
        let message = message.inner(Margin::new(2, 0));
        frame.render_widget(Text::from(lines), message);
        frame.render_widget(Line::styled(format!("  {}", self.hint), FAINT), hint);

        self.hotspots = Hotspots::new();
        let first = widgets::first_shown(self.focus, list.height.into(), self.rows.len());
        if first + usize::from(list.height) < self.rows.len() {
            frame.render_widget(Line::styled(self.look.either("  ↓ more", "  v more"), FAINT), gap);
        }
        for (index, area) in (first..self.rows.len()).zip(list.rows()) {
            self.draw_row(frame, index, area);
        }
    }

    fn draw_row(&mut self, frame: &mut Frame, index: usize, area: Rect) {
        let Row { label, help, kind } = &self.rows[index];
        let in_focus = index == self.focus;
        let [pointer, whole] = area.layout(&Layout::horizontal([Constraint::Length(2), Constraint::Fill(1)]));
        let chosen = if in_focus { CHOSEN } else { Style::new() };
        if in_focus {
            frame.render_widget(Span::styled(self.look.either("▸", ">"), self.look.style(ACCENT)), pointer);
        }
        let value = match kind {
            RowKind::Heading => return frame.render_widget(Span::styled(label, STRONG), whole),
            RowKind::Button => {
                let gap = " ".repeat(usize::from(LABEL + 3).saturating_sub(label.len()).max(2));
                let mut line = Line::from(vec![Span::styled(label, chosen), gap.into()]);
                let room = whole.width.saturating_sub(line.width() as u16);
                let mut beside = widgets::wrap(help, room, FAINT);
                widgets::shorten(&mut beside, 1, room);
                line.extend(beside.iter().map(|words| Span::styled(words.to_string(), FAINT)));
                frame.render_widget(line, whole);
                return self.hotspots.add(area, (index, 0));
            }
            RowKind::Field(key) => &self.values[key],
        };
        self.hotspots.add(area, (index, 0));
        let [name, mut rest] = whole.layout(&Layout::horizontal([Constraint::Length(LABEL), Constraint::Fill(1)]));
        frame.render_widget(Span::raw(label), name);
        match value {
            Value::Text(input) if in_focus => widgets::draw_input(frame, rest, input),
            Value::Text(input) => frame.render_widget(input.value(), rest),
            Value::Secret(input) if in_focus => widgets::draw_input(frame, rest, &starred(input)),
            Value::Secret(input) => frame.render_widget(starred(input).value(), rest),
            _ => {
                let shown = Line::from(Span::styled(format!(" {} ", value.text()), chosen));
                let arrow = |unicode, ascii| Line::styled(self.look.either(unicode, ascii), FAINT);
                for (label, step) in [(arrow("◂ ", "< "), -1), (shown, 1), (arrow(" ▸", " >"), 1)] {
                    self.hotspots.button(frame, &mut rest, label, 0, (index, step));
                }
            }
        }
    }
}

fn starred(input: &Input) -> Input {
    Input::new("*".repeat(input.value().chars().count())).with_cursor(input.cursor())
}
