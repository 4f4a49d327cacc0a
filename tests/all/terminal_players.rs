//! Accounts, pairing, ratings and the archive, from the terminal client.

use serde_json::{Value, json};

use crate::soon;
#[cfg(unix)]
use crate::support::pty::Pty;
use crate::support::server::Server;
use crate::support::terminal::{User, assert_says};

const PASSWORD: &str = "correct horse battery\n";

/// A machine on which someone has given `sign-up` or `sign-in`.
async fn machine(server: &Server, command: &str, name: &str) -> User {
    let user = User::new();
    let said = user.output(&format!("{command} {name} --server {}", server.url()), PASSWORD).await;
    assert_says(&said, &[&format!("You are signed in to {} as {name}.", server.url())]);
    user
}

/// Lists someone's games until the list has caught up with their rooms.
async fn games_once(user: &User, is_ready: impl Fn(&str) -> bool) -> String {
    let list = async {
        loop {
            let games = user.output("my-games", "").await;
            if is_ready(&games) {
                return games;
            }
        }
    };
    soon("the list of games", list).await
}

/// The code of the room that a client has been in.
fn code(said: &str) -> &str {
    said.split_once("/r/").unwrap().1.lines().next().unwrap()
}

#[tokio::test]
async fn a_guests_game_follows_the_account_to_another_machine_until_that_is_signed_out() {
    let server = Server::start().await;
    let url = server.url();
    let home = User::new();
    let hosted = home.output(&format!("new wild --server {url}"), "b2=X\n").await;
    let join = format!("join {url}/r/{}", code(&hosted));
    assert_says(&home.output(&format!("sign-up Ann --server {url}"), PASSWORD).await, &["now has 1 game"]);

    let away = machine(&server, "sign-in", "Ann").await;
    let seated = away.output(&join, "seat\n").await;
    assert_says(&seated, &["You are Player 1 (@Ann)", "needs no link"]);
    let files = std::fs::read_dir(away.path("state")).unwrap().flat_map(|it| it.unwrap().path().read_dir().unwrap());
    let has_token = |file: &_| std::fs::read_to_string(file).unwrap().contains("session-");
    let secrets = Vec::from_iter(files.map(|file| file.unwrap().path()).filter(has_token));
    assert!(secrets.len() == 1 && !seated.contains("session-"), "{secrets:?}");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&secrets[0].metadata().unwrap()) & 0o777, 0o600);

    let mut playing = away.start(&join);
    playing.expect("You are Player 1").await;
    home.output("sign-out --everywhere", "").await;
    playing.expect("you have been signed out; to come back, run boardroom sign-in Ann").await;
    assert_says(&away.failure("vacation").await, &[&format!("not signed in to {}", server.url())]);
    assert_says(&away.failure(&join).await, &["as Ann, so first run boardroom sign-in Ann"]);
    assert_says(&away.output(&format!("{join} --name Bob"), "").await, &["You are Player 2 (Bob)"]);
}

#[tokio::test]
async fn a_local_servers_own_link_is_followed_at_the_address_of_signing_in() {
    let public = format!("http://127.0.0.1:{}", throwaway_postgres::spare_port());
    let server = Server::with(&["--public-url", &public]).await;
    let ann = machine(&server, "sign-up", "Ann").await;
    let code = server.create(json!({"game": "wild"})).await;
    assert_says(&ann.output(&format!("join {public}/r/{code}"), "").await, &["You are Player 1 (@Ann)"]);
}

#[tokio::test]
async fn an_account_is_looked_after_from_a_script_and_unknown_at_any_other_address() {
    let server = Server::start().await;
    let ann = machine(&server, "sign-up", "Ann").await;
    let _bob = machine(&server, "sign-up", "Bob").await;
    assert_says(&ann.failure(&format!("account --server localhost:{}", server.port)).await, &["not signed in"]);
    assert_says(&ann.output("block @bob", "").await, &["You have blocked Bob."]);
    assert_says(&ann.output("vacation 2", "").await, &["You are away until"]);
    ann.output("unblock Bob", "").await;
    assert_says(&ann.output("account", "").await, &["as Ann", "You are away", "blocked nobody"]);
    let export: Value = serde_json::from_str(&ann.output("account export", "").await).unwrap();
    assert!(export.to_string().contains("\"Ann\""), "{export}");

    ann.output("account password", &format!("{PASSWORD}another password\n")).await;
    assert!(!ann.run("account delete", PASSWORD).await.success);
    ann.output("account delete", "another password\n").await;
    assert_eq!(server.request("GET", "/api/players/Ann", b"").await.0, 404);
}

#[tokio::test]
async fn two_who_look_for_a_rated_game_are_paired_and_its_result_is_on_record() {
    let server = Server::start().await;
    let ann = machine(&server, "sign-up", "Ann").await;
    let bob = machine(&server, "sign-up", "Bob").await;
    let mut winner = ann.start("find wild --rated");
    let mut loser = bob.start("find wild --rated");
    winner.expect("Looking for a rated game of Wild Tic-Tac-Toe, 10+5, as Ann.").await;
    // Someone who comes in after a move sees it on the board, and is not told of it.
    winner.expect("You are Player").await;
    loser.expect("You are Player").await;
    // A game is rated only once both have moved.
    winner.enter("wait\na1=X").await;
    loser.enter("wait\nb3=O").await;
    winner.expect("(@Bob) played b3=O").await;
    loser.expect("(@Ann) played a1=X").await;
    loser.enter("resign").await;
    winner.expect("New ratings").await;

    let result = "Ann (1662, +162) beat Bob (1338, -162)";
    assert_says(&ann.output("profile", "").await, &["1662 from 1 game", "Bob  won 1, drew 0, lost 0", result]);
    assert_says(&bob.output("leaderboard wild", "").await, &["1. Ann  1662", "2. Bob  1338"]);
    assert_says(&bob.output("archive wild --player Bob --result lost", "").await, &[result]);
    assert_says(&bob.output("archive --player Bob --result won", "").await, &["No finished game fits."]);
    let csv = bob.output("archive --player Bob --format csv", "").await;
    assert!(csv.lines().count() > 1 && csv.contains("Ann"), "{csv}");
}

#[tokio::test]
async fn challenges_are_listed_and_answered() {
    let server = Server::start().await;
    let ann = machine(&server, "sign-up", "Ann").await;
    let bob = machine(&server, "sign-up", "Bob").await;
    let mut codes = Vec::new();
    for _ in 0..2 {
        let hosted = ann.output("new wild --challenge Bob --clock 1day", "").await;
        codes.push(code(&hosted).to_owned());
    }
    games_once(&bob, |games| games.matches("Challenge from Ann").count() == 2).await;
    bob.output(&format!("decline {}", codes[0]), "").await;
    assert_says(&bob.output(&format!("accept {}", codes[1]), "").await, &["You are Player 2 (@Bob)"]);
    let games = games_once(&bob, |games| !games.contains("Challenge")).await;
    assert!(!games.contains(&codes[0]), "{games}");
    assert_says(&bob.failure("my-games --next").await, &["no game is waiting for your move"]);
    ann.output(&format!("join {}", codes[1]), "b2=X\n").await;
    let games = games_once(&bob, |games| games.contains("Your turn")).await;
    assert_says(&games, &[&codes[1], "Your turn, 23 hours left: Wild Tic-Tac-Toe with Ann, 1day"]);
    assert_says(&bob.output("my-games --next", "").await, &[&codes[1], "Your move."]);
}

#[tokio::test]
async fn an_invitation_code_is_asked_for_and_remembered_once_it_is_right() {
    let server = Server::with(&["--invitation", "open-sesame"]).await;
    let user = User::new();
    let new = format!("new wild --server {}", server.url());
    assert_says(&user.failure(&new).await, &["needs an invitation code", "--invitation"]);
    user.output(&format!("rooms --server {} --invitation open-sesame", server.url()), "").await;
    assert_says(&user.output(&new, "b2=X\n").await, &["You are Player 1"]);
    assert_says(&User::new().failure(&format!("{new} --invitation wrong")).await, &["does not take that"]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_typed_password_is_never_shown_and_a_search_can_end_in_a_bot() {
    let server = Server::start().await;
    let user = User::new();
    let mut pty = Pty::start(&user, &format!("sign-up Ann --server {}", server.url()));
    for prompt in ["Choose a password", "The same again"] {
        pty.expect(prompt).await;
        pty.press("secret words\r");
    }
    assert!(pty.end().await);
    assert!(!pty.screen().contents().contains("secret"));
    assert_eq!(format!("{:?}", pty.master.get_termios().unwrap()), pty.settings);

    let mut pty = Pty::start(&user, "find wild");
    pty.expect("You have waited").await;
    pty.press("\x1b");
    pty.expect("You have stopped looking.").await;
    pty.press("\x1b[B\x1b[B\x1b[B\x1b[B\rwild\r\r");
    pty.expect("Looking for a casual game of Wild Tic-Tac-Toe, 10+5, as Ann.").await;
    pty.press("\x1b[A\r");
    pty.expect("easy bot").await;
    pty.expect("Your move.").await;
}
