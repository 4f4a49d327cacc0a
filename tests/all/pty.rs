//! The client on a terminal.

use serde_json::json;
use vt100::MouseProtocolMode;

use crate::support::pty::Pty;
use crate::support::server::Server;
use crate::support::socket::Socket;
use crate::support::terminal::{User, assert_says};

#[tokio::test]
async fn a_newcomer_plays_from_the_menu_through_a_resize() {
    let user = User::new();
    let mut pty = Pty::start(&user, "");
    pty.expect("Play here").await;
    // The form's last seat goes from the bot to a person.
    pty.press("\r\r\x1b[A\x1b[A\x1b[A\x1b[A\x1b[D\x1b[D\r");
    pty.expect("Player 1 is to move.").await;
    pty.press("\r");
    pty.expect("1. ● d4").await;
    pty.resize(140, 50);
    pty.press("up\r");
    pty.expect("2. ▲ d5").await;
    // More keys than are read at once.
    pty.press(&"x\x7f".repeat(600));
    for (keys, shown) in
        [("\x1b[C\r", "3. ● e5"), ("E4\r", "4. ▲ e4"), ("left\r", "Player 1 wins: the walk closed a polygon.")]
    {
        pty.press(keys);
        pty.expect(shown).await;
    }
    pty.press("quit\r");
    assert!(pty.end().await);
}

#[tokio::test]
async fn every_way_out_restores_the_terminal_and_keeps_the_game() {
    for way in ["quit\r", "\x03", "INT", "TERM", "HUP"] {
        let user = User::new();
        let mut pty = Pty::start(&user, "play wild");
        pty.expect("Player 1 is to move.").await;
        pty.press("b2=X\r");
        pty.expect("Player 2 is to move.").await;
        assert!(pty.screen().alternate_screen() && pty.screen().mouse_protocol_mode() != MouseProtocolMode::None);

        if way.starts_with(char::is_uppercase) {
            pty.signal(way)
        } else {
            pty.press(way)
        }
        assert!(pty.end().await, "{way}");
        let screen = pty.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste(), "{way}");
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(format!("{:?}", pty.master.get_termios().unwrap()), pty.settings);
        assert_says(&screen.contents(), &["The game is kept."]);
        assert_says(&user.output("", "1\nmoves\n").await, &["Wild Tic-Tac-Toe, offline, 1 move", "1. b2=X"]);
    }
}

#[tokio::test]
async fn online_it_shows_who_is_away_the_offer_and_the_connection() {
    let mut server = Server::start().await;
    let user = User::new();
    let code = server.create(json!({"save": {"game": "saw", "moves": ["c3", "c4"]}})).await;
    let (mut eve, _) = Socket::join(&server, &code, "\x1b]0;Eve").await;
    let mut pty = Pty::start(&user, &format!("join {code} --server {} --name Bob", server.url()));
    pty.expect("Player 1 (]0;Eve) is to move.").await;
    eve.send(json!({"type": "undo"})).await;
    pty.expect("asks to take back c3 and c4.").await;

    server.kill().await;
    pty.expect("reconnecting").await;
    pty.press("yes\r");
    pty.expect("will be sent when the connection is back").await;
    server.restart().await;
    for text in [", connected", "]0;Eve (away)", "Moves (2 undone)"] {
        pty.expect(text).await;
    }
}

#[tokio::test]
async fn a_room_is_made_and_joined_through_the_forms_and_an_offer_is_answered_by_keys() {
    let server = Server::start().await;
    let users = [User::new(), User::new()];
    let [mut ann, mut bob] = [&users[0], &users[1]].map(|user| Pty::start(user, ""));
    ann.expect("Create a room").await;
    ann.press(&format!("\x1b[B\r\r\x1b[A\x1b[A{}\x1b[AAnn\r", server.url()));
    ann.expect("^C quit").await;
    let link =
        ann.screen().contents().split("boardroom join ").nth(1).unwrap().split_whitespace().next().unwrap().to_owned();
    bob.expect("Join a room").await;
    bob.press(&format!("\x1b[B\x1b[B\r{link}\x1b[BBob\r"));
    bob.expect("Player 1 (Ann) is to move.").await;

    ann.press("c3\r");
    ann.expect("Player 2 (Bob) is to move.").await;
    ann.press("undo\r");
    bob.expect("asks to take back c3.").await;
    // Enter alone gives no answer, as it may have been meant for the board.
    bob.press("\r\x1b[D\r");
    ann.expect("Moves (1 undone)").await;
}

#[tokio::test]
async fn line_mode_on_a_terminal_asks_before_a_losing_move_and_keeps_the_game_on_ctrl_c() {
    let user = User::new();
    let mut pty = Pty::start(&user, "play saw --no-board");
    pty.press("c3\rup\rdown\r");
    pty.expect("c3 loses on the spot: the game would end because").await;
    pty.press("no\r");
    pty.expect("Cancelled.").await;
    assert!(!pty.screen().alternate_screen());
    pty.press("\x03");
    assert!(pty.end().await);
    assert_says(&user.output("", "").await, &["Self-avoiding walk, offline, 2 moves"]);
}
