//! The game screen.

use KeyCode::{Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Up};
use ratatui::style::Color;

use super::*;

#[tokio::test(start_paused = true)]
async fn a_walk_is_played_by_arrows_typing_and_the_mouse() {
    let mut window = Window::open(PLAIN, "play saw size=4").await;
    window.press(&[Enter, Up, Enter]).await;
    window.enter(&["c3"]).await;
    window.click_at(window.square("c", 2)).await;
    assert_eq!(window.moves(), "b2 b3 c3 c2");
    window.press(&[Left, Enter]).await;
    window.shows(&["Game over. Player 1 wins: the walk closed a polygon.", "● Player 1 (won)", "5. ● b2"]);
}

#[tokio::test(start_paused = true)]
async fn the_whole_screen_fits_80_by_24() {
    let mut window = Window::open(PLAIN, "play saw").await;
    window.enter(&["c3", "up", "right"]).await;
    window.press(&[Up, Up]).await;
    let expected = "
 Self-avoiding walk  8 by 8, 2 players, loop to the start               offline
        ┌───┬───┬───┬───┬───┬───┬───┬───┐
      8 │   │░░░│   │░░░│   │░░░│   │░░░│   Players
        ├───┼───┼───┼───┼───┼───┼───┼───┤     ● Player 1
      7 │░░░│   │░░░│   │░░░│   │░░░│   │   ▸ ▲ Player 2
        ├───┼───┼───┼───┼───┼───┼───┼───┤
      6 │   │░░░│   │> <│   │░░░│   │░░░│   Moves
        ├───┼───┼───┼───┼───┼───┼───┼───┤   1. ● c3        2. ▲ c4
      5 │░░░│   │░░░│ • │░░░│   │░░░│   │   3. ● d4
        ├───┼───┼───┼───┼───┼───┼───┼───┤
      4 │   │░░░│ ▲━━(○)│ • │░░░│   │░░░│
        ├───┼───┼─┃─┼───┼───┼───┼───┼───┤
      3 │░░░│   │[●]│ • │░░░│   │░░░│   │
        ├───┼───┼───┼───┼───┼───┼───┼───┤
      2 │   │░░░│   │░░░│   │░░░│   │░░░│
        ├───┼───┼───┼───┼───┼───┼───┼───┤
      1 │░░░│   │░░░│   │░░░│   │░░░│   │
        └───┴───┴───┴───┴───┴───┴───┴───┘
          a   b   c   d   e   f   g   h

 Player 1 played d4.
 Player 2 is to move.
 > type a move such as d5, click, or use the arrows and Enter
 F1 help   F2 hint   ^Z undo   ^Y redo   ^S save   Esc menu   ^C quit";
    let drawn: String = window.rows().iter().map(|row| format!("\n{}", row.trim_end())).collect();
    assert_eq!(drawn, expected, "{drawn}");
}

#[tokio::test(start_paused = true)]
async fn in_colour_the_squares_alternate_and_the_tokens_differ() {
    let mut window = Window::open(COLOUR, "play saw").await;
    window.enter(&["c3", "c4", "c5"]).await;
    let cell = |column, row| window.terminal.backend().buffer()[window.square(column, row)].clone();
    assert!(cell("a", 1).bg == cell("b", 2).bg && cell("a", 1).bg != cell("b", 1).bg);
    assert_eq!([3, 4, 5].map(|row| cell("c", row).symbol().to_owned()), ["●", "▲", "○"]);
    assert!(cell("c", 3).fg == cell("c", 5).fg && cell("c", 3).fg != cell("c", 4).fg);
}

#[tokio::test(start_paused = true)]
async fn numerical_is_played_by_choosing_a_square_and_then_a_number() {
    let mut window = Window::open(PLAIN, "play numerical").await;
    window.shows(&["odd numbers  1 3 5 7 9", "even numbers  2 4 6 8"]);
    window.press(&[Left, Down, Enter]).await;
    window.shows(&["What goes on a1? [ 1 ] [ 3 ] [ 5 ] [ 7 ] [ 9 ]"]);
    window.press(&[Enter, Enter]).await;
    window.shows(&["a1 is taken", "odd numbers  3 5 7 9"]);
    window.press(&[Right, Enter, Right, Right, Enter]).await;
    window.enter(&["a2", "3"]).await;
    window.click_at(window.square("c", 1)).await;
    window.click("[ 8 ]").await;
    assert_eq!(window.moves(), "a1=1 b1=6 a2=3 c1=8");
    window.shows(&["Player 2 wins: a line of three sums to 15.", "│ * ┃ * │ *┣━┓* │ *┣━┫* │"]);
}

#[tokio::test(start_paused = true)]
async fn wild_is_played_to_its_end_in_ascii() {
    let mut window = Window::open(Look { colour: false, ascii: true }, "play wild").await;
    window.press(&[Enter, Esc, Enter, Left, Enter]).await;
    window.enter(&["a1 o", "b2 x"]).await;
    window.shows(&["Refused: b2 is taken: it has an O"]);
    window.enter(&["0 c3"]).await;
    window.shows(&["Player 1 wins: three alike are in a line.", "2 |       |  *O*  |       |"]);
    assert!(window.text().is_ascii());
    assert!(
        window
            .terminal
            .backend()
            .buffer()
            .content
            .iter()
            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
}

#[tokio::test(start_paused = true)]
async fn a_move_that_loses_and_a_resignation_are_confirmed_first() {
    let mut window = Window::open(COLOUR, "play saw").await;
    window.enter(&["c3", "up", "down"]).await;
    window.shows(&["c3 loses on the spot: the game would end because the walk ran", "[ Yes ] [ No ]"]);
    window.press(&[Enter]).await;
    assert_eq!(window.moves(), "c3 c4");
    window.press(&[Down, Enter, Left, Enter]).await;
    window.shows(&["Player 2 wins: the walk ran into itself."]);

    window.control('z').await;
    window.enter(&["resign"]).await;
    window.click("[ Yes ]").await;
    window.shows(&["Player 1 resigned."]);
}

#[tokio::test(start_paused = true)]
async fn a_players_move_is_on_show_before_the_bot_answers_and_undo_takes_back_both() {
    let mut window = Window::open(COLOUR, "play saw --seats human,random --seed 1").await;
    window.type_in("d4\n");
    while window.moves().is_empty() {
        window.app.advance(&mut window.events).await;
    }
    window.draw();
    window.shows(&["1. ● d4", "Player 2 (random bot) is to move."]);
    window.settle().await;
    let both = window.moves();

    window.control('z').await;
    window.shows(&["Moves (2 undone)", "Your move."]);
    window.enter(&["goto 1"]).await;
    window.shows(&["Player 2 (random bot) is paused."]);
    window.control('y').await;
    assert_eq!(window.moves(), both);
}

#[tokio::test(start_paused = true)]
async fn bots_alone_finish_their_game() {
    Window::open(COLOUR, "play numerical --seats random,random --seed 1").await.shows(&["Game over."]);
}

#[tokio::test(start_paused = true)]
async fn help_has_a_legal_move_the_rules_and_the_commands_and_a_slip_gets_a_suggestion() {
    let mut window = Window::open(COLOUR, "play saw").await;
    window.enter(&["a8", "hlep"]).await;
    window.shows(&["Did you mean help?"]);
    window.press(&[KeyCode::F(1)]).await;
    window.shows(&["A move that is legal now: b8", "The players take turns", "more lines"]);
    window.press(&[PageDown]).await;
    window.shows(&["goto 3"]);
    window.press(&[End, PageUp]).await;
    window.shows(&["Keys and mouse"]);
    // Typing needs no key to close the help first.
    window.enter(&["b8"]).await;
    window.shows(&["2. ▲ b8"]);
}

#[tokio::test(start_paused = true)]
async fn a_large_board_scrolls_with_the_cursor_and_follows_the_play() {
    let mut window = Window::open(PLAIN, "play saw size=1000 players=100").await;
    window.enter(&["all1000", "left"]).await;
    window.shows(&["1000 │", "alk all", ">△<━[●]"]);
    window.press(&[PageDown, PageDown, PageUp]).await;
    window.shows(&[" 990 │"]);
    window.enter(&["board a1"]).await;
    window.shows(&["   1 │> <│"]);
    window.enter(&["left"]).await;
    window.shows(&["1000 │", ">□<"]);
}

#[tokio::test(start_paused = true)]
async fn a_replay_steps_both_ways_and_can_be_played_on_from() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    let result = r#""result":{"winners":[0],"reason":"Player 2 resigned"}"#;
    let save = format!(r#"{{"game":"saw","seats":["human","random"],"moves":["a1","a2","a3"],"fixed":2,{result}}}"#);
    std::fs::write(&file, &save).unwrap();
    let mut window = Window::open(COLOUR, &format!("replay \"{}\"", file.display())).await;
    window.shows(&["replay, move 0 of 3"]);
    window.press(&[End]).await;
    window.shows(&["replay, move 3 of 3", "Player 2 (random bot) resigned"]);
    window.press(&[Home, Right, Right, Right, Left]).await;
    window.enter(&["h8"]).await;
    window.shows(&["replay, move 2 of 3", "h8 is too far"]);

    window.enter(&["b2"]).await;
    assert!(window.moves().starts_with("a1 a2 b2 "), "the bot answers");
    assert_eq!(std::fs::read_to_string(file).unwrap(), save);
}

#[tokio::test(start_paused = true)]
async fn no_window_is_too_small_or_too_large_for_any_screen() {
    let mut sizes = vec![(500, 200), (500, 1), (1, 200), (55, 24), (56, 15), (57, 32), (80, 24)];
    sizes.extend(
        [1, 2, 3, 5, 8, 13, 21].into_iter().flat_map(|width| [1, 2, 3, 5, 8, 12, 16].map(|height| (width, height))),
    );
    let scenes: [(&str, &[&str]); 7] = [
        ("", &[]),
        ("", &[""]),
        ("", &["", ""]),
        ("play saw size=1000 players=100", &["a1", "up", "down"]),
        ("play saw size=2", &["a1", "a2", "b2", "b1", "a1"]),
        ("play numerical", &["a1=1", "b2"]),
        ("play wild", &["help"]),
    ];
    for (look, (command, lines)) in [COLOUR, PLAIN].into_iter().flat_map(|look| scenes.map(|scene| (look, scene))) {
        let mut window = Window::open(look, command).await;
        window.enter(lines).await;
        let comfortable = window.text();
        for &(width, height) in &sizes {
            window.terminal.backend_mut().resize(width, height);
            window.send(Event::Resize(width, height)).await;
        }
        window.terminal.backend_mut().resize(80, 24);
        window.draw();
        assert_eq!(window.text(), comfortable);
        for &(width, height) in sizes.iter().filter(|(width, _)| *width < 100) {
            window.terminal.backend_mut().resize(width, height);
            window.press(&[Down, Right]).await;
            window.click_at((width / 2, height / 3)).await;
            // A click that starts a game would leave the other sizes of the menu untried.
            if command.is_empty() && window.app.visit().is_some() {
                window = Window::open(look, command).await;
                window.enter(lines).await;
            }
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_line_typed_while_the_bot_pauses_waits_for_its_reply() {
    let mut window = Window::open(COLOUR, "play saw --seats human,random --seed 1").await;
    window.type_in("d4\nundo\n");
    window.settle().await;
    window.shows(&["Moves (2 undone)"]);
}

#[tokio::test(start_paused = true)]
async fn the_step_that_would_close_a_polygon_is_marked_and_a_rematch_starts_afresh() {
    let mut window = Window::open(PLAIN, "play saw size=4").await;
    window.enter(&["a1", "up", "right", "down"]).await;
    window.shows(&["1 │  +●+  │  >△<  │░░░•░░░│"]);
    window.enter(&["left"]).await;
    window.click("[ rematch ]").await;
    window.shows(&["4 by 4", "Player 1 is to move."]);
    assert_eq!(window.moves(), "");
}

#[tokio::test(start_paused = true)]
async fn a_board_that_goes_on_out_of_sight_says_so() {
    Window::open(COLOUR, "play saw size=26").await.shows(&["↑", "→"]);
    assert!(!Window::open(COLOUR, "play saw").await.text().contains(['↑', '↓', '←', '→']));
}

#[tokio::test(start_paused = true)]
async fn a_wrong_piece_keeps_the_square_and_space_in_the_help_only_scrolls() {
    let mut window = Window::open(COLOUR, "play numerical").await;
    window.press(&[KeyCode::F(1), KeyCode::Char(' '), End]).await;
    window.shows(&["Quit. The game is kept."]);
    window.enter(&["b2", "4"]).await;
    window.shows(&["4 is even; you play the odd numbers", "What goes on b2?"]);
}

#[tokio::test(start_paused = true)]
async fn a_disc_drops_down_the_column_that_is_pointed_at() {
    let mut window = Window::open(PLAIN, "play connect-four").await;
    window.press(&[Enter, Enter, Left, Up, Up, Enter]).await;
    window.enter(&["7"]).await;
    assert_eq!(window.moves(), "4 4 3 7");
    window.shows(&["│ • │ • │ ● │ ● │ • │ • │(○)│", "1   2   3   4   5   6   7"]);
}

#[tokio::test(start_paused = true)]
async fn reversi_counts_its_rows_from_the_top_and_enter_passes() {
    let mut window = Window::open(PLAIN, "play reversi").await;
    window.press(&[Up, Enter]).await;
    window.enter(&["c3", "b3", "b2", "f5", "a3", "a1", "c1"]).await;
    window.shows(&["Player 1: 8", "Player 2: 4", "[ pass ]"]);
    window.press(&[Enter]).await;
    assert_eq!(window.moves(), "d3 c3 b3 b2 f5 a3 a1 c1 pass");
}

#[tokio::test(start_paused = true)]
async fn the_second_checkers_player_sees_the_board_turned_and_can_follow_a_hint() {
    let mut window = Window::open(PLAIN, "play checkers --seats random,human --seed 1").await;
    window.enter(&["22"]).await;
    window.shows(&["From 22, where to?", "│21○│   │22○│", "│17•│   │18•│"]);
    window.press(&[Up, Right, Enter]).await;
    assert_eq!(window.moves().split(' ').nth(1), Some("22-18"));

    let mut window = Window::open(PLAIN, "play connect-four").await;
    window.enter(&["6", "1", "6", "1", "6", "2"]).await;
    window.press(&[KeyCode::F(2)]).await;
    window.shows(&["Hint: column 6. It is a proved win."]);
    window.press(&[Enter]).await;
    window.shows(&["Player 1 wins"]);
}

#[tokio::test(start_paused = true)]
async fn looking_back_changes_nothing_and_play_goes_on_from_the_present() {
    let mut window = Window::open(PLAIN, "play saw size=4").await;
    window.enter(&["a1", "a2", "a3"]).await;
    let shows_a_piece_on = |window: &Window, row| {
        let (x, y) = window.square("a", row);
        "●○▲△".contains(window.terminal.backend().buffer()[(x, y)].symbol())
    };
    assert!(shows_a_piece_on(&window, 3), "{}", window.text());
    window.press(&[KeyCode::F(3), Home, Right]).await;
    assert_eq!([1, 2, 3].map(|row| shows_a_piece_on(&window, row)), [true, false, false], "{}", window.text());
    assert_eq!(window.moves(), "a1 a2 a3");
    window.press(&[Esc]).await;
    assert!(shows_a_piece_on(&window, 3));
    window.enter(&["b3"]).await;
    assert_eq!(window.moves(), "a1 a2 a3 b3");
}

#[tokio::test(start_paused = true)]
async fn a_clock_runs_out_offline() {
    let mut window = Window::open(PLAIN, "play saw --clock 30/move").await;
    window.enter(&["a1"]).await;
    window.shows(&["Player 2 ran out of time"]);
}
