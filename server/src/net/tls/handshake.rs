//! The start of a connection to the HTTPS port.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use rustls::ServerConfig;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::server::TlsStream;
use tokio_util::sync::CancellationToken;

use super::certificate::Current;
use super::exposure::without_metrics;
use crate::crypto;
use crate::net::listener;
use crate::net::pass::Admission;

const HANDSHAKE_LIMIT: Duration = Duration::from_secs(10);
/// The first byte that every TLS client sends. No request of HTTP starts with it.
const HANDSHAKE_RECORD: u8 = 0x16;

pub struct Entrance {
    acceptor: TlsAcceptor,
    for_this_machine: Router,
    for_others: Router,
    redirect: Router,
    stopping: CancellationToken,
}

enum Greeted {
    Secure(Box<TlsStream<TcpStream>>),
    Plain(TcpStream),
}

impl Entrance {
    pub fn new(current: Arc<Current>, router: Router, redirect: Router, stopping: &CancellationToken) -> Arc<Self> {
        let builder = ServerConfig::builder_with_provider(crypto::provider().into());
        let builder = builder.with_safe_default_protocol_versions().expect("ring has ciphers for those versions");
        let mut config = builder.with_no_client_auth().with_cert_resolver(current);
        config.alpn_protocols = vec![b"http/1.1".into(), b"http/1.0".into()];
        Arc::new(Self {
            acceptor: Arc::new(config).into(),
            for_others: without_metrics(router.clone()),
            for_this_machine: router,
            redirect,
            stopping: stopping.clone(),
        })
    }

    /// This runs on the connection's own task, and holds its admission, so a handshake is counted and delays no other.
    pub async fn serve(self: Arc<Self>, stream: TcpStream, admission: Admission) {
        let stopping = self.stopping.clone();
        let is_local = stream.peer_addr().is_ok_and(|peer| peer.ip().to_canonical().is_loopback());
        let router = if is_local { &self.for_this_machine } else { &self.for_others };
        let greeting = timeout(HANDSHAKE_LIMIT, self.greet(stream));
        let Some(Ok(greeted)) = stopping.run_until_cancelled(greeting).await else { return };
        match greeted {
            Ok(Greeted::Secure(stream)) => listener::serve(stream, admission, router.clone(), stopping).await,
            Ok(Greeted::Plain(stream)) => listener::serve(stream, admission, self.redirect.clone(), stopping).await,
            Err(error) => tracing::debug!(cause = ?error.to_string(), "a handshake failed"),
        }
    }

    async fn greet(&self, stream: TcpStream) -> io::Result<Greeted> {
        let mut first = [0];
        stream.peek(&mut first).await?;
        if first != [HANDSHAKE_RECORD] {
            return Ok(Greeted::Plain(stream));
        }
        Ok(Greeted::Secure(Box::new(self.acceptor.accept(stream).await?)))
    }
}
