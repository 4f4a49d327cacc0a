//! Direct encounter (Article 6): separate standings from the games among those who are tied.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::career::Career;
use crate::{Entrant, Points};

/// Half a point, in a unit that keeps the average of up to 16 games exact.
const HALF_POINT: u64 = 720_720;

/// An entrant's line of the separate standings.
struct Line {
    entrant: Entrant,
    score: u64,
    /// What the score would be if they won against each of the tied whom they have not met.
    best_case: u64,
}

/// Splits the tied into levels, best first. Forfeits count as games only in a round robin (Articles 6.1.1 and 15.2).
pub fn levels(tied: Vec<Entrant>, careers: &[Career], counts_forfeits: bool) -> Vec<Vec<Entrant>> {
    let members: HashSet<Entrant> = tied.iter().copied().collect();
    let line = |&entrant: &Entrant| line(entrant, &careers[entrant], &members, counts_forfeits);
    let mut lines: Vec<Line> = tied.iter().map(line).collect();
    lines.sort_by_key(|line| Reverse(line.score));

    let have_all_met = lines.iter().all(|line| line.score == line.best_case);
    let parts: Vec<&[Line]> = if have_all_met {
        // Article 6.2.
        lines.chunk_by(|one, other| one.score == other.score).collect()
    } else {
        // Article 6.3: places are given from the top, for as long as no missing game could change them.
        let is_certain = |&place: &usize| lines[place + 1..].iter().all(|rival| rival.best_case < lines[place].score);
        let (placed, rest) = lines.split_at((0..lines.len() - 1).take_while(is_certain).count());
        placed.chunks(1).chain([rest]).collect()
    };
    if parts.len() == 1 {
        return vec![tied];
    }
    let entrants = |part: &[Line]| part.iter().map(|line| line.entrant).collect();
    parts.into_iter().flat_map(|part| levels(entrants(part), careers, counts_forfeits)).collect()
}

fn line(entrant: Entrant, career: &Career, tied: &HashSet<Entrant>, counts_forfeits: bool) -> Line {
    let mut results: HashMap<Entrant, Vec<u64>> = HashMap::new();
    for place in career.places().filter(|place| counts_forfeits || !place.is_forfeit()) {
        if let Some(score) = place.score()
            && tied.contains(&place.opponent())
        {
            results.entry(place.opponent()).or_default().push(units(score.points));
        }
    }
    // Several games against one opponent count as their average (Article 6.1.2).
    let score = results.values().map(|games| games.iter().sum::<u64>() / games.len() as u64).sum();
    let missing = tied.len() - 1 - results.len();
    Line { entrant, score, best_case: score + missing as u64 * units(Points::ONE) }
}

fn units(points: Points) -> u64 {
    u64::from(points.0) * HALF_POINT
}
