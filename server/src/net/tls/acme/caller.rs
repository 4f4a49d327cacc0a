//! Carrying requests to the authority, with the HTTP client that the server has already.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, Result};
use axum::http::header::RETRY_AFTER;
use axum::http::{Request, Response};
use bytes::Bytes;
use futures_util::future::BoxFuture;
use instant_acme::{BodyWrapper, BytesResponse, Error, HttpClient};
use reqwest::Client;

use super::describe;
use crate::crypto;
use crate::net::tls::certificate::PemFile;

const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Caller {
    client: Client,
    /// The `Retry-After` of the latest refusal, in seconds, which `instant_acme` does not pass on.
    requested_wait: Arc<AtomicU64>,
}

impl Caller {
    /// It trusts only the certificates in `root`, or with none the system's.
    pub fn new(root: Option<&Path>) -> Result<Self> {
        crypto::install_provider();
        let builder = Client::builder().https_only(true).timeout(PATIENCE);
        let client = match root {
            None => builder.build().context("cannot load the system's certificates; install ca-certificates")?,
            Some(path) => {
                let roots = PemFile::read(path)?.certificates()?;
                let roots: Result<Vec<_>, _> = roots.iter().map(|root| reqwest::Certificate::from_der(root)).collect();
                let client = roots.and_then(|roots| builder.tls_certs_only(roots).build());
                client.with_context(|| format!("cannot use the certificates in {}", path.display()))?
            }
        };
        Ok(Self { client, requested_wait: Arc::default() })
    }

    pub fn take_requested_wait(&self) -> Duration {
        Duration::from_secs(self.requested_wait.swap(0, Ordering::Relaxed))
    }

    async fn send(&self, request: Request<BodyWrapper<Bytes>>) -> Result<BytesResponse> {
        let (head, body) = request.into_parts();
        let body = axum::body::to_bytes(axum::body::Body::new(body), usize::MAX).await?;
        let response = self.client.execute(Request::from_parts(head, body).try_into()?).await?;
        if !response.status().is_success() {
            let seconds = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
            self.requested_wait.store(seconds.unwrap_or(0), Ordering::Relaxed);
        }
        Ok(Response::<reqwest::Body>::from(response).into())
    }
}

impl HttpClient for Caller {
    fn request(&self, request: Request<BodyWrapper<Bytes>>) -> BoxFuture<'static, Result<BytesResponse, Error>> {
        let caller = self.clone();
        Box::pin(async move { caller.send(request).await.map_err(|error| Error::Other(describe(&error).into())) })
    }
}
