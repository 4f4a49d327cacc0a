//! Hashing passwords with Argon2id, a few at a time and away from the threads that serve the rooms.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use boardroom_shared::protocol::Refusal;
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use crate::limits::spare_cores;

const SHORTEST: usize = 8;
const LONGEST: usize = 256;
/// Each hash takes 19 MiB while it runs.
const MOST_RUNNING: usize = 4;
const MOST_WAITING: usize = 256;

const BUSY: Refusal = Refusal::Full("the server is busy checking other passwords; try again in a moment");
const FAILED: Refusal = Refusal::Unavailable("the server could not check that password; try again in a moment");

pub struct Passwords {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Passwords {
    pub fn new() -> Self {
        Self { running: Semaphore::new(spare_cores().min(MOST_RUNNING)).into(), waiting: Semaphore::new(MOST_WAITING) }
    }

    /// What is stored for a new password.
    pub async fn hash(&self, password: &str) -> Result<String, Refusal> {
        if !(SHORTEST..=LONGEST).contains(&password.chars().count()) {
            return Err(Refusal::Invalid(format!("a password must have from {SHORTEST} to {LONGEST} characters")));
        }
        let password = normalized(password);
        let hash = move || Argon2::default().hash_password(password.as_bytes()).map(|hash| hash.to_string());
        self.in_turn(hash).await?.map_err(|_| FAILED)
    }

    pub async fn matches(&self, password: &str, stored: &str) -> Result<bool, Refusal> {
        let password = normalized(password);
        let stored = PasswordHash::new(stored).map_err(|_| FAILED)?;
        self.in_turn(move || Argon2::default().verify_password(password.as_bytes(), &stored).is_ok()).await
    }

    /// The turn is kept until the work is done, even if the asker goes away.
    async fn in_turn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
        let _place = self.waiting.try_acquire().map_err(|_| BUSY)?;
        let turn = self.running.clone().acquire_owned().await.map_err(|_| FAILED)?;
        let hashing = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        hashing.await.map_err(|_| FAILED)
    }
}

/// Keyboards differ in how they spell an accented letter.
fn normalized(password: &str) -> String {
    password.nfkc().collect()
}
