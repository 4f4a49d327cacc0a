//! Chess, Go and Hex in the terminal client.

#[cfg(unix)]
use crate::support::pty::Pty;
use crate::support::terminal::{User, assert_says};

#[tokio::test]
async fn chess_is_played_in_sentences() {
    let script = "f3\ne5\nKe2e4\ng2g4\ndescribe\nQh4\n";
    let said = User::new().output("play chess --seats human,human --no-board", script).await;
    assert_says(&said, &["played g4", "queen", "played Qh4#", "Player 2 wins: checkmate"]);
}

#[tokio::test]
async fn go_offers_its_points_as_well_as_the_pass_and_is_counted_in_sentences() {
    let script = "a2\ne5\nb1\nlegal\npass\npass\ndead none\nagree\n";
    let said = User::new().output("play go size=5 --seats human,human --no-board", script).await;
    assert_says(&said, &["22 legal moves: c1, d1", "Mark the dead stones", "the count is 8.5 to 3"]);
    assert!(!said.contains("only move") && !said.contains("such as pass"), "{said}");
}

#[cfg(unix)]
#[tokio::test]
async fn the_largest_go_board_fits_the_usual_terminal_and_a_smaller_one_follows_the_play() {
    let user = User::new();
    let mut pty = Pty::start(&user, "play go --seats human,human");
    pty.expect("r s t").await;
    pty.press("t19\r");
    pty.expect("Player 2 is to move").await;
    assert_says(&pty.screen().contents(), &["19 ", ">●<", " 1 "]);
    pty.resize(80, 20);
    pty.expect("↓").await;
    pty.press("a1\r");
    pty.expect(" 1 >●<").await;
    pty.expect("↑").await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_pawn_becomes_a_queen_unless_another_piece_is_chosen() {
    let user = User::new();
    let mut pty = Pty::start(&user, "play chess fen=4k3/1P6/8/8/8/8/8/4K3 --seats human,human");
    pty.expect("Player 1 is to move").await;
    pty.press("b7\rb8\r");
    pty.expect("queen").await;
    pty.press("\r");
    pty.expect("played b8=Q+").await;
}
