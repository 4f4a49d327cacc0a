//! The published JSON Schemas.

use serde_json::Value;

pub struct Schema(pub Value, jsonschema::Validator);

impl Schema {
    pub fn of(name: &str) -> Self {
        let schema = serde_json::from_str(&crate::read(&format!("docs/schema/{name}.json"))).unwrap();
        let validator = jsonschema::validator_for(&schema).unwrap();
        Self(schema, validator)
    }

    pub fn allows(&self, value: &Value) -> bool {
        self.1.is_valid(value)
    }

    /// The `type` of each kind of command or message.
    pub fn types(&self) -> Vec<&str> {
        let kinds = self.0["oneOf"].as_array().unwrap();
        kinds.iter().map(|kind| kind["properties"]["type"]["const"].as_str().unwrap()).collect()
    }
}
