//! The scripts that come with Boardroom.

use boardroom_shared::{Catalogue, Match, Options, SeatKind, laws};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::{Value, json};

use crate::{load, play, standard};

const TIC_TAC_TOE: &str = include_str!("../../games/examples/tic-tac-toe.luau");
const CONNECT_FOUR: &str = include_str!("../../games/examples/connect-four.luau");

fn after(game: &str, options: Value, moves: &str) -> Match {
    let mut game = standard().start(game, &serde_json::from_value(options).unwrap()).unwrap();
    play(&mut game, moves);
    game
}

fn refusal(game: &mut Match, text: &str) -> String {
    game.play(text).unwrap_err().to_string()
}

fn winners(game: &Match) -> Value {
    json!(game.outcome().unwrap().winners)
}

/// `LAW_ROUNDS` multiplies the number of games, for a longer run.
fn rounds() -> u64 {
    std::env::var("LAW_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

macro_rules! obey_the_laws {
    ($($test:ident: $id:literal,)+) => {
        $(#[test]
        fn $test() {
            laws::check(&standard(), $id, 0..2 * rounds());
        })+
    };
}

obey_the_laws! {
    kalah_obeys_the_laws: "kalah",
    morris_obeys_the_laws: "morris",
    dots_and_boxes_obeys_the_laws: "dots-and-boxes",
    pig_obeys_the_laws: "pig",
    goofspiel_obeys_the_laws: "goofspiel",
}

/// These seeds draw three, two and four players. A game of six takes several times as long as all three.
#[test]
fn liars_dice_obeys_the_laws() {
    for seed in [0, 3, 9].into_iter().chain(10..).take(3 * rounds() as usize) {
        laws::check(&standard(), "liars-dice", seed..seed + 1);
    }
}

#[test]
fn a_save_with_too_many_moves_is_refused_before_any_is_played() {
    let mut save = boardroom_shared::Save::new("pig", Options::default());
    save.moves = vec!["nonsense".into(); 100_001];
    let Err(refusal) = save.restore(&standard()) else { panic!("it was loaded") };
    assert!(refusal.to_string().contains("a game of pig has at most"), "{refusal}");
}

#[test]
fn the_examples_are_short_obey_the_laws_and_have_the_known_numbers_of_games() {
    assert!(TIC_TAC_TOE.lines().count() <= 40 && include_str!("../../games/pig.luau").lines().count() <= 45);
    let count = |catalogue: &Catalogue, id, depth| catalogue.start(id, &Options::default()).unwrap().perft(depth);
    let tic_tac_toe = load(TIC_TAC_TOE).unwrap();
    laws::check(&tic_tac_toe, "mine", 0..5);
    assert_eq!(count(&tic_tac_toe, "mine", 6), 54_720);
    let connect_four = load(CONNECT_FOUR).unwrap();
    laws::check(&connect_four, "scripted-connect-four", 0..2);
    assert_eq!(count(&connect_four, "scripted-connect-four", 5), 16_807);
}

#[test]
fn in_kalah_the_store_gives_another_move_and_a_capture_needs_seeds_opposite() {
    let mut game = after("kalah", json!({}), "3");
    assert_eq!((game.turn().unwrap().index(), game.scores()), (0, Some(vec![1.0, 0.0])));
    assert_eq!(refusal(&mut game, "3"), "pit 3 is empty (try 1)");
    let short = json!({"pits": 3, "seeds": 1});
    assert_eq!(after("kalah", short.clone(), "3, 2").scores(), Some(vec![3.0, 0.0]));
    assert_eq!(after("kalah", short, "2, 2, 1").scores(), Some(vec![0.0, 0.0]));
    let game = after("kalah", json!({"pits": 1, "seeds": 1}), "1");
    assert_eq!((winners(&game), game.scores()), (json!([]), Some(vec![1.0, 1.0])));
}

#[test]
fn in_morris_a_mill_takes_a_man_that_is_in_none() {
    let mut game = after("morris", json!({}), "a1, a7, d1, d7, b2");
    assert!(refusal(&mut game, "g7").starts_with("that closes a mill, so also take a white man"));
    play(&mut game, "G7xB2, c3, f6");
    assert!(refusal(&mut game, "g1xa7").starts_with("the man on a7 stands in a mill"));
    assert!(refusal(&mut game, "a1").starts_with("a1 is taken"));
    assert!(refusal(&mut game, "b1").starts_with("a move names points of the board"));
    play(&mut game, "g1xf6");
}

#[test]
fn in_dots_and_boxes_the_fourth_side_scores_and_moves_again() {
    let mut game = after("dots-and-boxes", json!({"rows": 1, "columns": 2}), "a1-b1, b2-a2, a1-a2, b1-b2");
    assert_eq!((game.turn().unwrap().index(), game.scores()), (1, Some(vec![0.0, 1.0])));
    assert!(refusal(&mut game, "b2-b1").starts_with("that line is drawn already"));
    play(&mut game, "b1-c1, c1-c2, b2-c2");
    assert_eq!(winners(&game), json!([1]));
}

#[test]
fn in_pig_a_one_loses_the_pot_and_only_a_hold_wins() {
    let mut game = after("pig", json!({"to": 10}), "roll, die 6, roll, die 1, roll, die 5, roll, die 6");
    assert_eq!((game.turn().unwrap().index(), game.scores()), (1, Some(vec![0.0, 0.0])));
    play(&mut game, "hold");
    assert_eq!((winners(&game), game.scores()), (json!([1]), Some(vec![0.0, 11.0])));
}

#[test]
fn in_liars_dice_whoever_is_wrong_loses_a_die_and_opens() {
    let mut game = after("liars-dice", json!({"dice": 2}), "die 5, die 1, die 5, die 6, 2x5");
    assert!(refusal(&mut game, "2x4").starts_with("a bid must beat 2 fives"));
    play(&mut game, "liar, die 2, die 2, die 3");
    assert_eq!((game.turn().unwrap().index(), game.scores()), (1, Some(vec![2.0, 1.0])));
    assert!(refusal(&mut game, "4x1").starts_with("a bid is for 1 to 3 dice"));
    play(&mut game, "2 X 3, liar");
    assert_eq!(winners(&game), json!([0]));
}

#[test]
fn in_goofspiel_a_tied_prize_is_lost() {
    let mut game = after("goofspiel", json!({"cards": 3}), "prize 3, 3, 3, prize 2");
    assert!(refusal(&mut game, "3").starts_with("bid one of the cards that you still hold: 1, 2"));
    play(&mut game, "1, 2, prize 1, 2, 1");
    assert_eq!((winners(&game), game.scores()), (json!([1]), Some(vec![1.0, 2.0])));
}

#[test]
fn hard_beats_random_and_a_seeded_game_repeats() {
    let finish = |id, options: &Options| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut game = standard().start(id, options).unwrap();
        while let Some(seat) = game.turn() {
            let bot = [SeatKind::Random, SeatKind::Hard][seat.index()];
            let chosen = game.search(&mut rng).unwrap().run(bot, &|positions| positions as f64 / 30_000.0);
            game.play(&chosen.text).unwrap();
        }
        game
    };
    let small = Options::default().with("rows", 3).with("columns", 3);
    for (id, options) in [("kalah", Options::default()), ("morris", Options::default()), ("dots-and-boxes", small)] {
        let game = finish(id, &options);
        assert_eq!(winners(&game), json!([1]), "{id}");
        assert_eq!(game.view(), finish(id, &options).view());
    }
}
