//! What the command line asks an interface to begin with.

use crate::seek::Wish;
use crate::visit::Plan;

pub enum Start {
    Menu,
    Game(Box<Plan>),
    /// A tournament to watch. Without a person at the keyboard, it is followed to its end.
    Following(Box<Plan>),
    Search(Box<Wish>),
}
