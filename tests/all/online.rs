//! The terminal client in line mode, against a real server.

use serde_json::json;

use throwaway_postgres::spare_port;

use crate::support::server::Server;
use crate::support::terminal::{Running, User, assert_says};

/// Two people, each at their own client, in a new room.
async fn pair(server: &Server, users: &[User; 2], game: &str) -> [Running; 2] {
    let mut ann = users[0].start(&format!("new {game} --server {} --name Ann", server.url()));
    let mut bob = users[1].start(&format!("join {} --name Bob", ann.link().await));
    bob.expect("You are Player 2 (Bob).").await;
    ann.expect("Player 2 (Bob) sat down.").await;
    [ann, bob]
}

async fn play(clients: &mut [Running; 2], mover: usize, text: &str) {
    clients[mover].enter(text).await;
    for client in clients {
        client.expect(&format!("{} played ", ["Player 1 (Ann)", "Player 2 (Bob)"][mover])).await;
    }
}

#[tokio::test]
async fn two_clients_play_each_game_to_its_end() {
    let server = Server::start().await;
    let users = [User::new(), User::new()];
    let games: [(&str, &[&str], &str, &str); 3] = [
        (
            "saw size=3",
            &["a1", "up", "2,2", "down", "left"],
            "Player 1 (Ann) wins: the walk closed a polygon.",
            "1 │[○]━━▲ │░░░│",
        ),
        (
            "numerical",
            &["a1=1", "b1 6", "3 a2", "c1:8"],
            "Player 2 (Bob) wins: a line of three sums to 15.",
            "1 │*1*│*6*│*8*│",
        ),
        ("wild", &["a1=o", "0 b2", "C3 O"], "Player 1 (Ann) wins: three alike are in a line.", "2 │   │*O*│   │"),
    ];
    for (game, moves, result, row) in games {
        let mut clients = pair(&server, &users, game).await;
        for (index, text) in moves.iter().enumerate() {
            play(&mut clients, index % 2, text).await;
        }
        for mut client in clients {
            client.expect(row).await;
            client.expect(result).await;
            client.quit().await;
        }
    }
}

#[tokio::test]
async fn a_script_plays_the_bot_with_help_refusals_undo_redo_and_a_save() {
    let server = Server::start().await;
    let user = User::new();
    let script = "help\nb2=4\nudno\nb2=5\nundo\nredo\ngoto 1\nresume\nsave game.json\nresign\nundo\n";
    let said = user.output(&format!("new numerical --seats human,random --server {}", server.url()), script).await;
    assert_says(
        &said,
        &[
            "legal now: a1=1",
            "sum to 15",
            "save game.json",
            "Refused: 4 is even; you play the odd numbers: 1, 3, 5, 7, 9 are left",
            "Did you mean undo?",
            "Player 1 (Sam) played b2=5.",
            "Player 2 (random bot) played",
            "Your move.",
            "Took back b2=5 and",
            "Replayed b2=5 and",
            "is paused",
            "Player 2 (random bot) played",
            "Saved 2 moves to game.json.",
            "Player 1 (Sam) resigned. You lose.",
            "Refused: the game is over for good",
        ],
    );
    assert_says(&user.output("check game.json", "").await, &[r#""ply":2,"turn":0"#]);
}

#[tokio::test]
async fn a_take_back_names_its_moves_and_waits_for_an_answer() {
    let server = Server::start().await;
    let users = [User::new(), User::new()];
    let mut clients = pair(&server, &users, "saw").await;
    play(&mut clients, 0, "c3").await;
    play(&mut clients, 1, "c4").await;
    let [ann, bob] = &mut clients;
    for (answer, result) in [("no", "The offer was declined."), ("yes", "Took back c3 and c4.")] {
        ann.enter("undo").await;
        bob.expect("Player 1 (Ann) asks to take back c3 and c4. Do you accept?").await;
        bob.enter(answer).await;
        ann.expect(result).await;
    }
}

#[tokio::test]
async fn clients_outlast_a_killed_server_and_a_move_typed_meanwhile_is_played_once() {
    let mut server = Server::start().await;
    let users = [User::new(), User::new()];
    let mut clients = pair(&server, &users, "saw").await;
    play(&mut clients, 0, "c3").await;
    server.kill().await;
    let [ann, bob] = &mut clients;
    bob.expect("The connection is lost.").await;
    bob.enter("up").await;
    bob.expect("Your move up will be sent when the connection is back.").await;
    server.restart().await;
    for client in [&mut *ann, &mut *bob] {
        client.expect("Player 2 (Bob) played c4.").await;
    }
    play(&mut clients, 0, "up").await;
    clients[1].enter("moves").await;
    assert_eq!(clients[1].expect("3 moves on the board").await, "");
}

#[tokio::test]
async fn a_seat_is_remembered_and_a_second_client_of_one_user_takes_another() {
    let server = Server::start().await;
    let user = User::new();
    let mut first = user.start(&format!("new saw players=3 --server {}", server.url()));
    let link = first.link().await;
    let code = link.rsplit('/').next().unwrap();
    assert_says(
        &user.output(&format!("join {link}"), "").await,
        &["You are Player 2 (Sam).", "open in another window"],
    );
    assert_says(&user.output(&format!("join {code} --name Kim"), "").await, &["You are Player 3 (Kim)."]);
    assert_says(&user.output(&format!("join {code} --watch"), "").await, &["You are watching."]);
    assert_says(&user.output(&format!("join {code} --name Lee"), "").await, &["No seat is free"]);
    assert_says(&user.output(&format!("join {code} --name kim"), "").await, &["You are Player 3 (Kim)."]);
    first.quit().await;
    // Kim is now the latest to have left, but a join with no name is Sam's.
    user.output(&format!("join {code} --name Kim"), "").await;
    assert_says(
        &user.output(&format!("join {code}"), "").await,
        &["You are Player 1 (Sam).", &format!("To come back:\n  boardroom join {link} --name Sam")],
    );

    #[cfg(unix)]
    for folder in std::fs::read_dir(user.path("state")).unwrap() {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(folder.unwrap().path().join("memo.json").metadata().unwrap().permissions().mode() & 0o077, 0);
    }
}

#[tokio::test]
async fn a_seat_follows_its_room_to_another_address_only_when_the_user_gives_that_address() {
    let server = Server::start().await;
    let user = User::new();
    let code = server.create(json!({"game": "wild"})).await;
    user.output(&format!("join {}/r/{code} --watch", server.url()), "sit 2\n").await;
    let other = format!("http://localhost:{}", server.port);
    let advice = format!("join {code} --server {other}");
    assert_says(&user.failure(&format!("join {other}/r/{code}")).await, &["if this is the same server", &advice]);
    assert_says(&user.output(&advice, "").await, &["You are Player 2 (Sam)."]);
}

#[tokio::test]
async fn a_yes_answers_the_offer_that_was_last_shown_and_not_an_older_question() {
    let server = Server::start().await;
    let users = [User::new(), User::new()];
    std::fs::write(users[1].path("notes.txt"), "mine").unwrap();
    let mut clients = pair(&server, &users, "saw").await;
    play(&mut clients, 0, "c3").await;
    let [ann, bob] = &mut clients;
    bob.enter("save notes.txt").await;
    bob.expect("Overwrite it?").await;
    ann.enter("undo").await;
    bob.expect("Do you accept?").await;
    bob.enter("yes").await;
    bob.expect("Took back c3.").await;
    assert_eq!(std::fs::read_to_string(users[1].path("notes.txt")).unwrap(), "mine");
}

#[tokio::test]
async fn a_save_is_loaded_into_a_new_room_and_a_bad_one_leaves_the_game_alone() {
    let server = Server::start().await;
    let user = User::new();
    std::fs::write(user.path("good.json"), r#"{"game":"wild","moves":["a1=X","b2=O"]}"#).unwrap();
    std::fs::write(user.path("cut.json"), r#"{"game":"wild","mov"#).unwrap();
    let arguments = format!("new --from good.json --no-history --server {}", server.url());
    let said = user.output(&arguments, "undo\nload cut.json\nc1=X\nload good.json\nundo\n").await;
    assert_says(
        &said,
        &[
            "Room ",
            "without the history before move 2",
            "is cut off",
            "played c1=X",
            "Room ",
            "Took back a1=X and b2=O.",
        ],
    );
}

#[tokio::test]
async fn a_game_whose_room_has_gone_is_kept_offline() {
    let mut server = Server::start().await;
    let user = User::new();
    let mut client = user.start(&format!("new saw --server {}", server.url()));
    client.enter("c3").await;
    client.expect("played c3").await;
    server.kill().await;
    server.data = tempfile::tempdir().unwrap();
    server.restart().await;
    client.expect("The server no longer has this room.").await;
    client.quit().await;
    assert_says(&user.output("", "").await, &["Self-avoiding walk, offline, 1 move"]);
}

#[tokio::test]
async fn a_wrong_server_room_or_option_gets_a_sentence() {
    let server = Server::start().await;
    let user = User::new();
    let nowhere = spare_port();
    let url = server.url();
    for (arguments, cause) in [
        (format!("new saw --server 127.0.0.1:{nowhere}"), "cannot reach a server at"),
        (format!("join http://127.0.0.1:{nowhere}/r/AAAAAAAA"), "cannot reach a server at"),
        (format!("join {url}/r/AAAAAAAA"), "there is no room AAAAAAAA"),
        (format!("join {url}/elsewhere/r/AAAAAAAA"), "not as a Boardroom server would"),
        (
            format!("new saw --name {} --server {url}", "n".repeat(41)),
            "boardroom: a name may have 40 characters at most",
        ),
        (format!("new saw sixe=4 --server {url}"), "did you mean size?"),
    ] {
        assert_says(&user.failure(&arguments).await, &[cause]);
    }
    assert_eq!(std::fs::read_dir(user.path("state")).unwrap().count(), 0);
}
