//! The connections in one room, and what each has been told.

pub mod outbox;
pub mod presence;

use std::cell::LazyCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use boardroom_shared::protocol::{Extras, Message, Permissions};
use boardroom_shared::room::{Dispatch, Moment, Person, Randomness, Room, Viewer};
use rustc_hash::FxHashMap;
use tokio::time::Instant;

use self::outbox::{Frame, Outbox, Writer};
use self::presence::{Attendance, Presence};
use crate::limits::census::Counted;
use crate::limits::memory::Memory;
use crate::limits::{Bucket, EFFECTS, Peer};
use crate::services::Services;

/// Up to this many connections, the room writes to their sockets itself. More would keep it from its next command.
const FEW: usize = 8;
/// A countdown is looked at this long after its end, so that one which stands still does not keep the room busy.
const COUNTDOWN_LEEWAY: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ConnectionId(u64);

impl ConnectionId {
    pub fn next() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self(COUNT.fetch_add(1, Ordering::Relaxed))
    }
}

pub struct Member {
    pub person: Person,
    pub peer: Peer,
    pub viewer: Viewer,
    pub extras: Extras,
    /// How many milliseconds their messages take, there and back, once that has been measured.
    pub lag: Option<u32>,
    /// Counts someone who came to watch among their address's watchers, until they sit down.
    pub watching: Option<Counted>,
    pub messages: Bucket,
    pub chat: Bucket,
    pub effects: Bucket,
    pub lag_notes: Bucket,
    /// The revision at which they last asked for the legal moves.
    pub told_legal: Option<u64>,
    /// Taken from a member who falls behind. They stay a member until they leave, so that their commands still run.
    pub outbox: Option<Outbox>,
}

impl Member {
    fn is_player(&self) -> bool {
        !self.viewer.is_watcher()
    }

    fn queue(&mut self, frame: Frame, services: &Services) {
        self.send(frame, Writer::Connection, services);
    }

    fn send(&mut self, frame: Frame, writer: Writer, services: &Services) {
        if self.outbox.take_if(|outbox| !outbox.push(frame, writer, &services.memory)).is_some() {
            services.metrics.slow_readers.inc();
        }
    }
}

/// What the members who have one part in the room were last told that they may do.
struct Told {
    viewer: Viewer,
    /// What they were told, and when.
    latest: Option<(Permissions, Instant)>,
    /// When the first of their countdowns ends.
    due: Option<Instant>,
}

impl Told {
    fn nothing(viewer: Viewer) -> Self {
        Self { viewer, latest: None, due: None }
    }

    fn covers(&self, permissions: &Permissions) -> bool {
        self.latest.as_ref().is_some_and(|(earlier, at)| permissions.repeats(earlier, at.elapsed()))
    }
}

pub struct Audience {
    services: Arc<Services>,
    /// They are boxed, as a map has space for twice as many.
    members: FxHashMap<ConnectionId, Box<Member>>,
    /// How many of them hold a seat or are the host.
    players: usize,
    attendance: Attendance,
    /// The watchers share two at most, so there are few however many members there are.
    told: Vec<Told>,
    /// The revision whose effects have been sent to all the players who are here.
    effects_rev: Option<u64>,
}

impl Audience {
    pub fn new(services: Arc<Services>, seats: usize) -> Self {
        let attendance = Attendance::new(seats);
        Self { services, members: FxHashMap::default(), players: 0, attendance, told: Vec::new(), effects_rev: None }
    }

    pub fn watchers(&self) -> usize {
        self.members.len() - self.players
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub fn attendance(&self) -> &Attendance {
        &self.attendance
    }

    pub fn set_elsewhere(&mut self, elsewhere: Presence) {
        self.set_presence(self.attendance.here(), elsewhere);
    }

    pub fn member(&mut self, connection: ConnectionId) -> &mut Member {
        self.members.get_mut(&connection).expect("a connection sends commands between its join and its leave")
    }

    /// Tells the others of a newcomer, who has yet to be sent anything.
    pub fn add(&mut self, connection: ConnectionId, member: Member) {
        self.set_presence(self.attendance.here().union(member.viewer.into()), self.attendance.elsewhere());
        self.players += usize::from(member.is_player());
        self.effects_rev.take_if(|_| member.is_player());
        self.members.insert(connection, member.into());
    }

    pub fn remove(&mut self, connection: ConnectionId) {
        // Watchers come and go in constant time, however many there are.
        if self.members.remove(&connection).is_some_and(|member| member.is_player()) {
            self.count_players();
        }
        if self.members.is_empty() {
            self.told.clear();
        }
    }

    /// Tells each connection whose seats have changed.
    pub fn reseat(&mut self, room: &Room) {
        self.effects_rev = None;
        for member in self.members.values_mut() {
            let viewer = room.viewer(&member.person.key);
            if viewer == member.viewer {
                continue;
            }
            if viewer.seats != member.viewer.seats {
                let message = room.your_seats(viewer.seats);
                member.queue(Frame::new(&message, &self.services.memory, None), &self.services);
            }
            member.viewer = viewer;
            member.watching = None;
            if member.extras.permissions {
                self.told.retain(|told| told.viewer != viewer);
                self.told.push(Told::nothing(viewer));
            }
        }
        self.count_players();
    }

    /// Whether anyone is to be told what they may do.
    pub fn follows_permissions(&self) -> bool {
        !self.told.is_empty()
    }

    /// When the next of the countdowns that anyone has been told of ends.
    pub fn next_countdown(&self) -> Option<Instant> {
        self.told.iter().filter_map(|told| told.due).min()
    }

    /// Notes what a welcome has said, so that it is not said again.
    pub fn note_permissions(&mut self, viewer: Viewer, permissions: &Permissions) {
        match self.told.iter_mut().find(|told| told.viewer == viewer) {
            Some(told) if told.covers(permissions) => {}
            Some(told) => told.latest = None,
            None => self.told.push(Told { viewer, latest: Some((permissions.clone(), Instant::now())), due: None }),
        }
    }

    /// Tells those who asked what they may do, where that has changed.
    pub fn tell_permissions(&mut self, room: &Room, moment: &Moment) {
        for told in &mut self.told {
            let permissions = room.permissions(told.viewer, moment);
            let soonest = permissions.free_later.iter().map(|countdown| countdown.left).min();
            told.due = soonest.map(|left| Instant::now() + Duration::from_millis(left) + COUNTDOWN_LEEWAY);
            if told.covers(&permissions) {
                continue;
            }
            let frame = Frame::new(&Message::Permissions(permissions.clone().into()), &self.services.memory, None);
            for member in self.members.values_mut() {
                if member.extras.permissions && member.viewer == told.viewer {
                    member.queue(frame.clone(), &self.services);
                }
            }
            told.latest = Some((permissions, Instant::now()));
        }
    }

    /// Tells whoever is to move what their moves would do, if they asked and have not been told.
    pub fn tell_effects(&mut self, room: &Room, rng: &mut Randomness) {
        if self.effects_rev.replace(room.rev()) == Some(room.rev()) {
            return;
        }
        let mut frame = None;
        for member in self.members.values_mut().filter(|member| member.extras.effects) {
            let seats = member.viewer.seats;
            if !room.has_effects_for(seats) || self.services.limits.take(&mut member.effects, &EFFECTS).is_err() {
                continue;
            }
            // Only one person can be to move, however many connections they have.
            let encode = || {
                let effects = catch_unwind(AssertUnwindSafe(|| room.effects(seats, rng))).ok()??;
                Some(Frame::new(&effects, &self.services.memory, None))
            };
            if let Some(frame) = frame.get_or_insert_with(encode) {
                member.queue(frame.clone(), &self.services);
            }
        }
    }

    pub fn send(&mut self, connection: ConnectionId, message: &Message) {
        if let Some(member) = self.members.get_mut(&connection).filter(|member| member.outbox.is_some()) {
            member.queue(Frame::new(message, &self.services.memory, Some(member.peer)), &self.services);
        }
    }

    pub fn send_frame(&mut self, connection: ConnectionId, frame: Frame) {
        if let Some(member) = self.members.get_mut(&connection) {
            member.queue(frame, &self.services);
        }
    }

    /// Encodes a message once, and queues it for everyone.
    pub fn broadcast(&mut self, message: &Message) {
        self.send_to_those(|memory| Frame::new(message, memory, None), |_| true);
    }

    /// The same, for those whom it is for, in the form that each has asked for.
    pub fn deliver(&mut self, Dispatch { message, party }: Dispatch) {
        let is_for = |member: &Member| party.includes(member.viewer.seats);
        self.send_to_those(|memory| Frame::new(&message, memory, None), |it| is_for(it) && !it.extras.compact);
        self.send_to_those(|memory| Frame::compact(message, memory), |it| is_for(it) && it.extras.compact);
    }

    fn send_to_those(&mut self, encode: impl FnOnce(&Memory) -> Frame, is_receiver: impl Fn(&Member) -> bool) {
        let writer = if self.members.len() <= FEW { Writer::Room } else { Writer::Connection };
        let frame = LazyCell::new(|| encode(&self.services.memory));
        for member in self.members.values_mut().filter(|member| is_receiver(member)) {
            member.send(frame.clone(), writer, &self.services);
        }
    }

    fn count_players(&mut self) {
        let players = Vec::from_iter(self.members.values().filter(|it| it.is_player()).map(|member| member.viewer));
        self.players = players.len();
        self.told.retain(|told| told.viewer.is_watcher() || players.contains(&told.viewer));
        let here = players.into_iter().map(Presence::from).fold(Presence::default(), Presence::union);
        self.set_presence(here, self.attendance.elsewhere());
    }

    fn set_presence(&mut self, here: Presence, elsewhere: Presence) {
        let before = self.attendance.present();
        self.attendance.set(here, elsewhere);
        let present = self.attendance.present();
        if present != before {
            self.broadcast(&Message::Presence { present });
        }
    }
}
