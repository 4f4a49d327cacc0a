//! Accepting connections, counting them, and dropping those that never finish a request.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use boardroom_shared::protocol::Refusal;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

use crate::limits::Peer;
use crate::services::Services;

/// How long a request's headers may take, which is also how long a connection may sit between requests.
const HEADER_LIMIT: Duration = Duration::from_secs(10);
const HEADER_BYTES: usize = 32 << 10;
/// How long a connection may stay without becoming a websocket, and then to finish its last answer.
const LIFE: Duration = Duration::from_secs(150);
/// How long a connection that is turned away has to read why.
const FAREWELL: Duration = Duration::from_millis(500);
/// The open files that are left for the store, and for turning connections away.
const SPARE_FILES: u64 = 100;

/// One open connection, counted until this is dropped. Each of its requests carries it, so a websocket can keep it.
pub struct Pass {
    pub address: IpAddr,
    _count: Option<Count>,
    _open: TaskTrackerToken,
    services: Arc<Services>,
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.services.metrics.connections.dec();
    }
}

/// One of an address's connections.
pub struct Count(Arc<Services>, Peer);

impl Count {
    pub fn new(services: &Arc<Services>, peer: Peer) -> Result<Self, Refusal> {
        services.limits.connect(peer).map(|()| Self(services.clone(), peer))
    }
}

impl Drop for Count {
    fn drop(&mut self) {
        self.0.limits.release(self.1);
    }
}

pub struct Listener {
    services: Arc<Services>,
    router: Router,
    open: TaskTracker,
    capacity: usize,
}

impl Listener {
    pub fn new(services: Arc<Services>, router: Router) -> Self {
        let wanted = u64::from(services.settings.max_connections) + SPARE_FILES;
        let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
        Self { services, router, open: TaskTracker::new(), capacity: files.saturating_sub(SPARE_FILES) as usize }
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    pub async fn accept(&self, socket: TcpListener) {
        loop {
            match socket.accept().await {
                Ok((stream, from)) => match self.admit(from.ip().to_canonical()) {
                    Ok(pass) => drop(tokio::spawn(serve(stream, Arc::new(pass), self.router.clone()))),
                    Err(refusal) => {
                        self.services.metrics.refused(&refusal);
                        tokio::spawn(timeout(FAREWELL, turn_away(stream, refusal)));
                    }
                },
                Err(error) => {
                    tracing::warn!(cause = ?error.to_string(), "cannot accept a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    }

    pub async fn wait_until_empty(&self) {
        self.open.close();
        self.open.wait().await;
    }

    fn admit(&self, address: IpAddr) -> Result<Pass, Refusal> {
        if self.open.len() >= self.capacity {
            return Err(Refusal::Full("the server has all the connections that it can take; try again later"));
        }
        // A proxy speaks for many, whose websockets are counted once it has said who they are.
        let is_proxy = self.services.settings.is_proxy(address);
        let _count = (!is_proxy).then(|| Count::new(&self.services, address.into())).transpose()?;
        self.services.metrics.connections.inc();
        Ok(Pass { address, _count, _open: self.open.token(), services: self.services.clone() })
    }
}

async fn serve(stream: TcpStream, pass: Arc<Pass>, router: Router) {
    let _ = stream.set_nodelay(true);
    let (routes, stopping) = (TowerToHyperService::new(router), pass.services.stopping.clone());
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(pass.clone());
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_LIMIT).max_buf_size(HEADER_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(LIFE, stopping.cancelled()) => connection.as_mut().graceful_shutdown(),
    }
    let _ = timeout(LIFE, connection).await;
}

/// Answers without reading the request, and then reads it only so that closing does not reset the connection.
async fn turn_away(mut stream: TcpStream, refusal: Refusal) -> std::io::Result<()> {
    let (status, body) = (crate::http::status(&refusal), serde_json::json!(refusal.failure()).to_string());
    let headers = format!("content-type: application/json\r\ncontent-length: {}\r\nconnection: close", body.len());
    stream.write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\n\r\n{body}").as_bytes()).await?;
    stream.shutdown().await?;
    while stream.read(&mut [0; 512]).await? > 0 {}
    Ok(())
}
