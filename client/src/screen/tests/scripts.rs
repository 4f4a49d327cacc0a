//! Free places, zones and the list of games, as the scripted games use them.

use KeyCode::{Backspace, Down, Enter, Left, Right};
use boardroom_shared::Catalogue;
use boardroom_shared::scripts::Script;
use ratatui::crossterm::event::KeyCode;

use super::{COLOUR, PLAIN, Window};

#[tokio::test(start_paused = true)]
async fn a_search_of_the_games_leads_to_the_form_of_the_best_match() {
    let mut window = Window::open(PLAIN, "").await;
    window.press(&[Enter]).await;
    window.shows(&["Pencil and paper", "Board games"]);
    window.enter(&["zzz"]).await;
    window.shows(&["No game has that"]);
    window.press(&[Backspace; 3]).await;
    window.enter(&["liar"]).await;
    window.shows(&["Liar's Dice", "Dice", "[ Start ]"]);
}

#[tokio::test(start_paused = true)]
async fn a_pit_is_sown_by_the_keys_or_a_click_and_the_other_sides_is_refused() {
    let mut window = Window::open(PLAIN, "play kalah").await;
    window.press(&[Right, Right, Enter]).await;
    window.shows(&["ended in the store"]);
    window.click("│ 4 │").await;
    window.shows(&["your own pits"]);
    window.click("│ 5 │").await;
    assert_eq!(window.moves(), "3 4");
}

#[tokio::test(start_paused = true)]
async fn a_move_of_several_places_is_picked_one_at_a_time_and_can_be_taken_back() {
    let mut window = Window::open(PLAIN, "play morris").await;
    window.enter(&["a1", "a7", "d1", "d7"]).await;
    for _ in 0..2 {
        window.press(&[Backspace]).await;
        window.click_at(window.square("g", 1)).await;
        window.shows(&["g1, and then which piece?"]);
    }
    window.press(&[Enter]).await;
    assert_eq!(window.moves(), "a1 a7 d1 d7 g1xd7");
}

#[tokio::test(start_paused = true)]
async fn a_bid_is_a_count_and_then_a_face() {
    let mut window = Window::open(COLOUR, "play liars-dice players=3 --seed 1").await;
    window.press(&[Enter]).await;
    window.shows(&["Pick: >1×<"]);
    window.press(&[Right, Enter, Right, Right, Enter]).await;
    assert!(window.moves().ends_with("2x3"), "{}", window.moves());
}

#[tokio::test(start_paused = true)]
async fn the_largest_boards_and_tables_are_played_in_small_windows() {
    for game in [
        "dots-and-boxes rows=9 columns=9",
        "kalah pits=9",
        "goofspiel players=6 cards=20",
        "liars-dice players=6 dice=6",
        "pig players=8",
    ] {
        for (width, height) in [(80, 24), (80, 23), (40, 12), (10, 5), (1, 1)] {
            let mut window = Window::open(COLOUR, &format!("play {game}")).await;
            let before = window.app.visit().unwrap().room.standing.rev;
            window.terminal.backend_mut().resize(width, height);
            window.press(&[Down, Enter, Enter, Enter]).await;
            assert!(window.app.visit().unwrap().room.standing.rev > before, "{game} in {width} by {height}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_typed_name_is_a_move_or_else_a_step_of_one_whatever_its_place_on_the_screen() {
    let mut window = Window::open(PLAIN, "play morris").await;
    window.enter(&["b2", "d6", "d2", "b4", "f2"]).await;
    window.shows(&["f2, and then which piece?"]);
    window.enter(&["d6"]).await;
    assert_eq!(window.moves(), "b2 d6 d2 b4 f2xd6");
}

#[tokio::test(start_paused = true)]
async fn an_option_with_no_help_is_explained_by_its_values() {
    let mut window = Window::open(PLAIN, "").await;
    window.press(&[Enter]).await;
    window.enter(&["pig"]).await;
    window.press(&[Down, Down]).await;
    window.shows(&["  A whole number from 1 to 999."]);
}

#[tokio::test(start_paused = true)]
async fn a_score_stands_apart_from_the_dice_beside_it() {
    for look in [COLOUR, PLAIN] {
        for (width, height) in [(80, 24), (79, 24), (80, 23), (70, 18), (43, 24)] {
            let mut window = Window::open(look, "play liars-dice --seats human,random,random --seed 2").await;
            window.terminal.backend_mut().resize(width, height);
            window.settle().await;
            window.shows(&["Player 2: 5  [▒][▒][▒][▒][▒]"]);
            window.enter(&["resign", "yes"]).await;
            window.shows(&["Player 2: 5  [3][3][5][5][6]"]);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn the_only_loser_is_told_so_once() {
    let mut window = Window::open(PLAIN, "play pig --seats human,random,random").await;
    window.enter(&["resign", "yes"]).await;
    window.shows(&["Game over. You lose and the others win: Player 1 resigned."]);
    assert_eq!(window.text().matches("lose").count(), 1, "{}", window.text());
}

#[tokio::test(start_paused = true)]
async fn a_crowded_card_table_says_what_is_left_out_and_marks_only_the_hand() {
    let source = "return {
        name = 'Mine', seats = 8, moves = { 'play a' }, play = function() end,
        board = { pieces = { a = { shape = 'card', name = 'Merchant' }, b = { shape = 'card', name = 'Mercenary' } } },
        start = function() return { turn = 1 } end,
        draw = function()
            local function played(seat) return { name = 'Played', seat = seat, pieces = { 'a' } } end
            return { hands = lists.fill(8, { 'a', 'b' }), zones = lists.map(lists.range(1, 8), played) }
        end,
    }";
    let mut window = table_of(source, "play mine").await;
    window.press(&[Left]).await;
    window.shows(&["more: type players", "Player 1's played: [Merchant]", "+more: type describe"]);
    window.shows(&["│cha││cen│", "└▲▲─┘└───┘"]);
}

/// A card table for three, whose thirty moves are all buttons.
async fn table_of_buttons() -> Window {
    let source = "return {
        name = 'Mine', seats = 3, board = { pieces = cards.pieces() },
        start = function() return { turn = 1 } end,
        moves = lists.map(lists.range(1, 30), function(number) return `play guess {number}` end),
        play = function(state) state.turn = 2 end,
        draw = function() return { facts = { '11 chips', '7 chips', '' } } end,
    }";
    table_of(source, "play mine").await
}

async fn table_of(source: &str, command: &str) -> Window {
    let rules = boardroom_luau::load(&Script { file: "mine.luau".into(), source: source.into() }).unwrap();
    let mut catalogue = Catalogue::default().with_loader(boardroom_luau::load);
    catalogue.add_script(rules).unwrap();
    Window::with_games(catalogue, PLAIN, command).await
}

#[tokio::test(start_paused = true)]
async fn a_card_table_shows_the_facts_of_each_seat() {
    table_of_buttons().await.shows(&["Player 1 (11 chips)", "Player 2 (7 chips)"]);
}

#[tokio::test(start_paused = true)]
async fn buttons_are_shown_whole_and_the_arrows_reach_those_that_do_not_fit() {
    let mut window = table_of_buttons().await;
    window.shows(&["[ play guess 1 ]", "[ play guess 5 ]", " more"]);
    assert_eq!(window.text().matches("[ ").count(), window.text().matches(" ]").count(), "{}", window.text());
    window.press(&[Left]).await;
    window.click("[ play guess 29 ]").await;
    window.shows(&["1. play guess 29"]);
}

#[tokio::test(start_paused = true)]
async fn a_hint_names_a_move_that_has_a_phrase_as_it_is_typed() {
    let mut window = Window::open(PLAIN, "play pig to=1").await;
    window.enter(&["hint"]).await;
    window.shows(&["Hint: roll."]);
}

#[tokio::test(start_paused = true)]
async fn what_a_player_saw_by_their_move_stays_in_view_until_they_act_again() {
    let source = r#"return {
        name = "Spy", seats = 4, moves = { "look", "wait" }, secrets = { deck = "pile" }, board = { pieces = { X = {} } },
        start = function() return { turn = 1, deck = { "X" } } end,
        play = function(state, _, seat) state.turn = seat % 4 + 1 end,
        tell = function(_, move, viewer, seat)
            return if move == "look" and viewer == seat then "look and saw the Treasure of the Crown" else nil
        end,
        draw = function() return {} end,
    }"#;
    let mut window = table_of(source, "play mine --seats human,random,random,random").await;
    window.enter(&["look"]).await;
    window.shows(&["Player 4 (random bot) played", "saw the Treasure of the Crown", "Your move", "…"]);
    window.enter(&["wait"]).await;
    assert!(!window.text().contains("Treasure of the Crown"));
}
