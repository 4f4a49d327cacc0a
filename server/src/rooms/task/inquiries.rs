//! What a room does for those who are not in it yet: letting them in, and giving out its save or a glimpse.

use boardroom_shared::Seats;
use boardroom_shared::protocol::{Glimpse, Message, Refusal};
use boardroom_shared::room::{Person, Viewer};
use bytes::Bytes;

use super::RoomTask;
use crate::limits::census::Counted;
use crate::limits::memory::{ALLOWANCE, Reservation};
use crate::limits::{Bucket, Cost, Peer};
use crate::rooms::audience::Member;
use crate::rooms::audience::outbox::{Frame, Wire, outbox};
use crate::rooms::call::{Arrival, Declined};
use crate::rooms::log::Attempt;
use crate::rooms::work::{MOVE_BYTES, WELCOME_MOVE_BYTES, work_on};

/// The position of a game whose moves take more than this is left out of a glimpse.
const GLIMPSE_BYTES: usize = ALLOWANCE;

impl RoomTask {
    pub(super) async fn join(&mut self, arrival: Arrival, transit: Reservation) -> Result<Wire, Declined> {
        self.replica.refresh(&mut self.audience).await?;
        let person = arrival.person.clone();
        let is_returning = !self.room().viewer(&person.key).is_watcher();
        // Whatever others at the same address have guessed, a player can get back to their game.
        if !is_returning {
            self.services.limits.ensure_may_guess(arrival.peer)?;
        }
        self.pay_for_game(arrival.peer, is_returning, &transit, WELCOME_MOVE_BYTES)?;
        // In a tournament's room that takes no seat, but only notes that its holder has come.
        if !arrival.watch || self.room().tournament().is_some() {
            self.seat(&person).await?;
        }
        let viewer = self.room().viewer(&person.key);
        let watching = if viewer.is_watcher() { Some(self.admit_watcher(arrival.peer)?) } else { None };

        let (outbox, wire) = outbox(arrival.peer, self.room().minds_lag());
        let member = Member {
            person,
            peer: arrival.peer,
            viewer,
            extras: arrival.extras,
            lag: None,
            watching,
            messages: Bucket::default(),
            chat: Bucket::default(),
            effects: Bucket::default(),
            lag_notes: Bucket::default(),
            told_legal: None,
            outbox: Some(outbox),
        };
        self.audience.add(arrival.connection, member);
        self.welcome(arrival, viewer, transit).await;
        Ok(wire)
    }

    pub(super) async fn save(&mut self, saved_by: Seats, peer: Peer, transit: Reservation) -> Result<Bytes, Declined> {
        self.replica.refresh(&mut self.audience).await?;
        self.pay_for_game(peer, false, &transit, MOVE_BYTES)?;
        let length = self.room().game().length();
        let room = &mut self.replica.room;
        let write = move || {
            let mut save = room.public_save()?;
            save.saved_by = saved_by;
            Ok::<_, Refusal>(save.to_bytes())
        };
        let file = work_on(&self.services.memory, length, write).await?;
        Ok(transit.hold(file))
    }

    pub(super) fn glimpse(&self) -> Glimpse {
        let is_small = self.room().game().length() * MOVE_BYTES <= GLIMPSE_BYTES;
        self.room().glimpse(self.replica.code(), self.services.uptime.now(), is_small)
    }

    /// Charges for sending the whole game, once there is memory for that. A player returns to a short one for nothing.
    fn pay_for_game(
        &self,
        peer: Peer,
        is_returning: bool,
        transit: &Reservation,
        move_bytes: usize,
    ) -> Result<(), Declined> {
        let moves = self.room().game().length();
        let bytes = moves * move_bytes;
        if !transit.covers(bytes) {
            // The game may go on during the wait.
            return Err(Declined::NeedsTransit(bytes + ALLOWANCE));
        }
        let limits = &self.services.limits;
        match is_returning {
            true if bytes <= ALLOWANCE => Ok(()),
            true => Ok(limits.charge(peer, Cost::Return, moves)?),
            false => Ok(limits.charge(peer, Cost::Moves, moves)?),
        }
    }

    /// Gives a newcomer a seat, if one is free.
    async fn seat(&mut self, person: &Person) -> Result<(), Refusal> {
        while let Some(event) = self.room().admit(person) {
            if self.replica.commit(&event, self.services.uptime.now(), &mut self.audience).await? == Attempt::Behind {
                self.replica.refresh(&mut self.audience).await?;
            }
        }
        Ok(())
    }

    fn admit_watcher(&self, peer: Peer) -> Result<Counted, Refusal> {
        if self.audience.watchers() >= self.services.settings.max_watchers {
            return Err(Refusal::Full("this room has all the watchers that it can take; try again later"));
        }
        self.services.watchers.add(peer)
    }

    async fn welcome(&mut self, arrival: Arrival, viewer: Viewer, transit: Reservation) {
        let length = self.room().game().length();
        let services = self.services.clone();
        let send = || {
            let mut welcome = self.room().welcome_as(viewer, arrival.token, &self.moment());
            welcome.room.permissions.take_if(|_| !arrival.extras.permissions);
            if let Some(permissions) = &welcome.room.permissions {
                self.audience.note_permissions(viewer, permissions);
            }
            let frame = Frame::reserved(&Message::Welcome(welcome.into()), transit);
            self.audience.send_frame(arrival.connection, frame);
        };
        work_on(&services.memory, length, send).await;
    }
}
