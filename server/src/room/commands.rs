//! What a room does for its connections: letting them in, and answering their commands within the limits.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use boardroom_shared::protocol::{Command, Message, Refusal, Request};
use boardroom_shared::room::{Event, Moment, Person, Rematch};
use serde_json::Value;

use super::audience::Member;
use super::outbox::{Wire, outbox};
use super::{Arrival, ConnectionId, Log, RoomTask, work_on};
use crate::limits::{self, Bucket, Cost};
use crate::services::RULES_FAILED;

impl RoomTask {
    pub(super) async fn join(&mut self, arrival: Arrival) -> Result<Wire, Refusal> {
        let Arrival { connection, peer, token, name, watch } = arrival;
        self.refresh().await?;
        let (person, limits) = (Person { key: token.hash(), name }, &self.services.limits);
        let (is_host, seating) = (self.room.is_host(&person.key), self.room.admit(&person).filter(|_| !watch));
        // Whatever others at the same address have been up to, a player can get back to their game.
        if !is_host && self.room.seats_of(&person.key).is_empty() {
            limits.check(peer, Cost::WrongCode)?;
            limits.charge(peer, Cost::Moves, self.length())?;
            if seating.is_none() && self.audience.watchers() >= self.services.settings.max_watchers {
                return Err(Refusal::Full("this room has all the watchers that it can take; try again later"));
            }
        }
        if seating.is_some() {
            self.enact(|task, _| Ok(task.room.admit(&person))).await?;
        }
        let (seats, messages, chat) = (self.room.seats_of(&person.key), Bucket::default(), Bucket::default());
        let (outbox, wire) = outbox();
        self.audience.add(
            connection,
            Member { person, peer, seats, is_host, messages, chat, told_legal: None, outbox: Some(outbox) },
        );
        work_on(self.length(), || {
            let welcome = self.room.welcome(token, self.audience.present(), self.services.uptime.now());
            self.audience.send(connection, &Message::Welcome(welcome.into()));
        });
        Ok(wire)
    }

    pub(super) async fn answer(&mut self, connection: ConnectionId, Request { id, command, .. }: Request) {
        let result = match command {
            Ok(Command::Ping) => return self.audience.send(connection, &Message::Pong { id }),
            // A move counts against a limit only if it is refused, so no limit can stop a game.
            Ok(command @ Command::Move { .. }) => {
                self.obey(connection, &command).await.map_err(|refusal| self.count(connection).err().unwrap_or(refusal))
            }
            Ok(Command::Legal) if self.is_asking_once(connection) => {
                Box::pin(self.consider(connection, &Command::Legal, &id)).await
            }
            command => match self.count(connection).and(command) {
                Ok(command) => Box::pin(self.consider(connection, &command, &id)).await,
                Err(refusal) => Err(refusal),
            },
        };
        if let Err(refusal) = result {
            self.services.metrics.refused(&refusal);
            self.audience.send(connection, &refusal.answer(id));
        }
    }

    /// Whether this is a connection's first `legal` at this revision, which is part of playing.
    fn is_asking_once(&mut self, connection: ConnectionId) -> bool {
        let rev = Some(self.room.rev());
        std::mem::replace(&mut self.audience.member(connection).told_legal, rev) != rev
    }

    fn count(&mut self, connection: ConnectionId) -> Result<(), Refusal> {
        self.services.limits.take(&mut self.audience.member(connection).messages, &limits::MESSAGES)
    }

    fn charge(&mut self, connection: ConnectionId, cost: Cost, amount: usize) -> Result<(), Refusal> {
        self.services.limits.charge(self.audience.member(connection).peer, cost, amount)
    }

    async fn consider(
        &mut self,
        connection: ConnectionId,
        command: &Command,
        id: &Option<Value>,
    ) -> Result<(), Refusal> {
        if matches!(command, Command::Peek { .. } | Command::Legal | Command::Hint { .. })
            && self.services.store.is_shared()
        {
            self.refresh().await?;
        }
        match *command {
            Command::Peek { from, ply } => {
                let live = self.room.game().ply();
                let crossed = live.abs_diff(from).max(live.abs_diff(ply)).min(self.length());
                // Stepping through a long game crosses its moves cheaply. It is what changes that has to be sent.
                self.charge(connection, Cost::Moves, crossed / 50 + from.abs_diff(ply).min(crossed))?;
                work_on(crossed, || self.room.peek(from, ply).map(|answer| self.audience.send(connection, &answer)))
            }
            Command::Legal => {
                let count = self.room.game().perft(1) as usize;
                self.charge(connection, Cost::Moves, count)?;
                work_on(count, || self.audience.send(connection, &self.room.legal()));
                Ok(())
            }
            Command::Hint { rev } => {
                let request = self.room.hint_search(&self.audience.member(connection).person, rev, &mut self.rng)?;
                self.charge(connection, Cost::Hint, 1).map(|()| self.start_hint(request, connection, id.clone()))
            }
            Command::Rematch => self.rematch(connection).await,
            _ => self.obey(connection, command).await,
        }
    }

    async fn obey(&mut self, connection: ConnectionId, command: &Command) -> Result<(), Refusal> {
        let mut is_paid = false;
        self.enact(|task, now| {
            let event = task.decide(connection, command, now)?;
            if !is_paid {
                task.pay(connection, command, &event)?;
                is_paid = true;
            }
            Ok(Some(event))
        })
        .await
    }

    fn decide(&mut self, connection: ConnectionId, command: &Command, now: Duration) -> Result<Event, Refusal> {
        let mut moment = Moment::default();
        moment.now = now;
        if matches!(command, Command::Free { .. }) {
            (moment.gone, moment.is_host_gone) = (self.audience.gone(), self.audience.is_host_gone());
        }
        // Deciding changes nothing, so the room is sound even if a game's rules panic in it.
        let decide = AssertUnwindSafe(|| self.room.decide(&self.audience.member(connection).person, command, &moment));
        catch_unwind(decide).unwrap_or(Err(RULES_FAILED))
    }

    fn pay(&mut self, connection: ConnectionId, command: &Command, event: &Event) -> Result<(), Refusal> {
        let limits = &self.services.limits;
        match event {
            Event::Said(_) => {
                limits.take(&mut self.audience.member(connection).chat, &limits::CHAT)?;
                self.charge(connection, Cost::Chat, 1)
            }
            Event::Offered { ply, .. } | Event::Sought { ply, .. } if !matches!(command, Command::Accept { .. }) => {
                limits.take(&mut self.churn, &limits::CHURN)?;
                self.charge(connection, Cost::Moves, ply.abs_diff(self.room.game().ply()))
            }
            Event::Vacated { .. } => limits.take(&mut self.churn, &limits::CHURN),
            _ => Ok(()),
        }
    }

    /// The new room is made first, so that it is there whenever the offer is accepted. If that is never, it expires.
    async fn rematch(&mut self, connection: ConnectionId) -> Result<(), Refusal> {
        let (person, mut made) = (self.audience.member(connection).person.clone(), None);
        loop {
            let mut wanted = None;
            let decide = |task: &mut Self, _| {
                match (task.room.rematch(&person)?, &made) {
                    (Rematch::Accept(event), _) => return Ok(Some(event)),
                    (Rematch::Open(opening), Some((same, code))) if opening == *same => {
                        return Ok(Some(task.room.offer_rematch(&person, *code)));
                    }
                    (Rematch::Open(opening), _) => wanted = Some(opening),
                    (Rematch::Agreed(code), _) => task.audience.send(connection, &Message::Rematch { code }),
                }
                Ok(None)
            };
            self.enact(decide).await?;
            let Some(opening) = wanted else { return Ok(()) };
            self.charge(connection, Cost::Room, 1)?;
            made = Some((opening.clone(), Log::create(&self.services, *opening).await?));
        }
    }
}
