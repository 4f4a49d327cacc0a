//! Reading `--database`. Nothing here lets a password into a message.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres::config::Host;
use tokio_postgres_rustls::MakeRustlsConnect;

use super::connect::PATIENCE;
use super::tls::{Trust, connector};

const EXAMPLE: &str = "postgres://user:password@host/name";

/// Where a database is, and how to get in. It is displayed without the password.
pub struct Database {
    pub(super) config: Config,
    pub(super) tls: MakeRustlsConnect,
}

impl Database {
    pub fn parse(url: &str) -> Result<Self> {
        read(url.trim()).with_context(|| format!("--database must be like {EXAMPLE}"))
    }
}

fn read(url: &str) -> Result<Database> {
    ensure!(url.starts_with("postgres://") || url.starts_with("postgresql://"), "it does not begin with postgres://");
    // Otherwise a part of the password would be taken for the host, and printed.
    let (before, after) = url.split_at(url.find('@').map_or(0, |at| at + 1));
    let is_in_query = before.split_once('?').is_some_and(|(_, query)| query.contains('='));
    ensure!(!after.contains('@') && !is_in_query, "in a name or a password, write @ as %40 and ? as %3F");

    // tokio-postgres leaves the checking of certificates to us, and does not know the words that ask for it.
    let (place, query) = after.split_once('?').unwrap_or((after, ""));
    let (mut options, mut verifies, mut roots) = (Vec::new(), false, None);
    for option in query.split('&').filter(|option| !option.is_empty()) {
        match option.split_once('=') {
            Some(("sslmode", "verify-ca" | "verify-full")) => verifies = true,
            Some(("sslmode", "allow")) => {}
            Some(("sslrootcert", path)) => roots = Some(percent_decode_str(path).decode_utf8()?),
            _ => options.push(option),
        }
    }
    let roots = roots.filter(|_| !options.contains(&"sslmode=disable"));
    options.extend((verifies || roots.is_some()).then_some("sslmode=require"));
    let trust = match roots.as_deref() {
        None if !verifies => Trust::Anyone,
        None | Some("system") => Trust::System,
        Some(path) => Trust::File(Path::new(path)),
    };

    let mut config: Config = format!("{before}{place}?{}", options.join("&")).parse().map_err(|error| {
        // An unknown option may be the rest of a password.
        let cause = std::error::Error::source(&error).filter(|_| !query.contains("password="));
        cause.map_or_else(|| anyhow!("it cannot be read; in a password, write & as %26"), |cause| anyhow!("{cause}"))
    })?;
    if config.get_hosts().is_empty() && config.get_hostaddrs().is_empty() {
        bail!("it names no host");
    }
    if let (None, Ok(password)) = (config.get_password(), std::env::var("PGPASSWORD")) {
        config.password(password);
    }
    if config.get_application_name().is_none() {
        config.application_name("boardroom");
    }
    // The default is to notice after two hours that the other end has vanished.
    config.connect_timeout(PATIENCE / 2).tcp_user_timeout(PATIENCE).keepalives_idle(Duration::from_secs(10));
    Ok(Database { config, tls: connector(trust)? })
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (config, ports) = (&self.config, self.config.get_ports());
        let host = |(index, host): (usize, &Host)| {
            let port = ports.get(index).or(ports.first()).unwrap_or(&5432);
            match host {
                Host::Tcp(name) if name.contains(':') => format!("[{name}]:{port}"),
                Host::Tcp(name) => format!("{name}:{port}"),
                #[cfg(unix)]
                Host::Unix(folder) => format!("[{}]:{port}", folder.display()),
            }
        };
        let hosts = Vec::from_iter(config.get_hosts().iter().enumerate().map(host)).join(",");
        let user = config.get_user().map(|user| format!("{user}@")).unwrap_or_default();
        write!(f, "postgres://{user}{hosts}/{}", config.get_dbname().unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(url: &str) -> String {
        Database::parse(url).map_or_else(|error| format!("{error:#}"), |database| database.to_string())
    }

    #[test]
    fn a_url_is_shown_or_refused_without_its_password() {
        for (url, said) in [
            (" postgresql://ann:hush@db/games\n", "postgres://ann@db:5432/games"),
            ("postgres://ann:hush%40hush@a:1,[::1]:2/games?sslmode=require", "postgres://ann@a:1,[::1]:2/games"),
            ("postgres://ann:hush/hush?hush#hush@db/games", "postgres://ann@db:5432/games"),
            ("postgres://db/games?user=ann&password=hush", "postgres://ann@db:5432/games"),
            ("postgres://ann:hush@hush@db/games", "write @ as %40"),
            ("postgres://db/games?password=hush@hush", "write @ as %40"),
            ("postgres://db/games?password=hush&hush=1", "write & as %26"),
            ("postgres://db/games?sslmode=disable&sslrootcert=none", "postgres://db:5432/games"),
            ("postgres://ann:hush/games", "invalid value for option `port`"),
            ("postgres://ann:hush@db/games?sslmode=sure", "invalid value for option `sslmode`"),
            ("postgres://ann:hush@db/games?sslrootcert=no%20file", "cannot read the certificates in no file"),
            ("postgres://ann:hush@/games", "it names no host"),
            ("mysql://ann:hush@db/games", "it does not begin with postgres://"),
        ] {
            assert!(shown(url).contains(said) && !shown(url).contains("hush"), "{url}: {}", shown(url));
        }
    }
}
