//! A game as one line of a list: of a server's public rooms, or of those that this machine remembers.

use boardroom_shared::Seat;
use boardroom_shared::protocol::{Advert, Player, Timing};
use boardroom_shared::text::{count, list, printable};

use crate::recent::RecentGame;
use crate::text::phrases::{NAMED, facts, marked};
use crate::tournament::Pass;

/// A public room, for a list.
pub fn advert(Advert { card, present, .. }: &Advert) -> String {
    let person = |(seat, player): (Seat, &Player)| {
        if player.kind.is_bot() {
            return Some(format!("{} bot", player.kind));
        }
        let name = player.name.as_ref()?;
        let name = if name.is_empty() { seat.to_string() } else { marked(name, player.registered) };
        Some(if present.is_some_and(|present| !present.contains(seat)) { format!("{name} (away)") } else { name })
    };
    let names: Vec<_> = Seat::all(Seat::LIMIT).zip(&card.players).filter_map(person).collect();
    let free = card.players.iter().filter(|player| player.is_free()).count();
    printable(&facts([
        Some(card.name.clone()),
        Some(if free > 0 { count(free, "free seat") } else { "in play".into() }),
        card.rated.then(|| "rated".into()),
        Timing::of(card.clock, &card.seat_clocks).map(|timing| timing.to_string()),
        Some(if names.len() > NAMED { count(names.len(), "player") } else { list(names, "and") }),
        Some(card.settings.clone()),
    ]))
}

/// A remembered game, for a list.
pub fn entry(entry: &RecentGame) -> String {
    let memo = &entry.memo;
    let progress = match memo.turn {
        _ if memo.is_gone => "no longer on the server".into(),
        _ if memo.finished => "finished".into(),
        _ if memo.is_replaced => "you were replaced".into(),
        Some(seat) if memo.ticket.is_some() && memo.seats.contains(seat) => "your turn".into(),
        Some(_) if memo.ticket.is_some() && !memo.seats.is_empty() => "their turn".into(),
        _ => count(memo.ply, "move"),
    };
    let title = match &memo.opponents[..] {
        [opponent] if memo.ticket.is_some() && memo.seated => format!("{} with {opponent}", memo.title),
        _ => memo.title.clone(),
    };
    let place = match &memo.ticket {
        Some(ticket) if memo.seated => format!("room {} as {}", ticket.code, ticket.name),
        Some(ticket) => format!("watching room {}", ticket.code),
        None => "offline".into(),
    };
    let age = match entry.used.elapsed().unwrap_or_default().as_secs() as usize / 60 {
        0 => "just now".into(),
        minutes @ 1..60 => format!("{} ago", count(minutes, "minute")),
        minutes @ 60..1440 => format!("{} ago", count(minutes / 60, "hour")),
        minutes => format!("{} ago", count(minutes / 1440, "day")),
    };
    printable(&format!("{title}, {place}, {progress}, {age}"))
}

/// An entry in a tournament, for a list.
pub fn pass(pass: &Pass) -> String {
    printable(&format!("{}, tournament {} as {}", pass.title, pass.code, pass.name))
}
