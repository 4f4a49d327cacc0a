//! Telling a player that it is their turn while they have no page open, by Web Push.
//!
//! A browser gives an address at its maker's push service. The server posts a message there, with `encryption` for that
//! browser and its own `signing`, and the `guard` keeps it from posting anywhere private.

mod encryption;
mod guard;
mod signing;

use std::sync::Arc;
use std::time::Duration;

use boardroom_shared::protocol::{Refusal, Sitting, Token, TokenHash};
use boardroom_shared::text::list;
use boardroom_shared::{Heading, Seat};
use reqwest::{Client, StatusCode};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::sync::{OnceCell, Semaphore};
use url::Url;

use self::encryption::Keys;
use self::signing::Signer;
use crate::settings::Settings;
use crate::store::{Json, Ledger, sql};

/// How many players' messages may be on their way, and how many may be waiting too. More are dropped.
const MOST_SENDING: usize = 16;
const MOST_WAITING: usize = 10_000;
/// For how many seconds a push service keeps a message for a device that is off.
const KEPT: u32 = 3 * 24 * 3600;
const LONGEST_ADDRESS: usize = 2000;
/// How many of the other players a message names.
const NAMED: usize = 3;
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Push {
    ledger: Arc<Ledger>,
    /// The host's own push services.
    own_services: Vec<Url>,
    public_url: Option<Url>,
    signer: OnceCell<Signer>,
    /// One for the host's own push services, and one for any other.
    clients: OnceCell<(Client, Client)>,
    sending: Semaphore,
    waiting: Arc<Semaphore>,
}

/// What a browser's `PushSubscription` gives as JSON.
#[derive(Serialize, Deserialize)]
pub struct Subscription {
    endpoint: Url,
    keys: Keys,
}

impl Push {
    pub fn new(ledger: Arc<Ledger>, settings: &Settings) -> Arc<Self> {
        Arc::new(Self {
            ledger,
            own_services: settings.push_services.clone(),
            public_url: settings.public_url.clone(),
            signer: OnceCell::new(),
            clients: OnceCell::new(),
            sending: Semaphore::new(MOST_SENDING),
            waiting: Semaphore::new(MOST_WAITING).into(),
        })
    }

    pub async fn signer(&self) -> Result<&Signer, Refusal> {
        self.signer.get_or_try_init(|| Signer::load(&self.ledger)).await
    }

    /// A session has one subscription at most, which ends with it.
    pub async fn subscribe(&self, session: &TokenHash, subscription: &Subscription) -> Result<(), Refusal> {
        let faulty = |why: &str| Err(Refusal::Invalid(why.into()));
        let endpoint = &subscription.endpoint;
        if endpoint.as_str().len() > LONGEST_ADDRESS {
            return faulty(&format!("the endpoint can have at most {LONGEST_ADDRESS} bytes"));
        }
        if !(self.is_hosts_own(endpoint) || guard::is_plausible(endpoint)) {
            return faulty(
                "the endpoint must be the https address of a public push service, by its name and with no port",
            );
        }
        if subscription.keys.encrypt(b"").is_none() {
            return faulty("the keys must be a browser's p256dh and auth, in base64url");
        }
        let store = "INSERT INTO subscriptions VALUES ($1, $2) ON CONFLICT (session) DO UPDATE SET body = $2";
        self.ledger.change([sql!(store, session, subscription)]).await.map(drop)
    }

    pub async fn is_subscribed(&self, session: &TokenHash) -> Result<bool, Refusal> {
        let found = self.ledger.first::<(String,)>(sql!("SELECT body FROM subscriptions WHERE session = $1", session));
        Ok(found.await?.is_some())
    }

    pub async fn unsubscribe(&self, session: &TokenHash) -> Result<(), Refusal> {
        self.ledger.change([sql!("DELETE FROM subscriptions WHERE session = $1", session)]).await.map(drop)
    }

    /// Tells each of a player's devices that a game is waiting for them. It is tried once, and nobody waits for it.
    pub fn tell(self: &Arc<Self>, player: TokenHash, game: Sitting) {
        let Ok(place) = self.waiting.clone().try_acquire_owned() else { return };
        let push = self.clone();
        tokio::spawn(async move {
            let _turn = (place, push.sending.acquire().await);
            let query = "SELECT session, body FROM sessions JOIN subscriptions ON session = hash WHERE player = $1";
            let devices: Vec<(TokenHash, Json<Subscription>)> =
                push.ledger.all(sql!(query, player)).await.unwrap_or_default();
            let send_to = async |(session, Json(subscription)): (TokenHash, Json<Subscription>)| {
                // The rest of the address is a secret.
                let service = subscription.endpoint.host_str().unwrap_or_default();
                match push.send(&subscription, &game).await {
                    Ok(StatusCode::NOT_FOUND | StatusCode::GONE) => drop(push.unsubscribe(&session).await),
                    Ok(status) if status.is_success() => {}
                    Ok(status) => tracing::warn!(service, %status, "a push service refused a message"),
                    Err(error) => tracing::warn!(service, cause = ?format!("{error:#}"), "cannot reach a push service"),
                }
            };
            futures_util::future::join_all(devices.into_iter().map(send_to)).await;
        });
    }

    async fn send(&self, Subscription { endpoint, keys }: &Subscription, game: &Sitting) -> anyhow::Result<StatusCode> {
        let clients = self.clients.get_or_try_init(async || guard::clients(PATIENCE));
        let client = match clients.await? {
            (trusting, _) if self.is_hosts_own(endpoint) => trusting,
            (_, guarded) if guard::is_plausible(endpoint) => guarded,
            _ => anyhow::bail!("it is no longer among --push-services"),
        };
        let body = keys.encrypt(message(game).to_string().as_bytes());
        let body = body.ok_or_else(|| anyhow::anyhow!("its keys are damaged"))?;
        // A later message about the same game takes the place of one that is still waiting.
        let topic = json!(Token::new(json!([keys.auth, game.code])).hash());
        let request = client
            .post(endpoint.clone())
            .header("authorization", self.signer().await?.authorization(endpoint, self.public_url.as_ref()))
            .header("content-encoding", "aes128gcm")
            .header("topic", &topic.as_str().unwrap_or_default()[..32])
            .header("ttl", KEPT)
            .body(body);
        Ok(request.send().await.map_err(reqwest::Error::without_url)?.status())
    }

    fn is_hosts_own(&self, endpoint: &Url) -> bool {
        self.own_services.iter().any(|service| service.origin() == endpoint.origin())
    }
}

fn message(game: &Sitting) -> Value {
    if let Some(challenge) = game.challenge.as_ref().filter(|_| game.seats.is_empty()) {
        return json!({"code": game.code, "title": format!("{} challenges you", challenge.by), "body": game.name});
    }
    let names = Heading::of_room(&game.players, "").players;
    let others =
        Seat::all(names.len()).zip(&names).filter(|(seat, name)| !game.seats.contains(*seat) && !name.is_empty());
    let body = match Vec::from_iter(others.map(|(_, name)| name).take(NAMED)) {
        others if others.is_empty() => game.name.clone(),
        others => format!("{}, with {}", game.name, list(others, "and")),
    };
    json!({"code": game.code, "title": "Your turn", "body": body})
}
