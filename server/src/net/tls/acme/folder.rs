//! The account and the certificate, kept in the data folder where only its owner can read them.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use instant_acme::AccountCredentials;
use tempfile::NamedTempFile;
use url::{Position, Url};

use crate::net::tls::certificate::{Certificate, PemFile};

const ACCOUNT: &str = "account.json";
/// It holds the key too, so that one rename replaces both.
const CERTIFICATE: &str = "certificate.pem";

pub struct Folder(PathBuf);

impl Folder {
    /// Each authority has its own, so a certificate from a trial with one is not served after a move to another.
    pub fn open(data: &Path, directory: &Url) -> Result<Self> {
        let authority = &directory[Position::BeforeHost..Position::AfterPath];
        let path = data.join("acme").join(authority.replace(|c: char| !c.is_ascii_alphanumeric() && c != '.', "-"));
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        // A server that could keep nothing would ask for a certificate at every start, and soon be refused.
        let trial = builder.recursive(true).create(&path).and_then(|()| tempfile::tempfile_in(&path));
        trial.with_context(|| format!("cannot keep certificates in {}", path.display()))?;
        Ok(Self(path))
    }

    pub fn account(&self) -> Result<Option<AccountCredentials>> {
        let path = self.0.join(ACCOUNT);
        if !path.exists() {
            return Ok(None);
        }
        let json = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let credentials = serde_json::from_slice(&json).ok();
        if credentials.is_none() {
            tracing::warn!(file = path.to_str(), "the account is damaged, and will be replaced");
        }
        Ok(credentials)
    }

    pub fn keep_account(&self, credentials: &AccountCredentials) -> Result<()> {
        self.write(ACCOUNT, &serde_json::to_string(credentials)?)
    }

    pub fn forget_account(&self) -> Result<()> {
        let path = self.0.join(ACCOUNT);
        fs::remove_file(&path).with_context(|| format!("cannot delete {}", path.display()))
    }

    pub fn certificate(&self) -> Result<Option<Certificate>> {
        let path = self.0.join(CERTIFICATE);
        if !path.exists() {
            return Ok(None);
        }
        let file = PemFile::read(&path)?;
        Certificate::new(&file, &file).map(Some)
    }

    pub fn keep_certificate(&self, pem: &str) -> Result<()> {
        self.write(CERTIFICATE, pem)
    }

    /// The file is replaced whole or not at all, and its mode is 0600.
    fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.0.join(name);
        let write = || -> io::Result<()> {
            let mut file = NamedTempFile::new_in(&self.0)?;
            file.write_all(text.as_bytes())?;
            file.as_file().sync_all()?;
            file.persist(&path)?;
            Ok(())
        };
        tokio::task::block_in_place(write).with_context(|| format!("cannot write {}", path.display()))
    }
}
