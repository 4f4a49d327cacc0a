//! What a game draws on, and how two drawings become a [`Change`].

use std::collections::{BTreeMap, BTreeSet};

use super::{Accent, Board, Change, Choice, Kind, Marks, Pick, Place, Style, TrailChange, View, Zone};
use crate::Square;

/// A position being drawn by [`Game::draw`](crate::Game::draw).
///
/// A small game draws everything every time, and Boardroom sends only the difference. A game on a huge board
/// keeps moves cheap by leaving out what has [`settled`](Self::settled).
#[derive(Clone, Debug)]
pub struct Canvas {
    settled: usize,
    /// How many of the trail's first squares were left out.
    trail_start: usize,
    view: View,
}

impl Canvas {
    pub(crate) fn new(settled: usize) -> Self {
        Self { settled, trail_start: 0, view: View::default() }
    }

    /// How many of the game's first moves the reader already has. Pieces and trail that those moves put down, and
    /// that no later move can alter, may be left out. What is left out must depend on those moves alone.
    pub fn settled(&self) -> usize {
        self.settled
    }

    /// Puts a piece on a square.
    pub fn put(&mut self, square: Square, kind: Kind) {
        self.view.pieces.insert(square, kind);
    }

    /// Puts so many pieces of one kind on a square, which may be none.
    pub fn stack(&mut self, square: Square, kind: Kind, count: u16) {
        if count > 0 {
            self.put(square, kind);
        }
        if count > 1 {
            self.marks().stacks.push((square, count));
        }
    }

    /// Adds a hand, a trick, the dice or the like.
    pub fn zone(&mut self, zone: Zone) {
        self.marks().zones.push(zone);
    }

    /// Makes some squares stand out.
    pub fn accent(&mut self, style: Style, place: Place) {
        let marks = self.marks();
        // Clients of version 0.1 know only the short forms.
        match (style, place) {
            (Style::Hollow, Place::Squares(squares)) => marks.hollow.extend(squares),
            (Style::Filled, Place::TrailFrom(index)) if marks.polygon.is_none() => marks.polygon = Some(index),
            (style, place) => marks.accents.push(Accent { style, place }),
        }
    }

    /// Short for a hollow [accent](Self::accent) on one square.
    pub fn hollow(&mut self, square: Square) {
        self.accent(Style::Hollow, Place::Squares(vec![square]));
    }

    /// Joins neighbouring squares with a line. `squares` begins at index `start` of it: 0, unless some have settled.
    pub fn trail(&mut self, start: usize, squares: &[Square]) {
        self.trail_start = start;
        self.view.trail = squares.to_vec();
    }

    /// Short for a filled [accent](Self::accent) on the trail from this index, in place of any earlier one.
    pub fn polygon(&mut self, from: usize) {
        self.marks().polygon = Some(from);
    }

    /// Marks a line that won the game.
    pub fn winning(&mut self, line: impl IntoIterator<Item = Square>) {
        self.marks().winning.push(line.into_iter().collect());
    }

    /// Shows the unplayed pieces of the next seat. Call it once for each seat, in order.
    pub fn hand(&mut self, kinds: impl IntoIterator<Item = Kind>) {
        self.marks().hands.push(kinds.into_iter().collect());
    }

    /// Shows each seat's score, in order.
    pub fn scores(&mut self, scores: impl IntoIterator<Item = i32>) {
        self.marks().scores = scores.into_iter().collect();
    }

    /// Shows each seat's score, in order, where a score may have up to two decimal places.
    pub fn exact_scores(&mut self, scores: impl IntoIterator<Item = f64>) {
        let hundredths = Vec::from_iter(scores.into_iter().map(|score| (score * 100.0).round() as i32));
        self.scores(hundredths.iter().map(|score| score.div_euclid(100)));
        if hundredths.iter().any(|score| score % 100 != 0) {
            self.marks().hundredths = hundredths;
        }
    }

    /// Shows the squares that count for each seat, in order.
    pub fn territory(&mut self, territory: impl IntoIterator<Item = Vec<Square>>) {
        self.marks().territory = territory.into_iter().collect();
    }

    /// Says that most empty squares can be played on, by a move that is the square's name. Only the others are then sent.
    pub fn on_empty_squares(&mut self) {
        self.marks().on_empty = true;
    }

    /// Adds the legal moves, once the pieces have been drawn.
    pub(crate) fn offer(&mut self, mut choices: Vec<Choice>, board: impl Fn() -> Board) {
        if self.marks().on_empty {
            let board = board();
            let is_plain = |choice: &mut Choice| matches!(choice.picks()[..], [Pick::Square(square)] if choice.text == board.name(square) && !choice.loses);
            let open = BTreeSet::from_iter(choices.extract_if(.., is_plain).flat_map(|choice| choice.squares()));
            let barred =
                board.squares().filter(|square| !open.contains(square) && !self.view.pieces.contains_key(square));
            self.view.marks.barred = barred.collect();
            self.marks().example =
                open.iter().nth(open.len() / 2).map(|&square| board.name(square)).unwrap_or_default();
        }
        self.marks().choices = choices;
    }

    /// Says in a few words how each seat stands, in order.
    pub fn facts(&mut self, facts: impl IntoIterator<Item = String>) {
        self.marks().facts = facts.into_iter().collect();
    }

    /// Adds a round to the score sheet, with what each seat scored in it.
    pub fn round(&mut self, scores: impl IntoIterator<Item = i32>) {
        self.marks().sheet.push(scores.into_iter().collect());
    }

    /// Says in a few words how the game stands.
    pub fn caption(&mut self, words: &str) {
        self.marks().caption = words.into();
    }

    /// Adds a sentence on what has just happened. Clients put a name in place of "Player 2".
    pub fn news(&mut self, sentence: &str) {
        let news = &mut self.marks().news;
        if !news.is_empty() {
            news.push(' ');
        }
        news.push_str(sentence);
    }

    /// Tells the player who is to move why their choice is not the usual one, in a short sentence.
    pub fn note(&mut self, sentence: &str) {
        self.marks().note = sentence.into();
    }

    /// Says that the legal moves are the names of all the squares, so that they need not be listed.
    pub fn anywhere(&mut self) {
        self.marks().anywhere = true;
    }

    pub(crate) fn marks(&mut self) -> &mut Marks {
        &mut self.view.marks
    }

    /// Every piece that has been drawn, on the board or off it.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = Kind> {
        let View { pieces, marks, .. } = &self.view;
        let in_zones = marks.zones.iter().flat_map(|zone| &zone.pieces);
        pieces.values().chain(in_zones).chain(marks.hands.iter().flatten()).copied()
    }

    pub(crate) fn into_view(self) -> View {
        self.view
    }

    /// What turns this drawing into `after`. Both must have been drawn with the same moves settled.
    pub(crate) fn change_to(self, after: Self) -> Change {
        let old = self.view;
        let new = after.view;
        let gone = old.pieces.keys().filter(|square| !new.pieces.contains_key(square)).map(|&square| (square, None));
        let put = new.pieces.iter().filter(|&(square, kind)| old.pieces.get(square) != Some(kind));
        let pieces: BTreeMap<_, _> = gone.chain(put.map(|(&square, &kind)| (square, Some(kind)))).collect();

        let trail = (old.trail != new.trail).then(|| {
            let common = old.trail.iter().zip(&new.trail).take_while(|(old, new)| old == new).count();
            TrailChange { keep: after.trail_start + common, add: new.trail[common..].to_vec() }
        });
        Change { pieces, trail, marks: new.marks }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_accent_has_its_short_form_if_there_is_one_and_is_found_in_either() {
        let corner = Square::new(0, 0);
        let mut canvas = Canvas::new(0);
        for style in [Style::Hollow, Style::Filled] {
            canvas.accent(style, Place::Squares(vec![corner]));
            canvas.accent(style, Place::TrailFrom(2));
        }
        let marks = canvas.view.marks;
        let long_forms =
            json!([{"style": "hollow", "place": {"trail_from": 2}}, {"style": "filled", "place": {"squares": ["a1"]}}]);
        assert_eq!(json!(marks), json!({"hollow": ["a1"], "polygon": 2, "accents": long_forms}));
        for style in [Style::Hollow, Style::Filled] {
            assert_eq!(Vec::from_iter(marks.squares_with(style)), [corner]);
            assert_eq!(marks.trail_with(style), Some(2));
        }
    }
}
