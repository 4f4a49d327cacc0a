//! The key by which a push service knows this server (VAPID, RFC 8292). All the servers of a store share one.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use boardroom_shared::protocol::Refusal;
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use serde_json::json;
use url::Url;

use crate::store::{Ledger, sql, time};

/// For how many seconds a signature holds. The standard allows a day.
const VALID: i64 = 12 * 3600;

pub struct Signer(EcdsaKeyPair);

impl Signer {
    /// The store's key, which is made when it is first needed.
    pub async fn load(ledger: &Ledger) -> Result<Self, Refusal> {
        let random = SystemRandom::new();
        let fresh = BASE64.encode(EcdsaKeyPair::generate_pkcs8(&ES256, &random).expect("the system has randomness"));
        ledger.change([sql!("INSERT INTO server_keys VALUES ('vapid', $1) ON CONFLICT DO NOTHING", fresh)]).await?;
        let stored: Vec<String> = ledger.column(sql!("SELECT body FROM server_keys WHERE name = 'vapid'")).await?;
        let key =
            stored.first().and_then(|text| EcdsaKeyPair::from_pkcs8(&ES256, &BASE64.decode(text).ok()?, &random).ok());
        key.map(Self).ok_or(Refusal::Unavailable("the server's key for notifications is damaged"))
    }

    /// What a browser subscribes with.
    pub fn public_key(&self) -> String {
        BASE64.encode(self.0.public_key())
    }

    /// The header for a message to `endpoint`. Some services insist on knowing the `sender`.
    pub fn authorization(&self, endpoint: &Url, sender: Option<&Url>) -> String {
        let mut claims = json!({"aud": endpoint.origin().ascii_serialization(), "exp": time::now() / 1000 + VALID});
        if let Some(sender) = sender {
            claims["sub"] = sender.origin().ascii_serialization().into();
        }
        let signed =
            [json!({"typ": "JWT", "alg": "ES256"}), claims].map(|part| BASE64.encode(part.to_string())).join(".");
        let signature = self.0.sign(&SystemRandom::new(), signed.as_bytes()).expect("the system has randomness");
        format!("vapid t={signed}.{}, k={}", BASE64.encode(signature), self.public_key())
    }
}
