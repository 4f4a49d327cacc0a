//! Conditional moves: leaving them, and building a line of them on the board.

use boardroom_shared::Seat;
use boardroom_shared::protocol::{Command, Entry, Snapshot};
use boardroom_shared::text::count;
use boardroom_shared::view::{Change, View};

use super::{Drafting, Next, Visit};
use crate::board::Links;

/// A line that is being built. The board shows its end, and a move adds to it rather than to the game.
pub struct Supposition {
    pub moves: Vec<Entry>,
    /// Who would be to move.
    pub turn: Option<Seat>,
    pub(super) view: View,
    pub(super) links: Links,
}

impl Visit {
    /// Leaves a line that was typed in full, or with no words begins one on the board.
    pub(super) fn plan(&mut self, typed: &str) -> Next {
        match moves_of(typed) {
            moves if moves.is_empty() => self.suppose(moves),
            moves => self.add_plan(moves),
        }
    }

    pub(super) fn keep_line(&mut self) -> Next {
        match &self.supposition {
            Some(line) => self.add_plan(texts(&line.moves)),
            None => self.refuse("You are not building a line of conditional moves. Type if to begin one."),
        }
    }

    /// Drops the line with this number, from 1, or else all of them.
    pub(super) fn unplan(&mut self, number: Option<usize>) -> Next {
        let mut lines = lines_of(&self.room);
        match number {
            _ if lines.is_empty() => return self.refuse("You have no conditional moves."),
            None => lines.clear(),
            Some(number) if (1..=lines.len()).contains(&number) => drop(lines.remove(number - 1)),
            Some(number) => {
                return self.refuse(format!("There is no line {number}: you have {}.", count(lines.len(), "line")));
            }
        }
        self.send(Command::Plan { lines, rev: self.rev() })
    }

    pub(super) fn extend_line(&mut self, text: &str) -> Next {
        let mut moves = self.supposed_moves();
        moves.push(text.into());
        self.suppose(moves)
    }

    pub(super) fn shorten_line(&mut self, by: usize) -> Next {
        let mut moves = self.supposed_moves();
        if moves.is_empty() {
            return self.remark("The line has no move to take back.");
        }
        moves.truncate(moves.len().saturating_sub(by));
        self.suppose(moves)
    }

    pub(super) fn supposed_moves(&self) -> Vec<String> {
        self.supposition.as_ref().map(|line| texts(&line.moves)).unwrap_or_default()
    }

    /// Takes the room's answer to a `suppose`.
    pub(super) fn show_line(&mut self, moves: &[Entry], turn: Option<Seat>, change: &Change) {
        let mut view = self.room.view.clone();
        view.apply(change);
        let links = Links::of(&view.trail);
        self.supposition = Some(Supposition { moves: moves.to_vec(), turn, view, links });
        self.drafting = Drafting::default();
    }

    /// Shows the game again, and returns whether a line was being built.
    pub(super) fn leave_line(&mut self) -> bool {
        let was_building = self.supposition.take().is_some();
        if was_building {
            self.drafting = Drafting::default();
        }
        was_building
    }

    fn suppose(&mut self, moves: Vec<String>) -> Next {
        self.send_online(Command::Suppose { moves, picks: Vec::new(), rev: self.rev() })
    }

    fn add_plan(&mut self, moves: Vec<String>) -> Next {
        let mut lines = lines_of(&self.room);
        lines.push(moves);
        self.send_online(Command::Plan { lines, rev: self.rev() })
    }
}

fn texts(line: &[Entry]) -> Vec<String> {
    line.iter().map(|entry| entry.text.clone()).collect()
}

fn lines_of(room: &Snapshot) -> Vec<Vec<String>> {
    room.plans.iter().map(|line| texts(line)).collect()
}

/// The moves of "e5 then Nf3, if Nc6 then Bb5". They are single words, but for one that is in quotes.
fn moves_of(typed: &str) -> Vec<String> {
    let is_filler = |word: &str| ["", "if", "then", "and"].iter().any(|filler| filler.eq_ignore_ascii_case(word));
    let words = crate::files::typed_words(typed).into_iter().map(|word| word.trim_end_matches([',', ';']).to_owned());
    words.filter(|word| !is_filler(word)).collect()
}
