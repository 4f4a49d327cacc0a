//! The web files that the server embeds.

/// The page at the server's own address and at every invitation. It says how to join from a terminal.
pub const PAGE: &str = include_str!("index.html");
