//! Accounts and all that comes with them, on one server with a folder and on two with PostgreSQL.

mod accounts;
mod archive;
mod host;
mod opponents;
mod ratings;
mod slow;

use serde_json::{Value, json};

use crate::soon;
use crate::support::club::{Club, NOBODY, PASSWORD, WIN, each, on_both_stores, text};
use crate::support::server::{self, Server};
use crate::support::socket::Socket;
use crate::support::terminal::assert_says;
