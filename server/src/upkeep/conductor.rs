//! What a tournament needs though nobody has asked: rooms opened, ended and reseated, and rounds started.
//!
//! All of it follows from the state, and is safe to do twice. So any server may do it, and after a crash it is just done again.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use boardroom_shared::Save;
use boardroom_shared::protocol::{
    AbsenceRule, Booking, NewRoom, Refusal, RoomCode, TimeoutRule, Token, TokenHash, TournamentCode, UndoRule,
};
use boardroom_shared::room::{Opening, Randomness, Ruling, Scoresheet};
use futures_util::future::try_join_all;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::limits::Peer;
use crate::rooms::{self, Errand, Rooms};
use crate::services::Services;
use crate::store::{sql, time};
use crate::tournaments::state::{Event, State};
use crate::tournaments::{FAILED, Hall, aside, log};

const PAUSE: Duration = Duration::from_secs(1);
/// How long a tournament is left alone after a failure.
const RETRY: Duration = Duration::from_secs(5);
/// How many rooms are seen to at once.
const BATCH: usize = 16;

pub async fn keep_conducting(rooms: Arc<Rooms>) {
    let services = &rooms.services;
    let mut busy = HashMap::new();
    let mut tasks = JoinSet::new();
    loop {
        for code in log::due(&services.ledger, time::now()).await.unwrap_or_default() {
            busy.entry(code).or_insert_with(|| tasks.spawn(take_turn(rooms.clone(), code)));
        }
        services.tournaments.tidy();
        tokio::select! {
            _ = timeout(PAUSE, services.tournaments.bell.notified()) => {}
            Some(_) = tasks.join_next() => busy.retain(|_, task| !task.is_finished()),
        }
    }
}

async fn take_turn(rooms: Arc<Rooms>, code: TournamentCode) {
    let hall = rooms.services.tournaments.get(code);
    if let Err(refusal) = conduct(&rooms, &hall).await {
        tracing::debug!(tournament = %code, cause = ?refusal.to_string(), "cannot conduct a tournament");
        sleep(RETRY).await;
    }
}

/// Does all that is due, and returns the tournament as that leaves it.
pub async fn conduct(rooms: &Arc<Rooms>, hall: &Hall) -> Result<Arc<State>, Refusal> {
    let services = &rooms.services;
    let _baton = hall.baton.lock().await;
    loop {
        let state = hall.change(|state| Ok(state.book_games(&mut rand::rng()))).await?;
        if !unopened(&state).is_empty() || state.open_rounds().len() < state.rounds.len() {
            open_rooms(services, hall, &state).await?;
        } else if !state.rulings.is_empty() {
            for batch in Vec::from_iter(&state.rulings).chunks(BATCH) {
                try_join_all(batch.iter().map(|&(&room, ruling)| end_room(rooms, state.code, room, ruling))).await?;
            }
            // The scoresheets must be taken in, or this would go round for ever.
            if hall.current().await?.length == state.length {
                return Err(FAILED);
            }
        } else if is_round_due(&state) {
            match start_round(services, hall, |state| is_round_due(state).then_some(()).ok_or(Refusal::Stale)).await {
                Err(Refusal::Stale) => {}
                started => drop(started?),
            }
        } else {
            reseat(rooms, &state).await?;
            log::rest(&services.ledger, &state, state.next_round_at()).await?;
            return Ok(state);
        }
    }
}

fn is_round_due(state: &State) -> bool {
    state.next_round_at().is_some_and(|at| at <= time::now())
}

/// Draws and stores the next round, if the tournament passes a `check`. Its rooms are opened by [`conduct`].
pub async fn start_round(
    services: &Services,
    hall: &Hall,
    check: impl Fn(&State) -> Result<(), Refusal>,
) -> Result<Arc<State>, Refusal> {
    let mut desk = hall.desk().await?;
    loop {
        let state = desk.state.clone();
        check(&state)?;
        let mut save = Save::new(&state.terms.game, state.terms.options.clone());
        if state.terms.script.is_none() {
            services.games.offer().catalogue.set_up(&mut save, &[], &mut Randomness::Secure)?;
        }
        let paired = aside(move || state.pair(save.options, &mut rand::rng())).await??;
        if desk.commit(&[paired]).await? {
            return Ok(desk.state);
        }
    }
}

/// The board and the number of each game that has a code but may have no room.
fn unopened(state: &State) -> Vec<(usize, usize)> {
    let boards = state.meetings().iter().enumerate();
    let games = boards.flat_map(|(board, meeting)| (0..meeting.games.len()).map(move |game| (board, game)));
    games.filter(|&(board, game)| !state.meetings()[board].games[game].is_open).collect()
}

async fn open_rooms(services: &Arc<Services>, hall: &Hall, state: &State) -> Result<(), Refusal> {
    let games = unopened(state);
    let open = async |&(board, game): &(usize, usize)| {
        let code = state.meetings()[board].games[game].room;
        let opening = opening(state, board, game);
        rooms::create_as(services, Some(code), 0, || Ok(opening)).await?;
        // That starts its bots, and puts the time for a no-show on the agenda.
        rooms::file_soon(services, code).await
    };
    for batch in games.chunks(BATCH) {
        try_join_all(batch.iter().map(open)).await?;
    }
    // Whatever has happened meanwhile, no other room may be said to exist.
    let codes = |state: &State| {
        Vec::from_iter(unopened(state).iter().map(|&(board, game)| state.meetings()[board].games[game].room))
    };
    let is_as_it_was = |now: &State| codes(now) == codes(state) && now.rounds.len() == state.rounds.len();
    hall.change(|now| Ok(Vec::from_iter(is_as_it_was(now).then_some(Event::Opened)))).await.map(drop)
}

fn opening(state: &State, board: usize, game: usize) -> Opening {
    let terms = &state.terms;
    let round = &state.rounds[state.rounds.len() - 1];
    let meeting = &round.meetings[board];
    let entrants = || meeting.games[game].entrants.iter().map(|&id| &state.entrants[id]);
    let mut request = NewRoom::new(Save::new(&terms.game, round.options.clone()));
    request.save.seats = entrants().map(|entrant| entrant.entry.kind).collect();
    request.clock = terms.clock;
    request.rated = terms.rated;
    request.undo = UndoRule::Off;
    request.absent = AbsenceRule::Wait;
    // One player's clock should not end the game for a whole table.
    if terms.seats > 2 && terms.clock.is_some() && !terms.rated {
        request.timeout = TimeoutRule::Bot;
    }
    // Nobody is the host.
    let mut opening = Opening::new(request, Token::for_session(&mut rand::rng()).hash());
    opening.script.clone_from(&terms.script);
    opening.seated = entrants().map(|entrant| entrant.person()).collect();
    opening.booking = Some(Booking {
        code: state.code,
        name: state.schedule.name.clone(),
        round: state.rounds.len(),
        board: board + 1,
        game: game.saturating_sub(meeting.set_aside) + 1,
        no_show: state.schedule.no_show,
    });
    opening
}

/// The room then hands in its scoresheet. For one that is gone or cannot be read, that is done here.
async fn end_room(rooms: &Arc<Rooms>, code: TournamentCode, room: RoomCode, ruling: &Ruling) -> Result<(), Refusal> {
    match rooms.run_errand(room, &Errand::Rule(ruling.clone()), Peer::SERVER).await {
        Err(refusal) if rooms::is_lost(&refusal) => {
            rooms.services.ledger.change([log::hand_in(code, room, &Scoresheet::default())]).await.map(drop)
        }
        ended => ended.map(drop),
    }
}

/// Gives the seats of those who have a new code to that code.
async fn reseat(rooms: &Arc<Rooms>, state: &State) -> Result<(), Refusal> {
    for game in state.meetings().iter().filter_map(|meeting| meeting.game_in_play()) {
        let entrants = game.entrants.iter().map(|&id| &state.entrants[id]);
        for entrant in entrants.filter(|entrant| !entrant.former_keys.is_empty()) {
            let Some(person) = entrant.person() else { continue };
            let errand = Errand::Reseat { former: entrant.former_keys.clone(), entrant: person };
            match rooms.run_errand(game.room, &errand, Peer::SERVER).await {
                Err(refusal) if !rooms::is_lost(&refusal) => return Err(refusal),
                _ => {}
            }
        }
    }
    Ok(())
}

/// Takes a deleted account out of its tournaments.
pub async fn forget(services: &Services, player: &TokenHash) -> Result<(), Refusal> {
    let ledger = &services.ledger;
    for code in ledger.column(sql!("SELECT tournament FROM tournament_players WHERE player = $1", player)).await? {
        services.tournaments.get(code).change(|state| Ok(state.forget(player))).await?;
        ledger
            .change([sql!("DELETE FROM tournament_players WHERE player = $1 AND tournament = $2", player, code)])
            .await?;
    }
    Ok(())
}
