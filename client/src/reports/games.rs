//! Games in play and finished games, a line for each.

use std::time::Duration;

use boardroom_shared::Seat;
use boardroom_shared::protocol::{FinishedGame, Player, RatingChange, Sitting};
use boardroom_shared::text::{count, list};

use super::day;
use crate::text::phrases::{self, facts};

/// The most players that a line names one by one.
const NAMED: usize = 4;

/// Whether it is a challenge that the player has yet to answer.
pub fn is_challenge(sitting: &Sitting) -> bool {
    sitting.seats.is_empty()
}

/// "Your turn, 23 hours left: Reversi with Bob, rated, 1day"
pub fn sitting(sitting: &Sitting) -> String {
    let is_free = sitting.players.iter().any(Player::is_free);
    let waiting = sitting.challenge.as_ref().map(|challenge| &challenge.waiting[..]).unwrap_or_default();
    let state = match &sitting.challenge {
        Some(challenge) if is_challenge(sitting) => format!("Challenge from {}", challenge.by),
        _ if sitting.your_turn => "Your turn".into(),
        _ if is_free => "Waiting for players".into(),
        _ => "Their turn".into(),
    };
    let left = sitting.left.map(|left| format!("{} left", time_left(Duration::from_millis(left))));

    let seats = Seat::all(Seat::LIMIT).zip(&sitting.players);
    let others = seats.filter(|(seat, player)| !sitting.seats.contains(*seat) && !player.is_free());
    let others = Vec::from_iter(others.map(|(seat, player)| name(seat, player)));
    let company =
        if others.is_empty() || is_challenge(sitting) { String::new() } else { format!(" with {}", names(others)) };
    let declined = sitting.challenge.as_ref().map(|challenge| challenge.declined.clone()).unwrap_or_default();
    let game = facts([
        Some(format!("{}{company}", sitting.name)),
        (!waiting.is_empty() && !is_challenge(sitting)).then(|| format!("{} to answer", names(waiting.into()))),
        (!declined.is_empty() && is_free).then(|| format!("{} declined", names(declined))),
        sitting.rated.then(|| "rated".into()),
        sitting.clock.map(|clock| clock.to_string()),
    ]);
    format!("{}: {game}", facts([Some(state), left]))
}

/// The same with the game's options, if the player has yet to agree to them.
pub fn sitting_in_full(game: &Sitting) -> String {
    facts([Some(sitting(game)), is_challenge(game).then(|| game.settings.clone())])
}

/// "2026-12-31  Reversi, Ann (1662, +162) beat Bob (1338, -162), 60 moves"
pub fn finished(game: &FinishedGame) -> String {
    let with_rating = |(seat, player): (Seat, &Player)| match game.rating_changes.get(seat.index()) {
        Some(&RatingChange { before, after }) => {
            format!("{} ({after}, {:+})", name(seat, player), after.saturating_sub(before))
        }
        None => name(seat, player),
    };
    let side = |has_won: bool| {
        let seats = Seat::all(Seat::LIMIT).zip(&game.seats);
        Vec::from_iter(seats.filter(|(seat, _)| game.outcome.winners.contains(*seat) == has_won).map(with_rating))
    };
    let result = match (side(true), side(false)) {
        (winners, others) if winners.is_empty() => format!("{} drew", names(others)),
        (winners, others) if others.is_empty() => format!("{} won", names(winners)),
        (winners, others) => format!("{} beat {}", names(winners), names(others)),
    };
    let facts = facts([
        Some(game.name.clone()),
        Some(result),
        Some(count(game.ply, "move")),
        (!game.public).then(|| "private".into()),
    ]);
    format!("{}  {facts}", day(&game.ended))
}

/// A guest is marked, so that none can pass for a registered player.
fn name(seat: Seat, player: &Player) -> String {
    match player.name.as_deref() {
        _ if player.kind.is_bot() => format!("the {} bot", player.kind),
        None | Some("") => seat.to_string(),
        Some(name) if player.registered => name.into(),
        Some(name) => format!("{name} (guest)"),
    }
}

fn names(names: Vec<String>) -> String {
    if names.len() > NAMED { count(names.len(), "player") } else { list(names, "and") }
}

/// It is rounded down, so that nobody counts on time that they do not have.
fn time_left(left: Duration) -> String {
    match left.as_secs() as usize / 3600 {
        0 => phrases::clock(left),
        hours @ 1..48 => count(hours, "hour"),
        hours => count(hours / 24, "day"),
    }
}
