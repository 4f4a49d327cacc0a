//! A page of text, shown in place of the board until it is closed.

use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};

use crate::board::Look;
use crate::screen::widgets::{self, ACCENT};
use crate::text::page::Page;

pub struct Pager {
    page: Page,
    top: usize,
    /// The number of lines on show in the last frame.
    height: usize,
}

impl Pager {
    pub fn new(page: Page) -> Self {
        Self { page, top: 0, height: 0 }
    }

    /// A picture is of no use in parts, so it gets all the lines that can be spared.
    pub fn has_picture(&self) -> bool {
        self.page.has_picture()
    }

    /// Returns whether the event was one that scrolls.
    pub fn scroll(&mut self, event: &Event) -> bool {
        let page = self.height.saturating_sub(1) as isize;
        let rows = match widgets::key(event) {
            Some(KeyCode::Char(' ')) => Some(page),
            Some(KeyCode::Home) => Some(isize::MIN),
            Some(KeyCode::End) => Some(isize::MAX),
            _ => widgets::rows_down(event, page),
        };
        self.top = self.top.saturating_add_signed(rows.unwrap_or(0));
        rows.is_some()
    }

    /// Draws the page, and returns a line on how to go on.
    pub fn draw(&mut self, frame: &mut Frame, area: Rect, look: Look) -> String {
        let lines = self.page.lines(area.width.min(100).into());
        let lines = Vec::from_iter(lines.into_iter().filter_map(|line| line.styled(look, look.style(ACCENT))));
        self.height = area.height.into();
        self.top = self.top.min(lines.len().saturating_sub(self.height));
        let below = lines.len().saturating_sub(self.top + self.height);
        let shown = lines.into_iter().skip(self.top).map(Line::from);
        frame.render_widget(shown.collect::<Text>(), area);
        match below {
            0 => "Esc goes back to the board.".into(),
            _ => format!("{below} more lines: Down scrolls, and Esc goes back."),
        }
    }
}
