//! Reaching a server that speaks HTTPS.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use crate::soon;

/// Connects to a port on loopback, and succeeds only if the `trusted` PEM vouches for the server as `name`.
pub async fn connect(port: u16, name: &str, trusted: &str) -> io::Result<TlsStream<TcpStream>> {
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_slice(trusted.as_bytes()).unwrap()).unwrap();
    #[allow(deprecated, reason = "the only provider that is built is ring")]
    let config = ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
    let stream = TcpStream::connect(("127.0.0.1", port)).await?;
    soon("a handshake", TlsConnector::from(Arc::new(config)).connect(name.to_owned().try_into().unwrap(), stream)).await
}

/// Sends a request, and returns all that comes before the connection closes.
pub async fn exchange(mut stream: impl AsyncRead + AsyncWrite + Unpin, request: &str) -> String {
    stream.write_all(request.as_bytes()).await.unwrap();
    let mut answer = String::new();
    soon(request, stream.read_to_string(&mut answer)).await.unwrap();
    answer
}

/// The answer to a request without TLS.
pub async fn plain_get(port: u16, host: &str, target: &str) -> String {
    let stream = TcpStream::connect(("127.0.0.1", port)).await.unwrap();
    exchange(stream, &format!("GET {target} HTTP/1.1\r\nHost: {host}\r\n\r\n")).await
}

/// Waits for something that sends no message when it happens.
pub async fn eventually(what: &str, has_happened: impl AsyncFn() -> bool) {
    let wait = async {
        while !has_happened().await {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    soon(what, wait).await;
}
