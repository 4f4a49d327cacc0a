//! Where the server listens, and the address that it gives to other machines.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::anyhow;
use boardroom_shared::protocol::{RoomCode, TournamentCode};
use tokio::net::{TcpListener, TcpSocket};
use url::{Host, Url};

/// Connections that may wait to be accepted, as when every client returns at once after a restart.
const BACKLOG: u32 = 4096;

/// Starts listening. A complaint names the `flag` that gave the address.
pub fn listen(mut address: SocketAddr, flag: &str) -> anyhow::Result<TcpListener> {
    // On a system without IPv6, every interface means every one of IPv4.
    if address.ip() == Ipv6Addr::UNSPECIFIED && TcpSocket::new_v6().is_err() {
        address.set_ip(Ipv4Addr::UNSPECIFIED.into());
    }
    let port = address.port();
    let bind = || -> io::Result<_> {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // Without this a restart cannot have its port back for a minute. On Windows it would let two servers share it.
        socket.set_reuseaddr(cfg!(unix))?;
        // Systems differ on whether `[::]` takes IPv4 too. One that cannot do that still serves IPv6.
        if address.is_ipv6() {
            let _ = socket2::SockRef::from(&socket).set_only_v6(false);
        }
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    bind().map_err(|error| match error.kind() {
        ErrorKind::AddrInUse if matches!(port, 80 | 443) => anyhow!(
            "port {port} is in use, probably by a web server; stop that, or make it a proxy for this one and choose \
             another port with {flag}"
        ),
        ErrorKind::AddrInUse => {
            let other = SocketAddr::new(address.ip(), port.checked_add(1).unwrap_or(7878));
            anyhow!("port {port} is in use by another program; choose another, as in {flag} {other}")
        }
        ErrorKind::PermissionDenied if cfg!(target_os = "linux") && port < 1024 => anyhow!(
            "this user may not listen on port {port}; run the server with its systemd unit, allow it with `sudo setcap \
             cap_net_bind_service=+ep {}`, or forward that port to one above 1023 and name it with {flag}",
            std::env::current_exe().unwrap_or_else(|_| "boardroom-server".into()).display()
        ),
        _ => anyhow!("cannot listen on {address}: {error}; choose another address with {flag}"),
    })
}

/// How this server is reached.
pub struct Address {
    bound: SocketAddr,
    public_url: Option<Url>,
    scheme: &'static str,
    /// The name on its certificate.
    name: Option<String>,
    /// Whether its certificate has the name `localhost`, but not the loopback address that it listens on.
    is_only_localhost: bool,
}

impl Address {
    pub fn new(bound: SocketAddr, public_url: Option<Url>) -> Self {
        Self { bound, public_url, scheme: "http", name: None, is_only_localhost: false }
    }

    pub fn use_https(&mut self, name: Option<String>, certificate_covers: impl Fn(&str) -> bool) {
        let ip = self.bound.ip();
        self.is_only_localhost =
            ip.is_loopback() && certificate_covers("localhost") && !certificate_covers(&ip.to_string());
        self.scheme = "https";
        self.name = name;
    }

    /// What the server says when it starts.
    pub fn announcement(&self) -> String {
        let reach = match &self.outward()[..] {
            [] => format!("Only this machine can reach it, at {}", self.local()),
            outward => format!("Other machines can reach it at {}", outward.join(" or ")),
        };
        format!("Boardroom is listening on {}\n{reach}", self.bound)
    }

    /// The invitation to a room, for someone whose request had this `Host` header.
    pub fn link(&self, code: RoomCode, host: Option<&str>) -> String {
        format!("{}/r/{code}", self.base(host))
    }

    pub fn tournament_link(&self, code: TournamentCode, host: Option<&str>) -> String {
        format!("{}/t/{code}", self.base(host))
    }

    fn base(&self, host: Option<&str>) -> String {
        // An address that reached us from elsewhere is a better bet than a guess among the interfaces.
        let used = host.filter(|_| self.public_url.is_none());
        let used = used.and_then(|host| Url::parse(&format!("{}://{host}", self.scheme)).ok());
        let used = used.filter(|url| !is_local(url)).map(|url| url.origin().ascii_serialization());
        used.or_else(|| self.outward().into_iter().next()).unwrap_or_else(|| self.local())
    }

    fn local(&self) -> String {
        match self.bound.ip().is_unspecified() || self.is_only_localhost {
            true => format!("{}://localhost:{}", self.scheme, self.bound.port()),
            false => format!("{}://{}", self.scheme, self.bound),
        }
    }

    /// The addresses that other machines may be able to reach, likeliest first. They change as networks do.
    fn outward(&self) -> Vec<String> {
        if let Some(url) = &self.public_url {
            return vec![url.as_str().trim_end_matches('/').into()];
        }
        if let Some(name) = self.name.as_ref().filter(|_| !self.bound.ip().is_loopback()) {
            let url = Url::parse(&format!("https://{name}:{}", self.bound.port()));
            return Vec::from_iter(url.map(|url| url.origin().ascii_serialization()));
        }
        let ips = if self.bound.ip().is_unspecified() { interfaces() } else { vec![self.bound.ip()] };
        let served = ips.into_iter().filter(|ip| !ip.is_loopback() && (ip.is_ipv4() || self.bound.is_ipv6()));
        served.map(|ip| format!("{}://{}", self.scheme, SocketAddr::new(ip, self.bound.port()))).collect()
    }
}

fn interfaces() -> Vec<IpAddr> {
    const VIRTUAL: [&str; 5] = ["docker", "br-", "virbr", "vmnet", "vEthernet"];
    let mut found = if_addrs::get_if_addrs().unwrap_or_default();
    found.retain(|interface| interface.is_oper_up() && !interface.is_link_local());
    found.sort_by_key(|found| (VIRTUAL.iter().any(|prefix| found.name.starts_with(prefix)), found.ip().is_ipv6()));
    found.iter().map(if_addrs::Interface::ip).collect()
}

/// Whether an address means "this machine", and so would mean another one to a friend.
fn is_local(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(ip)) => ip.is_loopback() || ip.is_unspecified(),
        Some(Host::Ipv6(ip)) => ip.is_loopback() || ip.is_unspecified(),
        Some(Host::Domain(name)) => name == "localhost",
        None => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(bound: &str, public_url: Option<&str>, host: &str) -> String {
        let address = Address::new(bound.parse().unwrap(), public_url.map(|url| url.parse().unwrap()));
        address.link("7GQ2M9XD".parse().unwrap(), Some(host))
    }

    #[test]
    fn a_link_has_the_address_that_a_friend_is_likeliest_to_reach() {
        assert_eq!(
            link("192.0.2.1:80", Some("https://example.org/games/"), "a.test"),
            "https://example.org/games/r/7GQ2M9XD"
        );
        assert_eq!(link("192.0.2.1:80", None, "a.test:81"), "http://a.test:81/r/7GQ2M9XD");
        assert_eq!(link("192.0.2.1:80", None, "localhost:80"), "http://192.0.2.1:80/r/7GQ2M9XD");
        assert_eq!(link("192.0.2.1:80", None, "<b>"), "http://192.0.2.1:80/r/7GQ2M9XD");
        assert_eq!(link("127.0.0.1:80", None, "[::1]:80"), "http://127.0.0.1:80/r/7GQ2M9XD");
    }

    #[test]
    fn a_secure_link_has_the_name_on_the_certificate_in_place_of_an_address() {
        let mut address = Address::new("192.0.2.1:443".parse().unwrap(), None);
        address.use_https(Some("a.test".into()), |host| host == "a.test");
        let code = "7GQ2M9XD".parse().unwrap();
        assert_eq!(address.link(code, Some("localhost")), "https://a.test/r/7GQ2M9XD");
        assert_eq!(address.link(code, Some("b.test")), "https://b.test/r/7GQ2M9XD");

        let mut address = Address::new("127.0.0.1:8443".parse().unwrap(), None);
        address.use_https(None, |host| host == "localhost");
        assert_eq!(address.link(code, Some("localhost")), "https://localhost:8443/r/7GQ2M9XD");
    }
}
