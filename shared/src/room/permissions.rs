//! What a viewer may do. It is found by putting each command to the rules that would judge it, so the two agree.

use std::time::Duration;

use super::{Event, Instruction, Moment, Room, Viewer};
use crate::protocol::{CommandKind, Countdown, Permissions, Refusal, UndoRule};
use crate::{Seat, SeatKind};

impl Room {
    /// What the room would let a viewer do at this moment.
    pub fn permissions(&self, viewer: Viewer, moment: &Moment) -> Permissions {
        let mut permissions = Permissions {
            never: self.ruled_out(viewer),
            default_seat: self.own_seat(viewer, None).ok(),
            lost: viewer.lost,
            timed_out: viewer.lost.intersection(self.seats_where(|chair| chair.timed_out_at.is_some())),
            ..Permissions::default()
        };
        if self.seat_to_move(viewer).is_ok() {
            permissions.now.push(CommandKind::Move);
        }
        if self.ensure_hint(viewer, None).is_ok() {
            permissions.now.push(CommandKind::Hint);
        }
        if self.planner(viewer, None).is_ok() {
            permissions.now.push(CommandKind::Plan);
        }
        for (command, decision) in self.decisions(viewer, moment.now) {
            let Ok(event) = decision else { continue };
            permissions.now.push(command);
            if matches!(event, Event::Offered { .. } | Event::PauseOffered { .. }) {
                permissions.needs_consent.push(command);
            }
        }
        if let Ok(instruction) = self.rematch(viewer, moment) {
            permissions.now.push(CommandKind::Rematch);
            if matches!(instruction, Instruction::OpenRoom(_)) && self.has_other_people(viewer) {
                permissions.needs_consent.push(CommandKind::Rematch);
            }
        }
        for seat in Seat::all(self.chairs.len()) {
            self.add_seat_changes(&mut permissions, viewer, seat, moment);
        }
        permissions
    }

    /// What would come of each command that makes an event.
    fn decisions(&self, viewer: Viewer, now: Duration) -> [(CommandKind, Result<Event, Refusal>); 9] {
        let seek = |ply| self.seek(viewer, None, ply);
        [
            (CommandKind::Undo, self.undo(viewer, None)),
            (CommandKind::Redo, self.redo(viewer, None)),
            (CommandKind::Seek, seek(self.game.fixed()).or_else(|_| seek(self.game.length()))),
            (CommandKind::Resume, self.resume(viewer, now)),
            (CommandKind::Accept, self.accept(viewer, None)),
            (CommandKind::Decline, self.decline(viewer, None)),
            (CommandKind::Resign, self.resign(viewer, None)),
            (CommandKind::Draw, self.draw(viewer, None)),
            (CommandKind::Pause, self.pause(viewer, None)),
        ]
    }

    fn ruled_out(&self, viewer: Viewer) -> Vec<CommandKind> {
        let mut commands = Vec::new();
        if viewer.seats.is_empty() {
            commands.extend([CommandKind::Move, CommandKind::Resign]);
        }
        if viewer.seats.is_empty() || !self.gives_hints_to(viewer) {
            commands.push(CommandKind::Hint);
        }
        if self.ensure_say(viewer).is_err() || self.undo == UndoRule::Off {
            commands.extend([CommandKind::Undo, CommandKind::Redo, CommandKind::Seek]);
        }
        if viewer.seats.is_empty() || self.has_bots() {
            commands.push(CommandKind::Draw);
        }
        if viewer.seats.is_empty() || self.clock.is_none() {
            commands.push(CommandKind::Pause);
        }
        if self.tournament().is_some() {
            commands.push(CommandKind::Rematch);
        }
        if self.planning_seat(viewer).is_err() {
            commands.push(CommandKind::Plan);
        }
        commands
    }

    fn add_seat_changes(&self, permissions: &mut Permissions, viewer: Viewer, seat: Seat, moment: &Moment) {
        let is_random = self.chairs[seat.index()].kind == SeatKind::Random;
        let another_bot = if is_random { SeatKind::Easy } else { SeatKind::Random };
        if self.free(viewer, seat, another_bot, moment).is_ok() {
            permissions.give_to_bot = permissions.give_to_bot.union(seat.into());
        }
        if self.free(viewer, seat, SeatKind::Human, moment).is_ok() {
            permissions.free = permissions.free.union(seat.into());
        }
        if let Some(left) = self.wait_to_oust(viewer, seat, moment).filter(|left| !left.is_zero()) {
            permissions.free_later.push(Countdown { seat, left: left.as_millis() as u64 });
        }
        if self.may_sit(viewer, seat) {
            permissions.sit = permissions.sit.union(seat.into());
        }
    }
}
