//! Asking a server for things. A websocket begins as a request too, so all of them reach a server in the same way.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use boardroom_shared::Save;
use boardroom_shared::protocol::{Created, ErrorCode, Failure, Found, Lobby, NewRoom, RoomCode};
use futures_util::{SinkExt, StreamExt};
use reqwest::header::{CONNECTION, CONTENT_TYPE, LOCATION, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE};
use reqwest::redirect::Policy;
use reqwest::{Client, RequestBuilder, Response, StatusCode, Upgraded};
use serde::de::DeserializeOwned;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::protocol::Role;
use url::{Url, form_urlencoded};

use super::Server;

/// How long a server has to show that it is there.
const PATIENCE: Duration = Duration::from_secs(4);

pub type Socket = WebSocketStream<Upgraded>;

impl Server {
    /// Makes a room.
    pub async fn create(&self, request: &NewRoom) -> Result<Created> {
        let body = serde_json::to_vec(request)?;
        let post = |client: Client, url| client.post(url).header(CONTENT_TYPE, "application/json").body(body.clone());
        self.ask("api/rooms", post, body.len()).await
    }

    /// One page of the public rooms, of one game or of all.
    pub async fn lobby(&self, game: Option<&str>, page: u32) -> Result<Lobby> {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query.append_pair("page", &page.to_string()).extend_pairs(game.map(|game| ("game", game)));
        self.ask(&format!("api/rooms?{}", query.finish()), get, 0).await
    }

    /// A room in brief.
    pub async fn find(&self, code: RoomCode) -> Result<Found> {
        self.ask(&format!("api/rooms/{code}"), get, 0).await
    }

    /// The save of a room that has about so many moves.
    pub async fn save(&self, code: RoomCode, moves: usize) -> Result<Save> {
        const MOVE_BYTES: usize = 8;
        self.ask(&format!("api/rooms/{code}/save"), get, moves * MOVE_BYTES).await
    }

    /// Opens a room's websocket. The server learns nothing of the player yet.
    pub async fn dial(&self, code: RoomCode) -> Result<Socket> {
        let upgrade = |client: Client, url| {
            let request = client.get(url).header(CONNECTION, "upgrade").header(UPGRADE, "websocket");
            request.header(SEC_WEBSOCKET_VERSION, 13).header(SEC_WEBSOCKET_KEY, generate_key())
        };
        let open = async {
            let response = self.send(&format!("ws/{code}"), upgrade).await?;
            let status = response.status();
            if status != StatusCode::SWITCHING_PROTOCOLS {
                let refusal = response.json::<Failure>().await.ok().filter(|it| it.code != ErrorCode::BadRoute);
                return Err(refusal.map_or_else(|| self.unexpected(status), Into::into));
            }
            let stream = response.upgrade().await.map_err(|error| self.failed(error))?;
            let mut socket = WebSocketStream::from_raw_socket(stream, Role::Client, None).await;
            // A welcome may rightly take minutes, so a server that has hung must be found out before that wait begins.
            socket.send(Frame::Ping(Default::default())).await.map_err(|error| self.failed(error))?;
            socket.next().await.transpose().map_err(|error| self.failed(error))?;
            Ok(socket)
        };
        timeout(PATIENCE, open).await.map_err(|_| self.unreachable("no answer"))?
    }

    /// So many `bytes` are expected to travel, one way or the other.
    async fn ask<T: DeserializeOwned>(
        &self,
        path: &str,
        request: impl Fn(Client, Url) -> RequestBuilder,
        bytes: usize,
    ) -> Result<T> {
        let exchange = async {
            let response = self.send(path, request).await?;
            let status = response.status();
            let answer = response.bytes().await.map_err(|error| self.failed(error))?;
            if let Ok(failure) = serde_json::from_slice::<Failure>(&answer) {
                bail!(failure);
            }
            serde_json::from_slice(&answer).map_err(|_| self.unexpected(status))
        };
        // A large save takes time to send and to check: allow it 100 kB a second.
        let limit = PATIENCE + Duration::from_millis(bytes as u64 / 100);
        timeout(limit, exchange).await.map_err(|_| self.unreachable("no answer"))?
    }

    /// Follows a move to HTTPS on the same host, and no other, so that no redirect can draw a token elsewhere.
    async fn send(&self, path: &str, request: impl Fn(Client, Url) -> RequestBuilder) -> Result<Response> {
        let mut server = self.clone();
        loop {
            let url = server.0.join(path)?;
            let response = request(server.client()?, url).send().await.map_err(|error| server.failed(error))?;
            let Some(moved) = destination(&response, path) else { return Ok(response) };
            if !(server.0.scheme() == "http" && moved.0.scheme() == "https" && moved.0.host() == server.0.host()) {
                bail!("the server at {server} sends its visitors on to {moved}; if you trust that address, use it");
            }
            server = moved;
        }
    }

    /// It tries a host's IPv4 and IPv6 addresses side by side.
    fn client(&self) -> reqwest::Result<Client> {
        let client = Client::builder().no_proxy().http1_only().redirect(Policy::none()).connect_timeout(PATIENCE);
        // Loading the system's certificates fails on machines that have none, where plain HTTP should still work.
        if self.0.scheme() == "http" { client.tls_certs_only([]) } else { client }.build()
    }

    fn failed(&self, error: impl Into<anyhow::Error>) -> anyhow::Error {
        self.unreachable(error.into().root_cause())
    }

    fn unexpected(&self, status: StatusCode) -> anyhow::Error {
        if status.is_server_error() {
            return anyhow!("the server at {self} is down for now: its proxy answered {status}; try again in a moment");
        }
        anyhow!("the server at {self} answered {status}, not as a Boardroom server would; check the address")
    }
}

fn get(client: Client, url: Url) -> RequestBuilder {
    client.get(url)
}

/// The server that a redirect points to.
fn destination(response: &Response, path: &str) -> Option<Server> {
    let location = response.headers().get(LOCATION).filter(|_| response.status().is_redirection())?;
    let url = response.url().join(location.to_str().ok()?).ok()?;
    url.as_str().strip_suffix(path).unwrap_or(url.as_str()).parse().ok()
}
