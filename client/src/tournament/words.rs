//! A tournament, put into sentences.

use std::time::Duration;

use boardroom_shared::protocol::{Entrant, Notice, Pairing, Ranking, Tournament};
use boardroom_shared::text::{count, list};

use super::find;
use crate::text::phrases::{facts, marked, span};

pub fn shown(entrant: &Entrant) -> String {
    marked(&entrant.name, entrant.registered)
}

pub fn name(tournament: &Tournament, id: usize) -> String {
    find::entrant(tournament, id).map(shown).unwrap_or_default()
}

/// "Chess, Swiss, 5 rounds, 5+3, rated"
pub fn terms(tournament: &Tournament) -> String {
    facts([
        Some(tournament.game_name.clone()),
        Some(format!("{}{}", if tournament.double { "double " } else { "" }, tournament.system)),
        (tournament.planned_rounds > 0).then(|| count(tournament.planned_rounds, "round")),
        tournament.clock.map(|clock| clock.to_string()),
        tournament.pair.then(|| "two games a pairing".into()),
        tournament.rated.then(|| "rated".into()),
        Some(tournament.settings.clone()),
    ])
}

/// What the organiser can change.
pub fn arrangements(tournament: &Tournament) -> String {
    let schedule = &tournament.schedule;
    let seconds = |seconds: u32| span(Duration::from_secs(seconds.into()));
    let entries = if schedule.closed { "Only the organiser adds entrants." } else { "Anyone with the link can enter." };
    let rounds = match schedule.auto {
        true => {
            format!("Rounds after the first start by themselves, {} after the last result.", seconds(schedule.interval))
        }
        false => "The organiser starts each round.".into(),
    };
    let no_show = match schedule.no_show {
        0 => "Nobody forfeits for coming late.".into(),
        limit => format!("Players have {} to come to their board.", seconds(limit)),
    };
    format!("{entries} {rounds} {no_show}")
}

/// The server's sentence, and when the next round starts if that is known.
pub fn status(tournament: &Tournament) -> String {
    countdown(tournament).map_or(tournament.status.clone(), |countdown| format!("{} {countdown}", tournament.status))
}

pub fn countdown(tournament: &Tournament) -> Option<String> {
    let left = span(Duration::from_millis(tournament.next_round_in?));
    Some(format!("Round {} starts in {left}.", tournament.rounds.len() + 1))
}

/// "2", "2.5", "1.33"
pub fn points(points: f64) -> String {
    // Adding zero turns a negative zero into the usual one.
    ((points * 100.0).round() / 100.0 + 0.0).to_string()
}

/// How far someone has got in a knockout, where that decides the standings and points do not.
pub fn progress(tournament: &Tournament, ranking: &Ranking) -> String {
    let theirs = tournament.rounds.iter().zip(1..).filter_map(|(pairings, round): (_, usize)| {
        pairings.iter().find(|pairing| pairing.entrants.contains(&ranking.entrant)).map(|pairing| (pairing, round))
    });
    let Some((pairing, round)) = theirs.last() else { return String::new() };
    let leads_alone = ranking.rank == 1 && tournament.standings.get(1).is_none_or(|second| second.rank > 1);
    if pairing.points.is_none() {
        format!("in round {round}")
    } else if pairing.advances != Some(ranking.entrant) {
        format!("out in round {round}")
    } else if tournament.finished && leads_alone {
        "winner".into()
    } else {
        format!("through round {round}")
    }
}

/// "1-0", or "v" while a pairing of two is undecided.
pub fn score(pairing: &Pairing) -> String {
    let scored = pairing.points.as_ref().map(|scored| Vec::from_iter(scored.iter().copied().map(points)));
    scored.map_or("v".into(), |scored| scored.join("-"))
}

/// "Ann 1-0 Bob", "Ann (3), Bob (2) and Cy (0)", "Ann: bye, scoring 1"
pub fn pairing(tournament: &Tournament, pairing: &Pairing) -> String {
    let names = Vec::from_iter(pairing.entrants.iter().map(|&id| name(tournament, id)));
    let scored = |index: usize| pairing.points.as_ref()?.get(index).copied().map(points);
    let with_points =
        |(index, name): (usize, &String)| scored(index).map_or(name.clone(), |it| format!("{name} ({it})"));
    let text = match &names[..] {
        [first, second] => format!("{first} {} {second}", score(pairing)),
        [only] if pairing.advances.is_some() => return format!("{only}: bye, and goes through"),
        [only] => {
            let kind = if pairing.note.is_empty() { "bye" } else { &pairing.note };
            return format!("{only}: {kind}{}", scored(0).map(|it| format!(", scoring {it}")).unwrap_or_default());
        }
        names => list(names.iter().enumerate().map(with_points), "and"),
    };
    match pairing.note.as_str() {
        "" => text,
        note => format!("{text} ({note})"),
    }
}

/// "Round 2, board 3: Ann 1-0 Bob."
pub fn result(tournament: &Tournament, round: usize, board: usize, decided: &Pairing) -> String {
    format!("Round {round}, board {board}: {}.", pairing(tournament, decided))
}

pub fn notice(notice: &Notice) -> String {
    format!("{}: {}", if notice.correction { "Correction" } else { "Notice" }, notice.text)
}
