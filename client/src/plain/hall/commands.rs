//! What can be typed at a tournament in line mode.

use std::io;

use boardroom_shared::text::{nearest, quote};
use clap::ValueEnum;

use crate::printer::Printer;
use crate::text::page::Page;
use crate::text::phrases::problem;
use crate::tournament::tables::Table;
use crate::tournament::{Attendance, find};
use crate::visit::Next;

const COMMANDS: [(&str, &str); 15] = [
    ("pairings", "Show the latest round, or an earlier one: pairings 2."),
    ("standings", "Show the standings, and what separates equal points."),
    ("cross-table", "Show everyone's result in each round."),
    ("notices", "Show what the organiser has changed."),
    ("status", "Say where you stand, with your private code."),
    ("watch 3", "Watch board 3. Type menu there to come back."),
    ("play", "Go back to your own game, if you have left it."),
    ("bye", "Sit out the next round, or a later one: bye 4."),
    ("unbye", "Play in the next round after all, or in a later one: unbye 4."),
    ("withdraw", "Be left out of the rounds to come."),
    ("come-back", "Be paired again after withdrawing."),
    ("wait", "In a script: read no further until it is your turn in a game, or the tournament is over."),
    ("help", "Show this."),
    ("menu", "Go to the menu. You stay entered."),
    ("quit", "Leave. You stay entered."),
];

pub(super) fn run(line: &str, attendance: &mut Attendance, printer: &mut Printer) -> io::Result<Next> {
    let line = line.to_lowercase().replace("come back", "come-back").replace("cross table", "cross-table");
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
    let number = rest.trim().parse::<usize>().ok();
    let tables = attendance.tables(printer.width());
    match (word, number) {
        _ if number.is_none() && !rest.is_empty() => printer.line(&complaint(word))?,
        ("pairings", None) => printer.rows(&tables.present())?,
        ("pairings", Some(round)) => match find::round(&attendance.tournament, Some(round)) {
            Ok(_) => printer.rows(&tables.round(round))?,
            Err(error) => printer.line(&problem(&error))?,
        },
        (_, None) if let Ok(table) = Table::from_str(word, true) => printer.rows(&tables.rows(table))?,
        ("status", None) => {
            let sentences = [Some(attendance.identity()), Some(attendance.status().into()), attendance.countdown()];
            sentences.iter().flatten().try_for_each(|text| printer.line(text))?;
        }
        ("watch", Some(board)) => match find::board(&attendance.tournament, None, board).map(|pairing| pairing.room) {
            Ok(Some(room)) => return Ok(Next::Open(attendance.watch(room).into())),
            Ok(None) => printer.line(&format!("Board {board} has no game to watch."))?,
            Err(error) => printer.line(&problem(&error))?,
        },
        ("play", None) => match attendance.play() {
            Some(plan) => return Ok(Next::Open(plan.into())),
            None => printer.line("You have no game to play now.")?,
        },
        ("bye", round) => attendance.ask_for_bye(round, true),
        ("unbye", round) => attendance.ask_for_bye(round, false),
        ("withdraw", None) => attendance.withdraw(),
        ("come-back", None) => attendance.come_back(),
        ("wait", None) => return Ok(Next::Wait),
        ("help" | "?", None) => printer.page(&Page::default().heading("At a tournament").rows(COMMANDS))?,
        ("menu", None) => return Ok(Next::Menu),
        ("quit" | "exit" | "q", None) => return Ok(Next::Quit),
        _ => printer.line(&complaint(word))?,
    }
    Ok(Next::Stay)
}

fn complaint(word: &str) -> String {
    let name = |example: &'static str| example.split(' ').next().unwrap_or(example);
    if let Some((example, help)) = COMMANDS.iter().find(|(example, _)| name(example) == word) {
        return format!("Type it like this: {example}. {help}");
    }
    match nearest(word, COMMANDS.map(|(example, _)| name(example))) {
        Some(near) => format!("There is no command {}. Did you mean {near}?", quote(word)),
        None => format!("You are at no board now, and there is no command {}. Type help to see them.", quote(word)),
    }
}
