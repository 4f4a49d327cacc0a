//! A room as others see it: in full, in brief, and as a save.

use std::time::Duration;

use super::{Chair, Room};
use crate::protocol::{
    Card, Clocks, Message, Offer, Player, Refusal, Snapshot, Standing, Summary, TimeControl, Token, Welcome,
};
use crate::{Save, Seats};

impl Room {
    /// The answer to a `join` with this token, while the holders of the `present` seats are connected.
    pub fn welcome(&self, token: Token, present: Seats, now: Duration) -> Welcome {
        let (key, room) = (token.hash(), Snapshot { clocks: self.clocks(now), ..self.snapshot(present) });
        Welcome { token, seats: self.seats_of(&key), host: self.is_host(&key), room }
    }

    /// The readings of the clocks, if the room has any.
    pub fn clocks(&self, now: Duration) -> Option<Clocks> {
        self.clock.as_ref().map(|clock| clock.read(now))
    }

    /// Everything needed to draw the room, with the clocks as last announced. The cost follows the number of moves and pieces.
    pub fn snapshot(&self, present: Seats) -> Snapshot {
        let game = &self.game;
        let mut snapshot = Snapshot {
            standing: self.standing(),
            game: game.about().id.clone(),
            about: game.about.clone(),
            options: game.options().clone(),
            undo: self.undo,
            hints: self.hints,
            players: self.players(),
            present,
            clock: self.time_control(),
            clocks: self.clocks(Duration::ZERO),
            chat: self.chat.clone(),
            rematch: self.rematch,
            offer: self.offer(),
            moves: Vec::new(),
            movers: Vec::new(),
            fixed: game.fixed(),
            is_final: game.result().is_some(),
            board: game.board(),
            view: game.view(),
        };
        for (index, text) in game.moves(0..game.ply() + game.undone()).enumerate() {
            snapshot.push(game.mover(index), text);
        }
        snapshot
    }

    /// The answer to a `peek`. The room is as it was afterwards; the cost follows the moves that are crossed.
    ///
    /// # Errors
    /// If either ply is beyond the last move.
    pub fn peek(&mut self, from: usize, ply: usize) -> Result<Message, Refusal> {
        let length = self.game.ply() + self.game.undone();
        if from.max(ply) > length {
            return Err(Refusal::BeyondLastMove(length));
        }
        Ok(Message::Peeked { ply, view: self.game.difference(from, ply).into() })
    }

    /// The answer to a `legal`.
    pub fn legal(&self) -> Message {
        Message::Legal { rev: self.rev, moves: self.game.legal_moves() }
    }

    /// The room in brief.
    pub fn summary(&self) -> Summary {
        Summary {
            game: self.game.about().id.clone(),
            options: self.game.options().clone(),
            standing: self.standing(),
            players: self.players(),
            undo: self.undo,
            hints: self.hints,
            public: self.public,
            clock: self.time_control(),
            rematch: self.rematch,
        }
    }

    /// How the lobby shows the room: not at all if it is private, over, or a rematch that has not begun.
    pub fn card(&self) -> Option<Card> {
        let is_live = self.rev > 0 || !self.is_rematch;
        (self.public && self.game.turn().is_some() && is_live).then(|| Card {
            game: self.game.about().id.clone(),
            name: self.game.about().name.clone(),
            options: self.game.options().clone(),
            players: self.players(),
            clock: self.time_control(),
        })
    }

    pub(super) fn time_control(&self) -> Option<TimeControl> {
        self.clock.as_ref().map(|clock| clock.control)
    }

    /// The room's game as a save file. It holds no names or tokens.
    pub fn save(&self) -> Save {
        Save::of(&self.game, self.chairs.iter().map(|chair| chair.kind).collect())
    }

    pub(super) fn standing(&self) -> Standing {
        let (rev, game, paused) = (self.rev, &self.game, self.is_paused());
        Standing { rev, ply: game.ply(), undone: game.undone(), turn: game.turn(), outcome: game.outcome(), paused }
    }

    pub(super) fn offer(&self) -> Option<Offer> {
        let open = self.offer.as_ref()?;
        Some(Offer {
            id: self.offers,
            kind: open.kind,
            by: open.by,
            ply: open.ply,
            code: open.code,
            waiting: self.waiting(open.agreed),
        })
    }

    fn players(&self) -> Vec<Player> {
        let player = |chair: &Chair| Player { kind: chair.kind, name: chair.holder.clone().map(|holder| holder.name) };
        self.chairs.iter().map(player).collect()
    }
}
