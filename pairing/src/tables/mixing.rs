//! A local search for the tables at which people know each other least.
//!
//! An order lists the players table by table. The search swaps two players while that helps, and then, over and over,
//! makes two swaps at random and keeps what they lead to unless it is worse.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// An earlier meeting outweighs all the gaps in score together.
const REPEAT: u64 = 1 << 40;
const SHAKES_PER_PLAYER: usize = 20;
/// Roughly how many pairs of players the shakes may weigh in all, which bounds the time for a large field.
const EFFORT: usize = 3_000_000;

pub struct Mixer {
    players: usize,
    seats: usize,
    /// For each two players, what it costs to put them at one table.
    costs: Vec<u64>,
}

impl Mixer {
    /// `costs` gives how often two players have met, and how far apart their scores are.
    pub fn new(players: usize, seats: usize, costs: impl Fn(usize, usize) -> (u64, u64)) -> Self {
        let pairs = (0..players).flat_map(|one| (0..players).map(move |other| (one, other)));
        let costs =
            pairs.map(|(one, other)| costs(one, other)).map(|(meetings, gap)| meetings * REPEAT + gap).collect();
        Self { players, seats, costs }
    }

    pub fn cost(&self, order: &[usize]) -> u64 {
        (0..self.players).map(|position| self.cost_at(order, position, order[position])).sum::<u64>() / 2
    }

    /// How many earlier meetings there are between those who share a table.
    pub fn repeats(&self, order: &[usize]) -> u64 {
        self.cost(order) / REPEAT
    }

    /// The best order that it finds, starting from this one. The same input always gives the same result.
    pub fn improve(&self, mut best: Vec<usize>) -> Vec<usize> {
        if self.players <= self.seats {
            return best;
        }
        self.settle(&mut best, (0..self.players / self.seats).collect());
        let mut least = self.cost(&best);

        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let shakes = (SHAKES_PER_PLAYER * self.players).min(EFFORT / (self.players * self.seats * self.seats));
        for _ in 0..shakes {
            if least == 0 {
                break;
            }
            let mut order = best.clone();
            let shaken: [usize; 4] = std::array::from_fn(|_| rng.random_range(0..self.players));
            order.swap(shaken[0], shaken[1]);
            order.swap(shaken[2], shaken[3]);
            self.settle(&mut order, shaken.iter().map(|position| position / self.seats).collect());
            let cost = self.cost(&order);
            if cost <= least {
                (best, least) = (order, cost);
            }
        }
        best
    }

    /// Swaps players until no swap with anyone at an unsettled table helps.
    fn settle(&self, order: &mut [usize], mut unsettled: Vec<usize>) {
        while let Some(table) = unsettled.pop() {
            let mut positions = table * self.seats..(table + 1) * self.seats;
            if let Some((here, there)) = positions.find_map(|here| Some((here, self.best_swap(order, here)?))) {
                order.swap(here, there);
                unsettled.retain(|&other| other != table && other != there / self.seats);
                unsettled.extend([there / self.seats, table]);
            }
        }
    }

    /// The position with which it helps most to swap this one, if any does.
    fn best_swap(&self, order: &[usize], here: usize) -> Option<usize> {
        let staying = self.cost_at(order, here, order[here]);
        if staying == 0 {
            return None;
        }
        let elsewhere = (0..self.players).filter(|there| there / self.seats != here / self.seats);
        let savings = elsewhere.map(|there| {
            let before = staying + self.cost_at(order, there, order[there]);
            let after = self.cost_at(order, here, order[there]) + self.cost_at(order, there, order[here]);
            (before.saturating_sub(after), there)
        });
        savings.max().filter(|&(saving, _)| saving > 0).map(|(_, there)| there)
    }

    /// What it costs to have a player at a position, with those at the rest of its table.
    fn cost_at(&self, order: &[usize], position: usize, player: usize) -> u64 {
        let costs = &self.costs[player * self.players..][..self.players];
        let table = &order[position - position % self.seats..][..self.seats];
        table.iter().map(|&other| costs[other]).sum::<u64>() - costs[order[position]]
    }
}
