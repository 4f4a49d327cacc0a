//! Pointing at a board that is no grid, where a move is one pick or is built in steps with the room's help.

use std::collections::VecDeque;

use boardroom_shared::protocol::Command;
use boardroom_shared::view::{Change, Choice, Draft, Layout, Pick, View};

use super::{Action, Hint, Next, Visit};

#[derive(Default)]
pub struct Drafting {
    pub draft: Draft,
    /// The move that the steps make, once it is whole.
    pub whole: Option<String>,
    /// How the board would look after them.
    pub(super) preview: Option<View>,
    /// The steps that have been put to the room.
    asked: Option<Vec<Vec<Pick>>>,
    /// What has been pointed at while its answer is on the way.
    waiting: VecDeque<Pick>,
}

impl Visit {
    pub fn has_grid(&self) -> bool {
        matches!(self.room.board.layout, Layout::Grid | Layout::Tiles)
    }

    /// Whether the board is all cells that a cursor can roam, though not as squares.
    pub fn has_plane(&self) -> bool {
        matches!(self.room.board.layout, Layout::Crossings | Layout::Hexagons)
    }

    /// Whether the cursor goes over every cell, and not only from one thing that can be picked to the next.
    pub fn cursor_roams(&self) -> bool {
        self.has_plane() && self.pointable().iter().all(|pick| pick.square().is_some())
    }

    /// The move that can be confirmed now.
    pub fn whole_move(&self) -> Option<String> {
        let marks = &self.playable_view().marks;
        let drafted = self.drafting.whole.clone().filter(|_| !self.has_moved_ahead());
        drafted.or_else(|| (marks.ready && self.can_move()).then(|| marks.example.clone()))
    }

    /// Whether this is the latest pick of a move or a premove that needs more, or of those that wait for the room.
    pub fn is_holding(&self, pick: Pick) -> bool {
        let latest = self.drafting.waiting.back().or(self.drafting.draft.held.last()).copied();
        latest.or(self.lifted().map(Pick::Square)) == Some(pick)
    }

    /// What can be pointed at next.
    pub fn pointable(&self) -> Vec<Pick> {
        let marks = &self.shown_view().marks;
        let listed = marks.choices.iter().map(Choice::picks);
        let routes = Vec::from_iter(marks.steps.iter().cloned().chain(listed));
        if self.can_move() { self.drafting.draft.targets(&routes) } else { Vec::new() }
    }

    /// What a typed name points at, if that only begins a listed move or goes on with one.
    pub fn begun_by(&self, line: &str) -> Option<Pick> {
        let (board, view) = (&self.room.board, self.playable_view());
        let is_typed = |name: &str| !name.is_empty() && name.eq_ignore_ascii_case(line.trim());
        let is_named = |pick: &Pick| match pick.piece().and_then(|kind| board.piece(kind)) {
            Some(piece) => is_typed(&piece.code().unwrap_or(piece.label.clone())) || is_typed(&piece.name),
            None => pick.square().is_some_and(|square| is_typed(&self.name_of(square))),
        };
        let is_whole_move = |pick: &Pick| view.marks.choices.iter().any(|choice| choice.picks() == [*pick]);
        let is_listed = view.marks.steps.is_empty()
            && !view.marks.choices.iter().any(|choice| choice.text.eq_ignore_ascii_case(line));
        let is_holding = !self.drafting.draft.held.is_empty();
        self.pointable().into_iter().find(is_named).filter(|pick| is_listed && (is_holding || !is_whole_move(pick)))
    }

    /// What is shown as picked: what is held, the pieces that have been chosen, sealed or sent, a premove, or else those of a hint.
    pub fn picked(&self) -> Vec<Pick> {
        let Draft { taken, held } = &self.drafting.draft;
        let hinted = if let Hint::Given { picks, .. } = &self.hint { &picks[..] } else { &[] };
        let chosen = if taken.is_empty() { hinted.to_vec() } else { taken.concat() };
        let pieces = chosen.into_iter().filter(|pick| pick.piece().is_some() && self.can_move());
        let sealed = &self.shown_view().marks.sealed;
        pieces
            .chain(held.iter().chain(sealed).chain(self.pending_picks()).copied())
            .chain(self.premove_picks())
            .collect()
    }

    pub(super) fn point(&mut self, pick: Pick) -> Next {
        if self.drafting.asked.is_some() {
            self.drafting.waiting.push_back(pick);
            return Next::Stay;
        }
        let marks = &self.playable_view().marks;
        if let Some(square) = pick.square().filter(|_| marks.on_empty) {
            return self.act(&Action::Move(self.room.board.name(square)));
        }
        if marks.steps.is_empty() {
            return self.point_among_listed(pick);
        }
        let steps = self.shown_view().marks.steps.clone();
        let asked = self.drafting.draft.pick(&steps, pick);
        asked.map_or(Next::Stay, |steps| self.ask_about(steps))
    }

    /// Plays the listed move that the picks make, or holds them if they begin one, or else asks why they do not.
    fn point_among_listed(&mut self, pick: Pick) -> Next {
        let routes = Vec::from_iter(self.playable_view().marks.choices.iter().map(Choice::picks));
        let Some(picks) = self.drafting.draft.pick(&routes, pick).map(|steps| steps.concat()) else {
            return Next::Stay;
        };
        let choice = self.playable_view().marks.choices.iter().find(|choice| choice.picks() == picks);
        self.act(&choice.map_or(Action::Misfit(picks), |choice| Action::Move(choice.text.clone())))
    }

    pub(super) fn take_step_back(&mut self) -> Next {
        self.drafting.draft.take_back().map_or(Next::Stay, |steps| self.ask_about(steps))
    }

    fn ask_about(&mut self, steps: Vec<Vec<Pick>>) -> Next {
        if steps.is_empty() {
            self.drafting = Drafting { waiting: std::mem::take(&mut self.drafting.waiting), ..Drafting::default() };
            return Next::Stay;
        }
        let (picks, rev) = (steps.concat(), self.rev());
        let command = match self.supposition {
            Some(_) => Command::Suppose { moves: self.supposed_moves(), picks, rev },
            None => Command::Draft { picks, rev },
        };
        let next = self.send(command.clone());
        self.drafting.asked = Some(steps).filter(|_| self.line.unanswered == Some(command));
        next
    }

    /// Takes the room's answer, unless the position has changed since the question.
    pub(super) fn accept_draft(&mut self, change: &Change, whole: Option<&String>) {
        let Some(steps) = self.drafting.asked.clone() else { return };
        let mut preview = self.playable_view().clone();
        preview.apply(change);
        self.drafting.draft.taken = steps;
        self.drafting.preview = Some(preview);
        self.drafting.whole = whole.cloned();
    }

    /// Goes on with what was pointed at meanwhile, once the room has answered.
    pub(super) fn resume_drafting(&mut self) {
        self.drafting.asked = None;
        while self.line.unanswered.is_none()
            && let Some(pick) = self.drafting.waiting.pop_front()
        {
            self.point(pick);
        }
    }
}
