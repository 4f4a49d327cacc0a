//! What `/metrics` reports.

use boardroom_shared::protocol::Refusal;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub struct Metrics {
    registry: Registry,
    pub connections: Gauge,
    pub rooms_loaded: Gauge,
    pub rooms_stored: Gauge,
    pub games_finished: Gauge,
    pub reserved_bytes: Gauge,
    pub ready: Gauge,
    pub moves: Counter,
    pub store_failures: Counter,
    pub slow_readers: Counter,
    pub beat_seconds: Histogram,
    refusals: Family<[(&'static str, String); 1], Counter>,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("boardroom");
        macro_rules! register {
            ($($name:ident = $metric:expr, $help:literal;)+) => {{
                $(let $name = $metric; registry.register(stringify!($name), $help, $name.clone());)+
                Self { registry, $($name),+ }
            }};
        }
        register! {
            connections = Gauge::default(), "Open connections, of pages and websockets";
            rooms_loaded = Gauge::default(), "Rooms in memory";
            rooms_stored = Gauge::default(), "Rooms in the store";
            games_finished = Gauge::default(), "Those of them whose game is in the archive";
            reserved_bytes = Gauge::default(), "How much of --max-memory is spoken for";
            ready = Gauge::default(), "1 if the store is taking writes";
            moves = Counter::default(), "Moves stored";
            store_failures = Counter::default(), "Reads and writes that failed";
            slow_readers = Counter::default(), "Connections dropped for falling behind";
            beat_seconds = Histogram::new(exponential_buckets(0.0005, 4.0, 8)), "The time to commit a write, sampled each second";
            refusals = Family::default(), "Commands and requests refused";
        }
    }

    pub fn refused(&self, refusal: &Refusal) {
        let code = serde_json::json!(refusal.code()).as_str().unwrap_or_default().to_owned();
        self.refusals.get_or_create(&[("code", code)]).inc();
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}
