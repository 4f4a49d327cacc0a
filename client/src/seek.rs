//! Looking for opponents on a server. Every interface waits, stops and falls back on a bot in this one way.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use boardroom_shared::protocol::{ErrorCode, Failure, NewRoom, NewSeek, RoomCode, Seeking, TimeControl, Token};
use boardroom_shared::{Options, Save, SeatKind};
use reqwest::Method;
use tokio::time::{Instant, sleep};
use uuid::Uuid;

use crate::account::{Account, choose_name};
use crate::recent::{Memo, Recent};
use crate::reports::game_name;
use crate::server::{Call, Server, Ticket};
use crate::visit::{Context, Plan};

/// How long a server may hold a request while nobody is found, with time to make a room.
const HOLDING_TIME: Duration = Duration::from_secs(6);
/// How long a server that has stopped answering is waited for, and how often it is tried.
const OUTAGE_LIMIT: Duration = Duration::from_secs(60);
const RETRY: Duration = Duration::from_secs(1);

/// The speeds that are offered, here and in a browser. They are few, as only those who choose the same are paired.
pub const SPEEDS: [&str; 6] = ["1+1", "5+3", USUAL_SPEED, "30+20", "1day", "3days"];
pub const USUAL_SPEED: &str = "10+5";

/// Reads a clock, or `none`.
pub fn parse_speed(text: &str) -> Result<Option<TimeControl>, String> {
    if text.eq_ignore_ascii_case("none") { Ok(None) } else { text.parse().map(Some) }
}

/// What someone would like to play, and where.
pub struct Wish {
    pub server: Server,
    pub game: String,
    pub clock: Option<TimeControl>,
    pub rated: bool,
    pub name: Option<String>,
}

/// A search that the server has been told of.
#[derive(Clone)]
pub struct Seek {
    server: Server,
    request: NewSeek,
    seeker: Seeker,
    /// The game's name.
    title: String,
    /// The server's first answer.
    first: Seeking,
    recent: Recent,
    pub began: Instant,
}

#[derive(Clone)]
enum Seeker {
    Guest(Token),
    Player(Box<Account>),
}

impl Seek {
    pub async fn start(context: &Context, Wish { server, game, clock, rated, name }: Wish) -> Result<Self> {
        let (name, seeker) = match Account::for_name(&context.recent, &server, name.as_deref()) {
            Some(account) => (account.name.clone(), Seeker::Player(account.into())),
            None => (choose_name(name)?, Seeker::Guest(Token::new(Uuid::new_v4()))),
        };
        let is_guest = matches!(seeker, Seeker::Guest(_));
        ensure!(!(rated && is_guest), "a rated game needs an account; sign in first, and play under its name");
        let mut seek = Self {
            server,
            title: game_name(&context.catalogue, &game),
            request: NewSeek { game, clock, rated, name },
            seeker,
            first: Seeking::Waiting,
            recent: context.recent.clone(),
            began: Instant::now(),
        };
        seek.first = seek.ask(Method::POST).await?;
        Ok(seek)
    }

    /// "Looking for a rated game of Reversi, 5+3, as Ann."
    pub fn describe(&self) -> String {
        let kind = if self.request.rated { "rated" } else { "casual" };
        let clock = self.request.clock.map_or("no clock".into(), |clock| clock.to_string());
        format!("Looking for a {kind} game of {}, {clock}, as {}.", self.title, self.request.name)
    }

    /// How long it has gone on, in whole seconds.
    pub fn waited(&self) -> Duration {
        Duration::from_secs(self.began.elapsed().as_secs())
    }

    /// How long it is until that changes.
    pub fn next_tick(&self) -> Duration {
        (self.waited() + Duration::from_secs(1)).saturating_sub(self.began.elapsed())
    }

    /// Waits to be paired. If the server is away or busy for a while, the search goes on once it is back.
    pub async fn wait(&self) -> Result<Ticket> {
        let mut answer = anyhow::Ok(self.first);
        let mut lost_since: Option<Instant> = None;
        loop {
            let mut method = Method::GET;
            match answer {
                Ok(Seeking::Paired { code }) => return Ok(self.seat_in(code)),
                Ok(Seeking::Waiting) => lost_since = None,
                Ok(Seeking::Stopped) if lost_since.is_some() => method = Method::POST,
                Ok(Seeking::Stopped) => bail!("the search was stopped, on another device or by the server"),
                Err(error) => {
                    if !may_pass(&error) || lost_since.get_or_insert_with(Instant::now).elapsed() > OUTAGE_LIMIT {
                        return Err(error);
                    }
                    sleep(RETRY).await;
                }
            }
            answer = self.ask(method).await;
        }
    }

    /// Ends the search. It may be too late, and then this is the way to the game that was found.
    pub async fn stop(&self) -> Result<Option<Ticket>> {
        Ok(match self.ask(Method::DELETE).await? {
            Seeking::Paired { code } => Some(self.seat_in(code)),
            Seeking::Waiting | Seeking::Stopped => None,
        })
    }

    /// Ends the search for someone who is leaving, and says how that went.
    pub async fn abandon(&self) -> String {
        match self.stop().await {
            Ok(Some(ticket)) => format!("A game was found just then. To play it: boardroom join {}", ticket.link),
            // A search that nobody asks after lapses by itself.
            Ok(None) | Err(_) => "You have stopped looking.".into(),
        }
    }

    /// Ends the search for a casual game against bots, unless people have just been found.
    pub async fn settle_for(&self, bot: SeatKind) -> Result<Plan> {
        if let Some(ticket) = self.stop().await? {
            return Ok(Plan::Follow(ticket));
        }
        let NewSeek { game, clock, name, .. } = self.request.clone();
        let mut save = Save::new(&game, Options::default());
        let seats = 0..self.server.seats(&game).await?;
        save.seats = seats.map(|seat| if seat == 0 { SeatKind::Human } else { bot }).collect();
        let mut request = NewRoom::new(save);
        request.clock = clock;
        Ok(Plan::Host {
            server: self.server.clone(),
            request: request.into(),
            name: Some(name),
            file: None,
            leaving: None,
        })
    }

    async fn ask(&self, method: Method) -> Result<Seeking> {
        let mut call = Call::new(&self.server, method.clone(), "api/seek").allowing(HOLDING_TIME);
        if method == Method::POST {
            call = call.json(&self.request)?;
        }
        match &self.seeker {
            Seeker::Guest(token) => call.bearer(token).read().await,
            Seeker::Player(account) => account.checked(call.bearer(account.token()).read().await),
        }
    }

    /// Notes a seat among the recent games, as a guest has no other way back to it.
    fn seat_in(&self, code: RoomCode) -> Ticket {
        let token = match &self.seeker {
            Seeker::Guest(token) => Some(token.clone()),
            Seeker::Player(_) => None,
        };
        let name = self.request.name.clone();
        let ticket = Ticket { watch: true, ..Ticket::new(self.server.clone(), code, name, token) };
        let memo = Memo { title: self.title.clone(), seated: true, ticket: Some(ticket.clone()), ..Memo::default() };
        // The visit tries again, and tells the player if it cannot either.
        let _ = self.recent.add().and_then(|claim| claim.write(&memo, None));
        ticket
    }
}

/// Whether asking again may succeed. To give up on a busy server could leave an opponent alone in the room.
fn may_pass(error: &anyhow::Error) -> bool {
    let passing = [ErrorCode::Unavailable, ErrorCode::Full, ErrorCode::RateLimited];
    error.downcast_ref::<Failure>().is_none_or(|failure| passing.contains(&failure.code))
}

#[cfg(test)]
mod tests {
    use boardroom_shared::protocol::Refusal;

    use super::*;

    #[test]
    fn a_search_outlasts_a_server_that_is_busy_or_away_but_not_one_that_turns_it_down() {
        let refused = |refusal: Refusal| anyhow::Error::from(refusal.failure());
        assert!(may_pass(&anyhow::anyhow!("no answer")));
        assert!(may_pass(&refused(Refusal::Unavailable("cannot write"))));
        assert!(may_pass(&refused(Refusal::Full("busy"))));
        assert!(may_pass(&refused(Refusal::RateLimited { what: "too many requests", seconds: 1 })));
        assert!(!may_pass(&refused(Refusal::SignedOut("sign in"))));
    }
}
