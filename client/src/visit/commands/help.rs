//! Help inside a running game.

use boardroom_shared::text::{nearest, quote};

use super::{COMMANDS, TypedCommand, named};
use crate::text::page::Page;
use crate::visit::describe::rules;
use crate::visit::{Next, Visit};

pub(super) fn show(visit: &mut Visit, topic: &str) -> Next {
    match page(visit, topic) {
        Ok(page) if topic.is_empty() => Next::Help(page),
        Ok(page) => Next::Show(page),
        Err(why) => visit.refuse(why),
    }
}

/// The help on a topic, or all of it.
fn page(visit: &Visit, topic: &str) -> Result<Page, String> {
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
    if let Some(command) = named(topic) {
        return Ok(list(std::slice::from_ref(command)));
    }
    Err(match nearest(topic, COMMANDS.iter().map(|command| command.name).chain(["commands"])) {
        Some(near) => format!("There is no help on {}. Did you mean help {near}?", quote(topic)),
        None => format!("There is no help on {}. Try help rules, or help commands.", quote(topic)),
    })
}
