//! A visit with no interface: the fixtures that the web client also runs, and the typed commands.

use boardroom_shared::protocol::{Command, Message};
use serde_json::Value;

use super::commands::COMMANDS;
use super::*;
use crate::server::Server;
use crate::session::Incoming;
use crate::session::held::HeldRoom;

fn stories() -> Vec<Value> {
    let text = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/rooms.jsonl")).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn visit(story: &Value) -> Visit {
    let Ok(Message::Welcome(welcome)) = serde_json::from_value(story["welcome"].clone()) else { panic!() };
    let recent = Recent::at("unused".as_ref());
    let context = Context {
        catalogue: Catalogue::standard().into(),
        engines: Default::default(),
        recent,
        attended: false,
        is_full_screen: false,
    };
    Visit::new(&context, Venue::Offline { seed: None }, Session::unconnected(), *welcome)
}

impl Visit {
    /// Makes an offline game seem to be online, with only its first seat played from here.
    pub fn hold_room_back(&mut self) -> HeldRoom {
        let code = "0A1B1C2D".parse().unwrap();
        self.venue = Venue::Online(Ticket::new(Server::local(), code, "Ann".into(), None));
        self.room.seats = Seat::new(0).into();
        HeldRoom::behind(&mut self.line.session)
    }
}

fn said(visit: &mut Visit) -> String {
    Vec::from_iter(visit.dialogue.take_notes().into_iter().map(|note| note.text)).join(" ")
}

#[test]
fn it_follows_a_room_and_words_its_events_as_the_fixtures_do() {
    for story in stories() {
        let mut visit = visit(&story);
        for step in story["steps"].as_array().unwrap() {
            for heard in step["heard"].as_array().unwrap() {
                visit.hear(Incoming::Message(serde_json::from_value(heard["message"].clone()).unwrap()));
                let mut sentence = heard["sentence"].as_str().unwrap_or_default().to_owned();
                for seat in Seat::all(visit.room.players.len()) {
                    sentence = sentence.replace(&format!("{{{}}}", seat.index()), &words::player(&visit.room, seat));
                }
                let said = said(&mut visit);
                assert!(said.starts_with(sentence.trim_end_matches('.')), "{said:?} is not {sentence:?}");
            }
            let mut followed = serde_json::json!(visit.room);
            followed.as_object_mut().unwrap().retain(|key, _| !["about", "board"].contains(&key.as_str()));
            assert_eq!(followed, step["after"]);
            assert_eq!(visit.links, Links::of(&visit.room.view.trail));
        }
    }
}

#[test]
fn every_example_in_the_help_is_a_command_with_a_right_argument() {
    for command in COMMANDS.iter().filter(|command| command.name != "save") {
        let mut visit = visit(&stories()[0]);
        visit.act(&Action::typed(command.example.to_uppercase()));
        assert!(!matches!(visit.line.unanswered, Some(Command::Move { .. })), "{}", command.name);
        assert!(!said(&mut visit).starts_with("Type it like this"), "{}", command.name);
    }
}

#[test]
fn a_wrong_argument_gets_an_example_and_anything_else_is_a_move() {
    let mut visit = visit(&stories()[0]);
    for line in ["goto", "goto -1", "back 0", "sit 0", "load", "undo 2", "look up", "save --froce a.json"] {
        visit.act(&Action::typed(line));
        assert!(said(&mut visit).starts_with("Type it like this: "), "{line}");
    }
    visit.act(&Action::typed(" LOAD  \"No Such Game.json\" --no-history\r"));
    assert!(said(&mut visit).contains("No Such Game.json"));
    visit.act(&Action::typed("q B2"));
    assert_eq!(visit.line.unanswered, Some(Command::Move { text: "q B2".into(), rev: Some(0), careful: false }));
}

/// The first story's room with Player 2's clock running, as seen over a network.
fn timed_visit() -> Visit {
    let mut visit = visit(&stories()[0]);
    let ticket = serde_json::json!({
        "server": "http://localhost/", "code": "7GQ2M9XD", "link": "", "name": "Ann", "token": "Ann", "watch": false,
    });
    visit.venue = Venue::Online(serde_json::from_value(ticket).unwrap());
    hear(&mut visit, r#"{"type":"clocks","left":[60000,60000,60000],"running":1}"#);
    visit
}

fn hear(visit: &mut Visit, json: &str) {
    visit.hear(Incoming::Message(serde_json::from_str(json).unwrap()));
}

async fn seconds_left_after(visit: &Visit, seconds: u64) -> u64 {
    tokio::time::sleep(std::time::Duration::from_secs(seconds)).await;
    visit.time_left(Seat::new(1)).unwrap().as_secs()
}

#[tokio::test(start_paused = true)]
async fn a_clock_stands_while_the_server_is_silent_or_down_and_a_pong_puts_it_right() {
    let mut visit = timed_visit();
    assert_eq!(seconds_left_after(&visit, 12).await, 55);
    hear(&mut visit, r#"{"type":"pong","id":"clocks","clocks":{"left":[60000,58000,60000],"running":1}}"#);
    assert_eq!(seconds_left_after(&visit, 1).await, 57);
    visit.hear(Incoming::Lost);
    assert_eq!((seconds_left_after(&visit, 100).await, visit.running_clock()), (57, None));
}

#[test]
fn a_line_of_chat_that_is_refused_is_handed_back() {
    let mut visit = timed_visit();
    visit.act(&Action::typed("say too much"));
    hear(&mut visit, r#"{"type":"error","code":"rate_limited","message":"you are writing too quickly"}"#);
    assert_eq!(visit.unsent.as_deref(), Some("say too much"));
}

#[test]
fn a_person_is_asked_before_leaving_a_game_on_the_clock() {
    let mut visit = timed_visit();
    visit.context.attended = true;
    hear(&mut visit, r#"{"type":"your_seats","seats":[0]}"#);
    hear(&mut visit, r#"{"type":"seated","seat":1,"name":"Bob"}"#);
    assert!(matches!(visit.act(&Action::typed("again")), Next::Stay));
    assert!(matches!(visit.act(&Action::typed("yes")), Next::Open(_)));
}

/// A slow game in which this player has moved first, and is building a line that begins with e5.
fn planning_visit() -> Visit {
    let story = stories().into_iter().find(|story| story["welcome"]["game"] == "chess").unwrap();
    let mut visit = Visit { venue: timed_visit().venue, ..visit(&story) };
    let heard = story["steps"].as_array().unwrap()[..3].iter().flat_map(|step| step["heard"].as_array().unwrap());
    heard.for_each(|heard| hear(&mut visit, &heard["message"].to_string()));
    hear(&mut visit, r#"{"type":"supposed","rev":1,"moves":[{"move":"e5","by":1}],"turn":0,"outcome":null,"view":{}}"#);
    visit
}

#[test]
fn a_move_that_was_meant_for_a_line_is_never_played_in_the_game_unasked() {
    let mut visit = planning_visit();
    visit.act(&Action::typed("Qh5"));
    let moves = vec!["e5".into(), "Qh5".into()];
    assert_eq!(visit.line.unanswered, Some(Command::Suppose { moves, picks: Vec::new(), rev: Some(1) }));

    let mut visit = planning_visit();
    hear(&mut visit, r#"{"type":"update","rev":2,"ply":2,"undone":0,"turn":0,"move":"Nf6","by":1,"view":{}}"#);
    visit.act(&Action::typed("Qh5"));
    assert_eq!((&visit.line.unanswered, visit.dialogue.question()), (&None, Some("Play Qh5 in the game itself?")));
}

#[test]
fn only_an_account_has_the_mark_and_a_muted_chat_is_silent() {
    let mut visit = timed_visit();
    let chat = |name, registered| format!(r#"{{"type":"chat","name":"{name}","text":"hi","registered":{registered}}}"#);
    hear(&mut visit, &chat("Bob", true));
    hear(&mut visit, &chat("@Bob", false));
    assert_eq!(said(&mut visit), "@Bob (watching): hi (at)Bob (watching): hi");
    visit.act(&Action::typed("mute"));
    hear(&mut visit, &chat("Bob", true));
    assert_eq!(said(&mut visit), words::MUTED);
}
