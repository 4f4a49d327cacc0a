//! Playing on from a replay.

use super::{Action, Visit, words};

impl Visit {
    /// Turns a replay into a game from the position on show, with the save's own bots.
    pub(super) fn play_on(&mut self, first: Option<String>) {
        let mut save = self.to_save();
        if let Some(text) = &first {
            // A slip of the fingers should not end the replay.
            let tried = self.room.save().restore(&self.context.catalogue).map(|mut game| game.play(text));
            if let Ok(Err(error)) = tried {
                return self.complain(super::input::mistyped(text).unwrap_or(format!("Refused: {error}")));
            }
        } else if self.room.standing.outcome.is_some() {
            return self.complain("The game is over here. Go back a move or more to play on.");
        }
        let turn = self.room.standing.turn.and_then(|seat| save.seats.get(seat.index()));
        if first.is_some() && turn.is_some_and(|kind| kind.is_bot()) {
            return self.complain("This move was a bot's. Type resume to let it choose again, or step to your own.");
        }
        (save.undone, save.fixed, save.result) = (Vec::new(), 0, None);
        match Self::play(&self.context, save, None) {
            Ok(visit) => *self = visit,
            Err(error) => return self.complain(format!("{error:#}")),
        }
        self.say(format!("Playing on from {}. The file is unchanged.", words::position(self.room.standing.ply)));
        if let Some(text) = first {
            self.act(Action::Move(text));
        }
    }
}
