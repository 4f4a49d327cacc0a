//! What is said below the board: the latest notes, over a headline.

use boardroom_shared::text::printable;
use boardroom_shared::view::{Choice, Pick};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::Clear;

use super::GameScreen;
use super::choices::{Button, ButtonRows};
use crate::screen::widgets::{self, ACCENT, CHOSEN, PROBLEM, STRONG};
use crate::visit::{Action, LineState, Note, Tone, words};

impl GameScreen {
    /// The lines that the headline needs. It is never cut off, so the board makes way for it.
    pub(super) fn headline_height(&self, area: Rect) -> u16 {
        self.fitted_headline(area).0.len() as u16
    }

    /// Draws in the last `height` lines of an area. Only a problem that needs more goes over the ones above.
    pub(super) fn draw_talk(&mut self, frame: &mut Frame, area: Rect, height: u16) {
        let (mut lines, buttons) = self.fitted_headline(area);
        let used = lines.last().map_or(0, |line| line.width() as u16 + u16::from(line.width() > 0));
        for (index, Note { tone, text }) in self.notes_to_show().into_iter().rev().enumerate() {
            let is_problem = tone == Tone::Problem;
            let style = if is_problem { self.look.style(PROBLEM) } else { Style::new() };
            let limit = if index == 0 && is_problem { area.height } else { height };
            let space = usize::from(limit).saturating_sub(lines.len());
            let mut note = widgets::wrap(&text, area.width, style);
            if note.len() > space && index > 0 {
                break;
            }
            widgets::shorten(&mut note, space, area.width);
            note.append(&mut lines);
            lines = note;
        }
        let fits = lines.len() <= area.height.into();
        let top = area.height.saturating_sub(lines.len() as u16);
        let covered = Rect { y: area.y + top, height: area.height - top, ..area };
        frame.render_widget(Clear, covered);
        frame.render_widget(Text::from(lines), covered);

        if fits {
            let height = buttons.height();
            let place =
                Rect { x: area.x + used, y: area.bottom() - height, width: area.width.saturating_sub(used), height };
            buttons.draw(frame, place, &mut self.hotspots);
        }
    }

    fn notes_to_show(&self) -> Vec<Note> {
        let mut notes = self.notes.clone();
        let invitation = printable(&words::invitation(&self.visit));
        let is_vacant = self.visit.ticket().is_some() && self.visit.room.players.iter().any(|player| player.is_free());
        let is_challenge = self.visit.room.challenge.as_ref().is_some_and(|challenge| !challenge.waiting.is_empty());
        if is_vacant && !is_challenge && notes.iter().all(|note| note.tone != Tone::Problem && note.text != invitation)
        {
            notes.push(Note { tone: Tone::Remark, text: invitation });
        }
        notes
    }

    /// The headline's lines, the last of which have space for its buttons.
    fn fitted_headline(&self, area: Rect) -> (Vec<Line<'static>>, ButtonRows) {
        let (headline, style, buttons) = self.headline();
        let mut lines = widgets::wrap(&printable(&headline), area.width, self.look.style(style));
        let needed: usize = buttons.iter().map(|(label, _)| label.width() + 1).sum();
        let is_beside = lines.last().is_some_and(|line| line.width() + 1 + needed <= area.width.into());
        let rows = ButtonRows::fit(buttons, area.as_size());
        if !is_beside {
            lines.retain(|line| line.width() > 0);
            lines.extend((0..rows.height()).map(|_| Line::default()));
        }
        (lines, rows)
    }

    /// A question if there is one, or else the state of play.
    fn headline(&self) -> (String, Style, Vec<Button>) {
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
        if visit.handover().is_some() {
            return (String::new(), ACCENT, vec![button("Show the hand", true, Action::typed("ready"))]);
        }
        if let Some(premove) = visit.premove_status().filter(|_| !visit.room.awaits_my_answer()) {
            let cancel = button("Cancel", false, Action::CancelPremove);
            return (format!("{} {premove}", words::status(visit)), STRONG, vec![cancel]);
        }
        let draft = &visit.drafting.draft;
        let back = button("Take back", false, Action::StepBack);
        match (&visit.drafting.whole, draft.held.last()) {
            _ if visit.room.awaits_my_answer() || visit.is_looking_back() || visit.has_moved_ahead() => {}
            _ if let Some(text) = visit.whole_move().filter(|_| visit.playable_view().marks.ready) => {
                let others =
                    self.endings().into_iter().map(|it| button(&it.text, false, Action::Move(it.text.clone())));
                let buttons = [button("Confirm", true, Action::Move(text))].into_iter().chain(others);
                return (words::status(visit), ACCENT, buttons.collect());
            }
            (Some(text), _) => {
                return (text.clone(), ACCENT, vec![button("Confirm", true, Action::Move(text.clone())), back]);
            }
            (None, Some(&held)) => return (self.question_after(held), ACCENT, vec![back]),
            (None, None) if !draft.taken.is_empty() => return (words::status(visit), ACCENT, vec![back]),
            (None, None) => {}
        }
        let ending = |(index, choice): (usize, &Choice)| {
            let chosen = self.is_choosing_ending() && index == self.ending;
            button(&self.label(choice), chosen, Action::Move(choice.text.clone()))
        };
        let endings: Vec<_> = self.endings().into_iter().enumerate().map(ending).collect();
        match (self.picker.squares.last().map(|&square| visit.room.board.name(square)), words::offer(visit)) {
            (Some(square), _) if endings.is_empty() => match self.picker.end {
                Some(end) => (format!("From {square}, which way to {}?", visit.room.board.name(end)), ACCENT, endings),
                None => (format!("From {square}, where to?"), ACCENT, endings),
            },
            (Some(square), _) => (format!("What goes on {square}?"), ACCENT, endings),
            (None, Some(offer)) if visit.room.awaits_my_answer() => (offer, ACCENT, answers(self.answer())),
            (None, Some(offer)) if !visit.is_looking_back() && visit.supposition.is_none() => (offer, STRONG, endings),
            (None, _) => {
                let notable = visit.room.standing.is_over() || visit.can_move();
                (words::status(visit), if notable { ACCENT } else { STRONG }, endings)
            }
        }
    }

    /// What is asked of a player who has begun a move.
    fn question_after(&self, held: Pick) -> String {
        let visit = &self.visit;
        let wants_piece = visit.pointable().first().is_some_and(|next| next.piece().is_some());
        let piece =
            || held.piece().and_then(|kind| visit.room.board.piece(kind)).map(ToString::to_string).unwrap_or_default();
        let is_occupied =
            |pick: &Pick| pick.square().is_some_and(|square| visit.shown_view().pieces.contains_key(&square));
        match held.square() {
            Some(square) if wants_piece => format!("What goes on {}?", visit.name_of(square)),
            Some(square) if is_occupied(&held) => {
                format!("From {}, where to?", visit.name_of(square))
            }
            Some(square) if visit.pointable().iter().all(is_occupied) => {
                format!("{}, and then which piece?", visit.name_of(square))
            }
            Some(square) => format!("{}, and then which other place?", visit.name_of(square)),
            None if wants_piece => format!("{}, and then?", piece()),
            None => format!("Where does the {} go?", piece()),
        }
    }

    /// A move as a button names it: by its piece if it has one.
    fn label(&self, choice: &Choice) -> String {
        let piece = choice.picks().into_iter().find_map(|pick| self.visit.room.board.piece(pick.piece()?));
        piece.map_or_else(|| choice.text.clone(), ToString::to_string)
    }
}
