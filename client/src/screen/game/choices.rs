//! The headline's buttons, in rows. If there are too many, the rows around the chosen one are shown.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::screen::widgets::{CHOSEN, FAINT, Hotspots};
use crate::visit::Action;

const MOST_ROWS: u16 = 3;
/// The buttons get one row for so many lines of the window.
const LINES_A_ROW: u16 = 6;
/// The room for a count of the buttons that are not shown.
const COUNT_WIDTH: u16 = "+999 more".len() as u16;

pub type Button = (Line<'static>, Action);

pub struct ButtonRows {
    rows: Vec<Vec<Button>>,
    left_out: usize,
}

impl ButtonRows {
    pub fn fit(buttons: Vec<Button>, space: Size) -> Self {
        let most = usize::from((space.height / LINES_A_ROW).clamp(1, MOST_ROWS));
        let rows = wrap(&buttons, space.width);
        if rows.len() <= most {
            return Self { rows, left_out: 0 };
        }
        let rows = wrap(&buttons, space.width.saturating_sub(COUNT_WIDTH));
        let chosen = rows.iter().position(|row| row.iter().any(|(label, _)| label.style == CHOSEN)).unwrap_or(0);
        let rows = Vec::from_iter(rows.into_iter().skip((chosen + 1).saturating_sub(most)).take(most));
        Self { left_out: buttons.len() - rows.iter().flatten().count(), rows }
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16
    }

    pub fn draw(self, frame: &mut Frame, area: Rect, hotspots: &mut Hotspots<Action>) {
        let mut rest = Rect::ZERO;
        for (row, line) in self.rows.into_iter().zip(area.rows()) {
            rest = line;
            for (label, action) in row {
                hotspots.button(frame, &mut rest, label, 1, action);
            }
        }
        if self.left_out > 0 {
            frame.render_widget(Line::styled(format!("+{} more", self.left_out), FAINT), rest);
        }
    }
}

/// Each row has as many whole buttons as fit, and at least one.
fn wrap(buttons: &[Button], width: u16) -> Vec<Vec<Button>> {
    let used = |row: &[Button]| row.iter().map(|(label, _)| label.width() + 1).sum::<usize>();
    let mut rows: Vec<Vec<Button>> = Vec::new();
    for button in buttons.iter().cloned() {
        match rows.last_mut().filter(|row| used(row) + button.0.width() <= width.into()) {
            Some(row) => row.push(button),
            None => rows.push(vec![button]),
        }
    }
    rows
}
