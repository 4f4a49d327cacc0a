//! Outside engines, sound and faulty, on a server and in an arena.

use serde_json::{Value, json};

use crate::support::server::{self, Server};
use crate::support::socket::Socket;
use crate::support::terminal::{User, assert_says};

/// A UCI engine that notes what it is told in a file, and does as its second argument says when asked to move.
const UCI: &str = r#"while read -r line; do
  echo "$line" >> "$1"
  case $line in uci) echo uciok ;; isready) echo readyok ;; go*) eval "$2" ;; esac
done"#;
/// A GTP engine that always answers with its argument.
const GTP: &str = r#"while read -r line; do
  case $line in genmove*) printf '= %s\n\n' "$1" ;; *) printf '=\n\n' ;; esac
done"#;

fn uci(user: &User, name: &str, on_go: &str) -> String {
    std::fs::write(user.path("uci.sh"), UCI).unwrap();
    format!("--engine={name}=uci:sh {} {} '{on_go}'", user.path("uci.sh").display(), user.path("heard").display())
}

fn gtp(user: &User, name: &str, answer: &str) -> String {
    std::fs::write(user.path("gtp.sh"), GTP).unwrap();
    format!("--engine={name}=gtp:sh {} {answer}", user.path("gtp.sh").display())
}

/// Makes the first move against an engine.
async fn against(server: &Server, engine: &str, game: &str, opening: &str) -> Socket {
    let code = server.create(json!({"game": game, "seats": ["human", engine]})).await;
    let (mut ann, _) = Socket::join(server, &code, "Ann; quit").await;
    ann.play(opening).await;
    ann.next("update").await;
    ann
}

#[tokio::test]
async fn an_engine_takes_a_seat_and_hears_only_its_options_and_the_position() {
    let user = User::new();
    let flags = [&uci(&user, "fish", "echo bestmove g8f6"), "--engine-option=fish.Hash=8", &gtp(&user, "gnu", "Q16")];
    let server = Server::with(&flags).await;
    assert_eq!(against(&server, "fish", "chess", "  E2-e4!? ").await.next("update").await["move"], "Nf6");
    assert_eq!(against(&server, "gnu", "go", "d4").await.next("update").await["move"], "q16");
    let heard = std::fs::read_to_string(user.path("heard")).unwrap();
    assert_says(&heard, &["setoption name Hash value 8\n", "position startpos moves e2e4\ngo movetime"]);
    assert!(!heard.contains("Ann"), "{heard}");

    let (status, refusal) = server.json("POST", "/api/rooms", r#"{"game":"go","seats":["human","fish"]}"#).await;
    assert_eq!(status, 400);
    assert_says(&refusal.to_string(), &["fish"]);
}

#[tokio::test]
async fn a_room_says_what_its_engine_did_wrong_and_goes_on() {
    let user = User::new();
    let faulty = [uci(&user, "crash", "exit 1"), uci(&user, "cheat", "echo bestmove a8a1"), uci(&user, "hang", ":")];
    let server = Server::with(&[&faulty[0], &faulty[1], &faulty[2], "--engine=gone=uci:/no/such/program"]).await;
    let mut waiting = against(&server, "hang", "chess", "e4").await;
    let goes_on = async |ann: &mut Socket, fault: &str| {
        assert_says(ann.next("chat").await["text"].as_str().unwrap(), &[fault, "The hard bot moves"]);
        assert_eq!(ann.next("update").await["ply"], 2);
    };
    for (engine, fault) in [("crash", "stopped"), ("cheat", "not a legal move"), ("gone", "could not be started")] {
        goes_on(&mut against(&server, engine, "chess", "e4").await, fault).await;
    }
    goes_on(&mut waiting, "did not answer in time").await;
}

#[tokio::test]
async fn an_engine_may_resign() {
    let user = User::new();
    let server = Server::with(&[&gtp(&user, "gnu", "resign")]).await;
    let update: Value = against(&server, "gnu", "hex", "a1").await.next("update").await;
    assert_eq!(update["outcome"], json!({"winners": [0], "reason": "Player 2 resigned"}));
}

#[tokio::test]
async fn an_arena_seats_an_engine_and_stops_at_a_faulty_one() {
    let user = User::new();
    let arena = async |answer| {
        let mut command = user.command("arena go size=5 --seats gnu,easy --games 2");
        command.arg(gtp(&user, "gnu", answer)).output().await.unwrap()
    };
    assert_says(&String::from_utf8_lossy(&arena("resign").await.stdout), &["easy        2      0      0"]);
    assert_says(&String::from_utf8_lossy(&arena("z99").await.stderr), &["gnu", "not a legal move"]);
}

#[tokio::test]
async fn a_mistaken_engine_flag_is_explained() {
    for (flag, cause) in [
        ("--engine=stockfish", "NAME=uci:COMMAND"),
        ("--engine=hard=uci:stockfish", "Boardroom's own"),
        ("--engine-option=sf.Hash=8", "no such UCI engine"),
    ] {
        let (success, said) = server::run(&[flag]).await;
        assert!(!success && said.contains(cause), "{said}");
    }
}
