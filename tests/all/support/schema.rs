//! The published JSON Schemas.

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::Value;

pub struct Schema {
    pub json: Value,
    compiled: Schemas,
    root: SchemaIndex,
}

impl Schema {
    pub fn of(name: &str) -> Self {
        let path = format!("docs/schema/{name}.json");
        let json: Value = serde_json::from_str(&crate::read(&path)).unwrap();
        let mut compiler = Compiler::new();
        compiler.add_resource(&path, json.clone()).unwrap();
        let mut compiled = Schemas::new();
        let root = compiler.compile(&path, &mut compiled).unwrap();
        Self { json, compiled, root }
    }

    pub fn allows(&self, value: &Value) -> bool {
        self.compiled.validate(value, self.root).is_ok()
    }

    /// The `type` of each kind of command or message.
    pub fn types(&self) -> Vec<&str> {
        let kinds = self.json["oneOf"].as_array().unwrap();
        kinds.iter().map(|kind| kind["properties"]["type"]["const"].as_str().unwrap()).collect()
    }
}
