//! Following the files that `--tls-cert` and `--tls-key` name.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use boardroom_shared::text::without_os_error;

use super::certificate::{Certificate, Current, PemFile};

const INTERVAL: Duration = Duration::from_millis(500);

/// What the two files held at one moment, or why they could not be read. Comparing contents, and not times, notices a
/// file however it was replaced: in place, by a rename, or by a link that now points elsewhere.
type Reading = Result<[PemFile; 2], String>;

pub struct Watcher {
    chain: PathBuf,
    key: PathBuf,
    /// The reading that was last used or complained of.
    judged: Reading,
    current: Arc<Current>,
}

impl Watcher {
    /// Puts the certificate to use, or says what is wrong with it.
    pub fn open(chain: &Path, key: &Path, current: Arc<Current>) -> Result<Self> {
        let watcher = Self { chain: chain.into(), key: key.into(), judged: read(chain, key), current };
        watcher.adopt()?;
        Ok(watcher)
    }

    /// Blocks for good.
    pub fn keep_reading(mut self) {
        let mut previous = self.judged.clone();
        loop {
            std::thread::sleep(INTERVAL);
            let reading = read(&self.chain, &self.key);
            // Files that have only just changed may be in the middle of being replaced.
            if reading == previous && reading != self.judged {
                self.judged = reading.clone();
                if let Err(error) = self.adopt() {
                    tracing::warn!(cause = ?error.to_string(), "keeping the old certificate");
                }
            }
            previous = reading;
        }
    }

    fn adopt(&self) -> Result<()> {
        let [chain, key] = self.judged.clone().map_err(anyhow::Error::msg)?;
        let certificate = Certificate::new(&chain, &key)?;
        self.current.set(certificate.clone());
        tracing::info!(file = self.chain.to_str(), expires = certificate.expiry(), "loaded a certificate");
        if certificate.validity().is_some_and(|validity| !validity.contains(&SystemTime::now())) {
            tracing::warn!(
                file = self.chain.to_str(),
                "the certificate has expired or is not valid yet, so clients will refuse it"
            );
        }
        Ok(())
    }
}

fn read(chain: &Path, key: &Path) -> Reading {
    let read_one = |path| PemFile::read(path).map_err(|error| without_os_error(&format!("{error:#}")));
    Ok([read_one(chain)?, read_one(key)?])
}
