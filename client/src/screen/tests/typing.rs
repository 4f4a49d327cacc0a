//! The prompt, and input that must have exactly one effect.

use KeyCode::{Down, Enter, Esc, Tab, Up};

use super::*;

#[tokio::test(start_paused = true)]
async fn the_prompt_recalls_lines_and_completes_commands_moves_and_files() {
    let mut window = Window::open(PLAIN, "play checkers").await;
    window.enter(&["11-15", "22-99"]).await;
    window.control('p').await;
    window.shows(&["> 22-99"]);
    window.press(&[Up]).await;
    window.shows(&["> 11-15"]);
    window.press(&[Down, Esc]).await;

    std::fs::write(window.path("my game.json"), "").unwrap();
    let file = format!("load {}", window.path("my g"));
    for (typed, shown) in [("22", "22-17  22-18"), ("resi", "> resign"), (&file, "my game.json")] {
        window.type_in(typed);
        window.press(&[Tab]).await;
        window.shows(&[shown]);
        window.press(&[Esc]).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_double_click_drops_one_disc_though_the_bot_answers_between() {
    let mut window = Window::open(PLAIN, "play connect-four --seats human,random --seed 1").await;
    let (column, row) = window.find("•");
    let kind = MouseEventKind::Down(MouseButton::Left);
    window.keyboard.try_send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })).unwrap();
    window.click_at((column, row)).await;
    assert_eq!(window.moves().split(' ').count(), 2);
}

#[tokio::test(start_paused = true)]
async fn a_move_typed_while_looking_back_is_not_played() {
    let mut window = Window::open(PLAIN, "play saw").await;
    window.enter(&["c3", "c4", "look 1", "c5"]).await;
    window.shows(&["You are looking back, so that was not played."]);
    assert_eq!(window.moves(), "c3 c4");
}

#[tokio::test(start_paused = true)]
async fn a_square_that_cannot_be_used_gets_the_rule() {
    let mut window = Window::open(PLAIN, "play checkers").await;
    window.enter(&["11-15", "22-18"]).await;
    window.shows(&["Capturing is compulsory."]);
    window.click("9 ●").await;
    window.shows(&["Refused: capturing is compulsory: 15x22"]);
}

#[tokio::test(start_paused = true)]
async fn a_size_may_be_typed_as_two_sides_and_a_missing_file_is_named_in_plain_words() {
    let mut window = Window::open(PLAIN, "").await;
    window.press(&[Enter, Enter, Down]).await;
    window.enter(&["7x7"]).await;
    window.shows(&["7 by 7"]);
    window.enter(&["load nowhere.json"]).await;
    assert!(window.text().contains("Cannot load nowhere.json") && !window.text().contains("os error"));
}

#[tokio::test(start_paused = true)]
async fn a_replay_labels_its_bots() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    std::fs::write(&file, r#"{"game":"saw","seats":["human","hard"],"moves":["a1","a2"]}"#).unwrap();
    Window::open(PLAIN, &format!("replay \"{}\"", file.display())).await.shows(&["Player 2  hard bot"]);
}
