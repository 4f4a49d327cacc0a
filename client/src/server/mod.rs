//! A server: its address, the links to its rooms, and the requests that it takes.

mod admission;
mod call;
mod distrust;
mod invitation;
mod players;
mod requests;
mod ticket;
mod tournaments;

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, anyhow};
use boardroom_shared::protocol::RoomCode;
use boardroom_shared::text::quote;
use serde::{Deserialize, Serialize};
use url::{Host, Url};

pub use self::admission::give_invitation_code;
pub use self::call::{Call, Download, is_refused_as, reworded};
pub use self::invitation::{Invitation, seat_link};
pub use self::players::{Filter, segment};
pub use self::requests::Socket;
pub use self::ticket::Ticket;
pub use self::tournaments::Address;

const DEFAULT_PORT: u16 = 7878;

/// Where a server is: an `http` or `https` address whose path ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Server(Url);

impl Server {
    /// The server that `BOARDROOM_SERVER` names, if it is set.
    pub fn named() -> Option<Result<Self>> {
        let text = std::env::var("BOARDROOM_SERVER").ok().filter(|text| !text.is_empty())?;
        Some(text.parse().map_err(|why| anyhow!("in BOARDROOM_SERVER, {why}")))
    }

    pub fn local() -> Self {
        "localhost".parse().expect("that is an address")
    }

    pub fn is_on_this_machine(&self) -> bool {
        self.0.host().is_some_and(|host| match host {
            Host::Domain(name) => name == "localhost",
            Host::Ipv4(address) => address.is_loopback(),
            Host::Ipv6(address) => address.is_loopback(),
        })
    }

    pub fn link(&self, code: RoomCode) -> String {
        format!("{}r/{code}", self.0)
    }

    pub fn unreachable(&self, cause: impl fmt::Display) -> anyhow::Error {
        anyhow!("cannot reach a server at {self} ({cause}); check the address, and that boardroom-server is running")
    }
}

/// Takes `host`, `host:port`, an `http`, `https`, `ws` or `wss` address, or a link to one of its rooms or tournaments.
impl FromStr for Server {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parsed = split(text).map(|(server, _)| server);
        parsed.ok_or_else(|| format!("{} is not a server's address, such as http://example.org:7878", quote_link(text)))
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.as_str().trim_end_matches('/'))
    }
}

/// Repeats a link in an error, without the secret that it may end in.
fn quote_link(text: &str) -> String {
    quote(text.split_once('#').map_or(text, |(public, _)| public))
}

/// The server of an address, and the text of a room's or a tournament's code if the address has one.
fn split(text: &str) -> Option<(Server, Option<String>)> {
    let text = text.trim();
    let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
    let web = match scheme.to_ascii_lowercase().as_str() {
        "" | "http" | "ws" => "http",
        "https" | "wss" => "https",
        _ => return None,
    };
    let mut url = Url::parse(&format!("{web}://{rest}")).ok()?;
    let has_port = rest.split('/').next()?.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    if scheme.is_empty() && !has_port {
        url.set_port(Some(DEFAULT_PORT)).ok()?;
    }
    let segments: Vec<_> = url.path_segments()?.filter(|segment| !segment.is_empty()).collect();
    let (base, code) = match &segments[..] {
        [base @ .., "r" | "ws", code] | [base @ .., "r", code, "analysis"] => (base, Some(code.to_string())),
        [base @ .., "t", code] | [base @ .., "t", code, _] if code.parse::<RoomCode>().is_ok() => {
            (base, Some(code.to_string()))
        }
        base => (base, None),
    };
    let path: String = base.iter().map(|segment| format!("{segment}/")).collect();
    Some((Server(url.join(&format!("/{path}")).ok()?), code))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_however_it_is_given() {
        for (typed, address) in [
            ("box", "http://box:7878"),
            (" box:80 ", "http://box"),
            ("[::1]", "http://[::1]:7878"),
            ("HTTP://box:9/", "http://box:9"),
            ("ws://box:9/r/AAAAAAAA", "http://box:9"),
            ("https://example.org/games", "https://example.org/games"),
            ("wss://example.org:8443/a/b/", "https://example.org:8443/a/b"),
        ] {
            assert_eq!(typed.parse::<Server>().unwrap().to_string(), address);
        }
        for typed in ["", "ftp://box", "box:port", "two words"] {
            assert!(typed.parse::<Server>().is_err(), "{typed}");
        }
    }
}
