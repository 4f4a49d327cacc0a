//! PGN, SGF and PDN on the command line and over HTTP.

use serde_json::json;

use crate::support::server::Server;
use crate::support::socket::Socket;
use crate::support::terminal::{User, assert_says};

const CLUB: &str = "[White \"Ann\"]\n[Black \"Bob\"]\n\n1. e4 e5 *\n\n\
                    [White \"Cat\"]\n[Black \"Dan\"]\n\n1. d4 Ke2 *\n\n\
                    [White \"Eve\"]\n[Black \"Fay\"]\n\n1. f3 (1. f4) e5 2. g4 *\n";

fn with_club() -> User {
    let user = User::new();
    std::fs::write(user.path("club.pgn"), CLUB).unwrap();
    user
}

#[tokio::test]
async fn check_gives_a_line_for_each_game_and_fails_if_one_is_at_fault() {
    let checked = with_club().run("check club.pgn", "").await;
    assert_eq!((checked.success, checked.stdout.lines().count()), (false, 3));
    assert_says(&checked.stdout, &[r#""ply":2"#, "in game 2 (Cat - Dan), move 1...", r#""ply":3"#]);
    assert_says(&checked.stderr, &["only the main line", "1 of the 3 games"]);
}

#[tokio::test]
async fn one_game_of_many_is_chosen_by_its_number() {
    let user = with_club();
    assert_says(&user.output("hint club.pgn --number 3 --time 0.05", "").await, &["Qh4#"]);
    assert_says(&user.output("convert club.pgn --number 3 --to json", "").await, &["\"g4\"", "Eve"]);
    assert_says(&user.failure("convert club.pgn --number 4 --to pgn").await, &["holds 3 games"]);
    assert_says(&user.failure("convert club.pgn --number 1 --to sgf").await, &["only as pgn or json"]);
}

#[tokio::test]
async fn a_game_is_saved_in_the_format_that_the_files_name_gives() {
    let user = User::new();
    user.output("play go size=9 --seats human,human --no-board", "e5\nc3\nsave game.sgf\n").await;
    assert_says(&std::fs::read_to_string(user.path("game.sgf")).unwrap(), &["SZ[9]", ";B[ee];W[cg]"]);
    assert_says(&user.output("load game.sgf --no-board", "c3\n").await, &["c3 is taken"]);
}

#[tokio::test]
async fn a_server_lists_a_files_games_reads_one_and_writes_a_rooms() {
    let server = Server::start().await;
    let (_, contents) = server.json("POST", "/api/records", CLUB).await;
    assert_eq!((&contents["total"], &contents["games"][2]["title"]), (&json!(3), &json!("Eve - Fay")));
    let (status, refusal) = server.json("POST", "/api/saves?number=2", CLUB).await;
    assert_eq!(status, 400);
    assert_says(&refusal.to_string(), &["in game 2"]);

    let (_, save) = server.json("POST", "/api/saves?number=3", CLUB).await;
    let loaded = server.create(json!({"save": save})).await;
    let (_, record) = server.request("GET", &format!("/api/rooms/{loaded}/save?format=pgn"), b"").await;
    assert_says(&record, &[r#"[Date "????.??.??"]"#, r#"[White "Eve"]"#]);

    let code = server.create(json!({"save": {"game": "chess", "moves": save["moves"]}})).await;
    let (_ann, _) = Socket::join(&server, &code, "A \"B\"").await;
    let download = async |format| server.request("GET", &format!("/api/rooms/{code}/save?format={format}"), b"").await;
    assert_says(&download("pgn").await.1, &[r#"[White "A \"B\""]"#, "1. f3 e5 2. g4 *"]);
    assert_eq!([download("sgf").await.0, download("doc").await.0], [400, 400]);
}
