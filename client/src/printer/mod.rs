//! Printing for line mode and the subcommands. Other people's text is made harmless here.

mod listing;

use std::io::{self, IsTerminal, Write};

use boardroom_shared::Square;
use boardroom_shared::text::{list, printable};
use boardroom_shared::view::Picker;
use ratatui::backend::IntoCrossterm;
use ratatui::buffer::{Buffer, Cell};
use ratatui::crossterm::cursor::MoveTo;
use ratatui::crossterm::style::{ContentStyle, Print};
use ratatui::crossterm::terminal::{Clear, ClearType};
use ratatui::crossterm::{execute, terminal};
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use crate::board::{BoardWidget, Look, Viewport};
use crate::tabletop;
use crate::text::page::{Page, wrapping};
use crate::text::rows::{Row, RowKind};
use crate::visit::{Visit, scene};

/// The space for a board when output is not a terminal.
const PAPER: Size = Size::new(80, 34);
/// The space for a board that is no grid.
const TABLE: Size = Size::new(56, 17);
/// The lines that a terminal needs for what is said around a board.
const AROUND_BOARD: u16 = 5;

pub struct Printer {
    pub look: Look,
    /// The origin of the last board, so that a large one scrolls rather than jumps.
    origin: Option<Square>,
}

impl Printer {
    pub fn new(look: Look) -> Self {
        Self { look, origin: None }
    }

    pub fn line(&mut self, text: &str) -> io::Result<()> {
        let text = printable(text);
        let width = window().map_or(usize::MAX, |size| size.width.into());
        textwrap::wrap(&text, wrapping(width).break_words(false))
            .iter()
            .try_for_each(|line| writeln!(io::stdout(), "{line}"))
    }

    pub fn page(&mut self, page: &Page) -> io::Result<()> {
        for line in page.lines(window().map_or(100, |size| size.width.min(100).into())) {
            if let Some(span) = line.styled(self.look, Style::new().bold()) {
                self.spans([span])?;
            }
        }
        Ok(())
    }

    /// The width that rows are fitted to. In a pipe nothing is wrapped or cut short.
    pub fn width(&self) -> usize {
        window().map_or(u16::MAX, |size| size.width).into()
    }

    /// Writes rows after an empty line.
    pub fn rows(&mut self, rows: &[Row]) -> io::Result<()> {
        self.line("")?;
        rows.iter().try_for_each(|row| {
            let style = if row.kind == RowKind::Plain { Style::new() } else { Style::new().bold() };
            self.spans([Span::styled(printable(&row.text), style)])
        })
    }

    /// Rings the terminal's bell, if output goes to one.
    pub fn ring(&mut self) -> io::Result<()> {
        window().map_or(Ok(()), |_| execute!(io::stdout(), Print('\u{7}')))
    }

    /// Draws the board around `focus` or else the last move, and the unplayed pieces.
    pub fn board(&mut self, visit: &Visit, focus: Option<Square>) -> io::Result<()> {
        let board = &visit.room.board;
        let view = visit.shown_view();
        let look = self.look;
        let space = window().map_or(PAPER, |size| Size::new(size.width, size.height.saturating_sub(AROUND_BOARD)));
        if !visit.has_grid() {
            let height = if visit.has_plane() { tabletop::least_size(board).height } else { TABLE.height };
            self.sheet(&visit.scene(look).draw(Size::new(space.width.min(TABLE.width), height)).sheet)?;
            return scene::standing(visit).iter().try_for_each(|line| self.line(line));
        }
        let middle = Square::new(board.columns / 2, board.rows / 2);
        let focus = focus.or(view.marks.last.last().copied()).unwrap_or(middle);
        let viewport = Viewport::fit(board, look, space, 0..=1, visit.is_turned()).follow(board, self.origin, focus);
        self.origin = Some(viewport.origin);

        let targets = visit.targets(&Picker::default());
        let mut sheet = Buffer::empty(viewport.size().into());
        BoardWidget {
            tentative: &Default::default(),
            board,
            view,
            links: visit.shown_links(),
            viewport,
            look,
            targets: &targets,
            picked: &[],
            cursor: None,
        }
        .render(sheet.area, &mut sheet);
        self.sheet(&sheet)?;
        if !viewport.is_whole(board) {
            let first = viewport.origin;
            let last = viewport.last();
            self.line(&format!("Showing {first} to {last} of {} by {} squares.", board.columns, board.rows))?;
        }
        if !view.marks.scores.is_empty() {
            self.line(&format!("The score is {}.", list(&view.marks.scores, "to")))?;
        }
        for (seat, hand) in view.marks.hands.iter().enumerate() {
            let tokens =
                hand.iter().filter_map(|&kind| board.piece(kind)).flat_map(|piece| [" ".into(), look.token(piece)]);
            self.spans(std::iter::once(format!("Player {} has left:", seat + 1).into()).chain(tokens))?;
        }
        Ok(())
    }

    /// Takes what one player has seen off the screen, before the next looks at it.
    pub fn wipe(&mut self) -> io::Result<()> {
        window()
            .map_or(Ok(()), |_| execute!(io::stdout(), Clear(ClearType::All), Clear(ClearType::Purge), MoveTo(0, 0)))
    }

    fn sheet(&self, sheet: &Buffer) -> io::Result<()> {
        let run = |cells: &[Cell]| Span::styled(cells.iter().map(Cell::symbol).collect::<String>(), cells[0].style());
        let mut rows = sheet.content.chunks(sheet.area.width.into());
        rows.try_for_each(|row| self.spans(row.chunk_by(|a, b| a.style() == b.style()).map(run)))
    }

    fn spans<'a>(&self, spans: impl IntoIterator<Item = Span<'a>>) -> io::Result<()> {
        let paint = |span: Span| match self.look.colour {
            true => IntoCrossterm::<ContentStyle>::into_crossterm(span.style).apply(span.content).to_string(),
            false => span.content.into(),
        };
        writeln!(io::stdout(), "{}", spans.into_iter().map(paint).collect::<String>().trim_end())
    }
}

/// The terminal's size, if output goes to one that knows it.
fn window() -> Option<Size> {
    io::stdout().is_terminal().then(terminal::size)?.ok().filter(|&(width, _)| width > 0).map(Size::from)
}
