//! Pairing people who are looking for the same game, on any number of servers.
//!
//! Each person has one row, so nobody is paired twice. A seeker keeps asking, and each time takes a step:
//!
//! 1. While `waiting`, they propose a table to those nearest in rating, who become `proposed`.
//! 2. Each of those becomes `confirmed` by asking again, which someone who has left never does.
//! 3. When all are, they become `agreed` at once, and each is `told` when they have been given the room. A proposal that takes
//!    too long is dissolved.

use std::time::Duration;

use boardroom_shared::protocol::{NewSeek, Refusal, RoomCode, Token, TokenHash};
use boardroom_shared::room::Person;
use serde::{Deserialize, Serialize};

use super::{blocks, ratings};
use crate::store::{Cell, Ledger, Statement, sql};

/// These are in milliseconds. A seeker's row notes that they are still there so often.
const RENEWAL: i64 = 2000;
/// For so long after that they may be proposed, and after so long their search has stopped.
const PRESENT: i64 = 5000;
const STOPPED: i64 = 30_000;
/// How long a proposal lasts, and how long a confirmation does.
const PROPOSAL: i64 = 4000;
const CONFIRMATION: i64 = 2500;
/// How long a row is kept, so that someone whose connection failed still learns of their room.
const KEPT: i64 = 600_000;

/// How far apart two ratings may be at first, and how much further for each second of waiting.
const REACH: i64 = 100;
const REACH_A_SECOND: i64 = 25;
/// How many candidates are looked at besides those who are needed, as some may be blocked.
const SPARE: usize = 10;

const COLUMNS: &str = "player, name, pool, points, since, seen, stage, room, proposed";

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Waiting,
    Proposed,
    Confirmed,
    Agreed,
    Told,
}

#[derive(Deserialize)]
pub struct Seek {
    player: TokenHash,
    name: String,
    /// What is sought, as JSON.
    pool: String,
    points: i64,
    since: i64,
    seen: i64,
    pub stage: Stage,
    /// The code that its table's room will have. It is empty while there is no table.
    room: String,
    proposed: i64,
}

/// The seeks, at one uptime.
pub struct Seeks<'a> {
    ledger: &'a Ledger,
    now: i64,
}

impl Seek {
    pub fn terms(&self) -> Result<NewSeek, Refusal> {
        Ok(NewSeek::from_bytes(self.pool.as_bytes())?)
    }

    /// Its room, once that is agreed.
    pub fn agreed_room(&self) -> Option<RoomCode> {
        self.room.parse().ok().filter(|_| matches!(self.stage, Stage::Agreed | Stage::Told))
    }
}

impl<'a> Seeks<'a> {
    pub fn at(ledger: &'a Ledger, now: Duration) -> Self {
        Self { ledger, now: now.as_millis() as i64 }
    }

    /// Someone's search, unless it has stopped.
    pub async fn of(&self, player: &TokenHash) -> Result<Option<Seek>, Refusal> {
        let query = format!("SELECT {COLUMNS} FROM seeks WHERE player = $1 AND (seen > $2 OR stage = 'agreed')");
        self.ledger.first(sql!(query, player, self.now - STOPPED)).await
    }

    /// Starts a search in place of any other, unless that has found a game which the seeker has yet to be told of.
    pub async fn start(&self, person: &Person, terms: &NewSeek) -> Result<(), Refusal> {
        let points = ratings::of(self.ledger, &person.key, &terms.game).await?.points();
        let pool = NewSeek { name: String::new(), ..terms.clone() };
        let insert = "INSERT INTO seeks VALUES ($1, $2, $3, $4, $5, $5, 'waiting', '', 0) ON CONFLICT DO NOTHING";
        let statements = [
            sql!("DELETE FROM seeks WHERE player = $1 AND stage <> 'agreed'", person.key),
            sql!(insert, person.key, person.name, pool, points, self.now),
        ];
        self.ledger.change(statements).await.map(drop)
    }

    pub async fn note_told(&self, seek: &Seek) -> Result<(), Refusal> {
        let note = "UPDATE seeks SET stage = 'told' WHERE player = $1 AND room = $2";
        self.ledger.change([sql!(note, seek.player, seek.room)]).await.map(drop)
    }

    /// Stops a search, unless it has found a game which the seeker has yet to be told of.
    pub async fn stop(&self, player: &TokenHash) -> Result<(), Refusal> {
        self.ledger.change([sql!("DELETE FROM seeks WHERE player = $1 AND stage <> 'agreed'", player)]).await.map(drop)
    }

    /// Takes one step for a seeker who has just asked, towards a table of so many seats.
    pub async fn advance(&self, seek: &Seek, seats: usize) -> Result<(), Refusal> {
        match seek.stage {
            Stage::Waiting => self.propose(seek, seats).await,
            Stage::Proposed | Stage::Confirmed if self.now > seek.proposed + PROPOSAL => self.dissolve(seek).await,
            Stage::Proposed | Stage::Confirmed => self.confirm(seek, seats).await,
            Stage::Agreed | Stage::Told => Ok(()),
        }
    }

    /// Those at a seeker's table who have yet to be told, in an order that is random, and the same for whoever asks.
    pub async fn table(&self, seek: &Seek) -> Result<Vec<Person>, Refusal> {
        let person = |seek: Seek| Person { registered: seek.player.is_account(), key: seek.player, name: seek.name };
        let untold = self.company(seek).await?.into_iter().filter(|seek| seek.stage == Stage::Agreed);
        let mut people = Vec::from_iter(untold.map(person));
        people.sort_by_cached_key(|person| Token::new(serde_json::json!([seek.room, person.key])).hash());
        Ok(people)
    }

    pub async fn clear_away(&self) -> Result<(), Refusal> {
        self.ledger.change([sql!("DELETE FROM seeks WHERE seen < $1", self.now - KEPT)]).await.map(drop)
    }

    async fn company(&self, seek: &Seek) -> Result<Vec<Seek>, Refusal> {
        self.ledger
            .all(sql!(format!("SELECT {COLUMNS} FROM seeks WHERE pool = $1 AND room = $2"), seek.pool, seek.room))
            .await
    }

    async fn propose(&self, seek: &Seek, seats: usize) -> Result<(), Refusal> {
        let mut table = self.find_table(seek, seats).await?;
        if table.len() < seats {
            if self.now >= seek.seen + RENEWAL {
                self.ledger
                    .change([sql!("UPDATE seeks SET seen = $2 WHERE player = $1", seek.player, self.now)])
                    .await?;
            }
            return Ok(());
        }
        // In the order of their keys, two proposals cannot wait for each other.
        table.sort();
        let room = RoomCode::random(&mut rand::rng());
        let call = "UPDATE seeks SET stage = 'proposed', room = $3, proposed = $4 WHERE player = $1 AND pool = $2 AND room = ''";
        let mut statements =
            Vec::from_iter(table.iter().map(|key| sql!(call, key, seek.pool, room, self.now).changing(1)));
        statements.push(self.confirmation(&seek.player, room.as_str()));
        self.ledger.change(statements).await.map(drop)
    }

    /// The seeker and those nearest in rating who are within reach, up to so many.
    async fn find_table(&self, seek: &Seek, seats: usize) -> Result<Vec<TokenHash>, Refusal> {
        let mut query = sql!(
            "SELECT player FROM seeks WHERE pool = $1 AND room = '' AND player <> $2 AND seen > $3",
            seek.pool,
            seek.player,
            self.now - PRESENT
        );
        let reach = REACH + REACH_A_SECOND * (self.now - seek.since) / 1000;
        let numbers = [seek.points, reach, seek.points, (seats + SPARE) as i64];
        query.push(" AND abs(points - ?) <= ? ORDER BY abs(points - ?), since LIMIT ?", numbers.map(Cell::Number));

        let mut table = vec![seek.player.clone()];
        for candidate in self.ledger.column(query).await? {
            if table.len() < seats && self.is_welcome(&candidate, &table).await? {
                table.push(candidate);
            }
        }
        Ok(table)
    }

    async fn is_welcome(&self, candidate: &TokenHash, table: &[TokenHash]) -> Result<bool, Refusal> {
        for seated in table {
            if blocks::is_between(self.ledger, candidate, seated).await? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    async fn confirm(&self, seek: &Seek, seats: usize) -> Result<(), Refusal> {
        self.ledger.change([self.confirmation(&seek.player, &seek.room)]).await?;
        let company = self.company(seek).await?;
        if company.len() < seats {
            return self.dissolve(seek).await;
        }
        if company.iter().all(|seek| seek.stage == Stage::Confirmed) {
            let agree =
                "UPDATE seeks SET stage = 'agreed' WHERE pool = $1 AND room = $2 AND stage = 'confirmed' AND seen > $3";
            self.ledger.change([sql!(agree, seek.pool, seek.room, self.now - CONFIRMATION).changing(seats)]).await?;
        }
        Ok(())
    }

    fn confirmation(&self, player: &TokenHash, room: &str) -> Statement {
        let confirm = "UPDATE seeks SET stage = 'confirmed', seen = $3 WHERE player = $1 AND room = $2 AND stage IN ('proposed', 'confirmed')";
        sql!(confirm, player, room, self.now)
    }

    /// Whoever has not answered was last seen before the proposal, and so will soon be passed over.
    async fn dissolve(&self, seek: &Seek) -> Result<(), Refusal> {
        let free = "UPDATE seeks SET stage = 'waiting', room = '' WHERE pool = $1 AND room = $2 AND stage IN ('proposed', 'confirmed')";
        self.ledger.change([sql!(free, seek.pool, seek.room)]).await.map(drop)
    }
}
