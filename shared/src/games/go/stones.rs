//! The stones on a board, kept in chains so that captures and ataris are known at once.

use crate::Square;
use crate::bits::scatter;

pub(super) const LARGEST: u16 = 19;
/// A border of one point runs round the largest board.
pub(super) const WIDTH: usize = LARGEST as usize + 2;
pub(super) const POINTS: usize = WIDTH * WIDTH;

pub(super) type Point = usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Colour {
    Black,
    White,
    Empty,
    Border,
}

impl Colour {
    /// Of a stone, the other side's.
    pub(super) fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }

    pub(super) fn is_stone(self) -> bool {
        matches!(self, Self::Black | Self::White)
    }
}

pub(super) fn point(square: Square) -> Point {
    (usize::from(square.row) + 1) * WIDTH + usize::from(square.column) + 1
}

pub(super) fn square(point: Point) -> Square {
    Square::new((point % WIDTH - 1) as u16, (point / WIDTH - 1) as u16)
}

pub(super) fn neighbours(point: Point) -> [Point; 4] {
    [point - WIDTH, point - 1, point + 1, point + WIDTH]
}

pub(super) fn diagonals(point: Point) -> [Point; 4] {
    [point - WIDTH - 1, point - WIDTH + 1, point + WIDTH - 1, point + WIDTH + 1]
}

/// A chain's liberties are counted once for each stone that they touch. With the sums of those points and of their
/// squares, that tells whether they are all the same one, and which.
#[derive(Clone, Copy, Default)]
struct Chain {
    stones: u16,
    touches: u16,
    sum: u32,
    sum_of_squares: u32,
}

impl Chain {
    fn gain(&mut self, liberty: Point) {
        self.touches += 1;
        self.sum += liberty as u32;
        self.sum_of_squares += (liberty * liberty) as u32;
    }

    fn lose(&mut self, liberty: Point) {
        self.touches -= 1;
        self.sum -= liberty as u32;
        self.sum_of_squares -= (liberty * liberty) as u32;
    }
}

#[derive(Clone)]
pub(super) struct Stones {
    pub(super) size: u16,
    pub(super) colours: [Colour; POINTS],
    /// The same for equal positions.
    pub(super) hash: u64,
    /// For each stone, the one that stands for its chain, and the next in a ring through the chain.
    heads: [u16; POINTS],
    rings: [u16; POINTS],
    chains: [Chain; POINTS],
}

pub(super) fn hash_of(point: Point, colour: Colour) -> u64 {
    scatter(2 * point as u64 + colour as u64)
}

impl Stones {
    pub(super) fn new(size: u16) -> Self {
        let inside = 1..=usize::from(size);
        let is_inside = |point| inside.contains(&(point % WIDTH)) && inside.contains(&(point / WIDTH));
        let colours = std::array::from_fn(|point| if is_inside(point) { Colour::Empty } else { Colour::Border });
        Self { size, colours, hash: 0, heads: [0; POINTS], rings: [0; POINTS], chains: [Chain::default(); POINTS] }
    }

    /// The same position, whose chains no longer show the order in which their stones were played.
    pub(super) fn laid_afresh(&self) -> Self {
        let mut stones = Self::new(self.size);
        for point in self.points().filter(|&point| self.colours[point].is_stone()) {
            stones.put(point, self.colours[point]);
        }
        stones
    }

    pub(super) fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = usize::from(self.size);
        (1..=size).flat_map(move |row| row * WIDTH + 1..=row * WIDTH + size)
    }

    pub(super) fn head(&self, stone: Point) -> Point {
        self.heads[stone].into()
    }

    pub(super) fn chain(&self, stone: Point) -> impl Iterator<Item = Point> {
        std::iter::successors(Some(stone), move |&at| Some(usize::from(self.rings[at])).filter(|&next| next != stone))
    }

    pub(super) fn chain_size(&self, stone: Point) -> usize {
        self.chains[self.head(stone)].stones.into()
    }

    /// A stone's last liberty, if its chain is in atari.
    pub(super) fn atari(&self, stone: Point) -> Option<Point> {
        let Chain { touches, sum, sum_of_squares, .. } = self.chains[self.head(stone)];
        let is_one = u64::from(touches) * u64::from(sum_of_squares) == u64::from(sum).pow(2);
        (is_one && touches > 0).then(|| (sum / u32::from(touches)) as Point)
    }

    /// Whether a stone on an empty point would have no liberty.
    pub(super) fn is_suicide(&self, point: Point, colour: Colour) -> bool {
        neighbours(point).into_iter().all(|next| match self.colours[next] {
            Colour::Empty => false,
            Colour::Border => true,
            found => (found == colour) == self.atari(next).is_some(),
        })
    }

    /// The stones that one on an empty point would capture.
    pub(super) fn captives(&self, point: Point, colour: Colour) -> Vec<Point> {
        let mut captives = Vec::new();
        for next in neighbours(point) {
            if self.colours[next] == colour.other() && self.atari(next).is_some() && !captives.contains(&next) {
                captives.extend(self.chain(next));
            }
        }
        captives
    }

    /// Puts a stone on an empty point, and tells of each that it captures.
    pub(super) fn play(&mut self, point: Point, colour: Colour, mut captured: impl FnMut(Point)) {
        self.put(point, colour);
        for next in neighbours(point) {
            if self.colours[next] == colour.other() && self.chains[self.head(next)].touches == 0 {
                self.remove_chain(next, &mut captured);
            }
        }
    }

    /// Puts a stone on an empty point, and captures nothing.
    pub(super) fn put(&mut self, point: Point, colour: Colour) {
        self.colours[point] = colour;
        self.hash ^= hash_of(point, colour);
        (self.heads[point], self.rings[point]) = (point as u16, point as u16);
        self.chains[point] = Chain { stones: 1, ..Chain::default() };
        for next in neighbours(point) {
            match self.colours[next] {
                Colour::Empty => self.chains[point].gain(next),
                Colour::Border => {}
                _ => self.chains[usize::from(self.heads[next])].lose(point),
            }
        }
        for next in neighbours(point) {
            if self.colours[next] == colour && self.head(next) != self.head(point) {
                self.join(self.head(next), self.head(point));
            }
        }
    }

    pub(super) fn has_liberty(&self, stone: Point) -> bool {
        self.chains[self.head(stone)].touches > 0
    }

    fn join(&mut self, one: Point, another: Point) {
        let (large, small) =
            if self.chain_size(one) < self.chain_size(another) { (another, one) } else { (one, another) };
        let mut stone = small;
        while self.head(stone) == small {
            self.heads[stone] = large as u16;
            stone = self.rings[stone].into();
        }
        self.rings.swap(large, small);
        let (added, chain) = (self.chains[small], &mut self.chains[large]);
        chain.stones += added.stones;
        chain.touches += added.touches;
        chain.sum += added.sum;
        chain.sum_of_squares += added.sum_of_squares;
    }

    pub(super) fn remove_chain(&mut self, first: Point, mut removed: impl FnMut(Point)) {
        let colour = self.colours[first];
        let mut stone = first;
        while self.colours[stone] == colour {
            self.colours[stone] = Colour::Empty;
            self.hash ^= hash_of(stone, colour);
            removed(stone);
            for next in neighbours(stone) {
                if self.colours[next] == colour.other() {
                    self.chains[usize::from(self.heads[next])].gain(stone);
                }
            }
            stone = self.rings[stone].into();
        }
    }
}
