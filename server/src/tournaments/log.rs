//! A tournament in the store's tables: its log, the row that says when it needs seeing to, and its rooms' scoresheets.

use anyhow::Context;
use boardroom_shared::protocol::{OwnTournament, Refusal, RoomCode, TokenHash, TournamentCode};
use boardroom_shared::room::{DELETED_NAME, Scoresheet};

use super::aside::aside;
use super::state::{Entry, Event, Founding, State};
use crate::store::{Json, Ledger, Statement, sql};

const APPEND: &str = "INSERT INTO tournament_events VALUES ($1, $2, $3, $4)";
const ENLIST: &str = "INSERT INTO tournament_players VALUES ($1, $2) ON CONFLICT DO NOTHING";
const DAMAGED: Refusal = Refusal::Unavailable("this tournament cannot be read; the server's log has the details");
/// How many of an account's tournaments are listed.
const LISTED: usize = 50;

/// A line of the host's list.
#[derive(serde::Deserialize)]
pub struct Listed {
    pub code: TournamentCode,
    pub name: String,
    pub finished: u8,
    pub changed: i64,
}

pub fn no_such_tournament(code: TournamentCode) -> Refusal {
    Refusal::NoSuchTournament(format!("there is no tournament {code}"))
}

/// Begins a log under a new code.
pub async fn begin(ledger: &Ledger, terms: &Founding, now: i64) -> Result<TournamentCode, Refusal> {
    loop {
        let code = TournamentCode::random(&mut rand::rng());
        if try_to_begin(ledger, code, terms, now).await? {
            return Ok(code);
        }
    }
}

/// Says whether the code was free.
async fn try_to_begin(ledger: &Ledger, code: TournamentCode, terms: &Founding, now: i64) -> Result<bool, Refusal> {
    let mut statements = vec![
        sql!("INSERT INTO tournaments VALUES ($1, $2, 0, 1, $3, 0)", code, terms.arrangements.name, now),
        sql!(APPEND, code, 0, now, terms),
    ];
    statements.extend(terms.account.as_ref().map(|account| sql!(ENLIST, account, code)));
    ledger.change(statements).await
}

/// The tournament as it is now, if that is no longer as it is `known`.
pub async fn read(ledger: &Ledger, code: TournamentCode, known: Option<&State>) -> Result<Option<State>, Refusal> {
    // The last entry that is known is read again, which shows that it is still there.
    let from = known.map_or(0, |state| state.length - 1);
    let query = "SELECT seq, made, body FROM tournament_events WHERE tournament = $1 AND seq >= $2 ORDER BY seq";
    let rows: Vec<(usize, i64, String)> = ledger.all(sql!(query, code, from)).await?;
    match rows.len() {
        0 => return Err(no_such_tournament(code)),
        1 if known.is_some() => return Ok(None),
        _ => {}
    }
    let known = known.cloned();
    let replayed = aside(move || replay(code, known, &rows)).await;
    replayed.map_err(anyhow::Error::from).flatten().map(Some).map_err(|error| damaged(code, &error))
}

fn replay(code: TournamentCode, known: Option<State>, rows: &[(usize, i64, String)]) -> anyhow::Result<State> {
    let (_, founded, founding) = &rows[0];
    let mut state = match known {
        Some(state) => state,
        None => State::new(code, serde_json::from_str(founding)?, *founded),
    };
    let read = |((seq, made, body), expected): (&(usize, i64, String), usize)| {
        anyhow::ensure!(*seq == expected, "entry {expected} is missing");
        Ok((serde_json::from_str::<Event>(body).with_context(|| format!("in entry {seq}"))?, *made))
    };
    let events = rows[1..].iter().zip(state.length..).map(read).collect::<anyhow::Result<Vec<_>>>()?;
    state.apply(events.iter().map(|(event, made)| (event, *made)))?;
    Ok(state)
}

fn damaged(code: TournamentCode, error: &anyhow::Error) -> Refusal {
    tracing::error!(tournament = %code, cause = ?format!("{error:#}"), "cannot read a tournament");
    DAMAGED
}

/// Stores some events and returns what they make of the tournament, unless its log has grown meanwhile.
pub async fn append(ledger: &Ledger, state: &State, events: &[Event], now: i64) -> Result<Option<State>, Refusal> {
    let code = state.code;
    let mut next = state.clone();
    next.apply(events.iter().map(|event| (event, now))).map_err(|error| damaged(code, &error))?;
    // It is due at once, so that whatever the events call for is done even if this server dies.
    let head = "UPDATE tournaments SET name = $3, finished = $4, length = $5, changed = $6, due = 0
                WHERE code = $1 AND length = $2";
    let mut statements =
        vec![sql!(head, code, state.length, next.schedule.name, next.is_finished(), next.length, now).changing(1)];
    for (event, seq) in events.iter().zip(state.length..) {
        statements.push(sql!(APPEND, code, seq, now, json(event)));
        statements.extend(side_effects(state, event));
    }
    Ok(ledger.change(statements).await?.then_some(next))
}

/// An event with no parts would otherwise be stored as bare text.
fn json(event: &Event) -> String {
    serde_json::to_string(event).expect("a log holds plain data")
}

fn side_effects(state: &State, event: &Event) -> Vec<Statement> {
    let code = state.code;
    let account_of = |id: usize| state.entrants[id].entry.key.as_ref().filter(|key| key.is_account());
    match *event {
        Event::Entered(Entry { key: Some(ref key), .. }) if key.is_account() => vec![sql!(ENLIST, key, code)],
        Event::Scored { room, .. } => vec![discard_scoresheet(room)],
        // This is the only change that a stored entry ever has.
        Event::Forgot(id) if account_of(id).is_some() => {
            let entrant = &state.entrants[id];
            let entry = Entry { name: DELETED_NAME.into(), rating: None, ..entrant.entry.clone() };
            let rewrite = "UPDATE tournament_events SET body = $3 WHERE tournament = $1 AND seq = $2";
            vec![sql!(rewrite, code, entrant.entered_at, Event::Entered(entry))]
        }
        _ => Vec::new(),
    }
}

/// What a room's filing does once its game is over. A tournament that has been deleted is told nothing.
pub fn hand_in(tournament: TournamentCode, room: RoomCode, sheet: &Scoresheet) -> Statement {
    let insert = "INSERT INTO scoresheets SELECT $2, code, $3 FROM tournaments WHERE code = $1 ON CONFLICT DO NOTHING";
    sql!(insert, tournament, room, sheet)
}

pub async fn scoresheets(ledger: &Ledger, code: TournamentCode) -> Result<Vec<(RoomCode, Scoresheet)>, Refusal> {
    let rows = ledger.all(sql!("SELECT room, body FROM scoresheets WHERE tournament = $1", code)).await?;
    Ok(rows.into_iter().map(|(room, Json(sheet))| (room, sheet)).collect())
}

pub fn discard_scoresheet(room: RoomCode) -> Statement {
    sql!("DELETE FROM scoresheets WHERE room = $1", room)
}

/// The tournaments that need seeing to.
pub async fn due(ledger: &Ledger, now: i64) -> Result<Vec<TournamentCode>, Refusal> {
    ledger
        .column(sql!("SELECT code FROM tournaments WHERE due <= $1 UNION SELECT tournament FROM scoresheets", now))
        .await
}

/// Notes that a tournament needs nothing until some time, unless its log has grown meanwhile.
pub async fn rest(ledger: &Ledger, state: &State, until: Option<i64>) -> Result<(), Refusal> {
    let update = "UPDATE tournaments SET name = $3, finished = $4, due = $5 WHERE code = $1 AND length = $2";
    let due = until.unwrap_or(i64::MAX);
    ledger
        .change([sql!(update, state.code, state.length, state.schedule.name, state.is_finished(), due)])
        .await
        .map(drop)
}

pub async fn exists(ledger: &Ledger, code: TournamentCode) -> Result<bool, Refusal> {
    Ok(ledger.first::<(String,)>(sql!("SELECT code FROM tournaments WHERE code = $1", code)).await?.is_some())
}

/// Oldest change first.
pub async fn all(ledger: &Ledger) -> Result<Vec<Listed>, Refusal> {
    ledger.all(sql!("SELECT code, name, finished, changed FROM tournaments ORDER BY changed")).await
}

/// Those that an account has entered or organises.
pub async fn of_player(ledger: &Ledger, player: &TokenHash) -> Result<Vec<OwnTournament>, Refusal> {
    let query = "SELECT code, name, finished, changed FROM tournaments JOIN tournament_players ON code = tournament
                 WHERE player = $1 ORDER BY changed DESC LIMIT $2";
    let own = |Listed { code, name, finished, .. }| OwnTournament { code, name, finished: finished == 1 };
    Ok(ledger.all(sql!(query, player, LISTED)).await?.into_iter().map(own).collect())
}

/// Says whether there was one. Its rooms stay.
pub async fn delete(ledger: &Ledger, code: TournamentCode) -> Result<bool, Refusal> {
    ledger.change([sql!("DELETE FROM tournaments WHERE code = $1", code).changing(1)]).await
}

/// Deletes those that have not changed since a time, and are not waiting for a round to start by itself.
pub async fn clear_away(ledger: &Ledger, since: i64) -> Result<(), Refusal> {
    ledger.change([sql!("DELETE FROM tournaments WHERE changed < $1 AND due = $2", since, i64::MAX)]).await.map(drop)
}
