//! The searching bots and hints, on a server and from the command line.

use serde_json::{Value, json};

use crate::support::server::Server;
use crate::support::socket::Socket;
use crate::support::terminal::{User, assert_says};

#[tokio::test]
async fn hint_prints_a_move_and_only_a_result_that_it_has_proved() {
    let user = User::new();
    let hint = async |save: Value| {
        std::fs::write(user.path("game.json"), save.to_string()).unwrap();
        serde_json::from_str::<Value>(&user.output("hint game.json --time 0.05", "").await).unwrap()
    };
    let three_in_a_column = json!({"game": "connect-four", "moves": ["5", "1", "5", "1", "5", "2"]});
    assert_eq!(hint(three_in_a_column).await, json!({"move": "5", "value": "win"}));
    assert_eq!(hint(json!({"game": "wild", "moves": ["b2=X"]})).await["value"], "loss");
    assert_eq!(hint(json!({"game": "numerical", "moves": ["b2=5"]})).await["value"], "draw");
    assert_eq!(hint(json!({"game": "checkers", "moves": []})).await.get("value"), Some(&Value::Null));

    std::fs::write(user.path("over.json"), r#"{"game":"saw","moves":["a1","a2","a1"]}"#).unwrap();
    assert_says(&user.failure("hint over.json").await, &["the game is over"]);
}

#[tokio::test]
async fn an_arena_changes_seats_and_is_repeatable_with_a_seed() {
    let user = User::new();
    let perfect = user.output("arena wild --seats hard,hard --games 10", "").await;
    assert_says(&perfect, &["10 games", "hard        5      0      5   50.0%  23.7% to 76.3%", "hard        5"]);
    let seeded = async || user.output("arena saw --seats medium,easy,random --games 30 --seed 4", "").await;
    assert_eq!(seeded().await, seeded().await);
    for (arguments, cause) in [
        ("arena wild --seats human,hard", "an arena is for bots"),
        ("arena wild --seats hard", "wild has 2 seats"),
        ("arena wild --seats hard,easy --time nan", "a number of seconds"),
    ] {
        assert_says(&user.failure(arguments).await, &[cause]);
    }
}

#[tokio::test]
async fn a_script_waits_for_its_hint_which_does_not_change_a_seeded_game() {
    let user = User::new();
    let game = async |script| user.output("play numerical --seats human,easy --seed 2 --no-board", script).await;
    let with = game("hint\nb1=7\nmoves\n").await;
    let without = game("b1=7\nmoves\n").await;
    assert_says(&with, &["> hint", "It is a proved win.", "> b1=7", "(easy bot) played"]);
    assert_eq!(with.split_once("> b1=7").unwrap().1, without.split_once("> b1=7").unwrap().1);
}

#[tokio::test]
async fn between_people_hints_are_a_setting_and_go_only_to_the_mover() {
    let server = Server::start().await;
    let hint = json!({"type": "hint", "id": 7});
    let (mut alone, _) = Socket::join(&server, &server.create(json!({"game": "wild"})).await, "Ann").await;
    alone.send(hint.clone()).await;
    assert_eq!(alone.next("error").await["code"], "hints_off");

    let code = server.create(json!({"save": {"game": "wild", "moves": ["a1=X", "a2=X"]}, "hints": true})).await;
    let (mut ann, _) = Socket::join(&server, &code, "Ann").await;
    let (mut bob, _) = Socket::join(&server, &code, "Bob").await;
    ann.send(hint.clone()).await;
    assert_eq!(ann.next("hint").await, json!({"type": "hint", "rev": 0, "move": "a3=X", "value": "win"}));
    bob.send(hint).await;
    let refusal = bob.receive().await.unwrap();
    assert_eq!((&refusal["code"], &refusal["id"]), (&json!("not_your_turn"), &json!(7)));

    let said = User::new().output(&format!("new wild --seats human,hard --server {}", server.url()), "hint\n").await;
    assert_says(&said, &["Hint: b2=", "proved win"]);
}

#[tokio::test]
async fn twenty_quick_undos_while_a_bot_thinks_land_no_stale_move_and_do_not_stall_it() {
    let server = Server::start().await;
    // After 8-12 the bot has a free choice. After 11-15 it must capture, so any move meant for the other is illegal.
    let save = json!({"game": "checkers", "seats": ["human", "hard"], "moves": ["12-16", "22-18"]});
    let (mut ann, _) = Socket::join(&server, &server.create(json!({"save": save})).await, "Ann").await;
    for _ in 0..20 {
        ann.play("8-12").await;
        ann.send(json!({"type": "undo"})).await;
    }
    ann.play("11-15").await;
    while ann.next("update").await["move"] != "11-15" {}
    let reply = ann.next("update").await;
    assert_eq!((&reply["move"], &reply["ply"]), (&json!("18x11"), &json!(4)));
    ann.assert_quiet().await;
}
