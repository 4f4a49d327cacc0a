//! A server's address, the links to its rooms, and the requests that make and list them.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use boardroom_shared::Save;
use boardroom_shared::protocol::{Created, Failure, Lobby, NewRoom, RoomCode};
use boardroom_shared::text::quote;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use url::Url;

const DEFAULT_PORT: u16 = 7878;

/// How long a server has to show that it is there.
pub const PATIENCE: Duration = Duration::from_secs(4);

/// Where a server is: an `http` or `https` address whose path ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Server(Url);

impl Server {
    /// The server on this machine, unless `BOARDROOM_SERVER` names another.
    pub fn usual() -> Result<Self> {
        Self::named().unwrap_or_else(|| Ok(Self::local()))
    }

    /// The server that `BOARDROOM_SERVER` names, if it is set.
    pub fn named() -> Option<Result<Self>> {
        let text = std::env::var("BOARDROOM_SERVER").ok().filter(|text| !text.is_empty())?;
        Some(text.parse().map_err(|why| anyhow!("in BOARDROOM_SERVER, {why}")))
    }

    pub fn local() -> Self {
        "localhost".parse().expect("that is an address")
    }

    pub fn link(&self, code: RoomCode) -> String {
        format!("{}r/{code}", self.0)
    }

    pub fn socket(&self, code: RoomCode) -> String {
        format!("{}ws/{code}", self.0).replacen("http", "ws", 1)
    }

    /// Makes a room.
    pub async fn create(&self, request: &NewRoom) -> Result<Created> {
        let body = serde_json::to_vec(request)?;
        let bytes = body.len();
        self.ask(self.0.join("api/rooms")?, Some(body), bytes).await
    }

    /// One page of the public rooms, of one game or of all.
    pub async fn lobby(&self, game: Option<&str>, page: u32) -> Result<Lobby> {
        let mut url = self.0.join("api/rooms")?;
        url.query_pairs_mut().append_pair("page", &page.to_string()).extend_pairs(game.map(|game| ("game", game)));
        self.ask(url, None, 0).await
    }

    /// The save of a room that has about so many moves.
    pub async fn save(&self, code: RoomCode, moves: usize) -> Result<Save> {
        const MOVE_BYTES: usize = 8;
        self.ask(self.0.join(&format!("api/rooms/{code}/save"))?, None, moves * MOVE_BYTES).await
    }

    /// Posts a body, or with none gets. So many `bytes` are expected to travel, one way or the other.
    async fn ask<T: DeserializeOwned>(&self, url: Url, body: Option<Vec<u8>>, bytes: usize) -> Result<T> {
        // A large save takes time to send and to check: allow it 100 kB a second.
        let limit = PATIENCE + Duration::from_millis(bytes as u64 / 100);
        // The websocket cannot use a proxy, so a room made through one could not be joined.
        let client = reqwest::Client::builder().no_proxy().connect_timeout(PATIENCE).timeout(limit);
        // Loading the system's certificates fails on machines that have none, where plain HTTP should still work.
        let client = if self.0.scheme() == "http" { client.tls_certs_only([]) } else { client };
        let request = match body {
            Some(body) => client.build()?.post(url).header("content-type", "application/json").body(body),
            None => client.build()?.get(url),
        };
        let exchange = async {
            let response = request.send().await?;
            Ok((response.status(), response.bytes().await?))
        };
        let (status, answer) = exchange.await.map_err(|error: reqwest::Error| match error.is_timeout() {
            true => self.unreachable("no answer"),
            false => self.unreachable(anyhow!(error).root_cause()),
        })?;
        if let Ok(failure) = serde_json::from_slice::<Failure>(&answer) {
            bail!(failure);
        }
        serde_json::from_slice(&answer).map_err(|_| self.stranger(status))
    }

    pub fn unreachable(&self, cause: impl fmt::Display) -> anyhow::Error {
        anyhow!("cannot reach a server at {self} ({cause}); check the address, and that boardroom-server is running")
    }

    pub fn stranger(&self, status: impl fmt::Display) -> anyhow::Error {
        anyhow!("the server at {self} answered {status}, not as a Boardroom server would; check the address")
    }
}

/// Takes `host`, `host:port`, an `http`, `https`, `ws` or `wss` address, or a link to one of the server's rooms.
impl FromStr for Server {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parsed = split(text).map(|(server, _)| server);
        parsed.ok_or_else(|| format!("{} is not a server's address, such as http://example.org:7878", quote(text)))
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.as_str().trim_end_matches('/'))
    }
}

/// A link to a room, or just its code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: Option<Server>,
    pub code: RoomCode,
}

impl FromStr for Invitation {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // Links arrive wrapped in whatever the message that held them had around them.
        let text = text.trim_matches(|c: char| c.is_whitespace() || "<>()\"'.,!".contains(c));
        if !text.contains('/') {
            return Ok(Self { server: None, code: text.parse()? });
        }
        match split(text) {
            Some((server, Some(code))) => Ok(Self { server: Some(server), code: code.parse()? }),
            _ => Err(format!("{} is not a link to a room, such as http://example.org:7878/r/7GQ2M9XD", quote(text))),
        }
    }
}

/// The server of an address, and the text of the room's code if the address has one.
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
        [base @ .., "r" | "ws", code] => (base, Some(code.to_string())),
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
        let code = "7GQ2M9XD".parse().unwrap();
        for (typed, socket) in [
            ("box", "ws://box:7878/ws/7GQ2M9XD"),
            (" box:80 ", "ws://box/ws/7GQ2M9XD"),
            ("[::1]", "ws://[::1]:7878/ws/7GQ2M9XD"),
            ("HTTP://box:9/", "ws://box:9/ws/7GQ2M9XD"),
            ("ws://box:9/r/AAAAAAAA", "ws://box:9/ws/7GQ2M9XD"),
            ("https://example.org/games", "wss://example.org/games/ws/7GQ2M9XD"),
            ("wss://example.org:8443/a/b/", "wss://example.org:8443/a/b/ws/7GQ2M9XD"),
        ] {
            assert_eq!(typed.parse::<Server>().unwrap().socket(code), socket);
        }
        for typed in ["", "ftp://box", "box:port", "two words"] {
            assert!(typed.parse::<Server>().is_err(), "{typed}");
        }
    }

    #[test]
    fn an_invitation_is_a_pasted_link_or_a_bare_code() {
        let server = "https://example.org/games".parse().ok();
        let code = "7GQ2M9XD".parse().unwrap();
        for link in ["https://example.org/games/r/7GQ2M9XD", "<https://example.org/games/r/7gq2-m9xd/?from=chat#x>."] {
            assert_eq!(link.parse(), Ok(Invitation { server: server.clone(), code }));
        }
        assert_eq!("7gq2-m9xd".parse(), Ok(Invitation { server: None, code }));
        assert!("https://example.org/games".parse::<Invitation>().is_err());
    }
}
