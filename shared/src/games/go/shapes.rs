//! What a move looks like at a glance: an eye, a self-atari, or one of the good local shapes.

use std::sync::LazyLock;

use super::stones::{Colour, Point, Stones, WIDTH, diagonals, neighbours};

/// The hanes, cuts and edge moves that Gelly, Wang, Munos and Teytaud found to matter in playouts. The move is in the
/// middle. `X` and `O` are the two colours either way round, `x` and `o` anything but those, and `#` the border.
#[rustfmt::skip]
const GOOD_SHAPES: [&str; 12] = [
    "XOX ... ???", "XO. ... ?.?", "XO? X.. x.?", ".O. X.. ...",
    "XO? O.o ?o?", "XO? O.X ???", "?X? O.O ooo",
    "X.? O.? ###", "OX? X.O ###", "?X? x.O ###", "?XO x.x ###", "?OX X.O ###",
];

/// The places of the eight points round the middle in such a picture, clockwise from the top left.
const RING: [usize; 8] = [0, 1, 2, 6, 10, 9, 8, 4];

/// For each way to colour the ring, at two bits a point, whether it is a good shape.
static IS_GOOD: LazyLock<Vec<bool>> = LazyLock::new(|| {
    let mut table = vec![false; 1 << 16];
    for picture in GOOD_SHAPES {
        for (turn, way) in [0, 2, 4, 6].into_iter().flat_map(|turn| [(turn, 1), (turn, 7)]) {
            for x in [Colour::Black, Colour::White] {
                let signs = (0..8).map(|step| picture.as_bytes()[RING[(turn + way * step) % 8]]);
                let extend = |codes: Vec<usize>, sign| {
                    codes
                        .into_iter()
                        .flat_map(|code| colours_of(sign, x).map(move |it| code << 2 | it as usize))
                        .collect()
                };
                signs.fold(vec![0], extend).into_iter().for_each(|code| table[code] = true);
            }
        }
    }
    table
});

fn colours_of(sign: u8, x: Colour) -> impl Iterator<Item = Colour> {
    [Colour::Black, Colour::White, Colour::Empty, Colour::Border].into_iter().filter(move |&colour| match sign {
        b'X' => colour == x,
        b'O' => colour == x.other(),
        b'x' => colour != x,
        b'o' => colour != x.other(),
        b'.' => colour == Colour::Empty,
        b'#' => colour == Colour::Border,
        _ => true,
    })
}

/// The eight points round one, clockwise.
pub(super) fn ring(at: Point) -> [Point; 8] {
    [at - WIDTH - 1, at - WIDTH, at - WIDTH + 1, at + 1, at + WIDTH + 1, at + WIDTH, at + WIDTH - 1, at - 1]
}

pub(super) fn is_good_shape(stones: &Stones, point: Point) -> bool {
    IS_GOOD[ring(point).into_iter().fold(0, |code, next| code << 2 | stones.colours[next] as usize)]
}

/// Whether an empty point is an eye of a colour's, and not a false one.
pub(super) fn is_eye(stones: &Stones, point: Point, colour: Colour) -> bool {
    let corners = |wanted| diagonals(point).into_iter().filter(|&next| stones.colours[next] == wanted).count();
    let is_walled = neighbours(point).into_iter().all(|next| [colour, Colour::Border].contains(&stones.colours[next]));
    is_walled && corners(colour.other()) + usize::from(corners(Colour::Border) > 0) < 2
}

/// Whether a stone would capture nothing, and leave its chain with one liberty.
pub(super) fn is_self_atari(stones: &Stones, point: Point, colour: Colour) -> bool {
    let mut liberty = None;
    let mut is_another = |found: Point| {
        stones.colours[found] == Colour::Empty && found != point && *liberty.get_or_insert(found) != found
    };
    let around = neighbours(point);
    if around.into_iter().any(&mut is_another) {
        return false;
    }
    !around.into_iter().any(|next| match stones.colours[next] {
        found if found == colour => {
            stones.atari(next).is_none() && stones.chain(next).flat_map(neighbours).any(&mut is_another)
        }
        found => found.is_stone() && stones.atari(next).is_some(),
    })
}

/// Whether the chain that a stone would join is one to give up in an eye, as its capture leaves no room for two.
pub(super) fn is_killing_shape(stones: &Stones, point: Point, colour: Colour) -> bool {
    let mut chain = vec![point];
    for next in neighbours(point).into_iter().filter(|&next| stones.colours[next] == colour) {
        if !chain.contains(&next) {
            chain.extend(stones.chain(next).take(6));
        }
    }
    let links = |&stone: &Point| neighbours(stone).iter().filter(|next| chain.contains(next)).count();
    let is_star = chain.iter().map(links).any(|links| links == chain.len() - 1);
    let has_square = chain.iter().map(links).sum::<usize>() == 2 * chain.len();
    chain.len() <= 5 && (is_star || has_square)
}

/// The point of a space of three to six that touches more of it than any other does.
pub(super) fn vital_point(space: &[u16]) -> Option<Point> {
    if !(3..=6).contains(&space.len()) {
        return None;
    }
    let links = |point: Point| neighbours(point).iter().filter(|&&next| space.contains(&(next as u16))).count();
    let points = || space.iter().map(|&point| Point::from(point));
    let best = points().max_by_key(|&point| links(point))?;
    points().all(|point| point == best || links(point) < links(best)).then_some(best)
}
