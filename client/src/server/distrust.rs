//! Why a server that answered could not be trusted, in words that say what to do.

use std::error::Error;
use std::io;

use rustls::{AlertDescription, CertificateError};

/// What is wrong with a server's certificate, if that is why a request failed. It ends a sentence about the server.
pub fn explain(error: &(dyn Error + 'static)) -> Option<&'static str> {
    Some(match tls_error(error)? {
        rustls::Error::InvalidCertificate(fault) => explain_certificate(fault),
        rustls::Error::AlertReceived(AlertDescription::AccessDenied) => {
            "has no certificate yet; whoever runs it can see why in its log"
        }
        _ => return None,
    })
}

fn explain_certificate(fault: &CertificateError) -> &'static str {
    use CertificateError::{
        BadSignature, Expired, ExpiredContext, NotValidForName, NotValidForNameContext, NotValidYet,
        NotValidYetContext, UnknownIssuer,
    };
    match fault {
        UnknownIssuer | BadSignature => {
            "has a certificate from an authority that this machine does not know; if you trust that one, set \
             SSL_CERT_FILE to the path of its root certificate"
        }
        Expired | ExpiredContext { .. } | NotValidYet | NotValidYetContext { .. } => {
            "has a certificate that is out of date; check this machine's clock, or tell whoever runs it"
        }
        NotValidForName | NotValidForNameContext { .. } => {
            "has a certificate for another name; use the address that whoever runs it gave you"
        }
        _ => {
            "has a certificate that cannot be accepted; if it signed that itself, it must make it with \
             basicConstraints=critical,CA:FALSE"
        }
    }
}

/// An I/O error does not give the error that it wraps as its source.
fn tls_error<'a>(error: &'a (dyn Error + 'static)) -> Option<&'a rustls::Error> {
    match error.downcast_ref::<io::Error>().and_then(io::Error::get_ref) {
        Some(wrapped) => tls_error(wrapped),
        None => error.downcast_ref().or_else(|| tls_error(error.source()?)),
    }
}
