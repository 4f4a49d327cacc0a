//! One order for a certificate. The server proves that a name is its own by answering a request on port 80 (HTTP-01).

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use instant_acme::{
    Account, AuthorizationStatus, ChallengeType, Error, Identifier, NewAccount, NewOrder, Order, OrderStatus,
    RetryPolicy,
};

use super::Renewer;
use super::failure::{Failure, problem_kind};

const POLLING: RetryPolicy = RetryPolicy::new().backoff(1.5).timeout(Duration::from_secs(180));

/// What to answer the authority with, by token, while an order is open.
#[derive(Default)]
pub struct Challenges(Mutex<HashMap<String, String>>);

impl Challenges {
    pub fn answer(&self, token: &str) -> Option<String> {
        self.lock().get(token).cloned()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Renewer {
    /// Returns a new key and its chain of certificates, as PEM.
    pub(super) async fn order(&self) -> Result<String, Failure> {
        let mut order = match self.open_order().await {
            // The authority has forgotten the account, as a private one does when it is set up afresh.
            Err(Failure::Opening(error)) if problem_kind(&error) == Some("accountDoesNotExist") => {
                self.folder.forget_account().map_err(Failure::Disk)?;
                self.open_order().await?
            }
            opened => opened?,
        };
        let issued = self.complete(&mut order).await;
        self.challenges.lock().clear();
        issued.map_err(Failure::Completing)
    }

    async fn open_order(&self) -> Result<Order, Failure> {
        let account = self.account().await?;
        let names = Vec::from_iter(self.domains.iter().cloned().map(Identifier::Dns));
        account.new_order(&NewOrder::new(&names)).await.map_err(Failure::Opening)
    }

    /// The account that was kept, or else a new one.
    async fn account(&self) -> Result<Account, Failure> {
        let builder = Account::builder_with_http(Box::new(self.caller.clone()));
        let mailto = self.contact.as_ref().map(|address| format!("mailto:{address}"));
        let contact = Vec::from_iter(mailto.as_deref());
        if let Some(credentials) = self.folder.account().map_err(Failure::Disk)? {
            let account = builder.from_credentials(credentials).await.map_err(Failure::Opening)?;
            // The address may have changed, but that is no reason to let a certificate expire.
            if !contact.is_empty()
                && let Err(error) = account.update_contacts(&contact).await
            {
                tracing::warn!(cause = ?error.to_string(), "the authority did not take --acme-contact");
            }
            return Ok(account);
        }
        let wanted = NewAccount { contact: &contact, terms_of_service_agreed: true, only_return_existing: false };
        let made = builder.create(&wanted, self.directory.to_string(), None).await;
        let (account, credentials) = made.map_err(Failure::Opening)?;
        self.folder.keep_account(&credentials).map_err(Failure::Disk)?;
        Ok(account)
    }

    async fn complete(&self, order: &mut Order) -> Result<String, Error> {
        self.take_challenges(order).await?;
        match order.poll_ready(&POLLING).await {
            Ok(OrderStatus::Ready) => {}
            // The order only says that it failed. Its challenges say why.
            Ok(_) => return Err(failed_challenge(order).await.unwrap_or(Error::Other("the order was refused".into()))),
            Err(error) => return Err(failed_challenge(order).await.unwrap_or(error)),
        }
        let key = order.finalize().await?;
        Ok(key + &order.poll_certificate(&POLLING).await?)
    }

    async fn take_challenges(&self, order: &mut Order) -> Result<(), Error> {
        let mut authorizations = order.authorizations();
        while let Some(mut authorization) = authorizations.next().await.transpose()? {
            // An authority remembers for a while that a name was proved.
            if authorization.status == AuthorizationStatus::Valid {
                continue;
            }
            let challenge = authorization.challenge(ChallengeType::Http01);
            let mut challenge = challenge.ok_or(Error::Unsupported("the HTTP-01 challenge"))?;
            let answer = challenge.key_authorization().as_str().to_owned();
            self.challenges.lock().insert(challenge.token.clone(), answer);
            challenge.set_ready().await?;
        }
        Ok(())
    }
}

async fn failed_challenge(order: &mut Order) -> Option<Error> {
    let mut authorizations = order.authorizations();
    loop {
        let mut authorization = authorizations.next().await?.ok()?;
        let challenges = &authorization.refresh().await.ok()?.challenges;
        if let Some(problem) = challenges.iter().find_map(|challenge| challenge.error.clone()) {
            return Some(problem.into());
        }
    }
}
