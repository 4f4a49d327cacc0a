//! What a field holds, and how keys change it.

use std::ops::RangeInclusive;

use ratatui::crossterm::event::{Event, KeyCode};
use tui_input::Input;

use crate::screen::widgets::{self, key};

pub(super) enum Value {
    Choice(Vec<String>, usize),
    Number(RangeInclusive<u32>, Input),
    Text(Input),
    /// Text that is shown as stars.
    Secret(Input),
}

impl Value {
    pub(super) fn text(&self) -> &str {
        match self {
            Self::Choice(options, index) => &options[*index],
            Self::Number(_, input) | Self::Text(input) | Self::Secret(input) => input.value(),
        }
    }

    pub(super) fn step(&mut self, by: isize) {
        match self {
            Self::Choice(options, index) => *index = (*index + options.len()).saturating_add_signed(by) % options.len(),
            Self::Number(range, input) => {
                let number = input.value().parse().unwrap_or(0_u32).saturating_add_signed(by as i32);
                *input = number.clamp(*range.start(), *range.end()).to_string().into();
            }
            Self::Text(_) | Self::Secret(_) => {}
        }
    }

    /// Returns whether the event was typing. The first thing typed replaces what was there.
    pub(super) fn edit(&mut self, event: &Event, touched: bool) -> bool {
        let letter = key(event).and_then(|code| code.as_char()).filter(|_| widgets::control(event).is_none());
        let replaces = !touched && (letter.is_some() || event.is_paste());
        match (&mut *self, key(event)) {
            (Self::Choice(..) | Self::Number(..), Some(KeyCode::Left)) => self.step(-1),
            (Self::Choice(..) | Self::Number(..), Some(KeyCode::Right)) => self.step(1),
            (Self::Choice(..), Some(KeyCode::Char(' '))) => self.step(1),
            (Self::Choice(..), _) => {}
            (Self::Number(_, input) | Self::Text(input) | Self::Secret(input), _) => {
                if replaces {
                    input.reset();
                }
                widgets::edit(input, event);
                return !event.is_resize();
            }
        }
        false
    }
}
