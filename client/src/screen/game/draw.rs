//! The game screen's layout, with its header, its board and its prompt.

use boardroom_shared::text::printable;
use boardroom_shared::view::{self};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::{GameScreen, Pager};
use crate::board::{BoardWidget, Map, MapWidget, Viewport, Zoom};
use crate::screen::widgets::{self, ACCENT, FAINT, Hotspots, STRONG};
use crate::tabletop;
use crate::text::rows::clipped;
use crate::visit::{Hint, Venue, words};

/// The side panel's width, and how far it gives way to a board of full-sized squares, and of small ones.
pub(super) const PANEL: u16 = 30;
const NARROW_PANEL: u16 = 24;
pub(super) const NARROWEST_PANEL: u16 = 18;
/// The narrowest window that has a panel.
pub(super) const PANEL_WINDOW: u16 = 56;
const LARGEST_SCALE: u16 = 3;

impl GameScreen {
    pub fn draw(&mut self, frame: &mut Frame) {
        self.catch_up();
        if let Some(page) = self.visit.take_analysis(Some(self.look)) {
            self.pager = Some(Pager::new(page));
        }
        self.hotspots = Hotspots::new();
        let window = frame.area();
        let page = window.inner(Margin::new(u16::from(window.width >= PANEL_WINDOW), 0));
        // A short window gives up the buttons and the header first, and the line being typed last.
        let from = |height| u16::from(window.height >= height);
        let [header, middle, input, buttons] = page.layout(&Layout::vertical([
            Constraint::Length(from(14)),
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(from(16)),
        ]));
        let has_picture = self.pager.as_ref().is_some_and(Pager::has_picture);
        if !has_picture {
            self.draw_header(frame, header);
        }
        if let Some(pager) = &mut self.pager {
            let area = if has_picture { header.union(middle) } else { middle };
            let [text, hint] = area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Max(1)]));
            let how = pager.draw(frame, text, self.look);
            frame.render_widget(Line::styled(how, STRONG), hint);
            self.board = self.board.map(|(_, viewport)| (Rect::ZERO, viewport));
            self.map = self.map.map(|(_, map)| (Rect::ZERO, map));
            self.table.hide();
        } else {
            let usual = from(2) + from(8) + from(12) + 2 * from(32);
            // The notes give up a line if the board can then keep its full-sized squares.
            let is_one_short = middle.height.saturating_sub(usual) + 1 == self.whole_size(1).height;
            let wanted = match self.visit.has_plane() {
                true => usual.min(middle.height.saturating_sub(tabletop::least_size(&self.visit.room.board).height)),
                false => usual - u16::from(is_one_short && usual > 2),
            };
            let talk = wanted.max(self.headline_height(middle));
            let body = Rect { height: middle.height.saturating_sub(talk), ..middle };
            if self.visit.has_grid() && self.visit.handover().is_none() {
                self.draw_body(frame, body);
            } else {
                self.draw_table(frame, body);
            }
            self.draw_talk(frame, middle, middle.height - body.height);
        }
        self.draw_input(frame, input);
        self.draw_buttons(frame, buttons);
    }

    fn draw_header(&self, frame: &mut Frame, area: Rect) {
        let room = &self.visit.room;
        let look = self.look;
        // With no panel, the one clock that matters goes here.
        let running = room
            .clocks
            .as_ref()
            .and_then(|clocks| room.my_turn().filter(|&seat| clocks.is_running(seat)).or(clocks.running));
        let running = running.filter(|_| area.width < PANEL_WINDOW - 2);
        let clock = running.and_then(|seat| self.visit.clock_face(seat));
        let place = match &self.visit.venue {
            Venue::Offline { .. } => clock.map_or(Line::styled("offline", FAINT), Line::from),
            Venue::Replay(_) => Line::from(format!("replay, move {} of {}", room.standing.ply, room.moves.len())),
            Venue::Copy(_) => Line::from(format!("a copy, at move {}", room.standing.ply)),
            Venue::Online(ticket) => {
                let board = room.tournament.as_ref().map(|fixture| words::place_in_tournament(&fixture.booking));
                let start = clock.or(board).unwrap_or_else(|| format!("room {}", ticket.code));
                Line::from(vec![format!("{start}, ").into(), widgets::line_state(self.visit.line.state, look)])
            }
        };
        let [left, right] = area
            .layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(place.width() as u16)]).spacing(2));
        let name = match &room.tournament {
            Some(fixture) => clipped(&fixture.booking.name, usize::from(left.width) * 2 / 3),
            None => words::game_name(room),
        };
        let mut title = Line::from(Span::styled(name, look.style(ACCENT)));
        let caption = printable(&self.visit.shown_view().marks.caption);
        let options = match caption.as_str() {
            "" if room.tournament.is_some() => Span::styled(format!("  {}", words::game_name(room)), FAINT),
            "" => Span::styled(format!("  {}", room.settings), FAINT),
            caption => Span::raw(format!("  {caption}")),
        };
        if title.width() + options.width() <= left.width.into() {
            title.push_span(options);
        }
        frame.render_widget(title, left);
        frame.render_widget(place, right);
    }

    /// The space that the whole board needs at a scale.
    fn whole_size(&self, scale: u16) -> Size {
        Viewport::fit(&self.visit.room.board, self.look, Size::new(u16::MAX, u16::MAX), scale..=scale, false).size()
    }

    /// The board and the panel, together in the middle.
    fn draw_body(&mut self, frame: &mut Frame, area: Rect) {
        let spare = |scale| area.width.saturating_sub(self.whole_size(scale).width + 2);
        let (panel, gap) = match (spare(1), spare(0)) {
            _ if frame.area().width < PANEL_WINDOW => (0, 0),
            (narrow @ NARROW_PANEL..=PANEL, _) | (_, narrow @ NARROWEST_PANEL..=PANEL) => (narrow, 2),
            _ => (PANEL, 3),
        };
        let space = Size::new(area.width.saturating_sub(panel + gap), area.height);
        let board = &self.visit.room.board;
        let is_turned = self.visit.is_turned();
        let scales = match self.zoom {
            Zoom::Close => 1..=LARGEST_SCALE,
            Zoom::Small => 0..=0,
            _ => 0..=LARGEST_SCALE,
        };
        let previous = self.board.map(|(_, viewport)| viewport.origin);
        let viewport = Viewport::fit(board, self.look, space, scales, is_turned);
        let viewport = viewport.follow(board, previous, self.cursor);
        let map = Map::fit(board, self.zoom, space, self.cursor, is_turned);

        let size = map.map_or(viewport.size(), |map| map.size());
        let [left, side] = beside_panel(area, size, panel, gap);
        match map {
            Some(map) => frame.render_widget(
                MapWidget { map, view: self.visit.shown_view(), cursor: self.cursor, look: self.look },
                left,
            ),
            None => self.draw_board(frame, left, viewport),
        }
        self.board = Some((left, viewport));
        self.map = map.map(|map| (left, map));
        self.draw_panel(frame, side.inner(Margin::new(0, u16::from(side.height >= 16))));
    }

    fn draw_board(&self, frame: &mut Frame, area: Rect, viewport: Viewport) {
        let board = &self.visit.room.board;
        let view = self.visit.shown_view();
        let playing = self.visit.can_move();
        let cursor = Some(self.cursor).filter(|_| {
            self.visit.can_point() || !viewport.is_whole(board) && view.marks.last.last() != Some(&self.cursor)
        });
        // Most of a side's men can move on tiles, so marking them all would say nothing.
        let is_unmarked = board.layout == view::Layout::Tiles && self.picker.squares.is_empty();
        let targets = &if is_unmarked { Vec::new() } else { self.visit.targets(&self.picker) };
        let picked = match &self.visit.hint {
            Hint::Given { squares, .. } if playing && self.picker.squares.is_empty() => squares,
            _ => &self.picker.squares,
        };
        frame.render_widget(
            BoardWidget {
                board,
                view,
                links: self.visit.shown_links(),
                viewport,
                look: self.look,
                targets,
                picked,
                tentative: &self.visit.tentative(),
                cursor,
            },
            area,
        );
    }

    fn draw_input(&self, frame: &mut Frame, area: Rect) {
        let [prompt, line] = area.layout(&Layout::horizontal([Constraint::Max(2), Constraint::Fill(1)]));
        frame.render_widget(Span::styled(">", self.look.style(ACCENT)), prompt);
        let visit = &self.visit;
        let tip = match words::sample_move(&visit.room) {
            _ if self.pager.is_some() => String::new(),
            _ if self.is_asked() => "type yes or no, or choose with the arrows and Enter".into(),
            _ if visit.ended_at().is_some() => {
                "back to the tournament in a moment; Esc goes now, and typing stays".into()
            }
            _ if self.map.is_some() => format!("the cursor is on {}; + zooms in, and a click goes there", self.cursor),
            _ if visit.is_looking_back() => "Left and Right step; Esc returns to the game".into(),
            _ if visit.is_replay() => "Left and Right step; type resume, or a move, to play on from here".into(),
            _ if visit.handover().is_some() => "press Enter".into(),
            _ if visit.supposition.is_some() => "a move here only adds to the line; Esc returns to the game".into(),
            _ if visit.room.view.marks.ready && visit.can_move() => {
                "Space or a click changes a mark; Enter confirms".into()
            }
            _ if visit.whole_move().is_some() => "Enter confirms; Backspace takes a step back".into(),
            _ if self.is_choosing_ending() => "type it, click it, or choose with the arrows and Enter".into(),
            Some(sample) if visit.can_move() => {
                let sample = printable(&sample);
                format!("type a move such as {sample}, click, or use the arrows and Enter")
            }
            _ if visit.can_premove() => "type or point at your next move, or type a command such as help".into(),
            _ => "type a command, such as help".into(),
        };
        if self.prompt.is_empty() {
            let mut lines = widgets::wrap(&tip, line.width, FAINT);
            widgets::shorten(&mut lines, 1, line.width);
            frame.render_widget(Text::from(lines), line);
        }
        widgets::draw_input(frame, line, &self.prompt.input);
    }
}

/// Places a board of this size and a panel of this width side by side, in the middle of the area.
pub(super) fn beside_panel(area: Rect, board: Size, panel: u16, gap: u16) -> [Rect; 2] {
    let both = area.centered(Constraint::Length(board.width + gap + panel), Constraint::Length(board.height.max(16)));
    let [left, side] = both.layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(panel)]).spacing(gap));
    [left.centered_vertically(Constraint::Length(board.height)), side]
}
