//! The tie-breaks that go by the opponents' scores: Buchholz (Article 8.1) and Sonneborn-Berger (Article 9.1).

use crate::Points;
use crate::career::{Career, Part};

/// A result against one opponent, who may be a dummy.
pub struct Encounter {
    won: Points,
    opponents_score: Points,
}

/// In quarters of a point.
pub fn buchholz(encounters: &[Encounter]) -> u32 {
    encounters.iter().map(|encounter| 2 * encounter.opponents_score.0).sum()
}

/// In quarters of a point.
pub fn sonneborn_berger(encounters: &[Encounter]) -> u32 {
    encounters.iter().map(|encounter| encounter.won.0 * encounter.opponents_score.0).sum()
}

/// Everyone's encounters where a forfeit counts as a game and a bye as nothing, as in a round robin (Article 15.2).
pub fn plain(careers: &[Career]) -> Vec<Vec<Encounter>> {
    let encounters = |career: &Career| {
        let mut encounters = Vec::new();
        for place in career.places() {
            let Some(score) = place.score() else { continue };
            let scores = place.opponents().map(|opponent| careers[opponent].points);
            encounters.extend(scores.map(|opponents_score| Encounter { won: score.points, opponents_score }));
        }
        encounters
    };
    careers.iter().map(encounters).collect()
}

/// Everyone's encounters in a Swiss, where an unplayed round counts as a game against a dummy (Article 16.4). The dummy
/// has the entrant's own score, but no more than the opponent of a forfeit, or otherwise than a draw in every round.
pub fn adjusted(careers: &[Career]) -> Vec<Vec<Encounter>> {
    let scores: Vec<Points> = careers.iter().map(adjusted_score).collect();
    let encounters = |career: &Career| {
        let all_draws = Points(Points::HALF.0 * career.parts.len() as u32);
        let encounter = |&part: &Part| {
            let opponents_score = match part {
                Part::Seated(place) if place.score().is_none() => return None,
                Part::Seated(place) if place.is_forfeit() => career.points.min(scores[place.opponent()]),
                Part::Seated(place) => scores[place.opponent()],
                Part::Bye(_) | Part::Away => career.points.min(all_draws),
            };
            Some(Encounter { won: part.points(), opponents_score })
        };
        career.parts.iter().filter_map(encounter).collect()
    };
    careers.iter().map(encounters).collect()
}

/// A score as it counts for opponents (Article 16.3): a requested bye is a draw if the entrant never came back after
/// it.
fn adjusted_score(career: &Career) -> Points {
    let last_available = career.parts.iter().rposition(|&part| !is_voluntarily_unplayed(part));
    let worth = |(round, &part): (usize, &Part)| {
        if is_requested_bye(part) && Some(round) > last_available { Points::HALF } else { part.points() }
    };
    Points(career.parts.iter().enumerate().map(worth).map(|points| points.0).sum())
}

/// Article 16.1.1. Rounds before entering or after withdrawing are among them, and a bye for a full point is not.
fn is_requested_bye(part: Part) -> bool {
    match part {
        Part::Seated(_) => false,
        Part::Bye(bye) => bye.was_requested && bye.points < Points::ONE,
        Part::Away => true,
    }
}

/// Article 16.1.2.
fn is_voluntarily_unplayed(part: Part) -> bool {
    is_requested_bye(part) || matches!(part, Part::Seated(place) if place.is_absent())
}
