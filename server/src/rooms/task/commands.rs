//! Carrying out what the room answers to a connection's commands, within the limits.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use boardroom_shared::MoveError;
use boardroom_shared::protocol::{Command, Message, Refusal, Request};
use boardroom_shared::room::{Event, Instruction, Moment};
use serde_json::Value;

use super::RoomTask;
use crate::limits::{self, Cost};
use crate::rooms::audience::ConnectionId;
use crate::rooms::log::Attempt;
use crate::rooms::work::work_on;
use crate::services::RULES_FAILED;

impl RoomTask {
    pub(super) async fn answer(&mut self, connection: ConnectionId, Request { id, command, .. }: Request) {
        let result = match command {
            Ok(Command::Ping) => {
                let pong = self.room().pong(id, self.services.uptime.now());
                return self.audience.send(connection, &pong);
            }
            Ok(command @ Command::Move { .. }) => {
                // Whoever has sat down, or gone on to another device, brings their delay with them.
                if self.lag_event(connection).is_some() {
                    Box::pin(self.store_lag(connection)).await;
                }
                // A move counts against a limit only if it is refused, so no limit can stop a game.
                let obeyed = self.obey(connection, &command, &id).await;
                obeyed.or_else(|refusal| self.count(connection).and(Err(refusal)))
            }
            command => Box::pin(self.obey_within_limits(connection, command, &id)).await,
        };
        if let Err(refusal) = result {
            self.services.metrics.refused(&refusal);
            self.audience.send(connection, &self.discreet(refusal).answer(id));
        }
    }

    /// Notes a player's delay in the log. If that fails, it is tried again before their next move.
    pub(super) async fn store_lag(&mut self, connection: ConnectionId) {
        if self.lag_event(connection).is_some()
            && self.services.limits.take(&mut self.audience.member(connection).lag_notes, &limits::LAG_NOTES).is_ok()
            && self.replica.refresh(&mut self.audience).await.is_ok()
            && let Some(event) = self.lag_event(connection)
        {
            let _ = self.replica.commit(&event, self.services.uptime.now(), &mut self.audience).await;
        }
    }

    fn lag_event(&mut self, connection: ConnectionId) -> Option<Event> {
        let member = self.audience.member(connection);
        self.replica.room.note_lag(member.viewer.seats, Duration::from_millis(member.lag?.into()))
    }

    /// A script's own words could name a card, so while there are secrets they go only to the log.
    fn discreet(&self, refusal: Refusal) -> Refusal {
        let Refusal::Move(MoveError::Script(fault)) = &refusal else { return refusal };
        tracing::warn!(room = %self.replica.code(), "{fault}");
        if self.room().has_secrets() { Refusal::Move(fault.without_details().into()) } else { refusal }
    }

    async fn obey_within_limits(
        &mut self,
        connection: ConnectionId,
        command: Result<Command, Refusal>,
        id: &Option<Value>,
    ) -> Result<(), Refusal> {
        if command != Ok(Command::Legal) || !self.is_first_legal(connection) {
            self.count(connection)?;
        }
        let command = command?;
        if command.is_question() {
            self.consider(connection, &command, id).await
        } else {
            let viewer = self.audience.member(connection).viewer;
            self.charge(connection, Cost::Moves, self.room().cost(viewer, &command))?;
            self.obey(connection, &command, id).await
        }
    }

    /// Answers a question. That needs no store of this server's own, so it works even while that is failing.
    async fn consider(
        &mut self,
        connection: ConnectionId,
        question: &Command,
        id: &Option<Value>,
    ) -> Result<(), Refusal> {
        if self.services.store.is_shared() {
            self.replica.refresh(&mut self.audience).await?;
        }
        let viewer = self.audience.member(connection).viewer;
        let cost = self.room().cost(viewer, question);
        self.charge(connection, Cost::Moves, cost)?;
        let services = self.services.clone();
        let answer = || match self.handle(connection, question, &self.moment())? {
            Instruction::Reply(message) => {
                self.audience.send(connection, &message);
                Ok(())
            }
            Instruction::Search(request) => self.start_hint(request, connection, id),
            _ => unreachable!("a question changes nothing"),
        };
        work_on(&services.memory, cost, answer).await
    }

    /// The command is handed in again if another server got in first, and a refusal stands only on the latest log.
    /// After a failure nothing is decided again.
    async fn obey(&mut self, connection: ConnectionId, command: &Command, id: &Option<Value>) -> Result<(), Refusal> {
        let mut opened = None;
        let mut is_paid = false;
        loop {
            let is_current = self.replica.will_be_current();
            self.replica.catch_up(&mut self.audience).await?;
            let moment = Moment { opened: opened.clone(), ..self.moment() };
            let now = moment.now;
            match self.handle(connection, command, &moment) {
                Ok(Instruction::Store(event)) => {
                    if !is_paid {
                        self.pay(connection, command, &event)?;
                        is_paid = true;
                        if let Event::Rematched(code) = event {
                            Box::pin(self.prepare_sequel(connection, code)).await?;
                            continue;
                        }
                    }
                    if self.replica.commit(&event, now, &mut self.audience).await? == Attempt::Stored {
                        return Ok(());
                    }
                }
                Ok(Instruction::StoreFirst(event)) => {
                    self.replica.commit(&event, now, &mut self.audience).await?;
                }
                Ok(Instruction::Nothing) => return Ok(()),
                Ok(Instruction::Reply(message)) => {
                    if let Message::Rematch { code } = message {
                        Box::pin(self.prepare_sequel(connection, code)).await?;
                    }
                    self.audience.send(connection, &message);
                    return Ok(());
                }
                Ok(Instruction::Search(request)) => return self.start_hint(request, connection, id),
                Ok(Instruction::OpenRoom(opening)) => {
                    Box::pin(self.ensure_welcome(connection)).await?;
                    let code = Box::pin(self.open_sequel(connection, opening.clone(), None)).await?;
                    opened = Some((opening, code));
                }
                Err(refusal) if is_current => return Err(refusal),
                Err(_) => self.replica.doubt(),
            }
        }
    }

    fn handle(&mut self, connection: ConnectionId, command: &Command, moment: &Moment) -> Result<Instruction, Refusal> {
        let person = &self.audience.member(connection).person;
        let mut handle = || self.replica.room.handle(person, command, moment, &mut self.rng);
        // A peek goes through the game and back, so a panic in it must end the task. Nothing else touches the room.
        if matches!(command, Command::Peek { .. }) {
            return handle();
        }
        catch_unwind(AssertUnwindSafe(handle)).unwrap_or(Err(RULES_FAILED))
    }

    /// Whether this is a connection's first `legal` at this revision, which is part of playing.
    fn is_first_legal(&mut self, connection: ConnectionId) -> bool {
        let rev = self.room().rev();
        self.audience.member(connection).told_legal.replace(rev) != Some(rev)
    }

    fn count(&mut self, connection: ConnectionId) -> Result<(), Refusal> {
        self.services.limits.take(&mut self.audience.member(connection).messages, &limits::MESSAGES)
    }

    pub(super) fn charge(&mut self, connection: ConnectionId, cost: Cost, amount: usize) -> Result<(), Refusal> {
        self.services.limits.charge(self.audience.member(connection).peer, cost, amount)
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
                self.charge(connection, Cost::Moves, ply.abs_diff(self.room().game().ply()))
            }
            Event::Vacated { .. }
            | Event::Reclaimed(_)
            | Event::Planned { .. }
            | Event::PauseOffered { .. }
            | Event::Paused(_) => limits.take(&mut self.churn, &limits::CHURN),
            _ => Ok(()),
        }
    }
}
