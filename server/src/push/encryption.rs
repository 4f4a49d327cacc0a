//! A message that only one browser can read (RFC 8291), as a single record of `aes128gcm` (RFC 8188).
//!
//! It is put together from `ring`, which TLS needs anyway. A crate for Web Push would bring a second set of ciphers.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use ring::aead::{AES_128_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use ring::agreement::{ECDH_P256, EphemeralPrivateKey, UnparsedPublicKey, agree_ephemeral};
use ring::hkdf::{HKDF_SHA256, Prk, Salt};
use ring::rand::SystemRandom;
use serde::{Deserialize, Serialize};

/// The most that every push service must take.
const RECORD_SIZE: u32 = 4096;
/// The byte that ends the text of the last record.
const LAST_RECORD: u8 = 2;

/// A browser's public key and its secret, in base64url.
#[derive(Serialize, Deserialize)]
pub struct Keys {
    p256dh: String,
    pub auth: String,
}

impl Keys {
    /// The body to post, unless these are no valid keys.
    pub fn encrypt(&self, message: &[u8]) -> Option<Vec<u8>> {
        let browser_key = decode(&self.p256dh)?;
        let auth: [u8; 16] = decode(&self.auth)?.try_into().ok()?;

        let random = SystemRandom::new();
        let salt: [u8; 16] = ring::rand::generate(&random).ok()?.expose();
        let own_secret = EphemeralPrivateKey::generate(&ECDH_P256, &random).ok()?;
        let own_key = own_secret.compute_public_key().ok()?.as_ref().to_vec();
        let extract = |shared: &[u8]| Salt::new(HKDF_SHA256, &auth).extract(shared);
        let agreed = agree_ephemeral(own_secret, &UnparsedPublicKey::new(&ECDH_P256, &browser_key), extract).ok()?;

        let material: [u8; 32] = expand(&agreed, &[b"WebPush: info\0", &browser_key, &own_key])?;
        let salted = Salt::new(HKDF_SHA256, &salt).extract(&material);
        let key: [u8; 16] = expand(&salted, &[b"Content-Encoding: aes128gcm\0"])?;
        let nonce: [u8; 12] = expand(&salted, &[b"Content-Encoding: nonce\0"])?;

        // The key is new for each message, so its one nonce is never used again.
        let cipher = LessSafeKey::new(UnboundKey::new(&AES_128_GCM, &key).ok()?);
        let mut record = [message, &[LAST_RECORD]].concat();
        cipher.seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), Aad::empty(), &mut record).ok()?;
        Some([&salt[..], &RECORD_SIZE.to_be_bytes(), &[own_key.len() as u8], &own_key, &record].concat())
    }
}

fn decode(text: &str) -> Option<Vec<u8>> {
    BASE64.decode(text.trim_end_matches('=')).ok()
}

/// The first `N` bytes, at most 32, that HKDF derives for this purpose.
fn expand<const N: usize>(key: &Prk, purpose: &[&[u8]]) -> Option<[u8; N]> {
    let mut bytes = [0; 32];
    key.expand(purpose, HKDF_SHA256).ok()?.fill(&mut bytes).ok()?;
    bytes.first_chunk().copied()
}
