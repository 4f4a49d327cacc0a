//! The cryptography behind every use of TLS, whether to a visitor, the database or another service.

use rustls::crypto::CryptoProvider;

#[allow(deprecated, reason = "the other provider needs a far larger build")]
pub fn provider() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

/// Must be called before an HTTP client is made.
pub fn install_provider() {
    // It is an error only if one has been chosen already.
    let _ = provider().install_default();
}
