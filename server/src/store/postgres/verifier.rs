//! Checking the database's certificate as `psql` does.
//!
//! The web's rules are stricter. They refuse a certificate that vouches for itself, one of version 1, and one that
//! has its host's name only as its common name, and PostgreSQL's manual shows how to make all three.

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature_with_raw_key};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};
use x509_cert::der::oid::db::rfc4519::COMMON_NAME;
use x509_cert::der::{Decode, Encode};
use x509_cert::ext::pkix::SubjectAltName;
use x509_cert::{Certificate, TbsCertificate, Version};

#[derive(Debug)]
pub struct Verifier {
    /// With none, any certificate is taken whose key the other end holds.
    pub authorities: Option<Authorities>,
    pub algorithms: WebPkiSupportedAlgorithms,
}

#[derive(Debug)]
pub struct Authorities {
    /// The database may show one of these very certificates, or one that they have signed.
    certificates: Vec<CertificateDer<'static>>,
    roots: RootCertStore,
    checks_name: bool,
}

impl Authorities {
    pub fn new(certificates: Vec<CertificateDer<'static>>, checks_name: bool) -> Self {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(certificates.clone());
        Self { certificates, roots, checks_name }
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        intermediates: &[CertificateDer],
        host: &ServerName,
        _: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Some(authorities) = &self.authorities else { return Ok(ServerCertVerified::assertion()) };
        let fields = fields(certificate)?;
        if authorities.certificates.contains(certificate) {
            check_dates(&fields, now)?;
        } else if fields.version == Version::V1 {
            return Err(Error::General(
                "the database's certificate is of version 1, which is trusted only if it is itself in sslrootcert; \
                 put it there, or issue it again with a subjectAltName"
                    .into(),
            ));
        } else {
            let parsed = ParsedCertificate::try_from(certificate)?;
            let roots = &authorities.roots;
            verify_server_cert_signed_by_trust_anchor(&parsed, roots, intermediates, now, self.algorithms.all)?;
        }
        if authorities.checks_name {
            check_name(certificate, &fields, host)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        if fields(certificate)?.version == Version::V1 {
            return Err(Error::General("the database's certificate is of version 1, which needs TLS 1.3".into()));
        }
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let key = fields(certificate)?.subject_public_key_info.to_der().map_err(|_| CertificateError::BadEncoding)?;
        verify_tls13_signature_with_raw_key(message, &key.into(), signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

fn fields(certificate: &CertificateDer) -> Result<TbsCertificate, CertificateError> {
    Ok(Certificate::from_der(certificate).map_err(|_| CertificateError::BadEncoding)?.tbs_certificate)
}

fn check_dates(fields: &TbsCertificate, now: UnixTime) -> Result<(), CertificateError> {
    if now.as_secs() < fields.validity.not_before.to_unix_duration().as_secs() {
        return Err(CertificateError::NotValidYet);
    }
    if now.as_secs() > fields.validity.not_after.to_unix_duration().as_secs() {
        return Err(CertificateError::Expired);
    }
    Ok(())
}

/// The common name counts only if there are no alternative names.
fn check_name(certificate: &CertificateDer, fields: &TbsCertificate, host: &ServerName) -> Result<(), Error> {
    let is_named = if matches!(fields.get::<SubjectAltName>(), Ok(None)) {
        let attributes = fields.subject.0.iter().flat_map(|part| part.0.iter());
        let mut names = attributes.filter(|attribute| attribute.oid == COMMON_NAME);
        names.any(|name| covers(&String::from_utf8_lossy(name.value.value()), &host.to_str()))
    } else {
        verify_server_name(&ParsedCertificate::try_from(certificate)?, host).is_ok()
    };
    if is_named {
        return Ok(());
    }
    let host = host.to_str();
    Err(Error::General(format!("the database's certificate is not for {host}; sslmode=verify-ca would not check that")))
}

/// A `*` stands for the first label of the host.
fn covers(name: &str, host: &str) -> bool {
    match (name.strip_prefix("*."), host.split_once('.')) {
        (Some(domain), Some((_, host_domain))) => domain.eq_ignore_ascii_case(host_domain),
        _ => name.eq_ignore_ascii_case(host),
    }
}
