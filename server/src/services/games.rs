//! The games on offer: those that the program came with, and the scripts of a folder, which may change at any time.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use anyhow::{Context, Result};
use boardroom_engines::Engines;
use boardroom_luau::Folder;
use boardroom_shared::protocol::{Listing, Workshop};
use boardroom_shared::scripts::Script;
use boardroom_shared::{About, Catalogue, Options};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::limits::turnstile::Turnstile;

/// Any seed gives each game a picture. A fixed one keeps it the same from start to start.
const PICTURE_SEED: u64 = 28;

pub struct Games {
    own: Catalogue,
    offer: RwLock<Arc<Offer>>,
    turnstiles: Mutex<HashMap<String, Arc<Turnstile>>>,
}

/// What is on offer at one time.
pub struct Offer {
    pub catalogue: Catalogue,
    /// What `GET /api/games` tells, from when the server starts to serve.
    pub listings: Vec<Listing>,
    /// None unless there is a folder.
    pub workshop: Option<Workshop>,
}

impl Games {
    pub fn new(own: Catalogue) -> Self {
        let offer = Offer { catalogue: own.clone(), listings: Vec::new(), workshop: None };
        Self { own, offer: RwLock::new(offer.into()), turnstiles: Mutex::default() }
    }

    pub fn offer(&self) -> Arc<Offer> {
        self.offer.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// What all the rooms of one script go through. Each script has its own, so a slow one holds up no other game.
    pub fn turnstile(&self, script: &Script) -> Arc<Turnstile> {
        let mut turnstiles = self.turnstiles.lock().unwrap_or_else(PoisonError::into_inner);
        turnstiles.entry(script.file.clone()).or_default().clone()
    }

    /// Offers the program's own games and the folder's, and logs each mistake and each replacement that is new.
    pub fn publish(&self, folder: Option<&Folder>, engines: &Engines) {
        let before = self.offer().workshop.clone();
        let mut catalogue = self.own.clone();
        let workshop = folder.map(|folder| Workshop {
            edition: before.as_ref().map_or(0, |before| before.edition + 1),
            faults: folder.add_to(&mut catalogue).iter().map(ToString::to_string).collect(),
        });
        if let Some(Workshop { faults, .. }) = &workshop {
            let is_new = |fault: &&String| before.as_ref().is_none_or(|before| !before.faults.contains(fault));
            faults.iter().filter(is_new).for_each(|fault| tracing::warn!("{fault}"));
            tracing::info!(games = catalogue.games().count(), mistakes = faults.len(), "read the scripts");
        }
        self.log_replacements(&catalogue);
        let listings = list(&catalogue, engines);
        *self.offer.write().unwrap_or_else(PoisonError::into_inner) = Offer { catalogue, listings, workshop }.into();
    }

    fn log_replacements(&self, catalogue: &Catalogue) {
        let before = self.offer();
        for About { id, name, .. } in self.own.games() {
            let own = self.own.script(id);
            let was_own = before.catalogue.script(id) == own;
            if let Some(script) = catalogue.script(id).filter(|&script| was_own && Some(script) != own) {
                tracing::warn!("{} takes the place of {name}, which also has the id {id}", script.file);
            }
        }
    }
}

pub fn open_folder(path: &Path) -> Result<Folder> {
    Folder::open(path).with_context(|| format!("cannot read the games in {}", path.display()))
}

/// A game whose rules fail here is left off the list, and the others are served.
fn list(catalogue: &Catalogue, engines: &Engines) -> Vec<Listing> {
    let list = |about: &About| {
        let game = catalogue.start(&about.id, &Options::default()).ok()?;
        let mut listing = Listing::of(game, &mut Xoshiro256PlusPlus::seed_from_u64(PICTURE_SEED));
        listing.bots.extend(engines.for_game(catalogue, &about.id));
        Some(listing)
    };
    catalogue.games().filter_map(|about| catch_unwind(AssertUnwindSafe(|| list(about))).ok()?).collect()
}
