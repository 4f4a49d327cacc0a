//! A tournament put into sentences. They are made here, so that every client says the same.

use boardroom_pairing::{self as pairing, Points};
use boardroom_shared::protocol::{Ranking, System, TieBreak};
use boardroom_shared::text::{count, list};

use super::state::{Founding, Id, Meeting, News, Round, State, Status};

/// The most joint winners that a sentence names.
const NAMED: usize = 5;

/// Where the tournament stands.
pub fn status(state: &State, standings: &[Ranking]) -> String {
    let number = state.rounds.len();
    let round = format!("Round {number} of {}", state.planned_rounds);
    if !state.has_begun() {
        return match state.seeds.len() {
            0 => "Nobody has entered yet.".into(),
            1 => "One has entered. The first round has not started.".into(),
            entered => format!("{entered} have entered. The first round has not started."),
        };
    }
    if state.open_rounds().len() < number {
        return format!("{round} is being set up.");
    }
    if state.is_in_play() {
        let undecided = state.meetings().iter().filter(|meeting| meeting.is_undecided()).count();
        return format!("{round} is in play, with {} to come.", count(undecided, "result"));
    }
    if !state.is_finished() {
        return format!("{round} is over.");
    }
    let leaders = Vec::from_iter(standings.iter().filter(|line| line.rank == 1));
    let is_by_tie_break =
        !state.is_knockout() && standings.get(1).is_some_and(|next| next.points == standings[0].points);
    let is_unwon = state.is_knockout() || leaders.iter().all(|line| line.points == 0.0);
    match &Vec::from_iter(leaders.iter().map(|line| &line.name))[..] {
        [winner] if is_by_tie_break => format!("The tournament is over, and {winner} has won on tie-breaks."),
        [winner] => format!("The tournament is over, and {winner} has won."),
        _ if is_unwon => "The tournament is over, with no winner.".into(),
        winners if winners.len() <= NAMED => {
            format!("The tournament is over. {} share first place.", list(winners, "and"))
        }
        winners => format!("The tournament is over. {} share first place.", winners.len()),
    }
}

/// Where one entrant stands.
pub fn own_status(state: &State, id: Id) -> String {
    let rounds = state.open_rounds();
    let latest = rounds.last().and_then(|round| own_round(state, round, rounds.len(), id));
    let meeting = rounds.last().and_then(|round| Some(&round.meetings[round.board_of(id)?]));
    let next = rounds.len() + 1;
    let outlook = match state.entrants[id].status {
        _ if state.is_finished() => "The tournament is over.".into(),
        _ if meeting.is_some_and(Meeting::is_undecided) => String::new(),
        Status::Withdrawn { .. } | Status::Removed => "You have withdrawn.".into(),
        Status::Active if is_knocked_out(state, id) => "You are out, but can stay and watch.".into(),
        Status::Active if rounds.len() >= state.planned_rounds && !rounds.is_empty() => {
            "That was your last round.".into()
        }
        Status::Active if state.entrants[id].byes.contains(&rounds.len()) => format!("You will sit out round {next}."),
        Status::Active => format!("You will be taken to your board when round {next} starts."),
    };
    let opening = latest.unwrap_or_else(|| format!("You have entered as {}.", state.name(id)));
    format!("{opening} {outlook}").trim_end().into()
}

fn is_knocked_out(state: &State, id: Id) -> bool {
    let has_lost = |round: &Round| match round.board_of(id) {
        Some(board) => round.meetings[board].victor() != Some(id),
        None => !round.has(id),
    };
    state.is_knockout() && state.open_rounds().last().is_some_and(|round| has_lost(round))
}

fn own_round(state: &State, round: &Round, number: usize, id: Id) -> Option<String> {
    if let Some(bye) = round.byes.iter().find(|bye| bye.entrant == id) {
        return Some(match Points(bye.half_points) {
            Points::NONE => format!("You have a bye in round {number}."),
            Points::HALF => format!("You have a bye in round {number}, worth half a point."),
            _ => format!("You have a bye in round {number}, worth a point."),
        });
    }
    let board = round.board_of(id)?;
    let meeting = &round.meetings[board];
    let others = list(meeting.entrants.iter().filter(|&&other| other != id).map(|&other| state.name(other)), "and");
    let board = board + 1;
    Some(match meeting.score_of(id) {
        None if meeting.is_on_real_board => {
            format!(
                "In round {number} you play {others} on a real board. Tell the organiser the result of board {board}."
            )
        }
        None if meeting.is_at_last_decider(&state.terms) => {
            format!("In round {number} you play {others} once more. After another draw, the higher seed goes through.")
        }
        None => format!("In round {number} you play {others} on board {board}."),
        Some(score) if score.is_absent => format!("You forfeited round {number}."),
        Some(score) if score.points == Points::ONE => format!("You won round {number} against {others}."),
        Some(score) if score.points == Points::HALF && state.is_knockout() => {
            let who = if score.behind == 0 { "and go" } else { "who goes" };
            format!("You drew round {number} with {others}, {who} through as the higher seed.")
        }
        Some(score) if score.points == Points::HALF => format!("You drew round {number} with {others}."),
        Some(_) => format!("You lost round {number} against {others}."),
    })
}

/// What there is to say of a pairing beside its points.
pub fn note(state: &State, meeting: &Meeting) -> String {
    let games = meeting.counted().len();
    let Some(scores) = &meeting.scores else {
        return match games {
            _ if meeting.is_on_real_board => "on a real board".into(),
            0 | 1 if meeting.set_aside > 0 => "replay".into(),
            0 | 1 => String::new(),
            _ if meeting.is_at_last_decider(&state.terms) => format!("game {games}, the last"),
            _ => format!("game {games}"),
        };
    };
    let is_by_seed = state.is_knockout() && scores.iter().all(|score| score.points == Points::HALF);
    let notes = [
        (scores.iter().any(|score| score.is_absent), "forfeit".into()),
        (games > 1 && !meeting.was_typed, count(games, "game")),
        (is_by_seed, "the higher seed goes through".into()),
        (meeting.is_on_real_board, "on a real board".into()),
        (meeting.was_corrected, "corrected".into()),
        (meeting.was_typed && !meeting.was_corrected && !meeting.is_on_real_board, "typed in".into()),
    ];
    Vec::from_iter(notes.into_iter().filter_map(|(applies, note): (bool, String)| applies.then_some(note))).join(", ")
}

pub fn news(state: &State, news: &News) -> String {
    match *news {
        News::EnteredLate(id) => format!("{} entered late.", state.name(id)),
        News::Withdrew(id) => format!("{} withdrew.", state.name(id)),
        News::Returned(id) => format!("{} came back.", state.name(id)),
        News::Reissued(id) => format!("{} was given a new code.", state.name(id)),
        News::TookBack(round) => format!("Round {} was taken back.", round + 1),
        News::SetRounds(rounds) => format!("The organiser set the number of rounds to {rounds}."),
        News::Decided { round, board, ref before, ref after } => {
            let next = if after.is_on_real_board { "played on a real board" } else { "played again" };
            let change = match (result(state, before), result(state, after)) {
                (Some(old), Some(new)) => format!("the result was corrected to {new}. It was {old}"),
                (None, Some(new)) => format!("the result was typed in as {new}"),
                (Some(old), None) => format!("the game is {next}. Its result was {old}"),
                (None, None) => format!("the game is {next}"),
            };
            format!("Round {}, board {}: {change}.", round + 1, board + 1)
        }
    }
}

/// As in "Ann 1, Bob 0".
fn result(state: &State, meeting: &Meeting) -> Option<String> {
    let part = |(&id, score): (&Id, &pairing::Score)| {
        let points = match score.points {
            _ if score.is_absent => "absent",
            Points::ONE => "1",
            Points::HALF => "½",
            _ => "0",
        };
        format!("{} {points}", state.name(id))
    };
    Some(Vec::from_iter(meeting.entrants.iter().zip(meeting.scores.as_ref()?).map(part)).join(", "))
}

pub fn tie_break(rule: pairing::TieBreak, terms: &Founding) -> TieBreak {
    let (name, short, meaning) = match rule {
        pairing::TieBreak::Buchholz => ("Buchholz", "BH", BUCHHOLZ),
        pairing::TieBreak::SonnebornBerger => ("Sonneborn-Berger", "SB", SONNEBORN_BERGER),
        pairing::TieBreak::DirectEncounter => ("Direct encounter", "DE", DIRECT_ENCOUNTER),
        pairing::TieBreak::Outplaced => ("Opponents outplaced", "OP", OUTPLACED),
    };
    let unplayed = match (rule, terms.system) {
        _ if terms.seats > 2 => "",
        (pairing::TieBreak::Buchholz, System::Swiss) => UNPLAYED_IN_SWISS,
        (pairing::TieBreak::SonnebornBerger, System::Swiss) => " Unplayed rounds count as they do for Buchholz.",
        (_, System::RoundRobin) => " A forfeit counts as a game.",
        _ => " A forfeit does not count.",
    };
    TieBreak { name: name.into(), short: short.into(), meaning: format!("{meaning}{unplayed}") }
}

const BUCHHOLZ: &str = "The sum of your opponents' scores. It is higher if you met stronger players.";
const SONNEBORN_BERGER: &str = "The scores of the opponents whom you beat, and half of those with whom you drew.";
const DIRECT_ENCOUNTER: &str =
    "How many of those who are still tied come behind you, by your games against each other.";
const OUTPLACED: &str = "How many opponents finished behind you at your tables, with a half for each who was level.";
const UNPLAYED_IN_SWISS: &str = " Your own bye or forfeit counts as a game against someone with your score, \
                                 but no more than your opponent's or, for a bye, half the rounds so far. \
                                 An opponent who withdrew counts as having drawn the rounds that they missed.";
