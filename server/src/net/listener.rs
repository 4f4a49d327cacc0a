//! Accepting connections, serving HTTP on each, and dropping those that stall.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::http::header::CONNECTION;
use axum::http::{HeaderValue, StatusCode};
use axum::response::Response;
use boardroom_shared::protocol::Refusal;
use futures_util::TryFutureExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutWriter;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::linger::linger;
use super::pass::{Admission, Pass};
use crate::services::Services;

/// The most that a request's first line and headers may be.
pub const HEADER_BYTES: usize = 32 << 10;
/// How long a connection has for the headers of its first request, unless it is a proxy's.
const FIRST_REQUEST_LIMIT: Duration = Duration::from_secs(10);
/// How long it has for those of any request. Load balancers close theirs after 60 seconds, and one that
/// is closed from this end first may lose a request.
const IDLE_LIMIT: Duration = Duration::from_secs(75);
/// How long the other end may take nothing of what is sent to it.
const STALL_LIMIT: Duration = Duration::from_secs(30);
/// How long a client has to finish sending a request that has been answered already.
const LINGER_LIMIT: Duration = Duration::from_secs(30);
/// How long a connection that is past a limit has for its one request.
const REFUSED_LIMIT: Duration = Duration::from_secs(1);
/// The open files that are left for the store, and for the connections that are past a limit.
const SPARE_FILES: u64 = 100;

pub struct Listener {
    pub services: Arc<Services>,
    pub router: Router,
    open: TaskTracker,
    capacity: usize,
}

impl Listener {
    pub fn new(services: Arc<Services>, router: Router) -> Self {
        let wanted = u64::from(services.settings.max_connections) + SPARE_FILES;
        let files = rlimit::increase_nofile_limit(wanted + SPARE_FILES).unwrap_or(wanted).min(wanted);
        Self { services, router, open: TaskTracker::new(), capacity: files.saturating_sub(SPARE_FILES) as usize }
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// Serves plain HTTP.
    pub async fn accept(&self, socket: TcpListener) {
        let stopping = &self.services.stopping;
        self.accept_with(socket, |stream, admission| serve(stream, admission, self.router.clone(), stopping.clone()))
            .await;
    }

    /// Runs `serve` on a task of its own for each connection. All sockets share the limits.
    pub async fn accept_with<F>(&self, socket: TcpListener, serve: impl Fn(TcpStream, Admission) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        loop {
            match socket.accept().await {
                Ok((stream, from)) => self.start(stream, from.ip().to_canonical(), &serve),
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

    fn start<F>(&self, stream: TcpStream, address: IpAddr, serve: impl Fn(TcpStream, Admission) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let _ = stream.set_nodelay(true);
        let admission = self.admit(address);
        let is_admitted = admission.is_ok();
        let serving = serve(stream, admission);
        if is_admitted {
            tokio::spawn(serving);
        } else {
            tokio::spawn(timeout(REFUSED_LIMIT, serving));
        }
    }

    fn admit(&self, address: IpAddr) -> Admission {
        if self.open.len() >= self.capacity {
            return Err(Refusal::Full("the server has all the connections that it can take; try again later"));
        }
        Pass::new(&self.services, address, self.open.token())
    }
}

/// Speaks HTTP on one connection.
pub async fn serve<S>(stream: S, admission: Admission, router: Router, stopping: CancellationToken)
where
    S: AsyncRead + AsyncWrite + Send + 'static,
{
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(STALL_LIMIT));

    let may_stay = AtomicBool::new(admission.as_ref().is_ok_and(|pass| pass.is_proxy()));
    let silence = async {
        sleep(FIRST_REQUEST_LIMIT).await;
        if may_stay.load(Ordering::Relaxed) {
            std::future::pending::<()>().await;
        }
    };
    let routes = TowerToHyperService::new(router);
    let service = service_fn(|mut request: Request<Incoming>| {
        may_stay.store(true, Ordering::Relaxed);
        let is_last = admission.as_ref().map_or(true, |pass| pass.is_crowded());
        request.extensions_mut().insert(admission.clone());
        routes.call(request).map_ok(move |response| if is_last { last(response) } else { response })
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE_LIMIT).max_buf_size(HEADER_BYTES);
    let mut connection = http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades();

    tokio::select! {
        _ = &mut connection => {}
        () = silence => return,
        () = stopping.cancelled() => {
            std::pin::Pin::new(&mut connection).graceful_shutdown();
            let _ = (&mut connection).await;
        }
    }
    if let Some(parts) = connection.into_parts() {
        stopping.run_until_cancelled(linger(&mut parts.io.into_inner(), LINGER_LIMIT)).await;
    }
}

/// Makes a response the last of its connection, unless that is becoming a websocket.
fn last(mut response: Response) -> Response {
    if response.status() != StatusCode::SWITCHING_PROTOCOLS {
        response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
    }
    response
}
