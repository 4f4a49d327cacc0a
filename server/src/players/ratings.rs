//! Ratings: Glicko-2 for two seats, and Weng-Lin for more, on the same scale.

use boardroom_shared::protocol::{Rating, RatingChange, Refusal, TokenHash};
use boardroom_shared::room::Placing;
use serde::{Deserialize, Serialize};
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use skillratings::{MultiTeamOutcome, Outcomes};

use crate::store::{Json, Ledger, Statement, sql};

const FIRST: Strength = Strength { rating: 1500.0, deviation: 350.0, volatility: 0.06, games: 0 };
/// A rating is provisional while its deviation is above this.
const SETTLED: f64 = 110.0;
/// Weng-Lin only ever shrinks a deviation. It is held at this, so that a rating can still move.
const LEAST_DEVIATION: f64 = 60.0;

/// All that is kept of one player's rating in one game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strength {
    rating: f64,
    deviation: f64,
    volatility: f64,
    games: u32,
}

impl Strength {
    pub fn points(self) -> i32 {
        self.rating.round() as i32
    }

    pub fn shown(self) -> Rating {
        Rating {
            rating: self.rating,
            deviation: self.deviation,
            games: self.games,
            provisional: self.deviation > SETTLED,
        }
    }

    /// After some games for two, against opponents who were as strong as given.
    fn after(self, games: &[(Self, Outcomes)]) -> Self {
        let glicko = |Self { rating, deviation, volatility, .. }| Glicko2Rating { rating, deviation, volatility };
        let results = Vec::from_iter(games.iter().map(|&(opponent, outcome)| (glicko(opponent), outcome)));
        let Glicko2Rating { rating, deviation, volatility } =
            glicko2_rating_period(&glicko(self), &results, &Glicko2Config::new());
        Self { rating, deviation, volatility, games: self.games + games.len() as u32 }
    }
}

pub async fn of(ledger: &Ledger, player: &TokenHash, game: &str) -> Result<Strength, Refusal> {
    let stored = ledger.first(sql!("SELECT body FROM ratings WHERE player = $1 AND game = $2", player, game)).await?;
    Ok(stored.map_or(FIRST, |(Json(strength),)| strength))
}

/// What a game does to each seat's rating, and the statements that do it unless one of those has changed meanwhile.
pub async fn rate(
    ledger: &Ledger,
    game: &str,
    placings: &[Placing],
) -> Result<(Vec<RatingChange>, Vec<Statement>), Refusal> {
    let mut before = Vec::new();
    for placing in placings {
        before.push((of(ledger, &placing.key, game).await?, placing.behind));
    }
    let after = after_game(&before);
    let change = |((before, _), after): (&(Strength, usize), &Strength)| RatingChange {
        before: before.points(),
        after: after.points(),
    };
    let changes = before.iter().zip(&after).map(change).collect();

    let store = "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player, game)
                 DO UPDATE SET points = $3, games = $4, body = $5 WHERE ratings.games = $4 - 1";
    // In the order of their keys, two commits cannot wait for each other.
    let mut rows = Vec::from_iter(placings.iter().map(|placing| &placing.key).zip(after));
    rows.sort_by_key(|&(key, _)| key);
    let statement =
        |(key, new): (&TokenHash, Strength)| sql!(store, key, game, new.points(), new.games, new).changing(1);
    Ok((changes, rows.into_iter().map(statement).collect()))
}

/// Each player comes with how many did better.
fn after_game(players: &[(Strength, usize)]) -> Vec<Strength> {
    let &[(first, first_behind), (second, second_behind)] = players else { return after_ranking(players) };
    let outcome = |own: usize, other: usize| match own.cmp(&other) {
        std::cmp::Ordering::Less => Outcomes::WIN,
        std::cmp::Ordering::Equal => Outcomes::DRAW,
        std::cmp::Ordering::Greater => Outcomes::LOSS,
    };
    vec![
        first.after(&[(second, outcome(first_behind, second_behind))]),
        second.after(&[(first, outcome(second_behind, first_behind))]),
    ]
}

fn after_ranking(players: &[(Strength, usize)]) -> Vec<Strength> {
    let team = |(strength, _): &(Strength, usize)| {
        [WengLinRating { rating: strength.rating, uncertainty: strength.deviation }]
    };
    let teams = Vec::from_iter(players.iter().map(team));
    let ranked = teams.iter().zip(players).map(|(team, &(_, behind))| (&team[..], MultiTeamOutcome::new(behind + 1)));
    let config = WengLinConfig { beta: FIRST.deviation / 2.0, ..WengLinConfig::new() };
    let rated = weng_lin_multi_team(&Vec::from_iter(ranked), &config).into_iter().flatten();
    // The method adds up a contest with each other player. Their mean keeps a game worth one game, however many play.
    let others = (players.len() - 1) as f64;
    let update = |(&(old, _), new): (&(Strength, usize), WengLinRating)| Strength {
        rating: old.rating + (new.rating - old.rating) / others,
        deviation: (old.deviation + (new.uncertainty - old.deviation) / others).max(LEAST_DEVIATION),
        games: old.games + 1,
        ..old
    };
    players.iter().zip(rated).map(update).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strength(rating: f64, deviation: f64) -> Strength {
        Strength { rating, deviation, ..FIRST }
    }

    /// From Mark Glickman's "Example of the Glicko-2 system", which rounds as it goes.
    #[test]
    fn glickmans_worked_example_comes_out() {
        let games = [
            (strength(1400.0, 30.0), Outcomes::WIN),
            (strength(1550.0, 100.0), Outcomes::LOSS),
            (strength(1700.0, 300.0), Outcomes::LOSS),
        ];
        let after = strength(1500.0, 200.0).after(&games);
        assert!((after.rating - 1464.06).abs() < 0.02, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }

    #[test]
    fn a_better_place_gains_more_and_a_large_table_moves_no_further() {
        let points = |places: &[usize]| {
            let players = Vec::from_iter(places.iter().map(|&behind| (FIRST, behind)));
            Vec::from_iter(after_game(&players).into_iter().map(Strength::points))
        };
        assert_eq!([points(&[1, 0]), points(&[0, 0])], [[1338, 1662], [1500, 1500]]);
        assert_eq!(points(&[0, 1, 1, 3]), [1611, 1500, 1500, 1389]);
        assert_eq!(points(&Vec::from_iter(0..100))[0], 1611);
    }
}
