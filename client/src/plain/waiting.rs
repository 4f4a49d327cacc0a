//! Line mode's wait for an opponent.

use std::pin::pin;
use std::time::Duration;

use anyhow::Result;
use boardroom_shared::SeatKind;
use tokio::time::interval_at;

use super::Plain;
use crate::seek::{Seek, Wish};
use crate::text::phrases;
use crate::visit::Plan;

/// How often the wait is mentioned. A screen reader would say a running count aloud.
const REMINDER: Duration = Duration::from_secs(30);
const CHOICES: &str = "Type bot (or bot hard) to play a bot instead, or stop to stop looking.";

impl Plain {
    /// Looks for a game until there is one, or the player stops.
    pub(super) async fn find(&mut self, wish: Wish) -> Result<Option<Plan>> {
        let seek = Seek::start(&self.context, wish).await?;
        self.seek = Some(seek.clone());
        let plan = self.wait_for(&seek).await;
        self.seek = None;
        plan
    }

    /// A script's lines are for the game, so only a person's are read.
    async fn wait_for(&mut self, seek: &Seek) -> Result<Option<Plan>> {
        self.printer.line(&seek.describe())?;
        if self.context.attended {
            self.printer.line(CHOICES)?;
        }
        let mut paired = pin!(seek.wait());
        let mut reminders = interval_at(seek.began + REMINDER, REMINDER);
        loop {
            let line = tokio::select! {
                ticket = &mut paired => return Ok(Some(Plan::Follow(ticket?))),
                line = self.lines.recv(), if self.context.attended => line,
                _ = reminders.tick() => {
                    self.printer.line(&format!("Still looking. You have waited {}.", phrases::clock(seek.waited())))?;
                    continue;
                }
            };
            let line = line.as_deref().unwrap_or("stop").to_lowercase();
            let bot = match Vec::from_iter(line.split_whitespace())[..] {
                ["stop" | "quit" | "exit" | "q" | "menu"] => break,
                ["bot"] => Some(SeatKind::Easy),
                ["bot", level] => level.parse().ok().filter(|kind: &SeatKind| kind.is_bot()),
                _ => None,
            };
            match bot {
                Some(bot) => return seek.settle_for(bot).await.map(Some),
                None => self.printer.line(CHOICES)?,
            }
        }
        self.printer.line(&seek.abandon().await)?;
        Ok(None)
    }
}
