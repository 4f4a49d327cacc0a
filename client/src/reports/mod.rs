//! Lists of games, rooms and players, put into words. Other people's text is made printable where it is shown.

pub mod games;
mod graph;
pub mod groups;
pub mod lists;
pub mod ratings;

use boardroom_shared::Catalogue;
use boardroom_shared::protocol::{Me, Vacation};
use boardroom_shared::text::{count, list};

/// The name of a game, or the id of one that only the server knows.
pub fn game_name(catalogue: &Catalogue, id: &str) -> String {
    catalogue.about(id).map_or_else(|_| id.into(), |about| about.name.clone())
}

pub fn vacation(Vacation { days_left, until }: &Vacation) -> String {
    let left = format!("You have {} of vacation left this year.", count(*days_left as usize, "day"));
    match until {
        Some(until) => format!("You are away until {}, and your slow games wait for you. {left}", moment(until)),
        None => left,
    }
}

pub fn blocked(me: &Me) -> String {
    format!("You have blocked {}.", if me.blocked.is_empty() { "nobody".into() } else { list(&me.blocked, "and") })
}

/// "2026-12-31", from a server's time.
fn day(time: &str) -> &str {
    time.split_once('T').map_or(time, |(day, _)| day)
}

/// "2026-12-31 18:00 UTC", from a server's time.
fn moment(time: &str) -> String {
    let minute = time.get(.."2026-12-31T18:00".len());
    minute.map_or_else(|| time.into(), |minute| format!("{} UTC", minute.replace('T', " ")))
}
