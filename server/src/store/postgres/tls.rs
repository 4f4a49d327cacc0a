//! TLS to the database. As with `psql`, its certificate is checked only if the URL asks for that.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use tokio_postgres_rustls::MakeRustlsConnect;

/// Who may vouch for the database.
pub enum Trust<'a> {
    Anyone,
    System,
    File(&'a Path),
}

pub fn connector(trust: Trust) -> Result<MakeRustlsConnect> {
    #[allow(deprecated, reason = "the other provider needs a far larger build")]
    let provider = rustls::crypto::ring::default_provider();
    let unchecked = Arc::new(Unchecked(provider.signature_verification_algorithms));
    let builder = ClientConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions()?;
    let builder = match trust {
        Trust::Anyone => builder.dangerous().with_custom_certificate_verifier(unchecked),
        Trust::System => builder.with_root_certificates(
            roots(rustls_native_certs::load_native_certs().certs).context("cannot read the system's certificates")?,
        ),
        Trust::File(path) => {
            let read = || roots(CertificateDer::pem_file_iter(path)?.collect::<Result<_, _>>()?);
            let roots = read().with_context(|| format!("cannot read the certificates in {}", path.display()))?;
            builder.with_root_certificates(roots)
        }
    };
    Ok(MakeRustlsConnect::new(builder.with_no_client_auth()))
}

fn roots(certificates: Vec<CertificateDer>) -> Result<RootCertStore> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(certificates);
    ensure!(!roots.is_empty(), "there are none");
    Ok(roots)
}

/// Takes any certificate whose key the other end holds.
#[derive(Debug)]
struct Unchecked(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for Unchecked {
    fn verify_server_cert(
        &self,
        _: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
