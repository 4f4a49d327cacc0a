//! The rules of Go, its count, and its bot's conduct there.

use boardroom_shared::{Catalogue, Match, Options, SeatKind, laws};

use crate::{choice_of, last_move, refusal, start};

/// Black has the left five columns of nine and White the rest, each with a dead stone of the other's.
const WALLS: &str = "black e1 e2 e3 e4 e5 e6 e7 e8 e9 b2 b8 c5 j5 white f1 f2 f3 f4 f5 f6 f7 f8 f9 h2 h8 g5 h4 h6 a5";

fn set_up(rules: &str, setup: &str, moves: &[&str]) -> Match {
    let options = Options::default().with("size", 9).with("rules", rules).with("setup", setup);
    let mut game = Catalogue::standard().start("go", &options).unwrap();
    moves.iter().for_each(|text| game.play(text).unwrap());
    game
}

fn counting(moves: &[&str]) -> Match {
    set_up("chinese", WALLS, &[&["pass", "pass"], moves].concat())
}

#[test]
fn a_stone_without_liberties_is_captured_and_none_may_be_played_so() {
    let mut game = start("go size=9", &["a2", "a1", "b1"]);
    assert_eq!(game.view().pieces.len(), 2);
    assert!(refusal(&mut game, "a1").contains("no liberty"));
    assert!(refusal(&mut game, "a2").contains("is taken"));
    assert!(refusal(&mut game, "i5").contains("no column i"));
    assert!(refusal(&mut game, "k5").contains("from a1 to j9"));
}

#[test]
fn a_ko_is_taken_back_only_after_a_move_elsewhere() {
    for rules in ["chinese", "japanese"] {
        let mut game = set_up(rules, "black a2 b1 b3 white b2 c1 c3 d2", &["c2"]);
        assert!(refusal(&mut game, "b2").contains("takes back the ko"));
        ["g7", "g3", "b2"].iter().for_each(|text| game.play(text).unwrap());
    }
}

#[test]
fn giving_two_stones_for_one_cannot_be_kept_up() {
    let setup = "black b1 c2 d1 d2 first white a2 b2";
    for (rules, moves) in [("chinese", "a1 c1"), ("japanese", "a1 c1 b1 pass a1 c1")] {
        let mut game = set_up(rules, setup, &Vec::from_iter(moves.split(' ')));
        assert!(refusal(&mut game, "b1").contains("repeat an earlier position"));
    }
}

#[test]
fn a_group_with_room_for_one_eye_is_suggested_as_dead_and_stones_in_the_open_are_not() {
    let square_four = "black e1 e2 e3 e4 e5 e6 e7 e8 e9 b3 b7 c5 g1 g2 g3 h3 j3 \
                       white f1 f2 f3 f4 f5 f6 f7 f8 f9 h6 h8 g5 h5 j5 j1 h1 h4 j4 g4";
    for (setup, marks) in [(square_four, "dead g1"), ("black e5 white c3", "dead none")] {
        assert_eq!(last_move(&set_up("chinese", setup, &["pass", "pass", "agree"])), marks);
    }
}

/// In this seed's game, undoing and redoing reorders the stones of a chain whose life is in doubt.
#[test]
fn the_suggestion_does_not_depend_on_how_a_position_was_reached() {
    laws::check(&Catalogue::standard(), "go", 5..6);
}

#[test]
fn a_handicap_stands_on_the_star_points_and_white_begins() {
    let game = start("go handicap=3", &[]);
    let stones = Vec::from_iter(game.view().pieces.keys().map(|&square| game.board().name(square)));
    assert_eq!((stones.len(), game.turn().unwrap().index()), (3, 1));
    assert!(["d4", "d16", "q16"].iter().all(|point| stones.contains(&point.to_string())), "{stones:?}");
    let too_many = Options::default().with("size", 8).with("handicap", 5);
    assert!(Catalogue::standard().start("go", &too_many).err().unwrap().to_string().contains("at most 4"));
}

#[test]
fn the_count_starts_from_a_suggestion_and_ends_when_both_agree() {
    for (rules, scores) in [("chinese", [45.0, 36.0 + 7.5]), ("japanese", [33.0 + 1.0, 22.0 + 1.0 + 7.5])] {
        let mut game = set_up(rules, WALLS, &["pass", "pass", "agree"]);
        assert_eq!((last_move(&game).as_str(), game.is_over()), ("dead a5 j5", false));
        game.play("agree").unwrap();
        assert_eq!(
            (game.scores().unwrap(), game.outcome().unwrap().winners.first().unwrap().index()),
            (scores.into(), 0)
        );
    }
}

#[test]
fn changed_marks_need_the_other_players_consent_and_either_may_play_on() {
    let mut game = counting(&["agree", "dead j5"]);
    assert_eq!((game.is_over(), game.turn().unwrap().index()), (false, 0));
    assert!(refusal(&mut game, "a1").contains("being counted"));
    assert!(refusal(&mut game, "dead a1").contains("only a stone"));
    ["continue", "a4"].iter().for_each(|text| game.play(text).unwrap());
    assert!(refusal(&mut game, "agree").contains("after two passes"));
}

#[test]
fn a_count_cannot_be_stalled() {
    let mut game = counting(&["dead a5", "dead j5", "dead a5", "dead j5"]);
    assert!(refusal(&mut game, "dead a5").contains("changed enough"));
    assert!(counting(&["continue", "pass", "pass", "continue", "pass", "pass"]).is_over());
}

#[test]
fn a_bot_agrees_to_fair_marks_and_to_no_others() {
    for kind in [SeatKind::Easy, SeatKind::Hard] {
        assert_eq!(choice_of(kind, &counting(&["agree"])), "agree");
        assert_eq!(choice_of(kind, &counting(&["dead a5 f1"])), "dead a5 j5");
        assert_eq!(choice_of(kind, &counting(&[])), "dead a5 j5");
        let worn_down = counting(&["dead a5 j5", "dead e1", "dead a5 j5", "dead e1"]);
        assert_eq!(choice_of(kind, &worn_down), "continue");
    }
}

#[test]
fn a_bot_captures_the_dead_once_they_would_count_as_alive() {
    let mut game = counting(&["continue", "pass", "pass", "continue"]);
    while !game.is_over() {
        let is_blacks_turn = game.turn().unwrap().index() == 0;
        game.play(&if is_blacks_turn { choice_of(SeatKind::Hard, &game) } else { "pass".into() }).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winners.first().unwrap().index(), 0);
}
