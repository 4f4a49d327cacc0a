//! The menu and its forms, and the ways out of a game.

use KeyCode::{Delete, Down, Enter, Esc, Left, Right, Up};

use super::*;

#[tokio::test(start_paused = true)]
async fn three_keys_start_a_game_against_the_bot() {
    let mut window = Window::open(COLOUR, "").await;
    window.press(&[Enter, Enter, Enter]).await;
    window.shows(&["Player 1 (you)", "Player 2  easy bot", "Your move."]);
}

#[tokio::test(start_paused = true)]
async fn the_form_is_made_from_the_options_and_has_a_row_for_each_seat() {
    let mut window = Window::open(COLOUR, "").await;
    window.click("Play here").await;
    window.press(&[Enter, Right]).await;
    assert!(window.text().contains("Numerical") && !window.text().contains("Size"));
    window.press(&[Left, Down]).await;
    window.enter(&["1001"]).await;
    window.shows(&["Size must be a whole number from 2 to 1000"]);

    window.press(&[Up, Down]).await;
    window.type_in("12");
    window.press(&[Down, Right, Down, Right, Down, Down, Down, Left, Left]).await;
    window.shows(&["Player 2      ◂  easy bot  ▸", "Player 3      ◂  a person  ▸"]);
    window.click("[ Start ]").await;
    window.shows(&["12 by 12, 3 players, any loop", "This keyboard plays for Player 1 and Player 3."]);
}

#[tokio::test(start_paused = true)]
async fn a_game_that_is_left_can_be_resumed_from_the_menu_or_forgotten() {
    let mut window = Window::open(COLOUR, "play wild").await;
    window.enter(&["a1=X", "b2=O", "undo"]).await;
    window.control('c').await;
    assert!(window.app.has_quit());

    window.app = App::new(window.context.clone(), COLOUR, None);
    window.press(&[Up]).await;
    window.click("Wild Tic-Tac-Toe, offline, 1 move").await;
    window.control('y').await;
    assert_eq!(window.moves(), "a1=X b2=O");

    window.press(&[Esc, Up, Delete]).await;
    window.shows(&["offline, 2 moves", "Press Delete again"]);
    window.press(&[Delete]).await;
    assert!(!window.text().contains("Recent") && window.context.recent.list().is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_game_that_cannot_be_kept_is_not_left_without_a_warning() {
    let mut window = Window::open(COLOUR, "play wild").await;
    std::fs::write(window.path("state"), "a file where the folder should be").unwrap();
    window.enter(&["a1=X"]).await;
    window.control('c').await;
    assert!(!window.app.has_quit());
    window.shows(&["The game could not be kept"]);
    window.control('c').await;
    assert!(window.app.has_quit());
}

#[tokio::test(start_paused = true)]
async fn saving_asks_before_overwriting_and_a_failed_load_leaves_the_game_alone() {
    let mut window = Window::open(COLOUR, "play wild").await;
    let file = window.path("game.json");
    std::fs::write(&file, "my notes").unwrap();
    window.enter(&["a1=X", &format!("load {file}")]).await;
    window.shows(&["Cannot load", "1. a1=X"]);
    window.enter(&[&format!("save {file}"), "no"]).await;
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "my notes");
    window.enter(&[&format!("save {file}"), "yes", "undo", "b2=O"]).await;
    window.control('s').await;

    window.press(&[Esc]).await;
    window.click("Load a save").await;
    window.send(Event::Paste(format!("'{file}'\n"))).await;
    window.press(&[Down, Right, Enter]).await;
    window.control('z').await;
    window.shows(&["1. b2=O", "without the history"]);
}

#[tokio::test(start_paused = true)]
async fn joining_asks_for_the_server_only_with_a_bare_code_and_names_a_bad_one() {
    let mut window = Window::open(COLOUR, "").await;
    window.click("Join a room").await;
    window.enter(&["7GQ2"]).await;
    assert!(window.text().contains("is not a room code") && !window.text().contains("Server"));
    window.send(Event::Paste("-M9XD".into())).await;
    window.shows(&["Server"]);
}
