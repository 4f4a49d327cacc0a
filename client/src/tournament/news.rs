//! Hearing of a tournament's changes, by two long polls that outlast a restart of the server.

use std::time::Duration;

use anyhow::{Error, Result};
use boardroom_shared::protocol::{ErrorCode, Part, Tournament};
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::sleep;

use crate::server::{Address, is_refused_as};

/// The least time between two requests for the whole tournament, and that for each entrant if it comes to more.
const PAUSE: Duration = Duration::from_secs(1);
const PAUSE_FOR_EACH: Duration = Duration::from_millis(20);
const RETRY: Duration = Duration::from_secs(2);

pub enum News {
    Tournament(Box<Tournament>),
    Part(Part),
    /// The server does not answer, and is being tried again.
    Lost,
    /// It will say no more of the tournament, for this reason.
    Ended(Error),
    /// The entrant's token no longer has a part in it.
    Dropped(Error),
    /// What came of the entrant's wish.
    Answer(Result<Box<Granted>>),
}

/// What a wish has led to.
pub struct Granted {
    pub sentence: String,
    pub tournament: Tournament,
    /// There is none once the entry has been removed.
    pub part: Option<Part>,
}

pub(super) async fn follow_tournament(address: Address, rev: usize, news: UnboundedSender<News>) -> Option<()> {
    let mut known = Some(rev);
    loop {
        // After a failure the answer must not wait for a change, as it shows that the server is back.
        match address.tournament(known.take()).await {
            Ok(tournament) => {
                let pause = PAUSE.max(PAUSE_FOR_EACH * tournament.entrants.len() as u32);
                known = Some(tournament.rev);
                news.send(News::Tournament(tournament.into())).ok()?;
                sleep(pause).await;
            }
            Err(error) if is_any_of(&error, [ErrorCode::NoSuchTournament, ErrorCode::NeedsInvitation]) => {
                return news.send(News::Ended(error)).ok();
            }
            Err(_) => {
                news.send(News::Lost).ok()?;
                back_off().await;
            }
        }
    }
}

pub(super) async fn follow_part(address: Address, mut known: Part, news: UnboundedSender<News>) -> Option<()> {
    loop {
        match address.part(&known.token, Some(&known.tag)).await {
            // A server that is stopping answers at once.
            Ok(part) if part.tag == known.tag => sleep(PAUSE).await,
            Ok(part) => {
                known = part.clone();
                news.send(News::Part(part)).ok()?;
            }
            Err(error) if is_any_of(&error, [ErrorCode::Forbidden, ErrorCode::SignedOut]) => {
                return news.send(News::Dropped(error)).ok();
            }
            Err(_) => back_off().await,
        }
    }
}

fn is_any_of(error: &Error, codes: [ErrorCode; 2]) -> bool {
    codes.into_iter().any(|code| is_refused_as(error, code))
}

/// The spread keeps a server's clients from all returning in the same instant.
async fn back_off() {
    let time = RETRY.mul_f64(rand::random_range(0.5..1.0));
    sleep(time).await;
}
