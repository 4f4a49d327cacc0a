//! A tournament as everyone sees it, and one person's part in it.

use std::hash::{DefaultHasher, Hash, Hasher};

use boardroom_pairing::{Points, Score};
use boardroom_shared::protocol::{self, Leg, Pairing, Part, Ranking, Token, TokenHash, Tournament};

use super::state::{Bye, Game, Id, Meeting, Notice, Round, State, Status};
use super::{file_names, words};
use crate::store::time;

/// How many of the latest notices are shown, besides every correction.
const NOTICES: usize = 100;

pub fn tournament(state: &State, link: String, now: i64) -> Tournament {
    let terms = &state.terms;
    let history = state.history();
    let ranking = |standing: boardroom_pairing::Standing| {
        let entrant = state.seeds[standing.entrant];
        let name = state.name(entrant).into();
        Ranking { rank: standing.rank, entrant, name, points: standing.points.value(), tie_breaks: standing.tie_breaks }
    };
    let standings = Vec::from_iter(history.standings().into_iter().map(ranking));
    Tournament {
        code: state.code,
        link,
        rev: state.length,
        game: terms.game.clone(),
        game_name: terms.game_name.clone(),
        options: terms.options.clone(),
        settings: terms.settings.clone(),
        seats: terms.seats,
        system: terms.system,
        double: terms.double,
        pair: terms.pair,
        rated: terms.rated,
        clock: terms.clock,
        schedule: state.schedule.clone(),
        planned_rounds: state.planned_rounds,
        in_play: state.is_in_play(),
        finished: state.is_finished(),
        status: words::status(state, &standings),
        next_round_in: state.next_round_at().map(|at| (at - now).max(0) as u64),
        entrants: (0..state.entrants.len()).filter_map(|id| entrant(state, id)).collect(),
        rounds: state.open_rounds().iter().map(|round| pairings(state, round)).collect(),
        tie_breaks: history.tie_breaks().into_iter().map(|rule| words::tie_break(rule, terms)).collect(),
        standings,
        notices: notices(state),
        files: file_names::of(terms),
    }
}

/// None if the key is neither the organiser's nor an entrant's.
pub fn part(state: &State, token: &Token, key: &TokenHash) -> Option<Part> {
    let organiser = state.is_organiser(key);
    let entrant = state.entrant_with(key);
    let meeting = entrant.and_then(|id| state.meetings().iter().find(|meeting| meeting.entrants.contains(&id)));
    let room = meeting.and_then(|meeting| Some(meeting.game_in_play()?.room));
    let status = match entrant {
        Some(id) => words::own_status(state, id),
        None if organiser => "You are the organiser.".into(),
        None => return None,
    };
    let finished = state.is_finished();
    let mut hasher = DefaultHasher::new();
    (entrant, room, &status, finished).hash(&mut hasher);
    Some(Part {
        token: token.clone(),
        organiser,
        entrant,
        room,
        status,
        finished,
        tag: format!("{:x}", hasher.finish()),
    })
}

fn entrant(state: &State, id: Id) -> Option<protocol::Entrant> {
    let entrant = &state.entrants[id];
    let byes = entrant.byes.iter().filter(|&&round| round >= state.rounds.len());
    (entrant.status != Status::Removed).then(|| protocol::Entrant {
        id,
        name: entrant.entry.name.clone(),
        registered: entrant.is_registered(),
        bot: entrant.entry.kind.is_bot(),
        rating: entrant.entry.rating,
        withdrawn: entrant.status != Status::Active,
        byes: byes.map(|round| round + 1).collect(),
    })
}

fn pairings(state: &State, round: &Round) -> Vec<Pairing> {
    let boards = round.meetings.iter().map(|meeting| board(state, meeting));
    boards.chain(round.byes.iter().map(|left_out| bye(state, left_out))).collect()
}

fn board(state: &State, meeting: &Meeting) -> Pairing {
    let games = Vec::from_iter(meeting.games.iter().filter(|game| game.is_open));
    let entrants = games.last().map_or(&meeting.entrants, |game| &game.entrants).clone();
    let is_absent = |&id: &Id| meeting.score_of(id).is_some_and(|score| score.is_absent);
    let leg = |game: &&Game| Leg {
        room: game.room,
        entrants: game.entrants.clone(),
        points: game.scores.as_ref().map(|scores| scores.iter().map(|score| score.points.value()).collect()),
    };
    Pairing {
        players: entrants.iter().map(|&id| state.name(id).into()).collect(),
        room: games.last().map(|game| game.room),
        points: entrants.iter().map(|&id| meeting.score_of(id).map(|score: Score| score.points.value())).collect(),
        absent: entrants.iter().copied().filter(is_absent).collect(),
        advances: meeting.victor().filter(|_| state.is_knockout()),
        real_board: meeting.is_on_real_board,
        corrected: meeting.was_corrected,
        note: words::note(state, meeting),
        games: games.iter().map(leg).collect(),
        entrants,
    }
}

fn bye(state: &State, bye: &Bye) -> Pairing {
    Pairing {
        players: vec![state.name(bye.entrant).into()],
        entrants: vec![bye.entrant],
        room: None,
        points: Some(vec![Points(bye.half_points).value()]),
        absent: Vec::new(),
        advances: state.is_knockout().then_some(bye.entrant),
        real_board: false,
        corrected: false,
        note: if bye.was_requested { "requested bye" } else { "bye" }.into(),
        games: Vec::new(),
    }
}

fn notices(state: &State) -> Vec<protocol::Notice> {
    let recent = state.notices.len().saturating_sub(NOTICES);
    let show = |notice: &Notice| protocol::Notice {
        at: time::show(notice.at),
        text: words::news(state, &notice.news),
        correction: notice.news.is_correction(),
    };
    let shown =
        state.notices.iter().enumerate().filter(|(index, notice)| *index >= recent || notice.news.is_correction());
    shown.map(|(_, notice)| show(notice)).collect()
}
