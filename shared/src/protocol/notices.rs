//! The narrator's sentences on a room's terms: its clocks, its ratings, its challenge and the viewer's conditional moves.

use super::{Challenge, Entry, Narrator, PlanChange, Player, RatingChange, TimeoutRule};
use crate::text::{count, list, minutes_in_words};
use crate::{Seat, Seats};

impl Narrator<'_> {
    /// That the game is paused, and how that can end, as of the latest reading of the clocks.
    pub fn pause(&self) -> Option<String> {
        Some(match self.room.clocks.as_ref()?.pause?.div_ceil(60_000) {
            _ if self.is_alone() => "The game is paused.".into(),
            0 => "The game is paused. Any player can resume it.".into(),
            minutes => {
                format!("The game is paused. For {} it resumes only if everyone agrees.", minutes_in_words(minutes))
            }
        })
    }

    /// Who is on vacation.
    pub fn vacation(&self) -> Option<String> {
        let away = self.room.clocks.as_ref().filter(|_| !self.room.standing.is_over())?.on_vacation;
        match away.len() {
            0 => None,
            1 => Some(format!("{} is on vacation, so their clock stands still.", self.players(away))),
            _ => Some(format!("{} are on vacation, so their clocks stand still.", self.players(away))),
        }
    }

    /// The room's rule for a player who runs out of time, unless that is the usual one.
    pub fn timeout_rule(&self) -> Option<&'static str> {
        (self.room.timeout == TimeoutRule::Bot).then_some("A bot plays for whoever runs out of time.")
    }

    /// What a rated game that is over did to the ratings, or why it did nothing. There is none while that is worked out.
    pub fn ratings(&self) -> Option<String> {
        if !self.room.rated || !self.room.standing.is_over() {
            return None;
        }
        let movers: Seats = (0..self.room.standing.ply).filter_map(|index| self.room.mover(index)).collect();
        if movers.len() < self.room.players.len() {
            return Some("The game was not rated, as it ended before everyone had moved.".into());
        }
        let worded = |(seat, RatingChange { before, after }): (Seat, &RatingChange)| {
            format!("{} {after} ({:+})", self.player(seat), i64::from(*after) - i64::from(*before))
        };
        let changes = Vec::from_iter(self.seats().zip(&self.room.rating_changes).map(worded));
        (!changes.is_empty()).then(|| format!("New ratings: {}.", changes.join(", ")))
    }

    /// Whom a challenge is waiting for, and who has declined it, while there is a seat to fill.
    pub fn challenge(&self) -> Option<String> {
        let Challenge { by, waiting, declined } = self.room.challenge.as_ref().filter(|_| self.lacks_a_player())?;
        let names = |names: &[String]| Some(list(names, "and")).filter(|_| !names.is_empty());
        let sentences = [
            names(declined).map(|names| format!("{names} declined the challenge.")),
            names(waiting).map(|names| format!("The challenge from {by} is waiting for {names}.")),
        ];
        sentences.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
    }

    /// Why a watcher cannot take a seat that is free in a rated room, unless a challenge is the reason.
    pub fn needs_account(&self) -> Option<&'static str> {
        let room = self.room;
        let kept = room.challenge.as_ref().map_or(0, |challenge| challenge.waiting.len());
        let has_spare_seat = room.players.iter().filter(|player| player.is_free()).count() > kept;
        let is_barred = room.seats.is_empty() && room.permissions.as_ref().is_some_and(|it| it.sit.is_empty());
        (room.rated && self.lacks_a_player() && has_spare_seat && is_barred)
            .then_some("This game is rated, so only a player who has signed in can take a seat.")
    }

    /// One line of the viewer's conditional moves: "If e5, then Nf3; if Nc6, then Bb5."
    pub fn plan(&self, line: &[Entry]) -> String {
        let is_own = |entry: &Entry| entry.by.is_some_and(|seat| self.room.seats.contains(seat));
        let mut sentence = String::new();
        for run in line.chunk_by(|one, next| is_own(one) == is_own(next)) {
            let lead = match (is_own(&run[0]), sentence.is_empty()) {
                (true, true) => "Now",
                (true, false) => ", then",
                (false, true) => "If",
                (false, false) => "; if",
            };
            sentence += &format!("{lead} {}", list(run.iter().map(|entry| self.call(&entry.text)), "and"));
        }
        sentence + "."
    }

    pub(super) fn plan_change(&self, change: PlanChange) -> Option<String> {
        Some(match (change, self.room.plans.len()) {
            (PlanChange::Set, 0) => "You have no conditional moves.".into(),
            (PlanChange::Set, lines) => format!("You have {} of conditional moves.", count(lines, "line")),
            (PlanChange::Played, _) => "That was your conditional move.".into(),
            (PlanChange::Dropped, _) if !self.room.standing.is_over() => {
                "Your conditional moves no longer apply, and were dropped.".into()
            }
            _ => return None,
        })
    }

    fn lacks_a_player(&self) -> bool {
        !self.room.standing.is_over() && self.room.players.iter().any(Player::is_free)
    }

    /// Whether the viewer is the only person seated.
    fn is_alone(&self) -> bool {
        self.seats().all(|seat| self.room.seats.contains(seat) || self.room.players[seat.index()].name.is_none())
    }
}
