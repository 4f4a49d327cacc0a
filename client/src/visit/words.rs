//! A table's state, put into sentences.

use std::ops::Range;
use std::time::Duration;

use boardroom_shared::bot::{ChosenMove, Verdict};
use boardroom_shared::protocol::{Card, ChatLine, OfferKind, Snapshot};
use boardroom_shared::text::{count, list, printable};
use boardroom_shared::{Outcome, Seat, Seats};

use super::{ConnectionState, Hint, Venue, Visit};
use crate::recent::RecentGame;

pub const RECONNECTING: &str = "The connection is lost. Reconnecting...";

/// The most moves or players that a sentence names one by one.
const NAMED: usize = 6;

/// "Self-avoiding walk (size=8 players=2 polygon=start)"
pub fn title(room: &Snapshot) -> String {
    match room.options.to_string().as_str() {
        "" => room.about.name.clone(),
        options => format!("{} ({options})", room.about.name),
    }
}

/// Who is at a seat, if they have a name or are a bot.
pub fn name(room: &Snapshot, seat: Seat) -> Option<String> {
    let player = room.players.get(seat.index())?;
    if player.kind.is_bot() {
        Some(format!("{} bot", player.kind))
    } else {
        player.name.clone().filter(|name| !name.is_empty())
    }
}

/// "Player 1 (Ann)". The number stays, since names may repeat.
pub fn player(room: &Snapshot, seat: Seat) -> String {
    name(room, seat).map_or_else(|| seat.to_string(), |name| format!("{seat} ({name})"))
}

pub fn players(room: &Snapshot, seats: Seats) -> String {
    match seats.iter().count() {
        0..=NAMED => list(seats.iter().map(|seat| player(room, seat)), "and"),
        many => count(many, "player"),
    }
}

/// "you", "away" or "free", if a seat is any of those.
pub fn whereabouts(visit: &Visit, seat: Seat) -> Option<&'static str> {
    let player = visit.room.players.get(seat.index())?;
    if visit.seats.contains(seat) {
        Some("you").filter(|_| is_one_player(visit) || visit.ticket().is_some())
    } else if player.is_free() {
        Some("free")
    } else {
        Some("away").filter(|_| !player.kind.is_bot() && !visit.room.present.union(visit.newcomers).contains(seat))
    }
}

fn is_one_player(visit: &Visit) -> bool {
    visit.seats.iter().count() == 1
}

pub fn own_seats(visit: &Visit) -> String {
    match (&visit.venue, visit.seats.iter().count()) {
        (Venue::Replay(_), _) => format!("A replay of {}.", count(visit.room.moves.len(), "move")),
        (Venue::Online(ticket), 0) if !ticket.watch && !visit.room.players.iter().any(|it| it.is_free()) => {
            "No seat is free, so you are watching.".into()
        }
        (_, 0) => "You are watching.".into(),
        (_, 1) => format!("You are {}.", players(&visit.room, visit.seats)),
        _ => format!("This keyboard plays for {}.", players(&visit.room, visit.seats)),
    }
}

pub fn invitation(visit: &Visit) -> String {
    match visit.ticket() {
        Some(ticket) => format!("Invite with: boardroom join {}", ticket.link),
        None => "This game is offline. To invite others, save it and run: boardroom new --from FILE".into(),
    }
}

/// "the start", "move 3"
pub fn position(ply: usize) -> String {
    if ply == 0 { "the start".into() } else { format!("move {ply}") }
}

pub fn last_move(room: &Snapshot) -> String {
    match room.standing.ply.checked_sub(1).and_then(|index| Some((index, room.moves.get(index)?))) {
        Some((index, text)) if text == "pass" => format!("{} passed.", player(room, room.mover(index))),
        Some((index, text)) => format!("{} played {text}.", player(room, room.mover(index))),
        None => "No move is on the board.".into(),
    }
}

/// Some consecutive moves: by name, or the number of a long run.
pub fn span(room: &Snapshot, range: Range<usize>) -> String {
    match room.moves.get(range).unwrap_or_default() {
        moves if moves.len() > NAMED => count(moves.len(), "move"),
        moves => list(moves, "and"),
    }
}

/// The open offer, naming the moves that it would take back or replay.
pub fn offer(visit: &Visit) -> Option<String> {
    let (room, offer) = (&visit.room, visit.room.offer.as_ref()?);
    let (from, to) = (room.standing.ply, offer.ply);
    let wish = match offer.kind {
        OfferKind::Draw => "for a draw".into(),
        OfferKind::Rematch => "for a rematch".into(),
        _ => {
            format!("to {} {}", if to < from { "take back" } else { "replay" }, span(room, from.min(to)..from.max(to)))
        }
    };
    let (asker, waiting) = (player(room, offer.by), players(room, offer.waiting));
    Some(if visit.owes_answer() {
        format!("{asker} asks {wish}. Do you accept?")
    } else if visit.seats.contains(offer.by) {
        format!("You asked {wish}. Waiting for {waiting} to accept; decline withdraws it.")
    } else {
        format!("{asker} asks {wish}. Waiting for {waiting} to accept.")
    })
}

/// Whose turn it is and what they are waiting for, or the result.
pub fn status(visit: &Visit) -> String {
    let (room, standing) = (&visit.room, &visit.room.standing);
    let saved_result = match &visit.venue {
        Venue::Replay(save) if save.moves.len() == standing.ply => save.result.as_ref(),
        _ => None,
    };
    let seat = match (standing.outcome.as_ref().or(saved_result), standing.turn) {
        (Some(outcome), _) => return result(visit, outcome),
        (None, Some(seat)) => seat,
        (None, None) => return "The game is over.".into(),
    };
    let mover = player(room, seat);
    let forced = match &room.view.marks.choices[..] {
        [only] if only.picks().is_empty() => format!(" The only move is {}.", only.text),
        _ => String::new(),
    };
    match whereabouts(visit, seat) {
        _ if visit.connection == ConnectionState::Ended => "The server no longer has this room.".into(),
        _ if standing.paused => format!("{mover} is paused. Type redo, or resume to let it choose a new move."),
        _ if visit.hint == Hint::Awaited => "Looking for a hint...".into(),
        Some("you") if is_one_player(visit) => format!("Your move.{forced}"),
        Some("free") => format!("Waiting for someone to join as {seat}."),
        Some("away") => format!("{mover} is to move, but is away."),
        _ => format!("{mover} is to move.{forced}"),
    }
}

fn result(visit: &Visit, outcome: &Outcome) -> String {
    let (room, winners) = (&visit.room, outcome.winners);
    let losers = Seat::all(room.players.len().min(Seat::LIMIT)).collect::<Seats>().without(winners);
    let verdict = match (winners.iter().count(), losers.iter().count()) {
        (0, _) => "It is a draw".into(),
        (1, _) => format!("{} wins", players(room, winners)),
        (_, 1) => format!("{} loses and the others win", players(room, losers)),
        _ => format!("{} win", players(room, winners)),
    };
    let personal = match visit.seats.first().filter(|_| is_one_player(visit) && !winners.is_empty()) {
        Some(seat) if winners.contains(seat) => " You win!",
        Some(_) => " You lose.",
        None => "",
    };
    format!("Game over. {verdict}: {}.{personal}", outcome.reason)
}

pub fn hint(ChosenMove { text, value, .. }: &ChosenMove) -> String {
    match value {
        Some(Verdict::Win) => format!("Hint: {text}. It is a proved win."),
        Some(Verdict::Draw) => format!("Hint: {text}. With best play it is a proved draw."),
        Some(Verdict::Loss) => format!("Hint: {text}. Against best play every move is a proved loss."),
        None => format!("Hint: {text}. It looks best, but the result is not proved."),
    }
}

/// "Ann (Player 1): good game". The part in brackets is the room's, so nobody can pass for a player.
pub fn chat_line(ChatLine { name, seat, text, .. }: &ChatLine) -> String {
    let role = seat.map_or("watching".into(), |seat| seat.to_string());
    format!("{} ({role}): {text}", if name.is_empty() { "Someone" } else { name })
}

/// "4:07", "1:00:00". It shows 0:00 only when no time is left.
pub fn clock(left: Duration) -> String {
    match left.as_millis().div_ceil(1000) {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

/// The time left at this table's seats and the mover's.
pub fn clocks(visit: &Visit) -> Option<String> {
    let seats = Seat::all(visit.room.players.len().min(Seat::LIMIT));
    let shown = seats.filter(|&seat| {
        visit.room.players.len() <= NAMED || visit.seats.contains(seat) || visit.room.standing.turn == Some(seat)
    });
    let times: Vec<_> = shown.filter_map(|seat| Some(format!("{seat} {}", clock(visit.time_left(seat)?)))).collect();
    (!times.is_empty()).then(|| format!("Time left: {}.", times.join(", ")))
}

/// A public room, for a list.
pub fn card(card: &Card) -> String {
    let names: Vec<_> =
        card.players.iter().filter_map(|player| player.name.as_deref()).filter(|it| !it.is_empty()).collect();
    let free = card.players.iter().filter(|player| player.is_free()).count();
    let facts = [
        Some(card.name.clone()),
        Some(if free > 0 { count(free, "free seat") } else { "in play".into() }),
        card.clock.map(|clock| clock.to_string()),
        Some(if names.len() > NAMED { count(names.len(), "player") } else { list(names, "and") }),
        Some(card.options.to_string()),
    ];
    printable(&facts.into_iter().flatten().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(", "))
}

/// A legal move to show as an example, and one that does not lose if there is any.
pub fn sample_move(room: &Snapshot) -> Option<String> {
    let marks = &room.view.marks;
    let middle = || boardroom_shared::Square::new(room.board.columns / 2, room.board.rows / 2).to_string();
    let choice = marks.choices.iter().find(|choice| !choice.loses).or(marks.choices.first());
    choice.map(|choice| choice.text.clone()).or_else(|| marks.anywhere.then(middle))
}

/// An error as a sentence.
pub fn problem(error: &anyhow::Error) -> String {
    let text = capitalised(&format!("{error:#}"));
    if text.ends_with(['?', ')']) { text } else { text + "." }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A remembered game, for a list.
pub fn entry(entry: &RecentGame) -> String {
    let memo = &entry.memo;
    let progress = if memo.finished { "finished".into() } else { count(memo.ply, "move") };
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
    format!("{}, {place}, {progress}, {age}", memo.title)
}

/// Text as one word of a command that can be pasted into a shell.
pub fn shell_word(text: &str) -> String {
    let plain = !text.is_empty() && text.chars().all(char::is_alphanumeric);
    if plain { text.into() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
