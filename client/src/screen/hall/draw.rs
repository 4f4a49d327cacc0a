//! The hall's layout: how things stand, a row of tabs over one table, and the keys.

use boardroom_shared::text::printable;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::{Control, Hall};
use crate::screen::widgets::{self, ACCENT, CHOSEN, FAINT, Hotspots, PROBLEM, STRONG};
use crate::text::rows::{RowKind, clipped};
use crate::tournament::tables::Table;
use crate::tournament::words;
use crate::visit::Tone;

/// The columns before a row, for the mark of the cursor or of the reader's own line.
const GUTTER: u16 = 2;

impl Hall {
    pub fn draw(&mut self, frame: &mut Frame) {
        self.catch_up();
        self.hotspots = Hotspots::new();
        let page = frame.area().inner(Margin::new(1, 0));
        let summary = self.summary(page.width);
        let note = self.note_lines(page.width);
        let [header, summary_area, _, tabs, body, note_area, keys] = page.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Length(summary.len() as u16),
            Constraint::Length(u16::from(page.height >= 16)),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(note.len().max(1) as u16),
            Constraint::Length(1),
        ]));
        self.draw_header(frame, header);
        frame.render_widget(Text::from(summary), summary_area);
        let below = self.draw_rows(frame, body);
        self.draw_tabs(frame, tabs, below);
        frame.render_widget(Text::from(note), note_area);
        self.draw_keys(frame, keys);
    }

    /// Takes what has been said, and turns to the standings when the tournament ends.
    fn catch_up(&mut self) {
        self.note = self.attendance.dialogue.take_notes().pop().or(self.note.take());
        let is_finished = self.attendance.tournament.finished;
        if std::mem::replace(&mut self.was_finished, is_finished) != is_finished {
            self.show(if is_finished { Table::Standings } else { Table::Pairings });
        }
    }

    fn draw_header(&self, frame: &mut Frame, area: Rect) {
        let tournament = &self.attendance.tournament;
        let state = widgets::line_state(self.attendance.state, self.look);
        let place = Line::from(vec![format!("tournament {}, ", tournament.code).into(), state]);
        let [left, right] = area
            .layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(place.width() as u16)]).spacing(2));
        let name = clipped(&tournament.schedule.name, left.width.into());
        frame.render_widget(Span::styled(name, self.look.style(ACCENT)), left);
        frame.render_widget(place, right);
    }

    fn summary(&self, width: u16) -> Vec<Line<'static>> {
        let attendance = &self.attendance;
        let status = format!("{} {}", attendance.status(), attendance.countdown().unwrap_or_default());
        let terms = Line::styled(clipped(&words::terms(&attendance.tournament), width.into()), FAINT);
        let identity = widgets::wrap(&printable(&attendance.identity()), width, Style::new());
        [vec![terms], identity, widgets::wrap(&printable(&status), width, self.look.style(ACCENT))].concat()
    }

    fn note_lines(&self, width: u16) -> Vec<Line<'static>> {
        let Some(note) = &self.note else { return Vec::new() };
        let style = if note.tone == Tone::Problem { self.look.style(PROBLEM) } else { STRONG };
        let mut lines = widgets::wrap(&note.text, width, style);
        widgets::shorten(&mut lines, 3, width);
        lines
    }

    fn draw_tabs(&mut self, frame: &mut Frame, mut area: Rect, rows_below: usize) {
        let notices = self.attendance.tournament.notices.len();
        for table in Table::ALL {
            let title = match table {
                Table::Notices if notices > 0 => format!("Notices ({notices})"),
                _ => table.title().into(),
            };
            let label = match table == self.table {
                true => Line::styled(format!("[ {title} ]"), CHOSEN),
                false => Line::from(format!("  {title}  ")),
            };
            self.hotspots.button(frame, &mut area, label, 0, Control::Show(table));
        }
        let more = Line::styled(format!("{} {rows_below} more", self.look.either("↓", "v")), FAINT);
        if rows_below > 0 && more.width() <= area.width.into() {
            frame.render_widget(more.right_aligned(), area);
        }
    }

    /// Returns how many rows are out of sight below.
    fn draw_rows(&mut self, frame: &mut Frame, area: Rect) -> usize {
        self.rows = self.attendance.tables(area.width.saturating_sub(GUTTER).into()).rows(self.table);
        self.height = area.height.into();
        let rounds = self.attendance.tournament.rounds.len();
        let has_cursor = self.table == Table::Pairings && rounds > 0;
        if has_cursor && self.seen_rounds.replace(rounds) != Some(rounds) {
            let mut latest_round = self.rows.iter().take_while(|row| !row.text.is_empty());
            self.cursor = latest_round.position(|row| row.kind == RowKind::Own).unwrap_or(1);
        }
        self.cursor = self.cursor.min(self.rows.len().saturating_sub(if has_cursor { 1 } else { self.height }));
        let top =
            if has_cursor { widgets::first_shown(self.cursor, self.height, self.rows.len()) } else { self.cursor };
        for ((index, row), line) in self.rows.iter().enumerate().skip(top).zip(area.rows()) {
            let (mark, style) = match row.kind {
                RowKind::Plain => ("  ", Style::new()),
                RowKind::Heading => ("  ", STRONG),
                RowKind::Own => ("* ", self.look.style(ACCENT)),
            };
            let is_chosen = has_cursor && index == self.cursor;
            let (mark, style) =
                if is_chosen { (self.look.either("▸ ", "> "), style.patch(CHOSEN)) } else { (mark, style) };
            frame.render_widget(Line::from(vec![mark.into(), Span::styled(&row.text, style)]), line);
            if row.room.is_some() {
                self.hotspots.add(line, Control::Open(index));
            }
        }
        self.rows.len().saturating_sub(top + self.height)
    }

    fn draw_keys(&mut self, frame: &mut Frame, mut area: Rect) {
        let attendance = &self.attendance;
        let has_games = self.table == Table::Pairings && !attendance.tournament.rounds.is_empty();
        let bye = if attendance.has_asked_for_bye() { "no bye" } else { "bye" };
        let keys = [
            (attendance.own_room().is_some(), "P", "play", Control::Play),
            (true, "Tab", "table", Control::NextTable),
            (has_games, "Enter", "watch", Control::Open(self.cursor)),
            (attendance.is_competing(), "B", bye, Control::Bye),
            (attendance.is_competing(), "W", "withdraw", Control::Withdraw),
            (attendance.has_withdrawn() && !attendance.tournament.finished, "C", "come back", Control::ComeBack),
            (true, "Esc", "menu", Control::Leave),
            (true, "^C", "quit", Control::Quit),
        ];
        for (_, key, name, control) in keys.into_iter().filter(|(applies, ..)| *applies) {
            let label = widgets::key_label(key, name);
            if label.width() <= area.width.into() {
                self.hotspots.button(frame, &mut area, label, 2, control);
            }
        }
    }
}
