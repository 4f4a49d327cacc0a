//! Serving HTTPS, with a certificate from the host's `files` or from an authority that speaks `acme`.
//!
//! Either source puts each new `certificate` in one place, where the next `handshake` finds it. Connections that are
//! open keep the one that they began with. Whoever speaks plain HTTP gets a `redirect`.
//! With no proxy in front, the server limits its own `exposure`.

mod acme;
mod certificate;
mod exposure;
mod files;
mod handshake;
mod redirect;

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use tokio::net::TcpListener;

use self::acme::{Challenges, Renewer};
use self::certificate::Current;
use self::files::Watcher;
use self::handshake::Entrance;
use super::address;
use super::listener::{self, Listener};
use crate::settings::Settings;
use crate::store::Place;

pub struct Tls {
    source: Source,
    current: Arc<Current>,
    challenges: Arc<Challenges>,
    /// The port for plain HTTP, if there is one.
    plain_socket: Option<TcpListener>,
}

enum Source {
    Files(Watcher),
    Authority(Renewer),
}

impl Tls {
    /// Reads the certificate that there is so far, unless the flags ask for no TLS. It contacts nobody.
    pub fn open(settings: &Settings, place: &Place) -> Result<Option<Self>> {
        let flags = &settings.tls;
        let current = Arc::new(Current::default());
        let challenges = Arc::new(Challenges::default());
        let source = match (&flags.tls_cert, place) {
            (Some(chain), _) => {
                let key = flags.tls_key.as_ref().unwrap_or(chain);
                Source::Files(Watcher::open(chain, key, current.clone())?)
            }
            (None, _) if flags.domains.is_empty() => return Ok(None),
            (None, Place::Folder(data)) => {
                Source::Authority(Renewer::open(flags, data, current.clone(), challenges.clone())?)
            }
            (None, Place::Database(_)) => bail!(
                "--domain cannot be used with --database, as the authority's check could reach a server other than the \
                 one that asked for it; give each server --tls-cert and --tls-key, or put them behind a proxy"
            ),
        };
        let is_secure = settings.public_url.as_ref().is_none_or(|url| url.scheme() == "https");
        ensure!(is_secure, "this server speaks HTTPS, so --public-url must start with https://");
        Ok(Some(Self { source, current, challenges, plain_socket: None }))
    }

    /// Takes the port for plain HTTP, if the flags call for one beside the `secure` one.
    pub fn listen_for_plain_http(&mut self, settings: &Settings, secure: SocketAddr) -> Result<()> {
        let wanted = settings.tls.plain_address(secure);
        self.plain_socket = wanted.map(|wanted| address::listen(wanted, "--http-listen")).transpose()?;
        Ok(())
    }

    /// A name by which other machines can reach this one without a warning, if the certificate has any.
    pub fn public_name(&self) -> Option<String> {
        let names = self.current.get()?.names();
        names.into_iter().find(|name| name != "localhost" && !name.starts_with('*'))
    }

    /// Whether a client would take the certificate for this name or address.
    pub fn covers(&self, host: &str) -> bool {
        self.current.get().is_some_and(|certificate| certificate.covers(host))
    }

    /// Starts to keep the certificate fresh, and serves both ports until this is dropped.
    pub async fn accept(self, listener: &Listener, socket: TcpListener, port: u16) {
        let services = &listener.services;
        let public_url = services.settings.public_url.clone();
        let redirect = redirect::router(public_url, port, self.current.clone(), self.challenges);
        let router = match self.source {
            Source::Files(_) => listener.router.clone(),
            Source::Authority(_) => exposure::with_strict_transport(listener.router.clone()),
        };
        let entrance = Entrance::new(self.current, router, redirect.clone(), &services.stopping);

        let secure = listener.accept_with(socket, |stream, admission| entrance.clone().serve(stream, admission));
        let plain = async {
            let Some(socket) = self.plain_socket else { return };
            let serve =
                |stream, admission| listener::serve(stream, admission, redirect.clone(), services.stopping.clone());
            listener.accept_with(socket, serve).await;
        };
        match self.source {
            Source::Files(watcher) => drop(std::thread::spawn(|| watcher.keep_reading())),
            Source::Authority(renewer) => drop(tokio::spawn(renewer.keep_renewing())),
        }
        tokio::join!(secure, plain);
    }
}
