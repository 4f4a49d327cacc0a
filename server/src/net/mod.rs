//! Connections, from the port that they come to until they speak HTTP.
//!
//! The `listener` accepts them at an `address`, and gives each its `pass`. `tls` has the handshakes and the certificate,
//! if the server speaks HTTPS, and `linger` closes a connection politely.

pub mod address;
pub mod linger;
pub mod listener;
pub mod pass;
pub mod tls;
