//! From a search for opponents to a room with them in it.

use std::sync::Arc;
use std::time::Duration;

use boardroom_shared::protocol::{AbsenceRule, NewRoom, NewSeek, Refusal, Seeking, Token, TokenHash};
use boardroom_shared::room::{Opening, Person, Randomness};
use boardroom_shared::{Options, Save, SeatKind, SetupError};
use tokio::time::sleep;

use super::create::{check_space, create_as, file_soon};
use crate::players::seeks::{Seek, Seeks, Stage};
use crate::services::Services;

/// A request waits for news so many times, for so long.
const LOOKS: usize = 4;
const PAUSE: Duration = Duration::from_millis(240);

/// Starts a search in place of any other, unless that has just found a game.
pub async fn start(services: &Arc<Services>, person: &Person, mut terms: NewSeek) -> Result<Seeking, Refusal> {
    if terms.rated && !person.registered {
        return Err(Refusal::SignedOut("sign in to play a rated game"));
    }
    terms.game = services.games.offer().catalogue.about(&terms.game)?.id.clone();
    if seats_of(services, &terms.game)? < 2 {
        return Err(SetupError::Seats("that game is for one player".into()).into());
    }
    seeks(services).start(person, &terms).await?;
    advance(services, &person.key).await?;
    look(services, &person.key).await
}

/// Only a request that has just come shows that the seeker is still there, so the wait that follows takes no step.
pub async fn ask(services: &Arc<Services>, player: &TokenHash) -> Result<Seeking, Refusal> {
    advance(services, player).await?;
    for _ in 0..LOOKS {
        match seeks(services).of(player).await?.map(|seek| seek.stage) {
            Some(Stage::Waiting | Stage::Confirmed) => sleep(PAUSE).await,
            _ => break,
        }
    }
    look(services, player).await
}

pub async fn stop(services: &Arc<Services>, player: &TokenHash) -> Result<Seeking, Refusal> {
    seeks(services).stop(player).await?;
    look(services, player).await
}

fn seeks(services: &Services) -> Seeks<'_> {
    Seeks::at(&services.ledger, services.uptime.now())
}

async fn advance(services: &Services, player: &TokenHash) -> Result<(), Refusal> {
    let Some(seek) = seeks(services).of(player).await? else { return Ok(()) };
    // Nobody can leave a table that is agreed, so none may be agreed while its room could not be made.
    if seek.agreed_room().is_none() {
        check_space(services)?;
    }
    seeks(services).advance(&seek, seats_of(services, &seek.terms()?.game)?).await
}

async fn look(services: &Arc<Services>, player: &TokenHash) -> Result<Seeking, Refusal> {
    match seeks(services).of(player).await? {
        Some(seek) => standing(services, &seek).await,
        None => Ok(Seeking::Stopped),
    }
}

/// Whoever at a table is first to learn that it is agreed makes its room.
async fn standing(services: &Arc<Services>, seek: &Seek) -> Result<Seeking, Refusal> {
    let Some(code) = seek.agreed_room() else { return Ok(Seeking::Waiting) };
    let terms = seek.terms()?;
    let table = seeks(services).table(seek).await?;
    if seats_of(services, &terms.game) == Ok(table.len()) {
        let opening = opening(services, &terms, table)?;
        create_as(services, Some(code), 0, || Ok(opening)).await?;
        let _ = file_soon(services, code).await;
    }
    if seek.stage == Stage::Agreed {
        seeks(services).note_told(seek).await?;
    }
    Ok(Seeking::Paired { code })
}

fn opening(services: &Services, terms: &NewSeek, table: Vec<Person>) -> Result<Opening, Refusal> {
    let mut request = NewRoom::new(Save::new(&terms.game, Options::default()));
    services.games.offer().catalogue.set_up(&mut request.save, &[], &mut Randomness::Secure)?;
    request.clock = terms.clock;
    request.rated = terms.rated;
    request.public = true;
    let waits = terms.rated || terms.clock.is_some_and(|clock| clock.is_slow());
    request.absent = if waits { AbsenceRule::Wait } else { AbsenceRule::usual(&vec![SeatKind::Human; table.len()]) };
    // Nobody is the host.
    let mut opening = Opening::new(request, Token::for_session(&mut rand::rng()).hash());
    opening.seated = table.into_iter().map(Some).collect();
    Ok(opening)
}

fn seats_of(services: &Services, game: &str) -> Result<usize, Refusal> {
    Ok(services.games.offer().catalogue.start(game, &Options::default())?.seats())
}
