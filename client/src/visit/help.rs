//! Help inside a running game.

use boardroom_shared::About;
use boardroom_shared::protocol::UndoRule;
use boardroom_shared::text::{nearest, quote};

use super::commands::{self, COMMANDS, TypedCommand};
use super::{Visit, words};
use crate::text::page::Page;

/// The help on a topic, or all of it.
pub fn topic(visit: &Visit, topic: &str) -> Result<Page, String> {
    let list = |commands: &[TypedCommand]| {
        Page::default().heading("Commands").rows(commands.iter().map(|command| (command.example, command.help)))
    };
    match topic {
        "" => return Ok(rules(visit).then(list(COMMANDS))),
        "commands" => return Ok(list(COMMANDS)),
        "rules" | "move" | "game" => return Ok(rules(visit)),
        game if game == visit.room.game => return Ok(rules(visit)),
        _ => {}
    }
    if let Some(command) = commands::named(topic) {
        return Ok(list(std::slice::from_ref(command)));
    }
    Err(match nearest(topic, COMMANDS.iter().map(|command| command.name).chain(["commands"])) {
        Some(near) => format!("There is no help on {}. Did you mean help {near}?", quote(topic)),
        None => format!("There is no help on {}. Try help rules, or help commands.", quote(topic)),
    })
}

/// Adds a game's rules to a page.
pub fn with_rules(page: Page, about: &About) -> Page {
    about.rules.iter().fold(page, Page::text)
}

pub fn rules(visit: &Visit) -> Page {
    let room = &visit.room;
    let sample = match words::sample_move(room) {
        Some(text) => format!("A move that is legal now: {text}"),
        None if room.standing.is_over() => "The game is over, so no move is legal now.".into(),
        None => "You have no move to make now.".into(),
    };
    let page = Page::default().heading("Moving").text(&room.about.notation).text(sample);
    let page = with_rules(page.heading(format!("Rules of {}", words::title(room))), &room.about);
    let page = visit.ticket().map(|_| words::narrator(room).absence_rule()).into_iter().fold(page, Page::text);
    let clock = room.timing().map(|timing| format!("The clock is {timing}."));
    let page = clock.into_iter().chain(words::narrator(room).timeout_rule().map(String::from)).fold(page, Page::text);
    match (visit.ticket(), room.undo) {
        (Some(_), UndoRule::Ask) => {
            page.text("In this room, an undo needs the consent of everyone else who is seated.")
        }
        (Some(_), UndoRule::Off) => page.text("In this room, moves cannot be undone."),
        _ => page,
    }
}
