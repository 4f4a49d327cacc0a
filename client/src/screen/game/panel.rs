//! The side panel: the players with their clocks and unplayed pieces, the move list, and the chat.

use boardroom_shared::Seat;
use boardroom_shared::text::printable;
use boardroom_shared::view;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::GameScreen;
use crate::screen::widgets::{ACCENT, CHOSEN, FAINT, PROBLEM, STRONG, first_shown, shorten, wrap};
use crate::visit::{Action, MoveList, words};

/// How many moves a row of the list holds.
const ACROSS: usize = 2;

impl GameScreen {
    pub(super) fn draw_panel(&mut self, frame: &mut Frame, area: Rect) {
        let room = &self.visit.room;
        let mut lines = Vec::new();
        let mut focus = 0;
        for seat in self.visit.all_seats() {
            focus = if room.standing.turn == Some(seat) { lines.len() } else { focus };
            lines.extend([Some(self.player_line(seat, area.width)), self.hand_line(seat)].into_iter().flatten());
        }
        let shown = lines.len().min(usize::from(area.height / 2).saturating_sub(1).max(1));
        let [players_title, players, _, moves_title, moves] = area.layout(&Layout::vertical([
            Constraint::Max(1),
            Constraint::Length(shown as u16),
            Constraint::Max(1),
            Constraint::Max(1),
            Constraint::Fill(1),
        ]));
        let title = if shown < lines.len() { format!("Players ({})", room.players.len()) } else { "Players".into() };
        frame.render_widget(Line::styled(title, STRONG), players_title);
        frame.render_widget(Text::from(lines.split_off(first_shown(focus, shown, lines.len()))), players);

        let undone = if room.standing.undone > 0 && !self.visit.is_replay() {
            format!(" ({} undone)", room.standing.undone)
        } else {
            String::new()
        };
        frame.render_widget(Line::styled(format!("Moves{undone}"), STRONG), moves_title);
        let mut said = self.chat_lines(area.width, usize::from(moves.height / 2).saturating_sub(1));
        if !said.is_empty() {
            said.insert(0, Line::styled("Chat", STRONG));
        }
        let [moves, chat] =
            moves.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(said.len() as u16)]));
        frame.render_widget(Text::from(said), chat);
        self.draw_moves(frame, moves);
    }

    /// The latest lines of chat that fit, each from its start.
    fn chat_lines(&self, width: u16, height: usize) -> Vec<Line<'static>> {
        let mut shown = Vec::new();
        for line in self.visit.room.chat.iter().rev().filter(|_| !self.visit.is_muted()) {
            let mut lines = wrap(&printable(&words::chat_line(line)), width, Style::new());
            if !shown.is_empty() && shown.len() + lines.len() > height {
                break;
            }
            shorten(&mut lines, height, width);
            lines.append(&mut shown);
            shown = lines;
        }
        shown
    }

    /// The piece that stands for a seat, with a space after it.
    fn token(&self, seat: Seat) -> Vec<Span<'static>> {
        let board = &self.visit.room.board;
        let piece = board.sides.get(seat.index()).and_then(|side| board.piece(side.token?));
        piece.map(|piece| vec![self.look.token(piece), " ".into()]).unwrap_or_default()
    }

    fn player_line(&self, seat: Seat, width: u16) -> Line<'static> {
        let visit = &self.visit;
        let standing = &self.visit.room.standing;
        let to_move = standing.awaited().contains(seat);
        let has_won = standing.outcome.as_ref().is_some_and(|outcome| outcome.winners.contains(seat));
        let won = has_won && !words::narrator(&visit.room).is_shared(seat);
        let pointer = if to_move { self.look.either("▸ ", "> ") } else { "  " };
        let mut line = Line::from(Span::styled(pointer, self.look.style(ACCENT)));
        line.extend(self.token(seat));
        line.push_span(Span::styled(seat.to_string(), if to_move || won { STRONG } else { Style::new() }));

        let score = visit.shown_view().marks.exact_scores().get(seat.index()).copied();
        line.extend(score.map(|score| Span::styled(format!(": {score}"), STRONG)));

        let remarks = [words::whereabouts(visit, seat), won.then_some("won")].into_iter().flatten();
        let remarks = remarks.collect::<Vec<_>>().join(", ");
        let remarks = if remarks.is_empty() { remarks } else { format!(" ({remarks})") };
        // A long name gives way, so that it cannot hide that its owner is away.
        let mut name = words::name(&visit.room, seat).map(|name| format!("  {name}")).unwrap_or_default();
        while line.width() + Span::raw(&name).width() + remarks.len() > width.into() && name.pop().is_some() {}
        line.extend([name.into(), Span::styled(remarks, FAINT)]);
        line
    }

    /// The seat's clock, its role and its unplayed pieces, or at the end its new rating.
    fn hand_line(&self, seat: Seat) -> Option<Line<'static>> {
        if let Some(rating) = words::rating(&self.visit.room, seat) {
            return Some(Line::from(format!("    rated {rating}")));
        }
        let board = &self.visit.room.board;
        let hands = &self.visit.shown_view().marks.hands;
        let role = board.sides.get(seat.index()).and_then(|side| side.role.as_ref());
        let hand = hands.get(seat.index());
        let left = self.visit.time_left(seat);
        // A card table has the facts beside each seat.
        let is_told_here = self.visit.room.players.len() <= 2 || board.layout != view::Layout::Cloth;
        let facts = self.visit.shown_view().marks.facts.get(seat.index()).filter(|_| is_told_here);
        // The parts of a count leave no room for a clock.
        let facts = facts.filter(|_| left.is_none() || self.visit.shown_view().marks.territory.is_empty());
        if role.is_none() && hand.is_none() && left.is_none() && facts.is_none() {
            return None;
        }
        let mut line = Line::from("    ");
        let style = match left.filter(|_| self.visit.is_on_the_clock(seat)) {
            Some(left) if self.visit.room.clock_of(seat).is_some_and(|clock| clock.reading(left).0.as_secs() < 10) => {
                CHOSEN.patch(self.look.style(PROBLEM))
            }
            Some(_) => CHOSEN,
            None => Style::new(),
        };
        line.extend(self.visit.clock_face(seat).into_iter().flat_map(|face| [Span::styled(face, style), " ".into()]));
        let role = role.filter(|_| left.is_none() || hand.is_none());
        line.extend(role.map(|role| Span::styled(format!("{role} "), FAINT)));
        line.extend(facts.map(|facts| Span::raw(printable(facts))));
        let pieces = hand.into_iter().flatten().filter_map(|&kind| board.piece(kind));
        line.extend(pieces.flat_map(|piece| [" ".into(), self.look.token(piece)]));
        Some(line)
    }

    /// The moves around the one on the board. A click on one looks at it, or in a replay goes there.
    fn draw_moves(&mut self, frame: &mut Frame, area: Rect) {
        let room = &self.visit.room;
        let ply = self.visit.shown_ply();
        let verb = if self.visit.is_replay() { "goto" } else { "look" };
        let digits = room.moves.len().to_string().len();
        let across = if digits > 3
            || area.width < if room.board.pairs_after.is_some() { 24 } else { 28 }
            || room.about.is_uncertain()
        {
            1
        } else {
            ACROSS
        };
        let list = MoveList::of(room);
        let first =
            first_shown(list.row_of(ply.saturating_sub(1)) / across, area.height.into(), list.len().div_ceil(across));
        let width = area.width / across as u16;
        let cells =
            area.rows().flat_map(|row| (0..across as u16).map(move |at| Rect { x: row.x + at * width, width, ..row }));
        for ((index, text), cell) in list.from(first * across).zip(cells) {
            let number = room.board.move_number(index);
            let is_second = number.ends_with("...") && cell.x > area.x;
            let mut line = Line::from(Span::styled(
                if is_second { String::new() } else { format!("{number:>0$} ", digits + 1) },
                FAINT,
            ));
            let mover = room.mover(index).filter(|_| room.board.pairs_after.is_none());
            line.extend(mover.into_iter().flat_map(|seat| self.token(seat)));
            line.push_span(match index + 1 {
                number if number == ply => Span::styled(text, CHOSEN),
                number if number > room.standing.ply || room.mover(index).is_none() => Span::styled(text, FAINT),
                _ => Span::raw(text),
            });
            let is_cut = line.width() > cell.width.into();
            frame.render_widget(line, cell);
            if is_cut {
                frame.render_widget(Line::from(self.look.either("…", "~")).right_aligned(), cell);
            }
            self.hotspots.add(cell, Action::typed(format!("{verb} {}", index + 1)));
        }
    }
}
