//! Keeping a seat and finding the others, in the terminal client against a real server.

use serde_json::json;

use crate::support::server::Server;
use crate::support::socket::Socket;
use crate::support::terminal::{Running, User, assert_says};

/// Ann and Bob in a new room, and its link.
async fn pair(server: &Server, users: &[User; 2], game: &str) -> (Running, Running, String) {
    let mut ann = users[0].start(&format!("new {game} --no-board --server {} --name Ann", server.url()));
    let link = ann.link().await;
    let mut bob = users[1].start(&format!("join {link} --no-board --name Bob"));
    bob.expect("You are Player 2 (Bob).").await;
    ann.expect("Player 2 (Bob) sat down.").await;
    (ann, bob, link)
}

fn code_of(link: &str) -> &str {
    link.rsplit_once('/').unwrap().1
}

#[tokio::test]
async fn two_people_wait_for_each_other_unless_told_otherwise() {
    let server = Server::start().await;
    let user = User::new();
    for (game, rule) in [("saw", "wait"), ("saw players=3", "replace"), ("wild --absent replace", "replace")] {
        let link = user.start(&format!("new {game} --server {}", server.url())).link().await;
        assert_eq!(server.get(&format!("/api/rooms/{}", code_of(&link))).await["absent"], rule);
    }
    let code = server.create(json!({"game": "saw"})).await;
    assert_eq!(server.get(&format!("/api/rooms/{code}")).await["absent"], "replace_if_untimed");
}

#[tokio::test]
async fn a_private_link_carries_a_seat_to_another_machine_and_is_not_logged() {
    let server = Server::start().await;
    let (mut ann, mut bob, link) = pair(&server, &[User::new(), User::new()], "saw").await;
    ann.enter("seat").await;
    let secret = ann.expect(&format!("{link}#seat=")).await;
    ann.expect("█").await;
    let elsewhere = User::new();
    let said = elsewhere.output(&format!("join {link}#seat={secret} see you"), "c3\nsay hi\n").await;
    assert_says(&said, &["You are Player 1 (Ann).", "--name Ann"]);
    bob.expect("Ann (Player 1): hi").await;
    assert!(!server.log().contains(&secret));
    assert_says(&User::new().failure(&format!("join {link}#seat=cut")).await, &["that link holds no seat"]);
}

#[tokio::test]
async fn someone_who_offers_a_rematch_and_leaves_has_their_seat_and_the_chat_at_its_link() {
    let server = Server::start().await;
    let users = [User::new(), User::new()];
    let (mut ann, mut bob, _) = pair(&server, &users, "saw --pair").await;
    for line in ["resign", "rematch", "say once more"] {
        ann.enter(line).await;
    }
    ann.expect("That was game 1 of 2.").await;
    bob.expect("once more").await;
    ann.quit().await;
    bob.enter("yes").await;
    let link = bob.link().await;
    let said = users[0].output(&format!("join {link}"), "resign\n").await;
    assert_says(&said, &["You are Player 2 (Ann).", "Ann (Player 2): once more", "The pair goes to Player 1 (Bob)."]);
}

#[tokio::test]
async fn a_rematch_whose_room_has_gone_is_made_again() {
    let server = Server::start().await;
    let code = server.create(json!({"game": "wild", "seats": ["human", "random"]})).await;
    let (mut ann, _) = Socket::join(&server, &code, "Ann").await;
    ann.send(json!({"type": "resign"})).await;
    ann.next("update").await;
    ann.send(json!({"type": "rematch"})).await;
    let sequel = ann.next("rematch").await["code"].as_str().unwrap().to_owned();
    assert!(crate::support::server::run(&["delete", &sequel, "--data", server.data.path().to_str().unwrap()]).await.0);
    let (mut watcher, _) = Socket::join(&server, &code, "Eve").await;
    watcher.send(json!({"type": "rematch"})).await;
    assert_eq!(watcher.next("error").await["code"], "stale");
    ann.send(json!({"type": "rematch"})).await;
    assert_eq!(ann.next("rematch").await["code"], sequel);
    assert_eq!(Socket::join(&server, &sequel, "Ann").await.1["seats"], json!([1]));
}

#[tokio::test]
async fn a_player_who_loads_their_save_keeps_their_side_and_the_other_is_asked_along() {
    let server = Server::start().await;
    let users = [User::new(), User::new()];
    let (mut ann, mut bob, _) = pair(&server, &users, "saw").await;
    ann.enter("c3").await;
    bob.expect("Your move.").await;
    bob.enter(r"save my\ game.json").await;
    bob.expect("Saved 1 move to my game.json.").await;
    bob.enter("load my game.json").await;
    bob.expect("You are Player 2 (Bob).").await;
    ann.expect("Type follow").await;
    ann.enter("follow").await;
    bob.expect("Player 1 (Ann) sat down.").await;
}

#[tokio::test]
async fn the_menu_says_how_a_room_stands_now() {
    let server = Server::start().await;
    let users = [User::new(), User::new()];
    let (mut ann, bob, link) = pair(&server, &users, "saw").await;
    bob.quit().await;
    ann.expect("This room waits for absent players.").await;
    for (line, answer, state) in [("c3", "played c3", "your turn"), ("resign", "Game over", "finished")] {
        ann.enter(line).await;
        ann.expect(answer).await;
        assert_says(&users[1].output("", "").await, &["Self-avoiding walk with Ann", state]);
    }

    let mut bob = users[1].start(&format!("join {link} --name Bob"));
    bob.enter("rematch").await;
    bob.quit().await;
    ann.enter("rematch").await;
    let sequel = ann.link().await;
    assert_says(&users[1].output("", "").await, &[&format!("room {} as Bob", code_of(&sequel))]);
}

#[tokio::test]
async fn the_lobby_shows_who_is_away_and_drops_a_game_whose_flag_fell_in_an_empty_room() {
    let mut server = Server::start().await;
    let waiting = server.create(json!({"game": "wild", "public": true})).await;
    let timed = server.create(json!({"game": "saw", "public": true, "clock": "3/move"})).await;
    let _host = Socket::join(&server, &waiting, "Cat").await;
    let (mut ann, _) = Socket::join(&server, &timed, "Ann").await;
    let _bob = Socket::join(&server, &timed, "Bob").await;
    assert_eq!(server.get("/api/rooms").await["rooms"][1]["present"], json!([0]));
    ann.play("c3").await;
    ann.next("update").await;
    server.kill().await;
    server.restart().await;

    let lobby_of_one = async {
        while server.get("/api/rooms").await["rooms"].as_array().unwrap().len() > 1 {
            tokio::time::sleep(std::time::Duration::from_millis(200)).await;
        }
    };
    crate::soon("the flag to fall", lobby_of_one).await;
    assert_says(&User::new().output(&format!("rooms --server {}", server.url()), "").await, &[&waiting, "Cat (away)"]);
}

#[tokio::test]
async fn an_offline_game_keeps_its_names_and_its_seed() {
    let moves = async |first_sitting: &str, second_sitting: &str| {
        let user = User::new();
        user.output("play reversi --seats human,random --seed 7 --names Ann", first_sitting).await;
        let said = user.output("", &format!("1\n{second_sitting}moves\n")).await;
        said.split_once("> moves").unwrap().1.to_owned()
    };
    let resumed = moves("d3\n", "goto 0\nf5\ngoto 0\nc4\ngoto 1\nresume\n").await;
    assert!(resumed.contains("Player 1 (Ann)"), "{resumed}");
    for _ in 0..5 {
        assert_eq!(moves("d3\n", "goto 0\nf5\ngoto 0\nc4\ngoto 1\nresume\n").await, resumed);
    }
}
