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
//! Around that:
//!
//! - `cli` reads the `settings`, and runs either an `admin`, `player_admin` or `tournament_admin` command,
//!   `copy` or `serve`, which starts and stops everything.
//! - `listener` gives each connection its `pass`, `http` has the routes and the `lobby`, and `address` makes the invitations.
//! - `tls` has the handshakes and the certificate, if the server speaks HTTPS.
//! - `services` holds what all share: the `games`, the `limits`, the `census`, the budget of `memory`, the `metrics`, the
//!   bots' `search_pool`, the threads for `analysis`, and the clocks' `uptime`.
//! - `players` has the accounts, ratings and archive, which each room is filed in. `pairing` finds people opponents, and
//!   `push` tells them that it is their turn.
//! - `tournaments` has their logs and rules, and conducts them.
//! - `agenda` files the rooms that are due, and so judges the clocks of those that nobody has open.
//! - `upkeep` keeps that time, passes on what other servers did, and clears away expired rooms.

mod address;
mod admin;
mod agenda;
mod analysis;
mod census;
mod cli;
mod copy;
mod games;
mod http;
mod limits;
mod linger;
mod listener;
mod lobby;
mod memory;
mod metrics;
mod pairing;
mod pass;
mod player_admin;
mod players;
mod push;
mod room;
mod rooms;
mod search_pool;
mod serve;
mod services;
mod settings;
mod socket;
mod store;
mod tls;
mod tournament_admin;
mod tournaments;
mod upkeep;
mod uptime;

pub use cli::main;
