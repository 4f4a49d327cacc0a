//! A visit's state, put into sentences. This has who is there and what they are told, and `status` how the game stands.

mod status;

use boardroom_shared::protocol::{AbsenceRule, Booking, ChatLine, Narrator, Snapshot};
use boardroom_shared::text::count;
use boardroom_shared::{About, Seat, Seats};

pub use self::status::{clocks, handover, hold_up, status};
use super::{Venue, Visit};
use crate::server::Ticket;
use crate::text::phrases::{marked, shell_word};

pub const RECONNECTING: &str = "The connection is lost. Reconnecting...";
/// How much of a typed move is repeated in a sentence.
pub const LONGEST_MOVE: usize = 40;
pub const MUTED: &str = "The chat is muted. Type unmute to see it, or to write in it.";

/// "Self-avoiding walk (8 by 8, 2 players, loop to the start)"
pub fn title(room: &Snapshot) -> String {
    match room.settings.as_str() {
        "" => game_name(room),
        options => format!("{} ({options})", game_name(room)),
    }
}

/// "Reversi", "Reversi, rated, game 2 of 2"
pub fn game_name(room: &Snapshot) -> String {
    let name = format!("{}{}", room.about.name, if room.rated { ", rated" } else { "" });
    match room.pair {
        Some(pair) => format!("{name}, game {} of 2", if pair.first_winners.is_none() { 1 } else { 2 }),
        None => name,
    }
}

/// Who is at a seat, if they have a name or are a bot.
pub fn name(room: &Snapshot, seat: Seat) -> Option<String> {
    let player = room.players.get(seat.index())?;
    if player.kind.is_bot() {
        Some(format!("{} bot", player.kind))
    } else {
        player.name.as_ref().filter(|name| !name.is_empty()).map(|name| marked(name, player.registered))
    }
}

/// "Player 1 (Ann)". The number stays, since names may repeat.
pub fn player(room: &Snapshot, seat: Seat) -> String {
    name(room, seat).map_or_else(|| seat.to_string(), |name| format!("{seat} ({name})"))
}

pub fn narrator(room: &Snapshot) -> Narrator<'_> {
    Narrator { room, name: player }
}

fn players(room: &Snapshot, seats: Seats) -> String {
    narrator(room).players(seats)
}

/// "you", "free", "awaited", "on vacation" or "away", if a seat is any of those.
pub fn whereabouts(visit: &Visit, seat: Seat) -> Option<&'static str> {
    let player = visit.room.players.get(seat.index())?;
    if visit.room.seats.contains(seat) {
        Some("you").filter(|_| is_one_player(visit) || visit.ticket().is_some())
    } else if player.is_free() {
        Some("free")
    } else if awaited(&visit.room).contains(seat) {
        Some("awaited")
    } else if on_vacation(&visit.room).contains(seat) {
        Some("on vacation")
    } else {
        Some("away")
            .filter(|_| !player.kind.is_bot() && !visit.room.present.union(visit.heard.newcomers).contains(seat))
    }
}

/// The seats of those who have yet to come to a tournament's game.
pub fn awaited(room: &Snapshot) -> Seats {
    room.tournament.as_ref().map_or(Seats::NONE, |fixture| fixture.awaited.without(room.seats))
}

/// "round 2, board 3", "round 2, board 3, game 2"
pub fn place_in_tournament(booking: &Booking) -> String {
    let game = if booking.game > 1 { format!(", game {}", booking.game) } else { String::new() };
    format!("round {}, board {}{game}", booking.round, booking.board)
}

pub fn on_vacation(room: &Snapshot) -> Seats {
    room.clocks.as_ref().map_or(Seats::NONE, |clocks| clocks.on_vacation)
}

fn is_one_player(visit: &Visit) -> bool {
    visit.room.seats.iter().count() == 1
}

pub fn own_seats(visit: &Visit) -> String {
    match (&visit.venue, visit.room.seats.iter().count()) {
        (Venue::Replay(_), _) => format!("A replay of {}.", count(visit.room.moves.len(), "move")),
        (_, 0) if visit.outing.is_reclaiming => "A bot has been playing for you. You are taking your seat back.".into(),
        (Venue::Online(ticket), 0) if !ticket.watch && !visit.room.players.iter().any(|it| it.is_free()) => {
            "No seat is free, so you are watching.".into()
        }
        (_, 0) => "You are watching.".into(),
        (_, 1) => format!("You are {}.", players(&visit.room, visit.room.seats)),
        _ => format!("This keyboard plays for {}.", players(&visit.room, visit.room.seats)),
    }
}

/// What has just happened on the table, such as a roll, for someone who has not been told.
pub fn news(room: &Snapshot) -> Option<String> {
    Some(narrator(room).with_names(&room.view.marks.news)).filter(|news| !news.is_empty())
}

pub fn invitation(visit: &Visit) -> String {
    match visit.ticket() {
        Some(ticket) if visit.room.tournament.is_some() => {
            format!("This is a tournament's game, so others can only watch, at {}", ticket.link)
        }
        Some(ticket) => format!("Invite with: boardroom join {}", ticket.link),
        None => "This game is offline. To invite others, save it and run: boardroom new --from FILE".into(),
    }
}

pub fn step_of_replay(room: &Snapshot) -> String {
    format!("Move {} of {}. {}", room.standing.ply, room.moves.len(), narrator(room).last_move())
}

/// The open offer, and what the player can do about it.
pub fn offer(visit: &Visit) -> Option<String> {
    let room = &visit.room;
    let text = narrator(room).offer()?;
    Some(if room.awaits_my_answer() {
        format!("{text} Do you accept?")
    } else if room.seats.contains(room.offer.as_ref()?.by) {
        format!("{}; decline withdraws it.", text.trim_end_matches('.'))
    } else {
        text
    })
}

/// What a newcomer has missed.
pub fn missed(visit: &Visit) -> Vec<String> {
    let room = &visit.room;
    let chat = room
        .chat
        .last()
        .filter(|_| !visit.is_muted())
        .map(|line| format!("The chat ends with {}", chat_notice(room, line)));
    let rematch = room.rematch.map(|_| "The players have gone on to a rematch. Type rematch to follow them.".into());
    let plans = Some(room.plans.len())
        .filter(|&lines| lines > 0)
        .map(|lines| format!("You have {} of conditional moves. Type plans to see them.", count(lines, "line")));
    let narrator = narrator(room);
    let sentences = [
        narrator.timeout_rule().filter(|_| !room.standing.is_over()).map(String::from),
        chat,
        rematch,
        lost_seat(room).filter(|_| !visit.outing.is_reclaiming),
        narrator.exposure(),
        narrator.vacation(),
        plans,
        narrator.ratings(),
        narrator.challenge(),
        narrator.needs_account().map(String::from),
    ];
    sentences.into_iter().flatten().collect()
}

/// "1662 (+162)", once a game has been rated.
pub fn rating(room: &Snapshot, seat: Seat) -> Option<String> {
    let change = room.rating_changes.get(seat.index())?;
    Some(format!("{} ({:+})", change.after, i64::from(change.after) - i64::from(change.before)))
}

/// What has become of a seat that was taken from this player, and how to get it back.
pub fn lost_seat(room: &Snapshot) -> Option<String> {
    let text = narrator(room).lost_seat()?;
    Some(if can_take_seat_back(room) { format!("{text} Type sit to take it back.") } else { text })
}

pub fn can_take_seat_back(room: &Snapshot) -> bool {
    room.lost_seats().first().zip(room.permissions.as_ref()).is_some_and(|(seat, may)| may.sit.contains(seat))
}

/// Which seat a game favours, and what evens that out.
pub fn imbalance(about: &About, remedy: &str) -> Option<String> {
    (!about.imbalance.is_empty())
        .then(|| format!("{} For two games with the seats swapped, use {remedy}.", about.imbalance))
}

/// How to get back to a seat.
pub fn way_back(room: &Snapshot, ticket: &Ticket, has_unanswered_command: bool) -> String {
    let warning = if has_unanswered_command { "Your last command may not have reached the server. " } else { "" };
    let link = ticket.server.link(ticket.code);
    let risk = if room.absent == AbsenceRule::Wait { "" } else { ", though the others may replace you" };
    let risk =
        if room.clocks.as_ref().is_some_and(|it| it.running.is_some()) { ", but the clocks run on" } else { risk };
    format!(
        "{warning}Your seat is kept{risk}. To come back:\n  boardroom join {link} --name {}",
        shell_word(&ticket.name)
    )
}

/// Whose hands someone else may know. Offline, everything is in the player's own hands anyway.
pub fn exposure(visit: &Visit) -> Option<String> {
    visit.ticket().and_then(|_| narrator(&visit.room).exposure())
}

/// A line of chat as it arrives.
pub fn chat_notice(room: &Snapshot, line: &ChatLine) -> String {
    let is_invitation = room.invitation().is_some_and(|(invitation, _)| invitation == line);
    format!("{}{}", chat_line(line), if is_invitation { " (Type follow to go.)" } else { "" })
}

/// "Ann (Player 1): good game". The part in brackets is the room's, so nobody can pass for a player.
pub fn chat_line(ChatLine { name, seat, text, registered, .. }: &ChatLine) -> String {
    let role = seat.map_or("watching".into(), |seat| seat.to_string());
    format!("{} ({role}): {text}", marked(if name.is_empty() { "Someone" } else { name }, *registered))
}

/// A legal move to show as an example, and one that does not lose if there is any.
pub fn sample_move(room: &Snapshot) -> Option<String> {
    let marks = &room.view.marks;
    let middle = || boardroom_shared::Square::new(room.board.columns / 2, room.board.rows / 2).to_string();
    let choice = marks.choices.iter().find(|choice| !choice.loses).or(marks.choices.first());
    let example = Some(marks.example.clone()).filter(|text| !text.is_empty());
    let choice = choice.filter(|_| !marks.on_empty || example.is_none());
    choice.map(|choice| choice.text.clone()).or(example).or_else(|| marks.anywhere.then(middle))
}
