//! Who is looking, and what they hear in place of a secret move.

use crate::{Game, Seat, Seats};

/// How much of a game someone may see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sight {
    /// The whole truth, as in a game that has no secrets or is over.
    Everything,
    /// What one seat may.
    Seat(Seat),
    /// What a watcher may.
    Public,
}

/// What some viewers hear in place of a move.
pub(super) struct Disguise {
    pub(super) text: String,
    seats: Seats,
    is_public: bool,
}

impl Disguise {
    /// The disguises of a move that is about to be made. One that everyone hears truly has none.
    pub(super) fn all_of<G: Game>(game: &G, mv: &G::Move) -> Box<[Self]> {
        let truth = mv.to_string();
        let mut disguises = Vec::<Self>::new();
        for viewer in Seat::all(game.seats()).map(Some).chain([None]) {
            let text = game.tell(mv, viewer);
            let seats = Seats::from_iter(viewer);
            match disguises.iter_mut().find(|disguise| disguise.text == text) {
                Some(known) => {
                    known.seats = known.seats.union(seats);
                    known.is_public |= viewer.is_none();
                }
                None if text != truth => disguises.push(Self { text, seats, is_public: viewer.is_none() }),
                None => {}
            }
        }
        disguises.into()
    }

    pub(super) fn is_for(&self, sight: Sight) -> bool {
        match sight {
            Sight::Everything => false,
            Sight::Seat(seat) => self.seats.contains(seat),
            Sight::Public => self.is_public,
        }
    }
}
