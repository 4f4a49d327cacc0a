//! Profiles and leaderboards.

use std::cmp::Reverse;

use boardroom_shared::Catalogue;
use boardroom_shared::protocol::{Leaderboard, Profile, Rating, RatingHistory, Rival};
use boardroom_shared::text::count;

use super::{day, game_name, graph, moment};

/// A term, and what there is to say of it.
pub type Row = (String, String);

/// "Ann, a player since 2026-12-31."
pub fn introduction(profile: &Profile) -> String {
    let away = profile.away_until.as_deref().map(|until| format!(" On vacation until {}.", moment(until)));
    let away = if profile.banned { Some(" Banned by the server's host.".into()) } else { away };
    format!("{}, a player since {}.{}", profile.name, day(&profile.joined), away.unwrap_or_default())
}

/// The ids of the games in which a player has a rating, with the most played first.
pub fn rated_games(profile: &Profile) -> Vec<&str> {
    let mut games = Vec::from_iter(profile.ratings.keys().map(String::as_str));
    games.sort_by_key(|&game| Reverse(profile.ratings[game].games));
    games
}

pub fn ratings(profile: &Profile, catalogue: &Catalogue) -> Vec<Row> {
    let row = |game| (game_name(catalogue, game), rating(&profile.ratings[game]));
    rated_games(profile).into_iter().map(row).collect()
}

/// A graph of a rating with a caption beneath it, or nothing if there is only one point to draw.
pub fn history(history: &RatingHistory, ascii: bool) -> Vec<Row> {
    let [first, .., last] = &history.points[..] else { return Vec::new() };
    let ratings = Vec::from_iter(history.points.iter().map(|point| point.rating));
    let caption = format!("{} on {}, {} on {}", first.rating, day(&first.time), last.rating, day(&last.time));
    graph::draw(&ratings, ascii).into_iter().chain([(String::new(), caption)]).collect()
}

pub fn rivals(profile: &Profile) -> Vec<Row> {
    let row =
        |Rival { name, won, drawn, lost }: &Rival| (name.clone(), format!("won {won}, drew {drawn}, lost {lost}"));
    profile.rivals.iter().map(row).collect()
}

pub fn leaders(board: &Leaderboard) -> Vec<Row> {
    let digits = board.players.len().to_string().len();
    let places = board.players.iter().zip(1..);
    places.map(|(leader, place)| (format!("{place:digits$}. {}", leader.name), rating(&leader.rating))).collect()
}

/// "1662 from 3 games, provisional"
fn rating(rating: &Rating) -> String {
    let doubt = if rating.provisional { ", provisional" } else { "" };
    format!("{:4.0} from {}{doubt}", rating.rating, count(rating.games as usize, "game"))
}
