//! One request to a server. A websocket begins as a request too, so everything reaches a server in the same way.

use std::time::Duration;

use anyhow::{Error, Result, anyhow, bail, ensure};
use boardroom_shared::protocol::{ErrorCode, Failure, Token};
use reqwest::header::{CONTENT_TYPE, HeaderMap, HeaderName, HeaderValue, LOCATION};
use reqwest::redirect::Policy;
use reqwest::{Client, Method, Response, StatusCode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::{Server, admission, distrust};

/// How long a server has to show that it is there.
pub const PATIENCE: Duration = Duration::from_secs(4);
/// A large save takes time to send and to check.
const BYTES_A_MILLISECOND: u64 = 100;
/// The most of an answer that is held in memory. A download has no limit.
const LARGEST_MIB: usize = 128;

pub struct Call<'a> {
    server: &'a Server,
    method: Method,
    path: String,
    headers: HeaderMap,
    token: Option<&'a Token>,
    body: Option<Vec<u8>>,
    patience: Duration,
}

/// A file that is on its way from a server.
pub struct Download {
    server: Server,
    response: Response,
    patience: Duration,
}

/// Whether an error is a server's refusal of this kind.
pub fn is_refused_as(error: &Error, code: ErrorCode) -> bool {
    error.downcast_ref::<Failure>().is_some_and(|failure| failure.code == code)
}

/// Gives a server's refusal of one kind a sentence that suits this client.
pub fn reworded(mut error: Error, code: ErrorCode, sentence: impl FnOnce() -> String) -> Error {
    if let Some(failure) = error.downcast_mut::<Failure>().filter(|failure| failure.code == code) {
        failure.message = sentence();
    }
    error
}

impl<'a> Call<'a> {
    pub fn new(server: &'a Server, method: Method, path: &str) -> Self {
        let headers = HeaderMap::new();
        Self { server, method, path: path.into(), headers, token: None, body: None, patience: PATIENCE }
    }

    pub fn header(mut self, name: HeaderName, value: HeaderValue) -> Self {
        self.headers.insert(name, value);
        self
    }

    pub fn bearer(self, token: impl Into<Option<&'a Token>>) -> Self {
        Self { token: token.into(), ..self }
    }

    pub fn json(self, body: &impl Serialize) -> Result<Self> {
        let body = serde_json::to_vec(body)?;
        let call = self.header(CONTENT_TYPE, HeaderValue::from_static("application/json")).allowing_bytes(body.len());
        Ok(Self { body: Some(body), ..call })
    }

    /// Gives the server so much longer to answer.
    pub fn allowing(self, time: Duration) -> Self {
        Self { patience: self.patience + time, ..self }
    }

    /// Allows the time that so many bytes take to travel.
    pub fn allowing_bytes(self, bytes: usize) -> Self {
        self.allowing(Duration::from_millis(bytes as u64 / BYTES_A_MILLISECOND))
    }

    /// Makes the request, and reads its answer as JSON.
    pub async fn read<T: DeserializeOwned>(self) -> Result<T> {
        let exchange = async {
            let response = self.send().await?;
            let status = response.status();
            let answer = self.body_of(response).await?;
            serde_json::from_slice(&answer).map_err(|_| self.server.unexpected(status))
        };
        self.server.within(self.patience, exchange).await
    }

    /// Makes a request whose answer is empty.
    pub async fn run(self) -> Result<()> {
        self.expect(StatusCode::NO_CONTENT).await.map(drop)
    }

    /// Makes a request whose answer is a file of any length.
    pub async fn download(self) -> Result<Download> {
        let response = self.expect(StatusCode::OK).await?;
        Ok(Download { server: self.server.clone(), response, patience: self.patience })
    }

    /// Makes the request, and waits for the head of an answer with this status.
    pub async fn expect(&self, status: StatusCode) -> Result<Response> {
        let response = self.server.within(self.patience, self.send()).await?;
        if response.status() == status { Ok(response) } else { Err(self.server.unexpected(response.status())) }
    }

    /// A code that was given for this run goes only to a server that asks for one, and is remembered if it is taken.
    async fn send(&self) -> Result<Response> {
        let is_shut_out = |error: &Error| is_refused_as(error, ErrorCode::NeedsInvitation);
        let remembered = admission::remembered(self.server);
        let mut answer = self.send_with(remembered.as_deref()).await;
        let given = admission::given().filter(|_| answer.as_ref().is_err_and(is_shut_out));
        if let Some(code) = &given {
            answer = self.send_with(Some(code)).await;
            if answer.is_ok() {
                admission::remember(self.server, code);
            }
        }
        let advice = || admission::advice(self.server, given.is_some() || remembered.is_some());
        answer.map_err(|error| reworded(error, ErrorCode::NeedsInvitation, advice))
    }

    /// Follows a move to HTTPS on the same host, and no other, so that no redirect can draw a token elsewhere.
    async fn send_with(&self, invitation_code: Option<&str>) -> Result<Response> {
        let mut server = self.server.clone();
        loop {
            let response = self.send_to(&server, invitation_code).await?;
            let Some(moved) = destination(&response, &self.path) else { return self.accepted(response).await };
            if !(server.0.scheme() == "http" && moved.0.scheme() == "https" && moved.0.host() == server.0.host()) {
                bail!("the server at {server} sends its visitors on to {moved}; if you trust that address, use it");
            }
            server = moved;
        }
    }

    async fn send_to(&self, server: &Server, invitation_code: Option<&str>) -> Result<Response> {
        let url = server.0.join(&self.path)?;
        let mut request = server.client()?.request(self.method.clone(), url).headers(self.headers.clone());
        if let Some(code) = invitation_code {
            request = request.header(admission::HEADER, admission::header_value(code)?);
        }
        if let Some(token) = self.token {
            request = request.bearer_auth(token.reveal());
        }
        if let Some(body) = &self.body {
            request = request.body(body.clone());
        }
        request.send().await.map_err(|error| server.failed(error))
    }

    /// Makes an error of a refusal.
    async fn accepted(&self, response: Response) -> Result<Response> {
        let status = response.status();
        if !(status.is_client_error() || status.is_server_error()) {
            return Ok(response);
        }
        let body = self.body_of(response).await.unwrap_or_default();
        let failure: Failure = serde_json::from_slice(&body).map_err(|_| self.server.unexpected(status))?;
        let advice = || format!("{}, and that the server is up to date", self.server.unexpected(status));
        Err(reworded(failure.into(), ErrorCode::BadRoute, advice))
    }

    async fn body_of(&self, mut response: Response) -> Result<Vec<u8>> {
        let server = self.server;
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|error| server.failed(error))? {
            let is_within_limit = body.len() + chunk.len() <= LARGEST_MIB << 20;
            ensure!(
                is_within_limit,
                "the server at {server} sent an answer of over {LARGEST_MIB} MiB; check the address"
            );
            body.extend_from_slice(&chunk);
        }
        Ok(body)
    }
}

impl Download {
    /// The next part of the file, until it ends.
    pub async fn next(&mut self) -> Result<Option<Vec<u8>>> {
        let read = async { self.response.chunk().await.map_err(|error| self.server.failed(error)) };
        Ok(self.server.within(self.patience, read).await?.map(Vec::from))
    }
}

impl Server {
    pub(super) async fn within<T>(&self, limit: Duration, exchange: impl Future<Output = Result<T>>) -> Result<T> {
        timeout(limit, exchange).await.map_err(|_| self.unreachable("no answer"))?
    }

    /// It tries a host's IPv4 and IPv6 addresses side by side.
    fn client(&self) -> reqwest::Result<Client> {
        let client = Client::builder().no_proxy().http1_only().redirect(Policy::none()).connect_timeout(PATIENCE);
        // Loading the system's certificates fails on machines that have none, where plain HTTP should still work.
        if self.0.scheme() == "http" { client.tls_certs_only([]) } else { client }.build()
    }

    pub(super) fn failed(&self, error: impl Into<Error>) -> Error {
        let error = error.into();
        match distrust::explain(error.as_ref()) {
            Some(fault) => anyhow!("the server at {self} {fault}"),
            None => self.unreachable(error.root_cause()),
        }
    }

    fn unexpected(&self, status: StatusCode) -> Error {
        if status.is_server_error() {
            return anyhow!("the server at {self} is down for now: its proxy answered {status}; try again in a moment");
        }
        anyhow!("the server at {self} answered {status}, not as a Boardroom server would; check the address")
    }
}

/// The server that a redirect points to.
fn destination(response: &Response, path: &str) -> Option<Server> {
    let location = response.headers().get(LOCATION).filter(|_| response.status().is_redirection())?;
    let url = response.url().join(location.to_str().ok()?).ok()?;
    url.as_str().strip_suffix(path).unwrap_or(url.as_str()).parse().ok()
}
