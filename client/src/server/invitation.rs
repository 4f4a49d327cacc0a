//! Links to rooms and tournaments, and to the places of people in them.

use std::str::FromStr;

use boardroom_shared::protocol::{RoomCode, Token};
use boardroom_shared::text::printable;
use url::form_urlencoded;

use super::{Server, quote_link, split};

/// What a message may have around a link.
const WRAPPING: &str = "<>()\"'.,!?;:";

/// A link to a room or a tournament, or just its code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: Option<Server>,
    pub code: RoomCode,
    /// The secret of a private link, or an entrant's private code.
    pub token: Option<Token>,
    /// Whether it is known to be for a tournament. A code alone may be for either.
    pub is_tournament: bool,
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
            let (slips, rest): (Vec<&str>, Vec<&str>) = words.into_iter().partition(|word| is_private_code(word));
            let invitation = match rest.iter().find(|word| word.contains("/t/")) {
                Some(link) => Self::from_tournament_link(link)?,
                None if text.contains(['/', '#']) => return Err(not_a_link(text)),
                None if rest.is_empty() && !slips.is_empty() => {
                    return Err("that is a private code; give the tournament's link or code before it".into());
                }
                None => Self::of_code(rest.join(" ").parse()?),
            };
            return Ok(invitation.with_slip(slips.first().copied()));
        };
        // A code may be written with a space in its middle.
        let with_next = || Self::from_link(&format!("{}{}", words[place], words.get(place + 1)?)).ok();
        Self::from_link(words[place]).or_else(|error| with_next().ok_or(error))
    }
}

impl Invitation {
    pub fn of_code(code: RoomCode) -> Self {
        Self { server: None, code, token: None, is_tournament: false }
    }

    /// Adds an entrant's private code, if one was given.
    pub fn with_slip(self, slip: Option<&str>) -> Self {
        match slip.map(str::trim).filter(|slip| !slip.is_empty()) {
            Some(slip) => Self { token: Some(Token::new(printable(slip)).respelt()), is_tournament: true, ..self },
            None => self,
        }
    }

    fn from_tournament_link(link: &str) -> Result<Self, String> {
        let (public, secret) = link.split_once('#').unwrap_or((link, ""));
        let Some((server, Some(code))) = split(public) else {
            return Err(format!(
                "{} does not end in a tournament's code, which has 8 letters and digits",
                quote_link(link)
            ));
        };
        Ok(Self { server: Some(server), is_tournament: true, ..Self::of_code(code.parse()?) }.with_slip(Some(secret)))
    }

    fn from_link(link: &str) -> Result<Self, String> {
        let Some((server, Some(code))) = split(link) else { return Err(not_a_link(link)) };
        let (_, fragment) = link.split_once('#').unwrap_or_default();
        let secret =
            form_urlencoded::parse(fragment.as_bytes()).find(|(key, value)| key == "seat" && !value.is_empty());
        let token = secret.map(|(_, secret)| Token::new(secret));
        Ok(Self { server: Some(server), token, ..Self::of_code(code.parse()?) })
    }
}

/// Whether a word has the form of `7GQ2-M9XD-41AB`.
fn is_private_code(word: &str) -> bool {
    word.split('-').map(str::len).eq([4; 3]) && word.chars().all(|c| c == '-' || c.is_ascii_alphanumeric())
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
            assert_eq!(link.parse(), Ok(Invitation { server: server.clone(), ..Invitation::of_code(code) }), "{link}");
        }
        assert_eq!("7gq2 m9xd".parse(), Ok(Invitation::of_code(code)));
        assert!("https://example.org/games".parse::<Invitation>().is_err());
        assert!("hello".parse::<Invitation>().unwrap_err().starts_with("\"hello\" is not a room code"));
    }

    #[test]
    fn a_private_code_may_be_in_a_tournaments_link_or_beside_it() {
        for text in
            ["http://box/t/7GQ2M9XD#41ab-m9xd-7gq2", "http://box/t/7GQ2M9XD 41AB-M9XD-7GQ2", "7GQ2M9XD 41AB-M9XD-7GQ2"]
        {
            let invitation: Invitation = text.parse().unwrap();
            assert!(invitation.is_tournament && invitation.code.as_str() == "7GQ2M9XD", "{text}");
            assert_eq!(invitation.token, Some(Token::new("41AB-M9XD-7GQ2")));
        }
        assert!(!"http://box/t/7GQ2#secret".parse::<Invitation>().unwrap_err().contains("secret"));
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
