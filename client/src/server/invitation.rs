//! Links to rooms, and to seats in them.

use std::str::FromStr;

use boardroom_shared::protocol::{RoomCode, Token};
use url::form_urlencoded;

use super::{Server, quote_link, split};

/// What a message may have around a link.
const WRAPPING: &str = "<>()\"'.,!?;:";

/// A link to a room, or just its code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: Option<Server>,
    pub code: RoomCode,
    /// The secret of a seat's private link.
    pub token: Option<Token>,
}

/// The link that gives whoever opens it a person's seats. The secret is in its fragment, which no request carries.
pub fn seat_link(room_link: &str, token: &Token) -> String {
    let fragment = form_urlencoded::Serializer::new(String::new()).append_pair("seat", token.reveal()).finish();
    format!("{room_link}#{fragment}")
}

impl FromStr for Invitation {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let spaced = text.replace("%20", " ");
        let words = Vec::from_iter(spaced.split_whitespace().map(|word| word.trim_matches(|c| WRAPPING.contains(c))));
        let Some(place) = words.iter().position(|word| word.contains("/r/") || word.contains("/ws/")) else {
            if text.contains(['/', '#']) {
                return Err(not_a_link(text));
            }
            return Ok(Self { server: None, code: words.join(" ").parse()?, token: None });
        };
        // A code may be written with a space in its middle.
        let with_next = || Self::from_link(&format!("{}{}", words[place], words.get(place + 1)?)).ok();
        Self::from_link(words[place]).or_else(|error| with_next().ok_or(error))
    }
}

impl Invitation {
    fn from_link(link: &str) -> Result<Self, String> {
        let Some((server, Some(code))) = split(link) else { return Err(not_a_link(link)) };
        let (_, fragment) = link.split_once('#').unwrap_or_default();
        let secret =
            form_urlencoded::parse(fragment.as_bytes()).find(|(key, value)| key == "seat" && !value.is_empty());
        Ok(Self { server: Some(server), code: code.parse()?, token: secret.map(|(_, secret)| Token::new(secret)) })
    }
}

fn not_a_link(text: &str) -> String {
    format!("{} is not a link to a room, such as http://example.org:7878/r/7GQ2M9XD", quote_link(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_is_a_pasted_link_or_a_bare_code() {
        let server = "https://example.org/games".parse().ok();
        let code = "7GQ2M9XD".parse().unwrap();
        for link in [
            "https://example.org/games/r/7GQ2M9XD",
            "<https://example.org/games/r/7gq2-m9xd/?from=chat#x>.",
            "Come and play: https://example.org/games/r/7GQ2M9XD see you there",
            "https://example.org/games/r/7GQ2 M9XD",
            "https://example.org/games/r/7GQ2M9XD%20see%20you",
            "boardroom join https://example.org/games/r/7GQ2M9XD",
        ] {
            assert_eq!(link.parse(), Ok(Invitation { server: server.clone(), code, token: None }), "{link}");
        }
        assert_eq!("7gq2 m9xd".parse(), Ok(Invitation { server: None, code, token: None }));
        assert!("https://example.org/games".parse::<Invitation>().is_err());
        assert!("hello".parse::<Invitation>().unwrap_err().starts_with("\"hello\" is not a room code"));
    }

    #[test]
    fn a_seats_link_gives_its_token_back_and_no_error_repeats_it() {
        let token = Token::new("a secret&more");
        let read = |room_link| seat_link(room_link, &token).parse::<Invitation>();
        assert_eq!(read("http://box/r/7GQ2M9XD").unwrap().token, Some(token.clone()));
        for broken in ["http://box/r/7GQ2", "http://box/", "ftp://box/r/7GQ2M9XD", "7GQ2M9XD"] {
            assert!(!read(broken).unwrap_err().contains("secret"), "{broken}");
        }
    }
}
