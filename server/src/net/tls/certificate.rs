//! A certificate with its key: reading one from PEM, and holding the one in use.

use std::fs;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow, bail, ensure};
use rustls::client::verify_server_name;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName};
use rustls::server::{ClientHello, ParsedCertificate, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use x509_cert::TbsCertificate;
use x509_cert::der::Decode;
use x509_cert::ext::pkix::SubjectAltName;
use x509_cert::ext::pkix::name::GeneralName;

use crate::crypto;

const MOST_BYTES: u64 = 1 << 20;

/// What a file held, and its name for complaints.
#[derive(Clone, PartialEq)]
pub struct PemFile {
    pub path: PathBuf,
    pub text: String,
}

impl PemFile {
    pub fn read(path: &Path) -> Result<Self> {
        let read = || {
            let metadata = fs::metadata(path)?;
            if !metadata.is_file() {
                return Err(io::Error::other("it is not a file"));
            }
            if metadata.len() > MOST_BYTES {
                return Err(io::Error::other("it is over 1 MiB, which no certificate or key is"));
            }
            fs::read(path)
        };
        let bytes = read().with_context(|| format!("cannot read {}", path.display()))?;
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned();
        Ok(Self { path: path.into(), text })
    }

    /// There is at least one.
    pub fn certificates(&self) -> Result<Vec<CertificateDer<'static>>> {
        self.check_form()?;
        let path = self.path.display();
        let found: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(self.text.as_bytes()).collect();
        let found = found.map_err(|_| self.damaged())?;
        ensure!(!found.is_empty(), "{path} holds no certificate");
        Ok(found)
    }

    fn key(&self) -> Result<PrivateKeyDer<'static>> {
        self.check_form()?;
        let path = self.path.display();
        ensure!(self.has_key(), "{path} holds no private key; name the file that does with --tls-key");
        ensure!(!self.text.contains("BEGIN OPENSSH"), "{path} holds a key for SSH, and not the certificate's");
        PrivateKeyDer::from_pem_slice(self.text.as_bytes()).map_err(|_| self.damaged())
    }

    fn check_form(&self) -> Result<()> {
        let path = self.path.display();
        ensure!(!self.text.trim().is_empty(), "{path} is empty");
        ensure!(
            self.text.contains("-----BEGIN "),
            "{path} is not PEM, which is text with a line that starts -----BEGIN"
        );
        let is_encrypted = ["BEGIN ENCRYPTED", "Proc-Type: 4,ENCRYPTED"].iter().any(|mark| self.text.contains(mark));
        ensure!(
            !is_encrypted,
            "the key in {path} is encrypted; `openssl pkey -in {path}` prints it without its passphrase"
        );
        Ok(())
    }

    fn damaged(&self) -> anyhow::Error {
        anyhow!("{} is cut short or damaged", self.path.display())
    }

    fn has_key(&self) -> bool {
        self.text.contains("PRIVATE KEY-----")
    }

    fn has_certificate(&self) -> bool {
        self.text.contains("BEGIN CERTIFICATE-----")
    }
}

/// A chain of certificates, and the key that fits the first.
#[derive(Clone, Debug)]
pub struct Certificate(Arc<CertifiedKey>);

impl Certificate {
    /// The two may be one file.
    pub fn new(chain_file: &PemFile, key_file: &PemFile) -> Result<Self> {
        let (chain_path, key_path) = (chain_file.path.display(), key_file.path.display());
        if chain_file.has_key() && !chain_file.has_certificate() && key_file.has_certificate() {
            bail!("{chain_path} holds a key and {key_path} a certificate; swap --tls-cert and --tls-key");
        }
        let chain = chain_file.certificates()?;
        let key = crypto::provider().key_provider.load_private_key(key_file.key()?).map_err(|_| {
            anyhow!("the key in {key_path} must be RSA of 2048 to 4096 bits, ECDSA on P-256 or P-384, or Ed25519")
        })?;
        ensure!(
            ParsedCertificate::try_from(&chain[0]).is_ok(),
            "the first certificate in {chain_path} is damaged, or older than X.509 version 3"
        );
        let fits =
            |one: &CertificateDer<'static>| CertifiedKey::new(vec![one.clone()], key.clone()).keys_match().is_ok();
        match chain.iter().position(fits) {
            Some(0) => Ok(Self(Arc::new(CertifiedKey::new(chain, key)))),
            Some(_) => bail!("the server's own certificate must come first in {chain_path}, before its issuers'"),
            None => bail!("the key in {key_path} does not match the certificate in {chain_path}"),
        }
    }

    /// Whether a client would take it for this name or address.
    pub fn covers(&self, host: &str) -> bool {
        match (ParsedCertificate::try_from(&self.0.cert[0]), ServerName::try_from(host)) {
            (Ok(certificate), Ok(name)) => verify_server_name(&certificate, &name).is_ok(),
            _ => false,
        }
    }

    pub fn names(&self) -> Vec<String> {
        let extension = self.details().and_then(|details| details.get::<SubjectAltName>().ok().flatten());
        let names = extension.into_iter().flat_map(|(_, names)| names.0);
        let domain = |name| match name {
            GeneralName::DnsName(name) => Some(name.to_string()),
            _ => None,
        };
        names.filter_map(domain).collect()
    }

    pub fn validity(&self) -> Option<Range<SystemTime>> {
        let validity = self.details()?.validity;
        Some(validity.not_before.to_system_time()..validity.not_after.to_system_time())
    }

    /// The end of its validity, for the log.
    pub fn expiry(&self) -> Option<String> {
        Some(humantime::format_rfc3339_seconds(self.validity()?.end).to_string())
    }

    /// This parser is stricter than clients are, so a certificate that it refuses is served all the same.
    fn details(&self) -> Option<TbsCertificate> {
        Some(x509_cert::Certificate::from_der(&self.0.cert[0]).ok()?.tbs_certificate)
    }
}

/// The certificate for new connections. There is none until an authority has issued the first.
#[derive(Debug, Default)]
pub struct Current(RwLock<Option<Certificate>>);

impl Current {
    pub fn get(&self) -> Option<Certificate> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn set(&self, certificate: Certificate) {
        *self.0.write().unwrap_or_else(PoisonError::into_inner) = Some(certificate);
    }
}

impl ResolvesServerCert for Current {
    fn resolve(&self, _: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        Some(self.get()?.0)
    }
}
