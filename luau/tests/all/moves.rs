//! Typing and pointing at a script's moves, and its options.

use boardroom_shared::{Options, laws};
use serde_json::json;

use crate::{counting, load, play, start};

fn with_moves(board: &str, moves: &str) -> String {
    counting(&format!("game.board = {board} game.moves = {moves}"))
}

#[test]
fn a_move_picks_what_it_names_and_is_a_button_if_that_would_be_ambiguous() {
    let moves = "{ 'a1-a2xb2', 'pass', 'b1', 'b1-b2', 'flip a2', 'drop a2', { 'home', picks = 'b2' } }";
    let source = with_moves("{ grid = grids.squares(2, 2) }", moves);
    let picks = Vec::from_iter(start(&source).view().marks.choices.iter().map(|choice| choice.picks()));
    assert_eq!(json!(picks), json!([["a1", "a2", "b2"], [], [], ["b1", "b2"], [], [], ["b2"]]));
    laws::check(&load(&source).unwrap(), "mine", 0..3);
}

#[test]
fn several_cards_are_picked_and_typed_in_any_order() {
    let source = with_moves("{ pieces = cards.pieces() }", "{ 'play 2C TH', 'play 2C', 'play 2C QS', 'pass' }");
    let mut game = start(&source);
    let marks = game.view().marks;
    assert_eq!((marks.steps.len(), marks.choices[0].text.as_str()), (3, "pass"));
    play(&mut game, "PLAY 10h 2c, play qs 2c, 2c");
    laws::check(&load(&source).unwrap(), "mine", 0..3);
}

#[test]
fn the_buttons_of_one_card_are_its_menu() {
    let source = with_moves("{ pieces = cards.pieces() }", "{ 'give 2C left', 'play QS', 'give 2C right', 'a', 'b' }");
    let menus = start(&source).view().marks.menus;
    assert_eq!(json!(menus), json!([{ "piece": 0, "moves": ["give 2C left", "give 2C right"] }]));
    laws::check(&load(&source).unwrap(), "mine", 0..3);
}

#[test]
fn a_piece_is_called_by_its_name_which_also_labels_a_card_that_has_no_label() {
    let pieces = "{ a = { shape = 'card', name = 'Guard' }, b = { shape = 'card', name = 'Priest', label = 2 } }";
    let kinds = start(&with_moves(&format!("{{ pieces = {pieces} }}"), "{ 'a' }")).board().kinds;
    let looks = Vec::from_iter(kinds.iter().map(|piece| format!("{piece}: {}", piece.label)));
    assert_eq!(looks, ["hidden card: ", "Guard: Gua", "Priest: 2"]);
}

#[test]
fn the_dashes_between_picks_can_be_left_out_but_not_a_minus_sign() {
    let mut game = start(&with_moves("{ grid = grids.squares(3, 3) }", "{ 'b1-a2', 'a1 b2 -1' }"));
    assert!(game.play("a1 b2 1").is_err());
    play(&mut game, "b1a2, B1 a2");
    assert_eq!(game.ply(), 2);
}

#[test]
fn every_layout_obeys_the_laws() {
    for board in ["grid = grids.hexagon(2)", "grid = grids.hexagons(3, 3), layout = 'hexagons'"]
        .map(String::from)
        .into_iter()
        .chain(["grid", "tiles", "crossings", "free"].map(|it| format!("grid = grids.squares(3, 3), layout = '{it}'")))
    {
        laws::check(&load(&with_moves(&format!("{{ {board} }}"), "{ 'b2', 'b1-a2' }")).unwrap(), "mine", 0..1);
    }
}

#[test]
fn options_of_every_kind_reach_start_which_can_refuse_them() {
    let catalogue = load(&counting(
        "game.options = { { key = 'players', min = 1, max = 5, default = 2 }, { key = 'pace', values = { 'slow', 'fast' } },
            { key = 'komi', min = -9, max = 9, default = 0.5, decimal = true }, { key = 'motto', text = true } }
        function game.start(options) return if options.komi > 5 then 'that komi is unfair' else { turn = 1, count = inspect(options) } end",
    ))
    .unwrap();
    let game = catalogue.start("mine", &Options::default().with("players", "5").with("pace", "FAST")).unwrap();
    assert_eq!(
        (game.seats(), game.view().marks.caption.as_str()),
        (5, r#"{komi = 0.5, motto = "", pace = "fast", players = 5}"#)
    );
    let refusal = catalogue.start("mine", &Options::default().with("komi", 6)).err().unwrap();
    assert_eq!(refusal.to_string(), "that komi is unfair");
}

#[test]
fn a_script_can_ask_for_losing_moves_to_be_marked() {
    let losing = "function game.play(_, move, seat) return if move == 'up' then result.lose(seat, 'too high') else result.draw('flat') end";
    for (warns, expected) in [("true", [true, false]), ("false", [false, false])] {
        let source = counting(&format!("game.warns_of_losses = {warns} {losing}"));
        assert_eq!(Vec::from_iter(start(&source).view().marks.choices.iter().map(|choice| choice.loses)), expected);
        laws::check(&load(&source).unwrap(), "mine", 0..2);
    }
}
