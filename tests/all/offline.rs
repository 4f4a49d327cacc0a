//! The terminal client in line mode, with no server.

use crate::support::terminal::{User, assert_says};

#[tokio::test]
async fn people_at_one_keyboard_play_on_past_a_refusal_and_past_the_end() {
    let user = User::new();
    let script =
        "\u{feff}a1\r\n\n# a comment\nb2\nUP\ndown\nb1\nsave over.json\nundo\ngoto 1\nnext\nsave on.json\nquit\nb2\n";
    let said = user.output("play saw size=3", script).await;
    assert_says(&said, &["played a1", "diagonal", "played a2", "Player 2 wins", "the game is over", "Took back a1."]);
    assert_says(&user.output("check over.json", "").await, &[r#""ply":3,"turn":null"#]);
    assert_says(&user.output("check on.json", "").await, &[r#""ply":2,"turn":0"#]);
}

#[tokio::test]
async fn a_seed_makes_bots_repeat_their_game() {
    let user = User::new();
    let game = async |seed: u8| user.output(&format!("play saw --seats random,random,random --seed {seed}"), "").await;
    let first = game(7).await;
    assert_says(&first, &["3 players", "Player 3 (random bot) played", "Game over."]);
    assert!(first == game(7).await && first != game(8).await);
}

#[tokio::test]
async fn a_script_waits_for_the_bots_reply_but_not_for_a_paused_bot() {
    let user = User::new();
    let said = user
        .output("play wild --seats random,human --seed 1", "goto 0\nsave paused.json\nresume\nsave on.json\n")
        .await;
    assert_says(
        &said,
        &["(random bot) played", "> goto 0", "is paused", "Saved 0 moves", "(random bot) played", "Saved 1 move"],
    );
}

#[tokio::test]
async fn a_save_is_loaded_with_or_without_its_history() {
    let user = User::new();
    let save = r#"{"game":"wild","moves":["a1=X"],"undone":["b2=O"]}"#;
    std::fs::write(user.path("game.json"), save).unwrap();
    assert_says(
        &user.output("load game.json", "redo\ngoto 0\n").await,
        &["Replayed b2=O.", "Took back a1=X and b2=O."],
    );

    let said = user.run("load game.json --no-history", "redo\nundo\nc3=O\nundo\nsave game.json\n").await.stdout;
    assert_says(&said, &["no move to redo", "without the history", "Took back c3=O.", "Overwrite it?", "Not saved"]);
    assert_eq!(std::fs::read_to_string(user.path("game.json")).unwrap(), save);
}

#[tokio::test]
async fn a_script_that_meets_another_games_file_is_asked_and_loses_nothing() {
    let user = User::new();
    user.output("play wild", "a1=X\nsave game.json\n").await;
    let script = user.run("play saw", "save game.json\nc3\nsave no/such/folder.json\nload nothing.json\nc4\n").await;
    assert!(!script.success && script.stderr.contains("last save was not made"));
    assert_says(
        &script.stdout,
        &["Overwrite it?", "Not saved", "played c3", "folder does not exist", "Cannot load", "played c4"],
    );
    assert_says(&user.output("check game.json", "").await, &["wild"]);
    user.output("play saw", "save game.json --force\n").await;
    assert_says(&user.output("check game.json", "").await, &["saw"]);
}

#[tokio::test]
async fn a_file_is_replaced_unasked_only_while_it_is_as_this_game_left_it() {
    let user = User::new();
    let mut client = user.start("play wild");
    client.enter("a1=X\nsave game.json\nundo\nb2=O\nsave").await;
    client.expect("played b2=O").await;
    client.expect("Saved 1 move").await;
    std::fs::write(user.path("game.json"), r#"{"game":"saw","moves":["a1"]}"#).unwrap();
    client.enter("save").await;
    client.expect("Overwrite it?").await;
    assert_says(&user.run("load game.json", "undo\nh8\nsave\n").await.stdout, &["Overwrite it?"]);
}

#[tokio::test]
async fn the_menu_offers_the_game_that_was_just_left_but_not_one_that_is_in_a_file() {
    let user = User::new();
    user.output("play saw", "a1\nsave game.json\n").await;
    let said = user.output("play wild", "a1=X\nmenu\n1\nb2=X\n").await;
    assert_says(&said, &["Wild Tic-Tac-Toe, offline, 1 move", "Player 2 played b2=X."]);
    assert!(!said.contains("walk, offline"));
}

#[tokio::test]
async fn a_replay_steps_both_ways_and_play_goes_on_from_it() {
    let user = User::new();
    std::fs::write(
        user.path("game.json"),
        r#"{"game":"wild","seats":["human","random"],"moves":["a1=X","b2=O","c1=X"]}"#,
    )
    .unwrap();
    let said = user.output("replay game.json", "next\ngoto end\nback 2\nresume\n").await;
    assert_says(
        &said,
        &["A replay of 3 moves.", "1 of 3", "3 of 3", "1 of 3", "Playing on from move 1", "(random bot) played"],
    );
}

#[tokio::test]
async fn the_menu_starts_a_game_and_a_screen_reader_gets_words_for_a_board() {
    let user = User::new();
    let said = user.output("--no-board", "dance\nplay sow\nplay saw size=4\nb2\nup\ndescribe\nlegal\n").await;
    assert_says(
        &said,
        &["Wild Tic-Tac-Toe", "type help", "did you mean saw?", "b3 blue triangle", "b2 red disk", "b2 (loses)"],
    );
    assert!(said.is_ascii(), "{said}");
}

#[tokio::test]
async fn ascii_output_is_ascii_and_a_huge_board_is_shown_in_part() {
    let script = format!("help\n500,500\nup\nright\n{}\n", "x".repeat(70_000));
    let said = User::new().output("play saw size=1000 --ascii", &script).await;
    assert_says(&said, &["A==(o)", "[O]", "of 1000 by 1000 squares", "too long to be a move"]);
    assert!(said.is_ascii() && !said.contains('\u{1b}'));
}
