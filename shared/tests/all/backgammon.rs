//! The rules of backgammon, and of its matches.

use std::collections::BTreeSet;

use boardroom_shared::{Match, Save, Seat, Status};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::{refusal, scores_of, start};

/// Each side's checkers from off, at 0, to the bar, at 25. The mover's come first.
type Sides = [[u8; 26]; 2];

const BAR: usize = 25;

fn sides(game: &Match, mover: Seat) -> Sides {
    let view = game.view();
    let mut sides = [[0; 26]; 2];
    for cell in game.board().cells {
        let Some(kind) = view.pieces.get(&cell.square) else { continue };
        let owner = usize::from(kind.0);
        let point = match cell.names[owner].as_str() {
            "off" => 0,
            "bar" => BAR,
            number => number.parse().unwrap(),
        };
        sides[usize::from(owner != mover.index())][point] = view.count(cell.square) as u8;
    }
    sides
}

/// Every way to play one die, straight from the rule book.
fn by_one_die(position: Sides, die: usize) -> Vec<Sides> {
    let highest = position[0].iter().rposition(|&count| count > 0).unwrap();
    let hop = |from: usize| {
        let [mut own, mut other] = position;
        let to = from.saturating_sub(die);
        let is_open = if to == 0 { highest <= 6 && (from == die || from == highest) } else { other[BAR - to] < 2 };
        if own[from] == 0 || (highest == BAR && from != BAR) || !is_open {
            return None;
        }
        own[from] -= 1;
        own[to] += 1;
        if to > 0 {
            other[BAR] += std::mem::take(&mut other[BAR - to]);
        }
        Some([own, other])
    };
    (1..=BAR).filter_map(hop).collect()
}

/// Where a roll can lead: by as many dice as can be played, and by the larger if that is only one.
fn by_roll(position: Sides, high: usize, low: usize) -> BTreeSet<Sides> {
    let by = |dice: &[usize]| {
        let onward = |ends: BTreeSet<Sides>, &die| ends.into_iter().flat_map(|end| by_one_die(end, die)).collect();
        dice.iter().fold(BTreeSet::from([position]), onward)
    };
    let ways = match high == low {
        true => (0..=4).rev().map(|times| by(&vec![high; times])).collect(),
        false => vec![&by(&[high, low]) | &by(&[low, high]), by(&[high]), by(&[low]), by(&[])],
    };
    ways.into_iter().find(|ends| !ends.is_empty()).unwrap()
}

#[test]
fn the_legal_moves_and_the_scores_are_those_of_a_plain_reading_of_the_rules() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut scores = BTreeSet::new();
    for _ in 0..30 {
        let mut game = start("backgammon", &[]);
        while let Some(roll) = game.random_move(&mut rng) {
            game.play(&roll).unwrap();
            let mover = game.turn().unwrap();
            let [one, another] = [5, 6].map(|index| usize::from(roll.as_bytes()[index] - b'0'));
            let expected = by_roll(sides(&game, mover), one.max(another), one.min(another));
            let ply = game.ply();
            let mut ends = Vec::new();
            for text in game.legal_moves() {
                game.play(&text).unwrap();
                ends.push(sides(&game, mover));
                assert!(game.seek(ply));
            }
            ends.sort_unstable();
            assert_eq!(ends, Vec::from_iter(expected), "{:?}", Save::of(&game, Vec::new()).moves);
            game.play(&game.random_move(&mut rng).unwrap()).unwrap();
        }
        let winner = game.outcome().unwrap().winners.first().unwrap();
        let [own, other] = sides(&game, winner);
        let is_trapped = other[19..].iter().any(|&count| count > 0);
        let score = if other[0] > 0 { 1 } else { 2 + i32::from(is_trapped) };
        assert_eq!((own[0], scores_of(&game)[winner.index()]), (15, score));
        scores.insert(score);
    }
    assert_eq!(scores, [1, 2, 3].into());
}

#[test]
fn the_opening_roll_has_the_first_seats_die_first() {
    assert_eq!(["dice 31", "dice 13"].map(|roll| start("backgammon", &[roll]).turn().unwrap().index()), [0, 1]);
}

#[test]
fn the_usual_ways_to_write_a_move_are_read() {
    let blot = ["dice 12", "6/4 6/5"];
    for (before, roll, spellings) in [
        (&[][..], "dice 31", &["8/5 6/5", "6/5 8/5", " 8/5, 6/5 ", "8-5 6-5"][..]),
        (&[], "dice 31", &["24/20", "24/21/20", "24/23 23/20"]),
        (&blot, "dice 31", &["24/21*/20*", "24/21/20", "21/20 24/21"]),
        (&blot, "dice 44", &["24/20*(2) 8/4(2)", "24/20 8/4 8/4 24/20"]),
    ] {
        let look = |text| sides(&start("backgammon", &[before, &[roll, text]].concat()), Seat::new(0));
        assert!(spellings.iter().all(|text| look(text) == look(spellings[0])), "{spellings:?}");
    }
    let two_on_the_bar = start("backgammon", &[&blot[..], &["dice 31", "24/21*/20*"]].concat());
    assert_eq!(two_on_the_bar.view().marks.news, "That sent 2 checkers to the bar.");
    start("backgammon", &[&blot[..], &["dice 31", "24/21*/20*", "dice 22", "bar/21(2)"]].concat());
    let passing_by = start("backgammon", &[&blot[..], &["dice 31", "24/20"]].concat());
    assert_eq!(sides(&passing_by, Seat::new(0))[1][BAR], 1);
}

#[test]
fn a_wrong_move_is_refused_with_its_rule() {
    let mut game = start("backgammon", &["dice 65"]);
    for (text, why) in [
        ("24/18", "you must play both dice"),
        ("pass", "you must play both dice"),
        ("24/19 24/18", "the other side holds 19"),
        ("13/18 13/7", "goes the wrong way"),
        ("9/3 13/8", "you have no checker on 9"),
        ("6/off 13/8", "only with all your checkers home"),
        ("13/9 13/7", "does not fit what is left to play: 6 and 5"),
        ("13/8 13/7 8/3", "no die is left to play"),
        ("dice 66", "6 and 5 have been rolled"),
        ("double", "a single game has no cube"),
    ] {
        let said = refusal(&mut game, text);
        assert!(said.contains(why), "{text}: {said}");
    }
    let mut hit = start("backgammon", &["dice 61", "13/7 24/23", "dice 61", "24/18* 8/7", "dice 21"]);
    assert!(refusal(&mut hit, "13/10").contains("a checker on the bar must enter first"));
}

#[test]
fn the_cube_changes_hands_and_rests_in_the_crawford_game() {
    let first_seat_opens = ["dice 31", "8/5 6/5"];
    let mut game =
        start("backgammon match=3", &[&first_seat_opens[..], &["double", "take", "dice 31", "8/5 6/5"]].concat());
    assert_eq!(game.legal_moves(), ["roll", "double"]);
    let mut play = |moves: &[&str]| {
        moves.iter().for_each(|text| game.play(text).unwrap());
        (scores_of(&game), game.legal_moves())
    };
    assert_eq!(play(&["roll", "dice 21", "13/10"]).1, ["roll"]);
    assert_eq!(play(&["roll", "dice 21", "13/10", "double", "drop"]).0, [2, 0]);
    assert_eq!(play(&first_seat_opens).1, ["roll"]);
    assert!(refusal(&mut game, "double").contains("Crawford"));

    // The trailer wins a plain Crawford game, after which the cube is back.
    let ply = game.ply();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    while scores_of(&game) != [2, 1] {
        match game.random_move(&mut rng).filter(|_| scores_of(&game) == [2, 0]) {
            Some(text) => game.play(&text).unwrap(),
            None => assert!(game.seek(ply)),
        }
    }
    assert_eq!(game.status(), Status::Chance);
    [&first_seat_opens[..], &["double", "drop"]].concat().iter().for_each(|text| game.play(text).unwrap());
    assert_eq!((scores_of(&game), game.is_over()), (vec![2, 2], false));
}
