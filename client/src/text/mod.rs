//! The ways in which every part of the client words things, and fits them to a width.

pub mod page;
pub mod phrases;
pub mod rows;
