//! A room as others see it: in full, in brief, and as a save.

use std::time::Duration;

use super::{Chair, Moment, Room, Viewer};
use crate::protocol::{
    Card, Clocks, Offer, Player, RoomCode, Sitting, Snapshot, Standing, Summary, TimeControl, Token, TokenHash, Welcome,
};
use crate::{Save, Seats, Status};

impl Room {
    /// The answer to a guest's `join` with this token.
    pub fn welcome(&self, token: Token, moment: &Moment) -> Welcome {
        self.welcome_as(self.viewer(&token.hash()), token, moment)
    }

    /// The answer to a `join` with a token that stands for this viewer, as an account's does.
    pub fn welcome_as(&self, viewer: Viewer, token: Token, moment: &Moment) -> Welcome {
        Welcome { room: self.seen_by(viewer, moment), token }
    }

    /// The readings of the clocks, if the room has any.
    pub fn clocks(&self, now: Duration) -> Option<Clocks> {
        self.clock.as_ref().map(|clock| clock.read(now))
    }

    /// The room as one viewer sees it. The cost follows the number of moves and pieces.
    pub fn seen_by(&self, viewer: Viewer, moment: &Moment) -> Snapshot {
        let game = &self.game;
        let mut snapshot = Snapshot {
            seats: viewer.seats,
            is_host: viewer.is_host,
            permissions: Some(self.permissions(viewer, moment)),
            standing: self.standing(),
            game: game.about().id.clone(),
            about: game.about.clone(),
            options: game.options().clone(),
            settings: game.about().describe(game.options()),
            absent: self.absent,
            pair: self.pair,
            undo: self.undo,
            hints: self.hints,
            rated: self.rated,
            rating_changes: self.rating_changes.clone(),
            challenge: self.challenge(),
            tournament: self.fixture(moment.now).map(Box::new),
            players: self.players(),
            present: moment.present,
            clock: self.time_control(),
            seat_clocks: self.seat_clocks(),
            timeout: self.timeout,
            plans: self.plans_of(viewer.seats),
            clocks: self.clocks(moment.now),
            chat: self.chat.lines.clone(),
            rematch: self.rematch,
            offer: self.offer(),
            moves: Vec::with_capacity(game.length()),
            movers: Vec::new(),
            chance: Vec::new(),
            fixed: game.fixed(),
            is_final: game.result().is_some(),
            board: game.board(),
            view: game.view_for(self.sight(viewer.seats)),
        };
        for entry in self.entries(0..game.length(), viewer.seats) {
            snapshot.push(entry.by, entry.text);
        }
        snapshot
    }

    /// The room in brief.
    pub fn summary(&self, moment: &Moment) -> Summary {
        Summary {
            follows: self.follows,
            absent: self.absent,
            present: moment.present,
            game: self.game.about().id.clone(),
            options: self.game.options().clone(),
            standing: self.standing(),
            players: self.players(),
            undo: self.undo,
            hints: self.hints,
            public: self.public,
            clock: self.time_control(),
            seat_clocks: self.seat_clocks(),
            timeout: self.timeout,
            rematch: self.rematch,
            clocks: self.clocks(moment.now),
            rated: self.rated,
            challenge: self.challenge(),
            tournament: self.tournament(),
        }
    }

    /// How someone's list of games shows the room, if it is not over and they have a seat or a challenge in it. Its
    /// `left` is counted from the start of the room's time, and so is a deadline.
    pub fn sitting(&self, code: RoomCode, key: &TokenHash) -> Option<Sitting> {
        let viewer = self.viewer(key);
        let seats = self.seats_where(|chair| chair.owner().is_some_and(|owner| owner.key == *key));
        if self.game.is_over() || (seats.is_empty() && !viewer.is_challenged) {
            return None;
        }
        let to_move = self.seat_to_move(viewer).ok();
        let lacks_opponent = self.rev == 0 && self.chairs.iter().any(Chair::is_free);
        let own_deadline = to_move.and_then(|seat| self.clock.as_ref()?.deadline_of(seat));
        let about = self.game.about();
        Some(Sitting {
            code,
            game: about.id.clone(),
            name: about.name.clone(),
            settings: about.describe(self.game.options()),
            players: self.players(),
            seats,
            your_turn: (to_move.is_some() && !lacks_opponent) || viewer.is_challenged,
            left: own_deadline.or(self.deadline()).map(|deadline| deadline.as_millis() as u64),
            clock: self.time_control(),
            rated: self.rated,
            challenge: self.challenge(),
        })
    }

    /// How the lobby shows the room: not at all if it is private, over, or a rematch that has not begun.
    pub fn card(&self) -> Option<Card> {
        let is_live = self.rev > 0 || !self.is_rematch;
        (self.public && !self.game.is_over() && is_live).then(|| Card {
            game: self.game.about().id.clone(),
            name: self.game.about().name.clone(),
            settings: self.game.about().describe(self.game.options()),
            clock_waits: self.clock.is_some() && self.rev == 0 && self.chairs.iter().any(Chair::is_free),
            options: self.game.options().clone(),
            rated: self.rated,
            players: self.players(),
            clock: self.time_control(),
            seat_clocks: self.seat_clocks(),
        })
    }

    pub(super) fn time_control(&self) -> Option<TimeControl> {
        self.clock.as_ref().map(|clock| clock.controls[0])
    }

    /// Each seat's time control, or none if they are all the same.
    pub(super) fn seat_clocks(&self) -> Vec<TimeControl> {
        let controls = self.clock.as_ref().map_or(&[][..], |clock| &clock.controls);
        if controls.iter().all(|control| *control == controls[0]) { Vec::new() } else { controls.to_vec() }
    }

    /// The whole truth of the room's game, secrets included, as a save file. It holds no names or tokens.
    pub fn save(&self) -> Save {
        let mut save = Save::of(&self.game, self.chairs.iter().map(|chair| chair.kind).collect());
        save.heading = self.heading.as_deref().cloned().unwrap_or_default();
        save
    }

    pub(super) fn standing(&self) -> Standing {
        let game = &self.game;
        let (turn, to_move, outcome) = match game.status() {
            Status::Turn(seat) => (Some(seat), Seats::NONE, None),
            Status::Together(seats) => (seats.first(), seats, None),
            Status::Over(outcome) => (None, Seats::NONE, Some(outcome)),
            Status::Chance => (None, Seats::NONE, None),
        };
        Standing {
            rev: self.rev,
            ply: game.ply(),
            undone: game.undone(),
            turn,
            to_move,
            forced: self.forced_move().is_some(),
            outcome,
            paused: self.is_paused(),
        }
    }

    pub(super) fn offer(&self) -> Option<Offer> {
        let open = self.offer.as_ref()?;
        Some(Offer {
            id: self.offers,
            kind: open.kind,
            by: open.by,
            ply: open.ply,
            // With it, a player could look at the next deal before agreeing to play it.
            code: open.code.filter(|_| !self.game.about().is_uncertain()),
            minutes: open.minutes,
            waiting: self.waiting(open.agreed),
        })
    }

    fn players(&self) -> Vec<Player> {
        self.chairs.iter().map(Chair::player).collect()
    }
}
