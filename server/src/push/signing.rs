//! The key by which a push service knows this server (VAPID, RFC 8292). All the servers of a store share one.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use boardroom_shared::protocol::Refusal;
use p256::ecdsa::signature::Signer as _;
use p256::ecdsa::{Signature, SigningKey};
use p256::elliptic_curve::rand_core::OsRng;
use serde_json::json;
use url::Url;

use crate::store::{Ledger, sql, time};

/// For how many seconds a signature holds. The standard allows a day.
const VALID: i64 = 12 * 3600;

pub struct Signer(SigningKey);

impl Signer {
    /// The store's key, which is made when it is first needed.
    pub async fn load(ledger: &Ledger) -> Result<Self, Refusal> {
        let fresh = BASE64.encode(SigningKey::random(&mut OsRng).to_bytes());
        ledger.change([sql!("INSERT INTO server_keys VALUES ('push', $1) ON CONFLICT DO NOTHING", fresh)]).await?;
        let stored: Vec<String> = ledger.column(sql!("SELECT body FROM server_keys WHERE name = 'push'")).await?;
        let key = stored.first().and_then(|text| SigningKey::from_slice(&BASE64.decode(text).ok()?).ok());
        key.map(Self).ok_or(Refusal::Unavailable("the server's key for notifications is damaged"))
    }

    /// What a browser subscribes with.
    pub fn public_key(&self) -> String {
        BASE64.encode(self.0.verifying_key().to_encoded_point(false))
    }

    /// The header for a message to `endpoint`. Some services insist on knowing the `sender`.
    pub fn authorization(&self, endpoint: &Url, sender: Option<&Url>) -> String {
        let mut claims = json!({"aud": endpoint.origin().ascii_serialization(), "exp": time::now() / 1000 + VALID});
        if let Some(sender) = sender {
            claims["sub"] = sender.origin().ascii_serialization().into();
        }
        let signed =
            [json!({"typ": "JWT", "alg": "ES256"}), claims].map(|part| BASE64.encode(part.to_string())).join(".");
        let signature: Signature = self.0.sign(signed.as_bytes());
        format!("vapid t={signed}.{}, k={}", BASE64.encode(signature.to_bytes()), self.public_key())
    }
}
