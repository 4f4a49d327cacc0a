//! What a search has learnt about the positions that it met, by their keys.

/// A table starts small, so that a quick search does not pay for clearing a large one. The largest takes 16 MiB.
const SMALLEST: usize = 1 << 10;
const LARGEST: usize = 1 << 20;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) key: u64,
    /// The score for the seat to move is between these.
    pub(super) least: i16,
    pub(super) most: i16,
    /// How many moves ahead the search looked.
    pub(super) depth: i16,
    /// The best move's place among the legal ones.
    pub(super) best: u16,
}

const EMPTY: Entry = Entry { key: 0, least: 0, most: 0, depth: i16::MIN, best: u16::MAX };

/// A new entry takes the place of whichever was in its slot.
pub(super) struct TranspositionTable {
    slots: Vec<Entry>,
    stores: usize,
}

impl TranspositionTable {
    pub(super) fn new() -> Self {
        Self { slots: vec![EMPTY; SMALLEST], stores: 0 }
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        Some(self.slots[self.slot(key)]).filter(|entry| entry.key == key && entry.depth != EMPTY.depth)
    }

    #[inline]
    pub(super) fn put(&mut self, entry: Entry) {
        self.stores += 1;
        if self.stores > self.slots.len() / 2 && self.slots.len() < LARGEST {
            // Each key's new slot is a copy of its old one, as slots are chosen by the low bits.
            self.slots.extend_from_within(..);
        }
        let slot = self.slot(entry.key);
        self.slots[slot] = entry;
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }
}
