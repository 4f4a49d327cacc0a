//! One adapter for each wire protocol: how to take a seat, send a move and recognise an update.

use anyhow::{Context, Result, anyhow};
use boardroom_shared::protocol::{self, Snapshot};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Bytes, Message, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

// The first byte of a Colyseus frame.
const JOIN_ROOM: u8 = 10;
const ROOM_DATA: u8 = 13;

#[derive(Clone, Copy, PartialEq)]
pub enum Protocol {
    Boardroom {
        /// Whether updates take their short form, and not that of the first release.
        compact: bool,
        /// Whether it also asks for effects and permissions, as the web client does.
        like_a_browser: bool,
    },
    BoardgameIo,
    Colyseus,
}

pub const COMPACT: Protocol = Protocol::Boardroom { compact: true, like_a_browser: false };

/// What a server said, once pings and chatter are set aside.
#[derive(Debug, PartialEq)]
pub enum Event {
    /// socket.io has finished a step of its handshake.
    Opened,
    Seated,
    Update {
        ply: Value,
        square: Value,
    },
}

/// The fields we check. They are untyped because other messages may use the same names.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    r#type: String,
    seats: Value,
    ply: Value,
    r#move: Value,
}

pub struct Client {
    protocol: Protocol,
    socket: WebSocketStream<TcpStream>,
    /// The seat that it should be given.
    seat: Option<usize>,
    /// boardgame.io wants these two with every move.
    room: String,
    credentials: String,
    /// Websocket payload received so far.
    pub bytes: usize,
}

/// Creates a room and seats two clients in it, one after the other and each at its own port.
pub async fn open_room(protocol: Protocol, [port, other]: [u16; 2]) -> Result<[Client; 2]> {
    let (path, body, key) = match protocol {
        Protocol::Boardroom { .. } => {
            let body = json!({"game": "saw", "options": {"size": 16, "players": 2}, "seats": ["human", "human"]});
            ("/api/rooms", body, "code")
        }
        Protocol::BoardgameIo => ("/games/saw/create", json!({"numPlayers": 2}), "matchID"),
        Protocol::Colyseus => ("/matchmake/create/saw", json!({}), "roomId"),
    };
    let created = post(port, path, body).await?;
    let room = field(&created, key)?;
    Ok([
        Client::join(protocol, port, room, &created, 0).await?,
        Client::join(protocol, other, room, &created, 1).await?,
    ])
}

/// Makes a room on Boardroom, and returns its code.
pub async fn create(port: u16, request: &str) -> Result<String> {
    Ok(field(&post(port, "/api/rooms", request).await?, "code")?.into())
}

impl Client {
    /// Joins a room on Boardroom, as a watcher or in its first seat.
    pub async fn visit(port: u16, code: &str, watch: bool) -> Result<Self> {
        let mut client =
            Self { seat: (!watch).then_some(0), ..Self::dial(COMPACT, port, &format!("/ws/{code}")).await? };
        client.send(json!({"type": "join", "watch": watch, "compact": true}).to_string()).await?;
        client.expect(&Event::Seated).await.map(|()| client)
    }

    /// Takes the next seat of a room on Boardroom.
    pub async fn sit(port: u16, code: &str) -> Result<(Self, Snapshot)> {
        let mut client = Self::dial(COMPACT, port, &format!("/ws/{code}")).await?;
        client.send(json!({"type": "join", "compact": true}).to_string()).await?;
        match client.message().await? {
            protocol::Message::Welcome(welcome) => Ok((client, welcome.room)),
            other => Err(anyhow!("expected a welcome but got {other:?}")),
        }
    }

    /// The whole of Boardroom's next message.
    pub async fn message(&mut self) -> Result<protocol::Message> {
        Ok(protocol::Message::from_json(str::from_utf8(&self.frame().await?)?)?)
    }

    async fn frame(&mut self) -> Result<Bytes> {
        loop {
            match self.socket.next().await.context("the server hung up")?? {
                Message::Close(reason) => return Err(anyhow!("the server hung up: {reason:?}")),
                message if message.is_text() || message.is_binary() => {
                    self.bytes += message.len();
                    return Ok(message.into_data());
                }
                _ => {}
            }
        }
    }

    async fn dial(protocol: Protocol, port: u16, path: &str) -> Result<Self> {
        let stream = TcpStream::connect(("127.0.0.1", port)).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (socket, _) =
            client_async_with_config(format!("ws://127.0.0.1:{port}{path}"), stream, Some(config)).await?;
        Ok(Self { protocol, socket, seat: None, room: String::new(), credentials: String::new(), bytes: 0 })
    }

    async fn join(protocol: Protocol, port: u16, room: &str, created: &Value, seat: usize) -> Result<Self> {
        let name = ["a", "b"][seat];
        let mut credentials = String::new();
        let path = match protocol {
            Protocol::Boardroom { .. } => format!("/ws/{room}"),
            Protocol::BoardgameIo => {
                let player = json!({"playerID": seat.to_string(), "playerName": name});
                let joined = post(port, &format!("/games/saw/{room}/join"), player).await?;
                credentials = field(&joined, "playerCredentials")?.into();
                "/socket.io/?EIO=4&transport=websocket".into()
            }
            Protocol::Colyseus => {
                let path = format!("/matchmake/joinById/{room}");
                let ticket = if seat == 0 { created.clone() } else { post(port, &path, json!({})).await? };
                format!("/{}/{room}?sessionId={}", field(&ticket, "processId")?, field(&ticket, "sessionId")?)
            }
        };
        let mut client =
            Self { seat: Some(seat), room: room.into(), credentials, ..Self::dial(protocol, port, &path).await? };
        match protocol {
            Protocol::Boardroom { compact, like_a_browser } => {
                let join = json!({
                    "type": "join", "name": name,
                    "compact": compact, "effects": like_a_browser, "permissions": like_a_browser,
                });
                client.send(join.to_string()).await?
            }
            Protocol::BoardgameIo => {
                let sync = json!(["sync", room, seat.to_string(), client.credentials, 2]);
                for reply in ["40/saw,".into(), format!("42/saw,{sync}")] {
                    client.expect(&Event::Opened).await?;
                    client.send(reply).await?;
                }
            }
            Protocol::Colyseus => {}
        }
        client.expect(&Event::Seated).await?;
        if protocol == Protocol::Colyseus {
            client.send(vec![JOIN_ROOM]).await?;
        }
        Ok(client)
    }

    /// Sends the move that follows `played` earlier ones.
    pub async fn play(&mut self, played: usize, square: &str) -> Result<()> {
        match self.protocol {
            Protocol::Boardroom { .. } => self.send(format!(r#"{{"type":"move","move":"{square}"}}"#)).await,
            Protocol::BoardgameIo => {
                let player = (played % 2).to_string();
                let step =
                    json!({"type": "step", "args": [square], "playerID": player, "credentials": self.credentials});
                let event = json!(["update", {"type": "MAKE_MOVE", "payload": step}, played, self.room, player]);
                self.send(format!("42/saw,{event}")).await
            }
            Protocol::Colyseus => {
                self.send([vec![ROOM_DATA], rmp_serde::to_vec("move")?, rmp_serde::to_vec(square)?].concat()).await
            }
        }
    }

    pub async fn expect_move(&mut self, ply: usize, square: &str) -> Result<()> {
        self.expect(&Event::Update { ply: ply.into(), square: square.into() }).await
    }

    async fn expect(&mut self, expected: &Event) -> Result<()> {
        match self.next().await? {
            event if event == *expected => Ok(()),
            event => Err(anyhow!("expected {expected:?} but got {event:?}")),
        }
    }

    /// Waits for the next event, answering pings meanwhile. A refusal or a closed socket is an error.
    pub async fn next(&mut self) -> Result<Event> {
        loop {
            let frame = self.frame().await?;
            let event = match self.protocol {
                Protocol::Boardroom { .. } => read_boardroom(&frame, self.seat),
                Protocol::BoardgameIo if *frame == *b"2" => self.send("3").await.map(|()| None),
                Protocol::BoardgameIo => read_boardgameio(&frame),
                Protocol::Colyseus => read_colyseus(&frame),
            };
            if let Some(event) =
                event.with_context(|| String::from_utf8_lossy(&frame[..frame.len().min(500)]).into_owned())?
            {
                return Ok(event);
            }
        }
    }

    pub async fn send(&mut self, message: impl Into<Message>) -> Result<()> {
        Ok(self.socket.send(message.into()).await?)
    }
}

fn read_boardroom(frame: &[u8], seat: Option<usize>) -> Result<Option<Event>> {
    if frame.starts_with(b"[") {
        let list: Vec<&RawValue> = serde_json::from_slice(frame)?;
        let [_, ply, _, square, ..] = list[..] else { return Err(anyhow!("a short update is cut short")) };
        return Ok(Some(Event::Update { ply: ply.get().parse()?, square: square.get().parse()? }));
    }
    let fields: Fields = serde_json::from_slice(frame)?;
    match fields.r#type.as_str() {
        "welcome" if fields.seats == json!(seat.as_slice()) => Ok(Some(Event::Seated)),
        "welcome" => Err(anyhow!("expected seat {seat:?}")),
        "update" => Ok(Some(Event::Update { ply: fields.ply, square: fields.r#move })),
        "error" => Err(anyhow!("refused")),
        _ => Ok(None),
    }
}

fn read_boardgameio(frame: &[u8]) -> Result<Option<Event>> {
    let Some(event) = frame.strip_prefix(b"42/saw,") else {
        let opened = frame.starts_with(b"0") || frame.starts_with(b"40/saw,");
        return if opened { Ok(Some(Event::Opened)) } else { Err(anyhow!("unexpected packet")) };
    };
    let event: Value = serde_json::from_slice(event)?;
    let (ply, log) = match event[0].as_str() {
        Some("sync") => return Ok(Some(Event::Seated)),
        Some("update") => (&event[2]["_stateID"], &event[3]),
        Some("patch") => (&event[3], &event[5]),
        _ => return Ok(None),
    };
    Ok(Some(Event::Update { ply: ply.clone(), square: log[0]["action"]["payload"]["args"][0].clone() }))
}

fn read_colyseus(frame: &[u8]) -> Result<Option<Event>> {
    match frame.split_first() {
        Some((&JOIN_ROOM, _)) => Ok(Some(Event::Seated)),
        Some((&ROOM_DATA, data)) => {
            let fields: Fields = rmp_serde::from_slice(data.strip_prefix(b"\xa6update").context("refused")?)?;
            Ok(Some(Event::Update { ply: fields.ply, square: fields.r#move }))
        }
        _ => Err(anyhow!("unexpected frame")),
    }
}

/// Returns a status and a body. HTTP/1.0 keeps the answer free of chunking.
pub async fn http(port: u16, method: &str, path: &str, body: &str) -> Result<(u16, String)> {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).await?;
    let headers = format!("Host: 127.0.0.1:{port}\r\nContent-Type: application/json\r\nContent-Length: {}", body.len());
    stream.write_all(format!("{method} {path} HTTP/1.0\r\n{headers}\r\n\r\n{body}").as_bytes()).await?;
    let mut response = String::new();
    stream.read_to_string(&mut response).await?;
    let (head, body) = response.split_once("\r\n\r\n").context("incomplete HTTP response")?;
    Ok((head.split(' ').nth(1).context("no HTTP status")?.parse()?, body.into()))
}

async fn post(port: u16, path: &str, body: impl ToString) -> Result<Value> {
    match http(port, "POST", path, &body.to_string()).await? {
        (200 | 201, body) => Ok(serde_json::from_str(&body)?),
        (status, body) => Err(anyhow!("POST {path} answered {status}: {body}")),
    }
}

fn field<'a>(object: &'a Value, key: &str) -> Result<&'a str> {
    object[key].as_str().with_context(|| format!("no {key} in {object}"))
}
