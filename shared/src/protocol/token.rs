//! The secrets that hold seats.

use std::fmt;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::code;

/// What begins the token of a player who has signed in, which has so many hexadecimal digits after that.
const SESSION_PREFIX: &str = "session-";
const SESSION_DIGITS: usize = 48;
/// What begins a registered player's key. No hash does.
const ACCOUNT_PREFIX: char = 'p';
const ACCOUNT_DIGITS: usize = 20;
const RETIRED_PREFIX: &str = "retired-";
/// That is 60 bits.
const ENTRANT_SYMBOLS: usize = 12;

/// The secret by which a person gets their seats back. Debug output hides it, and only its hash is stored.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Token(String);

impl Token {
    /// Wraps a secret, which should be as hard to guess as a random UUID.
    pub fn new(secret: impl ToString) -> Self {
        Self(secret.to_string())
    }

    /// Draws the token for a device on which a player has signed in. `rng` must be unpredictable.
    pub fn for_session(rng: &mut impl Rng) -> Self {
        Self(format!("{SESSION_PREFIX}{}", random_digits(SESSION_DIGITS, rng)))
    }

    /// Whether it was made so. Such a token is worth a whole account, and belongs in no link.
    pub fn is_for_session(&self) -> bool {
        self.0.strip_prefix(SESSION_PREFIX).is_some_and(|digits| digits.len() == SESSION_DIGITS)
    }

    /// Draws an entrant's private code, which is short enough to type from a slip. `rng` must be unpredictable.
    pub fn for_entrant(rng: &mut impl Rng) -> Self {
        Self::in_groups(&code::random_symbols::<ENTRANT_SYMBOLS>(rng))
    }

    /// The canonical spelling, if this is such a code as someone has typed it.
    #[must_use]
    pub fn respelt(self) -> Self {
        code::read_symbols::<ENTRANT_SYMBOLS>(&self.0).map_or(self, |symbols| Self::in_groups(&symbols))
    }

    fn in_groups(symbols: &[u8]) -> Self {
        Self(Vec::from_iter(symbols.chunks(4).map(String::from_utf8_lossy)).join("-"))
    }

    /// The secret itself, for its holder's eyes only.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// What is stored in its place. A room knows a guest by this.
    pub fn hash(&self) -> TokenHash {
        TokenHash(Sha256::digest(&self.0).iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

/// What a room knows someone by: the SHA-256 of a guest's [`Token`] in hexadecimal, or the key of an account.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TokenHash(Box<str>);

impl TokenHash {
    /// Draws the key of a new account. It is no secret, as no token has it for a hash.
    pub fn for_account(rng: &mut impl Rng) -> Self {
        Self(format!("{ACCOUNT_PREFIX}{}", random_digits(ACCOUNT_DIGITS, rng)).into())
    }

    /// Whether it is the key of an account.
    pub fn is_account(&self) -> bool {
        self.0.starts_with(ACCOUNT_PREFIX)
    }

    /// What stands for a deleted account, and is nobody's.
    pub(crate) fn retired(&self) -> Self {
        Self(format!("{RETIRED_PREFIX}{}", self.0).into())
    }

    pub(crate) fn is_retired(&self) -> bool {
        self.0.starts_with(RETIRED_PREFIX)
    }
}

fn random_digits(count: usize, rng: &mut impl Rng) -> String {
    (0..count).map(|_| format!("{:x}", rng.random_range(0..16))).collect()
}
