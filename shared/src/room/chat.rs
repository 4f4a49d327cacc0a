//! A room's chat.

use crate::protocol::{CHAT_SHOWN, ChatLine, Refusal};

/// The most lines that a room takes from its players, and from its watchers.
const KEPT: usize = 10_000;

#[derive(Default)]
pub(super) struct Chat {
    /// The latest lines.
    pub(super) lines: Vec<ChatLine>,
    /// How many there have been from players, and from watchers.
    from_players: usize,
    from_watchers: usize,
}

impl Chat {
    /// Whether this very line has been said, and is only being sent again.
    pub(super) fn has(&self, line: &ChatLine) -> bool {
        line.key.is_some() && self.lines.iter().any(|said| said.key == line.key && said.text == line.text)
    }

    pub(super) fn ensure_space(&self, line: &ChatLine) -> Result<(), Refusal> {
        let said = if line.seat.is_some() { self.from_players } else { self.from_watchers };
        if said < KEPT { Ok(()) } else { Err(Refusal::Full("this room's chat is full")) }
    }

    pub(super) fn add(&mut self, line: &ChatLine) {
        self.lines.drain(..self.lines.len().saturating_sub(CHAT_SHOWN - 1));
        self.lines.push(line.clone());
        match line.seat {
            Some(_) => self.from_players += 1,
            None => self.from_watchers += 1,
        }
    }

    pub(super) fn footprint(&self) -> usize {
        self.lines.iter().map(|line| size_of::<ChatLine>() + line.name.len() + line.text.len()).sum()
    }
}
