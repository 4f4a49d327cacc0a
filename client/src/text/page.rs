//! Pages of text, and fitting them to a width.

use boardroom_shared::text::printable;
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::board::Look;

/// Text that has yet to be fitted to a width.
#[derive(Clone, Default)]
pub struct Page(Vec<Part>);

#[derive(Clone)]
enum Part {
    Heading(String),
    Text(String),
    /// A term, and what it means in a second column.
    Row(String, String),
    /// Lines of block characters, which are not wrapped.
    Picture(String),
}

/// One line of a page that has been fitted.
pub struct PageLine {
    pub text: String,
    pub kind: LineKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Text,
    Heading,
    Picture,
}

impl PageLine {
    /// The line as this terminal can show it, if it can. A picture is dark on light, as cameras expect of a QR code.
    pub fn styled(self, look: Look, heading: Style) -> Option<Span<'static>> {
        let style = match self.kind {
            LineKind::Text => Style::new(),
            LineKind::Heading => heading,
            LineKind::Picture if look.ascii => return None,
            LineKind::Picture if look.colour => Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(231)),
            LineKind::Picture => Style::new().reversed(),
        };
        Some(Span::styled(self.text, style))
    }
}

impl Page {
    pub fn heading(mut self, text: impl Into<String>) -> Self {
        self.0.push(Part::Heading(text.into()));
        self
    }

    pub fn text(mut self, text: impl Into<String>) -> Self {
        self.0.push(Part::Text(text.into()));
        self
    }

    pub fn rows<T: Into<String>, M: Into<String>>(mut self, rows: impl IntoIterator<Item = (T, M)>) -> Self {
        self.0.extend(rows.into_iter().map(|(term, meaning)| Part::Row(term.into(), meaning.into())));
        self
    }

    pub fn picture(mut self, lines: &str) -> Self {
        self.0.push(Part::Picture(lines.into()));
        self
    }

    /// With half of its top margin, the code of a seat's link fits a window of 24 lines.
    pub fn qr_code(self, link: &str) -> Self {
        let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else { return self };
        let picture = code.render::<Dense1x2>().build();
        self.picture(picture.split_once('\n').map_or("", |(_, rest)| rest))
    }

    pub fn has_picture(&self) -> bool {
        self.0.iter().any(|part| matches!(part, Part::Picture(_)))
    }

    pub fn then(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn lines(&self, width: usize) -> Vec<PageLine> {
        let term = |part: &Part| if let Part::Row(term, _) = part { term.chars().count() } else { 0 };
        let column = self.0.iter().map(term).max().unwrap_or(0) + 4;
        let mut lines = Vec::new();
        let mut previous = None;
        for part in &self.0 {
            if !matches!(
                (previous, part),
                (None | Some(&Part::Heading(_)), _) | (Some(Part::Row(..)), Part::Row(..)) | (_, Part::Picture(_))
            ) {
                lines.push(PageLine { text: String::new(), kind: LineKind::Text });
            }
            let (text, indent) = match part {
                Part::Picture(picture) => {
                    lines.extend(picture.lines().map(|line| PageLine { text: line.into(), kind: LineKind::Picture }));
                    previous = Some(part);
                    continue;
                }
                Part::Heading(text) | Part::Text(text) => (printable(text), String::new()),
                Part::Row(term, meaning) => {
                    (printable(&format!("{:column$}{meaning}", format!("  {term}"))), " ".repeat(column.min(width / 2)))
                }
            };
            let wrapped = textwrap::wrap(&text, wrapping(width).subsequent_indent(&indent));
            let kind = if matches!(part, Part::Heading(_)) { LineKind::Heading } else { LineKind::Text };
            lines.extend(wrapped.into_iter().map(|text| PageLine { text: text.into(), kind }));
            previous = Some(part);
        }
        lines
    }
}

/// Wraps at spaces only, so that flags, links and moves stay whole.
pub fn wrapping<'a>(width: usize) -> textwrap::Options<'a> {
    textwrap::Options::new(width.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation)
}
