//! TLS to the database. As with `psql`, its certificate is checked only if that is asked for.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rustls::ClientConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::verifier::{Authorities, Verifier};
use crate::crypto;

/// Who may vouch for the database.
pub enum Trust {
    Anyone,
    System,
    File { path: PathBuf, checks_name: bool },
}

/// The files with which this server shows the database who it is.
pub struct Identity {
    pub certificate: PathBuf,
    pub key: PathBuf,
}

pub fn connector(trust: Trust, identity: Option<Identity>) -> Result<MakeRustlsConnect> {
    let provider = crypto::provider();
    let authorities = match trust {
        Trust::Anyone => None,
        Trust::System => {
            let certificates = rustls_native_certs::load_native_certs().certs;
            ensure!(!certificates.is_empty(), "the system has no certificates; name some with sslrootcert");
            Some(Authorities::new(certificates, true))
        }
        Trust::File { path, checks_name } => Some(Authorities::new(certificates(&path)?, checks_name)),
    };
    let verifier = Verifier { authorities, algorithms: provider.signature_verification_algorithms };
    let builder = ClientConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions()?;
    let builder = builder.dangerous().with_custom_certificate_verifier(Arc::new(verifier));
    let mut config = match identity {
        None => builder.with_no_client_auth(),
        Some(Identity { certificate, key }) => {
            let secret = PrivateKeyDer::from_pem_file(&key)
                .with_context(|| format!("cannot read the key in {}, which must have no passphrase", key.display()))?;
            builder
                .with_client_auth_cert(certificates(&certificate)?, secret)
                .with_context(|| format!("cannot use the certificate in {}", certificate.display()))?
        }
    };
    // `sslnegotiation=direct` needs this.
    config.alpn_protocols = vec![b"postgresql".into()];
    Ok(MakeRustlsConnect::new(config))
}

fn certificates(path: &Path) -> Result<Vec<CertificateDer<'static>>> {
    let read = || {
        let certificates: Vec<_> = CertificateDer::pem_file_iter(path)?.collect::<Result<_, _>>()?;
        ensure!(!certificates.is_empty(), "there are none");
        Ok(certificates)
    };
    read().with_context(|| format!("cannot read the certificates in {}", path.display()))
}
