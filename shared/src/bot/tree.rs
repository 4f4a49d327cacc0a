//! Monte Carlo tree search, for any number of seats with nothing left to chance. Each seat plays for its own result.

use std::ops::Range;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Root, Verdict, WIDEST};
use crate::rules::meter::Meter;
use crate::{Game, Luck, Seat, Seats, Status};

/// The tree stops growing at this many bytes, and the search goes on with the leaves that it has.
const LARGEST: usize = 24 << 20;
/// A playout this long counts as a draw.
const LONGEST: usize = 1000;
/// How strongly a move that has had few tries is favoured.
const CURIOSITY: f32 = 1.0;

/// A move, and what came of trying it.
struct Node<M> {
    mv: M,
    mover: Seat,
    /// 1 if the move is sure to win for its mover, -1 if it is sure to lose, and otherwise 0.
    fate: i8,
    visits: u32,
    /// The mover's mean result, from 0 for a loss to 1 for a win.
    mean: f32,
    /// One over the square root of the visits.
    doubt: f32,
    replies: Range<u32>,
}

impl<M> Node<M> {
    fn new(mv: M, mover: Seat) -> Self {
        Self { mv, mover, fate: 0, visits: 0, mean: 0.0, doubt: 100.0, replies: 0..0 }
    }
}

struct Tree<'a, G: Game> {
    game: G,
    rng: &'a mut Xoshiro256PlusPlus,
    /// The first moves come first.
    nodes: Vec<Node<G::Move>>,
    first_moves: Range<u32>,
    /// The nodes that the present simulation went through, and all the moves that it has played.
    path: Vec<usize>,
    played: Vec<(G::Move, G::Undo)>,
    legal: Vec<G::Move>,
}

/// Brings the best move found to the front, and says if a win or a loss is forced.
pub(super) fn run<G: Game>(
    root: &mut Root<G>,
    simulations: u32,
    rng: &mut Xoshiro256PlusPlus,
    meter: &mut Meter,
) -> Option<Verdict> {
    let (best, verdict) = grow(root, simulations, rng, meter, |_, _| {});
    root.moves[..=best].rotate_right(1);
    verdict
}

/// The index of the best move found, and the same verdict. `tell` hears of each simulation's first move and winners.
pub(super) fn grow<G: Game>(
    root: &Root<G>,
    simulations: u32,
    rng: &mut Xoshiro256PlusPlus,
    meter: &mut Meter,
    mut tell: impl FnMut(usize, Seats),
) -> (usize, Option<Verdict>) {
    let mut tree = Tree {
        game: root.game.clone(),
        rng,
        nodes: root.moves.iter().map(|mv| Node::new(mv.clone(), root.seat)).collect(),
        first_moves: 0..root.moves.len() as u32,
        path: Vec::new(),
        played: Vec::new(),
        legal: Vec::new(),
    };
    let mut fate = 0;
    for done in 0..simulations {
        let (length, winners) = tree.simulate(done);
        tell(tree.path[0], winners);
        if tree.nodes[tree.path[0]].fate != 0 {
            fate = tree.best_fate(tree.first_moves.clone());
        }
        if fate != 0 || meter.count(length).is_err() {
            break;
        }
    }
    let merit = |&index: &usize| (tree.nodes[index].fate, tree.nodes[index].visits, tree.nodes[index].mean.to_bits());
    let best = (0..root.moves.len()).rev().max_by_key(merit).unwrap_or(0);
    let verdict = match fate {
        1 => Some(Verdict::Win),
        -1 => root.is_whole.then_some(Verdict::Loss),
        _ => None,
    };
    (best, verdict)
}

impl<G: Game> Tree<'_, G> {
    /// Goes down the tree, plays on at random, and learns from the result. Returns the length and the winners.
    fn simulate(&mut self, done: u32) -> (usize, Seats) {
        self.descend(done);
        let winners = self.play_out();
        let length = self.played.len();
        if length == self.path.len() && !winners.is_empty() {
            self.settle(winners);
        }
        while let Some((mv, undo)) = self.played.pop() {
            self.game.undo(&mv, undo);
        }
        for &index in &self.path {
            let node = &mut self.nodes[index];
            let result = if winners.is_empty() { 0.5 } else { f32::from(winners.contains(node.mover)) };
            node.visits += 1;
            let share = 1.0 / node.visits as f32;
            node.mean += (result - node.mean) * share;
            node.doubt = share.sqrt();
        }
        (length, winners)
    }

    fn descend(&mut self, done: u32) {
        self.path.clear();
        let mut choices = self.first_moves.clone();
        let mut visits = done;
        while !choices.is_empty() {
            let index = self.select(choices, visits);
            self.path.push(index);
            self.play(self.nodes[index].mv.clone());
            visits = self.nodes[index].visits;
            if visits == 1 {
                self.expand(index);
            }
            choices = self.nodes[index].replies.clone();
        }
    }

    /// The move with the highest upper confidence bound. A known fate outweighs that.
    fn select(&self, choices: Range<u32>, visits: u32) -> usize {
        let weight = CURIOSITY * (visits as f32 + 1.0).ln().sqrt();
        let mut best = 0;
        let mut highest = f32::NEG_INFINITY;
        for (index, node) in self.nodes[choices.start as usize..choices.end as usize].iter().enumerate() {
            let bound = node.mean + weight * node.doubt + 1000.0 * f32::from(node.fate);
            (best, highest) = if bound > highest { (index, bound) } else { (best, highest) };
        }
        choices.start as usize + best
    }

    fn expand(&mut self, index: usize) {
        let start = self.nodes.len();
        if let Status::Turn(mover) = self.game.status()
            && (start + WIDEST) * size_of::<Node<G::Move>>() <= LARGEST
        {
            self.nodes.extend(self.game.legal_moves().take(WIDEST).map(|mv| Node::new(mv, mover)));
            self.nodes[index].replies = start as u32..self.nodes.len() as u32;
        }
    }

    /// Plays random moves to the end, but none that loses on the spot while there is another. Returns the winners.
    fn play_out(&mut self) -> Seats {
        let mut status = self.game.status();
        let limit = self.played.len() + LONGEST;
        loop {
            let mover = match status {
                Status::Turn(mover) if self.played.len() < limit => mover,
                Status::Over(outcome) => return outcome.winners,
                _ => return Seats::NONE,
            };
            self.legal.clear();
            match G::TACTICS.instinct {
                Some(instinct) => self.legal.push(instinct(&self.game, &mut Luck::from_rng(self.rng))),
                None => self.game.legal_moves().for_each(|mv| self.legal.push(mv)),
            }
            status = loop {
                let mv = self.legal.swap_remove(self.rng.random_range(0..self.legal.len() as u32) as usize);
                let undo = self.game.play(&mv);
                match self.game.status() {
                    Status::Over(end) if end.is_loss_for(mover) && !self.legal.is_empty() => self.game.undo(&mv, undo),
                    status => {
                        self.played.push((mv, undo));
                        break status;
                    }
                }
            };
        }
    }

    fn play(&mut self, mv: G::Move) {
        let undo = self.game.play(&mv);
        self.played.push((mv, undo));
    }

    /// Notes that the path's last move ended the game, and what that makes sure of the moves before it.
    fn settle(&mut self, winners: Seats) {
        let Some((&last, earlier)) = self.path.split_last() else { return };
        // Only between two does one seat's win mean the other's loss, and then only if they do not share it.
        let is_duel = self.game.seats() == 2;
        if is_duel && winners.iter().count() == 2 {
            return;
        }
        self.nodes[last].fate = if winners.contains(self.nodes[last].mover) { 1 } else { -1 };
        for &index in earlier.iter().rev() {
            let replies = self.nodes[index].replies.clone();
            let is_same_seat = self.nodes[replies.start as usize].mover == self.nodes[index].mover;
            match self.best_fate(replies.clone()) {
                -1 if replies.len() == WIDEST => return,
                fate if fate != 0 && is_same_seat => self.nodes[index].fate = fate,
                fate if fate != 0 && is_duel => self.nodes[index].fate = -fate,
                _ => return,
            }
        }
    }

    fn best_fate(&self, choices: Range<u32>) -> i8 {
        choices.map(|index| self.nodes[index as usize].fate).max().unwrap_or(0)
    }
}
