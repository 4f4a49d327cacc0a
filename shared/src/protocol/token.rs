//! The secrets that hold seats.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The secret by which a person gets their seats back. Debug output hides it, and only its hash is stored.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Token(String);

impl Token {
    /// Wraps a secret, which should be as hard to guess as a random UUID.
    pub fn new(secret: impl ToString) -> Self {
        Self(secret.to_string())
    }

    /// The secret itself, for its holder's eyes only.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// What a room knows the token's holder by.
    pub fn hash(&self) -> TokenHash {
        TokenHash(Sha256::digest(&self.0).iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

/// The SHA-256 of a [`Token`], in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TokenHash(Box<str>);
