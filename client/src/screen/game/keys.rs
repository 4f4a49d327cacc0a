//! The keys of the game screen.

use ratatui::crossterm::event::{Event, KeyCode, KeyModifiers, MouseEventKind};

use crate::screen::widgets::{control, key};

/// How many squares Shift and an arrow, or a page key, move the cursor.
const STRIDE: i16 = 10;

pub const KEYS: [(&str, &str); 16] = [
    ("Type, Enter", "Play a move or give a command. You can start typing at any time."),
    ("Tab", "Complete a command, a move or a file's name."),
    ("Ctrl-P, Ctrl-N", "Bring back an earlier line, or a later one. So do Up and Down, once something is typed."),
    ("Arrows, Enter", "Move the cursor, and play there. In a replay, Left, Right, Home and End step through it."),
    ("Backspace", "Take back a step of a move that is built in steps. Enter confirms it, and Space puts a card back."),
    ("Click", "Play there, or press a button. Hold Shift to select text, such as a link."),
    ("Drag", "Move from one square to another, as two clicks do."),
    ("Premove", "Online, make your next move while you wait. It is played when your turn comes, unless you press Esc."),
    ("Shift-arrows", "Cross a large board ten squares at a time. The wheel scrolls it too."),
    ("+, -", "Zoom in and out on a board that does not fit. A click on the map goes there."),
    ("Ctrl-Z, Ctrl-Y", "Undo, redo."),
    ("Ctrl-S", "Save."),
    ("F1, F2", "Show this help, ask for a hint."),
    ("F3", "Look back at earlier moves, with Left, Right, Home and End. The game stays as it is."),
    ("Esc", "Cancel what is under way, or else go to the menu or back to the tournament."),
    ("Ctrl-C", "Quit. The game is kept."),
];

/// Whether an event does no more than point or type, so that it need not wait for the room's answer to a move.
pub fn is_preparation(event: &Event) -> bool {
    let is_letter = matches!(key(event), Some(KeyCode::Char(_) | KeyCode::Backspace)) && control(event).is_none();
    event.is_mouse() || direction(event).is_some() || is_letter
}

/// How many squares to the right and up an event asks to go.
pub fn direction(event: &Event) -> Option<(i16, i16)> {
    let (right, up, modifiers) = match event {
        Event::Key(key) => match key.code {
            KeyCode::Left => (-1, 0, key.modifiers),
            KeyCode::Right => (1, 0, key.modifiers),
            KeyCode::Up => (0, 1, key.modifiers),
            KeyCode::Down => (0, -1, key.modifiers),
            KeyCode::PageUp => (0, 1, KeyModifiers::SHIFT),
            KeyCode::PageDown => (0, -1, KeyModifiers::SHIFT),
            _ => return None,
        },
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::ScrollLeft => (-1, 0, KeyModifiers::NONE),
            MouseEventKind::ScrollRight => (1, 0, KeyModifiers::NONE),
            MouseEventKind::ScrollUp => (0, 1, KeyModifiers::NONE),
            MouseEventKind::ScrollDown => (0, -1, KeyModifiers::NONE),
            _ => return None,
        },
        _ => return None,
    };
    let stride = if modifiers.contains(KeyModifiers::SHIFT) { STRIDE } else { 1 };
    Some((right * stride, up * stride))
}
