//! What a game may tell the bots, to make them stronger.

use super::meter::Meter;
use super::opinion::{Opinion, Verdict};
use crate::{Game, Luck, Seat, SeatKind};

/// A game's optional help for the bots. Each part can be given without the others, and the bots need none of them.
///
/// Give it as [`Game::TACTICS`]. Any game can have an `instinct`. One with chance or secrets also uses `outlook`, and any
/// other the rest, which are called only while it is someone's turn.
pub struct Tactics<G: Game> {
    pub(crate) key: Option<fn(&G) -> u64>,
    pub(crate) evaluation: Option<fn(&G) -> i32>,
    pub(crate) quiet: Option<fn(&G) -> bool>,
    pub(crate) ordering: Option<Ordering<G>>,
    pub(crate) solvable: Option<fn(&G) -> bool>,
    pub(crate) outlook: Option<Outlook<G>>,
    pub(crate) instinct: Option<Instinct<G>>,
    pub(crate) specialist: Option<Specialist<G>>,
    pub(crate) appraiser: Option<Appraiser<G>>,
    pub(crate) odds: Option<Outlook<G>>,
    pub(crate) engine_game: Option<EngineGame>,
}

/// A game that outside engines play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum EngineGame {
    Chess,
    Go,
    Hex,
}

type Outlook<G> = fn(&G, Seat) -> Option<f32>;
type Instinct<G> = fn(&G, &mut Luck) -> <G as Game>::Move;
type Specialist<G> = fn(&G, SeatKind, &mut Luck, &mut Meter) -> (<G as Game>::Move, Option<Verdict>);
type Appraiser<G> = fn(&G, &mut Luck, &mut Meter) -> Opinion<<G as Game>::Move>;
type Ordering<G> = fn(&G, &<G as Game>::Move) -> i32;

impl<G: Game> Tactics<G> {
    /// No help at all.
    pub const NONE: Self = Self {
        key: None,
        evaluation: None,
        quiet: None,
        ordering: None,
        solvable: None,
        outlook: None,
        instinct: None,
        specialist: None,
        appraiser: None,
        odds: None,
        engine_game: None,
    };

    /// A hash, so that a position is searched only once. Proofs rest on it: two positions may share a key only if
    /// the same seat to move can force the same result in both. The bots add the seat themselves.
    #[must_use]
    pub const fn key(self, key: fn(&G) -> u64) -> Self {
        Self { key: Some(key), ..self }
    }

    /// How good the position looks for the seat to move, from -10,000 to 10,000. With one, and two seats, `hard`
    /// looks ahead a number of moves rather than play games out at random.
    #[must_use]
    pub const fn evaluation(self, evaluation: fn(&G) -> i32) -> Self {
        Self { evaluation: Some(evaluation), ..self }
    }

    /// Whether the evaluation can be trusted here. If not, as in the middle of an exchange, the search goes on.
    #[must_use]
    pub const fn quiet(self, quiet: fn(&G) -> bool) -> Self {
        Self { quiet: Some(quiet), ..self }
    }

    /// How promising a legal move is. Higher ones are searched first, so a move that wins should be highest.
    #[must_use]
    pub const fn ordering(self, ordering: Ordering<G>) -> Self {
        Self { ordering: Some(ordering), ..self }
    }

    /// Whether the solver is sure to finish from here in a moment. It is then never cut short, so `hard` is perfect.
    #[must_use]
    pub const fn solvable(self, solvable: fn(&G) -> bool) -> Self {
        Self { solvable: Some(solvable), ..self }
    }

    /// How well off a seat is, on any scale, if that can be judged here: between two hands, say, or before a roll.
    /// A search goes on only as far as such a position. It is asked at the end of the game too, and must then answer.
    #[must_use]
    pub const fn outlook(self, outlook: Outlook<G>) -> Self {
        Self { outlook: Some(outlook), ..self }
    }

    /// A sensible legal move for the lowest seat that is to move, found quickly. Games are played out with it, in place
    /// of random moves, so it should vary.
    #[must_use]
    pub const fn instinct(self, instinct: Instinct<G>) -> Self {
        Self { instinct: Some(instinct), ..self }
    }

    /// A search of the game's own, for every bot but `random`.
    pub(crate) const fn specialist(self, specialist: Specialist<G>) -> Self {
        Self { specialist: Some(specialist), ..self }
    }

    /// A search of the game's own, for the analysis of a game for two.
    pub(crate) const fn appraiser(self, appraiser: Appraiser<G>) -> Self {
        Self { appraiser: Some(appraiser), ..self }
    }

    /// A seat's chance of winning, wherever there is an outlook. Without it, the analysis guesses from the outlooks.
    pub(crate) const fn odds(self, odds: Outlook<G>) -> Self {
        Self { odds: Some(odds), ..self }
    }

    /// Lets the outside engines of this game take its seats.
    pub(crate) const fn engines(self, game: EngineGame) -> Self {
        Self { engine_game: Some(game), ..self }
    }
}
