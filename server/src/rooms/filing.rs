//! Bringing the tables up to date with a room.
//!
//! A filing is made from the whole room, and takes the place of the last, so it can be made again at any time. Only its
//! rating must not be, and that is an event of the room's: it goes into the log in the same commit as the new ratings,
//! and a log has one place for it.

use std::time::Duration;

use boardroom_shared::protocol::{FinishedGame, RatingChange, Refusal, RoomCode, Sitting, TokenHash};
use boardroom_shared::room::{Event, Placing, Room};

use crate::players::sittings::Listed;
use crate::players::{Account, Status, archive, ratings};
use crate::store::{Ledger, REMIND, Statement, sql};
use crate::tournaments;

/// A server that has the room loaded judges its clock on time. Any other looks this much later.
const AFTER_DEADLINE: Duration = Duration::from_secs(1);
/// And so much later if the room has a move of its own to make.
const FOR_OWN_MOVE: Duration = Duration::from_secs(15);

/// What is to be committed, if the room's log has not grown meanwhile.
pub struct Filing {
    pub statements: Vec<Statement>,
    pub rating: Option<Event>,
    /// By how many it makes the archive larger.
    pub finished: i64,
    /// Those who may now want to hear that the game is waiting for them.
    pub awaited: Vec<(TokenHash, Sitting)>,
}

/// What a filing needs from the tables.
pub struct Findings {
    record: Option<(FinishedGame, i64)>,
    listed: Listed,
    rating: Option<(Vec<RatingChange>, Vec<Statement>)>,
}

impl Findings {
    /// `placings` are those of a game that has yet to be rated.
    pub async fn read(
        ledger: &Ledger,
        code: RoomCode,
        game: &str,
        placings: Option<Vec<Placing>>,
    ) -> Result<Self, Refusal> {
        let rating = match placings {
            Some(placings) => Some(ratings::rate(ledger, game, &placings).await?),
            None => None,
        };
        Ok(Self { record: archive::record(ledger, code).await?, listed: Listed::read(ledger, code).await?, rating })
    }
}

impl Filing {
    /// `changed` is the time of day of the room's last event, and `now` the uptime.
    pub fn new(room: &Room, code: RoomCode, changed: i64, now: Duration, findings: Findings) -> Self {
        let Findings { record, listed: listed_before, rating } = findings;
        let listed = Listed::of(room, code);
        let (changes, new_ratings) = rating.unzip();
        let entry = archive::Entry::new(room, code, changed, record, changes.clone());
        let mut statements = listed.statements(code);
        statements.extend(new_ratings.into_iter().flatten());
        statements.extend(entry.statements);
        let result = room.tournament().zip(room.scoresheet());
        statements.extend(result.map(|(tournament, sheet)| tournaments::log::hand_in(tournament, code, &sheet)));
        statements.push(sql!("DELETE FROM mentions WHERE room = $1", code));
        statements
            .extend(room.named_accounts().iter().map(|key| sql!("INSERT INTO mentions VALUES ($1, $2)", key, code)));
        statements.push(sql!("DELETE FROM agenda WHERE room = $1", code));
        // A conditional move, or a bot's, must be made even if this server is gone before that. A show waits for a watcher.
        let owes_move = room.own_move_due().is_some() && !room.is_show();
        let times =
            [room.deadline().map(|deadline| deadline + AFTER_DEADLINE), owes_move.then_some(now + FOR_OWN_MOVE)];
        statements.extend(times.into_iter().flatten().min().map(|due| sql!(REMIND, code, due.as_millis() as u64)));

        let mut awaited = listed.newly_awaited(&listed_before);
        awaited.retain(|(_, sitting)| !owes_move || sitting.seats.is_empty() || room.game().to_move().len() > 1);
        Self { statements, rating: changes.map(Event::Rated), finished: entry.growth, awaited }
    }
}

/// The next event by which a room hears of a change to one of its accounts: a vacation, or a deletion.
pub fn news(room: &Room, accounts: &[Account], now: Duration) -> Option<Event> {
    let news_of = |account: &Account| match account.status {
        Status::Deleted => Some(room.farewell(&account.key)),
        _ => room.vacation(&account.key, account.vacation_left(), now),
    };
    // A result is rated before anyone in it is forgotten.
    accounts.iter().find_map(news_of).filter(|_| room.placings().is_none())
}
