//! Keeping a player's push address from sending the server into its own network.
//!
//! The address must be a name, and what that resolves to is checked as each connection is made, so a name that later
//! points elsewhere gains nothing. No redirect is followed, no proxy is used, and no answer reaches the player.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use ipnet::IpNet;
use reqwest::Client;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::redirect::Policy;
use url::Url;

use crate::crypto;

/// IANA's ranges for special purposes, which take in loopback, private networks and the clouds' metadata services.
const SPECIAL: [&str; 19] = [
    "0.0.0.0/8",
    "10.0.0.0/8",
    "100.64.0.0/10",
    "127.0.0.0/8",
    "168.63.129.16/32",
    "169.254.0.0/16",
    "172.16.0.0/12",
    "192.0.0.0/24",
    "192.0.2.0/24",
    "192.88.99.0/24",
    "192.168.0.0/16",
    "198.18.0.0/15",
    "198.51.100.0/24",
    "203.0.113.0/24",
    "224.0.0.0/3",
    "2001::/23",
    "2001:db8::/32",
    "2002::/16",
    "3fff::/20",
];
/// No other IPv6 address is public.
const GLOBAL_IPV6: &str = "2000::/3";

/// Whether an address could be that of a public push service, as far as can be told without looking it up.
pub fn is_plausible(endpoint: &Url) -> bool {
    let is_public_name =
        |name: &str| name.trim_end_matches('.').rsplit_once('.').is_some_and(|(_, last)| last != "localhost");
    let has_user = !endpoint.username().is_empty() || endpoint.password().is_some();
    endpoint.scheme() == "https"
        && endpoint.port().is_none()
        && !has_user
        && endpoint.domain().is_some_and(is_public_name)
}

/// One client that goes anywhere, and one that goes only to public addresses.
pub fn clients(patience: Duration) -> reqwest::Result<(Client, Client)> {
    crypto::install_provider();
    let builder = || Client::builder().no_proxy().redirect(Policy::none()).timeout(patience);
    Ok((builder().build()?, builder().dns_resolver(PublicOnly).build()?))
}

struct PublicOnly;

impl Resolve for PublicOnly {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            let found: Vec<SocketAddr> = tokio::net::lookup_host((name.as_str(), 0)).await?.collect();
            let own = own_networks()?;
            if !found.iter().all(|address| is_public(address.ip(), &own)) {
                return Err("its name stands for an address that is not public".into());
            }
            Ok(Box::new(found.into_iter()) as Addrs)
        })
    }
}

/// A network may be the server's own though its addresses are public ones, as is usual with IPv6.
fn own_networks() -> std::io::Result<Vec<IpNet>> {
    let network = |interface: if_addrs::Interface| match interface.addr {
        if_addrs::IfAddr::V4(own) => IpNet::new(own.ip.into(), own.prefixlen),
        if_addrs::IfAddr::V6(own) => IpNet::new(own.ip.into(), own.prefixlen),
    };
    Ok(if_addrs::get_if_addrs()?.into_iter().flat_map(network).collect())
}

fn is_public(address: IpAddr, own_networks: &[IpNet]) -> bool {
    let address = address.to_canonical();
    let is_in = |range: &str| range.parse::<IpNet>().expect("that is a range").contains(&address);
    let is_own = own_networks.iter().any(|network| network.contains(&address));
    (address.is_ipv4() || is_in(GLOBAL_IPV6)) && !SPECIAL.into_iter().any(is_in) && !is_own
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_public_address_on_another_network_is_one_to_call() {
        let own = ["2a00:1:2:3::7/64".parse().unwrap()];
        let public = |address: &&str| is_public(address.parse().unwrap(), &own);
        let private = "127.0.0.1 0.0.0.0 10.1.2.3 172.31.0.1 192.168.1.1 169.254.1.1 100.64.0.1 255.255.255.255 ::1 :: \
                       ::ffff:10.0.0.1 fd00::1 fe80::1 64:ff9b::a00:1 2002:a00:1:: 2a00:1:2:3::99";
        assert_eq!(private.split(' ').find(public), None);
        assert!(["172.32.0.1", "::ffff:172.32.0.1", "2a00:1:2:4::1"].iter().all(public));
    }

    #[test]
    fn a_push_address_is_https_by_a_name_on_the_usual_port() {
        let plausible = |url: &&str| is_plausible(&url.parse().unwrap());
        let odd = "http://push.example/a https://push.example:8443/a https://127.0.0.1/a https://2130706433/a https://[::1]/a \
                   https://localhost/a https://localhost./a https://a.localhost/a https://me@push.example/a file:///a";
        assert_eq!(odd.split(' ').find(plausible), None);
        assert!(plausible(&"https://push.example:443/a"));
    }

    #[tokio::test]
    async fn a_name_that_stands_for_this_machine_is_never_connected_to() {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let (_, guarded) = clients(Duration::from_secs(30)).unwrap();
        let url = format!("http://localhost:{}/", listener.local_addr().unwrap().port());
        let error = format!("{:#}", anyhow::Error::new(guarded.post(url).send().await.unwrap_err()));
        assert!(error.contains("is not public") && listener.accept().is_err(), "{error}");
    }
}
