//! The options of a connection, from a URL or keywords and then from the environment, as libpq reads them.
//!
//! tokio-postgres reads both forms too, but it stops at the options for certificates and ignores the environment.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use percent_encoding::percent_decode_str;

const VARIABLES: [(&str, &str); 22] = [
    ("application_name", "PGAPPNAME"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("dbname", "PGDATABASE"),
    ("gssencmode", "PGGSSENCMODE"),
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("load_balance_hosts", "PGLOADBALANCEHOSTS"),
    ("options", "PGOPTIONS"),
    ("password", "PGPASSWORD"),
    ("port", "PGPORT"),
    ("require_auth", "PGREQUIREAUTH"),
    ("requiressl", "PGREQUIRESSL"),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION"),
    ("sslcert", "PGSSLCERT"),
    ("sslcrl", "PGSSLCRL"),
    ("sslcrldir", "PGSSLCRLDIR"),
    ("sslkey", "PGSSLKEY"),
    ("sslmode", "PGSSLMODE"),
    ("sslnegotiation", "PGSSLNEGOTIATION"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
    ("user", "PGUSER"),
];

#[derive(Default)]
pub struct ConnectionOptions(BTreeMap<String, String>);

impl ConnectionOptions {
    pub fn read(text: &str) -> Result<Self> {
        let mut options = Self::default();
        match text.strip_prefix("postgres://").or_else(|| text.strip_prefix("postgresql://")) {
            Some(url) => options.read_url(url)?,
            None => options.read_keywords(text)?,
        }
        Ok(options)
    }

    /// Fills in what has not been said.
    pub fn add_variables(&mut self, variable: impl Fn(&str) -> Option<String>) {
        for (key, name) in VARIABLES {
            if let (false, Some(value)) = (self.has(key), variable(name)) {
                self.set(key, &value);
            }
        }
    }

    /// An option that is empty is not there.
    pub fn set(&mut self, key: &str, value: &str) {
        if value.is_empty() {
            self.0.remove(key);
        } else {
            self.0.insert(key.into(), value.into());
        }
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub fn take(&mut self, key: &str) -> Option<String> {
        self.0.remove(key)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// `user:password@host:port,host:port/name?key=value&key=value`, where any part may be left out.
    fn read_url(&mut self, url: &str) -> Result<()> {
        let (login, rest) = url.split_once('@').unwrap_or(("", url));
        // Otherwise a part of the password would be taken for the host, and printed.
        let is_in_query = login.split_once('?').is_some_and(|(_, query)| query.contains('='));
        ensure!(!rest.contains('@') && !is_in_query, "in a name or a password, write @ as %40 and ? as %3F");
        let (user, password) = login.split_once(':').unwrap_or((login, ""));
        let (place, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (addresses, name) = place.split_once('/').unwrap_or((place, ""));
        let (hosts, ports): (Vec<_>, Vec<_>) = addresses.split(',').map(host_and_port).unzip();

        self.set_encoded("user", user)?;
        self.set_encoded("password", password)?;
        self.set_encoded("host", &hosts.join(","))?;
        if ports.iter().any(|port| !port.is_empty()) {
            self.set_encoded("port", &ports.join(","))?;
        }
        self.set_encoded("dbname", name)?;
        for option in query.split('&').filter(|option| !option.is_empty()) {
            let (key, value) = option.split_once('=').context("an option has no =; in a password, write & as %26")?;
            self.set_encoded(key, value)?;
        }
        Ok(())
    }

    fn set_encoded(&mut self, key: &str, value: &str) -> Result<()> {
        let value = percent_decode_str(value).decode_utf8().ok().context("it is not UTF-8; write % as %25")?;
        self.set(key, &value);
        Ok(())
    }

    /// `key=value key = 'another value'`.
    fn read_keywords(&mut self, mut text: &str) -> Result<()> {
        let is_word = |key: &str| key.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_');
        while !text.is_empty() {
            let (key, rest) = text
                .split_once('=')
                .filter(|(key, _)| is_word(key.trim_end()))
                .context("it does not begin with postgres://, and is not a list of key=value")?;
            let (value, rest) = keyword_value(rest.trim_start())?;
            self.set(key.trim_end(), &value);
            text = rest.trim_start();
        }
        Ok(())
    }
}

/// `host:port` or `[IPv6]:port`.
fn host_and_port(address: &str) -> (&str, &str) {
    match address.strip_prefix('[').and_then(|address| address.split_once(']')) {
        Some((host, port)) => (host, port.trim_start_matches(':')),
        None => address.split_once(':').unwrap_or((address, "")),
    }
}

/// A value, which ends at a space unless it is in quotes, and what follows it.
fn keyword_value(text: &str) -> Result<(String, &str)> {
    let is_quoted = text.starts_with('\'');
    let mut letters = text[usize::from(is_quoted)..].chars();
    let mut value = String::new();
    while let Some(letter) = letters.next() {
        let is_end = if is_quoted { letter == '\'' } else { letter.is_whitespace() };
        match letter {
            '\\' => value.extend(letters.next()),
            _ if is_end => return Ok((value, letters.as_str())),
            _ => value.push(letter),
        }
    }
    ensure!(!is_quoted, "a quote is not closed");
    Ok((value, ""))
}
