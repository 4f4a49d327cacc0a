//! The moves as a list shows them, in which a run of chance, such as a deal, takes one row.

use boardroom_shared::protocol::Snapshot;

pub struct MoveList<'a> {
    room: &'a Snapshot,
    /// The index of the last move of each row. Without chance each move has a row, and they may be very many.
    ends: Option<Vec<usize>>,
}

impl<'a> MoveList<'a> {
    pub fn of(room: &'a Snapshot) -> Self {
        let length = room.moves.len();
        let first_word = |index: usize| room.moves[index].split(' ').next();
        let goes_on = |index: usize| {
            let is_chance = room.mover(index).or(room.mover(index + 1)).is_none();
            is_chance
                && index + 1 < length
                && index + 1 != room.standing.ply
                && first_word(index) == first_word(index + 1)
        };
        Self { room, ends: room.about.is_uncertain().then(|| (0..length).filter(|&index| !goes_on(index)).collect()) }
    }

    pub fn len(&self) -> usize {
        self.ends.as_ref().map_or(self.room.moves.len(), Vec::len)
    }

    /// The row that has the move at an index.
    pub fn row_of(&self, index: usize) -> usize {
        self.ends.as_ref().map_or(index, |ends| ends.partition_point(|&end| end < index))
    }

    /// The rows from this one on, each as the index of its last move and its text.
    pub fn from(&self, first: usize) -> impl Iterator<Item = (usize, String)> {
        let end_of = |row: usize| self.ends.as_ref().map_or(row, |ends| ends[row]);
        (first..self.len()).map(move |row| {
            let end = end_of(row);
            let text = &self.room.moves[end];
            match end + 1 - row.checked_sub(1).map_or(0, |previous| end_of(previous) + 1) {
                1 => (end, text.clone()),
                run => (end, format!("{} x{run}", text.split(' ').next().unwrap_or_default())),
            }
        })
    }
}
