//! Keeping a small Swiss out of dead ends.
//!
//! After three rounds, six entrants may fall into two threes who have met everyone but each other, and the fourth round
//! must then repeat a pairing. A field that stays the same cannot be caught so until it has played half as many rounds
//! as it has entrants (by Dirac's theorem), so only small ones are searched.

use super::criteria::{CRITERIA, Costs};

/// Twelve can be paired in 10,395 ways, which is few enough to list.
const MOST_PLACES: usize = 12;
/// Proving that there is no way on can take very long in a field that has changed, so the search is bounded.
const STEPS_FOR_ONE_ROUND: usize = 50_000;
const STEPS_IN_ALL: usize = 2_000_000;

type Pairs = Vec<(usize, usize)>;
/// A set of places, with a bit for each.
type Places = u16;

/// Keeps `best` if the rounds after it can do without a repeat or a second bye. Otherwise it takes the best pairing of
/// those that put one off the longest.
pub fn avoid_dead_end(best: Pairs, rounds_after: usize, costs: impl Fn(usize, usize) -> Costs) -> Pairs {
    let places = best.len() * 2;
    let is_fresh = |&(higher, lower): &(usize, usize)| matches!(costs(higher, lower), Costs { games: 0, byes: 0, .. });
    if places > MOST_PLACES || !best.iter().all(is_fresh) {
        return best;
    }
    let mut fresh = Graph { places, partners: [0; MOST_PLACES] };
    let all_pairs = (0..places).flat_map(|higher| (higher + 1..places).map(move |lower| (higher, lower)));
    all_pairs.filter(is_fresh).for_each(|pair| fresh.toggle(pair));

    let wanted = rounds_after.min(fresh.without(&best).fewest_partners());
    let mut furthest = Search::run(fresh.without(&best), wanted).furthest;
    if furthest == wanted {
        return best;
    }

    let mut candidates = fresh.pairings(fresh.everyone());
    candidates.sort_by_cached_key(|pairs| total(pairs, &costs));
    let mut chosen = best;
    let mut steps = 0;
    for candidate in candidates {
        let search = Search::run(fresh.without(&candidate), wanted);
        steps += search.steps;
        if search.furthest > furthest {
            furthest = search.furthest;
            chosen = candidate;
        }
        if furthest == wanted || steps > STEPS_IN_ALL {
            break;
        }
    }
    chosen
}

fn total(pairs: &Pairs, costs: impl Fn(usize, usize) -> Costs) -> [usize; CRITERIA] {
    let each = pairs.iter().map(|&(higher, lower)| costs(higher, lower).in_order());
    each.fold([0; CRITERIA], |sums, costs| std::array::from_fn(|criterion| sums[criterion] + costs[criterion]))
}

/// Who may still be paired with whom.
#[derive(Clone, Copy)]
struct Graph {
    places: usize,
    partners: [Places; MOST_PLACES],
}

impl Graph {
    fn everyone(&self) -> Places {
        (1 << self.places) - 1
    }

    fn toggle(&mut self, (one, other): (usize, usize)) {
        self.partners[one] ^= 1 << other;
        self.partners[other] ^= 1 << one;
    }

    fn without(mut self, pairs: &Pairs) -> Self {
        pairs.iter().for_each(|&pair| self.toggle(pair));
        self
    }

    fn fewest_partners(&self) -> usize {
        self.partners[..self.places].iter().map(|partners| partners.count_ones() as usize).min().unwrap_or(0)
    }

    /// Each pair that the first of the unpaired can make, with those who are then still unpaired.
    fn next_pairs(&self, unpaired: Places) -> impl Iterator<Item = ((usize, usize), Places)> + use<> {
        let first = unpaired.trailing_zeros() as usize;
        let partners = self.partners[first] & unpaired;
        let partners = (first + 1..self.places).filter(move |partner| partners & (1 << partner) != 0);
        partners.map(move |partner| ((first, partner), unpaired & !(1 << first) & !(1 << partner)))
    }

    /// Every way to pair off the unpaired.
    fn pairings(&self, unpaired: Places) -> Vec<Pairs> {
        if unpaired == 0 {
            return vec![Vec::new()];
        }
        let mut pairings = Vec::new();
        for (pair, rest) in self.next_pairs(unpaired) {
            for mut pairs in self.pairings(rest) {
                pairs.insert(0, pair);
                pairings.push(pairs);
            }
        }
        pairings
    }
}

/// A depth-first search for rounds that have no pair in common.
struct Search {
    graph: Graph,
    wanted: usize,
    furthest: usize,
    steps: usize,
}

impl Search {
    fn run(graph: Graph, wanted: usize) -> Self {
        let mut search = Self { graph, wanted, furthest: 0, steps: 0 };
        search.extend(0, graph.everyone());
        search
    }

    fn extend(&mut self, rounds: usize, unpaired: Places) {
        if self.furthest == self.wanted || self.steps == STEPS_FOR_ONE_ROUND {
            return;
        }
        self.steps += 1;
        if unpaired == 0 {
            self.furthest = self.furthest.max(rounds + 1);
            return self.extend(rounds + 1, self.graph.everyone());
        }
        for (pair, rest) in self.graph.next_pairs(unpaired) {
            self.graph.toggle(pair);
            self.extend(rounds, rest);
            self.graph.toggle(pair);
        }
    }
}
