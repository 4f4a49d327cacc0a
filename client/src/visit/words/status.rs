//! How a game stands: whose turn it is, what holds it up, and how it ended.

use boardroom_shared::protocol::{Narrator, Snapshot};
use boardroom_shared::{Outcome, Seat, Seats};

use super::{LONGEST_MOVE, awaited, is_one_player, narrator, player, players, whereabouts};
use crate::text::phrases::{NAMED, about, clock, span};
use crate::text::rows::clipped;
use crate::visit::{Hint, LineState, Supposition, Venue, Visit};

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
        return line_so_far(room, line);
    }
    if let Some(text) = visit.late_move() {
        return format!("Your move {} is on its way...", clipped(text, LONGEST_MOVE));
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
    let absentee =
        standing.awaited().iter().find(|&seat| matches!(whereabouts(visit, seat), Some("free" | "awaited" | "away")));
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
    let roll_call = roll_call(visit).unwrap_or_default();
    match whereabouts(visit, seat) {
        _ if visit.line.is_shut_out => "The server no longer lets you in.".into(),
        _ if visit.line.state == LineState::Ended => "The server no longer has this room.".into(),
        _ if standing.paused => format!("{mover} is paused. Type redo, or resume to let it choose a new move."),
        _ if visit.hint == Hint::Awaited => "Looking for a hint...".into(),
        Some("you") if is_one_player(visit) => format!("Your move.{forced} {roll_call}").trim_end().into(),
        Some("awaited") => roll_call,
        Some("free") => narrator(room).challenge().unwrap_or(format!("Waiting for someone to join as {seat}.")),
        _ if let Some(left) = visit.vacation_left(seat) => {
            format!("{mover} is to move, but is on vacation for {} more.", about(left))
        }
        Some("away") => format!("{mover} is to move, but is away.{}", remedy(visit, seat)),
        _ if standing.awaited().len() > 1 && (!room.is_my_turn() || visit.is_replay()) => {
            format!("Waiting for {}.", players(room, standing.awaited()))
        }
        _ => format!("{mover} is to move.{forced} {roll_call}").trim_end().into(),
    }
}

/// How a line that is being built stands, and what can be done next.
fn line_so_far(room: &Snapshot, line: &Supposition) -> String {
    let so_far = if line.moves.is_empty() { "A new line:".into() } else { narrator(room).plan(&line.moves) };
    let is_whole = line.moves.last().and_then(|last| last.by).is_some_and(|seat| room.seats.contains(seat));
    let next = match line.turn {
        _ if is_whole => "Type keep to leave this line, or go on with it.".into(),
        None => "That would end the game, so type back.".into(),
        Some(seat) if room.seats.contains(seat) => "What would you play?".into(),
        Some(seat) => format!("What might {} play?", player(room, seat)),
    };
    format!("{so_far} {next}")
}

/// Who has yet to come to a tournament's game, and how long they have for it.
fn roll_call(visit: &Visit) -> Option<String> {
    let awaited = Some(awaited(&visit.room)).filter(|seats| !seats.is_empty())?;
    let limit = visit.time_to_come().map(|left| format!(", for up to {}", span(left))).unwrap_or_default();
    Some(format!("Waiting for {} to come{limit}.", players(&visit.room, awaited)))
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

pub fn handover(room: &Snapshot, seat: Seat) -> String {
    format!("Pass the keyboard to {}, who presses Enter to see their hand.", player(room, seat))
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
    if room.tournament.as_ref().is_some_and(|fixture| fixture.void) {
        return format!("Called off: {}.", narrator.reason(outcome));
    }
    let credited = Narrator { room, name: |room, seat| self::narrator(room).credited(seat) };
    let winners = outcome.winners;
    let losers = visit.all_seats().collect::<Seats>().without(winners);
    let own_seat = room.seats.first().filter(|&seat| is_one_player(visit) && !narrator.is_shared(seat));
    let has_lost_alone = winners.len() > 1 && own_seat.is_some_and(|seat| losers == Seats::from(seat));
    let verdict = match (winners.iter().count(), losers.iter().count()) {
        (0, _) => "It is a draw".into(),
        (1, _) => format!("{} wins", credited.players(winners)),
        _ if has_lost_alone => "You lose and the others win".into(),
        (_, 1) => format!("{} loses and the others win", credited.players(losers)),
        _ => format!("{} win", credited.players(winners)),
    };
    let mut sentences = vec![format!("Game over. {verdict}: {}.", narrator.reason(outcome))];
    if let Some(seat) = own_seat.filter(|_| !winners.is_empty() && !has_lost_alone) {
        sentences.push(if winners.contains(seat) { "You win!" } else { "You lose." }.into());
    }
    sentences.extend(narrator.postscript(outcome));
    if room.pair.is_some_and(|pair| pair.first_winners.is_none()) && !room.seats.is_empty() {
        sentences.push("Type rematch for the second.".into());
    }
    sentences.join(" ")
}

/// The time left at this player's seats and the mover's.
pub fn clocks(visit: &Visit) -> Option<String> {
    let shown = visit.all_seats().filter(|&seat| {
        visit.room.players.len() <= NAMED
            || visit.room.seats.contains(seat)
            || visit.room.standing.awaited().contains(seat)
    });
    let times: Vec<_> = shown.filter_map(|seat| Some(format!("{seat} {}", visit.clock_face(seat)?))).collect();
    (!times.is_empty()).then(|| format!("Time left: {}.", times.join(", ")))
}
