//! Getting and renewing the certificate for `--domain`, by ACME (RFC 8555).
//!
//! This module says when. `order` asks the authority through a `caller`, `folder` keeps what it gives, and `failure`
//! says what the host can do when it gives nothing.

mod caller;
mod failure;
mod folder;
mod order;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use boardroom_shared::text::without_os_error;
use tokio::time::sleep;
use url::Url;

use self::caller::Caller;
use self::failure::Failure;
use self::folder::Folder;
pub use self::order::Challenges;
use super::certificate::{Certificate, Current, PemFile};
use crate::settings::TlsFlags;

/// Timers stand still while a machine sleeps, so the date is looked at this often.
const LONGEST_NAP: Duration = Duration::from_secs(600);

pub struct Renewer {
    domains: Vec<String>,
    directory: Url,
    contact: Option<String>,
    caller: Caller,
    folder: Folder,
    current: Arc<Current>,
    challenges: Arc<Challenges>,
}

impl Renewer {
    /// Puts the certificate that was kept to use, if there is one.
    pub fn open(flags: &TlsFlags, data: &Path, current: Arc<Current>, challenges: Arc<Challenges>) -> Result<Self> {
        let caller = Caller::new(flags.acme_root.as_deref())?;
        let folder = Folder::open(data, &flags.acme_directory)?;
        match folder.certificate() {
            Ok(Some(certificate)) => {
                tracing::info!(expires = certificate.expiry(), "loaded a certificate");
                current.set(certificate);
            }
            Ok(None) => {}
            Err(error) => tracing::warn!(cause = ?describe(&error), "the kept certificate will be replaced"),
        }
        let mut domains = flags.domains.clone();
        domains.sort();
        domains.dedup();
        let (directory, contact) = (flags.acme_directory.clone(), flags.acme_contact.clone());
        Ok(Self { domains, directory, contact, caller, folder, current, challenges })
    }

    pub async fn keep_renewing(self) {
        let mut wait = Duration::ZERO;
        loop {
            while let Some(left) = self.time_until_renewal() {
                sleep(left.min(LONGEST_NAP)).await;
            }
            tracing::info!(domains = self.domains.join(","), authority = %self.directory, "asking for a certificate");
            let Err(failure) = self.renew().await else {
                wait = Duration::ZERO;
                continue;
            };
            wait = failure.next_wait(wait, self.caller.take_requested_wait());
            tracing::error!(
                cause = ?failure.to_string(),
                advice = failure.advice(),
                next_try_in = %humantime::format_duration(wait),
                old_one_expires = self.current.get().and_then(|certificate| certificate.expiry()),
                "cannot get a certificate"
            );
            sleep(wait).await;
        }
    }

    /// It is `None` once two thirds of the certificate's life have passed, or if there is none for all the names.
    fn time_until_renewal(&self) -> Option<Duration> {
        let is_enough = |certificate: &Certificate| self.domains.iter().all(|name| certificate.covers(name));
        let validity = self.current.get().filter(is_enough)?.validity()?;
        let life = validity.end.duration_since(validity.start).ok()?;
        (validity.end - life / 3).duration_since(SystemTime::now()).ok()
    }

    async fn renew(&self) -> Result<(), Failure> {
        let text = self.order().await?;
        let file = PemFile { path: "the authority's answer".into(), text };
        let certificate = Certificate::new(&file, &file).map_err(Failure::Unusable)?;
        if let Err(error) = self.folder.keep_certificate(&file.text) {
            tracing::error!(cause = ?describe(&error), "the certificate is not kept, so a restart will ask for another");
        }
        self.current.set(certificate.clone());
        tracing::info!(expires = certificate.expiry(), "got a certificate");
        // Otherwise a wrong clock would order certificates without a pause.
        self.time_until_renewal().map(drop).ok_or(Failure::AlreadyDue)
    }
}

/// An error with its causes.
fn describe(error: &anyhow::Error) -> String {
    without_os_error(&format!("{error:#}"))
}
