//! How the board looks. White's home is at the bottom right, and Black's is above it.

use super::position::{BAR, Hop, OFF, dice_of, pips};
use super::{Backgammon, Crawford, GameEnd, HIGHEST_CUBE, Stage, point_name};
use crate::text::count;
use crate::view::{Board, Canvas, Cell, Colour, Ground, Kind, Pick, Piece, Role, Shape, Side, Zone};
use crate::{Seat, Square};

const BAR_COLUMN: u16 = 6;
const TRAY_COLUMN: u16 = 13;
/// The kinds are the two checkers, the six faces of a die, and the cube's from 2 up.
const FIRST_DIE: u16 = 2;
const FIRST_CUBE: u16 = 8;
/// What a cube shows until it has been turned.
const IDLE_CUBE: u32 = 64;

fn checker(seat: Seat) -> Kind {
    Kind(seat.index() as u16)
}

fn die(face: u8) -> Kind {
    Kind(FIRST_DIE + u16::from(face) - 1)
}

fn cube(value: u32) -> Kind {
    Kind(FIRST_CUBE + if value == 1 { IDLE_CUBE } else { value }.ilog2() as u16 - 1)
}

/// Where one of a seat's points is. Its bar is on the side where it enters.
fn square(seat: Seat, point: u8) -> Square {
    let number = u16::from(point);
    let (column, is_far) = match point {
        OFF => (TRAY_COLUMN, false),
        1..=6 => (13 - number, false),
        7..=12 => (12 - number, false),
        13..=18 => (number - 13, true),
        19..=24 => (number - 12, true),
        _ => (BAR_COLUMN, true),
    };
    Square::new(column, u16::from(is_far) ^ seat.index() as u16)
}

/// Which of a seat's points was picked, unless it was the other's bar or tray.
pub(super) fn point_at(seat: Seat, pick: Pick) -> Option<u8> {
    (OFF..=BAR).find(|&point| pick == Pick::Square(square(seat, point)))
}

pub(super) fn picks(seat: Seat, Hop { from, to }: Hop) -> [Pick; 2] {
    [from, to].map(|point| Pick::Square(square(seat, point)))
}

pub(super) fn board() -> Board {
    let points = (1..BAR).map(|point| Cell::new(square(Seat::new(0), point), Ground::Point, [point, BAR - point]));
    let ends = Seat::all(2).flat_map(|seat| {
        [(BAR, Ground::Bar), (OFF, Ground::Tray)]
            .map(|(point, ground)| Cell::new(square(seat, point), ground, [point_name(point), point_name(point)]))
    });
    let checkers = [Colour::White, Colour::Black].map(|colour| Piece::new(Shape::Disk, colour));
    let cubes = (1..=HIGHEST_CUBE.ilog2()).map(|power| Piece::new(Shape::Cube, Colour::White).labelled(1 << power));
    let kinds = checkers.into_iter().chain((1..=6).map(Piece::die)).chain(cubes);
    Board::of_points(points.chain(ends), kinds).with_sides([Side::token(Kind(0)), Side::token(Kind(1)).opposite()])
}

pub(super) fn draw(game: &Backgammon, canvas: &mut Canvas) {
    let checkers = |seat: Seat| if seat == game.mover { game.position.own } else { game.position.other };
    for seat in Seat::all(2) {
        for (count, point) in checkers(seat).into_iter().zip(OFF..) {
            canvas.stack(square(seat, point), checker(seat), count.into());
        }
    }
    canvas.facts(Seat::all(2).map(|seat| count(pips(&checkers(seat)) as usize, "pip")));
    if game.hits > 0 {
        canvas.news(&format!("That sent {} to the bar.", count(game.hits.into(), "checker")));
    }
    canvas.scores(game.points.map(|points| points as i32));
    if let Some(GameEnd { winner, points, how }) = game.last_game.filter(|_| game.length > 1) {
        canvas.news(&format!("{winner} won {}{how} in the last game.", count(points as usize, "point")));
    }
    if game.winner().is_none() {
        draw_dice(game, canvas);
    }
    if game.length > 1 {
        draw_cube(game, canvas);
    }
}

fn draw_dice(game: &Backgammon, canvas: &mut Canvas) {
    if let Some(roll) = game.previous_roll {
        canvas.zone(Zone::new(Role::Dice, "Last roll", roll.map(die)).of(game.mover.other()).spent(0..2));
    }
    if let Stage::Rolled(roll @ [first, second]) = game.stage {
        let spent = (0..4).filter(|&index| game.spent[index]);
        canvas.zone(Zone::new(Role::Dice, "Dice", dice_of(roll).into_iter().map(die)).of(game.mover).spent(spent));
        let deed = if game.previous_roll.is_some() { "rolled" } else { "begins, with" };
        canvas.news(&format!("{} {deed} {first} and {second}.", game.mover));
    }
}

fn draw_cube(game: &Backgammon, canvas: &mut Canvas) {
    let length = format!("Match to {}", game.length);
    if game.crawford == Crawford::During {
        return canvas.caption(&format!("{length}, Crawford"));
    }
    canvas.caption(&length);
    let value = game.cube.value;
    if game.stage == Stage::Doubled && game.winner().is_none() {
        canvas.zone(Zone::new(Role::Dice, "Cube on offer", [cube(2 * value)]).of(game.mover).lit([0]));
        canvas.note(&format!("Take the cube at {}, or drop and lose {}.", 2 * value, count(value as usize, "point")));
    } else {
        let name = if value == 1 { "Cube, not yet turned" } else { "Cube" };
        canvas.zone(Zone::new(Role::Marker, name, [cube(value)]).of(game.cube.owner));
    }
}
