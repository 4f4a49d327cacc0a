//! The command that lists the stored rooms.

use std::io::Write;

use anyhow::Result;
use boardroom_shared::Catalogue;
use boardroom_shared::protocol::Player;
use boardroom_shared::room::{Moment, Room};
use boardroom_shared::text::printable;

use crate::rooms::replay;
use crate::store::{Place, Store, Stored};

/// Programs read these lines, so their columns are fixed.
pub async fn short(place: &Place, out: &mut impl Write) -> Result<()> {
    let Some(logs) = place.open_to_read().await?.logs else { return Ok(()) };
    for room in logs.list().await? {
        let game = printable(&room.game);
        let changed = humantime::format_rfc3339_seconds(room.changed);
        let state = if room.is_played { "played" } else { "unplayed" };
        writeln!(out, "{}  {game:<12}  {changed}  {state}", room.code)?;
    }
    Ok(())
}

pub async fn long(catalogue: &Catalogue, place: &Place, out: &mut impl Write) -> Result<()> {
    writeln!(out, "{}", row(["Code", "Game", "Last change", "Moves", "State", "Players"]))?;
    let Some(logs) = place.open_to_read().await?.logs else { return Ok(()) };
    for stored in logs.list().await? {
        let changed = humantime::format_rfc3339_seconds(stored.changed).to_string();
        let (moves, state, players) = match load(catalogue, &*logs, &stored).await {
            Ok(room) => (room.game().ply().to_string(), state(&room, &stored), players(&room)),
            Err(error) => (String::new(), "unreadable", format!("({error:#})")),
        };
        writeln!(out, "{}", row([stored.code.as_str(), &stored.game, &changed, &moves, state, &players]))?;
    }
    Ok(())
}

fn row([code, game, changed, moves, state, players]: [&str; 6]) -> String {
    let line = format!("{code:<8}  {game:<14}  {changed:<20}  {moves:>6}  {state:<10}  {players}");
    printable(line.trim_end())
}

async fn load(catalogue: &Catalogue, logs: &dyn Store, stored: &Stored) -> Result<Room> {
    let log = logs.read(stored.code, 0).await?;
    let (room, _) = replay(catalogue, &log.entries)?;
    Ok(room)
}

fn state(room: &Room, stored: &Stored) -> &'static str {
    if room.game().is_over() {
        "over"
    } else if stored.is_played {
        "in play"
    } else {
        "unplayed"
    }
}

fn players(room: &Room) -> String {
    let seats = room.summary(&Moment::default()).players;
    let name = |player: &Player| match player.name.as_deref() {
        _ if player.kind.is_bot() => format!("{} bot", player.kind),
        None => "(free)".into(),
        Some("") => "(guest)".into(),
        Some(name) => name.into(),
    };
    Vec::from_iter(seats.iter().map(name)).join(", ")
}
