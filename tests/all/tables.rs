//! Backgammon and Hearts in the terminal client, and their dice across a crash.

use serde_json::json;

#[cfg(unix)]
use crate::support::pty::Pty;
use crate::support::server::Server;
use crate::support::socket::Socket;
use crate::support::terminal::{User, assert_says};

/// A user with the save `hearts.json`, in which seat 0 has 2C 6C TC AC 5D 9D KD 4S 8S QS 3H 7H JH.
fn with_hearts(first_pass: &str, seats: [&str; 4]) -> User {
    let deal = "CDSH".chars().flat_map(|suit| "23456789TJQKA".chars().map(move |rank| format!("deal {rank}{suit}")));
    let options = json!({"to": 0, "first_pass": first_pass});
    let save = json!({"game": "hearts", "options": options, "seats": seats, "moves": Vec::from_iter(deal)});
    let user = User::new();
    std::fs::write(user.path("hearts.json"), save.to_string()).unwrap();
    user
}

fn with_backgammon(moves: &[&str]) -> User {
    let user = User::new();
    let save = json!({"game": "backgammon", "options": {"match": 3}, "moves": moves});
    std::fs::write(user.path("match.json"), save.to_string()).unwrap();
    user
}

#[tokio::test]
async fn backgammon_is_played_in_sentences() {
    let user = with_backgammon(&["dice 31"]);
    let said = user.output("load match.json --no-board", "8/5\n8/5 6/5\ndescribe\ndouble\ndrop\nscores\n").await;
    assert_says(
        &said,
        &["you must play both dice", "Player 1 played 8/5 6/5.", "Take the cube at 2", "Player 2 won 1 point"],
    );
    assert_says(&said, &["2 on 20, 4 on 19, 2 on 17, 5 on 12 and 2 on 1"]);
}

#[tokio::test]
async fn hearts_is_played_in_sentences_that_name_no_hidden_card() {
    let user = with_hearts("none", ["human", "random", "random", "random"]);
    let said = user.output("load hearts.json --no-board --seed 1", "describe\nAC\n2C\nlast\nmoves\n").await;
    assert_says(&said, &["ace of clubs", "13 hidden cards", "the 2 of clubs leads", "took the trick", "Last trick"]);
    assert!(!said.contains("ace of spades") && !said.contains("AS"), "{said}");
    assert_says(&user.output("check hearts.json --legal", "").await, &[r#""turn":0,"#, r#""legal":["2C"]"#]);
}

#[tokio::test]
async fn a_seed_repeats_the_dice_and_an_arena_gives_mean_scores() {
    let user = User::new();
    let game = async |seed: u8| {
        user.output(&format!("play backgammon --seats random,easy --no-board --seed {seed}"), "").await
    };
    let first = game(1).await;
    assert!(first.contains("Game over.") && first == game(1).await && first != game(2).await);
    let said = user.output("arena hearts to=0 --seats medium,random,random,random --games 40 --seed 1", "").await;
    let mean = |line: &str| line.split_whitespace().rev().nth(2).unwrap().parse::<f64>().unwrap();
    let means = Vec::from_iter(said.lines().skip(2).map(mean));
    assert!(means[1..].iter().all(|&random| means[0] < random / 2.0), "{said}");
}

#[tokio::test]
async fn online_a_save_waits_for_the_end_of_a_game_with_secrets() {
    let server = Server::start().await;
    let user = User::new();
    let new = format!("new hearts --seats human,random,random,random --no-board --server {}", server.url());
    let said = user.output(&new, "save early.json\nresign\nsave late.json\n").await;
    assert_says(&said, &["A save would show every hand", "Saved 52 moves"]);
    assert!(!user.path("early.json").exists());
}

#[cfg(unix)]
#[tokio::test]
async fn checkers_are_moved_by_keys_a_step_at_a_time_and_taken_back() {
    let user = with_backgammon(&["dice 21"]);
    let mut pty = Pty::start(&user, "load match.json");
    for (keys, shown) in [
        ("", "Player 1 is to move."),
        ("\r", "From 13, where to?"),
        ("\r", "165 pips"),
        ("\x7f", "type a move"),
        ("\r\r\r\r", "[ Confirm ]"),
        ("\r", "[ roll ] [ double ]"),
        ("\x1b[C\r", "Take the cube at 2"),
    ] {
        pty.press(keys);
        pty.expect(shown).await;
    }
}

#[cfg(unix)]
#[tokio::test]
async fn people_at_one_keyboard_see_no_card_until_they_have_taken_it() {
    let user = with_hearts("left", ["human", "human", "random", "random"]);
    let mut pty = Pty::start(&user, "load hearts.json");
    for player in ["Player 1", "Player 2"] {
        pty.expect(&format!("Pass the keyboard to {player}")).await;
        assert!(!pty.screen().contents().contains(['♣', '♦', '♠', '♥']));
        pty.press("\r");
        pty.expect("♣").await;
        pty.press("\r\x1b[C\r\x1b[C\r");
        pty.expect("[ Confirm ]").await;
        pty.press("\r");
    }
    pty.expect("passed you the 2 of clubs").await;
}

#[tokio::test]
async fn a_deal_a_sealed_move_and_a_roll_are_the_same_after_a_crash() {
    let mut server = Server::start().await;
    for game in ["hearts", "backgammon"] {
        let code = server.create(json!({"game": game})).await;
        let mut players = Vec::new();
        for name in ["Ann", "Bob"] {
            players.push(Socket::join(&server, &code, name).await);
        }
        let mover = players[0].1["turn"].as_u64().unwrap() as usize;
        let (socket, welcome) = &mut players[mover];
        socket.play(welcome["view"]["example"].as_str().unwrap()).await;
        socket.next("update").await;
        let name = ["Ann", "Bob"][mover];
        let (_, mut before) = Socket::join(&server, &code, name).await;
        server.kill().await;
        server.restart().await;
        let (_, mut after) = Socket::join(&server, &code, name).await;
        for field in ["rev", "moves", "view"] {
            assert_eq!(before[field].take(), after[field].take());
        }
    }
}
