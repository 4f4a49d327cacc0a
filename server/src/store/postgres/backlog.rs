//! The jobs that the writer has yet to answer. A room whose row another program has locked waits here by itself.

use std::collections::HashSet;
use std::time::Duration;

use boardroom_shared::protocol::RoomCode;
use tokio::time::Instant;

use super::PATIENCE;
use super::session::Session;
use crate::store::{Reply, StoreError, Write};

pub enum Job {
    Write(Write, Reply<()>),
    Beat(Reply<Duration>),
}

struct Pending {
    write: Write,
    reply: Reply<()>,
    since: Instant,
}

impl Pending {
    /// A server that has left a room must say so in the end, or the room would never expire.
    fn has_waited_enough(&self) -> bool {
        self.since.elapsed() >= PATIENCE && !matches!(self.write, Write::Attend { presence: None, .. })
    }
}

#[derive(Default)]
pub struct Backlog {
    pending: Vec<Pending>,
    beats: Vec<Reply<Duration>>,
    /// The rooms that were locked when they were last tried.
    locked: HashSet<RoomCode>,
}

impl Backlog {
    pub fn add(&mut self, jobs: impl Iterator<Item = Job>) {
        let since = Instant::now();
        for job in jobs {
            match job {
                Job::Write(write, reply) => self.pending.push(Pending { write, reply, since }),
                Job::Beat(reply) => self.beats.push(reply),
            }
        }
    }

    pub fn writes(&self) -> impl Iterator<Item = &Write> + Clone {
        self.pending.iter().map(|pending| &pending.write)
    }

    pub fn has_writes(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Answers each job that succeeds, and keeps the others.
    pub async fn run(&mut self, session: &mut Session) -> Result<(), StoreError> {
        loop {
            self.recheck_locks(session).await?;
            match self.commit(session).await {
                Err(StoreError::Locked) => self.locked.extend(self.pending.iter().map(|pending| pending.write.room())),
                committed => break committed?,
            }
        }
        for pending in self.pending.extract_if(.., |pending| pending.has_waited_enough()) {
            let _ = pending.reply.send(Err(StoreError::Locked));
        }
        if !self.beats.is_empty() {
            let uptime = session.beat().await?;
            self.beats.drain(..).for_each(|reply| drop(reply.send(Ok(uptime))));
        }
        Ok(())
    }

    pub fn fail(&mut self, error: &StoreError) {
        self.pending.drain(..).for_each(|pending| drop(pending.reply.send(Err(error.clone()))));
        self.beats.drain(..).for_each(|reply| drop(reply.send(Err(error.clone()))));
    }

    async fn recheck_locks(&mut self, session: &Session) -> Result<(), StoreError> {
        let rooms = self.pending.iter().map(|pending| *pending.write.room());
        let suspects = Vec::from_iter(rooms.filter(|room| self.locked.remove(room)));
        if !suspects.is_empty() {
            self.locked.extend(session.locked(&suspects).await?);
        }
        Ok(())
    }

    /// Makes the writes of the rooms that are not locked.
    async fn commit(&mut self, session: &Session) -> Result<(), StoreError> {
        let is_free = |write: &Write| !self.locked.contains(write.room());
        let writes = Vec::from_iter(self.writes().filter(|write| is_free(write)));
        if writes.is_empty() {
            return Ok(());
        }
        let outcomes = session.commit(&writes).await?;
        for (pending, outcome) in self.pending.extract_if(.., |pending| is_free(&pending.write)).zip(outcomes) {
            let _ = pending.reply.send(outcome);
        }
        Ok(())
    }
}
