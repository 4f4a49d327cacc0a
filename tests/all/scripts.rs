//! Writing a game as a script: the commands, the tutorial, and a server that follows a folder.

use std::fs;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};
use throwaway_postgres::Postgres;

use crate::support::server::Server;
use crate::support::socket::Socket;
use crate::support::terminal::{User, assert_says};
use crate::{read, soon};

/// Writes the new game `mine.luau`, and returns its text.
async fn new_game(user: &User) -> String {
    assert_says(&user.output("game new mine", "").await, &["Wrote mine.luau"]);
    fs::read_to_string(user.path("mine.luau")).unwrap()
}

/// Changes the folder, and returns its faults once the server has noticed.
async fn edit(server: &Server, file: &Path, source: Option<&str>) -> Value {
    let edition = server.get("/api/scripts").await["edition"].take();
    // The server must not see the file half written, or it would count two changes.
    let draft = file.with_extension("tmp");
    match source {
        Some(source) => fs::write(&draft, source).and_then(|()| fs::rename(draft, file)).unwrap(),
        None => fs::remove_file(file).unwrap(),
    }
    let change = async {
        while server.get("/api/scripts").await["edition"] == edition {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    soon("the server to read the folder", change).await;
    server.get("/api/scripts").await["faults"].take()
}

async fn outcome_after(server: &Server, code: &str, moves: &[&str]) -> Value {
    let (mut ann, _) = Socket::join(server, code, "Ann").await;
    let (mut bob, welcome) = Socket::join(server, code, "Bob").await;
    let mut update = welcome;
    for text in moves {
        if update["turn"] == 0 {
            ann.play(text).await
        } else {
            bob.play(text).await
        }
        ann.next("update").await;
        update = bob.next("update").await;
    }
    update["outcome"]["reason"].take()
}

#[tokio::test]
async fn a_new_game_plays_passes_its_test_and_goes_wherever_a_game_does() {
    let user = User::new();
    new_game(&user).await;
    assert_says(&user.failure("game new mine").await, &["cannot write mine.luau", "exists"]);
    assert_says(&user.failure("game new chess").await, &["a built-in game has the id chess"]);
    assert_says(&user.output("game new pig", "").await, &["it takes the place of Pig"]);
    fs::copy(user.path("mine.luau"), user.path("chess.luau")).unwrap();
    assert_says(&user.failure("game test chess.luau").await, &["a built-in game has the id chess"]);
    fs::remove_file(user.path("chess.luau")).unwrap();
    assert_says(&user.failure("game test mine").await, &["did you mean mine.luau?"]);
    assert_says(&user.failure("play mine").await, &["give its whole name: mine.luau"]);
    assert_says(&user.failure("game new caf\u{e9}").await, &["cannot be a game's id"]);
    let report = user.output("game test mine.luau --games 3", "").await;
    assert_says(&report, &["It kept the laws", "in 3 games", "Length", "Branching", "Draws", "Player 2    wins"]);
    assert_says(&report, &["add --games"]);
    assert_eq!(user.output("perft mine.luau 2", "").await, "72\n");
    assert_says(&user.output("games mine.luau", "").await, &["mine: Mine"]);
    assert_says(&user.output("arena mine.luau --seats easy,random --games 2", "").await, &["2 games of Mine"]);
    assert_says(&user.output("play mine.luau", "a1\nb1\na2\nb2\na3\nsave won.json\n").await, &["three in a row"]);
    assert_says(&user.failure("check won.json").await, &["there is no game \"mine\"", "--rules"]);
    assert_says(&user.output("check won.json --rules .", "").await, &[r#""winners":[0]"#]);
}

#[tokio::test]
async fn an_offline_game_is_resumed_after_its_script_has_gone() {
    let user = User::new();
    new_game(&user).await;
    user.output("play mine.luau", "a1\nb1\na2\nb2\nquit\n").await;
    fs::remove_file(user.path("mine.luau")).unwrap();
    assert_says(&user.output("", "1\na3\n").await, &["three in a row"]);
}

#[tokio::test]
async fn a_failing_test_names_the_line_and_the_shortest_game() {
    let user = User::new();
    let source = new_game(&user).await.replace("result.win(seat,", "result.wins(seat,");
    fs::write(user.path("mine.luau"), &source).unwrap();
    let line = source.lines().position(|line| line.contains("result.wins")).unwrap() + 1;
    let finished = user.run("game test mine.luau", "").await;
    assert!(!finished.success);
    assert_says(&finished.stdout, &["The shortest failing game that was found has 5 moves"]);
    assert_says(&finished.stderr, &[&format!("mine.luau:{line}: result has no wins")]);
}

#[tokio::test]
async fn a_turn_that_never_passes_and_a_guess_that_fails_are_mistakes() {
    let user = User::new();
    for (play, expected) in [
        ("state.trun = 3 - seat", "mine.luau:4: only Player 1 ever moves"),
        (
            "state.turn = 3 - seat assert(state.deck[1] == 'A', 'moved')",
            "mine.luau:5: moved; this happened in a position that a bot guessed, so write game.resample",
        ),
    ] {
        let source = format!(
            "local game = {{ name = 'Mine', moves = {{ 'go' }}, secrets = {{ deck = 'pile' }} }}
            function game.start() return {{ turn = 1, count = 0, deck = {{ 'A', 'B' }} }} end
            function game.draw() return {{}} end
            function game.play(state, move, seat)
                {play}
                state.count += 1
                return if state.count == 3 then result.draw('three') else nil
            end
            return game"
        );
        fs::write(user.path("mine.luau"), source).unwrap();
        let finished = user.run("game test mine.luau", "").await;
        assert!(!finished.success && !finished.stdout.contains("without a mistake"), "{}", finished.stdout);
        assert_says(&finished.stderr, &[expected]);
    }
}

#[tokio::test]
async fn a_server_logs_a_script_that_replaces_one_of_its_own() {
    let user = User::new();
    user.output("game new pig", "").await;
    let server = Server::with(&["--games", user.path("").to_str().unwrap()]).await;
    edit(&server, &user.path("other.luau"), Some("")).await;
    assert_eq!(server.log().matches("pig.luau takes the place of Pig").count(), 1, "{}", server.log());
}

#[tokio::test]
async fn the_tutorials_code_is_a_game_that_keeps_its_secrets() {
    let user = User::new();
    let page = read("docs/tutorial.md");
    let source = String::from_iter(page.split("```luau\n").skip(1).map(|rest| rest.split("```").next().unwrap()));
    fs::write(user.path("twenty-one.luau"), source).unwrap();
    assert_says(
        &user.output("game test twenty-one.luau --games 2", "").await,
        &["It kept the laws", "It hides state.cups."],
    );

    let server = Server::with(&["--games", user.path("").to_str().unwrap()]).await;
    let code = server.create(json!({"save": {"game": "twenty-one", "moves": ["roll", "die 6"]}})).await;
    assert_eq!(Socket::join(&server, &code, "Ann").await.1["moves"], json!(["roll", "die 6"]));
    assert_eq!(Socket::join(&server, &code, "Bob").await.1["moves"], json!(["roll", "die ?"]));
}

#[tokio::test]
async fn new_rooms_follow_the_file_and_rooms_in_play_keep_their_rules() {
    let user = User::new();
    let source = new_game(&user).await;
    let file = user.path("mine.luau");
    let mut server = Server::with(&["--games", user.path("").to_str().unwrap()]).await;
    let old = server.create(json!({"save": {"game": "mine", "moves": ["a1", "b1"]}})).await;

    let two_win = source.replace("move, 3)", "move, 2)").replace("three in a row", "two in a row");
    assert_eq!(edit(&server, &file, Some(&two_win)).await, json!([]));
    let faults = edit(&server, &file, Some("local game = {\nreturn game")).await;
    assert!(faults[0].as_str().unwrap().starts_with("mine.luau:2: "), "{faults}");
    assert!(server.log().contains("mine.luau:2: "));
    let new = server.create(json!({"game": "mine"})).await;

    edit(&server, &file, None).await;
    assert_eq!(server.json("POST", "/api/rooms", r#"{"game":"mine"}"#).await.1["code"], "no_such_game");
    server.kill().await;
    server.restart().await;
    assert_eq!(outcome_after(&server, &old, &["a2", "b2", "a3"]).await, "three in a row");
    assert_eq!(outcome_after(&server, &new, &["a1", "c1", "a2"]).await, "two in a row");

    let (mut ann, _) = Socket::join(&server, &new, "Ann").await;
    let (mut bob, _) = Socket::join(&server, &new, "Bob").await;
    ann.send(json!({"type": "rematch"})).await;
    let offer = bob.next("offer").await;
    assert_eq!(server.get(&format!("/api/rooms/{}", offer["code"].as_str().unwrap())).await["game"], "mine");
}

#[tokio::test]
async fn a_server_that_never_had_the_file_serves_its_rooms() {
    let user = User::new();
    new_game(&user).await;
    let database = Postgres::start();
    let with_file = Server::with(&["--database", &database.url(), "--games", user.path("").to_str().unwrap()]).await;
    let without = Server::with(&["--database", &database.url()]).await;
    let code = with_file.create(json!({"game": "mine"})).await;
    assert_eq!(outcome_after(&without, &code, &["a1", "b1", "a2", "b2", "a3"]).await, "three in a row");
    assert_eq!(without.get("/api/scripts").await, json!({}));
}

#[tokio::test]
async fn an_endless_loop_refuses_its_move_and_a_reason_that_could_name_a_card_is_only_logged() {
    let user = User::new();
    let trap = "function game.start(options) return { turn = 1, marks = {}, trap = options.trap, card = 'QS' } end
        game.options = { { key = 'trap', min = 0, max = 1 } }
        local play = game.play
        function game.play(state, move, seat)
            while state.trap == 1 and move == 'a1' do end
            assert(state.trap == 0 or move ~= 'a2', `holding {state.card}`)
            return play(state, move, seat)
        end";
    let source = new_game(&user).await;
    fs::write(user.path("mine.luau"), source.replace("\nreturn game", &format!("\n{trap} return game"))).unwrap();
    let hidden = format!("\n{trap} game.secrets = {{ card = 'pile' }} return game");
    fs::write(user.path("hidden.luau"), source.replace("\nreturn game", &hidden)).unwrap();
    let server = Server::with(&["--games", user.path("").to_str().unwrap()]).await;

    for (game, text, said) in [("mine", "a1", "a loop that never ends"), ("hidden", "a2", "the script failed here")] {
        let code = server.create(json!({"game": game, "options": {"trap": 1}})).await;
        let (mut ann, _) = Socket::join(&server, &code, "Ann").await;
        ann.play(text).await;
        let message = ann.next("error").await["message"].to_string();
        assert!(
            message.contains(&format!("{game}.luau:4")) && message.contains(said) && !message.contains("QS"),
            "{message}"
        );
        ann.play("b2").await;
        assert_eq!(ann.next("update").await["ply"], 1);
    }
    assert!(server.log().contains("holding QS"));
}
