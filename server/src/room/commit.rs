//! The one way that a room changes: an event is stored, then applied, then announced.

use std::time::Duration;

use boardroom_shared::protocol::Refusal;
use boardroom_shared::room::Event;
use tokio::time::Instant;

use super::log::{Attempt, DAMAGED, REWOUND, Unseen};
use super::{RETRY, RoomTask, work_on};

/// How long a bot's turn is left to the server that brought it about, so that one server thinks and not all.
const HANDOVER: Duration = Duration::from_secs(2);

impl RoomTask {
    /// Stores and announces the event that `decide` comes to at a time, if any. It is asked again if another server got in
    /// first, and a refusal stands only on the latest log. After a failure nothing is decided again.
    pub(super) async fn enact(
        &mut self,
        mut decide: impl FnMut(&mut Self, Duration) -> Result<Option<Event>, Refusal>,
    ) -> Result<(), Refusal> {
        loop {
            // While the room is unsure, settling reads the log.
            let will_be_current = self.unsure || !self.services.store.is_shared();
            let now = self.settle().await?;
            match decide(self, now) {
                Ok(Some(event)) => {
                    if self.commit(&event, now).await? == Attempt::Stored {
                        return Ok(());
                    }
                }
                Ok(None) => return Ok(()),
                Err(refusal) if will_be_current => return Err(refusal),
                Err(_) => self.unsure = true,
            }
        }
    }

    /// As [`Self::settle`], with whatever other servers have stored even if no news of it has come.
    pub(super) async fn refresh(&mut self) -> Result<Duration, Refusal> {
        self.unsure |= self.services.store.is_shared();
        self.settle().await
    }

    /// Brings the room up to the present, which it returns: the events that it lacks, and then any loss on time.
    pub(super) async fn settle(&mut self) -> Result<Duration, Refusal> {
        loop {
            if self.unsure {
                Box::pin(self.catch_up()).await?;
            }
            let now = self.services.uptime.now();
            let Some(event) = self.room.flag(now) else { return Ok(now) };
            Box::pin(self.commit(&event, now)).await?;
        }
    }

    /// Stores and announces an event.
    pub(super) async fn commit(&mut self, event: &Event, at: Duration) -> Result<Attempt, Refusal> {
        let attempt = self.log.append(event, at).await.inspect_err(|refusal| self.doubt(refusal))?;
        (self.unsure, self.rest_until) = (attempt == Attempt::Behind, Instant::now());
        if attempt == Attempt::Stored {
            self.announce(event, at);
            self.log.advertise(self.room.card()).await;
        }
        Ok(attempt)
    }

    pub(super) async fn attend(&mut self) -> Result<(), Refusal> {
        self.log.attend(self.audience.here()).await.inspect_err(|refusal| self.doubt(refusal))
    }

    async fn catch_up(&mut self) -> Result<(), Refusal> {
        if self.log.must_attend(self.audience.here()) {
            self.attend().await?;
        }
        let (rev, unseen) = (self.room.rev(), self.log.unseen().await);
        let Unseen { events, elsewhere } = unseen.inspect_err(|refusal| self.doubt(refusal))?;
        for (event, at) in events {
            self.announce(&event, at);
        }
        if self.room.rev() != rev && self.services.store.is_shared() {
            self.rest_until = Instant::now() + if self.room.awaits_bot() { HANDOVER } else { Duration::ZERO };
        }
        self.audience.set_elsewhere(elsewhere);
        self.unsure = false;
        self.log.advertise(self.room.card()).await;
        Ok(())
    }

    fn doubt(&mut self, refusal: &Refusal) {
        (self.unsure, self.rest_until) = (true, Instant::now() + RETRY);
        // The connections are let go. When they come back they learn why, or reach a server that can read the room.
        self.is_closed |= matches!(refusal, Refusal::NoSuchRoom(_)) || [DAMAGED, REWOUND].contains(refusal);
    }

    fn announce(&mut self, event: &Event, at: Duration) {
        let crossed = if let Event::Sought { ply, .. } = event { ply.abs_diff(self.room.game().ply()) } else { 1 };
        work_on(crossed, || {
            // If this fails, the task ends and its connections close, rather than play on from a position not stored.
            let messages = self.room.apply(event, at).expect("the room accepts an event that was decided on it");
            messages.iter().for_each(|message| self.audience.broadcast(message));
        });
        self.drop_stale_search();
        if matches!(event, Event::Sat { .. } | Event::Vacated { .. }) {
            self.audience.reseat(|key| self.room.seats_of(key));
        }
    }
}
