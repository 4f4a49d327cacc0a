//! The short form of an update, for clients that ask for it. It is a JSON list, and says just what the long form does.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Cause, Clocks, Standing, Update};
use crate::view::{Change, Choice, Kind, Marks, Pick, TrailChange, compact};
use crate::{Seat, Seats, Square};

/// `[rev, ply, by, move, turn, pieces, trail, last, choices, marks, clocks]`, where `marks` has the rest of the view.
#[derive(Debug, Serialize, Deserialize)]
pub struct CompactUpdate(
    u64,
    usize,
    Seat,
    String,
    Seat,
    #[serde(with = "compact::runs")] BTreeMap<Square, Option<Kind>>,
    Option<CompactTrail>,
    Vec<Square>,
    Vec<CompactChoice>,
    Marks,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Clocks>,
);

/// `[keep, add]`.
#[derive(Debug, Serialize, Deserialize)]
struct CompactTrail(usize, #[serde(with = "compact::steps")] Vec<Square>);

#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum CompactChoice {
    /// The name of the one square to pick.
    Square(String),
    Picks(String, Vec<Pick>),
    /// The picks are null where the move names its square.
    Losing(String, Option<Vec<Pick>>, bool),
}

impl CompactUpdate {
    /// Only a plain move, after which one seat is to move, has this form. Any other update is handed back.
    ///
    /// # Errors
    /// With that update.
    pub fn of(update: Box<Update>) -> Result<Self, Box<Update>> {
        let Standing {
            rev,
            ply,
            undone: 0,
            turn: Some(turn),
            to_move: Seats::NONE,
            forced: false,
            outcome: None,
            paused: false,
        } = update.standing
        else {
            return Err(update);
        };
        match *update {
            Update { last_move: Some(text), cause: Cause::Move, by: Some(by), splice: None, clocks, view, .. } => {
                let Change { pieces, trail, mut marks } = view;
                let trail = trail.map(|TrailChange { keep, add }| CompactTrail(keep, add));
                let last = std::mem::take(&mut marks.last);
                let choices = std::mem::take(&mut marks.choices).into_iter().map(CompactChoice::from).collect();
                Ok(Self(rev, ply, by, text, turn, pieces, trail, last, choices, marks, clocks))
            }
            _ => Err(update),
        }
    }
}

impl From<CompactUpdate> for Update {
    fn from(compact: CompactUpdate) -> Self {
        let CompactUpdate(rev, ply, by, text, turn, pieces, trail, last, choices, mut marks, clocks) = compact;
        marks.last = last;
        marks.choices = choices.into_iter().map(Choice::from).collect();
        let trail = trail.map(|CompactTrail(keep, add)| TrailChange { keep, add });
        let standing = Standing {
            rev,
            ply,
            undone: 0,
            turn: Some(turn),
            to_move: Seats::NONE,
            forced: false,
            outcome: None,
            paused: false,
        };
        let view = Change { pieces, trail, marks };
        Self { standing, last_move: Some(text), cause: Cause::Move, by: Some(by), clocks, view, splice: None }
    }
}

impl From<Choice> for CompactChoice {
    fn from(Choice { text, picks, loses }: Choice) -> Self {
        match picks {
            _ if loses => Self::Losing(text, picks, loses),
            Some(picks) => Self::Picks(text, picks),
            None => Self::Square(text),
        }
    }
}

impl From<CompactChoice> for Choice {
    fn from(compact: CompactChoice) -> Self {
        match compact {
            CompactChoice::Square(text) => Self { text, picks: None, loses: false },
            CompactChoice::Picks(text, picks) => Self { text, picks: Some(picks), loses: false },
            CompactChoice::Losing(text, picks, loses) => Self { text, picks, loses },
        }
    }
}
