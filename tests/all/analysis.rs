//! Analysing a room over HTTP, and rooms and files in the terminal.

use std::fs;

use serde_json::{Value, json};

use crate::read;
use crate::support::server::Server;
use crate::support::terminal::{User, assert_says};

/// After a corner, only the centre holds the draw.
const LOST_AT_ONCE: [&str; 7] = ["a1", "b1", "b2", "c3", "a2", "a3", "c2"];

async fn ask(server: &Server, game: Value, question: Value) -> (u16, Value) {
    server.json("POST", "/api/analysis", &json!({"game": game, "ask": question}).to_string()).await
}

#[tokio::test]
async fn a_finished_room_is_analysed_by_its_own_script_once_the_file_has_gone() {
    let user = User::new();
    let folder = user.path("games");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("noughts.luau"), read("luau/games/examples/tic-tac-toe.luau")).unwrap();
    let mut server = Server::with(&["--games", folder.to_str().unwrap()]).await;
    let code = server.create(json!({"save": {"game": "noughts", "moves": LOST_AT_ONCE}})).await;
    server.kill().await;
    fs::remove_file(folder.join("noughts.luau")).unwrap();
    server.restart().await;

    let (_, review) = ask(&server, json!({"room": code}), json!({"type": "review", "from": 1})).await;
    let blunder = json!({"number": 2, "seat": 1, "played": "b1", "better": "b2", "with_played": 0.0, "with_better": 50.0, "proved": true, "blunder": true});
    assert_eq!((&review["total"], &review["points"][0]["mistakes"]), (&json!(8), &json!([blunder])), "{review}");
    let (_, tried) = ask(&server, json!({"room": code}), json!({"type": "position", "ply": 1, "play": "B2"})).await;
    assert_eq!((&tried["tried"], &tried["standing"]["turn"]), (&json!(["b2"]), &json!(0)));

    let link = format!("{}/r/{code}/analysis", server.url());
    let report = user.output(&format!("analyze {link} --ascii"), "").await;
    assert_says(
        &report,
        &["Winning chances of Player 1", "Player 2 played b1, a blunder: 0%. Better was b2: 50%.", "--try 2"],
    );
    assert_eq!(report.matches(" played ").count(), 1, "{report}");
    let said = user.output(&format!("analyse {link} --try 2"), "b2\nc3\ntry 2\nmoves\n").await;
    assert_says(&said, &["The game went on with b1.", "played b2", "played c3", "The game went on with b1."]);
    assert_eq!(server.get(&format!("/api/rooms/{code}/save")).await["moves"], json!(LOST_AT_ONCE));
}

#[tokio::test]
async fn a_game_that_is_on_or_too_long_or_at_fault_is_refused_with_the_cause() {
    let server = Server::start().await;
    let live = json!({"room": server.create(json!({"game": "hearts"})).await});
    let save = |moves: Vec<&str>| json!({"save": {"game": "wild", "moves": moves}});
    for (game, question, code) in [
        (live.clone(), json!({"type": "subject"}), "game_on"),
        (live.clone(), json!({"type": "position", "ply": 52}), "game_on"),
        (live, json!({"type": "review", "from": 0}), "game_on"),
        (json!({"room": "7GQ2M9XD"}), json!({"type": "outline"}), "no_such_room"),
        (save(vec!["a1=X"; 20_001]), json!({"type": "outline"}), "too_large"),
        (save(vec!["a1=X"; 2]), json!({"type": "outline"}), "bad_save"),
        (save(vec!["a1=X"]), json!({"type": "position", "ply": 1, "play": "a1=O"}), "illegal_move"),
        (save(vec![]), json!({"type": "verdict"}), "bad_message"),
    ] {
        let (status, refusal) = ask(&server, game, question.clone()).await;
        assert!(status >= 400 && refusal["code"] == code, "{question}: {refusal}");
    }
}

#[tokio::test]
async fn an_offline_game_can_be_analysed_once_it_is_over() {
    let said =
        User::new().output("play wild --names Ann,Bob --no-board", "b2=X\nanalyse\na1=X\nc3=X\nanalyse\ntry 2\n").await;
    assert_says(
        &said,
        &["once it is over", "Ann 100% and Bob 0%", "No move was clearly a mistake.", "The game went on with a1=X."],
    );
}

#[tokio::test]
async fn a_copy_names_each_of_the_moves_made_at_once_and_a_game_without_moves_has_none_to_try() {
    let user = User::new();
    let (bids, empty) = (user.path("bids.json"), user.path("empty.json"));
    let save = json!({"game": "goofspiel", "options": {"players": 2, "cards": 4}, "moves": ["prize 4", "2", "1"]});
    fs::write(&bids, save.to_string()).unwrap();
    let said = user.output(&format!("analyse {} --try 3", bids.display()), "").await;
    assert_says(&said, &["The game went on with 2 by Player 1 and 1 by Player 2."]);

    fs::write(&empty, json!({"game": "wild", "moves": []}).to_string()).unwrap();
    let report = user.output(&format!("analyse {}", empty.display()), "").await;
    assert!(report.contains("0 moves") && !report.contains("--try"), "{report}");
}
