//! Tournaments, on one server with a folder and on two with PostgreSQL.

mod faults;
mod messes;
mod systems;

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::support::club::{Club, NOBODY, PASSWORD, WIN, each, on_both_stores, text};
use crate::support::socket::Socket;

/// A tournament of wild tic-tac-toe, unless its terms say otherwise.
struct Event<'a> {
    club: &'a Club,
    code: String,
    organiser: String,
    tokens: HashMap<String, String>,
}

impl<'a> Event<'a> {
    async fn new(club: &'a Club, mut terms: Value, names: &[&str]) -> Self {
        terms["name"] = "Club night".into();
        terms["game"] = terms["game"].as_str().unwrap_or("wild").into();
        let made = club.ok(NOBODY, "POST tournaments", terms).await;
        let mut event =
            Self { club, code: text(&made["code"]), organiser: text(&made["token"]), tokens: HashMap::new() };
        for name in names {
            event.enter(name).await;
        }
        event
    }

    /// A method, and a path under the tournament's own.
    fn route(&self, route: &str) -> String {
        let (method, path) = route.split_once(' ').unwrap_or((route, ""));
        format!("{method} tournaments/{}{path}", self.code)
    }

    async fn enter(&mut self, name: &str) {
        let slip = self.club.ok(NOBODY, &self.route("POST /entries"), json!({"name": name})).await;
        self.tokens.insert(name.into(), text(&slip["token"]));
    }

    async fn order(&self, route: &str, body: Value) -> Value {
        self.club.ok(&self.organiser, &self.route(route), body).await
    }

    async fn refusal(&self, route: &str, body: Value) -> String {
        self.club.refusal(&self.organiser, &self.route(route), body).await
    }

    async fn get(&self) -> Value {
        self.club.ok(NOBODY, &self.route("GET"), Value::Null).await
    }

    async fn until(&self, test: impl Fn(&Value) -> bool) -> Value {
        let wait = async {
            let mut now = self.get().await;
            while !test(&now) {
                now = self.club.ok(NOBODY, &self.route(&format!("GET ?after={}", now["rev"])), Value::Null).await;
            }
            now
        };
        crate::soon("the tournament", wait).await
    }

    async fn part(&self, name: &str) -> Value {
        self.club.ok(&self.tokens[name], &self.route("GET /me"), Value::Null).await
    }

    /// Starts the next round, and returns its pairings.
    async fn start_round(&self) -> Vec<Value> {
        latest(&self.order("POST /rounds", Value::Null).await)
    }

    async fn join(&self, pairing: &Value, seat: usize) -> Socket {
        let (socket, welcome) =
            self.club.join(&text(&pairing["room"]), &self.tokens[&text(&pairing["players"][seat])], "").await;
        assert_eq!(welcome["seats"], json!([seat]));
        socket
    }

    /// Plays a game that its first seat wins.
    async fn play(&self, pairing: &Value) {
        let person = |seat: usize| (self.tokens[&text(&pairing["players"][seat])].as_str(), "");
        self.club.play(&text(&pairing["room"]), [person(0), person(1)], &WIN).await;
    }

    async fn resign(&self, pairing: &Value, name: &str) {
        let seat = pairing["players"].as_array().unwrap().iter().position(|player| player == name).unwrap();
        let mut socket = self.join(pairing, seat).await;
        socket.send(json!({"type": "resign"})).await;
        socket.next("update").await;
    }

    async fn draw(&self, pairing: &Value) {
        let mut sockets = [self.join(pairing, 0).await, self.join(pairing, 1).await];
        sockets[0].send(json!({"type": "draw"})).await;
        sockets[1].next("offer").await;
        sockets[1].send(json!({"type": "accept"})).await;
        sockets[1].next("update").await;
    }

    /// Each entrant's score, by their name.
    async fn points(&self) -> Value {
        let standings = self.get().await["standings"].take();
        standings.as_array().unwrap().iter().map(|line| (text(&line["name"]), line["points"].clone())).collect()
    }

    async fn file(&self, name: &str) -> String {
        let (status, text) =
            self.club.server().request("GET", &format!("/api/tournaments/{}/files/{name}", self.code), b"").await;
        assert_eq!(status, 200, "{text}");
        text
    }
}

fn latest(tournament: &Value) -> Vec<Value> {
    tournament["rounds"].as_array().unwrap().last().unwrap().as_array().unwrap().clone()
}

fn is_game(pairing: &&Value) -> bool {
    !pairing["room"].is_null()
}
