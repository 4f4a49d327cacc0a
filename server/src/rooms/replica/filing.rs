//! Filing the room in the tables, and taking in what they say of its accounts.

use std::time::Duration;

use boardroom_shared::Seats;
use boardroom_shared::protocol::Refusal;
use boardroom_shared::room::{Dispatches, Event};

use super::{RETRY, Replica};
use crate::players::accounts;
use crate::rooms::audience::Audience;
use crate::rooms::filing::{self, Filing, Findings};
use crate::rooms::log::{Attempt, CANNOT_WRITE};

/// How many events and lost races a filing may take, before the room sees to its players and tries again later.
const FILING_STEPS: usize = 10;

impl Replica {
    /// Brings the tables up to date with the room, and the room with what has become of its accounts.
    pub async fn file(&mut self, audience: &mut Audience) -> Result<(), Refusal> {
        self.reminder.file_within(Duration::ZERO);
        for _ in 0..FILING_STEPS {
            self.catch_up(audience).await?;
            let accounts = accounts::with_keys(&self.services.ledger, self.room.named_accounts()).await;
            let accounts = accounts.inspect_err(|_| self.rest(RETRY))?;
            let now = self.services.uptime.now();
            match filing::news(&self.room, &accounts, now).or_else(|| self.room.flag(now)) {
                Some(event) => self.take_news(&event, audience).await?,
                None => self
                    .try_filing(audience.attendance().present())
                    .await?
                    .0
                    .into_iter()
                    .for_each(|dispatch| audience.deliver(dispatch)),
            }
            if self.reminder.due().is_none() {
                return Ok(());
            }
        }
        self.rest(RETRY);
        Err(CANNOT_WRITE)
    }

    /// An account is struck out of the log before the event that forgets it, after which nothing would lead to it again.
    async fn take_news(&mut self, event: &Event, audience: &mut Audience) -> Result<(), Refusal> {
        if let Event::Forgot(account) = event
            && self.log.erase(account).await.inspect_err(|refusal| self.fail(refusal))? == Attempt::Behind
        {
            self.doubt();
            return Ok(());
        }
        self.commit(event, self.services.uptime.now(), audience).await.map(drop)
    }

    /// Returns what must be told of the game's rating. Unless this gets through, the room is still to be filed.
    pub(super) async fn try_filing(&mut self, present: Seats) -> Result<Dispatches, Refusal> {
        self.reminder.file_within(Duration::ZERO);
        let game = self.room.game().about().id.clone();
        let findings = Findings::read(&self.services.ledger, self.code(), &game, self.room.placings()).await;
        let findings = findings.inspect_err(|_| self.rest(RETRY))?;
        let at = self.services.uptime.now();
        let mut filing = Filing::new(&self.room, self.code(), self.log.changed(), at, findings);
        let absent = std::mem::take(&mut filing.awaited)
            .into_iter()
            .filter(|(_, game)| game.seats.intersection(present).is_empty());
        let filed = self.log.file(filing, at).await;
        self.reminder.clear();
        if self.room.scoresheet().is_some() {
            self.services.tournaments.bell.notify_one();
        }
        if !matches!(filed, Ok((Attempt::Stored, None))) {
            self.reminder.file_within(Duration::ZERO);
        }
        match filed.inspect_err(|refusal| self.fail(refusal))? {
            (Attempt::Stored, Some(rating)) => return Ok(self.apply(&rating, at).await),
            (Attempt::Stored, None) => absent.for_each(|(player, game)| self.services.push.tell(player, game)),
            (Attempt::Behind, _) => self.doubt(),
        }
        Ok(Dispatches::default())
    }
}
