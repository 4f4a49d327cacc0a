//! Tree search for two seats that place stones, as in Go and Hex.
//!
//! There a point that is good now is usually good a little later too. So a move is also judged by every playout in
//! which its seat took that point first, and that serves until it has had enough playouts of its own.

use std::ops::Range;

use crate::Luck;
use crate::rules::meter::Meter;

/// The tree stops growing at this many bytes.
const LARGEST: usize = 24 << 20;
/// A move's replies are listed once it has been tried this often.
const RIPE: f32 = 6.0;
/// After about this many tries, a move's own results count for as much as those that it shares.
const EQUIVALENCE: f32 = 2000.0;

/// A position as the search sees it. A point is any number below `POINTS`.
pub(crate) trait Placing: Clone {
    const POINTS: usize;

    /// 0 or 1.
    fn mover(&self) -> usize;

    /// The moves that are worth a thought.
    fn candidates(&self) -> Vec<Candidate>;

    fn place(&mut self, point: u16);

    /// Plays on to the end, telling of each seat and point. Returns the result for seat 0, from 0 for a loss to 1.
    fn play_out(&mut self, luck: &mut Luck, tell: impl FnMut(usize, u16)) -> f32;
}

/// A move, and what is thought of it beforehand, as if it had had some results already.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) point: u16,
    pub(crate) prior: Tally,
}

#[derive(Clone, Copy)]
pub(crate) struct Tally {
    pub(crate) wins: f32,
    pub(crate) games: f32,
}

impl Tally {
    /// Nothing is known either way.
    pub(crate) const EVEN: Self = Self { wins: 5.0, games: 10.0 };

    /// Adds so many games, each with this result.
    pub(crate) fn add(&mut self, result: f32, games: f32) {
        self.wins += result * games;
        self.games += games;
    }

    pub(crate) fn mean(self) -> f32 {
        self.wins / self.games
    }
}

struct Node {
    point: u16,
    tries: f32,
    own: Tally,
    shared: Tally,
    replies: Range<u32>,
}

impl Node {
    fn new(Candidate { point, prior }: Candidate) -> Self {
        Self { point, tries: 0.0, own: prior, shared: prior, replies: 0..0 }
    }

    fn promise(&self) -> f32 {
        let (own, shared) = (self.own.games, self.shared.games);
        let weight = shared / (shared + own + shared * own / EQUIVALENCE);
        weight * self.shared.mean() + (1.0 - weight) * self.own.mean()
    }
}

/// The best of some first moves, after so many playouts or as many as the allowance permits.
pub(crate) fn best<P: Placing>(
    root: &P,
    first: Vec<Candidate>,
    playouts: u32,
    luck: &mut Luck,
    meter: &mut Meter,
) -> Option<u16> {
    let playouts = if first.len() > 1 { playouts } else { 0 };
    search(root, first, playouts, luck, meter, |_| {})
}

/// The best of some first moves, and the results for seat 0 in the second half of the search, when it has settled.
pub(crate) fn appraise<P: Placing>(
    root: &P,
    first: Vec<Candidate>,
    luck: &mut Luck,
    meter: &mut Meter,
) -> (Option<u16>, Tally) {
    let mut results = Vec::new();
    let best = search(root, first, u32::MAX, luck, meter, |result| results.push(result));
    let settled = &results[results.len() / 2..];
    (best, Tally { wins: settled.iter().sum(), games: settled.len() as f32 })
}

fn search<P: Placing>(
    root: &P,
    mut first: Vec<Candidate>,
    playouts: u32,
    luck: &mut Luck,
    meter: &mut Meter,
    mut tell: impl FnMut(f32),
) -> Option<u16> {
    luck.shuffle(&mut first);
    let count = first.len();
    let mut nodes = Vec::from_iter(first.into_iter().map(Node::new));
    for _ in 0..playouts {
        let (length, result) = simulate(root.clone(), &mut nodes, 0..count as u32, luck);
        tell(result);
        if meter.count(length.max(1)).is_err() {
            break;
        }
    }
    let merit = |node: &Node| node.tries + node.promise();
    nodes[..count].iter().max_by(|one, another| merit(one).total_cmp(&merit(another))).map(|node| node.point)
}

/// Goes down the tree, plays on, and learns from the result. Returns the length, and the result for seat 0.
fn simulate<P: Placing>(
    mut position: P,
    nodes: &mut Vec<Node>,
    mut choices: Range<u32>,
    luck: &mut Luck,
) -> (usize, f32) {
    let mut path = Vec::new();
    while let Some(index) = most_promising(nodes, &choices) {
        path.push((position.mover(), choices, index));
        position.place(nodes[index].point);
        if nodes[index].tries == RIPE && (nodes.len() + P::POINTS) * size_of::<Node>() <= LARGEST {
            let start = nodes.len() as u32;
            nodes.extend(position.candidates().into_iter().map(Node::new));
            nodes[index].replies = start..nodes.len() as u32;
        }
        choices = nodes[index].replies.clone();
    }

    let mut first_taker = vec![None; P::POINTS];
    let mut length = path.len();
    let first_seats_result = position.play_out(luck, |seat, point| {
        first_taker[usize::from(point)].get_or_insert(seat as u8);
        length += 1;
    });
    for (mover, choices, index) in path.into_iter().rev() {
        let result = if mover == 0 { first_seats_result } else { 1.0 - first_seats_result };
        nodes[index].tries += 1.0;
        nodes[index].own.add(result, 1.0);
        first_taker[usize::from(nodes[index].point)] = Some(mover as u8);
        for node in &mut nodes[choices.start as usize..choices.end as usize] {
            if first_taker[usize::from(node.point)] == Some(mover as u8) {
                node.shared.add(result, 1.0);
            }
        }
    }
    (length, first_seats_result)
}

fn most_promising(nodes: &[Node], choices: &Range<u32>) -> Option<usize> {
    let promises = (choices.start as usize..choices.end as usize).map(|index| (nodes[index].promise(), index));
    promises.max_by(|(one, _), (another, _)| one.total_cmp(another)).map(|(_, index)| index)
}
