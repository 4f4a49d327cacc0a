//! Saying what has changed in a tournament since line mode last spoke of it.

use std::io;

use boardroom_shared::protocol::{Pairing, Tournament};

use crate::printer::Printer;
use crate::tournament::{Attendance, find, words};
use crate::visit::LineState;
use crate::visit::words::RECONNECTING;

#[derive(Default)]
pub(super) struct Told {
    tournament: Option<Tournament>,
    status: String,
    is_lost: bool,
}

impl Told {
    pub(super) fn catch_up(&mut self, attendance: &mut Attendance, printer: &mut Printer) -> io::Result<()> {
        let is_lost = attendance.state == LineState::Reconnecting;
        if std::mem::replace(&mut self.is_lost, is_lost) != is_lost {
            printer.line(if is_lost { RECONNECTING } else { "Connected again." })?;
        }
        attendance.dialogue.take_notes().iter().try_for_each(|note| printer.line(&note.text))?;
        let before = self.tournament.take();
        tell_changes(before.as_ref(), attendance, printer)?;
        if attendance.status() != self.status {
            self.status = attendance.status().into();
            printer.line(&self.status)?;
        }
        let was_counting = before.is_some_and(|before| before.next_round_in.is_some());
        attendance.countdown().filter(|_| !was_counting).iter().try_for_each(|text| printer.line(text))?;
        self.tournament = Some(attendance.tournament.clone());
        if attendance.take_bell() { printer.ring() } else { Ok(()) }
    }
}

/// New entrants, results and pairings, and the standings once a round is complete.
fn tell_changes(before: Option<&Tournament>, attendance: &Attendance, printer: &mut Printer) -> io::Result<()> {
    let now = &attendance.tournament;
    let tables = attendance.tables(printer.width());
    let mut rows = Vec::new();
    if let Some(before) = before {
        for entrant in now.entrants.iter().filter(|entrant| find::entrant(before, entrant.id).is_none()) {
            printer.line(&format!("{} has entered.", words::shown(entrant)))?;
        }
        new_results(before, now).iter().try_for_each(|result| printer.line(result))?;
    }
    if before.is_none_or(|before| now.rounds.len() > before.rounds.len()) {
        rows.push(tables.present());
    }
    let is_complete = |it: &Tournament| !it.in_play && !it.rounds.is_empty();
    let is_as_before = |before: &Tournament| is_complete(before) && before.standings == now.standings;
    if is_complete(now) && !before.is_some_and(is_as_before) {
        rows.push(tables.standings());
    }
    rows.iter().try_for_each(|rows| printer.rows(rows))?;
    if rows.is_empty() { Ok(()) } else { printer.line("") }
}

fn new_results(before: &Tournament, now: &Tournament) -> Vec<String> {
    let is_new = |old: &Pairing, new: &Pairing| old.points.is_none() && new.points.is_some() && !find::is_bye(new);
    let mut results = Vec::new();
    for ((old, new), round) in before.rounds.iter().zip(&now.rounds).zip(1..) {
        let decided = old.iter().zip(new).zip(1..).filter(|((old, new), _)| is_new(old, new));
        results.extend(decided.map(|((_, pairing), board)| words::result(now, round, board, pairing)));
    }
    results
}
