//! The rules of Hearts.

use boardroom_shared::{Match, Seat, Status};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::support::deals::{by_suit, in_order};
use crate::{refusal, scores_of, start};

fn dealt(options: &str, deal: &[String], moves: &[&str]) -> Match {
    let moves = Vec::from_iter(deal.iter().map(String::as_str).chain(moves.iter().copied()));
    start(&format!("hearts {options}"), &moves)
}

#[test]
fn the_two_of_clubs_leads_and_suit_is_followed_and_hearts_wait() {
    let mut game = dealt("first_pass=none", &in_order(), &[]);
    for (wrong, why, right) in [
        ("AC", "the 2 of clubs leads", "2c"),
        ("2D", "you must follow suit, with clubs", "3C"),
        ("AC", "you do not hold the ace of clubs", "4C"),
        ("1C", "is not a card", "5C"),
        ("2H", "hearts cannot be led", "9C"),
    ] {
        let said = refusal(&mut game, wrong);
        assert!(said.contains(why), "{said}");
        game.play(right).unwrap();
    }
    game.play("10c").unwrap();
    assert_eq!(game.turn(), Some(Seat::new(1)));
}

#[test]
fn points_are_played_to_the_first_trick_only_from_a_hand_with_nothing_else() {
    let mut game = dealt("first_pass=none", &by_suit(), &["2C", "2D"]);
    assert!(refusal(&mut game, "QS").contains("no points may be played to the first trick"));
    game.play("2S").unwrap();
    assert_eq!(game.legal_moves().len(), 13);
}

#[test]
fn shooting_the_moon_gives_each_of_the_others_26() {
    let mut game = dealt("first_pass=none to=0", &by_suit(), &[]);
    while let Some(text) = game.legal_moves().first() {
        game.play(text).unwrap();
    }
    assert_eq!(scores_of(&game), [0, 26, 26, 26]);
    assert_eq!(game.outcome().unwrap().winners, Seat::new(0).into());
}

#[test]
fn cards_change_hands_only_when_all_have_passed_and_left_is_the_next_seat() {
    for (way, leader) in [("left", 1), ("across", 2), ("right", 3)] {
        let mut game = dealt(&format!("first_pass={way}"), &by_suit(), &["pass 4C 2C 3C", "2d 3d 4d"]);
        assert_eq!((game.ply(), game.to_move().len()), (52, 2));
        for (wrong, why) in [("pass 2S 3S", "three cards"), ("pass 2S 3S 2S", "twice"), ("pass 2S 3S 2D", "not hold")] {
            assert!(refusal(&mut game, wrong).contains(why), "{wrong}");
        }
        game.play("pass 2S 3S 4S").unwrap();
        game.play("pass 2H 3H 4H").unwrap();
        assert_eq!((game.ply(), game.turn()), (56, Some(Seat::new(leader))));
    }
}

#[test]
fn hands_are_dealt_with_the_passes_in_turn_until_someone_reaches_the_target() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut game = start("hearts", &[]);
    let mut captions = Vec::new();
    while let Some(text) = game.random_move(&mut rng) {
        let was_dealing = game.status() == Status::Chance;
        game.play(&text).unwrap();
        if was_dealing && game.status() != Status::Chance {
            assert!(scores_of(&game).iter().all(|&score| score < 100));
            captions.push(game.view().marks.caption);
        }
    }
    let round = ["Passing to the left", "Passing to the right", "Passing across", "No passing in this hand"];
    assert_eq!(captions, Vec::from_iter(round.into_iter().cycle().take(captions.len().max(5))));
    let scores = scores_of(&game);
    let sheet = game.view().marks.sheet;
    assert_eq!(scores, Vec::from_iter((0..4).map(|seat| sheet.iter().map(|hand| hand[seat]).sum::<i32>())));
    assert!(scores.iter().any(|&score| score >= 100));
    let winner = game.outcome().unwrap().winners.first().unwrap();
    assert_eq!(scores.iter().min(), scores.get(winner.index()));
}
