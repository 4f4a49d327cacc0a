//! The searching bots, against a search that tries every line and knows no shortcuts.

use std::collections::HashMap;

use boardroom_shared::bot::{ChosenMove, Verdict};
use boardroom_shared::{Match, Seat, SeatKind};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::start;

const NO_TIME: u64 = 0;
const AMPLE: u64 = 5_000_000;

fn think(game: &Match, bot: SeatKind, positions: u64) -> ChosenMove {
    let search = game.search(&mut Xoshiro256PlusPlus::seed_from_u64(game.ply() as u64)).unwrap();
    search.run(bot, &|searched| if searched < positions { searched as f64 / positions as f64 } else { 1.0 })
}

fn after<T>(game: &mut Match, text: &str, look: impl FnOnce(&mut Match) -> T) -> T {
    let ply = game.ply();
    game.play(text).unwrap();
    let seen = look(game);
    assert!(game.seek(ply));
    seen
}

/// The best result for `seat` if the others hinder it, and if they help it. None if there are too many lines.
fn naive(game: &mut Match, seat: Seat, budget: &mut u32) -> Option<[Verdict; 2]> {
    *budget = budget.checked_sub(1)?;
    if let Some(outcome) = game.outcome() {
        let decisive = if outcome.winners.contains(seat) { Verdict::Win } else { Verdict::Loss };
        return Some([if outcome.winners.is_empty() { Verdict::Draw } else { decisive }; 2]);
    }
    let results = game.legal_moves().into_iter().map(|text| after(game, &text, |game| naive(game, seat, budget)));
    let results: Vec<_> = results.collect::<Option<_>>()?;
    let hindered = results.iter().map(|result| result[0]);
    let hindered = if game.turn() == Some(seat) { hindered.max() } else { hindered.min() };
    Some([hindered?, results.iter().map(|result| result[1]).max()?])
}

/// Goes back from the ends of random games for as long as every line can be tried. Returns the results met.
fn check_endings(name: &str, games: u64, allowance: u64) -> Vec<Option<Verdict>> {
    let mut met = Vec::new();
    for seed in 0..games {
        let mut game = start(name, &[]);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        // The first move that does not end the game, where there is one, makes for full boards.
        while let Some(random) = game.random_move(&mut rng) {
            let mut moves = [vec![random.clone()], game.legal_moves()].concat().into_iter();
            let calm = moves.find(|text| after(&mut game, text, |game| game.outcome().is_none()));
            game.play(&calm.unwrap_or(random)).unwrap();
        }
        while game.ply() > 0 && game.seek(game.ply() - 1) {
            let seat = game.turn().unwrap();
            let Some([least, most]) = naive(&mut game, seat, &mut 30_000) else { break };
            let truth = (game.seats() == 2 || least == most).then_some(least);
            let place = format!("{name}, seed {seed}, ply {}", game.ply());
            for (bot, allowance) in [(SeatKind::Hard, allowance), (SeatKind::Hard, 200), (SeatKind::Medium, AMPLE)] {
                let chosen = think(&game, bot, allowance);
                if chosen.value.is_some() {
                    let kept = after(&mut game, &chosen.text, |game| naive(game, seat, &mut 30_000));
                    assert_eq!((chosen.value, kept.map(|kept| kept[0])), (truth, truth), "{bot} at {place}");
                }
            }
            assert_eq!(think(&game, SeatKind::Hard, allowance).value, truth, "{place}");
            met.push(truth);
        }
    }
    met
}

#[test]
fn hard_is_perfect_at_the_small_games_even_with_no_time() {
    for name in ["wild", "numerical", "saw size=4", "saw size=7", "saw size=7 polygon=any"] {
        let met = check_endings(name, 12, NO_TIME);
        assert!(met.iter().any(|verdict| *verdict != met[0]), "{name}");
    }
}

#[test]
fn hard_proves_the_endings_of_the_large_games() {
    let met = ["connect-four", "reversi"].map(|name| check_endings(name, 20, AMPLE)).concat();
    assert!([Verdict::Win, Verdict::Draw, Verdict::Loss].iter().all(|&verdict| met.contains(&Some(verdict))));
}

#[test]
fn among_three_a_result_is_claimed_only_if_the_others_cannot_change_it() {
    let met = check_endings("saw size=4 players=3", 20, 20_000);
    assert!([Some(Verdict::Win), Some(Verdict::Loss), None].iter().all(|verdict| met.contains(verdict)));
}

/// The result for the seat to move, having checked `hard` here and in every position that can follow.
fn check_all(game: &mut Match, known: &mut HashMap<String, Verdict>) -> Verdict {
    if let Some(outcome) = game.outcome() {
        return if outcome.winners.is_empty() { Verdict::Draw } else { Verdict::Loss };
    }
    let position = format!("{:?}", game.view().pieces);
    if let Some(&verdict) = known.get(&position) {
        return verdict;
    }
    let mut worth = |game: &mut Match, text: &str| after(game, text, |game| check_all(game, known)).opposite();
    let best = game.legal_moves().iter().map(|text| worth(game, text)).max().unwrap();
    let chosen = think(game, SeatKind::Hard, NO_TIME);
    assert_eq!((chosen.value, worth(game, &chosen.text)), (Some(best), best), "{position}");
    known.insert(position, best);
    best
}

#[test]
fn hard_is_perfect_in_every_position_of_wild() {
    assert_eq!(check_all(&mut start("wild", &[]), &mut HashMap::new()), Verdict::Win);
}

#[test]
fn the_solver_agrees_with_the_known_openings() {
    let winning = |name: &str| {
        let mut game = start(name, &[]);
        let verdict = |game: &mut Match| think(game, SeatKind::Hard, NO_TIME).value.unwrap();
        let mut wins = game.legal_moves();
        let mut draws = 0;
        wins.retain(|text| {
            let reply = after(&mut game, text, verdict);
            draws += usize::from(reply == Verdict::Draw);
            reply == Verdict::Loss
        });
        (wins, draws)
    };
    assert_eq!(winning("wild"), (vec!["b2=X".into(), "b2=O".into()], 16));
    let edges = ["b1", "a2", "c2", "b3"].map(|square| [1, 3, 7, 9].map(|number| format!("{square}={number}")));
    assert_eq!(winning("numerical"), (edges.concat(), 29));
    for size in 2..=7 {
        assert_eq!(winning(&format!("saw size={size}")).0.len(), size * size);
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for bots in SeatKind::ALL[1..].array_windows::<2>() {
        let is_won = |number: &usize| {
            let mut game = start("reversi", &[]);
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(*number as u64);
            while let Some(seat) = game.turn() {
                let bot = bots[(seat.index() + number) % 2];
                let allowance = if bot == SeatKind::Hard { 2e4 } else { 1e9 };
                game.play(&game.search(&mut rng).unwrap().run(bot, &|done| done as f64 / allowance).text).unwrap();
            }
            game.outcome().unwrap().winners.contains(Seat::new(1 - number % 2))
        };
        assert!((0..20).filter(is_won).count() >= 14, "{bots:?}");
    }
}

#[test]
fn a_search_of_the_largest_board_needs_little_stack_and_claims_nothing() {
    let search = || {
        for (players, moves) in [(100, &[][..]), (100, &["sf500"]), (2, &["sf500"])] {
            let mut game = start(&format!("saw size=1000 players={players}"), moves);
            let chosen = think(&game, SeatKind::Hard, 500_000);
            assert_eq!((chosen.value, game.play(&chosen.text)), (None, Ok(())));
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(search).unwrap().join().unwrap();
}

#[test]
fn a_search_that_is_cut_short_in_the_solver_keeps_its_first_guess() {
    let game = start("connect-four", &["7", "6", "7", "5", "3", "4"]);
    let cut_at = |cut: u64| {
        let spent = |searched| if searched < cut { searched as f64 / 1e6 } else { f64::INFINITY };
        game.search(&mut Xoshiro256PlusPlus::seed_from_u64(1)).unwrap().run(SeatKind::Hard, &spent).text
    };
    assert_ne!(cut_at(1), cut_at(100_000), "the position should be one in which thought matters");
    assert_eq!(cut_at(300_000), cut_at(100_000));
}
