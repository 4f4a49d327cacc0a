//! The analysis of games whose mistakes are known.

use std::time::Duration;

use boardroom_shared::analysis::{Answer, MOST_POINTS, Point, Question, Study, Subject};
use boardroom_shared::protocol::Refusal;
use boardroom_shared::room::Randomness;
use boardroom_shared::{Catalogue, Match, Save};

use crate::start;
use crate::support::deals::in_order;

fn subject(game: &Match) -> Subject {
    Subject { save: Save::of(game, Vec::new()), script: None }
}

/// With a stopwatch that stands still, only the count of positions ends a search.
fn examine(game: &Match, indices: impl IntoIterator<Item = usize>) -> Vec<Point> {
    let mut study = Study::open(&subject(game), &Catalogue::standard()).unwrap();
    let mut analyst = study.analyst(&|| Some(Duration::ZERO));
    indices.into_iter().map(|index| analyst.examine(index).unwrap()).collect()
}

fn mistakes(points: &[Point]) -> Vec<(usize, &str, &str)> {
    let all = points.iter().flat_map(|point| &point.mistakes);
    all.map(|mistake| (mistake.number, mistake.played.as_str(), mistake.better.as_str())).collect()
}

#[test]
fn a_missed_block_and_a_missed_win_are_blunders_and_the_block_is_not() {
    let points = examine(&start("connect-four", &["1", "4", "1", "4", "1", "7", "2", "1"]), 5..8);
    assert_eq!(mistakes(&points), [(6, "7", "1"), (7, "2", "1")]);
    assert_eq!((points[1].proved, &points[1].chances[..]), (true, &[100.0, 0.0][..]));
}

#[test]
fn a_hung_queen_is_the_only_mistake_of_a_sound_opening() {
    let points = examine(&start("chess", &["e4", "e5", "Nf3", "Qh4", "Nxh4"]), 0..6);
    let found = Vec::from_iter(points.iter().flat_map(|point| &point.mistakes));
    assert_eq!(Vec::from_iter(found.iter().map(|it| (it.number, it.blunder))), [(4, true)]);
    assert!((40.0..60.0).contains(&points[0].chances[0]) && points[5].chances[0] > 90.0, "{points:?}");
}

#[test]
fn a_card_is_judged_by_what_its_player_knew_and_the_chances_by_every_hand() {
    let judged = |swap: (usize, usize)| {
        let mut moves = in_order();
        moves.swap(swap.0, swap.1);
        // The first seat takes the second trick, and leads its queen of spades.
        moves.extend(["2C", "3C", "4C", "5C", "9C", "AC", "7C", "8C", "QS"].map(String::from));
        let game = start("hearts first_pass=none to=0", &Vec::from_iter(moves.iter().map(String::as_str)));
        examine(&game, [8]).remove(0)
    };
    // The king of spades goes to another seat, for a low one.
    let (one, another) = (judged((0, 0)), judged((37, 26)));
    assert_eq!((one.mistakes.len(), &one.mistakes, &one.best), (1, &another.mistakes, &another.best));
    assert_ne!(one.chances, another.chances);
}

#[test]
fn a_very_long_game_is_sampled_but_for_its_ending() {
    let mut game = start("saw size=40", &["a1"]);
    for index in 1..1500 {
        game.play(if index % 40 == 0 { "up" } else { ["right", "left"][index / 40 % 2] }).unwrap();
    }
    let plies = Vec::from_iter(examine(&game, [2, MOST_POINTS - 2, MOST_POINTS - 1]).iter().map(|point| point.ply));
    assert_eq!(plies, [3, 1499, 1500]);
}

#[test]
fn a_move_that_is_tried_gets_its_dice_and_a_stopped_review_gives_nothing() {
    let mut game = start("backgammon", &[]);
    game.play(&game.chances()[0].0).unwrap();
    let ask = |question| subject(&game).answer(question, &Catalogue::standard(), &|| None, &mut Randomness::seeded(1));
    let play = game.legal_moves().pop();
    let Ok(Answer::Position(after)) = ask(Question::Position { ply: 1, tried: Vec::new(), play: play.clone() }) else {
        panic!()
    };
    assert_eq!((after.tried.len(), after.tried.first()), (2, play.as_ref()));
    assert!(matches!(
        ask(Question::Position { ply: 2, tried: Vec::new(), play: None }),
        Err(Refusal::BeyondLastMove(1))
    ));
    assert!(matches!(ask(Question::Review { from: 0 }), Err(Refusal::Full(_))));
}
