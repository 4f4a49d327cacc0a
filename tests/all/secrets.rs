//! Every byte that each viewer of a game of Hearts gets, over real sockets.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::server::Server;
use crate::support::socket::Socket;

/// The four players, and a watcher.
const NAMES: [&str; 5] = ["Ann", "Bob", "Cat", "Dan", "Eve"];
const WATCHER: usize = 4;

/// In the order of the board's kinds.
fn deck() -> Vec<String> {
    "CDSH".chars().flat_map(|suit| "23456789TJQKA".chars().map(move |rank| format!("{rank}{suit}"))).collect()
}

struct Table<'a> {
    server: &'a Server,
    code: String,
    viewers: Vec<Socket>,
}

impl<'a> Table<'a> {
    async fn new(server: &'a Server, request: Value) -> Self {
        let mut table = Self { server, code: server.create(request).await, viewers: Vec::new() };
        for viewer in 0..NAMES.len() {
            let socket = table.join(viewer).await;
            table.viewers.push(socket);
            table.settle().await;
        }
        table
    }

    async fn join(&self, viewer: usize) -> Socket {
        let mut socket = Socket::open(self.server, &self.code).await;
        socket.record = Some(Vec::new());
        socket.send(json!({"type": "join", "name": NAMES[viewer], "token": NAMES[viewer], "permissions": true})).await;
        socket.next("welcome").await;
        socket
    }

    /// Returns all that comes before the answer to a ping.
    async fn hear(&mut self, viewer: usize) -> Vec<Value> {
        self.viewers[viewer].send(json!({"type": "ping"})).await;
        let mut messages = Vec::new();
        while let Some(message) = self.viewers[viewer].receive().await.filter(|message| message["type"] != "pong") {
            messages.push(message);
        }
        messages
    }

    async fn settle(&mut self) {
        for viewer in 0..self.viewers.len() {
            self.hear(viewer).await;
        }
    }

    /// Sends a command that must be accepted.
    async fn act(&mut self, viewer: usize, command: Value) {
        self.viewers[viewer].send(command).await;
        let answers = self.hear(viewer).await;
        assert!(answers.iter().all(|answer| answer["type"] != "error"), "{answers:?}");
        self.settle().await;
    }

    async fn legal(&mut self, viewer: usize) -> Vec<String> {
        self.viewers[viewer].send(json!({"type": "legal"})).await;
        serde_json::from_value(self.hear(viewer).await.remove(0)["moves"].take()).unwrap()
    }

    /// Asks all that can be asked without naming a card, by the socket, a second one and HTTP.
    async fn pry(&mut self, viewer: usize) {
        let room = format!("/api/rooms/{}", self.code);
        let ply = self.server.get(&room).await["ply"].as_u64().unwrap();
        let peeks = [0, 1, 30, 52, 53, 54, ply - 1, ply + 1].map(|to| json!({"type": "peek", "from": ply, "ply": to}));
        for question in peeks.into_iter().chain([json!({"type": "legal"}), json!({"type": "move", "move": "pass"})]) {
            self.viewers[viewer].send(question).await;
        }
        self.hear(viewer).await;
        let mut answers = self.join(viewer).await.record.unwrap();
        for (path, status) in
            [(format!("{room}/save?seats={}", viewer % 4), 403), (room, 200), ("/api/rooms".into(), 200)]
        {
            let answer = self.server.request("GET", &path, b"").await;
            assert_eq!(answer.0, status);
            answers.push(answer.1.replace(&self.code, "").replace(&self.server.url(), ""));
        }
        self.viewers[viewer].record.as_mut().unwrap().extend(answers);
    }

    /// Tries every card in every way, of which none is a whole move.
    async fn try_every_card(&mut self, viewer: usize) {
        for (kind, card) in deck().iter().enumerate() {
            self.viewers[viewer].send(json!({"type": "explain", "picks": [kind]})).await;
            self.viewers[viewer].send(json!({"type": "draft", "picks": [kind]})).await;
            self.viewers[viewer].play(&format!("deal {card}")).await;
            self.viewers[viewer].play(&format!("pass 2C 3C {card}")).await;
            self.hear(viewer).await;
        }
    }

    fn take_record(&mut self, viewer: usize) -> Vec<String> {
        self.viewers[viewer].record.replace(Vec::new()).unwrap()
    }
}

/// All that Ann and the watcher get in a pass, two tricks and an undo, when the cards that they never see are shifted.
async fn records_of_deal(shift: usize) -> [Vec<String>; 2] {
    let mut deal = deck();
    // Clubs are played, and Dan passes Ann his first three diamonds.
    let unseen = Vec::from_iter((13..52).filter(|index| index % 4 != 0 && ![15, 19, 23].contains(index)));
    for (index, from) in unseen.iter().zip(unseen.iter().cycle().skip(shift)) {
        deal[*index] = deck()[*from].clone();
    }
    let moves = Vec::from_iter(deal.iter().map(|card| format!("deal {card}")));
    let server = Server::with(&["--no-rate-limits"]).await;
    let mut table = Table::new(&server, json!({"save": {"game": "hearts", "moves": moves}, "public": true})).await;

    let passes = [(2, 14), (3, 15), (1, 13), (0, 16)].map(|(seat, first)| {
        (seat, json!({"type": "move", "move": format!("pass {} {} {}", deal[first], deal[first + 4], deal[first + 8])}))
    });
    let cards = [(0, "2C"), (1, "3C"), (2, "4C"), (3, "5C"), (3, "9C"), (0, "6C"), (1, "7C"), (2, "8C")];
    let plays = cards.map(|(seat, card)| (seat, json!({"type": "move", "move": card})));
    let undo =
        [(1, "undo"), (0, "accept"), (2, "accept"), (3, "accept")].map(|(seat, kind)| (seat, json!({"type": kind})));
    for (seat, command) in passes.into_iter().chain(plays).chain(undo) {
        for viewer in [0, WATCHER] {
            table.pry(viewer).await;
            table.try_every_card(viewer).await;
        }
        table.act(seat, command).await;
    }
    table.pry(0).await;
    [0, WATCHER].map(|viewer| table.take_record(viewer))
}

/// A message without the milliseconds until an absent player may be replaced.
fn untimed(message: &str) -> String {
    message.split(r#""left":"#).map(|part| part.trim_start_matches(char::is_numeric)).collect()
}

#[tokio::test]
async fn deals_that_differ_only_in_what_a_viewer_may_not_see_give_that_viewer_the_same_bytes() {
    let (records, twins) = tokio::join!(records_of_deal(0), records_of_deal(7));
    for (record, twin) in records.iter().zip(&twins) {
        assert!(record.len() > 3000 && record.len() == twin.len());
        record.iter().zip(twin).for_each(|(message, twin)| assert_eq!(untimed(message), untimed(twin)));
    }
}

/// Every card that some JSON names: by its code, in words, or as a kind of piece.
fn cards_in(value: &Value, is_pieces: bool) -> BTreeSet<String> {
    match value {
        Value::Object(fields) => {
            let of_this_game = fields.iter().filter(|(key, _)| !["about", "board"].contains(&key.as_str()));
            let has_pieces = |key: &str| ["pieces", "picks", "steps", "sealed"].contains(&key);
            of_this_game.flat_map(|(key, value)| cards_in(value, has_pieces(key))).collect()
        }
        Value::Array(items) => items.iter().flat_map(|item| cards_in(item, is_pieces)).collect(),
        Value::Number(kind) if is_pieces => deck().into_iter().skip(kind.as_u64().unwrap() as usize).take(1).collect(),
        Value::String(text) => {
            let text = text.replace("10 of ", "ten of ");
            let words = Vec::from_iter(text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()));
            let is_suit = |word: &str| ["clubs", "diamonds", "spades", "hearts"].contains(&word);
            let phrases = words.windows(3).filter(|words| words[1] == "of" && is_suit(words[2]));
            let named =
                Vec::from_iter(phrases.map(|words| format!("{}{}", &words[0][..1], &words[2][..1]).to_uppercase()));
            deck().into_iter().filter(|card| named.contains(card) || words.contains(&card.as_str())).collect()
        }
        _ => BTreeSet::new(),
    }
}

#[tokio::test]
async fn in_a_hand_that_the_server_deals_nobody_hears_of_anothers_card_until_it_is_played_or_the_game_is_over() {
    let server = Server::with(&["--no-rate-limits", "--log-format", "json"]).await;
    let mut table = Table::new(&server, json!({"game": "hearts", "options": {"to": 0}, "hints": true})).await;
    // For each move, what each viewer had heard of before it.
    let mut heard = Vec::new();
    for ply in 0..56 {
        let mover = server.get(&format!("/api/rooms/{}", table.code)).await["turn"].as_u64().unwrap() as usize;
        let text = table.legal(mover).await.remove(0);
        if ply == 5 {
            table.viewers[mover].send(json!({"type": "hint"})).await;
            table.viewers[mover].next("hint").await;
        }
        table.pry(ply % NAMES.len()).await;
        let cards =
            |record: Vec<String>| cards_in(&record.iter().map(|text| text.parse::<Value>().unwrap()).collect(), false);
        heard.push(Vec::from_iter((0..NAMES.len()).map(|viewer| cards(table.take_record(viewer)))));
        table.act(mover, json!({"type": "move", "move": text})).await;
    }

    let moves = server.get(&format!("/api/rooms/{}/save", table.code)).await["moves"].take();
    let moves = moves.as_array().unwrap();
    for viewer in 0..NAMES.len() {
        let mut so_far = BTreeSet::new();
        for (ply, heard) in heard.iter().enumerate() {
            let is_known = |index: usize| match index {
                ..52 => index % 4 == viewer,
                52..56 => ply >= 4 && (index + 1) % 4 == viewer,
                _ => index < 52 + ply,
            };
            let known = moves.iter().enumerate().filter(|(index, _)| is_known(*index)).map(|(_, text)| text.clone());
            so_far.extend(heard[viewer].iter().cloned());
            assert_eq!(so_far, cards_in(&known.collect(), false), "{} before move {ply}", NAMES[viewer]);
        }
    }

    table.viewers[WATCHER].send(json!({"type": "peek", "from": 108, "ply": 52})).await;
    assert_eq!(cards_in(&table.hear(WATCHER).await[0], false).len(), 52);
    let log = server.log();
    assert!(log.contains(&table.code[..4]) && !log.contains("deal ") && !log.contains(moves[52].as_str().unwrap()));
}

#[tokio::test]
async fn the_deal_of_a_rematch_cannot_be_found_before_it_is_agreed() {
    let server = Server::start().await;
    let mut table = Table::new(&server, json!({"game": "hearts", "public": true})).await;
    table.act(0, json!({"type": "resign"})).await;
    table.viewers[0].send(json!({"type": "rematch"})).await;
    assert_eq!(table.viewers[0].next("offer").await.get("code"), None);
    assert_eq!(server.get("/api/rooms").await["rooms"], json!([]));
}
