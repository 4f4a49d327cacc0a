//! The messages that announce an event, for each of those who see the game differently.

use std::time::Duration;

use super::apply::may_switch_clock;
use super::plans::Plan;
use super::{BadEvent, Event, Room};
use crate::protocol::{Cause, Message, Offer, OfferEnd, PlanChange, Player, Update};
use crate::view::Canvas;
use crate::{Seat, SeatKind, Seats};

/// A message, and whom it is for.
#[derive(Clone, Debug)]
pub struct Dispatch {
    /// The message.
    pub message: Message,
    /// Its receivers.
    pub party: Party,
}

/// Everyone, or else those who hold just some seats, which for watchers are none.
#[derive(Clone, Copy, Debug)]
pub struct Party(Option<Seats>);

impl Party {
    /// Whether it has someone who holds just these seats.
    pub fn includes(self, seats: Seats) -> bool {
        self.0.is_none_or(|party| party == seats)
    }
}

/// All that must be told of one event, in order.
#[derive(Clone, Debug, Default)]
pub struct Dispatches(pub Vec<Dispatch>);

impl Dispatches {
    /// The messages for someone who holds just these seats.
    pub fn into_messages_for(self, seats: Seats) -> Vec<Message> {
        self.0.into_iter().filter(|dispatch| dispatch.party.includes(seats)).map(|dispatch| dispatch.message).collect()
    }

    fn tell_everyone(&mut self, messages: impl IntoIterator<Item = Message>) {
        self.0.extend(messages.into_iter().map(|message| Dispatch { message, party: Party(None) }));
    }
}

/// What an update needs to know of the room before its event.
#[derive(Clone, Copy)]
struct Revision {
    cause: Cause,
    by: Option<Seat>,
    /// How many of the first moves the event leaves alone, which on a huge board are too many to draw.
    settled: usize,
    had_secrets: bool,
}

impl Room {
    /// Applies an event that happened `at` some time, and returns what those in the room must be told.
    ///
    /// # Errors
    /// As [`Self::replay`].
    pub fn apply(&mut self, event: &Event, at: Duration) -> Result<Dispatches, BadEvent> {
        let offer_before = self.offer();
        let challenge_before = self.challenge();
        let fixture_before = self.fixture(at);
        let plans_before = self.plans.clone();
        let was_planned = matches!(event, Event::Moved(text) if self.planned_move() == Some(text));
        let awaited_players = self.awaits_players();
        let renamed = match event {
            // An entrant's new code changes no name.
            Event::Claimed { account, .. } if !account.registered => Seats::NONE,
            Event::Claimed { guest: key, .. } | Event::Forgot(key) => self.seats_of(key),
            _ => Seats::NONE,
        };
        let revision = self.revision_by(event);
        let drawings = revision.map(|revision| self.draw_for_each_party(revision.settled)).unwrap_or_default();
        self.replay(event, at)?;

        let mut dispatches = Dispatches::default();
        dispatches.tell_everyone(offer_change(offer_before, self.offer(), event));
        let fixture = self.fixture(at).filter(|now| Some(now) != fixture_before.as_ref());
        dispatches.tell_everyone(fixture.map(|fixture| Message::Tournament(fixture.into())));
        match revision {
            Some(revision) => dispatches.0.extend(drawings.into_iter().map(|(party, before)| Dispatch {
                message: Message::Update(self.update(revision, party.unwrap_or_default(), before, at).into()),
                party: Party(party),
            })),
            None => dispatches.tell_everyone(self.messages_of(event)),
        }
        dispatches.tell_everyone(self.renamings(renamed));
        dispatches.tell_everyone(
            self.challenge().filter(|now| Some(now) != challenge_before.as_ref()).map(Message::Challenge),
        );
        if awaited_players && !self.awaits_players() {
            let hands = self.parties().flatten().filter(|seats| !seats.is_empty());
            dispatches
                .0
                .extend(hands.map(|seats| Dispatch { message: self.your_seats(seats), party: Party(Some(seats)) }));
        }
        if may_switch_clock(event) {
            dispatches.tell_everyone(self.clocks(at).map(Message::Clocks));
        }
        dispatches.tell_everyone(match *event {
            Event::Paused(minutes) => Some(Message::Paused { minutes }),
            Event::Unpaused => Some(Message::Unpaused),
            _ => None,
        });
        let played_for = revision.and_then(|revision| revision.by).filter(|_| was_planned);
        dispatches.0.extend(self.plan_changes(event, &plans_before, played_for));
        Ok(dispatches)
    }

    /// What tells each player what an event has done to their conditional moves.
    fn plan_changes(&self, event: &Event, before: &[Plan], played_for: Option<Seat>) -> Vec<Dispatch> {
        let tell = |seat: Seat, change| Dispatch {
            message: Message::Plans { lines: self.plans_of(seat.into()), change },
            party: Party(Some(seat.into())),
        };
        if let Event::Planned { seat, .. } = *event {
            return vec![tell(seat, PlanChange::Set)];
        }
        let change = |plan: &Plan| match self.plans.iter().any(|kept| kept.seat == plan.seat) {
            _ if played_for == Some(plan.seat) => Some(PlanChange::Played),
            true => event.is_move().then_some(PlanChange::Followed),
            false => Some(PlanChange::Dropped),
        };
        before.iter().filter_map(|plan| Some(tell(plan.seat, change(plan)?))).collect()
    }

    /// The revision that an event is about to make, if it changes the position or the outcome.
    fn revision_by(&self, event: &Event) -> Option<Revision> {
        let ply = self.game.ply();
        let (cause, by, settled) = match *event {
            Event::Moved(_) => (Cause::Move, self.game.turn(), ply),
            Event::Played { seat, .. } if self.game.to_move().len() > 1 => (Cause::Seal, Some(seat), ply),
            Event::Played { seat, .. } => (Cause::Move, Some(seat), ply),
            Event::Sought { ply: to, by, .. } => (Cause::Seek, by, ply.min(to)),
            Event::Resigned(seat) | Event::Flagged(seat) => (Cause::Result, Some(seat), ply),
            Event::Drawn | Event::Forfeited(_) | Event::Ruled(_) => (Cause::Result, None, ply),
            _ => return None,
        };
        Some(Revision { cause, by, settled, had_secrets: self.has_secrets() })
    }

    fn draw_for_each_party(&self, settled: usize) -> Vec<(Option<Seats>, Canvas)> {
        let draw = |party: Option<Seats>| self.game.draw(settled, self.sight(party.unwrap_or_default()), false);
        self.parties().map(|party| (party, draw(party))).collect()
    }

    fn update(&self, revision: Revision, seats: Seats, before: Canvas, at: Duration) -> Update {
        let Revision { cause, by, settled, had_secrets } = revision;
        let ply = self.game.ply();
        let after = self.game.draw(settled, self.sight(seats), true);
        let is_the_move = |&index: &usize| match cause {
            Cause::Move => self.game.mover(index) == by,
            _ => self.game.mover(index).is_some(),
        };
        let kept = match cause {
            _ if had_secrets != self.has_secrets() => Some(0),
            Cause::Move if ply != settled + 1 => Some(settled),
            Cause::Seek if had_secrets => Some(settled),
            _ => None,
        };
        Update {
            standing: self.standing(),
            last_move: (0..ply).rfind(is_the_move).map(|index| self.game.told(index, self.hearing(seats))),
            cause,
            by,
            clocks: self.clocks(at),
            view: before.change_to(after),
            splice: kept.map(|keep| self.splice(keep, seats)),
        }
    }

    /// What tells of an event that leaves the position alone.
    fn messages_of(&self, event: &Event) -> Vec<Message> {
        let seated = |seat: Seat| {
            let Player { name, shared, seen, registered, .. } = self.chairs[seat.index()].player();
            Message::Seated { seat, name: name.unwrap_or_default(), shared, seen, registered }
        };
        let vacated = |seat: Seat, kind| {
            let Player { shared, seen, .. } = self.chairs[seat.index()].player();
            let timed_out = matches!(event, Event::TimedOut { .. });
            Message::Vacated { seat, kind, paused: self.is_paused(), shared, seen, timed_out }
        };
        match event {
            Event::Sat { seat, .. } => vec![seated(*seat)],
            Event::Vacated { seat, kind, .. } | Event::TimedOut { seat, kind } => vec![vacated(*seat, *kind)],
            Event::Reclaimed(seat) => vec![vacated(*seat, SeatKind::Human), seated(*seat)],
            Event::Said(line) => vec![Message::Chat(line.clone())],
            Event::Recalled(lines) => lines.iter().cloned().map(Message::Chat).collect(),
            Event::Rematched(code) => vec![Message::Rematch { code: *code }],
            Event::Rated(changes) => vec![Message::Rated { changes: changes.clone() }],
            Event::Resumed => vec![Message::Resumed],
            _ => Vec::new(),
        }
    }
}

/// What `event` did to the open offer, if anything.
fn offer_change(before: Option<Offer>, after: Option<Offer>, event: &Event) -> Option<Message> {
    match (before, after) {
        (None, after) => after.map(Message::Offer),
        (Some(old), Some(new)) => (old != new).then_some(Message::OfferWaiting { id: new.id, waiting: new.waiting }),
        (Some(old), None) => {
            let result = match *event {
                Event::Paused(_) | Event::Unpaused => OfferEnd::Accepted,
                Event::Sought { .. } | Event::Drawn | Event::Rematched(_) => OfferEnd::Accepted,
                Event::Declined(seat) if seat == old.by => OfferEnd::Withdrawn,
                Event::Declined(_) => OfferEnd::Declined,
                _ => OfferEnd::Lapsed,
            };
            Some(Message::OfferClosed { id: old.id, result })
        }
    }
}
