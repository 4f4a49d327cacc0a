//! The law of secrets: what a viewer gets must not depend on what they may not know.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt, SeedableRng};

use super::{LawCheck, TRIED};
use crate::play::sight::Sight;
use crate::view::View;
use crate::{Luck, Match, Seat, SeatKind, Status};

/// Two positions are taken to be related if `resample` makes the same of both, with each of so many seeds.
const SEEDS: u64 = 6;
/// A move is tried in so many of a seat's guesses, to see whether it depends on what they cannot see.
const GUESSES: u64 = 16;
/// How many positions a hint may search.
const HINT_EFFORT: f64 = 300.0;
/// How many of the seats are tried as the viewer, in each position.
const VIEWERS: usize = 4;

pub(super) fn the_status_is_declared(game: &Match) -> LawCheck {
    ensure!(game.status() != Status::Chance, "chance is to move, but the game does not declare it");
    let is_joint = matches!(game.status(), Status::Together(_));
    ensure!(game.about().secrets || !is_joint, "seats move together, but the game declares no secrets");
    let about = game.about();
    ensure!(!(about.secrets && about.plays_forced_moves), "a forced move that played itself would give a secret away");
    Ok(())
}

/// Checks a position, and the move or the outcome that was `played` from it.
pub(super) fn are_kept(game: &Match, played: &str, known: &BTreeSet<String>, rng: &mut dyn Rng) -> LawCheck {
    let position = game.fork(None);
    for viewer in Seat::all(game.seats()).sample(rng, VIEWERS) {
        let twin = game.fork(Some((viewer, &mut Luck::from_rng(rng))));
        if !game.about().secrets {
            nothing_is_hidden(&position, &twin, played, viewer)?;
            continue;
        }
        twins_look_alike(&position, &twin, viewer)?;
        if position.to_move().contains(viewer) {
            twins_play_alike(&position, &twin, viewer, known, rng)?;
        }
        let options = [position.legal_moves(), position.outcomes_of_chance()].concat();
        for other in options.sample(rng, 2).filter(|other| *other != played) {
            a_move_is_told_as_it_is_known(&position, [played, other], viewer)?;
        }
        if game.script().is_some() {
            a_hidden_outcome_is_not_on_show(&position, played, viewer, rng)?;
        }
    }
    Ok(())
}

fn nothing_is_hidden(position: &Match, twin: &Match, played: &str, viewer: Seat) -> LawCheck {
    let look = |game: &Match, sight| {
        let mut view = game.draw(0, sight, false).into_view();
        view.marks.viewer = None;
        view
    };
    let views = [look(twin, Sight::Everything), look(position, Sight::Seat(viewer)), look(position, Sight::Public)];
    let is_plain = views.iter().all(|view| *view == look(position, Sight::Everything))
        && [Some(viewer), None].into_iter().all(|viewer| position.tell(played, viewer).as_deref() == Some(played));
    ensure!(is_plain, "something is hidden from {viewer} or a watcher, but the game declares no secrets");
    Ok(())
}

fn twins_look_alike(position: &Match, twin: &Match, viewer: Seat) -> LawCheck {
    ensure!(position.status() == twin.status(), "resampling for {viewer} changes who is to move");
    for (sight, whose) in [(Sight::Seat(viewer), "their"), (Sight::Public, "a watcher's")] {
        let is_same = position.view_for(sight) == twin.view_for(sight);
        ensure!(is_same, "resampling for {viewer} changes {whose} view, which must therefore show a secret");
    }
    ensure!(guesses(position, viewer) == guesses(twin, viewer), "what is resampled for {viewer} depends on a secret");
    Ok(())
}

fn twins_play_alike(
    position: &Match,
    twin: &Match,
    viewer: Seat,
    known: &BTreeSet<String>,
    rng: &mut dyn Rng,
) -> LawCheck {
    let legal = position.legal_moves_for(viewer);
    ensure!(legal == twin.legal_moves_for(viewer), "the legal moves of {viewer} depend on a secret");
    for text in known {
        let [answer, twins] = [position, twin].map(|game| game.check(Some(viewer), text));
        ensure!(answer == twins, "the answer to {text:?} gives {viewer} a secret: {answer:?} or {twins:?}");
    }
    for text in legal.sample(rng, TRIED) {
        let picks = position.picks(viewer, text);
        for begun in (1..=picks.len()).map(|length| &picks[..length]) {
            let [answer, twins] = [position, twin].map(|game| game.draft(viewer, begun, Sight::Seat(viewer)));
            ensure!(answer == twins, "the steps of {text} give {viewer} a secret");
        }
    }
    let seed = rng.random();
    let [hint, twins] = [position, twin].map(|game| {
        let search = game.search_for(viewer, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        search.run(SeatKind::Hard, &|searched| searched as f64 / HINT_EFFORT)
    });
    ensure!(hint == twins, "the hint for {viewer} depends on a secret");
    Ok(())
}

/// If every step of two games is like this, then so are their lists of moves.
fn a_move_is_told_as_it_is_known(position: &Match, moves: [&str; 2], viewer: Seat) -> LawCheck {
    let [one, another] = moves;
    let [Some(first), Some(second)] = moves.map(|text| after(position, text)) else {
        return Err(format!("{one} or {another} is on offer, but is refused"));
    };
    let is_told_alike = |viewer| position.tell(one, viewer) == position.tell(another, viewer);
    let is_forgotten = guesses(&first, viewer) == guesses(&second, viewer);
    let looks_alike = first.view_for(Sight::Seat(viewer)) == second.view_for(Sight::Seat(viewer));
    if is_forgotten && first.view() != second.view() {
        let is_disguised = is_told_alike(Some(viewer)) && is_told_alike(None);
        let is_blind =
            || are_offered_together(position, moves, viewer) && are_made_blind(position, moves, [&first, &second]);
        ensure!(
            is_disguised || is_blind(),
            "{viewer} or a watcher hears whether it was {one} or {another}, which is a secret"
        );
    }
    let is_known = !is_told_alike(Some(viewer)) || !looks_alike || first.status() != second.status();
    ensure!(is_forgotten || is_known, "{viewer} cannot tell {one} from {another}, but a bot in that seat could");
    Ok(())
}

/// Whether, for all that the viewer knows, a seat that has one of two moves has both. If not, they name something hidden,
/// such as a card of its hand.
fn are_offered_together(position: &Match, moves: [&str; 2], viewer: Seat) -> bool {
    (0..GUESSES).all(|seed| {
        let guess = position.fork(Some((viewer, &mut Luck::seeded(seed))));
        let [has_one, has_another] = moves.map(|text| after(&guess, text).is_some());
        has_one == has_another
    })
}

/// Whether a seat's two moves shift things that it cannot see, as a swap of hands does. `resample` forgets which was made,
/// but to name it gives nothing away, since the seat itself did not know what it was choosing between.
fn are_made_blind(position: &Match, moves: [&str; 2], results: [&Match; 2]) -> bool {
    let Some(mover) = position.to_move().first() else { return false };
    let seen = |game: &Match| game.view_for(Sight::Seat(mover));
    let turns_out_otherwise = |seed| {
        let guess = position.fork(Some((mover, &mut Luck::seeded(seed))));
        let differs = |(text, result)| after(&guess, text).is_some_and(|guessed| seen(&guessed) != seen(result));
        moves.into_iter().zip(results).any(differs)
    };
    guesses(results[0], mover) == guesses(results[1], mover) || (0..GUESSES).any(turns_out_otherwise)
}

/// The position after a move, with no history.
fn after(position: &Match, text: &str) -> Option<Match> {
    let mut game = position.fork(None);
    game.play_unsealed(text).ok()?;
    Some(game.fork(None))
}

/// Boardroom disguises a script's outcomes by itself, so the script may not know that it must not show them. Two that look
/// different may only be a part of the truth, such as that a total has gone too high.
fn a_hidden_outcome_is_not_on_show(position: &Match, played: &str, viewer: Seat, rng: &mut dyn Rng) -> LawCheck {
    let mut others = position.outcomes_of_chance();
    others.retain(|outcome| outcome != played);
    let Some([one, another]) = others.sample_array(rng) else { return Ok(()) };
    let [first, second, third] = [played, &one, &another].map(|outcome| {
        let mut game = position.fork(None);
        let _ = game.play_unsealed(outcome);
        (position.tell(outcome, Some(viewer)), game.draw(0, Sight::Seat(viewer), false).into_view())
    });
    let is_told_alike = first.0 == second.0 && second.0 == third.0;
    let all_look_different = first.1 != second.1 && second.1 != third.1 && third.1 != first.1;
    ensure!(!(is_told_alike && all_look_different), "{viewer} is not told of {played}, but can see it in the picture");
    Ok(())
}

/// The whole truth of some positions that a bot in the viewer's seat might be given.
fn guesses(game: &Match, viewer: Seat) -> Vec<View> {
    (0..SEEDS).map(|seed| game.fork(Some((viewer, &mut Luck::seeded(seed)))).view()).collect()
}
