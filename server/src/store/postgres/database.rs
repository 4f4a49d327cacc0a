//! Reading `--database`. Nothing here lets a password into a message.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use boardroom_shared::text::quote;
use rand::seq::SliceRandom;
use tokio_postgres::Config;
use tokio_postgres::config::{Host, LoadBalanceHosts};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::PATIENCE;
use super::options::ConnectionOptions;
use super::tls::{self, Identity, Trust};

const EXAMPLE: &str = "postgres://user:password@host/name";

/// Options that make no difference here.
const IGNORED: [&str; 7] = [
    "client_encoding",
    "gssdelegation",
    "gsslib",
    "krbsrvname",
    "ssl_max_protocol_version",
    "sslcompression",
    "sslsni",
];
/// Options of libpq's that would make one, and so must not be ignored.
const UNSUPPORTED: [&str; 9] = [
    "passfile",
    "replication",
    "require_auth",
    "requirepeer",
    "service",
    "sslcertmode",
    "sslcrl",
    "sslcrldir",
    "sslpassword",
];

/// Where a database is, and how to get in. It is displayed without the password.
pub struct Database {
    /// One for each host, in the order that they are tried.
    pub(super) hosts: Vec<Config>,
    pub(super) tls: MakeRustlsConnect,
}

impl Database {
    pub fn parse(text: &str) -> Result<Self> {
        Self::parse_with(text, |name| std::env::var(name).ok())
    }

    fn parse_with(text: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Self> {
        let mut options =
            ConnectionOptions::read(text.trim()).with_context(|| format!("--database must be like {EXAMPLE}"))?;
        // An unknown option may be the rest of a password.
        let may_name_options = !text.contains("password");
        read_synonyms(&mut options);
        let names_roots = options.has("sslrootcert");
        options.add_variables(&variable);
        read_synonyms(&mut options);

        let own_files = variable("HOME").map(|home| Path::new(&home).join(".postgresql"));
        let read = || {
            let tls = read_tls(&mut options, names_roots, own_files.as_deref())?;
            drop_extras(&mut options)?;
            anyhow::Ok(Self { hosts: read_hosts(options, may_name_options)?, tls })
        };
        read().context("--database, or a PG variable, cannot be used")
    }
}

/// Says in tokio-postgres's words what libpq has other words for.
fn read_synonyms(options: &mut ConnectionOptions) {
    let is_demanded =
        [("ssl", "true"), ("requiressl", "1")].map(|(key, yes)| options.take(key).as_deref() == Some(yes));
    if is_demanded.contains(&true) && !options.has("sslmode") {
        options.set("sslmode", "require");
    }
    for (theirs, ours) in
        [("keepalives_count", "keepalives_retries"), ("fallback_application_name", "application_name")]
    {
        if let (Some(value), false) = (options.take(theirs), options.has(ours)) {
            options.set(ours, &value);
        }
    }
    if let Some(wanted) = options.take("target_session_attrs") {
        options.set("target_session_attrs", if wanted == "primary" { "read-write" } else { &wanted });
    }
}

/// tokio-postgres leaves certificates to us, and knows only the modes that say whether to use TLS.
fn read_tls(options: &mut ConnectionOptions, names_roots: bool, own_files: Option<&Path>) -> Result<MakeRustlsConnect> {
    let mode = options.take("sslmode").unwrap_or("prefer".into());
    let mut file = |key, usual| {
        let usual = || own_files.map(|folder| folder.join(usual)).filter(|path| path.is_file());
        options.take(key).map(PathBuf::from).or_else(usual)
    };
    let certificate = file("sslcert", "postgresql.crt");
    let key = file("sslkey", "postgresql.key");
    let roots = file("sslrootcert", "root.crt");
    let trust = match (mode.as_str(), roots) {
        ("disable", _) => {
            options.set("sslmode", "disable");
            return tls::connector(Trust::Anyone, None);
        }
        (_, Some(roots)) if roots == Path::new("system") => Trust::System,
        ("verify-ca" | "verify-full", None) => Trust::System,
        ("verify-ca", Some(path)) => Trust::File { path, checks_name: false },
        ("verify-full", Some(path)) => Trust::File { path, checks_name: true },
        ("allow" | "prefer" | "require", Some(path)) if names_roots => Trust::File { path, checks_name: true },
        ("require", Some(path)) => Trust::File { path, checks_name: false },
        ("allow" | "prefer" | "require", _) => Trust::Anyone,
        _ => bail!("invalid value for option `sslmode`"),
    };
    let is_demanded = mode == "require" || !matches!(trust, Trust::Anyone);
    options.set("sslmode", if is_demanded { "require" } else { "prefer" });
    let identity = match (certificate, key) {
        (Some(certificate), Some(key)) => Some(Identity { certificate, key }),
        (Some(_), None) => bail!("sslcert needs sslkey"),
        (None, _) => None,
    };
    tls::connector(trust, identity)
}

fn drop_extras(options: &mut ConnectionOptions) -> Result<()> {
    for key in IGNORED {
        options.take(key);
    }
    if let Some(key) = UNSUPPORTED.into_iter().find(|key| options.has(key)) {
        bail!("Boardroom does not support the option `{key}`");
    }
    for (key, unmet) in [("gssencmode", "require"), ("ssl_min_protocol_version", "TLSv1.3")] {
        ensure!(options.take(key).as_deref() != Some(unmet), "Boardroom does not support {key}={unmet}");
    }
    Ok(())
}

fn read_hosts(mut options: ConnectionOptions, may_name_options: bool) -> Result<Vec<Config>> {
    let mut list = |key| Vec::from_iter(options.take(key).unwrap_or_default().split(',').map(String::from));
    let names = list("host");
    let addresses = list("hostaddr");
    let ports = list("port");
    let count = names.len().max(addresses.len());
    ensure!([1, count].contains(&ports.len()), "it has {} ports for {count} hosts", ports.len());

    let mut hosts = Vec::new();
    for index in 0..count {
        let address = addresses.get(index).map_or("", String::as_str);
        let name = names.get(index).map_or("", String::as_str);
        options.set("hostaddr", address);
        options.set("host", [name, address, local_host()].into_iter().find(|host| !host.is_empty()).unwrap_or(name));
        options.set("port", ports.get(index).unwrap_or(&ports[0]));
        hosts.push(configure(&options, may_name_options)?);
    }
    if hosts[0].get_load_balance_hosts() == LoadBalanceHosts::Random {
        hosts.shuffle(&mut rand::rng());
    }
    Ok(hosts)
}

/// Where Debian, Red Hat and PostgreSQL's own builds keep the socket.
fn local_host() -> &'static str {
    match cfg!(unix) {
        true if Path::new("/var/run/postgresql").is_dir() => "/var/run/postgresql",
        true => "/tmp",
        false => "localhost",
    }
}

fn configure(options: &ConnectionOptions, may_name_options: bool) -> Result<Config> {
    let mut keywords = String::new();
    for (key, value) in options.iter() {
        let keyword = format!("{key}='{}' ", value.replace('\\', "\\\\").replace('\'', "\\'"));
        keyword.parse::<Config>().map_err(|error| {
            let cause = std::error::Error::source(&error).map(ToString::to_string).unwrap_or_default();
            match cause.starts_with("invalid value") {
                true => anyhow!(cause),
                false if may_name_options => anyhow!("there is no option {}", quote(key)),
                false => anyhow!("an option is unknown; in a password, write & as %26"),
            }
        })?;
        keywords.push_str(&keyword);
    }
    let mut config: Config = keywords.parse()?;
    if config.get_application_name().is_none() {
        config.application_name("boardroom");
    }
    // The default is to notice after two hours that the other end has vanished.
    config.connect_timeout(PATIENCE / 2).tcp_user_timeout(PATIENCE).keepalives_idle(Duration::from_secs(10));
    Ok(config)
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let address = |config: &Config| {
            let port = config.get_ports().first().unwrap_or(&5432);
            match &config.get_hosts()[0] {
                Host::Tcp(name) if name.contains(':') => format!("[{name}]:{port}"),
                Host::Tcp(name) => format!("{name}:{port}"),
                #[cfg(unix)]
                Host::Unix(folder) => format!("[{}]:{port}", folder.display()),
            }
        };
        let addresses = Vec::from_iter(self.hosts.iter().map(address)).join(",");
        let first = &self.hosts[0];
        let user = first.get_user().map(|user| format!("{user}@")).unwrap_or_default();
        write!(f, "postgres://{user}{addresses}/{}", first.get_dbname().unwrap_or_default())
    }
}

#[cfg(test)]
mod tests;
