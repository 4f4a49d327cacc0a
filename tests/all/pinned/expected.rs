//! Comparing what is said now with what was said then.

use std::collections::HashMap;

use serde_json::{Value, json};

/// The values that have stood for `$ROOM` and the like.
#[derive(Default)]
pub struct Names(HashMap<String, Value>);

impl Names {
    /// Whether `now` has all that `then` had. Objects may have gained fields, and `"*"` was anything.
    pub fn covers(&mut self, now: &Value, then: &Value) -> bool {
        match (now, then) {
            (_, Value::String(any)) if any == "*" => true,
            (_, Value::String(name)) if name.starts_with('$') => {
                self.0.entry(name.clone()).or_insert(now.clone()) == now
            }
            (Value::Object(now), Value::Object(then)) => {
                then.iter().all(|(key, then)| now.get(key).is_some_and(|now| self.covers(now, then)))
            }
            // There may be more games and options, too.
            (Value::Array(now), Value::Array(then)) if then.iter().any(is_named) || now.iter().any(is_named) => {
                then.iter().all(|then| now.iter().any(|now| self.covers(now, then)))
            }
            (Value::Array(now), Value::Array(then)) => {
                now.len() == then.len() && now.iter().zip(then).all(|(now, then)| self.covers(now, then))
            }
            _ => now == then,
        }
    }

    #[track_caller]
    pub fn assert_covers(&mut self, now: &Value, then: &Value) {
        assert!(self.covers(now, then), "it was\n{then}\nand is now\n{now}");
    }

    pub fn fill(&self, text: &str) -> String {
        self.0.iter().fold(text.into(), |text, (name, value)| text.replace(name, value.as_str().unwrap()))
    }
}

fn is_named(item: &Value) -> bool {
    item["id"].is_string() || item["key"].is_string()
}

#[test]
fn only_an_added_field_goes_unnoticed() {
    let then = json!({"a": [1, {"b": null}], "c": "$X", "d": "$X"});
    let covers = |now, then| Names::default().covers(&now, then);
    assert!(covers(json!({"a": [1, {"b": null, "new": 1}], "c": 5, "d": 5}), &then));
    for now in [
        json!({"a": [1, {}], "c": 5, "d": 5}),
        json!({"a": [2, {"b": null}], "c": 5, "d": 5}),
        json!({"a": [1], "c": 5, "d": 5}),
        json!({"a": [1, {"b": null}], "c": 5, "d": 6}),
    ] {
        assert!(!covers(now, &then));
    }
}
