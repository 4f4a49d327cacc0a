//! Reading a command from a client's frame.

use serde::Deserialize;
use serde_json::Value;

use super::{Command, Extras, LONGEST_PAUSE, Refusal, Token};
use crate::SeatKind;
use crate::json::{self, Fields};
use crate::text::{printable, quote, suggest};

/// The longest name and line of chat, in characters.
const NAME_LIMIT: usize = 40;
const CHAT_LIMIT: usize = 500;

/// One frame from a client, as the server read it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// Anything that the client wants repeated in an error or a `pong`.
    pub id: Option<Value>,
    /// The command, or why there is none.
    pub command: Result<Command, Refusal>,
}

/// The commonest frame, as programs write it. It is read without the tree that the lenient reader needs.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlainMove<'a> {
    r#type: &'a str,
    r#move: String,
    rev: Option<u64>,
    #[serde(default)]
    careful: bool,
    id: Option<Value>,
}

impl Request {
    /// Reads a frame. Unknown fields are ignored, and names are made safe to print.
    pub fn parse(frame: &str) -> Self {
        if let Ok(PlainMove { r#type: "move", r#move: text, rev, careful, id }) = serde_json::from_str(frame)
            && frame.starts_with('{')
        {
            return Self { id, command: Ok(Command::Move { text, rev, careful }) };
        }
        let read_all = |fields: Fields| {
            let id = fields.value("id")?;
            Ok(Self { id, command: read(&fields).map_err(Refusal::BadMessage) })
        };
        Fields::parse(frame).and_then(read_all).unwrap_or_else(|why| Refusal::BadMessage(why).into())
    }
}

impl From<Refusal> for Request {
    fn from(refusal: Refusal) -> Self {
        Self { id: None, command: Err(refusal) }
    }
}

/// Written by hand, as a derived reader cannot say which field of a tagged enum was at fault.
fn read(fields: &Fields) -> Result<Command, String> {
    const TYPES: &str = "join sit move undo redo seek resume accept decline resign draw rematch chat stand free peek \
                         hint explain draft legal ping pause plan suppose";
    const SEAT: &str = "a seat's number, from 0";
    const PICKS: &str = "a list of squares and pieces";
    const FLAG: &str = "true or false";

    Ok(match fields.required::<String>("type", "a command's name")?.as_str() {
        "join" => Command::Join {
            name: read_name(fields)?.unwrap_or_default(),
            token: read_token(fields)?,
            watch: fields.optional("watch", FLAG)?.unwrap_or(false),
            extras: Extras {
                permissions: fields.optional("permissions", FLAG)?.unwrap_or(false),
                effects: fields.optional("effects", FLAG)?.unwrap_or(false),
                compact: fields.optional("compact", FLAG)?.unwrap_or(false),
            },
        },
        "sit" => Command::Sit { seat: fields.required("seat", SEAT)?, name: read_name(fields)? },
        "move" => Command::Move {
            text: fields.required("move", "a move as text")?,
            rev: fields.whole("rev")?,
            careful: fields.optional("careful", FLAG)?.unwrap_or(false),
        },
        "undo" => Command::Undo { rev: fields.whole("rev")? },
        "redo" => Command::Redo { rev: fields.whole("rev")? },
        "seek" => Command::Seek { ply: read_ply(fields, "ply")?, rev: fields.whole("rev")? },
        "pause" => Command::Pause { minutes: read_minutes(fields)? },
        "resume" => Command::Resume,
        "plan" => Command::Plan { lines: fields.required("lines", "lists of moves")?, rev: fields.whole("rev")? },
        "suppose" => Command::Suppose {
            moves: fields.required("moves", "a list of moves")?,
            picks: fields.optional("picks", PICKS)?.unwrap_or_default(),
            rev: fields.whole("rev")?,
        },
        "accept" => Command::Accept { offer: fields.whole("offer")? },
        "decline" => Command::Decline { offer: fields.whole("offer")? },
        "resign" => Command::Resign { seat: fields.optional("seat", SEAT)? },
        "draw" => Command::Draw { rev: fields.whole("rev")? },
        "rematch" => Command::Rematch,
        "chat" => Command::Chat {
            text: clean_chat(&fields.required::<String>("text", "text")?)?,
            key: fields.whole("key")?,
            room: fields.optional("room", "a room's code")?,
        },
        "stand" => Command::Stand { seat: fields.optional("seat", SEAT)? },
        "free" => Command::Free { seat: fields.required("seat", SEAT)?, to: read_kind(fields)? },
        "peek" => Command::Peek { from: read_ply(fields, "from")?, ply: read_ply(fields, "ply")? },
        "hint" => Command::Hint { rev: fields.whole("rev")? },
        "explain" => Command::Explain { picks: fields.required("picks", PICKS)?, rev: fields.whole("rev")? },
        "draft" => Command::Draft { picks: fields.required("picks", PICKS)?, rev: fields.whole("rev")? },
        "legal" => Command::Legal,
        "ping" => Command::Ping,
        other => return Err(format!("there is no command {}; {}", quote(other), suggest(other, TYPES.split(' ')))),
    })
}

fn read_ply(fields: &Fields, name: &str) -> Result<usize, String> {
    fields.whole(name)?.ok_or_else(|| json::missing(name, json::WHOLE))
}

fn read_minutes(fields: &Fields) -> Result<Option<u32>, String> {
    match fields.whole("minutes")? {
        minutes @ (None | Some(1..=LONGEST_PAUSE)) => Ok(minutes),
        Some(_) => Err("a pause must be from 1 minute to 30 days long".into()),
    }
}

fn read_name(fields: &Fields) -> Result<Option<String>, String> {
    fields.optional::<String>("name", "text")?.map(|name| clean_name(&name)).transpose()
}

/// A name as a room keeps it: trimmed, and safe to print.
///
/// # Errors
/// If it is too long.
pub fn clean_name(name: &str) -> Result<String, String> {
    let name = printable(name).trim().to_owned();
    let fits = name.chars().count() <= NAME_LIMIT;
    fits.then_some(name).ok_or_else(|| format!("a name may have {NAME_LIMIT} characters at most"))
}

fn clean_chat(text: &str) -> Result<String, String> {
    let text = printable(text).trim().to_owned();
    let fits = (1..=CHAT_LIMIT).contains(&text.chars().count());
    fits.then_some(text).ok_or_else(|| format!("a line of chat must have from 1 to {CHAT_LIMIT} characters"))
}

fn read_kind(fields: &Fields) -> Result<SeatKind, String> {
    let name: Option<String> = fields.optional("to", "human, or the name of a bot")?;
    name.map_or(Ok(SeatKind::Human), |name| name.parse()).map_err(|error| error.to_string())
}

fn read_token(fields: &Fields) -> Result<Option<Token>, String> {
    match fields.value("token")? {
        // An empty token is none. Otherwise everyone who sent one would share a seat.
        Some(Value::String(secret)) => Ok((!secret.is_empty()).then(|| Token::new(secret))),
        Some(_) => Err("\"token\" must be text".into()),
        None => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::view::{Kind, Pick};

    #[test]
    fn every_command_reads_back() {
        let rev = Some(7);
        let seat = Seat::new(3);
        for command in [
            Command::Join {
                name: "Ann".into(),
                token: Some(Token::new("secret")),
                watch: true,
                extras: Extras { permissions: true, effects: true, compact: true },
            },
            Command::Join { name: String::new(), token: None, watch: false, extras: Extras::default() },
            Command::Sit { seat, name: Some("Bob".into()) },
            Command::Move { text: "c3".into(), rev, careful: true },
            Command::Undo { rev },
            Command::Redo { rev },
            Command::Seek { ply: 2, rev },
            Command::Pause { minutes: Some(5) },
            Command::Resume,
            Command::Plan { lines: vec![vec!["e5".into(), "Nf3".into()]], rev },
            Command::Suppose { moves: vec!["e5".into()], picks: vec![Pick::Piece(Kind(3))], rev },
            Command::Accept { offer: Some(1) },
            Command::Decline { offer: Some(1) },
            Command::Resign { seat: Some(seat) },
            Command::Peek { from: 4, ply: 1 },
            Command::Hint { rev },
            Command::Legal,
            Command::Draw { rev },
            Command::Rematch,
            Command::Chat { text: "gg".into(), key: Some(9), room: "7GQ2M9XD".parse().ok() },
            Command::Explain { picks: vec![Pick::Square("a1".parse().unwrap())], rev },
            Command::Draft { picks: vec![Pick::Piece(Kind(3))], rev },
            Command::Stand { seat: Some(seat) },
            Command::Free { seat, to: SeatKind::Hard },
            Command::Ping,
        ] {
            assert_eq!(Request::parse(&command.to_json()).command, Ok(command));
        }
    }

    #[test]
    fn a_fault_is_named_and_keeps_the_id() {
        for (frame, why) in [
            (r#"{"id":1}"#, r#""type" is missing; it must be a command's name"#),
            (r#"{"id":1,"type":"mvoe"}"#, r#"there is no command "mvoe"; did you mean move?"#),
            (r#"{"id":1,"type":"move","move":[]}"#, r#""move" must be a move as text, not []"#),
            (r#"{"id":1,"type":"seek","ply":-1}"#, r#""ply" must be a whole number from 0, not -1"#),
            (r#"{"id":1,"type":"sit","seat":999}"#, r#""seat" must be a seat's number, from 0, not 999"#),
            (r#"{"id":1,"type":"join","token":12345}"#, r#""token" must be text"#),
        ] {
            let expected = Request { id: Some(1.into()), command: Err(Refusal::BadMessage(why.into())) };
            assert_eq!(Request::parse(frame), expected);
        }
    }

    #[test]
    fn a_name_is_cleaned_and_an_empty_token_is_none() {
        let request = Request::parse(r#"{"type":"join","name":" \u001b[31mAnn\n","token":"","extra":1}"#);
        assert_eq!(
            request.command,
            Ok(Command::Join { name: "[31mAnn".into(), token: None, watch: false, extras: Extras::default() })
        );
    }
}
