//! The chances in a game with nothing left to chance: proved if the solver finishes, and otherwise searched for.

use super::{Estimate, Means, results};
use crate::bot::{Root, Verdict, lookahead, solver, tree};
use crate::rules::opinion::{Opinion, error_of};
use crate::{Game, Seat, Status};

/// The solver's share of the effort, and what it may have where the game says that it is sure to finish.
const SOLVING: f64 = 0.4;
const SURE_SOLVING: f64 = 40.0;
/// So many moves in a row that have no alternative are played before a search, which would end at once on them.
const MOST_FORCED: usize = 16;

pub(crate) fn estimate<G: Game>(mut game: G, means: &mut Means) -> Estimate {
    let mut forced = Vec::new();
    while let Some(only) = only_move(&game).filter(|_| forced.len() < MOST_FORCED) {
        game.play(&only);
        forced.push(only);
    }
    let estimate = match game.status() {
        Status::Over(outcome) => Estimate::of_end(&outcome, game.seats()),
        status => search(game, status.to_move().first().expect("a game without chance has a seat to move"), means),
    };
    Estimate { best: forced.first().map(ToString::to_string).or(estimate.best), ..estimate }
}

fn only_move<G: Game>(game: &G) -> Option<G::Move> {
    let mut moves = matches!(game.status(), Status::Turn(_)).then(|| game.legal_moves())?;
    moves.next().filter(|_| moves.next().is_none())
}

fn search<G: Game>(game: G, seat: Seat, means: &mut Means) -> Estimate {
    if let Some(appraiser) = G::TACTICS.appraiser {
        return between_two(seat, means.spend::<G, _>(1.0, |luck, meter| appraiser(&game, luck, meter)));
    }
    let mut root = Root { game, seat, moves: Vec::new(), is_whole: true };
    root.list_moves(&mut means.luck.0);
    root.order_moves();
    let opinion =
        if root.game.seats() == 2 { solve(&mut root, means).or_else(|| look_ahead(&mut root, means)) } else { None };
    opinion.map_or_else(|| play_out(&mut root, means), |opinion| between_two(seat, opinion))
}

fn solve<G: Game>(root: &mut Root<G>, means: &mut Means) -> Option<Opinion<G::Move>> {
    let is_sure = G::TACTICS.solvable.is_some_and(|solvable| solvable(&root.game));
    let verdict =
        means.spend::<G, _>(if is_sure { SURE_SOLVING } else { SOLVING }, |_, meter| solver::run(root, meter))?;
    Some(Opinion::proved(root.moves[0].clone(), chance_of(verdict)))
}

fn look_ahead<G: Game>(root: &mut Root<G>, means: &mut Means) -> Option<Opinion<G::Move>> {
    G::TACTICS.evaluation?;
    let forecast = means.spend::<G, _>(1.0 - SOLVING, |_, meter| lookahead::forecast(root, meter));
    let best = root.moves[0].clone();
    Some(match forecast.verdict {
        Some(verdict) => Opinion::proved(best, chance_of(verdict)),
        None => Opinion::of_lead(best, forecast.lead()?, means.scale.of_evaluation),
    })
}

/// The chances are the results of the simulations that began with the move which proved best.
fn play_out<G: Game>(root: &mut Root<G>, means: &mut Means) -> Estimate {
    let seats = root.game.seats();
    let mut totals = vec![vec![0.0; seats]; root.moves.len()];
    let mut games = vec![0.0_f32; root.moves.len()];
    let (best, verdict) = means.spend::<G, _>(1.0, |luck, meter| {
        tree::grow(root, u32::MAX, &mut luck.0, meter, |first, winners| {
            games[first] += 1.0;
            totals[first].iter_mut().zip(results(winners, seats)).for_each(|(total, result)| *total += result);
        })
    });
    let best_move = root.moves[best].clone();
    if let Some(verdict) = verdict.filter(|_| seats == 2) {
        return between_two(root.seat, Opinion::proved(best_move, chance_of(verdict)));
    }
    let mut chances = Vec::from_iter(totals[best].iter().map(|total| total / games[best].max(1.0)));
    if let Some(verdict) = verdict {
        chances[root.seat.index()] = chance_of(verdict);
    }
    Estimate { chances, error: error_of(games[best]), is_proved: false, best: Some(best_move.to_string()) }
}

fn chance_of(verdict: Verdict) -> f32 {
    match verdict {
        Verdict::Loss => 0.0,
        Verdict::Draw => 0.5,
        Verdict::Win => 1.0,
    }
}

fn between_two(mover: Seat, Opinion { best, chance, error, is_proved }: Opinion<impl ToString>) -> Estimate {
    let chances = Seat::all(2).map(|seat| if seat == mover { chance } else { 1.0 - chance }).collect();
    Estimate { chances, error, is_proved, best: Some(best.to_string()) }
}
