//! Tournaments, organised and played from the terminal client.

#[cfg(unix)]
use crate::support::pty::Pty;
use crate::support::server::Server;
use crate::support::terminal::{User, assert_says};

/// Makes a tournament of tic-tac-toe, and returns its organiser and its link.
async fn organise(server: &Server, flags: &str) -> (User, String) {
    let organiser = User::new();
    let command = format!("tournament new wild --name Cup --server {} {flags}", server.url());
    let link = after(&organiser.output(&command, "").await, "boardroom join ");
    (organiser, link)
}

/// The rest of the first line that has this text.
fn after(said: &str, text: &str) -> String {
    said.split_once(text).unwrap_or_else(|| panic!("no {text:?} in:\n{said}")).1.lines().next().unwrap().into()
}

#[tokio::test]
async fn a_small_event_is_organised_by_commands_and_played_in_line_mode() {
    let mut server = Server::start().await;
    let (organiser, link) = organise(&server, "--system round-robin --double").await;
    let run = async |command: &str| organiser.output(&format!("tournament {command}"), "").await;
    let slips = organiser.output("tournament add", "\u{feff}Name\r\nAnn Lee\r\n\r\n").await;
    let slip = after(&slips, "Your private code: ").to_lowercase();
    let code = link.rsplit('/').next().unwrap();

    let [ann, bob] = [User::new(), User::new()];
    let by_slip = format!("join {code} --server {} --slip {slip}", server.url());
    assert_says(&ann.output(&by_slip, "").await, &["You are Ann Lee", "You are still entered in Cup"]);
    let undecided = bob.output(&format!("join {link} --name Bob"), "withdraw\ncome back\n").await;
    assert_says(&undecided, &["You are Bob", "You have withdrawn.", "You are back"]);
    let mut players = [ann.start(&format!("join {code}")), bob.start(&format!("join {link}"))];
    players[0].expect("You are Ann Lee").await;
    players[1].expect("You are Bob").await;

    let pairings = run("start").await;
    if after(&pairings, "Board 1").trim().starts_with("Bob") {
        players.reverse();
    }
    for (turn, text) in ["a1=X", "b1=X", "c1=X"].into_iter().enumerate() {
        let mover = &mut players[turn % 2];
        if turn < 2 {
            mover.expect("Cup, round 1, board 1.").await;
        }
        mover.enter(&format!("wait\n{text}")).await;
    }
    players[0].expect("You win!").await;
    players[0].expect("You won round 1 against ").await;

    server.kill().await;
    server.restart().await;
    run("start").await;
    players[0].expect("Cup, round 2, board 1.").await;
    run("real-board 1").await;
    players[0].expect("Called off: ").await;
    assert_says(&organiser.failure("tournament result 1 ann").await, &["did you mean Ann Lee?"]);
    run("result 1 ANN LEE").await;
    assert_says(&run("result 1 Ann Lee --round 1").await, &["Round 1, board 1: "]);
    assert_says(&run("show").await, &["Rank", "1  Ann Lee       2", "2  Bob           0", "+2  +2"]);
    assert_says(&run("export csv").await, &["Ann Lee", "Bob"]);
    assert_says(&run("show --follow").await, &["You are watching", "Rank"]);
    assert_says(&bob.failure("tournament end").await, &["only the organiser of Cup"]);
}

#[tokio::test]
async fn the_organisers_link_is_given_once_to_any_command() {
    let server = Server::start().await;
    let (organiser, link) = organise(&server, "").await;
    let token = after(&organiser.output("tournament link --organiser", "").await, &format!("{link}#"));
    for (number, command) in ["link -t", "export -t", "show"].into_iter().enumerate() {
        let laptop = User::new();
        laptop.output(&format!("tournament {command} {link}#{token}"), "").await;
        assert_says(&laptop.output(&format!("tournament add Ann{number}"), "").await, &[&format!("Ann{number}")]);
    }
}

#[tokio::test]
async fn a_refused_list_names_every_repeat_and_a_knockout_shows_how_far_each_got() {
    let server = Server::start().await;
    let (organiser, _) = organise(&server, "--system knockout").await;
    let run = async |command: &str| organiser.output(&format!("tournament {command}"), "").await;
    let refusal = organiser.failure("tournament add Ann Bob Ann Cy Bob Ann").await;
    assert_says(&refusal, &[r#""Ann" and "Bob" would be on the list twice"#]);

    run("add Ann Bob Cy").await;
    assert_says(&run("start").await, &["Ann: bye, and goes through"]);
    run("result 1 Bob").await;
    assert_says(&run("show --only standings").await, &["Progress", "through round 1", "out in round 1"]);
    run("start").await;
    run("result 1 Ann").await;
    let shown = run("show").await;
    assert_says(&shown, &["winner", "out in round 2"]);
    assert!(!shown.contains("Points"), "{shown}");
}

#[cfg(unix)]
#[tokio::test]
async fn an_entrant_is_taken_to_the_board_and_back_but_not_against_their_will() {
    let server = Server::start().await;
    let (organiser, link) = organise(&server, "--rounds 1").await;
    organiser.output("tournament add Bob", "").await;
    let ann = User::new();
    let mut window = Pty::start(&ann, &format!("join {link} --name Ann"));
    window.expect("You are Ann. Your private code").await;

    organiser.output("tournament start", "").await;
    window.expect("round 1, board 1, connected").await;
    window.expect("(Bob) to come, for up to 10 minutes").await;
    window.press("menu\r");
    window.expect("P play").await;
    window.press("\t");
    window.expect("[ Standings ]").await;
    window.press("p");
    window.expect("round 1, board 1, connected").await;

    organiser.output("tournament result 1 --absent Bob", "").await;
    window.expect("back to the tournament in a moment").await;
    window.expect("1  Ann        1").await;
    window.press("\x03");
    assert!(window.end().await);
}
