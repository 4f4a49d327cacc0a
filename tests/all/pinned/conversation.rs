//! Recorded requests and websocket frames.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::expected::Names;
use super::lines;
use crate::soon;
use crate::support::club::text;
use crate::support::schema::Schema;
use crate::support::server::Server;
use crate::support::socket::Socket;

#[tokio::test]
async fn a_recorded_conversation_goes_the_same_way_and_fits_the_schemas() {
    for folder in [".", "more", "0.1.1"] {
        replay(&Server::start().await, &format!("{folder}/conversation.jsonl")).await;
    }
}

pub async fn replay(server: &Server, file: &str) {
    let script = lines(file);
    let commands = Schema::of("command");
    let messages = Schema::of("message");
    let known = Vec::from_iter(script.iter().filter_map(|line| line.get("hears")).map(kind));
    let mut names = Names::default();
    let mut sockets = HashMap::<&str, Socket>::new();
    let mut is_in_rematch = false;
    for line in &script {
        let who = line["who"].as_str().unwrap_or_default();
        if let Some(request) = line["request"].as_str() {
            let then = json!([line["status"], line["answer"]]);
            if let Some(tokens) = line["polled_by"].as_array() {
                soon(request, poll(server, &mut names, line, tokens, &then)).await;
            } else {
                let now = ask(server, &names, line, &line["token"]).await;
                names.assert_covers(&now, &then);
            }
        } else if let Some(code) = line["opens"].as_str() {
            is_in_rematch = code == "$REMATCH";
            sockets.insert(who, Socket::open(server, &names.fill(code)).await);
        } else if let Some(command) = line.get("sends") {
            assert_eq!(commands.allows(command), line["wrongly"] != true, "{command}");
            sockets.get_mut(who).unwrap().frame(names.fill(&command.to_string())).await;
        } else if let Some(then) = line.get("hears") {
            // Clients put up with kinds of message that they do not know.
            let now = loop {
                let message = sockets.get_mut(who).unwrap().receive().await.unwrap();
                assert!(message.is_array() || messages.allows(&message), "{message}");
                if known.contains(&kind(&message)) {
                    break message;
                }
            };
            let mut then = then.clone();
            // The one correction: a rematch has its room's chat, which version 0.1.0 lost.
            if is_in_rematch && then["type"] == "welcome" {
                then["chat"] = "*".into();
            }
            names.assert_covers(&now, &then);
        } else {
            assert!(line["leaves"] == true && sockets.remove(who).is_some(), "{line}");
        }
    }
}

fn kind(message: &Value) -> &str {
    if message.is_array() { "short update" } else { message["type"].as_str().unwrap() }
}

/// The status and the answer, which comes as a string if it is no JSON.
async fn ask(server: &Server, names: &Names, line: &Value, token: &Value) -> Value {
    let request = names.fill(&text(&line["request"]));
    let (method, path) = request.split_once(' ').unwrap();
    let header = token.as_str().map(|token| format!("Authorization: Bearer {}\r\n", names.fill(token)));
    let body = names.fill(&line.get("body").map(Value::to_string).unwrap_or_default());
    // The recording's example of a game that does not exist is one that does.
    let body = body.replace(r#"{"game":"chess"}"#, r#"{"game":"polo"}"#);
    let (status, answer) = server.request_with(&header.unwrap_or_default(), method, path, body.as_bytes()).await;
    json!([status, serde_json::from_str::<Value>(&answer).unwrap_or(answer.into())])
}

/// Asks with each token in turn, until all get the expected answer. The server makes each request wait for news.
async fn poll(server: &Server, names: &mut Names, line: &Value, tokens: &[Value], then: &Value) {
    let mut is_settled = false;
    while !is_settled {
        is_settled = true;
        for token in tokens {
            let now = ask(server, names, line, token).await;
            is_settled &= names.covers(&now, then);
        }
    }
}
