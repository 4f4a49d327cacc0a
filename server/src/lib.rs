//! The Boardroom server. It carries commands to rooms, stores their events and sends their messages.
//! It names no game and decides no rule.
//!
//! A program of your own needs only [`main`], and a catalogue to give it.
//!
//! A move goes one way through the modules:
//!
//! 1. `socket` reads a frame, and passes it to the room's task in `rooms`.
//! 2. The task has the shared room logic decide, and appends the event to the room's log.
//! 3. `store` commits it together with other rooms' events.
//! 4. The task applies it, and queues the update for every `socket` in the room.
//!
//! Each module imports only those that are below it in this table.
//!
//! | Module | Its job |
//! |---|---|
//! | `cli` | Reads the command line, and either serves or looks after the store |
//! | `http` | Has the routes |
//! | `socket` | Serves one websocket |
//! | `net` | Accepts connections, with or without TLS |
//! | `upkeep` | Does what is due though nobody has asked, such as starting a tournament's next round |
//! | `rooms` | Makes rooms, and runs a task for each one that is in memory |
//! | `services` | Holds what all rooms and connections share |
//! | `tournaments` | Has the logs and the rules of tournaments |
//! | `players` | Has the accounts, the ratings and the archive |
//! | `push` | Tells a player who has no page open that it is their turn |
//! | `store` | Keeps the logs and the tables, in SQLite or PostgreSQL |
//! | `limits` | Bounds what visitors may use |
//! | `settings` | Has the flags that shape a running server |
//! | `crypto` | Chooses the cryptography for TLS |

mod cli;
mod crypto;
mod http;
mod limits;
mod net;
mod players;
mod push;
mod rooms;
mod services;
mod settings;
mod socket;
mod store;
mod tournaments;
mod upkeep;

pub use cli::main;
