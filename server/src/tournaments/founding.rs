//! Checking the terms of a new tournament.

use std::time::Duration;

use boardroom_shared::protocol::{NewRoom, NewTournament, Refusal, System, TokenHash};
use boardroom_shared::room::{Opening, Room};
use boardroom_shared::{Catalogue, Save, SetupError};

use super::state::Founding;

/// Opens a room on trial, so that terms which no room could have are refused now and not in the first round.
/// `organiser` is the hash of the token that they will be given.
pub fn accept(
    catalogue: &Catalogue,
    request: NewTournament,
    organiser: TokenHash,
    account: Option<TokenHash>,
) -> Result<Founding, Refusal> {
    let NewTournament { game, options, system, double, pair, rated, clock, arrangements } = request;
    let mut trial = NewRoom::new(Save::new(&game, options));
    trial.rated = rated;
    trial.pair = pair;
    trial.clock = clock;
    trial.ensure_fair(catalogue)?;
    let opening = Opening::new(trial, organiser.clone());
    let room = Room::open(catalogue, &opening, Duration::ZERO)?;
    let game = room.game();
    let about = game.about();
    if game.seats() < 2 {
        return Err(SetupError::Seats("a tournament needs a game for two players or more".into()).into());
    }
    if system == System::Knockout && game.seats() > 2 {
        return Err(
            SetupError::Seats("a knockout needs a game for two players; choose swiss or round-robin".into()).into()
        );
    }
    if double && system != System::RoundRobin {
        return Err(Refusal::Invalid("only a round robin can be double".into()));
    }
    Ok(Founding {
        game: about.id.clone(),
        game_name: about.name.clone(),
        record_format: about.record_format.clone(),
        options: game.options().clone(),
        settings: about.describe(game.options()),
        seats: game.seats(),
        script: game.script().cloned(),
        system,
        double,
        pair,
        rated,
        clock: opening.clock,
        organiser,
        account,
        arrangements,
    })
}
