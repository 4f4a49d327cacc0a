//! A game's entry among the recent ones, by which it can be come back to.

use std::io;

use boardroom_shared::{Save, Seats};

use super::dialogue::Dialogue;
use crate::recent::{Claim, Memo, Recent};

pub(super) struct Keeper {
    recent: Recent,
    claim: Option<Claim>,
    /// The revision at which the game was last remembered, and the seats that were held then.
    pub remembered: Option<(u64, Seats)>,
    /// Whether the last try at that failed, and the player has been told.
    is_failing: bool,
}

impl Keeper {
    pub fn new(recent: Recent, claim: Option<Claim>) -> Self {
        Self { recent, claim, remembered: None, is_failing: false }
    }

    pub fn has_entry(&self) -> bool {
        self.claim.is_some()
    }

    /// Leaves the entry as it is, so that what is written next gets a new one.
    pub fn let_go(&mut self) {
        self.claim = None;
    }

    pub fn forget(&mut self) {
        self.claim.take().into_iter().for_each(Claim::forget);
    }

    /// An offline game has its save kept too.
    pub fn write(&mut self, memo: &Memo, save: Option<&Save>) -> io::Result<()> {
        let claim = match self.claim.take() {
            Some(claim) => claim,
            None => self.recent.add()?,
        };
        self.claim.insert(claim).write(memo, save)
    }

    /// Writes in passing. Only the first of a run of failures is mentioned.
    pub fn checkpoint(&mut self, rev: u64, memo: &Memo, save: Option<&Save>, dialogue: &mut Dialogue) {
        let failure = self.write(memo, save).err();
        if let Some(error) = failure.as_ref().filter(|_| !self.is_failing) {
            dialogue.complain(format!("This game cannot be remembered for next time: {error}"));
        }
        self.is_failing = failure.is_some();
        self.remembered = Some((rev, memo.seats));
    }
}
