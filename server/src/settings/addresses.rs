//! Reading the addresses that flags give.

use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};

use url::Url;

/// Reads where to listen.
pub fn parse_listen(text: &str) -> Result<SocketAddr, &'static str> {
    if let Ok(port) = text.trim_start_matches(':').parse() {
        return Ok(SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), port));
    }
    let found = text.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("give a port such as 7879, or an address and a port such as 127.0.0.1:7879")
}

/// Reads an address on the web.
pub fn parse_url(text: &str) -> Result<Url, &'static str> {
    let plain = |url: &Url| matches!(url.scheme(), "http" | "https") && url.query().or(url.fragment()).is_none();
    Url::parse(text).ok().filter(plain).ok_or("give a whole address, such as https://example.org/games")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_port_means_every_interface() {
        assert_eq!(parse_listen("9000"), Ok("0.0.0.0:9000".parse().unwrap()));
        assert_eq!(parse_listen("[::1]:9000"), Ok("[::1]:9000".parse().unwrap()));
        assert!(parse_listen("127.0.0.1").is_err());
    }
}
