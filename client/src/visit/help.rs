//! Help inside a running game.

use boardroom_shared::About;
use boardroom_shared::protocol::UndoRule;
use boardroom_shared::text::{nearest, quote};

use super::input::COMMANDS;
use super::page::Page;
use super::{Visit, words};

/// The help on a topic, or all of it.
pub fn topic(visit: &Visit, topic: &str) -> Result<Page, String> {
    let commands = |name: Option<&str>| {
        let listed = COMMANDS.iter().filter(|usage| name.is_none_or(|name| name == usage.name));
        Page::default().heading("Commands").rows(listed.map(|usage| (usage.example, usage.help)))
    };
    let names = COMMANDS.iter().map(|usage| usage.name);
    match topic {
        "" => Ok(rules(visit).then(commands(None))),
        "commands" => Ok(commands(None)),
        "yes" => Ok(commands(Some("accept"))),
        "no" => Ok(commands(Some("decline"))),
        "rules" | "move" | "game" => Ok(rules(visit)),
        game if game == visit.room.game => Ok(rules(visit)),
        name if names.clone().any(|known| known == name) => Ok(commands(Some(name))),
        other => Err(match nearest(other, names.chain(["rules", "commands"])) {
            Some(near) => format!("There is no help on {}. Did you mean help {near}?", quote(other)),
            None => format!("There is no help on {}. Try help rules, or help commands.", quote(other)),
        }),
    }
}

/// Adds a game's rules to a page.
pub fn with_rules(page: Page, about: &About) -> Page {
    about.rules.iter().fold(page, Page::text)
}

fn rules(visit: &Visit) -> Page {
    let room = &visit.room;
    let sample = match words::sample_move(room) {
        Some(text) => format!("A move that is legal now: {text}"),
        None => "The game is over, so no move is legal now.".into(),
    };
    let page = Page::default().heading("Moving").text(&room.about.notation).text(sample);
    let page = with_rules(page.heading(format!("Rules of {}", words::title(room))), &room.about);
    match (visit.ticket(), room.undo) {
        (Some(_), UndoRule::Ask) => {
            page.text("In this room, an undo needs the consent of everyone else who is seated.")
        }
        (Some(_), UndoRule::Off) => page.text("In this room, moves cannot be undone."),
        _ => page,
    }
}
