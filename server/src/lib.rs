//! The Boardroom server. It carries commands to rooms, stores their events and sends their messages.
//! It names no game and decides no rule.
//!
//! A move goes one way through the modules:
//!
//! 1. `socket` reads a frame and passes it to the room's task, which `rooms` started when it was first needed.
//! 2. `room` has the shared room logic decide, and appends the event to the room's `log`.
//! 3. `store` commits it together with other rooms' events.
//! 4. `room` applies it, and its `audience` queues the update for every `socket`.
//!
//! Bots search in `thinkers`. `http` has the API, `pages` the web client, `address` the listener and the invitation links, and `cli` the flags.

mod address;
mod cli;
mod http;
mod pages;
mod room;
mod rooms;
mod socket;
mod store;
mod thinkers;

pub use cli::main;
