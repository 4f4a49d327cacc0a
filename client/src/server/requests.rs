//! Asking a server about its rooms.

use anyhow::{Context, Result};
use boardroom_shared::Save;
use boardroom_shared::analysis::{Question, Request, Source, Subject};
use boardroom_shared::protocol::{Created, Found, Lobby, NewRoom, RoomCode, Token};
use futures_util::{SinkExt, StreamExt};
use reqwest::header::{CONNECTION, HeaderValue, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE};
use reqwest::{Method, StatusCode, Upgraded};
use serde::Deserialize;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::protocol::Role;
use url::form_urlencoded;

use super::Server;
use super::call::{Call, PATIENCE};

pub type Socket = WebSocketStream<Upgraded>;

impl Server {
    /// Makes a room, whose host is the account of the token if there is one.
    pub async fn create(&self, request: &NewRoom, host: Option<&Token>) -> Result<Created> {
        Call::new(self, Method::POST, "api/rooms").bearer(host).json(request)?.read().await
    }

    /// One page of the public rooms, of one game or of all.
    pub async fn lobby(&self, game: Option<&str>, page: u32) -> Result<Lobby> {
        let query = query([("page", Some(page.to_string().as_str())), ("game", game)]);
        self.get(&format!("api/rooms?{query}")).read().await
    }

    /// A room in brief.
    pub async fn find(&self, code: RoomCode) -> Result<Found> {
        self.get(&format!("api/rooms/{code}")).read().await
    }

    /// The save of a room that has about so many moves.
    pub async fn save(&self, code: RoomCode, moves: usize) -> Result<Save> {
        const MOVE_BYTES: usize = 8;
        self.get(&format!("api/rooms/{code}/save")).allowing_bytes(moves * MOVE_BYTES).read().await
    }

    /// How many seats one of the server's games has with its default options.
    pub async fn seats(&self, game: &str) -> Result<usize> {
        #[derive(Deserialize)]
        struct Listing {
            seats: u8,
        }
        let listings: Vec<Listing> = self.get(&format!("api/games?{}", query([("game", Some(game))]))).read().await?;
        Ok(listings.first().context("the server no longer has that game")?.seats.into())
    }

    /// The game of a room that is over, with its script.
    pub async fn subject(&self, code: RoomCode) -> Result<Subject> {
        const LARGEST: usize = 1 << 20;
        let request = Request { game: Source::Room(code), ask: Question::Subject };
        Call::new(self, Method::POST, "api/analysis").json(&request)?.allowing_bytes(LARGEST).read().await
    }

    /// Opens a room's websocket. The server learns nothing of the player yet.
    pub async fn dial(&self, code: RoomCode) -> Result<Socket> {
        let upgrade = self
            .get(&format!("ws/{code}"))
            .header(CONNECTION, HeaderValue::from_static("upgrade"))
            .header(UPGRADE, HeaderValue::from_static("websocket"))
            .header(SEC_WEBSOCKET_VERSION, 13.into())
            .header(SEC_WEBSOCKET_KEY, generate_key().try_into()?);
        let open = async {
            let response = upgrade.expect(StatusCode::SWITCHING_PROTOCOLS).await?;
            let stream = response.upgrade().await.map_err(|error| self.failed(error))?;
            let mut socket = WebSocketStream::from_raw_socket(stream, Role::Client, None).await;
            // A welcome may rightly take minutes, so a server that has hung must be found out before that wait begins.
            socket.send(Frame::Ping(Default::default())).await.map_err(|error| self.failed(error))?;
            socket.next().await.transpose().map_err(|error| self.failed(error))?;
            Ok(socket)
        };
        self.within(PATIENCE, open).await
    }

    pub(super) fn get(&self, path: &str) -> Call<'_> {
        Call::new(self, Method::GET, path)
    }
}

/// A query string of those parameters that have a value.
pub(super) fn query<'a>(parameters: impl IntoIterator<Item = (&'a str, Option<&'a str>)>) -> String {
    let pairs = parameters.into_iter().filter_map(|(key, value)| Some((key, value?)));
    form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
}
