//! Finding out whom a request is from, and holding it to the limits on requests.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use boardroom_shared::protocol::Refusal;

use super::invitation;
use super::refused::Refused;
use crate::limits::{Cost, Peer};
use crate::net::listener::HEADER_BYTES;
use crate::net::pass::Admission;
use crate::services::Services;
use crate::settings::Settings;

/// Gives the request its [`Peer`] and its connection's pass, or refuses it.
pub async fn receive(
    State(services): State<Arc<Services>>,
    Extension(admission): Extension<Admission>,
    mut request: Request,
    next: Next,
) -> Response {
    let response = match identify(&services, admission, &mut request) {
        Ok(()) => next.run(request).await,
        Err(refusal) => Refused(refusal).into_response(),
    };
    if let Some(refusal) = response.extensions().get() {
        services.metrics.refused(refusal);
    }
    response
}

fn identify(services: &Services, admission: Admission, request: &mut Request) -> Result<(), Refusal> {
    let pass = admission?;
    let peer = Peer::from(origin(&services.settings, pass.address, request.headers()));
    request.extensions_mut().insert(peer);
    request.extensions_mut().insert(pass);
    services.limits.charge(peer, Cost::Request, 1)?;
    invitation::check(services, peer, request)
}

/// hyper refuses headers that outgrow its buffer, but not those that arrive whole in one read.
pub async fn limit_headers(request: Request, next: Next) -> Response {
    let target = request.uri().path_and_query().map_or(0, |target| target.as_str().len());
    let lines = request.headers().iter().map(|(name, value)| name.as_str().len() + value.len() + ": \r\n".len());
    if target + lines.sum::<usize>() <= HEADER_BYTES {
        return next.run(request).await;
    }
    let refusal = Refusal::TooLarge(format!("a request's headers may be {} KiB at most", HEADER_BYTES >> 10));
    (StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE, Refused(refusal)).into_response()
}

/// Each proxy adds the address that it was reached from. Going back from ours, the first that is no trusted proxy is
/// the visitor, and whatever comes before that is only the visitor's word.
fn origin(settings: &Settings, mut address: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lists = headers.get_all("x-forwarded-for").iter().rev();
    let mut hops = lists.flat_map(|list| list.as_bytes().rsplit(|&byte| byte == b','));
    let read = |hop: &[u8]| {
        let hop = str::from_utf8(hop).ok()?.trim();
        hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
    };
    while settings.is_proxy(address)
        && let Some(earlier) = hops.next().and_then(read)
    {
        address = earlier;
    }
    address
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[test]
    fn a_forwarded_address_is_believed_only_from_a_named_proxy() {
        let settings = Settings::parse_from(["server", "--trusted-proxies", "127.0.0.1, 10.0.0.0/8"]);
        for (from, forwarded, visitor) in [
            ("192.0.2.1", "192.0.2.2", "192.0.2.1"),
            ("127.0.0.1", "192.0.2.2", "192.0.2.2"),
            ("127.0.0.1", "junk, 192.0.2.9, 192.0.2.2:5555, 10.1.1.1", "192.0.2.2"),
            ("127.0.0.1", "192.0.2.9, unknown", "127.0.0.1"),
        ] {
            let headers = HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), forwarded.parse().unwrap())]);
            assert_eq!(origin(&settings, from.parse().unwrap(), &headers).to_string(), visitor);
        }
    }
}
