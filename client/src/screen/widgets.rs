//! Small parts that every screen uses.

use boardroom_shared::text::printable;
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers, MouseEventKind};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use tui_input::{Input, InputRequest};

use crate::board::Look;
use crate::text::page::wrapping;
use crate::visit::LineState;

pub const ACCENT: Style = Style::new().fg(Color::Cyan).bold();
pub const PROBLEM: Style = Style::new().fg(Color::Indexed(203)).bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dim();
pub const CHOSEN: Style = Style::new().reversed().bold();

pub fn key(event: &Event) -> Option<KeyCode> {
    event.as_key_event().map(|key| key.code)
}

/// The letter that was pressed with Ctrl. With Alt as well it is AltGr, which types a character.
pub fn control(event: &Event) -> Option<char> {
    event.as_key_event().filter(|key| key.modifiers == KeyModifiers::CONTROL)?.code.as_char()
}

pub fn click(event: &Event) -> Option<Position> {
    let mouse = event.as_mouse_event().filter(|mouse| mouse.kind.is_down())?;
    Some(Position::new(mouse.column, mouse.row))
}

/// Where the mouse's button was let go.
pub fn release(event: &Event) -> Option<Position> {
    let mouse = event.as_mouse_event().filter(|mouse| mouse.kind.is_up())?;
    Some(Position::new(mouse.column, mouse.row))
}

/// How far down an event asks to scroll or move, where a page is so many rows.
pub fn rows_down(event: &Event, page: isize) -> Option<isize> {
    match (key(event), event.as_mouse_event().map(|mouse| mouse.kind)) {
        (Some(KeyCode::Down), _) | (_, Some(MouseEventKind::ScrollDown)) => Some(1),
        (Some(KeyCode::Up), _) | (_, Some(MouseEventKind::ScrollUp)) => Some(-1),
        (Some(KeyCode::PageDown), _) => Some(page),
        (Some(KeyCode::PageUp), _) => Some(-page),
        _ => None,
    }
}

/// Edits a line of text by a key or a paste.
pub fn edit(input: &mut Input, event: &Event) {
    if let Event::Paste(text) = event {
        for character in printable(&text.split_whitespace().collect::<Vec<_>>().join(" ")).chars().take(4000) {
            input.handle(InputRequest::InsertChar(character));
        }
        return;
    }
    input.handle(match (key(event), control(event)) {
        (_, Some('u')) => InputRequest::DeleteLine,
        (_, Some('w')) => InputRequest::DeletePrevWord,
        (_, Some('a')) | (Some(KeyCode::Home), _) => InputRequest::GoToStart,
        (_, Some('e')) | (Some(KeyCode::End), _) => InputRequest::GoToEnd,
        (_, Some('h')) | (Some(KeyCode::Backspace), _) => InputRequest::DeletePrevChar,
        (Some(KeyCode::Delete), _) => InputRequest::DeleteNextChar,
        (Some(KeyCode::Left), _) => InputRequest::GoToPrevChar,
        (Some(KeyCode::Right), _) => InputRequest::GoToNextChar,
        (Some(KeyCode::Char(character)), None) => InputRequest::InsertChar(character),
        _ => return,
    });
}

/// Draws a line of text that is being edited, scrolled so that its cursor shows.
pub fn draw_input(frame: &mut Frame, area: Rect, input: &Input) {
    if !area.is_empty() {
        let scroll = input.visual_scroll(usize::from(area.width - 1));
        frame.render_widget(ratatui::widgets::Paragraph::new(input.value()).scroll((0, scroll as u16)), area);
        frame.set_cursor_position((area.x + input.visual_cursor().saturating_sub(scroll) as u16, area.y));
    }
}

/// A key and what it does, for the last line of a screen.
pub fn key_label(key: &'static str, name: &str) -> Line<'static> {
    Line::from(vec![Span::styled(key, STRONG), Span::styled(format!(" {name}"), FAINT)])
}

pub fn line_state(state: LineState, look: Look) -> Span<'static> {
    let (text, style) = match state {
        LineState::Up => ("connected", Style::new().fg(Color::Green)),
        LineState::Reconnecting => ("reconnecting", PROBLEM),
        LineState::Ended => ("disconnected", PROBLEM),
    };
    Span::styled(text, look.style(style))
}

pub fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, wrapping(width.into()));
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// Keeps the first so many lines, and ends the last of them in dots if any were dropped.
pub fn shorten(lines: &mut Vec<Line<'static>>, most: usize, width: u16) {
    const DOTS: &str = "...";
    if lines.len() <= most {
        return;
    }
    lines.truncate(most);
    if let Some(last) = lines.last_mut() {
        let mut text = last.to_string();
        while Line::raw(&text).width() + DOTS.len() > width.into() && text.pop().is_some() {}
        *last = Line::styled(text + DOTS, last.style);
    }
}

/// The first of `total` rows to show, so that row `focus` is as near the middle of `shown` as it can be.
pub fn first_shown(focus: usize, shown: usize, total: usize) -> usize {
    focus.saturating_sub(shown / 2).min(total.saturating_sub(shown))
}

/// The places on the last frame that can be clicked, and what each stands for.
pub struct Hotspots<T>(Vec<(Rect, T)>);

impl<T> Hotspots<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn add(&mut self, area: Rect, meaning: T) {
        self.0.push((area, meaning));
    }

    /// What was clicked. Of two that overlap, the later is on top.
    pub fn hit(&self, event: &Event) -> Option<&T> {
        let at = click(event)?;
        self.0.iter().rfind(|(area, _)| area.contains(at)).map(|(_, meaning)| meaning)
    }

    /// Draws a clickable label at the left of `rest`, and moves `rest` on past it and a gap.
    pub fn button(&mut self, frame: &mut Frame, rest: &mut Rect, label: Line, gap: u16, meaning: T) {
        let area = Rect { width: rest.width.min(label.width() as u16), ..*rest };
        frame.render_widget(label, area);
        self.add(area, meaning);
        let used = rest.width.min(area.width + gap);
        rest.x += used;
        rest.width -= used;
    }
}
