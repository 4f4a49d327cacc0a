//! An index of a trail by place, so that drawing a part of it costs the same however long it is.

use std::collections::HashMap;

use boardroom_shared::Square;
use boardroom_shared::view::Change;

/// The pairs of squares that a trail joins, each with the index at which it first does so.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Links(HashMap<[Square; 2], usize>);

impl Links {
    pub fn of(trail: &[Square]) -> Self {
        let mut links = Self::default();
        links.extend(0, trail.iter().copied());
        links
    }

    /// Keeps up with a change that is about to be applied to the view that has this trail.
    pub fn follow(&mut self, trail: &[Square], change: &Change) {
        let Some(change) = &change.trail else { return };
        let keep = change.keep.min(trail.len());
        let last_kept = keep.saturating_sub(1);
        for &[from, to] in trail[last_kept..].array_windows() {
            if self.between(from, to).is_some_and(|index| index >= last_kept) {
                self.0.remove(&key(from, to));
            }
        }
        self.extend(last_kept, trail[last_kept..keep].iter().chain(&change.add).copied());
    }

    /// The index of the trail from which it joins these two, in either direction.
    pub(super) fn between(&self, one: Square, other: Square) -> Option<usize> {
        self.0.get(&key(one, other)).copied()
    }

    /// Whether the trail joins this square to a neighbour at or after an index.
    pub(super) fn reaches(&self, square: Square, start: usize) -> bool {
        let neighbours = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(right, up)| square.offset(right, up));
        neighbours.into_iter().flatten().any(|next| self.between(square, next) >= Some(start))
    }

    fn extend(&mut self, start: usize, squares: impl Iterator<Item = Square> + Clone) {
        for (index, (from, to)) in (start..).zip(squares.clone().zip(squares.skip(1))) {
            self.0.entry(key(from, to)).or_insert(index);
        }
    }
}

fn key(one: Square, other: Square) -> [Square; 2] {
    [one.min(other), one.max(other)]
}

#[cfg(test)]
mod tests {
    use boardroom_shared::view::View;
    use serde_json::json;

    use super::*;

    #[test]
    fn following_changes_gives_the_index_of_the_whole_trail() {
        let mut view = View::default();
        let mut links = Links::default();
        // The second change steps straight back, so the third must keep a link that it seems to cut.
        for (keep, add) in [(0, "a1RU"), (3, "b1"), (3, ""), (1, "a2R"), (0, "")] {
            let change = serde_json::from_value(json!({"trail": {"keep": keep, "add": add}})).unwrap();
            links.follow(&view.trail, &change);
            view.apply(&change);
            assert_eq!(links, Links::of(&view.trail));
        }
    }
}
