//! Making a room from the first entry of its log.

use std::time::Duration;

use rand::Rng;

use super::chair::{Chair, Secrets};
use super::chat::Chat;
use super::clock::Clock;
use super::fixture::Engagement;
use super::{Opening, Room};
use crate::protocol::{AbsenceRule, TimeControl, UndoRule};
use crate::vocabulary::error::Fault;
use crate::{Catalogue, Match, MoveError, Seat, SetupError};

impl Room {
    /// The room that a log's first entry describes, which was made `at` some time.
    ///
    /// # Errors
    /// If the rules refuse its game, options, seats or moves.
    pub fn open(catalogue: &Catalogue, opening: &Opening, at: Duration) -> Result<Self, SetupError> {
        let with_own_script = opening.script.as_ref().map(|script| catalogue.with_script(script)).transpose()?;
        let mut game = opening.save.restore(with_own_script.as_ref().unwrap_or(catalogue))?;
        let were_saved = game.length() + game.count_sealed() > 0;
        let are_hidden = game.about().secrets;
        add_chance(&mut game, |_| Ok(opening.dealt.clone())).map_err(|cause| SetupError::Save(cause.to_string()))?;
        if opening.pair.is_some() && game.seats() != 2 {
            return Err(SetupError::Seats("a pair of games is for two seats".into()));
        }
        if opening.rated && game.seats() < 2 {
            return Err(SetupError::Seats("a rated game is for two seats or more".into()));
        }
        let clock = Clock::for_opening(opening, game.seats())?.map(Box::new);
        let absent = match opening.absent {
            AbsenceRule::ReplaceIfUntimed if opening.clock.is_some_and(TimeControl::is_slow) => AbsenceRule::Wait,
            rule => rule,
        };
        let board = game.board();
        let kind = |index| opening.save.seats.get(index).copied().unwrap_or_default();
        if let Some(invitation) = &opening.invitation {
            invitation.ensure_fits((0..game.seats()).map(kind).filter(|kind| !kind.is_bot()).count())?;
        }
        let holder = |index| opening.seated.get(index).cloned().flatten();
        let secrets =
            || game.about().is_uncertain().then(|| Secrets { are_hidden, were_saved, ..Secrets::default() }.into());
        // A player could otherwise think on the other's time, roll again, or take back a card that has been answered.
        let needs_consent = opening.clock.is_some() || game.about().is_uncertain();
        let undo = match opening.undo {
            _ if opening.rated => UndoRule::Off,
            UndoRule::Free if needs_consent => UndoRule::Ask,
            rule => rule,
        };
        let people = Seat::all(game.seats()).filter(|seat| !kind(seat.index()).is_bot()).collect();
        let mut room = Self {
            chairs: (0..game.seats()).map(|index| Chair::new(kind(index), holder(index), secrets())).collect(),
            clock,
            timeout: opening.timeout,
            plans: Vec::new(),
            game,
            board_bytes: usize::from(board.columns) * usize::from(board.rows) / 8,
            host: opening.host.clone(),
            undo,
            public: opening.public,
            hints: opening.hints && !opening.rated,
            rev: 0,
            position_rev: 0,
            dealt: opening.dealt.len(),
            is_open: false,
            offer: None,
            offers: 0,
            resumed: false,
            stirred: at,
            chat: Chat::default(),
            absent,
            pair: opening.pair,
            follows: opening.follows,
            asked: Vec::new(),
            browser: None,
            rematch: None,
            is_rematch: !opening.seated.is_empty(),
            heading: (!opening.save.heading.is_blank()).then(|| opening.save.heading.clone().into()),
            rated: opening.rated,
            rating_changes: Vec::new(),
            invitation: opening.invitation.clone().map(Box::new),
            named: opening.accounts().cloned().collect(),
            engagement: opening.booking.clone().map(|booking| Engagement::new(booking, people, at).into()),
            finishers: None,
        };
        if room.are_clocks_due() == Some(true) {
            room.follow_clock(at, None, false);
        }
        Ok(room)
    }

    /// Draws the chance that is due in a room that has just been made, and returns it for [`Opening::dealt`].
    ///
    /// # Errors
    /// If the game's script fails.
    pub fn deal(&mut self, rng: &mut dyn Rng) -> Result<Vec<String>, MoveError> {
        if !self.game.about().is_uncertain() {
            return Ok(self.game.rehearse(None, rng)?);
        }
        let dealt = add_chance(&mut self.game, |game| game.rehearse(None, rng))?;
        self.dealt += dealt.len();
        Ok(dealt)
    }
}

/// Plays outcomes of chance after a game's last move, undone or not, and leaves it where a seat can move.
fn add_chance(
    game: &mut Match,
    outcomes: impl FnOnce(&Match) -> Result<Vec<String>, Fault>,
) -> Result<Vec<String>, MoveError> {
    if !game.about().is_uncertain() {
        return Ok(Vec::new());
    }
    let ply = game.ply();
    let has_undone = game.undone() > 0 && game.seek(game.length());
    let outcomes = outcomes(game)?;
    outcomes.iter().try_for_each(|outcome| game.play(outcome))?;
    if has_undone {
        let _ = game.seek(game.stop_from(ply));
    }
    Ok(outcomes)
}
