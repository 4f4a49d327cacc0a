//! Windows that are a little too small, and boards that are far too large.

use KeyCode::Char;

use super::*;

async fn resized(look: Look, command: &str, width: u16, height: u16) -> Window {
    let mut window = Window::open(look, command).await;
    window.terminal.backend_mut().resize(width, height);
    window.send(Event::Resize(width, height)).await;
    window
}

#[tokio::test(start_paused = true)]
async fn squares_shrink_before_a_board_is_cropped() {
    for (width, height) in [(80, 23), (70, 24), (80, 22), (64, 20), (40, 16)] {
        for (look, game) in
            [COLOUR, PLAIN].into_iter().flat_map(|look| ["saw", "reversi", "checkers"].map(|it| (look, it)))
        {
            let text = resized(look, &format!("play {game}"), width, height).await.text();
            assert!(!text.contains(['↑', '↓', '←', '→']), "{text}");
        }
    }
    for (width, height) in [(80, 23), (70, 24)] {
        resized(COLOUR, "play saw", width, height).await.shows(&["a    b    c    d    e    f    g    h"]);
    }
}

#[tokio::test(start_paused = true)]
async fn small_squares_show_a_walk_by_its_shape_and_can_be_clicked() {
    let mut window = resized(PLAIN, "play saw", 80, 18).await;
    window.enter(&["c3", "c4", "c5", "d5"]).await;
    window.click_at(window.square("e", 5)).await;
    assert_eq!(window.moves(), "c3 c4 c5 d5 e5");
    window.shows(&["┏━━━━>○<", "┃", "[●]"]);
}

#[tokio::test(start_paused = true)]
async fn a_huge_walk_zooms_out_to_a_map_and_a_click_goes_back_in() {
    let mut window = Window::open(PLAIN, "play saw size=1000").await;
    window.enter(&["a1", "up", "right"]).await;
    window.press(&[Char('-'); 2]).await;
    window.shows(&["⡤", "the cursor is on b2"]);
    window.press(&[Char('-'); 5]).await;
    window.shows(&["The whole board is on show."]);
    let (x, y) = window.find("⠄");
    window.click_at((x + 10, y - 10)).await;
    window.shows(&[" 648 ", "> <"]);
    assert_eq!(window.moves(), "a1 a2 b2");
}

#[tokio::test(start_paused = true)]
async fn a_question_and_a_result_are_never_cut_off() {
    let names = format!("--names {},{}", "A".repeat(20), "B".repeat(20));
    let mut window = resized(PLAIN, &format!("play saw {names}"), 30, 12).await;
    window.enter(&["c3", "up", "down"]).await;
    window.shows(&["c3 loses on the spot", "anyway?", "[ Yes ] [ No ]"]);
    window.enter(&["yes"]).await;
    window.shows(&["Game over.", "itself."]);
}
