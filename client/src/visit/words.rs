//! A visit's state, put into sentences.

use std::time::Duration;

use boardroom_shared::protocol::{AbsenceRule, Advert, ChatLine, Narrator, Player, Snapshot, Timing};
use boardroom_shared::text::{count, list, minutes_in_words, printable, without_os_error};
use boardroom_shared::{About, Outcome, Seat, Seats};

use super::{Hint, LineState, Venue, Visit, plans};
use crate::recent::{RecentGame, Ticket};

pub const RECONNECTING: &str = "The connection is lost. Reconnecting...";
pub const MUTED: &str = "The chat is muted. Type unmute to see it, or to write in it.";

/// The most players that a sentence names one by one.
const NAMED: usize = 6;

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

/// An account's name has an @ before it. No other name is shown with one, so that a guest cannot pass for a member.
pub fn marked(name: &str, is_registered: bool) -> String {
    if is_registered { format!("@{name}") } else { name.replace(['@', '\u{ff20}', '\u{fe6b}'], "(at)") }
}

/// An account's name that may have been typed as it is shown.
pub fn unmarked(name: &str) -> String {
    name.trim().trim_start_matches('@').into()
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

/// "you", "free", "on vacation" or "away", if a seat is any of those.
pub fn whereabouts(visit: &Visit, seat: Seat) -> Option<&'static str> {
    let player = visit.room.players.get(seat.index())?;
    if visit.room.seats.contains(seat) {
        Some("you").filter(|_| is_one_player(visit) || visit.ticket().is_some())
    } else if player.is_free() {
        Some("free")
    } else if on_vacation(&visit.room).contains(seat) {
        Some("on vacation")
    } else {
        Some("away")
            .filter(|_| !player.kind.is_bot() && !visit.room.present.union(visit.heard.newcomers).contains(seat))
    }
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
        Some(ticket) => format!("Invite with: boardroom join {}", ticket.link),
        None => "This game is offline. To invite others, save it and run: boardroom new --from FILE".into(),
    }
}

/// "the start", "move 3"
pub fn position(ply: usize) -> String {
    if ply == 0 { "the start".into() } else { format!("move {ply}") }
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
        lost_seat(room),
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

/// Whose turn it is and what they are waiting for, or the result.
pub fn status(visit: &Visit) -> String {
    let room = &visit.room;
    let standing = &visit.room.standing;
    if visit.is_looking_back() {
        let ply = visit.shown_ply();
        let last_move = narrator(room).move_before(ply);
        return format!("Looking at move {ply} of {}. {last_move} Type look to return.", room.moves.len());
    }
    if let Some(line) = &visit.supposition {
        return plans::status(room, line);
    }
    if let Some(text) = hold_up(visit).filter(|_| visit.line.state != LineState::Ended) {
        return text;
    }
    let saved_result = match &visit.venue {
        Venue::Replay(save) if save.moves.len() == standing.ply => save.result.as_ref(),
        _ => None,
    };
    if let Some(seat) = visit.handover() {
        return handover(room, seat);
    }
    // Of several who are to move, the one that matters most is this player, and then anyone who is holding things up.
    let absentee = standing.awaited().iter().find(|&seat| matches!(whereabouts(visit, seat), Some("free" | "away")));
    let seat = match (standing.outcome.as_ref().or(saved_result), room.my_turn().or(absentee).or(standing.turn)) {
        (Some(outcome), _) => return result(visit, outcome),
        (None, Some(seat)) => seat,
        (None, None) => return "The game is going on.".into(),
    };
    let mover = player(room, seat);
    let marks = &room.view.marks;
    let lists_every_move = !marks.on_empty && !marks.ready;
    let forced = match &marks.choices[..] {
        _ if standing.forced => " There is no choice, so the turn plays itself.".into(),
        [only] if lists_every_move && only.picks().is_empty() => format!(" The only move is {}.", only.text),
        _ if room.is_my_turn() => narrator(room).advice().map(|advice| format!(" {advice}")).unwrap_or_default(),
        _ => String::new(),
    };
    match whereabouts(visit, seat) {
        _ if visit.line.is_shut_out => "The server no longer lets you in. The game goes on there.".into(),
        _ if visit.line.state == LineState::Ended => "The server no longer has this room.".into(),
        _ if standing.paused => format!("{mover} is paused. Type redo, or resume to let it choose a new move."),
        _ if visit.hint == Hint::Awaited => "Looking for a hint...".into(),
        Some("you") if is_one_player(visit) => format!("Your move.{forced}"),
        Some("free") => narrator(room).challenge().unwrap_or(format!("Waiting for someone to join as {seat}.")),
        _ if let Some(left) = visit.vacation_left(seat) => {
            format!("{mover} is to move, but is on vacation for {} more.", about(left))
        }
        Some("away") => format!("{mover} is to move, but is away.{}", remedy(visit, seat)),
        _ if standing.awaited().len() > 1 && (!room.is_my_turn() || visit.is_replay()) => {
            format!("Waiting for {}.", players(room, standing.awaited()))
        }
        _ => format!("{mover} is to move.{forced}"),
    }
}

/// Why nobody can move in a game that is not over, and what will change that.
pub fn hold_up(visit: &Visit) -> Option<String> {
    if visit.room.awaits_players() {
        return Some("The game begins when every seat is taken.".into());
    }
    let way_on = match visit.pause_left()? {
        _ if visit.room.seats.is_empty() => String::new(),
        left if left.is_zero() || !visit.has_company() => " Type resume to go on.".into(),
        left => format!(" Type resume to ask to go on. In {} you need not ask.", about(left)),
    };
    Some(format!("The game is paused.{way_on}"))
}

/// A wait, to the minute.
fn about(time: Duration) -> String {
    minutes_in_words(time.as_secs().div_ceil(60).max(1))
}

pub fn handover(room: &Snapshot, seat: Seat) -> String {
    format!("Pass the keyboard to {}, who presses Enter to see their hand.", player(room, seat))
}

/// Whose hands someone else may know. Offline, everything is in the player's own hands anyway.
pub fn exposure(visit: &Visit) -> Option<String> {
    visit.ticket().and_then(|_| narrator(&visit.room).exposure())
}

/// What this player can do about an absent one.
fn remedy(visit: &Visit, seat: Seat) -> String {
    if visit.room.permissions.as_ref().is_some_and(|may| may.free.contains(seat)) {
        let number = seat.index() + 1;
        return format!(" Type free {number} to free the seat, or free {number} easy for a bot.");
    }
    visit.time_to_replace(seat).map(|left| format!(" You can replace them in {}.", clock(left))).unwrap_or_default()
}

fn result(visit: &Visit, outcome: &Outcome) -> String {
    let room = &visit.room;
    let narrator = narrator(room);
    let credited = Narrator { room, name: |room, seat| self::narrator(room).credited(seat) };
    let winners = outcome.winners;
    let losers = Seat::all(room.players.len().min(Seat::LIMIT)).collect::<Seats>().without(winners);
    let verdict = match (winners.iter().count(), losers.iter().count()) {
        (0, _) => "It is a draw".into(),
        (1, _) => format!("{} wins", credited.players(winners)),
        (_, 1) => format!("{} loses and the others win", credited.players(losers)),
        _ => format!("{} win", credited.players(winners)),
    };
    let mut sentences = vec![format!("Game over. {verdict}: {}.", narrator.reason(outcome))];
    let own_seat = room.seats.first().filter(|&seat| is_one_player(visit) && !narrator.is_shared(seat));
    if let Some(seat) = own_seat.filter(|_| !winners.is_empty()) {
        sentences.push(if winners.contains(seat) { "You win!" } else { "You lose." }.into());
    }
    sentences.extend(narrator.postscript(outcome));
    if room.pair.is_some_and(|pair| pair.first_winners.is_none()) && !room.seats.is_empty() {
        sentences.push("Type rematch for the second.".into());
    }
    sentences.join(" ")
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

/// "4:07", "1:00:00", "2d 4h". It shows 0:00 only when no time is left.
pub fn clock(left: Duration) -> String {
    match left.as_millis().div_ceil(1000) {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds @ ..86_400 => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        seconds => format!("{}d {}h", seconds / 86_400, seconds / 3600 % 24),
    }
}

/// The time left at this player's seats and the mover's.
pub fn clocks(visit: &Visit) -> Option<String> {
    let seats = Seat::all(visit.room.players.len().min(Seat::LIMIT));
    let shown = seats.filter(|&seat| {
        visit.room.players.len() <= NAMED
            || visit.room.seats.contains(seat)
            || visit.room.standing.awaited().contains(seat)
    });
    let times: Vec<_> = shown.filter_map(|seat| Some(format!("{seat} {}", visit.clock_face(seat)?))).collect();
    (!times.is_empty()).then(|| format!("Time left: {}.", times.join(", ")))
}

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
    let facts = [
        Some(card.name.clone()),
        Some(if free > 0 { count(free, "free seat") } else { "in play".into() }),
        card.rated.then(|| "rated".into()),
        Timing::of(card.clock, &card.seat_clocks).map(|timing| timing.to_string()),
        Some(if names.len() > NAMED { count(names.len(), "player") } else { list(names, "and") }),
        Some(card.settings.clone()),
    ];
    printable(&facts.into_iter().flatten().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(", "))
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

/// An error as a sentence.
pub fn problem(error: &anyhow::Error) -> String {
    let text = capitalised(&without_os_error(&format!("{error:#}")));
    if text.ends_with(['?', ')']) { text } else { text + "." }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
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

/// Text as one word of a command that can be pasted into a shell.
pub fn shell_word(text: &str) -> String {
    let plain = !text.is_empty() && text.chars().all(char::is_alphanumeric);
    if plain { text.into() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
