//! The flags about HTTPS.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{ArgGroup, Args};
use url::{Host, Url};

use super::addresses::parse_listen;

const LETS_ENCRYPT: &str = "https://acme-v02.api.letsencrypt.org/directory";

#[derive(Args)]
#[command(next_help_heading = "HTTPS", group = ArgGroup::new("certificate").args(["domains", "tls_cert"]))]
pub struct TlsFlags {
    /// Serve HTTPS at this name, on ports 443 and 80, with a certificate that the server gets and renews. Using this
    /// accepts the terms of the certificate authority, by default those at <https://letsencrypt.org/repository/>. It may
    /// be repeated, and links have the first name
    #[arg(long = "domain", env = "BOARDROOM_DOMAIN", value_name = "NAME", value_delimiter = ',', value_parser = domain)]
    pub domains: Vec<String>,

    /// The ACME directory of the certificate authority
    #[arg(long, env = "BOARDROOM_ACME_DIRECTORY", value_name = "URL", default_value = LETS_ENCRYPT)]
    #[arg(value_parser = directory, requires = "domains")]
    pub acme_directory: Url,

    /// An email address at which the authority can reach you
    #[arg(long, env = "BOARDROOM_ACME_CONTACT", value_name = "EMAIL", value_parser = email, requires = "domains")]
    pub acme_contact: Option<String>,

    /// The root certificate to trust when calling a private authority, as PEM
    #[arg(long, env = "BOARDROOM_ACME_ROOT", value_name = "FILE", requires = "domains")]
    pub acme_root: Option<PathBuf>,

    /// Serve HTTPS with the certificate and chain in this PEM file, and follow its changes
    #[arg(long, env = "BOARDROOM_TLS_CERT", value_name = "FILE")]
    pub tls_cert: Option<PathBuf>,

    /// The certificate's private key, as PEM, unless it is in the same file
    #[arg(long, env = "BOARDROOM_TLS_KEY", value_name = "FILE", requires = "tls_cert", conflicts_with = "domains")]
    pub tls_key: Option<PathBuf>,

    /// Where to redirect plain HTTP from, as an address and port or just a port [default with --domain: port 80]
    #[arg(long, env = "BOARDROOM_HTTP_LISTEN", value_name = "ADDR", requires = "certificate")]
    #[arg(value_parser = parse_listen)]
    pub http_listen: Option<SocketAddr>,
}

impl TlsFlags {
    /// Where plain HTTP is answered, for a server that has HTTPS at `secure`.
    pub fn plain_address(&self, secure: SocketAddr) -> Option<SocketAddr> {
        let usual = (!self.domains.is_empty()).then(|| SocketAddr::new(secure.ip(), 80));
        self.http_listen.or(usual)
    }

    /// The address of the first domain, if there is one.
    pub fn domain_url(&self, port: u16) -> Option<Url> {
        Url::parse(&format!("https://{}:{port}", self.domains.first()?)).ok()
    }
}

/// Gives the name as a certificate spells it: in lower case, and in Punycode if need be.
fn domain(text: &str) -> Result<String, &'static str> {
    let is_label = |label: &str| {
        let is_plain = label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        is_plain && (1..=63).contains(&label.len()) && !label.starts_with('-') && !label.ends_with('-')
    };
    match Host::parse(text.trim().trim_end_matches('.')) {
        Ok(Host::Domain(name)) if name.len() <= 253 && name.split('.').all(is_label) => Ok(name),
        Ok(Host::Domain(name)) if name.starts_with('*') => {
            Err("a wildcard needs a certificate of your own; see --tls-cert")
        }
        Ok(Host::Ipv4(_) | Host::Ipv6(_)) => Err("give a name that points to this address, such as games.example.org"),
        _ => Err("give just a name, such as games.example.org"),
    }
}

fn directory(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| url.scheme() == "https");
    url.ok_or("give a whole address that starts with https://")
}

fn email(text: &str) -> Result<String, &'static str> {
    let address = text.trim().trim_start_matches("mailto:");
    let has_parts = address.split_once('@').is_some_and(|(user, host)| !user.is_empty() && domain(host).is_ok());
    let is_one = has_parts && !address.contains([' ', ',']);
    is_one.then(|| address.to_owned()).ok_or("give one email address, such as ann@example.org")
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::settings::Settings;

    #[test]
    fn a_domain_moves_the_server_to_the_ports_of_the_web() {
        let settings = Settings::parse_from(["server", "--domain", "Spiele.Bücher.example.", "--domain", "b.example"]);
        assert_eq!(settings.listen.to_string(), "[::]:443");
        assert_eq!(settings.tls.plain_address(settings.listen).unwrap().to_string(), "[::]:80");
        assert_eq!(settings.tls.domain_url(443).unwrap().as_str(), "https://spiele.xn--bcher-kva.example/");
    }

    #[test]
    fn a_domain_is_only_a_name() {
        for text in
            ["", "https://a.example", "a.example:443", "a.example/games", "*.example", "192.0.2.1", "a..b", "-a.b"]
        {
            assert!(domain(text).is_err(), "{text}");
        }
    }
}
