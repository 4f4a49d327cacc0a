//! The game screen's layout, and everything on it but the side panel.

use boardroom_shared::protocol::CommandKind;
use boardroom_shared::text::printable;
use boardroom_shared::view::{Choice, Pick};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span, Text};

use super::GameScreen;
use crate::board::{BoardWidget, Viewport};
use crate::screen::widgets::{self, ACCENT, CHOSEN, FAINT, Hotspots, PROBLEM, STRONG};
use crate::visit::{Action, Hint, LineState, Tone, Venue, words};

/// The side panel's width, and the narrowest window that has one.
const PANEL: u16 = 30;
const PANEL_WINDOW: u16 = 56;
const LARGEST_SCALE: u16 = 3;

impl GameScreen {
    pub fn draw(&mut self, frame: &mut Frame) {
        self.catch_up();
        self.hotspots = Hotspots::new();
        let window = frame.area();
        let page = window.inner(Margin::new(u16::from(window.width >= PANEL_WINDOW), 0));
        // A short window gives up the buttons and the header first, and the line being typed last.
        let from = |height| u16::from(window.height >= height);
        let [header, body, talk, input, buttons] = page.layout(&Layout::vertical([
            Constraint::Length(from(14)),
            Constraint::Fill(1),
            Constraint::Length(from(2) + from(8) + from(12) + 2 * from(32)),
            Constraint::Length(1),
            Constraint::Length(from(16)),
        ]));
        self.draw_header(frame, header);
        if let Some(pager) = &mut self.pager {
            let [text, _, hint] = body.union(talk).layout(&Layout::vertical([
                Constraint::Fill(1),
                Constraint::Max(1),
                Constraint::Max(1),
            ]));
            let how = pager.draw(frame, text, self.look);
            frame.render_widget(Line::styled(how, STRONG), hint);
            self.board = self.board.map(|(_, viewport)| (Rect::ZERO, viewport));
        } else {
            self.draw_body(frame, body);
            self.draw_talk(frame, talk);
        }
        self.draw_input(frame, input);
        self.draw_buttons(frame, buttons);
    }

    fn draw_header(&self, frame: &mut Frame, area: Rect) {
        let room = &self.visit.room;
        let look = self.look;
        // With no panel, the one clock that matters goes here.
        let running = self.visit.running_clock().filter(|_| area.width < PANEL_WINDOW - 2);
        let clock = running.and_then(|seat| self.visit.time_left(seat)).map(words::clock);
        let place = match &self.visit.venue {
            Venue::Offline { .. } => clock.map_or(Line::styled("offline", FAINT), Line::from),
            Venue::Replay(_) => Line::from(format!("replay, move {} of {}", room.standing.ply, room.moves.len())),
            Venue::Online(ticket) => {
                let (state, style) = match self.visit.line.state {
                    LineState::Up => ("connected", Style::new().fg(Color::Green)),
                    LineState::Reconnecting => ("reconnecting", PROBLEM),
                    LineState::Ended => ("disconnected", PROBLEM),
                };
                let start = clock.unwrap_or_else(|| format!("room {}", ticket.code));
                Line::from(vec![format!("{start}, ").into(), Span::styled(state, look.style(style))])
            }
        };
        let [left, right] = area
            .layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(place.width() as u16)]).spacing(2));
        let mut title = Line::from(Span::styled(&room.about.name, look.style(ACCENT)));
        let options = Span::styled(format!("  {}", room.options), FAINT);
        if title.width() + options.width() <= left.width.into() {
            title.push_span(options);
        }
        frame.render_widget(title, left);
        frame.render_widget(place, right);
    }

    /// The board and the panel, together in the middle.
    fn draw_body(&mut self, frame: &mut Frame, area: Rect) {
        let board = &self.visit.room.board;
        let view = self.visit.shown_view();
        let (panel, gap) = if frame.area().width >= PANEL_WINDOW { (PANEL, 3) } else { (0, 0) };
        let space = (area.width.saturating_sub(panel + gap), area.height).into();
        let previous = self.board.map(|(_, viewport)| viewport.origin);
        let viewport = Viewport::fit(board, self.look, space, LARGEST_SCALE, self.visit.is_turned()).follow(
            board,
            previous,
            self.cursor,
        );

        let size = viewport.size();
        let both = area.centered(Constraint::Length(size.width + gap + panel), Constraint::Length(size.height.max(16)));
        let [left, side] =
            both.layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(panel)]).spacing(gap));
        let left = left.centered_vertically(Constraint::Length(size.height));

        let playing = self.visit.can_move();
        let cursor = Some(self.cursor)
            .filter(|_| playing || !viewport.is_whole(board) && view.marks.last.last() != Some(&self.cursor));
        let targets = &self.visit.targets(&self.picker);
        let picked = match &self.visit.hint {
            Hint::Given(squares) if playing && self.picker.squares.is_empty() => squares,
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
                cursor,
            },
            left,
        );
        self.board = Some((left, viewport));
        self.draw_panel(frame, side.inner(Margin::new(0, u16::from(side.height >= 16))));
    }

    /// The latest notes, over a headline: a question if there is one, or else the state of play.
    fn draw_talk(&mut self, frame: &mut Frame, area: Rect) {
        let (headline, style, buttons) = self.headline();
        let mut lines = widgets::wrap(&printable(&headline), area.width, self.look.style(style));
        let needed: usize = buttons.iter().map(|(label, _)| label.width() + 1).sum();
        if !buttons.is_empty() && lines.last().is_some_and(|line| line.width() + 1 + needed > area.width.into()) {
            lines.push(Line::default());
        }
        let used = lines.last().map_or(0, |line| line.width() as u16 + u16::from(line.width() > 0));

        let mut notes: Vec<_> = self.notes.iter().map(|note| (note.text.clone(), note.tone)).collect();
        let vacant = self.visit.ticket().is_some() && self.visit.room.players.iter().any(|player| player.is_free());
        if vacant && notes.iter().all(|(text, tone)| *tone != Tone::Problem && *text != words::invitation(&self.visit))
        {
            notes.push((printable(&words::invitation(&self.visit)), Tone::Remark));
        }
        for (index, (text, tone)) in notes.into_iter().rev().enumerate() {
            let style = if tone == Tone::Problem { self.look.style(PROBLEM) } else { Style::new() };
            let mut note = widgets::wrap(&text, area.width, style);
            let room = usize::from(area.height).saturating_sub(lines.len());
            if index == 0 && tone == Tone::Problem && note.len() > room && buttons.is_empty() {
                // What went wrong matters more than whose turn it is.
                lines.clear();
            } else if note.len() > room {
                break;
            }
            note.append(&mut lines);
            lines = note;
        }
        let fits = lines.len() <= area.height.into();
        let top = area.height.saturating_sub(lines.len() as u16);
        frame.render_widget(Text::from(lines), Rect { y: area.y + top, height: area.height - top, ..area });

        let Some(last) = area.rows().next_back().filter(|_| fits) else { return };
        let [_, mut rest] = last.layout(&Layout::horizontal([Constraint::Length(used), Constraint::Fill(1)]));
        for (label, action) in buttons {
            self.hotspots.button(frame, &mut rest, label, 1, action);
        }
    }

    fn headline(&self) -> (String, Style, Vec<(Line<'static>, Action)>) {
        let button = |label: &str, chosen, action| {
            (Line::styled(format!("[ {label} ]"), if chosen { CHOSEN } else { STRONG }), action)
        };
        let answers = |lean| {
            vec![
                button("Yes", lean == Some(true), Action::typed("yes")),
                button("No", lean == Some(false), Action::typed("no")),
            ]
        };
        let visit = &self.visit;
        if let Some(question) = visit.dialogue.question() {
            return (question.into(), ACCENT, answers(self.answer()));
        }
        if visit.line.state == LineState::Reconnecting {
            return (words::RECONNECTING.into(), PROBLEM, Vec::new());
        }
        let ending = |(index, choice): (usize, &Choice)| {
            let chosen = self.is_choosing_ending() && index == self.ending;
            button(&self.label(choice), chosen, Action::Move(choice.text.clone()))
        };
        let endings: Vec<_> = self.endings().into_iter().enumerate().map(ending).collect();
        match (self.picker.squares.last().map(|&square| visit.room.board.name(square)), words::offer(visit)) {
            (Some(square), _) if endings.is_empty() => (format!("From {square}, where to?"), ACCENT, endings),
            (Some(square), _) => (format!("What goes on {square}?"), ACCENT, endings),
            (None, Some(offer)) if visit.room.awaits_my_answer() => (offer, ACCENT, answers(self.answer())),
            (None, Some(offer)) if !visit.is_looking_back() => (offer, STRONG, endings),
            (None, _) => {
                let notable = visit.room.standing.is_over() || visit.can_move();
                (words::status(visit), if notable { ACCENT } else { STRONG }, endings)
            }
        }
    }

    /// A move as a button names it: by its piece if it has one.
    pub(super) fn label(&self, choice: &Choice) -> String {
        let piece = |pick| if let Pick::Piece(kind) = pick { self.visit.room.board.piece(kind) } else { None };
        choice.picks().into_iter().find_map(piece).map_or_else(|| choice.text.clone(), ToString::to_string)
    }

    fn draw_input(&self, frame: &mut Frame, area: Rect) {
        let [prompt, line] = area.layout(&Layout::horizontal([Constraint::Max(2), Constraint::Fill(1)]));
        frame.render_widget(Span::styled(">", self.look.style(ACCENT)), prompt);
        let visit = &self.visit;
        let tip = match words::sample_move(&visit.room) {
            _ if self.pager.is_some() => String::new(),
            _ if self.is_asked() => "type yes or no, or choose with the arrows and Enter".into(),
            _ if visit.is_looking_back() => "Left and Right step; Esc returns to the game".into(),
            _ if visit.is_replay() => "Left and Right step; type resume, or a move, to play on from here".into(),
            _ if self.is_choosing_ending() => "type it, click it, or choose with the arrows and Enter".into(),
            Some(sample) if visit.room.is_my_turn() => {
                format!("type a move such as {sample}, click, or use the arrows and Enter")
            }
            _ => "type a command, such as help".into(),
        };
        if self.input.value().is_empty() {
            frame.render_widget(Span::styled(tip, FAINT), line);
        }
        widgets::draw_input(frame, line, &self.input);
    }

    fn draw_buttons(&mut self, frame: &mut Frame, mut area: Rect) {
        for (key, name, command) in self.buttons() {
            let label = match key {
                "" => Line::styled(format!("[ {name} ]"), STRONG),
                _ => Line::from(vec![Span::styled(key, STRONG), Span::styled(format!(" {name}"), FAINT)]),
            };
            self.hotspots.button(frame, &mut area, label, 3, Action::typed(command));
        }
    }

    /// Each button's key, its name, and the command that it stands for.
    fn buttons(&self) -> Vec<(&'static str, &'static str, &'static str)> {
        let room = &self.visit.room;
        let mut buttons = vec![("F1", "help", "help")];
        if self.visit.is_looking_back() {
            buttons.extend([("Left", "back", "look back"), ("Right", "next", "look next"), ("Esc", "return", "look")]);
            return buttons;
        }
        if room.allows(CommandKind::Hint) {
            buttons.push(("F2", "hint", "hint"));
        }
        if self.visit.is_replay() {
            buttons.extend([("Left", "back", "back"), ("Right", "next", "next"), ("", "play on", "resume")]);
        } else {
            if room.rules_out(CommandKind::Undo) {
                buttons.push(("F3", "look back", "look back"));
            } else {
                buttons.extend([("^Z", "undo", "undo"), ("^Y", "redo", "redo")]);
            }
            buttons.push(("^S", "save", "save"));
            if room.standing.paused && room.allows(CommandKind::Resume) {
                buttons.push(("", "resume", "resume"));
            }
            if room.standing.is_over() && room.allows(CommandKind::Rematch) {
                buttons.push(("", "rematch", "rematch"));
            }
        }
        buttons.extend([("Esc", "menu", "menu"), ("^C", "quit", "quit")]);
        buttons
    }
}
