//! Asking a server about its players, and their finished games.

use std::time::Duration;

use anyhow::{Result, ensure};
use boardroom_shared::protocol::{ArchivePage, Leaderboard, Profile, RatingHistory, RoomCode, Site, Token};
use boardroom_shared::text::quote;
use url::form_urlencoded;

use super::requests::query;
use super::{Download, Server};

/// How long a server may take to gather the games of a download.
const GATHERING_TIME: Duration = Duration::from_secs(60);

/// Which of the archive's games are meant.
#[derive(Default)]
pub struct Filter {
    pub player: Option<String>,
    pub game: Option<String>,
    pub result: Option<String>,
    pub from: Option<String>,
    pub to: Option<String>,
    pub code: Option<RoomCode>,
    pub page: Option<String>,
}

impl Filter {
    fn query(&self, format: Option<&str>) -> String {
        query([
            ("format", format),
            ("player", self.player.as_deref()),
            ("game", self.game.as_deref()),
            ("result", self.result.as_deref()),
            ("from", self.from.as_deref()),
            ("to", self.to.as_deref()),
            ("code", self.code.as_ref().map(RoomCode::as_str)),
            ("page", self.page.as_deref()),
        ])
    }
}

impl Server {
    pub async fn site(&self) -> Result<Site> {
        self.get("api/server").read().await
    }

    pub async fn profile(&self, name: &str) -> Result<Profile> {
        self.get(&format!("api/players/{}", segment(name)?)).read().await
    }

    pub async fn rating_history(&self, name: &str, game: &str) -> Result<RatingHistory> {
        self.get(&format!("api/players/{}/ratings/{}", segment(name)?, segment(game)?)).read().await
    }

    pub async fn leaderboard(&self, game: &str) -> Result<Leaderboard> {
        self.get(&format!("api/leaderboards/{}", segment(game)?)).read().await
    }

    /// One page of finished games. With a token, its player's private games are among them.
    pub async fn archive(&self, filter: &Filter, reader: Option<&Token>) -> Result<ArchivePage> {
        self.get(&format!("api/archive?{}", filter.query(None))).bearer(reader).read().await
    }

    /// The same games as one file.
    pub async fn download(&self, filter: &Filter, format: &str, reader: Option<&Token>) -> Result<Download> {
        let path = format!("api/archive/download?{}", filter.query(Some(format)));
        self.get(&path).bearer(reader).allowing(GATHERING_TIME).download().await
    }
}

/// A name as one part of a path.
pub fn segment(name: &str) -> Result<String> {
    // However they are encoded, these would lead to another route.
    ensure!(!["", ".", ".."].contains(&name), "{} is not a name", quote(name));
    Ok(String::from_iter(form_urlencoded::byte_serialize(name.as_bytes())).replace('+', "%20"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_within_its_part_of_a_path() {
        assert_eq!(segment("Zoë +1/?#").unwrap(), "Zo%C3%AB%20%2B1%2F%3F%23");
        assert!(segment("..").is_err() && segment("").is_err());
    }
}
