//! Reading what is typed after a command's name. Each reader returns nothing, and does nothing, if that is wrong.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use boardroom_shared::protocol::{Command, LONGEST_PAUSE};
use boardroom_shared::{Seat, SeatKind};

use crate::files::typed_path;
use crate::visit::saver::SaveRequest;
use crate::visit::{Next, Visit};

pub(super) fn goto(visit: &mut Visit, place: &str) -> Option<Next> {
    Some(match place.to_lowercase().as_str() {
        "start" => visit.step(isize::MIN),
        "end" => visit.step(isize::MAX),
        ply => visit.goto(ply.parse().ok()?),
    })
}

pub(super) fn look(visit: &mut Visit, place: &str) -> Option<Next> {
    let ply = match place.to_lowercase().as_str() {
        "" => visit.room.standing.ply,
        "start" => visit.room.first_stop(),
        "end" => visit.room.moves.len(),
        "back" => visit.room.step_from(visit.shown_ply(), false),
        "next" => visit.room.step_from(visit.shown_ply(), true),
        ply => ply.parse().ok()?,
    };
    Some(visit.look(ply))
}

pub(super) fn pause(visit: &mut Visit, time: &str) -> Option<Next> {
    if time.is_empty() {
        return Some(visit.pause(None));
    }
    let with_unit = || Some(humantime::parse_duration(&time.to_lowercase()).ok()?.as_secs().div_ceil(60));
    Some(match u32::try_from(time.parse().ok().or_else(with_unit)?) {
        Ok(minutes @ 1..=LONGEST_PAUSE) => visit.pause(Some(minutes)),
        _ => visit.refuse("A pause must be from 1 minute to 30 days long."),
    })
}

pub(super) fn unplan(visit: &mut Visit, number: &str) -> Option<Next> {
    let number = if number.is_empty() { None } else { Some(number.parse().ok()?) };
    Some(visit.unplan(number))
}

pub(super) fn board(visit: &mut Visit, name: &str) -> Option<Next> {
    let square = if name.is_empty() { None } else { Some(name.to_lowercase().parse().ok()?) };
    Some(visit.show_board(square))
}

pub(super) fn sit(visit: &mut Visit, words: &str) -> Option<Next> {
    if words.is_empty() || seat(words).is_some() {
        return Some(visit.sit(seat(words), None));
    }
    let (player, name) = words.split_once(' ')?;
    Some(visit.sit(Some(seat(player)?), Some(name.trim().into())))
}

/// The seat is always named to the room, so that the command is safe to repeat.
pub(super) fn stand(visit: &mut Visit, player: &str) -> Option<Next> {
    let seat = if player.is_empty() { visit.room.seats.iter().last() } else { Some(seat(player)?) };
    Some(visit.send_online(Command::Stand { seat }))
}

pub(super) fn free(visit: &mut Visit, words: &str) -> Option<Next> {
    let with_kind = words.rsplit_once(' ').and_then(|(player, kind)| Some((player, kind.parse().ok()?)));
    let (player, to) = with_kind.unwrap_or((words, SeatKind::Human));
    Some(visit.send_online(Command::Free { seat: seat(player)?, to }))
}

pub(super) fn save(visit: &mut Visit, words: &str) -> Option<Next> {
    let (file, force) = file_and_flag(words, "--force")?;
    Some(visit.save(SaveRequest { file, force }))
}

pub(super) fn load(visit: &mut Visit, words: &str) -> Option<Next> {
    let (words, number) = match words.split_once("--number") {
        Some((before, after)) => {
            let (number, rest) = after.trim().split_once(' ').unwrap_or((after.trim(), ""));
            (format!("{before}{rest}"), Some(number.parse::<NonZeroUsize>().ok()?.get()))
        }
        None => (words.into(), None),
    };
    let (file, no_history) = file_and_flag(words.trim(), "--no-history")?;
    Some(visit.load(file?, number, !no_history))
}

pub(super) fn distance(moves: &str) -> Option<isize> {
    if moves.is_empty() { Some(1) } else { moves.parse().ok().filter(|&moves| moves > 0) }
}

fn seat(player: &str) -> Option<Seat> {
    let number: usize = player.to_lowercase().trim_start_matches("player").trim().parse().ok()?;
    number.checked_sub(1)?.try_into().ok()
}

/// A file's name, and whether the flag stands before or after it. Any other flag is a slip, not part of a name.
fn file_and_flag(rest: &str, flag: &str) -> Option<(Option<PathBuf>, bool)> {
    let bare = rest.strip_suffix(flag).or_else(|| rest.strip_prefix(flag));
    let file = bare.unwrap_or(rest).trim();
    let has_flag = file.split_whitespace().any(|word| word.starts_with("--"));
    (!has_flag).then(|| ((!file.is_empty()).then(|| typed_path(file)), bare.is_some()))
}
