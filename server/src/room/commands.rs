//! What a room does for its connections: letting them in, and answering their commands within the limits.

use std::panic::{AssertUnwindSafe, catch_unwind};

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
        self.settle().await?;
        let (person, limits) = (Person { key: token.hash(), name }, &self.services.limits);
        let (is_host, seating) = (self.room.is_host(&person.key), self.room.admit(&person).filter(|_| !watch));
        // Whatever others at the same address have been up to, a player can get back to their game.
        if !is_host && self.room.seats_of(&person.key).is_empty() {
            limits.check(peer, Cost::WrongCode)?;
            limits.charge(peer, Cost::Moves, self.length())?;
            if seating.is_none() && self.audience.len() >= self.services.settings.max_watchers {
                return Err(Refusal::Full("this room has all the watchers that it can take; try again later"));
            }
        }
        if let Some(event) = seating {
            self.commit(event).await?;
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
                let errand = self.room.hint_errand(&self.audience.member(connection).person, rev, &mut self.rng)?;
                self.charge(connection, Cost::Hint, 1).map(|()| self.start_hint(errand, connection, id.clone()))
            }
            Command::Rematch => self.rematch(connection).await,
            _ => self.obey(connection, command).await,
        }
    }

    async fn obey(&mut self, connection: ConnectionId, command: &Command) -> Result<(), Refusal> {
        let mut moment = Moment::default();
        moment.now = self.settle().await?;
        if matches!(command, Command::Free { .. }) {
            (moment.gone, moment.is_host_gone) = (self.audience.gone(), self.audience.is_host_gone());
        }
        let (member, limits) = (self.audience.member(connection), &self.services.limits);
        // Deciding changes nothing, so the room is sound even if a game's rules panic in it.
        let decide = AssertUnwindSafe(|| self.room.decide(&member.person, command, &moment));
        let event = catch_unwind(decide).unwrap_or(Err(RULES_FAILED))?;
        match event {
            Event::Said(_) => {
                limits.take(&mut member.chat, &limits::CHAT).and_then(|()| limits.charge(member.peer, Cost::Chat, 1))?
            }
            Event::Offered { ply, .. } | Event::Sought { ply, .. } if !matches!(command, Command::Accept { .. }) => {
                limits.take(&mut self.churn, &limits::CHURN)?;
                limits.charge(member.peer, Cost::Moves, ply.abs_diff(self.room.game().ply()))?;
            }
            Event::Vacated { .. } => limits.take(&mut self.churn, &limits::CHURN)?,
            _ => {}
        }
        self.commit_at(event, moment.now).await
    }

    async fn rematch(&mut self, connection: ConnectionId) -> Result<(), Refusal> {
        self.settle().await?;
        let person = self.audience.member(connection).person.clone();
        let event = match self.room.rematch(&person)? {
            Rematch::Agreed(code) => {
                self.audience.send(connection, &Message::Rematch { code });
                return Ok(());
            }
            Rematch::Accept(event) => event,
            // The room is made first, so that it is there whenever the offer is accepted. If that is never, it expires.
            Rematch::Open(opening) => {
                self.charge(connection, Cost::Room, 1)?;
                let code = Log::create(&self.services, *opening).await?;
                self.room.offer_rematch(&person, code)
            }
        };
        self.commit(event).await
    }
}
