//! The count: which stones look dead, and whose each point is once they are gone.

use super::playout::{Playout, ownership, sign};
use super::stones::{Colour, POINTS, Point, Stones, neighbours};
use crate::Luck;

/// The playouts from each side that a suggestion rests on.
const PLAYOUTS: u32 = 100;
/// A chain is taken to be dead if its points are its own by less than this, on a scale from -1 to 1.
const DEAD: f32 = -0.3;
/// So is one that falls short of this, if living stones of the other side surround it. Playouts defend such land badly.
const ALIVE: f32 = 0.35;

/// Some chains, each by its lowest stone, in order.
pub(super) type Chains = Vec<Point>;

pub(super) fn lowest_stone(stones: &Stones, stone: Point) -> Point {
    stones.chain(stone).min().unwrap_or(stone)
}

/// The chains that look dead. It is the same each time for one position.
pub(super) fn suggest_dead(stones: &Stones) -> Chains {
    let stones = &stones.laid_afresh();
    let mut luck = Luck::seeded(stones.hash);
    let [one, another] =
        [Colour::Black, Colour::White].map(|it| ownership(&Playout::new(stones, it, None), PLAYOUTS, &mut luck));
    dead_by(stones, &Vec::from_iter(one.iter().zip(another).map(|(one, another)| (one + another) / 2.0)))
}

pub(super) fn dead_by(stones: &Stones, ownership: &[f32]) -> Chains {
    let chains = stones.points().filter(|&it| stones.colours[it].is_stone() && lowest_stone(stones, it) == it);
    let life = |stone| {
        let total: f32 = stones.chain(stone).map(|each| ownership[each]).sum();
        sign(stones.colours[stone]) * total / stones.chain_size(stone) as f32
    };
    let doubtful = Vec::from_iter(chains.filter(|&stone| life(stone) < ALIVE));
    let land = Count::new(stones, &doubtful).territory;
    doubtful.into_iter().filter(|&stone| life(stone) < DEAD || land[stone] == stones.colours[stone].other()).collect()
}

pub(super) struct Count {
    /// For each point that is empty or has a dead stone, the colour that alone surrounds it, or else `Empty`.
    pub(super) territory: [Colour; POINTS],
    /// For Black and for White.
    pub(super) alive: [u32; 2],
    pub(super) dead: [u32; 2],
}

impl Count {
    pub(super) fn new(stones: &Stones, dead_chains: &[Point]) -> Self {
        let mut count = Self { territory: [Colour::Empty; POINTS], alive: [0; 2], dead: [0; 2] };
        let mut colours = stones.colours;
        for stone in dead_chains.iter().flat_map(|&stone| stones.chain(stone)) {
            count.dead[colours[stone] as usize] += 1;
            colours[stone] = Colour::Empty;
        }
        let mut is_seen = [false; POINTS];
        for start in stones.points() {
            if colours[start].is_stone() {
                count.alive[colours[start] as usize] += 1;
            } else if !is_seen[start] {
                let region = region(&colours, start, &mut is_seen);
                let touches = |colour| region.iter().flat_map(|&it| neighbours(it)).any(|it| colours[it] == colour);
                let owner = match (touches(Colour::Black), touches(Colour::White)) {
                    (true, false) => Colour::Black,
                    (false, true) => Colour::White,
                    _ => Colour::Empty,
                };
                region.iter().for_each(|&point| count.territory[point] = owner);
            }
        }
        count
    }

    pub(super) fn points_of(&self, colour: Colour) -> impl Iterator<Item = Point> {
        (0..POINTS).filter(move |&point| self.territory[point] == colour)
    }
}

/// The empty points that are joined to one.
fn region(colours: &[Colour; POINTS], start: Point, is_seen: &mut [bool; POINTS]) -> Vec<Point> {
    let mut region = vec![start];
    is_seen[start] = true;
    let mut index = 0;
    while let Some(&point) = region.get(index) {
        for next in neighbours(point) {
            if colours[next] == Colour::Empty && !std::mem::replace(&mut is_seen[next], true) {
                region.push(next);
            }
        }
        index += 1;
    }
    region
}
