//! Playing a game out quickly and half sensibly, which is how the bots judge a position and the life of a group.

use super::shapes::{is_eye, is_good_shape, is_killing_shape, is_self_atari, ring, vital_point};
use super::stones::{Colour, POINTS, Point, Stones, neighbours};
use crate::Luck;

#[derive(Clone)]
pub(super) struct Playout {
    pub(super) stones: Stones,
    pub(super) mover: Colour,
    pub(super) last: Option<Point>,
    /// Where the mover may not take back a ko.
    ko: Option<Point>,
    /// Where a stone would keep the space that has just been cleared from making two eyes.
    vital: Option<Point>,
    /// The empty points, in no order, and where each is in that list.
    pub(super) empties: Vec<u16>,
    places: [u16; POINTS],
}

impl Playout {
    pub(super) fn new(stones: &Stones, mover: Colour, last: Option<Point>) -> Self {
        let empties =
            Vec::from_iter(stones.points().filter(|&it| stones.colours[it] == Colour::Empty).map(|it| it as u16));
        let mut places = [0; POINTS];
        empties.iter().zip(0..).for_each(|(&point, place)| places[usize::from(point)] = place);
        Self { stones: stones.clone(), mover, last, ko: None, vital: None, empties, places }
    }

    /// Whether a move is legal, and fills no eye of the mover's.
    pub(super) fn is_playable(&self, point: Point) -> bool {
        let stones = &self.stones;
        let is_free = stones.colours[point] == Colour::Empty && Some(point) != self.ko;
        is_free && !stones.is_suicide(point, self.mover) && !is_eye(stones, point, self.mover)
    }

    pub(super) fn play(&mut self, point: Point) {
        let Self { stones, empties, places, .. } = self;
        let place = places[point];
        places[usize::from(empties[empties.len() - 1])] = place;
        empties.swap_remove(place.into());
        let before = empties.len();
        stones.play(point, self.mover, |captive| {
            places[captive] = empties.len() as u16;
            empties.push(captive as u16);
        });
        let is_ko = empties.len() == before + 1 && stones.chain_size(point) == 1;
        self.ko = if is_ko { stones.atari(point) } else { None };
        self.vital = vital_point(&empties[before..]);
        self.last = Some(point);
        self.mover = self.mover.other();
    }

    /// Plays on until both sides pass.
    pub(super) fn finish(&mut self, luck: &mut Luck, mut tell: impl FnMut(Colour, Point)) {
        let mut passes = 0;
        for _ in 0..3 * self.stones.size.pow(2) {
            if let Some(point) = self.answer(luck).or_else(|| self.any_move(luck)) {
                tell(self.mover, point);
                self.play(point);
                passes = 0;
            } else if passes == 0 {
                (self.mover, self.last, self.ko, passes) = (self.mover.other(), None, None, 1);
            } else {
                break;
            }
        }
    }

    /// Whose a point is at the end.
    pub(super) fn owner(&self, point: Point) -> Colour {
        let colours = &self.stones.colours;
        let touches = |colour| neighbours(point).into_iter().any(|next| colours[next] == colour);
        match colours[point] {
            Colour::Empty if !touches(Colour::White) => Colour::Black,
            Colour::Empty if !touches(Colour::Black) => Colour::White,
            colour => colour,
        }
    }

    /// A vital point, a capture, an escape from atari or a good shape, near the last move.
    fn answer(&self, luck: &mut Luck) -> Option<Point> {
        let (stones, last) = (&self.stones, self.last?);
        let is_sound = |&point: &Point| self.is_playable(point) && !is_self_atari(stones, point, self.mover);
        if let Some(point) = self.vital.filter(is_sound) {
            return Some(point);
        }
        if luck.below(10) > 0 {
            let endangered = neighbours(last).into_iter().filter(|&next| stones.colours[next] == self.mover);
            let mut urgent = endangered.flat_map(|stone| self.rescues(stone)).chain(stones.atari(last));
            if let Some(point) = urgent.find(is_sound) {
                return Some(point);
            }
        }
        let mut near = ring(last);
        near.rotate_left(luck.below(8) as usize);
        let is_good = |&point: &Point| stones.colours[point] == Colour::Empty && is_good_shape(stones, point);
        near.into_iter().filter(is_good).find(is_sound).filter(|_| luck.below(20) > 0)
    }

    /// If one of the mover's stones is in atari, the moves that capture a neighbour, and then the one that runs.
    pub(super) fn rescues(&self, stone: Point) -> impl Iterator<Item = Point> {
        let stones = &self.stones;
        stones.atari(stone).into_iter().flat_map(move |liberty| {
            let attackers =
                stones.chain(stone).flat_map(neighbours).filter(|&it| stones.colours[it] == self.mover.other());
            attackers.filter_map(|attacker| stones.atari(attacker)).chain([liberty])
        })
    }

    fn any_move(&self, luck: &mut Luck) -> Option<Point> {
        let (earlier, later) = self.empties.split_at(luck.below(self.empties.len().max(1) as u32) as usize);
        let is_waste = |point| {
            is_self_atari(&self.stones, point, self.mover) && !is_killing_shape(&self.stones, point, self.mover)
        };
        later
            .iter()
            .chain(earlier)
            .map(|&point| point.into())
            .find(|&point| self.is_playable(point) && !is_waste(point))
    }
}

/// How each point ended up in some playouts, from 1 if it was always Black's to -1 if it was always White's.
pub(super) fn ownership(start: &Playout, playouts: u32, luck: &mut Luck) -> Vec<f32> {
    let mut ownership = vec![0.0; POINTS];
    for _ in 0..playouts {
        let mut playout = start.clone();
        playout.finish(luck, |_, _| {});
        for point in start.stones.points() {
            ownership[point] += sign(playout.owner(point)) / playouts as f32;
        }
    }
    ownership
}

/// 1 for Black, -1 for White, and otherwise 0.
pub(super) fn sign(colour: Colour) -> f32 {
    f32::from(colour == Colour::Black) - f32::from(colour == Colour::White)
}
