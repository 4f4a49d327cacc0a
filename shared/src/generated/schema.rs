//! Keeps the published JSON Schemas in step with the Rust types.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde_json::Value;

use super::assert_current;
use crate::Save;
use crate::protocol::{Command, Message};

/// A websocket frame from a client to a room.
#[derive(JsonSchema)]
#[schemars(rename = "Command")]
#[expect(dead_code, reason = "it is only described")]
struct Frame {
    /// Anything that the client wants repeated in an error or a `pong`.
    id: Option<Value>,
    #[schemars(flatten)]
    command: Command,
}

fn text(schema: &Schema) -> String {
    // Rust's links and line breaks mean nothing to a reader of the schema.
    let json = serde_json::to_string_pretty(schema).unwrap();
    let mut parts = json.split("`]");
    let unlinked = |rest: &str| {
        format!("`{}", rest.strip_prefix('(').and_then(|link| link.split_once(')')).map_or(rest, |(_, after)| after))
    };
    let json = parts.next().unwrap().to_owned() + &String::from_iter(parts.map(unlinked));
    json.replace("[`", "`").replace("\\n", " ") + "\n"
}

#[test]
fn the_schemas_are_those_of_the_messages_and_the_save_file() {
    let settings = SchemaSettings::draft2020_12();
    let read = || settings.clone().into_generator();
    let written = settings.clone().for_serialize().into_generator();
    assert_current("docs/schema/command.json", &text(&read().into_root_schema_for::<Frame>()));
    assert_current("docs/schema/message.json", &text(&written.into_root_schema_for::<Message>()));
    assert_current("docs/schema/save.json", &text(&read().into_root_schema_for::<Save>()));
}
